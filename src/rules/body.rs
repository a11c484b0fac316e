//! The anatomy that strikes land on.

use std::{fmt, str::FromStr};

use crate::words::{NoMatch, Word, as_text, vocabulary};

vocabulary! {
    #[derive(Default)]
    pub enum Body as "body type" {
        #[default]
        Humanoid = "humanoid",
        Quadruped = "quadruped",
        Avian = "avian",
        Serpentine = "serpentine",
    }
}

vocabulary! {
    /// Where an attack is aimed.
    pub enum Zone as "aiming zone" {
        High = "high" | "head",
        Arms = "arms",
        Mid = "mid" | "body",
        Legs = "legs",
        Low = "low",
    }
}

vocabulary! {
    pub enum Part as "body part" {
        Skull = "skull" | "sk" | "head",
        Eye = "eye",
        Face = "face" | "fa",
        Neck = "neck" | "nk",
        Shoulder = "shoulder" | "sh",
        UpperArm = "upper arm" | "ua" | "arm",
        Elbow = "elbow" | "el",
        Forearm = "forearm" | "fo",
        Hand = "hand" | "ha",
        Wing = "wing" | "wg",
        Thorax = "thorax" | "tx" | "chest",
        Abdomen = "abdomen" | "ab" | "belly",
        Hip = "hip" | "hp" | "pelvis",
        Groin = "groin" | "gr",
        Tail = "tail" | "ta",
        Thigh = "thigh" | "th",
        Knee = "knee" | "kn",
        Calf = "calf" | "cf" | "calves",
        Foot = "foot" | "ft" | "feet" | "hoof",
        /// Not of this body: the blow finds the mount under it.
        Steed = "steed",
        /// Not of this body: the blow finds the legs of whoever rides it.
        Rider = "rider" | "rd",
    }
}

impl Part {
    pub fn is_paired(self) -> bool {
        self == Self::Eye || self == Self::Wing || self.is_arm() || self.is_leg()
    }

    pub fn is_arm(self) -> bool {
        (Self::Shoulder..=Self::Hand).contains(&self)
    }

    pub fn is_leg(self) -> bool {
        self == Self::Hip || self.is_below_hip()
    }

    pub fn is_below_hip(self) -> bool {
        (Self::Thigh..=Self::Foot).contains(&self)
    }

    pub fn is_head_or_neck(self) -> bool {
        matches!(self, Self::Skull | Self::Eye | Self::Face | Self::Neck)
    }

    /// Head, neck and trunk: what cannot be severed and survived.
    pub fn is_vital(self) -> bool {
        self.is_head_or_neck() || matches!(self, Self::Thorax | Self::Abdomen | Self::Groin)
    }

    /// The parts of a body proper, from head to foot.
    pub fn anatomy() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|&part| part <= Self::Foot)
    }
}

vocabulary! {
    /// The finer spots of the face and the hand.
    pub enum Detail as "spot" {
        Jaw = "jaw",
        Eye = "eye",
        Cheek = "cheek",
        Nose = "nose",
        Ear = "ear",
        Mouth = "mouth",
        Finger = "finger",
        Thumb = "thumb",
        Palm = "palm",
        Knuckles = "knuckles",
        Wrist = "wrist",
    }
}

impl Detail {
    pub fn part(self) -> Part {
        match self {
            Self::Eye => Part::Eye,
            Self::Jaw | Self::Cheek | Self::Nose | Self::Ear | Self::Mouth => Part::Face,
            Self::Finger | Self::Thumb | Self::Palm | Self::Knuckles | Self::Wrist => Part::Hand,
        }
    }

    pub fn is_paired(self) -> bool {
        !matches!(self, Self::Jaw | Self::Nose | Self::Mouth)
    }
}

vocabulary! {
    pub enum Side as "side of the body" {
        Left = "left" | "l",
        Right = "right" | "r",
    }
}

