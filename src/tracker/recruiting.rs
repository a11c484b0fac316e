//! Bringing newcomers into a fight.

use std::{collections::BTreeSet, sync::Arc};

use crate::{
    character::Sheet,
    chargen::Switches,
    command::{Count, Mistake, Newcomers, Source},
    encounter::{Combatant, Event, Id, MOST_COMBATANTS, SideId, Staging, State},
    game::Game,
    sequence::Ruling,
    store::DataFolder,
    words::{Name, fold, list},
};

const PARTY: &str = "Party";
const FOES: &str = "Foes";

/// The ruling that brings them in.
pub fn enlist(game: &Game, data: &DataFolder, newcomers: &Newcomers) -> Result<Ruling, Mistake> {
    let now = game.now();
    let sheets = sheets_for(game, data, newcomers)?;
    let is_character = is_character(data, newcomers);
    let side = newcomers
        .side
        .unwrap_or_else(|| usual_side(game, data, newcomers));
    let is_players = match now
        .everyone()
        .find(|each| now.side_name(each.side) == &*side)
    {
        Some(comrade) => comrade.control.player,
        None => !now.everyone().any(|each| each.control.player),
    };
    let ids = (now.next_id().0..).map(Id);
    let mut facts: Vec<Event> = seats(ids.clone().zip(&sheets).collect());
    if let Some(rounds) = newcomers.wait {
        let round = now.round_after(rounds);
        facts.extend(
            ids.take(sheets.len())
                .map(|who| Event::Staging(Staging::Reserved { who, round })),
        );
    }
    let join = |sheets: &[Arc<Sheet>]| {
        let is_player =
            is_character && is_players && sheets.iter().all(|sheet| sheet.follows.is_none());
        Ruling::Join {
            side,
            control: if is_player {
                data.settings.rolls.for_player()
            } else {
                data.settings.rolls.for_npc()
            },
            sheets: sheets.to_vec(),
        }
    };
    let mut rulings: Vec<Ruling> = sheets
        .chunk_by(|one, next| one.follows.is_some() == next.follows.is_some())
        .map(join)
        .collect();
    rulings.extend((!facts.is_empty()).then_some(Ruling::Facts(facts)));
    Ok(if rulings.len() == 1 {
        rulings.remove(0)
    } else {
        Ruling::Each(rulings)
    })
}

/// Whether they are of the party, as the roster has it.
fn is_character(data: &DataFolder, newcomers: &Newcomers) -> bool {
    match &newcomers.who {
        Source::Named(name) => {
            let is_of_party =
                |sheet: &Sheet| !sheet.npc && data.roster().get(&sheet.name).is_some();
            newcomers.count == Count::Exactly(1)
                && data.find(name).is_ok_and(|sheet| is_of_party(&sheet))
        }
        Source::Roster => true,
        Source::RolledUp(_) => false,
    }
}

/// Someone from the roster joins the players, and anyone else the latest side of their foes.
pub fn usual_side(game: &Game, data: &DataFolder, newcomers: &Newcomers) -> Name {
    let now = game.now();
    let is_party = |side: SideId| {
        fold(now.side_name(side)) == fold(PARTY)
            || now
                .everyone()
                .any(|each| each.side == side && each.control.player)
    };
    let (kindred, fallback) = if is_character(data, newcomers) {
        (
            now.everyone().filter(|each| each.control.player).last(),
            PARTY,
        )
    } else {
        let sides: Vec<SideId> = now.side_ids().filter(|&side| !is_party(side)).collect();
        (
            now.everyone()
                .filter(|each| sides.contains(&each.side))
                .last(),
            FOES,
        )
    };
    Name::lossy(kindred.map_or(fallback, |each| now.side_name(each.side)))
}

fn sheets_for(
    game: &Game,
    data: &DataFolder,
    newcomers: &Newcomers,
) -> Result<Vec<Arc<Sheet>>, Mistake> {
    let now = game.now();
    let mut stream = game.spare_dice();
    let count = match newcomers.count {
        Count::Exactly(count) => usize::from(count),
        Count::Rolled(dice) => usize::try_from(stream.roll(dice)).unwrap_or(0).max(1),
    };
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
    let sheets: Vec<Sheet> = match &newcomers.who {
        Source::Named(name) => {
            let sheet = data.find(name).map_err(Mistake)?;
            names(&sheet.name).map(|name| sheet.called(name)).collect()
        }
        Source::Roster => party(game, data)?,
        Source::RolledUp(commission) => names(&commission.title())
            .map(|name| {
                commission.roll(
                    Some(name),
                    Switches::for_rules(now.options),
                    &mut stream,
                    now.tables,
                )
            })
            .collect(),
    };
    if sheets.len() > room {
        return Err(too_many());
    }
    Ok(sheets.into_iter().map(Arc::new).collect())
}

/// The living characters who are not here yet, and after them their steeds and followers.
fn party(game: &Game, data: &DataFolder) -> Result<Vec<Sheet>, Mistake> {
    if data.roster().sheets().next().is_none() {
        return Err(Mistake(
            "the roster is empty; \"create NAME\" starts a character".into(),
        ));
    }
    let living = || absentees(game, data).filter(|sheet| !sheet.health.dead);
    let mut sheets: Vec<Sheet> = living()
        .filter(|sheet| !sheet.npc && sheet.follows.is_none())
        .cloned()
        .collect();
    let here = game
        .now()
        .fight
        .everyone()
        .filter(|each| each.control.player)
        .map(Combatant::name);
    let masters: BTreeSet<String> = sheets
        .iter()
        .map(|sheet| &sheet.name)
        .chain(here)
        .map(|name| fold(name))
        .collect();
    sheets.extend(
        living()
            .filter(|sheet| {
                sheet
                    .follows
                    .as_ref()
                    .is_some_and(|master| masters.contains(&fold(master)))
            })
            .cloned(),
    );
    if sheets.is_empty() {
        return Err(Mistake(
            "the rest of the roster are NPCs, dead, or here already".into(),
        ));
    }
    Ok(sheets)
}

/// Whoever comes with a steed of their own is on the first of them.
fn seats(newcomers: Vec<(Id, &Arc<Sheet>)>) -> Vec<Event> {
    let seat = |&(who, rider): &(Id, &Arc<Sheet>)| {
        let is_theirs = |steed: &Sheet| {
            steed.steed.is_some()
                && steed
                    .follows
                    .as_ref()
                    .is_some_and(|master| fold(master) == fold(&rider.name))
        };
        let &(steed, _) = newcomers.iter().find(|(_, steed)| is_theirs(steed))?;
        rider
            .steed
            .is_none()
            .then_some(Event::Mounted { who, steed })
    };
    newcomers.iter().filter_map(seat).collect()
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
pub fn remarks(game: &Game, data: &DataFolder, first: Id, newcomers: &Newcomers) -> Vec<String> {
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
    if let Some(joined) = fight.all().find(|each| each.id >= first) {
        if let Count::Rolled(dice) = newcomers.count {
            remarks.push(format!("{dice} gives {}.", fight.next_id().0 - first.0));
        }
        if newcomers.side.is_none() && !is_character(data, newcomers) {
            remarks.push(format!(
                "They join {}; \"to SIDE\" names another.",
                fight.side_name(joined.side)
            ));
        }
    }
    if matches!(newcomers.who, Source::Roster) {
        let (npcs, dead): (Vec<_>, Vec<_>) = absentees(game, data)
            .partition(|sheet| sheet.npc || (sheet.follows.is_some() && !sheet.health.dead));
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
