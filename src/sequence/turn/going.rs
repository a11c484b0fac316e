//! The action options that are moves, on a map: where to, and going there (Combat 5-6, 19).

use super::plan::{Going, Plan, Purpose};
use crate::{
    encounter::{Action, Advantage, Attack, Because, Id, MapEvent, Movement, Route, State, Topic},
    sequence::{
        defaults,
        figures::Scene,
        harm::handling,
        mounted::course,
        movement::{engaging, walking},
        question::{Choice, Context, Course, Grope, Menu, Offer},
        referee::{Referee, Step},
        routes::{self, Approach},
    },
};

pub fn is_move(action: Action) -> bool {
    matches!(
        action,
        Action::Move | Action::Engage | Action::Ride | Action::Disengage | Action::Flee
    )
}

/// Asks where to. A move that gets nowhere is a turn lost.
pub fn particulars(referee: &mut Referee, who: Id, action: Action) -> Step<Option<Plan>> {
    let (topic, movement) = match action {
        Action::Flee => return Ok(Some(flight(referee.now(), who))),
        Action::Disengage => return disengaging(referee, who).map(Some),
        Action::Engage => (Topic::Foe, Movement::Engage),
        Action::Ride => (Topic::Heading, Movement::Ride),
        _ => (Topic::Heading, Movement::Free),
    };
    let Some(choice) =
        referee.choose(who, topic, |now| defaults::route_menu(now, who, movement))?
    else {
        return Ok(None);
    };
    let course = defaults::course_of(movement, choice);
    let is_whole = matches!(choice, Choice::Course(_));
    let change = if action == Action::Move && !is_whole {
        on_the_way(referee, who)?
    } else {
        None
    };
    Ok(Some(match course {
        Some(course) => of_course(
            referee.now(),
            who,
            Course {
                change: course.change.or(change),
                ..course
            },
        ),
        None => change.map_or(Plan::Simply(Action::Pass), Plan::Grope),
    }))
}

pub fn of_course(now: Scene, who: Id, course: Course) -> Plan {
    // A correction can take away the weapon that it names.
    let is_open = |&grope: &Grope| {
        defaults::changes_of_weapon(now, who).any(|offer| offer.choice == Choice::Grope(grope))
    };
    match routes::plot(now, who, course) {
        Ok(route) => Plan::Go(Going {
            purpose: purpose(now, who, route.foe),
            change: course.change.filter(is_open),
            route,
        }),
        Err(_) => Plan::Simply(Action::Pass),
    }
}

/// An attack on a foe out of reach is a move towards them. One that the GM has forced is struck from anywhere.
#[inline]
pub fn of_attack(now: Scene, who: Id, attack: Attack) -> Plan {
    if !now.has_map() {
        return Plan::Attack(attack);
    }
    match routes::approach(now, who, attack) {
        Ok(Approach::Strike(_)) | Err(_) => Plan::Attack(attack),
        Ok(Approach::Go(route)) => Plan::Go(Going {
            purpose: purpose(now, who, Some(attack.target)),
            ..Going::along(route)
        }),
        Ok(Approach::Queue) => Plan::Queue(attack.target),
    }
}

/// An NPC that only goes for the nearest looks again each turn.
fn purpose(now: Scene, who: Id, foe: Option<Id>) -> Purpose {
    let is_by_choice = |&foe: &Id| {
        now[who].control.player
            || defaults::intended_foe(now, who) == Some(foe)
            || routes::nearest_foe(now, who) != Some(foe)
    };
    foe.filter(is_by_choice)
        .map_or(Purpose::None, Purpose::Pursuit)
}

/// Someone with no way out has fled all the same, if the GM says so.
fn flight(now: Scene, who: Id) -> Plan {
    routes::flight(now, who).map_or(Plan::Simply(Action::Flee), |route| {
        Plan::Go(Going {
            purpose: Purpose::Flight,
            ..Going::along(route)
        })
    })
}

fn disengaging(referee: &mut Referee, who: Id) -> Step<Plan> {
    let ways = |_: Scene| Menu {
        context: Context::Route(Movement::Disengage),
        ..Menu::of([Choice::Nothing, Choice::Away].map(Offer::new))
    };
    let choice = if referee.now().options.withdrawal.on() {
        referee.choose(who, Topic::Heading, ways)?
    } else {
        None
    };
    let now = referee.now();
    let further = choice
        .and_then(|choice| defaults::course_of(Movement::Disengage, choice))
        .and_then(|course| routes::plot(now, who, course).ok());
    let route = further.or_else(|| routes::step_clear(now, who));
    Ok(route.map_or(Plan::Simply(Action::Pass), |route| {
        Plan::Go(Going::along(route))
    }))
}

/// What is done as a move begins, be it made at once or in parts.
pub fn set_out(referee: &mut Referee, who: Id, going: &Going) {
    if let Some(change) = going.change {
        handling::handle(referee, who, change);
    }
    match going.purpose {
        Purpose::Pursuit(foe) => referee.record_on_map(MapEvent::Pursued { who, foe }),
        _ if referee.now().token(who).quarry.is_some() => {
            referee.record_on_map(MapEvent::PursuitEnded(who))
        }
        _ => {}
    }
}

pub fn go(referee: &mut Referee, who: Id, going: Going) -> Step<Vec<Advantage>> {
    set_out(referee, who, &going);
    follow(referee, who, going.route, going.purpose)
}

/// A route, or the last part of one.
pub fn follow(
    referee: &mut Referee,
    who: Id,
    route: Route,
    purpose: Purpose,
) -> Step<Vec<Advantage>> {
    let earned = match route.movement {
        _ if route.is_idle() => Vec::new(),
        _ if referee.now()[who].mount.is_some() => course::ride_along(referee, who, route)?,
        Movement::Engage => engaging::engage_along(referee, who, &route)?,
        _ => walking::walk(referee, who, &route).map(|_| Vec::new())?,
    };
    let now = referee.now();
    let is_on_border = now
        .map()
        .zip(now.hex_of(who))
        .is_some_and(|(map, hex)| map.to_border(hex) == 0);
    if purpose == Purpose::Flight
        && is_on_border
        && now[who].is_conscious()
        && !now[who].is(State::Prone)
    {
        referee.enter(who, State::Fled, Because::Choice);
    }
    Ok(earned)
}

/// Combat 5: weapons can be changed for nothing during a free move.
pub fn on_the_way(referee: &mut Referee, who: Id) -> Step<Option<Grope>> {
    let menu = |now: Scene| {
        let changes = if now[who].is(State::Shock) {
            Vec::new()
        } else {
            defaults::changes_of_weapon(now, who).collect()
        };
        Menu::of([Offer::new(Choice::Nothing)].into_iter().chain(changes))
    };
    Ok(
        if let Some(Choice::Grope(grope)) = referee.choose(who, Topic::Grope, menu)? {
            Some(grope)
        } else {
            None
        },
    )
}
