//! Jumping a steed (GlossDex 35).

use super::riding;
use crate::{
    character::{Severity, Wound},
    dice::Level,
    encounter::{Event, Gait, Id, Incident, RollKind},
    rules::{Aspect, Attribute, End, Location, Part, Side},
    sequence::{
        figures::Scene,
        harm::{limbs, shock, unhorsing},
        movement::steed_command,
        referee::{Referee, Step},
    },
};

/// GlossDex 35: a high or wide jump.
pub fn jump(referee: &mut Referee, rider: Id, gait: Gait) -> Step<()> {
    let Some(steed) = referee.now()[rider]
        .mount
        .filter(|_| referee.now()[rider].is_conscious())
    else {
        return Ok(());
    };
    if !steed_command::command(referee, rider)? {
        return Ok(());
    }
    if referee.now()[rider].pace != gait {
        riding::set_off(referee, rider, gait);
    }
    let agility = |multiple| {
        move |now: Scene| now.physical(steed, now.multiple(steed, Attribute::Agility, multiple))
    };
    let level = referee.test(steed, RollKind::Jump, agility(4 + gait.speed()))?;
    referee.tell(
        steed,
        [
            Incident::SteedFalls,
            Incident::Balks,
            Incident::ClearsJump,
            Incident::ClearsJump,
        ][level as usize],
    );
    if level == Level::CriticalFailure {
        shock::fall(referee, steed);
    }
    let seat = if level.succeeded() {
        None
    } else {
        unhorsing::unhorsing_roll(referee, rider)?
    };
    if level != Level::CriticalFailure {
        return Ok(());
    }
    if seat == Some(Level::CriticalFailure) {
        referee.tell(rider, Incident::Crushed);
    }
    // Lame is a wound that hampers; a broken leg is one that ruins the limb.
    let points = match referee.test(steed, RollKind::Jump, agility(5))? {
        Level::CriticalFailure => referee.now()[steed].score(Attribute::Endurance) + 1,
        Level::MarginalFailure => referee.now()[steed].score(Attribute::Endurance) / 2,
        _ => return Ok(()),
    } as u16;
    let id = referee.now()[steed].next_wound();
    let location = Location {
        end: Some(End::Fore),
        ..Location::new(Part::Calf, Side::Right)
    };
    referee.record(Event::Wounded(
        steed,
        Wound::new(
            id,
            location,
            Aspect::Blunt,
            Severity::of_points(points),
            points,
        ),
    ));
    limbs::cripple(referee, steed, id);
    Ok(())
}
