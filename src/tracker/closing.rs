//! Keeping the roster in step with a closed encounter, and starting the time between two.

use super::{Reply, Tracker, campaign, roster};
use crate::{
    character::Health,
    command::Mistake,
    dice::Seed,
    encounter::{Combatant, MOST_COMBATANTS, Period, Shared, Verdict},
    game::Game,
    report,
    rules::Options,
    store::{Closing, DataFolder, Entry},
    words::{Name, count, list},
};

const NAMESAKES: &str = "If one of these is only a namesake, say no, and \"edit WHO name NAME\".";

/// A closing: its number, who it was of, and the time that had passed.
#[derive(PartialEq)]
pub(super) struct Settled {
    number: u32,
    departed: Vec<Shared<Combatant>>,
    period: Option<Period>,
}

impl Settled {
    /// Its latest.
    pub(super) fn of(game: &Game) -> Self {
        let ward = &game.now().fight.ward;
        Self {
            number: ward.closings,
            departed: ward.departed.clone(),
            period: ward.campaign.closed,
        }
    }
}

impl Tracker {
    /// The roster's party, and those of its NPCs who are hurt, with nothing to do but heal.
    pub fn downtime(
        options: Options,
        data: &DataFolder,
        seed: Option<Seed>,
    ) -> anyhow::Result<(Self, String)> {
        let living = data.roster().sheets().filter(|sheet| !sheet.health.dead);
        let living = living.filter(|sheet| !sheet.npc || sheet.health != Health::default());
        let setup = campaign::at_rest(living, options, data);
        let combatants = &setup.combatants;
        anyhow::ensure!(
            !combatants.is_empty(),
            "there is nobody in the roster; closing an encounter puts its players there"
        );
        anyhow::ensure!(
            combatants.len() <= MOST_COMBATANTS,
            "time can pass for at most {MOST_COMBATANTS} characters at once"
        );
        let unclosed = data
            .paths
            .list()
            .first()
            .and_then(|latest| latest.cover().clone().ok());
        let unclosed = unclosed
            .filter(|cover| cover.over && !cover.closed)
            .map(|cover| {
                format!(
                    "\"{}\" is not closed, so the roster is behind it.",
                    cover.name
                )
            });

        let (tracker, saved) = Self::start(Name::lossy("Downtime"), setup, data, seed)?;
        let notices: Vec<String> = [saved]
            .into_iter()
            .chain(unclosed)
            .chain(data.roster().warning())
            .collect();
        Ok((tracker, notices.join(" ")))
    }

    /// What the GM should know on resuming, if this fight and the roster are at odds.
    pub(super) fn discrepancy(&self, data: &DataFolder) -> Option<String> {
        let fight = self.game.now().fight;
        let is_written = || {
            data.entries(self.game.id, &fight.ward.departed)
                .is_ok_and(|entries| entries.is_empty())
        };
        let dated = fight
            .ward
            .campaign
            .closed
            .filter(|period| period.ends.is_some());
        let is_chronicled = |period| {
            data.paths
                .read_chronicle()
                .closing_of(self.game.id)
                .is_some_and(|closing| closing.period == period)
        };
        let is_settled = || is_written() && dated.is_none_or(is_chronicled);
        if !fight.ward.departed.is_empty() && !is_settled() {
            return Some("The roster does not have this closing; close again to write it.".into());
        }
        let remedy = match fight.verdict {
            _ if roster::can_refresh(fight) => "\":refresh\" takes its sheets",
            Some(Verdict::Downtime) => "a new downtime starts from its sheets",
            _ => return None,
        };
        let outdated = roster::outdated(&self.game, data);
        let names = list(outdated.iter().map(|(each, _)| each.name()), "and");
        let of_sheets = (!outdated.is_empty())
            .then(|| format!("The roster has changed {names} since; {remedy}."));
        let of_date = || {
            roster::later_date(&self.game, data)
                .filter(|_| roster::can_refresh(fight))
                .map(|date| {
                    format!(
                        "The campaign has reached {} since; \":refresh\" takes its date.",
                        date.day()
                    )
                })
        };
        of_sheets.or_else(of_date)
    }

