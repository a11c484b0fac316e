//! A turn's events as short sentences that a GM can say aloud.

mod care;
mod exchange;
mod harm;
mod incidents;
mod rulings;
mod tactics;

use std::{mem, ops::Range};

pub use incidents::hexes_in_words;

use super::phrases::{roll_name, spoken, verdict};
use crate::{
    encounter::{
        Advantage, Armament, Because, By, Encounter, Event, Forfeit, Id, Place, Roll, RollKind,
        Slot, State, Test, Toll,
    },
    game::{Game, Moment},
    rules::Matrix,
    words::{Name, capitalised, list, signed},
};

const BY_THE_GM: &str = "GM: ";

/// Who is listening.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    Gm,
    /// No figures and no notes.
    Players,
}

/// How much a passage matters, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    #[default]
    Plain,
    Harm,
    Grave,
    Ruling,
    /// A phase or a count.
    Phase,
    Heading,
}

/// An entry of the log: one exchange, action or ruling.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub turn: usize,
    pub events: Range<usize>,
    pub round: u32,
    pub tone: Tone,
    pub text: String,
    pub people: Vec<Id>,
}

impl Passage {
    /// The moment just after it.
    pub fn end(&self) -> Moment {
        Moment {
            turn: self.turn,
            events: self.events.end,
        }
    }

    /// Its first sentence, bare.
    pub fn opening(&self) -> &str {
        let text = self.text.trim_start_matches(BY_THE_GM);
        text.split_once(". ")
            .map_or(text.trim_end_matches('.'), |(first, _)| first)
    }
}

/// Each turn is told by itself, so a view need tell only the turns that it shows.
pub fn narrate(game: &Game, turn: usize, voice: Voice) -> Vec<Passage> {
    narrate_from(game, Moment { turn, events: 0 }, voice)
}

/// The rest of a turn, for someone who has heard it up to `from`.
pub fn narrate_from(game: &Game, from: Moment, voice: Voice) -> Vec<Passage> {
    let turn = from.turn;
    let events = game.events(turn);
    let mut narrator = Narrator {
        fight: game.now().fight,
        voice,
        events,
        at: 0,
        passages: Vec::new(),
        passage: Passage {
            turn,
            events: 0..0,
            round: turn.checked_sub(1).map_or(0, |last| game.round_of(last)),
            tone: Tone::Plain,
            text: String::new(),
            people: Vec::new(),
        },
        in_sentence: false,
        overruled: Vec::new(),
        exchange: None,
    };
    let mut ruled = false;
    for (at, event) in events.iter().enumerate() {
        narrator.at = at;
        if event.is_ruled() != ruled
            || narrator.passage.tone >= Tone::Phase
            || at == from.events
            || matches!(event.fact(), Event::RulingBegan | Event::Allowed(_))
        {
            narrator.close(ruled);
            ruled = event.is_ruled();
        }
        narrator.tell(event.fact(), ruled);
    }
    narrator.at = events.len();
    narrator.close(ruled);
    narrator
        .passages
        .retain(|passage| passage.events.end > from.events);
    narrator.passages
}

struct Narrator<'a> {
    fight: &'a Encounter,
    voice: Voice,
    events: &'a [Event],
    at: usize,
    passages: Vec<Passage>,
    passage: Passage,
    /// The last sentence can still be added to.
    in_sentence: bool,
    overruled: Vec<RollKind>,
    exchange: Option<exchange::Exchange<'a>>,
}

