//! Combat 11-13.

use crate::{
    encounter::{
        RollKind::{
            Aspect, Attack, Block, Catch, Deviation, Direction, Fate, Fumble, Impact, Tangle,
        },
        Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
};

/// Ann, with Bows 70 and a 60 lb shortbow, is 16 hexes from Bob.
fn archery() -> Fight {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann Bows 70; weapon Shortbow 60")
        .rule("stow ann broadsword")
        .rule("stow ann roundshield")
        .rule("wield ann shortbow");
    fight.rule("range ann bob 16");
    fight
}

#[test]
fn a_shot_from_the_range_table_to_the_wound() {
    let mut fight = archery();
    // 70, +5 at 16 hexes, −4 for Bob's Dodge index.
    assert_eq!(fight.shoot_with("14c").open_test(), ("Ann", Attack, 71));
    // Shield 50, −25 for a buckler against a fast missile.
    assert_eq!(
        fight
            .roll(Attack, 35)
            .choose(Topic::Intercept, "block buckler")
            .open_test(),
        ("Bob", Block, 25)
    );
    // A CS does not deviate. 2d6 of 5, +6 at that range, −1 for the gambeson.
    fight.roll(Block, MF).roll(Impact, 5);
    assert_eq!(fight.wounds("bob"), ["Minor stab, abdomen, 10 IP"]);
    assert_eq!(fight.who("ann").ammunition(), 19);
}

#[test]
fn the_books_shot_at_14c_with_a_74_comes_down_at_11r3() {
    archery()
        .shoot_with("14c")
        .roll(Attack, 74)
        .roll(Deviation, 3)
        .logs("It misses (11R3)");
}

#[test]
fn the_books_draw_weights() {
    // Strength 12 and ML 44 draw 80 lb; Strength 14 and ML 63 draw 100. Each 10 lb more costs 5.
    for (archer, pull, eml) in [
        ("str 12; Bows 44", 80, 49),
        ("str 12; Bows 44", 100, 39),
        ("str 14; Bows 63", 100, 68),
    ] {
        let mut fight = archery();
        fight
            .rule(&format!(
                "edit ann {archer}; remove shortbow; weapon Longbow {pull}"
            ))
            .rule("wield ann longbow")
            .shoot_with("still");
        assert_eq!(fight.open_test(), ("Ann", Attack, eml), "{archer}, {pull}");
    }
}

#[test]
fn cover_stops_what_lands_on_it_and_range_has_an_end() {
    let mut fight = archery();
    assert!(fight.act("shoot").refusal("range 65").contains("too far"));
    fight
        .choose(Topic::Shot, "11c cover 12")
        .roll(Attack, CS)
        .logs("It strikes the cover");
    assert!(fight.wounds("bob").is_empty());
}

#[test]
fn a_friend_alongside_may_block() {
    let mut fight = archery();
    fight
        .rule("add man-at-arms to Blue")
        .rule("edit man-at-arms Shield 60")
        .rule("engage bob man-at-arms")
        .rule("dice man-at-arms ask");
    // Shield 60, −20 for a roundshield against a fast missile.
    fight
        .shoot_with("bob 14c")
        .roll(Attack, CS)
        .choose(Topic::Intercept, "man-at-arms blocks with round");
    assert_eq!(fight.open_test(), ("Man-at-arms", Block, 40));
}

#[test]
fn the_books_shot_at_a_rope_falls_34_inches_low_and_right() {
    let mut fight = archery();
    // 74 against 71 is an MF, and its 4 points low and right. The die is the table's, not the example's.
    fight
        .shoot_with("mark")
        .roll(Attack, 74)
        .asks("Ann rolls 1d100+25 for deviation");
    fight.roll(Deviation, 34).logs("34 inches low and right");
    // A success strays less. A 7 points high and left.
    let mut fight = archery();
    fight
        .shoot_with("mark")
        .roll(Attack, 37)
        .asks("Ann rolls 1d20+5 for deviation");
    fight.roll(Deviation, 6).logs("6 inches high and left");
}

#[test]
fn only_a_critical_catch_spares_the_hand() {
    let mut fight = archery();
    // Unarmed 70. A hand counts as "other" on the block table: −30 against a fast missile.
    fight
        .rule("stow bob buckler")
        .rule("edit bob Unarmed 70")
        .shoot_with("14c")
        .roll(Attack, CS)
        .choose(Topic::Intercept, "catch");
    assert_eq!(fight.open_test(), ("Bob", Catch, 40));
    assert!(fight.roll(Catch, CS).asks("Bob: ").wounds("bob").is_empty());
    // On an MS the bare hand takes it: 2d6 of 2, +6 at 16 hexes.
    assert_eq!(
        fight.undo(1).roll(Catch, MS).roll(Impact, 2).wounds("bob"),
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
        let mut fight = archery();
        fight
            .option("missile-aspect on")
            .option("missile-block off")
            .rule("edit ann weapon Taburi");
        assert_eq!(
            fight
                .shoot_with("taburi 14c range 4")
                .roll(Attack, CS)
                .roll(Aspect, face)
                .roll(Impact, 8)
                .wounds("bob"),
            [wound]
        );
    }
}

#[test]
fn a_loaded_bow_meets_a_foe_who_closes() {
    let mut fight = archery();
    // Bows 70, +15 at the shortest range, −4 for Bob's Dodge index.
    fight
        .option("missile-block off")
        .rule("range ann bob 4")
        .rule("set ann loaded")
        .rest()
        .act("engage")
        .choose(Topic::Loose, "yes");
    assert_eq!(fight.open_test(), ("Ann", Attack, 81));
    fight.roll(Attack, CS).asks("Ann rolls 2d6 for impact");
    assert!(
        fight.prompt().contains("2d6 +8 point"),
        "{}",
        fight.prompt()
    );
    // With no arrow on the string there is no such shot.
    archery()
        .rule("range ann bob 4")
        .rest()
        .act("engage")
        .logs("Bob engages Ann")
        .asks("Ann: ");
}

#[test]
fn a_critical_failure_tests_the_bows_fate() {
    let mut fight = archery();
    // Five times quality 10. After an MF, 36-80 snaps the string and no arrow flies.
    assert_eq!(
        fight
            .option("missile-fate on")
            .shoot_with("14c")
            .roll(Attack, CF)
            .open_test(),
        ("Ann", Fate, 50)
    );
    assert_eq!(
        fight.roll(Fate, MF).roll(Fate, 36).states("ann"),
        "unstrung"
    );
    // 35 triples the deviation. A 1 points straight down, so 3d6 of 4 drops the arrow 12 rows from 14.
    fight
        .undo(1)
        .roll(Fate, 35)
        .roll(Direction, 1)
        .roll(Deviation, 4)
        .logs("(2C)");
}

#[test]
fn a_strained_bow_loses_twenty_pounds_of_draw() {
    let mut fight = archery();
    fight
        .option("missile-fate on")
        .option("missile-block off")
        .shoot_with("14c")
        .roll(Attack, CF)
        .roll(Fate, CF)
        .roll(Fate, 31)
        .roll(Direction, 1)
        .roll(Deviation, 18)
        .rest();
    // The 60 lb bow now reads as a 40: impact 4 at 16 hexes, where it had 6.
    fight.shoot_with("14c").roll(Attack, CS);
    assert!(
        fight.prompt().contains("2d6 +4 point"),
        "{}",
        fight.prompt()
    );
}

#[test]
fn a_critical_failure_with_a_throw_is_a_fumble_roll() {
    let mut fight = archery();
    fight
        .option("missile-fate on")
        .rule("edit ann weapon Taburi")
        .rule("stow ann shortbow")
        .rule("wield ann roundshield left");
    // Five times Dexterity 12, with the knife in one hand.
    assert_eq!(
        fight
            .rule("wield ann taburi right")
            .shoot_with("taburi range 4")
            .roll(Attack, CF)
            .open_test(),
        ("Ann", Fumble, 60)
    );
}

#[test]
fn a_knife_that_is_drawn_and_thrown_at_once_can_be_fumbled_too() {
    let mut fight = archery();
    fight
        .option("missile-fate on")
        .rule("edit ann weapon Taburi")
        .shoot_with("taburi range 4")
        .roll(Attack, CF);
    assert_eq!(fight.open_test(), ("Ann", Fumble, 60));
}

#[test]
fn a_thrown_weapon_lies_by_its_target_and_the_next_is_drawn() {
    let mut fight = Fight::ann_against_bob();
    fight.rules("edit ann weapon Javelin; weapon Javelin|wield ann javelin|range ann bob 12");
    fight
        .shoot()
        .roll(Attack, CF)
        .roll(Direction, 1)
        .roll(Deviation, 18);
    fight.logs("Ann readies the javelin").rest().act("grope");
    assert!(!fight.prompt().contains("Pick up"), "{}", fight.prompt());
    fight.undo(1).rule("engage ann bob").act("grope");
    assert!(fight.prompt().contains("Pick up"), "{}", fight.prompt());
}

#[test]
fn whoever_catches_a_thrown_weapon_has_it() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rules("stow bob handaxe|range ann bob 4")
        .shoot_with("dagger 14c")
        .roll(Attack, CS);
    fight
        .choose(Topic::Intercept, "catch")
        .roll(Catch, CS)
        .logs("Bob picks up Ann's dagger");
}

