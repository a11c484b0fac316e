//! The log as rows of a table: who, against whom, the dice, and what came of it.

use super::{
    Passage, Tone,
    phrases::{blow, hexes_in_words, injury, roll_and_level, spoken, struggle},
};
use crate::{
    character::{Severity, Wound},
    encounter::{
        Because, Defence, Event, Id, Incident, Landing, MapEvent, Place, RollKind, State, Test,
    },
    game::Game,
    rules::Outcome,
    words::signed,
};

/// How much something matters, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Slight,
    Notable,
    Serious,
    /// A grievous wound, or a death.
    Grave,
}

/// An attack, a shot or an engagement.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub who: Id,
    pub target: Id,
    /// It was made with a tactical advantage.
    pub is_advantage: bool,
    /// "broadsword", "shortbow at 9 hexes".
    pub means: String,
    /// "block".
    pub defence: Option<String>,
    pub tests: Vec<Test>,
    /// The move on the map that it came of: "runs 11".
    pub approach: Option<Effect>,
    /// Nothing, until the dice have decided it.
    pub results: Vec<Effect>,
}

/// One thing that came of an exchange.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    /// Whom it befell, if that is not whoever the effect before it befell, or else the target.
    pub whom: Option<Id>,
    pub text: String,
    pub weight: Weight,
}

impl Weight {
    pub fn of_wound(wound: &Wound) -> Self {
        match wound.severity {
            Severity::Minor => Self::Notable,
            Severity::Serious => Self::Serious,
            Severity::Grievous => Self::Grave,
        }
    }

    pub fn of_state(state: State) -> Self {
        match state {
            State::Dead => Self::Grave,
            _ if state <= State::Stunned => Self::Serious,
            _ => Self::Notable,
        }
    }

    /// Of the worst that happens in it.
    pub fn of_passage(game: &Game, passage: &Passage) -> Self {
        let weight = |event: &Event| match event.fact() {
            Event::Wounded(_, wound) => Self::of_wound(wound),
            Event::Became(_, state, because)
                if *because != Because::Consequence && *state <= State::Stunned =>
            {
                Self::of_state(*state)
            }
            Event::Decided(_) | Event::JoustWon(_) => Self::Notable,
            _ => Self::Slight,
        };
        passage
            .events_in(game)
            .iter()
            .map(weight)
            .max()
            .unwrap_or(Self::Slight)
    }
}

impl Row {
    /// "31 MS · block 77 MF".
    pub fn dice(&self) -> String {
        let roll_of = |who| self.test_of(who).map(roll_and_level);
        let defence = [self.defence.clone(), roll_of(self.target)]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ");
        let both = roll_of(self.who)
            .into_iter()
            .chain((!defence.is_empty()).then_some(defence));
        both.collect::<Vec<_>>().join(" · ")
    }

    /// "31 MS against 60".
    pub fn roll_of(&self, who: Id) -> Option<String> {
        self.test_of(who)
            .map(|test| format!("{} against {}", roll_and_level(test), test.target.eml()))
    }

    fn test_of(&self, who: Id) -> Option<&Test> {
        self.tests.iter().find(|test| test.key.who == Some(who))
    }

    fn add(&mut self, whom: Id, text: impl Into<String>, weight: Weight) {
        self.results
            .retain(|effect| ![LANDS, HARMLESS].contains(&&*effect.text));
        let last = self
            .results
            .iter()
            .rev()
            .find_map(|effect| effect.whom)
            .unwrap_or(self.target);
        self.results.push(Effect {
            whom: (whom != last).then_some(whom),
            text: text.into(),
            weight,
        });
    }