impl<'a> Narrator<'a> {
    fn tell(&mut self, event: &'a Event, ruled: bool) {
        if let Event::Rolled(Roll {
            key, by: By::Gm, ..
        })
        | Event::Tested(Test {
            key, by: By::Gm, ..
        }) = event
        {
            self.overruled.extend(key.roll_kind());
        }
        // Each tilt of a joust is an entry of its own, and so is each of those who are mopped up.
        if matches!(
            event,
            Event::Struggled {
                matrix: Matrix::Joust,
                ..
            }
        ) || matches!(event, Event::Rolled(roll) if roll.key.roll_kind() == Some(RollKind::Mopping))
        {
            self.close(ruled);
        }
        match *event {
            Event::RoundBegan { round, .. } => {
                self.close(ruled);
                (self.passage.round, self.passage.tone, self.passage.text) =
                    (round, Tone::Heading, format!("Round {round}"));
            }
            Event::Decided(outcome) => {
                self.say(verdict(self.fight, outcome));
                self.tone(Tone::Grave);
            }
            Event::Care(ref care) => self.tell_care(care, ruled),
            Event::Tactic(ref tactic) => self.tell_tactic(tactic, ruled),
            Event::TriageBegan => self.say("the survivors see to the bleeding"),
            Event::Prolonged { .. } => self.say("the fight goes on"),
            Event::TurnLost {
                who,
                being: being @ (State::Stunned | State::Surprised),
            } => {
                self.say(format!("{} is {being} and loses the turn", self.name(who)));
            }
            Event::TieBroken { who, rank } if !ruled && self.voice == Voice::Gm => {
                if self.in_sentence && matches!(self.cause(), Some(Event::TieBroken { .. })) {
                    self.add(format!(", {} {rank}", self.name(who)));
                } else {
                    self.say(format!("ties in initiative: {} {rank}", self.name(who)));
                }
            }
            Event::Rested(who) => self.say(format!("{} rests", self.name(who))),
            Event::Passed(who) => self.say(format!("{} passes", self.name(who))),
            Event::Busied(who) => {
                self.say(format!("{} is busy with something else", self.name(who)))
            }
            // A count in which a slow walker gains no hex.
            Event::Moved { feet: 0, .. } => {}
            Event::Moved { who, gait, feet } => {
                self.say(format!(
                    "{} {gait}s{}",
                    self.name(who),
                    self.figures(format!(" up to {feet} feet"))
                ));
            }
            Event::Engaged { who, foe } => {
                self.say(format!("{} engages {}", self.name(who), self.name(foe)))
            }
            Event::Disengaged(who) => self.say(format!("{} disengages", self.name(who))),
            // What is thrown has been told of already.
            Event::Placed {
                who,
                slot,
                place: Place::Ground,
                ..
            } if self.has_thrown(who, slot) => {}
            Event::Placed {
                who,
                ref weapon,
                place,
                ..
            } => self.placed(who, weapon, place),
            Event::Took {
                who,
                from,
                ref weapon,
                ..
            } => {
                let whose = if from == who {
                    "the".into()
                } else {
                    format!("{}'s", self.name(from))
                };
                self.say(format!(
                    "{} picks up {whose} {}",
                    self.name(who),
                    spoken(weapon)
                ));
            }
            Event::Fatigue { who, change, toll } => self.tire(who, change, toll),
            Event::AdvantageTaken(claim) => {
                self.close(ruled);
                self.say(advantage(self.fight, claim));
            }
            Event::AdvantageLost(who, forfeit) => self.forfeit(who, forfeit),
            Event::Became(who, State::Fled, Because::Choice) => {
                self.say(format!("{} flees", self.name(who)))
            }
            Event::Became(who, State::Surrendered, Because::Choice) => {
                self.say(format!("{} surrenders", self.name(who)))
            }
            Event::Ceased(
                who,
                State::Prone | State::Kneeling | State::Sitting,
                Because::Choice,
            ) => self.say(format!("{} gets up", self.name(who))),
            _ => {
                self.tell_exchange(event);
                self.tell_harm(event);
                self.tell_tale(event, ruled);
                self.tell_desk(event, ruled);
            }
        }
    }

    fn has_thrown(&self, thrower: Id, slot: Slot) -> bool {
        self.events[..self.at].iter().any(|event| match event {
            Event::Loosed {
                who,
                shot,
                spent: false,
                ..
            } => *who == thrower && shot.means == Armament::Weapon(slot),
            _ => false,
        })
    }

    fn placed(&mut self, who: Id, weapon: &str, place: Place) {
        let (name, weapon) = (self.name(who), spoken(weapon));
        match place {
            Place::Ground if self.in_sentence && self.follows_harm() => {
                self.add(format!(" and drops the {weapon}"))
            }
            Place::Ground | Place::Gone => self.say(format!("{name} drops the {weapon}")),
            Place::Broken => self.say(format!("{name}'s {weapon} is broken")),
            Place::Stowed => self.say(format!("{name} puts away the {weapon}")),
            Place::Hand(hand) => {
                self.say(format!("{name} readies the {weapon} in the {hand} hand"))
            }
        }
    }

    fn tire(&mut self, who: Id, change: i16, toll: Toll) {
        let (name, unchanged, change) = (self.name(who), change == 0, signed(change));
        match toll {
            _ if self.voice == Voice::Players || (unchanged && toll != Toll::Ruling) => {}
            Toll::Fighting
                if self.in_sentence && matches!(self.previous(), Some(Event::Fatigue { .. })) =>
            {
                self.add(format!(", {name} {change}"))
            }
            Toll::Time
                if self.in_sentence && matches!(self.previous(), Some(Event::Fatigue { .. })) =>
            {
                self.add(format!(", {name} {change}"))
            }
            Toll::Time => self.say(format!("fatigue eases: {name} {change}")),
            Toll::Fighting => {
                self.say(format!("fatigue from a minute's fighting: {name} {change}"))
            }
            Toll::Running | Toll::Rest | Toll::Stun
                if self.in_sentence && !self.fight[who].is_steed() =>
            {
                self.add(format!(" ({change} fatigue)"))
            }
            Toll::Running | Toll::Rest | Toll::Stun | Toll::Rite | Toll::Ruling => {
                self.say(format!("{name} has {change} fatigue"))
            }
        }
    }

