//! The question's pane: the choices or the form, and under them the line with what it means.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{Answering, Draft, form::Keys, is_brisk, takes_line};
use crate::{
    command::Rehearsal,
    encounter::RollKind,
    game::Game,
    report,
    report::Base,
    sequence::{Prompt, Question, Stakes, Throw},
    tui::{
        Theme,
        keys::Hint,
        text::{clip, draw_lines, wrap},
        theme::Border,
    },
    words::capitalised,
};

impl Answering {
    /// The lines that it would like, inside its border.
    pub fn height(&self, game: &Game) -> u16 {
        let own = match &self.draft {
            Draft::Menu(_) if self.particulars.is_some() => 6,
            Draft::Menu(choosing) => choosing.lines().max(3) as u16,
            Draft::Form(_) | Draft::Shot(_) => 4,
            Draft::None => 3,
        };
        own + u16::from(takes_line(game))
    }

    /// `extras` are other keys to offer beside a menu's own.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        game: &Game,
        extras: &[Hint],
        border: Border,
        theme: Theme,
    ) {
        let question = game.question();
        let width = usize::from(area.width).saturating_sub(4);
        let title = clip(
            &(report::title(game.now(), question) + &self.rolls_to_follow),
            width,
        );
        let mut block = theme.pane(&title, border);
        let rows = [
            Constraint::Fill(1),
            Constraint::Length(takes_line(game).into()),
        ];
        let [body, line] = Layout::vertical(rows).areas(block.inner(area));

        let (caption, shown) = match (&mut self.particulars, &mut self.draft, &question.prompt) {
            (Some((particulars, draft)), Draft::Menu(actions), Prompt::Menu(menu)) => {
                let chosen = self.rehearsal.choices.first().map(|made| made.answer);
                let strip = actions.strip(game, menu, chosen, body.width.into(), theme);
                let [top, below] =
                    Layout::vertical([Constraint::Length(strip.len() as u16), Constraint::Fill(1)])
                        .areas(body);
                draw_lines(frame, top, strip);
                (
                    draft.draw(frame, below, game, particulars, Keys::Hidden, theme),
                    &*draft,
                )
            }
            (_, Draft::Menu(choosing), Prompt::Menu(menu)) => {
                let typed = self.rehearsal.choices.first().map(|made| made.answer);
                let caption = choosing.marking(typed, |choosing| {
                    choosing.draw(frame, body, game, menu, extras, theme)
                });
                (caption, &self.draft)
            }
            (_, draft, _) => (
                draft.draw(frame, body, game, question, Keys::Shown, theme),
                &*draft,
            ),
        };
        let caption = rehearsed_sum(&self.rehearsal)
            .filter(|_| matches!(shown, Draft::Form(_)))
            .unwrap_or(caption);
        if let Draft::Form(filling) = shown
            && title.width() + filling.odds().width() + 3 <= width
        {
            block = block.title_top(
                theme
                    .caption(filling.odds(), theme.strong())
                    .right_aligned(),
            );
        }
        block = block.title_bottom(theme.caption(
            &clip(&report::abridge(&caption, width), width),
            theme.strong(),
        ));
        frame.render_widget(block, area);
        if takes_line(game) {
            self.draw_line(frame, line, game, border, theme);
        }
    }

    /// What has been typed, and what Enter would make of it.
    fn draw_line(&self, frame: &mut Frame, area: Rect, game: &Game, border: Border, theme: Theme) {
        let typed = self.line.text().width() as u16;
        let columns = [
            Constraint::Length(2),
            Constraint::Length(typed.saturating_add(2).min(area.width * 2 / 3)),
            Constraint::Fill(1),
        ];
        let [mark, field, meaning] = Layout::horizontal(columns).areas(area);
        frame.render_widget(Span::styled("›", theme.accent()), mark);
        if border == Border::Focused {
            self.line.draw(frame, field);
        }
        let room = usize::from(meaning.width);
        let way = self
            .route
            .as_ref()
            .zip(game.question().key.who)
            .and_then(|(route, who)| report::map::route_in_words(game.now(), who, route));
        let meant = || {
            [self.rehearsal.in_words(game.now())]
                .into_iter()
                .chain(way.clone())
                .collect::<Vec<_>>()
                .join(" · ")
        };
        let (words, style) = match &self.rehearsal.mistake {
            Some(mistake) if self.is_typing() => (capitalised(mistake), theme.caution()),
            _ if self.is_typing() => (meant(), theme.well()),
            _ if is_brisk(game) => (meant(), theme.faint()),
            _ => (String::new(), theme.faint()),
        };
        // The end of it is about the dice, which is what is being typed.
        let mut shown = words.as_str();
        while shown.width() > room
            && let Some((_, rest)) = shown.split_once(" · ")
        {
            shown = rest;
        }
        frame.render_widget(Span::styled(clip(shown, room), style), meaning);
    }
}

impl Draft {
    /// Gives a caption.
    fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        game: &Game,
        question: &Question,
        keys: Keys,
        theme: Theme,
    ) -> String {
        let now = game.now();
        match (self, &question.prompt) {
            (Self::Menu(choosing), Prompt::Menu(menu)) => {
                choosing.draw_list(frame, area, game, menu, keys, theme)
            }
            (Self::Form(filling), Prompt::Form(form)) => {
                filling.draw(frame, area, now, form, keys, theme)
            }
            (Self::Shot(aiming), Prompt::Shot(form)) => {
                aiming.draw(frame, area, now, form, keys, theme)
            }
            (_, Prompt::Throw(throw)) => {
                draw_throw(frame, area, throw, theme);
                if now.ward.own_dice && now.ward.is_busy() {
                    ":dice quick rolls the rest".into()
                } else {
                    String::new()
                }
            }
            _ => String::new(),
        }
    }
}

fn draw_throw(frame: &mut Frame, area: Rect, throw: &Throw, theme: Theme) {
    let (stakes, typable) = report::hint(throw);
    let sum = wrap(&format!("  {stakes}"), area.width.into(), "    ")
        .into_iter()
        .filter(|line| !line.is_empty());
    let help = Line::styled(
        format!("  Type {typable}; Enter alone rolls."),
        theme.faint(),
    );
    draw_lines(
        frame,
        area,
        sum.map(|line| Line::styled(line, theme.strong()))
            .chain([help]),
    );
}

/// Once the foe's defence is known, so is the weapon comparison, which a form by itself leaves out.
fn rehearsed_sum(rehearsal: &Rehearsal) -> Option<String> {
    let question = &rehearsal.roll.as_ref()?.question;
    let Prompt::Throw(Throw {
        stakes: Stakes::Test(target),
        ..
    }) = &question.prompt
    else {
        return None;
    };
    let is_the_blow = matches!(
        question.key.roll_kind(),
        Some(RollKind::Attack | RollKind::Defence)
    );
    is_the_blow.then(|| format!("EML {}", report::arithmetic(target, Base::Named)))
}
