//! The review's layout: the strip of rounds, the log, and as room allows the fight as it then stood.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Line,
};

use super::Review;
use crate::{
    encounter::{Event, MapEvent, Route},
    game::{Game, Moment},
    report::{self, Passage},
    sequence::Scene,
    tui::{
        Theme,
        panes::{
            self, Look, Size,
            log::{Columns, Dice},
            map::Marks,
            party::Party,
        },
        text::{draw_lines, wrap},
        theme::Border,
    },
};

impl Review {
    pub(super) fn draw_all(&mut self, frame: &mut Frame, area: Rect, game: &Game, theme: Theme) {
        let labels = std::mem::take(&mut self.labels);
        let look = Look {
            now: game.now(),
            labels: &labels,
            theme,
        };
        let passage = self.passages.get(self.cursor);
        let [strip, body] = Layout::vertical([Length(3), Fill(1)]).areas(area);
        let block = theme.pane("Rounds", Border::Plain).title(
            theme
                .caption(
                    "† death  ! grievous wound  ↓ out of the fight",
                    theme.faint(),
                )
                .right_aligned(),
        );
        let rounds = self.strip.line(
            look,
            passage.map_or(0, |passage| passage.round),
            usize::from(strip.width) - 2,
        );
        draw_lines(frame, block.inner(strip), [rounds]);
        frame.render_widget(block, strip);

        let fight = game.fight_at(passage.map_or(Moment::default(), Passage::end));
        let then = Look {
            now: Scene {
                fight: &fight,
                tables: game.now().tables,
            },
            ..look
        };
        let subject = self
            .excerpt
            .who
            .or_else(|| passage.and_then(|passage| report::most_affected(game, passage)));
        let subject = subject.filter(|&who| fight.knows(who));
        let log = match Size::of(area) {
            size if fight.has_map() => {
                let [log, side] = match size {
                    Size::Small => {
                        let [side, log] = Layout::vertical([Fill(1), Length(8)]).areas(body);
                        [log, side]
                    }
                    _ => Layout::horizontal([Fill(1), Fill(1)]).areas(body),
                };
                let order = if size == Size::Small {
                    0
                } else {
                    panes::order::height(then).min(side.height / 3)
                };
                let [mat, order] = Layout::vertical([Fill(1), Length(order)]).areas(side);
                let moved = passage.and_then(|passage| last_move(game, passage));
                let marks = Marks {
                    route: moved.as_ref(),
                    ..Marks::default()
                };
                panes::map::draw(
                    frame,
                    mat,
                    then,
                    subject.or(fight.acting),
                    &marks,
                    &mut self.viewport,
                    Border::Plain,
                );
                if !order.is_empty() {
                    panes::order::draw(frame, order, then, subject, Border::Plain);
                }
                log
            }
            Size::Small => body,
            size => {
                let width = if size == Size::Large { 70 } else { 42 };
                let [log, side] = Layout::horizontal([Fill(1), Length(width)]).areas(body);
                let order = panes::order::height(then).min(side.height - 13);
                let [order, rest] = Layout::vertical([Length(order), Fill(1)]).areas(side);
                panes::order::draw(frame, order, then, subject, Border::Plain);
                let [party, workings] = Layout::vertical([
                    Length(if rest.height >= 30 { 14 } else { rest.height }),
                    Fill(1),
                ])
                .areas(rest);
                if let Some(who) = subject.or(fight.order.first().copied()) {
                    panes::party::draw(frame, party, then, &Party::idle(who));
                }
                let opened =
                    passage.map(|passage| (passage.clone(), report::details(game, passage)));
                panes::workings::draw(frame, workings, look, opened.into_iter());
                log
            }
        };
        // Where there is no room for the panes, a line says how that one stood.
        let standing = subject.filter(|_| log == body).map(|who| {
            let one = &fight[who];
            format!(
                "{}: fatigue {}, injury {}, bloodloss {}",
                one.name(),
                one.fatigue,
                one.injury(),
                one.bloodloss
            )
        });
        self.draw_log(frame, log, game, look, &standing.unwrap_or_default());
        self.labels = labels;
    }

