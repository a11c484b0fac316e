//! Typed answers to the open question.

use std::collections::BTreeSet;

use tiny_sort::stable::sort_by_key;

use super::{Mistake, args::Args, deeds, map, shot};
use crate::{
    dice::{Dice, Level},
    encounter::{Action, Armament, Attack, AttackKind, By, Guard, Id},
    game::{Game, Pace},
    report::{self, Line},
    rules::{Aspect, Body, End, Location, Zone},
    sequence::{Answer, Choice, Context, Form, Menu, Prompt, Scene, Stakes, Throw},
    words::{NoMatch, Word, find, fold, list, plain},
};

/// After a roll, it has the program make the rest of that player's.
pub const ROLL_THE_REST: &str = "*";

/// The answer, who it counts as coming from, and any words left for the next question.
pub fn read_answer(text: &str, game: &Game) -> Result<(Answer, By, String), Mistake> {
    let text = text.trim();
    let prompt = &game.question().prompt;
    let is_roll = matches!(prompt, Prompt::Throw(_));
    if text.is_empty() || (is_roll && text.eq_ignore_ascii_case("roll")) {
        let answer = game.default_answer().ok_or_else(|| {
            Mistake("this question has no default; name a choice or a command".into())
        })?;
        return Ok((
            answer,
            if is_roll { By::Request } else { By::Table },
            String::new(),
        ));
    }
    match prompt {
        Prompt::Menu(menu) => {
            choose(text, game, menu).map(|(choice, rest)| (Answer::Chose(choice), By::Table, rest))
        }
        Prompt::Form(form) => fill_in(text, game, form)
            .map(|(attack, rest)| (Answer::Declared(attack), By::Table, rest)),
        Prompt::Shot(form) => {
            shot::aim(text, game, form).map(|(shot, rest)| (Answer::Aimed(shot), By::Table, rest))
        }
        Prompt::Throw(throw) => {
            let (answer, rest) = first_roll(text, game.now(), throw)?;
            let by = if matches!(answer, Answer::Location(_)) {
                By::Gm
            } else {
                By::Table
            };
            Ok((answer, by, rest))
        }
    }
}

fn choose(text: &str, game: &Game, menu: &Menu) -> Result<(Choice, String), Mistake> {
    let lines = report::lines(game.now(), game.question().key.who, menu);
    let open: Vec<&Line> = lines
        .iter()
        .filter(|line| menu.allows(line.offer.choice))
        .collect();
    let stays = text.eq_ignore_ascii_case("stay");
    if let (Context::Route(movement), Some(who), false) =
        (&menu.context, game.question().key.who, stays)
    {
        let mut args = Args::new(text, game);
        let course = map::course::read(&mut args, who, *movement)?;
        return Ok((Choice::Course(course), args.rest()));
    }
    if lines.iter().all(|line| line.key.is_none()) {
        // On screen these are numbered, but a number that is part of a name means the name.
        let by_name = |text: &str, lines: &[&Line]| {
            find(
                "choice",
                text,
                lines.iter().map(|line| (&line.label, line.offer.choice)),
            )
        };
        let named = |text: &str| {
            by_name(text, &open).or_else(|error| match error {
                // "draw dagger" fits either hand, and the first is the natural one.
                NoMatch::Ambiguous { ref candidates, .. } if differ_only_in_hand(candidates) => {
                    open.iter()
                        .find(|line| line.label == candidates[0])
                        .map(|line| line.offer.choice)
                        .ok_or(error)
                }
                NoMatch::Unknown { .. } => {
                    by_name(text, &lines.iter().collect::<Vec<_>>()).or(Err(error))
                }
                ambiguous => Err(ambiguous),
            })
        };
        // What is left after a name is for the next question: "walk bob".
        let mut args = Args::new(text, game);
        return match named(text) {
            Err(unknown @ NoMatch::Unknown { .. }) => match args.phrase("a choice", named) {
                Ok(choice) => Ok((choice, args.rest())),
                Err(_) => Err(map::course::missing_door(text, game).unwrap_or(unknown.into())),
            },
            whole => Ok((whole?, String::new())),
        };
    }

    let mut args = Args::new(text, game);
    let key = args.phrase("a choice", |word| {
        let by_label = |lines: &[&Line]| {
            let mut labels: Vec<(String, Option<char>)> = lines
                .iter()
                .map(|line| (line.label.to_lowercase(), line.key))
                .collect();
            labels.dedup();
            find("choice", word, labels)
        };
        match lines.iter().find(|line| {
            line.key
                .is_some_and(|key| word.eq_ignore_ascii_case(&key.to_string()))
        }) {
            Some(line) => Ok(line.key),
            None => by_label(&open)
                .or_else(|error| by_label(&lines.iter().collect::<Vec<_>>()).or(Err(error))),
        }
    })?;
    let is_dice = args.is_dice() && game.pace() == Pace::Brisk;
    let rest = args.clone().rest();
    let bare = report::bare_variant(&lines, menu, key).ok_or_else(|| args.expected("a choice"))?;
    if let (Choice::Action(action), Some(who)) = (bare, game.question().key.who)
        && let Some(movement) =
            map::course::movement_of(action).filter(|_| game.now().has_map() && !rest.is_empty())
    {
        let course = map::course::read(&mut args, who, movement)?;
        return Ok((Choice::Course(course), args.rest()));
    }
    Ok(match bare {
        _ if rest.is_empty() || is_dice => (bare, rest),
        Choice::Action(Action::Other) => {
            let who = game
                .question()
                .key
                .who
                .ok_or_else(|| args.expected("nothing more"))?;
            (
                Choice::Deed(deeds::described(&mut args, who)?),
                String::new(),
            )
        }
        Choice::Guard(Guard::Counterstrike) => (Choice::Guard(Guard::AimedCounterstrike), rest),
        Choice::Guard(
            Guard::Block(_) | Guard::Retreat(_) | Guard::Grapple(_) | Guard::Esoteric(_),
        ) => {
            let variants = lines
                .iter()
                .filter(|line| line.key == key)
                .map(|line| (&line.variant, line.offer.choice));
            args.keyword("with");
            let variant = args.phrase("a weapon", |name| find("weapon", name, variants.clone()))?;
            (variant, args.rest())
        }
        _ => (bare, rest),
    })
}

