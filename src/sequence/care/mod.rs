//! After the fight: triage, treatment, time, experience and upkeep (Physician 1-4).
//!
//! Whatever is ordered becomes state, and is then carried out a short turn at a time: a round of
//! triage, one treatment, or at most a day.

mod ailments;
mod experience;
mod healing;
mod menu;
mod repairs;
mod time;
mod treatment;
mod triage;

pub use ailments::Exposure;
pub use healing::Hurt;
pub use menu::AftermathChoice;
use serde::{Deserialize, Serialize};

use super::{Referee, Scene, Step, supplement};
use crate::{
    encounter::{Because, Care, Event, Gear, Id, Rounds, State, Vigil},
    rules::{Minutes, Skill},
};

/// What the GM can order, from the closing menu or the command line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Order {
    Treat(Rounds),
    Wait(Minutes),
    Expose(Vec<Id>, Exposure),
    /// So many more healing rolls, for one hurt or for all.
    Bonus {
        who: Id,
        hurt: Option<Hurt>,
        rolls: u8,
    },
    /// With no invoker, it simply works.
    Cure {
        who: Id,
        hurt: Option<Hurt>,
        by: Option<Id>,
    },
    /// With the talent of Healing.
    Quicken {
        who: Id,
        hurt: Hurt,
        by: Id,
    },
    Develop(Vec<(Id, Skill)>),
    Repair(Vec<(Id, Gear)>),
}

impl Order {
    pub(super) fn people(&self) -> Vec<Id> {
        match self {
            Self::Treat(rounds) => rounds.patients.iter().copied().chain(rounds.by).collect(),
            Self::Wait(_) => Vec::new(),
            Self::Expose(people, _) => people.clone(),
            Self::Quicken { who, by, .. } => vec![*who, *by],
            Self::Bonus { who, .. } => vec![*who],
            Self::Cure { who, by, .. } => by.iter().copied().chain([*who]).collect(),
            Self::Develop(skills) => skills.iter().map(|(who, _)| *who).collect(),
            Self::Repair(gear) => gear.iter().map(|(who, _)| *who).collect(),
        }
    }
}

/// One turn of the aftermath.
pub fn aftermath(referee: &mut Referee) -> Step<()> {
    let now = referee.now();
    match (now.ward.rounds.clone(), now.ward.vigil) {
        _ if !now.ward.is_busy() => menu::ask(referee),
        _ if now.needs_triage() => triage::round(referee),
        (Some(rounds), _) => treatment::next(referee, &rounds),
        (None, vigil) => vigil.map_or(Ok(()), |vigil| time::pass(referee, vigil)),
    }
}

pub fn carry_out(referee: &mut Referee, order: Order) -> Step<()> {
    if matches!(order, Order::Treat(_) | Order::Wait(_)) {
        regroup(referee);
    }
    match order {
        Order::Treat(rounds) => referee.record_care(Care::RoundsSet(Some(rounds))),
        Order::Wait(span) => {
            let until = referee.now().ward.clock.plus(span);
            referee.record_care(Care::VigilSet(Some(Vigil {
                until,
                stops: true,
                paused: false,
            })));
        }
        Order::Expose(people, exposure) => people
            .into_iter()
            .try_for_each(|who| ailments::expose(referee, who, &exposure))?,
        Order::Bonus { who, hurt, rolls } => {
            (0..rolls).try_for_each(|_| healing::bonus_roll(referee, who, hurt.as_ref()))?
        }
        Order::Quicken { who, hurt, by } => {
            supplement::healing::lay_hands(referee, who, &hurt, by)?
        }
        Order::Cure { who, hurt, by } => healing::cure(referee, who, hurt, by)?,
        Order::Develop(skills) => skills
            .iter()
            .try_for_each(|(who, skill)| experience::develop(referee, *who, skill))?,
        Order::Repair(gear) => gear
            .into_iter()
            .for_each(|(who, gear)| repairs::repair(referee, who, gear)),
    }
    Ok(())
}

/// Takes over from a triage that the GM was running, and calls back the players' characters who fled.
fn regroup(referee: &mut Referee) {
    let now = referee.now();
    let fled: Vec<Id> = now
        .all()
        .map(|each| each.id)
        .filter(|&who| now.will_rejoin(who))
        .collect();
    if let (None, Some(verdict)) = (now.verdict, now.victor()) {
        referee.record(Event::Decided(verdict));
    }
    fled.into_iter()
        .for_each(|who| referee.record(Event::Ceased(who, State::Fled, Because::Ruling)));
}

impl Scene<'_> {
    pub fn will_rejoin(self, who: Id) -> bool {
        self[who].control.player && self[who].states().next() == Some(State::Fled)
    }
}

impl Referee<'_> {
    fn record_care(&mut self, care: Care) {
        self.record(Event::Care(care));
    }
}
