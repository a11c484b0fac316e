//! A combatant's whole sheet as text.

use std::sync::Arc;

use super::{
    Base, columns,
    phrases::{arithmetic, countdown, impacts, states, term, wound},
    row,
};
use crate::{
    character::{Facing, Sheet},
    encounter::{Armament, Control, Encounter, Id, Place, Recruit, Setup, SideId},
    rules::{Attribute, Part, Protection, Skill, Tables, WeaponKind},
    sequence::Scene,
    words::{Word, capitalised, signed},
};

/// A row for each part: its name, then protection in the order BEPFST. Where a breastplate makes the
/// back differ, a row for the back follows.
pub fn armour_by_location(now: Scene, who: Id) -> Vec<(String, [u16; 6])> {
    let mut rows = Vec::new();
    let sheet = &now[who].sheet;
    for part in Part::anatomy().filter(|&part| sheet.has(part, now.tables)) {
        let values =
            |facing| Protection::COLUMNS.map(|aspect| now.protection(who, part, aspect, facing));
        rows.push((capitalised(part.word()), values(Facing::Front)));
        if sheet.is_lopsided(part) {
            rows.push((" back".into(), values(Facing::Back)));
        }
    }
    rows
}

/// Looks at a sheet that is in no fight, under the basic rules.
pub fn alone<T>(sheet: &Sheet, tables: &Tables, look: impl FnOnce(Scene, Id) -> T) -> T {
    let recruit = Recruit {
        side: SideId(0),
        control: Control::default(),
        surprised: false,
        sheet: Arc::new(sheet.clone()),
    };
    let fight = Encounter::new(&Setup {
        combatants: vec![recruit],
        ..Setup::default()
    });
    look(
        Scene {
            fight: &fight,
            tables,
        },
        Id(0),
    )
}

/// "Load 69.6 lb, fatigue rate 5".
pub fn burden(sheet: &Sheet, tables: &Tables) -> String {
    alone(sheet, tables, load)
}

fn load(now: Scene, who: Id) -> String {
    format!(
        "Load {} lb, fatigue rate {}",
        now.load(who),
        now.fatigue_rate(who)
    )
}

/// A sheet in brief, as it is written.
pub fn outline(sheet: &Sheet, tables: &Tables) -> Vec<String> {
    fn listed(title: &str, items: impl Iterator<Item = String>) -> Option<String> {
        let items: Vec<String> = items.collect();
        (!items.is_empty()).then(|| format!("{title}: {}", items.join(", ")))
    }
    let hide = (sheet.hide != Protection::default()).then(|| {
        Protection::COLUMNS
            .map(|aspect| sheet.hide.against(aspect).to_string())
            .join("/")
    });
    let paragraphs =
        [
            sheet.note.as_ref().map(ToString::to_string),
            Some(super::changes::ills(&sheet.health).join("; "))
                .filter(|ills| !ills.is_empty())
                .map(|ills| format!("Health: {ills}")),
            Some(format!(
                "{} {}, {} lb. {}.",
                capitalised(sheet.sex.word()),
                sheet.body,
                sheet.weight,
                burden(sheet, tables)
            )),
            Some(about(sheet)).filter(|about| !about.is_empty()),
            listed(
                "Attributes",
                sheet.attributes.iter().map(|(attribute, score)| {
                    format!("{} {score}", attribute.word().to_uppercase())
                }),
            ),
            listed("Traits", sheet.traits.iter().map(ToString::to_string)),
            listed(
                "Skills",
                sheet
                    .skills
                    .iter()
                    .map(|(skill, ml)| format!("{skill} {ml}")),
            ),
            listed(
                "Weapons",
                sheet.weapons.iter().map(|weapon| {
                    format!("{} ({})", weapon.name, impacts(weapon)).replace(" ()", "")
                }),
            ),
            listed(
                "Armour",
                sheet
                    .armour
                    .iter()
                    .map(ToString::to_string)
                    .chain(hide.map(|hide| format!("hide {hide}"))),
            ),
            listed("Carries", sheet.belongings.iter().map(ToString::to_string)),
        ];
    paragraphs
        .into_iter()
        .flatten()
        .flat_map(|paragraph| [paragraph, String::new()])
        .collect()
}

