//! The order of turns.

use crate::{
    command::{Command, Mistake, Parsed, args::Args},
    encounter::{About, Id, Scope, Topic},
    game::Game,
    sequence::Ruling,
};

pub fn order(args: &mut Args) -> Parsed {
    let other = args
        .tail("before")
        .ok_or_else(|| args.expected("\"before\" between the two names"))?
        .person()?;
    match args.person()? {
        who if who == other => Err(Mistake("name two different combatants".into())),
        who => Ok(Command::Rule(Ruling::Order { who, other })),
    }
}

pub fn delay(args: &mut Args) -> Parsed {
    if args
        .now()
        .acting
        .is_none_or(|who| !is_planning(args.game, who))
    {
        return Err(Mistake(
            "this turn is under way; undo to its start, or give another with \"turn\"".into(),
        ));
    }
    args.keyword("after");
    Ok(Command::Rule(Ruling::Delay(if args.is_empty() {
        None
    } else {
        Some(args.person()?)
    })))
}

/// Whether it is their turn, and they have yet to do anything with it.
pub fn is_planning(game: &Game, who: Id) -> bool {
    let asked = game.question().key;
    let is_plan = matches!(asked.about, About::Choice(topic) if topic != Topic::Guard);
    is_plan
        && asked.scope == Scope::Turn
        && asked.who == Some(who)
        && game.now().acting == Some(who)
}

pub fn hand_over(args: &mut Args) -> Parsed {
    match args.person()? {
        who if args.now()[who].is_present() => Ok(Command::Rule(Ruling::HandOver(who))),
        who => Err(Mistake(format!(
            "{} is out of the fight; \"revive\" brings them back",
            args.now()[who].name()
        ))),
    }
}
