//! Who a combatant is: the sheet, its hand-written form, and wounds.

mod amend;
mod background;
mod belongings;
mod health;
mod leanings;
mod merge;
mod profile;
mod pursuits;
mod sheet;
mod wound;

pub use amend::{BadAmendment, Field};
pub use background::{Background, Count, Particular, Siblings};
pub use belongings::Belonging;
pub use health::{Ailment, AilmentKind, Handicap, Health};
pub use leanings::{Leaning, Leanings};
pub use profile::{CharacterId, Profile};
pub use pursuits::{
    Camp, Due, Goods, Hardship, Maintenance, Pending, Practice, Pursuits, Teacher, Training, Work,
};
pub use sheet::{Facing, Handedness, Layer, Power, Sex, Sheet, Steed};
pub use wound::{Infection, Mending, Severity, Wound, WoundId};
