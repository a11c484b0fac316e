//! The open question in words, for the screen and for `play`.

use super::{
    Base,
    choices::{Line, bare_variant, lines},
    map,
    narration::{Passage, Tone, advantage, narrate_from},
    phrases::{self, arithmetic, means, roll_name, verdict},
    shot, staging,
};
use crate::{
    dice::{Dice, Level},
    encounter::{About, Armament, Attack, Event, Id, Phase, RollKind, Topic},
    game::{Game, Moment, Move},
    rules::Aspect,
    sequence::{Answer, Choice, Context, Entry, Menu, Prompt, Question, Scene, Stakes, Throw},
    words::{Word, capitalised, signed},
};

pub fn title(now: Scene, question: &Question) -> String {
    let who = question
        .key
        .who
        .map_or("The GM", |who| now.fight[who].name());
    match (&question.prompt, question.key.about) {
        (
            Prompt::Menu(Menu {
                context: Context::Attacked { by, attack, target },
                ..
            }),
            _,
        ) => {
            let blow = phrases::swing(now.weapon(*by, attack.swing.means).family(), attack.swing);
            format!(
                "{} attacks {who} · {blow} · EML {}",
                now[*by].name(),
                target.eml()
            )
        }
        (
            Prompt::Menu(Menu {
                context: Context::Advantage(claim),
                ..
            }),
            _,
        ) => advantage(now.fight, *claim),
        (Prompt::Form(form), _) if form.answering.is_some() => format!("{who} counterstrikes"),
        (Prompt::Throw(throw), About::Roll(kind)) => {
            throw_title(now, who, kind, throw)
                + &tended(now, question)
                    .map(|wound| format!(" · {wound}"))
                    .unwrap_or_default()
        }
        (_, About::Roll(kind)) => format!("{who} rolls for {}", roll_name(kind)),
        (_, About::Choice(topic)) => match topic {
            Topic::Muster => "Gather the combatants, then begin".into(),
            Topic::Aftermath if now.ward.clock.0 > 0 => {
                let left = now.ward.vigil.map(|vigil| {
                    format!(", {} to go", vigil.until.since(now.ward.clock).roughly())
                });
                phrases::stage(now) + &left.unwrap_or_default()
            }
            Topic::Action if now.phase != Phase::Whole => {
                format!(
                    "{who}'s turn · {}",
                    phrases::phase(now.phase).unwrap_or_default()
                )
            }
            Topic::Manoeuvre => format!("Which manoeuvre does {who} make?"),
            Topic::Fend => format!("Does {who} fend the foe off?"),
            Topic::Cover => format!("Does {who} take cover?"),
            Topic::Spot => format!("What does {who} aim for?"),
            Topic::Side => "On which side?".into(),
            Topic::Points => format!("How much EML does {who} give up?"),
            Topic::Bystander => "Who is in that hex?".into(),
            Topic::Cone => "Who else is in the cone?".into(),
            Topic::Span => "Wait how long?".into(),
            Topic::Experience => "Which skills get a development roll?".into(),
            Topic::Repair => "Repair what?".into(),
            Topic::Closing => "Close, and bring the roster up to date?".into(),
            Topic::Aftermath => now
                .verdict
                .map_or_else(String::new, |outcome| verdict(now.fight, outcome)),
            Topic::Action => format!("{who}'s turn"),
            Topic::Foe => format!("Whom does {who} engage?"),
            Topic::Gait => format!("How does {who} move?"),
            Topic::Grope => format!("What does {who} reach for?"),
            Topic::Patient => format!("Which wound does {who} stanch?"),
            Topic::Declaration => format!("{who} attacks"),
            Topic::Guard => format!("{who} defends"),
            Topic::Room => format!("{who} is crowded by friends"),
            Topic::Friend => format!("Which friend is nearest to {who}?"),
            Topic::Shot => format!("{who} takes aim"),
            Topic::Intercept => format!("Does {who} try to stop the missile?"),
            Topic::Loose => format!("Does {who} loose a missile at the oncoming foe?"),
            Topic::Heading if now.has_map() => format!("Where does {who} go?"),
            Topic::Pass if now.has_map() => format!("Whom does {who} attack in passing?"),
            Topic::Heading => format!("Towards whom does {who} go?"),
            Topic::Grab => format!("What does {who} grab?"),
            Topic::Exploit => format!("{who} struggles"),
            Topic::Fumble => format!("Does {who} force a fumble, and not a stumble?"),
            Topic::Hard => format!("Does {who} make it a hard throw?"),
            Topic::Parry => format!("Does {who} try to parry?"),
            Topic::Steed => format!("Which steed does {who} mount?"),
            Topic::Pass => format!("Whom does {who} ride at?"),
            Topic::Opening => format!("Does {who} strike at the passing rider?"),
            Topic::Style => "What style of joust?".into(),
            Topic::Tilt => "Another tilt?".into(),
            Topic::Judge => "The joust is tied: who has it on style?".into(),
            Topic::Rite => format!("What does {who} call on?"),
            Topic::Subject => format!("Whom does {who} choose?"),
            Topic::Foiled => format!("Does {who}'s power foil the attack?"),
            Topic::Denizen => format!("Is {who} a divine creature that must obey?"),
            Topic::Standing => "What do standing with the god, and any opposing call, add?".into(),
            Topic::Mood => format!("What comes over {who}?"),
            Topic::Degree => format!("How great a thing does {who} pray for?"),
            Topic::Aptness => "How apt is the prayer?".into(),
            Topic::Piety => format!("How much more piety does {who} spend?"),
            Topic::Ritual => format!("Does {who} pray with ritual?"),
        },
    }
}

