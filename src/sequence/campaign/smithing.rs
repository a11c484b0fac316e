//! Making, mending and neglecting weapons and armour (Weaponcraft 1-4, HarnMaster II).

use super::{Bar, pending};
use crate::{
    character::{Due, Goods, Maintenance, Work},
    dice::{Dice, Level, divide_rounding, percent_of},
    encounter::{
        Cause, Event, Gear, Happening, Id, Reckoning, Remark, RollKind, Slot, TargetNumber,
    },
    rules::{
        Armour, Aspect, Assistants, Minutes, Ml, Pence, Skill, SmithsTeam, Weapon, WeaponKind, Wear,
    },
    sequence::{
        aftermath::repairs,
        figures::Scene,
        harm::weapon_damage,
        question::{Smith, Team},
        referee::{Referee, Step},
    },
    words::Name,
};

/// Weaponcraft 2: blunt impact is not improved.
pub const IMPROVABLE: [Aspect; 3] = [Aspect::Edge, Aspect::Point, Aspect::Tear];
/// HarnMaster II: a d10 and the chance of the damage must come to no more.
const PATCHABLE: i32 = 10;

pub(super) fn pay(referee: &mut Referee, who: Id, price: Pence, reason: &Name) {
    referee.record_happening(Happening::Purse {
        who,
        change: -price,
        reason: Some(*reason),
    });
}

/// Weaponcraft 1.
pub fn bar_to_team(now: Scene, team: &Team) -> Option<Bar> {
    let most = now.tables.campaign().smithing.most_assistants;
    (team.assistants.len() > most).then_some(Bar::CrowdedForge(most))
}

/// Skills 2 and Weaponcraft 1.
fn ml_of(referee: &mut Referee, smith: Smith) -> Step<i32> {
    let stars = referee.now().tables.campaign().stars;
    match smith {
        Smith::Companion(smith) => Ok(referee.now().ml(smith, Skill::weaponcraft())),
        Smith::OfMl(ml) => Ok(ml.get()),
        Smith::OfStars(rating) => referee.roll(
            None,
            RollKind::Yield,
            stars[usize::from(rating.clamp(1, 5)) - 1],
        ),
        Smith::Unknown => Ok(10 * referee.roll(None, RollKind::Yield, Dice::d6(2))?),
    }
}

/// Weaponcraft 1, Weaponcraft EML.
fn team_ml(now: Scene, master: i32, assistants: &[Ml]) -> i32 {
    let theirs: i32 = assistants.iter().map(|ml| ml.get()).sum();
    let mean =
        |total: i32, count: usize| divide_rounding(total.unsigned_abs(), count as u32) as i32;
    let average = mean(master + theirs, assistants.len() + 1);
    match now.options.smiths_team {
        _ if assistants.is_empty() => master,
        SmithsTeam::Master => master,
        SmithsTeam::Average => average,
        SmithsTeam::AveragePlusIndex => average + master / 10,
        SmithsTeam::Halves => mean(master + mean(theirs, assistants.len()), 2),
    }
}

/// Weaponcraft 1, Production Time: assistants, and then rushing, each take their share off.
fn working_days(now: Scene, hours: u32, team: &Team) -> u32 {
    let smithing = &now.tables.campaign().smithing;
    let saves = |ml: &Ml| match now.options.assistants {
        Assistants::Ranks => i32::from(smithing.rank(ml.get()).saves),
        Assistants::Indexes => ml.get() / 10 * i32::from(smithing.saved_an_index),
    };
    let saved = team
        .assistants
        .iter()
        .map(saves)
        .sum::<i32>()
        .min(smithing.most_saved.into());
    let hours = f64::from(hours) * f64::from(100 - saved) * f64::from(100 - i32::from(team.rush))
        / 10_000.0;
    ((hours / f64::from(smithing.hours_a_day.get())).ceil() as u32).clamp(1, 36_000)
}

pub(super) fn begin(
    referee: &mut Referee,
    who: Id,
    goods: Goods,
    hours: u32,
    team: &Team,
    improving: Option<Aspect>,
) -> Step<()> {
    let master = ml_of(referee, team.master)?;
    let now = referee.now();
    let work = Work {
        goods,
        ml: Ml::clamped(team_ml(now, master, &team.assistants)),
        rush: team.rush,
        improving,
    };
    pending::expect(
        referee,
        who,
        Minutes::days(working_days(now, hours, team)),
        Due::Delivery(work),
    );
    Ok(())
}

pub(super) fn deliver(referee: &mut Referee, who: Id, work: Work) -> Step<()> {
    let goods = finish(referee, who, &work)?;
    let scrap = referee.now().tables.campaign().smithing.scrap;
    match goods {
        Goods::Armour(armour) if armour.quality <= scrap => {
            referee.remark(who, Remark::Scrapped(armour.name))
        }
        goods => referee.record_happening(Happening::Gained(who, goods)),
    }
    Ok(())
}

