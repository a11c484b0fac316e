//! What keeps people's text as text, in Markdown and in a web page.

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// Keeps names and notes from being read as Markdown or HTML.
pub fn escaped(text: &str) -> String {
    let opening = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
    let mut safe = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if r"\`*_[]<>#|~&!$".contains(c) || (at == opening && "-+=.)".contains(c)) {
            safe.push('\\');
        }
        safe.push(c);
    }
    safe
}

/// A page that needs no other file, and may load none.
pub fn page(title: &str, style: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}
