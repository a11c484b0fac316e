//! `assets/foundry.ron`: what cannot be worked out from a name's parts.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use crate::rules::{Aspect, Part, ron_options};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mapping {
    pub skills: BTreeMap<String, String>,
    pub weapons: BTreeMap<String, String>,
    pub ammunition: Vec<String>,
    pub household: Vec<String>,
    pub limbs: BTreeMap<Part, Vec<String>>,
    pub tearing: Vec<String>,
    pub wounds: BTreeMap<Aspect, Vec<String>>,
    pub coverage: BTreeMap<Part, u32>,
}

pub static MAPPING: LazyLock<Mapping> = LazyLock::new(|| {
    ron_options()
        .from_str(include_str!("../../../assets/foundry.ron"))
        .expect("the built-in tables are tested")
});
