//! `camp`, `carouse`, `light`, `unfamiliar`, and the diseases of the list.

use super::{Parsed, expecting, happenings, skills::is_nothing, today, undertaking, unless};
use crate::{
    character::{Belonging, Camp, Due, Goods},
    command::{Command, args::Args, rulings::facts},
    encounter::{Care, Diet, Event, Happening, Id, Regimen, Remark},
    rules::{Date, Minutes, Pounds},
    sequence::{Ruling, Undertaking},
    words::{find, vocabulary},
};

vocabulary! {
    pub enum Living as "way of living" {
        Rations = "rations",
        Dry = "dry",
        Rough = "rough",
        Marching = "marching",
        Sleep = "sleep",
    }
}

pub fn camp(args: &mut Args, who: Id) -> Parsed {
    let mut camp = Camp::default();
    if !is_nothing(args) {
        while camp == Camp::default() || !args.is_empty() {
            match args.word()? {
                Living::Rations => camp.rations = true,
                Living::Dry => camp.dry = true,
                Living::Rough => camp.rough = true,
                Living::Marching => camp.marching = true,
                Living::Sleep => camp.sleep = Some(args.number("hours of sleep", 0, 24)?),
            }
        }
        today(args)?;
    }
    // Whoever had run out of rations is fed again.
    let one = &args.now().fight[who];
    let is_fed_again =
        one.sheet.pursuits.camp.rations && !camp.rations && one.regimen.diet != Diet::Full;
    let fed = is_fed_again.then(|| {
        Event::Care(Care::RegimenSet(
            who,
            Regimen {
                diet: Diet::Full,
                ..one.regimen
            },
        ))
    });
    facts([Happening::Camps(who, camp).into()].into_iter().chain(fed))
}

pub fn carouse(args: &mut Args, who: Id) -> Parsed {
    let drinks = if args.is_number() {
        args.number("a number of drinks", 1, 50)?
    } else {
        1
    };
    let listed = &args.now().tables.campaign().road.drinks;
    let named = |name: &str| {
        find(
            "drink",
            name.trim_end_matches("ies").trim_end_matches('s'),
            listed.iter().map(|(name, potency)| (name, *potency)),
        )
    };
    let potency = args.phrase("a drink, such as ale", named)?;
    today(args)?;
    Ok(Command::Rule(undertaking(Undertaking::Carouse {
        who,
        potency,
        drinks,
    })))
}

pub fn light(args: &mut Args) -> Parsed {
    let who = args.person()?;
    let one = &args.now().fight[who];
    let lights = &args.now().tables.campaign().road.lights;
    let light = args.phrase("a light, such as a torch", |name| {
        find(
            "light",
            name,
            lights.iter().map(|light| (&light.name, light)),
        )
    })?;
    let lacking = light
        .burns
        .as_ref()
        .filter(|fuel| one.sheet.count_of(fuel) == 0);
    let objection = lacking.map(|fuel| format!("{} carries no {fuel}", one.name()));
    let burnt = light.burns.map(|name| {
        Happening::Lost(
            who,
            Goods::Gear(Belonging {
                name,
                count: 1,
                weight: Pounds::default(),
            }),
        )
    });
    let lit = Happening::Remarked(who, Remark::Lit(light.name, light.feet));
    let ends = expecting(
        args,
        who,
        Minutes(Minutes::HOUR.0 * u32::from(light.hours)),
        Due::BurnsOut(light.name),
    )?;
    unless(
        args,
        who,
        objection,
        happenings(burnt.into_iter().chain([lit, ends])),
    )
}

pub fn new_steed(args: &mut Args, who: Id) -> Parsed {
    let (steed, species) = args.now().tables.campaign().upkeep.new_steed;
    let penalty = if args.keyword("species") {
        species
    } else {
        steed
    };
    Ok(Command::Rule(happenings([expecting(
        args,
        who,
        Date::MONTH,
        Due::KnowsSteed(penalty),
    )?])))
}

/// `disease` without a rate.
pub fn meet(args: &Args, people: &[Id], name: &str) -> Parsed {
    let listed = args
        .now()
        .tables
        .diseases()
        .iter()
        .map(|disease| (&disease.name, &disease.name));
    let disease = match find("disease", name, listed) {
        Ok(disease) => disease,
        Err(ambiguous) if ambiguous.is_ambiguous() && !name.is_empty() => {
            return Err(ambiguous.into());
        }
        Err(_) => return Err(args.expected("a healing rate, such as H4")),
    };
    today(args)?;
    let meeting = |&who: &Id| {
        undertaking(Undertaking::Meet {
            who,
            disease: *disease,
        })
    };
    Ok(Command::Rule(Ruling::Each(
        people.iter().map(meeting).collect(),
    )))
}
