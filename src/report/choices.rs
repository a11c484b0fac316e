//! A menu's choices in words, each with its key.

use super::{
    phrases::{self, countdown, hexes_in_words, means, states},
    ward::cost,
};
use crate::{
    encounter::{Action, Armament, Guard, Id, Place, Rite},
    map::Barrier,
    sequence,
    sequence::{
        AftermathChoice, Choice, Context, Destination, Grope, Intercept, Manoeuvre, Menu, Offer,
        Scene, Struggle,
    },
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

/// Every choice of the menu, barred or not.
pub fn lines<'a>(now: Scene, who: Option<Id>, menu: &'a Menu) -> Vec<Line<'a>> {
    menu.offers
        .iter()
        .map(|offer| line(now, who, menu, offer))
        .collect()
}

pub fn line<'a>(now: Scene, who: Option<Id>, menu: &Menu, offer: &'a Offer) -> Line<'a> {
    let plain = |key, label: &str| Line {
        offer,
        key,
        label: label.into(),
        variant: String::new(),
        note: String::new(),
    };
    let Some(who) = who else {
        let (key, label, note) = general(now, offer.choice);
        return Line {
            note,
            ..plain(key, &label)
        };
    };
    match offer.choice {
        Choice::Action(action @ Action::Stanch) => Line {
            note: dying(now),
            ..plain(Some(action_key(action)), "Stanch")
        },
        Choice::Action(action) => plain(Some(action_key(action)), &capitalised(action.word())),
        Choice::Guard(guard) => {
            let variant = match (guard, &menu.context) {
                (Guard::Retreat(None), _) => "dodge".into(),
                (
                    Guard::Block(Armament::Fist(hand)) | Guard::Retreat(Some(Armament::Fist(hand))),
                    _,
                ) => {
                    format!("{hand} arm")
                }
                (Guard::Block(with) | Guard::Retreat(Some(with)), _) => {
                    now.weapon(who, with).family().to_owned()
                }
                (Guard::Counterstrike, Context::Attacked { by, .. }) => {
                    let swing = sequence::usual_swing(now, who, *by);
                    format!(
                        "{}, {}, {}",
                        now.weapon(who, swing.means).family(),
                        swing.aspect,
                        swing.zone
                    )
                }
                (Guard::AimedCounterstrike, _) => "choose weapon and aim".into(),
                (Guard::Grapple(hold), _) => phrases::grab(hold),
                (Guard::Esoteric(at), _) => rite(now, who, Rite::Power(at)).0,
                _ => String::new(),
            };
            let (key, word) = match guard {
                Guard::Retreat(_) => (Some('r'), "retreat"),
                Guard::Pass => (Some('s'), "sidestep"),
                Guard::Esoteric(_) => (Some('e'), "esoteric"),
                _ => (guard.kind().word().chars().next(), guard.kind().word()),
            };
            Line {
                variant,
                ..plain(key, &capitalised(word))
            }
        }
        Choice::Gait(gait) => Line {
            note: format!("{} feet", now.reach(who, gait)),
            ..plain(None, &capitalised(gait.word()))
        },
        Choice::Person(other) => {
            let mut notes: Vec<String> = states(&now[other])
                .iter()
                .map(ToString::to_string)
                .collect();
            let foes: Vec<&str> = now.engagers(other).map(|foe| &**foe.name()).collect();
            notes.extend(
                now.range(who, other)
                    .filter(|&hexes| hexes > 1)
                    .map(hexes_in_words),
            );
            notes.push(if foes.is_empty() {
                "unengaged".into()
            } else {
                format!("facing {}", foes.join(", "))
            });
            Line {
                note: notes.join(", "),
                ..plain(None, now[other].name())
            }
        }
        Choice::Wound(patient, wound) => {
            let wound = now[patient].wound(wound);
            let place = wound
                .map(|wound| format!(", {}", wound.location))
                .unwrap_or_default();
            let note = format!(
                "bleeding {}, {}",
                wound.map_or(0, |wound| wound.bleeding),
                countdown(now, patient).unwrap_or_default()
            );
            Line {
                note,
                ..plain(None, &format!("{}{place}", now[patient].name()))
            }
        }
        Choice::Grope(grope) => plain(None, &grope_label(now, who, grope)),
        Choice::Open(false) => plain(Some('c'), "Close mode"),
        Choice::Open(true) => Line {
            note: "may hit a friend".into(),
            ..plain(Some('o'), "Open mode")
        },
        Choice::Nothing => plain(
            None,
            match menu
                .offers
                .iter()
                .map(|offer| offer.choice)
                .find(|&other| other != Choice::Nothing)
            {
                _ if matches!(menu.context, Context::Route(_)) => "Stay",
                Some(Choice::Person(_) | Choice::RidePast(_)) => "Nobody",
                Some(Choice::Intercept(_) | Choice::Cover { .. }) => "No",
                _ => "Nothing",
            },
        ),
        Choice::Agree(_)
            if menu
                .offers
                .iter()
                .any(|offer| matches!(offer.choice, Choice::Person(_))) =>
        {
            plain(None, "Another tilt")
        }
        Choice::Agree(true) => plain(Some('y'), "Yes"),
        Choice::Agree(false) => plain(Some('n'), "No"),
        Choice::Manoeuvre(manoeuvre) => Line {
            note: purpose(manoeuvre).into(),
            ..plain(None, &capitalised(manoeuvre.word()))
        },
        Choice::Cover { percent, hexes } => plain(
            None,
            &format!(
                "{percent}% cover, {}",
                if hexes == 1 { "beside" } else { "further" }
            ),
        ),
        Choice::Part(part) => plain(None, &capitalised(part.word())),
        Choice::Side(side) => Line {
            note: side.map(|_| "−10".into()).unwrap_or_default(),
            ..plain(None, &capitalised(side.map_or("either", Word::word)))
        },
        Choice::Away => plain(None, "Away"),
        Choice::Deed(_) => plain(None, "Other"),
        Choice::Course(course) => Line {
            // The only hex that a menu offers is an archer's.
            note: if matches!(course.to, Destination::Hex(_)) {
                "for a clear shot".into()
            } else {
                String::new()
            },
            ..plain(None, &super::map::course_in_words(now, course))
        },
        Choice::Grab(hold) => plain(None, &capitalised(&phrases::grab(hold))),
        Choice::Struggle(Struggle(exploit, foe)) => plain(
            None,
            &format!("{}: {}", capitalised(exploit.word()), now[foe].name()),
        ),
        Choice::Intercept(Intercept::Block(with)) => {
            plain(None, &format!("Block with {}", means(now, who, with)))
        }
        Choice::Intercept(Intercept::Shield(friend, with)) => plain(
            None,
            &format!(
                "{} blocks with {}",
                now[friend].name(),
                means(now, friend, with)
            ),
        ),
        Choice::Intercept(Intercept::Catch) => plain(None, "Catch"),
        Choice::RidePast(foe) => plain(None, &format!("Past {}", now[foe].name())),
        Choice::Joust(style) => plain(None, &capitalised(style.word())),
        Choice::Rite(which) => Line {
            variant: match now.terms(who, now.invocation_name(which)).piety {
                0 => format!("{} seconds", rite(now, who, which).1),
                piety => format!("{} seconds, {piety} piety", rite(now, who, which).1),
            },
            ..plain(None, &rite(now, who, which).0)
        },
        Choice::Pray => plain(None, "Pray for intervention"),
        Choice::Degree(degree) => Line {
            note: now
                .tables
                .rites
                .degrees
                .get(&degree)
                .map(|cost| format!("{cost} piety"))
                .unwrap_or_default(),
            ..plain(None, &capitalised(degree.word()))
        },
        Choice::Aptness(at) => match now.tables.rites.aptness.get(usize::from(at)) {
            Some((name, bonus)) => Line {
                note: signed(*bonus),
                ..plain(None, &capitalised(name))
            },
            None => plain(None, ""),
        },
        Choice::Amount(amount) => plain(None, &format!("Spend {amount}")),
        Choice::Modifier(amount) => plain(
            None,
            &format!(
                "{} {}",
                if amount < 0 { "Less" } else { "Plus" },
                amount.unsigned_abs()
            ),
        ),
        Choice::Mood(panic) => plain(None, &capitalised(panic.word())),
        Choice::Begin
        | Choice::CarryOn
        | Choice::MopUp
        | Choice::Triage
        | Choice::Errand(_)
        | Choice::Span(_)
        | Choice::Lesson(..)
        | Choice::Gear(..)
        | Choice::All => line(now, None, menu, offer),
    }
}

