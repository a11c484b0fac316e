//! Moving characters between the roster and the fight.

use std::{collections::BTreeSet, sync::Arc};

use super::Reply;
use crate::{
    character::{Health, Sheet},
    command::{Command, Mistake, Source},
    encounter::{Combatant, Encounter, Event, Id, MOST_COMBATANTS, State, Verdict},
    game::Game,
    report,
    rules::Minutes,
    sequence::Ruling,
    store::DataFolder,
    words::{Name, find, fold, list},
};

/// The ruling that brings them in.
pub fn enlist(
    game: &Game,
    data: &DataFolder,
    who: &Source,
    count: u16,
    side: Option<Name>,
) -> Result<Command, Mistake> {
    let now = game.now();
    let count = usize::from(count);
    let too_many = || {
        Mistake(format!(
            "a fight can have at most {MOST_COMBATANTS} combatants"
        ))
    };
    let room = MOST_COMBATANTS.saturating_sub(now.all().count());
    if count > room {
        return Err(too_many());
    }
    let names = |name: &Name| {
        name.for_newcomers(count, now.all().map(Combatant::name))
            .into_iter()
    };
    let (sheets, from_roster): (Vec<Sheet>, bool) = match who {
        Source::Named(name) => {
            let sheet = data.find(name).map_err(Mistake)?;
            let copies = names(&sheet.name).map(|name| sheet.called(name));
            (
                copies.collect(),
                count == 1 && !sheet.npc && data.roster().get(&sheet.name).is_some(),
            )
        }
        Source::Roster => {
            let party = absentees(game, data).filter(|sheet| !sheet.health.dead && !sheet.npc);
            match party.cloned().collect::<Vec<_>>() {
                _ if data.roster().sheets().next().is_none() => {
                    return Err(Mistake(
                        "the roster is empty; \"create NAME\" starts a character".into(),
                    ));
                }
                sheets if sheets.is_empty() => {
                    return Err(Mistake(
                        "the rest of the roster are NPCs, dead, or here already".into(),
                    ));
                }
                sheets if sheets.len() > room => return Err(too_many()),
                sheets => (sheets, true),
            }
        }
        Source::RolledUp(commission) => {
            let mut stream = game.spare_dice();
            (
                names(&commission.occupation.name)
                    .map(|name| commission.roll(name, &mut stream, now.tables))
                    .collect(),
                false,
            )
        }
    };

    // Unless told, someone from the roster joins the players, and anyone else the latest side of NPCs.
    let kindred = now
        .everyone()
        .filter(|each| each.control.player == from_roster)
        .last();
    let side = side.unwrap_or_else(|| {
        Name::lossy(
            kindred.map_or(if from_roster { "Party" } else { "Foes" }, |each| {
                now.side_name(each.side)
            }),
        )
    });
    let is_players = match now
        .everyone()
        .find(|each| now.side_name(each.side) == &*side)
    {
        Some(comrade) => comrade.control.player,
        None => !now.everyone().any(|each| each.control.player),
    };
    let control = data.settings.rolls.control(from_roster && is_players);
    Ok(Command::Rule(Ruling::Join {
        side,
        control,
        sheets: sheets.into_iter().map(Arc::new).collect(),
    }))
}

/// Those of the roster who are not in the fight, under any name.
fn absentees<'a>(game: &'a Game, data: &'a DataFolder) -> impl Iterator<Item = &'a Sheet> {
    let fight = game.now().fight;
    let kept = data
        .sheets_of(game.id, fight.combatants())
        .into_iter()
        .flatten()
        .map(|sheet| &sheet.name);
    let here: BTreeSet<_> = kept
        .chain(fight.all().map(Combatant::name))
        .map(|name| fold(name))
        .collect();
    data.roster()
        .sheets()
        .map(Arc::as_ref)
        .filter(move |sheet| !here.contains(&fold(&sheet.name)))
}

/// What the GM may not have expected of those who have just joined, or have not.
pub fn remarks(game: &Game, data: &DataFolder, first: Id, source: &Source) -> Vec<String> {
    let fight = game.now().fight;
    let roster = data.roster();
    let dead = fight
        .all()
        .filter(|each| each.id >= first && each.is(State::Dead));
    let mut remarks: Vec<String> = dead
        .map(|each| {
            format!(
                "{} is dead in the roster; \"revive\" raises them here.",
                each.name()
            )
        })
        .collect();
    if matches!(source, Source::Roster) {
        let (npcs, dead): (Vec<_>, Vec<_>) = absentees(game, data).partition(|sheet| sheet.npc);
        for (why, sheets) in [("NPCs", npcs), ("dead", dead)] {
            remarks.extend(match sheets.len() {
                0 => None,
                1..=3 => Some(format!(
                    "Left out, as {why}: {}.",
                    list(sheets.iter().map(|sheet| &sheet.name), "and")
                )),
                many => Some(format!("The roster's {many} {why} are left out.")),
            });
        }
        remarks.extend(roster.warning());
    }
    remarks
}

/// Whether no time has passed yet, in rounds or between fights.
pub fn can_refresh(fight: &Encounter) -> bool {
    let is_idle = fight.ward.clock == Minutes::default() && fight.ward.closings == 0;
    fight.round == 0
        && fight
            .verdict
            .is_none_or(|verdict| verdict == Verdict::Downtime && is_idle)
}

