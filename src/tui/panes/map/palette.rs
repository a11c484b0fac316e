//! The mat's colours. It has a ground of its own, so they do not depend on the terminal's.

use ratatui::style::Color;

use crate::{encounter::SideId, store::Palette};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Mat,
    Floor,
    GridLine,
    Ink,
    Walk,
    Run,
    Reaction,
    Engagement,
    Path,
    Cursor,
    Light,
    Heavy,
    Solid,
    Deep,
    Wall,
    Door,
    Doorway,
    Window,
    Curtain,
    Leaves,
    MarkedEdge,
    /// The counter of whoever is up, and everyone else's.
    Bright(SideId),
    Dark(SideId),
}

impl Paint {
    /// A dark terminal gets a dimmer mat.
    pub fn colour(self, palette: Palette) -> Color {
        let of_side =
            |side: SideId, inks: [u8; 4]| Color::Indexed(inks[usize::from(side.0) % inks.len()]);
        let (dim, bright) = match self {
            Self::Mat => (144, 187),
            Self::Floor => (145, 188),
            Self::GridLine => (101, 144),
            Self::Ink => (233, 233),
            Self::Walk => (187, 230),
            Self::Run => (151, 194),
            Self::Reaction => (179, 222),
            Self::Engagement => (174, 217),
            Self::Path => (117, 117),
            Self::Cursor => (231, 231),
            Self::Light => (107, 150),
            Self::Heavy => (137, 137),
            Self::Solid => (239, 240),
            Self::Deep => (67, 74),
            Self::Wall => (236, 236),
            Self::Door => (130, 166),
            Self::Doorway => (215, 215),
            Self::Window => (38, 38),
            Self::Curtain => (95, 132),
            Self::Leaves => (22, 22),
            Self::MarkedEdge => (27, 27),
            Self::Bright(side) => return of_side(side, [120, 213, 153, 123]),
            Self::Dark(side) => return of_side(side, [28, 90, 25, 30]),
        };
        Color::Indexed(if palette == Palette::Light {
            bright
        } else {
            dim
        })
    }
}
