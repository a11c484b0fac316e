//! Where the panes go when the fight has a map.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Span,
};

use super::{Fight, Focus, cursor::Cursor};
use crate::{
    encounter::{About, Topic},
    game::Game,
    map::{Map, Scale},
    report,
    sequence::routes,
    tui::{
        panes::{
            self, Look, Size,
            map::{Marks, Viewport},
            order,
        },
        text::clip,
        theme::Border,
    },
    words::capitalised,
};

/// The least height of a sheet's pane, and of the log's.
const LEAST_PARTIES: u16 = 7;
const LEAST_LOG: u16 = 5;
/// A sheet's pane with its figure.
const PARTIES: u16 = 13;

impl Fight {
    /// The sheets take its place while someone is being looked at, unless there is room for both.
    pub(super) fn shown_map<'a>(&self, game: &'a Game, size: Size) -> Option<&'a Map> {
        let is_looking = self.picked.is_some() || self.focus == Focus::Order;
        let is_wanted = game.now().verdict.is_none() && (size == Size::Large || !is_looking);
        game.now()
            .fight
            .map()
            .filter(|_| is_wanted || self.cursor.is_some())
    }

    /// Gives what is left for the log.
    pub(super) fn draw_with_map(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        size: Size,
        look: Look,
        game: &Game,
        map: &Map,
    ) -> Rect {
        let side_width = match size {
            Size::Small => 33
                .max(
                    area.width
                        .saturating_sub(Viewport::room_for(map, Scale::Small).0),
                )
                .min(area.width / 2),
            Size::Medium => (area.width * 2 / 5).min(60),
            Size::Large => area.width * 9 / 25,
        };
        let [side, rest] = Layout::horizontal([Length(side_width), Fill(1)]).areas(area);
        let order_height = order::height(look)
            .min((area.height * 2 / 3).min(area.height.saturating_sub(LEAST_LOG)));
        let [order, mut log] = Layout::vertical([Length(order_height), Fill(1)]).areas(side);
        self.board.order = order::draw(
            frame,
            order,
            look,
            self.subject(game),
            self.border(Focus::Order),
        );

        let parties = if self.cursor.is_some() && look.now.round == 0 {
            Vec::new()
        } else {
            self.parties(game)
        };
        let (_, height) = Viewport::room_for(map, Scale::Small);
        let mut pane = rest;
        let mut sheets = Rect::ZERO;
        if !parties.is_empty() && size == Size::Large {
            [sheets, log] =
                Layout::vertical([Length(PARTIES.min(log.height - LEAST_LOG)), Fill(1)]).areas(log);
        } else if !parties.is_empty() && rest.height >= height + LEAST_PARTIES {
            [pane, sheets] = Layout::vertical([Length(height), Fill(1)]).areas(rest);
        }
        let sheets = Layout::horizontal(vec![Fill(1); parties.len()]).split(sheets);
        for (party, &sheet) in parties
            .iter()
            .zip(sheets.iter().filter(|sheet| !sheet.is_empty()))
        {
            panes::party::draw(frame, sheet, look, party);
        }
        self.draw_map(frame, pane, look, game);

        log
    }

    fn draw_map(&mut self, frame: &mut Frame, area: Rect, look: Look, game: &Game) {
        let (now, key) = (look.now, game.question().key);
        let subject = self.subject(game);
        let is_moving = matches!(
            key.about,
            About::Choice(Topic::Action | Topic::Heading | Topic::Foe)
        );
        // In a melee, where one could go matters only to someone who means to.
        let means_to_go = self.cursor.is_some()
            || self
                .answering
                .route
                .as_ref()
                .is_some_and(|route| route.movement.is_action());
        let prospects = key
            .who
            .filter(|&who| is_moving && (means_to_go || !now.is_pinned(who)))
            .map(|who| {
                &*self
                    .board
                    .prospects
                    .get_or_insert_with(|| routes::prospects(now, who))
            });
        let route = self
            .answering
            .route
            .as_ref()
            .filter(|_| self.picked.is_none());
        let way = route
            .zip(key.who)
            .and_then(|(route, who)| report::map::route_in_words(now, who, route));
        let usual = Marks {
            route,
            target: self.answering.target().filter(|_| self.picked.is_none()),
            caption: way.map(|way| capitalised(&way)),
            ..Marks::default()
        };
        let marks = Marks {
            prospects,
            ..self.cursor.as_ref().map_or(usual, Cursor::marks)
        };
        let border = if self.cursor.is_some() {
            Border::Focused
        } else {
            Border::Plain
        };
        panes::map::draw(
            frame,
            area,
            look,
            subject,
            &marks,
            &mut self.board.viewport,
            border,
        );
    }
}

/// In place of the question, so that the map has the room.
pub(super) fn draw_cursor_line(
    frame: &mut Frame,
    area: Rect,
    cursor: &Cursor,
    look: Look,
    game: &Game,
) {
    let block = look.theme.pane(
        &clip(
            &report::title(look.now, game.question()),
            area.width.saturating_sub(4).into(),
        ),
        Border::Plain,
    );
    let inner = block.inner(area);
    let words = cursor
        .in_words()
        .unwrap_or("Arrows move. r draws a room, d a door and = a table; p places someone.");
    frame.render_widget(block, area);
    frame.render_widget(
        Span::raw(clip(&format!(" {words}"), inner.width.into())),
        inner,
    );
}
