//! A character's sheet as a document: the character profile, and the combat profile.

mod character;
mod combat;
mod formats;
mod json;

pub use character::particulars;
pub use formats::{Format, export};
pub use json::Json;

struct Page {
    title: &'static str,
    sections: Vec<Section>,
}

struct Section {
    title: String,
    /// Without any, each row is a label and its text.
    headings: Vec<&'static str>,
    rows: Vec<Vec<String>>,
    /// To be filled in by hand, on paper.
    blank_rows: usize,
}

impl Section {
    fn facts(title: &str, facts: impl IntoIterator<Item = (String, String)>) -> Self {
        Self::table(
            title,
            &[],
            facts.into_iter().map(|(label, text)| vec![label, text]),
        )
    }

    fn table(
        title: &str,
        headings: &[&'static str],
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        Self {
            title: title.into(),
            headings: headings.into(),
            rows: rows.into_iter().collect(),
            blank_rows: 0,
        }
    }
}
