//! The command line: what it takes, what it refuses, and what it completes.

use std::fs;

use crate::{
    command::{Group, Spec, complete},
    encounter::{
        RollKind::{Attack, Defence, Impact, Location, Shock, Tie},
        Topic,
    },
    fixture::{Fight, MF, MS, data_folder_in},
    report,
    report::{Excerpt, Format},
    words::Name,
};

#[test]
fn every_commands_example_works() {
    let mut fight = Fight::example("ambush").saved();
    let actors = fight.folder.path().join("actors.db");
    fs::write(
        &actors,
        r#"{"name": "Pell", "type": "character", "system": {"abilities": {}}}"#,
    )
    .unwrap();
    // Far enough in for there to be a blow to correct, and an NPC to play.
    fight
        .roll(Tie, 50)
        .act("engage")
        .accept(Topic::Foe)
        .rule("force attack")
        .accept(Topic::Declaration)
        .ignore()
        .roll(Attack, MS)
        .roll(Location, 50)
        .total_impact(1)
        .rule("turn gar1");
    for spec in Spec::ALL.iter().filter(|spec| {
        ![Group::Care, Group::Supplements, Group::Map, Group::Campaign].contains(&spec.group)
    }) {
        assert!(spec.example.starts_with(spec.name()), "{}", spec.usage);
        match spec.name() {
            "rewind" | "force" | "location" | "impact" | "auto" | "end" => {
                fight.enter(spec.example).enter(if spec.name() == "rewind" {
                    "redo"
                } else {
                    "undo"
                })
            }
            "seat" => fight
                .rule("add palfrey to Party")
                .enter(spec.example)
                .undo(2),
            "jump" => fight
                .rule("add warhorse to Party")
                .rule("seat aldric warhorse")
                .rule("dice aldric auto")
                .enter(spec.example)
                .undo(4),
            // It belongs to the muster, and is tested with the closings.
            "refresh" => continue,
            "import" => fight.enter(&format!("import {}", actors.display())),
            _ => fight.enter(spec.example),
        };
    }
    assert_eq!(fight.data.roster().sheets().count(), 3);
}

#[test]
fn every_aftermath_commands_example_works() {
    for spec in Spec::ALL.iter().filter(|spec| spec.group == Group::Care) {
        let mut fight = Fight::example("ambush").saved();
        fight
            .roll(Tie, 50)
            .rule("wound torvald left hip edge 12")
            .rule("wound torvald left hand edge 8")
            .option("armour-damage on");
        fight
            .rule("blow aldric edge 14 abdomen")
            .roll(Shock, MS)
            .rule("wound gar2 left hand edge 12 bleeding 1")
            .rule("end");
        if spec.name() == "cauterise" {
            fight.rule("wound torvald 1 H4");
        }
        fight.enter(spec.example);
    }
}

#[test]
fn every_campaign_commands_example_works() {
    let mut fight = Fight::example("ambush").saved();
    fight.rules("dice all auto|option armour-damage on|end|edit ysolde deity Peoni; Ritual 80; circle 1|edit aldric Riding 50");
    for spec in Spec::ALL
        .iter()
        .filter(|spec| spec.group == Group::Campaign)
    {
        assert!(spec.example.starts_with(spec.name()), "{}", spec.usage);
        if ["mend", "patch"].contains(&spec.name()) {
            fight.rule("blow aldric edge 14 abdomen");
        }
        fight.rule(spec.example);
    }
}

#[test]
fn every_supplement_commands_example_works() {
    let mut fight = Fight::example("ambush").saved();
    fight
        .rule("preset harnmaster-2")
        .option("sequencing counts")
        .roll(Tie, 50);
    fight
        .act("move")
        .choose(Topic::Gait, "walk")
        .accept(Topic::Grope)
        .rule("wound torvald hip edge 9")
        .rule("edit ysolde power Healing: ml 60");
    for spec in Spec::ALL
        .iter()
        .filter(|spec| spec.group == Group::Supplements)
    {
        fight.enter(spec.example);
    }
}

