//! Keeping the roster in step with a closed encounter, and starting the time between two.

use super::{Desk, Reply, recruiting};
use crate::{
    command::Mistake,
    dice::Seed,
    encounter::{Event, MOST_COMBATANTS, Recruit, Setup, SideId, Verdict},
    report,
    rules::Options,
    store::Library,
    words::{Name, count, list},
};

const NAMESAKES: &str =
    "The roster goes by names. If one of these is only a namesake, say no, and \"edit WHO name NAME\".";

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
        let unclosed = library.folder.list().first().and_then(|latest| latest.cover().clone().ok());
        let unclosed = unclosed
            .filter(|cover| cover.over && !cover.closed)
            .map(|cover| format!("\"{}\" is not closed, so the roster is behind it.", cover.name));
        let setup = Setup { options, sides, combatants, facts, ..Setup::default() };
        let (desk, saved) = Self::start(Name::lossy("Downtime"), setup, library, seed)?;
        let notices: Vec<String> =
            [saved].into_iter().chain(unclosed).chain(library.roster().warning()).collect();
        Ok((desk, notices.join(" ")))
    }

    /// What the GM should know on resuming, if this fight and the roster are at odds.
    pub(super) fn discrepancy(&self, library: &Library) -> Option<String> {
        let outdated = recruiting::outdated(&self.game, library);
        if !outdated.is_empty() {
            let names = list(outdated.iter().map(|(each, _)| each.name()), "and");
            return Some(format!("The roster has changed {names} since; \":refresh\" takes its sheets."));
        }
        let departed = Some(&self.game.now().fight.ward.departed).filter(|departed| !departed.is_empty())?;
        let entries = library.entries(self.game.id, departed).ok()?;
        (!entries.is_empty())
            .then(|| "The roster does not have this closing; close again to write it.".into())
    }

    /// What closing now would change.
    pub(super) fn closing_changes(&self, library: &Library) -> Vec<String> {
        let mut entries = match library.entries(self.game.id, self.game.now().fight.combatants()) {
            Ok(entries) => entries,
            Err(error) => return vec![error.to_string()],
        };
        entries.retain(|entry| library.differs(entry.before.as_deref(), entry.after.as_ref()));
        let mut lines = Vec::new();
        for entry in &entries {
            let note = match (&entry.before, &entry.after) {
                (None, _) => " (new to the roster)",
                (_, None) => " (leaves the roster)",
                _ if entry.is_repeat => " (in place of what this fight wrote before)",
                _ if entry.is_merged => " (added to the roster's sheet, which is not this fight's)",
                _ => "",
            };
            lines.push(format!("{}{note}", entry.name()));
            if let Some((before, after)) =
                entry.before.as_ref().or(entry.arrived.as_ref()).zip(entry.after.as_ref())
            {
                let changes = report::changes(before, after, library.tables());
                lines.extend(changes.into_iter().map(|change| format!("  {change}")));
            }
        }
        if entries.iter().any(|entry| entry.is_merged && !entry.is_repeat) {
            lines.extend([String::new(), NAMESAKES.into()]);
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
        let changed = library
            .bequeath(self.game.id, &ward.departed)
            .map_err(|error| Mistake(format!("that is done, but the roster is NOT up to date: {error}")))?;
        let deed =
            if ward.closings < self.settled.0 { "Took the closing back from" } else { "Closed, and updated" };
        self.settled = (ward.closings, ward.departed.clone());
        Ok(Some(Reply::Notice(format!("{deed} {} in the roster.", count(changed, "character")))))
    }
}
