//! The assets against the book, cell by cell. `tests/book/` holds the expected cells in another form.

use super::*;
use crate::{
    character::{Facing, Sheet},
    dice::Level,
    words::{Name, Word},
};

fn rows(text: &str) -> Vec<Vec<&str>> {
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split(',').collect())
        .collect()
}

fn wearing(armour: &[&str]) -> Sheet {
    let armour = armour
        .iter()
        .map(|name| Tables::built_in().armour(name).unwrap())
        .collect();
    Sheet {
        armour,
        ..Sheet::new(Name::lossy("Dummy"))
    }
}

fn protection(sheet: &Sheet, part: Part, facing: Facing) -> String {
    let location = crate::rules::Location::new(part, crate::rules::Side::Right);
    let layers = |aspect| {
        sheet.layers(
            location,
            aspect,
            facing,
            |_| false,
            |armour, piece| armour.protection(piece, aspect),
        )
    };
    Protection::COLUMNS
        .map(|aspect| crate::character::Layer::total(&layers(aspect)).to_string())
        .join("/")
}

#[test]
fn every_cell_of_every_matrix() {
    let cells = rows(include_str!("../../tests/book/matrices.txt"));
    assert_eq!(cells.len(), 456);
    for cell in cells {
        let outcome = Tables::built_in().matrices.outcome(
            cell[0].parse().unwrap(),
            cell[1].parse().unwrap(),
            cell[2].parse().unwrap(),
            cell[3].parse::<Level>().ok(),
        );
        assert_eq!(outcome.to_string(), cell[4], "{cell:?}");
    }
}

#[test]
fn every_cell_of_the_injury_table_at_both_its_edges() {
    let cells = rows(include_str!("../../tests/book/injury.txt"));
    let tables = Tables::built_in();
    assert_eq!(cells.len(), 285);
    for (at, cell) in cells.iter().enumerate() {
        let (part, aspect, least): (Part, Aspect, u16) = (
            cell[0].parse().unwrap(),
            cell[1].parse().unwrap(),
            cell[2].parse().unwrap(),
        );
        let next = cells.get(at + 1).filter(|next| next[..2] == cell[..2]);
        for impact in [
            least,
            next.map_or(200, |next| next[2].parse::<u16>().unwrap() - 1),
        ] {
            let effects =
                tables
                    .injuries
                    .cell(part, aspect, tables.injuries.column(aspect, impact));
            assert_eq!(effects.codes().join(" "), cell[3], "{cell:?} at {impact}");
        }
    }
}

#[test]
fn every_generic_profile_is_the_sum_of_its_layers() {
    let table = rows(include_str!("../../tests/book/suits.txt"));
    assert_eq!(table.len(), 1 + 36);
    for suit in &table[1..] {
        for (part, expected) in table[0].iter().zip(suit).skip(1) {
            assert_eq!(
                protection(&wearing(&[suit[0]]), part.parse().unwrap(), Facing::Front),
                *expected,
                "{} at the {part}",
                suit[0]
            );
        }
    }
}

#[test]
fn the_two_combinations_that_the_book_sums_wrongly() {
    assert_eq!(
        protection(
            &wearing(&["Ring Shirt", "Cloth Shirt"]),
            Part::Thorax,
            Facing::Front
        ),
        "2/6/1/4/1/5"
    );
    assert_eq!(
        protection(
            &wearing(&["Plate Cuirass", "Plate Cuirass"]),
            Part::Thorax,
            Facing::Front
        ),
        "10/16/14/10/6/20"
    );
}

#[test]
fn quality_and_enchantment_skip_aspects_that_the_material_lacks() {
    // Mail is 2/7/6/4/0/8.
    assert_eq!(
        protection(
            &wearing(&["mail habergeon +1 enchanted 2"]),
            Part::Hip,
            Facing::Front
        ),
        "5/10/9/7/0/11"
    );
    assert_eq!(
        protection(&wearing(&["Mail Habergeon −3"]), Part::Hip, Facing::Front),
        "0/4/3/1/0/5"
    );
}

#[test]
fn a_breastplate_covers_only_the_front() {
    let sheet = wearing(&["Plate Breastplate", "Quilt Shirt"]);
    assert_eq!(
        protection(&sheet, Part::Abdomen, Facing::Front),
        "10/9/8/8/4/13"
    );
    assert_eq!(
        protection(&sheet, Part::Abdomen, Facing::Back),
        "5/1/1/3/1/3"
    );
}

