//! Undoing what word processors and habit do to RON, outside its strings and comments.

use super::heading;

#[derive(Clone, Copy)]
enum Within {
    Code,
    LineComment,
    BlockComment,
    Quotes { curly: bool },
}

/// Mends line ends, curly quotes, odd spaces, dashes for minus signs, and the case of keywords.
/// Every character keeps its line and column.
pub fn straightened(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut straight = String::with_capacity(text.len());
    let mut within = Within::Code;
    let mut last = ' ';
    let mut rest = &*text;
    while let Some(c) = rest.chars().next() {
        if matches!(within, Within::Code)
            && let Some(raw) = raw_string(rest)
        {
            straight += raw;
            rest = &rest[raw.len()..];
            last = ' ';
            continue;
        }
        if matches!(within, Within::Code) && c.is_ascii_alphabetic() {
            let (word, after) = rest.split_at(
                rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')
                    .unwrap_or(rest.len()),
            );
            straight += &keyword(word, after);
            rest = after;
            last = c;
            continue;
        }
        let (next, out) = match (within, c) {
            (Within::Code, '/') if last == '/' => (Within::LineComment, c),
            (Within::Code, '*') if last == '/' => (Within::BlockComment, c),
            (Within::Code, '"' | '“' | '”' | '„') => {
                (Within::Quotes { curly: c != '"' }, '"')
            }
            (Within::Code, '\u{a0}' | '\u{202f}' | '\u{200b}' | '\u{3000}' | '\u{feff}') => {
                (within, ' ')
            }
            (Within::Code, '−' | '–') => (within, '-'),
            (Within::LineComment, '\n') => (Within::Code, c),
            (Within::BlockComment, '/') if last == '*' => (Within::Code, c),
            (Within::Quotes { .. }, '"') if last != '\\' => (Within::Code, c),
            (Within::Quotes { curly: true }, '“' | '”') => (Within::Code, '"'),
            _ => (within, c),
        };
        straight.push(out);
        rest = &rest[c.len_utf8()..];
        within = next;
        last = if last == '\\' { ' ' } else { c };
    }
    straight
}

fn keyword(word: &str, after: &str) -> String {
    let lower = word.to_ascii_lowercase();
    match heading::HANDWRITTEN
        .iter()
        .find(|heading| heading.eq_ignore_ascii_case(word))
    {
        _ if after.trim_start().starts_with(':') || lower == "true" || lower == "false" => lower,
        heading => heading.map_or(word, |heading| heading).to_owned(),
    }
}

/// The `r#"..."#` that the text starts with, in which no quotation mark or backslash is special.
fn raw_string(text: &str) -> Option<&str> {
    let hashes = text.strip_prefix('r')?;
    let inside = hashes.trim_start_matches('#').strip_prefix('"')?;
    let end = format!("\"{}", &hashes[..hashes.len() - inside.len() - 1]);
    Some(&text[..text.len() - inside.len() + inside.find(&end)? + end.len()])
}
