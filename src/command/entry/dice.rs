//! Dice that a player has called out before they were asked for.

use super::give;
use crate::{
    command::{Mistake, answer::ROLL_THE_REST, read_answer, starts_with_dice},
    encounter::{Id, Scope},
    game::{Game, Pace},
    rules::Location,
    sequence::Prompt,
    words::plain,
};

/// They feed one combatant's rolls, for the rest of one exchange.
#[derive(Clone, Debug)]
pub struct DiceInHand {
    owner: Id,
    turn: usize,
    scope: Scope,
    source: Source,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    /// What is left of the line.
    Typed(String),
    /// The program is to roll the next of them, or all of them.
    OneRoll,
    AllRolls,
}

impl DiceInHand {
    /// Empty, for whoever the open question is about.
    pub(super) fn for_open_question(game: &Game) -> Option<Self> {
        let key = game.question().key;
        let is_roll = matches!(game.question().prompt, Prompt::Throw(_));
        let source = if is_roll {
            Source::OneRoll
        } else {
            Source::Typed(String::new())
        };
        Some(Self {
            owner: key.who?,
            turn: game.moment().turn,
            scope: key.scope,
            source,
        })
    }

    pub(super) fn take(&mut self, dice: &str, pace: Pace) {
        if !dice.trim().is_empty() {
            self.source = Source::Typed(dice.to_owned());
        } else if pace == Pace::Brisk {
            self.source = Source::AllRolls;
        }
    }

    fn is_in_its_exchange(&self, game: &Game) -> bool {
        game.moment().turn == self.turn && game.question().key.scope == self.scope
    }

    /// Whether there is anything in it that a later roll could take.
    pub fn is_live(&self, game: &Game) -> bool {
        self.is_in_its_exchange(game) && self.source != Source::Typed(String::new())
    }

    /// Whether the open question is a roll of its owner's, in its exchange.
    pub(super) fn is_asked_for(&self, game: &Game) -> bool {
        let question = game.question();
        self.is_in_its_exchange(game)
            && question.key.who == Some(self.owner)
            && matches!(question.prompt, Prompt::Throw(_))
    }

    /// Answers the open question, and each after it, while they are its owner's rolls.
    pub fn roll_for_owner(&mut self, game: &mut Game) -> Result<(), Mistake> {
        while self.is_live(game) && self.is_asked_for(game) {
            let text = if let Source::Typed(text) = &self.source {
                text.as_str()
            } else {
                ""
            };
            let (answer, by, rest) = read_answer(text, game)?;
            give(game, answer, by)?;
            if self.source != Source::AllRolls {
                self.source = if rest == ROLL_THE_REST {
                    Source::AllRolls
                } else {
                    Source::Typed(rest)
                };
            }
        }
        Ok(())
    }

    /// What is kept for later must at least be dice, levels or places.
    pub(super) fn check_rest(&self) -> Result<(), Mistake> {
        let Source::Typed(rest) = &self.source else {
            return Ok(());
        };
        let words: Vec<&str> = rest
            .split([' ', ','])
            .filter(|word| !word.is_empty() && *word != ROLL_THE_REST)
            .collect();
        let others = words
            .split(|word| starts_with_dice(word))
            .map(|words| words.join(" "));
        match others
            .filter(|text| !text.is_empty())
            .find(|text| text.parse::<Location>().is_err())
        {
            Some(text) => Err(Mistake(format!(
                "expected more dice, not \"{}\"",
                plain(&text)
            ))),
            None => Ok(()),
        }
    }

    /// A notice of what was typed and has not been used.
    pub fn unused(&self) -> Option<String> {
        match &self.source {
            Source::Typed(rest) if !rest.is_empty() => {
                Some(format!("Not needed, and dropped: {}.", plain(rest)))
            }
            _ => None,
        }
    }
}
