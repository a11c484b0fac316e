//! What closing an encounter would change on a roster sheet.

use std::fmt::Display;

use super::{
    campaign,
    phrases::{damage, wound, wound_name, wound_state},
    ward::{ailment, ailment_figure},
};
use crate::{
    character::{Handicap, Health, Pursuits, Sheet, Wound, WoundId},
    rules::{Attribute, Tables},
    words::{Word, capitalised, signed},
};

/// One line for each difference.
pub fn changes(before: &Sheet, after: &Sheet, tables: &Tables) -> Vec<String> {
    fn figure<T: PartialEq + Display>(name: impl Display, before: T, after: T) -> Option<String> {
        (before != after).then(|| format!("{name} {before} → {after}"))
    }
    let mut lines: Vec<String> = Vec::new();
    lines.extend(figure("Name:", &before.name, &after.name));
    lines.extend(figure(
        "State:",
        state(&before.health),
        state(&after.health),
    ));
    lines.extend(figure(
        "Fatigue",
        before.health.fatigue,
        after.health.fatigue,
    ));
    lines.extend(figure(
        "Bloodloss",
        before.health.bloodloss,
        after.health.bloodloss,
    ));
    lines.extend(figure(
        "Days without food",
        before.health.fasting,
        after.health.fasting,
    ));
    lines.extend(figure("Ammunition", before.ammunition, after.ammunition));
    lines.extend(figure("Piety", before.piety, after.piety));
    let deity = |sheet: &Sheet| sheet.deity.as_deref().unwrap_or("none").to_owned();
    lines.extend(figure("Deity:", deity(before), deity(after)));
    lines.extend(figure("Purse", before.purse(), after.purse()));
    let circle = |sheet: &Sheet| {
        sheet
            .background
            .circle
            .map_or("none".into(), |circle| circle.to_string())
    };
    lines.extend(figure("Circle", circle(before), circle(after)));
    for &attribute in Attribute::ALL {
        lines.extend(figure(
            attribute.word().to_uppercase(),
            before.score(attribute),
            after.score(attribute),
        ));
    }
    lines.extend(
        after
            .skills
            .keys()
            .filter_map(|skill| figure(skill, before.ml(skill, tables), after.ml(skill, tables))),
    );
    let orders = |sheet: &Sheet| campaign::words::standing_orders(&sheet.pursuits);
    if orders(before) != orders(after) {
        lines.push(match orders(after).join("; ") {
            orders if orders.is_empty() => "No standing orders".into(),
            orders => capitalised(&orders),
        });
    }

    let mut old = inventory(before);
    let new = inventory(after);
    for (item, state) in new {
        let same = old
            .iter()
            .position(|kept| *kept == (item.clone(), state.clone()))
            .or(old.iter().position(|kept| kept.0 == item));
        match same.map(|at| old.remove(at).1) {
            Some(was) => lines.extend(figure(format!("{item}:"), was, state)),
            None => lines.push(format!("+ {item}, {state}")),
        }
    }
    lines.extend(
        old.into_iter()
            .map(|(item, state)| format!("− {item}, {state}")),
    );
    if lines.is_empty() && renumbered(before) != renumbered(after) {
        lines.push("Other details of the sheet".into());
    }
    lines
}

fn state(health: &Health) -> String {
    let shock = health.shock.map(|rate| format!("in shock {rate}"));
    let out = [
        (health.dead, "dead"),
        (health.comatose, "comatose"),
        (health.unconscious, "unconscious"),
    ];
    match (
        out.into_iter().find(|(so, _)| *so),
        shock.filter(|_| !health.dead),
    ) {
        (Some((_, out)), Some(shock)) => format!("{out}, {shock}"),
        (Some((_, out)), None) => out.into(),
        (None, shock) => shock.unwrap_or("awake".into()),
    }
}

/// What is wrong with someone, for the roster's outline.
pub fn ills(health: &Health) -> Vec<String> {
    let mut ills: Vec<String> = Some(state(health))
        .filter(|_| state(health) != state(&Health::default()))
        .into_iter()
        .collect();
    ills.extend((health.fatigue > 0).then(|| format!("fatigue {}", health.fatigue)));
    ills.extend((health.bloodloss > 0).then(|| format!("bloodloss {}", health.bloodloss)));
    ills.extend(
        health
            .wounds
            .iter()
            .map(wound)
            .chain(health.ailments.iter().map(ailment)),
    );
    ills
}

/// Everything on a sheet that comes and goes, each with the state that it is in.
fn inventory(sheet: &Sheet) -> Vec<(String, String)> {
    let mut items: Vec<_> = sheet
        .health
        .wounds
        .iter()
        .map(|wound| (wound_name(wound), wound_state(wound)))
        .collect();
    items.extend(sheet.health.ailments.iter().map(|each| {
        (
            capitalised(&each.name),
            ailment_figure(each).trim_start().to_owned(),
        )
    }));
    items.extend(sheet.weapons.iter().map(|weapon| {
        let state = if weapon.broken || weapon.makeshift {
            Some("broken".into())
        } else {
            damage(weapon)
        };
        (weapon.name.to_string(), state.unwrap_or("sound".into()))
    }));
    items.extend(
        sheet
            .armour
            .iter()
            .map(|armour| (armour.to_string(), "worn".into())),
    );
    items.extend(
        sheet
            .belongings
            .iter()
            .map(|each| (each.name.to_string(), format!("×{}", each.count))),
    );
    items.extend(
        sheet
            .health
            .specials
            .iter()
            .map(|Handicap(name, amount)| (name.to_string(), signed(*amount))),
    );
    items.extend(
        sheet
            .pursuits
            .pending
            .iter()
            .map(|pending| (campaign::words::due(&pending.what), pending.due.day())),
    );
    for (.., piece) in sheet.pieces() {
        items.extend(
            piece
                .wear
                .iter()
                .map(|wear| (format!("{}, {}", piece.name, wear.part), wear.to_string())),
        );
    }
    items
}

fn renumbered(sheet: &Sheet) -> Sheet {
    let wounds = sheet
        .health
        .wounds
        .iter()
        .map(|&wound| Wound {
            id: WoundId(0),
            ..wound
        })
        .collect();
    Sheet {
        health: Health {
            wounds,
            ..sheet.health.clone()
        },
        pursuits: Pursuits {
            days: 0,
            ..sheet.pursuits.clone()
        },
        ..sheet.clone()
    }
}
