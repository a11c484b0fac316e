//! Damage to Armour.

use crate::{
    character::{Facing, Layer},
    dice::Dice,
    encounter::{Armament, Burning, Event, Hit, Id, RollKind},
    rules::{Aspect, Location, Piece, Protection, Side},
    sequence::{
        figures::{Injury, Scene},
        harm::fire::KINDLING,
        referee::{Referee, Step},
    },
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
            name: piece.name,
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

/// Enchanted armour cannot be pierced: the wound is read as it was struck, but is blunt.
pub fn turn_edge(now: Scene, hit: &Hit, mut injury: Injury) -> Injury {
    if !now.options.enchanted_armour.on() || !injury.aspect.penetrates() {
        return injury;
    }
    let facing = if hit.from_behind {
        Facing::Back
    } else {
        Facing::Front
    };
    let mut pieces = now[hit.victim].sheet.pieces_over(hit.location, facing);
    let is_magic = hit.by.is_some_and(|by| {
        now.in_unbound_hands(by)
            .any(|(slot, _)| now.is_enchanted(by, Armament::Weapon(slot)))
    });
    if pieces.any(|(_, armour, _)| armour.enchantment > 0) && !is_magic {
        injury.aspect = Aspect::Blunt;
        injury.effects.bleeding = 0;
        injury.effects.amputation = None;
    }
    injury
}

/// Burning armour loses an even share of its protection each turn. Gives the layer beneath, if that catches.
pub fn smoulder(referee: &mut Referee, who: Id, fire: &Burning, points: u16) -> Option<Burning> {
    let now = referee.now();
    if !now.options.embers.on() {
        return None;
    }
    let pieces: Vec<_> = now[who].sheet.pieces().collect();
    let place = pieces
        .iter()
        .position(|(.., piece)| piece.name == fire.piece)?;
    let (at, _, piece) = pieces[place];
    let is_beneath = |other: &&Piece| fire.covers.iter().any(|&part| other.covers(part));
    let beneath = pieces[..place]
        .iter()
        .map(|&(.., other)| other)
        .rfind(is_beneath);
    let caught = beneath
        .filter(|_| i32::from(points) >= KINDLING)
        .and_then(|other| now.fire_of(other));
    let best = Protection::COLUMNS
        .into_iter()
        .map(|aspect| piece.protection.against(aspect))
        .max()
        .unwrap_or(0);
    let places = fire
        .covers
        .iter()
        .flat_map(|&part| [Side::Left, Side::Right].map(|side| Location::new(part, side)));
    let mut worn: Vec<Event> = places
        .map(|place| {
            let mut wear = piece.wear_at(place);
            wear.grades = wear.grades.saturating_add(
                best.saturating_sub(wear.grades)
                    .div_ceil(fire.turns_left.max(1)),
            );
            Event::ArmourWorn {
                who,
                piece: at,
                name: piece.name,
                wear,
            }
        })
        .collect();
    worn.dedup();
    for event in worn {
        referee.record(event);
    }
    caught
}
