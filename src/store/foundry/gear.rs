//! An actor's weapons and armour. The third edition's figures are on other scales, so gear is matched
//! by name and material.

use std::{collections::BTreeMap, str::FromStr};

use serde_json::Value;

use super::{Account, MAPPING, items, number, renamed, text};
use crate::{
    character::Sheet,
    rules::{Armour, Aspect, Attribute, Cut, Location, Part, Protection, Skill, Tables},
    words::{Name, fold},
};

/// Gives the actor's name for each weapon's skill, with ours.
pub fn arm(
    actor: &Value,
    sheet: &mut Sheet,
    tables: &Tables,
    account: &mut Account,
) -> Vec<(String, Skill)> {
    let mut weapons: Vec<_> = items(actor, "weapongear").collect();
    // The first on a sheet starts in hand.
    weapons.sort_by_key(|(_, figures)| {
        (
            figures["isEquipped"] == false,
            ["Dagger", "Knife"].contains(&text(&figures["assocSkill"])),
        )
    });
    let mut skills = Vec::new();
    for (name, figures) in weapons.into_iter().take(Sheet::MOST_GEAR) {
        let is_natural =
            actor["type"] == "creature" && number(&figures["weight"]).unwrap_or(0) == 0;
        let listed = tables.weapon(
            renamed(&MAPPING.weapons, name),
            sheet.score(Attribute::Strength),
        );
        if figures["isCarried"] == false || number(&figures["quantity"]) == Some(0) {
            account.skipped.push(format!("{name} (not carried)"));
            continue;
        } else if is_natural && sheet.amend(&natural_weapon(name, figures), tables).is_ok() {
            account
                .guessed
                .push(format!("{name} as a natural weapon, with its own impact"));
        } else if let Ok(weapon) = listed {
            account.converted.push(format!("{name} as {}", weapon.name));
            sheet.weapons.push(weapon.clone());
        } else {
            account.skipped.push(name.to_owned());
            continue;
        }
        skills.extend(sheet.weapons.last().map(|weapon| {
            (
                text(&figures["assocSkill"]).to_owned(),
                weapon.skill.clone(),
            )
        }));
    }
    account
        .skipped
        .extend(items(actor, "missilegear").map(|(name, _)| name.to_owned()));
    skills
}

/// The amendment that adds it. Gold has teeth and claws tear.
fn natural_weapon(name: &str, figures: &Value) -> String {
    let name = name.replace([':', ','], " ");
    let impacts = [
        ("blunt", Aspect::Blunt),
        ("edged", Aspect::Edge),
        ("piercing", Aspect::Point),
        ("tear", Aspect::Tear),
    ];
    let impacts = impacts
        .map(|(theirs, aspect)| (number(&figures[theirs]).unwrap_or(0).clamp(0, 99), aspect));
    let (impact, aspect) = impacts
        .into_iter()
        .rev()
        .max_by_key(|&(impact, _)| impact)
        .unwrap_or((0, Aspect::Blunt));
    let is = |word| fold(&name).contains(word);
    let aspect = if is("bite") || is("claw") || is("talon") {
        Aspect::Tear
    } else {
        aspect
    };
    let (part, class) = if is("bite") || is("gore") || is("horn") {
        (Part::Face, 0)
    } else {
        (Part::Foot, 1)
    };
    format!("weapon {name}: natural, part {part}, attack {class}, defence 0, {aspect} {impact}")
}

pub fn dress(actor: &Value, sheet: &mut Sheet, tables: &Tables, account: &mut Account) {
    for (name, figures) in items(actor, "armorgear").take(Sheet::MOST_GEAR) {
        let material = text(&figures["material"]);
        let recut = format!(
            "{material} {}",
            name.split_once(' ').map_or(name, |(_, piece)| piece)
        );
        let armour = if figures["isEquipped"] == false || figures["isCarried"] == false {
            account.skipped.push(format!("{name} (not worn)"));
            continue;
        } else if let Ok(armour) = tables.armour(name).or_else(|_| tables.armour(&recut)) {
            account.converted.push(if *armour.name == *name {
                name.to_owned()
            } else {
                format!("{name} as {}", armour.name)
            });
            armour
        } else if let Some(armour) =
            cut(name, figures, tables).and_then(|cut| tables.tailor(&cut).ok())
        {
            account
                .guessed
                .push(format!("{name} as {material} over the same parts"));
            armour
        } else {
            account.skipped.push(name.to_owned());
            continue;
        };
        sheet.armour.push(Armour {
            quality: number(&figures["armorQuality"]).unwrap_or(0).clamp(-5, 5) as i8,
            ..armour
        });
    }
    if actor["type"] == "creature" {
        sheet.hide = hide(actor);
        account.guessed.extend(
            (sheet.hide != Protection::default())
                .then(|| "the hide, from its commonest figures".into()),
        );
    }
}

fn cut(name: &str, figures: &Value, tables: &Tables) -> Option<Cut> {
    let material = tables.material(text(&figures["material"])).ok()?;
    let places = figures["locations"]
        .as_array()?
        .iter()
        .filter_map(|place| Location::from_str(text(place)).ok());
    let mut covers: Vec<Part> = places.map(|place| place.part).collect();
    covers.sort();
    covers.dedup();
    let share = covers
        .iter()
        .filter_map(|part| MAPPING.coverage.get(part))
        .sum();
    let weight = material.full_weight.percent(share);
    (share > 0).then(|| Cut {
        material: Some(material.name.clone()),
        weight,
        covers,
        ..Cut::named(Name::lossy(name))
    })
}

fn hide(actor: &Value) -> Protection {
    let mut seen = BTreeMap::<[u8; 6], usize>::new();
    for (_, figures) in items(actor, "armorlocation") {
        let values = ["blunt", "edged", "piercing", "fire", "squeeze", "tear"]
            .map(|key| number(&figures[key]).unwrap_or(0).clamp(0, 99) as u8);
        *seen.entry(values).or_default() += 1;
    }
    let [blunt, edge, point, fire, squeeze, tear] = seen
        .into_iter()
        .max_by_key(|&(_, times)| times)
        .map_or([0; 6], |(values, _)| values);
    // The third edition has no tear; edge is the nearest.
    Protection {
        blunt,
        edge,
        point,
        fire,
        squeeze,
        tear: if tear == 0 { edge } else { tear },
    }
}
