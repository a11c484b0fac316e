//! Jumping a steed (GlossDex 35).

use super::riding;
use crate::{
    character::{Severity, Wound},
    dice::Level,
    encounter::{Event, Gait, Id, Incident, RollKind, TargetNumber},
    rules::{Aspect, Attribute, End, Location, Part, Side},
    sequence::{
        figures::Scene,
        harm::{limbs, shock, unhorsing},
        movement::steed_command,
        question::Obstacle,
        referee::{Referee, Step},
    },
};

/// GlossDex 35: a high or wide jump. Whether it is cleared.
pub fn jump(referee: &mut Referee, rider: Id, gait: Gait) -> Step<bool> {
    let Some(steed) = referee.now()[rider]
        .mount
        .filter(|_| referee.now()[rider].is_conscious())
    else {
        return Ok(false);
    };
    if !steed_command::command(referee, rider)? {
        return Ok(false);
    }
    if referee.now()[rider].pace != gait {
        riding::set_off(referee, rider, gait);
    }
    let level = referee.test(steed, RollKind::Jump, agility(steed, 4 + gait.speed()))?;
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
        return Ok(level.succeeded());
    }
    if seat == Some(Level::CriticalFailure) {
        referee.tell(rider, Incident::Crushed);
    }
    lame(referee, steed)?;
    unhorsing::ride_out_fall(referee, rider);
    Ok(false)
}

fn lame(referee: &mut Referee, steed: Id) -> Step<()> {
    // Lame is a wound that hampers; a broken leg is one that ruins the limb.
    let points = match referee.test(steed, RollKind::Jump, agility(steed, 5))? {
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

fn agility(steed: Id, multiple: u8) -> impl Fn(Scene) -> TargetNumber {
    move |now| now.physical(steed, now.multiple(steed, Attribute::Agility, multiple))
}

/// GlossDex 35: a low or narrow jump needs no test, and one beyond the steed is not tried.
pub fn meet_obstacle(referee: &mut Referee, rider: Id, gait: Gait, obstacle: Obstacle) -> Step<()> {
    let now = referee.now();
    let Some(steed) = now[rider].mount else {
        return Ok(());
    };
    let load = now[steed]
        .sheet
        .steed
        .map(|steed| steed.load)
        .unwrap_or_default();
    let Some(jumps) = now
        .tables
        .manoeuvres
        .jumps
        .iter()
        .rfind(|jumps| jumps.load <= load)
    else {
        return jump(referee, rider, gait).map(drop);
    };
    let (feet, (easy, most)) = match obstacle {
        Obstacle::High(feet) => (feet, jumps.height),
        Obstacle::Wide(feet) => (feet, jumps.width),
    };
    if feet > easy && feet <= most {
        return jump(referee, rider, gait).map(drop);
    }
    referee.tell(
        steed,
        if feet > most {
            Incident::CannotJump
        } else {
            Incident::ClearsJump
        },
    );
    Ok(())
}
