//! Aimed attacks, lunges, barges, blows at a weapon, and shields that are not held.

use crate::{
    dice::Dice,
    encounter::{
        Advantage, Armament, AttackKind, Because, Defence, Factor, Id, Incident, Pinpoint,
        Position, RollKind, Slot, State, Swing, Tactic, Topic,
    },
    rules::{
        Aspect, AttackClass, Attribute, Detail, Knockback, Outcome, Part, Party, Side, Skill,
        WeaponKind, Zone,
    },
    sequence::{
        Choice, Grip, Menu, Offer, Referee, Scene, Step,
        action::Plan,
        breakage::{self, Harm},
        effects,
        modifiers::Bout,
        results::Exchange,
        shock, supplement,
    },
};

/// Aimed Attacks: the chance in 100 of finding the side that was paid for, and the most that can be spent.
const TRUE_SIDE: i32 = 95;
const MOST_POINTS: u8 = 60;
pub const SIDE_POINTS: i32 = 10;
const LEAST_EML: i32 = 5;
const LUNGING_CLASS: i32 = 4;

/// Aimed Attacks: the spot, the side and the points come first, so that the form shows the true EML.
pub fn aim_carefully(referee: &mut Referee, who: Id) -> Step<Option<Plan>> {
    let menu =
        |choices: Vec<Choice>| move |_: Scene| Menu::of(choices.iter().copied().map(Offer::new));
    let now = referee.now();
    let is_there = |&part: &Part| {
        now.foes_in_reach(who)
            .any(|foe| foe.sheet.has(part, now.tables))
    };
    let parts = Part::anatomy().filter(is_there).map(Choice::Part).collect();
    let Some(Choice::Part(part)) = referee.choose(who, Topic::Spot, menu(parts))? else {
        return Ok(None);
    };
    let now = referee.now();
    let spare = now
        .attack_form(who)
        .map_or(0, |form| now.declared_target(&form, form.default).sum())
        - LEAST_EML;
    let has_side = part.is_paired() && spare >= SIDE_POINTS;
    let sides = [None, Some(Side::Left), Some(Side::Right)]
        .into_iter()
        .take(if has_side { 3 } else { 1 });
    let Some(Choice::Side(side)) =
        referee.choose(who, Topic::Side, menu(sides.map(Choice::Side).collect()))?
    else {
        return Ok(None);
    };
    let spare = spare - if side.is_some() { SIDE_POINTS } else { 0 };
    let affordable = (5..=MOST_POINTS)
        .step_by(5)
        .filter(|&points| i32::from(points) <= spare);
    let amounts = affordable
        .chain([0])
        .map(|points| Choice::Amount(points.into()))
        .collect();
    let Some(Choice::Amount(points)) = referee.choose(who, Topic::Points, menu(amounts))? else {
        return Ok(None);
    };
    referee.record_tactic(Tactic::Pinpoint(
        who,
        Some(Pinpoint {
            part,
            side,
            points: points as u8,
        }),
    ));
    let attack = referee.declare(who, |now| now.attack_form(who))?;
    if attack.is_none() {
        referee.record_tactic(Tactic::Pinpoint(who, None));
    }
    Ok(attack.map(Plan::Attack))
}

/// As near to those rolls as the points allow.
fn shifted(roll: i32, wanted: Option<(u8, u8)>, points: u8) -> i32 {
    wanted.map_or(roll, |(lowest, highest)| {
        roll.clamp(lowest.into(), highest.into())
            .clamp(roll - i32::from(points), roll + i32::from(points))
    })
}

/// Aimed Attacks: a location roll as it counts, and the side that it falls on.
pub fn pinpointed(
    referee: &mut Referee,
    by: Option<Id>,
    victim: Id,
    zone: Zone,
    roll: i32,
) -> Step<(i32, Side)> {
    let (counted, wanted) = referee.now().aimed_roll(by, victim, zone, roll);
    let side = match wanted {
        Some(side) if referee.roll(by, RollKind::Side, Dice::PERCENTILE)? <= TRUE_SIDE => side,
        Some(side) => side.other(),
        None => Side::of_roll(roll),
    };
    Ok((counted, side))
}

