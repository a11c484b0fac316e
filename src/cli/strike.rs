use std::str::FromStr;

use serde_json::json;

use super::print;
use crate::{
    character::{Facing, Layer, Sheet},
    rules::{Aspect, Location, Preset, Tables},
    sequence::{Contact, read_injury},
    words::{Name, Word},
};

#[derive(clap::Args)]
pub struct Lookup {
    /// Such as neck, or "upper arm"
    #[arg(long, value_parser = Location::from_str)]
    location: Location,
    /// blunt, edge, point, fire, frost, squeeze or tear
    #[arg(long, value_parser = Aspect::typed)]
    aspect: Aspect,
    /// The dice plus the weapon, before armour
    #[arg(long, value_name = "N")]
    impact: u16,
    /// Materials, pieces or generic suits, joined with +: mail+quilt
    #[arg(long, alias = "armor")]
    armour: Option<String>,
    #[arg(long)]
    json: bool,
}

impl Lookup {
    pub fn run(self, tables: &Tables) -> anyhow::Result<()> {
        let part = self.location.part;
        let aspect = self.aspect;
        let layers = self.layers(tables)?;
        let armour = Layer::total(&layers);
        let contact = Contact {
            part,
            aspect,
            impact: self.impact.into(),
            armour: Layer::worn(&layers),
            through_if_blunt: 0,
        };
        let injury = read_injury(&contact, &tables.preset(Preset::USUAL)?.options, tables);
        let (points, aspect, effects) = injury.map_or((0, aspect, Vec::new()), |injury| {
            (injury.points, injury.aspect, injury.effects.codes())
        });
        print([match injury {
            _ if self.json => {
                json!({ "injury_points": points, "aspect": aspect, "effects": effects }).to_string()
            }
            None => {
                format!(
                    "{} {} against armour {armour}: no injury to the {part}",
                    self.aspect, self.impact
                )
            }
            Some(injury) => {
                let sum = format!("{} {} − {armour}", self.aspect, self.impact);
                let severity = injury.severity;
                format!(
                    "{sum}: {points} IP to the {part}, {severity}, {aspect}; effects {}",
                    effects.join(" ")
                )
            }
        }])
    }

    fn layers(&self, tables: &Tables) -> anyhow::Result<Vec<Layer>> {
        // A + before a digit is a quality, not the start of another layer.
        let mut names: Vec<String> = Vec::new();
        for name in self
            .armour
            .iter()
            .flat_map(|armour| armour.split('+'))
            .filter(|name| !name.trim().is_empty())
        {
            match names.last_mut() {
                Some(last) if name.trim_start().starts_with(|c: char| c.is_ascii_digit()) => {
                    *last += &format!("+{name}")
                }
                _ => names.push(name.to_owned()),
            }
        }
        let mut sheet = Sheet::new(Name::lossy("target"));
        for name in names {
            sheet.armour.push(
                tables
                    .swatch(&name)
                    .or_else(|unknown| tables.armour(&name).or(Err(unknown)))?,
            );
        }
        Ok(sheet.layers(
            self.location,
            self.aspect,
            Facing::Front,
            |_| false,
            |armour, piece| armour.protection(piece, self.aspect),
        ))
    }
}
