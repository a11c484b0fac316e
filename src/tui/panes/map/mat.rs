//! Painting the map, cell by cell: in colour as a battle mat, and without it in plain characters.

use ratatui::{
    buffer::Buffer,
    layout::Position,
    style::{Color, Style},
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    palette::Paint,
    viewport::{RULER, Viewport},
};
use crate::{
    encounter::{Id, Route, SideId},
    map::{Barrier, Block, Cell, Direction, Edge, Ground, Hex, Map, Scale},
    report,
    sequence::routes::Prospect,
    store::Palette,
    tui::theme::Theme,
};

pub struct Mat<'a> {
    pub map: &'a Map,
    pub counters: FxHashMap<Hex, Vec<Counter<'a>>>,
    /// Those that are on the ground.
    pub weapons: Vec<Hex>,
    /// For the players: the only hexes to be shown.
    pub seen: Option<FxHashSet<Hex>>,
    pub marks: &'a Marks<'a>,
    pub theme: Theme,
}

pub struct Counter<'a> {
    pub label: &'a str,
    pub side: SideId,
    pub pose: Pose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    /// It is their turn.
    Up,
    Standing,
    /// Prone, or hiding.
    Low,
    Fallen,
}

/// What is laid over the map.
#[derive(Default)]
pub struct Marks<'a> {
    pub route: Option<&'a Route>,
    pub prospects: Option<&'a FxHashMap<Hex, Prospect>>,
    /// Whom Enter would go for.
    pub target: Option<Id>,
    pub cursor: Option<Hex>,
    pub block: Option<Block>,
    pub edge: Option<Edge>,
    /// In place of what is said of the hex.
    pub caption: Option<String>,
}

