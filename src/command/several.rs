//! One command for several combatants at once.

use super::{Command, Mistake, Parsed, args::Args};
use crate::{
    encounter::{Combatant, Id},
    sequence::Ruling,
};

/// Reads whom the command is for, and then the rest of it for each of those on the field.
pub fn for_each(args: &mut Args, parse: fn(&mut Args, Id) -> Parsed) -> Parsed {
    for_each_who(args, Combatant::is_present, parse)
}

/// The same, for those of a group who are `concerned`. Whoever is named alone always is.
pub fn for_each_who(
    args: &mut Args,
    concerned: fn(&Combatant) -> bool,
    parse: fn(&mut Args, Id) -> Parsed,
) -> Parsed {
    let mut alone = args.clone();
    let for_one = alone.person().and_then(|who| parse(&mut alone, who));
    let for_one = for_one.and_then(|command| alone.finish().map(|()| command));
    let mut people = match args.people() {
        Ok(people) if for_one.is_err() => people,
        _ => {
            *args = alone;
            return for_one;
        }
    };
    if people.len() > 1 {
        people.retain(|&who| concerned(&args.now()[who]));
    }
    let rest = args.clone();
    let mut rulings = Vec::new();
    for who in people {
        *args = rest.clone();
        if let Command::Rule(ruling) = parse(args, who)? {
            rulings.push(ruling);
        }
    }
    if rulings.is_empty() {
        return Err(Mistake("that applies to none of them".into()));
    }
    Ok(Command::Rule(Ruling::Each(rulings)))
}
