//! Changing the roster from a fight, and taking its changes into one.

use std::sync::Arc;

use super::Reply;
use crate::{
    character::{Health, Sheet},
    command::{Command, Mistake, Overwrite},
    encounter::{Combatant, Encounter, Event, Id, Verdict},
    game::Game,
    report,
    rules::{Date, Minutes},
    sequence::{Ruling, campaign::setting_date},
    store::DataFolder,
    words::{Name, find},
};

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

/// The campaign's, if this fight is behind it.
pub fn later_date(game: &Game, data: &DataFolder) -> Option<Date> {
    data.paths
        .read_chronicle()
        .date()
        .filter(|&date| Some(date) > game.now().today())
}

/// The ruling, and a notice of whatever it drops.
pub fn refresh(game: &Game, data: &DataFolder) -> Result<(Command, Reply), Mistake> {
    let outdated = outdated(game, data);
    let date = later_date(game, data);
    if !can_refresh(game.now().fight) {
        return Err(Mistake(
            "that can be done only before the fight begins".into(),
        ));
    } else if outdated.is_empty() && date.is_none() {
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
    let events = events.chain(
        date.into_iter()
            .flat_map(|date| setting_date(game.now(), date)),
    );
    Ok((Command::Rule(Ruling::Facts(events.collect())), reply))
}

/// The sheet and gear go to the roster. Wounds go there only when the encounter is closed.
pub fn keep(
    game: &Game,
    who: Id,
    overwrite: Overwrite,
    data: &mut DataFolder,
) -> Result<Reply, Mistake> {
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
    if overwrite == Overwrite::Refused && kept.is_some() {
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
    data.keep(Sheet::new(name), None)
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
    let name = sheet.name;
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
