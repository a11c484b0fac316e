//! All that has been done to one roster character, in order.
//!
//! Their sheet is the steps applied to the base. A closing is one step, so to repeat or undo it is to rewrite that
//! step and work the sheet out again: what other fights did is never taken apart.

use std::{mem, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    character::{CharacterId, Sheet},
    encounter::{Combatant, Id},
    game::FightId,
    rules::{Tables, is_default},
    words::Name,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    /// As the roster has it now.
    pub name: Name,
    /// Nothing, until a fight has closed on them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: Option<CharacterId>,
    /// A fight that was begun before they were renamed knows them by one of these.
    pub former_names: Vec<Name>,
    /// Nothing, if it was a fight that put them in the roster.
    base: Option<Sheet>,
    steps: Vec<Step>,
    /// What each fight had given when the journal was last begun afresh.
    absorbed: Vec<(FightId, Sheet)>,
    /// While the roster's file is being written, the text that it had, in case the program gets no further.
    pub unwritten: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    /// Nothing, for what the GM did in the roster.
    part: Option<Part>,
    /// `keep` replaces everything but their health. Any other step adds its changes.
    #[serde(default, skip_serializing_if = "is_default")]
    replaces: bool,
    from: Sheet,
    /// Nothing, while the fight is not closed.
    to: Option<Sheet>,
}

/// A character's part in a fight.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    fight: FightId,
    who: Id,
    /// After an undo or a `refresh`, that number may be of someone with another sheet.
    arrived: Arc<Sheet>,
}

impl Part {
    pub fn of(fight: FightId, combatant: &Combatant) -> Self {
        Self {
            fight,
            who: combatant.id,
            arrived: Arc::clone(&combatant.arrived),
        }
    }
}

impl Journal {
    pub fn new(name: Name) -> Self {
        Self {
            name,
            id: None,
            former_names: Vec::new(),
            base: None,
            steps: Vec::new(),
            absorbed: Vec::new(),
            unwritten: None,
        }
    }

    /// Nothing, if they have no place in the roster.
    pub fn sheet(&self, tables: &Tables) -> Option<Sheet> {
        let is_listed = self
            .steps
            .iter()
            .any(|step| step.replaces || step.to.is_some());
        let base = self
            .base
            .as_ref()
            .or_else(|| is_listed.then(|| &self.steps[0].from))?;
        let apply =
            |sheet, (at, step): (usize, &Step)| step.apply(sheet, &self.steps[..at], tables);
        Some(self.steps.iter().enumerate().fold(base.clone(), apply))
    }

    pub fn part_in(&self, fight: FightId) -> Option<&Part> {
        self.steps_of(fight).next()?.part.as_ref()
    }

    /// The fights that have closed on them since they came into the roster.
    pub fn closings(&self) -> impl Iterator<Item = FightId> {
        self.steps
            .iter()
            .filter(|step| step.to.is_some())
            .filter_map(|step| Some(step.part.as_ref()?.fight))
    }

    /// Whether that fight put them here by `keep`, and under some other name. After an undo, someone
    /// else may have the number and the sheet that they had.
    pub fn is_kept_as_another(&self, fight: FightId, name: &Name) -> bool {
        let is_kept = self.base.is_none() && self.steps_of(fight).any(|step| step.replaces);
        is_kept && self.name != *name && !self.former_names.contains(name)
    }

    /// Whether the fight stands here as closed with that sheet, or as not closed.
    pub fn has(&self, fight: FightId, departing: Option<&Sheet>) -> bool {
        self.part_in(fight).map_or(departing.is_none(), |_| {
            self.steps_of(fight)
                .all(|step| step.to.as_ref() == departing)
        })
    }

    /// The sheet that the fight last gave, by a closing or by `keep`.
    pub fn given_by(&self, fight: FightId) -> Option<&Sheet> {
        let last = self.steps_of(fight).last()?;
        last.to.as_ref().or(last.replaces.then_some(&last.from))
    }

    pub fn rename(&mut self, name: Name) {
        if name != self.name {
            self.former_names.push(mem::replace(&mut self.name, name));
        }
    }

    pub fn restart(&mut self, base: Option<Sheet>) {
        let closings = self
            .steps
            .drain(..)
            .filter_map(|step| Some((step.part?.fight, step.to?)));
        self.absorbed.extend(closings);
        self.base = base;
    }

    pub fn amend(&mut self, from: Sheet, to: Sheet) {
        self.steps.push(Step {
            part: None,
            replaces: false,
            from,
            to: Some(to),
        });
    }

    /// `name` is the one that a renaming is counted from.
    pub fn close(&mut self, part: Part, name: Name, departing: Sheet) {
        let fight = part.fight;
        self.open(part, name);
        self.set(fight, Some(departing));
    }

    pub fn take_back(&mut self, fight: FightId) {
        self.set(fight, None);
    }

    pub fn keep(&mut self, part: Part, sheet: Sheet) {
        self.open(part.clone(), sheet.name);
        self.steps.push(Step {
            part: Some(part),
            replaces: true,
            from: sheet,
            to: None,
        });
    }

    /// Gives the fight a place among the steps, if it has none.
    fn open(&mut self, part: Part, name: Name) {
        if self.part_in(part.fight) == Some(&part) {
            return;
        }
        self.steps
            .retain(|step| step.replaces || !step.is_of(part.fight));
        for kept in self.steps.iter_mut().filter(|step| step.is_of(part.fight)) {
            kept.part = None;
            kept.to = None;
        }
        let has_begun = self.base.is_some() || !self.steps.is_empty();
        let absorbed = self
            .absorbed
            .iter()
            .rfind(|(fight, _)| has_begun && *fight == part.fight);
        let from = Sheet {
            name,
            ..absorbed.map_or(&*part.arrived, |(_, sheet)| sheet).clone()
        };
        self.steps.push(Step {
            part: Some(part),
            replaces: false,
            from,
            to: None,
        });
    }

    fn set(&mut self, fight: FightId, to: Option<Sheet>) {
        for step in self.steps.iter_mut().filter(|step| step.is_of(fight)) {
            step.to.clone_from(&to);
        }
    }

    fn steps_of(&self, fight: FightId) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(move |step| step.is_of(fight))
    }
}

impl Step {
    fn is_of(&self, fight: FightId) -> bool {
        self.part.as_ref().is_some_and(|part| part.fight == fight)
    }

    fn apply(&self, sheet: Sheet, earlier: &[Self], tables: &Tables) -> Sheet {
        match &self.to {
            to if self.replaces => Sheet {
                health: sheet.health,
                npc: self.from.npc,
                ..to.as_ref().unwrap_or(&self.from).clone()
            },
            Some(to) if self.part.is_none() => sheet.with_edit(&self.from, to, tables),
            Some(to) => {
                let by_hand = earlier.iter().filter(|step| step.part.is_none());
                let edits = by_hand.filter_map(|step| Some([&step.from, step.to.as_ref()?]));
                let from = edits.fold(self.from.clone(), |from, edit| from.with_shared(edit, to));
                sheet.with_changes(&from, to, tables)
            }
            None => sheet,
        }
    }
}
