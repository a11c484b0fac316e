//! The fight as plain lines.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    sync::mpsc,
    thread,
};

use super::{print, warn};
use crate::{
    command::Mistake,
    desk::{Desk, Reply},
    dice::Seed,
    game::{Game, Moment},
    report::{self, Voice},
    signals,
    store::{Library, Origin, SaveState},
    words::capitalised,
};

const LONGEST_LINE: u64 = 1 << 16;

pub fn run(origin: &Origin, mut library: Library, seed: Option<Seed>) -> anyhow::Result<()> {
    let (mut desk, notice) = Desk::open(origin, &library, seed)?;
    let talked = print([notice]).and_then(|()| converse(&mut desk, &mut library));
    desk.close().and(talked)
}

fn converse(desk: &mut Desk, library: &mut Library) -> anyhow::Result<()> {
    let (lines, mut teller, mut warned) = (lines()?, Teller::joining(desk.game()), false);
    loop {
        let game = desk.game();
        print(teller.news(game).into_iter().chain([report::ask_plainly(game.now(), game.question())]))?;
        match desk.autosave.state() {
            SaveState::Failed(error) if !std::mem::replace(&mut warned, true) => {
                warn(&format!("NOT SAVED, and trying again: {error}"))
            }
            SaveState::Saved => warned = false,
            _ => {}
        }
        if io::stdin().is_terminal() {
            write!(io::stdout(), "> ")?;
            io::stdout().flush()?;
        }
        let Ok(Some(line)) = lines.recv() else { return Ok(()) };
        match desk.enter(&line, library) {
            Ok(Reply::Done) => {}
            Ok(Reply::Notice(notice)) => print([notice])?,
            Ok(Reply::Text(lines)) => print(lines)?,
            Ok(Reply::Show(view)) => print(desk.show(view, library))?,
            Ok(Reply::Quit) => return Ok(()),
            Err(Mistake(why)) => print([format!("! {}", capitalised(&why))])?,
        }
    }
}

/// Lines of input, then nothing at its end or at a signal to stop.
fn lines() -> io::Result<mpsc::Receiver<Option<String>>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    let on_signal = sender.clone();
    signals::on_stop(move || drop(on_signal.send(None)))?;
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        loop {
            let mut bytes = Vec::new();
            let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).unwrap_or(0);
            if read as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
                // The rest of an endless line must not be taken for more answers.
                let _ = input.skip_until(b'\n');
            }
            let line = (read > 0).then(|| String::from_utf8_lossy(&bytes).replace('\u{feff}', ""));
            if sender.send(line).is_err() || read == 0 {
                return;
            }
        }
    });
    Ok(receiver)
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
        let turn = (0..game.turn_count()).find(|&turn| game.round_of(turn) == round).unwrap_or(0);
        Self { told: Moment { turn, events: 0 }, moves: game.moves() }
    }

    fn news(&mut self, game: &Game) -> Vec<String> {
        let from = match game.corrected_turn() {
            Some(turn) if game.moves() != self.moves => Moment { turn, events: 0 },
            // After an undo, all that stands has been told already.
            _ => self.told.min(game.moment()),
        };
        (self.told, self.moves) = (game.moment(), game.moves());
        let starts = (from.turn..game.turn_count()).map(|turn| Moment { turn, events: 0 }.max(from));
        starts
            .flat_map(|start| report::narrate_from(game, start, Voice::Gm))
            .map(|passage| passage.text)
            .collect()
    }
}
