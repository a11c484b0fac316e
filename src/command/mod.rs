//! One typed line to a [`Command`], on screen and in `play` alike.

mod answer;
mod args;
mod battlefield;
mod campaign;
mod care;
mod catalogue;
mod completion;
mod corrections;
mod deeds;
mod entry;
mod map;
mod rulings;
mod several;
mod shot;
mod staging;
mod wounds;

use std::{num::NonZeroU32, path::PathBuf};

use answer::read_answer;

use self::args::Args;
use crate::{
    character::BadAmendment,
    chargen::Commission,
    dice::Dice,
    encounter::{Id, Key},
    game::{Game, Moment, Pace},
    report::{self, Chart, Excerpt, Format},
    sequence::{Answer, Choice, Delegation, Prompt, Ruling},
    words::{Name, NoMatch},
};

pub use args::{person, starts_with_dice};
pub use catalogue::{Group, Spec};
pub use completion::{Completion, complete};
pub use corrections::PastDie;
pub use entry::{DiceInHand, Entered, Made, Rehearsal, enter, give, rehearse, rolls_owed};
pub use map::rulings::lay as lay_map;
pub use rulings::{gear::resheet, options::change_options};

type Parsed = Result<Command, Mistake>;

/// Why a line could not be used. Nothing has changed.
#[derive(Debug, PartialEq)]
pub struct Mistake(pub String);

impl<E: std::error::Error> From<E> for Mistake {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl From<BadAmendment> for Mistake {
    fn from(BadAmendment(why): BadAmendment) -> Self {
        Self(why)
    }
}

#[derive(Debug)]
pub enum Command {
    /// Words for the open question and for any that follow from it, which are read as they come up.
    Answer {
        text: String,
        forced: bool,
    },
    /// One of the answers on offer.
    Choose(Answer),
    /// The same at a brisk pace, with the defaults of its particulars and with these dice.
    ChooseAndRoll(Answer, String),
    /// An answer that is the GM's own, such as a location.
    Decree(Answer),
    Undo(u16),
    Redo(u16),
    Rewind {
        round: u32,
    },
    /// A rewind to just after a line of the log.
    Return(Moment),
    Rule(Ruling),
    Correct {
        turn: usize,
        key: Key,
        answer: Answer,
    },
    Delegate(Delegation),
    Add(Newcomers),
    /// Without one, it only says what the pace is.
    Pace(Option<Pace>),
    /// One answer back, an NPC's too.
    StepBack,
    Keep {
        who: Id,
        overwrite: Overwrite,
    },
    /// Takes the roster's sheets, where they have changed.
    Refresh,
    KeepPreset(Name),
    Create(Name),
    /// A roster character's name, then the amendments.
    AmendRoster(String),
    Import(PathBuf),
    /// From any file that has one.
    LoadMap(PathBuf),
    Export(Format, Option<PathBuf>),
    /// To another place from now on, if one is given.
    Save(Option<PathBuf>),
    Rename(Name),
    Copy(Option<Name>),
    Delete(String),
    Restore(String),
    Show(View),
    Quit,
}

impl Command {
    /// Another program may have written to it, so these read it afresh.
    pub fn reads_roster(&self) -> bool {
        matches!(
            self,
            Self::Add(_)
                | Self::Keep { .. }
                | Self::Refresh
                | Self::Create(_)
                | Self::AmendRoster(_)
                | Self::Import(_)
        )
    }
}

/// Whom the GM brings into the fight.
#[derive(Clone, Debug)]
pub struct Newcomers {
    pub who: Source,
    pub count: Count,
    pub side: Option<Name>,
    /// The rounds for which they stay in reserve.
    pub wait: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Exactly(u16),
    Rolled(Dice),
}

/// Whether keeping someone may replace a roster character of the same name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overwrite {
    Refused,
    Allowed,
}

#[derive(Clone, Debug)]
pub enum Source {
    /// From the roster or the stock.
    Named(String),
    /// Everyone living in the roster who is not here yet.
    Roster,
    RolledUp(Commission),
}

/// Something to look at. The screen opens it, and `play` prints it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Commands,
    Status,
    Log(Excerpt),
    /// The workings of the last exchange.
    Why,
    Summary,
    Sheet(Id),
    Editor(Id),
    Chart(Chart),
    Options,
    Conditions,
    Map,
    Roster,
    Ward,
    /// The date, the party and the chronicle.
    Campaign,
    CampaignAsJson,
    /// The exact chances of the open question.
    Odds,
    Forecast(NonZeroU32),
    /// What closing the encounter would do to the roster.
    Closing,
}

/// A line is a command if it starts with one, unless the open menu offers that very word.
pub fn interpret(line: &str, game: &Game) -> Result<Command, Mistake> {
    let (line, marked) = line
        .trim()
        .strip_prefix(':')
        .map_or((line.trim(), false), |rest| (rest.trim(), true));
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let as_answer = || {
        entry::check(line, game).map(|()| Command::Answer {
            text: line.into(),
            forced: false,
        })
    };
    let as_command = |spec: &Spec| spec.parse(&mut Args::new(rest, game));

    match Spec::named(first) {
        // "engage Gargun 3" answers the menu; "engage Aldric Gargun 3" is the GM's ruling.
        Some(spec) if offers(game, first) => as_command(spec).or_else(|_| as_answer()),
        Some(spec) if spec.gives_way() && !marked => as_answer().or_else(|_| as_command(spec)),
        Some(spec) => as_command(spec),
        None => as_answer().or_else(|mistake| match Spec::typed(first) {
            Ok(spec) if marked => as_command(spec),
            Err(unknown) if marked => Err(unknown.into()),
            Err(
                unknown @ NoMatch::Unknown {
                    nearest: Some(_), ..
                },
            ) if is_near_command(&unknown, first, game) => Err(unknown.into()),
            _ => Err(mistake),
        }),
    }
}

/// Whether an unusable word is a slip for a command, rather than for an answer.
fn is_near_command(unknown: &NoMatch, typed: &str, game: &Game) -> bool {
    let is_near = |word: &str| {
        typed.len() > 3 && strsim::damerau_levenshtein(&word.to_lowercase(), typed) == 1
    };
    let is_near_answer = match &game.question().prompt {
        Prompt::Menu(menu) => report::lines(game.now(), game.question().key.who, menu)
            .iter()
            .any(|line| is_near(&line.label)),
        _ => false,
    };
    matches!(unknown, NoMatch::Unknown { nearest: Some(name), .. } if is_near(name))
        && !is_near_answer
}

fn offers(game: &Game, word: &str) -> bool {
    let question = game.question();
    let Prompt::Menu(menu) = &question.prompt else {
        return matches!(question.prompt, Prompt::Shot(_)) && word.eq_ignore_ascii_case("range");
    };
    // An errand's command does all that its choice does.
    let is_offered = |line: &report::Line| {
        !matches!(line.offer.choice, Choice::Errand(_))
            && line
                .label
                .split(' ')
                .next()
                .is_some_and(|first| first.eq_ignore_ascii_case(word))
    };
    report::lines(game.now(), question.key.who, menu)
        .iter()
        .any(is_offered)
}
