//! The ways in which a rule moves anyone, with a map or without. `map.rs` has those that need one.

use super::Referee;
use crate::{
    encounter::{Event, Gait, Id, Position},
    sequence::{figures::FEET_A_HEX, routes},
};

/// How far a move goes, and how fast.
#[derive(Clone, Copy)]
pub struct Stride {
    pub gait: Gait,
    pub feet: u16,
}

impl Stride {
    pub fn of_hexes(gait: Gait, hexes: u16) -> Self {
        Self {
            gait,
            feet: hexes.saturating_mul(FEET_A_HEX as u16),
        }
    }

    fn hexes(self) -> u16 {
        self.feet / FEET_A_HEX as u16
    }
}

impl Referee<'_> {
    /// A move that brings them no nearer to anyone, nor further.
    pub fn move_about(&mut self, who: Id, Stride { gait, feet }: Stride) {
        self.record(Event::Moved { who, gait, feet });
    }

    /// It ends no nearer than `halt` hexes.
    pub fn move_towards(&mut self, who: Id, stride: Stride, foe: Id, halt: u16) {
        let range = self.now().range(who, foe);
        self.move_about(who, stride);
        if let Some(from) = range {
            let to = from.saturating_sub(stride.hexes()).max(halt.min(from));
            self.record(Event::Closed {
                who,
                hexes: (from - to) as i16,
            });
            self.stand_off(who, foe, to);
        }
    }

    pub fn move_away(&mut self, who: Id, stride: Stride) {
        self.move_about(who, stride);
        self.record(Event::Closed {
            who,
            hexes: -(stride.hexes() as i16),
        });
    }

    pub fn engage(&mut self, who: Id, foe: Id) {
        self.draw_alongside(who, foe);
        self.record(Event::Engaged { who, foe });
    }

    /// From everyone nearby.
    pub fn disengage(&mut self, who: Id) {
        match routes::step_clear(self.now(), who) {
            Some(step) => self.take_steps(who, &step, 0..1),
            None if self.now().has_map() => {}
            None => self.record(Event::Disengaged(who)),
        }
    }

    /// From this one only.
    pub fn part(&mut self, who: Id, foe: Id) {
        if !self.now().has_map() {
            self.record(Event::Parted { who, foe });
        }
    }

    /// A hex back from the other, and so out of engagement with them.
    pub fn push_back(&mut self, who: Id, from: Id) {
        self.drive_from(who, from);
        self.stand_off(who, from, Position::REACH);
    }

    pub fn stand_off(&mut self, who: Id, other: Id, hexes: u16) {
        if !self.now().has_map() {
            self.record(Event::Ranged { who, other, hexes });
        }
    }
}