#[test]
fn no_shot_is_offered_beyond_its_range() {
    let mut fight = archery();
    fight.rule("stow ann shortbow").rule("range ann bob 200");
    assert!(fight.refusal("shoot").starts_with("that is too far"));
}

#[test]
fn a_head_wind_costs_something_at_the_last_column_too() {
    let mut fight = archery();
    fight.rule("range ann bob 64");
    let calm = fight.shoot().eml();
    assert!(fight.undo(1).choose(Topic::Shot, "wind head").eml() < calm);
}

#[test]
fn only_the_unengaged_dodge_actively() {
    let mut fight = archery();
    fight
        .rules("add dog to Red|engage dog bob|turn ann")
        .act("shoot");
    assert!(fight.refusal("dodging").starts_with("only the unengaged"));
}

#[test]
fn half_of_the_mounted_penalty_is_rounded_up() {
    let mut fight = Fight::ann_against_bob();
    fight.rules("edit ann weapon Javelin|wield ann javelin|range ann bob 4");
    let afoot = fight.shoot_with("javelin").eml();
    // A javelin's is 15.
    assert_eq!(
        fight.rules("add warhorse to Red|seat ann warhorse").eml(),
        afoot - 8
    );
}

#[test]
fn a_thrown_net_tangles_what_blocks_it_or_else_the_zone_aimed_at() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rules("edit ann weapon Net|wield ann net|range ann bob 4")
        .shoot_with("net 14c")
        .roll(Attack, CS);
    fight
        .choose(Topic::Intercept, "buckler")
        .roll(Block, MS)
        .roll(Tangle, 10)
        .logs("tangled weapon");
    fight
        .undo(4)
        .roll(Attack, 1)
        .rule("location left foot")
        .choose(Topic::Intercept, "no")
        .roll(Tangle, 10)
        .logs("tangled mid");
}

#[test]
fn a_berserk_blocks_a_missile_at_twenty_less() {
    let mut fight = archery();
    let sober = fight
        .shoot_with("14c")
        .roll(Attack, CS)
        .choose(Topic::Intercept, "buckler")
        .eml();
    assert_eq!(fight.rule("set bob berserk").eml(), sober - 20);
}

#[test]
fn a_shot_at_a_mark_may_find_someone() {
    let mut fight = archery();
    fight
        .option("marks-wound on")
        .shoot_with("mark")
        .roll(Attack, 11)
        .roll(Deviation, 10);
    fight
        .choose(Topic::Bystander, "bob")
        .choose(Topic::Intercept, "no")
        .asks("Ann rolls 1d100 for location");
}

#[test]
fn a_net_that_is_deflected_tangles_nothing() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rules("edit ann weapon Net|wield ann net|range ann bob 4")
        .shoot_with("net 14c")
        .roll(Attack, CS);
    fight
        .choose(Topic::Intercept, "buckler")
        .roll(Block, CS)
        .asks("Bob:");
    assert!(fight.who("bob").specials.is_empty());
}
