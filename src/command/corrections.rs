//! Commands that change a die already rolled.

use super::{
    Command, Mistake,
    answer::{place_on, thrown},
    args::Args,
};
use crate::{
    dice::Dice,
    encounter::{Event, Id, Key, RollKind},
    game::Game,
    rules::{Location, Zone},
    sequence::{Answer, Prompt, Stakes, Throw},
    words::Word,
};

/// A die of the fight so far.
pub struct PastDie {
    pub turn: usize,
    pub key: Key,
    throw: Throw,
}

impl PastDie {
    /// The latest that `wanted` picks out.
    pub fn latest(game: &Game, wanted: impl Fn(usize, Key) -> bool) -> Option<Self> {
        (0..game.turn_count()).rev().find_map(|turn| {
            let events = game.events(turn);
            events.iter().enumerate().rev().find_map(|(at, event)| {
                let (key, throw) = match event.fact() {
                    Event::Tested(test) => (
                        test.key,
                        Throw {
                            dice: Dice::PERCENTILE,
                            stakes: Stakes::Test(test.target.clone()),
                        },
                    ),
                    Event::Rolled(roll) => (
                        roll.key,
                        Throw {
                            dice: roll.dice,
                            stakes: stakes(game, roll.key, &events[at..]),
                        },
                    ),
                    _ => return None,
                };
                wanted(turn, key).then_some(Self { turn, key, throw })
            })
        })
    }

    /// Typed as it would have been at the time; nothing rolls it afresh.
    pub fn correction(&self, game: &Game, value: &str) -> Result<Command, Mistake> {
        let answer = match value {
            "" => game.reroll(self.turn, self.key, self.throw.dice),
            _ => thrown(value, game.now(), &self.throw)?,
        };
        Ok(self.changed_to(answer))
    }

    fn changed_to(&self, answer: Answer) -> Command {
        Command::Correct {
            turn: self.turn,
            key: self.key,
            answer,
        }
    }
}

/// A location roll can be corrected to a place, on whoever the blow fell on or is falling on.
fn stakes(game: &Game, key: Key, from_there: &[Event]) -> Stakes {
    let struck = from_there.iter().find_map(|event| {
        if let Event::Struck(hit) = event.fact() {
            Some(hit.victim)
        } else {
            None
        }
    });
    let in_the_air = || match game.question().prompt {
        Prompt::Throw(Throw {
            stakes: Stakes::Impact { victim, .. } | Stakes::Location { victim, .. },
            ..
        }) => Some(victim),
        _ => key.who.and_then(|who| game.now()[who].habits.target),
    };
    match struck.or_else(in_the_air) {
        Some(victim) if key.roll_kind() == Some(RollKind::Location) => Stakes::Location {
            victim,
            zone: Zone::Mid,
        },
        _ => Stakes::Plain,
    }
}

fn latest(game: &Game, who: Option<Id>, kind: Option<RollKind>) -> Result<PastDie, Mistake> {
    let wanted = |_, key: Key| {
        who.is_none_or(|who| key.who == Some(who))
            && kind.is_none_or(|kind| key.roll_kind() == Some(kind))
    };
    PastDie::latest(game, wanted).ok_or_else(|| {
        let whose = who
            .map(|who| format!(" by {}", game.now()[who].name()))
            .unwrap_or_default();
        Mistake(format!(
            "there has been no {} roll{whose}",
            kind.map_or("such", Word::word)
        ))
    })
}

/// "[WHO] [ROLL]": the latest die of that combatant and that kind.
fn which(args: &mut Args) -> Result<PastDie, Mistake> {
    let kind = |args: &mut Args| args.next_if(|word| RollKind::spelt(word).ok());
    let first = kind(args);
    let who = if first.is_some() || args.is_level() {
        None
    } else {
        args.maybe_person()?
    };
    latest(args.game, who, first.or_else(|| kind(args)))
}

pub fn fix(args: &mut Args) -> Result<Command, Mistake> {
    which(args)?.correction(args.game, &args.text("what the die should have been")?)
}

pub fn reroll(args: &mut Args) -> Result<Command, Mistake> {
    which(args)?.correction(args.game, "")
}

pub fn location(args: &mut Args) -> Result<Command, Mistake> {
    let game = args.game;
    let place = args.text("a place, such as \"left knee\"")?;
    match game.question().prompt {
        Prompt::Throw(Throw {
            stakes: Stakes::Location { victim, .. } | Stakes::Deviation { victim },
            ..
        }) => Ok(Command::Decree(Answer::Location(place_on(
            game.now(),
            victim,
            place.parse()?,
        )?))),
        _ => {
            place.parse::<Location>()?;
            last_blow(game, RollKind::Location)?.correction(game, &place)
        }
    }
}

pub fn impact(args: &mut Args) -> Result<Command, Mistake> {
    let answer = Answer::Impact(args.number("an impact", 0, 999)?);
    match args.game.question().prompt {
        Prompt::Throw(Throw {
            stakes: Stakes::Impact { .. },
            ..
        }) => Ok(Command::Decree(answer)),
        _ => Ok(last_blow(args.game, RollKind::Impact)?.changed_to(answer)),
    }
}

/// With a new attack in the air, the GM means that one, and the last blow must be left alone.
fn last_blow(game: &Game, kind: RollKind) -> Result<PastDie, Mistake> {
    let open = game.events(game.turn_count().saturating_sub(1));
    let is_start = |event: &Event| matches!(event, Event::Attacked { .. } | Event::Loosed { .. });
    let Some(start) = open.iter().rposition(is_start) else {
        return latest(game, None, Some(kind));
    };
    let is_it =
        |event: &Event| matches!(event, Event::Rolled(roll) if roll.key.roll_kind() == Some(kind));
    if open[start..].iter().any(is_it) {
        latest(game, None, Some(kind))
    } else {
        Err(Mistake(format!(
            "this attack has no {kind} yet; \"fix {kind}\" changes an earlier one"
        )))
    }
}
