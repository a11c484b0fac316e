//! Which defence is least likely to get the defender struck.
//!
//! It is asked in every exchange of a forecast, so what the defences share is worked out only once.

use super::{
    grapple::easiest_grab,
    guards::{can_grab, can_press, guard_restriction, met_with},
    swing::usual_swing,
};
use crate::{
    encounter::{Armament, AttackKind, Defence, Guard, Itemising, TargetNumber, Term},
    odds::{Chance, Outcomes},
    rules::{Matrix, Technique},
    sequence::figures::{Bout, Scene},
};

/// The first, where several are as safe. Giving ground, magic and doing nothing are never a default.
pub fn safest_guard(now: Scene, bout: &Bout) -> Option<Guard> {
    let who = bout.defender;
    let profile = now.profile(who);
    let comparison = now.comparison(bout);
    let mut weighing = Weighing::of(now, bout);
    for block in &profile.blocks {
        if weighing.is_open(Guard::Block(block.means)) {
            weighing.weigh(
                Guard::Block(block.means),
                block.skill.sum(),
                comparison.against_weapon(block.defence),
            );
        }
    }
    if weighing.is_open(Guard::Counterstrike) {
        let swing = usual_swing(now, who, bout.attacker);
        let favour = comparison.against_counterstrike(now.defence_class(who, swing.means));
        weighing.weigh(
            Guard::Counterstrike,
            now.counterstrike_skill(bout, swing),
            favour,
        );
    }
    if weighing.is_open(Guard::Dodge) {
        weighing.weigh(
            Guard::Dodge,
            profile.dodge.sum(),
            comparison.against_dodge(),
        );
    }
    // Grabs differ only in their aim, so the easiest stands for them all.
    if can_grab(now, bout)
        && let Some(grab) = easiest_grab(now, who, bout.attacker)
    {
        weighing.consider(Guard::Grapple(grab));
    }
    if now.knows_technique(who, Technique::PassingMove) {
        weighing.consider(Guard::Pass);
    }
    if can_press(now, who) {
        weighing.consider(Guard::Press);
    }
    weighing.safest.map(|(_, guard)| guard)
}

struct Weighing<'a> {
    now: Scene<'a>,
    bout: Bout,
    /// The attacker's number, but for the weapons.
    attack: i32,
    /// What modifies every defence, once that is known.
    shared: Option<i32>,
    safest: Option<(Chance, Guard)>,
}

impl<'a> Weighing<'a> {
    fn of(now: Scene<'a>, bout: &Bout) -> Self {
        let bout = Bout {
            defence: Defence::Ignore,
            itemising: Itemising::Sum,
            ..*bout
        };
        Self {
            now,
            attack: now.attack_target(&bout).sum(),
            bout,
            shared: None,
            safest: None,
        }
    }

    #[inline(always)]
    fn is_open(&self, guard: Guard) -> bool {
        self.now.tables.matrices.has(self.bout.matrix, guard.kind())
            && guard_restriction(self.now, &self.bout, guard).is_none()
    }

    #[inline(always)]
    fn consider(&mut self, guard: Guard) {
        if !self.is_open(guard) {
            return;
        }
        let bout = met_with(self.now, &self.bout, guard);
        if let Some((skill, Term(_, aim))) = self.now.defence_skill(&bout) {
            self.weigh(guard, skill.sum() + i32::from(aim), self.now.favour(&bout));
        }
    }

    /// `skill` is with its aim, and `favour` is the weapon comparison.
    #[inline(always)]
    fn weigh(&mut self, guard: Guard, skill: i32, favour: i32) {
        let own = skill + (-favour).max(0);
        let defence = match self.shared {
            Some(shared) => own + shared,
            None => self.in_full(guard, own),
        };
        let attack = TargetNumber::eml_of(self.attack + favour.max(0));
        let outcomes = Outcomes::of(
            self.now.tables,
            self.bout.matrix,
            attack,
            guard.kind(),
            Some(TargetNumber::eml_of(defence)),
        );
        let risk = struck(&self.bout, guard, &outcomes);
        if self.safest.is_none_or(|(least, _)| risk < least) {
            self.safest = Some((risk, guard));
        }
    }

    fn in_full(&mut self, guard: Guard, own: i32) -> i32 {
        let target = self
            .now
            .defence_target(&met_with(self.now, &self.bout, guard));
        let sum = target.map_or(own, |target| target.sum());
        self.shared = self
            .now
            .defends_alike(self.bout.defender)
            .then_some(sum - own);
        sum
    }
}

/// The chance that the defender comes off worse.
#[inline(always)]
pub fn struck(bout: &Bout, guard: Guard, outcomes: &Outcomes) -> Chance {
    let blocking_hurts = matches!(
        guard,
        Guard::Block(Armament::Fist(_)) | Guard::Retreat(Some(Armament::Fist(_)))
    ) || matches!(
        bout.attack.swing.manner,
        AttackKind::Tangle | AttackKind::TangleWeapon
    );
    let section = outcomes.section;
    let mut cells = section.attackers;
    if blocking_hurts {
        cells = cells | section.blocks;
    }
    if bout.matrix == Matrix::Press {
        cells = cells | section.defender_stumbles;
    }
    outcomes.chance_of(cells)
}
