//! The open question, and the answer that is being put together for it.

mod drawing;
mod form;
mod menu;
mod shot;

pub use form::FORM;
pub use shot::SHOT;

use ratatui::layout::Position;

use self::{form::Filling, menu::Choosing, shot::Aiming};
use crate::{
    command::{self, Command, Entered, Made, Mistake, Rehearsal, Spec, starts_with_dice},
    encounter::{About, Action, Guard, Id, Route, Shot, Topic},
    game::{Game, Pace},
    report, sequence,
    sequence::{Answer, Choice, Prompt, Question},
    tui::{
        keys::{self, Hint},
        query::Field,
    },
    words::Keystroke,
};

pub enum Response {
    None,
    Run(Command),
    /// The key is for the question that follows from this choice.
    GoInto(Answer),
    /// "Other" has been chosen, with no word of what.
    AskWhat,
}

#[derive(Default)]
enum Draft {
    /// A roll has nothing but the line.
    #[default]
    None,
    Menu(Choosing),
    Form(Filling),
    Shot(Aiming),
}

impl Draft {
    /// With that answer marked, or else the default.
    fn of(game: &Game, question: &Question, answer: Option<Answer>) -> Self {
        match (&question.prompt, answer) {
            (Prompt::Menu(menu), Some(Answer::Chose(choice))) => Self::Menu(Choosing::new(
                game.now(),
                question.key.who,
                menu,
                Some(choice),
            )),
            (Prompt::Menu(menu), _) => Self::Menu(Choosing::new(
                game.now(),
                question.key.who,
                menu,
                menu.default,
            )),
            (Prompt::Form(_), Some(Answer::Declared(attack))) => Self::Form(Filling::new(attack)),
            (Prompt::Form(form), _) => Self::Form(Filling::new(form.default)),
            (Prompt::Shot(_), Some(Answer::Aimed(shot))) => Self::Shot(Aiming::new(shot)),
            (Prompt::Shot(form), _) => Self::Shot(Aiming::new(form.default)),
            (Prompt::Throw(_), _) => Self::None,
        }
    }

    fn answer(&self) -> Option<Answer> {
        match self {
            Self::None => None,
            Self::Menu(choosing) => choosing.marked().map(Answer::Chose),
            Self::Form(filling) => Some(Answer::Declared(filling.draft)),
            Self::Shot(aiming) => Some(Answer::Aimed(aiming.draft)),
        }
    }
}

#[derive(Default)]
pub struct Answering {
    /// The question that the draft is for, how many moves in, and at what pace.
    asked: Option<(usize, Pace, Question)>,
    draft: Draft,
    line: Field,
    /// What Enter would do; and the line and the draft that this was worked out for.
    rehearsal: Rehearsal,
    rehearsed: Option<(String, Option<Answer>)>,
    /// The particulars of the action that Enter would take, as they would be filled in.
    particulars: Option<(Question, Draft)>,
    /// Where Enter would take them on the map.
    pub route: Option<Route>,
    /// ", then 2d6 for impact".
    rolls_to_follow: String,
    /// The last key was an Enter that did not move the fight on.
    refused: bool,
}

/// Whether the question is answered on a line, which Enter ends.
fn takes_line(game: &Game) -> bool {
    let question = game.question();
    matches!(question.prompt, Prompt::Throw(_)) || is_brisk(game)
}

/// The GM's own menus are the same at either pace.
fn is_brisk(game: &Game) -> bool {
    game.pace() == Pace::Brisk && game.question().key.who.is_some()
}

impl Answering {
    /// Starts afresh if the fight has moved on, and says whether it has.
    pub fn follow(&mut self, game: &Game) -> bool {
        let question = game.question();
        let is_same = |(moves, pace, asked): &(usize, Pace, Question)| {
            (*moves, *pace) == (game.moves(), game.pace()) && asked == question
        };
        let has_moved_on = !self.asked.as_ref().is_some_and(is_same);
        if has_moved_on {
            let owed = if matches!(question.prompt, Prompt::Throw(_)) {
                command::rolls_owed(game)
            } else {
                Vec::new()
            };
            *self = Self {
                asked: Some((game.moves(), game.pace(), question.clone())),
                draft: Draft::of(game, question, None),
                rolls_to_follow: report::rolls_to_follow(&owed),
                ..Self::default()
            };
        }
        self.rehearse(game);
        has_moved_on
    }

