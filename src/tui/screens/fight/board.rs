//! Which panes the fight screen has, and where: by the phase of the fight and the size of the terminal.

use std::mem;

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::Line,
};
use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use super::{Fight, Focus, bindings::extras, map_board};
use crate::{
    encounter::{About, Event, Topic},
    game::Game,
    map::Hex,
    report::{
        self, Bed,
        glance::{self, Labels},
    },
    sequence::{Prompt, routes::Prospect},
    tracker::Tracker,
    tui::{
        keys,
        panes::{self, Look, Size, log::Tail, map::Viewport, order, party::Party},
        screens::Context,
        text::{clip, draw_lines},
        theme::Border,
    },
};

/// The log's least height, with its border.
const LEAST_LOG: u16 = 6;
/// The width of the silhouette, with its border.
const SILHOUETTE: u16 = 38;
const SILHOUETTE_ROWS: u16 = 26;

/// What is kept from one frame to the next.
#[derive(Default)]
pub struct Board {
    pub labels: Labels,
    /// Worked out once for each question.
    pub aftermath: Option<Aftermath>,
    pub order: order::Spots,
    pub question: Rect,
    pub viewport: Viewport,
    /// Worked out once for each question.
    pub prospects: Option<FxHashMap<Hex, Prospect>>,
}

pub struct Aftermath {
    beds: Vec<Bed>,
    tally: Vec<String>,
}

/// Where a fight's own panes go.
struct Places {
    order: Rect,
    parties: Rect,
    log: Rect,
}

impl Fight {
    pub(super) fn draw_board(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        tracker: &Tracker,
        context: &Context,
    ) {
        let game = tracker.game();
        let labels = mem::take(&mut self.board.labels);
        let look = Look {
            now: game.now(),
            labels: &labels,
            theme: context.theme,
        };
        let size = Size::of(area);
        let (least, most) = if size == Size::Small { (4, 6) } else { (5, 7) };
        let lines = if self.cursor.is_some() {
            1
        } else {
            self.answering.height(game).clamp(least, most)
        };
        let height = lines + 2;
        let [top, mut question] = Layout::vertical([Fill(1), Length(height)]).areas(area);

        self.board.order = order::Spots::default();
        self.board.viewport.area = Rect::ZERO;
        let map = self.shown_map(game, size);
        let mut log = match (map, game.question().key.about) {
            (Some(map), _) => self.draw_with_map(frame, top, size, look, game, map),
            (_, About::Choice(Topic::Muster)) => draw_muster(frame, top, look),
            _ if game.now().verdict.is_some()
                && self.picked.is_none()
                && self.focus != Focus::Order =>
            {
                self.draw_aftermath(frame, top, look, game)
            }
            _ => self.draw_fight(frame, top, size, look, game),
        };
        if size == Size::Large && self.cursor.is_none() {
            let width = area.width * 9 / 25;
            let beside = if map.is_some() {
                question
            } else {
                log.union(question)
            };
            let workings = Rect {
                x: area.right() - width,
                width,
                ..beside
            };
            log.width -= if map.is_some() { 0 } else { width };
            question.width -= width;
            panes::workings::draw_latest(frame, workings, look, game);
        }
        let tail = Tail {
            game,
            last_stop: tracker.last_stop(),
            scrolled: self.scrolled,
        };
        self.scrolled = panes::log::draw(frame, log, look, &tail, self.border(Focus::Log));
        if let Some(outlook) = &context.outlook {
            let edge = Rect { height: 1, ..log }.inner(Margin::new(1, 0));
            let brief = clip(
                &outlook.in_brief(game),
                usize::from(edge.width).saturating_sub(8),
            );
            frame.render_widget(
                look.theme
                    .caption(&brief, look.theme.strong())
                    .right_aligned(),
                edge,
            );
        }
        // With a map, or on a small terminal, there is room for the silhouette only over the log, and so only on the form itself.
        if (size == Size::Small || map.is_some())
            && self.cursor.is_none()
            && matches!(game.question().prompt, Prompt::Shot(_) | Prompt::Throw(_))
            && self.focus == Focus::Question
        {
            panes::silhouette::draw(
                frame,
                Rect {
                    x: if map.is_some() {
                        top.x
                    } else {
                        top.right() - SILHOUETTE
                    },
                    width: SILHOUETTE,
                    height: top.height.min(SILHOUETTE_ROWS),
                    ..top
                },
                game,
                self.answering.shot(),
                look.theme,
            );
        }
        self.board.question = question;
        let border = self.border(Focus::Question);
        match &self.cursor {
            Some(cursor) => map_board::draw_cursor_line(frame, question, cursor, look, game),
            None => self.answering.draw(
                frame,
                question,
                game,
                &keys::hints(extras(game)),
                border,
                look.theme,
            ),
        }
        self.board.labels = labels;
    }

