//! What the rules know by its name alone. Stored gear and a GM's own tables have no flags to go by.

use super::{
    armour::{Material, Piece},
    missiles::Flight,
    rites::Invocation,
    skills::Skill,
    weapons::Weapon,
};
use crate::words::fold;

impl Skill {
    /// Each religion has its own: "Ritual (Larani)".
    pub fn is_ritual(&self) -> bool {
        self.0.starts_with("Ritual")
    }
}

impl Invocation {
    pub fn is_blessing(&self) -> bool {
        self.name.starts_with("Blessing")
    }
}

impl Weapon {
    /// What is left of a broken weapon, and what a bow serves as in a melee.
    pub const STICK: &str = "Stick";

    pub fn is_stick(&self) -> bool {
        self.family() == Self::STICK
    }

    pub fn is_trample(&self) -> bool {
        &*self.name == "Trample"
    }
}

impl Flight {
    /// The row for whatever was not made to be thrown.
    pub fn is_improvised(&self) -> bool {
        &*self.name == "Other"
    }
}

impl Material {
    pub const CLOTH: &str = "Cloth";
    pub const PLATE: &str = "Plate";

    /// HarnMaster II, Wearing Armour: two layers of cloth count as one of anything else, and scale as two.
    pub fn thickness(name: &str) -> u32 {
        match name {
            Self::CLOTH => 1,
            "Scale" => 4,
            _ => 2,
        }
    }
}

impl Piece {
    pub fn is_great_helm(&self) -> bool {
        fold(&self.name).contains("greathelm")
    }

    pub fn is_ring(&self) -> bool {
        self.material.as_deref() == Some("Ring")
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{Attribute, Material, Score, Tables, Weapon};

    #[test]
    fn each_name_that_a_rule_goes_by_is_in_the_tables() {
        let tables = Tables::built_in();
        assert!(
            tables
                .weapon(Weapon::STICK, Score::AVERAGE)
                .unwrap()
                .is_stick()
        );
        assert!(tables.material(Material::CLOTH).is_ok());
        assert!(tables.material(Material::PLATE).is_ok());
        assert!(tables.skills.iter().any(|row| row.name.is_ritual()));
        assert!(
            tables
                .rites
                .invocations
                .iter()
                .any(|each| each.is_blessing())
        );
        let pieces = tables
            .pieces
            .iter()
            .flat_map(|cut| tables.tailor(cut).unwrap().pieces);
        let pieces: Vec<_> = pieces.collect();
        assert!(pieces.iter().any(|piece| piece.is_great_helm()));
        assert!(pieces.iter().any(|piece| piece.is_ring()));
    }

    #[test]
    fn only_the_attributes_of_the_body_are_physical() {
        use Attribute::*;
        assert!(
            [Strength, Endurance, Dexterity, Agility, Speed]
                .into_iter()
                .all(Attribute::is_physical)
        );
        assert!(
            ![Eyesight, Touch, Will]
                .into_iter()
                .any(Attribute::is_physical)
        );
    }
}
