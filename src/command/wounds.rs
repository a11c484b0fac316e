//! Commands that harm and heal.

use std::str::FromStr;

use super::{Command, Mistake, answer::place_on, args::Args};
use crate::{
    character::{Infection, Severity, Wound, WoundId},
    encounter::{Care, Event, Id, Progress, Toll},
    rules::{Aspect, Impairment, Location, Prognosis, Rate, Zone},
    sequence::{Aim, Blow, Force, Ruling},
    words::{Word, find},
};

const MOST_POINTS: i32 = 999;

fn place(args: &mut Args, victim: Id) -> Result<Location, Mistake> {
    let location = args.phrase("a place, such as \"left knee\"", Location::from_str)?;
    place_on(args.now(), victim, location)
}

pub(super) fn numbered(args: &mut Args, who: Id) -> Result<Option<Wound>, Mistake> {
    let Some(number) = args.next_if(|word| word.trim_start_matches('#').parse().ok()) else {
        return Ok(None);
    };
    let victim = &args.now().fight[who];
    let missing = || {
        Mistake(format!(
            "{} has no wound {number}; \"show\" numbers them",
            victim.name()
        ))
    };
    victim
        .wound(WoundId(number))
        .copied()
        .map(Some)
        .ok_or_else(missing)
}

/// A new wound from its place, aspect and points; or the number of an old one, and what changes.
pub fn wound(args: &mut Args) -> Result<Command, Mistake> {
    let who = args.person()?;
    let mut wound = match numbered(args, who)? {
        Some(_) if args.is_empty() => {
            return Err(
                args.expected("what changes: points, bleeding, a place, an aspect or a severity")
            );
        }
        Some(old) => old,
        None => {
            let location = place(args, who)?;
            let aspect = args.word()?;
            let points = args.number("injury points", 1, MOST_POINTS)?;
            Wound::new(
                args.now()[who].next_wound(),
                location,
                aspect,
                Severity::of_points(points),
                points,
            )
        }
    };
    while !args.is_empty() {
        if args.keyword("bleeding") {
            wound.bleeding = args.number("a rate of bleeding", 0, 20)?;
        } else if args.keyword("points") || args.is_number() {
            wound.points = args.number("injury points", 0, MOST_POINTS)?;
        } else if args.keyword("severed") {
            wound.severed = true;
            wound.severity = Severity::Grievous;
        } else if args.keyword("infected") {
            let rate = args.next_if(|word| {
                word.parse()
                    .ok()
                    .filter(|rate| (Rate::LEAST..=Rate::MILD).contains(rate))
            });
            wound.mending.infection = Some(Infection {
                rate: rate.unwrap_or(Rate::MILD),
                spread: 0,
            });
        } else if args.keyword("clean") {
            wound.mending.infection = None;
        } else if args.keyword("untreated") {
            wound.mending.prognosis = None;
            wound.mending.impairment = None;
        } else if let Some(prognosis) = args.next_if(|word| word.parse().ok()) {
            wound.mending.prognosis = Some(prognosis);
            wound.mending.impairment = None;
        } else if let Some(impairment) = args.next_if(|word| Impairment::spelt(word).ok()) {
            let rate = args.now().tables.care.lasting(impairment).rate;
            wound.mending.prognosis = Some(Prognosis::Daily(rate));
            wound.mending.impairment = Some(impairment);
        } else if args.keyword("whole") {
            wound.severed = false;
        } else if let Some(aspect) = args.next_if(|word| Aspect::spelt(word).ok()) {
            wound.aspect = aspect;
        } else if let Some(severity) = args.next_if(|word| Severity::spelt(word).ok()) {
            wound.severity = severity;
        } else {
            wound.location = place(args, who).map_err(|_| {
                args.expected("points, bleeding, severed, whole, infected, clean, untreated, a healing rate, a place, an aspect or a severity")
            })?;
        }
    }
    Ok(Command::Rule(Ruling::Wound(who, wound)))
}

pub fn heal(args: &mut Args, who: Id) -> Result<Command, Mistake> {
    let all = &args.now().fight[who].wounds;
    let ailments = &args.now().fight[who].ailments;
    if let Ok(ailment) = args.phrase("an ailment", |name| {
        find(
            "ailment",
            name,
            ailments.iter().map(|each| (&each.name, each)),
        )
    }) {
        return Ok(Command::Rule(Ruling::Facts(vec![Event::Care(
            Care::Ailment(who, ailment.clone(), Progress::Gone),
        )])));
    }
    let wounds = match numbered(args, who)? {
        Some(wound) => vec![wound],
        None if all.is_empty() => {
            return Err(Mistake(format!("{} has no wounds", args.now()[who].name())));
        }
        None if args.keyword("all") || all.len() == 1 => all.clone(),
        None => return Err(args.expected("a wound's number, or \"all\"")),
    };
    Ok(Command::Rule(Ruling::Facts(
        wounds
            .into_iter()
            .map(|wound| Event::WoundRemoved(who, wound))
            .collect(),
    )))
}

/// "5" sets a total; "+5" and "-5" change it.
fn total(args: &mut Args, now: u16) -> Result<u16, Mistake> {
    if args.starts_signed() {
        Ok(now.saturating_add_signed(args.number("a change", -MOST_POINTS, MOST_POINTS)?))
    } else {
        args.number("points", 0, MOST_POINTS)
    }
}

pub fn fatigue(args: &mut Args, who: Id) -> Result<Command, Mistake> {
    let now = args.now()[who].fatigue;
    let change = (i32::from(total(args, now)?) - i32::from(now)).max(i16::MIN.into()) as i16;
    Ok(Command::Rule(Ruling::Facts(vec![Event::Fatigue {
        who,
        change,
        toll: Toll::Ruling,
    }])))
}

pub fn bloodloss(args: &mut Args, who: Id) -> Result<Command, Mistake> {
    Ok(Command::Rule(Ruling::Bloodloss(
        who,
        total(args, args.now()[who].bloodloss)?,
    )))
}

pub fn blow(args: &mut Args, victim: Id) -> Result<Command, Mistake> {
    let aspect = args.word()?;
    let force = if args.is_number() {
        Force::Exactly(args.number("an impact", 0, MOST_POINTS)?)
    } else {
        Force::Dice(
            args.next_if(|word| Some(word.parse()))
                .ok_or_else(|| args.expected("an impact, such as 12 or 2d6+3"))??,
        )
    };
    let aim = match args.next_if(|word| Zone::spelt(word).ok()) {
        Some(zone) => Aim::Zone(zone),
        None if args.is_empty() => Aim::Zone(Zone::Mid),
        None => Aim::At(place(args, victim)?),
    };
    Ok(Command::Rule(Ruling::Blow(Blow::new(
        victim, aspect, aim, force,
    ))))
}
