//! Commands for what the GM sees of the field: distances, saddles, holds and hazards.

use super::{Command, Mistake, Parsed, View, args::Args, rulings::facts};
use crate::{
    encounter::{Event, Gait, Grab, Hold, Id, Tactic},
    rules::{ConditionKind, Handhold, Surface, Toggle},
    sequence::{Check, Obstacle, Ruling},
    words::{Word, list, vocabulary},
};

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
        Reaction = "reaction",
        Luck = "luck",
        Hook = "hook",
        Cold = "cold",
        Travel = "travel",
        Snatch = "snatch",
    }
}

fn call(who: Id, check: Check) -> Parsed {
    Ok(Command::Rule(Ruling::Check(who, check)))
}

pub fn check(args: &mut Args, who: Id) -> Parsed {
    let options = args.now().options;
    let check = match args.word()? {
        Called::Shock => Check::Shock(if args.is_empty() {
            0
        } else {
            args.number("a level", 0, 20)?
        }),
        Called::Stumble => Check::Stumble,
        Called::Fumble => Check::Fumble,
        Called::Unhorsing => rider(args, who).map(|()| Check::Unhorsing)?,
        Called::Morale => Check::Morale,
        Called::Reaction => {
            in_force(options.reaction_rolls, "reaction-rolls").map(|()| Check::Reaction)?
        }
        Called::Luck => in_force(options.luck_rolls, "luck-rolls").map(|()| Check::Luck)?,
        Called::Cold => in_force(options.weather, "weather").map(|()| Check::Cold)?,
        Called::Travel => in_force(options.slow_tiring, "slow-tiring")
            .and_then(|()| args.number("hours", 1, 24))
            .map(Check::Travel)?,
        Called::Snatch => Check::Snatch(args.person()?),
        Called::Hook => Check::Hook,
        Called::Strain => Check::Strain,
        Called::Aural => Check::Aural,
        Called::Prayer => Check::Prayer,
        Called::Command => Check::Command(args.person()?),
    };
    call(who, check)
}

fn rider(args: &Args, who: Id) -> Result<(), Mistake> {
    let rider = &args.now().fight[who];
    rider
        .mount
        .map(drop)
        .ok_or_else(|| Mistake(format!("{} is not mounted", rider.name())))
}

pub fn fall(args: &mut Args, who: Id) -> Parsed {
    let feet = args.number("a height in feet", 1, 9_999)?;
    let _ = args.keyword("feet");
    if args.keyword("onto") {
        return call(who, Check::FallOn(feet, args.person()?));
    }
    let grabbing = args.tail("grabbing").is_some();
    let surface = if args.is_empty() {
        Surface::Normal
    } else {
        args.word()?
    };
    call(
        who,
        Check::Fall {
            feet,
            surface,
            grabbing,
        },
    )
}

pub fn jump(args: &mut Args) -> Parsed {
    let who = args.person()?;
    rider(args, who)?;
    let feet = |mut tail: Args| tail.number("a number of feet", 1, 99);
    let high = args.tail("high").map(feet).transpose()?.map(Obstacle::High);
    let wide = args.tail("wide").map(feet).transpose()?.map(Obstacle::Wide);
    let gait = if args.is_empty() {
        Gait::Canter
    } else {
        args.word()?
    };
    call(
        who,
        high.or(wide).map_or(Check::Jump(gait), |obstacle| {
            Check::Obstacle(gait, obstacle)
        }),
    )
}

pub fn swim(args: &mut Args, who: Id) -> Parsed {
    call(
        who,
        Check::Swim(if args.is_empty() {
            0
        } else {
            args.number("a difficulty", 0, 4)?
        }),
    )
}

pub fn range(args: &mut Args) -> Parsed {
    if args.now().has_map() {
        return Err(Mistake(
            "on a map the range is measured; \"place WHO HEX\" moves someone".into(),
        ));
    }
    // The last word first, since a name may end in a number.
    let hexes = args.last_word().number("a range in hexes", 2, 999)?;
    let these = args.group_before_another()?;
    let those = args.people()?;
    if these == those {
        return Err(Mistake("it takes two to have a range".into()));
    }
    let pairs = these
        .iter()
        .flat_map(|&who| those.iter().map(move |&other| (who, other)));
    facts(
        pairs
            .filter(|(who, other)| who != other)
            .map(|(who, other)| Event::Ranged { who, other, hexes }),
    )
}

