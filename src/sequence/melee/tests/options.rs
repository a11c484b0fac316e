//! The switches of a melee.

use crate::{
    encounter::{
        RollKind::{Aspect, Attack, Defence, Location, Stray},
        Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
};

#[test]
fn the_books_example_of_a_speciality() {
    let mut fight = Fight::under("specialities on");
    fight
        .rule("edit ann Longswords 83; str 14; weapon Battlesword VIII")
        .rule("stow ann roundshield")
        .attack()
        .ignore();
    assert_eq!(fight.eml(), 83);
    assert_eq!(
        fight
            .undo(3)
            .rule("wield ann battlesword")
            .attack()
            .ignore()
            .eml(),
        73
    );
    assert_eq!(
        fight
            .option("specialities double")
            .rule("edit ann speciality Battlesword, Battlesword")
            .eml(),
        88
    );
}

#[test]
fn the_shortcuts_for_physical_penalty() {
    for (rule, ann, bob) in [
        ("tens", 70 - 20, 40 - 10),
        ("compare", 70, 50),
        ("compare-each", 80, 50),
    ] {
        let mut fight = Fight::under(&format!("physical-penalty {rule}"));
        fight
            .rule("fatigue ann 29")
            .rule("wound bob thorax blunt 12")
            .attack()
            .dodge();
        assert_eq!(
            (fight.eml(), fight.roll(Attack, MS).eml()),
            (ann, bob),
            "{rule}"
        );
    }
}

#[test]
fn random_aspect() {
    // Edge 6 is the first; point and blunt tie at 4.
    for (roll, aspect) in [(1, "+4 blunt"), (3, "+4 point"), (4, "+6 edge")] {
        assert!(
            struck_with("random-aspect on")
                .roll(Aspect, roll)
                .roll(Location, 50)
                .prompt()
                .contains(aspect),
            "{roll}"
        );
    }
}

#[test]
fn the_modifiers_can_be_switched_off_or_varied() {
    let eml = |option, script| Fight::under(option).script(script).eml();
    assert_eq!(eml("weapon-comparison off", "attack||block handaxe"), 70);
    assert_eq!(
        eml("counterstrike-comparison off", "attack||counterstrike"),
        70
    );
    assert_eq!(
        eml("close-mode attack", "set bob close|attack||block handaxe"),
        80
    );
    assert_eq!(
        eml("prone own-penalty", "set bob prone|attack||dodge|ms"),
        20
    );
    assert_eq!(eml("outnumbering off", "outnumber ann 3|attack||dodge"), 70);
    assert_eq!(
        eml("strength-shortfall off", "edit ann str 10|attack||dodge"),
        70
    );
    Fight::under("strength-shortfall forbidden")
        .rule("edit ann str 10")
        .act("attack")
        .asks("Attack [Bob, Roundshield VI,");
}

#[test]
fn a_swing_heedless_of_friends_strays_three_times_in_ten() {
    let mut fight = Fight::under("ignoring-friends on");
    fight
        .rule("add peasant to Red")
        .rule("set ann crowded")
        .attack()
        .choose(Topic::Room, "open")
        .roll(Stray, 30)
        .asks("Peasant defends");
    assert_eq!(
        fight.undo(1).roll(Stray, 31).defend("block handaxe").eml(),
        80,
        "class 3, not inverted, against class 1"
    );
}

#[test]
fn body_parries() {
    let block = "stow bob buckler|attack||block left arm|ms";
    Fight::under("body-parries critical")
        .script(block)
        .roll(Defence, CS)
        .logs("turns it aside unhurt")
        .undo(1)
        .roll(Defence, MS)
        .asks("Ann rolls 2d6");
    Fight::under("body-parries skilled")
        .rule("edit bob Unarmed 71")
        .script(block)
        .roll(Defence, MS)
        .logs("turns it aside unhurt");
}

#[test]
fn a_stray_counterstrike_is_an_attack_that_the_friend_may_defend() {
    Fight::under("ignoring-friends on")
        .rule("add peasant to Blue")
        .rule("set bob crowded")
        .attack()
        .defend("counterstrike")
        .choose(Topic::Room, "open")
        .roll(Stray, 10)
        .roll(Attack, CF)
        .roll(Defence, CS)
        .asks("Peasant defends");
}

#[test]
fn the_further_variants() {
    assert_eq!(
        struck_with("non-penetrating bare-too")
            .land_on("neck")
            .total_impact(2)
            .wounds("bob"),
        ["Bruise, neck, 2 IP"]
    );
    assert_eq!(
        Fight::under("compare-as-penalty on")
            .option("physical-penalty compare")
            .rule("fatigue ann 29")
            .attack()
            .dodge()
            .eml(),
        60
    );
}

/// Ann has struck Bob with two dice.
fn struck_with(option: &str) -> Fight {
    let mut fight = Fight::under(option);
    fight.attack().block().roll(Attack, CS).roll(Defence, MF);
    fight
}