    /// Each with whether it is under the cursor.
    fn lines(
        &self,
        at: usize,
        game: &Game,
        columns: &Columns,
        width: usize,
    ) -> Vec<(Line<'static>, bool)> {
        let passage = &self.passages[at];
        let opened = self.opened.as_ref().filter(|_| at == self.cursor);
        let is_marked = at == self.cursor && opened.is_none();
        let rows = report::rows(game, passage);
        let mut told = columns.lines(game, passage, &rows, Dice::Always);
        if opened.is_some() && !rows.is_empty() {
            told.extend(columns.sentence(passage, Default::default()));
        }
        let mut lines: Vec<_> = told.into_iter().map(|line| (line, is_marked)).collect();
        if let Some((details, marked)) = opened {
            for (index, detail) in details.iter().enumerate() {
                let text = format!(
                    "  {} {}",
                    if detail.die.is_some() { '◆' } else { '·' },
                    detail.text
                );
                lines.extend(
                    wrap(&text, width, "    ")
                        .into_iter()
                        .map(|line| (Line::from(line), index == *marked)),
                );
            }
        }
        lines
    }

    fn draw_log(&mut self, frame: &mut Frame, area: Rect, game: &Game, look: Look, caption: &str) {
        let theme = look.theme;
        let whose = self
            .excerpt
            .who
            .map(|who| format!(" · {}", game.now()[who].name()))
            .unwrap_or_default();
        let round = self
            .passages
            .get(self.cursor)
            .map_or(0, |passage| passage.round);
        let block = theme.pane(
            &format!("Log · round {round} of {}{whose}", game.now().round),
            Border::Focused,
        );
        let inner = block.inner(area);
        let (width, height) = (usize::from(inner.width), usize::from(inner.height));
        frame.render_widget(
            block.title_bottom(theme.caption(caption, theme.strong())),
            area,
        );
        if self.passages.is_empty() {
            return draw_lines(frame, inner, [Line::raw("Nothing has happened yet.")]);
        }
        let columns = Columns::new(look, width);
        let lines = |at| self.lines(at, game, &columns, width);

        // Scroll only as far as it takes to keep the cursor's passage in view, and leave no room unused at the end.
        let first_that_fits_with = |last: usize| {
            let mut used = 0;
            let fitting = (0..=last).rev().take_while(|&at| {
                used += lines(at).len();
                used <= height
            });
            fitting.last().unwrap_or(last)
        };
        let top = self
            .top
            .min(first_that_fits_with(self.passages.len() - 1))
            .clamp(first_that_fits_with(self.cursor), self.cursor);
        let mut rows = Vec::new();
        for at in top..self.passages.len() {
            if rows.len() >= height && at > self.cursor {
                break;
            }
            rows.extend(
                lines(at)
                    .into_iter()
                    .map(|(line, is_marked)| (at, line, is_marked)),
            );
        }
        let overflow = rows
            .iter()
            .rposition(|&(.., is_marked)| is_marked)
            .map_or(0, |last| (last + 1).saturating_sub(height));
        self.top = top;
        self.spots.clear();
        for ((at, line, is_marked), spot) in rows.into_iter().skip(overflow).zip(inner.rows()) {
            frame.render_widget(line, spot);
            if is_marked {
                frame.buffer_mut().set_style(spot, theme.cursor());
            }
            self.spots.push((spot, at));
        }
    }
}

/// The hexes walked in that passage, from where the last mover began.
fn last_move(game: &Game, passage: &Passage) -> Option<Route> {
    passage
        .events_in(game)
        .iter()
        .rev()
        .find_map(|event| match *event.fact() {
            Event::Map(MapEvent::Went {
                movement,
                gait,
                ref path,
                ..
            }) => Some(Route::new(movement, gait, *path.first()?, path.clone())),
            _ => None,
        })
}
