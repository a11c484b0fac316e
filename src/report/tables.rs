//! The tables in force, laid out as on a GM's screen.

use super::{campaign::lists, columns, row};
use crate::{
    dice::Level,
    rules::{
        AttackClass, Band, Body, Cut, DefenceClass, DefenceKind, Flight, Injuries, Matrix, Options,
        Part, Protection, Switch, Tables,
    },
    words::{Word, capitalised, vocabulary},
};

vocabulary! {
    pub enum Chart as "table" {
        Melee = "melee" | "matrix",
        Matrices = "matrices",
Missiles = "missiles",
Silhouettes = "silhouettes",
Comparison = "comparison" | "weapon comparison",
        Locations = "locations" | "strike locations",
        Injury = "injury",
        Weapons = "weapons",
        Materials = "materials" | "armour" | "armor",
        Pieces = "pieces",
        Suits = "suits" | "profiles",
        Skills = "skills",
        Options = "options" | "rules", Gear = "gear" | "prices", Tasks = "tasks", Diseases = "diseases",
    }
}

pub fn chart(chart: Chart, tables: &Tables, options: &Options) -> Vec<String> {
    let (title, blocks) = match chart {
        Chart::Melee => (
            "Melee matrix (Combat 9): attacker by row, defender by column.",
            matrix(tables, Matrix::Melee),
        ),
        Chart::Matrices => (
            "The other matrices: attacker by row, defender by column.",
            Matrix::ALL[1..]
                .iter()
                .flat_map(|&which| matrix(tables, which))
                .collect(),
        ),
        Chart::Missiles => (
            "Missile ranges (Combat 11): hexes, EML modifier, impact.",
            vec![missiles(tables)],
        ),
        Chart::Silhouettes => (
            "Aiming points (Combat 12).",
            Body::ALL
                .iter()
                .map(|&body| {
                    let chart = super::silhouette(tables, body, None, None, u8::MAX);
                    [capitalised(body.word())]
                        .into_iter()
                        .chain(chart)
                        .map(|line| vec![line])
                        .collect()
                })
                .collect(),
        ),
        Chart::Comparison => (
            "Weapon comparison (Combat 8). A favours the attacker, D the defender.",
            vec![comparison(tables)],
        ),
        Chart::Locations => (
            "Strike location (Combat 10). Odd is left, even is right.",
            locations(tables),
        ),
        Chart::Injury => (
            "Injury table (Combat 10). A ? marks an unsure cell.",
            injury(tables),
        ),
        Chart::Weapons => (
            "Weapon data. Pr and Se are the penalties for one hand alone.",
            vec![weapons(tables)],
        ),
        Chart::Materials => (
            "Armour protective values, for one layer.",
            vec![materials(tables)],
        ),
        Chart::Gear => (
            "Gear (HarnMaster II): pounds and pence.",
            vec![lists::gear(tables)],
        ),
        Chart::Tasks => (
            "What \"task WHO NAME\" can try, and the words that each takes.",
            vec![lists::tasks(tables, options)],
        ),
        Chart::Diseases => (
            "Diseases (HarnMaster II), for \"disease WHO NAME\".",
            vec![lists::diseases(tables)],
        ),
        Chart::Pieces => (
            "Armour pieces.",
            vec![
                tables
                    .pieces
                    .iter()
                    .map(|cut| row![cut.name, format!("{} lb", cut.weight), coverage(cut)])
                    .collect(),
            ],
        ),
        Chart::Suits => ("Generic armour profiles.", suits(tables)),
        Chart::Skills => (
            "Skills (Skills 7-8). Everyone has those marked *.",
            vec![skills(tables)],
        ),
        Chart::Options => ("Rule options.", vec![switches(options)]),
    };
    let blocks = blocks
        .into_iter()
        .flat_map(|rows| [String::new()].into_iter().chain(columns(&rows)));
    [title.to_owned()].into_iter().chain(blocks).collect()
}

type Block = Vec<Vec<String>>;

fn headed(first: impl ToString, rest: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    [first.to_string()]
        .into_iter()
        .chain(rest.into_iter().map(|cell| cell.to_string()))
        .collect()
}

fn missiles(tables: &Tables) -> Block {
    let row = |flight: &Flight| {
        let name = if flight.pull > 0 {
            format!("{} {}", flight.name, flight.pull)
        } else {
            flight.name.to_string()
        };
        headed(
            name,
            flight
                .bands
                .iter()
                .map(|Band(hexes, eml, impact)| format!("{hexes} {eml:+} {impact}")),
        )
    };
    tables.missiles.flights.iter().map(row).collect()
}

fn matrix(tables: &Tables, matrix: Matrix) -> Vec<Block> {
    let block = |&kind: &DefenceKind| {
        let defender = if kind == DefenceKind::Ignore {
            &[][..]
        } else {
            Level::ALL
        };
        let title = if matrix == Matrix::Melee {
            kind.to_string()
        } else {
            format!("{matrix}, {kind}")
        };
        let mut rows = vec![headed(format!("{:13}", capitalised(&title)), defender)];
        for &attacker in Level::ALL {
            let cells = Level::ALL.iter().take(defender.len().max(1)).map(|&level| {
                format!(
                    "{:5}",
                    tables.matrices.outcome(matrix, kind, attacker, Some(level))
                )
            });
            rows.push(headed(attacker, cells));
        }
        rows
    };
    DefenceKind::ALL
        .iter()
        .filter(|&&kind| tables.matrices.has(matrix, kind))
        .map(block)
        .collect()
}