    fn rehearse(&mut self, game: &Game) {
        let entry = (self.line.text().to_owned(), self.draft.answer());
        if self.rehearsed.as_ref() == Some(&entry) {
            return;
        }
        self.rehearsed = Some(entry);
        if !takes_line(game) {
            self.route = self
                .draft
                .answer()
                .and_then(|answer| sequence::intended_route(game.now(), game.question(), answer));
            return;
        }
        self.rehearsal = command::rehearse(game, self.entered(game));
        self.route = self.rehearsal.route(game.now());
        let is_action = game.question().key.about == About::Choice(Topic::Action);
        let wanted = self.rehearsal.choices.get(1).filter(|_| is_action);
        let is_shown = |made: &Made| {
            self.particulars.as_ref().is_some_and(|(question, draft)| {
                *question == made.question && draft.answer() == Some(made.answer)
            })
        };
        match wanted {
            Some(made) if is_shown(made) => {}
            // A line that is half typed leaves the last picture up.
            None if self.rehearsal.mistake.is_some() => {}
            _ => {
                self.particulars = wanted.map(|made| {
                    (
                        made.question.clone(),
                        Draft::of(game, &made.question, Some(made.answer)),
                    )
                })
            }
        }
    }

    /// The line by itself; or, if it is only dice, the draft with those dice.
    fn entered(&self, game: &Game) -> Entered<'_> {
        let text = self.line.text().trim();
        if let Draft::Menu(choosing) = &self.draft
            && let Some((choice, dice)) = choosing.shown_for(game, text)
        {
            return Entered::Answer(Answer::Chose(choice), dice);
        }
        // A deed needs no colon.
        if text.split(' ').next().and_then(Spec::named).is_some()
            && let Ok(Command::Choose(deed)) = command::interpret(text, game)
        {
            return Entered::Answer(deed, "");
        }
        match self.draft.answer() {
            Some(answer) if text.is_empty() || starts_with_dice(text) => {
                Entered::Answer(answer, text)
            }
            _ => Entered::Words(text),
        }
    }

    /// What the draft, or else the line, is aimed at.
    fn aim(&self) -> Option<Answer> {
        let rehearsed = self.rehearsal.choices.iter().map(|made| made.answer);
        let particulars = self
            .particulars
            .iter()
            .filter_map(|(_, draft)| draft.answer());
        let mut answers = rehearsed.chain(particulars).chain(self.draft.answer());
        answers.find(|answer| {
            matches!(
                answer,
                Answer::Declared(_) | Answer::Aimed(_) | Answer::Chose(Choice::Person(_))
            )
        })
    }

    /// The shot that is being aimed.
    pub fn shot(&self) -> Option<Shot> {
        if let Some(Answer::Aimed(shot)) = self.aim() {
            Some(shot)
        } else {
            None
        }
    }

    /// Whom Enter would go for.
    pub fn target(&self) -> Option<Id> {
        match self.aim()? {
            Answer::Declared(attack) => Some(attack.target),
            Answer::Aimed(shot) => Some(shot.target),
            Answer::Chose(Choice::Person(other)) => Some(other),
            _ => None,
        }
    }

    pub fn is_typing(&self) -> bool {
        !self.line.text().is_empty()
    }

    pub fn key(&mut self, key: Keystroke, game: &Game) -> Result<Response, Mistake> {
        let refused = std::mem::replace(&mut self.refused, key == Keystroke::Enter);
        let is_arrow = matches!(
            key,
            Keystroke::Up | Keystroke::Down | Keystroke::Left | Keystroke::Right
        );
        if is_arrow
            && self.line.text().trim().chars().count() <= 1
            && self.particulars.is_some()
            && let Some(action) = self.rehearsal.choices.first()
        {
            return Ok(Response::GoInto(action.answer));
        }
        match key {
            Keystroke::Enter if takes_line(game) => return Ok(self.enter(game)),
            Keystroke::Esc if self.is_typing() => self.line = Field::default(),
            _ if self.is_typing() || self.starts_line(key, game) => {
                // A refused roll stays to be read or edited, but typing replaces it.
                if refused && key.typed().is_some() && matches!(self.draft, Draft::None) {
                    self.line = Field::default();
                }
                self.line.key(key);
            }
            _ => return self.edit_draft(key, game),
        }
        Ok(Response::None)
    }

    /// On a form a letter changes its row, and on a numbered list a digit picks.
    fn starts_line(&self, key: Keystroke, game: &Game) -> bool {
        let Some(letter) = key.typed().filter(|_| takes_line(game)) else {
            return false;
        };
        match &self.draft {
            Draft::None => true,
            Draft::Menu(choosing) => !(letter.is_ascii_digit() && choosing.is_numbered()),
            Draft::Form(_) => keys::intent(FORM, key).is_none(),
            Draft::Shot(aiming) => {
                keys::intent(SHOT, key).is_none()
                    && !(letter.is_ascii_digit() && aiming.is_at_range())
            }
        }
    }

    fn edit_draft(&mut self, key: Keystroke, game: &Game) -> Result<Response, Mistake> {
        let answer = match (&mut self.draft, &game.question().prompt) {
            (Draft::Menu(choosing), Prompt::Menu(menu)) => choosing.key(key, game, menu)?,
            (Draft::Form(filling), Prompt::Form(form)) => filling.key(key, game.now(), form)?,
            (Draft::Shot(aiming), Prompt::Shot(form)) => aiming.key(key, game.now(), form)?,
            _ => None,
        };
        Ok(match answer {
            None => Response::None,
            Some(answer) if is_unexplained(game, answer) => Response::AskWhat,
            Some(answer) => Response::Run(Command::Choose(answer)),
        })
    }

    fn enter(&self, game: &Game) -> Response {
        if self.rehearsal.mistake.is_none()
            && self
                .rehearsal
                .choices
                .first()
                .is_some_and(|made| is_unexplained(game, made.answer))
        {
            return Response::AskWhat;
        }
        Response::Run(match self.entered(game) {
            Entered::Answer(
                answer @ Answer::Chose(Choice::Guard(Guard::AimedCounterstrike)),
                "",
            ) => Command::Choose(answer),
            Entered::Answer(answer, dice) => Command::ChooseAndRoll(answer, dice.to_owned()),
            Entered::Words(text) | Entered::Forced(text) => Command::Answer {
                text: text.to_owned(),
                forced: false,
            },
        })
    }

    pub fn step(&mut self, by: isize, game: &Game) {
        match (&mut self.draft, &game.question().prompt) {
            (Draft::Menu(choosing), _) => choosing.step(by),
            (Draft::Form(filling), Prompt::Form(form)) => filling.change(by, game.now(), form),
            (Draft::Shot(aiming), Prompt::Shot(form)) => aiming.change(by, game.now(), form),
            _ => {}
        }
    }

    pub fn click(&mut self, at: Position) {
        match &mut self.draft {
            Draft::Menu(choosing) => choosing.click(at),
            Draft::Form(filling) => filling.click(at),
            Draft::Shot(aiming) => aiming.click(at),
            Draft::None => {}
        }
    }

    pub fn hints(&self, game: &Game) -> Vec<Hint> {
        if self.is_typing() {
            return vec![
                Hint::new([Keystroke::Enter], "enter this", "Enter the line"),
                Hint::new([Keystroke::Esc], "clear", "Clear it"),
            ];
        }
        let mut hints = match (&self.draft, &game.question().prompt) {
            (Draft::Menu(choosing), Prompt::Menu(menu)) => choosing.hints(game, menu),
            (Draft::Form(_), _) => keys::hints(FORM),
            (Draft::Shot(_), _) => keys::hints(SHOT),
            _ => vec![Hint::new(
                [Keystroke::Enter],
                "roll",
                "Have the program roll",
            )],
        };
        if self.rehearsal.roll.is_some() {
            hints.insert(
                1.min(hints.len()),
                Hint::new(
                    "0-9",
                    "dice",
                    "Type what the dice showed, then Enter; further numbers are the next rolls, and * rolls the rest",
                ),
            );
        }
        if self.particulars.is_some() {
            hints.insert(
                2.min(hints.len()),
                Hint::new("←→", "change", "Change the particulars of this action"),
            );
        }
        hints
    }
}

/// Where "other" is the default, it is someone standing guard, and there is nothing to ask.
fn is_unexplained(game: &Game, answer: Answer) -> bool {
    answer == Answer::Chose(Choice::Action(Action::Other)) && game.default_answer() != Some(answer)
}
