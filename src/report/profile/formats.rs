//! The two profiles as text, as Markdown, and as a web page that prints on two sheets.

use maud::{Markup, html};

use super::{Page, Section, character, combat};
use crate::{
    character::Sheet,
    report::{columns, markup},
    rules::Tables,
    words::vocabulary,
};

const STYLE: &str = include_str!("profile.css");
/// A page with more rows than this is set in smaller type, so that it still fits.
const ROOMY_ROWS: usize = 115;
/// A table with more columns than this goes across the page.
const NARROW_COLUMNS: usize = 7;

vocabulary! {
    pub enum Format as "format" {
        Text = "text" | "txt",
        Markdown = "markdown" | "md",
        Html = "html",
    }
}

pub fn export(sheet: &Sheet, tables: &Tables, format: Format) -> String {
    let pages = [character::page(sheet, tables), combat::page(sheet, tables)];
    let filled = || {
        pages
            .iter()
            .flat_map(|page| &page.sections)
            .filter(|section| !section.rows.is_empty())
    };
    match format {
        Format::Text => filled().fold(format!("{}\n", sheet.name), |so_far, section| {
            so_far + &text(section)
        }),
        Format::Markdown => filled().fold(
            format!("# {}\n", markup::escaped(&sheet.name)),
            |so_far, section| so_far + &markdown(section),
        ),
        Format::Html => markup::page(
            &sheet.name,
            STYLE,
            html! { @for page in &pages { (article(sheet, page)) } },
        ),
    }
}

fn text(section: &Section) -> String {
    let headings: Vec<String> = section.headings.iter().map(ToString::to_string).collect();
    let has_headings = headings.iter().any(|heading| !heading.is_empty());
    let rows: Vec<Vec<String>> = has_headings
        .then_some(headings)
        .into_iter()
        .chain(section.rows.clone())
        .collect();
    let lines: Vec<String> = columns(&rows)
        .iter()
        .map(|line| format!("  {line}\n"))
        .collect();
    format!("\n{}\n{}", section.title, lines.concat())
}

fn markdown(section: &Section) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let escaped = |row: &Vec<String>| {
        row.iter()
            .map(|cell| markup::escaped(cell))
            .collect::<Vec<_>>()
    };
    let lines: Vec<String> = match section.headings.len() {
        0 => section
            .rows
            .iter()
            .map(|row| format!("- {}\n", escaped(row).join(": ")))
            .collect(),
        width => {
            let headings = section.headings.iter().map(ToString::to_string).collect();
            [headings, vec!["---".into(); width]]
                .into_iter()
                .chain(section.rows.iter().map(escaped))
                .map(line)
                .collect()
        }
    };
    format!("\n## {}\n\n{}", section.title, lines.concat())
}

fn article(sheet: &Sheet, page: &Page) -> Markup {
    let shown = || {
        page.sections
            .iter()
            .filter(|section| section.rows.len() + section.blank_rows > 0)
    };
    let is_combat = page.sections.iter().any(is_wide);
    let rows: usize = shown()
        .map(|section| 2 + section.rows.len() + section.blank_rows)
        .sum();
    let room = if is_combat {
        ROOMY_ROWS * 2 / 3
    } else {
        ROOMY_ROWS
    };
    html! {
        article.combat[is_combat].crowded[rows > room] {
            header { h1 { (sheet.name) } p { (page.title) } }
            div.sections { @for each in shown() { (section(each)) } }
        }
    }
}

fn is_wide(section: &Section) -> bool {
    section.headings.len() > NARROW_COLUMNS
}

fn section(section: &Section) -> Markup {
    let is_facts = section.headings.is_empty();
    let is_figures = |column: usize| {
        let mut cells = section.rows.iter().filter_map(|row| row.get(column));
        !is_facts
            && column > 0
            && cells.all(|cell| cell.is_empty() || cell.parse::<f64>().is_ok())
            && section
                .headings
                .get(column)
                .is_some_and(|heading| !heading.is_empty())
    };
    html! {
        section.wide[is_wide(section)] {
            h2 { (section.title) }
            table.facts[is_facts] {
                @if section.headings.len() > 1 {
                    tr { @for (column, heading) in section.headings.iter().enumerate() { th.figure[is_figures(column)] { (heading) } } }
                }
                @for row in &section.rows {
                    tr {
                        @for (column, cell) in row.iter().enumerate() {
                            @if is_facts && column == 0 { th { (cell) } } @else { td.figure[is_figures(column)] { (cell) } }
                        }
                    }
                }
                @for _ in 0..section.blank_rows { tr.blank { td colspan=(section.headings.len()) {} } }
            }
        }
    }
}
