//! Commands for what the GM sees of the field: distances, saddles, holds and hazards.

use super::{Command, Mistake, args::Args, rulings::facts};
use crate::{
    encounter::{Event, Gait, Grab, Hold, Id},
    rules::{Handhold, Surface},
    sequence::{Check, Ruling},
    words::vocabulary,
};

type Parsed = Result<Command, Mistake>;

vocabulary! {
    pub enum Called as "check" {
        Shock = "shock",
        Stumble = "stumble",
        Fumble = "fumble",
        Unhorsing = "unhorsing",
        Morale = "morale",
        Strain = "strain",
        Aural = "aural",
        Prayer = "prayer",
        Command = "command",
    }
}

fn call(who: Id, check: Check) -> Parsed {
    Ok(Command::Rule(Ruling::Check(who, check)))
}

pub fn check(args: &mut Args) -> Parsed {
    let who = args.person()?;
    let check = match args.word()? {
        Called::Shock => Check::Shock(if args.is_empty() { 0 } else { args.number("a level", 0, 20)? }),
        Called::Stumble => Check::Stumble,
        Called::Fumble => Check::Fumble,
        Called::Unhorsing => rider(args, who).map(|()| Check::Unhorsing)?,
        Called::Morale => Check::Morale,
        Called::Strain => Check::Strain,
        Called::Aural => Check::Aural,
        Called::Prayer => Check::Prayer,
        Called::Command => Check::Command(args.person()?),
    };
    call(who, check)
}

fn rider(args: &Args, who: Id) -> Result<(), Mistake> {
    let rider = &args.now().fight[who];
    rider.mount.map(drop).ok_or_else(|| Mistake(format!("{} is not mounted", rider.name())))
}

pub fn fall(args: &mut Args) -> Parsed {
    let (who, feet) = (args.person()?, args.number("a height in feet", 1, 9_999)?);
    let (_, grabbing) = (args.keyword("feet"), args.tail("grabbing").is_some());
    let surface = if args.is_empty() { Surface::Normal } else { args.word()? };
    call(who, Check::Fall { feet, surface, grabbing })
}

pub fn jump(args: &mut Args) -> Parsed {
    let who = args.person()?;
    rider(args, who)?;
    call(who, Check::Jump(if args.is_empty() { Gait::Canter } else { args.word()? }))
}

pub fn swim(args: &mut Args) -> Parsed {
    let who = args.person()?;
    call(who, Check::Swim(if args.is_empty() { 0 } else { args.number("a difficulty", 0, 4)? }))
}

pub fn range(args: &mut Args) -> Parsed {
    // The last word first, since a name may end in a number.
    let hexes = args.last_word().number("a range in hexes", 2, 999)?;
    let (these, those) = (args.people()?, args.people()?);
    if these == those {
        return Err(Mistake("it takes two to have a range".into()));
    }
    let pairs = these.iter().flat_map(|&who| those.iter().map(move |&other| (who, other)));
    facts(pairs.filter(|(who, other)| who != other).map(|(who, other)| Event::Ranged { who, other, hexes }))
}

pub fn seat(args: &mut Args) -> Parsed {
    let (now, who) = (args.now(), args.person()?);
    if args.keyword("none") {
        return rider(args, who).and_then(|()| facts([Event::Dismounted { who, thrown: false }]));
    }
    let steed = args.person()?;
    match () {
        () if !now[steed].is_steed() || now[who].is_steed() => {
            Err(Mistake("it takes a rider and a steed; \"edit WHO steed 250\" makes a steed".into()))
        }
        () if !now[steed].is_conscious() => {
            Err(Mistake(format!("{} cannot be ridden now", now[steed].name())))
        }
        () if now[steed].rider.is_some() || now[who].mount.is_some() => {
            Err(Mistake("one of them is taken; \"seat WHO none\" sets a rider down".into()))
        }
        () => facts([Event::Mounted { who, steed }]),
    }
}

pub fn hold(args: &mut Args) -> Parsed {
    let (holder, held) = (args.person()?, args.person()?);
    if holder == held {
        return Err(Mistake("it takes two for a hold".into()));
    } else if args.keyword("none") {
        return facts([Event::Released { holder, held }]);
    }
    let both_hands = args.tail("one").is_none();
    let on = if args.is_empty() { Handhold::Arm } else { args.word()? };
    facts([
        Event::Engaged { who: holder, foe: held },
        Event::Seized(Hold { holder, held, grab: Grab { on, both_hands } }),
    ])
}

pub fn situation(args: &mut Args) -> Parsed {
    let (people, situation) = (args.people()?, args.word()?);
    facts(people.into_iter().map(|who| Event::SituationSet(who, situation)))
}