/// The same without dice: the roll as it counts, and the chance that it falls on the left.
pub fn pinpoint_odds(now: Scene, by: Option<Id>, victim: Id, zone: Zone, roll: i32) -> (i32, f64) {
    let (counted, wanted) = now.aimed_roll(by, victim, zone, roll);
    let (side, sure) = wanted.map_or((Side::of_roll(roll), 1.0), |side| {
        (side, f64::from(TRUE_SIDE) / 100.0)
    });
    (counted, if side == Side::Left { sure } else { 1.0 - sure })
}

/// The same for the face's own table, where it is an eye that is wanted.
pub fn narrow_roll(now: Scene, by: Option<Id>, part: Part, roll: i32) -> (i32, Side) {
    let aim = by
        .and_then(|by| now[by].tactics.pinpoint)
        .filter(|aim| aim.part == Part::Eye);
    let eye = now
        .tables
        .locations
        .details(part)
        .and_then(|details| details.entries().find(|&(_, detail)| detail == Detail::Eye));
    let side = aim.and_then(|aim| aim.side).unwrap_or(Side::of_roll(roll));
    (
        shifted(
            roll,
            eye.map(|(rolls, _)| rolls),
            aim.map_or(0, |aim| aim.points),
        ),
        side,
    )
}

/// What an exchange leaves behind: the aspect last used, a lunge's opening, and no careful aim.
pub fn note_swings(referee: &mut Referee, bout: &Bout) {
    let counter = if let Defence::Counterstrike(swing) = bout.defence {
        Some((bout.defender, swing))
    } else {
        None
    };
    for (who, swing) in [(bout.attacker, bout.attack.swing)]
        .into_iter()
        .chain(counter)
    {
        if referee.now().options.repeated_aspect.on() {
            referee.record_tactic(Tactic::Swung(who, swing.means, swing.aspect));
        }
        if swing.manner == AttackKind::Lunge {
            shock::set(referee, who, State::Lunging, true, Because::Consequence);
        }
        drop_aim(referee, who);
    }
}

pub fn drop_aim(referee: &mut Referee, who: Id) {
    if referee.now()[who].tactics.pinpoint.is_some() {
        referee.record_tactic(Tactic::Pinpoint(who, None));
    }
}

/// Damage to Weapons: three dice, or four against enchantment. Over the quality breaks it, and level with it costs a point.
pub fn check_weapon(
    referee: &mut Referee,
    who: Id,
    slot: Slot,
    aspect: Option<Aspect>,
    against_enchantment: bool,
) -> Step<Harm> {
    let roll = referee.roll(
        who,
        RollKind::Damage,
        Dice::d6(3 + u8::from(against_enchantment)),
    )?;
    let now = referee.now();
    Ok(
        match roll - now.quality(now.weapon(who, Armament::Weapon(slot))) {
            ..0 => Harm::None,
            0 => breakage::damage(referee, who, slot, aspect, 10),
            1.. => breakage::damage(referee, who, slot, aspect, 100),
        },
    )
}

/// Special Situations: a weapon that is struck and fails its check loses 1d4 of its quality.
pub fn sunder(referee: &mut Referee, foe: Id) -> Step<Option<RollKind>> {
    let Some(slot) = referee.now().held_weapon(foe) else {
        return Ok(None);
    };
    let roll = referee.roll(foe, RollKind::Damage, Dice::d6(3))?;
    let now = referee.now();
    if roll <= now.quality(now.weapon(foe, Armament::Weapon(slot))) {
        referee.tell(foe, Incident::WeaponHolds);
        return Ok(None);
    }
    let points = referee.roll(foe, RollKind::Points, Dice::one(4))? as u8;
    Ok(matches!(
        breakage::damage(referee, foe, slot, None, 10 * points),
        Harm::Destroyed
    )
    .then_some(RollKind::Damage))
}

