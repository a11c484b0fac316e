//! The open question in words, for the screen and for `play`.

use super::{
    narration::advantage,
    phrases::{self, arithmetic, countdown, means, roll_name, states, verdict},
};
use crate::{
    dice::Dice,
    encounter::{About, Action, Attack, Guard, Id, Means, Place, RollKind, Topic},
    rules::Aspect,
    sequence::{Bar, Choice, Context, Grope, Menu, Offer, Prompt, Question, Refusal, Scene, Stakes, Throw},
    words::{Word, capitalised, signed},
};

/// One choice of a menu.
pub struct Line<'a> {
    pub offer: &'a Offer,
    /// Choices that share a key are variants of one another.
    pub key: Option<char>,
    pub label: String,
    /// Tells variants apart: the weapon blocked with.
    pub variant: String,
    pub note: String,
}

pub fn title(now: Scene, question: &Question) -> String {
    let who = question.key.who.map_or("The GM", |who| now.fight[who].name());
    match (&question.prompt, question.key.about) {
        (Prompt::Menu(Menu { context: Context::Attacked { by, attack, target }, .. }), _) => {
            let Attack { swing, .. } = attack;
            let weapon = now.weapon(*by, swing.means).family();
            format!(
                "{} attacks {who} · {weapon}, {}, {} · EML {}",
                now[*by].name(),
                swing.aspect,
                swing.zone,
                target.eml()
            )
        }
        (Prompt::Menu(Menu { context: Context::Advantage(claim), .. }), _) => advantage(now.fight, *claim),
        (Prompt::Form(form), _) if form.answering.is_some() => format!("{who} counterstrikes"),
        (Prompt::Throw(throw), About::Roll(kind)) => throw_title(now, who, kind, throw),
        (_, About::Roll(kind)) => format!("{who} rolls for {}", roll_name(kind)),
        (_, About::Choice(topic)) => match topic {
            Topic::Muster => "Gather the combatants, then begin".into(),
            Topic::Aftermath => now.verdict.map_or_else(String::new, |outcome| verdict(now.fight, outcome)),
            Topic::Action => format!("{who}'s turn"),
            Topic::Foe => format!("Whom does {who} engage?"),
            Topic::Gait => format!("How does {who} move?"),
            Topic::Grope => format!("What does {who} reach for?"),
            Topic::Patient => format!("Which wound does {who} stanch?"),
            Topic::Declaration => format!("{who} attacks"),
            Topic::Guard => format!("{who} defends"),
            Topic::Room => format!("{who} is crowded by friends"),
            Topic::Friend => format!("Which friend is nearest to {who}?"),
        },
    }
}

fn throw_title(now: Scene, who: &str, kind: RollKind, throw: &Throw) -> String {
    let roll = format!("{who} rolls {} for {}", throw.dice, roll_name(kind));
    match &throw.stakes {
        Stakes::Test(target) => format!("{roll} against {}", target.eml()),
        Stakes::Location { victim, zone } => format!("{roll} on {}, aiming {zone}", now[*victim].name()),
        Stakes::Impact { victim, location, .. } => format!("{roll} on {}'s {location}", now[*victim].name()),
        Stakes::Plain | Stakes::Over(_) => roll,
    }
}

/// What hangs on a roll, and what can be typed for it.
pub fn hint(throw: &Throw) -> (String, String) {
    let range = throw.dice.range();
    let total = format!("{} to {}", range.start(), range.end());
    match &throw.stakes {
        Stakes::Test(target) => {
            (arithmetic(target, true), "the roll (37, 00) or its level (cf, mf, ms, cs)".into())
        }
        Stakes::Location { .. } => {
            ("Odd is left, even is right".into(), "the roll (37, 00) or a place (left knee)".into())
        }
        Stakes::Impact { aspect, weapon, armour, .. } => (
            format!("{} {} {aspect}, less armour {armour}", throw.dice, signed(*weapon)),
            format!("the dice alone, {total}"),
        ),
        Stakes::Over(limit) => (format!("The worst happens over {limit}"), format!("the total, {total}")),
        Stakes::Plain if throw.dice == Dice::PERCENTILE => (String::new(), "the roll (37, 00)".into()),
        Stakes::Plain => (String::new(), format!("the total, {total}")),
    }
}

