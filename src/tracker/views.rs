//! Each view as plain lines.

use std::ops::ControlFlow;

use super::{Tracker, overview};
use crate::{
    command::{Group, Spec, View},
    report::{self, Chart, Format, columns, row},
    store::DataFolder,
    words::Word,
};

impl Tracker {
    pub fn show(&self, view: View, data: &DataFolder) -> Vec<String> {
        let game = &self.game;
        let now = self.game.now();
        match view {
            View::Commands => commands(),
            View::Status => report::status(&game.name, now),
            View::Log(excerpt) => report::export(game, excerpt, Format::Text)
                .lines()
                .skip(1)
                .map(String::from)
                .collect(),
            View::Why => self.why(),
            View::Odds => report::odds(now, game.question()),
            View::Forecast(runs) => report::forecast(
                now.fight,
                &game
                    .start()
                    .forecast(runs, game.seed(), |_| ControlFlow::Continue(())),
            ),
            View::Conditions => report::conditions(now),
            View::Map => report::map::map_lines(now.fight),
            View::Ward => report::ward_lines(now),
            View::Campaign => overview(Some(game), data).lines(),
            View::CampaignAsJson => overview(Some(game), data)
                .json()
                .lines()
                .map(String::from)
                .collect(),
            View::Closing => self.closing_changes(data),
            View::Summary => report::summary(game),
            View::Sheet(who) | View::Editor(who) => report::sheet(now, who),
            View::Chart(chart) => report::chart(chart, now.tables, &now.options),
            View::Options => {
                let conflicts = now
                    .options
                    .conflicts()
                    .into_iter()
                    .map(|(switch, fault)| format!("Conflict: {switch} {fault}."));
                report::chart(Chart::Options, now.tables, &now.options)
                    .into_iter()
                    .chain(conflicts)
                    .collect()
            }
            View::Roster => {
                let list = |title: &str, names: Vec<String>| {
                    format!(
                        "{title}: {}",
                        if names.is_empty() {
                            "nobody".into()
                        } else {
                            names.join(", ")
                        }
                    )
                };
                let roster = list(
                    "Roster",
                    data.roster()
                        .sheets()
                        .map(|sheet| report::listed_name(sheet))
                        .collect(),
                );
                let stock = list(
                    "Stock",
                    data.stock()
                        .iter()
                        .map(|sheet| sheet.name.to_string())
                        .collect(),
                );
                [roster, stock]
                    .into_iter()
                    .chain(data.roster().faults.iter().map(ToString::to_string))
                    .collect()
            }
        }
    }

    /// The latest turn that has a die in it, opened up.
    fn why(&self) -> Vec<String> {
        let mut turns = (0..self.game.turn_count())
            .rev()
            .map(|turn| report::workings(&self.game, turn));
        let Some(workings) = turns.find(|workings| !workings.is_empty()) else {
            return vec!["No die has been rolled yet.".into()];
        };
        let mut lines = Vec::new();
        for (passage, details) in workings {
            lines.push(passage.text);
            lines.extend(details.iter().map(|detail| format!("  {}", detail.text)));
        }
        lines
    }
}

fn commands() -> Vec<String> {
    let group = |&group: &Group| {
        let rows: Vec<_> = Spec::ALL
            .iter()
            .filter(|spec| spec.group == group)
            .map(|spec| row!["", spec.usage, spec.help])
            .collect();
        [group.to_string()].into_iter().chain(columns(&rows))
    };
    Group::ALL.iter().flat_map(group).collect()
}
