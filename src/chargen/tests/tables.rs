//! The built-in tables are whole, and agree with each other.

use crate::{
    chargen::tables::{BIRTH, BODY, DESIGN, FAITH, NAMES, Subject, TRAINING, Table},
    rules::{Attribute, DayOfYear, Score, Sunsign, Tables},
    words::Word,
};

#[track_caller]
fn covers(highest: impl IntoIterator<Item = i32>, sides: i32) {
    let highest: Vec<i32> = highest.into_iter().collect();
    assert!(
        highest[0] >= 1 && highest.is_sorted_by(|one, next| one < next),
        "{highest:?}"
    );
    assert_eq!(highest.last(), Some(&sides));
}

fn ends<T>(table: &Table<T>) -> impl Iterator<Item = i32> {
    table.0.iter().map(|&(to, _)| to)
}

#[test]
fn every_die_table_covers_its_range_once() {
    covers(BIRTH.species.iter().filter_map(|species| species.to), 99);
    covers(
        TRAINING
            .occupations
            .iter()
            .filter_map(|occupation| occupation.to),
        100,
    );
    covers(ends(&BODY.handedness), 100);
    covers(ends(&BODY.frames), 18);
    let colours = [&BODY.complexions, &BODY.hair, &BODY.eyes]
        .into_iter()
        .flat_map(|tables| tables.values());
    for table in colours.chain([&BIRTH.estrangement, &BIRTH.clanhead]) {
        covers(ends(table), 100);
    }
    for column in BIRTH.parent_rolls.values() {
        covers(ends(column), 1_000);
        let mut parents = BIRTH.parents.iter();
        assert!(
            column
                .0
                .iter()
                .all(|(_, name)| parents.any(|parent| parent.name == *name)),
            "in the list's order"
        );
    }
}

#[test]
fn the_book_has_59_occupations_and_82_parents() {
    assert_eq!(
        TRAINING
            .occupations
            .iter()
            .filter(|occupation| occupation.to.is_some())
            .count(),
        59
    );
    assert_eq!(BIRTH.parents.len(), 82);
}

#[test]
fn each_sign_has_four_days_on_a_cusp() {
    let days = || (0..360).map(|day| BIRTH.sunsigns(DayOfYear::nth(day)));
    for &sign in Sunsign::ALL {
        assert_eq!(
            days()
                .filter(|signs| signs[0] == sign && signs.len() == 2)
                .count(),
            4
        );
    }
    assert_eq!(
        BIRTH.sunsigns("3 Nuzyael".parse().unwrap()),
        [Sunsign::Lado, Sunsign::Ulandus]
    );
}

#[test]
fn all_that_is_named_exists() {
    let tables = Tables::built_in();
    let of_trades = TRAINING
        .occupations
        .iter()
        .flat_map(|occupation| &occupation.lessons);
    let of_churches = FAITH.churches.iter().flat_map(|church| &church.lessons);
    for lesson in of_trades.chain(of_churches).chain(&TRAINING.tribal) {
        match &lesson.subject {
            Subject::Skill(skill) => assert!(tables.skill_row(skill).is_some(), "{skill}"),
            Subject::Weapon(skill, weapon) => {
                assert_eq!(tables.weapon(weapon, Score::AVERAGE).unwrap().skill, *skill)
            }
            _ => {}
        }
    }
    for (skill, weapon) in TRAINING.weapons.iter() {
        assert_eq!(tables.weapon(weapon, Score::AVERAGE).unwrap().skill, *skill);
    }
    let suits = TRAINING
        .occupations
        .iter()
        .flat_map(|occupation| &occupation.armour);
    assert!(
        suits
            .chain(TRAINING.clothes.values().flatten())
            .all(|suit| tables.armour(suit).is_ok())
    );
    assert!(
        TRAINING
            .cheap_skills
            .keys()
            .all(|skill| tables.skill_row(skill).is_some())
    );
    // A chieftain's child has the tribe's skills, as any child of a tribe has.
    let taught = BIRTH.parents.iter().flat_map(|parent| &parent.teaches);
    assert!(
        taught
            .filter(|trade| &***trade != "Tribesman")
            .all(|trade| TRAINING.occupation(trade).is_some())
    );
    assert!(
        BIRTH
            .species
            .iter()
            .all(|species| NAMES.contains_key(&species.kind))
    );
    assert_eq!(DESIGN.attributes.keys().count(), Attribute::ALL.len() - 1);
}
