//! Who is in the fight, on which side, and who plays them.

use super::facts;
use crate::{
    chargen::Commission,
    command::{Command, Count, Mistake, Newcomers, Parsed, Source, args::Args},
    encounter::{Care, Control, Event, MOST_COMBATANTS, SideId},
    rules::Toggle,
    words::{Name, find, fold},
};

/// A side of that name in the fight, or else the name for a new one.
fn side_name(args: &mut Args) -> Result<Name, Mistake> {
    let now = args.now();
    let typed = args.text("a side")?;
    let known = now.sides.iter().find(|side| fold(side) == fold(&typed));
    Ok(known.cloned().map_or_else(|| typed.parse(), Ok)?)
}

pub fn add(args: &mut Args) -> Parsed {
    bring_in(args, |args| {
        Ok(if args.keyword("roster") {
            Source::Roster
        } else {
            Source::Named(args.text("a name from the roster or the stock")?)
        })
    })
}

pub fn roll_up(args: &mut Args) -> Parsed {
    bring_in(args, |args| {
        let wanted = args.text("an occupation, such as brigand")?;
        Ok(Source::RolledUp(Commission::read(&wanted)?))
    })
}

fn bring_in(args: &mut Args, source: fn(&mut Args) -> Result<Source, Mistake>) -> Parsed {
    let count = match args.next_if(|word| word.parse().ok()) {
        Some(dice) => Count::Rolled(dice),
        None if args.is_number() => {
            Count::Exactly(args.number("a count", 1, MOST_COMBATANTS as i32)?)
        }
        None => Count::Exactly(1),
    };
    let wait = args.rounds_after("in")?;
    let side = args
        .tail("to")
        .map(|mut tail| side_name(&mut tail))
        .transpose()?;
    let who = source(args)?;
    Ok(Command::Add(Newcomers {
        who,
        count,
        side,
        wait,
    }))
}

pub fn change_side(args: &mut Args) -> Parsed {
    let now = args.now();
    let people = args.people()?;
    args.keyword("to");
    let name = side_name(args)?;
    let known = now.side_ids().find(|&side| now.side_name(side) == &*name);
    let side = known.unwrap_or(SideId(now.sides.len() as u16));
    let formed = known.is_none().then_some(Event::SideFormed(name));
    facts(
        formed
            .into_iter()
            .chain(people.into_iter().map(|who| Event::SideChanged(who, side))),
    )
}

pub fn dice(args: &mut Args) -> Parsed {
    if args.now().ward.own_dice && args.keyword("quick") {
        return facts([Event::Care(Care::OwnDice(false))]);
    }
    let now = args.now();
    let people = args.people()?;
    let asked = args.phrase("\"ask\" or \"auto\"", |word| {
        find("way to roll", word, [("ask", true), ("auto", false)])
    })?;
    facts(people.into_iter().map(|who| {
        Event::ControlChanged(
            who,
            Control {
                asked,
                ..now[who].control
            },
        )
    }))
}

pub fn player(args: &mut Args) -> Parsed {
    let people = args.people()?;
    let is_player = args.is_empty() || args.word::<Toggle>()?.on();
    let control = if is_player {
        Control::PLAYER
    } else {
        Control::NPC
    };
    facts(
        people
            .into_iter()
            .map(|who| Event::ControlChanged(who, control)),
    )
}
