//! The state of a fight, in the words of its saves and with no figure that a rule works out.

use ron::ser::PrettyConfig;
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    encounter::{Combatant, Encounter, Id},
    game::Turn,
    ron_dialect::ron_options,
};

pub fn of<'a>(fight: &Encounter, turns: impl IntoIterator<Item = &'a Turn>) -> String {
    let turns: Vec<&Turn> = turns.into_iter().collect();
    let mut digest = json!({
        "turns": turns.len(),
        "events": turns.iter().map(|turn| turn.events.len()).sum::<usize>(),
        "entries": turns.iter().map(|turn| turn.tape.0.len()).sum::<usize>(),
        "round": fight.round,
        "sides": fight.sides,
        "order": fight.order,
        "acting": fight.acting,
        "holds": fight.holds,
        "conditions": fight.conditions,
        "verdict": fight.verdict,
        "clock": fight.ward.clock,
        "closings": fight.ward.closings,
        "combatants": each(fight.all(), |one| combatant(fight, one)),
    });
    // Only where there is one, since older digests are never made again.
    if let Some(map) = fight.map() {
        digest["map"] = json!(map);
        digest["hexes"] = json!(each(fight.ids(), |id| fight
            .hexes_of(id)
            .collect::<Vec<_>>()));
    }
    let a_line_each = PrettyConfig::new().new_line("\n").depth_limit(2);
    ron_options()
        .to_string_pretty(&digest, a_line_each)
        .unwrap()
        + "\n"
}

fn combatant(fight: &Encounter, one: &Combatant) -> Value {
    let others = fight.all().map(|other| other.id);
    let beside: Vec<Id> = others
        .filter(|&other| fight.adjacent(one.id, other))
        .collect();
    let worn = one
        .sheet
        .pieces()
        .filter(|(.., piece)| !piece.wear.is_empty());
    json!({
        "name": one.name(),
        "side": one.side,
        "player": one.control.player,
        "asked": one.control.asked,
        "attributes": one.sheet.attributes,
        "skills": one.sheet.skills,
        "states": one.states().collect::<Vec<_>>(),
        "wounds": one.wounds,
        "bleeding": one.bleeding(),
        "ailments": one.ailments,
        "fatigue": one.fatigue,
        "daze": one.daze,
        "bloodloss": one.bloodloss,
        "specials": one.specials,
        "boons": one.boons,
        "casting": one.casting.as_ref().map(|casting| &casting.name),
        "burning": one.burning,
        "piety": one.piety(),
        "ammunition": one.ammunition(),
        "beside": beside,
        "mount": one.mount,
        "carrying": one.carrying,
        "weapons": each(one.weapons(), |(_, weapon, place)| json!([weapon.name, place, weapon.damage])),
        "armour": each(&one.sheet.armour, |armour| &armour.name),
        "wear": each(worn, |(.., piece)| json!([piece.name, piece.wear])),
    })
}

fn each<T, U: Serialize>(items: impl IntoIterator<Item = T>, part: impl Fn(T) -> U) -> Vec<U> {
    items.into_iter().map(part).collect()
}
