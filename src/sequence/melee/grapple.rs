//! Holds, and what can be done with them (Combat 22-24).

use std::cmp::Ordering;

use crate::{
    dice::{Dice, Level},
    encounter::{
        Advantage, Armament, Cause, Event, Hold, Id, Incident, Reckoning, RollKind, Slot,
        TargetNumber, Topic,
    },
    rules::{Aspect, Attribute, DefenceKind, Handhold, Location, Matrix, Outcome, Part, Zone},
    sequence::{
        figures::{Grip, Scene},
        harm::{fumble, fumble::Occasion, handling, holds, shock, strike, stumble},
        mind::miracles,
        question::{Aim, Blow, Exploit, Force, Grope, Struggle},
        referee::{Need, Referee, Step, Usually},
    },
};

pub fn struggle(
    referee: &mut Referee,
    who: Id,
    Struggle(exploit, foe): Struggle,
) -> Step<Vec<Advantage>> {
    let hold = referee.now().hold(who, foe);
    let needs = [Need::Conscious(who), Need::Present(foe)];
    let earned = referee.during(&needs, |referee| match (exploit, hold) {
        (Exploit::BreakFree, _) => break_free(referee, who, foe).map(|()| Vec::new()),
        (Exploit::Squeeze, Some(hold)) => wrestle(referee, hold, Matrix::Squeeze),
        (Exploit::Throw, Some(hold)) => wrestle(referee, hold, Matrix::Throw),
        (Exploit::Take, Some(hold)) => take(referee, hold).map(|()| Vec::new()),
        (Exploit::PressurePoint, Some(hold)) => pressure_point(referee, hold),
        (Exploit::Release, Some(_)) => Ok(holds::release(referee, who, foe)),
        (Exploit::Release, None) => Ok(give_up_gear(referee, who, foe)),
        _ => {
            referee.tell_of(who, Incident::KeepsHold, foe);
            Ok(Vec::new())
        }
    })?;
    Ok(earned.unwrap_or_default())
}

/// Combat 6: to be free of a hold on a weapon, its owner has only to let go.
fn give_up_gear(referee: &mut Referee, who: Id, holder: Id) -> Vec<Advantage> {
    let now = referee.now();
    if let Some(slot) = now
        .hold(holder, who)
        .and_then(|hold| now.held_gear(who, hold.grab.on))
    {
        fumble::drop_weapon(referee, who, slot);
    }
    holds::release(referee, holder, who)
}

/// The helpless make no effort, and fail critically.
fn contest(
    referee: &mut Referee,
    who: Id,
    foe: Id,
    kinds: [RollKind; 2],
    target: impl Fn(Scene, Id, Id) -> TargetNumber,
) -> Step<(Level, Level)> {
    let mine = referee.test(who, kinds[0], |now| target(now, who, foe))?;
    let resists = referee.now()[foe].can_defend();
    Ok((
        mine,
        if resists {
            referee.test(foe, kinds[1], |now| target(now, foe, who))?
        } else {
            Level::CriticalFailure
        },
    ))
}

/// The hold breaks if its holder has the lower success.
fn break_free(referee: &mut Referee, who: Id, holder: Id) -> Step<()> {
    let (mine, theirs) = contest(
        referee,
        who,
        holder,
        [RollKind::Struggle; 2],
        |now, who, foe| now.wrestling(who, foe),
    )?;
    if mine > theirs {
        holds::release(referee, holder, who);
    } else {
        referee.tell_of(who, Incident::FailsToBreak, holder);
    }
    Ok(())
}

/// A tug of war for what is held: three times Strength with one hand, five with two.
pub fn tug(referee: &mut Referee, taker: Id, grip: Grip, owner: Id, slot: Slot) -> Step<Ordering> {
    let tugging = |now: Scene, who: Id, _| {
        let grip = if who == taker {
            grip
        } else {
            now.grip(who, Armament::Weapon(slot))
        };
        let is_tied = who == owner && now.weapon(owner, Armament::Weapon(slot)).tied;
        let multiple = if grip == Grip::Both { 5 } else { 3 } + u8::from(is_tied);
        now.with_special_penalties(
            who,
            now.with_penalty(who, now.multiple(who, Attribute::Strength, multiple)),
        )
    };
    contest(referee, taker, owner, [RollKind::Struggle; 2], tugging)
        .map(|(mine, theirs)| mine.cmp(&theirs))
}