/// A trial of strength after a barge, or after blocking a large creature. The loser is driven back, to an S4.
pub fn shove(referee: &mut Referee, exchange: &Exchange) -> Step<Vec<Advantage>> {
    let (
        Bout {
            attacker,
            defender,
            attack,
            ..
        },
        now,
    ) = (exchange.bout, referee.now());
    let is_blocked = exchange.outcome == Outcome::Block;
    let barges = attack.swing.manner == AttackKind::Barge
        && (is_blocked || exchange.outcome.favours(Party::Attacker));
    let bears_down =
        now.options.knockback == Knockback::Harnmaster2 && is_blocked && now.is_large(attacker);
    if !(barges || bears_down) || !now[attacker].is_conscious() || !now[defender].is_conscious() {
        return Ok(Vec::new());
    }
    let is_massive = now[defender].sheet.weight >= now[attacker].sheet.weight.percent(200);
    let is_unaware = now[defender].is(State::Surprised);
    // A die of the first edition's trial is five times as much of ours.
    let mut heave = |who, factor, sign: i32| {
        let die = if barges && sign != 0 {
            referee.roll(None, RollKind::Points, Dice::d6(1))?
        } else {
            0
        };
        referee.test(who, RollKind::Struggle, |now| {
            now.attribute_target(who, Attribute::Strength)
                .with(factor, 5 * sign * die)
        })
    };
    if heave(attacker, Factor::RunUp, exchange.bout.closes.into())?
        <= heave(defender, Factor::Unaware, -i32::from(is_unaware))?
    {
        referee.tell_of(defender, Incident::StandsFirm, attacker);
        return Ok(Vec::new());
    }
    effects::drive_back(referee, defender);
    let falls = !is_massive && supplement::stumble(referee, defender, 4, 0)?;
    Ok(falls
        .then_some(Advantage {
            who: attacker,
            over: defender,
            failed: Some(RollKind::Stumble),
        })
        .into_iter()
        .collect())
}