/// Who bleeds to death, and in how many rounds, the soonest first.
fn dying(now: Scene) -> String {
    const MOST_NAMED: usize = 12;
    let bleeders = now.bleeders();
    let named = bleeders
        .iter()
        .take(MOST_NAMED)
        .map(|(who, left)| format!("{} dies in {}", now[*who].name(), left.dead));
    let others =
        (bleeders.len() > MOST_NAMED).then(|| format!("and {} more", bleeders.len() - MOST_NAMED));
    named.chain(others).collect::<Vec<_>>().join(", ")
}

/// The key, label and note of a choice that is the GM's, and no combatant's.
fn general(now: Scene, choice: Choice) -> (Option<char>, String, String) {
    let keyed = |key, label: &str, note: &str| (Some(key), capitalised(label), note.to_owned());
    match choice {
        Choice::CarryOn => keyed('c', "Carry on", "play another round"),
        Choice::Triage => keyed('t', "Triage", &dying(now)),
        Choice::MopUp => keyed('m', "Mop up", "see what became of those who are down"),
        Choice::Errand(errand) => {
            let (key, note) = match errand {
                AftermathChoice::GoOn => ('g', "as far as the next infection, death or recovery"),
                AftermathChoice::WaitItOut => ('f', "with no more stops"),
                AftermathChoice::StopWaiting => ('p', "leave the clock where it is"),
                AftermathChoice::TreatAll => ('a', "each by the best physician on their side"),
                AftermathChoice::Wait => ('w', "let time pass"),
                AftermathChoice::Develop => ('d', "roll for the skills that were used"),
                AftermathChoice::Repair => ('r', "list the damaged gear"),
                AftermathChoice::Close => ('x', "carry wounds and gear over to the roster"),
                AftermathChoice::OwnDice => (
                    'o',
                    "have the players roll for treatment, healing and experience",
                ),
                AftermathChoice::QuickDice => (
                    'o',
                    "have the program roll for treatment, healing and experience",
                ),
            };
            keyed(key, errand.word(), note)
        }
        Choice::Span(span) => (None, span.to_string(), String::new()),
        Choice::Lesson(who, _) => {
            let lesson = now
                .lessons_of(who)
                .into_iter()
                .find(|(each, _)| *each == choice)
                .map(|(_, (_, skill))| skill);
            let note = |skill| {
                format!(
                    "d100 + {} over {}",
                    now[who].sheet.skill_base(skill, now.tables),
                    now.ml(who, skill)
                )
            };
            lesson
                .as_ref()
                .map(|skill| (None, format!("{}: {skill}", now[who].name()), note(skill)))
                .unwrap_or_default()
        }
        Choice::Gear(who, gear) => now
            .estimate(who, gear)
            .map(|it| {
                (
                    None,
                    format!("{}: {}", now[who].name(), it.name),
                    format!("{}% damaged: {}", it.percent, cost(it.cost)),
                )
            })
            .unwrap_or_default(),
        Choice::All => (None, "All".into(), String::new()),
        Choice::Agree(true) => keyed('y', "Yes", ""),
        Choice::Agree(false) => keyed('n', "No", ""),
        _ => keyed('b', "Begin", ""),
    }
}

