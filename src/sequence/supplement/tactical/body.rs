//! Monstrous impacts, knockback, the fatigue index and stun.

use crate::{
    character::{Severity, Wound},
    encounter::{Because, Hit, Id, RollKind, State, Tactic},
    rules::{Aspect, Attribute, Detail, InjuryTable, Knockback, Minutes, Part, Pounds},
    sequence::{
        figures::{Injury, Scene},
        referee::{Referee, Step},
    },
};

/// Ours: the heaviest beast whose bite is capped.
const SMALL_BEAST: Pounds = Pounds::whole(40);
/// The last column of the injury table that such a beast can reach.
const SMALL_BEAST_COLUMN: usize = 2;
/// No code of the injury table has two digits, and no wound bleeds more than 4.
const HIGHEST_CODE: u8 = 9;
const MOST_BLEEDING: u8 = 4;
const NIGHT: Minutes = Minutes(8 * 60);

/// Whether a blow of that impact, before armour, to the head or the trunk drives its victim back.
pub fn knocks_back(now: Scene, victim: Id, aspect: Aspect, impact: i32) -> bool {
    let strength = || now[victim].score(Attribute::Strength);
    match now.options.knockback {
        Knockback::Off => false,
        Knockback::Blunt => aspect == Aspect::Blunt && impact > strength(),
        Knockback::Any | Knockback::Harnmaster2 => impact > strength(),
        Knockback::Tactical => aspect == Aspect::Blunt && impact > now.weight_index(victim),
    }
}

/// Stun: a wound to the head or the trunk of more than Endurance.
pub fn stun(referee: &mut Referee, who: Id, wound: &Wound) -> Option<RollKind> {
    let now = referee.now();
    let is_stunning = now.options.stunning_blows.on()
        && wound.location.part.is_vital()
        && i32::from(wound.points) > now[who].score(Attribute::Endurance);
    (is_stunning && now[who].is_conscious() && !now.is_undead(who)).then(|| {
        referee.enter(who, State::Reeling, Because::Choice);
        RollKind::Reeling
    })
}

/// Stun: it ends with a test of Endurance, made at the start of each turn.
#[inline]
pub fn steady(referee: &mut Referee, who: Id) -> Step<()> {
    if referee.now()[who].is(State::Reeling) && referee.now()[who].is_conscious() {
        let level = referee.test(who, RollKind::Reeling, |now| {
            now.with_gm_modifiers(who, now.attribute(who, Attribute::Endurance))
        })?;
        if level.succeeded() {
            referee.leave(who, State::Reeling, Because::Choice);
        }
    }
    Ok(())
}

/// Fatigue Index: each hour of rest takes off a point, down to half. A night's sleep takes all of it.
pub fn refresh(referee: &mut Referee, who: Id, from: Minutes, to: Minutes) {
    let now = referee.now();
    let index = now.fatigue_index(who);
    let rested = now[who].tactics.weariness.rested;
    let hours = (to.0 / Minutes::HOUR.0 - from.0 / Minutes::HOUR.0).min(index.into()) as u16;
    let points = if to >= NIGHT {
        index
    } else {
        hours.min((index.saturating_add(rested) / 2).saturating_sub(rested))
    };
    if points > 0 {
        referee.record_tactic(Tactic::Refreshed { who, points });
    }
}

/// Monstrous Impacts, and HarnMaster II's Extended Injury Table.
pub fn beyond_the_table(now: Scene, hit: &Hit, mut injury: Injury) -> Injury {
    let rule = now.options.injury_table;
    let table = &now.tables.injuries;
    let columns = table.columns(injury.aspect);
    if rule == InjuryTable::Monstrous
        && hit.by.is_some_and(|by| now[by].sheet.weight <= SMALL_BEAST)
        && let Some(&beyond) = columns
            .get(SMALL_BEAST_COLUMN + 1)
            .filter(|&&beyond| injury.points >= beyond)
    {
        injury.points = beyond.saturating_sub(1);
        injury.severity = injury.severity.min(Severity::of_points(injury.points));
        injury.effects = table.cell(hit.location.part, injury.aspect, SMALL_BEAST_COLUMN);
    } else if rule == InjuryTable::Extended
        || (rule == InjuryTable::Monstrous && now.is_large(hit.victim))
    {
        let width = now
            .tables
            .supplements
            .extension
            .get(&injury.aspect)
            .copied()
            .unwrap_or(u16::MAX)
            .max(1);
        let steps = (injury
            .points
            .saturating_sub(columns.last().copied().unwrap_or(0))
            / width)
            .min(HIGHEST_CODE.into()) as u8;
        let effects = &mut injury.effects;
        for code in [
            &mut effects.kill,
            &mut effects.shock,
            &mut effects.amputation,
        ]
        .into_iter()
        .flatten()
        {
            *code = (*code + steps).min(HIGHEST_CODE);
        }
        let &(from, code) = &now.tables.supplements.cleaving;
        if matches!(injury.aspect, Aspect::Edge | Aspect::Tear)
            && matches!(hit.location.part, Part::Skull | Part::Abdomen)
            && let Some(beyond) = injury.points.checked_sub(from)
        {
            effects
                .amputation
                .get_or_insert((u16::from(code) + beyond / width).min(HIGHEST_CODE.into()) as u8);
        }
        if rule == InjuryTable::Extended
            && now.options.further_amputations.on()
            && effects.amputation.is_none()
        {
            effects.amputation = further_amputation(now, hit, injury.aspect, injury.points, width);
        }
        if effects.bleeding > 0 {
            effects.bleeding = (effects.bleeding + steps)
                .min(MOST_BLEEDING)
                .max(effects.bleeding);
        }
    }
    injury
}

/// HarnMaster II: the impacts from which a blunt blow severs a limb and the abdomen, and an edge the nose or an ear.
const CRUSHES_A_LIMB: u16 = 31;
const CRUSHES_THE_ABDOMEN: u16 = 43;
const SLICES_THE_FACE: u16 = 17;

/// HarnMaster II, Extended Injury Table: a limb has the roll that an edge of 17 would bring there.
fn further_amputation(
    now: Scene,
    hit: &Hit,
    aspect: Aspect,
    impact: u16,
    width: u16,
) -> Option<u8> {
    let table = &now.tables.injuries;
    let part = hit.location.part;
    let (from, code) = match (aspect, hit.location.detail) {
        (Aspect::Blunt | Aspect::Squeeze, _) if part == Part::Abdomen => (CRUSHES_THE_ABDOMEN, 4),
        (Aspect::Blunt | Aspect::Squeeze, _) if part.is_paired() => {
            let last = table.columns(Aspect::Edge).len().saturating_sub(1);
            (
                CRUSHES_A_LIMB,
                table.cell(part, Aspect::Edge, last).amputation?,
            )
        }
        (Aspect::Edge | Aspect::Tear, Some(Detail::Nose | Detail::Ear)) => (SLICES_THE_FACE, 6),
        _ => return None,
    };
    let steps = impact.checked_sub(from)? / width;
    Some((u16::from(code) + steps).min(HIGHEST_CODE.into()) as u8)
}
