//! Joins clauses into sentences, and sentences into passages.

use std::{fmt::Display, mem};

use tiny_sort::stable::sort;

use super::passage::{BY_THE_GM, Passage, Tone};
use crate::{
    encounter::{By, Defence, Encounter, Event, Id, Roll, RollKind, Test},
    game::{Game, Moment},
    report::phrases::roll_name,
    rules::Matrix,
    words::{Name, capitalised, list},
};

/// Who is listening.
#[derive(PartialEq)]
pub(super) enum Voice {
    Gm,
    /// They hear only the events that are marked here, and those without their figures.
    Players(Vec<bool>),
}

/// What is known so far of an exchange that the matrix has yet to settle.
pub(super) struct Exchange<'a> {
    pub attacker: Id,
    pub defender: Id,
    /// What the attack is called: "broadsword", "grab".
    pub blow: String,
    /// Nothing where both sides simply test.
    pub defence: Option<Defence>,
    pub tests: Vec<&'a Test>,
    pub is_told: bool,
}

pub(super) struct Narrator<'a> {
    pub fight: &'a Encounter,
    voice: Voice,
    events: &'a [Event],
    at: usize,
    /// The passage is of the GM's doing.
    pub is_ruled: bool,
    /// The last sentence can still be added to.
    pub in_sentence: bool,
    pub exchange: Option<Exchange<'a>>,
    /// The rolls of this passage that the GM set.
    overruled: Vec<RollKind>,
    pub passage: Passage,
    passages: Vec<Passage>,
}

impl<'a> Narrator<'a> {
    pub fn new(game: &'a Game, fight: &'a Encounter, turn: usize, voice: Voice) -> Self {
        let round = turn.checked_sub(1).map_or(0, |last| game.round_of(last));
        Self {
            fight,
            voice,
            events: game.events(turn),
            at: 0,
            is_ruled: false,
            in_sentence: false,
            exchange: None,
            overruled: Vec::new(),
            passage: Passage::blank(Moment { turn, events: 0 }, round),
            passages: Vec::new(),
        }
    }

    /// A passage begins at `break_at`, whatever it would have been part of.
    pub fn tell_turn(mut self, break_at: usize) -> Vec<Passage> {
        for (at, event) in self.events.iter().enumerate() {
            self.at = at;
            if at == break_at
                || event.is_ruled() != self.is_ruled
                || self.passage.tone.is_title()
                || begins_passage(event.fact())
            {
                self.close();
                self.is_ruled = event.is_ruled();
            }
            if self.is_heard() {
                self.overruled.extend(set_by_the_gm(event.fact()));
                self.tell(event.fact());
            }
        }
        self.at = self.events.len();
        self.close();
        self.passages
    }

    fn is_heard(&self) -> bool {
        match &self.voice {
            Voice::Gm => true,
            Voice::Players(is_public) => is_public[self.at],
        }
    }

