//! What a line would do, found by entering it in a copy of the fight.

use super::{
    DiceInHand, Entered,
    choices::{self, Made},
};
use crate::{
    command::{Mistake, answer::ROLL_THE_REST, read_answer},
    dice::Level,
    encounter::{By, Event, RollKind, Route},
    game::Game,
    report,
    rules::{Location, Part, Side},
    sequence::{self, Answer, Choice, Prompt, Question, Scene, Stakes},
    words::plain,
};

/// The most rolls that are asked for in one breath.
const MOST_OWED: usize = 3;

/// It goes as far as the first roll, and so shows nothing that a die has yet to decide.
#[derive(Clone, Debug, Default)]
pub struct Rehearsal {
    /// With a mistake, the last of them may be the one that was refused.
    pub choices: Vec<Made>,
    pub roll: Option<FirstRoll>,
    pub mistake: Option<String>,
}

#[derive(Clone, Debug)]
pub struct FirstRoll {
    pub question: Question,
    /// Nothing, if the program is to roll.
    pub answer: Option<Answer>,
    /// The dice after it.
    pub rest: String,
}

impl Rehearsal {
    /// The way that it would take whoever is asked, on a map.
    pub fn route(&self, now: Scene) -> Option<Route> {
        let is_particular = |made: &&Made| !matches!(made.answer, Answer::Chose(Choice::Action(_)));
        let made = self
            .choices
            .iter()
            .find(is_particular)
            .or(self.choices.first())
            .filter(|_| self.mistake.is_none())?;
        sequence::intended_route(now, &made.question, made.answer)
    }

    /// "Block, Knight's Shield · 37 against 68: a marginal success · then 64 11".
    pub fn in_words(&self, now: Scene) -> String {
        let mut parts: Vec<String> = self
            .choices
            .iter()
            .filter_map(|made| report::answer(now, &made.question, made.answer))
            .collect();
        if let Some(FirstRoll {
            question,
            answer,
            rest,
        }) = &self.roll
        {
            parts.extend(report::roll_to_come(question, *answer));
            parts.extend((!rest.is_empty()).then(|| {
                format!(
                    "then {}",
                    plain(&rest.replace(ROLL_THE_REST, "the program's dice"))
                )
            }));
        }
        parts.join(" · ")
    }
}

pub fn rehearse(game: &Game, entered: Entered) -> Rehearsal {
    let mut rehearsal = Rehearsal::default();
    match first_roll(game, entered, &mut rehearsal.choices) {
        Ok(roll) => rehearsal.roll = roll,
        Err(Mistake(why)) => rehearsal.mistake = Some(why),
    }
    rehearsal
}

fn first_roll(
    game: &Game,
    entered: Entered,
    made: &mut Vec<Made>,
) -> Result<Option<FirstRoll>, Mistake> {
    let mut trial = game.trial();
    let hand = DiceInHand::for_open_question(game);
    let dice = choices::make(&mut trial, entered, made)?;
    if !hand.is_some_and(|hand| hand.is_asked_for(&trial)) {
        return Ok(None);
    }
    let question = trial.question().clone();
    let mut since = trial
        .events(game.moment().turn)
        .iter()
        .skip(game.moment().events);
    let gives_away_a_hit = since.any(|event| matches!(event, Event::Struck(_)));
    if dice.trim().is_empty() && gives_away_a_hit {
        return Ok(None);
    } else if dice.trim().is_empty() {
        return Ok(Some(FirstRoll {
            question,
            answer: None,
            rest: String::new(),
        }));
    }
    let (answer, by, rest) = read_answer(&dice, &trial)?;
    Ok(Some(FirstRoll {
        question,
        answer: (by != By::Request).then_some(answer),
        rest,
    }))
}

/// The rolls that follow the open one for the same player if it goes well: impact after location, stumble after shock.
pub fn rolls_owed(game: &Game) -> Vec<Question> {
    let Some(hand) = DiceInHand::for_open_question(game) else {
        return Vec::new();
    };
    let mut trial = game.trial();
    let mut owed = Vec::new();
    while owed.len() < MOST_OWED
        && let Some(answer) = uneventful(trial.question())
    {
        if trial.answer(answer, By::Gm).is_err() || !hand.is_asked_for(&trial) {
            break;
        }
        owed.push(trial.question().clone());
    }
    owed
}

/// An answer that leads on to the next roll, where that does not hang on the foe's dice.
fn uneventful(question: &Question) -> Option<Answer> {
    use RollKind::{Fumble, Kill, Shock, Stumble};
    let Prompt::Throw(throw) = &question.prompt else {
        return None;
    };
    match (&throw.stakes, question.key.roll_kind()?) {
        (Stakes::Location { .. }, _) => {
            Some(Answer::Location(Location::new(Part::Thorax, Side::Right)))
        }
        (Stakes::Test(_), Kill | Shock | Fumble | Stumble) => {
            Some(Answer::Level(Level::MarginalSuccess))
        }
        _ => None,
    }
}
