//! The words of a line, as answers to a menu and to the questions that follow from it.

use super::{Entered, admits, give};
use crate::{
    command::{Mistake, read_answer, starts_with_dice},
    encounter::{About, By, Event, Key, Topic},
    game::{Game, Moment, Pace},
    report,
    sequence::{Answer, Choice, Course, Prompt, Question},
    words::{abbreviates, plain},
};

/// A question that a line has answered.
#[derive(Clone, Debug)]
pub struct Made {
    pub question: Question,
    pub answer: Answer,
}

/// Gives what is left of the line, which is dice. Each choice is added to `made`.
pub fn make(game: &mut Game, entered: Entered, made: &mut Vec<Made>) -> Result<String, Mistake> {
    let start = game.moment();
    let asked = game.question().key;
    let is_brisk = game.pace() == Pace::Brisk && asked.who.is_some();
    let mut rest = match entered {
        Entered::Answer(answer, dice) => {
            choose(game, (answer, By::Table), entered, made)?;
            dice.to_owned()
        }
        Entered::Words(text) | Entered::Forced(text)
            if matches!(game.question().prompt, Prompt::Throw(_)) =>
        {
            return Ok(text.to_owned());
        }
        Entered::Words(text) | Entered::Forced(text) if is_brisk => {
            first_choice(game, text, entered, made)?
        }
        Entered::Words(text) | Entered::Forced(text) => read_and_choose(game, text, entered, made)?,
    };
    let has_words = !matches!(entered, Entered::Answer(..));
    while is_particular(game, start, asked) {
        let is_dice = is_brisk && (!has_words || is_dice_here(game, &rest));
        if !rest.is_empty() && !is_dice {
            rest = read_and_choose(game, &rest, entered, made)?;
        } else if let Some(default) = game
            .default_answer()
            .filter(|_| is_brisk && takes_default(game, start))
        {
            choose(game, (default, By::Table), entered, made)?;
        } else {
            break;
        }
    }
    if is_brisk {
        dice_after_words(game, start, &rest)
    } else {
        words_as_done(game, start, &rest).map(|()| String::new())
    }
}

/// At a brisk pace a line may leave out the choice, and start with its particulars or its dice.
fn first_choice(
    game: &mut Game,
    text: &str,
    entered: Entered,
    made: &mut Vec<Made>,
) -> Result<String, Mistake> {
    let default = game.default_answer();
    let mistake = match default {
        Some(default) if is_dice_here(game, text) => {
            return choose(game, (default, By::Table), entered, made).map(|()| text.to_owned());
        }
        _ => match read_answer(text, game) {
            Ok(_) => return read_and_choose(game, text, entered, made),
            Err(mistake) => mistake,
        },
    };
    let asked = game.question().key;
    let Some(default) = default.filter(|_| asked.about == About::Choice(Topic::Action)) else {
        return Err(mistake);
    };
    // A line that starts with a choice is at fault in what follows, whatever the default is.
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let names_choice = read_answer(first_word, game).is_ok();
    let start = game.moment();
    choose(game, (default, By::Table), entered, made)?;
    if !is_particular(game, start, asked) {
        return Err(mistake);
    }
    let is_a_slip = mistake.0.contains("did you mean");
    read_and_choose(game, text, entered, made).map_err(|particular| {
        if is_a_slip || names_choice {
            mistake
        } else {
            particular
        }
    })
}

/// Whether the text starts with dice, and not with a number that names one of the open menu's choices.
fn is_dice_here(game: &Game, text: &str) -> bool {
    let is_menu = matches!(game.question().prompt, Prompt::Menu(_));
    starts_with_dice(text) && !(is_menu && read_answer(text, game).is_ok())
}

/// Whether the open question asks for more about the choice that was `asked` for then.
fn is_particular(game: &Game, then: Moment, asked: Key) -> bool {
    game.moment().turn == then.turn && game.question().key.follows_from(asked)
}

/// What is asked once dice have fallen is a new decision.
fn takes_default(game: &Game, start: Moment) -> bool {
    let mut since = game.events(start.turn).iter().skip(start.events);
    !game.is_for_the_gm_to_judge()
        && !since.any(|event| matches!(event, Event::Tested(_) | Event::Rolled(_)))
}

fn read_and_choose(
    game: &mut Game,
    text: &str,
    entered: Entered,
    made: &mut Vec<Made>,
) -> Result<String, Mistake> {
    let (answer, by, rest) = read_answer(text, game)?;
    choose(game, (answer, by), entered, made)?;
    Ok(rest)
}

fn choose(
    game: &mut Game,
    (answer, by): (Answer, By),
    entered: Entered,
    made: &mut Vec<Made>,
) -> Result<(), Mistake> {
    let question = game.question().clone();
    let is_forced = matches!(entered, Entered::Forced(_));
    let (answer, is_overruled) = match answer {
        Answer::Chose(Choice::Course(course)) if is_forced => (
            Answer::Chose(Choice::Course(Course {
                is_forced,
                ..course
            })),
            true,
        ),
        _ => (answer, is_forced && admits(game, answer, by).is_err()),
    };
    made.push(Made { question, answer });
    give(game, answer, if is_overruled { By::Gm } else { by })
}

/// The dice at the end of what is left of a line.
fn dice_after_words(game: &Game, start: Moment, rest: &str) -> Result<String, Mistake> {
    let words: Vec<&str> = rest.split_whitespace().collect();
    let first_die = words
        .iter()
        .position(|word| starts_with_dice(word))
        .unwrap_or(words.len());
    words_as_done(game, start, &words[..first_die].join(" "))?;
    Ok(words[first_die..].join(" "))
}

/// With only one way to do something, its particulars are never asked for. Words that give them must fit what was done.
fn words_as_done(game: &Game, start: Moment, words: &str) -> Result<(), Mistake> {
    let Some(last) = words.split_whitespace().last() else {
        return Ok(());
    };
    let done: String = report::narrate(game, start.turn)
        .into_iter()
        .map(|passage| passage.text)
        .collect();
    if abbreviates(last, &done) {
        Ok(())
    } else {
        Err(Mistake(format!("did not expect \"{}\"", plain(words))))
    }
}
