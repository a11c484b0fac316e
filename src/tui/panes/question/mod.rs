//! The open question, and the answer that is being put together for it.

mod form;
mod menu;
mod shot;

pub use form::FORM;
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Position, Rect},
    text::{Line, Span},
    widgets::Paragraph,
};

use self::{form::Filling, menu::Choosing, shot::Aiming};
use crate::{
    command::Mistake,
    encounter::Shot,
    game::Game,
    report,
    sequence::{Answer, Prompt, Question, Throw},
    tui::{
        keys::{self, Hint},
        query::Field,
        text::{abridge, clip, wrap},
        theme::Theme,
    },
    words::Keystroke,
};

pub use shot::SHOT;

pub enum Response {
    None,
    Answer(Answer),
    /// As it would be typed in `play`. Nothing at all takes the default.
    Text(String),
}

#[derive(Default)]
enum Draft {
    #[default]
    None,
    Menu(Choosing),
    Form(Filling),
    Shot(Aiming),
    Throw(Field),
}

#[derive(Default)]
pub struct Answering {
    /// The question that the draft is for, and how many moves in.
    asked: Option<(usize, Question)>,
    draft: Draft,
    /// The last key was an Enter that did not move the fight on.
    refused: bool,
}

impl Answering {
    /// Starts afresh if the fight has moved on, and says whether it has.
    pub fn follow(&mut self, game: &Game) -> bool {
        let question = game.question();
        if self
            .asked
            .as_ref()
            .is_some_and(|(moves, asked)| *moves == game.moves() && asked == question)
        {
            return false;
        }
        self.asked = Some((game.moves(), question.clone()));
        self.draft = match &question.prompt {
            Prompt::Menu(menu) => Draft::Menu(Choosing::new(game, menu)),
            Prompt::Form(form) => Draft::Form(Filling::new(form)),
            Prompt::Shot(form) => Draft::Shot(Aiming::new(form)),
            Prompt::Throw(_) => Draft::Throw(Field::default()),
        };
        true
    }

    /// The shot that is being aimed.
    pub fn shot(&self) -> Option<Shot> {
        if let Draft::Shot(aiming) = &self.draft {
            Some(aiming.draft)
        } else {
            None
        }
    }

    /// How many lines a list of choices would like.
    pub fn lines(&self) -> usize {
        if let Draft::Menu(choosing) = &self.draft {
            choosing.lines()
        } else {
            0
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(&self.draft, Draft::Throw(field) if !field.text().is_empty())
    }

    pub fn key(&mut self, key: Keystroke, game: &Game) -> Result<Response, Mistake> {
        let refused = std::mem::replace(&mut self.refused, key == Keystroke::Enter);
        match (&mut self.draft, &game.question().prompt) {
            (Draft::Menu(choosing), Prompt::Menu(menu)) => choosing.key(key, game, menu),
            (Draft::Form(filling), Prompt::Form(form)) => filling.key(key, game.now(), form),
            (Draft::Shot(aiming), Prompt::Shot(form)) => aiming.key(key, game.now(), form),
            (Draft::Throw(field), _) => {
                // A refused roll stays to be read or edited, but typing replaces it.
                if refused && key.typed().is_some() {
                    *field = Field::default();
                }
                match key {
                    Keystroke::Enter => return Ok(Response::Text(field.text().into())),
                    Keystroke::Esc => *field = Field::default(),
                    _ => field.key(key),
                }
                Ok(Response::None)
            }
            _ => Ok(Response::None),
        }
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
            _ => {}
        }
    }

    pub fn hints(&self, game: &Game) -> Vec<Hint> {
        match (&self.draft, &game.question().prompt) {
            (Draft::Menu(choosing), Prompt::Menu(menu)) => choosing.hints(game, menu),
            (Draft::Form(_), _) => keys::hints(FORM),
            (Draft::Shot(_), _) => keys::hints(SHOT),
            _ if self.is_typing() => vec![
                Hint::new([Keystroke::Enter], "take this roll", "Take this roll"),
                Hint::new([Keystroke::Esc], "clear", "Clear it"),
            ],
            _ => vec![
                Hint::new([Keystroke::Enter], "roll", "Have the program roll"),
                Hint::new(
                    "0-9",
                    "type the dice",
                    "Type what the dice showed, then Enter",
                ),
            ],
        }
    }

    /// `extras` are other keys to offer beside a menu's own.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        game: &Game,
        extras: &[Hint],
        focused: bool,
        theme: Theme,
    ) {
        let now = game.now();
        let question = game.question();
        let width = usize::from(area.width).saturating_sub(4);
        let block = theme.pane(&clip(&report::title(now, question), width), focused);
        let inner = block.inner(area);
        let caption = match (&mut self.draft, &question.prompt) {
            (Draft::Menu(choosing), Prompt::Menu(menu)) => {
                choosing.draw(frame, inner, game, menu, extras, theme)
            }
            (Draft::Form(filling), Prompt::Form(form)) => {
                abridge(&filling.draw(frame, inner, now, form, theme), width)
            }
            (Draft::Shot(aiming), Prompt::Shot(form)) => {
                abridge(&aiming.draw(frame, inner, now, form, theme), width)
            }
            (Draft::Throw(field), Prompt::Throw(throw)) => {
                draw_throw(frame, inner, field, throw, theme);
                if now.ward.own_dice && now.ward.is_busy() {
                    ":dice quick rolls the rest".into()
                } else {
                    String::new()
                }
            }
            _ => String::new(),
        };
        let odds = if let Draft::Form(filling) = &self.draft {
            filling.odds()
        } else {
            ""
        };
        let block = block.title_top(theme.caption(odds, theme.strong()).right_aligned());
        frame.render_widget(
            block.title_bottom(theme.caption(&clip(&caption, width), theme.strong())),
            area,
        );
    }
}

fn draw_throw(frame: &mut Frame, area: Rect, field: &Field, throw: &Throw, theme: Theme) {
    let (stakes, typable) = report::hint(throw);
    let [sum, help, input, _] = Layout::vertical([
        Constraint::Length(2),
        Constraint::Length(1),
        Constraint::Length(1),
        Constraint::Fill(1),
    ])
    .areas(area);
    let [mark, input] =
        Layout::horizontal([Constraint::Length(3), Constraint::Fill(1)]).areas(input);
    frame.render_widget(
        Paragraph::new(wrap(&format!(" {stakes}"), area.width.into(), "   ").join("\n"))
            .style(theme.strong()),
        sum,
    );
    frame.render_widget(
        Line::styled(
            format!(" Type {typable}; Enter alone rolls."),
            theme.faint(),
        ),
        help,
    );
    frame.render_widget(Span::styled(" ›", theme.accent()), mark);
    field.draw(frame, input);
}
