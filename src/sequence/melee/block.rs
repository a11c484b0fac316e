//! What a block leads to (Combat 9).

use super::{exchange::Exchange, parry};
use crate::{
    encounter::{Advantage, Attack, AttackKind, Defence, Event, RollKind, Swing},
    rules::Zone,
    sequence::{
        figures::{BARE_BLOCK_DICE, Bout},
        harm::{strike, tangle, tangle::Tangle},
        question::{Aim, Blow},
        referee::{Referee, Step},
    },
};

/// Combat 9: a bare limb that blocks, or is blocked, is struck by what it meets. Weapons may break.
#[inline]
pub fn resolve_block(referee: &mut Referee, exchange: &Exchange) -> Step<Vec<Advantage>> {
    let bout @ &Bout {
        attacker,
        defender,
        attack: Attack { swing, .. },
        ..
    } = &exchange.bout;
    let (Defence::Block(means), now) = (bout.defence, referee.now()) else {
        return Ok(Vec::new());
    };
    if matches!(swing.manner, AttackKind::Tangle | AttackKind::TangleWeapon) {
        tangle::entangle(referee, attacker, defender, Tangle::Weapon)?;
        return Ok(vec![Advantage {
            who: attacker,
            over: defender,
            failed: Some(RollKind::Tangle),
        }]);
    }
    let Some(dice) = now.bare_block_dice(bout, means, BARE_BLOCK_DICE) else {
        return Ok(Vec::new());
    };
    let blow = if let Some(spot) = now.bare_blocking_spot(defender, means) {
        if now.parries(defender, exchange.defended) {
            referee.record(Event::Parried(defender));
            return Ok(Vec::new());
        }
        Blow {
            aim: Aim::At(spot),
            ..now.blow(attacker, defender, swing, dice)
        }
    } else if let Some(spot) = now.bare_spot(attacker, swing.means) {
        let swing = Swing {
            means,
            aspect: now.weapon(defender, means).best_aspect(),
            zone: Zone::Mid,
            manner: AttackKind::Strike,
        };
        Blow {
            aim: Aim::At(spot),
            ..now.blow(defender, attacker, swing, dice)
        }
    } else {
        return parry::clash(referee, bout, means);
    };
    strike::deliver(referee, &[blow])
}