impl Scene<'_> {
    /// A location roll as a careful aim shifts it, and the side that was paid for.
    fn aimed_roll(self, by: Option<Id>, victim: Id, zone: Zone, roll: i32) -> (i32, Option<Side>) {
        let Some(Pinpoint { part, side, points }) = by.and_then(|by| self[by].tactics.pinpoint)
        else {
            return (roll, None);
        };
        let part = if part == Part::Eye { Part::Face } else { part };
        let mut parts = self
            .tables
            .locations
            .column(self[victim].sheet.body, zone)
            .parts
            .entries();
        (
            shifted(
                roll,
                parts
                    .find(|&(_, listed)| listed == part)
                    .map(|(rolls, _)| rolls),
                points,
            ),
            side,
        )
    }

    /// Lunges: a long weapon's reaches a hex further.
    pub(crate) fn reach_of_swing(self, who: Id, swing: Swing) -> u16 {
        Position::REACH
            + u16::from(swing.manner == AttackKind::Lunge && self.weapon(who, swing.means).long)
    }

    /// Their weapon, if only a lunge with it would reach any foe.
    pub(crate) fn lunging_arm(self, who: Id) -> Option<Armament> {
        let is_just_beyond = self.options.lunges.on()
            && self.foes_in_reach(who).next().is_none()
            && self
                .foes_of(who)
                .any(|foe| self.position.range(who, foe.id) == Some(Position::REACH + 1));
        is_just_beyond
            .then(|| self.first_arm(who))?
            .filter(|&means| {
                self.weapon(who, means).long
                    && self
                        .harnmaster2_attack_kinds(who, means)
                        .contains(&(true, AttackKind::Lunge))
            })
    }

    pub(crate) fn harnmaster2_attack_kinds(
        self,
        who: Id,
        means: Armament,
    ) -> [(bool, AttackKind); 5] {
        let (options, weapon) = (&self.options, self.weapon(who, means));
        let is_weapon = matches!(means, Armament::Weapon(_)) && weapon.kind == WeaponKind::Melee;
        let can_thrust = || {
            weapon.attack.get() >= LUNGING_CLASS
                && weapon.impact.contains_key(&Aspect::Point)
                && !self.is_engaged(who)
        };
        let mastery = if options.unarmed_attacks.on() && !matches!(means, Armament::Weapon(_)) {
            self.ml(who, Skill::unarmed()) / 10
        } else {
            0
        };
        [
            (options.weapon_strikes.on() && is_weapon, AttackKind::Sunder),
            (
                options.lunges.on() && is_weapon && can_thrust(),
                AttackKind::Lunge,
            ),
            (
                options.barge.on()
                    && (weapon.kind == WeaponKind::Shield || matches!(means, Armament::Fist(_))),
                AttackKind::Barge,
            ),
            (mastery >= 8, AttackKind::Heavy(1)),
            (mastery >= 11, AttackKind::Heavy(2)),
        ]
    }

    /// The modifier for aiming, where a supplement has its own.
    pub(crate) fn special_aim(self, who: Id, foe: Id, swing: Swing) -> Option<i8> {
        let zone = |zone| self.tables.locations.column(self[foe].sheet.body, zone).aim;
        let weapon = self.weapon(who, swing.means);
        match swing.manner {
            AttackKind::Disarm
                if self.options.disarm.on()
                    && (weapon.tangles || self.tables.supplements.catching.has_weapon(weapon)) =>
            {
                Some(zone(Zone::Arms))
            }
            // Special Situations: the smaller the weapon, the harder it is to hit.
            AttackKind::Disarm | AttackKind::Sunder => Some(
                match self
                    .held_weapon(foe)
                    .map(|slot| self.weapon(foe, Armament::Weapon(slot)).attack.get())
                {
                    Some(4..) => -10,
                    Some(2..) => -15,
                    _ => -20,
                },
            ),
            AttackKind::Trip => self
                .unarmed_aim(swing.means, Zone::Legs)
                .or(Some(zone(Zone::Legs))),
            _ => self.unarmed_aim(swing.means, swing.zone),
        }
    }

    /// Counterstriking: the same aspect twice running in a round halves the attack class.
    pub(crate) fn attack_class(self, who: Id, swing: Swing) -> AttackClass {
        let class = self.weapon(who, swing.means).attack;
        if self[who].tactics.tempo.swung == Some((swing.means, swing.aspect)) {
            AttackClass::clamped(class.get() / 2)
        } else {
            class
        }
    }

    /// Shields Not Held: the hand that a shield on the forearm leaves free, and what it costs that arm.
    pub(crate) fn slung_shield(self, who: Id) -> Option<(Side, Slot, u8)> {
        [Side::Left, Side::Right]
            .into_iter()
            .filter(|_| self[who].is(State::Slung) && self.options.slung_shields.on())
            .find_map(|hand| {
                let (slot, shield) = self[who]
                    .in_hand(hand)
                    .filter(|(_, weapon)| weapon.kind == WeaponKind::Shield)?;
                Some((
                    hand,
                    slot,
                    *self.tables.supplements.slung.get(&shield.defence)?,
                ))
            })
    }

    pub(crate) fn unwieldiness(self, who: Id, means: Armament) -> i32 {
        let uses_arm = |&(hand, slot, _): &(Side, Slot, u8)| {
            [Armament::Weapon(slot), Armament::Fist(hand)].contains(&means)
                || self.grip(who, means) == Grip::Both
        };
        self.slung_shield(who)
            .filter(uses_arm)
            .map_or(0, |(.., penalty)| penalty.into())
    }
}