/// Those whose sheets in the roster are no longer the ones that they came with, or that a closing wrote.
pub fn outdated<'a>(game: &'a Game, data: &'a DataFolder) -> Vec<(&'a Combatant, &'a Arc<Sheet>)> {
    let fight = game.now().fight;
    let last_seen = |each: &Combatant| match fight.ward.departed.get(usize::from(each.id.0)) {
        Some(departed) => departed.departing(),
        None => Sheet::clone(&each.arrived),
    };
    let sheets = data.sheets_of(game.id, fight.combatants());
    let kept = fight
        .everyone()
        .filter_map(|each| Some((each, sheets[usize::from(each.id.0)]?)));
    kept.filter(|(each, kept)| !data.is_written_alike(kept, &last_seen(each)))
        .collect()
}

/// The ruling, and a notice of whatever it drops.
pub fn refresh(game: &Game, data: &DataFolder) -> Result<(Command, Reply), Mistake> {
    let outdated = outdated(game, data);
    if !can_refresh(game.now().fight) {
        return Err(Mistake(
            "that can be done only before the fight begins".into(),
        ));
    } else if outdated.is_empty() {
        return Err(Mistake("nobody's sheet has changed in the roster".into()));
    }
    let mut dropped = Vec::new();
    for (each, kept) in &outdated {
        let since = |sheet| report::changes(&each.arrived, sheet, data.tables());
        let departing = each.departing();
        let shared = since(kept);
        let own = since(&departing)
            .into_iter()
            .filter(|change| !shared.contains(change));
        dropped.extend(own.map(|change| format!("{}: {change}", each.name())));
    }
    let reply = match dropped[..] {
        [] => Reply::Done,
        _ => Reply::Notice(format!(
            "That drops what was changed here; undo has it. {}.",
            dropped.join("; ")
        )),
    };
    let events = outdated
        .into_iter()
        .map(|(each, kept)| Event::Refreshed(each.id, Arc::clone(kept)));
    Ok((Command::Rule(Ruling::Facts(events.collect())), reply))
}

/// The sheet and gear go to the roster. Wounds go there only when the encounter is closed.
pub fn keep(game: &Game, who: Id, replace: bool, data: &mut DataFolder) -> Result<Reply, Mistake> {
    let combatant = &game.now().fight[who];
    let name = combatant.name();
    let kept = data.roster().get(combatant.name()).cloned();
    let theirs = data.sheets_of(game.id, game.now().fight.combatants())[usize::from(who.0)];
    // One who is renamed in the fight, on the other hand, is being kept as someone new.
    if let Some(new) = theirs
        .map(|sheet| &sheet.name)
        .filter(|&new| new != name && *new != combatant.arrived.name)
    {
        return Err(Mistake(format!(
            "{name} is in the roster as {new}; closing writes to that sheet"
        )));
    }
    if !replace && kept.is_some() {
        return Err(Mistake(format!(
            "{name} is in the roster already; add \"replace\" to overwrite"
        )));
    }
    let health = kept.as_ref().unwrap_or(&combatant.arrived).health.clone();
    let remark = if health == combatant.departing().health {
        ""
    } else {
        " Their wounds and state go there when you close."
    };
    let is_outsider = !combatant.is_with_players(game.now().fight.combatants());
    let sheet = Sheet {
        health,
        npc: kept.as_ref().map_or(is_outsider, |kept| kept.npc),
        ammunition: combatant.sheet.ammunition,
        piety: combatant.sheet.piety,
        ..combatant.departing()
    };
    data.keep_from(game.id, sheet, combatant)?;
    Ok(Reply::Notice(format!("{name} is in the roster.{remark}")))
}

pub fn create(name: Name, data: &mut DataFolder) -> Result<Reply, Mistake> {
    data.keep(Sheet::new(name.clone()), None)
        .map_err(|error| Mistake(error.message))?;
    Ok(Reply::Notice(format!(
        "{name} is in the roster; \"roster {name} FIELD VALUE\" fills in the sheet."
    )))
}

/// The name is as many words as go on naming someone.
pub fn amend(line: &str, game: &Game, data: &mut DataFolder) -> Result<Reply, Mistake> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let named = |length: usize| {
        find(
            "character",
            &words[..length].join(" "),
            data.roster().sheets().map(|sheet| (&sheet.name, sheet)),
        )
    };
    let length = (1..=words.len())
        .rev()
        .find(|&length| named(length).is_ok())
        .unwrap_or(words.len().min(1));
    let mut sheet = Sheet::clone(named(length)?);
    let name = sheet.name.clone();
    for amendment in words[length..].join(" ").split(';') {
        match amendment.trim().to_lowercase().as_str() {
            "heal" | "revive" => sheet.health = Health::default(),
            _ => sheet.amend(amendment, data.tables())?,
        }
    }
    data.keep(sheet, Some(&name))?;
    let remark = match game.now().everyone().any(|each| *each.name() == name) {
        false => "",
        true if can_refresh(game.now().fight) => " \"refresh\" brings it into this fight.",
        true => " This fight has its own, which \"edit\" changes.",
    };
    Ok(Reply::Notice(format!(
        "{name}'s sheet is changed in the roster.{remark}"
    )))
}