    pub(super) fn border(&self, pane: Focus) -> Border {
        if self.focus == pane {
            Border::Focused
        } else {
            Border::Plain
        }
    }

    /// Gives what is left for the log.
    fn draw_fight(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        size: Size,
        look: Look,
        game: &Game,
    ) -> Rect {
        let mut places = places(area, size, look);
        if let Some(score) = report::joust_score(game) {
            let rows = [
                Length(order::height(look).min(places.order.height / 2)),
                Fill(1),
            ];
            let [order, lists] = Layout::vertical(rows).areas(places.order);
            panes::joust::draw(frame, lists, look, &score);
            places.order = order;
        } else if let Some([order, spare]) = with_spare_room(places.order, look) {
            panes::matrix::draw(frame, spare, look, report::latest_reading(game));
            places.order = order;
        }
        self.board.order = order::draw(
            frame,
            places.order,
            look,
            self.subject(game),
            self.border(Focus::Order),
        );
        let parties = self.parties(game);
        let panes = Layout::horizontal(vec![Fill(1); parties.len()]).split(places.parties);
        for (party, &pane) in parties.iter().zip(panes.iter()) {
            panes::party::draw(frame, pane, look, party);
        }
        if size > Size::Small
            && self.picked.is_none()
            && let Some(&shooter) = panes.first()
        {
            let width = shooter.width.min(SILHOUETTE);
            let beside_target = Rect {
                x: shooter.right() - width,
                width,
                ..shooter
            };
            panes::silhouette::draw(
                frame,
                beside_target,
                game,
                self.answering.shot(),
                look.theme,
            );
        }
        places.log
    }

    /// Those of the exchange that is under way; or else whoever is up, and whom they would go for.
    pub(super) fn parties(&self, game: &Game) -> Vec<Party> {
        let now = game.now();
        if let Some(row) = exchange_under_way(game).filter(|_| self.picked.is_none()) {
            let party = |who, role| Party {
                who,
                role,
                roll: row.roll_of(who),
            };
            return vec![party(row.who, "attacks"), party(row.target, "defends")];
        }
        let Some(who) = self.subject(game) else {
            return Vec::new();
        };
        let intended = self.answering.target().filter(|_| self.picked.is_none());
        let any_foe = || {
            now.in_order()
                .find(|other| other.is_able() && now.are_foes(who, other.id))
                .map(|foe| foe.id)
        };
        let other = intended
            .or_else(|| glance::faces(now, who).first())
            .or_else(any_foe);
        [who]
            .into_iter()
            .chain(other.filter(|&other| other != who))
            .map(Party::idle)
            .collect()
    }

