//! What the GM can overrule. A ruling is an entry on the tape, so it is undone like any other.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Ability, Blow, Order, Referee, Scene, Step, bleeding, care, effects, hazards, morale, mounted,
    order, prayer, rites, shock, skill_tests, strike, supplement::checks, tangle,
};
use crate::{
    character::{Sheet, Wound},
    dice::Dice,
    encounter::{
        Because, Control, Event, Gait, Id, MOST_COMBATANTS, Place, Recruit, RollKind, SideId, State,
    },
    rules::{Attribute, Panic, Surface},
    words::{Name, Word},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Ruling {
    /// Plain facts, with no consequence in the rules.
    Facts(Vec<Event>),
    State {
        who: Vec<Id>,
        state: State,
        so: bool,
    },
    Revive(Id),
    /// A new wound, or a change to the one with this id.
    Wound(Id, Wound),
    Bloodloss(Id, u16),
    Blow(Blow),
    Test {
        who: Id,
        ability: Ability,
        modifier: i16,
    },
    Contest([(Id, Ability); 2]),
    Check(Id, Check),
    Roll(Dice),
    /// A side of that name is formed if there is none.
    Join {
        side: Name,
        control: Control,
        sheets: Vec<Arc<Sheet>>,
    },
    /// `who` goes just before `other`, and stays ahead if they are tied.
    Order {
        who: Id,
        other: Id,
    },
    /// Whoever is up waits until after this one, or to the end of the round.
    Delay(Option<Id>),
    HandOver(Id),
    Care(Order),
}

/// One of the book's procedures, called for by the GM.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Check {
    Shock(u8),
    Stumble,
    Fumble,
    Unhorsing,
    Morale,
    Strain,
    Aural,
    Prayer,
    Reaction,
    Luck,
    Hook,
    Cold,
    /// For so many hours.
    Travel(u8),
    /// Of this steed, from the ground.
    Command(Id),
    Jump(Gait),
    Swim(u8),
    Fall {
        feet: u16,
        surface: Surface,
        grabbing: bool,
    },
}

fn check(referee: &mut Referee, who: Id, check: Check) -> Step<()> {
    match check {
        Check::Shock(level) => shock::shock_roll(referee, who, level).map(drop),
        Check::Stumble => mounted::stumble(referee, who).map(drop),
        Check::Fumble => {
            let held = referee
                .now()
                .hands(who)
                .find_map(|hand| referee.now().fight[who].in_hand(hand))
                .map(|(slot, _)| slot);
            held.map_or(Ok(()), |slot| {
                effects::fumble(referee, who, slot, false).map(drop)
            })
        }
        Check::Unhorsing => mounted::unhorsing_roll(referee, who).map(drop),
        Check::Morale => morale::test(referee, who).map(drop),
        Check::Command(steed) => mounted::command_from_afoot(referee, who, steed),
        Check::Reaction => checks::react(referee, who),
        Check::Luck => checks::luck(referee, who),
        Check::Hook => checks::throw_hook(referee, who),
        Check::Cold => checks::freeze(referee, who),
        Check::Travel(hours) => {
            checks::travel(referee, who, hours);
            Ok(())
        }
        Check::Strain => hazards::strain(referee, who),
        Check::Aural => rites::aural_shock(referee, who),
        Check::Prayer => prayer::pray(referee, who),
        Check::Jump(gait) => mounted::jump(referee, who, gait),
        Check::Swim(difficulty) => hazards::swim(referee, who, difficulty),
        Check::Fall {
            feet,
            surface,
            grabbing,
        } => hazards::fall(referee, who, feet, surface, grabbing),
    }
}

impl Ruling {
    /// A correction can take away a latecomer whom a later ruling names.
    fn fits(&self, now: Scene) -> bool {
        let people = match self {
            Self::Facts(events) => {
                return events
                    .iter()
                    .all(|event| now.admits(event) && !matches!(event.fact(), Event::Joined(..)));
            }
            Self::State { who, .. } => who.clone(),
            Self::Revive(who)
            | Self::Wound(who, _)
            | Self::Bloodloss(who, _)
            | Self::Test { who, .. }
            | Self::HandOver(who)
            | Self::Check(who, _) => vec![*who],
            Self::Blow(blow) => blow.by.into_iter().chain([blow.victim]).collect(),
            Self::Order { who, other } => vec![*who, *other],
            Self::Contest(rivals) => rivals.iter().map(|(who, _)| *who).collect(),
            Self::Delay(after) => after.iter().copied().collect(),
            Self::Join { sheets, .. } => {
                return now.all().count() + sheets.len() <= MOST_COMBATANTS;
            }
            Self::Roll(_) => Vec::new(),
            Self::Care(order) => order.people(),
        };
        people.into_iter().all(|id| now.knows(id))
    }
}

