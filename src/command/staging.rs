//! Commands for running the other side: pace, orders, reserves, secrets and clocks.

use tiny_sort::stable::sort;

use super::{
    Command, Mistake, Parsed,
    args::{Args, person},
    rulings::{facts, turns::is_planning},
};
use crate::{
    encounter::{Combatant, Ends, Event, Expiry, Id, Reminder, Staging, State, TimedState},
    game::Game,
    sequence::Ruling,
    words::{Name, plain},
};

const LONGEST_REMINDER: usize = 200;

fn staged(plans: impl IntoIterator<Item = Staging>) -> Parsed {
    facts(plans.into_iter().map(Event::Staging))
}

/// Those named for whom `plan` would change something, each with the steed under them.
fn stage_with_steeds(
    args: &mut Args,
    applies: fn(&Combatant) -> bool,
    plan: impl Fn(Id) -> Staging,
    already: &str,
) -> Parsed {
    let now = args.now();
    let mut people: Vec<Id> = args
        .people()?
        .into_iter()
        .flat_map(|who| [Some(who), now[who].mount])
        .flatten()
        .collect();
    sort(&mut people);
    people.dedup();
    people.retain(|&who| applies(&now[who]));
    if people.is_empty() {
        return Err(Mistake(format!("that would change nothing: {already}")));
    }
    staged(people.into_iter().map(plan))
}

pub fn pace(args: &mut Args) -> Parsed {
    let pace = if args.is_empty() {
        None
    } else {
        Some(args.word()?)
    };
    Ok(Command::Pace(pace))
}

pub fn orders(args: &mut Args) -> Parsed {
    let now = args.now();
    let people = args.people()?;
    let text = args.text("an order")?;
    let mut plans = Vec::new();
    for &who in &people {
        let orders = now[who].orders.amended(&text, |name| person(now, name))?;
        let is_about_them = orders.task.and_then(|task| task.target()) == Some(who);
        if !is_about_them && !now[who].is_steed() {
            plans.push(Staging::Ordered(who, orders));
        }
    }
    if plans.is_empty() {
        return Err(Mistake(
            "a steed takes no orders, and nobody can be ordered against themselves".into(),
        ));
    }
    staged(plans)
}

pub fn arrive(args: &mut Args) -> Parsed {
    let Some(rounds) = args.rounds_after("in")? else {
        return stage_with_steeds(
            args,
            Combatant::is_waiting,
            Staging::Arrived,
            "not in reserve",
        );
    };
    let round = args.now().round_after(rounds);
    stage_with_steeds(
        args,
        |each| !each.is_gone(),
        |who| Staging::Reserved { who, round },
        "out of the fight",
    )
}

pub fn hide(args: &mut Args) -> Parsed {
    stage_with_steeds(args, |each| !each.hidden, Staging::Hidden, "already hidden")
}

pub fn reveal(args: &mut Args) -> Parsed {
    stage_with_steeds(args, |each| each.hidden, Staging::Revealed, "not hidden")
}

/// Several who are given one name are numbered.
pub fn alias(args: &mut Args) -> Parsed {
    let people = args.people()?;
    let alias: Option<Name> = match args.rest().as_str() {
        "" | "-" | "none" => None,
        name => Some(name.parse()?),
    };
    let nth = |number| {
        alias.as_ref().map(|alias| {
            if people.len() > 1 {
                alias.numbered(number)
            } else {
                *alias
            }
        })
    };
    staged(
        people
            .iter()
            .zip(1..)
            .map(|(&who, number)| Staging::Aliased(who, nth(number))),
    )
}

pub fn remind(args: &mut Args) -> Parsed {
    if args.keyword("none") {
        return staged([Staging::RemindersDropped]);
    }
    args.keyword("in");
    let round = args.now().round_after(args.rounds()?);
    let text = plain(&args.text("what to be reminded of")?);
    if text.chars().count() > LONGEST_REMINDER {
        return Err(Mistake(format!(
            "a reminder can have at most {LONGEST_REMINDER} characters"
        )));
    }
    staged([Staging::ReminderSet(Reminder { round, text })])
}

/// The round in which they have the last of their next so many turns.
pub fn last_round(game: &Game, who: Id, rounds: u32) -> u32 {
    let now = game.now();
    let is_spent = now.acting == Some(who) && !is_planning(game, who);
    let first = now.next_turn_of(who).saturating_add(is_spent.into());
    first.saturating_add(rounds - 1)
}

pub fn impose_for(game: &Game, people: Vec<Id>, state: State, rounds: u32) -> Command {
    let timed = |who: Id| {
        let expiry = Expiry {
            round: last_round(game, who, rounds),
            ends: Ends::WithTurn,
        };
        let timing = Event::Staging(Staging::Timed(who, TimedState { state, expiry }));
        [
            Ruling::State {
                who: vec![who],
                state,
                so: true,
            },
            Ruling::Facts(vec![timing]),
        ]
    };
    Command::Rule(Ruling::Each(people.into_iter().flat_map(timed).collect()))
}
