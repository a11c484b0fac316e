//! What comes from the terminal, in our own terms. Nothing else sees crossterm's events.

use std::{io, time::Duration};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;

use crate::words::Keystroke;

/// The bytes of one escape sequence come closer together than this, and a person's keys do not.
const SEQUENCE_GAP: Duration = Duration::from_millis(15);

#[derive(Debug, PartialEq)]
pub enum Input {
    Key(Keystroke),
    Click(Position),
    /// Down the page, or up it if negative.
    Scroll(Position, isize),
    Paste(String),
    /// The terminal's size, the state of the autosave or a forecast has changed.
    Redraw,
    Suspend,
    Stop,
}

/// Passes on all that is typed, until the terminal fails.
pub fn relay(mut deliver: impl FnMut(Input)) -> io::Result<()> {
    let mut next = event::read()?;
    loop {
        let input = convert(next);
        let is_escape = input == Some(Input::Key(Keystroke::Esc));
        if let Some(input) = input {
            deliver(input);
        }
        // crossterm reads two escapes as one Esc, and the rest of the second's sequence as letters.
        let follows_at_once = is_escape && event::poll(SEQUENCE_GAP)?;
        next = event::read()?;
        if follows_at_once && matches!(letter(&next), Some('[' | 'O')) {
            skip_sequence()?;
            next = event::read()?;
        }
    }
}

/// Reads up to a control sequence's final byte, and past whatever that announces.
fn skip_sequence() -> io::Result<()> {
    let mut sequence = String::new();
    while !sequence.ends_with(|last| ('@'..='~').contains(&last)) && event::poll(SEQUENCE_GAP)? {
        sequence.extend(letter(&event::read()?));
    }
    // A mouse report in the old encoding, or a paste.
    if sequence == "M" || sequence == "200~" {
        while event::poll(SEQUENCE_GAP)? {
            event::read()?;
        }
    }
    Ok(())
}

fn letter(event: &Event) -> Option<char> {
    event.as_key_event()?.code.as_char()
}

fn convert(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) => match keystroke(key)? {
            Keystroke::Ctrl('z') => Some(Input::Suspend),
            key => Some(Input::Key(key)),
        },
        Event::Mouse(mouse) => pointing(mouse),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Resize(..) => Some(Input::Redraw),
        Event::FocusGained | Event::FocusLost => None,
    }
}

fn pointing(mouse: MouseEvent) -> Option<Input> {
    let at = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(at)),
        MouseEventKind::ScrollUp => Some(Input::Scroll(at, -1)),
        MouseEventKind::ScrollDown => Some(Input::Scroll(at, 1)),
        _ => None,
    }
}

/// Nothing for a key's release, which Windows reports too, nor for a chord that means nothing here.
fn keystroke(key: KeyEvent) -> Option<Keystroke> {
    const CTRL: KeyModifiers = KeyModifiers::CONTROL;
    const ALT: KeyModifiers = KeyModifiers::ALT;
    if key.kind == KeyEventKind::Release {
        return None;
    }
    Some(match (key.code, key.modifiers & (CTRL | ALT)) {
        (KeyCode::Backspace, ALT) => Keystroke::AltBackspace,
        (_, ALT) => return None,
        // A line feed, and the other byte that terminals send for Backspace.
        (KeyCode::Char('j'), CTRL) => Keystroke::Enter,
        (KeyCode::Char('h'), CTRL) => Keystroke::Backspace,
        (KeyCode::Char(letter), CTRL) => Keystroke::Ctrl(letter.to_ascii_lowercase()),
        (KeyCode::Left, CTRL) => Keystroke::CtrlLeft,
        (KeyCode::Right, CTRL) => Keystroke::CtrlRight,
        (KeyCode::Delete, CTRL) => Keystroke::CtrlDel,
        // Ctrl with Alt is how Windows reports AltGr.
        (KeyCode::Char(letter), _) => Keystroke::Char(letter),
        (KeyCode::F(number), _) => Keystroke::Function(number),
        (KeyCode::Enter, _) => Keystroke::Enter,
        (KeyCode::Esc, _) => Keystroke::Esc,
        (KeyCode::Tab, _) => Keystroke::Tab,
        (KeyCode::BackTab, _) => Keystroke::ShiftTab,
        (KeyCode::Backspace, _) => Keystroke::Backspace,
        (KeyCode::Delete, _) => Keystroke::Del,
        (KeyCode::Up, _) => Keystroke::Up,
        (KeyCode::Down, _) => Keystroke::Down,
        (KeyCode::Left, _) => Keystroke::Left,
        (KeyCode::Right, _) => Keystroke::Right,
        (KeyCode::PageUp, _) => Keystroke::PgUp,
        (KeyCode::PageDown, _) => Keystroke::PgDn,
        (KeyCode::Home, _) => Keystroke::Home,
        (KeyCode::End, _) => Keystroke::End,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(letter: char, modifiers: KeyModifiers) -> Option<Keystroke> {
        keystroke(KeyEvent::new(KeyCode::Char(letter), modifiers))
    }

    #[test]
    fn alt_with_a_letter_is_no_key_but_altgr_types() {
        assert_eq!(pressed('u', KeyModifiers::ALT), None);
        assert_eq!(pressed('U', KeyModifiers::ALT | KeyModifiers::SHIFT), None);
        let altgr = KeyModifiers::ALT | KeyModifiers::CONTROL;
        assert_eq!(pressed('@', altgr), Some(Keystroke::Char('@')));
    }

    #[test]
    fn a_release_is_no_key() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(keystroke(release), None);
    }
}
