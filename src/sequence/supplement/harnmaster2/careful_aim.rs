//! Aimed Attacks: choosing a spot, and finding it.

use crate::{
    dice::Dice,
    encounter::{Id, Pinpoint, RollKind, Tactic, Topic},
    rules::{Part, Side, Zone},
    sequence::{
        defaults,
        figures::{SIDE_POINTS, Scene, TRUE_SIDE},
        question::{Choice, Menu, Offer},
        referee::{Referee, Step},
        turn::plan::Plan,
    },
};

const MOST_POINTS: u8 = 60;
const LEAST_EML: i32 = 5;

/// Aimed Attacks: the spot, the side and the points come first, so that the form shows the true EML.
pub fn aim_carefully(referee: &mut Referee, who: Id) -> Step<Option<Plan>> {
    let menu =
        |choices: Vec<Choice>| move |_: Scene| Menu::of(choices.iter().copied().map(Offer::new));
    let now = referee.now();
    let is_there = |&part: &Part| {
        now.foes_in_reach(who)
            .any(|foe| foe.sheet.has(part, now.tables))
    };
    let parts = Part::anatomy().filter(is_there).map(Choice::Part).collect();
    let Some(Choice::Part(part)) = referee.choose(who, Topic::Spot, menu(parts))? else {
        return Ok(None);
    };
    let now = referee.now();
    let spare = defaults::attack_form(now, who)
        .map_or(0, |form| now.declared_target(&form, form.default).sum())
        - LEAST_EML;
    let has_side = part.is_paired() && spare >= SIDE_POINTS;
    let sides = [None, Some(Side::Left), Some(Side::Right)]
        .into_iter()
        .take(if has_side { 3 } else { 1 });
    let Some(Choice::Side(side)) =
        referee.choose(who, Topic::Side, menu(sides.map(Choice::Side).collect()))?
    else {
        return Ok(None);
    };
    let spare = spare - if side.is_some() { SIDE_POINTS } else { 0 };
    let affordable = (5..=MOST_POINTS)
        .step_by(5)
        .filter(|&points| i32::from(points) <= spare);
    let amounts = affordable
        .chain([0])
        .map(|points| Choice::Amount(points.into()))
        .collect();
    let Some(Choice::Amount(points)) = referee.choose(who, Topic::Points, menu(amounts))? else {
        return Ok(None);
    };
    referee.record_tactic(Tactic::Pinpoint(
        who,
        Some(Pinpoint {
            part,
            side,
            points: points as u8,
        }),
    ));
    let attack = referee.declare(who, |now| defaults::attack_form(now, who))?;
    if attack.is_none() {
        referee.record_tactic(Tactic::Pinpoint(who, None));
    }
    Ok(attack.map(Plan::Attack))
}

/// Aimed Attacks: a location roll as it counts, and the side that it falls on.
pub fn pinpointed(
    referee: &mut Referee,
    by: Option<Id>,
    victim: Id,
    zone: Zone,
    roll: i32,
) -> Step<(i32, Side)> {
    let (counted, wanted) = referee.now().aimed_roll(by, victim, zone, roll);
    let side = match wanted {
        Some(side) if referee.roll(by, RollKind::Side, Dice::PERCENTILE)? <= TRUE_SIDE => side,
        Some(side) => side.other(),
        None => Side::of_roll(roll),
    };
    Ok((counted, side))
}

#[inline]
pub fn drop_aim(referee: &mut Referee, who: Id) {
    if referee.now()[who].tactics.pinpoint.is_some() {
        referee.record_tactic(Tactic::Pinpoint(who, None));
    }
}
