//! Missile Combat.

use crate::{
    dice::{Dice, Level},
    encounter::{Because, Id, Incident, RollKind, Shot, State, Tactic, Test, Topic},
    rules::Zone,
    sequence::{
        figures::Scene,
        question::{Aim, Choice, Menu, Offer},
        referee::{Referee, Step},
    },
};

/// The least attack roll that strains a bowstring.
const STRAINING: i32 = 96;

/// The string holds on 3d6 within the bow's quality.
pub fn string_snaps(referee: &mut Referee, who: Id, shot: Shot, test: &Test) -> Step<bool> {
    let now = referee.now();
    if !now.options.bowstring_checks.on()
        || test.roll < Some(STRAINING)
        || now.weapon(who, shot.means).pull() == 0
    {
        return Ok(false);
    }
    let quality = now.quality(now.weapon(who, shot.means));
    let snaps = referee.roll(who, RollKind::Fate, Dice::d6(3))? > quality;
    if snaps {
        referee.tell(who, Incident::StringSnaps);
        referee.enter(who, State::Unstrung, Because::Consequence);
    }
    Ok(snaps)
}

/// Where a failed shot goes. Whoever the GM says is in that hex is struck half the time.
pub fn scatter(
    referee: &mut Referee,
    who: Id,
    shot: Shot,
    level: Level,
) -> Step<Option<(Id, Aim)>> {
    let now = referee.now();
    if !now.options.scatter.on() || level.succeeded() {
        return Ok(None);
    }
    let bands = &now.tables.supplements.scatter;
    let Some(&(_, marginal, critical)) = bands
        .iter()
        .find(|band| shot.hexes <= band.0)
        .or(bands.last())
    else {
        return Ok(None);
    };
    let direction = referee.roll(None, RollKind::Direction, Dice::one(10))? as u8;
    let dice = if level == Level::CriticalFailure {
        critical
    } else {
        marginal
    };
    let hexes = dice
        .map_or(Ok(1), |dice| referee.roll(None, RollKind::Deviation, dice))?
        .clamp(1, 999) as u16;
    referee.record_tactic(Tactic::Scattered {
        who,
        direction,
        hexes,
    });

    let bystanders = |now: Scene| {
        let near = now
            .within(shot.target, hexes)
            .filter(|&other| other != who && now[other].is_present());
        Menu::of(
            [Choice::Nothing]
                .into_iter()
                .chain(near.map(Choice::Person))
                .map(Offer::new),
        )
    };
    let Some(Choice::Person(victim)) = referee.choose(who, Topic::Bystander, bystanders)? else {
        return Ok(None);
    };
    Ok(
        (referee.roll(None, RollKind::Stray, Dice::PERCENTILE)? <= 50)
            .then_some((victim, Aim::Zone(Zone::Mid))),
    )
}
