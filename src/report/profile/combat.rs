//! The combat profile: what is looked up in a fight.

use super::{Page, Section};
use crate::{
    character::Sheet,
    encounter::Id,
    report::{alone, armour_by_location, changes::ills, impacts, row},
    rules::{Skill, Tables},
    sequence::Scene,
};

pub(super) fn page(sheet: &Sheet, tables: &Tables) -> Page {
    let sections = alone(sheet, tables, |now, who| {
        vec![
            weapons(sheet, tables),
            protection(now, who),
            figures(now, who),
            armour(sheet),
            injuries(sheet),
        ]
    });
    Page {
        title: "Combat profile",
        sections,
    }
}

fn figures(now: Scene, who: Id) -> Section {
    let skills = [
        Skill::initiative(),
        Skill::condition(),
        Skill::dodge(),
        Skill::mobility(),
        Skill::unarmed(),
    ];
    let mls = skills.map(|skill| row![skill, now[who].sheet.ml(skill, now.tables)]);
    let load = [
        row!["Load, lb", now.load(who)],
        row!["Fatigue rate", now.fatigue_rate(who)],
    ];
    Section::table("Figures", &["", "ML"], mls.into_iter().chain(load))
}

fn weapons(sheet: &Sheet, tables: &Tables) -> Section {
    let rows = sheet.weapons.iter().map(|weapon| {
        let ml = sheet.ml(&weapon.skill, tables);
        row![
            weapon.name,
            weapon.skill,
            ml,
            weapon.weight,
            weapon.quality,
            weapon.attack,
            weapon.defence,
            impacts(weapon)
        ]
    });
    let headings = [
        "", "Skill", "ML", "lb", "Quality", "Attack", "Defence", "Impact",
    ];
    Section {
        blank_rows: 1,
        ..Section::table("Weapons", &headings, rows)
    }
}

fn armour(sheet: &Sheet) -> Section {
    let worn = sheet.armour.iter().flat_map(|armour| {
        let pieces = armour
            .pieces
            .iter()
            .filter(|piece| piece.name != armour.name);
        [row![armour, armour.weight]]
            .into_iter()
            .chain(pieces.map(|piece| row![format!("· {}", piece.name), ""]))
    });
    Section::table("Clothes and armour", &["", "lb"], worn)
}

fn protection(now: Scene, who: Id) -> Section {
    let cells = |(part, values): (String, [u16; 6])| {
        [part]
            .into_iter()
            .chain(values.map(|value| value.to_string()))
            .collect()
    };
    let headings = ["", "Blunt", "Edge", "Point", "Fire", "Squeeze", "Tear"];
    Section::table(
        "Protection",
        &headings,
        armour_by_location(now, who).into_iter().map(cells),
    )
}

fn injuries(sheet: &Sheet) -> Section {
    let rows = ills(&sheet.health).into_iter().map(|ill| row![ill]);
    Section {
        blank_rows: 10_usize.saturating_sub(rows.len()),
        ..Section::table("Injuries", &[""], rows)
    }
}
