//! Tangles (Combat 18).

use crate::{
    dice::Dice,
    encounter::{Because, Event, Id, RollKind, Special, State},
    rules::{Attribute, Zone},
    sequence::{
        figures::Scene,
        referee::{Need, Referee, Step},
    },
    words::{Name, Word},
};

/// What is caught. It is kept as a special penalty of that name.
#[derive(Clone, Copy, PartialEq)]
pub enum Tangle {
    Weapon,
    Zone(Zone),
}

impl Tangle {
    fn all() -> impl Iterator<Item = Self> {
        Zone::ALL
            .iter()
            .copied()
            .map(Self::Zone)
            .chain([Self::Weapon])
    }

    /// Saves hold it.
    fn name(self) -> Name {
        match self {
            Self::Weapon => Name::lossy("tangled weapon"),
            Self::Zone(zone) => Name::lossy(&format!("tangled {zone}")),
        }
    }

    fn of(special: &Special) -> Option<Self> {
        Self::all().find(|tangle| tangle.name() == special.name)
    }
}

fn tangles(now: Scene, who: Id) -> Vec<Tangle> {
    now[who].specials.iter().filter_map(Tangle::of).collect()
}

pub fn entangle(referee: &mut Referee, by: Id, victim: Id, tangle: Tangle) -> Step<()> {
    let table = &referee.now().tables.manoeuvres.tangle;
    let listed = match tangle {
        Tangle::Zone(zone) => table.get(&zone),
        Tangle::Weapon => None,
    };
    let dice = listed.or(table.values().max()).copied().unwrap_or(1).max(1);
    let rolled = referee.roll(by, RollKind::Tangle, Dice::d6(dice))? as i16;
    let earlier = referee.now().fight[victim]
        .specials
        .iter()
        .find(|special| special.name == tangle.name());
    let amount = earlier
        .map_or(0, |special| special.amount)
        .saturating_sub(rolled);
    let penalty = Special {
        name: tangle.name(),
        amount,
        until: None,
    };
    referee.record(Event::SpecialAdded(victim, penalty));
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
        clear_all(referee, who);
    }
    Ok(())
}

/// A tangled weapon may simply be let go.
pub fn let_go(referee: &mut Referee, who: Id) {
    clear(referee, who, |tangle| tangle == Tangle::Weapon);
}

pub fn clear_all(referee: &mut Referee, who: Id) {
    clear(referee, who, |_| true);
}

fn clear(referee: &mut Referee, who: Id, is_loosed: impl Fn(Tangle) -> bool) {
    for tangle in tangles(referee.now(), who) {
        if is_loosed(tangle) {
            referee.record(Event::SpecialLifted(who, tangle.name()));
        }
    }
    if tangles(referee.now(), who).is_empty() {
        referee.leave(who, State::Tangled, Because::Consequence);
    }
}