/// How the log begins to tell the latest ruling, if that is recent enough for one undo to reach.
pub fn latest_ruling(game: &Game) -> Option<Passage> {
    let start_in = |turn| {
        let events = game
            .events(turn)
            .iter()
            .rposition(|event| matches!(event.fact(), Event::RulingBegan))?;
        Some(Moment { turn, events })
    };
    let start = (0..game.turn_count()).rev().take(2).find_map(start_in)?;
    narrate_from(game, start)
        .into_iter()
        .next()
        .filter(|passage| passage.tone == Tone::Ruling)
}

/// What an undo has just taken back. The open question is the one that it answered.
/// `ruling` is the [`latest_ruling`] from before the undo.
pub fn last_undone(game: &Game, ruling: Option<Passage>) -> String {
    let now = game.now();
    let question = game.question();
    let answer = match game.undone() {
        Some(Move::Entry(Entry::Answered { answer, .. })) => *answer,
        Some(Move::Entry(Entry::Delegated(_))) => return "the NPCs' play".into(),
        Some(Move::Entry(Entry::Ruled(_))) => {
            let ruling = ruling.filter(|passage| passage.end() > game.moment());
            return ruling.map_or("a ruling".into(), |passage| {
                format!("a ruling: {}", passage.opening())
            });
        }
        _ => return "a correction".into(),
    };
    match (answer, &question.prompt) {
        (Answer::Chose(Choice::Course(_)), _) => "the move".into(),
        (Answer::Chose(choice), Prompt::Menu(menu)) => lines(now, question.key.who, menu)
            .iter()
            .find(|line| line.offer.choice == choice)
            .map_or("the choice".into(), |line| format!("\"{}\"", line.label)),
        (Answer::Declared(attack), _) => format!("the attack on {}", now[attack.target].name()),
        (Answer::Aimed(shot), _) => format!("the shot at {}", now[shot.target].name()),
        (Answer::Rolled(_, total), _) => format!("the roll of {total}"),
        (Answer::Level(level), _) => format!("the {level}"),
        (Answer::Location(location), _) => format!("the blow to the {location}"),
        (Answer::Impact(impact), _) => format!("the impact of {impact}"),
        (Answer::Chose(_) | Answer::Moot, _) => "the choice".into(),
    }
}

/// The wound that a roll of the aftermath is for.
fn tended(now: Scene, question: &Question) -> Option<String> {
    let (patient, wound) = question.wound?;
    let place = now[patient].wound(wound)?.location;
    match question.key.roll_kind()? {
        RollKind::Healing | RollKind::Infection => Some(place.to_string()),
        RollKind::Treatment => Some(format!("{}'s {place}", now[patient].name())),
        _ => None,
    }
}

fn throw_title(now: Scene, who: &str, kind: RollKind, throw: &Throw) -> String {
    let roll = format!("{who} rolls {} for {}", throw.dice, roll_name(kind));
    match &throw.stakes {
        Stakes::Test(target) => format!("{roll} against {}", target.eml()),
        Stakes::Location { victim, zone } => {
            format!("{roll} on {}, aiming {zone}", now[*victim].name())
        }
        Stakes::Impact {
            victim, location, ..
        } => format!("{roll} on {}'s {location}", now[*victim].name()),
        Stakes::Plain | Stakes::Over(_) | Stakes::Deviation { .. } | Stakes::Digit { .. } => roll,
    }
}

