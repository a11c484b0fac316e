//! Who acts next (Combat 3).

use std::{cmp::Reverse, collections::BTreeMap};

use tiny_sort::stable::sort;

use crate::{
    collections::sorted_by_key,
    dice::Dice,
    encounter::{Event, Id, RollKind},
    rules::TurnOrder,
    sequence::{
        figures::Scene,
        referee::{Referee, Step},
    },
};

/// Ties are rolled once, and the roll stands for the whole fight.
pub fn break_ties(referee: &mut Referee) -> Step<()> {
    let now = referee.now();
    let rollers = now
        .all()
        .filter(|each| each.is_present() && !each.is_steed());
    let mut figures = Vec::with_capacity(now.order.len());
    figures.extend(rollers.map(|each| (Reverse(now.initiative(each.id)), each.id)));
    sort(&mut figures);
    let tied = figures
        .chunk_by(|one, other| one.0 == other.0)
        .filter(|peers| peers.len() > 1)
        .flatten();
    let unrolled: Vec<Id> = tied
        .map(|&(_, id)| id)
        .filter(|&id| now[id].tiebreak.is_none())
        .collect();
    for who in unrolled {
        let rank = referee.roll(who, RollKind::Tie, Dice::PERCENTILE)?;
        referee.record(Event::TieBroken { who, rank });
    }
    Ok(())
}

/// Rolls for any new ties, and gives the round's order.
pub fn settle_order(referee: &mut Referee) -> Step<Vec<Id>> {
    if order_stands(referee.now()) {
        return Ok(referee.now().order.clone());
    }
    break_ties(referee)?;
    Ok(order_of_turns(referee.now()))
}

/// Whether last round's order is plainly this one's too, with every tie in it rolled for. It mostly is.
fn order_stands(now: Scene) -> bool {
    if now.options.turn_order == TurnOrder::Sides || now.survey().has_seat_spell_or_burden {
        return false;
    }
    let mut earlier = (i32::MAX, None, Reverse(Id(0)));
    for &id in &now.order {
        let rank @ (initiative, tiebreak, _) = (now.initiative(id), now[id].tiebreak, Reverse(id));
        let is_unrolled_tie = initiative == earlier.0 && tiebreak.is_none();
        if rank > earlier || is_unrolled_tie {
            return false;
        }
        earlier = rank;
    }
    true
}

/// Puts `who` just before `other`, or last, for this round.
pub fn put_before(referee: &mut Referee, who: Id, other: Option<Id>) {
    let now = referee.now();
    let mut order: Vec<Id> = now.order.iter().copied().filter(|&id| id != who).collect();
    order.insert(
        order
            .iter()
            .position(|&id| Some(id) == other)
            .unwrap_or(order.len()),
        who,
    );
    referee.record(Event::Reordered { moved: who, order });
}

/// Makes the present order among those tied with `who` the lasting one.
pub fn keep_tie_order(referee: &mut Referee, who: Id) {
    let now = referee.now();
    let peers: Vec<Id> = now
        .order
        .iter()
        .copied()
        .filter(|&id| now.initiative(id) == now.initiative(who))
        .collect();
    for (rank, who) in (1..).zip(peers.into_iter().rev()) {
        referee.record(Event::TieBroken { who, rank });
    }
}

/// Fits latecomers in among those who have yet to act. Nobody else moves.
pub fn fit_in(referee: &mut Referee, latecomers: &[Id]) {
    let now = referee.now();
    let mut order: Vec<Id> = now
        .order
        .iter()
        .copied()
        .filter(|id| !latecomers.contains(id))
        .collect();
    for &who in latecomers {
        let is_slower = |&id: &Id| !now[id].has_acted && now.initiative(id) < now.initiative(who);
        order.insert(order.iter().position(is_slower).unwrap_or(order.len()), who);
    }
    if let Some(&moved) = latecomers.first()
        && order != now.order
    {
        referee.record(Event::Reordered { moved, order });
    }
}

pub fn order_of_turns(now: Scene) -> Vec<Id> {
    let mut leaders = BTreeMap::new();
    if now.options.turn_order == TurnOrder::Sides {
        for combatant in now.all().filter(|combatant| combatant.is_able()) {
            let best = leaders.entry(combatant.side).or_insert((i32::MIN, None));
            *best = (now.initiative(combatant.id), combatant.tiebreak).max(*best);
        }
    }
    sorted_by_key(now.order.clone(), |&id| {
        let side = leaders
            .get(&now[id].side)
            .map(|&best| (best, Reverse(now[id].side)));
        let team = now[id].rider.unwrap_or(id);
        (
            Reverse((side, now.initiative(id), now[team].tiebreak)),
            team,
            id != team,
            id,
        )
    })
}

/// The unconscious have turns too, in which they bleed and may wake.
#[inline]
pub fn next_to_act(now: Scene) -> Option<Id> {
    let mut waiting = now.order.iter().copied().filter(|&id| !now[id].has_acted);
    waiting.find(|&id| now.is_due_in(id, now.phase))
}
