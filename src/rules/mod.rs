//! The books' tables and catalogues, and the rule options.

mod armour;
mod aspect;
mod attribute;
mod body;
mod calendar;
pub mod campaign;
mod care;
mod circles;
mod comparison;
mod conditions;
mod injury;
mod locations;
mod manoeuvres;
mod matrix;
mod measures;
mod missiles;
mod money;
mod named;
mod options;
mod presets;
mod rites;
mod skills;
mod supplements;
mod switches;
mod tables;
#[cfg(test)]
mod tests;
mod time;
mod weapons;
mod wear;

pub use armour::{Armour, Cut, Material, Piece};
pub use aspect::{Aspect, Protection};
pub use attribute::{Attribute, Sunsign};
pub use body::{Body, Detail, End, Limb, Location, Part, Side, Zone};
pub use calendar::{Date, DayOfYear, Month};
pub use care::{Impairment, Prognosis, Rate, Remedy, Treatment};
pub use circles::Circle;
pub use comparison::{AttackClass, DefenceClass};
pub use conditions::{
    Air, Condition, ConditionKind, Fletching, Hunger, Light, LostHours, Potency, Rain,
};
pub use injury::{Effects, Injuries};
pub use manoeuvres::{GrabAims, Handhold, Panic, Situation, Style, Surface, Technique};
pub use matrix::{Cells, DefenceKind, Matrix, Outcome, Party, Section};
pub use measures::{Inches, Ml, Pounds, Score};
pub use missiles::{Band, Flight, MissileSpeed, Spot};
pub use money::{Article, Pence};
#[cfg(test)]
pub use options::Subject;
pub use options::{Options, Switch};
pub use presets::Preset;
pub use rites::{Charm, Degree, Miracle, Span, Whom};
pub use skills::{Skill, SkillGroup, SkillRow};
pub use supplements::{Misfire, Rating, Trait};
pub use switches::*;
pub use tables::{TableFile, Tables};
pub use time::Minutes;
pub use weapons::{Weapon, WeaponKind};
pub use wear::{Mauling, Wear};

/// For `skip_serializing_if`, so that files hold only what is worth reading.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
