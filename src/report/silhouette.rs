//! The chart that a shot is placed on (Combat 12).

use crate::{
    rules::{Body, Spot, Tables},
    words::Word,
};

/// A heading, then as many rows as `height` allows, kept around the boxes that are marked:
/// the aim in brackets, and where the shot came down in stars.
pub fn silhouette(
    tables: &Tables,
    body: Body,
    aim: Option<Spot>,
    landed: Option<Spot>,
    height: u8,
) -> Vec<String> {
    const TOP: i8 = 20;
    let columns = || -Spot::WIDEST..=Spot::WIDEST;
    let rows = height.saturating_sub(1).clamp(1, TOP as u8) as i8;
    let middle = landed
        .filter(|spot| (1..=TOP).contains(&spot.row))
        .or(aim)
        .unwrap_or(Spot::USUAL)
        .row;
    let highest = middle.saturating_add(rows / 2).clamp(rows, TOP);
    let cell = |spot: Spot| {
        let code = tables.missiles.part_at(body, spot).map_or("·", |part| {
            part.spellings()
                .iter()
                .copied()
                .find(|spelling| spelling.len() == 2)
                .unwrap_or(part.word())
        });
        match Some(spot) {
            here if here == landed => format!("*{code:2.2}*"),
            here if here == aim => format!("[{code:2.2}]"),
            _ => format!(" {code:2.2} "),
        }
    };
    let heading: String = columns()
        .map(|column| format!(" {:3}", &Spot { row: 0, column }.to_string()[1..]))
        .collect();
    let line = |row| {
        format!(
            "{row:2}{}",
            columns()
                .map(|column| cell(Spot { row, column }))
                .collect::<String>()
        )
    };
    [format!("  {heading}")]
        .into_iter()
        .chain((highest - rows + 1..=highest).rev().map(line))
        .collect()
}
