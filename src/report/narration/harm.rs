//! Telling blows, wounds, bleeding and other harm.

use super::{narrator::Narrator, passage::Tone};
use crate::{
    character::{Layer, Wound},
    encounter::{Burning, Event, Hit, Id},
    report::phrases::{self, bleeding, injury, limb},
    rules::{Location, Outcome, Party},
    words::count,
};

impl Narrator<'_> {
    pub(super) fn struck(&mut self, hit: &Hit) {
        if self.in_sentence && self.victim_is_plain() {
            self.add(":");
        } else {
            self.say_of(hit.victim, "is struck:");
        }
        let (_, points) = hit.read_as;
        let impact = format!("{} {}", hit.aspect, hit.impact());
        let sum = match Layer::total(&hit.layers) {
            0 => impact,
            armour if points == 0 => format!("{impact} against armour {armour}"),
            armour => format!("{impact} − {armour}"),
        };
        self.add(self.figures(format!(" {sum},")));
        if points == 0 {
            self.add(format!(" no harm to the {}", hit.location));
        }
    }

    /// Whether this is the one blow of the exchange just told.
    fn victim_is_plain(&self) -> bool {
        let landmark = self
            .earlier()
            .find(|event| matches!(event, Event::Resolved(_) | Event::Struck(_) | Event::Gm(_)));
        matches!(landmark, Some(Event::Resolved(Outcome::Strike(party, _))) if *party != Party::Both)
    }

    pub(super) fn wounded(&mut self, who: Id, wound: &Wound) {
        let figures = self.figures(format!(" ({} IP{})", wound.points, bleeding(wound)));
        let harm = format!("a {} to the {}{figures}", injury(wound), wound.location);
        if self.in_sentence && matches!(self.cause(), Some(Event::Struck(_))) {
            self.add(format!(" {harm}"));
        } else {
            self.say_of(who, format!("has {harm}"));
        }
        self.tone(Tone::Harm);
    }

    /// After an amputation roll, it is the loss of the part.
    pub(super) fn wound_changed(&mut self, who: Id, wound: &Wound) {
        if matches!(self.previous(), Some(Event::Compared { .. })) {
            let figures = format!(" ({}, bleeding {})", wound.severity, wound.bleeding);
            let figures = self.figures(figures);
            self.say(format!("the {} is severed{figures}", wound.location));
            self.tone(Tone::Grave);
        } else {
            let now = phrases::wound(wound);
            self.ruled_of(who, format!("'s wound {} is now: {now}", wound.id.0));
        }
    }

    pub(super) fn crippled(&mut self, who: Id, location: Location) {
        let limb = limb(&self.fight[who], location);
        self.say_of(who, format!("loses the use of the {limb}"));
    }

    pub(super) fn bled(&mut self, who: Id, change: i16, total: u16) {
        if self.is_ruled {
            self.say_of(who, format!("has bloodloss {total}"));
        } else {
            let figures = self.figures(format!(" {change} ({total} lost)"));
            self.say_of(who, format!("bleeds{figures}"));
        }
    }

    pub(super) fn stanched(&mut self, who: Id, patient: Id, location: Location, bleeding: u8) {
        let test = match self.previous() {
            Some(Event::Tested(test)) => Some(test),
            _ => None,
        };
        let verb = match bleeding {
            0 => "stops",
            _ if test.is_some_and(|test| test.level.succeeded()) => "slows",
            _ => "fails to stop",
        };
        let whose = self.whose(who, patient);
        let roll = test.map(|test| self.against(test)).unwrap_or_default();
        let predicate = format!("{verb} the bleeding from {whose} {location}{roll}");
        self.say_of(who, predicate);
    }

    pub(super) fn burning_set(&mut self, who: Id, fire: Option<&Burning>) {
        match fire {
            Some(fire) => self.say_of(who, format!("'s {} is burning", fire.piece)),
            None => self.say(format!("the flames on {} are out", self.name(who))),
        }
    }

    pub(super) fn breathless(&mut self, who: Id, turns: u16) {
        if turns > 0 {
            let turns = count(turns, "turn");
            self.say_of(who, format!("has been {turns} without air"));
        }
    }

    pub(super) fn mopped_up(&mut self, who: Id, minutes: u8) {
        let minutes = count(minutes, "minute");
        self.say_of(who, format!("comes round after {minutes}"));
    }
}
