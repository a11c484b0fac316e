//! An actor's talents, spells and religion.

use tiny_sort::stable::sort;

use super::{
    account::Draft,
    actor::{Item, Kind, number},
    names::{Parts, key},
};
use crate::{
    character::{Power, Sheet},
    rules::Ml,
    words::Name,
};

/// Foundry keeps no time for a casting, so each takes a round.
const SECONDS: u16 = 10;
/// In the third edition, each level of a spell takes this from its convocation's ML.
const PENALTY_PER_LEVEL: i32 = 5;

pub fn learn(draft: &mut Draft) {
    let actor = draft.actor;
    for item in actor.items(Kind::Talent) {
        let fatigue = actor.points(item.number("fatigue").unwrap_or(0));
        let talent = power(item, item.number("masteryLevel")).map(|power| Power {
            fatigue: u8::try_from(fatigue).unwrap_or(u8::MAX),
            talent: true,
            ..power
        });
        add(draft, item, talent);
    }
    for item in actor.items(Kind::Spell) {
        let convocation = key(item.text("convocation"));
        let mut skills = actor.items(Kind::Skill);
        let skill = skills.find(|skill| key(skill.name) == convocation);
        let level = item.number("level").unwrap_or(0);
        let ml = skill
            .and_then(|skill| skill.number("masteryLevel"))
            .map(|ml| ml.saturating_sub(level.saturating_mul(PENALTY_PER_LEVEL)));
        add(draft, item, power(item, ml));
    }
    worship(draft);
    for item in actor.items(Kind::Invocation) {
        invocation(draft, item);
    }
}

fn power(item: Item, ml: Option<i32>) -> Option<Power> {
    Some(Power {
        name: Name::lossy(item.name),
        ml: Ml::clamped(ml.filter(|&ml| ml > 0)?),
        seconds: SECONDS,
        fatigue: 0,
        talent: false,
    })
}

fn add(Draft { sheet, account, .. }: &mut Draft, item: Item, power: Option<Power>) {
    let Item {
        name, type_name, ..
    } = item;
    let Some(power) = power else {
        return account.skipped(format!("{name} ({type_name} with no ML)"));
    };
    let is_repeated = sheet.powers.iter().any(|old| old.name == power.name);
    if is_repeated || sheet.powers.len() == Sheet::MOST_GEAR {
        return account.skipped(format!("{name} ({type_name})"));
    }
    account.guessed(format!("{name} at {}, taking {SECONDS} seconds", power.ml));
    sheet.powers.push(power);
}

/// A ritual skill is named for its god, and holds the piety. A sheet has one god: the best known.
fn worship(draft: &mut Draft) {
    let deities = &draft.tables.rites.deities;
    let mut faiths = Vec::new();
    for skill in draft.actor.items(Kind::Skill) {
        let words: Vec<String> = Parts::of(skill.name).phrases().map(|it| key(&it)).collect();
        if let Some(deity) = deities.iter().find(|deity| words.contains(&key(&deity.0))) {
            let piety = number(&skill.figures["ritual"]["piety"]).unwrap_or(0);
            let piety = piety.clamp(0, Sheet::MOST_PIETY);
            faiths.push((skill.number("masteryLevel"), piety, &deity.0));
        }
    }
    sort(&mut faiths);
    if let Some((_, piety, deity)) = faiths.pop() {
        draft.sheet.deity = Some(*deity);
        draft.sheet.piety = piety;
        draft
            .account
            .converted(format!("deity {deity}, piety {piety}"));
    }
    for (_, piety, deity) in faiths {
        if piety > 0 {
            draft.account.skipped(format!("piety {piety} with {deity}"));
        }
    }
}

/// A sheet lists no invocations: those in the tables come with the Ritual skill.
fn invocation(draft: &mut Draft, item: Item) {
    let name = item.name;
    let wanted = key(&Parts::of(name).head());
    let mut listed = draft.tables.rites.invocations.iter();
    if draft.sheet.deity.is_some() && listed.any(|ours| key(&ours.name) == wanted) {
        draft.account.converted(format!("{name} as part of Ritual"));
    } else {
        draft.account.skipped(format!("{name} (invocation)"));
    }
}
