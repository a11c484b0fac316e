//! Telling the order of play: rounds, lost turns, tactical advantages and the verdict.

use super::{narrator::Narrator, passage::Tone};
use crate::{
    encounter::{Advantage, Encounter, Event, Forfeit, Id, RollKind, State, Verdict},
    report::phrases,
};

impl Narrator<'_> {
    pub(super) fn round_began(&mut self, round: u32) {
        self.title(format!("Round {round}"), Tone::Heading);
        self.passage.round = round;
    }

    /// Those who are out for longer go without a word.
    pub(super) fn turn_lost(&mut self, who: Id, being: State) {
        if matches!(being, State::Stunned | State::Surprised) {
            self.say_of(who, format!("is {being} and loses the turn"));
        }
    }

    /// The GM's own change of order is told as that.
    pub(super) fn tie_broken(&mut self, who: Id, rank: i32) {
        if self.is_ruled {
            return;
        }
        let name = self.name(who);
        if self.in_sentence && matches!(self.cause(), Some(Event::TieBroken { .. })) {
            self.add(format!(", {name} ({rank})"));
        } else {
            self.say(format!("ties in initiative: {name} ({rank})"));
        }
    }

    pub(super) fn advantage_taken(&mut self, taken: Advantage) {
        self.close();
        self.say(advantage(self.fight, taken));
    }

    pub(super) fn advantage_lost(&mut self, who: Id, forfeit: Forfeit) {
        let predicate = match forfeit {
            Forfeit::Declined => "lets it go",
            Forfeit::Second => "would have a tactical advantage, but this turn has had its one",
            Forfeit::CancelledBy(rival) => {
                &format!("'s and {}'s tactical advantages cancel", self.name(rival))
            }
            Forfeit::Unable => "is in no state to use a tactical advantage",
        };
        self.say_of(who, predicate);
    }

    pub(super) fn decided(&mut self, verdict: Verdict) {
        self.say(phrases::verdict(self.fight, verdict));
        self.tone(Tone::Grave);
    }
}

/// Who has a tactical advantage, and why.
pub fn advantage(fight: &Encounter, advantage: Advantage) -> String {
    let over = fight[advantage.over].name();
    let why = match advantage.failed {
        Some(RollKind::Initiative) => format!(", being quicker than {over}"),
        Some(RollKind::Hold | RollKind::Tangle) => format!(", with {over} caught"),
        Some(RollKind::Reeling) => format!(", with {over} reeling"),
        Some(RollKind::Riding) => " from fine riding".into(),
        Some(RollKind::Damage) => format!(" from {over}'s broken weapon"),
        Some(RollKind::Parry) => format!(" over {over} from the parry"),
        Some(kind) => format!(" from {over}'s failed {kind} roll"),
        None => format!(", having outmanoeuvred {over}"),
    };
    let who = fight[advantage.who].name();
    format!("{who} has a tactical advantage{why}")
}
