//! Telling a shot, from loosing to landing.

use super::narrator::Narrator;
use crate::{
    encounter::{Event, Id, Landing, Shot},
    report::phrases::{hexes_in_words, spoken},
    rules::Spot,
};

impl Narrator<'_> {
    pub(super) fn loosed(&mut self, who: Id, verb: &str, weapon: &str, shot: Shot) {
        let weapon = spoken(weapon);
        let target = match shot.aim {
            Some(_) => self.name(shot.target).to_string(),
            None => format!("a mark near {}", self.name(shot.target)),
        };
        let range = self.figures(format!(", {}", hexes_in_words(shot.hexes)));
        self.say_of(who, format!("{verb} the {weapon} at {target}{range}"));
    }

    pub(super) fn landed(&mut self, spot: Spot, landing: Landing) {
        let fate = match landing {
            Landing::Wide => "misses",
            Landing::Cover => "strikes the cover",
            Landing::Shield => "strikes the shield",
            Landing::Body => "hits",
        };
        let is_charted = Spot::ROWS.contains(&spot.row) && spot.column.abs() <= Spot::WIDEST;
        let place = if is_charted {
            self.figures(format!(" ({spot})"))
        } else if landing == Landing::Wide || !self.fight.has_map() {
            " widely".into()
        } else {
            String::new()
        };
        self.say(format!("it {fate}{place}"));
    }

    /// How someone who was not shot at comes to be in the missile's way.
    pub(super) fn came_between(&mut self, who: Id) {
        let landing = self.earlier().find_map(|event| match *event.fact() {
            Event::Landed {
                target, landing, ..
            } => Some((target, landing)),
            Event::Loosed { shot, .. } => Some((shot.target, Landing::Wide)),
            _ => None,
        });
        match landing.filter(|&(target, _)| target != who) {
            Some((target, Landing::Body)) => {
                let whom = self.figures(format!(" for {}", self.name(target)));
                self.say_of(who, format!("steps in{whom}"));
            }
            Some(_) => self.say(format!("it strays towards {}", self.name(who))),
            None => {}
        }
    }

    pub(super) fn deviated(&mut self, digit: u8, inches: u16) {
        let way = match Spot::direction(digit.into()) {
            (..0, ..0) => "low and left",
            (..0, 0) => "low",
            (..0, _) => "low and right",
            (_, ..0) => "high and left",
            (_, 0) => "high",
            _ => "high and right",
        };
        self.say(format!("it falls {inches} inches {way} of the mark"));
    }

    /// The direction is a d10, clockwise from straight up.
    pub(super) fn scattered(&mut self, direction: u8, hexes: u16) {
        let way = match direction {
            1 => "high",
            2 => "high and right",
            3 | 4 => "right",
            5 => "low and right",
            6 => "low",
            7 => "low and left",
            8 | 9 => "left",
            _ => "high and left",
        };
        self.say(format!("it goes {} {way}", hexes_in_words(hexes)));
    }
}
