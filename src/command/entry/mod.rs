//! One line that answers several questions: a choice, its particulars and its dice.

mod choices;
mod dice;
mod rehearsal;
#[cfg(test)]
mod tests;

pub use choices::Made;
pub use dice::DiceInHand;
pub use rehearsal::{Rehearsal, rehearse, rolls_owed};

use super::{Mistake, map, read_answer};
use crate::{
    encounter::By,
    game::{Game, Pace},
    report,
    sequence::{Answer, Choice, Prompt, Refusal},
};

/// What is entered at a question.
#[derive(Clone, Copy, Debug)]
pub enum Entered<'a> {
    Words(&'a str),
    /// Words for what the rules would not offer.
    Forced(&'a str),
    /// An answer that was put together on screen, and the dice that were typed for it.
    Answer(Answer, &'a str),
}

/// Makes the choices, and gives the dice that are still to be used. If it fails, some of it may have been entered.
pub fn enter(game: &mut Game, entered: Entered) -> Result<Option<DiceInHand>, Mistake> {
    let mut hand = DiceInHand::for_open_question(game);
    let dice = choices::make(game, entered, &mut Vec::new())?;
    if let Some(hand) = &mut hand {
        hand.take(&dice, game.pace());
        hand.roll_for_owner(game)?;
        hand.check_rest()?;
    }
    Ok(hand)
}

/// Whether the line could be an answer, and why not.
pub(super) fn check(line: &str, game: &Game) -> Result<(), Mistake> {
    let may_leave_out_the_choice =
        game.pace() == Pace::Brisk && !matches!(game.question().prompt, Prompt::Throw(_));
    match read_answer(line, game) {
        Err(_) if may_leave_out_the_choice => {
            choices::make(&mut game.trial(), Entered::Words(line), &mut Vec::new()).map(drop)
        }
        read => read.map(drop),
    }
}

/// A refusal is put into words.
pub fn give(game: &mut Game, answer: Answer, by: By) -> Result<(), Mistake> {
    if answer == Answer::Chose(Choice::Begin) && game.now().everyone().next().is_none() {
        return Err(Mistake("nobody has been added yet".into()));
    }
    admits(game, answer, by)
        .and_then(|()| game.answer(answer, by))
        .map_err(|refusal| {
            let obstruction = map::course::obstruction(game, answer, refusal);
            Mistake(obstruction.map_or_else(
                || report::refusal(game.now(), game.question(), refusal),
                |why| report::forcible(&why),
            ))
        })
}

/// Whether the question takes it, and the map leaves a way for it. The GM may strike from anywhere, but not stand anywhere.
fn admits(game: &Game, answer: Answer, by: By) -> Result<(), Refusal> {
    game.question().prompt.admits(answer, by)?;
    if by == By::Gm && matches!(answer, Answer::Declared(_)) {
        Ok(())
    } else {
        map::course::check(game, answer)
    }
}
