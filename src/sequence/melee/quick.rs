//! Quick combat between NPCs, and mopping up after it (Combat 27).

use std::cmp::Ordering;

use crate::{
    character::{Severity, Wound},
    dice::Dice,
    encounter::{
        Advantage, Because, Cause, Event, Id, Incident, Reckoning, RollKind, State, TargetNumber,
        Verdict,
    },
    rules::{Aspect, DefenceKind, Matrix, Outcome, Party, Pounds, Protection, WeaponKind, Zone},
    sequence::{
        defaults,
        figures::Scene,
        harm::{location, shock},
        mind::miracles,
        question::{Aim, Blow, Force},
        referee::{Need, Referee, Step},
    },
    words::Word,
};

pub fn attack(referee: &mut Referee, who: Id, foe: Id) -> Step<Vec<Advantage>> {
    if miracles::ward_stops(referee, who, foe)? {
        return Ok(Vec::new());
    }
    miracles::break_peace(referee);
    if !referee.now().adjacent(who, foe) {
        referee.engage(who, foe);
    }
    referee.record(Event::Struggled {
        who,
        foe,
        matrix: Matrix::Quick,
    });
    let outcome = referee.during(&[Need::Conscious(who), Need::Present(foe)], |referee| {
        let attacked = referee.test(who, RollKind::Attack, |now| {
            quick_target(now, who, Party::Attacker)
        })?;
        let defended = referee.test(foe, RollKind::Defence, |now| {
            quick_target(now, foe, Party::Defender)
        })?;
        Ok(referee.read(
            Matrix::Quick,
            DefenceKind::Opposed,
            attacked,
            Some(defended),
        ))
    })?;
    let now = referee.now();
    let advantage = |who, over| {
        vec![Advantage {
            who,
            over,
            failed: None,
        }]
    };
    Ok(match outcome {
        Some(Outcome::Strike(_, impact)) => {
            match (usize::from(impact) + weapon_class(now, who)).cmp(&armour_class(now, foe)) {
                Ordering::Less => {
                    referee.tell(foe, Incident::Unhurt);
                    Vec::new()
                }
                Ordering::Equal => {
                    referee.tell(foe, Incident::ForcedBack);
                    referee.push_back(foe, who);
                    advantage(who, foe)
                }
                Ordering::Greater => {
                    referee.record(Event::Became(foe, State::Down, Because::Roll));
                    shock::fall(referee, foe);
                    Vec::new()
                }
            }
        }
        Some(Outcome::Advantage(_)) => advantage(foe, who),
        _ => Vec::new(),
    })
}

/// The Mopping Up Table, for everyone who is down. Each wakes within ten minutes, to a shock roll.
pub fn mop_up(referee: &mut Referee) -> Step<()> {
    let fallen: Vec<Id> = referee
        .now()
        .all()
        .filter(|each| each.is_present() && each.is(State::Down))
        .map(|each| each.id)
        .collect();
    for who in fallen {
        for _ in 0..referee.now().mopping_rolls(who) {
            find_wound(referee, who)?;
        }
        let minutes = referee.roll(who, RollKind::Duration, Dice::one(10))? as u8;
        referee.record(Event::MoppedUp { who, minutes });
        // Beaten, they stay beaten.
        referee.record(Event::Ceased(who, State::Down, Because::Consequence));
        let has_won = matches!(referee.now().verdict, Some(Verdict::Won(side)) if side == referee.now()[who].side);
        if has_won {
            referee.leave(who, State::Surrendered, Because::Consequence);
        } else {
            referee.enter(who, State::Surrendered, Because::Consequence);
        }
        shock::shock_roll(referee, who, 0)?;
    }
    Ok(())
}

fn find_wound(referee: &mut Referee, who: Id) -> Step<()> {
    let roll = referee.roll(who, RollKind::Mopping, Dice::one(10))?;
    let now = referee.now();
    let least = now.tables.manoeuvres.mopping_up[armour_class(now, who)];
    if let Some(&severity) = Severity::ALL
        .iter()
        .rfind(|&&severity| roll >= least[severity as usize].into())
    {
        let points = severity.floor() + referee.roll(who, RollKind::Points, Dice::one(10))? as u16;
        let (_, location) = location::locate(
            referee,
            &Blow::new(
                who,
                Aspect::Edge,
                Aim::Zone(Zone::Mid),
                Force::Exactly(points),
            ),
            Zone::Mid,
        )?;
        referee.record(Event::Wounded(
            who,
            Wound::new(
                referee.now()[who].next_wound(),
                location,
                Aspect::Edge,
                severity,
                points,
            ),
        ));
    }
    Ok(())
}

/// The book leaves the general armour class to the GM; we go by weight, and count a hide as light.
fn armour_class(now: Scene, who: Id) -> usize {
    let sheet = &now[who].sheet;
    let by_weight = now
        .tables
        .manoeuvres
        .armour_weights
        .partition_point(|&most| Pounds::whole(most) < sheet.armour_weight());
    by_weight.max((sheet.hide != Protection::default()).into())
}

/// Bare hands, then by attack class: knives, short weapons, and the rest.
fn weapon_class(now: Scene, who: Id) -> usize {
    let weapon = now.first_arm(who).map(|means| now.weapon(who, means));
    weapon
        .filter(|_| now.is_armed(who))
        .map_or(0, |weapon| weapon.attack.get().clamp(1, 3) as usize)
}

/// The weapon's ML to attack and the shield's to defend, with the two classes and little else.
fn quick_target(now: Scene, who: Id, party: Party) -> TargetNumber {
    let shield = now.blocks(who).into_iter().find(|&means| {
        party == Party::Defender && now.weapon(who, means).kind == WeaponKind::Shield
    });
    let means = shield.unwrap_or_else(|| defaults::usual_swing(now, who, who).means);
    let classes = &now.tables.manoeuvres;
    let target = now
        .skill(who, &now.weapon(who, means).skill)
        .plus(
            Cause::ArmourClass,
            classes.armour_classes[armour_class(now, who)].into(),
        )
        .plus(
            Cause::WeaponClass,
            classes.weapon_classes[weapon_class(now, who)].into(),
        );
    now.with_gm_modifiers(who, target)
}
