//! Moving characters between the roster and the fight.

use std::sync::Arc;

use super::Reply;
use crate::{
    character::Sheet,
    command::{Command, Mistake, Source},
    encounter::{Combatant, Event, Id, MOST_COMBATANTS},
    game::Game,
    sequence::Ruling,
    store::Library,
    words::{Name, find, fold},
};

/// The ruling that brings them in.
pub fn enlist(
    game: &Game,
    library: &Library,
    who: Source,
    count: u16,
    side: Option<Name>,
) -> Result<Command, Mistake> {
    let (now, count) = (game.now(), usize::from(count));
    let too_many = || Mistake(format!("a fight can have at most {MOST_COMBATANTS} combatants"));
    let room = MOST_COMBATANTS.saturating_sub(now.all().count());
    if count > room {
        return Err(too_many());
    }
    let names = |name: &Name| name.for_newcomers(count, now.all().map(Combatant::name)).into_iter();
    let (sheets, from_roster): (Vec<Sheet>, bool) = match who {
        Source::Named(name) => {
            let sheet = library.find(&name).map_err(Mistake)?;
            let copies = names(&sheet.name).map(|name| Sheet { name, ..Sheet::clone(&sheet) });
            (copies.collect(), count == 1 && library.roster().get(&sheet.name).is_some())
        }
        Source::Roster => {
            let is_new = |sheet: &&Arc<Sheet>| {
                !sheet.health.dead && now.all().all(|each| fold(each.name()) != fold(&sheet.name))
            };
            match library
                .roster()
                .sheets()
                .filter(is_new)
                .map(|sheet| Sheet::clone(sheet))
                .collect::<Vec<_>>()
            {
                sheets if sheets.is_empty() => {
                    return Err(Mistake("there is nobody else alive in the roster".into()));
                }
                sheets if sheets.len() > room => return Err(too_many()),
                sheets => (sheets, true),
            }
        }
        Source::RolledUp(commission) => {
            let mut cup = game.spare_dice();
            (
                names(&commission.occupation.name)
                    .map(|name| commission.roll(name, &mut cup, now.tables))
                    .collect(),
                false,
            )
        }
    };

    // Unless told, someone from the roster joins the players, and anyone else the latest side of NPCs.
    let kindred = now.everyone().filter(|each| each.control.player == from_roster).last();
    let side = side.unwrap_or_else(|| {
        Name::lossy(
            kindred.map_or(if from_roster { "Party" } else { "Foes" }, |each| now.side_name(each.side)),
        )
    });
    let is_players = match now.everyone().find(|each| now.side_name(each.side) == &*side) {
        Some(comrade) => comrade.control.player,
        None => !now.everyone().any(|each| each.control.player),
    };
    let control = library.settings.rolls.control(from_roster && is_players);
    Ok(Command::Rule(Ruling::Join { side, control, sheets: sheets.into_iter().map(Arc::new).collect() }))
}

/// At the muster, those whose sheets in the roster are no longer the ones that they came with.
pub fn outdated<'a>(game: &'a Game, library: &'a Library) -> Vec<(&'a Combatant, &'a Arc<Sheet>)> {
    let fight = game.now().fight;
    let mustering = fight.everyone().filter(|_| fight.round == 0 && fight.verdict.is_none());
    let kept = mustering.filter_map(|each| Some((each, library.roster().get(each.name())?)));
    kept.filter(|(each, kept)| !library.is_written_alike(kept, &each.arrived)).collect()
}

pub fn refresh(game: &Game, library: &Library) -> Result<Command, Mistake> {
    let refreshed = |(each, kept): (&Combatant, _)| Event::Refreshed(each.id, Arc::clone(kept));
    match outdated(game, library).into_iter().map(refreshed).collect::<Vec<_>>() {
        _ if game.now().round > 0 => Err(Mistake("that can be done only before the fight begins".into())),
        events if events.is_empty() => Err(Mistake("nobody's sheet has changed in the roster".into())),
        events => Ok(Command::Rule(Ruling::Facts(events))),
    }
}

/// The sheet and gear go to the roster. Wounds go there only when the encounter is closed.
pub fn keep(game: &Game, who: Id, replace: bool, library: &mut Library) -> Result<Reply, Mistake> {
    let combatant = &game.now().fight[who];
    let (name, kept) = (combatant.name(), library.roster().get(combatant.name()).cloned());
    if !replace && kept.is_some() {
        return Err(Mistake(format!("{name} is in the roster already; add \"replace\" to overwrite")));
    }
    let health = kept.as_ref().unwrap_or(&combatant.arrived).health.clone();
    let sheet = Sheet {
        health,
        ammunition: combatant.sheet.ammunition,
        piety: combatant.sheet.piety,
        ..combatant.departing()
    };
    library.keep_from(game.id, sheet, combatant)?;
    Ok(Reply::Notice(format!("{name} is in the roster.")))
}

pub fn create(name: Name, library: &mut Library) -> Result<Reply, Mistake> {
    library.keep(Sheet::new(name.clone()), None).map_err(|error| Mistake(error.message))?;
    Ok(Reply::Notice(format!("{name} is in the roster; \"roster {name} FIELD VALUE\" fills in the sheet.")))
}

/// The name is as many words as go on naming someone.
pub fn amend(line: &str, library: &mut Library) -> Result<Reply, Mistake> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let named = |length: usize| {
        find(
            "character",
            &words[..length].join(" "),
            library.roster().sheets().map(|sheet| (&sheet.name, sheet)),
        )
    };
    let length = (1..=words.len()).rev().find(|&length| named(length).is_ok()).unwrap_or(words.len().min(1));
    let mut sheet = Sheet::clone(named(length)?);
    let name = sheet.name.clone();
    for amendment in words[length..].join(" ").split(';') {
        sheet.amend(amendment, library.tables())?;
    }
    library.keep(sheet, Some(&name))?;
    Ok(Reply::Notice(format!("{name}'s sheet is changed in the roster.")))
}
