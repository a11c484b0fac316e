//! Where on a body a blow can be aimed, and where it can land (Combat 10).

use super::{harnmaster2::careful_aim::narrow_roll, scene::Scene};
use crate::{
    character::Sex,
    encounter::Id,
    rules::{Location, Part, Zone},
};

impl Scene<'_> {
    /// Each zone of the foe's body, with its aiming modifier.
    pub fn zones(self, foe: Id) -> Vec<(Zone, i8)> {
        self.tables
            .locations
            .columns(self[foe].sheet.body)
            .iter()
            .map(|column| (column.zone, column.aim))
            .collect()
    }

    /// The nearest thing to `zone` that the foe's body has.
    pub fn zone_on(self, foe: Id, zone: Zone) -> Zone {
        self.tables
            .locations
            .column(self[foe].sheet.body, zone)
            .zone
    }

    /// Where on a face or a hand that roll falls.
    pub fn narrowed(self, by: Option<Id>, location: Location, roll: i32) -> Location {
        let (roll, side) = narrow_roll(self, by, location.part, roll);
        // The hand's side is known already; an eye's, cheek's or ear's comes from this roll.
        let side = location
            .side
            .filter(|_| location.part == Part::Hand)
            .unwrap_or(side);
        let details = self.tables.locations.details(location.part);
        details.map_or(location, |details| {
            Location::detailed(details.at(roll), side)
        })
    }

    /// Combat 10: only a male has a groin to be struck in.
    pub fn on_body(self, victim: Id, location: Location) -> Location {
        if location.part == Part::Groin && self[victim].sheet.sex != Sex::Male {
            Location {
                part: Part::Abdomen,
                ..location
            }
        } else {
            location
        }
    }
}
