//! The state of a fight, and the events that are the only way to change it.

mod action;
mod advantage;
mod apply;
mod board;
mod campaign;
mod care;
mod carryover;
mod combatant;
mod countdown;
mod deed;
mod event;
mod hit;
mod incident;
mod memo;
mod orders;
mod people;
mod position;
mod profile;
mod roll;
mod rounds;
mod staging;
mod state;
mod tactics;
mod target_number;
mod term;
mod weapons;

use std::{ops::Index, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Condition, Options, is_default},
    words::Name,
};

pub use crate::tape::By;
pub use action::{
    Action, Activity, Armament, Attack, AttackKind, Casting, Cover, Defence, Gait, Grab, Guard,
    Habit, Hold, Rite, Shot, Swing, Wind,
};
pub use advantage::{Advantage, Forfeit};
pub use board::{MapEvent, Mode, Movement, Route, Stand, Vacancies};
pub use campaign::{Happening, Learning, Period, Remark};
pub use care::{Attendant, Care, Cost, Diet, Gear, Progress, Regimen, Rounds, Vigil, Ward};
pub use combatant::{Burning, Combatant, Control, Id, Recruit, SideId};
pub use countdown::{Boon, Countdown, Ends, Expiry, Special, Timed, TimedState};
pub use deed::Deed;
pub use event::{Because, Event, Toll};
pub use hit::{Hit, Landing};
pub use incident::Incident;
pub use orders::{Hindrance, OrderWord, Orders, Task, Unfollowed};
pub use position::Position;
pub use profile::{Abilities, CombatProfile, Limbs, Survey, Wielded};
pub use roll::{About, Key, Roll, RollKind, Scope, Test, Topic};
pub use staging::{Reminder, Staging};
pub use state::State;
pub use tactics::{
    Heading, Intent, Phase, Pinpoint, Pressure, Stance, Tactic, Tactics, Trial, Underway,
};
pub use target_number::{Reckoning, TargetNumber, Total};
pub use term::{Cause, Factor, Term};
pub use weapons::{Place, Slot};

/// Shared between copies of a fight until one of them changes it. It has no weak count, and so
/// is changed without an atomic operation.
pub type Shared<T> = triomphe::Arc<T>;

/// `Shared::make_mut`, with the copying kept out of the caller's way.
#[inline(always)]
fn unshared<T: Clone>(shared: &mut Shared<T>) -> &mut T {
    #[cold]
    fn copy<T: Clone>(shared: &mut Shared<T>) -> &mut T {
        Shared::make_mut(shared)
    }
    if shared.is_unique() {
        Shared::get_mut(shared).expect("nobody else holds it")
    } else {
        copy(shared)
    }
}

pub const MOST_COMBATANTS: usize = 500;
pub const SECONDS_A_ROUND: u32 = 10;

/// How a fight stands before its first event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub options: Options,
    pub sides: Vec<Name>,
    pub combatants: Vec<Recruit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub engaged: Vec<(Id, Id)>,
    /// The hexes between the sides, if the GM has said.
    #[serde(default, skip_serializing_if = "is_default")]
    pub range: Option<u16>,
    /// Whatever else is so at the start: who rides, who holds, who is prone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub facts: Vec<Event>,
}

/// How a fight was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Won(SideId),
    NobodyLeft,
    /// The GM called a halt.
    Halted,
    /// There was no fight: time is passing between two.
    Downtime,
}

/// The fold of a fight's events.
///
/// Combatants are never taken out, so an [`Id`] stays good for the whole fight. Cloning shares
/// each combatant until one of the copies changes it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Encounter {
    pub options: Options,
    pub sides: Vec<Name>,
    combatants: Vec<Shared<Combatant>>,
    position: Shared<Position>,
    board: Option<Arc<board::Board>>,
    pub holds: Vec<Hold>,
    /// 0 until the fight begins.
    pub round: u32,
    /// The round's bookkeeping is done, and the next has yet to begin.
    pub round_ended: bool,
    /// This round's order of turns.
    pub order: Vec<Id>,
    /// Whose turn it is.
    pub acting: Option<Id>,
    pub verdict: Option<Verdict>,
    /// The GM wants play to go on to the end of this round, though one side has won.
    pub prolonged_to: u32,
    pub in_triage: bool,
    pub ward: Ward,
    pub phase: Phase,
    /// Who has had the latest tactical advantage of this turn.
    pub advantage: Option<Id>,
    pub conditions: Vec<Condition>,
    /// The soonest first.
    pub reminders: Vec<Reminder>,
    pub survey: memo::Kept<Survey>,
}

