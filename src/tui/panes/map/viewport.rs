//! Which part of the map is in view, and at what scale.

use std::ops::Range;

use ratatui::layout::{Margin, Position, Rect};

use crate::map::{Block, Hex, Map, Scale};

/// The row numbers take so many cells.
pub const RULER: u16 = 2;
/// A lower pane would show too few rows of large hexes.
const LEAST_FOR_LARGE: u16 = 22;

/// It is kept from frame to frame, so that the map moves only when it must.
#[derive(Default)]
pub struct Viewport {
    /// The cells that the map is drawn in.
    pub area: Rect,
    pub scale: Scale,
    /// The cell of the whole drawing that is at the top left. Nothing, until it has been drawn.
    origin: Option<(i32, i32)>,
}

impl Viewport {
    /// The cells that a pane needs to show all of a map at that scale.
    pub fn room_for(map: &Map, scale: Scale) -> (u16, u16) {
        let (width, height) = scale.extent(map);
        (width as u16 + RULER + 2, height as u16 + 1)
    }

    /// Keeps the first of `focus` in view, and as many more of them as fit.
    pub fn follow(&mut self, pane: Rect, map: &Map, focus: &[Hex]) {
        let inner = pane.inner(Margin::new(1, 1));
        self.area = Rect {
            x: inner.x + RULER,
            width: inner.width.saturating_sub(RULER),
            ..inner
        };
        let (width, height) = Self::room_for(map, Scale::Large);
        // Large hexes are worth a little scrolling.
        let scale = if width * 4 / 5 <= pane.width
            && height * 3 / 4 <= pane.height
            && pane.height >= LEAST_FOR_LARGE
        {
            Scale::Large
        } else {
            Scale::Small
        };
        let old = self.origin.filter(|_| scale == self.scale).unzip();
        self.scale = scale;
        let (across, down) = scale.pitch();
        let (width, height) = scale.extent(map);
        let middles = || focus.iter().map(|&hex| scale.middle(hex));
        let x = scrolled(
            old.0,
            0..width,
            self.area.width.into(),
            middles().map(|(x, _)| x),
            2 * across,
        );
        // The drawing's first line is blank.
        let y = scrolled(
            old.1,
            1..height,
            self.area.height.into(),
            middles().map(|(_, y)| y),
            down + 1,
        );
        self.origin = Some((x, y));
    }

    /// The cell of the whole drawing that is there on the screen.
    pub fn cell_at(&self, at: Position) -> (i32, i32) {
        let (x, y) = self.origin.unwrap_or_default();
        (
            x + i32::from(at.x) - i32::from(self.area.x),
            y + i32::from(at.y) - i32::from(self.area.y),
        )
    }

    /// Where on the screen a cell of the drawing is, if it is in view.
    pub fn position_of(&self, (x, y): (i32, i32)) -> Option<Position> {
        let (left, top) = self.origin?;
        let at = Position::new(
            (x - left + i32::from(self.area.x)).try_into().ok()?,
            (y - top + i32::from(self.area.y)).try_into().ok()?,
        );
        self.area.contains(at).then_some(at)
    }

    pub fn hex_at(&self, at: Position, map: &Map) -> Option<Hex> {
        let (x, y) = self.cell_at(at);
        self.scale
            .cell(x, y)
            .hex()
            .filter(|&hex| self.area.contains(at) && map.contains(hex))
    }

    /// Those in view, and a few that are nearly so.
    pub fn hexes(&self, map: &Map) -> impl Iterator<Item = Hex> + use<> {
        let (x, y) = self.origin.unwrap_or_default();
        let (across, down) = self.scale.pitch();
        let far = map.clamp(
            (x + i32::from(self.area.width)) / across + 2,
            (y + i32::from(self.area.height)) / down + 2,
        );
        Block(map.clamp(x / across, y / down - 1), far).hexes()
    }
}

/// Along one axis: where a window of that length starts. A drawing that fits is set in its middle.
fn scrolled(
    old: Option<i32>,
    drawing: Range<i32>,
    length: i32,
    focus: impl Iterator<Item = i32>,
    margin: i32,
) -> i32 {
    let spare = length - drawing.len() as i32;
    if spare >= 0 {
        return drawing.start - spare / 2;
    }
    let mut span: Option<(i32, i32)> = None;
    for at in focus {
        let (first, last) = span.map_or((at, at), |(first, last)| (first.min(at), last.max(at)));
        if span.is_some() && last - first + 2 * margin > length {
            break;
        }
        span = Some((first, last));
    }
    let start = match (old, span) {
        (Some(old), Some((first, last)))
            if old + margin <= first && last + margin < old + length =>
        {
            old
        }
        (_, Some((first, last))) => (first + last + 1 - length) / 2 + 1,
        (old, None) => old.unwrap_or(drawing.start),
    };
    start.clamp(drawing.start, drawing.end - length)
}
