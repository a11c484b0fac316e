//! The fight as plain lines.

use std::io::{self, IsTerminal, Write};

use super::{input, warn};
use crate::{
    command,
    command::{Entered, Mistake},
    dice::Seed,
    game::{Game, Moment, Pace},
    report::{self},
    sequence::Prompt,
    store::{DataFolder, Origin, SaveState},
    tracker::{Reply, Tracker},
    words::{ascii, capitalised},
};

pub fn run(
    origin: &Origin,
    mut data: DataFolder,
    seed: Option<Seed>,
    pace: Pace,
) -> anyhow::Result<()> {
    let (mut tracker, notice) = Tracker::open(origin, &data, seed)?;
    let teller = Teller::joining(tracker.game());
    tracker.start_at(pace);
    let talked = converse(&mut tracker, &mut data, teller, notice);
    tracker.close().and(talked)
}

fn converse(
    tracker: &mut Tracker,
    data: &mut DataFolder,
    mut teller: Teller,
    notice: String,
) -> anyhow::Result<()> {
    let is_ascii = data.settings.ascii;
    let print = |lines: Vec<String>| {
        super::print(
            lines
                .into_iter()
                .map(|line| if is_ascii { ascii(&line) } else { line }),
        )
    };
    print(vec![notice])?;
    let lines = input::lines()?;

    let mut warned = false;
    loop {
        let game = tracker.game();
        print(
            [
                teller.news(game),
                remarks(game),
                vec![report::ask_plainly(game.now(), game.question())],
            ]
            .concat(),
        )?;
        match tracker.autosave.state() {
            SaveState::Failed(error) if !std::mem::replace(&mut warned, true) => warn(&format!(
                "NOT SAVED, and trying again (\"save PATH\" saves elsewhere): {error}"
            )),
            SaveState::Saved => warned = false,
            _ => {}
        }
        if io::stdin().is_terminal() {
            write!(io::stdout(), "> ")?;
            io::stdout().flush()?;
        }
        let Ok(Some(line)) = lines.recv() else {
            return Ok(());
        };
        match tracker.enter(&line, data) {
            Ok(Reply::Done) => {}
            Ok(Reply::Notice(notice)) => print(vec![notice])?,
            Ok(Reply::Text(lines)) => print(lines)?,
            Ok(Reply::Show(view)) => print(tracker.show(view, data))?,
            Ok(Reply::Quit) => return Ok(()),
            Err(Mistake(why)) => print(vec![format!("! {}", capitalised(&why))])?,
        }
    }
}

/// At a brisk pace, what the question alone does not say: what Enter would do, and which rolls may follow on its line.
fn remarks(game: &Game) -> Vec<String> {
    let remark = match game.question().prompt {
        _ if game.pace() == Pace::Full || game.question().key.who.is_none() => String::new(),
        Prompt::Throw(_) => report::rolls_to_follow(&command::rolls_owed(game)).replacen(
            ", then",
            "This roll, then",
            1,
        ),
        _ => command::rehearse(game, Entered::Words("")).in_words(game.now()),
    };
    Vec::from_iter((!remark.is_empty()).then(|| format!("({remark})")))
}

/// Tells each part of the log once, as it happens.
struct Teller {
    told: Moment,
    moves: usize,
}

impl Teller {
    /// Starts with the round in progress.
    fn joining(game: &Game) -> Self {
        let round = game.now().round;
        let turn = (0..game.turn_count())
            .find(|&turn| game.round_of(turn) == round)
            .unwrap_or(0);
        Self {
            told: Moment { turn, events: 0 },
            moves: game.moves(),
        }
    }

    fn news(&mut self, game: &Game) -> Vec<String> {
        let from = match game.corrected_turn() {
            Some(turn) if game.moves() != self.moves => Moment { turn, events: 0 },
            // After an undo, all that stands has been told already.
            _ => self.told.min(game.moment()),
        };
        self.told = game.moment();
        self.moves = game.moves();
        let starts =
            (from.turn..game.turn_count()).map(|turn| Moment { turn, events: 0 }.max(from));
        starts
            .flat_map(|start| report::narrate_from(game, start))
            .map(|passage| passage.text)
            .collect()
    }
}