#[test]
fn a_mistake_says_what_was_expected_and_changes_nothing() {
    let mut fight = Fight::example("ambush").saved();
    for (line, why) in [
        ("101", "1d100 cannot give 101: it gives 1 to 100"),
        ("ms", "expected the roll (37, 00), not \"ms\""),
        (
            "fatigue gar 5x",
            "\"gar\" could be Gargun 1, Gargun 2, Gargun 3, Gargun 4, Gargun 5 or Gargun 6",
        ),
        (
            "fatigue mealis 5",
            "unknown combatant \"mealis\"; did you mean \"Máelis\"?",
        ),
        (
            "fatigue maelis lots",
            "expected points from 0 to 999, not \"lots\" (fatigue WHO [±]N)",
        ),
        (
            "fatgue maelis 5",
            "unknown command \"fatgue\"; did you mean \"fatigue\"?",
        ),
        ("wound aldric tail edge 5", "Sir Aldric has no tail"),
        ("roll 1001d6", "a roll takes 1 to 1,000 dice"),
        ("add 500 wolf", "a fight can have at most 500 combatants"),
        (
            "option encumberance x2",
            "unknown option \"encumberance\"; did you mean \"encumbrance\"?",
        ),
        (
            "edit aldric str 0",
            "an attribute must be a number from 1 to 200, not \"0\"",
        ),
        (
            "edit aldric name Torvald",
            "there is already a Torvald in this fight",
        ),
        (
            "edit aldric str 12; weapon Mase",
            "unknown weapon \"Mase\"; did you mean \"Mace\"?",
        ),
    ] {
        assert_eq!(fight.refusal(line), why);
    }
}

#[test]
fn a_line_that_fails_halfway_leaves_no_trace() {
    let mut fight = Fight::ann_against_bob().saved();
    fight.pass().undo(1);
    assert_eq!(
        fight.refusal("attack high fire"),
        "Broadsword IV has no fire, only edge, point and blunt"
    );
    fight.redo(1).asks("Bob: ");
}

#[test]
fn names_are_completed_as_they_are_typed() {
    let fight = Fight::example("ambush").saved();
    let first = |line| {
        complete(
            line,
            fight.tracker.game().now(),
            &[Name::lossy("Gargu-Hyeka")],
        )
        .into_iter()
        .next()
        .map(|found| found.line)
    };
    assert_eq!(first("fat").unwrap(), "fatigue ");
    assert_eq!(first("fatigue gar3").unwrap(), "fatigue Gargun 3 ");
    assert_eq!(first("set sir al").unwrap(), "set Sir Aldric ");
    assert_eq!(first("set maelis pro").unwrap(), "set maelis prone ");
    assert_eq!(first("add 7 hye").unwrap(), "add 7 Gargu-Hyeka ");
    assert_eq!(
        first("trap").unwrap(),
        "blow ",
        "the palette searches the help too"
    );
}

#[test]
fn newcomers_are_numbered_on_from_those_already_there() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .rule("add 2 wolf")
        .rule("add wolf")
        .rule("add dog to Red")
        .rule("add dog to Red")
        .logs("Wolf 1 and Wolf 2 join Foes.")
        .logs("Wolf 3 joins Foes.")
        .logs("Dog 2 joins Red.");
}

#[test]
fn the_roster_keeps_a_sheet_whole_with_its_own_gear() {
    let mut fight = Fight::ann_against_bob().saved();
    fight.rule("edit ann hand left; sunsign Tai-Skorus; hide Leather; armour Heavy A +1 enchanted 2; speciality Estoc");
    fight.rule("edit ann weapon Moon Claw: natural, part hand, tear 4; Moon Claw 66; armour Pelt: material quilt, covers sh tx, weight 2.5, quality -1");
    fight.rule("keep ann");
    assert_eq!(
        data_folder_in(&fight.folder).roster().get("ann"),
        Some(&fight.who("ann").sheet)
    );
    assert!(fight.refusal("keep ann").contains("in the roster already"));
}

