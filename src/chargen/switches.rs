//! The optional rules of character generation.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Options, Tables},
    words::{Word, vocabulary},
};

macro_rules! switches {
    ($($variant:ident = $word:literal, $page:literal, $help:literal;)+) => {
        vocabulary! {
            pub enum Switch as "switch" { $($variant = $word),+ }
        }

        impl Switch {
            pub fn page(self) -> &'static str {
                match self { $(Self::$variant => $page),+ }
            }

            pub fn help(self) -> &'static str {
                match self { $(Self::$variant => $help),+ }
            }
        }
    };
}

switches! {
    DesignFromRolls = "design-from-rolls", "CG 18", "A design starts from plain rolls, not from 11";
    BestOfFour = "best-of-4d6", "CG 1", "Key attributes take the best 3 of 4d6";
    BestOfFive = "best-of-5d6", "CG 1", "Key attributes take the best 3 of 5d6";
    EnduranceDie = "endurance-die", "CG 1", "Endurance has a die more to discard";
    ParentOfThree = "parent-of-3", "CG 4", "Roll three parents, and pick one";
    ParentOfFive = "parent-of-5", "CG 4", "Roll five parents, and pick one";
    RerollUnfree = "reroll-unfree", "CG 4", "An unfree parent is rolled again";
    RerollFreemen = "reroll-freemen", "CG 4", "An unfree or freeman parent is rolled again";
    EldestFavoured = "eldest-favoured", "CG 5", "The eldest adds 9 to estrangement";
    SmallClans = "small-clans", "CG 5", "A small clan adds 20 to estrangement";
    HandModifiers = "hand-modifiers", "CG 6", "Sex and species modify handedness";
    HeightModifiers = "height-modifiers", "CG 6", "Class and culture modify height";
    DoubleJointed = "double-jointed", "CG 9", "The double-jointed add 2 to Agility";
    SpeedLimit = "speed-limit", "CG 9", "Speed is within 4 of Agility";
    TribalSmell = "tribal-smell", "CG 9", "Tribal humans add 2 to Smell/Taste";
    LabourersTouch = "labourers-touch", "CG 9", "Labourers lose 1 of Touch";
    SpeciesMorality = "species-morality", "CG 10", "Species modifies Morality";
    Psyche = "psyche", "CG 11", "Note phobias and the like";
    SecondDeity = "second-deity", "CG 11", "A second deity may be worshipped";
    RerollInferior = "reroll-inferior", "CG 11", "Key attributes under 9 may be rerolled";
    Swaps = "swaps", "CG 11", "Four pairs of attributes may be swapped";
    Talents = "talents", "CG 13", "Note psionic talents";
    Spirit = "spirit", "GlossDex", "Spirit is an automatic skill";
    Cookery = "cookery", "GlossDex", "Cookery is an automatic skill";
    Acrobatics = "acrobatics", "Skills 6", "Acrobatics is an automatic skill";
    WayOfLife = "way-of-life", "GlossDex", "Condition opens at SB4, SB5 or SB6";
    ChurchRitual = "church-ritual", "Religion 5", "Each church has its own Ritual";
    Pregame = "pregame", "Pregame 1", "Note what happened from age 14";
    Footsteps = "footsteps", "CG 16", "Half an SB for keeping to the family trade";
    CheapSkills = "cheap-skills", "CG 16", "An option point opens some skills higher";
    ThreeOfAKind = "three-of-a-kind", "CG 18", "A design has 3 afflictions of a kind at most";
    ThreeInAll = "three-in-all", "CG 18", "A design has 3 afflictions at most";
    RaceRolls = "race-rolls", "HM II", "A second roll must confirm a non-human";
    RacialAdjustments = "racial-adjustments", "HM II", "Its racial figures replace Gold's";
    KeyReroll = "key-reroll", "HM II", "One die of a key attribute may be rerolled";
    Traits = "traits", "HM II", "Ten pairs of traits replace Morality";
    BeginningLimits = "beginning-limits", "HM II", "Weapons begin at 70 at most, missiles at 79";
    PriestlyPiety = "priestly-piety", "HM II", "Clergy have more piety, the irreverent 24";
}

impl Switch {
    /// Those that cannot be on with it.
    fn rivals(self) -> &'static [Self] {
        match self {
            Self::BestOfFour => &[Self::BestOfFive, Self::KeyReroll],
            Self::BestOfFive => &[Self::BestOfFour, Self::KeyReroll],
            Self::EnduranceDie => &[Self::KeyReroll],
            Self::KeyReroll => &[Self::BestOfFour, Self::BestOfFive, Self::EnduranceDie],
            Self::ParentOfThree => &[Self::ParentOfFive],
            Self::ParentOfFive => &[Self::ParentOfThree],
            _ => &[],
        }
    }

    fn bit(self) -> u64 {
        1 << self as u32
    }
}

/// Those that are on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Switch>", into = "Vec<Switch>")]
pub struct Switches(u64);

impl Switches {
    pub fn gold() -> Self {
        vec![Switch::HandModifiers, Switch::SpeciesMorality].into()
    }

    pub fn harnmaster2() -> Self {
        let own = Switch::ALL
            .iter()
            .filter(|&&switch| switch >= Switch::RaceRolls);
        own.fold(Self::gold(), |switches, &switch| switches.with(switch))
    }

    /// HarnMaster II's, if its preset is the nearest to the rules of the fights.
    pub fn for_rules(options: Options) -> Self {
        match Tables::built_in().nearest_preset(options) {
            Some((preset, _)) if &*preset.name == "harnmaster-2" => Self::harnmaster2(),
            _ => Self::gold(),
        }
    }

    pub fn has(self, switch: Switch) -> bool {
        self.0 & switch.bit() != 0
    }

    pub fn with(self, switch: Switch) -> Self {
        let rivals: u64 = switch.rivals().iter().map(|rival| rival.bit()).sum();
        Self(self.0 & !rivals | switch.bit())
    }

    pub fn toggled(self, switch: Switch) -> Self {
        if self.has(switch) {
            Self(self.0 & !switch.bit())
        } else {
            self.with(switch)
        }
    }
}

impl From<Vec<Switch>> for Switches {
    fn from(switches: Vec<Switch>) -> Self {
        switches.into_iter().fold(Self(0), Self::with)
    }
}

impl From<Switches> for Vec<Switch> {
    fn from(switches: Switches) -> Self {
        Switch::ALL
            .iter()
            .copied()
            .filter(|&switch| switches.has(switch))
            .collect()
    }
}
