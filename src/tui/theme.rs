//! Styles. They use the terminal's own palette and background, so they suit light and dark alike,
//! and no colour carries a meaning that a word or a mark does not carry too.

use ratatui::{
    style::{Color, Style},
    text::Line,
    widgets::{Block, BorderType},
};

use crate::{encounter::SideId, report::Tone};

#[derive(Clone, Copy)]
pub struct Theme {
    pub coloured: bool,
}

impl Default for Theme {
    fn default() -> Self {
        Self { coloured: true }
    }
}

impl Theme {
    /// Left to crossterm, `NO_COLOR` would take bold and reverse away as well.
    pub fn from_environment() -> Self {
        Self { coloured: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) }
    }

    fn ink(self, colour: Color) -> Style {
        if self.coloured { Style::new().fg(colour) } else { Style::new() }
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
        let title =
            Line::styled(format!(" {title} "), if focused { self.accent() } else { self.strong().not_dim() });
        Block::bordered().border_type(kind).border_style(border).title(title)
    }

    /// Text set into a border.
    pub fn caption(self, text: &str, style: Style) -> Line<'static> {
        Line::styled(
            if text.is_empty() { String::new() } else { format!(" {text} ") },
            Style::reset().patch(style),
        )
    }
}
