//! A free move (Combat 4-5).

use super::steed_command;
use crate::{
    encounter::{Event, Gait, Heading, Id, Position, Toll, Topic},
    sequence::{
        figures::Scene,
        question::{Choice, Menu, Offer},
        referee::{Referee, Step, Stride},
        supplement,
    },
};

/// Combat 5: a move towards a foe who is free to react halts three hexes off.
pub fn free_move(referee: &mut Referee, who: Id, gait: Gait, way: Option<Choice>) -> Step<()> {
    let gait = if gait.speed() == 0 || steed_command::command(referee, who)? {
        gait
    } else {
        Gait::Walk
    };
    travel(referee, who, gait, heading(way));
    Ok(())
}

pub fn heading(choice: Option<Choice>) -> Heading {
    match choice {
        Some(Choice::Person(foe)) => Heading::Towards(foe),
        Some(Choice::Away) => Heading::Away,
        _ => Heading::Anywhere,
    }
}

/// A turn's move.
pub fn travel(referee: &mut Referee, who: Id, gait: Gait, heading: Heading) {
    let feet = referee.now().reach(who, gait);
    begin_travel(referee, who, Stride { gait, feet }, heading);
}

/// The first part of a move, which is the one that tires.
pub fn begin_travel(referee: &mut Referee, who: Id, stride: Stride, heading: Heading) {
    let fatigue = fatigue_of(referee, who, stride.gait);
    go(referee, who, stride, heading);
    if let Some(fatigue) = fatigue {
        referee.record(fatigue);
    }
}

/// Combat 4: a turn at more than a walk tires the runner, or the steed.
pub fn tire(referee: &mut Referee, who: Id, gait: Gait) {
    if let Some(fatigue) = fatigue_of(referee, who, gait) {
        referee.record(fatigue);
    }
}

fn fatigue_of(referee: &mut Referee, who: Id, gait: Gait) -> Option<Event> {
    let mover = referee.now().steed_of(who).unwrap_or(who);
    let tires = gait.speed() > 0 && supplement::ran(referee, mover);
    let change = referee.now().fatigue_rate(mover) * i16::from(gait.speed());
    (tires && change > 0).then_some(Event::Fatigue {
        who: mover,
        change,
        toll: Toll::Running,
    })
}

pub fn go(referee: &mut Referee, who: Id, stride: Stride, heading: Heading) {
    match heading {
        // Combat 16: a horse ignores the zones of someone afoot.
        Heading::Towards(foe)
            if referee.now().can_react(foe) && !rides_down(referee.now(), who, foe) =>
        {
            referee.move_towards(who, stride, foe, Position::REACTION_ZONE)
        }
        Heading::Towards(foe) => referee.move_towards(who, stride, foe, Position::REACH),
        Heading::Away => referee.move_away(who, stride),
        Heading::Anywhere => referee.move_about(who, stride),
    }
}

fn rides_down(now: Scene, who: Id, foe: Id) -> bool {
    now.steed_of(who).is_some() && now.steed_of(foe).is_none()
}

/// Combat 5: a hex out of every engagement, and then as much as half of Mobility.
pub fn disengage(referee: &mut Referee, who: Id) -> Step<()> {
    let left: Vec<Id> = referee.now().foes_beside(who).map(|foe| foe.id).collect();
    referee.disengage(who);
    if !referee.now().options.withdrawal.on() {
        return Ok(());
    }
    let ways = |_: Scene| Menu::of([Choice::Nothing, Choice::Away].map(Offer::new));
    if referee.choose(who, Topic::Heading, ways)? != Some(Choice::Away) {
        return Ok(());
    }
    for foe in left {
        referee.push_back(who, foe);
    }
    if !supplement::withdraws_in_parts(referee, who) {
        let hexes = referee.now().engaging_hexes(who);
        withdraw(referee, who, hexes);
    }
    Ok(())
}

/// Those whom they have just left are kept track of, as a plain move would not.
pub fn withdraw(referee: &mut Referee, who: Id, hexes: u16) {
    let near: Vec<Id> = referee.now().within(who, Position::REACH).collect();
    referee.move_away(who, Stride::of_hexes(Gait::Walk, hexes));
    for other in near {
        referee.stand_off(who, other, Position::REACH.saturating_add(hexes));
    }
}
