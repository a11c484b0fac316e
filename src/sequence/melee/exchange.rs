//! The defence, the two rolls and the cell of the matrix (Combat 7-9).

use super::{defence, room};
use crate::{
    dice::Level,
    encounter::{Because, Defence, Event, Id, RollKind, State},
    rules::{Matrix, Outcome, Party, StunRule},
    sequence::{
        figures::{Bout, Room},
        harm::shock,
        mind::{miracles, rites},
        referee::{Referee, Step},
    },
};

/// Nothing, if the defender's magic foils the attack.
#[inline]
pub fn roll_exchange(referee: &mut Referee, mut bout: Bout) -> Step<Option<Exchange>> {
    let Bout {
        attacker,
        defender,
        attack,
        matrix,
        ..
    } = bout;
    miracles::break_peace(referee);
    let now = referee.now();
    let weapon = now.weapon(attacker, attack.swing.means).name;
    let afar = now.keeps_off(attacker, attack.swing);
    if afar {
        let hexes = now.reach_of_swing(attacker, attack.swing);
        if now.range(attacker, defender) != Some(hexes) {
            referee.stand_off(attacker, defender, hexes);
        }
    }
    referee.record(Event::Attacked {
        who: attacker,
        attack,
        weapon,
        afar,
    });
    referee.find_mode(attacker, Some(defender));
    referee.find_mode(defender, Some(attacker));
    // Combat 22: to grapple with someone prone is to go down beside them.
    if matrix == Matrix::Grapple
        && referee.now()[defender].is(State::Prone)
        && referee.now().steed_of(attacker).is_none()
    {
        shock::fall(referee, attacker);
    }

    let weighed = defence::declare(referee, &mut bout)?;
    bout.defender_room = match bout.defence {
        Defence::Counterstrike(_) => room::make_room(referee, defender, attacker)?,
        Defence::Esoteric(power) if rites::foils(referee, defender, attacker, power)? => {
            return Ok(None);
        }
        _ => Room::Careful,
    };

    let totals = weighed.filter(|_| bout.defender_room == Room::Careful);
    let attacked = referee.test_foreseen(
        attacker,
        RollKind::Attack,
        totals.map(|totals| totals.attack),
        |now| now.attack_target(&bout),
    )?;
    let defended = match bout.defence {
        Defence::Esoteric(_) | Defence::Ignore => None,
        _ => Some(referee.test_foreseen(
            defender,
            RollKind::Defence,
            totals.map(|totals| totals.defence),
            |now| {
                now.defence_target(&bout)
                    .unwrap_or_else(|| now.dodge(defender))
            },
        )?),
    };
    // GlossDex 36: under these options, it is the defence that a stun spoils.
    if referee.now()[defender].is(State::Stunned)
        && referee.now().options.stun != StunRule::LoseTurn
    {
        referee.record(Event::Ceased(
            defender,
            State::Stunned,
            Because::Consequence,
        ));
    }
    let outcome = referee.read(matrix, bout.defence.kind(), attacked, defended);
    Ok(Some(Exchange {
        bout,
        attacked,
        defended,
        outcome,
    }))
}

pub struct Exchange {
    pub bout: Bout,

    pub attacked: Level,
    pub defended: Option<Level>,
    pub outcome: Outcome,
}

impl Exchange {
    /// Each of `party`, as their side, themselves and their foe.
    pub fn concerned(&self, party: Party) -> impl Iterator<Item = (Party, Id, Id)> + use<> {
        let Bout {
            attacker, defender, ..
        } = self.bout;
        [
            (Party::Attacker, attacker, defender),
            (Party::Defender, defender, attacker),
        ]
        .into_iter()
        .filter(move |(side, ..)| party.includes(*side))
    }
}
