//! A move on the map, typed: `0905 run via 0705`. Also why one cannot be made.

use super::{hex, maybe_hex};
use crate::{
    command::{Mistake, args::Args},
    encounter::{About, Action, Gait, Id, Movement, Topic},
    game::Game,
    map::{Doors, Hex},
    report,
    rules::Body,
    sequence::{
        self, Answer, Choice, Context, Course, Destination, Grope, Menu, Prompt, Refusal,
        Restriction, Scene, routes,
    },
    words::{Word, find},
};

/// The kind of move that an action is, where it can be told where to go.
pub fn movement_of(action: Action) -> Option<Movement> {
    match action {
        Action::Move => Some(Movement::Free),
        Action::Engage => Some(Movement::Engage),
        Action::Disengage => Some(Movement::Disengage),
        Action::Ride => Some(Movement::Ride),
        _ => None,
    }
}

/// A hex, a name or "away"; a gait; "via" and hexes; and a change of weapons. Any dice after them are left.
pub fn read(args: &mut Args, who: Id, movement: Movement) -> Result<Course, Mistake> {
    let gait = |args: &mut Args| args.next_if(|word| Gait::spelt(word).ok());
    let first = gait(args);
    let _ = args.keyword("to") || args.keyword("towards") || args.keyword("at");
    let to = destination(args, who, movement)?;
    let mut course = Course {
        gait: first.or_else(|| gait(args)),
        ..Course::new(movement, to)
    };
    if args.keyword("via") {
        course.via[0] = Some(hex(args)?);
        for mark in &mut course.via[1..] {
            *mark = maybe_hex(args)?;
        }
        if maybe_hex(args)?.is_some() {
            return Err(Mistake(format!(
                "a move can go by way of at most {} hexes",
                Course::MOST_VIA
            )));
        }
    }
    course.gait = course
        .gait
        .or_else(|| gait(args))
        .map(|gait| as_it_goes(args.now(), who, gait));
    if movement == Movement::Free && !args.is_empty() && !args.is_dice() {
        course.change = Some(change(args, who)?);
    }
    Ok(course)
}

fn destination(args: &mut Args, who: Id, movement: Movement) -> Result<Destination, Mistake> {
    if let Some(hex) = maybe_hex(args)? {
        Ok(Destination::Hex(hex))
    } else if args.keyword("away") {
        Ok(Destination::Away)
    } else if args.is_empty() {
        let usual = sequence::route_menu(args.now(), who, movement)
            .default
            .and_then(|choice| sequence::course_of(movement, choice));
        usual
            .map(|course| course.to)
            .ok_or_else(|| args.expected("a hex or a name"))
    } else if args.is_number() {
        hex(args).map(Destination::Hex)
    } else {
        let other = args.person()?;
        if other == who {
            Err(Mistake("name someone else, or a hex".into()))
        } else {
            Ok(Destination::Person(other))
        }
    }
}

/// A horse's run is a canter, and a man has nothing faster than a run.
fn as_it_goes(now: Scene, who: Id, gait: Gait) -> Gait {
    let is_four_legged = now[now[who].mount.unwrap_or(who)].sheet.body == Body::Quadruped;
    match gait {
        Gait::Run if is_four_legged => Gait::Canter,
        Gait::Canter | Gait::Gallop if !is_four_legged => Gait::Run,
        gait => gait,
    }
}

/// "draw dagger". Of two that fit, the first is the natural one.
fn change(args: &mut Args, who: Id) -> Result<Grope, Mistake> {
    let now = args.now();
    let menu = Menu::of(sequence::changes_of_weapon(now, who));
    let lines = report::lines(now, Some(who), &menu);
    let mut changes: Vec<(&str, Choice)> = lines
        .iter()
        .map(|line| (&*line.label, line.offer.choice))
        .collect();
    let mistake = args.expected("a gait, \"via\" or a change of weapons");
    let words = args.rest();
    changes.retain(|&change| find("change", &words, [change]).is_ok());
    match changes.first() {
        Some(&(_, Choice::Grope(grope))) => Ok(grope),
        _ => Err(mistake),
    }
}

/// Whether the ground allows an answer that the question takes. Its default is never refused.
pub fn check(game: &Game, answer: Answer) -> Result<(), Refusal> {
    let (now, question) = (game.now(), game.question());
    let Some(who) = question
        .key
        .who
        .filter(|_| now.has_map() && game.default_answer() != Some(answer))
    else {
        return Ok(());
    };
    let checked = match (&question.prompt, answer) {
        (Prompt::Form(form), Answer::Declared(attack)) if form.approaches => {
            routes::approach(now, who, attack).map(drop)
        }
        _ => course_in(game, answer)
            .map_or(Ok(()), |course| routes::plot(now, who, course).map(drop)),
    };
    checked.map_err(Refusal::Barred)
}

fn course_in(game: &Game, answer: Answer) -> Option<Course> {
    match (&game.question().prompt, answer) {
        (_, Answer::Chose(Choice::Course(course))) => Some(course),
        (
            Prompt::Menu(Menu {
                context: Context::Route(movement),
                ..
            }),
            Answer::Chose(choice),
        ) => sequence::course_of(*movement, choice),
        _ => None,
    }
}

/// What stands in the way of that answer, where that is why it is refused.
pub fn obstruction(game: &Game, answer: Answer, refusal: Refusal) -> Option<String> {
    let now = game.now();
    let who = game.question().key.who?;
    let course = course_in(game, answer);
    match refusal {
        Refusal::Barred(Restriction::NoWay) => {}
        Refusal::Barred(Restriction::NoRoom) => {
            return report::map::occupant_in_words(now, who, course?);
        }
        _ => return None,
    }
    let nearest_foe = || {
        now.foes_of(who)
            .map(|foe| foe.id)
            .min_by_key(|&foe| now.range(who, foe).unwrap_or(u16::MAX))
    };
    let to: Hex = match (answer, course.map(|course| course.to)) {
        (_, Some(Destination::Hex(hex))) => hex,
        (_, Some(Destination::Person(other))) => now.hex_of(other)?,
        (Answer::Declared(attack), _) => now.hex_of(attack.target)?,
        (Answer::Chose(Choice::Action(Action::Flee)), _) => return None,
        _ => now.hex_of(nearest_foe()?)?,
    };
    let doors = if course.is_none_or(|course| course.movement.is_free()) {
        Doors::Unlocked
    } else {
        Doors::Open
    };
    let mut marks = course
        .into_iter()
        .flat_map(|course| course.via)
        .flatten()
        .chain([to]);
    marks
        .find_map(|mark| routes::obstruction(now, who, mark, doors))
        .map(report::map::obstruction_in_words)
}

/// Why "open" or "shut" is not among the things to grope for.
pub fn missing_door(text: &str, game: &Game) -> Option<Mistake> {
    let (now, key) = (game.now(), game.question().key);
    let verb = text.split_whitespace().next()?.to_lowercase();
    let is_for_door = now.has_map()
        && key.about == About::Choice(Topic::Grope)
        && matches!(&*verb, "open" | "shut");
    let name = now[key.who?].name();
    is_for_door.then(|| Mistake(format!("{name} is beside no door to {verb}")))
}
