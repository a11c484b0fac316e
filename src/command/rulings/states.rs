//! Putting someone in a state, or out of one.

use crate::{
    command::{Command, Mistake, Parsed, args::Args, several, staging},
    encounter::{Id, State},
    sequence::{Ruling, Scene},
};

pub fn set_state(args: &mut Args) -> Parsed {
    let who = args.people()?;
    let rounds = args.option("for", Args::rounds)?;
    let state = args.word()?;
    match rounds {
        Some(rounds) => Ok(staging::impose_for(args.game, who, state, rounds)),
        None => impose(args.now(), who, state),
    }
}

pub fn revive(args: &mut Args) -> Parsed {
    several::for_each_who(
        args,
        |each| !each.is_able(),
        |_, who| Ok(Command::Rule(Ruling::Revive(who))),
    )
}

pub fn impose(now: Scene, who: Vec<Id>, state: State) -> Parsed {
    if who.iter().all(|&who| now[who].is(state)) {
        return Err(Mistake(format!(
            "that would change nothing: already {state}"
        )));
    }
    Ok(Command::Rule(Ruling::State {
        who,
        state,
        so: true,
    }))
}

pub fn unset_state(args: &mut Args) -> Parsed {
    let who = args.people()?;
    let state = args.word()?;
    if !who.iter().any(|&who| args.now()[who].is(state)) {
        return Err(Mistake(format!("that would change nothing: not {state}")));
    }
    Ok(Command::Rule(Ruling::State {
        who,
        state,
        so: false,
    }))
}