fn finish(referee: &mut Referee, who: Id, work: &Work) -> Step<Goods> {
    let mut goods = work.goods.clone();
    match &mut goods {
        Goods::Weapon(weapon) => improve_weapon(referee, who, work, weapon)?,
        Goods::Armour(armour) => improve_armour(referee, who, work, armour)?,
        Goods::Gear(_) => {}
    }
    Ok(goods)
}

/// Weaponcraft 2: the skill index, and at least one.
fn improvement_points(work: &Work) -> i32 {
    (work.ml.get() / 10).max(1)
}

fn test(referee: &mut Referee, who: Id, work: &Work) -> Step<Level> {
    let haste = percent_of(work.ml.get(), work.rush.into());
    let target = |_: Scene| {
        TargetNumber::new(Cause::Skill(*Skill::weaponcraft()), work.ml.get())
            .less(Cause::Gm(Name::lossy("rushed")), haste)
    };
    referee.test(who, RollKind::Craft, target)
}

/// Weaponcraft 2. Unless an impact is asked for, quality is declared as often as it may be, and then the best impact.
fn improve_weapon(referee: &mut Referee, who: Id, work: &Work, weapon: &mut Weapon) -> Step<()> {
    let smithing = &referee.now().tables.campaign().smithing;
    let (mut declarations, most_quality) =
        (smithing.quality_declarations, smithing.most_weapon_quality);
    let impacts = IMPROVABLE
        .into_iter()
        .filter(|aspect| weapon.impact.contains_key(aspect));
    let best = impacts.rev().max_by_key(|aspect| weapon.impact[aspect]);
    let mut points = improvement_points(work);
    while points > 0 {
        let may_declare_quality = declarations > 0 && weapon.quality < most_quality;
        let aspect = work.improving.or(best.filter(|_| !may_declare_quality));
        if aspect.is_none() && !may_declare_quality {
            break;
        }
        declarations -= u8::from(aspect.is_none());
        let level = test(referee, who, work)?;
        let declared = aspect
            .and_then(|aspect| weapon.impact.get_mut(&aspect))
            .unwrap_or(&mut weapon.quality);
        match level {
            Level::CriticalFailure => spoil(weapon),
            Level::MarginalFailure => *declared = declared.saturating_sub(1),
            Level::MarginalSuccess | Level::CriticalSuccess => {
                *declared = declared.saturating_add(1)
            }
        }
        points -= [1, points, 2, 1][level as usize];
    }
    Ok(())
}

/// Halves round up.
fn spoil(weapon: &mut Weapon) {
    weapon.quality = weapon.quality.div_ceil(2);
    for (_, impact) in weapon
        .impact
        .iter_mut()
        .filter(|(aspect, _)| IMPROVABLE.contains(aspect))
    {
        *impact = impact.div_ceil(2);
    }
}

/// Weaponcraft 4. Each step of weight is a share of what the piece began at.
fn improve_armour(referee: &mut Referee, who: Id, work: &Work, armour: &mut Armour) -> Step<()> {
    let smithing = &referee.now().tables.campaign().smithing;
    let (step, scrap, best) = (
        i32::from(smithing.weight_percent),
        smithing.scrap,
        smithing.most_armour_quality,
    );
    let mut percent = 100;
    for _ in 0..improvement_points(work) {
        match test(referee, who, work)? {
            Level::CriticalFailure => armour.quality = armour.quality.saturating_sub(2),
            Level::MarginalFailure => percent += step,
            Level::MarginalSuccess => percent -= step,
            Level::CriticalSuccess => armour.quality = armour.quality.saturating_add(1).min(best),
        }
    }
    armour.quality = armour.quality.max(scrap);
    armour.weight = armour.weight.percent(percent.max(step).unsigned_abs());
    Ok(())
}

/// What a smith asks for it, if it needs repair and the book gives a figure.
pub fn price_of_mending(now: Scene, who: Id, gear: Gear) -> Option<Pence> {
    Some(Pence::rounded(now.estimate(who, gear)?.cost.pence?.into()))
}

