//! Jousting (Combat 25-26).

use super::riding;
use crate::{
    dice::{Dice, Level, divide_rounding},
    encounter::{
        Armament, Because, Cause, Event, Gait, Id, Incident, Reckoning, RollKind, State, Swing,
        TargetNumber, Topic,
    },
    rules::{DefenceKind, Matrix, Outcome, Party, Skill, Weapon, WeaponDamage, WeaponKind, Zone},
    sequence::{
        defaults,
        figures::Scene,
        harm::{strike, unhorsing, weapon_damage},
        mind::miracles,
        movement::steed_command,
        question::{Blow, Choice, JoustStyle, Menu, Offer},
        referee::{Need, Referee, Step, Usually},
    },
    words::Word,
};

const TILTS: u8 = 3;
const FOR_A_LANCE: u8 = 1;
const FOR_UNHORSING: u8 = 3;
const TO_WIN: u8 = 3;
/// After so many tilts the judge is asked, whatever the score.
const MOST_TILTS: u8 = 30;

struct Joust {
    pair: [Id; 2],
    style: JoustStyle,
    gait: Gait,
    score: [u8; 2],
}

impl Joust {
    fn foe_of(&self, who: Id) -> Id {
        self.pair[usize::from(who == self.pair[0])]
    }

    /// There are no points in the arena.
    fn award(&mut self, referee: &mut Referee, who: Id, points: u8) {
        if self.style != JoustStyle::Arena {
            let total = &mut self.score[usize::from(who == self.pair[1])];
            *total += points;
            referee.record(Event::Scored { who, total: *total });
        }
    }
}

/// The whole match. Its loser yields; in the arena, the two fight on instead.
pub fn joust(referee: &mut Referee, pair: [Id; 2]) -> Step<()> {
    let Some(mut joust) = agree_terms(referee, pair)? else {
        return Ok(());
    };
    referee.draw_alongside(pair[0], pair[1]);
    for tilts in 1..=MOST_TILTS {
        let Some(forfeits) = referee.during(&pair.map(Need::Conscious), |referee| {
            tilt(referee, &mut joust)
        })?
        else {
            break;
        };
        if joust.style == JoustStyle::Arena {
            referee.engage(pair[0], pair[1]);
            break;
        }
        let can_tilt = tilts < MOST_TILTS
            && pair
                .iter()
                .all(|&who| referee.now()[who].is_able() && referee.now()[who].mount.is_some());
        let another_tilt = can_tilt.then_some(Choice::Agree(true));
        let [first, second] = joust.score;
        let is_over = !can_tilt
            || if joust.style == JoustStyle::Formal {
                tilts >= TILTS
            } else {
                first.max(second) >= TO_WIN
            };
        let winner = match forfeits[..] {
            [cheat] => Some(joust.foe_of(cheat)),
            [_, _, ..] => judge(referee, pair, another_tilt)?,
            [] if is_over && first == second => judge(referee, pair, another_tilt)?,
            [] if is_over => Some(pair[usize::from(second > first)]),
            [] if referee.agrees(pair[0], Topic::Tilt, Usually::Yes)? => None,
            [] => break,
        };
        if let Some(winner) = winner {
            referee.record(Event::JoustWon(winner));
            referee.enter(joust.foe_of(winner), State::Yielded, Because::Consequence);
            break;
        }
    }
    Ok(())
}

fn agree_terms(referee: &mut Referee, pair: [Id; 2]) -> Step<Option<Joust>> {
    let styles = |_: Scene| {
        Menu::of(
            JoustStyle::ALL
                .iter()
                .map(|&style| Offer::new(Choice::Joust(style))),
        )
    };
    let Some(Choice::Joust(style)) = referee.choose(pair[0], Topic::Style, styles)? else {
        return Ok(None);
    };
    let gaits = |now: Scene| {
        let open: &[Gait] = if now.options.joust_speed.on() {
            &[Gait::Walk, Gait::Canter, Gait::Gallop]
        } else {
            &[Gait::Walk]
        };
        Menu::of(open.iter().map(|&gait| Offer::new(Choice::Gait(gait))))
    };
    let Some(Choice::Gait(gait)) = referee.choose(pair[0], Topic::Gait, gaits)? else {
        return Ok(None);
    };
    Ok(Some(Joust {
        pair,
        style,
        gait,
        score: [0; 2],
    }))
}

/// A tie: another tilt, or a winner on style.
fn judge(referee: &mut Referee, pair: [Id; 2], another_tilt: Option<Choice>) -> Step<Option<Id>> {
    let choices = |_: Scene| {
        Menu::of(
            another_tilt
                .into_iter()
                .chain(pair.map(Choice::Person))
                .map(Offer::new),
        )
    };
    Ok(match referee.choose(pair[0], Topic::Judge, choices)? {
        Some(Choice::Person(winner)) => Some(winner),
        _ => None,
    })
}

