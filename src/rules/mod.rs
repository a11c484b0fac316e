//! The books' tables and catalogues, and the rule options.

mod armour;
mod aspect;
mod attribute;
mod body;
mod comparison;
mod injury;
mod locations;
mod matrix;
mod measures;
mod options;
mod presets;
mod skills;
mod switches;
mod tables;
#[cfg(test)]
mod tests;
mod weapons;

pub use armour::{Armour, Cut};
pub use aspect::{Aspect, Protection};
pub use attribute::{Attribute, Sunsign};
pub use body::{Body, Detail, End, Limb, Location, Part, Side, Zone};
pub use comparison::{AttackClass, DefenceClass};
pub use injury::{Effects, Injuries};
pub use matrix::{DefenceKind, Outcome, Party};
pub use measures::{Ml, Pounds, Score};
pub use options::{Options, Switch};
pub use presets::Preset;
pub use skills::Skill;
pub use switches::*;
pub use tables::{TableFile, Tables, ron_options};
pub use weapons::{Weapon, WeaponKind};

/// For `skip_serializing_if`, so that files hold only what is worth reading.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