/// Weaponcraft 4: after a major repair the thing is no better than this smith would have made it.
pub(super) fn mend(
    referee: &mut Referee,
    who: Id,
    gear: Gear,
    price: Pence,
    smith: Smith,
) -> Step<()> {
    let Some(estimate) = referee.now().estimate(who, gear) else {
        return Ok(());
    };
    pay(referee, who, price, &estimate.name);
    repairs::repair(referee, who, gear);
    if estimate.percent <= referee.now().tables.campaign().smithing.major_damage.into() {
        return Ok(());
    }
    let ml = Ml::clamped(ml_of(referee, smith)?);
    let now = referee.now();
    let afresh = match gear {
        Gear::Weapon(slot) => now[who].weapon(slot).map(|(own, _)| {
            let listed = now
                .tables
                .weapons
                .iter()
                .find(|listed| listed.name == own.name);
            Goods::Weapon(Box::new(listed.unwrap_or(own).clone()))
        }),
        Gear::Piece([armour, _]) => now[who].sheet.armour.get(usize::from(armour)).map(|own| {
            Goods::Armour(Box::new(Armour {
                quality: 0,
                ..own.clone()
            }))
        }),
    };
    let Some(goods) = afresh else { return Ok(()) };
    match (
        finish(
            referee,
            who,
            &Work {
                goods,
                ml,
                rush: 0,
                improving: None,
            },
        )?,
        gear,
    ) {
        (Goods::Weapon(made), Gear::Weapon(slot)) => lower_weapon(referee, who, slot, made.quality),
        (Goods::Armour(made), Gear::Piece([armour, _])) => {
            lower_armour(referee, who, armour, made.quality)
        }
        _ => {}
    }
    Ok(())
}

fn lower_weapon(referee: &mut Referee, who: Id, slot: Slot, quality: u8) {
    if referee.now()[who]
        .weapon(slot)
        .is_some_and(|(weapon, _)| weapon.quality > quality)
    {
        weapon_damage::change(referee, who, slot, |weapon| weapon.quality = quality);
    }
}

fn lower_armour(referee: &mut Referee, who: Id, armour: u8, quality: i8) {
    if referee.now()[who]
        .sheet
        .armour
        .get(usize::from(armour))
        .is_some_and(|own| own.quality > quality)
    {
        referee.record_happening(Happening::Regraded {
            who,
            armour,
            quality,
        });
    }
}

/// HarnMaster II: a repair on the spot gives back one grade, at the worst place that is not destroyed.
pub(super) fn patch(referee: &mut Referee, who: Id, at: [u8; 2], by: Id, chance: u8) -> Step<()> {
    let now = referee.now();
    let Some((.., piece)) = now[who].sheet.pieces().find(|(place, ..)| *place == at) else {
        return Ok(());
    };
    let name = piece.name;
    let worst = piece
        .wear
        .iter()
        .copied()
        .filter(|wear| !wear.is_ruinous())
        .max_by_key(Wear::percent);
    let own_craft = piece
        .material
        .as_ref()
        .and_then(|material| now.tables.campaign().smithing.patching.get(material));
    let crafts = [Skill::weaponcraft()].into_iter().chain(own_craft);
    let craft = *crafts
        .max_by_key(|craft| now.ml(by, craft))
        .unwrap_or(Skill::weaponcraft());

    let difficulty = referee.roll(None, RollKind::Yield, Dice::one(10))? + i32::from(chance);
    match worst.filter(|_| difficulty <= PATCHABLE) {
        None => referee.remark(who, Remark::BeyondPatching(name)),
        Some(wear)
            if referee
                .test(by, RollKind::Task, |now| now.skill_target(by, &craft))?
                .succeeded() =>
        {
            referee.record(Event::ArmourWorn {
                who,
                piece: at,
                name,
                wear: wear.one_grade_better(),
            });
        }
        Some(_) => referee.remark(by, Remark::FailedToPatch(name)),
    }
    Ok(())
}

/// Weaponcraft 2 leaves the decline to the GM. HarnMaster II counts months of rust.
pub(super) fn neglect(referee: &mut Referee, who: Id) {
    let now = referee.now();
    let maintenance = now[who].sheet.pursuits.maintenance;
    if maintenance.neglected && now.options.rust.on() {
        referee.record_happening(Happening::Maintains(
            who,
            Maintenance {
                rust: maintenance.rust.saturating_add(1),
                ..maintenance
            },
        ));
    } else if maintenance.neglected {
        referee.remark(who, Remark::GearDeclines);
    }
}

/// HarnMaster II: polishing halts the rust, and takes off one month and no more.
pub fn polished(maintenance: Maintenance) -> Maintenance {
    Maintenance {
        neglected: false,
        rust: maintenance
            .rust
            .saturating_sub(maintenance.neglected.into()),
    }
}

/// GlossDex 11.
pub(super) fn age_bows(referee: &mut Referee, who: Id) {
    let now = referee.now();
    let loss = now.tables.campaign().smithing.bow_ageing;
    let ages = |weapon: &Weapon| {
        now.options.bow_ageing.on() && weapon.kind == WeaponKind::Missile && weapon.pull() > loss
    };
    let bows: Vec<Slot> = now[who]
        .weapons()
        .filter(|(_, weapon, _)| ages(weapon))
        .map(|(slot, ..)| slot)
        .collect();
    for slot in bows {
        weapon_damage::change(referee, who, slot, |bow| {
            bow.slack = bow.slack.saturating_add(loss)
        });
    }
}
