//! Characters rolled with nobody there to ask.

use crate::{
    character::{Profile, Sex, Sheet},
    chargen::{Commission, Switches, tables::TRAINING},
    dice::Seed,
    rules::{Attribute, Tables, WeaponKind},
};

fn crowd(commission: &Commission, count: u32) -> Vec<Sheet> {
    commission
        .crowd(count, Switches::gold(), Seed(5), Tables::built_in())
        .collect()
}

/// Within four standard deviations of that chance.
#[track_caller]
fn has_share(sheets: &[Sheet], chance: f64, is_so: impl Fn(&Sheet) -> bool) {
    let all = sheets.len() as f64;
    let found = sheets.iter().filter(|sheet| is_so(sheet)).count() as f64;
    assert!(
        (found - all * chance).abs() < 4.0 * (all * chance * (1.0 - chance)).sqrt(),
        "{found} of {all}"
    );
}

#[test]
fn a_crowd_has_the_odds_of_the_tables() {
    let anyone = crowd(&Commission::default(), 2_000);
    // The roll of 100 is human too, since no GM is there to say otherwise.
    has_share(&anyone, 0.90, |sheet| {
        sheet.background.species.as_deref() == Some("Human")
    });
    has_share(&anyone, 0.05, |sheet| {
        sheet.background.occupation.as_deref() == Some("Farmer")
    });
    has_share(&anyone, 48.0 / 360.0, |sheet| sheet.sunsigns.len() == 2);
    has_share(&anyone, 0.10, |sheet| {
        sheet.background.estrangement.as_deref() == Some("outcast")
    });
    has_share(&anyone, 0.5, |sheet| {
        sheet.score(Attribute::Intelligence).get() > 10
    });

    let humans: Vec<Sheet> = anyone
        .into_iter()
        .filter(|sheet| sheet.background.species.as_deref() == Some("Human"))
        .collect();
    has_share(&humans, 0.48, |sheet| sheet.sex == Sex::Male);
    has_share(&humans, 0.65, |sheet| {
        sheet.background.class.as_deref() == Some("unfree")
    });
    for (sex, mean) in [(Sex::Male, 67.5), (Sex::Female, 65.5)] {
        let heights: Vec<i32> = humans
            .iter()
            .filter(|sheet| sheet.sex == sex)
            .map(|sheet| sheet.background.height.unwrap().get())
            .collect();
        let found = f64::from(heights.iter().sum::<i32>()) / heights.len() as f64;
        assert!((found - mean).abs() < 0.5, "{found}");
    }
}

#[test]
fn every_trade_of_every_species_is_written_and_read_back() {
    let tables = Tables::built_in();
    for (nth, occupation) in Commission::occupations().enumerate() {
        for species in Commission::species().skip(nth % 3).step_by(3) {
            let commission = Commission::of(Some(species), Some(occupation)).unwrap();
            let switches = [Switches::gold(), Switches::harnmaster2()][nth % 2];
            let sheet =
                commission.roll(None, switches, &mut Seed(nth as u64).stream([0; 6]), tables);
            assert_eq!(sheet.background.occupation.as_ref(), Some(occupation));
            assert_eq!(
                Profile::of(&sheet, tables).sheet(None, tables).unwrap(),
                sheet
            );
        }
    }
}

#[test]
fn fighters_are_armed_and_have_their_experience() {
    let tables = Tables::built_in();
    for occupation in TRAINING
        .occupations
        .iter()
        .filter(|occupation| !occupation.kits.is_empty())
    {
        for species in Commission::species() {
            let of_level = |level: &str| {
                crowd(
                    &Commission::read(&format!("{level} {species} {occupation}")).unwrap(),
                    1,
                )
                .remove(0)
            };
            let [green, seasoned, veteran] = ["green", "", "veteran"].map(of_level);
            let strength = green.score(Attribute::Strength).get();
            assert!(
                green
                    .weapons
                    .iter()
                    .all(|weapon| i32::from(weapon.strength) <= strength)
            );
            assert_eq!(green.armour.len(), 1);

            let skill = &green
                .weapons
                .iter()
                .find(|weapon| weapon.kind == WeaponKind::Melee)
                .unwrap()
                .skill;
            let ml = |sheet: &Sheet| sheet.ml(skill, tables).get();
            let base = green.skill_base(skill, tables);
            assert_eq!(ml(&seasoned), ml(&green) + base);
            assert_eq!(ml(&veteran), (ml(&green) + 2 * base).max(80));
        }
    }
}

#[test]
fn released_words_for_an_npc_mean_what_they_did() {
    let title = |text| Commission::read(text).unwrap().title().to_string();
    let titles = [
        "merc",
        "man at arms",
        "elf hunters",
        "veteran khuzdul dwarf le",
        "mil",
        "miller",
    ]
    .map(title);
    assert_eq!(
        titles,
        [
            "Mercenary",
            "Man-at-arms",
            "Hunter",
            "Legionnaire",
            "Militia",
            "Miller"
        ]
    );
    // An Arak male is 3d6+27 inches, so 51 to 102 lb.
    let araks = crowd(&Commission::read("male arak brigands").unwrap(), 100);
    assert!(
        araks
            .iter()
            .all(|arak| (5_100..=10_200).contains(&arak.weight.hundredths()))
    );
}

#[test]
fn a_knight_is_born_to_it_and_a_fighter_has_more_than_a_dagger() {
    let knights = crowd(&Commission::read("knight").unwrap(), 100);
    assert!(
        knights
            .iter()
            .all(|sheet| sheet.background.class.as_deref() != Some("unfree"))
    );
    let is_armed = |sheet: &&Sheet| {
        sheet.weapons.iter().any(|weapon| {
            weapon.kind != WeaponKind::Shield
                && weapon.family() != "Dagger"
                && weapon.family() != "Knife"
        })
    };
    let mercenaries = crowd(&Commission::read("mercenary").unwrap(), 200);
    let strong_enough: Vec<_> = mercenaries
        .iter()
        .filter(|sheet| sheet.score(Attribute::Strength).get() >= 8)
        .collect();
    assert!(strong_enough.iter().all(is_armed));
}
