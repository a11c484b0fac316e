//! The lists that commands choose from, as tables.

use crate::{
    report::row,
    rules::{
        Options, Tables,
        campaign::{Between, Task},
    },
};

type Rows = Vec<Vec<String>>;

pub fn gear(tables: &Tables) -> Rows {
    let rows = tables.gear.iter().map(|article| {
        row![
            article.name,
            article.weight,
            article
                .price
                .map(|price| price.to_string())
                .unwrap_or_default()
        ]
    });
    [row!["", "Pounds", "Price"]]
        .into_iter()
        .chain(rows)
        .collect()
}

pub fn tasks(tables: &Tables, options: &Options) -> Rows {
    let rows = |task: &Task| {
        let words: Vec<&str> = task.words().map(|word| &**word).collect();
        let words = (!words.is_empty()).then(|| row!["", format!("  {}", words.join(", "))]);
        [row![task.name, task.about.as_deref().unwrap_or_default()]]
            .into_iter()
            .chain(words)
    };
    tables
        .tasks_of(options.task_tables)
        .flat_map(rows)
        .collect()
}

pub fn diseases(tables: &Tables) -> Rows {
    let range = |letter: &str, range: Option<Between>| match range {
        Some(Between(least, most)) if least == most => format!("{letter}{least}"),
        Some(Between(least, most)) => format!("{letter}{least}-{most}"),
        None => String::new(),
    };
    let rows = tables.diseases().iter().map(|disease| {
        row![
            disease.name,
            range("C", disease.contagion),
            range("", disease.incubation),
            range("H", disease.rate),
            disease.effect.as_deref().unwrap_or_default()
        ]
    });
    [row!["", "Catching", "Days to show", "Rate", ""]]
        .into_iter()
        .chain(rows)
        .collect()
}
