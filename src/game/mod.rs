//! An encounter with its history: answer, rule, correct, undo and redo.

mod history;
mod pace;
mod record;
mod revision;

use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

use self::history::History;
use crate::{
    dice::{DiceStream, Seed},
    encounter::{By, Encounter, Event, Key, Setup},
    forecast::Start,
    rules::Tables,
    sequence::{
        self, Answer, Delegation, Entry, Prompt, Question, Refusal, Ruling, Scene, Tape, TurnDice,
    },
    words::Name,
};

pub use history::{Moment, Turn};
pub use pace::Pace;
pub use record::{Move, Record};
pub use revision::Undone;
/// How far the program plays on by itself when no player ever comes into it.
const MOST_DELEGATED_ROUNDS: u32 = 60;

/// Tells one fight from every other, and stays with its copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FightId(pub u64);

/// A fight, always standing at a question.
///
/// Closed turns are facts, and are never run again unless an undo reopens one. The open turn is run
/// again from its start after every entry.
pub struct Game {
    pub name: Name,
    pub id: FightId,
    seed: Seed,
    setup: Arc<Setup>,
    tables: Arc<Tables>,
    history: History,
    open: Open,
    /// How many entries people have made, in all turns.
    moves: usize,
    redo: Vec<Move>,
    revisions: Vec<Revision>,
    pace: Pace,
    /// The runs of moves that each came from one line. They are not saved.
    groups: Vec<Range<usize>>,
    /// The last turn that the pace plays into. A trial has no use for later ones.
    horizon: usize,
}

#[derive(Clone)]
struct Open {
    turn: Turn,
    fight: Encounter,
    question: Question,
}

/// A correction, with what it takes to undo it in one step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Revision {
    /// The count of moves once it was made. Undo meets it when the count is back to this.
    moves: usize,
    turn: usize,
    key: Key,
    answer: Answer,
    /// That turn and all after it, as they were. The last was open.
    displaced: Vec<Arc<Turn>>,
}

impl Game {
    pub fn new(name: Name, setup: Setup, seed: Seed, tables: Arc<Tables>) -> Self {
        let mut history = History::new(Encounter::new(&setup));
        let open = run(&mut history, Tape::default(), seed, &tables);
        Self {
            name,
            id: FightId(seed.0),
            seed,
            setup: Arc::new(setup),
            tables,
            history,
            open,
            moves: 0,
            redo: Vec::new(),
            revisions: Vec::new(),
            pace: Pace::default(),
            horizon: usize::MAX,
            groups: Vec::new(),
        }
    }

