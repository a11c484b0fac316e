//! The manual's pictures, which are the real program's screen drawn as SVG.

use std::{env, fmt::Write, fs, io, path::Path};

use vt100::{Cell, Color, Screen};

use crate::{home::Home, pty::Terminal};

const SIZE: (u16, u16) = (120, 36);
const CELL: (u16, u16) = (9, 18);
const PAPER: &str = "#1b1e24";
const INK: &str = "#d4d8de";
const FAINT: &str = "#7f8792";

#[test]
fn the_screenshot_is_of_this_program() {
    let home = Home::new();
    let mut terminal = Terminal::sized(&home, SIZE, &["open", "ambush", "--seed", "2"]);
    let keys = include_str!("../../scripts/screenshot.keys")
        .trim_end()
        .replace('\n', "\r");
    terminal.until(&["initiative tie"]).press(&keys);
    terminal.until(&["37 against", " saved"]);
    assert_current("docs/screen.svg", terminal.screen()).unwrap();
}

#[test]
fn the_screenshot_of_a_map_is_of_this_program() {
    let home = Home::new();
    let mut terminal = Terminal::sized(&home, SIZE, &["open", "cutthroats", "--seed", "2"]);
    terminal.until(&["Corwen's turn"]).press("a lookout");
    terminal.until(&["Attack · Lookout", " saved"]);
    assert_current("docs/map.svg", terminal.screen()).unwrap();
}

fn assert_current(file: &str, screen: &Screen) -> io::Result<()> {
    let picture = svg(screen);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, &picture)?;
    }
    let is_current = fs::read_to_string(path)?.replace('\r', "") == picture;
    assert!(is_current, "run scripts/screenshot");
    Ok(())
}

fn svg(screen: &Screen) -> String {
    let (width, height) = ((SIZE.0 + 2) * CELL.0, (SIZE.1 + 1) * CELL.1);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-9 -9 {width} {height}' font-size='15' \
         font-family='DejaVu Sans Mono, Menlo, Consolas, monospace'>\n\
         <rect x='-9' y='-9' width='{width}' height='{height}' rx='8' fill='{PAPER}'/>\n"
    );
    for row in 0..SIZE.1 {
        let cells: Vec<(u16, &Cell)> = (0..SIZE.0)
            .filter_map(|column| Some((column, screen.cell(row, column)?)))
            .collect();
        let is_alike = |(_, one): &(u16, &Cell), (_, next): &(u16, &Cell)| {
            let is_one_shape =
                one.contents() == next.contents() || shape(one).or(shape(next)).is_none();
            is_one_shape
                && one.bgcolor() == next.bgcolor()
                && (colour(one), one.bold(), one.inverse())
                    == (colour(next), next.bold(), next.inverse())
        };
        for run in cells.chunk_by(is_alike) {
            draw(&mut svg, row, run).expect("a string takes it");
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

/// Cells of one style. Lines and blocks are drawn as shapes, since a font would leave gaps between them.
fn draw(svg: &mut String, row: u16, run: &[(u16, &Cell)]) -> std::fmt::Result {
    let (first, cell) = run[0];
    let (x, y, width) = (first * CELL.0, row * CELL.1, run.len() as u16 * CELL.0);
    let mut ink = colour(cell);
    if let Some(ground) = indexed(cell.bgcolor()) {
        write!(
            svg,
            "<path d='M{x} {y}h{width}v18h-{width}z' fill='{ground}' shape-rendering='crispEdges'/>"
        )?;
    }
    if cell.inverse() {
        write!(
            svg,
            "<path d='M{x} {y}h{width}v18h-{width}z' fill='{ink}'/>"
        )?;
        ink = PAPER.into();
    }
    if let Some((path, thickness, opacity)) = shape(cell) {
        let paths: String = run
            .iter()
            .map(|(column, _)| format!("M{} {y}{path}", column * CELL.0))
            .collect();
        return write!(
            svg,
            "<path d='{paths}' fill='none' stroke='{ink}' stroke-width='{thickness}' opacity='{opacity}' shape-rendering='crispEdges'/>"
        );
    }
    let letters = run
        .iter()
        .filter(|(_, cell)| !cell.contents().trim().is_empty());
    let places: Vec<String> = letters
        .clone()
        .map(|(column, _)| (column * CELL.0).to_string())
        .collect();
    let text: String = letters.map(|(_, cell)| cell.contents()).collect();
    if text.is_empty() {
        return Ok(());
    }
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    let weight = if cell.bold() {
        " font-weight='bold'"
    } else {
        ""
    };
    write!(
        svg,
        "<text x='{}' y='{}' fill='{ink}'{weight}>{text}</text>",
        places.join(" "),
        y + 14
    )
}

/// A stroke from the cell's corner, its thickness and its opacity.
fn shape(cell: &Cell) -> Option<(&'static str, u8, f32)> {
    let letter = cell.contents().chars().next()?;
    let thickness = if "━┃┏┓┗┛".contains(letter) {
        2
    } else {
        1
    };
    Some(match letter {
        '─' | '━' => ("m0 9h9", thickness, 1.0),
        '│' | '┃' => ("m4.5 0v18", thickness, 1.0),
        '╭' | '┏' => ("m4.5 18v-9h4.5", thickness, 1.0),
        '╮' | '┓' => ("m4.5 18v-9h-4.5", thickness, 1.0),
        '╰' | '┗' => ("m4.5 0v9h4.5", thickness, 1.0),
        '╯' | '┛' => ("m4.5 0v9h-4.5", thickness, 1.0),
        '▎' => ("m1 0v18", 2, 1.0),
        '▌' => ("m2.25 0v18", 5, 1.0),
        '▐' => ("m6.75 0v18", 5, 1.0),
        '╱' => ("m0 18l9-18", 1, 1.0),
        '╲' => ("m0 0l9 18", 1, 1.0),
        '_' => ("m0 17.5h9", 1, 1.0),
        '▀' => ("m0 4.5h9", 9, 1.0),
        '▄' => ("m0 13.5h9", 9, 1.0),
        '█' => ("m0 9h9", 18, 1.0),
        '▒' => ("m0 9h9", 18, 0.7),
        '░' => ("m0 9h9", 18, 0.5),
        _ => return None,
    })
}

/// The program's colours are all of the 6x6x6 cube, or of the greys after it.
fn indexed(colour: Color) -> Option<String> {
    let Color::Idx(index @ 16..) = colour else {
        return None;
    };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index {
        ..232 => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        _ => [8 + 10 * (index - 232); 3],
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

fn colour(cell: &Cell) -> String {
    indexed(cell.fgcolor()).unwrap_or_else(|| if cell.dim() { FAINT } else { INK }.into())
}
