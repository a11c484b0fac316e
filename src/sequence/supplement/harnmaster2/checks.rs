//! Falling, reaction and luck rolls, travel, cold, and psionic misfire.

use crate::{
    character::{Facing, Layer, Severity, Wound},
    dice::{Dice, Level},
    encounter::{Because, Boon, Event, Factor, Id, Incident, RollKind, State, Tactic, Toll},
    rules::{
        Aspect, Attribute, Charm, Condition, Detail, Location, Misfire, Part, Rain, Side, Skill,
        Surface, Zone,
    },
    sequence::{Aim, Blow, Force, Referee, Step, movement::ROUNDS_A_MINUTE, shock, strike},
};

/// Weather: the windforce from which it counts as windy.
const WINDY: i32 = 2;
const HOOK_EML: i32 = 5;

/// Falling Damage. Whether it has dealt with the fall, as it does only under its option.
pub fn fall(referee: &mut Referee, who: Id, feet: u16, surface: Surface) -> Step<bool> {
    let now = referee.now();
    if !now.options.falling.on() {
        return Ok(false);
    }
    let (tables, thorax) = (
        &now.tables.supplements,
        Location::new(Part::Thorax, Side::Right),
    );
    let (mut soft, mut hard) = (0, 0);
    for (_, armour, piece) in now[who].sheet.pieces_over(thorax, Facing::Back) {
        let is_hard = tables.rigid.has_piece(piece) || tables.metal.has_piece(piece);
        *(if is_hard { &mut hard } else { &mut soft }) +=
            i32::from(now.worth(armour, piece, thorax, Aspect::Blunt));
    }
    // Hard armour only takes off what hard ground has added.
    let ground = i32::from(tables.surfaces.get(&surface).copied().unwrap_or(0));
    let (mut height, mut aim) = (
        i32::from(feet) + ground - hard.min(ground.max(0)) - soft,
        Aim::Zone(Zone::Mid),
    );
    if now[who].can_defend() && now[who].sheet.skills.contains_key(Skill::acrobatics()) {
        let level = referee.test(who, RollKind::Fall, |now| {
            now.skill_target(who, Skill::acrobatics())
        })?;
        if level.succeeded() {
            (height, aim) = (
                height
                    - if level == Level::CriticalSuccess {
                        10
                    } else {
                        5
                    },
                Aim::At(Location::new(Part::Foot, Side::Right)),
            );
        }
    }
    let dice = match referee
        .now()
        .tables
        .supplements
        .falls
        .partition_point(|&least| i32::from(least) <= height)
    {
        _ if height < 1 => {
            referee.tell(who, Incident::Unhurt);
            return Ok(true);
        }
        0 => Dice::one(3),
        dice => Dice::d6(dice.min(200) as u8),
    };
    shock::fall(referee, who);
    strike::deliver(
        referee,
        &[Blow {
            ethereal: true,
            ..Blow::new(who, Aspect::Blunt, aim, Force::Dice(dice))
        }],
    )?;
    Ok(true)
}

/// A reaction that was rolled before this turn holds for it; an older one has passed.
pub fn react_to_surprise(referee: &mut Referee, who: Id) -> Step<()> {
    if referee.now()[who].tactics.has_reacted {
        referee.record_tactic(Tactic::Reacted(who, false));
        return Ok(());
    }
    for passing in [State::Flustered, State::Frozen] {
        shock::set(referee, who, passing, false, Because::Consequence);
    }
    let now = referee.now();
    if now.options.reaction_rolls.on() && now[who].is(State::Surprised) && now[who].is_able() {
        react(referee, who)
    } else {
        Ok(())
    }
}

/// Reaction Rolls: full EML, half EML, the turn lost, or the whole round lost with no defence.
pub fn react(referee: &mut Referee, who: Id) -> Step<()> {
    let level = referee.test(who, RollKind::Initiative, |now| {
        now.skill_target(who, Skill::initiative())
    })?;
    shock::set(
        referee,
        who,
        State::Surprised,
        !level.succeeded(),
        Because::Consequence,
    );
    shock::set(
        referee,
        who,
        State::Flustered,
        level == Level::MarginalSuccess,
        Because::Choice,
    );
    shock::set(
        referee,
        who,
        State::Frozen,
        level == Level::CriticalFailure,
        Because::Choice,
    );
    if referee.now().acting != Some(who) {
        referee.record_tactic(Tactic::Reacted(who, true));
    }
    Ok(())
}