#[test]
fn a_preset_of_ones_own_is_there_next_time() {
    let mut fight = Fight::ann_against_bob().saved();
    fight.option("encumbrance x3").rule("preset save House");
    assert_eq!(
        data_folder_in(&fight.folder)
            .tables()
            .preset("house")
            .unwrap()
            .options,
        fight.tracker.game().now().options
    );
}

#[test]
fn every_stock_combatant_loads_and_can_fight() {
    let mut fight = Fight::ann_against_bob().saved();
    let names: Vec<String> = fight
        .data
        .stock()
        .iter()
        .map(|sheet| sheet.name.to_string())
        .collect();
    assert_eq!(
        names.len(),
        include_str!("../../../assets/stock.ron")
            .matches("note:")
            .count()
    );
    assert!(names.len() >= 25);
    for (name, side) in names.iter().zip(["Red", "Blue"].iter().cycle()) {
        fight.rule(&format!("add {name} to {side}"));
        let now = fight.tracker.game().now();
        let who = fight.who(name).id;
        assert!(now.is_armed(who) || now.launcher(who).is_some(), "{name}");
    }
}

#[test]
fn the_players_recap_has_no_figures_and_no_notes() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .rule("note Bob is the traitor")
        .rule("mod +5 secret")
        .rule("fatigue bob 3")
        .attack()
        .block()
        .roll(Attack, 45)
        .roll(Defence, 83)
        .roll(Location, 50)
        .roll(Impact, 9)
        .roll(Shock, MF)
        .decline();
    let recap = report::export(fight.tracker.game(), Excerpt::default(), Format::Recap);
    let told: Vec<&str> = recap
        .lines()
        .filter(|line| line.starts_with(' '))
        .map(str::trim)
        .collect();
    assert_eq!(
        told,
        [
            "Ann's broadsword gets past Bob's block: a serious cut to the thorax. Bob fails the shock roll and is stunned.",
            "Ann has a tactical advantage from Bob's failed shock roll. Ann lets it go.",
            "Bob is stunned and loses the turn.",
        ]
    );
}

#[test]
fn why_shows_every_die_with_its_roller_and_the_cell() {
    let mut fight = Fight::ann_against_bob().saved();
    let why = fight
        .attack_with("high")
        .block()
        .roll(Attack, 45)
        .roll(Defence, 83)
        .roll(Location, 95)
        .roll(Impact, 9)
        .shown("why");
    for line in [
        "Ann, attack: 45, CS (typed) against 60 = Longswords 70 −10 aim",
        "Bob, defence: 83, MF (typed) against 60 = Shield 50 +10 weapons",
        "Melee matrix (Combat 9): A*2, a strike of 2d6 by the attacker",
        "Impact: edge 15 = 9 +6 weapon",
        "Armour at the thorax: 1 = Quilt Gambeson 1",
        "Injury table, thorax and edge at 14 points: E",
    ] {
        assert!(why.contains(line), "{line:?} is not in:\n{why}");
    }
}

#[test]
fn the_summary_counts_blows_given_and_taken() {
    let summary = Fight::ann_against_bob()
        .saved()
        .attack()
        .block()
        .roll(Attack, 45)
        .roll(Defence, 83)
        .roll(Location, 50)
        .roll(Impact, 9)
        .roll(Shock, MS)
        .shown("summary");
    let rows: Vec<Vec<&str>> = summary
        .lines()
        .skip(1)
        .take(2)
        .map(|row| row.split_whitespace().collect())
        .collect();
    assert_eq!(
        rows,
        [
            ["Ann", "1", "1", "14", "0", "0"],
            ["Bob", "0", "0", "0", "1", "14"]
        ]
    );
}

#[test]
fn a_slip_for_an_answer_is_not_taken_for_a_command() {
    let mut fight = Fight::ann_against_bob().saved();
    assert!(fight.refusal("blok").contains("\"blow\""));
    assert!(fight.attack().refusal("blok").contains("\"block\""));
}

#[test]
fn a_choice_that_starts_like_a_command_can_be_typed_as_it_is_listed() {
    Fight::ann_against_bob()
        .saved()
        .act("grope")
        .choose(Topic::Grope, "Stow Broadsword IV")
        .logs("Ann puts away the broadsword");
}