fn comparison(tables: &Tables) -> Block {
    let cell = |favour: i32| match favour {
        0 => "-".into(),
        1.. => format!("A{favour}"),
        _ => format!("D{}", -favour),
    };
    let row = |class| {
        headed(
            class,
            DefenceClass::ALL.iter().map(|&defence| {
                cell(
                    tables
                        .comparison
                        .favour(AttackClass::clamped(class), defence),
                )
            }),
        )
    };
    [headed("Attack \\ defence", DefenceClass::ALL)]
        .into_iter()
        .chain((0..=5).map(row))
        .collect()
}

fn span((lowest, highest): (u8, u8)) -> String {
    if lowest == highest {
        format!("{:02}", lowest % 100)
    } else {
        format!("{lowest:02}-{:02}", highest % 100)
    }
}

fn locations(tables: &Tables) -> Vec<Block> {
    let body = |&body: &Body| {
        let zones = tables.locations.columns(body);
        let mut rows = vec![headed(
            capitalised(body.word()),
            zones
                .iter()
                .map(|column| format!("{} {:+}", column.zone, column.aim)),
        )];
        for &part in Part::ALL
            .iter()
            .filter(|&&part| part != Part::Eye && tables.locations.lists(body, part))
        {
            let rolls = zones.iter().map(|column| {
                column
                    .parts
                    .entries()
                    .find(|entry| entry.1 == part)
                    .map_or("-".into(), |entry| span(entry.0))
            });
            rows.push(headed(part, rolls));
        }
        rows
    };
    let details = [Part::Face, Part::Hand].into_iter().filter_map(|part| {
        let entries = tables
            .locations
            .details(part)?
            .entries()
            .map(|(rolls, detail)| row![detail, span(rolls)]);
        Some(
            [row![capitalised(part.word())]]
                .into_iter()
                .chain(entries)
                .collect(),
        )
    });
    Body::ALL.iter().map(body).chain(details).collect()
}

fn injury(tables: &Tables) -> Vec<Block> {
    let block = |aspect| {
        let least = tables.injuries.columns(aspect);
        let row = |part| {
            headed(
                part,
                (0..least.len()).map(|column| tables.injuries.cell(part, aspect, column)),
            )
        };
        [headed(
            capitalised(aspect.word()),
            least.iter().map(|least| format!("{least}+")),
        )]
        .into_iter()
        .chain(Part::anatomy().map(row))
        .collect()
    };
    Injuries::ASPECTS.into_iter().map(block).collect()
}

fn weapons(tables: &Tables) -> Block {
    let rows = tables.weapons.iter().map(|weapon| {
        let impacts = Protection::COLUMNS[..3].iter().map(|aspect| {
            weapon
                .impact
                .get(aspect)
                .map_or("-".into(), ToString::to_string)
        });
        let classes = format!("{}/{}", weapon.attack, weapon.defence);
        let impacts = impacts.collect::<Vec<_>>().join("/");
        row![
            weapon.name,
            weapon.skill,
            weapon.weight,
            weapon.strength,
            weapon.quality,
            classes,
            weapon.primary,
            weapon.secondary,
            impacts
        ]
    });
    [row![
        "Weapon", "Skill", "Lb", "STR", "WQ", "A/D", "Pr", "Se", "B/E/P"
    ]]
    .into_iter()
    .chain(rows)
    .collect()
}

fn materials(tables: &Tables) -> Block {
    let rows = tables.materials.iter().map(|material| {
        headed(
            material.name,
            Protection::COLUMNS.map(|aspect| material.protection.against(aspect)),
        )
    });
    [headed("", Protection::COLUMNS)]
        .into_iter()
        .chain(rows)
        .collect()
}

/// In the book's two-letter codes.
pub fn coverage(cut: &Cut) -> String {
    let codes = cut
        .covers
        .iter()
        .map(|part| capitalised(part.spellings().get(1).unwrap_or(&part.word())));
    codes.collect::<Vec<_>>().join(" ") + if cut.front_only { " (front)" } else { "" }
}

fn suits(tables: &Tables) -> Vec<Block> {
    let pieces = |cuts: &[Cut]| {
        cuts.iter()
            .map(|cut| row![format!("  {}", cut.name), coverage(cut)])
            .collect::<Block>()
    };
    tables
        .suits
        .iter()
        .map(|suit| {
            [
                vec![row![suit.name, format!("{} lb", suit.weight)]],
                pieces(&suit.pieces),
            ]
            .concat()
        })
        .collect()
}

fn skills(tables: &Tables) -> Block {
    let rows = tables.skills.iter().map(|row| {
        let signs: Vec<String> = row
            .sunsigns
            .iter()
            .map(|(sign, bonus)| format!("{:.3}+{bonus}", sign.word()))
            .collect();
        let opens = format!(
            "SB{}{}",
            row.opens,
            if row.bonus > 0 {
                format!("+{}", row.bonus)
            } else {
                String::new()
            }
        );
        row![
            format!("{}{}", row.name, if row.automatic { " *" } else { "" }),
            row.base.map(Word::word).join(" "),
            opens,
            signs.join(" ")
        ]
    });
    [row!["Skill", "Base", "OML", "Sunsigns"]]
        .into_iter()
        .chain(rows)
        .collect()
}

fn switches(options: &Options) -> Block {
    let rows = Switch::ALL.iter().map(|switch| {
        row![
            switch.name(),
            (switch.get)(options),
            switch.page,
            (switch.values)().join(" ")
        ]
    });
    [row!["Option", "Now", "Page", "Values"]]
        .into_iter()
        .chain(rows)
        .collect()
}
