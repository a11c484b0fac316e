//! Actions that are spread over several phases or counts.

use super::{counts, gear};
use crate::{
    encounter::{
        Action, Advantage, Because, Casting, Gait, Heading, Id, Incident, Intent, Movement, Phase,
        Route, SECONDS_A_ROUND, State, Tactic, Underway,
    },
    sequence::{
        defaults,
        figures::{Footing, Scene},
        harm::handling,
        movement::{moving, walking},
        question::{Answer, Prompt},
        referee::{Referee, Step, Stride},
        routes,
        supplement::harnmaster2::{careful_aim, pressure},
        turn::{
            action, choosing, consequences, going,
            plan::{Plan, Purpose},
        },
    },
};

/// A move is made in thirds.
const THIRDS: u8 = 3;

/// Nothing, for someone who is in the middle of an action.
#[inline]
pub fn plan(referee: &mut Referee, who: Id) -> Step<Option<Plan>> {
    if referee.now()[who].tactics.underway.is_some() {
        Ok(None)
    } else {
        choosing::plan(referee, who, None).map(Some)
    }
}

/// Does as much of it as there is time for.
#[inline]
pub fn carry_out(referee: &mut Referee, who: Id, plan: Option<Plan>) -> Step<Vec<Advantage>> {
    let Some(plan) = plan else {
        return match referee.now()[who].tactics.underway.clone() {
            Some(underway) => go_on(referee, who, underway),
            None => Ok(Vec::new()),
        };
    };
    pressure::turn_to(referee, who, &plan);
    referee.leave(who, State::Fending, Because::Consequence);
    let now = referee.now();
    // Gold's round has no use for an attack's counts, unless a ruling changes the options in the middle of it.
    if referee.is_unattended()
        && matches!(plan, Plan::Attack(_))
        && !keeps_account(now, who)
        && !now.options.unready_weapons.on()
    {
        return action::carry_out(referee, who, plan);
    }
    match spread_out(now, who, &plan) {
        Some(underway) => {
            begin(referee, who, &plan);
            go_on(referee, who, underway)
        }
        None => at_once(referee, who, plan),
    }
}

fn begin(referee: &mut Referee, who: Id, plan: &Plan) {
    action::end_previous_activity(referee, who, plan);
    match *plan {
        Plan::Move {
            change: Some(change),
            ..
        } => handling::handle(referee, who, change),
        Plan::Go(ref going) => going::set_out(referee, who, going),
        _ => {}
    }
}

fn go_on(referee: &mut Referee, who: Id, underway: Underway) -> Step<Vec<Advantage>> {
    match &underway.intent {
        Intent::Follow(route) => follow(referee, who, route, &underway),
        _ => step(referee, who, underway),
    }
}

/// One phase or count of a route on the map.
fn follow(
    referee: &mut Referee,
    who: Id,
    route: &Route,
    underway: &Underway,
) -> Step<Vec<Advantage>> {
    let now = referee.now();
    let allowance = routes::allowance(now, who, route.movement, route.gait) as u16;
    let is_stepping_clear = route.movement == Movement::Disengage && !route.is_resumed;
    let steps = share(now, allowance, underway).max(is_stepping_clear.into());
    let is_stopped = routes::gait_restriction(now, who, route.gait).is_some()
        || now.is_in_hold(who)
        || (now.is_pinned(who) && !is_stepping_clear);
    let (part, rest) = routes::part_of(now, who, route, steps.into())
        .filter(|_| !is_stopped)
        .unzip();
    let rest = rest.flatten().filter(|_| underway.left > 1);
    let rest = rest.map(|rest| Underway {
        intent: Intent::Follow(rest),
        left: underway.left - 1,
        of: underway.of,
    });
    let is_last = rest.is_none();
    referee.record_tactic(Tactic::Underway(who, rest));
    let earned = match part {
        Some(part) if is_last => {
            let purpose = if part.movement == Movement::Flight {
                Purpose::Flight
            } else {
                Purpose::None
            };
            going::follow(referee, who, part, purpose)?
        }
        Some(part) if !part.is_idle() => walking::walk(referee, who, &part).map(|_| Vec::new())?,
        _ => Vec::new(),
    };
    consequences::settle_consequences(referee)?;
    spend(referee, who, 1);
    Ok(earned)
}

