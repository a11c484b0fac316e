use anyhow::{bail, ensure};
use serde_json::{Map, json};

use super::print;
use crate::{
    odds::Outcomes,
    report::{self, columns, row},
    rules::{DefenceKind, Matrix, Party, Tables},
    words::{Word, list, plain},
};

#[derive(clap::Args)]
pub struct Exchange {
    /// The attacker's EML
    #[arg(long, value_name = "EML", value_parser = eml, allow_negative_numbers = true)]
    attack: i32,
    /// Such as block:55, or ignore; opposed:EML in a joust, squeeze, throw or quick combat
    #[arg(long, alias = "defense", value_name = "KIND[:EML]", value_parser = defence, allow_hyphen_values = true)]
    defence: (DefenceKind, Option<i32>),
    /// melee, press, grapple, mounted-mounted, mounted-foot, foot-mounted, squeeze, throw, joust or quick
    #[arg(long, default_value = "melee", value_parser = Matrix::typed)]
    matrix: Matrix,
    #[arg(long)]
    json: bool,
}

/// Held to 5-95, as in play.
fn eml(text: &str) -> Result<i32, String> {
    text.trim()
        .parse()
        .map(|eml: i32| eml.clamp(5, 95))
        .map_err(|_| format!("an EML is a whole number, not \"{}\"", plain(text)))
}

fn defence(text: &str) -> Result<(DefenceKind, Option<i32>), String> {
    let (kind, figure) = text
        .split_once(':')
        .map_or((text, None), |(kind, figure)| (kind, Some(figure)));
    let kind = if kind.trim() == "-" {
        DefenceKind::Opposed
    } else {
        DefenceKind::typed(kind).map_err(|unknown| unknown.to_string())?
    };
    Ok((
        kind,
        figure
            .map(eml)
            .transpose()?
            .filter(|_| kind != DefenceKind::Ignore),
    ))
}

impl Exchange {
    pub fn run(self, tables: &Tables) -> anyhow::Result<()> {
        let Self {
            attack,
            defence: (kind, defence),
            matrix,
            json,
        } = self;
        if !tables.matrices.has(matrix, kind) {
            let kinds = DefenceKind::ALL
                .iter()
                .filter(|&&kind| tables.matrices.has(matrix, kind));
            bail!(
                "the {matrix} matrix has no {kind}, only {}",
                list(kinds.map(|kind| kind.word()), "and")
            );
        }
        ensure!(
            defence.is_some() || kind == DefenceKind::Ignore,
            "that defence needs its EML, as in {kind}:50"
        );
        let outcomes = Outcomes::of(tables, matrix, attack, kind, defence);
        let [struck, strikes] = [Party::Attacker, Party::Defender]
            .map(|party| outcomes.chance(|outcome| outcome.favours(party)).share());
        if json {
            let outcomes: Map<_, _> = outcomes
                .iter()
                .map(|(outcome, chance)| (outcome.to_string(), chance.share().into()))
                .collect();
            return print([format!(
                "{:#}",
                json!({ "outcomes": outcomes, "struck": struck, "strikes": strikes })
            )]);
        }
        let percent = |share: f64| format!("{:6.2}%", 100.0 * share);
        let rows: Vec<_> = outcomes
            .iter()
            .map(|(outcome, chance)| {
                row![outcome, percent(chance.share()), report::meaning(outcome)]
            })
            .collect();
        print(columns(&rows).into_iter().chain([format!(
            "The defender is struck {:.2}%, and strikes {:.2}%.",
            100.0 * struck,
            100.0 * strikes
        )]))
    }
}