/// What hangs on a roll, and what can be typed for it.
pub fn hint(throw: &Throw) -> (String, String) {
    let range = throw.dice.range();
    let total = format!("{} to {}", range.start(), range.end());
    match &throw.stakes {
        Stakes::Test(target) => (
            arithmetic(target, Base::Named),
            "the roll (37, 00) or its level (cf, mf, ms, cs)".into(),
        ),
        Stakes::Location { .. } => (
            "Odd is left, even is right".into(),
            "the roll (37, 00) or a place (left knee)".into(),
        ),
        Stakes::Impact {
            aspect,
            weapon,
            armour,
            ..
        } => (
            format!(
                "{} {} {aspect}, less armour {armour}",
                throw.dice,
                signed(*weapon)
            ),
            format!("the dice alone, {total}"),
        ),
        Stakes::Deviation { .. } => (
            "How many boxes the shot strays".into(),
            format!("the total, {total}, or a place (left knee)"),
        ),
        Stakes::Digit { of_roll: true } => (
            "Which way the shot strays".into(),
            "the last digit of the attack roll".into(),
        ),
        Stakes::Digit { .. } => (
            "Which way the shot strays; a 5 counts as 9".into(),
            format!("the die, {total}"),
        ),
        Stakes::Over(limit) => (
            format!("The worst happens over {limit}"),
            format!("the total, {total}"),
        ),
        Stakes::Plain if throw.dice == Dice::PERCENTILE => {
            (String::new(), "the roll (37, 00)".into())
        }
        Stakes::Plain => (String::new(), format!("the total, {total}")),
    }
}

/// "Odwyn, Broadsword III, edge, mid".
fn describe_draft(now: Scene, attacker: Id, Attack { target, swing }: Attack) -> String {
    format!(
        "{}, {}",
        now[target].name(),
        phrases::swing(&means(now, attacker, swing.means), swing)
    )
}

/// The question as `play` puts it. The default is in brackets.
pub fn ask_plainly(now: Scene, question: &Question) -> String {
    let who = question.key.who.map_or("", |who| now.fight[who].name());
    match &question.prompt {
        Prompt::Form(form) => {
            let verb = if form.answering.is_some() {
                "Counterstrike"
            } else {
                "Attack"
            };
            format!(
                "{verb} [{}]?",
                describe_draft(now, form.attacker, form.default)
            )
        }
        Prompt::Shot(form) => format!(
            "Shoot [{}]?",
            shot::describe(now, form.shooter, form.default)
        ),
        Prompt::Throw(throw) => match hint(throw).0 {
            stakes if stakes.is_empty() => format!("{} [roll]?", title(now, question)),
            stakes => format!("{} ({stakes}) [roll]?", title(now, question)),
        },
        Prompt::Menu(menu) => {
            let lines = lines(now, question.key.who, menu);
            let mut shown: Vec<&Line> = lines
                .iter()
                .filter(|line| menu.allows(line.offer.choice))
                .collect();
            // Of several variants, only the one that the bare word would give.
            shown.retain(|line| {
                line.key.is_none()
                    || bare_variant(&lines, menu, line.key)
                        .is_some_and(|bare| bare == line.offer.choice)
            });
            let word = |line: &&Line| {
                let label = if matches!(
                    line.offer.choice,
                    Choice::Action(_) | Choice::Guard(_) | Choice::Gait(_)
                ) || (question.key.who.is_none() && line.key.is_some())
                {
                    line.label.to_lowercase()
                } else {
                    line.label.clone()
                };
                let label = line
                    .offer
                    .target
                    .as_ref()
                    .map_or(label.clone(), |target| format!("{label} {}", target.eml()));
                let label = if matches!(line.offer.choice, Choice::Gear(..)) {
                    format!("{label} ({})", line.note)
                } else {
                    label
                };
                if menu.default == Some(line.offer.choice) {
                    format!("[{label}]")
                } else {
                    label
                }
            };
            let separator = if shown.iter().any(|line| line.label.contains(',')) {
                "; "
            } else {
                ", "
            };
            let choices = shown.iter().map(word).collect::<Vec<_>>().join(separator);
            match (&menu.context, question.key.about) {
                (Context::Attacked { .. }, _) => format!("{who} defends: {choices}?"),
                (Context::Advantage(_), _) => {
                    format!("{who}, with a tactical advantage: {choices}?")
                }
                (Context::None, About::Choice(Topic::Action)) => format!("{who}: {choices}?"),
                _ => format!("{}: {choices}?", title(now, question).trim_end_matches('?')),
            }
        }
    }
}

