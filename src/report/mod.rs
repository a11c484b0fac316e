//! Events and questions as words: text, Markdown and JSON.

mod asking;
pub mod campaign;
mod changes;
mod choices;
mod details;
mod disclosure;
mod forecast;
pub mod glance;
mod joust;
mod log;
pub mod map;
mod markup;
mod narration;
mod phrases;
mod player_view;
pub mod profile;
mod reading;
mod reasons;
mod refusals;
mod rows;
mod sheet;
pub mod shot;
mod silhouette;
mod staging;
mod status;
mod summary;
mod tables;
mod ward;

pub use asking::{
    answer, ask_plainly, aspect_with_impact, hint, last_undone, latest_ruling, roll_to_come,
    rolls_to_follow, title,
};
pub use changes::changes;
pub use choices::{Line, bare_variant, line, lines};
pub use details::{Detail, details, meaning, most_affected, workings};
pub use forecast::{forecast, forecast_in_brief, forecast_json, odds, wound_odds};
pub use joust::{JoustScore, joust_score};
pub use log::{Excerpt, Format, export, export_unbegun};
pub use narration::{Passage, Tone, narrate, narrate_from};
pub use phrases::{
    Base, abridge, arithmetic, circumstances, clock, condition_in_words, countdown, hexes_in_words,
    impacts, kind_of_wound, manner, means, phase, rules, stage, states, wound,
};
pub use player_view::{Awaited, PlayerView, Seen, SeenMap, Turn};
pub use reading::{Reading, latest_reading};
pub use refusals::{forcible, refusal};
pub use rows::{Effect, Row, Weight, rows};
pub use sheet::{alone, armour_by_location, burden, listed_name, outline, sheet};
pub use silhouette::silhouette;
pub use staging::{as_ordered, countdowns, melee_warning, plans, short_melee_warning};
pub use status::{Status, conditions, status, weather};
pub use summary::{meanwhile, summary};
pub use tables::{Chart, chart, coverage};
pub use ward::{Bed, BedLine, prescription, short_place, ward, ward_lines};

use unicode_width::UnicodeWidthStr;

/// Lines up rows of cells, by the width that they take on a terminal.
pub fn columns(rows: &[Vec<String>]) -> Vec<String> {
    let mut widths: Vec<usize> = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.len()), 0);
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell}{}", " ".repeat(width - cell.width() + 2)));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// A row for [`columns`].
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;
