//! Mounting, dismounting and riding at foes (Combat 6, 16-17).

use crate::{
    dice::Level,
    encounter::{Action, Advantage, Event, Gait, Id, Incident, RollKind, State, Toll, Topic},
    rules::Skill,
    sequence::{
        defaults,
        figures::Scene,
        harm::unhorsing,
        melee::attack,
        missile::shot,
        movement::{moving, steed_command},
        question::{Choice, Menu, Offer},
        referee::{Referee, Step, Usually},
    },
};

/// Combat 6. With no steed, it is a dismounting.
pub fn mount(referee: &mut Referee, who: Id, steed: Option<Id>) -> Step<Vec<Advantage>> {
    let level = referee.test(who, RollKind::Riding, |now| {
        now.skill_target(who, Skill::riding())
    })?;
    match (level.succeeded(), steed) {
        (true, Some(steed)) => referee.record(Event::Mounted { who, steed }),
        (true, None) => unhorsing::dismount(referee, who)?,
        (false, _) => referee.tell(who, Incident::FailsToMount),
    }
    match level {
        _ if !referee.now().options.mounting_criticals.on() => {}
        Level::CriticalFailure => unhorsing::throw(referee, who, 2)?,
        Level::CriticalSuccess => {
            return Ok(vec![Advantage {
                who,
                over: who,
                failed: Some(RollKind::Riding),
            }]);
        }
        _ => {}
    }
    Ok(Vec::new())
}

/// Combat 16-17: one move, with an attack on each foe that the team passes.
pub fn ride(referee: &mut Referee, who: Id, gait: Gait) -> Step<Vec<Advantage>> {
    if defaults::foes_on_the_way(referee.now(), who, gait).is_empty() {
        let heading =
            referee.choose(who, Topic::Heading, |now| defaults::heading_menu(now, who))?;
        return moving::free_move(referee, who, gait, heading).map(|()| Vec::new());
    }
    let gait = if gait.speed() == 0 || steed_command::command(referee, who)? {
        gait
    } else {
        Gait::Walk
    };
    let engagers: Vec<Id> = referee.now().engagers(who).map(|foe| foe.id).collect();
    let within_reach = defaults::foes_on_the_way(referee.now(), who, gait);
    set_off(referee, who, gait);

    let (mut met, mut earned) = (Vec::new(), Vec::new());
    while rides_on(referee.now(), who) {
        let choice = referee.choose(who, Topic::Pass, |now| {
            next_in_pass(now, &within_reach, &met)
        })?;
        let (foe, attacker) = match choice {
            Some(Choice::Person(foe)) => (foe, who),
            Some(Choice::RidePast(foe)) => (foe, foe),
            _ => break,
        };
        let behind: Vec<Id> = referee.now().neighbours(who).collect();
        for foe in behind {
            referee.part(who, foe);
        }
        // Combat 17: until the team has moved on, all who engaged it count against it.
        if met.is_empty() && engagers.len() > 1 && engagers.contains(&foe) {
            for &foe in &engagers {
                referee.engage(foe, who);
            }
        }
        met.push(foe);
        earned.extend(pass(referee, who, foe, attacker)?);
    }
    // At more than a walk, the team ends up clear.
    if gait.speed() > 0 && referee.now().steed_of(who).is_some() {
        let behind: Vec<Id> = referee.now().within(who, 2).collect();
        for foe in behind {
            referee.part(who, foe);
        }
    }
    Ok(kept_advantages(referee.now(), earned))
}

/// GlossDex 25: they are lost in the rush.
pub(super) fn kept_advantages(now: Scene, earned: Vec<Advantage>) -> Vec<Advantage> {
    if now.options.mounted_advantages.on() {
        earned
    } else {
        Vec::new()
    }
}

fn is_in_the_saddle(now: Scene, who: Id) -> bool {
    now[who].is_able() && !now[who].is(State::Stunned) && now.steed_of(who).is_some()
}

pub(super) fn rides_on(now: Scene, who: Id) -> bool {
    is_in_the_saddle(now, who) && now.decision().is_none()
}

/// Combat 17: the team comes alongside a foe. If the rider does not attack, the foe may.
pub(super) fn pass(referee: &mut Referee, who: Id, foe: Id, attacker: Id) -> Step<Vec<Advantage>> {
    shot::meet(referee, foe, who)?;
    if !is_in_the_saddle(referee.now(), who) {
        return Ok(Vec::new());
    }
    if attacker == foe {
        referee.tell_of(who, Incident::RidesPast, foe);
        let now = referee.now();
        let has_opening = now.can_act_out_of_turn(foe)
            && defaults::mood_restriction(now, foe, Action::Attack).is_none();
        if !(has_opening && referee.agrees(foe, Topic::Opening, Usually::Yes)?) {
            return Ok(Vec::new());
        }
    }
    let target = if attacker == who { foe } else { who };
    let form = |now: Scene| {
        now[target]
            .is_present()
            .then(|| defaults::form_against(now, attacker, target))
    };
    let Some(attack) = referee.declare(attacker, form)? else {
        return Ok(Vec::new());
    };
    let earned = attack::attack(referee, attacker, attack)?;
    unhorsing::keep_seats(referee)?;
    Ok(earned)
}

/// It is the steed that tires.
pub fn set_off(referee: &mut Referee, who: Id, gait: Gait) {
    referee.record(Event::Rode { who, gait });
    let now = referee.now();
    if let Some(steed) = now.steed_of(who)
        && gait.speed() > 0
    {
        referee.record(Event::Fatigue {
            who: steed,
            change: now.fatigue_rate(steed) * i16::from(gait.speed()),
            toll: Toll::Running,
        });
    }
}

/// The first foe is attacked by default, and the team then rides on.
fn next_in_pass(now: Scene, foes: &[Id], met: &[Id]) -> Menu {
    let left = foes
        .iter()
        .copied()
        .filter(|foe| !met.contains(foe) && now[*foe].is_present());
    let offers = left
        .clone()
        .map(Choice::Person)
        .chain(left.map(Choice::RidePast));
    let (before, after) = if met.is_empty() {
        (None, Some(Choice::Nothing))
    } else {
        (Some(Choice::Nothing), None)
    };
    Menu::of(
        before
            .into_iter()
            .chain(offers)
            .chain(after)
            .map(Offer::new),
    )
}