fn take(referee: &mut Referee, Hold { holder, held, grab }: Hold) -> Step<()> {
    let Some(slot) = referee.now().held_gear(held, grab.on) else {
        return Ok(());
    };
    let grip = if grab.both_hands {
        Grip::Both
    } else {
        Grip::Primary
    };
    let result = tug(referee, holder, grip, held, slot)?;
    if result == Ordering::Equal {
        referee.tell_of(holder, Incident::TugTies, held);
        return Ok(());
    }
    holds::release(referee, holder, held);
    let free_hand = referee.now().free_hands(holder).next();
    if let Some(hand) = free_hand
        && result == Ordering::Greater
    {
        handling::handle(
            referee,
            holder,
            Grope::PickUp {
                from: held,
                slot,
                hand,
            },
        );
    }
    Ok(())
}

/// The Grapple Squeeze and Throw matrices.
fn wrestle(
    referee: &mut Referee,
    Hold { holder, held, grab }: Hold,
    matrix: Matrix,
) -> Step<Vec<Advantage>> {
    referee.record(Event::Struggled {
        who: holder,
        foe: held,
        matrix,
    });
    miracles::break_peace(referee);
    let wrestling = |now: Scene, who, foe| {
        let frenzy = if who == holder {
            now.frenzy(who)
        } else {
            -now.frenzy(who)
        };
        now.wrestling(who, foe).plus(Cause::Berserk, frenzy)
    };
    let (mine, theirs) = if matrix == Matrix::Throw || referee.now().can_resist_squeeze() {
        contest(
            referee,
            holder,
            held,
            [RollKind::Attack, RollKind::Defence],
            wrestling,
        )?
    } else {
        (
            referee.test(holder, RollKind::Attack, |now| wrestling(now, holder, held))?,
            Level::CriticalFailure,
        )
    };
    let half_strength = ((referee.now()[holder].score(Attribute::Strength) + 1) / 2) as i16;
    let blow = |aspect, aim, dice: u8| Blow {
        by: Some(holder),
        weapon: half_strength,
        ..Blow::new(held, aspect, aim, Force::Dice(Dice::d6(dice.max(1))))
    };
    let advantage = |who, over| {
        vec![Advantage {
            who,
            over,
            failed: None,
        }]
    };
    match referee.read(matrix, DefenceKind::Opposed, mine, Some(theirs)) {
        Outcome::Strike(_, dice) => {
            let aim = Aim::At(gripped(referee.now(), held, grab.on));
            strike::deliver(
                referee,
                &[Blow {
                    halved: !grab.both_hands,
                    ..blow(Aspect::Squeeze, aim, dice)
                }],
            )
        }
        Outcome::Thrown(dice) => {
            holds::let_go_both(referee, holder, held);
            shock::fall(referee, held);
            if dice > 0 && referee.agrees(holder, Topic::Hard, Usually::Yes)? {
                strike::deliver(referee, &[blow(Aspect::Blunt, Aim::Zone(Zone::Mid), dice)])
            } else {
                Ok(advantage(holder, held))
            }
        }
        outcome => {
            holds::let_go_both(referee, holder, held);
            Ok(if matches!(outcome, Outcome::Advantage(_)) {
                advantage(held, holder)
            } else {
                Vec::new()
            })
        }
    }
}

/// Combat 24: a shock roll from a vital spot, a stumble from a leg, and a fumble from an arm.
fn pressure_point(
    referee: &mut Referee,
    Hold { holder, held, grab }: Hold,
) -> Step<Vec<Advantage>> {
    miracles::break_peace(referee);
    referee.tell_of(holder, Incident::PressesNerve, held);
    let (failed, kind) = match (grab.on, referee.now().held_gear(held, grab.on)) {
        (Handhold::Head | Handhold::Body, _) => {
            (shock::shock_roll(referee, held, 0)?, RollKind::Shock)
        }
        (Handhold::Leg, _) => (stumble::stumble(referee, held)?, RollKind::Stumble),
        (_, Some(slot)) => (
            fumble::fumble(referee, held, slot, Occasion::Mishap)?,
            RollKind::Fumble,
        ),
        (_, None) => return Ok(Vec::new()),
    };
    Ok(failed
        .then_some(Advantage {
            who: holder,
            over: held,
            failed: Some(kind),
        })
        .into_iter()
        .collect())
}

fn gripped(now: Scene, held: Id, on: Handhold) -> Location {
    let part = match on {
        Handhold::Head => Part::Neck,
        Handhold::Arm => Part::Forearm,
        Handhold::Weapon | Handhold::Shield => Part::Hand,
        Handhold::Leg => Part::Calf,
        Handhold::Body => Part::Thorax,
    };
    Location::new(
        if now[held].sheet.has(part, now.tables) {
            part
        } else {
            Part::Thorax
        },
        now[held].sheet.hand.leading(),
    )
}
