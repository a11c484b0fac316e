//! All that has been done to one roster character, in order.
//!
//! Their sheet is the steps applied to the base. A closing is one step, so to repeat or undo it is to rewrite that
//! step and work the sheet out again: what other fights did is never taken apart.

use serde::{Deserialize, Serialize};

use crate::{
    character::Sheet,
    encounter::{Combatant, Id},
    game::FightId,
    rules::Tables,
    words::Name,
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    /// As the roster has it now.
    pub name: Name,
    /// A fight that was begun before they were renamed knows them by one of these.
    pub former_names: Vec<Name>,
    /// Nothing, if it was a closing that put them in the roster.
    base: Option<Sheet>,
    steps: Vec<Step>,
    /// While the roster's file is being written, the text that it had, in case the program gets no further.
    pub unwritten: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    /// Nothing, for a change that the GM made in the roster.
    part: Option<Part>,
    from: Sheet,
    /// Nothing, while the closing is undone.
    to: Option<Sheet>,
}

/// A character's part in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    fight: FightId,
    who: Id,
    /// That they joined it under. After an undo, someone else may have their number.
    name: Name,
}

impl Part {
    pub fn of(fight: FightId, combatant: &Combatant) -> Self {
        Self { fight, who: combatant.id, name: combatant.arrived.name.clone() }
    }
}

impl Journal {
    pub fn new(name: Name) -> Self {
        Self { name, former_names: Vec::new(), base: None, steps: Vec::new(), unwritten: None }
    }

    pub fn rename(&mut self, name: Name) {
        if name != self.name {
            self.former_names.push(std::mem::replace(&mut self.name, name));
        }
    }

    /// Forgets every step.
    pub fn restart(&mut self, base: Option<Sheet>) {
        (self.base, self.steps) = (base, Vec::new());
    }

    /// Nothing, if they have no place in the roster.
    pub fn sheet(&self, tables: &Tables) -> Option<Sheet> {
        let mut changes =
            self.steps.iter().filter_map(|step| Some((&step.from, step.to.as_ref()?))).peekable();
        let base = self.base.as_ref().or_else(|| changes.peek().map(|_| &self.steps[0].from))?;
        Some(changes.fold(base.clone(), |sheet, (from, to)| sheet.with_changes(from, to, tables)))
    }

    pub fn part_in(&self, fight: FightId) -> Option<&Part> {
        self.steps.iter().flat_map(|step| &step.part).find(|part| part.fight == fight)
    }

    /// The sheet that the fight last gave, if it is closed.
    pub fn given_by(&self, fight: FightId) -> Option<&Sheet> {
        self.steps.iter().find(|step| step.is_of(fight))?.to.as_ref()
    }

    pub fn amend(&mut self, from: Sheet, to: Sheet) {
        self.steps.push(Step { part: None, from, to: Some(to) });
    }

    /// A fight that has been closed before keeps its place among the steps.
    pub fn close(&mut self, part: Part, arrived: Sheet, departing: Sheet) {
        self.step(part, arrived).to = Some(departing);
    }

    pub fn take_back(&mut self, fight: FightId) {
        for step in self.steps.iter_mut().filter(|step| step.is_of(fight)) {
            step.to = None;
        }
    }

    /// The GM has put `kept` in the roster, so only the fight's wounds, and what it does from now on, are left to it.
    pub fn rebase(&mut self, part: Part, arrived: Sheet, kept: &Sheet) {
        let with_health = |of: &Sheet| Sheet { health: of.health.clone(), ..kept.clone() };
        let step = self.step(part, arrived);
        (step.from, step.to) = (with_health(&step.from), step.to.as_ref().map(with_health));
        self.base.get_or_insert_with(|| self.steps[0].from.clone());
    }

    fn step(&mut self, part: Part, from: Sheet) -> &mut Step {
        let at = self.steps.iter().position(|step| step.is_of(part.fight)).unwrap_or_else(|| {
            self.steps.push(Step { part: Some(part), from, to: None });
            self.steps.len() - 1
        });
        &mut self.steps[at]
    }
}

impl Step {
    fn is_of(&self, fight: FightId) -> bool {
        self.part.as_ref().is_some_and(|part| part.fight == fight)
    }
}
