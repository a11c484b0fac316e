use crate::words::{Word, vocabulary};

vocabulary! {
    pub enum Attribute as "attribute" {
        Strength = "str" | "strength",
        Endurance = "end" | "endurance",
        Dexterity = "dex" | "dexterity",
        Agility = "agl" | "agility",
        Speed = "spd" | "speed",
        Eyesight = "eye" | "eyesight",
        Hearing = "hrg" | "hearing",
        Smell = "smt" | "smell" | "smell/taste",
        Touch = "tch" | "touch",
        Voice = "voi" | "voice",
        Comeliness = "cml" | "comeliness",
        Intelligence = "int" | "intelligence",
        Aura = "aur" | "aura",
        Will = "wil" | "will",
        Morality = "mor" | "morality",
    }
}

vocabulary! {
    pub enum Sunsign as "sunsign" {
        Ulandus = "Ulandus" | "Ula",
        Aralius = "Aralius" | "Ara",
        Feneri = "Feneri" | "Fen",
        Ahnu = "Ahnu" | "Ahn",
        Angberelius = "Angberelius" | "Ang",
        Nadai = "Nadai" | "Nad",
        Hirin = "Hirin" | "Hir",
        Tarael = "Tarael" | "Tar",
        Tai = "Tai",
        Skorus = "Skorus" | "Sko",
        Masara = "Masara" | "Mas",
        Lado = "Lado" | "Lad",
    }
}

impl Attribute {
    /// "STR".
    pub fn abbreviation(self) -> String {
        self.word().to_uppercase()
    }

    /// "strength".
    pub fn in_full(self) -> &'static str {
        self.spellings()[1]
    }

    /// GlossDex 3: those of the body, which bear the physical penalty.
    pub fn is_physical(self) -> bool {
        matches!(
            self,
            Self::Strength | Self::Endurance | Self::Dexterity | Self::Agility | Self::Speed
        )
    }
}
