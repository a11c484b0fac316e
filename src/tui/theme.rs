//! Styles. They keep the terminal's own background,
//! and no colour carries a meaning that a word or a mark does not carry too.

use std::env;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
    text::Line,
    widgets::{Block, BorderType},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    encounter::SideId,
    report::Weight,
    store::{Palette, Settings},
    words::ascii,
};

#[derive(Clone, Copy, Default)]
pub struct Theme {
    pub palette: Palette,
    pub ascii: bool,
}

#[derive(Clone, Copy)]
enum Ink {
    Cyan,
    Green,
    Purple,
    Blue,
    Amber,
    Red,
}

/// The pane that the keys go to has a heavier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    Plain,
    Focused,
}

impl Theme {
    pub fn of(settings: &Settings) -> Self {
        // Some terminals give their ink and ground as "0;15".
        let is_light = || {
            env::var("COLORFGBG")
                .is_ok_and(|both| matches!(both.rsplit(';').next(), Some("7" | "15")))
        };
        let palette = match settings.theme {
            // Left to crossterm, this would take bold and reverse away as well.
            _ if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) => Palette::Plain,
            Palette::Auto if is_light() => Palette::Light,
            palette => palette,
        };
        Self {
            palette,
            ascii: settings.ascii,
        }
    }

    /// The last step of drawing a frame.
    pub fn finish(self, buffer: &mut Buffer) {
        if !self.ascii {
            return;
        }
        for at in buffer.area.positions() {
            let cell = &buffer[at];
            let room = usize::from(buffer.area.right() - at.x);
            if !cell.symbol().is_ascii() {
                let text = ascii(cell.symbol());
                let style = cell.style();
                let width = cell.symbol().width().clamp(1, room);
                buffer.set_stringn(at.x, at.y, format!("{text:width$}"), width, style);
            }
        }
    }

    /// The usual inks are middle tones, which can be read on any ground. On white, darker ones are better.
    fn ink(self, ink: Ink) -> Style {
        let (usual, on_white) = match ink {
            Ink::Cyan => (37, 24),
            Ink::Green => (71, 22),
            Ink::Purple => (170, 90),
            Ink::Blue => (69, 25),
            Ink::Amber => (178, 130),
            Ink::Red => (203, 160),
        };
        match self.palette {
            Palette::Plain => Style::new(),
            Palette::Light => Style::new().fg(Color::Indexed(on_white)),
            Palette::Auto | Palette::Dark => Style::new().fg(Color::Indexed(usual)),
        }
    }

    pub fn accent(self) -> Style {
        self.ink(Ink::Cyan).bold()
    }

    pub fn faint(self) -> Style {
        Style::new().dim()
    }

    pub fn strong(self) -> Style {
        Style::new().bold()
    }

    pub fn selected(self) -> Style {
        Style::new().reversed()
    }

    /// For a whole row, whose own colours would be patchy in reverse.
    pub fn cursor(self) -> Style {
        Style::new().fg(Color::Reset).not_dim().reversed()
    }

    pub fn harm(self) -> Style {
        self.ink(Ink::Red)
    }

    pub fn caution(self) -> Style {
        self.ink(Ink::Amber)
    }

    pub fn fatigue(self) -> Style {
        self.ink(Ink::Blue)
    }

    /// Red is for grievous wounds and death.
    pub fn weight(self, weight: Weight) -> Style {
        match weight {
            Weight::Slight => Style::new(),
            Weight::Notable => self.strong(),
            Weight::Serious => self.caution().bold(),
            Weight::Grave => self.harm().bold(),
        }
    }

    pub fn ruling(self) -> Style {
        self.ink(Ink::Cyan)
    }

    /// Puts what has been drawn so far behind an overlay.
    pub fn recede(self, buffer: &mut Buffer, area: Rect) {
        let faded = Style::reset().patch(self.faint());
        buffer.set_style(area, faded);
    }

    pub fn well(self) -> Style {
        self.ink(Ink::Green)
    }

    pub fn alarm(self) -> Style {
        self.harm().bold().reversed()
    }

    pub fn side(self, side: SideId) -> Style {
        const INKS: [Ink; 4] = [Ink::Green, Ink::Purple, Ink::Blue, Ink::Cyan];
        self.ink(INKS[usize::from(side.0) % INKS.len()])
    }

    /// A pane with a plain title.
    pub fn pane(self, title: &str, border: Border) -> Block<'static> {
        let style = match border {
            Border::Focused => self.accent(),
            Border::Plain => self.strong(),
        };
        self.frame(border).title(self.caption(title, style))
    }

    pub fn frame(self, border: Border) -> Block<'static> {
        let (kind, style) = match border {
            Border::Focused => (BorderType::Thick, self.ink(Ink::Cyan)),
            Border::Plain => (BorderType::Rounded, self.faint()),
        };
        Block::bordered().border_type(kind).border_style(style)
    }

    /// Text set into a border.
    pub fn caption(self, text: &str, style: Style) -> Line<'static> {
        Line::styled(
            if text.is_empty() {
                String::new()
            } else {
                format!(" {text} ")
            },
            Style::reset().patch(style),
        )
    }
}