/// Its name, and the seconds that it takes.
fn rite(now: Scene, who: Id, rite: Rite) -> (String, u16) {
    let found = match rite {
        Rite::Power(at) => now.fight[who]
            .sheet
            .powers
            .get(usize::from(at))
            .map(|power| (&power.name, power.seconds)),
        Rite::Invocation(at) => now
            .tables
            .rites
            .invocations
            .get(usize::from(at))
            .map(|rite| (&rite.name, rite.seconds)),
    };
    found
        .map(|(name, seconds)| (name.to_string(), seconds))
        .unwrap_or_default()
}

fn action_key(action: Action) -> char {
    match action {
        Action::Attack => 'a',
        Action::Quick => 'k',
        Action::Shoot => 't',
        Action::Load => 'l',
        Action::Grapple => 'w',
        Action::Press => 'b',
        Action::Ride => 'v',
        Action::Joust => 'j',
        Action::Cast => 'c',
        Action::Mount => 'h',
        Action::Dismount => 'n',
        Action::Carry => 'z',
        Action::Engage => 'e',
        Action::Disengage => 'd',
        Action::Rise => 'i',
        Action::Grope => 'g',
        Action::Stanch => 's',
        Action::Move => 'm',
        Action::Manoeuvre => 'M',
        Action::Rest => 'r',
        Action::Pass => 'p',
        Action::Other => 'o',
        Action::Flee => 'f',
        Action::Surrender => 'y',
        Action::Decline => 'x',
    }
}

