//! What lies between a blow and the skin: armour, wear, hair and a passive shield.

use super::scene::Scene;
use crate::{
    character::{Facing, Layer},
    encounter::Id,
    rules::{
        Armour, Aspect, Detail, Location, Material, Part, Piece, Protection, Side, Trait,
        WeaponKind,
    },
    words::Name,
};

impl Scene<'_> {
    /// Everything between a blow and that place, but for the pieces that it `slips` through.
    pub fn layers(
        self,
        who: Id,
        location: Location,
        aspect: Aspect,
        facing: Facing,
        slips: impl Fn(&Piece) -> bool,
    ) -> Vec<Layer> {
        let value = |armour: &Armour, piece: &Piece| self.worth(armour, piece, location, aspect);
        let mut layers = self[who]
            .sheet
            .layers(location, aspect, facing, slips, value);
        let mut add = |name, material, grade| {
            layers.push(Layer(
                Name::lossy(name),
                self.rating(material, grade, aspect),
            ))
        };
        if let Some(grade) = self.hair(who, location) {
            add("hair", Material::CLOTH, grade);
        }
        if let Some(grade) = self.passive_shield(who, location) {
            add("shield", Material::PLATE, grade);
        }
        layers
    }

    /// On the right, where there are two.
    pub fn protection(self, who: Id, part: Part, aspect: Aspect, facing: Facing) -> u16 {
        Layer::total(&self.layers(
            who,
            Location::new(part, Side::Right),
            aspect,
            facing,
            |_| false,
        ))
    }

    /// One piece, by the values in force and after the grades that it has lost there.
    pub fn worth(self, armour: &Armour, piece: &Piece, location: Location, aspect: Aspect) -> u16 {
        let lost = piece.wear_at(location).grades;
        let listed = piece
            .material
            .as_ref()
            .filter(|_| self.options.armour_values.on())
            .and_then(|name| self.tables.material(name).ok());
        let value = match listed
            .filter(|material| self.tables.supplements.armour.contains_key(&material.name))
        {
            // Of a doubled piece, one layer is always average.
            Some(material) => {
                let doubles = u16::from(piece.protection.edge / material.protection.edge.max(1))
                    .saturating_sub(1);
                let grade = armour.grade(piece) + i32::from(armour.enchantment) - i32::from(lost);
                self.rating(&material.name, grade, aspect)
                    + doubles * self.rating(&material.name, 0, aspect)
            }
            None => armour.protection(piece, aspect).saturating_sub(lost.into()),
        };
        if lost > 0 && armour.grade(piece) - i32::from(lost) < -1 {
            value.div_ceil(2)
        } else {
            value
        }
    }

    /// One layer of a material. Beyond inferior and superior, each grade is a point as in Gold.
    fn rating(self, material: &str, grade: i32, aspect: Aspect) -> u16 {
        let Ok(material) = self.tables.material(material) else {
            return 0;
        };
        let column = Protection::COLUMNS
            .iter()
            .position(|&column| column == aspect)
            .unwrap_or(3);
        let (rating, beyond) = match self
            .tables
            .supplements
            .armour
            .get(&material.name)
            .filter(|_| self.options.armour_values.on())
        {
            Some(grades) => (
                grades[(grade.clamp(-1, 1) + 1) as usize][column],
                grade - grade.clamp(-1, 1),
            ),
            None => (material.protection.against(aspect), grade),
        };
        if rating == 0 {
            0
        } else {
            u16::try_from(i32::from(rating) + beyond).unwrap_or(0)
        }
    }

    /// Hair for Armour: its grade as cloth. A gargun has it nearly everywhere.
    fn hair(self, who: Id, location: Location) -> Option<i32> {
        if !self.options.hair.on() {
            return None;
        }
        let has = |nature| self[who].sheet.traits.contains(&nature);
        let is_mane = location.part == Part::Skull || location.detail == Some(Detail::Jaw);
        let is_bare = location.part == Part::Eye
            || matches!(
                location.detail,
                Some(Detail::Nose | Detail::Ear | Detail::Mouth)
            );
        if is_mane && has(Trait::Limed) {
            Some(0)
        } else {
            ((is_mane && has(Trait::Hairy)) || (!is_bare && has(Trait::Gargun))).then_some(-1)
        }
    }

    /// Tactical Options, Shield Passive Defence: its grade as plate, over the hand and forearm that bear it.
    fn passive_shield(self, who: Id, location: Location) -> Option<i32> {
        let is_behind =
            self.options.passive_shield.on() && matches!(location.part, Part::Hand | Part::Forearm);
        let (_, shield) = self[who].in_hand(location.side.filter(|_| is_behind)?)?;
        let grade = self
            .tables
            .supplements
            .shield_grades
            .partition_point(|&least| i32::from(least) <= self.quality(shield));
        (shield.kind == WeaponKind::Shield).then_some(grade as i32 - 1)
    }
}
