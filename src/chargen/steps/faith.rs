//! Morality or traits, psyche, deity and piety (Character Generation 10-11).

use super::{appearance::cause, attributes::of_species, birth::Birth, making::Making};
use crate::{
    character::{Leaning, Leanings},
    chargen::{
        interview::{Offer, Perhaps, Reply, Roll, Standing, Step},
        switches::Switch,
        tables::{BODY, Church, DESIGN, FAITH, Kind},
    },
    dice::Dice,
    rules::{Attribute, Circle, Score},
    words::{Name, Word},
};

/// The god of elves and dwarves.
const SIEM: &str = "Siem";

pub fn generate(making: &mut Making, birth: &Birth) -> Reply<()> {
    if making.has(Switch::Traits) {
        traits(making)?;
    } else {
        morality(making, birth)?;
    }
    if making.has(Switch::Psyche) {
        making.sheet.background.psyche = making.ask.write(Step::Psyche)?;
    }
    making.sheet.background.circle = Some(Circle::LAY);
    let Some(church) = deity(making, birth.species.kind)? else {
        return Ok(());
    };
    worship(making, church)?;
    if making.has(Switch::SecondDeity) {
        second_deity(making, church)?;
    }
    Ok(())
}

/// Character Generation 10.
fn morality(making: &mut Making, birth: &Birth) -> Reply<()> {
    let attribute = Attribute::Morality;
    let dice = Dice::d6(3);
    let modifier = making.under(
        Switch::SpeciesMorality,
        of_species(making, birth.species, attribute),
    );
    let roll = Roll::of(dice)
        .within(dice.range())
        .plus(cause(birth.species, making.sheet.sex), modifier);
    let score = making.ask.roll(
        Step::Attribute.of(attribute.in_full()),
        &roll,
        BODY.descriptions.get(&attribute),
    )?;
    making
        .sheet
        .attributes
        .insert(attribute, Score::clamped(score.value));
    Ok(())
}

/// HarnMaster II, Personality Traits.
fn traits(making: &mut Making) -> Reply<()> {
    let mut leanings = Leanings::default();
    for leaning in Leaning::left_hand() {
        let roll = Roll::of(FAITH.traits).within(FAITH.traits.range());
        leanings.set(
            leaning,
            making.ask.total(Step::Trait.of(leaning.word()), &roll)?,
        );
        making.sheet.background.personality = Some(leanings);
    }
    Ok(())
}

/// How far Morality is from what the church expects. Someone with traits has none to compare.
fn unsuitability(making: &Making, church: &Church) -> i32 {
    let morality = making.sheet.attributes.get(&Attribute::Morality);
    morality.map_or(0, |morality| church.distance(morality.get()))
}

fn expectations(church: &Perhaps<&Church>) -> String {
    let describe = |church: &Church| {
        let (least, most) = church.morality;
        let virtues: Vec<&str> = church.virtues.iter().map(|virtue| virtue.word()).collect();
        format!(
            "Morality {least}-{most}; {}",
            virtues.join(", ").to_lowercase()
        )
    };
    church.get().map(describe).unwrap_or_default()
}

/// Character Generation 11.
fn deity(making: &mut Making, kind: Kind) -> Reply<Option<&'static Church>> {
    let suits = |church: &Church| unsuitability(making, church) == 0;
    let is_siems = matches!(kind, Kind::Elf | Kind::Dwarf);
    let is_usual = |church: &Church| {
        if is_siems {
            &*church.name == SIEM
        } else {
            suits(church)
        }
    };
    let churches = FAITH
        .churches
        .iter()
        .map(|church| Offer::new(Perhaps::Some(church), Standing::usual_if(is_usual(church))));
    let offers = churches
        .chain([Offer::new(Perhaps::None("none"), Standing::Open)])
        .collect();
    Ok(making.ask.choose(Step::Deity, offers, expectations)?.get())
}

/// Once a design's pool is closed, there is nothing to buy better dice with.
pub fn convert(making: &mut Making, church: &'static Church) -> Reply<()> {
    making.sheet.deity = Some(church.name);
    making.sheet.piety = piety(making, church, FAITH.piety, "the deity")?;
    Ok(())
}

fn worship(making: &mut Making, church: &'static Church) -> Reply<()> {
    making.sheet.deity = Some(church.name);
    let mut dice = FAITH.piety;
    if making.is_design() {
        let price = |dice: &Dice| {
            DESIGN
                .piety
                .iter()
                .find(|(each, _)| each == dice)
                .map_or(0, |&(_, price)| price)
        };
        let offers = DESIGN
            .piety
            .iter()
            .map(|&(dice, _)| Offer::new(dice, Standing::Open));
        let tag = making.price_tag();
        dice = making
            .ask
            .choose(Step::PietyDice, offers.collect(), |dice| tag(price(dice)))?;
        making.add_to_pool(price(&dice));
    }
    making.sheet.piety = piety(making, church, dice, "the deity")?;
    Ok(())
}

/// Character Generation 11: an unsuitable Morality costs one die or two.
fn piety(making: &mut Making, church: &Church, dice: Dice, with: &'static str) -> Reply<i32> {
    let rolled = making
        .ask
        .total(Step::Piety.of(with), &making.in_earnest(Roll::of(dice)))?;
    let lost = match unsuitability(making, church) {
        0 => 0,
        distance => {
            let dice = Dice::d6(if distance <= FAITH.near_morality {
                1
            } else {
                2
            });
            making.ask.total(Step::LostPiety, &Roll::of(dice))?
        }
    };
    Ok((rolled - lost).max(0))
}

/// Character Generation 11, Multiple Adherence.
fn second_deity(making: &mut Making, first: &Church) -> Reply<()> {
    let others = FAITH
        .churches
        .iter()
        .filter(|church| church.name != first.name)
        .map(Perhaps::Some);
    let offers = [Perhaps::None("none")]
        .into_iter()
        .chain(others)
        .map(|church| Offer::new(church, Standing::Open));
    if let Some(church) = making
        .ask
        .choose(Step::SecondDeity, offers.collect(), expectations)?
        .get()
    {
        let piety = piety(making, church, FAITH.piety, "the second deity")?;
        making.sheet.background.second_deity =
            Some(Name::lossy(&format!("{church}, piety {piety}")));
    }
    Ok(())
}