    fn take_in(&mut self, event: &Event) {
        let target = self.target;
        match *event {
            Event::Defended { defence, .. } => self.defence = Some(defence_word(defence)),
            Event::Tested(ref test) => self.take_test(test),
            Event::Resolved(outcome) => {
                let text = outcome_word(outcome, self.defence.as_deref());
                self.results.extend(text.map(|text| Effect {
                    whom: None,
                    text: text.into(),
                    weight: Weight::Slight,
                }));
            }
            Event::Landed {
                landing: Landing::Wide,
                ..
            }
            | Event::Deviated { .. } => self.add(target, "wide", Weight::Slight),
            Event::Landed {
                landing: Landing::Cover,
                ..
            } => self.add(target, "hits the cover", Weight::Slight),
            Event::Landed {
                landing: Landing::Shield,
                ..
            } => self.add(target, "hits the shield", Weight::Slight),
            Event::Parried(who) => self.add(who, "parries", Weight::Slight),
            Event::Struck(ref hit) if hit.read_as.1 == 0 => self.add(
                hit.victim,
                format!("no harm, {}", hit.location),
                Weight::Slight,
            ),
            Event::Wounded(who, ref wound) => {
                let bleeding = if wound.bleeding > 0 { ", bleeding" } else { "" };
                self.add(
                    who,
                    format!(
                        "{}, {}, {} IP{bleeding}",
                        injury(wound),
                        wound.location,
                        wound.points
                    ),
                    Weight::of_wound(wound),
                );
            }
            Event::WoundChanged(who, ref wound) if wound.severed => {
                self.add(who, "severed", Weight::Grave)
            }
            Event::Crippled { who, .. } => self.add(who, "limb useless", Weight::Serious),
            Event::Became(who, State::Dead, _) => self.add(who, "DEAD", Weight::Grave),
            Event::Became(who, state, because) if is_told(state, because) => {
                self.add(who, state.to_string(), Weight::of_state(state))
            }
            Event::Placed {
                who,
                ref weapon,
                place: Place::Ground,
                ..
            } if self.defence.is_some() || who == target => {
                self.add(who, format!("drops {}", spoken(weapon)), Weight::Notable)
            }
            Event::Placed {
                who,
                ref weapon,
                place: Place::Broken,
                ..
            } => self.add(who, format!("{} breaks", spoken(weapon)), Weight::Notable),
            Event::WeaponChanged {
                who, ref weapon, ..
            } => self.add(
                who,
                format!("{} damaged", spoken(&weapon.name)),
                Weight::Slight,
            ),
            Event::SpecialAdded(who, ref special) => self.add(
                who,
                format!("{} {}", special.name, signed(special.amount)),
                Weight::Notable,
            ),
            Event::BurningSet(who, Some(_)) => self.add(who, "set alight", Weight::Serious),
            Event::Seized(hold) => self.add(
                hold.held,
                format!("held by the {}", hold.grab.on),
                Weight::Notable,
            ),
            Event::Released { held, .. } => self.add(held, "free", Weight::Notable),
            Event::Dismounted { who, thrown: true } => self.add(who, "unhorsed", Weight::Serious),
            Event::Scored { who, total } => self.add(who, format!("has {total}"), Weight::Notable),
            Event::JoustWon(who) => self.add(who, "wins", Weight::Notable),
            Event::Befell { who, tale, .. } if is_worth_a_word(tale) => {
                self.add(who, tale.to_string(), Weight::Slight)
            }
            _ => {}
        }
    }

    fn take_test(&mut self, test: &Test) {
        let is_uneventful = self.results.iter().all(|effect| effect.text == HARMLESS);
        match (test.key.roll_kind(), test.key.who) {
            (Some(RollKind::Attack | RollKind::Defence | RollKind::Initiative), _) => {
                self.tests.push(test.clone())
            }
            (Some(RollKind::Fumble), Some(who)) if is_uneventful && test.level.succeeded() => {
                self.add(who, "nearly fumbles", Weight::Slight)
            }
            (Some(RollKind::Stumble), Some(who)) if is_uneventful && test.level.succeeded() => {
                self.add(who, "nearly stumbles", Weight::Slight)
            }
            (Some(RollKind::Fumble), Some(who)) if !test.level.succeeded() => {
                self.add(who, "fumbles", Weight::Notable)
            }
            _ => {}
        }
    }
}

/// These two stand only until there is more to say.
const LANDS: &str = "strikes";
const HARMLESS: &str = "no harm done";