/// "edge 6": an aspect with what it adds.
pub fn aspect_with_impact(now: Scene, who: Id, with: Armament, aspect: Aspect) -> String {
    format!("{aspect} {}", now.impact(who, with, aspect))
}

/// A choice, as it is read back before it is entered. Nothing, for one that adds nothing.
pub fn answer(now: Scene, question: &Question, answer: Answer) -> Option<String> {
    Some(match (answer, &question.prompt) {
        (Answer::Chose(Choice::Nothing), _) => return None,
        (Answer::Chose(Choice::Deed(deed)), _) => capitalised(&staging::deed(now.fight, deed)),
        (Answer::Chose(Choice::Course(course)), _) => {
            // The action has been read back already, if it was chosen first.
            let words = if question.key.about == About::Choice(Topic::Action) {
                capitalised(course.action().word())
            } else {
                map::course_in_words(now, course)
            };
            match map::occupant_in_words(now, question.key.who?, course) {
                Some(occupant) => format!("{words} · {occupant}"),
                None => words,
            }
        }
        (Answer::Chose(choice), Prompt::Menu(menu)) => {
            let offer = menu.offers.iter().find(|offer| offer.choice == choice)?;
            let line = super::line(now, question.key.who, menu, offer);
            if let Some(label) = staging::as_ordered(now.fight, question.key.who, menu, choice) {
                label.into()
            } else if line.variant.is_empty() {
                line.label
            } else {
                format!("{}, {}", line.label, line.variant)
            }
        }
        (Answer::Declared(attack), Prompt::Form(form)) => {
            let weapon = phrases::spoken(now.weapon(form.attacker, attack.swing.means).family());
            format!(
                "{}, {}",
                now[attack.target].name(),
                phrases::swing(&weapon, attack.swing)
            )
        }
        (Answer::Aimed(shot), _) => format!(
            "{}, {}",
            now[shot.target].name(),
            phrases::hexes_in_words(shot.hexes)
        ),
        _ => return None,
    })
}

/// What has been typed for a roll comes to; or, with nothing typed, what Enter would roll.
pub fn roll_to_come(question: &Question, answer: Option<Answer>) -> Option<String> {
    let Prompt::Throw(throw) = &question.prompt else {
        return None;
    };
    Some(match (answer, &throw.stakes) {
        (None, Stakes::Test(target)) => format!(
            "Enter rolls {} against {}",
            roll_name(question.key.roll_kind()?),
            target.eml()
        ),
        (None, _) => format!("Enter rolls {}", throw.dice),
        (Some(Answer::Rolled(_, roll)), Stakes::Test(target)) => format!(
            "{roll:02} against {}: {}",
            target.eml(),
            level_in_words(Level::of(roll, target.eml()))
        ),
        (Some(Answer::Rolled(_, total)), _) => {
            format!("{} {total}", roll_name(question.key.roll_kind()?))
        }
        (Some(Answer::Level(level)), _) => level_in_words(level).into(),
        (Some(Answer::Location(location)), _) => format!("the {location}"),
        (Some(_), _) => return None,
    })
}

fn level_in_words(level: Level) -> &'static str {
    match level {
        Level::CriticalFailure => "a critical failure",
        Level::MarginalFailure => "a marginal failure",
        Level::MarginalSuccess => "a marginal success",
        Level::CriticalSuccess => "a critical success",
    }
}

/// "then impact (2d6)": the rolls that can be typed on the same line as the open one.
pub fn rolls_to_follow(questions: &[Question]) -> String {
    let roll = |question: &Question| {
        let Prompt::Throw(throw) = &question.prompt else {
            return None;
        };
        let name = roll_name(question.key.roll_kind()?);
        Some(match &throw.stakes {
            Stakes::Test(target) => format!(", then {name} against {}", target.eml()),
            _ => format!(", then {} for {name}", throw.dice),
        })
    };
    questions.iter().filter_map(roll).collect()
}
