//! Reading Foundry VTT's HârnMaster 3 actors into the roster.
//!
//! Whatever an actor has either reaches the sheet or is named in the [`Account`] as skipped.

mod account;
mod actor;
mod armour;
mod body;
mod export;
mod gear;
mod magic;
mod mapping;
mod names;
mod skills;
#[cfg(test)]
mod tests;
mod weapons;
mod wounds;

use std::path::Path;

use self::{
    account::{Account, Draft},
    actor::{Actor, Kind},
};
use super::{DataFolder, FileError, file::expand_home};
use crate::{character::Sheet, rules::Tables, words::plain};

/// What becomes of a character in the roster who has an actor's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Namesake {
    Keep,
    Replace,
}

/// Imports a file, or a folder of them, and tells what was converted, guessed and skipped.
pub fn import(
    path: &Path,
    data: &mut DataFolder,
    namesake: Namesake,
) -> Result<Vec<String>, FileError> {
    let path = &expand_home(path);
    let documents = export::read(path)?;
    let actors: Vec<Actor> = documents.iter().map(Actor::new).collect();
    if !actors.iter().any(|actor| actor.can_fight()) {
        let fault = "there is no HârnMaster character or creature in it";
        return Err(FileError::new(path, fault));
    }
    let mut lines = Vec::new();
    for actor in actors {
        if actor.can_fight() {
            lines.extend(enrol(actor, data, namesake)?);
        } else if !actor.name().is_empty() {
            let name = plain(actor.name());
            lines.push(format!(
                "{name}: skipped, as it is no character or creature"
            ));
        }
    }
    Ok(lines)
}

fn enrol(
    actor: Actor,
    data: &mut DataFolder,
    namesake: Namesake,
) -> Result<Vec<String>, FileError> {
    let (sheet, account) = convert(actor, data.tables());
    let name = sheet.name;
    let outcome = if data.roster().get(&name).is_none() {
        data.keep(sheet, None)?;
        "added to the roster"
    } else if namesake == Namesake::Replace {
        data.keep(sheet, Some(&name))?;
        "replaced in the roster"
    } else {
        return Ok(vec![format!(
            "{name}: in the roster already, and left as it is (\"import --replace\" overwrites it)"
        )]);
    };
    let mut lines = vec![format!("{name}: {outcome}")];
    lines.extend(account.lines());
    Ok(lines)
}

fn convert(actor: Actor, tables: &Tables) -> (Sheet, Account) {
    let mut draft = Draft::new(actor, tables);
    body::describe(&mut draft);
    // The weapons decide which skills count, and the skills decide a bow's pull.
    let carried = gear::unpack(&mut draft);
    skills::learn(&mut draft, &carried);
    weapons::arm(&mut draft, carried);
    armour::dress(&mut draft);
    magic::learn(&mut draft);
    wounds::carry_over(&mut draft);
    skip_the_rest(&mut draft);
    (draft.sheet, draft.account)
}

/// Names what a sheet has no place for.
fn skip_the_rest(Draft { actor, account, .. }: &mut Draft) {
    for item in actor.items(Kind::Other) {
        account.skipped(format!("{} ({})", item.name, item.type_name));
    }
    for effect in actor.effects() {
        account.skipped(format!("{effect} (effect)"));
    }
    let figures = [
        ("move", &actor.figures["move"]["base"]),
        ("load rating", &actor.figures["loadRating"]),
    ];
    for (what, value) in figures {
        if let Some(figure) = account.figure(what, value) {
            account.skipped(format!("{what} {figure}"));
        }
    }
    for page in Actor::PAGES {
        if !actor.text(page).is_empty() {
            account.skipped(format!("the text of the {page}"));
        }
    }
}
