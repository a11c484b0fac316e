//! Tangles (Combat 18).

use crate::{
    dice::Dice,
    encounter::{Because, Event, Id, RollKind, Special, State},
    rules::{Attribute, Zone},
    sequence::referee::{Need, Referee, Step},
    words::Name,
};

const NAME: &str = "tangled";

/// With no zone, it is the victim's weapon that is caught.
pub fn entangle(referee: &mut Referee, by: Id, victim: Id, zone: Option<Zone>) -> Step<()> {
    let table = &referee.now().tables.manoeuvres.tangle;
    let dice = zone
        .and_then(|zone| table.get(&zone))
        .or(table.values().max())
        .copied()
        .unwrap_or(1)
        .max(1);
    let amount = -referee.roll(by, RollKind::Tangle, Dice::d6(dice))? as i16;
    let name = Name::lossy(
        &zone.map_or_else(|| format!("{NAME} weapon"), |zone| format!("{NAME} {zone}")),
    );
    referee.record(Event::SpecialAdded(
        victim,
        Special {
            name,
            amount,
            until: None,
        },
    ));
    referee.enter(victim, State::Tangled, Because::Consequence);
    Ok(())
}

/// It takes a successful grope to get free.
pub fn struggle_free(referee: &mut Referee, who: Id) -> Step<()> {
    let test = |referee: &mut Referee| {
        referee.test(who, RollKind::Grope, |now| {
            now.attribute_target(who, Attribute::Dexterity)
        })
    };
    if referee
        .during(&[Need::Conscious(who)], test)?
        .is_some_and(|level| level.succeeded())
    {
        clear(referee, who, NAME);
    }
    Ok(())
}

/// A tangled weapon may simply be let go.
pub fn let_go(referee: &mut Referee, who: Id) {
    clear(referee, who, &format!("{NAME} weapon"));
}

fn clear(referee: &mut Referee, who: Id, kind: &str) {
    let tangles = |referee: &Referee, kind: &str| -> Vec<Name> {
        referee.now()[who]
            .specials
            .iter()
            .map(|special| special.name.clone())
            .filter(|name| name.starts_with(kind))
            .collect()
    };
    for name in tangles(referee, kind) {
        referee.record(Event::SpecialLifted(who, name));
    }
    if tangles(referee, NAME).is_empty() {
        referee.leave(who, State::Tangled, Because::Consequence);
    }
}

pub fn clear_all(referee: &mut Referee, who: Id) {
    clear(referee, who, NAME);
}
