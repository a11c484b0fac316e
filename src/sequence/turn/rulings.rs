//! Carrying out the GM's rulings.

use std::sync::Arc;

use super::{checks, clocks, consequences, order, skill_tests};
use crate::{
    character::Sheet,
    encounter::{
        Because, Control, Event, Id, MOST_COMBATANTS, Place, Recruit, RollKind, SideId, State,
    },
    rules::{Ml, Panic, Skill},
    sequence::{
        Check,
        aftermath::orders,
        campaign,
        figures::Scene,
        harm::{bleeding, limbs, revival, shock, strike, tangle},
        question::Ruling,
        referee::{Commitment, Referee, Step},
    },
    words::{Name, Word},
};

/// A correction can take away a latecomer whom a later ruling names.
fn fits(now: Scene, ruling: &Ruling) -> bool {
    let people = match ruling {
        Ruling::Facts(events) => {
            return events
                .iter()
                .all(|event| now.admits(event) && !matches!(event.fact(), Event::Joined(..)));
        }
        Ruling::State { who, .. } => who.clone(),
        Ruling::Check(
            who,
            Check::Command(other) | Check::Snatch(other) | Check::FallOn(_, other),
        ) => vec![*who, *other],
        Ruling::Revive(who)
        | Ruling::Wound(who, _)
        | Ruling::Bloodloss(who, _)
        | Ruling::Test { who, .. }
        | Ruling::HandOver(who)
        | Ruling::Check(who, _) => vec![*who],
        Ruling::Blow(blow) => blow.by.into_iter().chain([blow.victim]).collect(),
        Ruling::Order { who, other } => vec![*who, *other],
        Ruling::Contest(rivals) => rivals.iter().map(|(who, _)| *who).collect(),
        Ruling::Delay(after) => after.iter().copied().collect(),
        Ruling::Join { sheets, .. } => {
            return now.all().count() + sheets.len() <= MOST_COMBATANTS;
        }
        Ruling::Roll(_) | Ruling::Each(_) => Vec::new(),
        Ruling::Care(order) => order.people(),
        Ruling::Campaign(undertaking) => undertaking.people(),
    };
    people.into_iter().all(|id| now.knows(id))
}

pub fn carry_out(referee: &mut Referee, ruling: Ruling, commitment: Commitment) -> Step<()> {
    if !fits(referee.now(), &ruling) {
        return Ok(());
    }
    referee.record(Event::RulingBegan);
    enact(referee, ruling, commitment)?;
    consequences::settle_consequences(referee)
}

