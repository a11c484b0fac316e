//! Bringing someone back: by the GM's word, or by a miracle.

use super::bleeding;
use crate::{
    character::{Ailment, Wound},
    encounter::{Because, Care, Event, Id, Progress, State},
    rules::{Attribute, Rate},
    sequence::referee::Referee,
};

/// Back on the field and awake, with nothing left that would fell them again at once.
pub fn revive(referee: &mut Referee, who: Id) {
    for state in [
        State::Removed,
        State::Dead,
        State::Fled,
        State::Comatose,
        State::Unconscious,
        State::Down,
        State::Drowning,
        State::Surrendered,
        State::Yielded,
        State::Shock,
    ] {
        referee.leave(who, state, Because::Ruling);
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

/// GlossDex 30 and HarnMaster II: whatever had reached H0 is at H1.
pub fn return_to_life(referee: &mut Referee, who: Id) {
    revive(referee, who);
    let one = &referee.now().fight[who];
    let ailments = one
        .ailments
        .iter()
        .filter(|ailment| ailment.rate == Rate::NONE);
    let mut mended: Vec<Care> = ailments
        .map(|ailment| {
            Care::Ailment(
                who,
                Ailment {
                    rate: Rate::LEAST,
                    ..ailment.clone()
                },
                Progress::Better,
            )
        })
        .collect();
    for mut wound in one.wounds.iter().copied() {
        if let Some(infection) = wound
            .mending
            .infection
            .as_mut()
            .filter(|infection| infection.rate == Rate::NONE)
        {
            infection.rate = Rate::LEAST;
            mended.push(Care::Wound(who, wound, Progress::Better));
        }
    }
    for care in mended {
        referee.record_care(care);
    }
}
