//! The subcommands that only read: `list`, `status`, `log` and `campaign`.

use anyhow::bail;
use serde_json::json;

use super::{Output, print, warn};
use crate::{
    command::person,
    encounter::Encounter,
    report::{self, Excerpt, Format, Status, columns, row},
    sequence::{Question, Scene},
    store::{DataFolder, Document, Origin, Paths},
    tracker,
};

pub fn list(folder: &Paths, output: Output) -> anyhow::Result<()> {
    let listings = folder.list();
    let mut saves = Vec::new();
    for listing in &listings {
        match listing.cover() {
            Ok(cover) => saves.push((cover, listing.path.display().to_string())),
            Err(error) => warn(&error.to_string()),
        }
    }
    if output == Output::Json {
        let saves = saves.iter().map(|(cover, path)| json!({ "name": cover.name, "path": path, "round": cover.round, "over": cover.over, "closed": cover.closed }));
        print([format!("{:#}", saves.collect::<serde_json::Value>())])
    } else if listings.is_empty() {
        print(["No saved encounters yet. Try: harn-tracker open duel"])
    } else {
        print(columns(
            &saves
                .iter()
                .map(|(cover, path)| row![cover.name, cover.stage(), path])
                .collect::<Vec<_>>(),
        ))
    }
}

pub fn status(origin: &Origin, data: &DataFolder, output: Output) -> anyhow::Result<()> {
    let show = |name: &str, now: Scene, question: Option<&Question>| {
        if output == Output::Json {
            return print([serde_json::to_string_pretty(&Status::of(
                name, now, question,
            ))?]);
        }
        print(
            report::status(name, now)
                .into_iter()
                .chain(question.map(|question| report::ask_plainly(now, question))),
        )
    };
    match origin.read(data)? {
        Document::Prepared(name, setup) => show(
            &name,
            Scene {
                fight: &Encounter::new(&setup),
                tables: data.tables(),
            },
            None,
        ),
        Document::Saved(record) => {
            let (game, _) = tracker::resume(origin, *record, data)?;
            show(&game.name, game.now(), Some(game.question()))
        }
    }
}

pub fn log(
    origin: &Origin,
    data: &DataFolder,
    round: Option<u32>,
    who: Option<&str>,
    format: Format,
) -> anyhow::Result<()> {
    let excerpt = |now: Scene| {
        if let Some(round) = round.filter(|&round| round > now.round) {
            bail!(
                "there is no round {round}: the fight is in round {}",
                now.round
            );
        }
        Ok(Excerpt {
            round,
            who: who.map(|name| person(now, name)).transpose()?,
        })
    };
    let log = match origin.read(data)? {
        Document::Prepared(name, setup) => {
            excerpt(Scene {
                fight: &Encounter::new(&setup),
                tables: data.tables(),
            })?;
            report::export_unbegun(&name, format)
        }
        Document::Saved(record) => {
            let (game, _) = tracker::resume(origin, *record, data)?;
            report::export(&game, excerpt(game.now())?, format)
        }
    };
    print(log.lines())
}

pub fn campaign(data: &DataFolder, output: Output) -> anyhow::Result<()> {
    let overview = tracker::overview(None, data);
    match output {
        Output::Json => print([overview.json()]),
        Output::Text => print(overview.lines()),
    }
}
