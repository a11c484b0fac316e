//! Handedness, build and colouring (Character Generation 6-8).

use super::{
    birth::Birth,
    family::{Family, Home},
    making::Making,
};
use crate::{
    character::{Count, Sex},
    chargen::{
        interview::{Offer, Reply, Roll, Standing, Step, unnoted},
        switches::Switch,
        tables::{BODY, Class, Culture, DESIGN, Frame, Kind, Species, Table},
    },
    collections::Lookup,
    dice::{Dice, percent_of},
    rules::{Inches, Pounds},
    words::{Name, Word},
};

const CLIMATES: [&str; 4] = ["nordic", "temperate", "subtropical", "tropical"];

pub fn generate(making: &mut Making, birth: &Birth, family: &Family) -> Reply<&'static Frame> {
    making.sheet.background.medical = making.ask.write(Step::Medical)?;
    handedness(making, birth.species)?;
    let height = height(making, birth, family)?;
    making.sheet.background.height = Some(Inches::clamped(height));
    let frame = frame(making, birth.species)?;
    making.sheet.background.frame = Some(frame.name);

    let pounds = percent_of(*BODY.weights.at(height), frame.weight_percent);
    making.sheet.weight = Pounds::whole(pounds as u16);
    making.sheet.background.size = Some(Count(
        making.tables.campaign().size_for(making.sheet.weight) as u16,
    ));
    colouring(making, birth)?;
    Ok(frame)
}

/// Character Generation 6.
fn handedness(making: &mut Making, species: &'static Species) -> Reply<()> {
    let optional = |amount| making.under(Switch::HandModifiers, amount);
    let mut roll = Roll::percentile().plus(species.name.as_str(), optional(species.handedness));
    if making.sheet.sex == Sex::Female {
        roll = roll.plus("female", optional(BODY.female_handedness));
    }
    let tag = making.price_tag();
    let hand = making
        .ask
        .look_up(Step::Handedness, roll, BODY.handedness.offers(), |&hand| {
            tag(DESIGN.handedness[hand])
        })?;
    if hand.throw.is_none() {
        making.add_to_pool(DESIGN.handedness[hand.value]);
    }
    making.sheet.hand = *hand.value;
    Ok(())
}

/// Character Generation 6.
fn height(making: &mut Making, birth: &Birth, family: &Family) -> Reply<i32> {
    let optional = |amount| making.under(Switch::HeightModifiers, amount);
    let mut roll = Roll::of(birth.species.build(making.sheet.sex).height).within(12..=120);
    roll = match (family.parent.class, family.home) {
        (Class::Nobility, _) => roll.plus("nobility", optional(BODY.nobility)),
        (Class::Unfree | Class::Freeman, Home::Town) => {
            roll.plus("urban poor", optional(BODY.urban_poor))
        }
        _ => roll,
    };
    if birth.culture == Culture::Viking {
        roll = roll.plus("Ivinian", optional(BODY.ivinian));
    }
    making.ask.total(Step::Height, &roll)
}

/// Character Generation 6.
fn frame(making: &mut Making, species: &'static Species) -> Reply<&'static Frame> {
    let adjusted = species
        .harnmaster2
        .frame
        .filter(|_| making.has(Switch::RacialAdjustments));
    let modifier = adjusted.unwrap_or(species.build(making.sheet.sex).frame);
    let roll = Roll::of(Dice::d6(3)).plus(cause(species, making.sheet.sex), modifier);
    Ok(making
        .ask
        .look_up(Step::Frame, roll, BODY.frames.offers(), unnoted)?
        .value)
}

/// What a species' modifier is put down to. Among humans only women have any.
pub fn cause(species: &'static Species, sex: Sex) -> &'static str {
    if species.kind == Kind::Human {
        sex.word()
    } else {
        species.name.as_str()
    }
}

/// Character Generation 7-8.
fn colouring(making: &mut Making, birth: &Birth) -> Reply<()> {
    let kind = birth.species.kind.word();
    let mut people = kind;
    if birth.species.kind == Kind::Human {
        let usual = CLIMATES[usize::from(birth.culture != Culture::Viking)];
        let offers =
            CLIMATES.map(|climate| Offer::new(climate, Standing::usual_if(climate == usual)));
        people = making.ask.choose(Step::Climate, offers.into(), unnoted)?;
    }
    let complexion = colour(making, Step::Complexion, &BODY.complexions, &[people])?;
    making.sheet.background.complexion.clone_from(&complexion);
    let columns = [
        &birth.species.name,
        kind,
        complexion.as_deref().unwrap_or_default(),
    ];
    making.sheet.background.hair = colour(making, Step::Hair, &BODY.hair, &columns)?;
    making.sheet.background.eye_colour = colour(making, Step::Eyes, &BODY.eyes, &columns)?;
    Ok(())
}

/// From the first of those columns that the table has.
fn colour(
    making: &mut Making,
    step: Step,
    table: &Lookup<String, Table<Name>>,
    columns: &[&str],
) -> Reply<Option<Name>> {
    let Some(column) = columns.iter().find_map(|&column| table.get(column)) else {
        return Ok(None);
    };
    let mut offers = column.offers();
    for (_, colour) in table.values().flat_map(|other| &other.0) {
        if offers.iter().all(|offer| offer.value != colour) {
            offers.push(Offer::new(colour, Standing::Barred("no roll gives it")));
        }
    }
    Ok(Some(
        *making
            .ask
            .look_up(step, Roll::percentile(), offers, unnoted)?
            .value,
    ))
}