/// "Odwyn, Broadsword III, edge, mid".
fn describe_draft(now: Scene, attacker: Id, Attack { target, swing }: Attack) -> String {
    format!("{}, {}, {}, {}", now[target].name(), means(now, attacker, swing.means), swing.aspect, swing.zone)
}

/// Every choice of the menu, barred or not.
pub fn lines<'a>(now: Scene, who: Option<Id>, menu: &'a Menu) -> Vec<Line<'a>> {
    menu.offers.iter().map(|offer| line(now, who, menu, offer)).collect()
}

fn line<'a>(now: Scene, who: Option<Id>, menu: &Menu, offer: &'a Offer) -> Line<'a> {
    let plain = |key, label: &str| Line {
        offer,
        key,
        label: label.into(),
        variant: String::new(),
        note: String::new(),
    };
    let Some(who) = who else {
        return match offer.choice {
            Choice::CarryOn => Line { note: "play another round".into(), ..plain(Some('c'), "Carry on") },
            _ => plain(Some('b'), "Begin"),
        };
    };
    match offer.choice {
        Choice::Action(action) => plain(Some(action_key(action)), &capitalised(action.word())),
        Choice::Guard(guard) => {
            let variant = match (guard, &menu.context) {
                (Guard::Block(Means::Fist(hand)), _) => format!("{hand} arm"),
                (Guard::Block(with), _) => now.weapon(who, with).family().to_owned(),
                (Guard::Counterstrike, Context::Attacked { by, .. }) => {
                    let swing = now.usual_swing(who, *by);
                    format!("{}, {}, {}", now.weapon(who, swing.means).family(), swing.aspect, swing.zone)
                }
                (Guard::AimedCounterstrike, _) => "choose weapon and aim".into(),
                _ => String::new(),
            };
            let word = guard.kind().word();
            Line { variant, ..plain(word.chars().next(), &capitalised(word)) }
        }
        Choice::Gait(gait) => {
            Line { note: format!("{} feet", now.reach(who, gait)), ..plain(None, &capitalised(gait.word())) }
        }
        Choice::Person(other) => {
            let mut notes: Vec<String> = states(&now[other]).iter().map(ToString::to_string).collect();
            let foes: Vec<&str> = now.engagers(other).map(|foe| &**foe.name()).collect();
            notes.push(if foes.is_empty() {
                "unengaged".into()
            } else {
                format!("facing {}", foes.join(", "))
            });
            Line { note: notes.join(", "), ..plain(None, now[other].name()) }
        }
        Choice::Wound(patient, wound) => {
            let wound = now[patient].wound(wound);
            let place = wound.map(|wound| format!(", {}", wound.location)).unwrap_or_default();
            let note = format!(
                "bleeding {}, {}",
                wound.map_or(0, |wound| wound.bleeding),
                countdown(now, patient).unwrap_or_default()
            );
            Line { note, ..plain(None, &format!("{}{place}", now[patient].name())) }
        }
        Choice::Grope(grope) => plain(None, &grope_label(now, who, grope)),
        Choice::Open(false) => plain(Some('c'), "Close mode"),
        Choice::Open(true) => Line { note: "may hit a friend".into(), ..plain(Some('o'), "Open mode") },
        Choice::Nothing => plain(None, "Nothing"),
        Choice::Begin | Choice::CarryOn => plain(None, "Go on"),
    }
}

fn action_key(action: Action) -> char {
    match action {
        Action::Attack => 'a',
        Action::Engage => 'e',
        Action::Disengage => 'd',
        Action::Rise => 'i',
        Action::Grope => 'g',
        Action::Stanch => 's',
        Action::Move => 'm',
        Action::Rest => 'r',
        Action::Pass => 'p',
        Action::Other => 'o',
        Action::Flee => 'f',
        Action::Surrender => 'y',
        Action::Decline => 'x',
    }
}

fn grope_label(now: Scene, who: Id, grope: Grope) -> String {
    let weapon = |owner, slot| phrases::means(now, owner, Means::Weapon(slot));
    match grope {
        Grope::Draw(slot, hand) => {
            let held = matches!(now[who].weapon(slot), Some((_, Place::Hand(_))));
            format!("{} {}, {hand} hand", if held { "Shift" } else { "Draw" }, weapon(who, slot))
        }
        Grope::Stow(slot) => format!("Stow {}", weapon(who, slot)),
        Grope::PickUp { from, slot, hand } if from == who => {
            format!("Pick up {}, {hand} hand", weapon(from, slot))
        }
        Grope::PickUp { from, slot, hand } => {
            format!("Take {}'s {}, {hand} hand", now[from].name(), weapon(from, slot))
        }
        Grope::Dispatch(victim) => format!("Dispatch {}", now[victim].name()),
    }
}

