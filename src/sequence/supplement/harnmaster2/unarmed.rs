//! Unarmed Combat, and its clarifications of the grappling rules.

use crate::{
    character::Facing,
    dice::Dice,
    encounter::{Armament, Defence, Event, Factor, Id, RollKind, State, TargetNumber},
    rules::{Attribute, Location, Part, Side, Weapon, WeaponKind, Zone},
    sequence::{Referee, Scene, Step, modifiers::Bout},
};

/// Whether a holder who is hurt keeps the hold: 4d6 and the penalty's index, within Endurance. Nothing, under Gold's rule.
pub fn keep_hold(referee: &mut Referee, holder: Id) -> Step<Option<bool>> {
    if !referee.now().options.hold_clarifications.on() {
        return Ok(None);
    }
    let dice = Dice::d6(4).plus((referee.now().penalty(holder) / 10).min(99) as i16);
    Ok(Some(
        referee.roll(holder, RollKind::Hold, dice)?
            <= referee.now()[holder].score(Attribute::Endurance),
    ))
}

/// A holder who dodges lets go.
pub fn dodge_lets_go(referee: &mut Referee, bout: &Bout) {
    let now = referee.now();
    if now.options.hold_clarifications.on() && bout.defence == Defence::Dodge {
        let holds = now.holds.iter().filter(|hold| hold.holder == bout.defender);
        let releases: Vec<Event> = holds
            .map(|hold| Event::Released {
                holder: hold.holder,
                held: hold.held,
            })
            .collect();
        releases.into_iter().for_each(|event| referee.record(event));
    }
}

impl<'a> Scene<'a> {
    fn unarmed_row(self, means: Armament) -> Option<&'a (Weapon, [i8; 4])> {
        let part = match means {
            Armament::Elbow => Part::Elbow,
            Armament::Knee => Part::Knee,
            Armament::Bite => Part::Face,
            _ if !self.options.unarmed_attacks.on() => return None,
            Armament::Fist(_) => Part::Hand,
            Armament::Kick => Part::Foot,
            Armament::Headbutt => Part::Skull,
            Armament::Weapon(_) | Armament::Stave(_) | Armament::Flame => return None,
        };
        self.tables
            .supplements
            .unarmed
            .iter()
            .find(|(weapon, _)| weapon.part == Some(part))
    }

    /// A part of the body as the supplement's own table has it.
    pub(crate) fn unarmed_weapon(self, means: Armament) -> Option<&'a Weapon> {
        self.unarmed_row(means).map(|(weapon, _)| weapon)
    }

    pub(super) fn unarmed_aim(self, means: Armament, zone: Zone) -> Option<i8> {
        self.unarmed_row(means)
            .map(|(_, aims)| aims[(zone as usize).min(3)])
    }

    /// Elbows, knees and the head want close mode, and teeth a grapple. Whoever has nothing else may still butt.
    pub(crate) fn infighting(self, who: Id, arms: &mut Vec<Armament>) {
        if !self.options.unarmed_attacks.on() {
            return;
        }
        let in_hold = self.holds_of(who).next().is_some();
        if in_hold || self[who].is(State::Close) || self[who].is(State::Crowded) {
            arms.extend(
                [Armament::Elbow, Armament::Knee]
                    .into_iter()
                    .chain(in_hold.then_some(Armament::Bite)),
            );
        } else if arms.len() > 1 {
            arms.retain(|&means| means != Armament::Headbutt);
        }
    }

    /// Ring armour on the part that strikes adds a point.
    pub(crate) fn studs(self, who: Id, means: Armament) -> i32 {
        let part = self
            .unarmed_weapon(means)
            .and_then(|weapon| weapon.part)
            .filter(|_| means != Armament::Bite);
        let is_studded = |part| {
            let mut pieces = self[who]
                .sheet
                .pieces_over(Location::new(part, Side::Right), Facing::Front);
            pieces.any(|(.., piece)| piece.material.as_deref() == Some("Ring"))
        };
        part.is_some_and(is_studded).into()
    }

    /// The dice that a bare limb takes in a block, in place of Gold's. Two bare limbs do each other no harm.
    pub(crate) fn bare_block_dice(self, bout: &Bout, block: Armament, usual: u8) -> Option<u8> {
        let is_bare = |who, means| self.weapon(who, means).kind == WeaponKind::Natural;
        if !self.options.unarmed_attacks.on() {
            return Some(usual);
        }
        (!(is_bare(bout.attacker, bout.attack.swing.means) && is_bare(bout.defender, block)))
            .then_some(1)
    }

    /// Whoever is held fights and struggles as if tangled.
    pub(crate) fn with_being_held(self, who: Id, target: TargetNumber) -> TargetNumber {
        let is_held =
            self.options.hold_clarifications.on() && self.holds.iter().any(|hold| hold.held == who);
        target.with(
            Factor::Held,
            if is_held {
                -i32::from(self.tables.supplements.held)
            } else {
                0
            },
        )
    }

    pub(crate) fn can_resist_squeeze(self) -> bool {
        !self.options.hold_clarifications.on()
    }
}
