//! Weapons that stick, blunt or lag, and armour that gapes.

use crate::{
    character::{Facing, Layer},
    encounter::{Armament, Event, Hit, Id, Incident, Phase, RollKind, Swing, Tactic},
    rules::{Aspect, Attribute, Part, Rating, WeaponKind},
    sequence::{
        figures::Scene,
        harm::weapon_damage,
        referee::{Referee, Step},
        turn::plan::Plan,
    },
};

/// Unready Weapons: each count of recovering or groping is −10 to Initiative in the next round.
/// Count by count, the time is simply spent.
pub fn unready(referee: &mut Referee, who: Id, plan: &Plan, counts: Option<u8>) {
    let now = referee.now();
    let counts = match plan {
        _ if !now.options.unready_weapons.on() || matches!(now.phase, Phase::Count(_)) => return,
        Plan::Attack(attack) => now.recovery_counts(who, attack.swing),
        Plan::Grope(_) => counts.unwrap_or(0),
        _ => return,
    };
    referee.record_tactic(Tactic::Unready(who, counts));
}

/// Unready Weapons: a swung point that wounds stays in the wound, unless three times Strength frees it.
pub fn stick(referee: &mut Referee, who: Id, swing: Swing, hit: &Hit) -> Step<()> {
    let now = referee.now();
    let is_pick = || {
        hit.read_as.0 == Aspect::Point
            && hit.read_as.1 > 0
            && now
                .tables
                .supplements
                .swung
                .has_weapon(now.weapon(who, swing.means))
    };
    if let Armament::Weapon(slot) = swing.means
        && now.options.unready_weapons.on()
        && now[who].is_conscious()
        && is_pick()
        && !pull(referee, who)?
    {
        referee.record_tactic(Tactic::Stuck(who, Some(slot)));
    }
    Ok(())
}

/// Another pull, at the start of each turn.
#[inline]
pub fn wrench_free(referee: &mut Referee, who: Id) -> Step<()> {
    if referee.now()[who].tactics.stuck.is_some() && referee.now()[who].is_able() {
        if pull(referee, who)? {
            referee.record_tactic(Tactic::Stuck(who, None))
        } else {
            referee.tell(who, Incident::StillStuck)
        }
    }
    Ok(())
}

#[cold]
fn pull(referee: &mut Referee, who: Id) -> Step<bool> {
    let target = |now: Scene| {
        now.with_gm_modifiers(
            who,
            now.with_penalty(who, now.multiple(who, Attribute::Strength, 3)),
        )
    };
    Ok(referee.test(who, RollKind::Wrench, target)?.succeeded())
}

/// Damage Checks on Strikes: metal has stopped a blow whose impact is over the weapon's quality.
pub fn strike_damage(referee: &mut Referee, who: Id, swing: Swing, hit: &Hit) {
    let (now, Armament::Weapon(slot)) = (referee.now(), swing.means) else {
        return;
    };
    if !now.options.strike_damage.on() || hit.impact() >= Layer::total(&hit.layers).into() {
        return;
    }
    let weapon = now.weapon(who, swing.means);
    let facing = if hit.from_behind {
        Facing::Back
    } else {
        Facing::Front
    };
    let is_metal = now[hit.victim]
        .sheet
        .pieces_over(hit.location, facing)
        .any(|(.., piece)| now.tables.supplements.metal.has_piece(piece));
    if is_metal
        && weapon.kind != WeaponKind::Natural
        && !weapon.enchanted
        && hit.impact() > now.quality(weapon)
    {
        weapon_damage::damage(referee, who, slot, Some(swing.aspect), 10);
    }
}

/// Armour Damage: the rating is the effective impact. It stops at the outermost layer that it cannot harm.
pub fn rate_armour(referee: &mut Referee, hit: &Hit, facing: Facing) {
    let now = referee.now();
    let rating = hit.read_as.1.min(100) as u8;
    let aspect = match hit.aspect {
        Aspect::Squeeze => Aspect::Blunt,
        Aspect::Frost => Aspect::Fire,
        aspect => aspect,
    };
    // A cut or a stab that only bruises has not gone through.
    if hit.aspect.penetrates() && !hit.read_as.0.penetrates() {
        return;
    }
    let is_joint = matches!(
        hit.location.part,
        Part::Shoulder | Part::Elbow | Part::Hip | Part::Knee
    );
    let pieces: Vec<_> = now[hit.victim]
        .sheet
        .pieces_over(hit.location, facing)
        .filter(|_| rating > 0 && !hit.layers.is_empty())
        .collect();
    let worn = pieces.into_iter().rev().map_while(|(at, armour, piece)| {
        let mut wear = piece.wear_at(hit.location);
        for effect in now
            .tables
            .supplements
            .ratings
            .get(piece.material.as_ref()?)?
            .get(&aspect)?
        {
            match *effect {
                Rating::Exposure(halves) => {
                    wear.exposure = (u16::from(wear.exposure)
                        + (u16::from(rating) * u16::from(halves)).div_ceil(2))
                    .min(100) as u8
                }
                Rating::Hole => wear.punctures = wear.punctures.saturating_add(1),
                Rating::Tangle => {
                    wear.tangle = wear.tangle.saturating_add(if is_joint {
                        rating
                    } else {
                        rating.div_ceil(2)
                    })
                }
                Rating::Weakening => wear.grades = wear.grades.saturating_add(1),
            }
        }
        // Inferior armour is halved, and after that is gone.
        wear.destroyed |= armour.grade(piece) - i32::from(wear.grades) < -2;
        Some(Event::ArmourWorn {
            who: hit.victim,
            piece: at,
            name: piece.name,
            wear,
        })
    });
    for event in worn.collect::<Vec<_>>() {
        referee.record(event);
    }
}
