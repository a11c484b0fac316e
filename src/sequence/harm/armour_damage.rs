//! Damage to armour (Combat 21).

use crate::{
    character::{Facing, Wound},
    dice::Dice,
    encounter::{Event, Id, RollKind},
    rules::{ArmourDamage, Aspect, Location},
    sequence::referee::{Referee, Step},
};

/// Combat 21: a cut may find an old tear, and a stab a tear or a puncture. Gives the roll that a layer's
/// holes must reach for the blow to slip through it.
pub fn find_gaps(
    referee: &mut Referee,
    by: Option<Id>,
    victim: Id,
    location: Location,
    facing: Facing,
    aspect: Aspect,
) -> Step<Option<i32>> {
    let now = referee.now();
    let has_holes = || {
        now[victim]
            .sheet
            .pieces_over(location, facing)
            .any(|(.., piece)| now.holes(piece, location, aspect) > 0)
    };
    now.gap_die()
        .filter(|_| has_holes())
        .map(|die| referee.roll(by, RollKind::Gap, die))
        .transpose()
}

/// The Armour Damage Table, for each layer over a wound. A severed part takes its armour with it.
pub fn damage_armour(referee: &mut Referee, victim: Id, wound: &Wound, facing: Facing) -> Step<()> {
    let now = referee.now();
    if !matches!(
        now.options.armour_damage,
        ArmourDamage::On | ArmourDamage::Gaps | ArmourDamage::Guide
    ) {
        return Ok(());
    }
    let pieces = now[victim]
        .sheet
        .pieces_over(wound.location, facing)
        .map(|(at, _, piece)| {
            let material = piece
                .material
                .as_ref()
                .and_then(|name| now.tables.material(name).ok());
            let cell = material
                .and_then(|material| material.wear.get(&wound.aspect))
                .map(|cells| cells[wound.severity as usize]);
            (
                at,
                piece.name,
                piece.wear_at(wound.location),
                cell.unwrap_or_default(),
            )
        });
    for (piece, name, before, cell) in pieces.collect::<Vec<_>>() {
        let rolled = cell
            .rolled_tears
            .map(|dice| referee.roll(None, RollKind::Damage, dice))
            .transpose()?
            .unwrap_or(0);
        let mut wear = before;
        wear.dents = wear.dents.saturating_add(cell.dents);
        wear.tears = wear
            .tears
            .saturating_add(cell.tears)
            .saturating_add(rolled.clamp(0, 99) as u8);
        wear.punctures = wear.punctures.saturating_add(cell.punctures);
        wear.destroyed = wound.severed
            || (cell.destruction > 0
                && referee.roll(None, RollKind::Damage, Dice::PERCENTILE)?
                    <= cell.destruction.into());
        if wear != before {
            referee.record(Event::ArmourWorn {
                who: victim,
                piece,
                name,
                wear,
            });
        }
    }
    Ok(())
}
