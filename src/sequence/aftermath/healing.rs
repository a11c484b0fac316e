//! The daily rolls for wounds, infections and blood (Physician 3-4).

use super::{
    ailments,
    rolls::{self, Occasion},
};
use crate::{
    character::{Infection, Mending, Wound, WoundId},
    dice::{Dice, Level},
    encounter::{Because, Care, Id, Progress, RollKind},
    rules::{Ml, Prognosis, Rate, Score},
    sequence::{
        figures::{Curable, Scene, points_healed},
        harm::shock,
        referee::{Need, Referee, Step},
    },
};

/// One roll for each wound, and one for blood.
pub fn day(referee: &mut Referee, who: Id, penalty: i32) -> Step<()> {
    for wound in unhealed(referee.now(), who) {
        heal(referee, who, wound, penalty, Occasion::Due)?;
    }
    regain_blood(referee, who)
}

pub fn regain_blood(referee: &mut Referee, who: Id) -> Step<()> {
    if referee.now()[who].is_present() && referee.now()[who].bloodloss > 0 {
        let level = referee.test(who, RollKind::Blood, |now| now.blood_target(who))?;
        let regained =
            points_healed(referee.now()[who].counted(level)).min(referee.now()[who].bloodloss);
        referee.record_care(Care::Blood { who, regained });
        ailments::come_round(referee, who);
    }
    Ok(())
}

/// One wound's roll, on whichever table applies to it.
pub fn heal(
    referee: &mut Referee,
    who: Id,
    id: WoundId,
    penalty: i32,
    occasion: Occasion,
) -> Step<()> {
    let now = referee.now();
    let Some(&wound) = now[who].wound(id).filter(|_| now[who].is_present()) else {
        return Ok(());
    };
    let (kind, rate) = match (wound.mending.infection, now.prognosis(&wound)) {
        (Some(infection), _) => (RollKind::Infection, infection.rate),
        (None, Prognosis::Overnight) => return close(referee, who, wound),
        (None, Prognosis::Daily(Rate::NONE)) => return Ok(()),
        (None, Prognosis::Daily(rate)) => (RollKind::Healing, rate),
    };
    let target = |now: Scene| now.recovery_target(who, kind, rate, penalty);
    let level = referee.during(&[Need::Wound(who, id)], |referee| {
        referee.test(who, kind, target)
    })?;
    let now = referee.now();
    let (Some(level), Some(&(mut wound))) = (level, now[who].wound(id)) else {
        return Ok(());
    };
    let mut level = wound.counted(level);
    if rolls::is_spared(now, level, occasion) {
        referee.record_care(Care::Wound(who, wound, Progress::Unchanged));
        return Ok(());
    }
    if level == Level::MarginalFailure
        && kind == RollKind::Healing
        && (wound.mending.days, occasion) == (0, Occasion::Due)
        && now.options.first_roll_infects.on()
    {
        level = Level::CriticalFailure;
    }
    wound.mending.days = wound
        .mending
        .days
        .saturating_add((occasion == Occasion::Due).into());
    if let Some(infection) = wound.mending.infection {
        return fester(referee, who, wound, infection, level);
    }
    let healed = Wound {
        points: wound.points.saturating_sub(points_healed(level)),
        ..wound
    };
    match level {
        _ if healed.points == 0 => return close(referee, who, wound),
        Level::CriticalFailure if now.tables.care.is_open(wound.aspect, wound.points) => {
            infect(referee, who, wound)
        }
        Level::CriticalFailure | Level::MarginalFailure => {
            referee.record_care(Care::Wound(who, wound, Progress::Unchanged))
        }
        Level::MarginalSuccess | Level::CriticalSuccess => {
            mend(referee, who, healed, Progress::Better)
        }
    }
    Ok(())
}

/// An infection starts at the wound's own healing rate, which returns when it is beaten.
fn infect(referee: &mut Referee, who: Id, mut wound: Wound) {
    let rate = match referee.now().prognosis(&wound) {
        Prognosis::Daily(rate) => rate.clamp(Rate::LEAST, Rate::MILD),
        Prognosis::Overnight => Rate::MILD,
    };
    wound.mending.infection = Some(Infection { rate, spread: 0 });
    referee.record_care(Care::Wound(who, wound, Progress::Caught));
}