/// `uncommitted` is whether whoever is up has yet to do anything with the turn.
pub fn carry_out(referee: &mut Referee, ruling: Ruling, uncommitted: bool) -> Step<()> {
    if !ruling.fits(referee.now()) {
        return Ok(());
    }
    referee.record(Event::RulingBegan);
    let waiting = referee.now().acting.filter(|_| uncommitted);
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
                referee.record(event);
                dropper
                    .into_iter()
                    .for_each(|who| tangle::let_go(referee, who));
            }
        }
        Ruling::State { who, state, so } => who
            .into_iter()
            .for_each(|who| set_state(referee, who, state, so)),
        Ruling::Care(order) => care::carry_out(referee, order)?,
        Ruling::Revive(who) => revive(referee, who),
        Ruling::Wound(who, wound) => {
            let known = referee.now()[who].wound(wound.id).is_some();
            referee.record(if known {
                Event::WoundChanged(who, wound)
            } else {
                Event::Wounded(who, wound)
            });
            effects::cripple(referee, who, wound.id);
        }
        Ruling::Bloodloss(who, total) => bleeding::set_bloodloss(referee, who, total.into()),
        Ruling::Blow(blow) => drop(strike::deliver(referee, &[blow])?),
        Ruling::Test {
            who,
            ability,
            modifier,
        } => drop(skill_tests::test(referee, who, &ability, modifier)?),
        Ruling::Contest(rivals) => skill_tests::contest(referee, &rivals)?,
        Ruling::Check(who, which) => check(referee, who, which)?,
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
                now.next_to_act()
                    .is_some_and(|next| place(next) < place(waiting))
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
    }
    shock::settle_consequences(referee)
}

fn set_state(referee: &mut Referee, who: Id, state: State, so: bool) {
    match (state, so) {
        (State::Dead, true) => shock::die(referee, who, Because::Ruling),
        (State::Unconscious, true) => shock::faint(referee, who, Because::Ruling),
        (State::Comatose, true) => {
            shock::set(referee, who, state, so, Because::Ruling);
            shock::faint(referee, who, Because::Consequence);
            shock::set(referee, who, State::Shock, true, Because::Consequence);
        }
        (State::Berserk | State::Desperate | State::Broken | State::Cautious, true) => {
            Panic::ALL.iter().for_each(|&panic| {
                shock::set(referee, who, panic.into(), false, Because::Consequence)
            });
            shock::set(referee, who, state, so, Because::Ruling);
        }
        (State::Tangled, false) => tangle::clear_all(referee, who),
        // A coma lasts as long as the shock does.
        (State::Unconscious | State::Shock, false) => {
            shock::set(referee, who, state, so, Because::Ruling);
            shock::set(referee, who, State::Comatose, false, Because::Consequence);
        }
        _ => shock::set(referee, who, state, so, Because::Ruling),
    }
}

/// Back on the field and awake, with nothing left that would fell them again at once.
fn revive(referee: &mut Referee, who: Id) {
    for state in [
        State::Removed,
        State::Dead,
        State::Fled,
        State::Comatose,
        State::Unconscious,
        State::Down,
        State::Drowning,
        State::Surrendered,
        State::Shock,
    ] {
        shock::set(referee, who, state, false, Because::Ruling);
    }
    if referee.now().is_out_from_bloodloss(who) {
        bleeding::set_bloodloss(referee, who, referee.now()[who].score(Attribute::Endurance));
        let open: Vec<Wound> = referee.now()[who]
            .wounds
            .iter()
            .copied()
            .filter(|wound| wound.bleeding > 0)
            .collect();
        for wound in open {
            referee.record(Event::WoundChanged(
                who,
                Wound {
                    bleeding: 0,
                    ..wound
                },
            ));
        }
    }
}

fn join(referee: &mut Referee, side: &Name, control: Control, sheets: Vec<Arc<Sheet>>) {
    let now = referee.now();
    let known = now.side_ids().find(|&id| now.side_name(id) == &**side);
    let side_id = known.unwrap_or(SideId(now.sides.len() as u16));
    if known.is_none() {
        referee.record(Event::SideFormed(side.clone()));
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
            effects::come_crippled(referee, id);
        }
    }
    order::fit_in(referee, &latecomers);
}
