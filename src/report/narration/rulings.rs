//! Telling what the GM has ruled.

use std::fmt::Display;

use super::narrator::Narrator;
use crate::{
    character::Wound,
    encounter::{Control, Event, Id, Recruit, SideId},
    report::phrases::{self, hexes_in_words},
    rules::{Options, Switch},
    words::{count, list, plain},
};

impl Narrator<'_> {
    /// Says it only of the GM's doing. The same event from a rule is bookkeeping.
    pub(super) fn ruled(&mut self, sentence: String) {
        if self.is_ruled {
            self.say(sentence);
        }
    }

    pub(super) fn ruled_of(&mut self, who: Id, predicate: impl Display) {
        if self.is_ruled {
            self.say_of(who, predicate);
        }
    }

    /// Those who join a side together share a sentence.
    pub(super) fn joined(&mut self, who: Id, recruit: &Recruit) {
        let name = self.name(who);
        let side = self.fight.side_name(recruit.side);
        let joins_too =
            |event: &Event| matches!(event, Event::Joined(_, other) if other.side == recruit.side);
        let is_first = !self.previous().is_some_and(joins_too);
        let is_last = !self.next().is_some_and(joins_too);
        match (is_first, is_last) {
            (true, true) if recruit.sheet.health.dead => {
                self.say_of(who, format!("joins {side}, dead"));
            }
            (true, true) => self.say_of(who, format!("joins {side}")),
            (true, false) => self.say(name),
            (false, false) => self.add(format!(", {name}")),
            (false, true) => self.add(format!(" and {name} join {side}")),
        }
    }

    pub(super) fn side_changed(&mut self, who: Id, side: SideId) {
        self.say_of(who, format!("goes over to {}", self.fight.side_name(side)));
    }

    pub(super) fn control_changed(&mut self, who: Id, control: Control) {
        let role = if control.player {
            "a player's character"
        } else {
            "an NPC"
        };
        let dice = if control.asked {
            "asked for"
        } else {
            "rolled at once"
        };
        self.ruled_of(who, format!("is {role}, whose dice are {dice}"));
    }

    pub(super) fn reordered(&mut self, moved: Id, order: &[Id]) {
        if matches!(self.previous(), Some(Event::Joined(..))) {
            return;
        }
        match order.iter().skip_while(|&&id| id != moved).nth(1) {
            Some(&next) => self.ruled_of(moved, format!("goes before {}", self.name(next))),
            None => self.ruled_of(moved, "goes last"),
        }
    }

    pub(super) fn ranged(&mut self, who: Id, other: Id, hexes: u16) {
        let range = hexes_in_words(hexes);
        self.ruled_of(who, format!("is {range} from {}", self.name(other)));
    }

    pub(super) fn parted(&mut self, who: Id, foe: Id) {
        self.ruled_of(who, format!("and {} are no longer engaged", self.name(foe)));
    }

    pub(super) fn foes_counted(&mut self, who: Id, foes: Option<u8>) {
        match foes {
            Some(foes) => self.ruled_of(who, format!("counts as facing {}", count(foes, "foe"))),
            None => self.ruled_of(who, "'s foes are counted from the engagements"),
        }
    }

    pub(super) fn wound_removed(&mut self, who: Id, wound: &Wound) {
        self.ruled_of(who, format!("is healed of: {}", phrases::wound(wound)));
    }

    pub(super) fn contest_won(&mut self, winner: Id, loser: Id) {
        self.ruled_of(winner, format!("beats {}", self.name(loser)));
    }

    pub(super) fn contest_tied(&mut self, winner: Id) {
        let winner = self.name(winner);
        self.ruled(format!("it is a tie; if one must win, it is {winner}"));
    }

    pub(super) fn options_changed(&mut self, from: &Options, to: &Options) {
        let change = |switch: &Switch| {
            let is_put_off = switch.name() == "sequencing" && self.passage.round > 0;
            let when = if is_put_off {
                " from the next round"
            } else {
                ""
            };
            format!("{} is {}{when}", switch.name(), (switch.get)(to))
        };
        let changes = list(to.differences(*from).map(change), "and");
        self.ruled(format!("rules: {changes}"));
    }

    pub(super) fn noted(&mut self, note: &str) {
        self.ruled(format!("note: {}", plain(note)));
    }
}