/// The question as `play` puts it. The default is in brackets.
pub fn ask_plainly(now: Scene, question: &Question) -> String {
    let who = question.key.who.map_or("", |who| now.fight[who].name());
    match &question.prompt {
        Prompt::Form(form) => {
            let verb = if form.answering.is_some() { "Counterstrike" } else { "Attack" };
            format!("{verb} [{}]?", describe_draft(now, form.attacker, form.default))
        }
        Prompt::Throw(throw) => match hint(throw).0 {
            stakes if stakes.is_empty() => format!("{} [roll]?", title(now, question)),
            stakes => format!("{} ({stakes}) [roll]?", title(now, question)),
        },
        Prompt::Menu(menu) => {
            let lines = lines(now, question.key.who, menu);
            let mut shown: Vec<&Line> = lines.iter().filter(|line| menu.allows(line.offer.choice)).collect();
            // Of several variants, only the one that the bare word would give.
            shown.retain(|line| {
                line.key.is_none()
                    || bare_variant(&lines, menu, line.key).is_some_and(|bare| bare == line.offer.choice)
            });
            let word = |line: &&Line| {
                let label =
                    if matches!(line.offer.choice, Choice::Action(_) | Choice::Guard(_) | Choice::Gait(_))
                        || question.key.who.is_none()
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
                if menu.default == Some(line.offer.choice) { format!("[{label}]") } else { label }
            };
            let separator = if shown.iter().any(|line| line.label.contains(',')) { "; " } else { ", " };
            let choices = shown.iter().map(word).collect::<Vec<_>>().join(separator);
            match (&menu.context, question.key.about) {
                (Context::Attacked { .. }, _) => format!("{who} defends: {choices}?"),
                (Context::Advantage(_), _) => format!("{who}, with a tactical advantage: {choices}?"),
                (Context::None, About::Choice(Topic::Action)) => format!("{who}: {choices}?"),
                _ => format!("{}: {choices}?", title(now, question).trim_end_matches('?')),
            }
        }
    }
}

/// Which of the choices on one key is meant when nothing more is said: the default, or else the first.
pub fn bare_variant(lines: &[Line], menu: &Menu, key: Option<char>) -> Option<Choice> {
    let mut variants = lines.iter().filter(|line| line.key == key).map(|line| line.offer.choice);
    variants.clone().find(|&choice| menu.default == Some(choice)).or_else(|| variants.next())
}

/// Why an answer was not taken.
pub fn refusal(now: Scene, question: &Question, refusal: Refusal) -> String {
    let who = question.key.who.map_or("", |who| now.fight[who].name());
    let why = match refusal {
        Refusal::Impossible(dice) => {
            return format!("{dice} gives {} to {}", dice.range().start(), dice.range().end());
        }
        Refusal::NotAsked => return "that is no answer to this question".into(),
        Refusal::Barred(bar) => match bar {
            Bar::Engaged => format!("{who} is engaged"),
            Bar::Unengaged => format!("{who} is not engaged"),
            Bar::NoFoeBeside => format!("no foe is beside {who}"),
            Bar::NoFoe => "there is no foe left to reach".into(),
            Bar::Prone => format!("{who} is prone"),
            Bar::Upright => format!("{who} is not prone"),
            Bar::Lame => format!("{who} has a useless leg"),
            Bar::InShock => format!("{who} is in shock"),
            Bar::Surrendered => format!("{who} has surrendered"),
            Bar::Helpless => format!("{who} is helpless"),
            Bar::Stunned => format!("{who} is stunned"),
            Bar::NothingToHand => format!("{who} has nothing to draw or pick up"),
            Bar::NobodyBleeding => "nobody is bleeding".into(),
            Bar::Surrounded => "that foe is surrounded already".into(),
            Bar::StandingFoeFirst => format!("{who} must face a standing foe before a prone one"),
        },
    };
    format!("{why}; \"force\" overrules that")
}

/// "edge 6": an aspect with what it adds.
pub fn aspect_with_impact(now: Scene, who: Id, with: Means, aspect: Aspect) -> String {
    format!("{aspect} {}", now.impact(who, with, aspect))
}
