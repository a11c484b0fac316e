//! What a critical failure does to a shot and its bow (Combat 20).

use crate::{
    dice::{Dice, Level},
    encounter::{Armament, Because, Id, Incident, RollKind, Slot, State},
    rules::WeaponKind,
    sequence::{
        harm::{fumble, fumble::Occasion, weapon_damage},
        referee::{Referee, Step},
    },
};

/// What a critical failure has done to the shot (Combat 20).
#[derive(Clone, Copy)]
pub struct Fate {
    pub deviation: i32,
    pub halved: bool,
}

impl Fate {
    pub const TRUE: Self = Self {
        deviation: 1,
        halved: false,
    };
}

/// The Missile Weapon Fate Table, or for something thrown, a fumble roll. Nothing, if no missile flies.
pub fn roll_fate(referee: &mut Referee, who: Id, slot: Slot) -> Step<Option<Fate>> {
    if referee.now().weapon(who, Armament::Weapon(slot)).kind != WeaponKind::Missile {
        return Ok(
            (!fumble::fumble_roll(referee, who, slot, Occasion::Mishap)?).then_some(Fate::TRUE),
        );
    }
    let level = referee.test(who, RollKind::Fate, |now| {
        now.with_gm_modifiers(who, now.soundness(who, slot))
    })?;
    let roll = if level == Level::CriticalSuccess {
        0
    } else {
        referee.roll(who, RollKind::Fate, Dice::PERCENTILE)?
    };
    let flies = |deviation, halved| Some(Fate { deviation, halved });
    let (fate, incident) = match (level, roll) {
        (Level::CriticalSuccess, _) => (Some(Fate::TRUE), None),
        (Level::MarginalSuccess, ..=50) => (flies(2, false), None),
        (Level::MarginalSuccess, _) => (flies(1, true), Some(Incident::Shatters)),
        (Level::MarginalFailure, ..=35) => (flies(3, false), None),
        (Level::MarginalFailure, ..=80) => (None, Some(Incident::StringSnaps)),
        (Level::MarginalFailure, _) => (flies(3, true), Some(Incident::StringStretches)),
        (Level::CriticalFailure, ..=30) => (flies(4, false), None),
        (Level::CriticalFailure, ..=70) => (flies(4, false), Some(Incident::BowStrained)),
        (Level::CriticalFailure, _) => (None, Some(Incident::BowSnaps)),
    };
    let is_bow = referee.now().weapon(who, Armament::Weapon(slot)).pull() > 0;
    let incident = incident.filter(|&incident| is_bow || incident != Incident::BowStrained);
    if let Some(incident) = incident {
        referee.tell(who, incident);
    }
    match incident {
        Some(Incident::StringSnaps | Incident::StringStretches) => {
            referee.enter(who, State::Unstrung, Because::Consequence)
        }
        Some(Incident::BowStrained) => weapon_damage::change(referee, who, slot, |bow| {
            bow.slack = bow.slack.saturating_add(20)
        }),
        Some(Incident::BowSnaps) => weapon_damage::destroy(referee, who, slot),
        _ => {}
    }
    Ok(fate)
}
