//! Text for a terminal that can show nothing else.

use deunicode::deunicode;
use unicode_width::UnicodeWidthChar;

/// Each character becomes as many as the cells that it took, so that columns stay in line.
pub fn ascii(text: &str) -> String {
    let mut ascii = String::with_capacity(text.len());
    for letter in text.chars() {
        match stand_in(letter) {
            Some(mark) => ascii.push(mark),
            None => {
                let spelling = deunicode(letter.encode_utf8(&mut [0; 4]));
                let letters = spelling.chars().filter(char::is_ascii_graphic);
                let filler = if spelling.trim().is_empty() { '?' } else { ' ' };
                ascii.extend(
                    letters
                        .chain(std::iter::repeat(filler))
                        .take(letter.width().unwrap_or(0)),
                );
            }
        }
    }
    ascii
}

/// The marks that the program itself draws.
fn stand_in(mark: char) -> Option<char> {
    Some(match mark {
        _ if mark.is_ascii() => mark,
        '─' | '−' | '–' => '-',
        '━' => '=',
        '│' | '┃' | '╵' => '|',
        '\u{2500}'..='\u{257f}' | '†' => '+',
        '░' => ':',
        '▒' => '%',
        '▎' => '|',
        '»' => '>',
        '▁' | '▂' => '_',
        '▃' | '▄' => 'o',
        '▀' => '"',
        '▰' | '\u{2580}'..='\u{259f}' => '#',
        '▱' | '·' => '.',
        '…' | '±' => '~',
        '▶' | '▸' | '›' | '→' => '>',
        '←' => '<',
        '↑' => '^',
        '↓' | '✓' => 'v',
        '×' => 'x',
        '◆' => '*',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_keeps_its_width() {
        assert_eq!(ascii("│▶ Máelis 竜 82→65 −5│"), "|> Maelis Lo 82>65 -5|");
    }
}