    fn forfeit(&mut self, who: Id, forfeit: Forfeit) {
        let name = self.name(who);
        self.say(match forfeit {
            Forfeit::Declined => format!("{name} lets it go"),
            Forfeit::Second => {
                format!("{name} would have a tactical advantage, but this turn has had its one")
            }
            Forfeit::CancelledBy(rival) => {
                format!(
                    "{name}'s and {}'s tactical advantages cancel",
                    self.name(rival)
                )
            }
            Forfeit::Unable => format!("{name} is in no state to use a tactical advantage"),
        });
    }

    fn name(&self, id: Id) -> &'a Name {
        self.fight[id].name()
    }

    fn next(&self) -> Option<&'a Event> {
        self.events.get(self.at + 1).map(Event::fact)
    }

    fn previous(&self) -> Option<&'a Event> {
        self.events.get(self.at.checked_sub(1)?).map(Event::fact)
    }

    /// The event before this one, past any plain dice between them.
    fn cause(&self) -> Option<&'a Event> {
        self.events[..self.at]
            .iter()
            .map(Event::fact)
            .rfind(|event| !matches!(event, Event::Rolled(_)))
    }

    /// Text that only the GM is told.
    fn figures(&self, text: String) -> String {
        if self.voice == Voice::Gm {
            text
        } else {
            String::new()
        }
    }

    /// Starts a sentence.
    fn say(&mut self, sentence: impl AsRef<str>) {
        self.stop();
        let starts_with_name = self.events.get(self.at).is_some_and(|event| {
            event
                .people()
                .iter()
                .take(2)
                .any(|&id| sentence.as_ref().starts_with(&**self.name(id)))
        });
        self.add(if starts_with_name {
            sentence.as_ref().to_owned()
        } else {
            capitalised(sentence.as_ref())
        });
    }

    /// Goes on with the sentence.
    fn add(&mut self, clause: impl AsRef<str>) {
        if !self.in_sentence && !self.passage.text.is_empty() {
            self.passage.text.push(' ');
        }
        self.passage.text += if self.in_sentence {
            clause.as_ref()
        } else {
            clause.as_ref().trim_start()
        };
        self.in_sentence = true;
    }

    fn stop(&mut self) {
        if mem::take(&mut self.in_sentence) && !self.passage.text.ends_with(['.', '!', '?']) {
            self.passage.text.push('.');
        }
    }

    fn tone(&mut self, tone: Tone) {
        self.passage.tone = self.passage.tone.max(tone);
    }

    /// Ends the passage before the present event.
    fn close(&mut self, ruled: bool) {
        self.tell_unresolved();
        let overruled = mem::take(&mut self.overruled);
        if !overruled.is_empty() && self.voice == Voice::Gm {
            self.say(format!(
                "the GM set the {} roll",
                list(overruled.into_iter().map(roll_name), "and")
            ));
        }
        self.stop();
        self.passage.events.end = self.at;
        if self.passage.text.is_empty() {
            // Its silent events go with whatever is told next.
            return;
        }
        let next = Passage {
            events: self.at..self.at,
            tone: Tone::Plain,
            text: String::new(),
            people: Vec::new(),
            ..self.passage
        };
        let mut passage = mem::replace(&mut self.passage, next);
        let is_roster = |event: &&Event| {
            matches!(
                event.fact(),
                Event::RoundBegan { .. } | Event::RoundEnded { .. } | Event::Reordered { .. }
            )
        };
        passage.people = self.events[passage.events.clone()]
            .iter()
            .filter(|event| !is_roster(event))
            .flat_map(Event::people)
            .collect();
        passage.people.sort();
        passage.people.dedup();
        if ruled && self.voice == Voice::Gm {
            (passage.tone, passage.text) = (Tone::Ruling, format!("{BY_THE_GM}{}", passage.text));
        }
        self.passages.push(passage);
    }
}

/// Who has a tactical advantage, and why.
pub fn advantage(fight: &Encounter, Advantage { who, over, failed }: Advantage) -> String {
    let (who, over) = (fight[who].name(), fight[over].name());
    match failed {
        Some(RollKind::Initiative) => {
            format!("{who} has a tactical advantage, being quicker than {over}")
        }
        Some(RollKind::Hold | RollKind::Tangle) => {
            format!("{who} has a tactical advantage, with {over} caught")
        }
        Some(RollKind::Reeling) => format!("{who} has a tactical advantage, with {over} reeling"),
        Some(RollKind::Riding) => format!("{who} has a tactical advantage from fine riding"),
        Some(RollKind::Damage) => {
            format!("{who} has a tactical advantage from {over}'s broken weapon")
        }
        Some(RollKind::Parry) => {
            format!("{who} has a tactical advantage over {over} from the parry")
        }
        Some(kind) => format!("{who} has a tactical advantage from {over}'s failed {kind} roll"),
        None => format!("{who} has a tactical advantage, having outmanoeuvred {over}"),
    }
}
