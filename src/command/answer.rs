//! Typed answers to the open question.

use super::{Mistake, args::Args, shot};
use crate::{
    dice::{Dice, Level},
    encounter::{Armament, Attack, AttackKind, By, Guard, Id},
    game::Game,
    report::{self, Line},
    rules::{Aspect, Body, End, Location, Zone},
    sequence::{Answer, Choice, Form, Menu, Prompt, Scene, Stakes, Throw},
    words::{NoMatch, Word, find, fold, list, plain},
};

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
        Prompt::Form(form) => Ok((
            Answer::Declared(fill_in(text, game, form)?),
            By::Table,
            String::new(),
        )),
        Prompt::Shot(form) => Ok((
            Answer::Aimed(shot::aim(text, game, form)?),
            By::Table,
            String::new(),
        )),
        Prompt::Throw(throw) => {
            let answer = thrown(text, game.now(), throw)?;
            Ok((
                answer,
                if matches!(answer, Answer::Location(_)) {
                    By::Gm
                } else {
                    By::Table
                },
                String::new(),
            ))
        }
    }
}

fn choose(text: &str, game: &Game, menu: &Menu) -> Result<(Choice, String), Mistake> {
    let lines = report::lines(game.now(), game.question().key.who, menu);
    let open: Vec<&Line> = lines
        .iter()
        .filter(|line| menu.allows(line.offer.choice))
        .collect();
    if lines.iter().all(|line| line.key.is_none()) {
        // On screen these are numbered, but a number that is part of a name means the name.
        let by_name = |lines: &[&Line]| {
            find(
                "choice",
                text,
                lines.iter().map(|line| (&line.label, line.offer.choice)),
            )
        };
        let choice = by_name(&open).or_else(|error| match error {
            // "draw dagger" fits either hand, and the first is the natural one.
            NoMatch::Ambiguous { ref candidates, .. } if differ_only_in_hand(candidates) => open
                .iter()
                .find(|line| line.label == candidates[0])
                .map(|line| line.offer.choice)
                .ok_or(error),
            NoMatch::Unknown { .. } => by_name(&lines.iter().collect::<Vec<_>>()).or(Err(error)),
            ambiguous => Err(ambiguous),
        });
        return Ok((choice?, String::new()));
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
    let rest = args.rest();
    let bare = report::bare_variant(&lines, menu, key).ok_or_else(|| args.expected("a choice"))?;
    Ok(match bare {
        _ if rest.is_empty() => (bare, rest),
        Choice::Guard(Guard::Counterstrike) => (Choice::Guard(Guard::AimedCounterstrike), rest),
        Choice::Guard(
            Guard::Block(_) | Guard::Retreat(_) | Guard::Grapple(_) | Guard::Esoteric(_),
        ) => {
            let variants = lines
                .iter()
                .filter(|line| line.key == key)
                .map(|line| (&line.variant, line.offer.choice));
            (
                find("weapon", rest.trim_start_matches("with "), variants)?,
                String::new(),
            )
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
fn fill_in(text: &str, game: &Game, form: &Form) -> Result<Attack, Mistake> {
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
    manners.sort_by_key(|&(name, _)| name);
    manners.dedup();
    fillings.extend(
        manners
            .into_iter()
            .map(|(name, manner)| (name.to_owned(), Filling::AttackKind(manner))),
    );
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
    while !args.is_empty() {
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
    Ok(attack)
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
