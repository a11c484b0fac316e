//! Modifiers, special penalties and tests that the GM calls for.

use tiny_sort::stable::sort;

use super::facts;
use crate::{
    command::{Command, Mistake, Parsed, args::Args, several, staging},
    encounter::{Cause, Event, Id, Special, Term},
    rules::Attribute,
    sequence::{Ability, Ruling},
    words::{Name, Word, find},
};

const MOST_MODIFIER: i32 = 200;

fn amount(args: &mut Args) -> Result<i16, Mistake> {
    args.number("a modifier", -MOST_MODIFIER, MOST_MODIFIER)
}

fn name_or(args: &mut Args, fallback: &str) -> Result<Name, Mistake> {
    Ok(if args.is_empty() {
        Name::lossy(fallback)
    } else {
        args.rest().parse()?
    })
}

pub fn modifier(args: &mut Args) -> Parsed {
    let mut named = args.clone();
    let is_named = !args.starts_signed() && !args.is_number();
    match several::for_each(&mut named, modify) {
        Ok(command) if is_named => {
            *args = named;
            Ok(command)
        }
        _ => {
            let who = args.person_or_subject()?;
            modify(args, who)
        }
    }
}

fn modify(args: &mut Args, who: Id) -> Parsed {
    let amount = amount(args)?;
    facts([Event::ModifierAdded(
        who,
        Term(Cause::Gm(name_or(args, "GM")?), amount),
    )])
}

pub fn special(args: &mut Args) -> Parsed {
    let people = args.people()?;
    let amount = amount(args)?;
    let rounds = args.option("for", Args::rounds)?;
    let name = name_or(args, "special")?;
    let special = |who| Special {
        name,
        amount,
        until: rounds.map(|rounds| staging::last_round(args.game, who, rounds)),
    };
    facts(
        people
            .into_iter()
            .map(|who| Event::SpecialAdded(who, special(who))),
    )
}

pub fn lift(args: &mut Args) -> Parsed {
    let now = args.now();
    let people = args.people()?;
    let wanted = args.rest();
    let held = || {
        people.iter().flat_map(|&who| {
            now.fight[who]
                .specials
                .iter()
                .map(move |special| (who, &special.name))
        })
    };
    let mut names: Vec<&Name> = held().map(|(_, name)| name).collect();
    sort(&mut names);
    names.dedup();
    if names.is_empty() {
        return Err(Mistake("there is no special penalty to lift".into()));
    }
    let chosen = if wanted.is_empty() {
        None
    } else {
        Some(find(
            "special penalty",
            &wanted,
            names.into_iter().map(|name| (name, name)),
        )?)
    };
    facts(
        held()
            .filter(|(_, name)| chosen.is_none_or(|chosen| chosen == *name))
            .map(|(who, name)| Event::SpecialLifted(who, *name)),
    )
}

fn rival(args: &mut Args) -> Result<(Id, Ability), Mistake> {
    let who = args.person()?;
    Ok((who, ability(args, who)?))
}

fn ability(args: &mut Args, who: Id) -> Result<Ability, Mistake> {
    let now = args.now();
    let skills = now.fight[who].sheet.nameable_skills(now.tables);
    args.phrase("a skill or an attribute", |name| {
        match Attribute::spelt(name) {
            Ok(attribute) => Ok(Ability::Attribute(attribute)),
            Err(_) => find(
                "skill or attribute",
                name,
                skills
                    .iter()
                    .map(|&skill| (&skill.0, Ability::Skill(*skill))),
            ),
        }
    })
}

pub fn test(args: &mut Args) -> Parsed {
    if let Some(mut other) = args.tail("vs") {
        let rivals = [rival(args)?, rival(&mut other)?];
        return other
            .finish()
            .map(|()| Command::Rule(Ruling::Contest(rivals)));
    }
    several::for_each(args, |args, who| {
        let ability = ability(args, who)?;
        let modifier = if args.is_empty() { 0 } else { amount(args)? };
        Ok(Command::Rule(Ruling::Test {
            who,
            ability,
            modifier,
        }))
    })
}
