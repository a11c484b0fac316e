use super::*;

/// Ann is of Larani's third circle, with 20 piety.
fn priestess() -> Fight {
    let mut fight = spring();
    fight.rules("edit ann deity Larani; Ritual 75; circle 3; piety 20");
    fight
}

/// Religion 9.
#[test]
fn laranis_cure_is_of_the_third_circle_and_costs_fifteen() {
    let mut fight = priestess();
    fight.rules("wound bob hip edge 6 H5|cure bob 1 by ann");
    assert_eq!(fight.who("Ann").piety(), 5);
    fight.roll(Casting, MF);
    assert!(
        fight
            .refusal("cure bob 1 by ann")
            .starts_with("Cure costs 15 piety, and Ann has 5")
    );
}

#[test]
fn a_church_offers_its_own_up_to_the_circle_and_force_gives_the_rest() {
    let mut fight = priestess();
    assert!(
        fight
            .refusal("invoke ann revivification on bob")
            .contains("not dead")
    );
    assert!(
        fight
            .refusal("invoke ann pain on bob")
            .contains("does not teach")
    );
    assert!(fight.refusal("invoke ann liturgy").contains("of circle 4"));
    // The highest circle that Pain has anywhere is the second.
    assert_eq!(
        fight
            .rule("force invoke ann pain on bob")
            .who("Ann")
            .piety(),
        10
    );
}

#[test]
fn a_sheet_with_no_deity_has_every_invocation_for_nothing() {
    let mut fight = priestess();
    fight
        .rules("edit ann deity -|invoke ann liturgy")
        .roll(Casting, MS);
    assert_eq!(fight.who("Ann").piety(), 20);
}

#[test]
fn each_of_the_thirty_three_has_a_church() {
    let fight = priestess();
    let tables = fight.now().tables;
    let names = tables
        .rites
        .invocations
        .iter()
        .map(|invocation| &*invocation.name)
        .chain([crate::sequence::CURE]);
    let mut stems: Vec<&str> = names
        .inspect(|name| assert!(tables.churches().highest_circle(name).is_some(), "{name}"))
        .map(|name| name.split(" of ").next().unwrap())
        .collect();
    stems.dedup();
    assert_eq!(stems.len(), 33);
}

/// The Piety Table: 30% for 2d2, and a cleric has two services a day.
#[test]
fn daily_mass_is_a_standing_order() {
    let mut fight = priestess();
    fight
        .rules("worship ann daily mass|wait 1 day")
        .roll(Observance, 30)
        .roll(Piety, 3)
        .roll(Observance, 31);
    assert_eq!(fight.who("Ann").piety(), 23);
    assert!(fight.refusal("worship ann fasting").contains("is eating"));
    assert!(fight.refusal("worship bob prayer").contains("no deity"));
}

#[test]
fn a_sacrifice_is_a_hundredth_of_the_purse() {
    let mut fight = priestess();
    fight
        .rule("worship ann sacrifice")
        .roll(Observance, 90)
        .roll(Piety, 5);
    assert_eq!(
        (fight.purse("Ann"), fight.who("Ann").piety()),
        ("990d".into(), 25)
    );
    assert_eq!(fight.rule("piety ann -40").who("Ann").piety(), -15);
}

#[test]
fn a_higher_circle_is_applied_for_once_a_month() {
    let mut fight = priestess();
    fight
        .rules("edit ann circle 1|advance ann")
        .roll(Advancement, 1);
    assert!(
        fight
            .refusal("advance ann")
            .contains("again on 1 Peonu 720")
    );
    fight
        .rules("wait 30 days|advance ann")
        .roll(Advancement, 100)
        .logs("Ann is admitted to circle 2");
    fight.rules("wait 30 days|edit ann Ritual 20");
    assert!(fight.refusal("advance ann").contains("needs a Ritual ML"));
}

#[test]
fn a_failed_trait_has_its_opposite_rolled() {
    let mut fight = spring();
    fight.rules("edit ann personality Modest 14|trait ann modest");
    assert_eq!(fight.open_test(), ("Ann", Trait, 70));
    assert_eq!(fight.roll(Trait, MF).open_test(), ("Ann", Trait, 30));
    fight.roll(Trait, MF).logs("Ann may act as they choose");
    fight
        .rule("trait ann modest")
        .roll(Trait, CS)
        .roll(Development, 71)
        .logs("rises to 15");
}
