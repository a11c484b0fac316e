//! Which of the roster a combatant is. All matching of the two by name is here.

use std::sync::Arc;

use super::{
    format::is_written_alike,
    journal::{Journal, Part},
    members::Roster,
};
use crate::{
    character::Sheet,
    encounter::{Combatant, Shared, State},
    game::FightId,
    rules::Tables,
    words::{Name, fold},
};

/// Someone in a fight, who may be one of the roster.
pub struct Candidate<'a> {
    pub fight: FightId,
    pub combatant: &'a Combatant,
    /// Everyone in that fight.
    pub company: &'a [Shared<Combatant>],
    pub stock: &'a [Arc<Sheet>],
    pub tables: &'a Tables,
}

pub enum Identity {
    /// By its place among the journals that were searched.
    Journal(usize),
    /// Whoever the roster has, or is to have, under this name.
    Named(Name),
}

impl Candidate<'_> {
    /// A player's character, or a steed of theirs that has a name of its own.
    fn is_of_party(&self) -> bool {
        let one = self.combatant;
        let is_stock = || {
            self.stock
                .iter()
                .any(|sheet| one.name().starts_with(&*sheet.name))
        };
        let is_theirs = || one.is_steed() && one.is_with_players(self.company) && !is_stock();
        (one.control.player || is_theirs()) && !one.is(State::Removed)
    }

    fn has_in_company(&self, name: &Name) -> bool {
        self.company
            .iter()
            .any(|each| fold(each.name()) == fold(name))
    }

    /// Whether they came with that sheet, whatever its name is now.
    fn came_with(&self, kept: &Sheet) -> bool {
        let renamed = Sheet {
            name: *self.combatant.name(),
            ..kept.clone()
        };
        is_written_alike(&renamed, &self.combatant.arrived, self.tables)
    }
}

/// Nothing, for an NPC whom the roster does not know.
pub fn identify(candidate: &Candidate, roster: &Roster, journals: &[&Journal]) -> Option<Identity> {
    let one = candidate.combatant;
    let name = one.name();
    let journal = |is_theirs: &dyn Fn(&Journal) -> bool| {
        journals
            .iter()
            .position(|journal| is_theirs(journal))
            .map(Identity::Journal)
    };
    let has_this_part = |journal: &Journal| {
        journal.part_in(candidate.fight) == Some(&Part::of(candidate.fight, one))
            && !journal.is_kept_as_another(candidate.fight, name)
    };
    let had_this_name = |journal: &Journal| {
        journal.former_names.contains(name)
            && roster.get(&journal.name).is_some()
            && !candidate.has_in_company(&journal.name)
    };
    // Someone new may have taken the name that this one had.
    let is_original = |journal: &Journal| {
        let came_as = |name: &Name| {
            roster
                .get(name)
                .is_some_and(|kept| candidate.came_with(kept))
        };
        had_this_name(journal) && came_as(&journal.name) && !came_as(name)
    };
    let is_renamed_here = || {
        let kept = roster.get(&one.arrived.name);
        candidate.is_of_party()
            && !candidate.has_in_company(&one.arrived.name)
            && kept.is_some_and(|kept| is_written_alike(kept, &one.arrived, candidate.tables))
    };
    let named = |name: &Name| Identity::Named(*name);
    journal(&has_this_part)
        .or_else(|| journal(&is_original))
        .or_else(|| roster.get(name).map(|_| named(name)))
        .or_else(|| is_renamed_here().then(|| named(&one.arrived.name)))
        .or_else(|| journal(&had_this_name))
        .or_else(|| candidate.is_of_party().then(|| named(name)))
}
