//! The combat matrix and the results in its cells.

use std::{fmt, str::FromStr};

use serde::Deserialize;

use crate::{
    dice::Level,
    words::{as_text, plain, vocabulary},
};

vocabulary! {
    pub enum DefenceKind as "defence" {
        Block = "block",
        Counterstrike = "counterstrike",
        Dodge = "dodge",
        Ignore = "ignore",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Party {
    Attacker,
    Defender,
    Both,
}

impl Party {
    pub fn includes(self, other: Self) -> bool {
        self == Self::Both || self == other
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// Who strikes, and with how many dice.
    Strike(Party, u8),
    Block,
    Fumble(Party),
    Stumble(Party),
    Advantage(Party),
    Miss,
}

impl FromStr for Outcome {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let unknown =
            || format!("unknown result \"{}\"; expected one like A*2, DF, BS, DTA, block or -", plain(code));
        let (party, rest) = match code.split_at_checked(1) {
            _ if code == "block" => return Ok(Self::Block),
            Some(("-", "")) => return Ok(Self::Miss),
            Some(("A", rest)) => (Party::Attacker, rest),
            Some(("D", rest)) => (Party::Defender, rest),
            Some(("B", rest)) => (Party::Both, rest),
            _ => return Err(unknown()),
        };
        match rest {
            "F" => Ok(Self::Fumble(party)),
            "S" => Ok(Self::Stumble(party)),
            "TA" => Ok(Self::Advantage(party)),
            _ => {
                let dice = rest.strip_prefix('*').and_then(|dice| dice.parse().ok()).filter(|&dice| dice > 0);
                dice.map(|dice| Self::Strike(party, dice)).ok_or_else(unknown)
            }
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |party| match party {
            Party::Attacker => 'A',
            Party::Defender => 'D',
            Party::Both => 'B',
        };
        f.pad(&match *self {
            Self::Strike(party, dice) => format!("{}*{dice}", letter(party)),
            Self::Block => "block".into(),
            Self::Fumble(party) => format!("{}F", letter(party)),
            Self::Stumble(party) => format!("{}S", letter(party)),
            Self::Advantage(party) => format!("{}TA", letter(party)),
            Self::Miss => "-".into(),
        })
    }
}

as_text!(Outcome);

type Grid = [[Outcome; 4]; 4];

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Matrix {
    block: Grid,
    counterstrike: Grid,
    dodge: Grid,
    ignore: [Outcome; 4],
}

impl Matrix {
    /// Combat 9. A defender who made no roll has ignored the attack.
    pub fn outcome(&self, defence: DefenceKind, attacker: Level, defender: Option<Level>) -> Outcome {
        let (row, column) = (attacker as usize, defender.map(|level| level as usize));
        match (defence, column) {
            (DefenceKind::Block, Some(column)) => self.block[row][column],
            (DefenceKind::Counterstrike, Some(column)) => self.counterstrike[row][column],
            (DefenceKind::Dodge, Some(column)) => self.dodge[row][column],
            (DefenceKind::Ignore, _) | (_, None) => self.ignore[row],
        }
    }
}