impl Mat<'_> {
    pub fn draw(&self, buffer: &mut Buffer, viewport: &Viewport) {
        let fills: FxHashMap<Hex, Paint> = viewport
            .hexes(self.map)
            .filter(|&hex| self.shows(hex))
            .map(|hex| (hex, self.fill(hex)))
            .collect();
        let fill = |hex: Option<Hex>| fills.get(&hex?).copied();
        for at in viewport.area.positions() {
            let (x, y) = viewport.cell_at(at);
            let (symbol, style) = match viewport.scale.cell(x, y) {
                Cell::Inside(Some(hex)) if fills.contains_key(&hex) => {
                    self.inside(hex, fills[&hex], viewport.scale, (x, y))
                }
                Cell::Side(hex, direction, beyond) if fill(hex).or(fill(beyond)).is_some() => self
                    .side(
                        hex.zip(beyond),
                        direction,
                        [fill(hex), fill(beyond)],
                        viewport.scale,
                        (x, y),
                    ),
                _ => continue,
            };
            buffer[at].set_char(symbol).set_style(style);
        }
        self.draw_marks(buffer, viewport);
        self.draw_counters(buffer, viewport);
        self.draw_rulers(buffer, viewport);
    }

    fn shows(&self, hex: Hex) -> bool {
        self.seen.as_ref().is_none_or(|seen| seen.contains(&hex))
    }

    fn is_plain(&self) -> bool {
        self.theme.palette == Palette::Plain
    }

    fn colour(&self, paint: impl Into<Option<Paint>>) -> Color {
        paint
            .into()
            .filter(|_| !self.is_plain())
            .map_or(Color::Reset, |paint| paint.colour(self.theme.palette))
    }

    fn on(&self, ink: Paint, ground: impl Into<Option<Paint>>) -> Style {
        Style::reset().fg(self.colour(ink)).bg(self.colour(ground))
    }

    fn glyph(&self, scale: Scale, cell: (i32, i32)) -> char {
        report::map::glyph(self.map, scale, cell, |barrier| self.seems(barrier))
    }

    fn seems(&self, barrier: Barrier) -> Barrier {
        if self.seen.is_some() {
            barrier.outwardly()
        } else {
            barrier
        }
    }

    fn fill(&self, hex: Hex) -> Paint {
        let marks = self.marks;

        let prospect = marks.prospects.and_then(|prospects| prospects.get(&hex));
        match (self.map.ground(hex), prospect) {
            _ if marks.cursor == Some(hex) => Paint::Cursor,
            _ if marks.route.is_some_and(|route| route.steps.contains(&hex))
                || marks.block.is_some_and(|block| block.contains(hex)) =>
            {
                Paint::Path
            }
            (Ground::Solid, _) => Paint::Solid,
            (Ground::Deep, _) => Paint::Deep,
            (_, Some(Prospect::EngagementZone)) => Paint::Engagement,
            (Ground::Light, _) => Paint::Light,
            (Ground::Heavy, _) => Paint::Heavy,
            (_, Some(Prospect::ReactionZone)) => Paint::Reaction,
            (_, Some(Prospect::Walk)) => Paint::Walk,
            (_, Some(Prospect::Run)) => Paint::Run,
            _ if self.map.room_at(hex).is_some() => Paint::Floor,
            _ => Paint::Mat,
        }
    }

    fn inside(&self, hex: Hex, fill: Paint, scale: Scale, cell: (i32, i32)) -> (char, Style) {
        let glyph = self.glyph(scale, cell);
        if self.is_plain() {
            return match fill {
                Paint::Cursor => (glyph, self.theme.selected()),
                Paint::Mat | Paint::Floor | Paint::Run => (glyph, self.theme.faint()),
                Paint::Engagement if glyph == '.' => ('!', Style::new()),
                Paint::Path if glyph == '.' => ('*', Style::new()),
                _ => (glyph, Style::new()),
            };
        }

        let (symbol, ink) = match self.map.ground(hex) {
            Ground::Light => (glyph, Paint::Leaves),
            Ground::Heavy => (glyph, Paint::Wall),
            Ground::Deep => (glyph, Paint::Path),
            _ => (' ', Paint::Ink),
        };
        (symbol, self.on(ink, fill))
    }

    /// `fills` are of the hex that it is a side of, and of the one beyond.
    fn side(
        &self,
        hexes: Option<(Hex, Hex)>,
        direction: Direction,
        fills: [Option<Paint>; 2],
        scale: Scale,
        cell: (i32, i32),
    ) -> (char, Style) {
        let barrier = hexes.map_or(Barrier::None, |(hex, _)| {
            self.seems(self.map.side(hex, direction))
        });
        let is_marked = self.marks.edge.is_some_and(|edge| {
            hexes.and_then(|(hex, beyond)| Edge::between(hex, beyond)) == Some(edge)
        });
        let is_level = direction == Direction::South;
        let [own, beyond] = fills;
        let glyph = self.glyph(scale, cell);
        if self.is_plain() {
            let is_under_cursor = is_level && own == Some(Paint::Cursor);
            return (
                glyph,
                if is_marked || is_under_cursor {
                    self.theme.selected()
                } else {
                    self.theme.strong()
                },
            );
        }
        let ground = if is_level { own } else { own.or(beyond) };
        match barrier {
            _ if is_marked => (glyph, self.on(Paint::Cursor, Paint::MarkedEdge)),
            Barrier::Wall if self.theme.ascii => (glyph, self.on(Paint::Mat, Paint::Wall)),
            Barrier::Wall => (
                if is_level { '▄' } else { '█' },
                self.on(Paint::Wall, ground),
            ),
            Barrier::LowWall => (glyph, self.on(Paint::Cursor, Paint::Solid)),
            Barrier::Window => (glyph, self.on(Paint::Ink, Paint::Window)),
            Barrier::Curtain => (glyph, self.on(Paint::Cursor, Paint::Curtain)),
            Barrier::OpenDoor => (glyph, self.on(Paint::Ink, Paint::Doorway)),
            Barrier::SecretDoor => (glyph, self.on(Paint::Mat, Paint::Wall)),
            Barrier::Door | Barrier::LockedDoor => {
                (glyph, self.on(Paint::Cursor, Paint::Door).bold())
            }
            Barrier::None => self.grid_line(direction, own, beyond),
        }
    }

    fn grid_line(
        &self,
        direction: Direction,
        own: Option<Paint>,
        beyond: Option<Paint>,
    ) -> (char, Style) {
        let is_unlined = |fill| matches!(fill, None | Some(Paint::Solid | Paint::Deep));
        let line = match (direction, self.theme.ascii) {
            (Direction::South, _) => '_',
            (Direction::NorthWest, true) => '/',
            (Direction::NorthWest, false) => '╱',
            (_, true) => '\\',
            (_, false) => '╲',
        };
        match (own, beyond) {
            _ if direction == Direction::South || own == beyond || self.theme.ascii => (
                if is_unlined(own) { ' ' } else { line },
                self.on(Paint::GridLine, own),
            ),
            // A slanting side has the hex beyond on its left.
            (Some(own), beyond) => ('▐', self.on(own, beyond)),
            (None, beyond) => ('▌', Style::reset().fg(self.colour(beyond))),
        }
    }

    /// Over what is there, keeping its ground.
    fn write(
        &self,
        buffer: &mut Buffer,
        viewport: &Viewport,
        (x, y): (i32, i32),
        text: &str,
        style: Style,
    ) {
        for (x, letter) in (x..).zip(text.chars()) {
            if let Some(at) = viewport.position_of((x, y)) {
                buffer[at].set_char(letter).set_style(style);
            }
        }
    }

    fn draw_marks(&self, buffer: &mut Buffer, viewport: &Viewport) {
        let ink = Style::new().fg(self.colour(Paint::Ink)).not_dim();
        for &hex in &self.weapons {
            self.write(buffer, viewport, viewport.scale.middle(hex), "%", ink);
        }
        let Some(route) = self.marks.route else {
            return;
        };
        let footstep = if self.is_plain() || self.theme.ascii {
            "**"
        } else {
            "··"
        };
        for &hex in &route.steps {
            self.write(
                buffer,
                viewport,
                viewport.scale.middle(hex),
                if hex == route.end() { "()" } else { footstep },
                ink.bold(),
            );
        }
    }

    /// A hex has room for two. A long label spreads over its sides.
    fn draw_counters(&self, buffer: &mut Buffer, viewport: &Viewport) {
        for (&hex, counters) in &self.counters {
            let (x, y) = viewport.scale.middle(hex);
            for (y, counter) in (y..y + 2).zip(counters) {
                let style = self.counter_style(counter);
                if viewport.scale == Scale::Small || counter.pose == Pose::Fallen {
                    self.write(
                        buffer,
                        viewport,
                        (x - i32::from(counter.label.len() > 3), y),
                        counter.label,
                        style,
                    );
                    continue;
                }
                if counters.len() == 1 && !self.is_plain() && !self.theme.ascii {
                    let rim = Style::new().fg(style.bg.unwrap_or_default());
                    self.write(buffer, viewport, (x - 1, y - 1), "▗▄▄▖", rim);
                    self.write(buffer, viewport, (x - 1, y + 1), "▝▀▀▘", rim);
                }
                self.write(
                    buffer,
                    viewport,
                    (x - 1, y),
                    &format!("{:^4}", counter.label),
                    style,
                );
            }
        }
    }

    fn counter_style(&self, &Counter { side, pose, .. }: &Counter) -> Style {
        match pose {
            Pose::Up if self.is_plain() => self.theme.selected().bold().not_dim(),
            Pose::Fallen if self.is_plain() => self.theme.faint().crossed_out(),
            _ if self.is_plain() => self.theme.strong().not_dim(),
            Pose::Up => self.on(Paint::Ink, Paint::Bright(side)).bold(),
            Pose::Standing => self.on(Paint::Cursor, Paint::Dark(side)).bold(),
            Pose::Low => self.on(Paint::Mat, Paint::Dark(side)).italic(),
            Pose::Fallen => Style::new()
                .fg(self.colour(Paint::Dark(side)))
                .crossed_out(),
        }
    }

    /// The columns are numbered along the top, in the pane's border if need be, and the rows down the side.
    fn draw_rulers(&self, buffer: &mut Buffer, viewport: &Viewport) {
        let scale = viewport.scale;
        let (left, top) = viewport.cell_at(viewport.area.as_position());
        let (left, top) = (left.max(0), top.max(1));
        let style = |is_marked: bool| {
            Style::reset().patch(if is_marked {
                self.theme.accent()
            } else {
                self.theme.faint()
            })
        };
        let cursor = self.marks.cursor;
        let every = if scale == Scale::Small { 2 } else { 1 };
        for column in (1..=self.map.columns()).step_by(every) {
            let (x, _) = scale.middle(self.map.clamp(column, 1));
            if let Some(Position { x, y }) = viewport
                .position_of((x + 1, top))
                .and(viewport.position_of((x, top)))
            {
                buffer.set_string(
                    x,
                    y - 1,
                    format!("{column:02}"),
                    style(cursor.is_some_and(|hex| hex.column() == column)),
                );
            }
        }
        for row in 1..=self.map.rows() {
            let (_, y) = scale.middle(self.map.clamp(1, row));
            if let Some(Position { x, y }) = viewport.position_of((left, y)) {
                buffer.set_string(
                    x - RULER,
                    y,
                    format!("{row:02}"),
                    style(cursor.is_some_and(|hex| hex.row() == row)),
                );
            }
        }
    }
}
