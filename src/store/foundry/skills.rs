//! An actor's skills. The third edition gives each speciality an ML of its own and Gold has one for
//! the skill, so the ML that stands is the one that the actor fights with.

use std::collections::BTreeMap;

use super::{
    account::Draft,
    actor::{Item, Kind},
    mapping::MAPPING,
    names::{Families, Parts, key},
    weapons::Carried,
};
use crate::{
    rules::{Ml, Skill, Tables, Weapon, WeaponKind},
    words::{Name, count},
};

/// How good a claim one of the actor's skills has to be one of ours, from the weakest up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Speciality,
    WholeSkill,
    UsedByAWeapon,
}

#[derive(Clone)]
struct Claim<'a> {
    skill: Skill,
    standing: Standing,
    /// The kind of weapon that it is a speciality in.
    family: Option<&'a str>,
}

/// One of the actor's skills, and those of ours that it could be.
struct Theirs<'a> {
    name: &'a str,
    ml: Ml,
    claims: Vec<Claim<'a>>,
}

pub fn learn(draft: &mut Draft, carried: &[Carried]) {
    let skills = read(draft, carried);
    let mut best: BTreeMap<&Skill, (usize, &Claim)> = BTreeMap::new();
    for (at, theirs) in skills.iter().enumerate() {
        for claim in &theirs.claims {
            let (holder, held) = *best.entry(&claim.skill).or_insert((at, claim));
            if (claim.standing, theirs.ml) > (held.standing, skills[holder].ml) {
                best.insert(&claim.skill, (at, claim));
            }
        }
    }
    for (at, Theirs { name, ml, claims }) in skills.iter().enumerate() {
        let won: Vec<_> = best.values().filter(|(holder, _)| *holder == at).collect();
        for (_, Claim { skill, family, .. }) in &won {
            draft.sheet.skills.insert(*skill, *ml);
            draft.sheet.specialities.extend(family.map(Name::lossy));
            if *skill.0 != **name {
                draft.account.converted(format!("{name} {ml} as {skill}"));
            }
        }
        match claims.first() {
            None => draft.account.skipped(format!("{name} {ml}")),
            Some(Claim { skill, .. }) if won.is_empty() => {
                let standing = skills[best[skill].0].ml;
                let line = format!("{name} {ml} ({skill} is {standing})");
                draft.account.skipped(line);
            }
            Some(_) => {}
        }
    }
    let total = count(draft.sheet.skills.len(), "skill");
    draft.account.converted(total);
}

fn read<'a>(draft: &mut Draft<'a>, carried: &[Carried]) -> Vec<Theirs<'a>> {
    let (actor, tables) = (draft.actor, draft.tables);
    let families = Families::new(tables);
    let weapons: Vec<Weapon> = carried.iter().map(|each| each.weapon.clone()).collect();
    let mut tongue = "Native Tongue";
    let mut skills = Vec::new();
    for item in actor.items(Kind::Skill) {
        let name = item.name;
        let level = &item.figures["masteryLevel"];
        let Some(ml) = draft.account.bounded(name, level, Ml::clamped) else {
            draft.account.skipped(format!("{name} (no ML)"));
            continue;
        };
        let mut meant = name;
        if Parts::of(name).head() == "Language" {
            meant = tongue;
            tongue = "Foreign Tongue";
        }
        let own = equivalent(meant, tables, &weapons, &families);
        let claims = claims(item, own, carried);
        skills.push(Theirs { name, ml, claims });
    }
    skills
}

/// Its own equivalent, and the skill of each weapon that is used with it.
fn claims<'a>(item: Item, own: Option<Claim<'a>>, carried: &[Carried]) -> Vec<Claim<'a>> {
    let family = own.as_ref().and_then(|own| own.family);
    let mut claims = Vec::new();
    for Carried {
        item: gear, weapon, ..
    } in carried
    {
        // A thrown spear may name Throwing, and a bow the Club that it is in a melee.
        let is_melee = gear.kind() == Kind::Weapon && weapon.kind != WeaponKind::Missile;
        let is_named = key(gear.text("assocSkill")) == key(item.name);
        let is_speciality = family == Some(weapon.family());
        if is_speciality || (is_named && (is_melee || own.is_none())) {
            claims.push(Claim {
                skill: weapon.skill,
                standing: Standing::UsedByAWeapon,
                family: if is_speciality { family } else { None },
            });
        }
    }
    claims.extend(own);
    claims
}

/// Reads "Falchion (Sword)" and "Script: Lakise" by either half.
fn equivalent<'a>(
    name: &str,
    tables: &Tables,
    weapons: &[Weapon],
    families: &Families<'a>,
) -> Option<Claim<'a>> {
    let listed = |name: &str, standing| {
        let mut renames = MAPPING.skills.iter();
        let renamed = renames.find(|(theirs, _)| key(theirs) == key(name));
        let name = renamed.map_or(name, |(_, ours)| ours);
        Some(Claim {
            skill: tables.skill(name, weapons).ok()?,
            standing,
            family: None,
        })
    };
    let parts = Parts::of(name);
    let of_weapon = || {
        let weapon = families.named(&parts)?;
        let is_limb = weapon.kind == WeaponKind::Natural;
        Some(Claim {
            skill: weapon.skill,
            standing: Standing::Speciality,
            family: (!is_limb).then(|| weapon.family()),
        })
    };
    let of_part = || {
        let mut phrases = parts.phrases();
        phrases.find_map(|phrase| listed(&phrase, Standing::Speciality))
    };
    listed(name, Standing::WholeSkill)
        .or_else(of_weapon)
        .or_else(of_part)
        .or_else(|| listed(&format!("Ritual ({name})"), Standing::WholeSkill))
}
