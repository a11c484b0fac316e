//! Which part of the map is in view, and at what scale.

use std::ops::Range;

use ratatui::layout::{Margin, Position, Rect};

use crate::map::{Block, Hex, Map, Scale};

/// The row numbers take so many cells.
pub const RULER: u16 = 2;
/// A label spreads so many cells from the middle of its hex.
const LABEL: i32 = 2;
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

    /// Keeps the first of `focus` in view, and as many more of them as fit. Then it leans towards the `wanted`.
    pub fn follow(&mut self, pane: Rect, map: &Map, focus: &[Hex], wanted: &[Hex]) {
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
        let middles = |hexes: &[Hex]| -> (Vec<i32>, Vec<i32>) {
            hexes.iter().map(|&hex| scale.middle(hex)).unzip()
        };
        let (focus, wanted) = (middles(focus), middles(wanted));
        let columns = Axis {
            drawing: 0..width,
            length: self.area.width.into(),
            margin: 2 * across,
            least_margin: LABEL,
        };
        // The drawing's first line is blank.
        let rows = Axis {
            drawing: 1..height,
            length: self.area.height.into(),
            margin: down + 1,
            least_margin: 0,
        };
        let x = columns.scrolled(old.0, &focus.0, &wanted.0);
        let y = rows.scrolled(old.1, &focus.1, &wanted.1);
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

/// A window onto the drawing, across it or down it.
struct Axis {
    drawing: Range<i32>,
    length: i32,
    /// What is kept in view around the focus; and what will do, if that brings in more.
    margin: i32,
    least_margin: i32,
}

/// The first and the last of some cells.
#[derive(Clone, Copy)]
struct Stretch(i32, i32);

impl Stretch {
    fn with(self, at: i32) -> Self {
        Self(self.0.min(at), self.1.max(at))
    }
}

impl Axis {
    /// Where the window starts. A drawing that fits is set in its middle.
    fn scrolled(&self, old: Option<i32>, focus: &[i32], wanted: &[i32]) -> i32 {
        let spare = self.length - self.drawing.len() as i32;
        if spare >= 0 {
            return self.drawing.start - spare / 2;
        }
        let start = match self.fitting(focus) {
            Some(kept) => self.leaning(self.around(old, kept), kept, wanted),
            None => old.unwrap_or(self.drawing.start),
        };
        start.clamp(self.drawing.start, self.drawing.end - self.length)
    }

    /// The first, and as many more as fit.
    fn fitting(&self, focus: &[i32]) -> Option<Stretch> {
        let (&first, rest) = focus.split_first()?;
        let mut kept = Stretch(first, first);
        for &at in rest {
            let wider = kept.with(at);
            if wider.1 - wider.0 + 2 * self.margin > self.length {
                break;
            }
            kept = wider;
        }
        Some(kept)
    }

    /// It stays where it was if it can.
    fn around(&self, old: Option<i32>, kept: Stretch) -> i32 {
        old.filter(|&old| self.showing(old, kept, self.margin) == Some(old))
            .unwrap_or((kept.0 + kept.1 + 1 - self.length) / 2 + 1)
    }

    /// Takes in each of the wanted that fits, and goes as far as it can towards the first that does not.
    fn leaning(&self, mut start: i32, mut kept: Stretch, wanted: &[i32]) -> i32 {
        for &at in wanted {
            let wider = kept.with(at);
            let margins = [self.least_margin + 1, self.least_margin];
            match margins
                .into_iter()
                .find_map(|margin| self.showing(start, wider, margin))
            {
                Some(moved) => (start, kept) = (moved, wider),
                None => {
                    return self
                        .showing(at - self.length / 2, kept, self.margin)
                        .unwrap_or(start);
                }
            }
        }
        start
    }

    /// The start nearest to that one which shows the stretch with such a margin, if it fits.
    fn showing(&self, start: i32, Stretch(first, last): Stretch, margin: i32) -> Option<i32> {
        let (least, most) = (last + margin + 1 - self.length, first - margin);
        (least <= most).then(|| start.clamp(least, most))
    }
}
