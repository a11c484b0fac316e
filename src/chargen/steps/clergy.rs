//! From acolyte to priest (Religion 3-4), and HarnMaster II's piety.

use super::{lessons, making::Making, training::Career};
use crate::{
    chargen::{
        interview::{Offer, Reply, Roll, Standing, Step, unnoted},
        switches::Switch,
        tables::{Calling, FAITH},
    },
    dice::Dice,
    rules::{Circle, Ml, Skill},
};

/// Religion 4: Ritual stops at three skill bases, for all but those who go on to the priesthood.
const MOST_ACOLYTE_HALVES: i32 = 6;

pub fn ordain(making: &mut Making, career: &mut Career) -> Reply<()> {
    if career.occupation.calling == Calling::Clergy {
        let circle = circle(making, career)?;
        making.sheet.background.circle = Some(circle);
        if making.has(Switch::PriestlyPiety) {
            let dice = Dice::d6(if circle >= Circle::PRIEST { 2 } else { 1 });
            making.sheet.piety += making.ask.total(Step::ClericalPiety, &Roll::of(dice))?;
        }
    }
    let is_very_pious = making.sheet.piety > FAITH.irreverent;
    if making.has(Switch::PriestlyPiety)
        && is_very_pious
        && making.ask.agrees(Step::Irreverent, Standing::Open)?
    {
        making.sheet.piety = FAITH.irreverent;
    }
    Ok(())
}

/// Religion 4: each year of training adds half a skill base, until Ritual is enough for the third circle.
fn circle(making: &mut Making, career: &mut Career) -> Reply<Circle> {
    let ritual = lessons::ritual(making, lessons::own_church(making));
    let qualified = |making: &Making| making.tables.circle_for(Ml::clamped(making.ml(&ritual)));
    let standing = if qualified(making) >= Circle::DEACON {
        Standing::Usual
    } else {
        Standing::Barred("Ritual is too low for the second circle")
    };
    let offers = vec![
        Offer::new("no", Standing::Open),
        Offer::new("yes", standing),
    ];
    if making.ask.choose(Step::Priesthood, offers, unnoted)? == "no" {
        let halves = making.halves_of(&ritual).unwrap_or(0);
        making.set_halves(&ritual, halves.min(MOST_ACOLYTE_HALVES));
        return Ok(qualified(making).min(Circle::DEACON));
    }
    let least = making
        .tables
        .circle_row(Circle::PRIEST)
        .map_or(0, |row| row.ritual.get());
    while making.ml(&ritual) < least {
        making.improve(&ritual, 1);
        career.years += 1;
    }
    making.improve(Skill::oratory(), 2);
    making.improve(Skill::intrigue(), 2);
    Ok(Circle::PRIEST)
}
