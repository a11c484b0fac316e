//! The manual's examples, taken from its own pages and run.

use std::{env, fs, path::Path};

use crate::{home::Home, pty::Terminal};

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).expect("the page is there")
}

fn manual() -> String {
    let docs = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs"))
        .expect("the manual")
        .flatten();
    docs.flat_map(|page| fs::read_to_string(page.path()))
        .chain([page("README.md")])
        .collect()
}

fn blocks<'a>(text: &'a str, fence: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(fence)
        .skip(1)
        .filter_map(|rest| rest.split("```").next())
}

fn code(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.starts_with("```"))
        .flat_map(|line| line.split('`').skip(1).step_by(2))
}

/// The code in the last column of the table under that heading.
fn examples<'a>(page: &'a str, heading: &str) -> Vec<&'a str> {
    let section = page
        .split(heading)
        .nth(1)
        .and_then(|rest| rest.split("\n## ").next())
        .expect("the section");
    let cells = section
        .lines()
        .filter_map(|row| row.strip_suffix(" |")?.rsplit(" | ").next());
    let examples: Vec<&str> = cells.flat_map(code).collect();
    assert!(!examples.is_empty(), "{heading}");
    examples
}

#[test]
fn every_file_that_is_shown_is_sound() {
    let (home, manual) = (Home::new(), manual());
    assert!(blocks(&manual, "```ron\n").count() >= 3);
    for file in blocks(&manual, "```ron\n") {
        home.write("example.ron", file);
        assert!(home.ok(&["check", "example.ron"]).contains("ok"));
    }
}

#[test]
fn every_command_line_that_is_shown_runs() {
    let (home, manual) = (Home::new(), manual());
    let help = home.ok(&["--help"]);
    home.fed(&["play", "ambush", "--seed", "1"], &"\n".repeat(120));
    home.write("data/roster/alys.ron", r#"Character(name: "Alys")"#);
    home.write(
        "manor.json",
        r#"{"width": 500, "height": 400, "grid": {"size": 100}, "walls": []}"#,
    );
    let lines = code(&manual).chain(
        blocks(&manual, "```sh\n")
            .chain([&*help])
            .flat_map(str::lines),
    );
    let lines = lines.filter_map(|line| {
        line.trim()
            .split("  ")
            .next()?
            .strip_prefix("harn-tracker ")
    });
    // A word in capitals stands for something of the reader's own.
    let is_pattern = |line: &str| {
        line.split([' ', '.'])
            .any(|word| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_uppercase()))
    };
    let lines: Vec<&str> = lines.filter(|line| !is_pattern(line)).collect();
    assert!(lines.len() >= 10, "{lines:?}");
    for line in lines {
        let mut terminal = Terminal::shell(&home, &format!(r#"HOME=.; exec "$0" {line}"#));
        if line.starts_with("open") || line.starts_with("watch") {
            terminal.until(&["Round"]).press("q");
        }
        terminal.ends_cleanly();
    }
}

#[test]
fn every_change_to_a_sheet_that_is_shown_is_taken() {
    let page = page("docs/commands.md");
    let edits = examples(&page, "## Changing a sheet")
        .into_iter()
        .map(|change| format!("edit aldric {change}\nundo\n"));
    let said = Home::new().fed(&["play", "ambush"], &edits.collect::<String>());
    assert!(!said.contains("\n! "), "{said}");
}

#[test]
fn every_ruling_of_the_first_fight_is_taken() {
    let page = page("docs/first-fight.md");
    for ruling in examples(&page, "## Overrule it") {
        let blow = if ruling.starts_with("force") {
            ""
        } else {
            "attack\n\nignore\n31\n50\n"
        };
        let said = Home::new().fed(
            &["play", "ambush", "--seed", "4"],
            &format!("45\nengage aldric chief\n{blow}{ruling}\n"),
        );
        assert!(!said.contains("\n! "), "{said}");
    }
}

#[test]
fn the_first_fight_goes_as_it_is_told() {
    let home = Home::new();
    let mut terminal = Terminal::sized(&home, (80, 24), &["open", "ambush", "--seed", "4"]);
    terminal
        .until(&["Torvald", "initiative tie"])
        .press("\r")
        .until(&["Sir Aldric", "Enter engage"]);
    terminal
        .press("e gar3\r")
        .until(&["Al→G3 engages"])
        .press("L")
        .until(&["rewind"])
        .press("q")
        .ends_cleanly();
    let mut terminal = Terminal::start(&home, &["open", "ambush"]);
    terminal
        .until(&["Resumed", "Al→G3 engages"])
        .press(":end\r")
        .until(&["x Close"]);
    terminal
        .press("x")
        .until(&["Closing would write this"])
        .press("y")
        .until(&["roster", " saved"])
        .press("q")
        .ends_cleanly();
    assert_eq!(fs::read_dir(home.path("data/roster")).unwrap().count(), 4);
}

/// A `console` block is part of a sitting: `$` starts one, `>` is typed, and the rest is said.
#[test]
fn every_sitting_that_is_shown_goes_as_it_is_told() {
    let manual = manual();
    let shown: String = blocks(&manual, "```console\n").collect();
    let sittings: Vec<&str> = shown.split("$ harn-tracker ").skip(1).collect();
    assert!(sittings.len() >= 6);
    for sitting in sittings {
        let (arguments, lines) = sitting.split_once('\n').unwrap();
        let arguments: Vec<&str> = arguments.split(' ').collect();
        let typed = lines.lines().filter_map(|line| line.strip_prefix("> "));
        let typed: String = typed.map(|line| format!("{line}\n")).collect();
        let said = Home::new().fed(&arguments, &typed);
        assert!(!said.contains("\n! "), "{said}");
        let mut rest = said.as_str();
        for line in lines.lines().filter(|line| !line.starts_with("> ")) {
            let found = rest.split_once(line);
            rest = found.unwrap_or_else(|| panic!("no {line:?} in:\n{said}")).1;
        }
    }
}
