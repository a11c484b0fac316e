//! The manoeuvres and the damage rules of Tactical Options.

use super::Table;
use crate::{encounter::RollKind::*, rules::Aspect};

const ARCHER: &str =
    "range ann bob 8|edit ann weapon Shortbow 60; Bows 84|stow ann roundshield|wield ann shortbow";

#[test]
fn a_runner_gives_an_advantage_and_defends_at_half() {
    let mut table = Table::with("running-past on");
    table.say("part ann|manoeuvre|attack||dodge|mf");
    assert_eq!(table.test(), ("Ann", Defence, 25));
    table.say("mf").logs("Ann runs up to");
}

#[test]
fn a_press_attack_is_in_close_mode() {
    // Class 3 against a dodge is even. Inverted it is class 2, and the dodge has +5.
    let mut table = Table::pair();
    assert_eq!(
        table.say("option press-attack on|attack||dodge|mf").eml(),
        40
    );
    assert_eq!(table.say("undo 4|attack step in|dodge|mf").eml(), 45);
}

#[test]
fn opportunity_fire_comes_in_the_foes_turn() {
    let mut table = Table::with("opportunity-fire on");
    table
        .say(ARCHER)
        .say("set ann loaded|manoeuvre")
        .asks("Does Ann loose");
    assert_eq!(table.say("yes").test().1, Attack);
}

#[test]
fn a_catching_weapon_disarms() {
    let mut table = Table::with("disarm on");
    table.say("edit ann weapon Keltan|wield ann keltan|attack disarm|ignore|ms");
    assert_eq!(table.test(), ("Ann", Struggle, 39));
    table.say("ms|mf").logs("Bob drops the handaxe");
}

#[test]
fn a_trip_of_three_dice_is_a_plain_stumble() {
    let mut table = Table::with("trip tactical");
    table.say("edit ann weapon Staff|wield ann staff|attack trip|ignore");
    assert_eq!(table.say("ms").test(), ("Bob", Stumble, 40));
    assert_eq!(table.say("undo|cs").eml(), 35);
}

#[test]
fn a_feint_costs_ten_a_die_against_the_riposte() {
    let mut table = Table::with("feint on");
    table.say(
        "edit ann weapon Longknife|edit bob Dodge 60|wield ann longknife|wield ann dagger left",
    );
    assert_eq!(
        table.say("attack feint|dodge|ms|mf|dodge|mf").test(),
        ("Bob", Defence, 50)
    );
    assert_eq!(table.say("undo 5|ignore|cs|dodge|mf").eml(), 20);
}

#[test]
fn rapid_fire_is_two_shots_at_ten_less() {
    let mut table = Table::with("rapid-fire on, missile-block off");
    let plain = table.say(ARCHER).say("shoot|").eml();
    assert_eq!(table.say("undo 2|manoeuvre|").eml(), plain - 10);
    table.say("99|12|other").logs("Late count");
    assert_eq!(table.say("shoot|").eml(), plain - 10);
}

#[test]
fn a_fender_meets_the_foe_and_then_steps_back() {
    let mut table = Table::with("fend on");
    table.say("part ann|rest|engage|yes");
    assert_eq!(table.test(), ("Bob", Initiative, 50));
    table
        .say("ms|mf|attack|")
        .asks("Ann defends: block 55, [counterstrike 70]");
    assert!(table.say("dodge|mf|mf").prompt().contains("[disengage]"));
}

#[test]
fn a_retreat_is_twenty_better_and_disengages() {
    let mut table = Table::with("giving-ground retreat");
    assert_eq!(table.say("attack||retreat dodge|mf").eml(), 60);
    table.say("mf").logs("Bob disengages");
}

#[test]
fn cover_adds_to_the_dodge_that_a_shot_is_reckoned_against() {
    // Dodge 40 and three quarters of 50 is 78: three more points of index.
    let mut table = Table::with("take-cover on");
    let plain = table.say(ARCHER).say("shoot||no").eml();
    assert_eq!(table.say("undo|50% cover, beside").eml(), plain - 3);
    // With none to take, he is not asked again until he has moved.
    table
        .say("undo|no|mf|1|12|turn ann|shoot|")
        .asks("Ann rolls 1d100 for attack");
}

#[test]
fn a_shield_is_plate_over_the_arm_that_bears_it() {
    // A buckler of quality 12 is average plate, 8 against an edge.
    let mut table = Table::with("passive-shield on");
    table
        .say("blow bob edge 8 left forearm")
        .logs("edge 8 against armour 8");
    assert_eq!(
        table
            .say("blow bob edge 5 right forearm")
            .who("Bob")
            .injury(),
        5
    );
}

#[test]
fn metal_that_stops_a_heavy_blow_damages_the_weapon() {
    let mut table = Table::with("strike-damage on");
    table.say("edit bob armour Mail Habergeon +5|attack||ignore|ms|thorax");
    assert!(
        !table.say("6").log().contains("damaged"),
        "12 is not over the quality"
    );
    assert!(
        !table.say("undo|7").log().contains("damaged"),
        "13 less armour 13 is not negative"
    );
    table
        .say("undo|edit bob armour Cloth Surcoat|7")
        .logs("broadsword is damaged (edge −10%)");
}

#[test]
fn a_broken_weapon_is_a_makeshift_one() {
    let mut table = Table::with("weapon-damage on, broken-stumps makeshift");
    table.say("attack||block buckler|ms|ms|cf|decline|pass|attack||ignore");
    assert_eq!(table.eml(), 40);
    assert!(table.say("ms|hip").prompt().contains("+3 edge"));
}

