//! Where to move on a map (Combat 4-5).

use tiny_sort::stable::sort_by_key;

use super::{attack::usual_attack, orders, quarry::quarry, range::furthest};
use crate::{
    encounter::{Action, Attack, Gait, Id, Movement, Route},
    sequence::{
        figures::Scene,
        question::{
            Answer, Choice, Context, Course, Destination, Menu, Offer, Prompt, Question,
            Restriction,
        },
        routes,
        routes::Approach,
    },
};

/// Where an archer with no clear shot goes to find one.
pub fn vantage(now: Scene, who: Id) -> Option<Course> {
    let range = furthest(now, who, now.launcher(who)?);
    let nearest = || {
        now.foes_of(who)
            .filter(|foe| foe.is_able())
            .map(|foe| foe.id)
            .min_by_key(|&foe| now.range(who, foe).unwrap_or(u16::MAX))
    };
    let foe = orders::ordered_foe(now, who)
        .or_else(|| quarry(now, who))
        .or_else(nearest)?;
    routes::vantage(now, who, foe, range)
}

/// A canter past the foe that they would go for, if there is room for one.
pub fn charge(now: Scene, who: Id) -> Option<Course> {
    let foe = usual_attack(now, who)?.target;
    let course = Course {
        gait: Some(Gait::Canter),
        ..Course::new(Movement::Ride, Destination::Person(foe))
    };
    let passes = |route: Route| route.steps.iter().any(|&hex| now.is_touched_from(foe, hex));
    (now[foe].is_able() && routes::plot(now, who, course).is_ok_and(passes)).then_some(course)
}

/// Where to go: the likeliest first. Any other hex can be named too.
pub fn route_menu(now: Scene, who: Id, movement: Movement) -> Menu {
    let quarry = quarry(now, who);
    let mut foes: Vec<_> = now
        .foes_of(who)
        .filter(|foe| foe.rider.is_none() && (foe.is_able() || movement == Movement::Engage))
        .collect();
    foes.retain(|foe| movement == Movement::Ride || !now.adjacent(who, foe.id));
    sort_by_key(&mut foes, |foe| {
        (
            quarry != Some(foe.id),
            !foe.is_able(),
            foe.hidden,
            now.range(who, foe.id),
        )
    });
    let engageable = (movement == Movement::Engage).then(|| routes::engageable(now, who));
    let restriction = |foe| match &engageable {
        Some(open) if open.contains(&foe) => None,
        _ if !routes::can_get_to(now, who, foe) => Some(Restriction::NoWay),
        Some(_) => Some(Restriction::TooFar),
        None => None,
    };
    let (first, last): (_, &[Choice]) = match movement {
        Movement::Engage => (None, &[]),
        Movement::Ride => (charge(now, who), &[Choice::Away, Choice::Nothing]),
        _ => (
            vantage(now, who).filter(|course| matches!(course.to, Destination::Hex(_))),
            &[Choice::Away, Choice::Nothing],
        ),
    };
    let first = first.map(Choice::Course).into_iter().map(Offer::new);
    let foes = foes
        .into_iter()
        .map(|foe| Offer::new(Choice::Person(foe.id)).unless(restriction(foe.id)));
    Menu {
        context: Context::Route(movement),
        ..Menu::of(
            first
                .chain(foes)
                .chain(last.iter().copied().map(Offer::new)),
        )
    }
}

/// What a choice from [`route_menu`] asks for. Nothing, if it is to stay put.
pub fn course_of(movement: Movement, choice: Choice) -> Option<Course> {
    match choice {
        Choice::Course(course) => Some(course),
        Choice::Person(other) => Some(Course::new(movement, Destination::Person(other))),
        Choice::Away => Some(Course::new(movement, Destination::Away)),
        _ => None,
    }
}

/// The way that this answer would take whoever is asked, with the defaults of its particulars.
pub fn intended_route(now: Scene, question: &Question, answer: Answer) -> Option<Route> {
    let who = question.key.who.filter(|_| now.has_map())?;
    let plotted = |movement, choice| routes::plot(now, who, course_of(movement, choice)?).ok();
    let by_default = |movement| plotted(movement, route_menu(now, who, movement).default?);
    let approaching = |attack: Attack| match routes::approach(now, who, attack).ok()? {
        Approach::Strike(route) | Approach::Go(route) => Some(route),
        Approach::Queue => None,
    };
    match (&question.prompt, answer) {
        (Prompt::Form(form), Answer::Declared(attack)) if form.approaches => approaching(attack),
        (
            Prompt::Menu(Menu {
                context: Context::Route(movement),
                ..
            }),
            Answer::Chose(choice),
        ) => plotted(*movement, choice),
        (_, Answer::Chose(Choice::Course(course))) => routes::plot(now, who, course).ok(),
        (_, Answer::Chose(Choice::Action(action))) => match action {
            Action::Attack => approaching(usual_attack(now, who)?),
            Action::Move => by_default(Movement::Free),
            Action::Engage => by_default(Movement::Engage),
            Action::Ride => by_default(Movement::Ride),
            Action::Disengage => routes::step_clear(now, who),
            Action::Flee => routes::flight(now, who).ok(),
            _ => None,
        },
        _ => None,
    }
}
