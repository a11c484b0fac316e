//! What a question is about. A step's word is saved in drafts and seeds its dice: never change it.

use serde::{Deserialize, Serialize};

use crate::words::{Word, capitalised, vocabulary};

macro_rules! steps {
    ($($variant:ident = $word:literal, $page:literal, $title:literal;)+) => {
        vocabulary! {
            pub enum Step as "step" { $($variant = $word),+ }
        }

        impl Step {
            fn page_and_title(self) -> (&'static str, &'static str) {
                match self { $(Self::$variant => ($page, $title)),+ }
            }
        }
    };
}

steps! {
    Method = "method", "CG 1", "How is the character made?";
    Species = "species", "CG 2", "Species";
    SecondRace = "second race roll", "HM II", "The second roll for race";
    OtherSpecies = "other species", "CG 2", "Which other species?";
    Sex = "sex", "CG 3", "Sex";
    Name = "name", "our own lists", "Name";
    Month = "month", "CG 3", "Month of birth";
    Day = "day", "CG 3", "Day of birth";
    Birthplace = "birthplace", "CG 3", "Birthplace";
    Culture = "culture", "CG 3", "Culture";
    Parent = "parent", "CG 4", "Parent's occupation";
    WhichParent = "which parent", "CG 4", "Which of these parents?";
    Home = "home", "CG 4", "Town or country";
    FamilySize = "family size", "CG 5", "Children in the family";
    SiblingRank = "sibling rank", "CG 5", "Sibling rank";
    SmallClan = "small clan", "CG 5", "Is the clan a small one?";
    Estrangement = "estrangement", "CG 5", "Estrangement";
    Clanhead = "clanhead", "CG 5", "Clanhead";
    ElderClanhead = "elder clanhead", "CG 5", "Clanhead, a generation up";
    Medical = "medical", "CG 6", "Scars, marks and ailments";
    Handedness = "handedness", "CG 6", "Handedness";
    Height = "height", "CG 6", "Height in inches";
    Frame = "frame", "CG 6", "Frame";
    Climate = "climate", "CG 7", "Climate of the people";
    Complexion = "complexion", "CG 7", "Complexion";
    Hair = "hair", "CG 7", "Hair";
    Eyes = "eyes", "CG 8", "Eyes";
    DoubleJointed = "double-jointed", "CG 9", "Double-jointed?";
    Labourer = "labourer", "CG 9", "A manual labourer?";
    Attribute = "attribute", "CG 8-10", "{}";
    WhichDie = "which die", "HM II", "{}: reroll a die?";
    NewDie = "new die", "HM II", "{}: the new die";
    RerollKeys = "reroll keys", "CG 11", "Inferior: reroll the key attributes?";
    Swap = "swap", "CG 11", "Swap which attribute?";
    SwapWith = "swap with", "CG 11", "Swap {} with which?";
    Trait = "trait", "HM II", "{}, against its opposite";
    Psyche = "psyche", "CG 11", "Psyche";
    Deity = "deity", "CG 11", "Deity";
    SecondDeity = "second deity", "CG 11", "Second deity";
    PietyDice = "piety dice", "CG 18", "Dice for piety";
    Piety = "piety", "CG 11", "Piety with {}";
    LostPiety = "lost piety", "CG 11", "Piety lost by Morality";
    Affliction = "affliction", "CG 18", "Take an affliction?";
    BuyTalent = "buy talent", "CG 18", "Buy a talent?";
    Pool = "pool", "CG 18", "Raise and lower attributes";
    WayOfLife = "way of life", "GlossDex", "Way of life";
    NativeTongue = "native tongue", "CG 13", "Native tongue";
    Talents = "talents", "CG 13", "Talents, with commas between";
    FamilyTrade = "family trade", "CG 15", "The family's trade";
    Church = "church", "Religion 4", "Which church?";
    FamilySkill = "family skill", "CG 15", "Family skill: which of the {}?";
    Variety = "variety", "CG 14", "{}: which?";
    Pregame = "pregame", "Pregame 1", "What happened from age 14?";
    Occupation = "occupation", "CG 14", "Occupation";
    TradeSkill = "trade skill", "CG 16", "Trade skill: which of the {}?";
    Spells = "spells", "CG 14", "Spells, with commas between";
    Militia = "militia", "CG 16", "Join the militia?";
    MilitiaSkill = "militia skill", "CG 16", "Militia skill: which of the {}?";
    OptionPoint = "option point", "CG 16", "Option point {}";
    Priesthood = "priesthood", "Religion 4", "Train for the priesthood?";
    ClericalPiety = "clerical piety", "HM II", "A cleric's further piety";
    Irreverent = "irreverent", "HM II", "Irreverent?";
    RegularFighter = "regular fighter", "HM II", "Uses weapons regularly?";
    Development = "development", "HM II", "{}: development roll";
    Age = "age", "CG 15", "Age";
    Year = "year", "CG 15", "The present year";
    Kit = "kit", "CG 17", "Usual weapons";
    Weapon = "weapon", "CG 17", "A weapon for {}";
    Armour = "armour", "CG 17", "Clothes or armour";
    Gear = "gear", "CG 17", "Other gear";
    Pence = "pence", "CG 17", "Pence";
}

/// A step, and what it is for this time: an attribute, say, or a skill.
#[derive(Clone, Copy, Debug)]
pub struct Topic {
    pub(super) step: Step,
    pub(super) of: &'static str,
}

impl Step {
    pub fn of(self, of: &'static str) -> Topic {
        Topic { step: self, of }
    }
}

impl From<Step> for Topic {
    fn from(step: Step) -> Self {
        step.of("")
    }
}

/// One asking of a topic. An answer is found by it, wherever a change has moved its question to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Key {
    pub step: Step,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) of: String,
    #[serde(default, skip_serializing_if = "crate::rules::is_default")]
    pub(super) nth: usize,
}

impl Key {
    pub fn title(&self) -> String {
        let (_, title) = self.step.page_and_title();
        capitalised(&title.replace("{}", &self.of))
    }

    pub fn page(&self) -> &'static str {
        self.step.page_and_title().0
    }

    pub fn is_name(&self) -> bool {
        self.step == Step::Name
    }

    /// Each has dice of its own, so that changing one answer rerolls no other.
    pub(super) fn address(&self) -> [u32; 6] {
        let hash = |text: &str| {
            text.bytes().fold(0_u32, |hash, byte| {
                hash.wrapping_mul(31).wrapping_add(byte.into())
            })
        };
        [
            hash(self.step.word()),
            hash(&self.of),
            self.nth as u32,
            0,
            0,
            0,
        ]
    }
}
