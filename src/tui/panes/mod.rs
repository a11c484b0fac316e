//! The panes that show a fight. They read a scene, so they serve for the past as well as the present.

pub mod armour;
pub mod big_digits;
mod figure;
mod gauge;
pub mod joust;
pub mod log;
pub mod map;
pub mod matrix;
pub mod order;
pub mod party;
pub mod patients;
pub mod question;
pub mod sides;
pub mod silhouette;
pub mod workings;

use ratatui::{layout::Rect, style::Style, text::Span};

use super::Theme;
use crate::{encounter::Id, report::glance::Labels, sequence::Scene};

/// What every pane draws from.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub now: Scene<'a>,
    pub labels: &'a Labels,
    pub theme: Theme,
}

impl Look<'_> {
    pub fn side(self, who: Id) -> Style {
        self.theme.side(self.now[who].side)
    }

    pub fn label(self, who: Id) -> Span<'static> {
        Span::styled(self.labels.get(who).to_owned(), self.side(who))
    }
}

/// The three terminals that the screens are laid out for. One in between gets the smaller layout, with more room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    /// 80x24.
    Small,
    /// 120x36.
    Medium,
    /// 200x50.
    Large,
}

impl Size {
    /// By the area between the header and the footer.
    pub fn of(area: Rect) -> Self {
        match (area.width, area.height) {
            (190.., 44..) => Self::Large,
            (112.., 28..) => Self::Medium,
            _ => Self::Small,
        }
    }
}
