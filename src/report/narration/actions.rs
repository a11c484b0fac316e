//! Telling how people move, ride, grapple and tire.

use super::narrator::Narrator;
use crate::{
    encounter::{Event, Gait, Hold, Id, Toll},
    report::phrases::{grab, hexes_in_words},
    words::{count, signed},
};

impl Narrator<'_> {
    pub(super) fn moved(&mut self, who: Id, gait: Gait, feet: u16) {
        // In some counts, a slow walker gains no hex.
        if feet > 0 {
            let distance = self.figures(format!(" up to {feet} feet"));
            self.say_of(who, format!("{gait}s{distance}"));
        }
    }

    pub(super) fn closed(&mut self, hexes: i16) {
        if hexes != 0 && self.in_sentence {
            let way = if hexes > 0 { "nearer" } else { "further off" };
            self.add(format!(", {} {way}", hexes_in_words(hexes.unsigned_abs())));
        }
    }

    pub(super) fn tired(&mut self, who: Id, change: i16, toll: Toll) {
        if change == 0 && toll != Toll::Ruling {
            return;
        }
        let name = self.name(who);
        let change = signed(change);
        let is_listing = self.in_sentence && matches!(self.previous(), Some(Event::Fatigue { .. }));
        match toll {
            Toll::Fighting | Toll::Time if is_listing => self.add(format!(", {name} {change}")),
            Toll::Time => self.say(format!("fatigue eases: {name} {change}")),
            Toll::Fighting => {
                self.say(format!("fatigue from a minute's fighting: {name} {change}"));
            }
            Toll::Running | Toll::Rest | Toll::Stun
                if self.in_sentence && !self.fight[who].is_steed() =>
            {
                self.add(format!(" ({change} fatigue)"));
            }
            Toll::Running | Toll::Rest | Toll::Stun | Toll::Rite | Toll::Ruling => {
                self.say_of(who, format!("has {change} fatigue"));
            }
        }
    }

    pub(super) fn seized(&mut self, hold: Hold) {
        let held = self.name(hold.held);
        let grab = grab(hold.grab);
        self.say_of(hold.holder, format!("has {held} by the {grab}"));
    }

    pub(super) fn released(&mut self, holder: Id, held: Id) {
        self.say_of(holder, format!("no longer holds {}", self.name(held)));
    }

    pub(super) fn mounted(&mut self, who: Id, steed: Id) {
        self.say_with_roll(who, format!("mounts {}", self.name(steed)));
    }

    pub(super) fn rode(&mut self, who: Id, gait: Gait) {
        if gait != Gait::Walk {
            self.say_of(who, format!("rides at a {gait}"));
        }
    }

    pub(super) fn scored(&mut self, who: Id, total: u8) {
        self.say_of(who, format!("has {}", count(total, "point")));
    }
}