/// An action that has its effect now, whatever time it goes on to take.
fn at_once(referee: &mut Referee, who: Id, plan: Plan) -> Step<Vec<Advantage>> {
    let counts = counts::cost(referee, who, &plan)?;
    let is_counted = referee.now().is_counted();
    let is_strike = matches!(plan, Plan::Attack(_));
    // Under phases, only winding a crossbow leaves no time to respond.
    let ends_round = counts.is_none() && (is_counted || matches!(plan, Plan::Simply(Action::Load)));
    gear::unready(referee, who, &plan, counts);
    let earned = action::carry_out(referee, who, plan)?;
    match counts {
        Some(counts @ 2..) if is_counted && referee.now().footing(who) == Footing::Ready => {
            let intent = if is_strike {
                Intent::Recover
            } else {
                Intent::Busy
            };
            referee.record_tactic(Tactic::Underway(
                who,
                Some(Underway {
                    intent,
                    left: counts - 1,
                    of: counts,
                }),
            ));
            spend(referee, who, 1);
        }
        _ if ends_round => spend_round(referee, who),
        counts => spend(referee, who, counts.unwrap_or(0)),
    }
    Ok(earned)
}

/// One phase or count of something longer.
fn step(referee: &mut Referee, who: Id, underway: Underway) -> Step<Vec<Advantage>> {
    let rest = (underway.left > 1).then(|| Underway {
        left: underway.left - 1,
        ..underway.clone()
    });
    let now = referee.now();
    let is_there = |foe| {
        now.range(who, foe)
            .is_none_or(|range| range <= stride(now, who, Gait::Crawl, &underway) + 1)
    };
    let plan = match underway.intent {
        Intent::Engage(foe) if rest.is_none() || is_there(foe) => Some(Plan::Engage(foe)),
        // It was begun by the second, and the GM has changed the sequencing since.
        Intent::Cast(ref casting) if !now.is_counted() && underway.of > THIRDS => {
            let turns_left = u32::from(underway.left).div_ceil(SECONDS_A_ROUND) as u16;
            Some(Plan::Cast(Casting {
                turns_left,
                ..casting.clone()
            }))
        }
        _ if rest.is_some() => None,
        Intent::Load => Some(Plan::Simply(Action::Load)),
        Intent::Strike(attack) => Some(Plan::Attack(attack)),
        Intent::Shoot(shot) => Some(Plan::Shoot(shot)),
        Intent::Cast(ref casting) => Some(Plan::Cast(casting.clone())),
        _ => None,
    };
    let has_fallen = matches!(underway.intent, Intent::Move(gait, _) if routes::gait_restriction(now, who, gait).is_some());
    let is_stopped = has_fallen || (underway.intent.is_movement() && now.is_engaged(who));
    referee.record_tactic(Tactic::Underway(
        who,
        rest.filter(|_| plan.is_none() && !is_stopped),
    ));
    match (plan, &underway.intent) {
        (Some(plan), _) if still_fits(referee.now(), who, &plan) => {
            return at_once(referee, who, plan);
        }
        (Some(_), _) => {
            referee.tell(who, Incident::Thwarted);
            careful_aim::drop_aim(referee, who);
        }
        (None, _) if is_stopped => {}
        (None, &Intent::Engage(foe)) => {
            let hexes = stride(referee.now(), who, Gait::Crawl, &underway);
            moving::go(
                referee,
                who,
                Stride::of_hexes(Gait::Walk, hexes),
                Heading::Towards(foe),
            );
        }
        (None, &Intent::Move(gait, heading)) => {
            let hexes = stride(referee.now(), who, gait, &underway);
            let part = Stride::of_hexes(gait, hexes);
            if underway.left == underway.of {
                moving::begin_travel(referee, who, part, heading);
            } else {
                moving::go(referee, who, part, heading);
            }
        }
        (None, _) => {}
    }
    spend(referee, who, (underway.intent != Intent::Surprised).into());
    Ok(Vec::new())
}

/// Gold's round keeps no account, unless someone has a shot to come.
#[inline]
fn keeps_account(now: Scene, who: Id) -> bool {
    now.phase != Phase::Whole || now.uses_counts() || now[who].tactics.tempo.rapid
}

/// They have a part in the rest of the round.
pub fn spend(referee: &mut Referee, who: Id, counts: u8) {
    if keeps_account(referee.now(), who) {
        referee.record_tactic(Tactic::Spent {
            who,
            counts,
            active: true,
        });
    }
}

fn spend_round(referee: &mut Referee, who: Id) {
    if keeps_account(referee.now(), who) {
        referee.record_tactic(Tactic::Spent {
            who,
            counts: 0,
            active: false,
        });
    }
}