fn enact(referee: &mut Referee, ruling: Ruling, commitment: Commitment) -> Step<()> {
    let waiting = match commitment {
        Commitment::Uncommitted => referee.now().acting,
        Commitment::Committed => None,
    };
    match ruling {
        Ruling::Facts(events) => {
            for event in events {
                let dropper = if let Event::Placed {
                    who,
                    place: Place::Ground,
                    ..
                } = event
                {
                    Some(who)
                } else {
                    None
                };
                let event = unlearning(referee.now(), event);
                referee.record(event);
                if let Some(who) = dropper {
                    tangle::let_go(referee, who);
                }
            }
        }
        Ruling::State { who, state, so } => {
            let change = if so { impose } else { clocks::lift };
            for who in who {
                change(referee, who, state);
            }
        }
        Ruling::Care(order) => orders::carry_out(referee, order)?,
        Ruling::Revive(who) => revival::revive(referee, who),
        Ruling::Campaign(undertaking) => campaign::undertake(referee, *undertaking)?,
        Ruling::Wound(who, wound) => {
            let known = referee.now()[who].wound(wound.id).is_some();
            referee.record(if known {
                Event::WoundChanged(who, wound)
            } else {
                Event::Wounded(who, wound)
            });
            limbs::cripple(referee, who, wound.id);
        }
        Ruling::Bloodloss(who, total) => bleeding::set_bloodloss(referee, who, total.into()),
        Ruling::Blow(blow) => drop(strike::deliver(referee, &[blow])?),
        Ruling::Test {
            who,
            ability,
            modifier,
        } => drop(skill_tests::test(referee, who, &ability, modifier)?),
        Ruling::Contest(rivals) => skill_tests::contest(referee, &rivals)?,
        Ruling::Check(who, which) => checks::check(referee, who, which)?,
        Ruling::Roll(dice) => drop(referee.roll(None, RollKind::Dice, dice)?),
        Ruling::Join {
            side,
            control,
            sheets,
        } => join(referee, &side, control, sheets),
        Ruling::Order { who, other } => {
            order::put_before(referee, who, Some(other));
            let now = referee.now();
            if now.initiative(who) == now.initiative(other) {
                order::keep_tie_order(referee, who);
            }
            // The new order may put someone ahead of whoever was about to act.
            let now = referee.now();
            let place = |id| now.order.iter().position(|&each| each == id);
            if let Some(waiting) = waiting.filter(|&waiting| {
                order::next_to_act(now).is_some_and(|next| place(next) < place(waiting))
            }) {
                referee.record(Event::TurnReturned(waiting));
            }
        }
        Ruling::Delay(after) => {
            if let Some(who) = waiting {
                let mut behind = referee
                    .now()
                    .fight
                    .order
                    .iter()
                    .skip_while(|&&id| Some(id) != after)
                    .skip(1);
                let next = behind.find(|&&id| id != who).copied();
                order::put_before(referee, who, next);
                referee.record(Event::TurnReturned(who));
            }
        }
        Ruling::HandOver(who) => {
            if let Some(waiting) = waiting {
                referee.record(Event::TurnReturned(waiting));
            }
            let next = referee
                .now()
                .order
                .iter()
                .copied()
                .find(|&id| id != who && !referee.now()[id].has_acted);
            order::put_before(referee, who, next);
            if referee.now()[who].has_acted {
                referee.record(Event::TurnReturned(who));
            }
        }
        Ruling::Each(rulings) => {
            for ruling in rulings {
                if fits(referee.now(), &ruling) {
                    enact(referee, ruling, commitment)?;
                }
            }
        }
    }
    Ok(())
}

fn impose(referee: &mut Referee, who: Id, state: State) {
    match state {
        State::Dead => shock::die(referee, who, Because::Ruling),
        State::Unconscious => shock::faint(referee, who, Because::Ruling),
        State::Comatose => {
            referee.enter(who, state, Because::Ruling);
            shock::faint(referee, who, Because::Consequence);
            referee.enter(who, State::Shock, Because::Consequence);
        }
        State::Berserk | State::Desperate | State::Broken | State::Cautious => {
            for &panic in Panic::ALL {
                referee.leave(who, panic.into(), Because::Consequence);
            }
            referee.enter(who, state, Because::Ruling);
        }
        _ => referee.enter(who, state, Because::Ruling),
    }
}

fn join(referee: &mut Referee, side: &Name, control: Control, sheets: Vec<Arc<Sheet>>) {
    let now = referee.now();
    let known = now.side_ids().find(|&id| now.side_name(id) == &**side);
    let side_id = known.unwrap_or(SideId(now.sides.len() as u16));
    if known.is_none() {
        referee.record(Event::SideFormed(*side));
    }
    let mut latecomers = Vec::new();
    for sheet in sheets {
        let id = referee.now().next_id();
        referee.record(Event::Joined(
            id,
            Recruit {
                side: side_id,
                control,
                surprised: false,
                sheet,
            },
        ));
        latecomers.push(id);
        if referee.now().round > 0 {
            limbs::come_crippled(referee, id);
        }
    }
    order::fit_in(referee, &latecomers);
}

/// Combat 24: to take up a new style costs some of what one knew.
fn unlearning(now: Scene, mut event: Event) -> Event {
    let loss = now.options.unlearning.loss();
    if let Event::SheetChanged(who, sheet) = &mut event
        && loss > 0
        && sheet.style.is_some()
        && sheet.style != now[*who].sheet.style
    {
        let left = sheet.ml(Skill::unarmed(), now.tables).get() - loss;
        Arc::make_mut(sheet)
            .skills
            .insert(*Skill::unarmed(), Ml::clamped(left));
    }
    event
}
