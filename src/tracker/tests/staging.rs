//! Running the other side, and what the players are told of it.

use serde_json::{Value, json};

use crate::{
    encounter::{RollKind::*, Topic},
    fixture::{Fight, MF},
    report::{self, Excerpt, Format, PlayerView, Status},
};

/// They act in this order, and nobody is engaged. `skarn` is added to Skarn's entry.
fn yard(skarn: &str) -> Fight {
    Fight::prepared(&format!(
        r#"Encounter(name: "Yard", sides: [
        (name: "Party", players: true, combatants: [
            (name: "Orla", skills: {{"Initiative": 90}}, weapons: ["Club", "Dagger"]),
            (name: "Bram", skills: {{"Initiative": 70}}, weapons: ["Club"])]),
        (name: "Raiders", combatants: [
            (name: "Skarn", skills: {{"Initiative": 50}}, weapons: ["Club"], {skarn}),
            (name: "Vetch", skills: {{"Initiative": 30}}, weapons: ["Club"])])])"#
    ))
}

fn exported(fight: &Fight, format: Format) -> String {
    report::export(fight.game(), Excerpt::default(), format)
}

#[test]
fn an_order_picks_the_foe_and_without_one_the_first_is_taken() {
    for (orders, foe) in [("", "Orla"), (r#"orders: "attack Bram""#, "Bram")] {
        let mut fight = yard(orders);
        fight
            .rest()
            .rest()
            .accept(Topic::Action)
            .accept(Topic::Foe)
            .logs(&format!("Skarn engages {foe}"));
    }
}

#[test]
fn a_guard_waits_until_someone_is_on_their_friend() {
    let mut fight = yard(r#"orders: "guard Vetch""#);
    fight
        .rest()
        .rest()
        .accept(Topic::Action)
        .logs("Skarn stands guard over Vetch");
    fight.rest().rule("engage bram vetch").rest().pass();
    fight
        .accept(Topic::Action)
        .accept(Topic::Foe)
        .logs("Skarn engages Bram");
}

#[test]
fn an_order_that_cannot_be_followed_is_logged_and_the_usual_is_done() {
    let mut fight = yard("");
    fight
        .rule("orders skarn attack bram")
        .rule("kill bram")
        .rest();
    fight
        .logs("Skarn cannot follow the order to attack Bram, as Bram is dead")
        .asks("Skarn: shoot, [engage]");
    assert!(
        fight
            .refusal("orders skarn attack Olra")
            .contains("the nearest are Orla")
    );
}

#[test]
fn they_flee_at_the_injury_and_not_before() {
    for (points, action) in [(9, "[engage]"), (10, "[flee]")] {
        let mut fight = yard(r#"orders: "flee at 10""#);
        fight
            .rule(&format!("wound skarn thorax blunt {points}"))
            .rest()
            .rest();
        assert!(fight.prompt().contains(action), "{}", fight.prompt());
    }
}

#[test]
fn a_reserve_has_no_turn_is_no_target_and_keeps_the_fight_going() {
    let mut fight = yard("arrives: 2");
    fight.rule("kill vetch");
    assert!(fight.refusal("engage").contains("no foe"));
    fight.rest().rest().logs("Skarn arrives").asks("Orla");
    assert_eq!(fight.now().round, 2);
}

#[test]
fn a_rolled_number_of_reserves_is_one_ruling() {
    let mut fight = yard("");
    fight.rule("add 1d4+1 wolf to Raiders in 3 rounds");
    let waiting: Vec<_> = fight.now().all().filter_map(|each| each.arrives).collect();
    assert!((2..=5).contains(&waiting.len()) && waiting.iter().all(|&round| round == 4));
    fight.rule("arrive wolf 1").undo(2);
    assert_eq!(fight.now().all().count(), 4);
}

#[test]
fn what_lasts_a_round_lasts_through_the_next_turn() {
    let mut fight = yard("");
    fight
        .rest()
        .rule("set orla stunned for 2 rounds")
        .rule("special orla -20 glare for 1 round");
    fight.rest().rest().rest().asks("Bram");
    assert_eq!(
        (
            fight.states("orla").as_str(),
            fight.who("orla").specials.len()
        ),
        ("stunned", 1)
    );
    fight.rest().rest().rest().asks("Bram");
    assert_eq!(
        (
            fight.states("orla").as_str(),
            fight.who("orla").specials.len()
        ),
        ("", 0)
    );
}

#[test]
fn a_reminder_comes_as_its_round_begins() {
    let mut fight = yard("");
    fight
        .rule("remind in 1 round The tide turns")
        .rest()
        .rest()
        .rest();
    assert!(!fight.log().contains("Reminder: The tide"));
    fight.rest().logs("Reminder: The tide turns");
}

#[test]
fn a_command_takes_several_and_is_undone_as_one() {
    let mut fight = yard("");
    for who in ["raiders", "skarn,vetch", "skarn, vetch"] {
        fight.rule(&format!("fatigue {who} +5"));
        let fatigue: Vec<u16> = fight.now().all().map(|each| each.fatigue).collect();
        assert_eq!(fatigue, [0, 0, 5, 5], "{who}");
        fight.undo(1);
    }
    assert!(fight.refusal("kill skarn,nobody").contains("nobody"));
    fight
        .rule("test raiders awareness")
        .logs("Skarn tests Awareness")
        .logs("Vetch tests Awareness");
}

#[test]
fn a_deed_takes_the_turn_and_has_its_effect() {
    let mut fight = yard("");
    fight
        .rule("engage bram skarn")
        .rule("drag bram")
        .logs("Orla drags Bram clear")
        .asks("Bram");
    assert_eq!(fight.range("bram", "skarn"), None);
    fight.undo(1).act("other give dagger to bram");
    assert_eq!(fight.who("bram").weapons().count(), 2);
}

#[test]
fn the_players_learn_of_the_hidden_only_when_they_act_and_then_by_their_alias() {
    let mut fight = yard(r#"hidden: true, alias: "Hooded man", orders: "hold""#);
    fight.rules("add wolf to Raiders in 9 rounds|note Trap|blow skarn edge 3 skull|revive skarn");
    fight.rest().rest().accept(Topic::Action);
    let seen: Vec<String> = PlayerView::of(fight.game())
        .combatants()
        .iter()
        .map(|seen| seen.name.to_string())
        .collect();
    assert_eq!(seen, ["Orla", "Bram", "Vetch"]);
    fight.rule("turn skarn").act("engage orla");
    for format in [Format::Recap, Format::RecapHtml] {
        let recap = exported(&fight, format);
        assert!(recap.contains("Hooded man engages Orla"), "{recap}");
        for secret in ["Skarn", "Wolf", "Trap", "skull", "guard", "orders"] {
            assert!(!recap.contains(secret), "{secret}: {recap}");
        }
    }
}

#[test]
fn the_page_keeps_names_and_notes_as_text() {
    let mut fight = yard("");
    fight
        .rule("edit skarn name <img src=x>")
        .rule("note </pre><script>alert(1)</script>");
    let page = exported(&fight, Format::Html);
    assert!(page.contains("&lt;script&gt;") && page.contains("&lt;img src=x&gt;"));
    assert!(!page.contains("<script") && !page.contains("<img"));
}

#[test]
fn a_script_gets_rolls_choices_wounds_and_what_is_held() {
    let mut fight = Fight::with("bleeding off");
    fight
        .rule("fatigue ann 5")
        .attack()
        .block()
        .roll(Attack, 45)
        .roll(Defence, MF)
        .roll(Location, 1)
        .roll(Impact, 7);
    let log: Value = serde_json::from_str(&exported(&fight, Format::Json)).unwrap();
    let entry = log["entries"].as_array().unwrap().last().unwrap();
    let terms =
        json!([{ "name": "Longswords", "amount": 70 }, { "name": "penalty", "amount": -5 }]);
    let attack = json!({ "who": "Ann", "kind": "attack", "dice": "1d100", "roll": 45, "target": 65, "terms": terms, "level": "CS", "by": "table" });
    assert_eq!(entry["rolls"][0], attack);
    assert_eq!(
        entry["choices"][1],
        json!({ "who": "Bob", "choice": "block", "weapon": "Handaxe III" })
    );

    let status = serde_json::to_value(Status::of("Pair", fight.now(), None)).unwrap();
    let bob = &status["combatants"][1];
    assert_eq!(
        (&bob["wounds"][0]["location"], &bob["wounds"][0]["points"]),
        (&json!("skull"), &json!(13))
    );
    assert_eq!(
        bob["held"][1],
        json!({ "name": "Handaxe III", "hand": "right" })
    );
}

#[test]
fn a_steed_and_a_follower_come_with_the_roster() {
    let mut fight = yard("").saved();
    fight.rules("create Alys|create Bay|roster bay steed 250; follows Alys|create Odo|roster odo npc yes; follows Alys|add roster");
    assert_eq!(fight.who("alys").mount, Some(fight.who("bay").id));
    assert!(fight.who("alys").control.player && !fight.who("odo").control.player);
}

#[test]
fn the_players_are_shown_the_block_that_would_be_made() {
    let mut fight = Fight::with("bleeding off");
    fight.attack();
    // His handaxe at Axes 60, and not his buckler at Shield 50.
    let awaited = PlayerView::of(fight.game()).awaited().unwrap();
    assert_eq!(awaited.targets[0], ("Block".into(), 60));
}

#[test]
fn nobody_hands_over_a_weapon_that_they_lack() {
    assert_eq!(
        yard("").refusal("give battleaxe to bram"),
        "Orla has no battleaxe"
    );
}
