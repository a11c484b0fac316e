//! Species, sex, name, birthdate and culture (Character Generation 2-3).

use super::making::{Given, Making};
use crate::{
    character::Sex,
    chargen::{
        interview::{Offer, Perhaps, Reply, Roll, Standing, Step, unnoted},
        switches::Switch,
        tables::{BIRTH, Culture, DESIGN, Kind, NAMES, Species},
    },
    dice::{Dice, DiceStream},
    rules::{DayOfYear, Month},
    words::{Name, Word},
};

const HIGHEST_ROLL: i32 = 100;

pub struct Birth {
    pub species: &'static Species,
    pub culture: Culture,
}

pub fn generate(making: &mut Making, given: &Given) -> Reply<Birth> {
    let species = given.species.map_or_else(|| species(making), Ok)?;
    making.sheet.background.species = Some(species.name);
    let sex = given.sex.map_or_else(|| sex(making, species), Ok)?;
    making.sheet.sex = sex;
    let name = match &given.name {
        Some(name) => Some(*name),
        None => making
            .ask
            .write_or(Step::Name, |stream| listed_name(species.kind, sex, stream))?,
    };
    if let Some(name) = name {
        making.sheet.name = name;
    }
    birthdate(making)?;

    let birthplace = making.ask.write(Step::Birthplace)?;
    if birthplace.is_some() {
        making.add_to_pool(DESIGN.chosen_birthplace);
    }
    making.sheet.background.birthplace = birthplace;
    let culture = culture(making, species.kind)?;
    making.sheet.background.culture = Some(Name::lossy(culture.word()));
    Ok(Birth { species, culture })
}

/// Character Generation 2. A roll of 100 is for the GM to settle.
fn species(making: &mut Making) -> Reply<&'static Species> {
    // HarnMaster II, Race: a player's character is human, unless two rolls agree.
    let must_be_rolled = making.has(Switch::RaceRolls) && making.ask.is_attended();
    let is_barred = must_be_rolled && !making.is_design();
    let offer = |species: &'static Species| Offer {
        standing: if is_barred && species.kind != Kind::Human {
            Standing::Barred("it must be rolled")
        } else {
            Standing::Open
        },
        ..Offer::up_to(species.to, Perhaps::Some(species))
    };
    let offers = || {
        let listed = BIRTH.species.iter().map(offer);
        listed
            .chain([Offer::up_to(HIGHEST_ROLL, Perhaps::None("Other"))])
            .collect()
    };
    let tag = making.price_tag();
    let note = |species: &Perhaps<&Species>| {
        species
            .get()
            .map(|species| tag(species.pool))
            .unwrap_or_default()
    };
    let roll = Roll::percentile().rewarded(making.priced(DESIGN.random_species));
    let found = making.ask.look_up(Step::Species, roll, offers(), note)?;
    let mut species = found.value.get();
    let name = |species: Option<&Species>| species.map(|species| species.name);

    // The second roll must be of the same race, or 100.
    if must_be_rolled && found.throw.is_some() && name(species) != name(Some(BIRTH.human())) {
        let second = making
            .ask
            .look_up(Step::SecondRace, Roll::percentile(), offers(), unnoted)?
            .value
            .get();
        if second.is_some() && name(second) != name(species) {
            species = Some(BIRTH.human());
        }
    }
    let species = match species {
        Some(species) => species,
        None => {
            let offers = BIRTH
                .species
                .iter()
                .map(|species| Offer::new(species, Standing::Open));
            making
                .ask
                .choose(Step::OtherSpecies, offers.collect(), unnoted)?
        }
    };
    making.add_to_pool(if found.throw.is_some() {
        DESIGN.random_species
    } else {
        species.pool
    });
    Ok(species)
}

fn sex(making: &mut Making, species: &Species) -> Reply<Sex> {
    let offers = vec![
        Offer::up_to(species.male_to, Sex::Male),
        Offer::up_to(HIGHEST_ROLL, Sex::Female),
    ];
    Ok(making
        .ask
        .look_up(Step::Sex, Roll::percentile(), offers, unnoted)?
        .value)
}

fn listed_name(kind: Kind, sex: Sex, stream: &mut DiceStream) -> Option<Name> {
    let names = NAMES.get(&kind)?;
    let own = stream.pick(if sex == Sex::Female {
        &names.female
    } else {
        &names.male
    })?;
    let clan = stream.pick(&names.clans)?;
    Some(Name::lossy(&format!("{own} {clan}")))
}

/// Character Generation 3. In a design, a sunsign is random only if both month and day are.
fn birthdate(making: &mut Making) -> Reply<()> {
    let months = Month::ALL
        .iter()
        .zip(1..)
        .map(|(&month, roll)| Offer::up_to(roll, month));
    let last_day = i32::from(Month::DAYS);
    let signs = |&month: &Month| {
        let [first, last] = [1, last_day].map(|day| BIRTH.sunsign(DayOfYear::of(day, month)));
        format!("{first}, then {last}")
    };
    let reward = making.priced(DESIGN.random_sunsign);
    let month = making.ask.look_up(
        Step::Month,
        Roll::of(Dice::one(12)).rewarded(reward),
        months.collect(),
        signs,
    )?;
    let roll = Roll::of(Dice::one(Month::DAYS)).within(1..=last_day);
    let day = making.ask.roll(Step::Day, &roll, None)?;

    let born = DayOfYear::of(day.value, month.value);
    making.sheet.sunsigns = BIRTH.sunsigns(born);
    making.sheet.background.born = Some(born);
    making.add_to_pool(
        match (month.throw.and(day.throw), making.sheet.sunsigns.len()) {
            (Some(_), _) => DESIGN.random_sunsign,
            (None, 1) => DESIGN.chosen_sunsign,
            (None, _) => DESIGN.chosen_cusp,
        },
    );
    Ok(())
}

fn culture(making: &mut Making, kind: Kind) -> Reply<Culture> {
    let usual = match kind {
        Kind::Human => Culture::Feudal,
        Kind::Elf => Culture::Sindarin,
        Kind::Dwarf => Culture::Khuzan,
        Kind::Gargun => Culture::Tribal,
    };
    let offers = Culture::ALL
        .iter()
        .map(|&culture| Offer::new(culture, Standing::usual_if(culture == usual)));
    making.ask.choose(Step::Culture, offers.collect(), unnoted)
}
