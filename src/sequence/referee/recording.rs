//! Recording what has happened.

use super::Referee;
use crate::{
    dice::Level,
    encounter::{Because, Care, Event, Happening, Hit, Id, Incident, Remark, Scope, State, Tactic},
    rules::{DefenceKind, Matrix, Outcome},
};

impl Referee<'_> {
    #[inline(always)]
    pub fn record(&mut self, event: Event) {
        self.fight.apply(&event);
        if !self.is_unattended || self.is_looked_back_at(&event) {
            self.keep(event);
        }
    }

    /// A forecast has no log. Its rules look back only at blows, and at where their exchange ended.
    #[inline(always)]
    fn is_looked_back_at(&self, event: &Event) -> bool {
        match event {
            Event::Struck(_) => true,
            Event::Resolved(_) => !self.events.is_empty(),
            _ => false,
        }
    }

    #[inline(never)]
    fn keep(&mut self, event: Event) {
        self.events.push(match self.scope {
            Scope::Ruling(_) => Event::Gm(Box::new(event)),
            Scope::Turn | Scope::Advantage(_) => event,
        });
    }

    /// This turn's events so far.
    pub fn recorded(&self) -> &[Event] {
        &self.events
    }

    /// The blows that have landed since there were so many events.
    pub fn hits_since(&self, events: usize) -> impl Iterator<Item = &Hit> {
        self.events[events..]
            .iter()
            .filter_map(|event| match event.fact() {
                Event::Struck(hit) => Some(&**hit),
                _ => None,
            })
    }

    /// Reads a cell of a matrix, and records it.
    #[inline(always)]
    pub fn read(
        &mut self,
        matrix: Matrix,
        defence: DefenceKind,
        attacker: Level,
        defender: Option<Level>,
    ) -> Outcome {
        let outcome = self
            .tables
            .matrices
            .outcome(matrix, defence, attacker, defender);
        if matrix != Matrix::Melee {
            self.record(Event::MatrixUsed(matrix));
        }
        self.record(Event::Resolved(outcome));
        outcome
    }

    pub fn tell(&mut self, who: Id, tale: Incident) {
        self.record(Event::Befell {
            who,
            tale,
            other: None,
        });
    }

    pub fn tell_of(&mut self, who: Id, tale: Incident, other: Id) {
        self.record(Event::Befell {
            who,
            tale,
            other: Some(other),
        });
    }

    /// Puts someone in a state, unless they are in it already.
    #[inline(always)]
    pub fn enter(&mut self, who: Id, state: State, because: Because) {
        if !self.now()[who].is(state) {
            self.record(Event::Became(who, state, because));
        }
    }

    /// Takes someone out of a state, if they are in it and the GM has not given it for longer.
    #[inline(always)]
    pub fn leave(&mut self, who: Id, state: State, because: Because) {
        let one = &self.fight[who];
        if one.is(state) && (because == Because::Ruling || !one.is_timed(state)) {
            self.record(Event::Ceased(who, state, because));
        }
    }

    pub fn record_care(&mut self, care: Care) {
        self.record(Event::Care(care));
    }

    pub fn record_happening(&mut self, happening: Happening) {
        self.record(happening.into());
    }

    pub fn remark(&mut self, who: Id, remark: Remark) {
        self.record_happening(Happening::Remarked(who, remark));
    }

    pub fn record_tactic(&mut self, tactic: Tactic) {
        self.record(Event::Tactic(tactic));
    }
}
