//! Telling the states and modifiers that come and go.

use super::{narrator::Narrator, passage::Tone};
use crate::{
    encounter::{Because, Event, Id, Special, State, Term},
    report::phrases::{state_phrase, term},
    words::signed,
};

impl Narrator<'_> {
    pub(super) fn became(&mut self, who: Id, state: State, because: Because) {
        match because {
            Because::Roll if state == State::Down => {
                self.say_of(who, "is out of the fight");
                self.tone(Tone::Grave);
            }
            Because::Roll
                if state == State::Dead
                    && matches!(self.previous(), Some(Event::WoundChanged(..))) =>
            {
                self.add(format!(", and {} dies", self.name(who)));
                self.tone(Tone::Grave);
            }
            Because::Roll | Because::Bloodloss => self.succumbed(who, state),
            Because::Choice => self.chose_to_be(who, state),
            Because::Hunger => self.deprived(who, state, "food"),
            Because::Thirst => self.deprived(who, state, "water"),
            Because::Breath => self.deprived(who, state, "air"),
            Because::Consequence => {
                if state == State::Prone && matches!(self.previous(), Some(Event::Crippled { .. }))
                {
                    self.add(" and falls");
                    self.tone(Tone::Harm);
                }
            }
            Because::Dispatched(killer) => {
                self.say_of(killer, format!("dispatches {}", self.name(who)));
                self.tone(Tone::Grave);
            }
            Because::Ruling if state == State::Removed => self.say_of(who, "leaves the fight"),
            Because::Ruling => self.say_of(who, format!("{} {}", verb(state), state_phrase(state))),
        }
    }

    /// The end of the sentence that tells of a failed roll, or of bleeding.
    fn succumbed(&mut self, who: Id, state: State) {
        let (clause, tone) = match state {
            State::Dead => (" and dies", Tone::Grave),
            State::Unconscious => (" and falls unconscious", Tone::Grave),
            State::Comatose => (" into a coma", Tone::Grave),
            State::Shock => (", in shock", Tone::Harm),
            State::Stunned => (" and is stunned", Tone::Harm),
            State::Prone => (" and falls", Tone::Harm),
            _ => return,
        };
        if self.in_sentence {
            self.add(clause);
        } else {
            // A ruling has come between the roll and what follows from it.
            self.say_of(who, format!("is {}", state_phrase(state)));
        }
        self.tone(tone);
    }

    fn chose_to_be(&mut self, who: Id, state: State) {
        use State::*;
        match state {
            Fled => self.say_of(who, "flees"),
            Surrendered => self.say_of(who, "surrenders"),
            Loaded => self.say_of(who, "loads"),
            Slung => self.say_of(who, "slings the shield"),
            Reeling | Kneeling | Sitting | Flustered | Frozen | Watching | Fending => {
                self.say_of(who, format!("is {state}"));
            }
            _ if state.is_mood() => self.say_of(who, format!("is {state}")),
            _ => {}
        }
    }

    fn deprived(&mut self, who: Id, state: State, need: &str) {
        self.say_of(who, format!("is {state} for want of {need}"));
        self.tone(Tone::Grave);
    }

    pub(super) fn ceased(&mut self, who: Id, state: State, because: Because) {
        match (because, state) {
            (Because::Roll, State::Unconscious) => self.add(" and wakes"),
            (Because::Choice, State::Prone | State::Kneeling | State::Sitting) => {
                self.say_of(who, "gets up");
            }
            (Because::Choice, State::Unstrung) => self.say_of(who, "strings the bow"),
            (Because::Choice, State::Slung) => self.say_of(who, "grips the shield"),
            (Because::Choice, _) if state.is_mood() || state == State::Reeling => {
                self.say_with_roll(who, format!("is no longer {state}"));
            }
            (Because::Ruling, _) => {
                let predicate = format!("{} no longer {}", verb(state), state_phrase(state));
                self.say_of(who, predicate);
            }
            _ => {}
        }
    }

    pub(super) fn modifier_added(&mut self, who: Id, modifier: &Term) {
        self.say_of(who, format!("has {} on the next test", term(modifier)));
    }

    pub(super) fn special_added(&mut self, who: Id, special: &Special) {
        let amount = signed(special.amount);
        let name = &special.name;
        let predicate = match special.until {
            _ if !self.is_ruled => {
                let amount = self.figures(format!(" ({amount})"));
                format!("is hampered: {name}{amount}")
            }
            Some(round) => format!("has {amount} {name} until the end of round {round}"),
            None => format!("has {amount} {name}"),
        };
        self.say_of(who, predicate);
    }
}

fn verb(state: State) -> &'static str {
    match state {
        State::Fled | State::Surrendered | State::Yielded => "has",
        _ => "is",
    }
}
