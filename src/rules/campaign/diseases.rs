//! HarnMaster II's list of diseases.

use serde::Deserialize;

use crate::words::Name;

/// The least and the most, each as likely as any between.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Between(pub u16, pub u16);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Disease {
    pub name: Name,
    #[serde(default)]
    pub is_poison: bool,
    /// Without one, there is no escaping it.
    #[serde(default)]
    pub contagion: Option<Between>,
    /// In days.
    #[serde(default)]
    pub incubation: Option<Between>,
    /// Without one, it has no healing rolls.
    #[serde(default)]
    pub rate: Option<Between>,
    /// The days that it takes to kill at H0.
    #[serde(default)]
    pub duration: Option<Between>,
    /// The chance in 100 that H0 kills someone of Endurance 10, where it may not.
    #[serde(default)]
    pub fatality: Option<u8>,
    /// For the GM to apply.
    #[serde(default)]
    pub effect: Option<Name>,
}
