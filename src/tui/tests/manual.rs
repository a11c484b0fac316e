//! The pages of the manual that are made from the code. `UPDATE_DOCS=1 cargo test manual` rewrites them.

use std::{fs, path::Path};

use crate::{
    command::{Group, Spec},
    rules::{Injuries, Part, Switch, Tables},
    tui::screens::all_keys,
    words::Word,
};

const MARK: &str = "<!-- Made from the code from here on: UPDATE_DOCS=1 cargo test manual -->\n";

fn check(page: &str, made: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("docs")
        .join(page);
    let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (written, found) = text.split_once(MARK).expect("the page has its mark");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, format!("{written}{MARK}{made}")).unwrap();
    } else {
        assert_eq!(found, made, "docs/{page} is out of date");
    }
}

fn table(heading: &str, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let row = |cells: Vec<String>| {
        format!(
            "| {} |\n",
            cells
                .iter()
                .map(|cell| cell.replace('|', "\\|"))
                .collect::<Vec<_>>()
                .join(" | ")
        )
    };
    let head = row(columns.iter().map(ToString::to_string).collect())
        + &row(vec!["---".into(); columns.len()]);
    format!(
        "\n## {heading}\n\n{head}{}",
        rows.into_iter().map(row).collect::<String>()
    )
}

fn code<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    words
        .into_iter()
        .map(|word| format!("`{word}`"))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn keys() {
    let screen = |(screen, hints): (&str, Vec<crate::tui::keys::Hint>)| {
        table(
            screen,
            &["Key", "Does"],
            hints
                .into_iter()
                .map(|hint| vec![code(hint.keys.split(' ')), hint.help]),
        )
    };
    check(
        "keys.md",
        &all_keys().into_iter().map(screen).collect::<String>(),
    );
}

#[test]
fn commands() {
    let group = |&group: &Group| {
        let specs = Spec::ALL.iter().filter(|spec| spec.group == group);
        table(
            group.word(),
            &["Command", "Does", "Example"],
            specs.map(|spec| vec![code([spec.usage]), spec.help.into(), code([spec.example])]),
        )
    };
    check(
        "commands.md",
        &Group::ALL.iter().map(group).collect::<String>(),
    );
}

#[test]
fn options() {
    let tables = Tables::built_in();
    let columns: Vec<&str> = ["Option", "Values"]
        .into_iter()
        .chain(tables.presets.iter().map(|preset| &*preset.name))
        .chain(["Page", "Effect"])
        .collect();
    let row = |switch: &Switch| {
        let presets = tables
            .presets
            .iter()
            .map(|preset| (switch.get)(&preset.options).to_owned());
        [code([&*switch.name()]), code((switch.values)())]
            .into_iter()
            .chain(presets)
            .chain([switch.page.into(), switch.help.into()])
            .collect()
    };
    check(
        "options.md",
        &table("Every switch", &columns, Switch::ALL.iter().map(row)),
    );
}

#[test]
fn unsure_cells() {
    let injuries = &Tables::built_in().injuries;
    let cells = Part::anatomy()
        .flat_map(|part| Injuries::ASPECTS.map(|aspect| (part, aspect)))
        .flat_map(|(part, aspect)| {
            let columns = injuries
                .columns(aspect)
                .iter()
                .enumerate()
                .map(move |(column, least)| (least, injuries.cell(part, aspect, column)));
            columns
                .filter(|(_, cell)| cell.unsure)
                .map(move |(least, cell)| {
                    vec![
                        part.to_string(),
                        format!("{aspect} {least}+"),
                        cell.codes().join(" "),
                    ]
                })
        });
    check(
        "rulings.md",
        &table(
            "Unsure cells of the injury table",
            &["Part", "Column", "Read as"],
            cells,
        ),
    );
}
