//! Psionic Critical Failure.

use crate::{
    dice::Dice,
    encounter::{Boon, Event, Id, Incident, Remark, RollKind, Toll},
    rules::{Attribute, Charm, Misfire},
    sequence::{
        figures::ROUNDS_A_MINUTE,
        harm::shock,
        referee::{Referee, Step},
    },
};

/// Psionic Critical Failure, after the talent's usual fatigue. A roll that ends in 5 or 0 brings another.
pub fn misfire(referee: &mut Referee, who: Id, fatigue: u8) -> Step<()> {
    if !referee.now().options.psionic_misfire.on() {
        return Ok(());
    }
    let (mut multiple, mut worst) = (1_i16, None);
    let mut last_roll = 0;
    loop {
        let roll = referee.roll(who, RollKind::Misfire, Dice::PERCENTILE)?;
        if matches!((last_roll, roll), (95 | 100, 91..)) {
            referee.remark(who, Remark::Phobia);
        }
        last_roll = roll;
        match referee.now().tables.supplements.misfires.at(roll) {
            Misfire::Fatigue(times) => multiple = multiple.saturating_mul(times.into()),
            shock => {
                worst = worst
                    .filter(|&worst| worst == Misfire::TalentLost)
                    .or(Some(shock))
            }
        }
        if roll % 5 != 0 {
            break;
        }
    }
    referee.record(Event::Fatigue {
        who,
        change: (multiple - 1).saturating_mul(fatigue.into()),
        toll: Toll::Rite,
    });
    if let Some(shock) = worst {
        aura_shock(referee, who, shock)?;
    }
    shock::shock_roll(referee, who, 3).map(drop)
}

/// The rolls to recover are all made now, so that the GM knows how long it will last.
fn aura_shock(referee: &mut Referee, who: Id, misfire: Misfire) -> Step<()> {
    let aura = referee.now()[who].score(Attribute::Aura);
    let mut hours = 0;
    loop {
        let interval = if misfire == Misfire::TalentLost {
            25
        } else {
            referee.roll(None, RollKind::Duration, Dice::one(20))?
        };
        hours += (interval - aura).max(1).unsigned_abs();
        if referee.roll(None, RollKind::Aural, Dice::PERCENTILE)? <= aura {
            break;
        }
    }
    let until = referee
        .now()
        .round
        .saturating_add(hours * 60 * ROUNDS_A_MINUTE);
    referee.record(Event::BoonGiven(
        who,
        Boon {
            charm: Charm::Mindblind,
            amount: 0,
            until,
        },
    ));
    if misfire == Misfire::TalentLost {
        referee.tell(who, Incident::LosesTalent);
    }
    Ok(())
}
