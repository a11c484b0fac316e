//! The whole campaign on a page.

use std::{collections::BTreeMap, path::PathBuf};

use super::{Appointment, Member};
use crate::{
    character::CharacterId,
    encounter::{Period, Verdict},
    report::{columns, row},
    rules::{Date, Minutes},
    sequence::Scene,
    words::Name,
};

pub struct Overview {
    pub date: Option<Date>,
    pub members: Vec<Member>,
    pub agenda: Vec<Appointment>,
    /// The oldest first, and then those that are not closed.
    pub chronicle: Vec<Chapter>,
    /// By name, for those who have one.
    pub ids: BTreeMap<Name, CharacterId>,
    /// About files that could not be read.
    pub warnings: Vec<String>,
}

/// A fight or a downtime.
pub struct Chapter {
    pub title: Name,
    pub is_downtime: bool,
    pub is_closed: bool,
    pub period: Period,
    /// Nothing, if it is no longer among the saves.
    pub save: Option<PathBuf>,
    /// Those of the roster who were in it, by their present names.
    pub characters: Vec<Name>,
}

impl Chapter {
    pub fn kind(&self) -> &'static str {
        if self.is_downtime {
            "downtime"
        } else {
            "fight"
        }
    }

    pub fn day(&self) -> String {
        self.period.ends.map(Date::day).unwrap_or_default()
    }

    /// "fight, then 3 days".
    pub fn outline(&self) -> String {
        let length = self.period.length.roughly();
        match self {
            Self {
                is_closed: false, ..
            } => "not closed".into(),
            _ if self.period.length < Minutes::DAY => self.kind().into(),
            Self {
                is_downtime: true, ..
            } => length.to_string(),
            _ => format!("fight, then {length}"),
        }
    }
}

impl Overview {
    /// In a fight, the party is the players' side. It has no chronicle yet.
    pub fn of(now: Scene) -> Self {
        let is_downtime = now.verdict == Some(Verdict::Downtime);
        let party = now
            .everyone()
            .filter(|each| is_downtime || each.is_with_players(now.combatants()));
        let members: Vec<Member> = party.map(|each| Member::of(now, each)).collect();
        Self {
            date: now.today(),
            agenda: Appointment::all(now, &members),
            members,
            chronicle: Vec::new(),
            ids: BTreeMap::new(),
            warnings: Vec::new(),
        }
    }

    /// "15 Nuzyael 720, 08:00 · Yaelah".
    pub fn heading(&self) -> String {
        match self.date.map(|date| (date, date.moon())) {
            Some((date, Some(moon))) => format!("{date} · {moon}"),
            Some((date, None)) => date.to_string(),
            None => "No date is set".into(),
        }
    }

    pub fn history(&self, name: &Name) -> impl DoubleEndedIterator<Item = &Chapter> {
        self.chronicle
            .iter()
            .filter(move |chapter| chapter.characters.contains(name))
    }

    pub fn lines(&self) -> Vec<String> {
        let member = |member: &Member| {
            let piety = member
                .piety
                .map(|piety| piety.to_string())
                .unwrap_or_default();
            row![
                member.name,
                member.purse,
                piety,
                member.ills.as_deref().unwrap_or("well"),
                member.orders.join("; ")
            ]
        };
        let headings = (!self.members.is_empty())
            .then(|| row!["", "Purse", "Piety", "Health", "Standing orders"]);
        let party: Vec<_> = headings
            .into_iter()
            .chain(self.members.iter().map(member))
            .collect();
        let agenda: Vec<_> = self
            .agenda
            .iter()
            .map(|due| row![due.on.day(), due.what])
            .collect();
        let chronicle: Vec<_> = self
            .chronicle
            .iter()
            .map(|chapter| row![chapter.day(), chapter.title, chapter.outline()])
            .collect();
        let mut lines = vec![self.heading()];
        for (title, rows) in [
            ("The party", party),
            ("Falls due", agenda),
            ("Chronicle", chronicle),
        ] {
            if !rows.is_empty() {
                lines.extend([String::new(), title.into()]);
                lines.extend(columns(&rows).iter().map(|line| format!("  {line}")));
            }
        }
        lines.extend(self.warnings.iter().cloned());
        lines
    }
}
