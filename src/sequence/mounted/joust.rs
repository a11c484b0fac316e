//! Jousting (Combat 25-26).

use super::riding;
use crate::{
    dice::{Dice, Level, divide_rounding},
    encounter::{
        Armament, Because, Cause, Event, Gait, Id, Incident, Place, RollKind, State, Swing,
        TargetNumber, Topic,
    },
    rules::{DefenceKind, Matrix, Outcome, Party, Skill, Weapon, WeaponKind, Zone},
    sequence::{
        defaults,
        figures::Scene,
        harm::{strike, unhorsing, weapon_damage},
        question::{Choice, JoustStyle, Menu, Offer},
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

/// The whole match. Its loser yields; in the arena, the two fight on instead.
pub fn joust(referee: &mut Referee, pair: [Id; 2]) -> Step<()> {
    let styles = |_: Scene| {
        Menu::of(
            JoustStyle::ALL
                .iter()
                .map(|&style| Offer::new(Choice::Joust(style))),
        )
    };
    let Some(Choice::Joust(style)) = referee.choose(pair[0], Topic::Style, styles)? else {
        return Ok(());
    };
    let gaits = |now: Scene| {
        Menu::of(
            [Gait::Walk, Gait::Canter, Gait::Gallop]
                .into_iter()
                .take(if now.options.joust_speed.on() { 3 } else { 1 })
                .map(|gait| Offer::new(Choice::Gait(gait))),
        )
    };
    let Some(Choice::Gait(gait)) = referee.choose(pair[0], Topic::Gait, gaits)? else {
        return Ok(());
    };

    let mut score = [0; 2];
    for tilts in 1..=MOST_TILTS {
        let Some(forfeit) = referee.during(&pair.map(Need::Conscious), |referee| {
            tilt(referee, pair, gait, style, &mut score)
        })?
        else {
            return Ok(());
        };
        let can_tilt = pair
            .iter()
            .all(|&who| referee.now()[who].is_able() && referee.now()[who].mount.is_some());
        let winner = match forfeit {
            _ if style == JoustStyle::Arena => {
                fight_on(referee, pair);
                break;
            }
            Some(cheat) => Some(pair[1 - cheat]),
            None => {
                let is_over = !can_tilt
                    || tilts == MOST_TILTS
                    || if style == JoustStyle::Formal {
                        tilts >= TILTS
                    } else {
                        score[0].max(score[1]) >= TO_WIN
                    };
                match (is_over, score[0] == score[1]) {
                    (false, _) if referee.agrees(pair[0], Topic::Tilt, Usually::Yes)? => None,
                    (false, _) => return Ok(()),
                    (true, false) => Some(pair[usize::from(score[1] > score[0])]),
                    (true, true) => {
                        let may_go_on = can_tilt && tilts < MOST_TILTS;
                        judge(referee, pair, may_go_on.then_some(Choice::Agree(true)))?
                    }
                }
            }
        };
        if let Some(winner) = winner {
            referee.record(Event::JoustWon(winner));
            referee.enter(
                pair[usize::from(winner == pair[0])],
                State::Surrendered,
                Because::Consequence,
            );
            break;
        }
    }
    Ok(())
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

/// One pole each: after it, they use whatever else they have.
fn fight_on(referee: &mut Referee, [who, foe]: [Id; 2]) {
    for who in [who, foe] {
        let now = referee.now();
        let pole = now[who]
            .weapons()
            .find(|(_, weapon, place)| weapon.pole && matches!(place, Place::Hand(_)));
        if let Some((slot, weapon, _)) = pole {
            referee.record(Event::Placed {
                who,
                slot,
                weapon: weapon.name.clone(),
                place: Place::Broken,
            });
        }
    }
    referee.engage(who, foe);
}

/// One course. Gives which of the two has forfeited by striking a steed, if either has.
fn tilt(
    referee: &mut Referee,
    pair: [Id; 2],
    gait: Gait,
    style: JoustStyle,
    score: &mut [u8; 2],
) -> Step<Option<usize>> {
    for who in pair {
        riding::set_off(referee, who, gait);
    }
    referee.record(Event::Struggled {
        who: pair[0],
        foe: pair[1],
        matrix: Matrix::Joust,
    });
    let attacked = referee.test(pair[0], RollKind::Attack, |now| {
        joust_target(now, pair[0], pair[1])
    })?;
    let defended = referee.test(pair[1], RollKind::Defence, |now| {
        joust_target(now, pair[1], pair[0])
    })?;
    let outcome = referee.read(
        Matrix::Joust,
        DefenceKind::Opposed,
        attacked,
        Some(defended),
    );

    let (mut forfeit, mut blows) = (None, Vec::new());
    for (side, party) in [Party::Attacker, Party::Defender].into_iter().enumerate() {
        let who = pair[side];
        let foe = pair[1 - side];
        let (scorer, points) = match outcome {
            Outcome::Unhorse(of) if of.includes(party) => (
                1 - side,
                unhorsing::unhorsing_roll(referee, who)?
                    .is_some_and(|level| !level.succeeded())
                    .then_some(FOR_UNHORSING),
            ),
            Outcome::Strike(by, dice) if by.includes(party) => {
                let swing = defaults::usual_swing(referee.now(), who, foe);
                if breaks(referee, who, swing.means)? {
                    (side, Some(FOR_A_LANCE))
                } else {
                    let roll = referee.roll(who, RollKind::Joust, Dice::PERCENTILE)?;
                    let now = referee.now();
                    let zone = now.tables.manoeuvres.joust_zones.at(roll);
                    let victim = if zone.is_some() {
                        foe
                    } else {
                        now[foe].mount.unwrap_or(foe)
                    };
                    blows.push(now.blow(
                        who,
                        victim,
                        Swing {
                            zone: zone.unwrap_or(Zone::Mid),
                            ..swing
                        },
                        dice + gait.speed(),
                    ));
                    if zone.is_none() {
                        referee.tell(who, Incident::Forfeits);
                        forfeit = Some(side);
                    }
                    (side, None)
                }
            }
            _ => (side, None),
        };
        if let Some(points) = points
            && style != JoustStyle::Arena
        {
            score[scorer] += points;
            referee.record(Event::Scored {
                who: pair[scorer],
                total: score[scorer],
            });
        }
    }
    strike::deliver(referee, &blows)?;
    unhorsing::keep_seats(referee)?;
    Ok(forfeit)
}

/// A pole breaks on any failed damage check, and is replaced; a real weapon only on a critical one.
fn breaks(referee: &mut Referee, who: Id, means: Armament) -> Step<bool> {
    let Armament::Weapon(slot) = means else {
        return Ok(false);
    };
    let level = referee.test(who, RollKind::Damage, |now| {
        now.with_gm_modifiers(who, now.soundness(who, slot))
    })?;
    let is_pole = referee.now().weapon(who, means).pole;
    let broken = if is_pole {
        !level.succeeded()
    } else {
        level == Level::CriticalFailure
    };
    referee.tell(
        who,
        if broken {
            Incident::LanceBreaks
        } else {
            Incident::LanceHolds
        },
    );
    if broken && !is_pole {
        weapon_damage::destroy(referee, who, slot);
    }
    Ok(broken)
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
