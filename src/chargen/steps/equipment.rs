//! Weapons, clothes, gear and pence (Character Generation 17). The book leaves them to the GM: the defaults are ours.

use super::{family::Family, lessons::weapons_called, making::Making, training::Career};
use crate::{
    character::Belonging,
    chargen::{
        interview::{Offer, Perhaps, Reply, Roll, Standing, Step},
        tables::{Access, Class, TRAINING},
    },
    rules::{Article, Attribute, Pence, Skill, Weapon, WeaponKind},
    words::Name,
};

pub fn generate(making: &mut Making, family: &Family, career: &Career) -> Reply<()> {
    let mut armed: Vec<&Skill> = Vec::new();
    for (skill, trained_on) in &career.trained {
        if let Some(usual) = TRAINING
            .weapons
            .get(skill)
            .filter(|_| !armed.contains(&skill))
        {
            weapon(making, skill, trained_on.unwrap_or(usual))?;
            armed.push(skill);
        }
    }
    // Almost everyone has a knife.
    let knife = weapons_called(&TRAINING.knife, making.tables).next();
    let is_unarmed = making
        .sheet
        .weapons
        .iter()
        .all(|weapon| weapon.kind != WeaponKind::Melee);
    if let Some(knife) = knife.filter(|knife| !armed.contains(&&knife.skill) || is_unarmed) {
        weapon(making, &knife.skill, &TRAINING.knife)?;
    }
    armour(making, family, career)?;
    gear(making)?;
    let pence = making
        .ask
        .total(Step::Pence, &Roll::of(TRAINING.pence).within(0..=1_000_000))?;
    making.sheet.background.pence = Some(Pence::whole(pence));
    Ok(())
}

fn weapon(making: &mut Making, skill: &Skill, usual: &Name) -> Reply<()> {
    let tables = making.tables;
    let strength = making.sheet.score(Attribute::Strength);
    let is_light_enough = |weapon: &&Weapon| i32::from(weapon.strength) <= strength.get();
    let lighter = || {
        tables
            .weapons
            .iter()
            .filter(|weapon| weapon.skill == *skill && weapon.price > 0)
            .filter(is_light_enough)
            .max_by_key(|weapon| weapon.strength)
    };
    let usual = Weapon::best_for(strength, weapons_called(usual, tables))
        .filter(is_light_enough)
        .or_else(lighter)
        .map(|weapon| &weapon.name);
    let standing = |weapon: &Weapon| match i32::from(weapon.strength) > strength.get() {
        true => Standing::Barred("it needs more Strength"),
        false => Standing::usual_if(Some(&weapon.name) == usual),
    };
    let of_skill = || {
        tables
            .weapons
            .iter()
            .filter(|weapon| weapon.skill == *skill)
    };
    let named = |name: &Perhaps<&Name>| of_skill().find(|weapon| Some(&weapon.name) == name.get());
    let listed = of_skill().map(|weapon| Offer::new(Perhaps::Some(&weapon.name), standing(weapon)));
    let offers = [Offer::new(Perhaps::None("none"), Standing::Open)]
        .into_iter()
        .chain(listed)
        .collect();
    let note = |name: &Perhaps<&Name>| {
        named(name)
            .map(|weapon| format!("{} lb, STR {}", weapon.weight, weapon.strength))
            .unwrap_or_default()
    };
    let chosen = making
        .ask
        .choose(Step::Weapon.of(skill.0.as_str()), offers, note)?;
    making.sheet.weapons.extend(named(&chosen).cloned());
    Ok(())
}

fn armour(making: &mut Making, family: &Family, career: &Career) -> Reply<()> {
    let tables = making.tables;
    let usual = match &career.occupation.armour[..] {
        [] if career.occupation.access == Access::Guild
            && family.parent.class < Class::Guildsman =>
        {
            &TRAINING.clothes[&Class::Guildsman]
        }
        [] => &TRAINING.clothes[&family.parent.class],
        suits => suits,
    };
    let suits = tables.suits.iter().map(|suit| {
        Offer::new(
            Perhaps::Some(&suit.name),
            Standing::usual_if(usual.contains(&suit.name)),
        )
    });
    let offers = [Offer::new(Perhaps::None("none"), Standing::Open)]
        .into_iter()
        .chain(suits)
        .collect();
    let note = |name: &Perhaps<&Name>| {
        let suit = tables
            .suits
            .iter()
            .find(|suit| Some(&suit.name) == name.get());
        let pieces = suit
            .iter()
            .flat_map(|suit| &suit.pieces)
            .map(|piece| piece.name.to_string());
        let weight = suit.map(|suit| format!("{} lb", suit.weight));
        weight
            .into_iter()
            .chain(pieces)
            .collect::<Vec<_>>()
            .join(", ")
    };
    if let Some(suit) = making.ask.choose(Step::Armour, offers, note)?.get() {
        making.sheet.armour.extend(tables.armour(suit));
    }
    Ok(())
}

fn gear(making: &mut Making) -> Reply<()> {
    let gear = &making.tables.gear;
    let named = |name: &Perhaps<&Name>| {
        gear.iter()
            .find(|article| Some(&article.name) == name.get())
    };
    loop {
        let names = [Perhaps::None("no more")]
            .into_iter()
            .chain(gear.iter().map(|article| Perhaps::Some(&article.name)));
        let offers = names.map(|name| Offer::new(name, Standing::Open)).collect();
        let note = |name: &Perhaps<&Name>| named(name).map(weight_and_price).unwrap_or_default();
        let Some(article) = named(&making.ask.choose(Step::Gear, offers, note)?) else {
            return Ok(());
        };
        making.sheet.acquire(Belonging::of(article, 1));
    }
}

fn weight_and_price(article: &Article) -> String {
    let price = article.price.map(|price| format!(", worth {price}"));
    format!("{} lb{}", article.weight, price.unwrap_or_default())
}