fn grope_label(now: Scene, who: Id, grope: Grope) -> String {
    let weapon = |owner, slot| phrases::means(now, owner, Armament::Weapon(slot));
    match grope {
        Grope::Draw(slot, hand) => {
            let held = matches!(now[who].weapon(slot), Some((_, Place::Hand(_))));
            format!(
                "{} {}, {hand} hand",
                if held { "Shift" } else { "Draw" },
                weapon(who, slot)
            )
        }
        Grope::Stow(slot) => format!("Stow {}", weapon(who, slot)),
        Grope::PickUp { from, slot, hand } if from == who => {
            format!("Pick up {}, {hand} hand", weapon(from, slot))
        }
        Grope::PickUp { from, slot, hand } => {
            format!(
                "Take {}'s {}, {hand} hand",
                now[from].name(),
                weapon(from, slot)
            )
        }
        Grope::String => "String the bow".into(),
        Grope::Door(door) => {
            let is_open = now
                .map()
                .is_some_and(|map| map.barrier(door) == Barrier::OpenDoor);
            format!(
                "{} the door at {door}",
                if is_open { "Shut" } else { "Open" }
            )
        }
        Grope::Untangle => "Get untangled".into(),
        Grope::Douse => "Beat out the flames".into(),
        Grope::Resuscitate(patient) => format!("Resuscitate {}", now[patient].name()),
        Grope::Dispatch(victim) => format!("Dispatch {}", now[victim].name()),
    }
}

/// Which of the choices on one key is meant when nothing more is said: the default, or else the first.
pub fn bare_variant(lines: &[Line], menu: &Menu, key: Option<char>) -> Option<Choice> {
    let mut variants = lines
        .iter()
        .filter(|line| line.key == key)
        .map(|line| line.offer.choice);
    variants
        .clone()
        .find(|&choice| menu.default == Some(choice))
        .or_else(|| variants.next())
}

fn purpose(manoeuvre: Manoeuvre) -> &'static str {
    match manoeuvre {
        Manoeuvre::Breathe => "a cone of fire or frost",
        Manoeuvre::CarefulAim => "spend EML to shift the location roll",
        Manoeuvre::RapidFire => "shoot now, and again later in the round",
        Manoeuvre::Watch => "hold a shot for a foe's turn",
        Manoeuvre::RunPast => "run up to a foe and by; the foe strikes at you",
        Manoeuvre::Desperate => "strike sooner, at a penalty",
        Manoeuvre::Delayed => "strike later, with a bonus",
        Manoeuvre::Steady => "back to the usual pace",
        Manoeuvre::Bide => "let one count go by",
        Manoeuvre::Stand => "",
        Manoeuvre::Kneel | Manoeuvre::Sit => "foes in melee have a bonus",
        Manoeuvre::SlingShield => "frees the hand, and hampers the arm",
        Manoeuvre::GripShield => "take it in hand again",
    }
}
