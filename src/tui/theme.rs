//! Styles. They keep the terminal's own background,
//! and no colour carries a meaning that a word or a mark does not carry too.

use std::env;

use ratatui::{
    buffer::Buffer,
    style::{Color, Style},
    text::Line,
    widgets::{Block, BorderType},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    encounter::SideId,
    report::Tone,
    store::{Palette, Settings},
    words::ascii,
};

#[derive(Clone, Copy, Default)]
pub struct Theme {
    pub palette: Palette,
    pub ascii: bool,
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

    /// On white, a palette's cyan and green are too pale to read, so fixed dark ones stand in.
    fn ink(self, colour: Color) -> Style {
        match (self.palette, colour) {
            (Palette::Plain, _) => Style::new(),
            (Palette::Light, Color::Cyan) => Style::new().fg(Color::Indexed(24)),
            (Palette::Light, Color::Green) => Style::new().fg(Color::Indexed(22)),
            _ => Style::new().fg(colour),
        }
    }

    pub fn accent(self) -> Style {
        self.ink(Color::Cyan).bold()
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

    pub fn harm(self) -> Style {
        self.ink(Color::Red)
    }

    pub fn well(self) -> Style {
        self.ink(Color::Green)
    }

    pub fn alarm(self) -> Style {
        self.harm().bold().reversed()
    }

    pub fn side(self, side: SideId) -> Style {
        const INKS: [Color; 4] = [Color::Green, Color::Magenta, Color::Cyan, Color::Blue];
        self.ink(INKS[usize::from(side.0) % INKS.len()])
    }

    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Harm => self.harm(),
            Tone::Grave => self.harm().bold(),
            Tone::Ruling => self.ink(Color::Magenta),
            Tone::Phase => self.faint(),
            Tone::Heading => self.accent(),
        }
    }

    /// The pane that the keys go to has a heavier border.
    pub fn pane(self, title: &str, focused: bool) -> Block<'static> {
        let (kind, border) = if focused {
            (BorderType::Thick, self.ink(Color::Cyan))
        } else {
            (BorderType::Rounded, self.faint())
        };
        let title = Line::styled(
            format!(" {title} "),
            if focused {
                self.accent()
            } else {
                self.strong().not_dim()
            },
        );
        Block::bordered()
            .border_type(kind)
            .border_style(border)
            .title(title)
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