    pub fn name(&self, id: Id) -> &'a Name {
        self.fight[id].name()
    }

    /// "the", or "Bob's" where the owner is someone else.
    pub fn whose(&self, who: Id, owner: Id) -> String {
        if who == owner {
            "the".into()
        } else {
            format!("{}'s", self.name(owner))
        }
    }

    /// The turn's events before this one, the latest first.
    pub fn earlier(&self) -> impl Iterator<Item = &'a Event> + use<'a> {
        self.events[..self.at].iter().rev()
    }

    pub fn previous(&self) -> Option<&'a Event> {
        self.earlier().next().map(Event::fact)
    }

    pub fn present(&self) -> Option<&'a Event> {
        self.events.get(self.at).map(Event::fact)
    }

    pub fn next(&self) -> Option<&'a Event> {
        self.events.get(self.at + 1).map(Event::fact)
    }

    /// The event before this one, past any plain dice between them.
    pub fn cause(&self) -> Option<&'a Event> {
        self.earlier()
            .map(Event::fact)
            .find(|event| !matches!(event, Event::Rolled(_)))
    }

    /// Text that only the GM is told.
    pub fn figures(&self, text: String) -> String {
        match self.voice {
            Voice::Gm => text,
            Voice::Players(_) => String::new(),
        }
    }

    /// Starts a sentence. A name keeps its own spelling at the head of one.
    pub fn say(&mut self, sentence: impl AsRef<str>) {
        let sentence = sentence.as_ref();
        self.stop();
        let people = self.events.get(self.at).map(Event::people);
        let mut subjects = people.iter().flatten().take(2);
        if subjects.any(|&id| sentence.starts_with(&**self.name(id))) {
            self.add(sentence);
        } else {
            self.add(capitalised(sentence));
        }
    }

    /// Starts a sentence with a name: "Bob" and "rests", or "Bob" and "'s bow snaps".
    pub fn say_of(&mut self, who: Id, predicate: impl Display) {
        let predicate = predicate.to_string();
        let space = if predicate.starts_with('\'') { "" } else { " " };
        self.say(format!("{}{space}{predicate}", self.name(who)));
    }

    /// Goes on with the sentence.
    pub fn add(&mut self, clause: impl AsRef<str>) {
        let clause = clause.as_ref();
        if self.in_sentence {
            self.passage.text += clause;
            return;
        }
        if !self.passage.text.is_empty() {
            self.passage.text.push(' ');
        }
        self.passage.text += clause.trim_start();
        self.in_sentence = true;
    }

    pub fn stop(&mut self) {
        if self.in_sentence && !self.passage.text.ends_with(['.', '!', '?']) {
            self.passage.text.push('.');
        }
        self.in_sentence = false;
    }

    /// Makes the passage at least this weighty.
    pub fn tone(&mut self, tone: Tone) {
        self.passage.tone = self.passage.tone.max(tone);
    }

    /// Starts a passage that is a title and nothing more.
    pub fn title(&mut self, text: String, tone: Tone) {
        self.close();
        self.passage.text = text;
        self.passage.tone = tone;
    }

    /// Ends the passage before the present event.
    pub fn close(&mut self) {
        self.tell_unresolved();
        let overruled = mem::take(&mut self.overruled);
        if !overruled.is_empty() && self.voice == Voice::Gm {
            let rolls = list(overruled.into_iter().map(roll_name), "and");
            self.say(format!("the GM set the {rolls} roll"));
        }
        self.stop();
        self.passage.events.end = self.at;
        if self.passage.text.is_empty() {
            // Its silent events go with whatever is told next.
            return;
        }
        let next = Passage::blank(self.passage.end(), self.passage.round);
        let mut passage = mem::replace(&mut self.passage, next);
        passage.people = people_in(&self.events[passage.events.clone()]);
        if self.is_ruled && self.voice == Voice::Gm {
            passage.tone = Tone::Ruling;
            passage.text.insert_str(0, BY_THE_GM);
        }
        self.passages.push(passage);
    }
}

/// Each ruling is an entry of its own, and so is each tilt and each of those who are mopped up.
fn begins_passage(event: &Event) -> bool {
    match event {
        Event::RulingBegan | Event::Allowed(_) => true,
        Event::Struggled { matrix, .. } => *matrix == Matrix::Joust,
        Event::Rolled(roll) => roll.key.roll_kind() == Some(RollKind::Mopping),
        _ => false,
    }
}

fn set_by_the_gm(event: &Event) -> Option<RollKind> {
    match event {
        Event::Rolled(Roll { key, by, .. }) | Event::Tested(Test { key, by, .. })
            if *by == By::Gm =>
        {
            key.roll_kind()
        }
        _ => None,
    }
}

/// To be listed in the order of turns is not to take part.
fn people_in(events: &[Event]) -> Vec<Id> {
    let lists_everyone = |event: &Event| {
        matches!(
            event.fact(),
            Event::RoundBegan { .. } | Event::RoundEnded { .. } | Event::Reordered { .. }
        )
    };
    let mut people: Vec<Id> = events
        .iter()
        .filter(|event| !lists_everyone(event))
        .flat_map(Event::people)
        .collect();
    sort(&mut people);
    people.dedup();
    people
}
