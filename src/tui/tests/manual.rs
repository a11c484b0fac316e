//! The pages of the manual that are made from the code. `UPDATE_DOCS=1 cargo test manual` rewrites
//! them.

use std::{fs, path::Path};

use crate::{
    command::{Group, Spec},
    rules::{Injuries, Part, Subject, Switch, Tables},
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
            hints.into_iter().map(|hint| {
                vec![
                    code(hint.keys.names().iter().map(String::as_str)),
                    hint.help,
                ]
            }),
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

/// An option's values, with that of the usual preset in bold, and the presets that have another.
fn option_row(switch: &Switch) -> Vec<String> {
    let (usual, others) = Tables::built_in().presets.split_first().unwrap();
    let default = (switch.get)(&usual.options);
    let mut values = Vec::new();
    for value in (switch.values)() {
        let emphasis = if value == default { "**" } else { "" };
        values.push(format!("{emphasis}`{value}`{emphasis}"));
    }
    let mut differences = Vec::new();
    for preset in others {
        let value = (switch.get)(&preset.options);
        if value != default {
            differences.push(format!("{}: `{value}`", preset.name));
        }
    }
    vec![
        code([&*switch.name()]),
        switch.help.into(),
        values.join(" "),
        differences.join(", "),
        switch.page.into(),
    ]
}

#[test]
fn options() {
    let columns = ["Option", "Effect", "Values", "Other presets", "Page"];
    let mut contents = String::from("\n");
    let mut sections = String::new();
    for &subject in Subject::ALL {
        let anchor = subject.word().to_lowercase().replace(' ', "-");
        contents += &format!("- [{subject}](#{anchor})\n");
        let switches = Switch::ALL.iter().filter(|it| it.subject == subject);
        sections += &table(subject.word(), &columns, switches.map(option_row));
    }
    check("options.md", &(contents + &sections));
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

#[test]
fn character_switches() {
    use crate::chargen::{Switch, Switches};
    let row = |&switch: &Switch| {
        let on = match (
            Switches::gold().has(switch),
            Switches::harnmaster2().has(switch),
        ) {
            (true, _) => "always",
            (_, true) => "harnmaster-2",
            _ => "",
        };
        vec![
            code([switch.word()]),
            switch.help().into(),
            on.into(),
            switch.page().into(),
        ]
    };
    check(
        "characters.md",
        &table(
            "Optional rules",
            &["Switch", "Effect", "On at first", "Page"],
            Switch::ALL.iter().map(row),
        ),
    );
}
