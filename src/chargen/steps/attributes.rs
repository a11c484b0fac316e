//! The numerical attributes, and the second chances at them (Character Generation 8-11).

use std::{collections::BTreeMap, fmt};

use super::{appearance::cause, birth::Birth, making::Making};
use crate::{
    character::{Handedness, Sheet},
    chargen::{
        interview::{FORCED_SCORES, Offer, Perhaps, Reply, Roll, Standing, Step, Throw, unnoted},
        switches::Switch,
        tables::{BODY, Culture, Frame, Kind, Species},
    },
    dice::Dice,
    rules::{Attribute, Score},
    words::{Word, vocabulary},
};

/// In the book's order.
const ROLLED: [Attribute; 14] = {
    use Attribute::*;
    [
        Comeliness,
        Strength,
        Endurance,
        Dexterity,
        Agility,
        Speed,
        Eyesight,
        Hearing,
        Smell,
        Touch,
        Voice,
        Intelligence,
        Aura,
        Will,
    ]
};

/// Character Generation 1.
const KEY: [Attribute; 7] = {
    use Attribute::*;
    [
        Strength,
        Endurance,
        Dexterity,
        Agility,
        Intelligence,
        Aura,
        Will,
    ]
};

const DICE: u8 = 3;
/// Character Generation 11: key attributes that average less are inferior.
const AVERAGE_CHARACTER: i32 = 9;
const SUPERIOR_CHARACTER: i32 = 12;
const SWAPS: usize = 4;

/// An attribute in its two parts, since a swap or a design changes only the first.
#[derive(Clone, Copy)]
pub struct Parts {
    pub natural: i32,
    pub modifier: i32,
}

pub type Scores = BTreeMap<Attribute, Parts>;

/// What the modifiers come from.
struct Physique<'a> {
    birth: &'a Birth,
    frame: &'static Frame,
    double_jointed: i32,
    labourer: i32,
}

pub fn generate(making: &mut Making, birth: &Birth, frame: &'static Frame) -> Reply<Scores> {
    let mut granted = |switch, step, amount| -> Reply<i32> {
        let is_so = making.has(switch) && making.ask.agrees(step, Standing::Open)?;
        Ok(if is_so { amount } else { 0 })
    };
    let physique = Physique {
        birth,
        frame,
        double_jointed: granted(
            Switch::DoubleJointed,
            Step::DoubleJointed,
            BODY.double_jointed,
        )?,
        labourer: granted(Switch::LabourersTouch, Step::Labourer, BODY.labourer_touch)?,
    };
    let mut scores = Scores::new();
    roll_each(making, &physique, &ROLLED, &mut scores)?;
    if making.is_design() {
        return Ok(scores);
    }
    let is_inferior =
        review(&making.sheet).is_some_and(|(_, calibre)| calibre == Calibre::Inferior);
    if making.has(Switch::RerollInferior)
        && is_inferior
        && making.ask.agrees(Step::RerollKeys, Standing::Open)?
    {
        roll_each(making, &physique, &KEY, &mut scores)?;
    }
    if making.has(Switch::Swaps) {
        swap(making, &mut scores)?;
    }
    Ok(scores)
}

vocabulary! {
    pub enum Calibre as "calibre" { Inferior = "inferior", Average = "average", Superior = "superior", }
}

/// Character Generation 11: the mean of the key attributes, once they all have a score.
pub fn review(sheet: &Sheet) -> Option<(f64, Calibre)> {
    let total: Option<i32> = KEY
        .iter()
        .map(|key| Some(sheet.attributes.get(key)?.get()))
        .sum();
    let mean = f64::from(total?) / KEY.len() as f64;
    let calibre = match mean {
        _ if mean < AVERAGE_CHARACTER.into() => Calibre::Inferior,
        _ if mean > SUPERIOR_CHARACTER.into() => Calibre::Superior,
        _ => Calibre::Average,
    };
    Some((mean, calibre))
}

fn roll_each(
    making: &mut Making,
    physique: &Physique,
    attributes: &[Attribute],
    scores: &mut Scores,
) -> Reply<()> {
    for &attribute in attributes {
        let roll = making.in_earnest(modified(making, physique, attribute));
        let natural = natural(making, attribute, &roll)?;
        scores.insert(
            attribute,
            Parts {
                natural,
                modifier: roll.bonus(),
            },
        );
        write(making, scores, attribute);
    }
    Ok(())
}

/// Character Generation 9: Speed may have to follow Agility.
pub fn write(making: &mut Making, scores: &Scores, changed: Attribute) {
    let score = |attribute| {
        scores
            .get(&attribute)
            .map(|parts| Score::clamped(parts.natural + parts.modifier))
    };
    making
        .sheet
        .attributes
        .extend(score(changed).map(|score| (changed, score)));
    if making.has(Switch::SpeedLimit)
        && let (Some(agility), Some(speed)) = (score(Attribute::Agility), score(Attribute::Speed))
    {
        let speed = speed.get().clamp(
            agility.get() - BODY.speed_gap,
            agility.get() + BODY.speed_gap,
        );
        making
            .sheet
            .attributes
            .insert(Attribute::Speed, Score::clamped(speed));
    }
}

