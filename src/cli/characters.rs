//! `generate` and `sheet`: whole characters, made and printed.

use std::{
    collections::HashSet,
    io::{self, BufWriter, Write},
};

use anyhow::anyhow;
use clap::Args;

use super::print;
use crate::{
    character::Sheet,
    chargen::{Commission, Switches},
    dice::Seed,
    report::profile::{self, Format, Json},
    store::DataFolder,
    words::{Word, count, fold},
};

const MOST_CHARACTERS: u32 = 100_000;

#[derive(Args)]
pub struct Generate {
    /// How many, up to 100,000
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = how_many, allow_negative_numbers = true)]
    count: u32,
    /// In place of the roll: human, sindarin, khuzdul, hyeka and so on
    #[arg(long, value_name = "S")]
    species: Option<String>,
    /// In place of the roll: any of the book's 59, brigand or militia
    #[arg(long, value_name = "O")]
    occupation: Option<String>,
    /// A preset; harnmaster-2 brings its races, traits and limits
    #[arg(long)]
    rules: Option<String>,
    /// Add them to the roster, as NPCs; nobody is replaced
    #[arg(long)]
    keep: bool,
    #[arg(long)]
    json: bool,
}

fn how_many(text: &str) -> Result<u32, &'static str> {
    let count = text.replace([',', '_'], "").parse().ok();
    count
        .filter(|count| (1..=MOST_CHARACTERS).contains(count))
        .ok_or("expected a number from 1 to 100,000")
}

impl Generate {
    pub fn run(self, mut data: DataFolder, seed: Option<Seed>) -> anyhow::Result<()> {
        let commission = Commission::of(self.species.as_deref(), self.occupation.as_deref());
        let commission = commission.map_err(|unknown| anyhow!(unknown.with_nearest_names()))?;
        let switches = Switches::for_rules(data.rules(self.rules.as_deref())?);
        let tables = data.tables().clone();
        let mut taken = HashSet::new();
        if self.keep {
            taken.extend(data.characters().map(|sheet| fold(&sheet.name)));
        }
        let crowd = commission.crowd(
            self.count,
            switches,
            seed.unwrap_or_else(Seed::random),
            &tables,
        );
        let mut out = BufWriter::new(io::stdout().lock());
        for (nth, mut sheet) in crowd.enumerate() {
            sheet.name = sheet.name.claim(&mut taken);
            if self.keep {
                data.keep(sheet.clone(), None)?;
            }
            let is_first = nth == 0;
            if self.json {
                let opening = if is_first { "[" } else { "," };
                write!(
                    out,
                    "{opening}\n{}",
                    serde_json::to_string(&Json::from(&sheet))?
                )?;
            } else {
                let gap = if is_first { "" } else { "\n\n" };
                write!(
                    out,
                    "{gap}{}",
                    profile::export(&sheet, &tables, Format::Text)
                )?;
            }
        }
        if self.json {
            writeln!(out, "\n]")?;
        } else if self.keep {
            writeln!(
                out,
                "\nThe roster has gained {}.",
                count(self.count, "character")
            )?;
        }
        Ok(out.flush()?)
    }
}

#[derive(Args)]
pub struct Print {
    /// Anyone in the roster or the stock
    #[arg(required = true, value_name = "NAME")]
    words: Vec<String>,
    /// text, markdown or html
    #[arg(long, default_value = "text", value_parser = Format::typed)]
    format: Format,
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

impl Print {
    pub fn run(self, data: &DataFolder) -> anyhow::Result<()> {
        let sheet: &Sheet = &*data
            .find(&self.words.join(" "))
            .map_err(|why| anyhow!(why))?;
        if self.json {
            print([serde_json::to_string_pretty(&Json::from(sheet))?])
        } else {
            print(profile::export(sheet, data.tables(), self.format).lines())
        }
    }
}