/// One course. Gives those who have forfeited by striking a steed.
fn tilt(referee: &mut Referee, joust: &mut Joust) -> Step<Vec<Id>> {
    let [attacker, defender] = joust.pair;
    let steeds = joust.pair.map(|who| referee.now()[who].mount);
    let gait = set_off(referee, joust)?;
    referee.record(Event::Struggled {
        who: attacker,
        foe: defender,
        matrix: Matrix::Joust,
    });
    miracles::break_peace(referee);
    let attacked = referee.test(attacker, RollKind::Attack, |now| {
        joust_target(now, attacker, defender)
    })?;
    let defended = referee.test(defender, RollKind::Defence, |now| {
        joust_target(now, defender, attacker)
    })?;
    let outcome = referee.read(
        Matrix::Joust,
        DefenceKind::Opposed,
        attacked,
        Some(defended),
    );
    let mut blows = Vec::new();
    for (party, who) in [(Party::Attacker, attacker), (Party::Defender, defender)] {
        match outcome {
            Outcome::Unhorse(of) if of.includes(party) => {
                unhorsing::unhorsing_roll(referee, who).map(drop)?;
            }
            Outcome::Strike(by, dice) if by.includes(party) => {
                blows.extend(strike_with_lance(referee, joust, who, dice + gait.speed())?)
            }
            _ => {}
        }
    }
    let earlier = referee.recorded().len();
    strike::deliver(referee, &blows)?;
    unhorsing::keep_seats(referee)?;
    let on_steeds = referee
        .hits_since(earlier)
        .filter(|hit| steeds.contains(&Some(hit.victim)));
    let forfeits: Vec<Id> = on_steeds.filter_map(|hit| hit.by).collect();
    for &who in &forfeits {
        referee.tell(who, Incident::Forfeits);
    }
    // However it came about, a fall is the other's to score.
    for who in joust.pair {
        if referee.now()[who].mount.is_none() {
            joust.award(referee, joust.foe_of(who), FOR_UNHORSING);
        }
    }
    Ok(forfeits)
}

/// Gives the gait of the tilt, which is a walk if either steed refuses.
fn set_off(referee: &mut Referee, joust: &Joust) -> Step<Gait> {
    let mut gait = joust.gait;
    if gait.speed() > 0 && referee.now().options.lists_commands.on() {
        for who in joust.pair {
            if !steed_command::check(referee, who)? {
                gait = Gait::Walk;
            }
        }
    }
    for who in joust.pair {
        riding::set_off(referee, who, gait);
    }
    Ok(gait)
}

/// Combat 26: a lance that breaks scores, and one that holds wounds.
fn strike_with_lance(
    referee: &mut Referee,
    joust: &mut Joust,
    who: Id,
    dice: u8,
) -> Step<Option<Blow>> {
    let foe = joust.foe_of(who);
    let swing = defaults::usual_swing(referee.now(), who, foe);
    if breaks(referee, who, swing.means, joust.style)? {
        joust.award(referee, who, FOR_A_LANCE);
        return Ok(None);
    }
    let roll = referee.roll(who, RollKind::Joust, Dice::PERCENTILE)?;
    let now = referee.now();
    let (victim, zone) = match now.tables.manoeuvres.joust_zones.at(roll) {
        Some(zone) => (foe, zone),
        None => (now[foe].mount.unwrap_or(foe), Zone::Mid),
    };
    Ok(Some(now.blow(who, victim, Swing { zone, ..swing }, dice)))
}

/// A pole breaks on any failed damage check, and is replaced but in the arena. A real weapon fares as in Combat 20.
fn breaks(referee: &mut Referee, who: Id, means: Armament, style: JoustStyle) -> Step<bool> {
    let Armament::Weapon(slot) = means else {
        return Ok(false);
    };
    if referee.now().is_enchanted(who, means) {
        return Ok(false);
    }
    let level = referee.test(who, RollKind::Damage, |now| {
        now.with_gm_modifiers(who, now.soundness(who, slot))
    })?;
    let is_pole = referee.now().weapon(who, means).pole;
    let rule = referee.now().options.weapon_damage;
    let is_frail = is_pole || rule == WeaponDamage::AnyFailure;
    let is_broken =
        level == Level::CriticalFailure || (level == Level::MarginalFailure && is_frail);
    referee.tell(
        who,
        if is_broken {
            Incident::LanceBreaks
        } else {
            Incident::LanceHolds
        },
    );
    if is_broken && (!is_pole || style == JoustStyle::Arena) {
        weapon_damage::destroy(referee, who, slot);
    } else if level == Level::MarginalFailure
        && !is_frail
        && !matches!(rule, WeaponDamage::Off | WeaponDamage::CriticalOnly)
    {
        weapon_damage::damage(referee, who, slot, None, 10);
    }
    Ok(is_broken)
}

/// Combat 26: the average of Team Initiative and the MLs of the two weapons. Attack class stands for length.
fn joust_target(now: Scene, who: Id, foe: Id) -> TargetNumber {
    let lance = |who, foe| now.weapon(who, defaults::usual_swing(now, who, foe).means);
    let shield = now
        .blocks(who)
        .into_iter()
        .map(|means| now.weapon(who, means))
        .find(|weapon| weapon.kind == WeaponKind::Shield);
    let length = |weapon: &Weapon| (weapon.charge || weapon.long || weapon.pole, weapon.attack);
    let three = now.team(who).base()
        + now.ml(who, &lance(who, foe).skill)
        + now.ml(who, shield.map_or(Skill::unarmed(), |shield| &shield.skill));
    let table = &now.tables.manoeuvres.joust_shields;
    let penalty = match shield {
        Some(shield) => table
            .iter()
            .find(|(name, _)| name.as_ref() == shield.family())
            .map(|(_, penalty)| penalty),
        None => table.values().min(),
    };
    let target = TargetNumber::new(
        Cause::Joust,
        divide_rounding(three.unsigned_abs(), 3) as i32,
    )
    .plus(
        Cause::Length,
        if length(lance(who, foe)) > length(lance(foe, who)) {
            20
        } else {
            0
        },
    )
    .plus(Cause::Shield, penalty.copied().unwrap_or(0).into());
    now.physical(who, target)
}
