//! Falls, nerve, quick combat, broken gear and rites.

use super::Table;
use crate::encounter::RollKind::{
    Carry, Casting, Damage, Lift, Morale, Parry, Strain, Stumble, Swim,
};

#[test]
fn the_books_falls_are_a_die_for_each_ten_feet_or_part() {
    for (feet, dice) in [(10, "1d6"), (11, "2d6")] {
        let mut table = Table::pair();
        let why = table.say(&format!("fall bob {feet} grabbing|mf")).log() + &table.shown("why");
        assert!(why.contains(&format!("on {dice}")), "{why}");
    }
}

#[test]
fn a_panic_limits_what_is_offered() {
    let mut table = Table::pair();
    // Initiative 50, −10 for a desperate situation. On the panic table, 51-75 is broken.
    assert_eq!(
        table
            .say("option morale all|situation bob desperate|pass")
            .test(),
        ("Bob", Morale, 40)
    );
    table.say("cf|60");
    assert_eq!(table.states("bob"), "broken");
    assert!(
        table.prompt().contains("[flee]") && table.refusal("attack").starts_with("Bob is broken")
    );
}

#[test]
fn quick_combat_puts_a_foe_down_with_one_roll_each() {
    let mut table = Table::pair();
    // Impact modifier 2 and a weapon of class 3 are well over a gambeson's class.
    table.say("player all no|dice all ask|quick|cs|cf");
    assert_eq!(table.states("bob"), "down prone");
    table.say("mop up").asks("Bob rolls 1d10 for mopping up");
}

#[test]
fn a_parry_spares_both_weapons_and_a_failed_one_may_break_them() {
    let mut table = Table::pair();
    table.say("option parry on|option weapon-damage on|attack||block buckler|ms|ms|yes");
    assert_eq!(table.test(), ("Bob", Parry, 50));
    assert_eq!(table.say("mf").test().1, Damage);
    table.say("cf").logs("is broken").logs("broken weapon");
}

#[test]
fn a_stab_holes_the_armour() {
    let mut table = Table::pair();
    table
        .say("option armour-damage on|blow bob point 8 abdomen|ms")
        .logs("armour: Quilt Gambeson P1");
}

#[test]
fn a_spell_takes_its_turns_and_its_fatigue() {
    let mut table = Table::pair();
    table
        .say("edit ann power Bolt: ml 64, seconds 20, fatigue 3|cast")
        .logs("Ann works at Bolt, 1 turn to go");
    assert_eq!(table.say("pass|cast").test(), ("Ann", Casting, 64));
    assert_eq!(
        table
            .say("ms")
            .logs("Ann succeeds with Bolt")
            .who("ann")
            .fatigue,
        3
    );
}

#[test]
fn a_stun_spoils_a_casting() {
    let mut table = Table::pair();
    table
        .say("edit ann power Bolt: seconds 30|cast|check ann shock|mf")
        .logs("Ann's casting is spoiled");
    assert_eq!(table.who("ann").casting, None);
}

#[test]
fn pain_needs_a_touch() {
    let mut table = Table::pair();
    table.say("add wolf to Blue|range ann wolf 12|edit ann Ritual 60|cast|pain");
    // Bob alone is within reach, so nothing is asked before the test.
    assert_eq!(table.test(), ("Ann", Casting, 60));
    table.say("ms").asks("Bob rolls 1d100 for shock");
}

#[test]
fn a_prayer_costs_its_degree_and_whatever_more_is_spent() {
    let mut table = Table::pair();
    // A minor request is 5 points. Ten more add ten to the roll, and poor standing takes off five.
    table.say("edit ann piety 60|cast|minor||less 5|spend 10");
    assert_eq!(table.who("ann").piety(), 45);
    table.logs("Ann's prayer");
}

#[test]
fn breath_lasts_endurance_turns() {
    let mut table = Table::pair();
    table.say("edit ann end 2|set ann submerged|pass|pass|pass|pass");
    assert_eq!(table.states("ann"), "submerged");
    assert!(table.say("pass").states("ann").starts_with("unconscious"));
}

#[test]
fn fire_of_sixteen_sets_quilt_alight_and_fifteen_does_not() {
    for (impact, burns) in [(15, false), (16, true)] {
        let mut table = Table::pair();
        table.say(&format!("dice bob auto|blow bob fire {impact} thigh"));
        assert_eq!(table.who("bob").burning.is_some(), burns);
    }
}

#[test]
fn a_pike_strikes_at_two_hexes_and_never_alongside() {
    let mut table = Table::pair();
    table.say(
        "edit ann str 14; weapon Pike X|stow ann broadsword|stow ann roundshield|wield ann pike",
    );
    assert!(table.say("attack").refusal("pike").contains("pike"));
    table
        .say("undo|range ann bob 2|attack")
        .asks("Attack [Bob, Pike X");
    table.say("|dodge|mf|mf");
    assert!(!table.tracker.game().now().is_engaged(table.who("ann").id));
}

