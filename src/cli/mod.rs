//! The command line: a file for each subcommand that has any work of its own.

mod characters;
mod check;
mod import_map;
mod input;
mod inspect;
mod odds;
mod play;
mod simulate;
mod strike;

use std::{
    io::{self, Write},
    num::NonZeroU32,
    path::PathBuf,
    process::ExitCode,
    str::FromStr,
    thread,
};

use anyhow::{Context, bail};
use clap::{
    CommandFactory, Parser, Subcommand,
    builder::{OsStringValueParser, TypedValueParser},
};
use clap_complete::Shell;

use crate::{
    dice::Seed,
    encounter::Setup,
    forecast::USUAL_RUNS,
    game::Pace,
    report::{self, Chart, Format},
    rules::Tables,
    store::{self, DataFolder, Paths},
    tracker::{self, Tracker},
    tui,
    words::{Name, Word, plain},
};

const EXAMPLES: &str = "\
ENCOUNTER is a path, or the name of a save or an example, or the start of one.

Examples:
  harn-tracker                       the home screen
  harn-tracker open ambush           fight an example
  harn-tracker log \"Ambush at\" --round 2
  harn-tracker odds --attack 60 --defence block:68
  harn-tracker simulate ambush --runs 200
  harn-tracker strike --location neck --aspect edge --impact 20 --armour mail+quilt";

/// A combat tracker for HârnMaster Gold game masters.
#[derive(Parser)]
#[command(name = "harn-tracker", version, after_help = EXAMPLES)]
struct Arguments {
    /// Where saves, the roster and your own tables are kept
    #[arg(long, global = true, env = "HARN_TRACKER_DIR", value_name = "DIR", value_parser = OsStringValueParser::new().map(PathBuf::from))]
    data_dir: Option<PathBuf>,
    /// The dice of a new save, or of a forecast
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Run a fight on screen
    Open {
        encounter: String,
        /// brisk stops only where a player is needed, and full at every question; brisk, unless the settings say otherwise
        #[arg(long, value_parser = Pace::typed)]
        pace: Option<Pace>,
    },
    /// Run a fight as plain lines, for scripts and screen readers
    Play {
        encounter: String,
        /// brisk stops only where a player is needed, and full at every question
        #[arg(long, default_value = "full", value_parser = Pace::typed)]
        pace: Pace,
    },
    /// Start an empty save, to be filled with `open` or `play`
    New {
        #[arg(value_parser = Name::from_str)]
        name: Name,
        /// A preset; gold, unless the settings name another
        #[arg(long)]
        rules: Option<String>,
    },
    /// Start a save in which time passes for the whole roster, to be run with `open` or `play`
    Downtime {
        /// A preset; gold, unless the settings name another
        #[arg(long)]
        rules: Option<String>,
    },
    /// Show the date, the party, what falls due, and the chronicle
    Campaign {
        #[arg(long)]
        json: bool,
    },
    /// Follow a fight from a second terminal, as the players may see it
    Watch { encounter: String },
    /// List saved encounters, newest first
    List {
        #[arg(long)]
        json: bool,
    },
    /// Say where a fight stands
    Status {
        encounter: String,
        #[arg(long)]
        json: bool,
    },
    /// Print the log
    Log {
        encounter: String,
        #[arg(long, value_name = "N")]
        round: Option<u32>,
        /// Only what involves this combatant
        #[arg(long, value_name = "NAME")]
        who: Option<String>,
        /// text, markdown, html or json; or for the players, recap or recap-html
        #[arg(long, default_value = "text", value_parser = Format::named)]
        format: Format,
    },
    /// Say what is wrong with an encounter, save, character or table
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Look up one blow under the default rules
    Strike(strike::Lookup),
    /// The exact chance of each result of one exchange
    Odds(odds::Exchange),
    /// Fight an encounter out many times from where it stands, and change nothing
    Simulate {
        encounter: String,
        #[arg(long, value_name = "N", default_value_t = USUAL_RUNS, value_parser = simulate::runs, allow_negative_numbers = true)]
        runs: NonZeroU32,
        #[arg(long)]
        json: bool,
    },
    /// Print a rule table, or list them
    Table {
        /// melee, matrices, missiles, silhouettes, comparison, locations, injury, weapons, materials, pieces, suits, skills, options, gear, tasks or diseases
        #[arg(value_parser = Chart::typed)]
        name: Option<Chart>,
    },
    /// Roll up whole characters by the book
    Generate(characters::Generate),
    /// Print a character's sheet
    Sheet(characters::Print),
    /// Read Foundry VTT HârnMaster 3 actors into the roster
    Import {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Overwrite characters of the same name
        #[arg(long)]
        replace: bool,
    },
    /// Turn a Foundry scene or a Universal VTT file into a prepared encounter with that map
    ImportMap(import_map::Import),
    /// Bring back the last good copy of a save that is damaged or missing
    Recover { encounter: String },
    /// Print a shell's script for completing these commands
    Completions { shell: Shell },
}

pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has had enough, as `head` does.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            warn(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(
    Arguments {
        data_dir,
        seed,
        ascii,
        task,
    }: Arguments,
) -> anyhow::Result<()> {
    let folder = Paths::at(data_dir)
        .context("there is no home folder to keep saves in; name one with --data-dir")?;
    let seed = seed.map(Seed);
    let data = || {
        DataFolder::open(folder.clone()).map(|mut data| {
            data.settings.ascii |= ascii;
            data
        })
    };
    match task {
        None => tui::run(data()?, None, seed),
        Some(Task::Open { encounter, pace }) => {
            // The tables are parsed while the save is. If no thread can be had, they are parsed after it.
            drop(thread::Builder::new().spawn(Tables::built_in));
            let mut data = data()?;
            data.settings.pace = pace.or(data.settings.pace);
            tui::run(data, Some(folder.find(&encounter)?), seed)
        }
        Some(Task::Play { encounter, pace }) => {
            play::run(&folder.find(&encounter)?, data()?, seed, pace)
        }
        Some(Task::New { name, rules }) => {
            let data = data()?;
            let setup = Setup {
                options: data.rules(rules.as_deref())?,
                ..Setup::default()
            };
            print([Tracker::start(name, setup, &data, seed)?.1])
        }
        Some(Task::Downtime { rules }) => {
            let data = data()?;
            let (tracker, notice) = Tracker::downtime(data.rules(rules.as_deref())?, &data, seed)?;
            print([
                notice,
                format!(
                    "To let time pass: harn-tracker open \"{}\"",
                    tracker.game().name
                ),
            ])
        }
        Some(Task::Watch { encounter }) => tui::watch(&folder.find(&encounter)?, &data()?),
        Some(Task::Campaign { json }) => inspect::campaign(&data()?, Output::json_if(json)),
        Some(Task::List { json }) => inspect::list(&folder, Output::json_if(json)),
        Some(Task::Status { encounter, json }) => {
            inspect::status(&folder.find(&encounter)?, &data()?, Output::json_if(json))
        }
        Some(Task::Log {
            encounter,
            round,
            who,
            format,
        }) => inspect::log(
            &folder.find(&encounter)?,
            &data()?,
            round,
            who.as_deref(),
            format,
        ),
        Some(Task::Check { files }) => check::run(&files, &data()?),
        Some(Task::Strike(lookup)) => lookup.run(data()?.tables()),
        Some(Task::Odds(exchange)) => exchange.run(data()?.tables()),
        Some(Task::Simulate {
            encounter,
            runs,
            json,
        }) => simulate::run(
            &folder.find(&encounter)?,
            &data()?,
            runs,
            seed,
            Output::json_if(json),
        ),
        Some(Task::Table { name: None }) => print(
            Chart::words()
                .into_iter()
                .map(String::from)
                .collect::<Vec<_>>(),
        ),
        Some(Task::Table { name: Some(name) }) => {
            let data = data()?;
            print(report::chart(name, data.tables(), &data.rules(None)?))
        }
        Some(Task::Generate(generate)) => generate.run(data()?, seed),
        Some(Task::Sheet(sheet)) => sheet.run(&data()?),
        Some(Task::ImportMap(import)) => import.run(),
        Some(Task::Recover { encounter }) => recover(&encounter, &data()?),
        Some(Task::Completions { shell }) => {
            // Straight to a closed pipe, it would panic.
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut Arguments::command(),
                env!("CARGO_PKG_NAME"),
                &mut script,
            );
            // For bash, clap_complete 4.6 spells a name with a dash in two ways that never match.
            let script =
                String::from_utf8_lossy(&script).replace("harn__subcmd__tracker", "harn__tracker");
            print([script.trim_end()])
        }
        Some(Task::Import { files, replace }) => {
            let mut data = data()?;
            let namesake = if replace {
                store::Namesake::Replace
            } else {
                store::Namesake::Keep
            };
            for_each_file(&files, |path| Ok(store::import(path, &mut data, namesake)?))
        }
    }
}

fn recover(wanted: &str, data: &DataFolder) -> anyhow::Result<()> {
    let folder = &data.paths;
    let (save, aside) = match (folder.find(wanted), folder.vanished(wanted)) {
        (Ok(origin), _) if origin.path().exists() && tracker::is_damaged(&origin, data) => {
            (origin.path().to_owned(), " The damaged file is in the bin.")
        }
        (_, Some(save)) => (save, ""),
        (origin, None) => bail!("{} is not damaged", origin?.path().display()),
    };
    print([format!(
        "Recovered, as it stood in round {}.{aside}",
        folder.recover(&save)?
    )])
}

/// Prints what each file gives. One that fails does not stop the rest.
fn for_each_file(
    files: &[PathBuf],
    mut task: impl FnMut(&PathBuf) -> anyhow::Result<Vec<String>>,
) -> anyhow::Result<()> {
    let mut failures = Vec::new();
    for path in files {
        match task(path) {
            Ok(lines) => print(lines)?,
            Err(error) => failures.push(error),
        }
    }
    let Some(last) = failures.pop() else {
        return Ok(());
    };
    for error in failures.iter() {
        warn(&format!("{error:#}"));
    }
    bail!(last)
}

/// Unlike `println!`, this does not panic when the reader has gone.
fn print(lines: impl IntoIterator<Item = impl AsRef<str>>) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    lines
        .into_iter()
        .try_for_each(|line| writeln!(out, "{}", line.as_ref()))?;
    Ok(out.flush()?)
}

fn warn(message: &str) {
    // If standard error is gone too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "harn-tracker: {}", plain(message));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Output {
    Text,
    Json,
}

impl Output {
    fn json_if(is_asked_for: bool) -> Self {
        if is_asked_for { Self::Json } else { Self::Text }
    }
}