pub fn seat(args: &mut Args) -> Parsed {
    let now = args.now();
    let who = args.person()?;
    if args.keyword("none") {
        return rider(args, who).and_then(|()| facts([Event::Dismounted { who, thrown: false }]));
    }
    let steed = args.person()?;
    match () {
        () if !now[steed].is_steed() || now[who].is_steed() => Err(Mistake(
            "it takes a rider and a steed; \"edit WHO steed 250\" makes a steed".into(),
        )),
        () if !now[steed].is_conscious() => Err(Mistake(format!(
            "{} cannot be ridden now",
            now[steed].name()
        ))),
        () if now[steed].rider.is_some() || now[who].mount.is_some() => Err(Mistake(
            "one of them is taken; \"seat WHO none\" sets a rider down".into(),
        )),
        () => facts([Event::Mounted { who, steed }]),
    }
}

pub fn hold(args: &mut Args) -> Parsed {
    let holder = args.person()?;
    let held = args.person()?;
    if holder == held {
        return Err(Mistake("it takes two for a hold".into()));
    } else if args.keyword("none") {
        return facts([Event::Released { holder, held }]);
    }
    let both_hands = args.tail("one").is_none();
    let on = if args.is_empty() {
        Handhold::Arm
    } else {
        args.word()?
    };
    facts([
        Event::Engaged {
            who: holder,
            foe: held,
        },
        Event::Seized(Hold {
            holder,
            held,
            grab: Grab { on, both_hands },
        }),
    ])
}

pub fn situation(args: &mut Args) -> Parsed {
    let people = args.people()?;
    let situation = args.word()?;
    facts(
        people
            .into_iter()
            .map(|who| Event::SituationSet(who, situation)),
    )
}

pub fn in_force(toggle: Toggle, option: &str) -> Result<(), Mistake> {
    if toggle.on() {
        Ok(())
    } else {
        Err(Mistake(format!(
            "that needs a rule option: \"option {option} on\""
        )))
    }
}

/// For the field, unless someone is named first.
pub fn condition(args: &mut Args) -> Parsed {
    if args.is_empty() {
        return Ok(Command::Show(View::Conditions));
    }
    let first = args.next_if(|word| ConditionKind::spelt(word).ok());
    let hint = |Mistake(unknown)| {
        Mistake(format!(
            "{unknown}; the conditions are {}",
            list(ConditionKind::words(), "and")
        ))
    };
    let people = if first.is_some() {
        vec![None]
    } else {
        args.people().map_err(hint)?.into_iter().map(Some).collect()
    };
    let kind = first.map_or_else(|| args.word(), Ok)?;
    let value = args.rest();
    if first.is_none() && ["field", "-"].contains(&&*value.to_lowercase()) {
        return facts(
            people
                .into_iter()
                .flatten()
                .map(|who| Event::Tactic(Tactic::ConditionLifted(who, kind))),
        );
    }
    let condition = kind.with(&value).map_err(Mistake)?;
    let (option, toggle) = kind.switch(&args.now().options);
    in_force(toggle, option)?;
    facts(
        people
            .into_iter()
            .map(|who| Event::Tactic(Tactic::Condition(who, condition))),
    )
}

/// Count Action Sequencing: a change of mind costs a count.
pub fn interrupt(args: &mut Args) -> Parsed {
    let who = args.person()?;
    if args.now()[who].tactics.underway.is_none() {
        return Err(Mistake(format!(
            "{} is not in the middle of anything",
            args.now()[who].name()
        )));
    }
    let spent = Tactic::Spent {
        who,
        counts: 1,
        active: true,
    };
    facts(
        [
            Tactic::Underway(who, None),
            Tactic::Pinpoint(who, None),
            spent,
        ]
        .map(Event::Tactic),
    )
}