/// "Human Mason, aged 21, 5'7", with 40d".
fn about(sheet: &Sheet) -> String {
    let background = &sheet.background;
    let who: Vec<&str> = [&background.species, &background.occupation]
        .into_iter()
        .flatten()
        .map(|name| &**name)
        .collect();
    let parts = [
        (!who.is_empty()).then(|| who.join(" ")),
        background.age.map(|age| format!("aged {age}")),
        background.height.map(|height| height.to_string()),
        background.pence.map(|pence| format!("with {pence}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub fn sheet(now: Scene, who: Id) -> Vec<String> {
    let combatant = &now[who];
    let sheet = &now[who].sheet;
    let scores = Attribute::ALL.iter().map(|&attribute| {
        format!(
            "{} {}",
            attribute.word().to_uppercase(),
            sheet.score(attribute)
        )
    });
    let scores: Vec<String> = scores.collect();
    let mut lines = vec![
        format!(
            "{} · {} · {} {}, {} lb",
            sheet.name,
            now.side_name(combatant.side),
            sheet.sex,
            sheet.body,
            sheet.weight
        ),
        scores[..8].join("  "),
        scores[8..].join("  "),
        load(now, who),
        format!(
            "Fatigue {}, injury {}, bloodloss {}",
            combatant.fatigue,
            combatant.injury(),
            combatant.bloodloss
        ),
    ];
    lines.extend(sheet.note.iter().map(ToString::to_string));
    lines.extend(super::campaign::affairs(now, who));
    lines.extend(
        states(combatant)
            .iter()
            .map(|state| capitalised(state.word()))
            .chain(countdown(now, who)),
    );
    lines.extend(
        combatant
            .specials
            .iter()
            .map(|special| format!("{} {}", signed(special.amount), special.name)),
    );
    lines.extend(super::circumstances(now, who));
    lines.extend(
        super::plans(now.fight, combatant)
            .into_iter()
            .chain(super::countdowns(now.fight, who))
            .map(|line| capitalised(&line)),
    );
    lines.extend(sheet.powers.iter().map(|power| {
        format!(
            "{}: ML {}, {} seconds, fatigue {}",
            power.name, power.ml, power.seconds, power.fatigue
        )
    }));
    lines.extend(
        combatant
            .modifiers
            .iter()
            .map(|modifier| format!("{} on the next test", term(modifier))),
    );
    lines.extend(
        combatant
            .wounds
            .iter()
            .map(|each| format!("Wound {}: {}", each.id.0, wound(each))),
    );

    let mut skills = vec![
        Skill::initiative(),
        Skill::condition(),
        Skill::dodge(),
        Skill::mobility(),
        Skill::unarmed(),
    ];
    let others: Vec<&Skill> = sheet
        .skills
        .keys()
        .filter(|skill| !skills.contains(skill))
        .collect();
    skills.extend(others);
    lines.push(String::new());
    lines.extend(columns(
        &skills
            .iter()
            .map(|skill| row![skill, arithmetic(&now.skill_target(who, skill), Base::Bare)])
            .collect::<Vec<_>>(),
    ));

    let weapons = combatant
        .weapons()
        .filter(|&(.., place)| place != Place::Gone)
        .map(|(slot, weapon, place)| {
            let place = match place {
                _ if weapon.kind == WeaponKind::Natural => "natural".into(),
                Place::Hand(hand) => format!("{hand} hand"),
                Place::Ground => "dropped".into(),
                Place::Broken => "broken".into(),
                Place::Stowed | Place::Gone => "stowed".into(),
            };
            let is_unusual = now
                .tables
                .weapons
                .iter()
                .any(|listed| listed.name == weapon.name && listed.quality != weapon.quality);
            let quality = if is_unusual {
                format!("quality {}", weapon.quality)
            } else {
                String::new()
            };
            row![
                weapon.name,
                place,
                now.weapon_target(who, Armament::Weapon(slot)).eml(),
                impacts(weapon),
                quality
            ]
        });
    lines.push(String::new());
    lines.extend(columns(&weapons.collect::<Vec<_>>()));

    lines.push(String::new());
    lines.extend(sheet.armour.iter().map(ToString::to_string));
    let mut rows = vec![row!["", "B", "E", "P", "F", "S", "T"]];
    for (part, values) in armour_by_location(now, who) {
        rows.push(
            [part]
                .into_iter()
                .chain(values.map(|value| value.to_string()))
                .collect(),
        );
    }
    lines.extend(columns(&rows));
    lines
}

/// As the roster lists them.
pub fn listed_name(sheet: &Sheet) -> String {
    format!(
        "{}{}",
        sheet.name,
        if sheet.health.dead {
            " (dead)"
        } else if sheet.npc {
            " (NPC)"
        } else {
            ""
        }
    )
}