fn differ_only_in_hand(labels: &[String]) -> bool {
    let stem = |label: &String| {
        label
            .strip_suffix(" hand")
            .and_then(|label| label.rsplit_once(','))
            .map(|(stem, _)| stem.to_owned())
    };
    labels
        .iter()
        .all(|label| stem(label).is_some() && stem(label) == stem(&labels[0]))
}

#[derive(Clone, Copy)]
enum Filling {
    Target(Id),
    Armament(Armament),
    Aspect(Aspect),
    Zone(Zone),
    AttackKind(AttackKind),
}

/// Any of target, weapon, aspect and zone, in any order. The rest stay as the form has them.
/// At a brisk pace dice may follow, and are given back.
fn fill_in(text: &str, game: &Game, form: &Form) -> Result<(Attack, String), Mistake> {
    let now = game.now();
    let mut fillings: Vec<(String, Filling)> = Vec::new();
    fillings.extend(
        form.targets
            .iter()
            .map(|&(id, _)| (now[id].name().to_string(), Filling::Target(id))),
    );
    fillings.extend(form.arms.iter().map(|&(means, _)| {
        (
            report::means(now, form.attacker, means),
            Filling::Armament(means),
        )
    }));
    fillings.extend(
        Aspect::ALL
            .iter()
            .map(|&aspect| (aspect.to_string(), Filling::Aspect(aspect))),
    );
    fillings.extend(
        Zone::ALL
            .iter()
            .map(|&zone| (zone.to_string(), Filling::Zone(zone))),
    );
    let mut manners: Vec<(&str, AttackKind)> = form
        .manners
        .iter()
        .filter_map(|&(_, manner)| Some((report::manner(manner)?, manner)))
        .collect();
    sort_by_key(&mut manners, |&(name, _)| name);
    manners.dedup();
    fillings.extend(
        manners
            .into_iter()
            .map(|(name, manner)| (name.to_owned(), Filling::AttackKind(manner))),
    );
    // Two of a kind have one name; either will do.
    let mut named = BTreeSet::new();
    fillings.retain(|(name, _)| named.insert(name.clone()));
    let fist = form
        .arms
        .iter()
        .find(|(means, _)| matches!(means, Armament::Fist(_)));
    fillings.extend(fist.into_iter().flat_map(|&(means, _)| {
        ["fist", "punch"].map(|word| (word.to_owned(), Filling::Armament(means)))
    }));

    let spaced = text.replace(',', " ");
    let mut args = Args::new(&spaced, game);
    let mut attack = form.default;
    let mut aspect = None;
    while !(args.is_empty() || args.is_dice() && game.pace() == Pace::Brisk) {
        let filling = args.phrase("a target, weapon, aspect or zone", |words| {
            let listed = || {
                find(
                    "target, weapon, aspect or zone",
                    words,
                    fillings.iter().map(|(name, filling)| (name, *filling)),
                )
            };
            Zone::spelt(words).map(Filling::Zone).or_else(|_| listed())
        })?;
        match filling {
            Filling::Target(target) => attack.target = target,
            Filling::Armament(means) => attack = form.with_means(attack, means),
            Filling::Aspect(named) => {
                aspect = Some(named);
                attack.swing.manner = AttackKind::Strike;
            }
            Filling::Zone(zone) => attack.swing.zone = zone,
            Filling::AttackKind(manner) => {
                let mut able = form
                    .manners
                    .iter()
                    .filter(|&&(_, each)| each == manner)
                    .map(|&(means, _)| means);
                let means = able
                    .clone()
                    .find(|&means| means == attack.swing.means)
                    .or_else(|| able.next());
                attack = form.with_means(attack, means.unwrap_or(attack.swing.means));
                attack.swing.manner = manner;
            }
        }
    }
    let aspects = form.aspects(attack.swing.means);
    if let Some(aspect) = aspect.filter(|aspect| !aspects.contains(aspect)) {
        let weapon = report::means(now, form.attacker, attack.swing.means);
        return Err(Mistake(format!(
            "{weapon} has no {aspect}, only {}",
            list(aspects.iter().map(|aspect| aspect.word()), "and")
        )));
    }
    attack.swing.aspect = aspect.unwrap_or(attack.swing.aspect);
    attack.swing.zone = now.zone_on(attack.target, attack.swing.zone);
    Ok((attack, args.rest()))
}

