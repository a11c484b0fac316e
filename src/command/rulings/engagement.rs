//! Who is beside whom, and against what odds.

use super::facts;
use crate::{
    command::{Mistake, Parsed, args::Args, map},
    encounter::{Event, Id},
};

pub fn engage(args: &mut Args) -> Parsed {
    let who = args.person()?;
    let mut foes = vec![args.person()?];
    while !args.is_empty() {
        foes.push(args.person()?);
    }
    if foes.contains(&who) {
        return Err(Mistake("it takes two to be engaged".into()));
    }
    let placing = map::rulings::placing_beside(args.now().fight, who, &foes)?;
    facts(
        placing
            .into_iter()
            .chain(foes.into_iter().map(|foe| Event::Engaged { who, foe })),
    )
}

pub fn part(args: &mut Args, who: Id) -> Parsed {
    let fight = args.now().fight;
    let (foes, parting) = if args.is_empty() {
        (
            fight.foes_of(who).map(|foe| foe.id).collect(),
            Event::Disengaged(who),
        )
    } else {
        let foe = args.person()?;
        (vec![foe], Event::Parted { who, foe })
    };
    facts(
        [parting]
            .into_iter()
            .chain(map::rulings::placing_apart(fight, who, &foes)?),
    )
}

pub fn outnumber(args: &mut Args) -> Parsed {
    let who = args.person()?;
    facts([Event::FoesCounted(
        who,
        if args.keyword("auto") {
            None
        } else {
            Some(args.number("\"auto\", or a number of foes", 0, 20)?)
        },
    )])
}