/// Throwing a Grapple: the hook's weight leaves a slim chance, but it flies by the thrower's own EML.
pub fn throw_hook(referee: &mut Referee, who: Id) -> Step<()> {
    let eml = referee
        .now()
        .skill_target(who, Skill::throwing())
        .sum()
        .max(HOOK_EML);
    let level = referee.test(who, RollKind::Attack, |now| {
        now.skill_target(who, Skill::throwing())
            .with(Factor::Hook, -(eml - HOOK_EML).max(0))
    })?;
    let halves = match level {
        Level::CriticalSuccess => 4,
        Level::MarginalSuccess => 3,
        Level::MarginalFailure => 2,
        Level::CriticalFailure => 0,
    };
    referee.record_tactic(Tactic::Hooked {
        who,
        feet: (halves * eml).unsigned_abs().div_ceil(2),
    });
    Ok(())
}

/// Luck Rolls: the second of two rolls must not be over the first.
pub fn luck(referee: &mut Referee, who: Id) -> Step<()> {
    let first = referee.roll(who, RollKind::Luck, Dice::PERCENTILE)?;
    let is_lucky = referee.roll(who, RollKind::Luck, Dice::PERCENTILE)? <= first;
    referee.tell(
        who,
        if is_lucky {
            Incident::Lucky
        } else {
            Incident::Unlucky
        },
    );
    Ok(())
}

/// Fatigue: the fatigue rate for each hour on the road.
pub fn travel(referee: &mut Referee, who: Id, hours: u8) {
    let change = referee.now().fatigue_rate(who).saturating_mul(hours.into());
    referee.record(Event::Fatigue {
        who,
        change,
        toll: Toll::Ruling,
    });
}

/// Weather: some hours in the freezing cold. Each part that the frost gets through to has 1d10 points, and
/// the face, hands and feet 2d10.
pub fn freeze(referee: &mut Referee, who: Id) -> Step<()> {
    let is_bitter = |condition: &Condition| match *condition {
        Condition::Wind(force) => force.get() >= WINDY,
        Condition::Rain(rain) => rain != Rain::None,
        _ => false,
    };
    let sides = 2 + 2 * referee.now().conditions_of(who).filter(is_bitter).count() as u16;
    let impact = referee.roll(None, RollKind::Impact, Dice::one(sides))?;
    let now = referee.now();
    let parts =
        Part::anatomy().filter(|&part| part != Part::Eye && now[who].sheet.has(part, now.tables));
    let places = parts.flat_map(|part| {
        let sides = [Side::Right, Side::Left]
            .into_iter()
            .take(if part.is_paired() { 2 } else { 1 });
        sides.map(move |side| {
            if part == Part::Face {
                Location::detailed(Detail::Nose, side)
            } else {
                Location::new(part, side)
            }
        })
    });
    let warmth =
        |place| Layer::total(&now.layers(who, place, Aspect::Frost, Facing::Front, |_| false));
    let bitten: Vec<Location> = places
        .filter(|&place| impact > warmth(place).into())
        .collect();
    if bitten.is_empty() {
        referee.tell(who, Incident::Unhurt);
    }
    for location in bitten {
        let dice = if matches!(location.part, Part::Face | Part::Hand | Part::Foot) {
            2
        } else {
            1
        };
        let points = (0..dice)
            .map(|_| referee.roll(None, RollKind::Points, Dice::one(10)))
            .sum::<Step<i32>>()? as u16;
        let wound = Wound::new(
            referee.now()[who].next_wound(),
            location,
            Aspect::Frost,
            Severity::of_points(points),
            points,
        );
        referee.record(Event::Wounded(who, wound));
    }
    Ok(())
}

/// Psionic Critical Failure, after the talent's usual fatigue. A roll that ends in 5 or 0 brings another.
pub fn misfire(referee: &mut Referee, who: Id, fatigue: u8) -> Step<()> {
    if !referee.now().options.psionic_misfire.on() {
        return Ok(());
    }
    let (mut multiple, mut worst) = (1_i16, None);
    loop {
        let roll = referee.roll(who, RollKind::Misfire, Dice::PERCENTILE)?;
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
        aura_shock(referee, who, shock == Misfire::TalentLost)?;
    }
    shock::shock_roll(referee, who, 3).map(drop)
}

/// The rolls to recover are all made now, so that the GM knows how long it will last.
fn aura_shock(referee: &mut Referee, who: Id, is_grievous: bool) -> Step<()> {
    let (aura, mut hours) = (referee.now()[who].score(Attribute::Aura), 0);
    loop {
        let interval = if is_grievous {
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
    if is_grievous {
        referee.tell(who, Incident::LosesTalent);
    }
    Ok(())
}
