//! Design by points (Character Generation 18). The choices of birth pay their prices where they are made.

use super::{
    attributes::{self, Scores},
    birth::Birth,
    making::Making,
};
use crate::{
    character::Power,
    chargen::{
        interview::{Offer, Perhaps, Price, Reply, Standing, Step, unnoted},
        switches::Switch,
        tables::{DESIGN, Kind},
    },
    dice::Dice,
    rules::{Attribute, Ml},
    words::{Name, capitalised},
};

const BY_POINTS: &str = "points";

pub fn choose_method(making: &mut Making) -> Reply<()> {
    let offers = vec![
        Offer::new("dice", Standing::Usual),
        Offer::new(BY_POINTS, Standing::Open),
    ];
    let note = |&method: &&str| {
        if method == BY_POINTS {
            "pay for each choice from a pool"
        } else {
            "roll, or choose freely"
        }
        .into()
    };
    if making.ask.choose(Step::Method, offers, note)? == BY_POINTS {
        making.pool = Some(0);
    }
    Ok(())
}

/// Birth may have overdrawn the pool, but the attributes must make it good.
pub fn spend_pool(making: &mut Making, birth: &Birth, scores: &mut Scores) -> Reply<()> {
    if !making.is_design() {
        return Ok(());
    }
    afflictions(making, birth.species.kind)?;
    if making.has(Switch::Talents) {
        talents(making)?;
    }
    take_speed_from_sheet(making, scores);
    while let Some((attribute, score)) = making
        .ask
        .adjust(making.pool.unwrap_or(0), &prices(scores))?
    {
        if let Some(parts) = scores.get_mut(&attribute) {
            let natural = score - parts.modifier;
            making.add_to_pool((parts.natural - natural) * DESIGN.attributes[&attribute]);
            parts.natural = natural;
        }
        attributes::write(making, scores, attribute);
        let lost = take_speed_from_sheet(making, scores);
        making.add_to_pool(lost * DESIGN.attributes[&Attribute::Speed]);
    }
    Ok(())
}

/// Speed may have had to follow Agility. Gives what it has lost by that.
fn take_speed_from_sheet(making: &Making, scores: &mut Scores) -> i32 {
    let Some(parts) = scores
        .get_mut(&Attribute::Speed)
        .filter(|_| making.has(Switch::SpeedLimit))
    else {
        return 0;
    };
    let natural = making.sheet.score(Attribute::Speed).get() - parts.modifier;
    std::mem::replace(&mut parts.natural, natural) - natural
}

/// Before its modifiers, a score stays within what 3d6 can show.
fn prices(scores: &Scores) -> Vec<Price> {
    let (least, most) = Dice::d6(3).range().into_inner();
    let prices = scores.iter().map(|(&attribute, parts)| Price {
        attribute,
        score: parts.natural + parts.modifier,
        limits: (least + parts.modifier).max(1)..=most + parts.modifier,
        cost: DESIGN.attributes[&attribute],
    });
    prices.collect()
}

fn is_medical(affliction: &str) -> bool {
    affliction.ends_with("disorder")
}

/// The tables of disorders are not in this book, so only their kind is noted.
fn afflictions(making: &mut Making, kind: Kind) -> Reply<()> {
    let mut taken: Vec<&Name> = Vec::new();
    loop {
        let standing = |affliction: &Name| {
            let alike = taken.iter().filter(|&&other| other == affliction).count();
            let is_full = |switch, count| making.has(switch) && count >= DESIGN.most_afflictions;
            if kind == Kind::Elf && is_medical(affliction) {
                Standing::Barred("elves have no such ills")
            } else if is_full(Switch::ThreeOfAKind, alike)
                || is_full(Switch::ThreeInAll, taken.len())
            {
                Standing::Barred("three is the most")
            } else {
                Standing::Open
            }
        };
        let listed = DESIGN
            .afflictions
            .keys()
            .map(|affliction| Offer::new(Perhaps::Some(affliction), standing(affliction)));
        let offers = [Offer::new(Perhaps::None("no"), Standing::Usual)]
            .into_iter()
            .chain(listed)
            .collect();
        let tag = making.price_tag();
        let note = |each: &Perhaps<&Name>| {
            each.get()
                .map(|each| tag(DESIGN.afflictions[each]))
                .unwrap_or_default()
        };
        let Some(affliction) = making.ask.choose(Step::Affliction, offers, note)?.get() else {
            return Ok(());
        };
        taken.push(affliction);
        making.add_to_pool(DESIGN.afflictions[affliction]);
        let background = &mut making.sheet.background;
        let field = if is_medical(affliction) {
            &mut background.medical
        } else {
            &mut background.psyche
        };
        *field = Some(match field {
            Some(earlier) => Name::lossy(&format!("{earlier}; {affliction}")),
            None => *affliction,
        });
    }
}

fn talents(making: &mut Making) -> Reply<()> {
    let mut unbought: Vec<&Name> = DESIGN.talents.keys().collect();
    while !unbought.is_empty() {
        let talents = [Perhaps::None("no")]
            .into_iter()
            .chain(unbought.iter().copied().map(Perhaps::Some));
        let offers = talents
            .map(|talent| Offer::new(talent, Standing::Open))
            .collect();
        let tag = making.price_tag();
        let note = |each: &Perhaps<&Name>| {
            each.get()
                .map_or_else(|| unnoted(each), |each| tag(DESIGN.talents[each]))
        };
        let Some(talent) = making.ask.choose(Step::BuyTalent, offers, note)?.get() else {
            break;
        };
        unbought.retain(|&other| other != talent);
        making.add_to_pool(DESIGN.talents[talent]);
        making.sheet.powers.push(Power {
            talent: true,
            ..dormant(Name::lossy(&capitalised(talent)))
        });
    }
    Ok(())
}

/// A spell or a talent whose figures the GM has yet to give.
pub fn dormant(name: Name) -> Power {
    Power {
        name,
        ml: Ml::clamped(0),
        seconds: 10,
        fatigue: 0,
        talent: false,
    }
}
