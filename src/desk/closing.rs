//! Keeping the roster in step with a closed encounter, and starting the time between two.

use std::sync::Arc;

use super::{Desk, Reply};
use crate::{
    command::Mistake,
    dice::Seed,
    encounter::{Combatant, Event, MOST_COMBATANTS, Recruit, Setup, SideId, State, Verdict},
    report,
    rules::Options,
    store::{Bequest, Library},
    words::{Name, count},
};

/// The players' characters, and anyone else whom the roster knows.
fn bequests<'a>(combatants: impl Iterator<Item = &'a Combatant>, library: &Library) -> Vec<Bequest> {
    let is_kept = |each: &&Combatant| {
        (each.control.player && !each.is(State::Removed)) || library.roster().get(each.name()).is_some()
    };
    let bequest =
        |each: &Combatant| Bequest { arrived: Arc::clone(&each.arrived), departing: each.departing() };
    combatants.filter(is_kept).map(bequest).collect()
}

impl Desk {
    /// Everyone living in the roster, with nothing to do but heal.
    pub fn downtime(
        options: Options,
        library: &Library,
        seed: Option<Seed>,
    ) -> anyhow::Result<(Self, String)> {
        let recruit = |sheet| Recruit {
            side: SideId(0),
            control: library.settings.rolls.control(true),
            surprised: false,
            sheet,
        };
        let living = library.roster().sheets().filter(|sheet| !sheet.health.dead);
        let combatants: Vec<Recruit> = living.cloned().map(recruit).collect();
        anyhow::ensure!(
            !combatants.is_empty(),
            "there is nobody in the roster; closing an encounter puts its players there"
        );
        anyhow::ensure!(
            combatants.len() <= MOST_COMBATANTS,
            "time can pass for at most {MOST_COMBATANTS} characters at once"
        );
        let (sides, facts) = (vec![Name::lossy("Party")], vec![Event::Decided(Verdict::Downtime)]);
        Self::start(
            Name::lossy("Downtime"),
            Setup { options, sides, combatants, facts, ..Setup::default() },
            library,
            seed,
        )
    }

    /// What closing now would change.
    pub(super) fn closing_changes(&self, library: &Library) -> Vec<String> {
        let entries = match library.entries(self.game.id, bequests(self.game.now().fight.all(), library)) {
            Ok(entries) => entries,
            Err(error) => return vec![error.to_string()],
        };
        let mut lines = Vec::new();
        for entry in &entries {
            let note = match (&entry.before, &entry.after) {
                (None, _) => " (new to the roster)",
                (_, None) => " (leaves the roster)",
                _ if entry.is_repeat() => " (in place of this fight's earlier closing)",
                _ if entry.merged => " (added to what the roster has had since)",
                _ => "",
            };
            lines.push(format!("{}{note}", entry.name()));
            let before = entry.before.as_deref().unwrap_or(entry.floor());
            let changes =
                entry.after.iter().flat_map(|after| report::changes(before, after, library.tables()));
            lines.extend(changes.map(|change| format!("  {change}")));
        }
        if lines.is_empty() { vec!["Nothing in the roster would change.".into()] } else { lines }
    }

    /// Writes a closing to the roster, or takes one back. A failure is tried again after the next entry.
    pub(super) fn settle(&mut self, library: &mut Library) -> Result<Option<Reply>, Mistake> {
        let ward = &self.game.now().fight.ward;
        if (ward.closings, &ward.departed) == (self.settled.0, &self.settled.1) {
            return Ok(None);
        }
        library.forget_roster();
        let bequests = bequests(ward.departed.iter().map(Arc::as_ref), library);
        let changed = library
            .bequeath(self.game.id, bequests)
            .map_err(|error| Mistake(format!("that is done, but the roster is NOT up to date: {error}")))?;
        let deed =
            if ward.closings < self.settled.0 { "Took the closing back from" } else { "Closed, and updated" };
        self.settled = (ward.closings, ward.departed.clone());
        Ok(Some(Reply::Notice(format!("{deed} {} in the roster.", count(changed, "character")))))
    }
}
