//! An actor's body, attributes and skills.

use serde_json::Value;

use super::{Account, MAPPING, gear, items, number, payload, renamed, text};
use crate::{
    character::Sheet,
    rules::{Attribute, Body, Ml, Part, Score, Skill, Tables},
    words::{Name, Word, count},
};

pub fn convert(actor: &Value, tables: &Tables, account: &mut Account) -> Sheet {
    let mut sheet = Sheet::new(Name::lossy(text(&actor["name"])));
    sheet.note = Some(Name::lossy("Imported from Foundry VTT."));
    account.guessed.extend(
        text(&actor["name"])
            .is_empty()
            .then(|| "a name, since it has none".into()),
    );
    describe(actor, &mut sheet, tables, account);
    attributes(actor, &mut sheet, account);
    let weapon_skills = gear::arm(actor, &mut sheet, tables, account);
    skills(actor, &weapon_skills, &mut sheet, tables, account);
    gear::dress(actor, &mut sheet, tables, account);
    sheet
}

fn describe(actor: &Value, sheet: &mut Sheet, tables: &Tables, account: &mut Account) {
    let figures = payload(actor);
    for (field, value) in [
        ("sex", text(&figures["gender"])),
        ("sunsign", text(&figures["sunsign"])),
    ] {
        if !value.is_empty() && sheet.amend(&format!("{field} {value}"), tables).is_err() {
            account.skipped.push(format!("{field} \"{value}\""));
        }
    }
    let has = |part: Part| {
        items(actor, "armorlocation").any(|(name, _)| name.to_lowercase().contains(part.word()))
    };
    if actor["type"] == "creature" && !has(Part::Hand) {
        sheet.reshape(Body::Quadruped);
        sheet.wings = has(Part::Wing);
        account.guessed.push("a quadruped".into());
    }
    match weight_in(text(&figures["description"])) {
        Some(pounds) if sheet.amend(&format!("weight {pounds}"), tables).is_ok() => {
            account.converted.push(format!("weight {pounds} lb"))
        }
        _ => account.guessed.push(format!("weight {} lb", sheet.weight)),
    }
}

/// The first number after "Weight" in a description's table.
fn weight_in(html: &str) -> Option<u32> {
    let cells = html
        .split('<')
        .filter_map(|tag| Some(tag.split_once('>')?.1.trim()))
        .filter(|cell| !cell.is_empty());
    let value = cells
        .skip_while(|cell| !cell.starts_with("Weight"))
        .nth(1)?;
    value
        .replace(',', "")
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
        .filter(|&pounds| pounds > 0)
}

/// Foundry has nought for what was never filled in. Anything else that cannot stand is accounted for.
fn figure(
    value: &Value,
    what: &str,
    account: &mut Account,
    within: impl Fn(i32) -> i32,
) -> Option<i32> {
    match number(value) {
        Some(figure @ 1..) => {
            account.guessed.extend(
                (within(figure) != figure)
                    .then(|| format!("{what} {} for {figure}", within(figure))),
            );
            return Some(figure);
        }
        Some(0) => {}
        None if text(value).is_empty() => {}
        _ => account.skipped.push(format!("{what} {value}")),
    }
    None
}

fn attributes(actor: &Value, sheet: &mut Sheet, account: &mut Account) {
    let abilities = &payload(actor)["abilities"];
    let gold = &actor["flags"]["hm-gold"];
    for &attribute in Attribute::ALL {
        let name = attribute.spellings()[1];
        let mut score = |value: &Value| {
            figure(value.get("base").unwrap_or(value), name, account, |score| {
                Score::clamped(score).get()
            })
            .map(Score::clamped)
        };
        let places = [
            &gold[name],
            &gold["ability"][name],
            &gold["abilities"][name],
            &abilities[name],
        ];
        let stand_in = match attribute {
            Attribute::Endurance => "stamina",
            Attribute::Speed => "agility",
            Attribute::Touch => "dexterity",
            _ => name,
        };
        if let Some(score) = places.into_iter().find_map(&mut score) {
            sheet.attributes.insert(attribute, score);
        } else if let Some(score) = (stand_in != name)
            .then(|| score(&abilities[stand_in]))
            .flatten()
        {
            sheet.attributes.insert(attribute, score);
            account
                .guessed
                .push(format!("{name} {score} from {stand_in}"));
        }
    }
    account
        .converted
        .push(count(sheet.attributes.len(), "attribute"));
}

/// `weapon_skills` pairs the actor's name for a skill with the skill of the weapon that uses it.
fn skills(
    actor: &Value,
    weapon_skills: &[(String, Skill)],
    sheet: &mut Sheet,
    tables: &Tables,
    account: &mut Account,
) {
    for (name, figures) in items(actor, "skill") {
        let Some(ml) = figure(&figures["masteryLevel"], name, account, |ml| {
            Ml::clamped(ml).get()
        })
        .map(Ml::clamped) else {
            continue;
        };
        let mut ours: Vec<Skill> = weapon_skills
            .iter()
            .filter(|(theirs, _)| theirs == name)
            .map(|(_, ours)| ours.clone())
            .collect();
        if ours.is_empty() {
            ours.extend(equivalent(name, sheet, tables));
        }
        ours.dedup();
        if ours.is_empty() {
            account.skipped.push(format!("{name} {ml}"));
        }
        for skill in ours {
            if *skill.0 != *name {
                account.converted.push(format!("{name} {ml} as {skill}"));
            }
            // Of a skill and its specialities, the best stands.
            sheet
                .skills
                .entry(skill)
                .and_modify(|best| *best = ml.max(*best))
                .or_insert(ml);
        }
    }
    account.converted.push(count(sheet.skills.len(), "skill"));
}

/// Reads "Falchion (Sword)" and "Language: Hârnic" by either half.
fn equivalent(name: &str, sheet: &Sheet, tables: &Tables) -> Option<Skill> {
    let listed = |name: &str| {
        tables
            .skill(renamed(&MAPPING.skills, name), &sheet.weapons)
            .ok()
    };
    let of_weapon = |name: &str| {
        tables
            .weapon(renamed(&MAPPING.weapons, name), Score::AVERAGE)
            .ok()
            .map(|weapon| weapon.skill.clone())
    };
    let (head, tail) = name
        .split_once(['(', ':'])
        .map_or((name, ""), |(head, tail)| {
            (head.trim(), tail.trim_end_matches(')'))
        });
    if head == "Language" {
        let has_one = sheet
            .skills
            .keys()
            .any(|skill| &*skill.0 == "Native Tongue");
        return listed(if has_one {
            "Foreign Tongue"
        } else {
            "Native Tongue"
        });
    }
    listed(name)
        .or_else(|| listed(head))
        .or_else(|| of_weapon(head))
        .or_else(|| listed(tail))
        .or_else(|| listed(&format!("Ritual ({name})")))
}
