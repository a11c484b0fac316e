//! The program's own dice.

use crate::{
    dice::{Dice, Seed},
    encounter::{About, Key, Scope},
    sequence::question::Answer,
    words::Word,
};

/// The program's dice for one turn. Each is a function of its key, so changing a defence changes no
/// other die, and a resumed fight needs no stream position.
#[derive(Clone, Copy, Debug)]
pub struct TurnDice {
    pub seed: Seed,
    pub turn: usize,
}

impl TurnDice {
    pub fn roll(self, key: Key, dice: Dice, rerolls: usize) -> Answer {
        let scope = match key.scope {
            Scope::Turn => 0,
            Scope::Advantage(nth) => 1 << 16 | u32::from(nth),
            Scope::Ruling(nth) => 2 << 16 | u32::from(nth),
        };
        // By its word, not its discriminant, so that adding a kind of roll moves no other die.
        let word = match key.about {
            About::Roll(kind) => kind.word(),
            About::Choice(topic) => topic.word(),
        };
        let kind = word.bytes().fold(0_u32, |hash, byte| {
            hash.wrapping_mul(31).wrapping_add(byte.into())
        });
        let who = key.who.map_or(u32::MAX, |id| id.0.into());
        let address = [
            self.turn as u32,
            scope,
            who,
            kind,
            key.nth.into(),
            rerolls as u32,
        ];
        Answer::Rolled(dice, self.seed.stream(address).roll(dice))
    }
}
