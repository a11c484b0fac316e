//! Combat 11-13.

use super::Table;
use crate::encounter::RollKind::{Attack, Block, Catch, Fate, Fumble};

/// Ann, with Bows 70 and a 60 lb shortbow, is 16 hexes from Bob.
fn archery() -> Table {
    let mut table = Table::pair();
    table.say(
        "edit ann Bows 70; weapon Shortbow 60|stow ann broadsword|stow ann roundshield|wield ann shortbow",
    );
    table.say("range ann bob 16");
    table
}

#[test]
fn a_shot_from_the_range_table_to_the_wound() {
    let mut table = archery();
    // 70, +5 at 16 hexes, −4 for Bob's Dodge index.
    assert_eq!(table.say("shoot|14c").test(), ("Ann", Attack, 71));
    // Shield 50, −25 for a buckler against a fast missile.
    assert_eq!(table.say("35|block buckler").test(), ("Bob", Block, 25));
    // A CS does not deviate. 2d6 of 5, +6 at that range, −1 for the gambeson.
    table.say("mf|5");
    assert_eq!(table.wounds("bob"), ["Minor stab, abdomen, 10 IP"]);
    assert_eq!(table.who("ann").ammunition(), 19);
}

#[test]
fn the_books_shot_at_14c_with_a_74_comes_down_at_11r3() {
    archery().say("shoot|14c|74|3").logs("It misses (11R3)");
}

#[test]
fn the_books_draw_weights() {
    // Strength 12 and ML 44 draw 80 lb; Strength 14 and ML 63 draw 100. Each 10 lb more costs 5.
    for (archer, pull, eml) in [
        ("str 12; Bows 44", 80, 49),
        ("str 12; Bows 44", 100, 39),
        ("str 14; Bows 63", 100, 68),
    ] {
        let mut table = archery();
        table.say(&format!(
            "edit ann {archer}; remove shortbow; weapon Longbow {pull}|wield ann longbow|shoot|still"
        ));
        assert_eq!(table.test(), ("Ann", Attack, eml), "{archer}, {pull}");
    }
}

#[test]
fn cover_stops_what_lands_on_it_and_range_has_an_end() {
    let mut table = archery();
    assert!(table.say("shoot").refusal("range 65").contains("too far"));
    table.say("11c cover 12|cs").logs("It strikes the cover");
    assert!(table.wounds("bob").is_empty());
}

#[test]
fn a_friend_alongside_may_block() {
    let mut table = archery();
    table.say(
        "add man-at-arms to Blue|edit man-at-arms Shield 60|engage bob man-at-arms|dice man-at-arms ask",
    );
    // Shield 60, −20 for a roundshield against a fast missile.
    table.say("shoot|bob 14c|cs|man-at-arms blocks with round");
    assert_eq!(table.test(), ("Man-at-arms", Block, 40));
}

#[test]
fn the_books_shot_at_a_rope_falls_34_inches_low_and_right() {
    let mut table = archery();
    // 74 against 71 is an MF, and its 4 points low and right. The die is the table's, not the example's.
    table
        .say("shoot|mark|74")
        .asks("Ann rolls 1d100+25 for deviation");
    table.say("34").logs("34 inches low and right");
    // A success strays less. A 7 points high and left.
    let mut table = archery();
    table
        .say("shoot|mark|37")
        .asks("Ann rolls 1d20+5 for deviation");
    table.say("6").logs("6 inches high and left");
}

#[test]
fn only_a_critical_catch_spares_the_hand() {
    let mut table = archery();
    // Unarmed 70. A hand counts as "other" on the block table: −30 against a fast missile.
    table.say("stow bob buckler|edit bob Unarmed 70|shoot|14c|cs|catch");
    assert_eq!(table.test(), ("Bob", Catch, 40));
    assert!(table.say("cs").asks("Bob: ").wounds("bob").is_empty());
    // On an MS the bare hand takes it: 2d6 of 2, +6 at 16 hexes.
    assert_eq!(
        table.say("undo|ms|2").wounds("bob"),
        ["Minor stab, left hand, 8 IP"]
    );
}

#[test]
fn a_taburi_lands_butt_first_on_a_one_or_a_two() {
    // 2d6 of 8. Blunt adds 0 and meets 5 of quilt; the point adds 3 and meets 1.
    for (face, wound) in [
        (2, "Bruise, abdomen, 3 IP"),
        (3, "Minor stab, abdomen, 10 IP"),
    ] {
        let mut table = archery();
        table.say("option missile-aspect on|option missile-block off|edit ann weapon Taburi");
        assert_eq!(
            table
                .say(&format!("shoot|taburi 14c range 4|cs|{face}|8"))
                .wounds("bob"),
            [wound]
        );
    }
}

#[test]
fn a_loaded_bow_meets_a_foe_who_closes() {
    let mut table = archery();
    // Bows 70, +15 at the shortest range, −4 for Bob's Dodge index.
    table.say("option missile-block off|range ann bob 4|set ann loaded|rest|engage|yes");
    assert_eq!(table.test(), ("Ann", Attack, 81));
    table.say("cs").asks("Ann rolls 2d6 for impact");
    assert!(
        table.prompt().contains("2d6 +8 point"),
        "{}",
        table.prompt()
    );
    // With no arrow on the string there is no such shot.
    archery()
        .say("range ann bob 4|rest|engage")
        .logs("Bob engages Ann")
        .asks("Ann: ");
}

#[test]
fn a_critical_failure_tests_the_bows_fate() {
    let mut table = archery();
    // Five times quality 10. After an MF, 36-80 snaps the string and no arrow flies.
    assert_eq!(
        table.say("option missile-fate on|shoot|14c|cf").test(),
        ("Ann", Fate, 50)
    );
    assert_eq!(table.say("mf|36").states("ann"), "unstrung");
    // 35 triples the deviation. A 1 points straight down, so 3d6 of 4 drops the arrow 12 rows from 14.
    table.say("undo|35|1|4").logs("(2C)");
}

#[test]
fn a_strained_bow_loses_twenty_pounds_of_draw() {
    let mut table = archery();
    table.say("option missile-fate on|option missile-block off|shoot|14c|cf|cf|31|1|18|rest");
    // The 60 lb bow now reads as a 40: impact 4 at 16 hexes, where it had 6.
    table.say("shoot|14c|cs");
    assert!(
        table.prompt().contains("2d6 +4 point"),
        "{}",
        table.prompt()
    );
}

#[test]
fn a_critical_failure_with_a_throw_is_a_fumble_roll() {
    let mut table = archery();
    table.say("option missile-fate on|edit ann weapon Taburi|stow ann shortbow|wield ann roundshield left");
    // Five times Dexterity 12, with the knife in one hand.
    assert_eq!(
        table
            .say("wield ann taburi right|shoot|taburi range 4|cf")
            .test(),
        ("Ann", Fumble, 60)
    );
}

#[test]
fn a_knife_that_is_drawn_and_thrown_at_once_can_be_fumbled_too() {
    let mut table = archery();
    table.say("option missile-fate on|edit ann weapon Taburi|shoot|taburi range 4|cf");
    assert_eq!(table.test(), ("Ann", Fumble, 60));
}
