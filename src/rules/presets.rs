use serde::{Deserialize, Serialize};

use super::{Options, Switch, Tables};
use crate::words::{Name, NoMatch, exactly};

/// A named set of rule options.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preset {
    pub name: Name,
    /// What it is for, in a few words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub about: Option<Name>,
    pub options: Options,
}

impl Preset {
    pub const USUAL: &str = "gold";
}

impl Tables {
    pub fn preset(&self, wanted: &str) -> Result<&Preset, NoMatch> {
        exactly(
            "preset",
            wanted,
            self.presets.iter().map(|preset| (&preset.name, preset)),
        )
    }

    /// The preset that `options` are closest to, and in how many switches they differ. Those of the campaign do not count.
    pub fn nearest_preset(&self, options: Options) -> Option<(&Preset, usize)> {
        let distance = |preset: &Preset| {
            let differs =
                |switch: &&Switch| (switch.get)(&preset.options) != (switch.get)(&options);
            Switch::of_fights().iter().filter(differs).count()
        };
        let distances = self.presets.iter().map(|preset| (preset, distance(preset)));
        distances.min_by_key(|&(_, distance)| distance)
    }
}
