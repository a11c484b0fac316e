//! Two weapons that meet in a block (Combat 19-20).

use crate::{
    dice::Level,
    encounter::{Advantage, Armament, Cause, Incident, Reckoning, RollKind, Topic},
    rules::{ParryRule, WeaponDamage},
    sequence::{
        figures::{Bout, Scene},
        harm::weapon_damage::{self, Harm, Struck},
        referee::{Referee, Step, Usually},
    },
};

/// Two weapons have met in a block. Whoever's weapon fails gives the other an advantage.
pub fn clash(referee: &mut Referee, bout: &Bout, block: Armament) -> Step<Vec<Advantage>> {
    let Bout {
        attacker, defender, ..
    } = *bout;
    let advantage = |who, over, failed| {
        vec![Advantage {
            who,
            over,
            failed: Some(failed),
        }]
    };
    let mut arms = [
        (
            attacker,
            bout.attack.swing.means,
            Some(bout.attack.swing.aspect),
            defender,
        ),
        (defender, block, None, attacker),
    ];
    let mut arms = &mut arms[..];
    let mut earned = Vec::new();

    let options = referee.now().options;
    if options.parry != ParryRule::Off
        && referee.agrees(
            defender,
            Topic::Parry,
            Usually::yes_if(options.weapon_damage != WeaponDamage::Off),
        )?
    {
        let target = |now: Scene| {
            let favour = if options.parry == ParryRule::Compared {
                (-now.favour(bout)).max(0)
            } else {
                0
            };
            now.physical(
                defender,
                now.wielding(defender, block)
                    .plus(Cause::Weapons, favour)
                    .less(Cause::Berserk, now.frenzy(defender)),
            )
        };
        let level = referee.test(defender, RollKind::Parry, target)?;
        referee.tell(
            defender,
            [
                Incident::ParryBotched,
                Incident::ParryFails,
                Incident::Parries,
                Incident::Parries,
            ][level as usize],
        );
        match level {
            Level::CriticalSuccess => return Ok(advantage(defender, attacker, RollKind::Parry)),
            Level::MarginalSuccess => return Ok(earned),
            Level::MarginalFailure => {}
            Level::CriticalFailure => {
                earned = advantage(attacker, defender, RollKind::Parry);
                arms = &mut arms[1..];
            }
        }
    }

    // The poorer weapon checks first, and the other only if that one comes through.
    let now = referee.now();
    if !arms.is_sorted_by_key(|&(who, means, ..)| now.quality(now.weapon(who, means))) {
        arms.reverse();
    }
    let enchanted = [
        (
            attacker,
            now.is_enchanted(attacker, bout.attack.swing.means),
        ),
        (defender, now.is_enchanted(defender, block)),
    ];
    for &mut (who, means, aspect, foe) in arms {
        let struck = if enchanted.contains(&(foe, true)) {
            Struck::Enchanted
        } else {
            Struck::Ordinary
        };
        match weapon_damage::check(referee, who, means, aspect, struck)? {
            Harm::None => {}
            Harm::Destroyed if earned.is_empty() => {
                return Ok(advantage(foe, who, RollKind::Damage));
            }
            Harm::Damaged | Harm::Destroyed => break,
        }
    }
    Ok(earned)
}
