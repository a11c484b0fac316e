//! From impact and armour to a cell of the injury table (Combat 10, step 3).

use crate::{
    character::Severity,
    rules::{Aspect, Effects, Options, Part, Penetration, SeverityRule, Tables},
};

/// The least effective impact that opens a cut or a stab.
const LEAST_OPEN_WOUND: u16 = 5;

/// A blow meeting what is worn at one spot.
pub struct Contact {
    pub part: Part,
    pub aspect: Aspect,
    pub impact: i32,
    /// Nothing, on bare skin.
    pub armour: Option<u16>,
    /// What would get through, had it been dealt with the flat.
    pub through_if_blunt: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Injury {
    pub aspect: Aspect,
    pub points: u16,
    pub severity: Severity,
    pub effects: Effects,
}

/// Nothing, if the armour stops it.
#[inline]
pub fn read_injury(contact: &Contact, options: &Options, tables: &Tables) -> Option<Injury> {
    let some = |points: i32| (points > 0).then(|| u16::try_from(points).unwrap_or(u16::MAX));
    let through = some(contact.impact - i32::from(contact.armour.unwrap_or(0)))?;
    let table = &tables.injuries;
    let plainly = |aspect, points| (aspect, points, table.column(aspect, points));
    let shallow = through < LEAST_OPEN_WOUND;
    let even = through % 2 == 0;

    let (aspect, points, column) = match options.non_penetrating {
        _ if !contact.aspect.penetrates() => plainly(contact.aspect, through),
        Penetration::BareToo if shallow => plainly(Aspect::Blunt, through),
        _ if contact.armour.is_none() => plainly(contact.aspect, through.max(LEAST_OPEN_WOUND)),
        Penetration::Recalculate if shallow => {
            plainly(Aspect::Blunt, some(contact.through_if_blunt)?)
        }
        _ if shallow => plainly(Aspect::Blunt, through),
        Penetration::EvenImpact if even => plainly(Aspect::Blunt, through),
        Penetration::EvenColumn if even => (
            Aspect::Blunt,
            through,
            table.column(contact.aspect, through),
        ),
        _ => plainly(contact.aspect, through),
    };
    let severity = match options.severity {
        SeverityRule::Points => Severity::of_points(points),
        SeverityRule::Column if column == 0 => Severity::Minor,
        SeverityRule::Column if column + 1 < table.columns(aspect).len() => Severity::Serious,
        SeverityRule::Column => Severity::Grievous,
    };
    Some(Injury {
        aspect,
        points,
        severity,
        effects: table.cell(contact.part, aspect, column),
    })
}