/// The first roll of several, and the rest of them. Dice may be given as they lie: "4+5+3", or "4 5 3".
fn first_roll(text: &str, now: Scene, throw: &Throw) -> Result<(Answer, String), Mistake> {
    let spaced = text
        .replace(',', " ")
        .replace(ROLL_THE_REST, &format!(" {ROLL_THE_REST}"));
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let count = throw.dice.count();
    let faces = |words: &[&str]| {
        words
            .iter()
            .map(|word| word.parse::<u16>().ok())
            .collect::<Option<Vec<u16>>>()
    };
    let as_they_lie = |words: &[&str]| {
        Some(Answer::Rolled(
            throw.dice,
            throw.dice.total_of(&faces(words)?)?,
        ))
    };
    if let Some(answer) = words
        .get(..count)
        .filter(|_| count > 1)
        .and_then(as_they_lie)
    {
        return Ok((answer, words[count..].join(" ")));
    }
    // A place may be several words.
    let is_of_place = |word: &&&str| {
        word.starts_with(char::is_alphabetic) && !matches!(throw.stakes, Stakes::Test(_))
    };
    let length = words
        .iter()
        .take_while(is_of_place)
        .count()
        .max(1)
        .min(words.len());
    let first = words[..length].join(" ");
    let answer = if first.trim_start_matches('+').contains('+') {
        let impossible = || {
            Mistake(format!(
                "{} is not {} as they lie",
                plain(&first),
                throw.dice
            ))
        };
        as_they_lie(&first.split('+').collect::<Vec<_>>()).ok_or_else(impossible)?
    } else {
        thrown(&first, now, throw)?
    };
    Ok((answer, words[length..].join(" ")))
}

/// A number, a level for a test, or a place for a location.
pub(super) fn thrown(text: &str, now: Scene, throw: &Throw) -> Result<Answer, Mistake> {
    let range = throw.dice.range();
    if text
        .trim_start_matches(['-', '+'])
        .starts_with(|c: char| c.is_ascii_digit())
    {
        let total = match (text, &throw.stakes) {
            ("00", _) if throw.dice == Dice::PERCENTILE => Some(100),
            // The d8 stands for the eight digits that are no critical.
            ("9", Stakes::Digit { .. }) => Some(5),
            _ => text.parse().ok(),
        };
        let impossible = || {
            Mistake(format!(
                "{} cannot give {}: it gives {} to {}",
                throw.dice,
                plain(text),
                range.start(),
                range.end()
            ))
        };
        return total
            .filter(|total| range.contains(total))
            .map(|total| Answer::Rolled(throw.dice, total))
            .ok_or_else(impossible);
    }
    let expected = || {
        Mistake(format!(
            "expected {}, not \"{}\"",
            report::hint(throw).1,
            plain(text)
        ))
    };
    match throw.stakes {
        Stakes::Test(_) => Level::ALL
            .iter()
            .find(|level| fold(level.word()) == fold(text))
            .map(|&level| Answer::Level(level))
            .ok_or_else(expected),
        Stakes::Location { victim, .. } | Stakes::Deviation { victim } => Ok(Answer::Location(
            place_on(now, victim, text.parse().map_err(|_| expected())?)?,
        )),
        _ => Err(expected()),
    }
}

/// Checks a named place against the victim's body. A quadruped's leg is a hind one unless it is said.
pub(super) fn place_on(
    now: Scene,
    victim: Id,
    mut location: Location,
) -> Result<Location, Mistake> {
    let sheet = &now[victim].sheet;
    if !sheet.has(location.part, now.tables) {
        return Err(Mistake(format!("{} has no {}", sheet.name, location.part)));
    }
    let four_legged = sheet.body == Body::Quadruped && location.part.is_below_hip();
    location.end = four_legged.then(|| location.end.unwrap_or(End::Hind));
    Ok(location)
}