/// How an action is spread over the round, if it has no effect at once.
fn spread_out(now: Scene, who: Id, plan: &Plan) -> Option<Underway> {
    let (parts, left) = match now.phase {
        Phase::Action => (THIRDS, THIRDS),
        Phase::Response => (THIRDS, THIRDS - 1),
        Phase::Count(_) => (now.initiative_index(who), now.initiative_index(who)),
        _ => return None,
    };
    let after = |intent, lead: u8| {
        (lead > 0).then_some(Underway {
            intent,
            left: lead + 1,
            of: lead + 1,
        })
    };
    let is_counted = now.is_counted();
    match *plan {
        // A steed has its commands to obey, and goes all at once.
        Plan::Move { gait, heading, .. } if now.steed_of(who).is_none() => Some(Underway {
            intent: Intent::Move(gait, moving::heading(heading)),
            left,
            of: parts,
        }),
        Plan::Go(ref going) if now[who].mount.is_none() && going.route.steps.len() > 1 => {
            Some(Underway {
                intent: Intent::Follow(going.route.clone()),
                left,
                of: parts,
            })
        }
        Plan::Engage(foe) => Some(Underway {
            intent: Intent::Engage(foe),
            left,
            of: parts,
        }),
        // One of several minutes goes by whole rounds.
        Plan::Cast(ref casting) if is_counted && now[who].casting.is_none() => {
            let seconds = u8::try_from(now.seconds_of(who, casting.rite)).ok()?;
            after(
                Intent::Cast(Casting {
                    turns_left: 1,
                    ..casting.clone()
                }),
                seconds.saturating_sub(1),
            )
        }
        Plan::Cast(ref casting) if !is_counted && casting.turns_left <= 1 => {
            after(Intent::Cast(casting.clone()), 1)
        }
        // A round's worth, wherever in the round it is begun.
        Plan::Simply(Action::Load) if is_counted && counts::loads_slowly(now, who) => {
            after(Intent::Load, parts - 1)
        }
        Plan::Attack(attack) if is_counted => {
            after(Intent::Strike(attack), now.set_counts(who, attack.swing))
        }
        Plan::Shoot(shot) if is_counted => after(Intent::Shoot(shot), now.aim_counts(who, shot)),
        _ => None,
    }
}

/// This part of a move. Of thirds, the first takes what is left over.
fn stride(now: Scene, who: Id, gait: Gait, underway: &Underway) -> u16 {
    share(now, now.hexes(who, gait), underway)
}

fn share(now: Scene, hexes: u16, underway: &Underway) -> u16 {
    let parts = u16::from(underway.of.max(1));
    let done = parts.saturating_sub(underway.left.into());
    match now.phase {
        Phase::Count(_) => hexes * (done + 1) / parts - hexes * done / parts,
        _ => hexes / parts + if done == 0 { hexes % parts } else { 0 },
    }
}

/// Whether what was begun can still be done. Nobody finishes a blow at the fallen with a foe at hand.
fn still_fits(now: Scene, who: Id, plan: &Plan) -> bool {
    let admits = |prompt: Option<Prompt>, answer| {
        prompt.is_some_and(|prompt| prompt.admits(answer, Default::default()).is_ok())
    };
    let is_worthwhile =
        |foe: Id| now[foe].is_present() && (now[foe].can_defend() || !now.is_engaged(who));
    match *plan {
        _ if !now[who].is_able() => false,
        Plan::Attack(attack) => {
            defaults::can_reach_a_foe(now, who)
                && (!now.has_map()
                    || routes::striking_step(now, who, attack.target, attack.swing).is_some())
                && is_worthwhile(attack.target)
                && admits(
                    defaults::attack_form(now, who).map(Prompt::Form),
                    Answer::Declared(attack),
                )
        }
        Plan::Cast(_) => defaults::mood_restriction(now, who, Action::Cast).is_none(),
        Plan::Simply(Action::Load) => now.can_load(who) && !now.is_engaged(who),
        Plan::Shoot(shot) => admits(
            defaults::shot_form(now, who).map(Prompt::Shot),
            Answer::Aimed(shot),
        ),
        Plan::Engage(foe) => {
            now[foe].is_present() && (!now.is_engaged(who) || now.adjacent(who, foe))
        }
        _ => true,
    }
}

/// Under phases, the move after disengaging is made in thirds like any other. Whether it has been begun so.
pub fn withdraws_in_parts(referee: &mut Referee, who: Id) -> bool {
    if referee.now().phase != Phase::Action {
        return false;
    }
    // It is half of a walk, and so each third is a sixth.
    let rest = Underway {
        intent: Intent::Move(Gait::Walk, Heading::Away),
        left: THIRDS - 1,
        of: 2 * THIRDS,
    };
    let now = referee.now();
    let first = now
        .engaging_hexes(who)
        .saturating_sub(2 * stride(now, who, Gait::Walk, &rest));
    moving::withdraw(referee, who, first);
    referee.record_tactic(Tactic::Underway(who, Some(rest)));
    true
}