impl Encounter {
    pub fn new(setup: &Setup) -> Self {
        let mut fight = Self {
            options: setup.options,
            sides: setup.sides.clone(),
            ..Self::default()
        };
        for recruit in &setup.combatants {
            fight.enlist(recruit);
        }
        for &(one, other) in &setup.engaged {
            fight.reposition().engage(one, other);
        }
        fight.reposition().opening = setup.range;
        for fact in &setup.facts {
            if fight.admits(fact) {
                fight.apply(fact);
            }
        }
        fight
    }

    fn enlist(&mut self, recruit: &Recruit) {
        let id = self.next_id();
        self.combatants
            .push(Shared::new(Combatant::new(id, recruit)));
        self.order.push(id);
    }

    /// The id that the next to join will have.
    pub fn next_id(&self) -> Id {
        Id(u16::try_from(self.combatants.len()).unwrap_or(u16::MAX))
    }

    pub fn knows(&self, id: Id) -> bool {
        id < self.next_id()
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + Clone + use<> {
        (0..self.next_id().0).map(Id)
    }

    /// [`Self::all`], as they are shared.
    pub fn combatants(&self) -> &[Shared<Combatant>] {
        &self.combatants
    }

    /// Everyone who has ever been in the fight.
    pub fn all(&self) -> impl Iterator<Item = &Combatant> + Clone {
        self.combatants.iter().map(Shared::as_ref)
    }

    /// Everyone that the GM has not taken out of it.
    pub fn everyone(&self) -> impl Iterator<Item = &Combatant> + Clone {
        self.all().filter(|combatant| !combatant.is(State::Removed))
    }

    /// [`Self::everyone`], in this round's order.
    pub fn in_order(&self) -> impl Iterator<Item = &Combatant> {
        self.order
            .iter()
            .map(|&id| &self[id])
            .filter(|combatant| !combatant.is(State::Removed))
    }

    pub fn are_foes(&self, one: Id, other: Id) -> bool {
        self[one].side != self[other].side
    }

    /// Those of other sides who are on the field and alive.
    pub fn foes_of(&self, id: Id) -> impl Iterator<Item = &Combatant> {
        self.all()
            .filter(move |other| other.is_present() && self.are_foes(id, other.id))
    }

    /// Those next to `target` whom a shot at it could hit instead.
    pub fn bystanders(&self, shooter: Id, target: Id) -> impl Iterator<Item = &Combatant> {
        let beside = self.position.neighbours(target).map(|other| &self[other]);
        beside.filter(move |other| other.id != shooter && other.is_present())
    }

    /// The holds that `id` has, or is in.
    pub fn holds_of(&self, id: Id) -> impl Iterator<Item = &Hold> {
        self.holds
            .iter()
            .filter(move |hold| hold.holder == id || hold.held == id)
    }

    #[inline]
    pub fn is_in_hold(&self, id: Id) -> bool {
        self.holds_of(id).next().is_some()
    }

    pub fn side_name(&self, side: SideId) -> &str {
        self.sides.get(usize::from(side.0)).map_or("?", |name| name)
    }

    pub fn side_ids(&self) -> impl Iterator<Item = SideId> + use<> {
        (0..self.sides.len())
            .filter_map(|index| index.try_into().ok())
            .map(SideId)
    }

    /// Game time since the first round began.
    pub fn seconds(&self) -> u32 {
        self.round.saturating_sub(1).saturating_mul(SECONDS_A_ROUND)
    }
}

impl Index<Id> for Encounter {
    type Output = Combatant;

    fn index(&self, id: Id) -> &Combatant {
        &self.combatants[usize::from(id.0)]
    }
}
