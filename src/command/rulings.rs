//! Commands that overrule the state of the fight.

use std::sync::Arc;

use tiny_sort::stable::{sort, sort_by_key};

use super::{Command, Count, Mistake, Newcomers, Source, View, args::Args, map, several, staging};
use crate::{
    character::Sheet,
    chargen::Commission,
    encounter::{
        About, Armament, Care, Cause, Control, Event, Id, MOST_COMBATANTS, Place, Scope, SideId,
        Slot, Special, State, Term, Topic,
    },
    game::Game,
    rules::{Attribute, Options, Side, Switch, Toggle, WeaponKind},
    sequence::{Ability, Ruling, Scene},
    words::{Name, Word, find, fold},
};

type Parsed = Result<Command, Mistake>;

const MOST_MODIFIER: i32 = 200;

pub fn facts(events: impl IntoIterator<Item = Event>) -> Parsed {
    Ok(Command::Rule(Ruling::Facts(events.into_iter().collect())))
}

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

pub fn weapon(args: &mut Args, who: Id) -> Result<(Slot, Name), Mistake> {
    let now = args.now();
    let mut weapons: Vec<_> = now.fight[who]
        .weapons()
        .filter(|(_, weapon, place)| weapon.kind != WeaponKind::Natural && *place != Place::Gone)
        .collect();
    // Two of a kind have one name; either will do.
    sort_by_key(&mut weapons, |(_, weapon, _)| &weapon.name);
    weapons.dedup_by_key(|(_, weapon, _)| &weapon.name);
    let slot = args.phrase("a weapon", |name| {
        find(
            "carried weapon",
            name,
            weapons
                .iter()
                .map(|(slot, weapon, _)| (&weapon.name, *slot)),
        )
    })?;
    Ok((slot, now.weapon(who, Armament::Weapon(slot)).name))
}

pub fn wield(args: &mut Args) -> Parsed {
    let who = args.person()?;
    let (slot, name) = weapon(args, who)?;
    let leading = args.now()[who].sheet.hand.leading();
    let usual = if args.now().weapon(who, Armament::Weapon(slot)).kind == WeaponKind::Shield {
        leading.other()
    } else {
        leading
    };
    let hand = if args.is_empty() {
        usual
    } else {
        args.word::<Side>()?
    };
    facts([Event::Placed {
        who,
        slot,
        weapon: name,
        place: Place::Hand(hand),
    }])
}

pub fn put_down(args: &mut Args, place: Place) -> Parsed {
    let who = args.person()?;
    let (slot, weapon) = weapon(args, who)?;
    facts([Event::Placed {
        who,
        slot,
        weapon,
        place,
    }])
}

pub fn edit(args: &mut Args) -> Parsed {
    let who = args.person()?;
    if args.is_empty() {
        return Ok(Command::Show(View::Editor(who)));
    }
    let mut sheet = Sheet::clone(&args.now()[who].sheet);
    for amendment in args.rest().split(';') {
        sheet.amend(amendment, args.now().tables)?;
    }
    resheet(args.now(), who, sheet)
}

/// Commands find people by name, so no two may share one.
pub fn resheet(now: Scene, who: Id, sheet: Sheet) -> Parsed {
    if now
        .all()
        .any(|other| other.id != who && fold(other.name()) == fold(&sheet.name))
    {
        return Err(Mistake(format!(
            "there is already a {} in this fight",
            sheet.name
        )));
    }
    facts([Event::SheetChanged(who, Arc::new(sheet))])
}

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
    let player = args.is_empty() || args.word::<Toggle>()?.on();
    facts(
        people
            .into_iter()
            .map(|who| Event::ControlChanged(who, Control::usual(player))),
    )
}

pub fn option(args: &mut Args) -> Parsed {
    if args.is_empty() {
        return Ok(Command::Show(View::Options));
    }
    let switch = args.phrase("an option", Switch::typed)?;
    let mut options = args.now().options;
    (switch.set)(
        &mut options,
        &args.text(&format!("one of: {}", (switch.values)().join(", ")))?,
    )?;
    change_options(args.now(), options)
}

pub fn preset(args: &mut Args) -> Parsed {
    if args.keyword("save") {
        return Ok(Command::KeepPreset(
            args.text("a name for the preset")?.parse()?,
        ));
    }
    let presets = args
        .now()
        .tables
        .presets
        .iter()
        .map(|preset| (&preset.name, preset.options));
    change_options(
        args.now(),
        find("preset", &args.text("a preset")?, presets)?,
    )
}

pub fn change_options(now: Scene, options: Options) -> Parsed {
    if options == now.options {
        return Err(Mistake("those rules are in force already".into()));
    }
    facts([Event::OptionsChanged {
        from: Box::new(now.options),
        to: Box::new(options),
    }])
}