/// Character Generation 1: the bonuses stack, and a design has none.
fn spare_dice(making: &Making, attribute: Attribute) -> i32 {
    if making.is_design() || !KEY.contains(&attribute) {
        return 0;
    }
    let for_endurance = making.under(
        Switch::EnduranceDie,
        (attribute == Attribute::Endurance).into(),
    );
    making.under(Switch::BestOfFour, 1) + making.under(Switch::BestOfFive, 2) + for_endurance
}

/// HarnMaster II's figure replaces Gold's.
pub fn of_species(making: &Making, species: &Species, attribute: Attribute) -> i32 {
    let adjusted = species
        .harnmaster2
        .attributes
        .get(&attribute)
        .filter(|_| making.has(Switch::RacialAdjustments));
    adjusted
        .or(species.build(making.sheet.sex).attributes.get(&attribute))
        .copied()
        .unwrap_or(0)
}

/// Character Generation 8-10.
fn modified(making: &Making, physique: &Physique, attribute: Attribute) -> Roll {
    let Birth { species, culture } = *physique.birth;
    let sheet = &making.sheet;
    let dice = Dice::d6(DICE + spare_dice(making, attribute) as u8);
    let roll = Roll::of(dice).keeping(DICE.into()).within(FORCED_SCORES);
    let roll = roll.plus(
        cause(species, sheet.sex),
        of_species(making, species, attribute),
    );
    match attribute {
        Attribute::Strength => roll.plus(
            "weight",
            *BODY.strength.at((sheet.weight.hundredths() / 100) as i32),
        ),
        Attribute::Dexterity => {
            let cause = if sheet.hand == Handedness::Both {
                "ambidextrous"
            } else {
                "left-handed"
            };
            roll.plus(cause, BODY.hands.get(&sheet.hand).copied().unwrap_or(0))
        }
        Attribute::Agility => roll
            .plus("frame", physique.frame.agility)
            .plus("double-jointed", physique.double_jointed),
        Attribute::Smell if species.kind == Kind::Human && culture == Culture::Tribal => roll.plus(
            "tribal",
            making.under(Switch::TribalSmell, BODY.tribal_smell),
        ),
        Attribute::Touch => roll.plus("labourer", physique.labourer),
        _ => roll,
    }
}

/// The score before modifiers.
fn natural(making: &mut Making, attribute: Attribute, roll: &Roll) -> Reply<i32> {
    if making.is_design() && !making.has(Switch::DesignFromRolls) {
        return Ok(Score::AVERAGE.get());
    }
    let found = making.ask.roll(
        Step::Attribute.of(attribute.in_full()),
        roll,
        BODY.descriptions.get(&attribute),
    )?;
    let may_reroll =
        making.has(Switch::KeyReroll) && KEY.contains(&attribute) && !making.is_design();
    match found.throw {
        Some(throw) if may_reroll => reroll_one_die(making, attribute, &throw),
        Some(throw) => Ok(throw.shown),
        None => Ok(found.value - roll.bonus()),
    }
}

#[derive(Clone, Copy)]
struct Face(i32);

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {}", self.0)
    }
}

/// HarnMaster II, Key Attributes: the new die stands, even if it is lower.
fn reroll_one_die(making: &mut Making, attribute: Attribute, throw: &Throw) -> Reply<i32> {
    let is_shown = |face: u16| match throw.faces[..] {
        [] => Dice::d6(DICE - 1)
            .range()
            .contains(&(throw.shown - i32::from(face))),
        _ => throw.faces.contains(&face),
    };
    let faces = (1..=6)
        .filter(|&face| is_shown(face))
        .map(|face| Perhaps::Some(Face(face.into())));
    let offers = [Perhaps::None("no")]
        .into_iter()
        .chain(faces)
        .map(|face| Offer::new(face, Standing::Open));
    let name = attribute.in_full();
    let Some(Face(old)) = making
        .ask
        .choose(Step::WhichDie.of(name), offers.collect(), unnoted)?
        .get()
    else {
        return Ok(throw.shown);
    };
    let new = making
        .ask
        .total(Step::NewDie.of(name), &Roll::of(Dice::d6(1)).within(1..=6))?;
    Ok(throw.shown - old + new)
}

/// Character Generation 11. The dice change places, and the modifiers stay.
fn swap(making: &mut Making, scores: &mut Scores) -> Reply<()> {
    for _ in 0..SWAPS {
        let offers = |but: Option<Attribute>| {
            let others = ROLLED
                .into_iter()
                .filter(|&attribute| Some(attribute) != but)
                .map(Perhaps::Some);
            [Perhaps::None("none")]
                .into_iter()
                .chain(others)
                .map(|each| Offer::new(each, Standing::Open))
                .collect()
        };
        let note = |each: &Perhaps<Attribute>| {
            each.get()
                .map(|each| format!("dice {}", scores[&each].natural))
                .unwrap_or_default()
        };
        let Some(one) = making.ask.choose(Step::Swap, offers(None), note)?.get() else {
            break;
        };
        let Some(other) = making
            .ask
            .choose(Step::SwapWith.of(one.word()), offers(Some(one)), note)?
            .get()
        else {
            break;
        };
        for (attribute, natural) in [(one, scores[&other].natural), (other, scores[&one].natural)] {
            scores
                .entry(attribute)
                .and_modify(|parts| parts.natural = natural);
            write(making, scores, attribute);
        }
    }
    Ok(())
}