    /// Gives what is left for the log.
    fn draw_aftermath(&mut self, frame: &mut Frame, area: Rect, look: Look, game: &Game) -> Rect {
        let Aftermath { beds, tally } = self.board.aftermath.get_or_insert_with(|| Aftermath {
            beds: report::ward(game.now()),
            tally: report::summary(game)
                .into_iter()
                .take_while(|line| !line.is_empty())
                .collect(),
        });
        let score = report::joust_score(game);
        let tally_width = tally.iter().map(|line| line.width()).max().unwrap_or(0) as u16 + 4;
        let (width, height) = match score {
            Some(_) => (area.width * 2 / 5, 9),
            None if look.now.round > 0 && area.width >= tally_width + 64 => {
                (tally_width, tally.len() as u16 + 2)
            }
            None => (0, 3),
        };
        let wanted = height
            .max(beds.len().min(1_000) as u16 + 2)
            .min(area.height - LEAST_LOG.max(area.height / 3));
        let [top, log] = Layout::vertical([Length(wanted), Fill(1)]).areas(area);
        let [patients, beside] = Layout::horizontal([Fill(1), Length(width)]).areas(top);
        panes::patients::draw(frame, patients, look, beds);
        match score {
            Some(score) => panes::joust::draw(frame, beside, look, &score),
            None => panes::patients::draw_tally(frame, beside, look.theme, tally),
        }
        log
    }
}

/// Gives what is left for the log.
fn draw_muster(frame: &mut Frame, area: Rect, look: Look) -> Rect {
    let wanted = panes::sides::height(look, area.width);
    let [sides, log] =
        Layout::vertical([Length(wanted.clamp(5, area.height - 4)), Fill(1)]).areas(area);
    if wanted == 0 {
        let block = look.theme.pane("Muster", Border::Plain);
        let advice = [
            " Nobody is here yet.",
            " a adds from the roster or the stock: roster, alys, 3 wolf.",
            " g rolls up NPCs: 3 veteran brigand.",
        ];
        draw_lines(frame, block.inner(sides), advice.map(Line::raw));
        frame.render_widget(block, sides);
    }
    panes::sides::draw(frame, sides, look);
    log
}

/// The log runs the whole width, unless the order needs the whole height.
fn places(area: Rect, size: Size, look: Look) -> Places {
    let (order_width, parties_height) = match size {
        Size::Small => (
            (area.width / 2 + 2).min(54),
            if area.height >= 22 { 13 } else { 7 },
        ),
        Size::Medium => (
            (area.width * 9 / 20).min(70),
            (area.height / 2).clamp(14, 24).min(area.height - LEAST_LOG),
        ),
        Size::Large => (area.width * 8 / 25, 24),
    };
    let order_height = order::height(look);
    let can_grow = size > Size::Small && order_height + LEAST_LOG < area.height;
    let parties_height = if can_grow {
        parties_height.max(order_height)
    } else {
        parties_height
    };
    let [left, right] = Layout::horizontal([Length(order_width), Fill(1)]).areas(area);
    let [parties, under] = Layout::vertical([Length(parties_height), Fill(1)]).areas(right);
    if order_height > parties_height {
        return Places {
            order: left,
            parties,
            log: under,
        };
    }
    Places {
        order: Rect {
            height: parties_height,
            ..left
        },
        parties,
        log: Rect {
            x: area.x,
            width: area.width,
            ..under
        },
    }
}

/// A small fight leaves room under its order, even with two lines for everyone.
fn with_spare_room(order: Rect, look: Look) -> Option<[Rect; 2]> {
    let needed = order::roomy_height(look, order.width);
    let rows = Layout::vertical([Length(needed), Fill(1)]);
    (needed + panes::matrix::LEAST_HEIGHT <= order.height).then(|| rows.areas(order))
}

/// The attack or the shot that the open question is part of.
fn exchange_under_way(game: &Game) -> Option<report::Row> {
    let turn = game.turn_count() - 1;
    let latest = game.events(turn).iter().rev().find(|event| {
        matches!(
            event,
            Event::Attacked { .. }
                | Event::Loosed { .. }
                | Event::Struggled { .. }
                | Event::AdvantageTaken(_)
        )
    })?;
    if matches!(latest, Event::AdvantageTaken(_)) {
        return None;
    }
    report::narrate(game, turn)
        .iter()
        .rev()
        .find_map(|passage| report::rows(game, passage).pop())
}