/// The Infection Healing Table.
fn fester(
    referee: &mut Referee,
    who: Id,
    mut wound: Wound,
    infection: Infection,
    level: Level,
) -> Step<()> {
    let rate = infection.rate.after(level);
    wound.mending.infection = (!rate.is_recovery()).then_some(Infection { rate, ..infection });
    let progress = if rate.is_recovery() {
        Progress::Cleansed
    } else {
        rolls::trend(level)
    };
    referee.record_care(Care::Wound(who, wound, progress));
    if rate == Rate::NONE {
        shock::die(referee, who, Because::Roll);
    } else if let Some(&chance) = referee.now().tables.care.spreading.get(&level)
        && referee.roll(who, RollKind::Spreading, Dice::PERCENTILE)? <= chance.into()
    {
        spread(referee, who, wound.id);
    }
    Ok(())
}

/// To all adjacent parts, and into any open wound there.
fn spread(referee: &mut Referee, who: Id, id: WoundId) {
    let now = referee.now();
    let Some(&(mut source)) = now[who].wound(id) else {
        return;
    };
    let Some(infection) = &mut source.mending.infection else {
        return;
    };
    infection.spread = infection.spread.saturating_add(1);
    let reach = usize::from(infection.spread);
    let is_reached = |wound: &Wound| {
        wound.mending.infection.is_none()
            && now.tables.care.is_open(wound.aspect, wound.points)
            && source.location.steps_to(wound.location) <= reach
    };
    let reached: Vec<Wound> = now[who].wounds.iter().copied().filter(is_reached).collect();
    referee.record_care(Care::Wound(who, source, Progress::Spread));
    for wound in reached {
        infect(referee, who, wound);
    }
}

/// Records a wound's gain, and the limb that it gives back.
fn mend(referee: &mut Referee, who: Id, wound: Wound, progress: Progress) {
    let limb = wound.location.limb(referee.now()[who].sheet.body);
    let useless = limb.filter(|&limb| !referee.now().can_use(who, limb));
    referee.record_care(Care::Wound(who, wound, progress));
    if useless.is_some_and(|limb| referee.now().can_use(who, limb)) {
        referee.record_care(Care::Regained(who, wound.location));
    }
}

fn close(referee: &mut Referee, who: Id, wound: Wound) -> Step<()> {
    let now = referee.now();
    let lasting = now
        .impairment(&wound)
        .map(|impairment| now.tables.care.lasting(impairment));
    let dice = now
        .harsher_loss(&wound)
        .or(lasting.and_then(|lasting| lasting.loss));
    mend(
        referee,
        who,
        Wound {
            points: 0,
            mending: Mending::default(),
            ..wound
        },
        Progress::Gone,
    );
    if lasting.is_some() || dice.is_some() {
        impair(referee, who, &wound, dice)?;
    }
    if unhealed(referee.now(), who).is_empty() {
        referee.record_care(Care::Whole(who));
    }
    Ok(())
}

/// Physician 2: the attribute falls for good, and each skill by five times the fall in its base.
fn impair(referee: &mut Referee, who: Id, wound: &Wound, dice: Option<Dice>) -> Step<()> {
    let loss = dice.map_or(Ok(1), |dice| referee.roll(who, RollKind::Impairment, dice))?;
    let now = referee.now();
    let attribute = now.tables.care.faculty(wound.location);
    let before = &*now[who].sheet;
    let mut after = (*now[who].sheet).clone();
    let to = Score::clamped(before.score(attribute).get() - loss);
    after.attributes.insert(attribute, to);
    let lowered = before.skills.iter().filter_map(|(skill, ml)| {
        let fall = before.skill_base(skill, now.tables) - after.skill_base(skill, now.tables);
        (fall > 0).then(|| (*skill, Ml::clamped(ml.get() - 5 * fall)))
    });
    let skills = lowered.collect();
    referee.record_care(Care::Impaired {
        who,
        attribute,
        to,
        skills,
    });
    Ok(())
}

pub fn unhealed(now: Scene, who: Id) -> Vec<WoundId> {
    now[who]
        .wounds
        .iter()
        .filter(|wound| wound.points > 0)
        .map(|wound| wound.id)
        .collect()
}
