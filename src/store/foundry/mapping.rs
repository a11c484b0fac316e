//! `assets/foundry.ron`: what cannot be worked out from a name's parts.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{
    collections::Lookup,
    ron_dialect::from_ron,
    rules::{Aspect, Part},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mapping {
    pub skills: Lookup<String, String>,
    pub weapons: Lookup<String, String>,
    pub ammunition: Vec<String>,
    pub household: Vec<String>,
    pub limbs: Lookup<Part, Vec<String>>,
    pub tearing: Vec<String>,
    pub wounds: Lookup<Aspect, Vec<String>>,
    pub coverage: Lookup<Part, u32>,
}

pub static MAPPING: LazyLock<Mapping> = LazyLock::new(|| {
    from_ron(include_str!("../../../assets/foundry.ron")).expect("the built-in tables are tested")
});