#[test]
fn a_damage_rating_exposes_and_tangles() {
    let mut table = Table::with("armour-damage ratings, shock-rolls off, bleeding off");
    table
        .say("edit bob armour Mail Habergeon|blow bob edge 16 abdomen")
        .logs("Mail Habergeon exposed 8 tangle 4");
    assert_eq!(table.say("test bob dodge").eml(), 40 - 8 - 4);
    table.say("ms|attack||ignore|ms|abdomen");
    assert!(table.say("9").prompt().contains("less armour 8"));
    assert!(table.say("undo|8").prompt().contains("less armour 0"));
}

#[test]
fn a_terrier_is_capped_and_a_monster_suffers_beyond_the_table() {
    let mut table = Table::with("injury-table monstrous");
    table.say("edit ann weight 20|attack||ignore|ms|calf|18");
    assert_eq!(
        table.who("Bob").injury(),
        16,
        "the fourth edge column starts at 17"
    );

    // The skull's last edge column starts at 17 with K4, and 8 more is two columns.
    let mut table = Table::with("injury-table monstrous");
    assert_eq!(table.say("blow bob edge 25 skull").eml(), 60 - 20);
    table
        .say("undo|edit bob weight 500|blow bob edge 25 skull")
        .asks("Bob rolls 4d6 for amputation");
    assert_eq!(table.say("4").eml(), 60 - 30);
}

#[test]
fn strength_adds_as_far_as_the_weapons_weight_allows() {
    // 115% of 6; then 150% held to the 133% that weight IV is of weight III.
    let mut table = Table::with("strength-bonus on");
    assert!(
        table
            .say("attack||ignore|ms|hip")
            .prompt()
            .contains("+7 edge")
    );
    assert!(
        table
            .say("undo 5|edit ann str 20|attack||ignore|ms|hip")
            .prompt()
            .contains("+8 edge")
    );
}

#[test]
fn knockback_goes_by_weight() {
    let mut table = Table::with("knockback tactical, shock-rolls off, kill-rolls off");
    assert!(
        !table
            .say("attack blunt|ignore|ms|abdomen|11")
            .log()
            .contains("knocked back")
    );
    table.say("undo|12").logs("Bob is knocked back");
}

#[test]
fn the_fatigue_index_follows_the_worked_example() {
    for (option, then, rested) in [("on", 5, 3), ("fractions", 6, 4)] {
        let mut table = Table::aftermath();
        let index = |table: &Table| {
            table
                .tracker
                .game()
                .now()
                .fatigue_index(table.who("Bob").id)
        };
        let rate = |table: &Table| table.tracker.game().now().fatigue_rate(table.who("Bob").id);
        let fresh = rate(table.say(&format!("option fatigue-index {option}")));
        assert_eq!(rate(table.say("fatigue bob 36|wait 18 minutes")), fresh + 3);
        assert_eq!((table.who("Bob").fatigue, index(&table)), (0, 3));
        assert_eq!(index(table.say("fatigue bob 24")), then);
        assert_eq!(index(table.say("wait 2 hours")), rested);
        assert_eq!(index(table.say("wait 8 hours")), 0);
    }
}

#[test]
fn a_stunning_blow_is_twenty_and_an_advantage() {
    let mut table = Table::with("stunning-blows on, shock-rolls off, kill-rolls off, bleeding off");
    table
        .say("attack||ignore|ms|abdomen|8")
        .asks("Ann, with a tactical advantage")
        .say("decline");
    assert_eq!(table.test(), ("Bob", Reeling, 60));
    assert_eq!(table.say("mf|attack||dodge").eml(), 60 - 13 - 20);
}

#[test]
fn strength_scales_a_bows_eml_and_impact() {
    let shot = |option| {
        let mut table = Table::with(option);
        table.say(
            "edit ann str 14; Bows 60; weapon Longbow 80|wield ann longbow|range ann bob 20|shoot|",
        );
        let (now, ann) = (table.tracker.game().now(), table.who("Ann"));
        (
            table.eml(),
            now.missile_impact(ann.id, ann.habits.shot.unwrap(), Aspect::Point),
        )
    };
    // Strength 14 is 120%, which a pull of 80 against the normal 60 allows. Bob's Dodge takes 4 off her 60.
    assert_eq!(
        (shot("hair on"), shot("strength-bonus on")),
        ((56, 7), (67, 8))
    );
}

#[test]
fn weakness_slows_a_weapon() {
    // Bob has 5 counts, and an axe's strike takes 3 and 2 more. At Strength 4, or 70%, those 2 are 3.
    let overdraft = |options: &str| {
        let mut table = Table::with(&format!(
            "initiative-index on, weapon-speeds on, strength-shortfall off, {options}"
        ));
        60 - table.say("edit bob str 4|pass|attack||dodge").eml()
    };
    assert_eq!(
        (overdraft("hair on"), overdraft("strength-bonus on")),
        (0, 10)
    );
}

#[test]
fn the_surprised_do_not_fend_and_a_runner_does_not_retreat() {
    let mut table = Table::with("fend on");
    table
        .say("edit bob Axes 90|part ann bob|engage bob")
        .asks("Does Bob fend");
    assert!(
        !table
            .say("undo|surprise bob|engage bob")
            .prompt()
            .contains("fend")
    );

    let mut table = Table::with("running-past on, giving-ground retreat");
    table
        .say("part ann bob|manoeuvre|attack|")
        .asks("Ann defends");
    assert!(!table.prompt().contains("retreat"), "{}", table.prompt());
}
