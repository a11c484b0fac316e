//! Acting on a trait (HarnMaster II, Personality Traits).

use crate::{
    character::Leaning,
    dice::{Dice, Level},
    encounter::{Cause, Happening, Id, Remark, RollKind, TargetNumber},
    sequence::{
        figures::Scene,
        referee::{Referee, Step},
    },
    words::{Name, Word},
};

const MULTIPLE: i32 = 5;
const HIGHEST: i32 = 20;
/// A development roll of this much always succeeds.
const CERTAIN_GROWTH: i32 = 96;

/// Someone who has no traits written down is even in all.
fn score(now: Scene, who: Id, leaning: Leaning) -> i32 {
    now[who]
        .sheet
        .background
        .personality
        .unwrap_or_default()
        .get(leaning)
}

fn roll(referee: &mut Referee, who: Id, leaning: Leaning) -> Step<Level> {
    let target = |now: Scene| {
        let target = TargetNumber::new(
            Cause::Gm(Name::lossy(leaning.word())),
            MULTIPLE * score(now, who, leaning),
        );
        now.with_gm_modifiers(who, target)
    };
    referee.test(who, RollKind::Trait, target)
}

/// An imposed roll. A critical result has the trait that prevails rolled for growth.
pub fn test(referee: &mut Referee, who: Id, leaning: Leaning) -> Step<()> {
    let opposite = leaning.opposite();
    match roll(referee, who, leaning)? {
        Level::CriticalSuccess => {
            referee.remark(who, Remark::ActedOn(leaning));
            referee.remark(who, Remark::Inspired);
            grow(referee, who, leaning)?;
        }
        Level::MarginalSuccess => referee.remark(who, Remark::ActedOn(leaning)),
        Level::MarginalFailure => {
            let prevails = roll(referee, who, opposite)?.succeeded();
            referee.remark(
                who,
                if prevails {
                    Remark::ActedOn(opposite)
                } else {
                    Remark::MayChoose
                },
            );
        }
        Level::CriticalFailure => {
            referee.remark(who, Remark::ActedOn(opposite));
            grow(referee, who, opposite)?;
        }
    }
    Ok(())
}

fn grow(referee: &mut Referee, who: Id, leaning: Leaning) -> Step<()> {
    let roll = referee.roll(who, RollKind::Development, Dice::PERCENTILE)?;
    let score = score(referee.now(), who, leaning);
    if score < HIGHEST && (roll > MULTIPLE * score || roll >= CERTAIN_GROWTH) {
        referee.record_happening(Happening::Leaned {
            who,
            leaning,
            to: score as u8 + 1,
        });
    }
    Ok(())
}

/// A casual roll, on a d20, which changes nothing.
pub fn consult(referee: &mut Referee, who: Id, leaning: Leaning) -> Step<()> {
    let roll = referee.roll(who, RollKind::Trait, Dice::one(HIGHEST as u16))?;
    let prevails = if roll <= score(referee.now(), who, leaning) {
        leaning
    } else {
        leaning.opposite()
    };
    referee.remark(who, Remark::ActedOn(prevails));
    Ok(())
}