impl Side {
    /// Strike Location table: odd is left and even is right.
    pub fn of_roll(roll: i32) -> Self {
        if roll % 2 == 0 {
            Self::Right
        } else {
            Self::Left
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

vocabulary! {
    /// Which pair of a quadruped's legs.
    pub enum End as "pair of legs" {
        Fore = "fore" | "front",
        Hind = "hind" | "rear",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limb {
    Arm(Side),
    Leg(Side, End),
}

/// One spot on a body, such as "left hind knee" or "right thumb".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub part: Part,
    pub side: Option<Side>,
    pub end: Option<End>,
    pub detail: Option<Detail>,
}

impl Location {
    /// `side` counts only where the body has two of the part.
    pub fn new(part: Part, side: Side) -> Self {
        Self {
            part,
            side: part.is_paired().then_some(side),
            end: None,
            detail: None,
        }
    }

    pub fn detailed(detail: Detail, side: Side) -> Self {
        Self {
            part: detail.part(),
            side: detail.is_paired().then_some(side),
            end: None,
            detail: (detail != Detail::Eye).then_some(detail),
        }
    }

    /// The next place on the way to the thorax, where every way ends.
    pub fn inward(self) -> Option<Self> {
        use Part::*;
        let part = match self.part {
            Thorax | Steed | Rider => return None,
            Eye => Face,
            Face => Skull,
            Skull => Neck,
            Neck | Shoulder | Wing | Abdomen => Thorax,
            Hip | Groin | Tail => Abdomen,
            Thigh => Hip,
            UpperArm | Elbow | Forearm | Hand | Knee | Calf | Foot => {
                Part::ALL[self.part as usize - 1]
            }
        };
        Some(Self {
            part,
            side: self.side.filter(|_| part.is_paired()),
            end: self.end.filter(|_| part.is_below_hip()),
            detail: None,
        })
    }

    /// This part, and each one after it on the way to the thorax.
    pub fn inwards(self) -> impl Iterator<Item = Self> {
        let part = Self {
            detail: None,
            side: self.side.filter(|_| self.part.is_paired()),
            ..self
        };
        std::iter::successors(Some(part), |place| place.inward())
    }

    /// How many adjacent parts lie on the way from one to the other.
    pub fn steps_to(self, other: Self) -> usize {
        let meeting =
            |(steps, place)| Some(steps + other.inwards().position(|theirs| theirs == place)?);
        self.inwards()
            .enumerate()
            .find_map(meeting)
            .unwrap_or(usize::MAX)
    }

    pub fn limb(self, body: Body) -> Option<Limb> {
        let side = self.side?;
        if self.part.is_leg() {
            Some(Limb::Leg(
                side,
                self.end
                    .filter(|_| body == Body::Quadruped)
                    .unwrap_or(End::Hind),
            ))
        } else if self.part.is_arm() {
            Some(if body == Body::Quadruped {
                Limb::Leg(side, End::Fore)
            } else {
                Limb::Arm(side)
            })
        } else {
            None
        }
    }
}

impl FromStr for Location {
    type Err = NoMatch;

    /// A paired part with no side named is the right one.
    fn from_str(text: &str) -> Result<Self, NoMatch> {
        let mut words = text
            .split(|c: char| c.is_whitespace() || c == '-' || c == '_')
            .filter(|word| !word.is_empty())
            .peekable();
        let side = words
            .next_if(|word| Side::spelt(word).is_ok())
            .and_then(|word| word.parse().ok());
        let end = words
            .next_if(|word| End::spelt(word).is_ok())
            .and_then(|word| word.parse().ok());
        let rest = words.collect::<Vec<_>>().join(" ");
        let side = side.unwrap_or(Side::Right);
        if let Some(&detail) = Detail::ALL
            .iter()
            .find(|detail| detail.word().eq_ignore_ascii_case(&rest))
        {
            return Ok(Self::detailed(detail, side));
        }
        match Part::spelt(&rest) {
            Ok(part) if part <= Part::Foot => Ok(Self {
                end: end.filter(|_| part.is_below_hip()),
                ..Self::new(part, side)
            }),
            _ => Err(NoMatch::unknown(
                Part::NOUN,
                text,
                Part::anatomy().map(Word::word),
            )),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spot = self.detail.map_or(self.part.word(), Word::word);
        let words = [
            self.side.map(Word::word),
            self.end.map(Word::word),
            Some(spot),
        ];
        f.pad(&words.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

as_text!(Location);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_location_reads_back_as_it_is_written() {
        for text in [
            "neck",
            "left upper arm",
            "right hind knee",
            "left eye",
            "nose",
            "left thumb",
        ] {
            assert_eq!(text.parse::<Location>().unwrap().to_string(), text);
        }
        assert_eq!(
            "Upper-Arm".parse::<Location>().unwrap().to_string(),
            "right upper arm"
        );
    }

    #[test]
    fn a_horses_shoulder_is_part_of_a_foreleg() {
        let shoulder = Location::new(Part::Shoulder, Side::Left);
        assert_eq!(
            shoulder.limb(Body::Quadruped),
            Some(Limb::Leg(Side::Left, End::Fore))
        );
        assert_eq!(shoulder.limb(Body::Humanoid), Some(Limb::Arm(Side::Left)));
    }
}