/// Nothing, for a passage that is better read as its sentence.
pub fn rows(game: &Game, passage: &Passage) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    if passage.tone >= Tone::Ruling {
        return rows;
    }
    let mut is_advantage = false;
    for event in passage.events_in(game) {
        is_advantage |= matches!(event, Event::AdvantageTaken(_));
        match (opening(event), rows.last_mut()) {
            (Some((who, target, means)), _) => rows.push(Row {
                who,
                target,
                is_advantage,
                means,
                defence: None,
                tests: Vec::new(),
                approach: None,
                results: Vec::new(),
            }),
            (None, Some(row)) => match *event {
                Event::Befell {
                    who,
                    tale: Incident::Shields,
                    ..
                } if game.now().has_map() => row.add(who, "blocks it", Weight::Slight),
                _ => row.take_in(event),
            },
            (None, None) => {}
        }
    }
    if let Some(first) = rows.first_mut() {
        first.approach = approach(passage.events_in(game), first.who);
    }
    rows
}

/// The whole of the first move among those events, which may be in parts. `actor` goes without saying.
fn approach(events: &[Event], actor: Id) -> Option<Effect> {
    let mut parts = events.iter().filter_map(|event| match *event {
        Event::Map(MapEvent::Went {
            who,
            movement,
            gait,
            ref path,
            ..
        }) if movement.is_action() => Some((who, gait, path.len().saturating_sub(1))),
        _ => None,
    });
    let (mover, gait, first) = parts.next()?;
    let later = parts.filter(|&(who, ..)| who == mover);
    let steps = first + later.map(|(.., steps)| steps).sum::<usize>();
    (steps > 0).then(|| Effect {
        whom: (mover != actor).then_some(mover),
        text: format!("{gait}s {steps}"),
        weight: Weight::Slight,
    })
}

/// Who begins an exchange, against whom, and with what.
fn opening(event: &Event) -> Option<(Id, Id, String)> {
    Some(match *event {
        Event::Attacked {
            who,
            attack,
            ref weapon,
            ..
        } => (who, attack.target, blow(weapon, attack.swing)),
        Event::Loosed {
            who,
            shot,
            ref weapon,
            ..
        } => (
            who,
            shot.target,
            format!("{} at {}", spoken(weapon), hexes_in_words(shot.hexes)),
        ),
        Event::Struggled { who, foe, matrix } => (who, foe, struggle(matrix).into()),
        Event::Engaged { who, foe } => (who, foe, "engages".into()),
        _ => return None,
    })
}

fn defence_word(defence: Defence) -> String {
    match defence {
        Defence::Counterstrike(_) => "counter".into(),
        Defence::Ignore => "no defence".into(),
        defence => defence.kind().to_string(),
    }
}

/// Nothing, where the events that follow say it all.
fn outcome_word(outcome: Outcome, defence: Option<&str>) -> Option<&'static str> {
    match outcome {
        Outcome::Strike(..) | Outcome::Trample(..) => Some(LANDS),
        Outcome::Block => Some("blocked"),
        Outcome::Miss | Outcome::Advantage(_) if defence == Some("dodge") => Some("dodged"),
        Outcome::Miss | Outcome::Advantage(_) => Some("no blow lands"),
        Outcome::Thrown(_) => Some("thrown"),
        Outcome::Unhorse(_) | Outcome::Fumble(_) | Outcome::Stumble(_) => Some(HARMLESS),
        Outcome::Hold(_) | Outcome::Back(_) => None,
    }
}

/// The dead and the unconscious are prone without saying.
fn is_told(state: State, because: Because) -> bool {
    state <= State::Reeling && because != Because::Consequence
}

fn is_worth_a_word(incident: Incident) -> bool {
    use Incident::*;
    matches!(
        incident,
        ForcedBack
            | KnockedBack
            | LandsProne
            | Deflects
            | Catches
            | StringSnaps
            | BowSnaps
            | FailsToBreak
            | KeepsHold
            | KeepsSeat
            | LanceBreaks
            | Forfeits
            | StandsFirm
            | KeepsWeapon
            | Foils
            | SwapsPlaces
            | Crushed
    )
}
