//! Combat 11-13.

use super::Table;
use crate::encounter::RollKind::{Attack, Block};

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
    for (archer, pull, eml) in
        [("str 12; Bows 44", 80, 49), ("str 12; Bows 44", 100, 39), ("str 14; Bows 63", 100, 68)]
    {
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
