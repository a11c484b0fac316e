//! The log as a document.

mod html;
mod json;

use serde_json::json;

use super::{Passage, PlayerView, Tone, narrate, summary};
use crate::{
    encounter::Id,
    game::Game,
    report::markup::escaped,
    words::{NoMatch, Word, vocabulary},
};

vocabulary! {
    pub enum Format as "format" {
        Text = "text" | "txt",
        Markdown = "markdown" | "md",
        Json = "json",
        /// Text for the players: no figures and no notes.
        Recap = "recap", Html = "html",
/// The recap as a page.
RecapHtml = "recap-html",
    }
}

impl Format {
    /// "rec" was the recap before there was a page of it, and still is.
    pub fn named(text: &str) -> Result<Self, NoMatch> {
        Self::typed(text).or_else(|error| {
            if error.is_ambiguous() {
                Ok(Self::Recap)
            } else {
                Err(error)
            }
        })
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Markdown => "md",
            Self::Json => "json",
            Self::Recap => "recap.txt",
            Self::Html => "html",
            Self::RecapHtml => "recap.html",
        }
    }
}

/// Which part of the log is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Excerpt {
    pub round: Option<u32>,
    pub who: Option<Id>,
}

impl Excerpt {
    pub fn passages(self, game: &Game) -> Vec<Passage> {
        self.of((0..game.turn_count())
            .flat_map(|turn| narrate(game, turn))
            .collect())
    }

    /// A round's heading stays only if something under it does.
    fn of(self, mut passages: Vec<Passage>) -> Vec<Passage> {
        passages.retain(|passage| self.round.is_none_or(|round| passage.round == round));
        if let Some(who) = self.who {
            passages
                .retain(|passage| passage.tone == Tone::Heading || passage.people.contains(&who));
            passages.reverse();
            passages.dedup_by(|earlier, later| {
                earlier.tone == Tone::Heading && later.tone == Tone::Heading
            });
            passages.reverse();
            passages.pop_if(|last| last.tone == Tone::Heading);
        }
        passages
    }
}

pub fn export(game: &Game, excerpt: Excerpt, format: Format) -> String {
    let passages = match format {
        Format::Recap => excerpt.of(PlayerView::of(game).passages().collect()),
        Format::RecapHtml => return html::recap(game, excerpt),
        Format::Text | Format::Markdown | Format::Json | Format::Html => excerpt.passages(game),
    };
    let closing = if excerpt == Excerpt::default() && game.now().verdict.is_some() {
        summary(game)
    } else {
        Vec::new()
    };
    let mut lines = Vec::new();
    match format {
        Format::Json => return json::log(game, &passages),
        Format::Html | Format::RecapHtml => return html::log(game, &passages, &closing),
        Format::Text | Format::Recap => {
            lines.push(game.name.to_string());
            for passage in passages {
                lines.push(if passage.tone == Tone::Heading {
                    format!("\n{}", passage.text)
                } else {
                    format!("  {}", passage.text)
                });
            }
            if format == Format::Text && !closing.is_empty() {
                lines.push("\nSummary".into());
                lines.extend(
                    closing
                        .iter()
                        .map(|line| format!("  {line}").trim_end().to_owned()),
                );
            }
        }
        Format::Markdown => {
            lines.push(format!("# {}\n", escaped(&game.name)));
            for passage in passages {
                let text = escaped(&passage.text);
                lines.push(if passage.tone == Tone::Heading {
                    format!("\n## {text}\n")
                } else {
                    format!("- {text}")
                });
            }
            if !closing.is_empty() {
                // Indented, it is a code block that no name can close.
                lines.push("\n## Summary\n".into());
                lines.extend(closing.iter().map(|line| format!("    {line}")));
            }
        }
    }
    (lines.join("\n") + "\n").replace("\n\n\n", "\n\n")
}

/// The log of a fight that is only prepared.
pub fn export_unbegun(name: &str, format: Format) -> String {
    match format {
        Format::Text | Format::Recap => format!("{name}\n\nThe fight has not begun.\n"),
        Format::Markdown => format!("# {}\n\nThe fight has not begun.\n", escaped(name)),
        Format::Html | Format::RecapHtml => html::unbegun(name),
        Format::Json => format!("{:#}\n", json!({ "name": name, "entries": [] })),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn markdown_in_a_name_stays_text() {
        assert_eq!(
            super::escaped("1. *Bold* [x](y) <b>"),
            r"1\. \*Bold\* \[x\](y) \<b\>"
        );
    }
}
