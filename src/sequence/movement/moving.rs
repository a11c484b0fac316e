//! A free move (Combat 4-5).

use super::steed_command;
use crate::{
    encounter::{Event, Gait, Heading, Id, Position, Toll},
    sequence::{
        figures::FEET_A_HEX,
        question::Choice,
        referee::{Referee, Step},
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
    travel(referee, who, gait, heading(way), None, true);
    Ok(())
}

pub fn heading(choice: Option<Choice>) -> Heading {
    match choice {
        Some(Choice::Person(foe)) => Heading::Towards(foe),
        Some(Choice::Away) => Heading::Away,
        _ => Heading::Anywhere,
    }
}

/// A turn's move, or just so many `hexes` of it. A move in parts `tires` only once.
pub fn travel(
    referee: &mut Referee,
    who: Id,
    gait: Gait,
    heading: Heading,
    hexes: Option<u16>,
    tires: bool,
) {
    let mover = referee.now().steed_of(who).unwrap_or(who);
    let tires = tires && gait.speed() > 0 && supplement::ran(referee, mover);
    let now = referee.now();
    let feet = hexes.map_or(now.reach(who, gait), |hexes| {
        hexes.saturating_mul(FEET_A_HEX as u16)
    });
    let (hexes, change) = (
        feet / FEET_A_HEX as u16,
        now.fatigue_rate(mover) * i16::from(gait.speed()),
    );
    let closing = match heading {
        Heading::Towards(foe) => now.position.range(who, foe).map(|range| {
            let halt = if now.can_react(foe) {
                Position::REACTION_ZONE
            } else {
                Position::REACH
            };
            (foe, range, range.saturating_sub(hexes).max(halt.min(range)))
        }),
        _ => None,
    };
    referee.record(Event::Moved { who, gait, feet });
    if let Some((other, from, to)) = closing {
        referee.record(Event::Closed {
            who,
            hexes: (from - to) as i16,
        });
        referee.record(Event::Ranged {
            who,
            other,
            hexes: to,
        });
    } else if heading == Heading::Away {
        referee.record(Event::Closed {
            who,
            hexes: -(hexes as i16),
        });
    }
    if tires && change > 0 {
        referee.record(Event::Fatigue {
            who: mover,
            change,
            toll: Toll::Running,
        });
    }
}
