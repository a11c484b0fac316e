//! Damage to Armour.

use crate::{
    character::{Facing, Layer},
    dice::Dice,
    encounter::{Event, Hit, RollKind},
    rules::Aspect,
    sequence::referee::{Referee, Step},
};

/// The frost impact that can harm armour.
const BITTER_FROST: i32 = 16;

/// Damage to Armour: on a d20 within the chance, some of the layers lose a grade, from the outside in.
pub fn degrade(referee: &mut Referee, hit: &Hit, facing: Facing) -> Step<()> {
    let now = referee.now();
    let pieces: Vec<_> = now[hit.victim]
        .sheet
        .pieces_over(hit.location, facing)
        .collect();
    let excess = (hit.impact() - i32::from(Layer::total(&hit.layers))).max(1);
    let chance = match hit.aspect {
        _ if pieces.is_empty() || hit.layers.is_empty() => return Ok(()),
        Aspect::Blunt | Aspect::Squeeze
            if pieces
                .iter()
                .any(|(.., piece)| now.tables.supplements.rigid.has_piece(piece)) =>
        {
            (excess + 2) / 3
        }
        Aspect::Edge | Aspect::Tear => (excess + 1) / 2,
        Aspect::Fire => return Ok(()),
        Aspect::Frost if hit.impact() < BITTER_FROST => return Ok(()),
        _ => 1,
    };
    let worn = pieces.into_iter().rev().map(|(at, armour, piece)| {
        let mut wear = piece.wear_at(hit.location);
        wear.grades = wear.grades.saturating_add(1);
        wear.destroyed = armour.grade(piece) - i32::from(wear.grades) < -1;
        Event::ArmourWorn {
            who: hit.victim,
            piece: at,
            name: piece.name.clone(),
            wear,
        }
    });
    let mut worn: Vec<Event> = worn.collect();
    if referee.roll(hit.by, RollKind::Armour, Dice::one(20))? > chance {
        return Ok(());
    }
    if worn.len() > 1 {
        worn.truncate(referee.roll(
            hit.by,
            RollKind::Layers,
            Dice::one(worn.len().min(1_000) as u16),
        )? as usize);
    }
    for event in worn {
        referee.record(event);
    }
    Ok(())
}
