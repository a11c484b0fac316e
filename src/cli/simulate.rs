use super::Output;
use std::{
    io::{self, IsTerminal, Write},
    num::NonZeroU32,
    ops::ControlFlow,
};

use super::{print, warn};
use crate::{
    dice::Seed,
    encounter::Encounter,
    forecast::{MOST_RUNS, Start},
    report,
    store::{DataFolder, Document, Origin},
    tracker,
    words::plain,
};

pub fn runs(text: &str) -> Result<NonZeroU32, String> {
    let runs = text
        .trim()
        .parse()
        .ok()
        .filter(|runs: &NonZeroU32| runs.get() <= MOST_RUNS);
    runs.ok_or_else(|| {
        format!(
            "the runs must be a number from 1 to {MOST_RUNS}, not \"{}\"",
            plain(text)
        )
    })
}

pub fn run(
    origin: &Origin,
    data: &DataFolder,
    runs: NonZeroU32,
    seed: Option<Seed>,
    output: Output,
) -> anyhow::Result<()> {
    let start = match origin.read(data)? {
        Document::Prepared(_, setup) => Start::between_turns(Encounter::new(&setup), data.tables()),
        Document::Saved(record) => tracker::resume(origin, *record, data)?.0.start(),
    };
    if start.seen.verdict.is_some() {
        warn("this fight is decided already, so every run ends alike");
    }
    let is_watched = io::stderr().is_terminal();
    let show = |line: String| drop(write!(io::stderr(), "\r{line:30}\r"));
    let tally = start.forecast(runs, seed.unwrap_or_else(Seed::random), |tally| {
        if is_watched {
            show(format!("{} of {runs} runs", tally.runs));
        }
        ControlFlow::Continue(())
    });
    if is_watched {
        show(String::new());
    }
    if output == Output::Json {
        print([format!("{:#}", report::forecast_json(&start.seen, &tally))])
    } else {
        print(report::forecast(&start.seen, &tally))
    }
}
