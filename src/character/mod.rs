//! Who a combatant is: the sheet, its hand-written form, and wounds.

mod amend;
mod generation;
mod health;
mod merge;
mod profile;
mod sheet;
mod wound;

pub use amend::{BadAmendment, Field};
pub use generation::{Commission, Experience, Folk};
pub use health::{Ailment, AilmentKind, Health};
pub use profile::Profile;
pub use sheet::{Facing, Handedness, Layer, Power, Sex, Sheet, Steed};
pub use wound::{Infection, Mending, Severity, Wound, WoundId};