#[test]
fn a_hide_counts_everywhere_but_the_eyes() {
    let sheet = Sheet {
        hide: Protection {
            blunt: 4,
            edge: 3,
            ..Protection::default()
        },
        ..wearing(&["Leather Cap"])
    };
    assert_eq!(
        protection(&sheet, Part::Skull, Facing::Front),
        "5/5/1/3/0/2"
    );
    assert_eq!(protection(&sheet, Part::Eye, Facing::Front), "0/0/0/0/0/0");
}

#[test]
fn strike_locations_at_the_edges_of_their_ranges() {
    let tables = Tables::built_in();
    let at = |body, zone, roll| tables.locations.column(body, zone).parts.at(roll);
    let mid = [1, 2, 3, 40, 41, 55, 56, 85, 99, 100]
        .map(|roll| at(Body::Humanoid, Zone::Mid, roll).word());
    assert_eq!(
        mid,
        [
            "skull", "skull", "face", "wing", "thorax", "thorax", "abdomen", "groin", "calf",
            "steed"
        ]
    );
    assert_eq!(at(Body::Quadruped, Zone::Legs, 65), Part::Thigh);
    assert_eq!(at(Body::Avian, Zone::High, 92), Part::Wing);
    assert_eq!(at(Body::Serpentine, Zone::Low, 80), Part::Groin);
    assert_eq!(
        [Zone::High, Zone::Arms, Zone::Mid, Zone::Legs]
            .map(|zone| tables.locations.column(Body::Humanoid, zone).aim),
        [-10, -15, 0, -10]
    );
}

#[test]
fn weapon_comparison_between_weapons_is_five_a_class() {
    let tables = Tables::built_in();
    for attack in 0..=5 {
        for (defence, &class) in (0..=3).zip(DefenceClass::ALL) {
            assert_eq!(
                tables
                    .comparison
                    .favour(AttackClass::clamped(attack), class),
                5 * (attack - defence)
            );
        }
    }
    // Each shield is at its best, D20, against one class, and loses 5 for each class away from it.
    for (best, &shield) in (1..=4).zip(&DefenceClass::ALL[4..]) {
        for attack in 0..=5_i32 {
            assert_eq!(
                tables
                    .comparison
                    .favour(AttackClass::clamped(attack), shield),
                -20 + 5 * (attack - best).abs()
            );
        }
    }
}

#[test]
fn the_books_examples_of_close_mode() {
    assert_eq!(
        [3, 1, 5, 2].map(|class| AttackClass::clamped(class).inverted().get()),
        [2, 4, 0, 3]
    );
    assert_eq!(
        [DefenceClass::One, DefenceClass::Three, DefenceClass::Kite].map(DefenceClass::inverted),
        [DefenceClass::Two, DefenceClass::Zero, DefenceClass::Kite]
    );
}

#[test]
fn the_books_example_of_a_skill_base() {
    let tables = Tables::built_in();
    let score = |attribute| {
        Score::clamped(if attribute == Attribute::Strength {
            10
        } else {
            14
        })
    };
    let acrobatics = tables.skill_row(Skill::acrobatics()).unwrap();
    assert_eq!(acrobatics.skill_base(score, &[Sunsign::Hirin]), 14);
    assert_eq!(
        acrobatics.skill_base(score, &[Sunsign::Hirin, Sunsign::Nadai]),
        15,
        "a cusp takes the better sign"
    );
}

#[test]
fn a_weapon_without_a_numeral_is_the_heaviest_that_strength_allows() {
    let tables = Tables::built_in();
    let pick = |name, strength| {
        tables
            .weapon(name, Score::clamped(strength))
            .map(|weapon| &*weapon.name)
            .map_err(|error| error.to_string())
    };
    assert_eq!(
        [5, 12, 13, 30].map(|strength| pick("broadsword", strength).unwrap()),
        [
            "Broadsword III",
            "Broadsword III",
            "Broadsword IV",
            "Broadsword V"
        ]
    );
    assert_eq!(pick("Broadsword 4", 5), Ok("Broadsword IV"));
    assert_eq!(pick("Maul", 15), Ok("Club/Maul IX"));
    assert_eq!(pick("knight’s shield vi", 5), Ok("Knight's Shield VI"));
    assert_eq!(
        pick("Brodsword", 11).unwrap_err(),
        "unknown weapon \"Brodsword\"; did you mean \"Broadsword\"?"
    );
}

#[test]
fn the_built_in_tables_agree_with_each_other() {
    assert!(Tables::built_in().cross_check().is_ok());
    assert!(
        Tables::built_in()
            .presets
            .iter()
            .all(|preset| preset.options.conflicts().is_empty())
    );
}
