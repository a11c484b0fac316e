//! What rust does in a fight (HarnMaster II, Water's Effect on Equipment).

use super::weapon_damage;
use crate::{
    character::Facing,
    dice::Dice,
    encounter::{Event, Hit, Id, RollKind, Slot},
    sequence::referee::{Referee, Step},
};

fn months(referee: &Referee, who: Id) -> i32 {
    let now = referee.now();
    if now.options.rust.on() {
        now[who].sheet.pursuits.maintenance.rust.into()
    } else {
        0
    }
}

/// The outermost metal at the place loses a grade, on a d20 within the months of rust.
pub fn crack_armour(referee: &mut Referee, hit: &Hit, facing: Facing) -> Step<()> {
    let who = hit.victim;
    let months = months(referee, who);
    if months == 0 {
        return Ok(());
    }
    let now = referee.now();
    let pieces = now[who].sheet.pieces_over(hit.location, facing);
    let Some((at, _, piece)) = pieces
        .filter(|(.., piece)| now.tables.supplements.metal.has_piece(piece))
        .last()
    else {
        return Ok(());
    };
    let name = piece.name;
    let mut wear = piece.wear_at(hit.location);
    wear.grades = wear.grades.saturating_add(1);
    if referee.roll(None, RollKind::Armour, Dice::one(20))? <= months {
        referee.record(Event::ArmourWorn {
            who,
            piece: at,
            name,
            wear,
        });
    }
    Ok(())
}

/// A weapon that has passed its check by a `margin` on 3d6 within the months of rust loses a point of quality.
pub fn weaken_weapon(referee: &mut Referee, who: Id, slot: Slot, margin: i32) {
    let months = months(referee, who);
    if months > 0 && margin <= months {
        weapon_damage::change(referee, who, slot, |weapon| {
            weapon.quality = weapon.quality.saturating_sub(1)
        });
    }
}