    pub fn now(&self) -> Scene<'_> {
        Scene {
            fight: &self.open.fight,
            tables: &self.tables,
        }
    }

    pub fn question(&self) -> &Question {
        &self.open.question
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn start(&self) -> Start {
        Start {
            fight: self.history.end().clone(),
            tape: self.open.turn.tape.clone(),
            seen: self.now().fight.clone(),
            tables: Arc::clone(&self.tables),
        }
    }

    /// Dice for rolling up NPCs, which differ with every move.
    pub fn spare_dice(&self) -> DiceStream {
        self.seed
            .stream([u32::MAX, self.moves_at_full_pace() as u32, 0, 0, 0, 0])
    }

    /// Takes in tables that differ only in what no turn reads, such as a new preset.
    pub fn use_tables(&mut self, tables: Arc<Tables>) {
        self.tables = tables;
    }

    /// How many entries people have made.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Counts the open turn too.
    pub fn turn_count(&self) -> usize {
        self.history.len() + 1
    }

    /// The events of a turn. The last is the open one.
    pub fn events(&self, turn: usize) -> &[Event] {
        self.history
            .get(turn)
            .map_or(&self.open.turn.events, |turn| &turn.events)
    }

    /// The round that a turn ends in.
    pub fn round_of(&self, turn: usize) -> u32 {
        if turn < self.history.len() {
            self.history.round_of(turn)
        } else {
            self.open.fight.round
        }
    }

    pub fn moment(&self) -> Moment {
        Moment {
            turn: self.history.len(),
            events: self.open.turn.events.len(),
        }
    }

    /// The fight as it stood then.
    pub fn fight_at(&self, moment: Moment) -> Encounter {
        let mut fight = self.history.before(moment.turn);
        for event in self.events(moment.turn).iter().take(moment.events) {
            fight.apply(event);
        }
        fight
    }

    /// What Enter gives. The last word on a fight has no default.
    pub fn default_answer(&self) -> Option<Answer> {
        let Question { key, prompt, .. } = self.question();
        match prompt {
            Prompt::Menu(menu) => menu.default.map(Answer::Chose),
            Prompt::Form(form) => Some(Answer::Declared(form.default)),
            Prompt::Shot(form) => Some(Answer::Aimed(form.default)),
            Prompt::Throw(throw) => Some(self.dice(self.history.len()).roll(*key, throw.dice, 0)),
        }
    }

    /// A refused answer changes nothing.
    pub fn answer(&mut self, answer: Answer, by: By) -> Result<(), Refusal> {
        self.question().prompt.admits(answer, by)?;
        self.redo.clear();
        self.enter(Entry::Answered {
            key: self.question().key,
            answer,
            by,
        });
        self.play_to_next_stop();
        Ok(())
    }

    /// It leaves the GM at the open question, unless it does away with that.
    pub fn rule(&mut self, ruling: Ruling) {
        let place = |game: &Self| (game.history.len(), game.question().key);
        let before = place(self);
        self.redo.clear();
        self.enter(Entry::Ruled(Box::new(ruling)));
        if place(self) != before {
            self.play_to_next_stop();
        }
    }

    /// A copy to try answers on. It can be read, and undone, only from the open turn on.
    pub fn trial(&self) -> Self {
        Self {
            name: self.name,
            id: self.id,
            seed: self.seed,
            setup: Arc::clone(&self.setup),
            tables: Arc::clone(&self.tables),
            history: self.history.without_past(),
            open: self.open.clone(),
            moves: self.moves,
            redo: Vec::new(),
            revisions: Vec::new(),
            pace: self.pace,
            horizon: self.history.len(),
            groups: Vec::new(),
        }
    }

    /// Whether the open question is one that the program may answer for the GM.
    pub fn can_delegate(&self) -> bool {
        let is_npcs = |key: Key| {
            key.who
                .is_some_and(|who| !self.open.fight[who].control.player)
        };
        is_npcs(self.question().key) && self.default_answer().is_some()
    }

    /// Takes the defaults for NPCs, stopping at any player's choice or die. One undo takes it all back.
    pub fn delegate(&mut self, delegation: Delegation) {
        self.redo.clear();
        self.enter(Entry::Delegated(delegation));
        self.play_to_next_stop();
    }

    /// Runs several moves as one: if `moves` fails, none of them has happened.
    pub fn atomically<T, E>(
        &mut self,
        moves: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let redo = std::mem::take(&mut self.redo);
        let before = self.moves;
        let result = moves(self);
        if result.is_err() {
            while self.moves > before && self.take_back().is_some() {}
            self.redo = redo;
        }
        result
    }

    /// Puts a person's entry on the tape, and plays on to the next question.
    fn enter(&mut self, entry: Entry) {
        let delegation = if let Entry::Delegated(delegation) = entry {
            Some(delegation)
        } else {
            None
        };
        self.moves += usize::from(entry.is_personal());
        self.append(entry);

        let turn = self.history.len();
        let last_round = self.open.fight.round.saturating_add(MOST_DELEGATED_ROUNDS);
        let goes_on = |game: &Self| match delegation {
            Some(Delegation::Turn) => game.history.len() == turn,
            Some(Delegation::UntilPlayer) => game.open.fight.round <= last_round,
            None => false,
        };
        while goes_on(self)
            && self.can_delegate()
            && let Some(answer) = self.default_answer()
        {
            self.append(Entry::Answered {
                key: self.question().key,
                answer,
                by: By::Program,
            });
        }
    }

    fn append(&mut self, entry: Entry) {
        let mut tape = std::mem::take(&mut self.open.turn.tape);
        tape.0.push(entry);
        self.replay(tape);
    }

    fn replay(&mut self, tape: Tape) {
        self.open = run(&mut self.history, tape, self.seed, &self.tables);
    }

    fn dice(&self, turn: usize) -> TurnDice {
        TurnDice {
            seed: self.seed,
            turn,
        }
    }
}

/// Plays from the end of `history` until there is a question, closing each turn that completes.
fn run(history: &mut History, mut tape: Tape, seed: Seed, tables: &Tables) -> Open {
    loop {
        let played = sequence::play(
            history.end(),
            tables,
            &mut tape,
            TurnDice {
                seed,
                turn: history.len(),
            },
        );
        let turn = Turn {
            tape: std::mem::take(&mut tape),
            events: played.events,
        };
        match played.question {
            Some(question) => {
                return Open {
                    turn,
                    fight: played.fight,
                    question,
                };
            }
            None => history.push(Arc::new(turn), played.fight),
        }
    }
}
