//! Falling Damage.

use crate::{
    character::Facing,
    dice::{Dice, Level},
    encounter::{Id, Incident, RollKind},
    rules::{Aspect, Location, Part, Side, Skill, Surface, Zone},
    sequence::{
        harm::{shock, strike},
        question::{Aim, Blow, Force},
        referee::{Referee, Step},
    },
};

/// Falling Damage. Whether it has dealt with the fall, as it does only under its option.
pub fn fall(referee: &mut Referee, who: Id, feet: u16, surface: Surface) -> Step<bool> {
    let now = referee.now();
    if !now.options.falling.on() {
        return Ok(false);
    }
    let tables = &now.tables.supplements;
    let thorax = Location::new(Part::Thorax, Side::Right);
    let (mut soft, mut hard) = (0, 0);
    for (_, armour, piece) in now[who].sheet.pieces_over(thorax, Facing::Back) {
        let is_hard = tables.rigid.has_piece(piece) || tables.metal.has_piece(piece);
        *(if is_hard { &mut hard } else { &mut soft }) +=
            i32::from(now.worth(armour, piece, thorax, Aspect::Blunt));
    }
    // Hard armour only takes off what hard ground has added.
    let ground = i32::from(tables.surfaces.get(&surface).copied().unwrap_or(0));
    let mut height = i32::from(feet) + ground - hard.min(ground.max(0)) - soft;
    let mut aim = Aim::Zone(Zone::Mid);
    let mut lands_on_both = false;
    if now[who].can_defend() && now[who].sheet.skills.contains_key(Skill::acrobatics()) {
        let level = referee.test(who, RollKind::Fall, |now| {
            now.skill_target(who, Skill::acrobatics())
        })?;
        lands_on_both =
            level == Level::CriticalSuccess && referee.now().options.two_footed_landings.on();
        if level.succeeded() {
            height -= if level == Level::CriticalSuccess {
                10
            } else {
                5
            };
            aim = Aim::At(Location::new(Part::Foot, Side::Right));
        }
    }
    let dice = match referee
        .now()
        .tables
        .supplements
        .falls
        .partition_point(|&least| i32::from(least) <= height)
    {
        _ if height < 1 => {
            referee.tell(who, Incident::Unhurt);
            return Ok(true);
        }
        0 => Dice::one(3),
        dice => Dice::d6(dice.min(200) as u8),
    };
    shock::fall(referee, who);
    let blow = |aim| Blow {
        ethereal: true,
        ..Blow::new(who, Aspect::Blunt, aim, Force::Dice(dice))
    };
    let mut blows = vec![blow(aim)];
    if lands_on_both {
        blows.push(blow(Aim::At(Location::new(Part::Foot, Side::Left))));
    }
    strike::deliver(referee, &blows)?;
    Ok(true)
}
