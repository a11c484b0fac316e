//! What someone could be ordered to do between fights: each a word for a command, with a note.

use std::cmp::Reverse;

use crate::{
    character::{Goods, Teacher},
    collections::sorted_by_key,
    encounter::Id,
    rules::{Attribute, Pence, Skill, Weapon},
    sequence::{
        Scene,
        campaign::{
            learning,
            market::{self, Quote},
        },
    },
    words::count,
};

type Offers = Vec<(String, String)>;

pub fn practice(now: Scene, who: Id) -> Offers {
    developable(now, who, None)
}

pub fn training(now: Scene, who: Id) -> Offers {
    developable(now, who, Some(&Teacher::HIRED))
}

/// Those of their weapons first, and then the highest.
fn developable(now: Scene, who: Id, teacher: Option<&Teacher>) -> Offers {
    let sheet = &now[who].sheet;
    let mut skills = sheet.nameable_skills(now.tables);
    skills.retain(|skill| learning::bar_to_developing(now, who, skill, teacher).is_none());
    let skills = sorted_by_key(skills, |&skill| {
        Reverse((
            sheet.weapons.iter().any(|weapon| weapon.skill == *skill),
            now.ml(who, skill),
        ))
    });
    let offers = skills
        .into_iter()
        .map(|skill| (skill.to_string(), format!("ML {}", now.ml(who, skill))));
    offers.chain([("nothing".into(), String::new())]).collect()
}

pub fn openings(now: Scene, who: Id) -> Offers {
    let offer = |skill: &Skill| {
        let opening = learning::opening(now, who, skill, &Teacher::HIRED);
        let time = (opening.months > 0).then(|| format!(", in {}", count(opening.months, "month")));
        opening.bar.is_none().then(|| {
            (
                skill.to_string(),
                format!("opens at {}{}", opening.ml, time.unwrap_or_default()),
            )
        })
    };
    let closed = now.tables.skills.iter().filter(|row| !row.automatic);
    closed.filter_map(|row| offer(&row.name)).collect()
}

fn priced(price: Option<Pence>) -> String {
    price.map(|price| price.to_string()).unwrap_or_default()
}

/// Each kind of weapon in the weight that suits them, and each piece of armour in their size.
pub fn arms(now: Scene, who: Id) -> Offers {
    let tables = now.tables;
    let strength = now[who].sheet.score(Attribute::Strength);
    let mut families: Vec<&str> = tables.weapons.iter().map(Weapon::family).collect();
    families.dedup();
    let weapons = families
        .into_iter()
        .filter_map(|family| tables.weapon(family, strength).ok());
    let weapons = weapons.map(|weapon| Quote::of_weapon(now, weapon.clone()));
    let pieces = tables
        .pieces
        .iter()
        .filter_map(|cut| tables.tailor(cut).ok());
    let pieces = pieces
        .map(|armour| Quote::of_armour(armour, tables).sized(market::size_of(now, who), tables));
    let sold = weapons.chain(pieces).filter(|quote| quote.price.is_some());
    sold.map(|quote| (quote.goods.name().to_string(), priced(quote.price)))
        .collect()
}

pub fn gear(now: Scene) -> Offers {
    let sold = now
        .tables
        .gear
        .iter()
        .filter(|article| article.price.is_some());
    sold.map(|article| {
        (
            article.name.to_string(),
            format!("{}, {} lb", priced(article.price), article.weight),
        )
    })
    .collect()
}

pub fn possessions(now: Scene, who: Id) -> Offers {
    let offer = |mut goods: Goods| {
        if let Goods::Gear(belonging) = &mut goods {
            belonging.count = 1;
        }
        (
            goods.name().to_string(),
            priced(market::trade_in(now, who, &goods)),
        )
    };
    now[who].possessions().into_iter().map(offer).collect()
}

pub fn observances(now: Scene) -> Offers {
    let offers = now.tables.churches().observances.iter().map(|observance| {
        let how_often = match observance.days {
            Some(1) => "daily".into(),
            Some(days) => format!("every {days} days"),
            None => "once".into(),
        };
        let gain = observance
            .dice
            .map_or_else(|| observance.points.to_string(), |dice| dice.to_string());
        let twice = if observance.clerics_twice {
            "; twice for clerics"
        } else {
            ""
        };
        (
            observance.name.to_string(),
            format!("{}% for {gain}, {how_often}{twice}", observance.chance),
        )
    });
    offers.chain([("nothing".into(), String::new())]).collect()
}

/// Those that their church, circle and piety allow.
pub fn invocations(now: Scene, who: Id) -> Offers {
    let all = now
        .tables
        .rites
        .invocations
        .iter()
        .map(|invocation| (&invocation.name, now.terms(who, &invocation.name)));
    let allowed = all.filter(|(_, terms)| terms.restriction.is_none());
    allowed
        .map(|(name, terms)| (name.to_string(), format!("{} piety", terms.piety)))
        .collect()
}

pub fn tasks(now: Scene) -> Offers {
    let tasks = now.tables.tasks_of(now.options.task_tables);
    tasks
        .map(|task| {
            (
                task.name.to_string(),
                task.about.as_deref().unwrap_or_default().to_owned(),
            )
        })
        .collect()
}