    /// What closing now would change.
    pub(super) fn closing_changes(&self, data: &DataFolder) -> Vec<String> {
        let mut entries = match data.entries(self.game.id, &self.game.now().as_closing()) {
            Ok(entries) => entries,
            Err(error) => return vec![error.to_string()],
        };
        let fight = self.game.now().fight;
        let kept = data.sheets_of(self.game.id, fight.combatants());
        let is_written = |one: &Combatant| {
            let is_theirs = |entry: &Entry| {
                entry
                    .after
                    .as_ref()
                    .is_some_and(|after| after.name == *one.name())
            };
            kept[usize::from(one.id.0)].is_some() || entries.iter().any(is_theirs)
        };
        let companions = fight
            .all()
            .filter(|each| each.is_present() && each.is_with_players(fight.combatants()));
        let left_out: Vec<&Name> = companions
            .filter(|each| !is_written(each))
            .map(Combatant::name)
            .collect();
        entries.retain(|entry| data.differs(entry.before.as_deref(), entry.after.as_ref()));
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
            if let Some((before, after)) = entry
                .before
                .as_ref()
                .or(entry.arrived.as_ref())
                .zip(entry.after.as_ref())
            {
                let changes = report::changes(before, after, data.tables());
                lines.extend(changes.into_iter().map(|change| format!("  {change}")));
            }
        }
        if entries
            .iter()
            .any(|entry| entry.is_merged && !entry.is_repeat)
        {
            lines.extend([String::new(), NAMESAKES.into()]);
        }
        if lines.is_empty() {
            lines.push("Nothing in the roster would change.".into());
        }
        if let Some(today) = fight
            .today()
            .filter(|&today| Some(today) != data.paths.read_chronicle().date())
        {
            lines.push(format!("It ends on {today}."));
        }
        if !left_out.is_empty() {
            let names = list(left_out, "and");
            lines.extend([
                String::new(),
                format!("Not kept: {names}. To carry one over, say no, and \"keep WHO\"."),
            ]);
        }
        lines
    }

    /// Takes back a closing that has just been agreed to, if it is plain that the roster cannot take it.
    pub(super) fn refuse_if_unwritable(&mut self, data: &mut DataFolder) -> Result<(), Mistake> {
        data.forget_roster();
        let ward = &self.game.now().fight.ward;
        let entries = (ward.closings == self.settled.number + 1)
            .then(|| data.entries(self.game.id, &ward.departed));
        let Some(Err(error)) = entries else {
            return Ok(());
        };
        self.change(|game| Ok(game.undo()))?;
        Err(Mistake(format!("it is not closed: {error}")))
    }

    /// Writes a closing to the roster, or takes one back. A failure is tried again after the next entry.
    pub(super) fn settle(&mut self, data: &mut DataFolder) -> Result<Option<Reply>, Mistake> {
        let closing = Settled::of(&self.game);
        if closing == self.settled {
            return Ok(None);
        }
        let failure = |error| {
            Mistake(format!(
                "that is done, but the roster is NOT up to date: {error}"
            ))
        };
        data.forget_roster();
        let changed = data
            .bequeath(self.game.id, &closing.departed)
            .map_err(failure)?;
        match closing.period {
            Some(period) => data.paths.enter_closing(Closing::of(&self.game, period)),
            None => data.paths.strike_closing(self.game.id),
        }
        .map_err(failure)?;
        let deed = if closing.number < self.settled.number {
            "Took the closing back from"
        } else {
            "Closed, and updated"
        };
        self.settled = closing;
        Ok(Some(Reply::Notice(format!(
            "{deed} {} in the roster.",
            count(changed, "character")
        ))))
    }
}