/// Quick combat has felled Bob, who wears nothing but so many pounds of armour.
fn mopping_up(pounds: u8) -> Table {
    let mut table = Table::pair();
    table.say(&format!(
        "edit bob remove gambeson; armour Pelt: material Quilt, weight {pounds}, covers thorax"
    ));
    table.say("player all no|dice all ask|quick|cs|cf|mop up");
    table
}

#[test]
fn mopping_up_wounds_by_armour_class() {
    // Class 0 is unhurt up to 5 and grievously hurt from 6. Class 2 is seriously hurt on a 4, and class 3
    // slightly on a 3. Each wound is a d10 of 4, plus 20, 10 or nothing.
    assert!(
        mopping_up(3)
            .say("5")
            .asks("Bob rolls 1d10 for duration")
            .wounds("bob")
            .is_empty()
    );
    for (pounds, roll, severity, points) in [
        (3, 6, "Grievous", 24),
        (40, 4, "Serious", 14),
        (60, 3, "Minor", 4),
    ] {
        let wounds = mopping_up(pounds)
            .say(&format!("{roll}|4"))
            .wounds("bob")
            .concat();
        assert!(
            wounds.starts_with(severity) && wounds.ends_with(&format!(", {points} IP")),
            "{wounds}"
        );
    }
}

#[test]
fn an_impact_over_strength_knocks_back() {
    // Bob's Strength is 11, and the flat of the sword adds 4: a 7 falls short and an 8 does not.
    let blow = "attack blunt|ignore|ms|50";
    Table::with("knockback blunt")
        .say(blow)
        .say("7|ms")
        .asks("Bob: ");
    // He tests Dodge 40, less the 7 points that got through the gambeson.
    assert_eq!(
        Table::with("knockback blunt").say(blow).say("8|ms").test(),
        ("Bob", Stumble, 33)
    );
}

#[test]
fn an_edge_knocks_back_unless_only_blunt_blows_do() {
    // 6, +6 for the edge, is over Strength 11. The gambeson stops 1, so Dodge 40 is at −11.
    let blow = "attack edge|ignore|ms|50|6|ms";
    assert_eq!(
        Table::with("knockback any").say(blow).test(),
        ("Bob", Stumble, 29)
    );
    Table::with("knockback blunt").say(blow).asks("Bob: ");
}

#[test]
fn a_knockback_unhorses_with_no_roll() {
    let mut table = Table::with("knockback blunt");
    table.say("add warhorse to Blue|seat bob warhorse|attack bob blunt|ignore|ms|50|8|ms");
    assert_eq!(table.logs("Bob is unhorsed").who("bob").mount, None);
}

#[test]
fn a_strain_is_two_dice_or_four() {
    for (level, dice) in [("mf", "Ann rolls 2d6"), ("cf", "Ann rolls 4d6")] {
        let mut table = Table::pair();
        assert_eq!(table.say("check ann strain").test(), ("Ann", Strain, 60));
        assert_eq!(
            table.say(level).asks(dice).say("7").wounds("ann"),
            ["Bruise, thorax, 7 IP, H5"]
        );
    }
}

#[test]
fn a_strain_heals_at_h5() {
    let mut table = Table::pair();
    // Untreated, and whatever its points: Condition 60, +25 for H5, −14.
    assert_eq!(
        table
            .say("side bob Red|own dice|check bob strain|cf|14|wait 1 day")
            .eml(),
        71
    );
}

#[test]
fn a_marginal_failure_sinks_a_swimmer_from_difficulty_two() {
    // 11 lb over Endurance 11 is a fatigue rate of 1, and it is tripled under water.
    for (difficulty, states, fatigue) in [(1, "", 1), (2, "submerged", 3)] {
        let mut table = Table::pair();
        assert_eq!(
            table
                .say(&format!("edit ann Swimming 45|swim ann {difficulty}"))
                .test(),
            ("Ann", Swim, 45)
        );
        assert_eq!(table.say("mf").states("ann"), states);
        assert_eq!(table.who("ann").fatigue, fatigue);
    }
}

#[test]
fn lifting_goes_by_strength_and_carrying_by_endurance() {
    let mut table = Table::pair();
    table.say("add wolf to Blue|side bob Red|set bob unconscious");
    // Bob and his gear are about 166 lb: within 14 × Strength 13, so she tests 4 × 13.
    assert_eq!(table.say("carry").test(), ("Ann", Lift, 52));
    // That is over 14 × Endurance 11 and within 17 ×, so Condition 60 is at −20.
    assert_eq!(table.say("ms").test(), ("Ann", Carry, 40));
    // An MS is a crawl, at half of Mobility 55. A CF drops him, and may strain her back.
    table.say("ms").logs("up to 28 feet");
    assert_eq!(table.say("undo|cf").test(), ("Ann", Strain, 60));
}

#[test]
fn breath_can_go_by_condition() {
    // Bob's Endurance of 12 is 12 turns. A Condition of 10 is 20 seconds, or 2.
    let states = |rule| {
        let mut table = Table::with(rule);
        table.say("edit bob Condition 10|set bob submerged");
        table.say("pass|pass|pass|pass|pass|pass").states("Bob")
    };
    assert!(!states("hair on").contains("drowning"));
    assert!(states("breath condition").contains("drowning"));
}
