//! Which defence is least likely to get the defender struck.
//!
//! It is asked in every exchange of a forecast, so what the defences share is worked out only once.

use super::{
    grapple::easiest_grab,
    guards::{can_grab, can_press, helplessness, met_with, restriction_if_able},
    swing::usual_swing,
};
use crate::{
    encounter::{Armament, AttackKind, Guard, TargetNumber},
    odds::{Chance, Outcomes},
    rules::{Matrix, Technique},
    sequence::figures::{Bout, DefenceTerms, Scene, Totals},
};

pub struct Weighed {
    pub guard: Guard,
    /// Nothing, where they had to be worked out in full.
    pub totals: Option<Totals>,
}

/// The first, where several are as safe. Giving ground, magic and doing nothing are never a default.
#[inline]
pub fn safest_guard(now: Scene, bout: &Bout) -> Option<Weighed> {
    let who = bout.defender;
    if helplessness(now, who).is_some() {
        return None;
    }
    let abilities = now.abilities(who);
    let comparison = now.comparison(bout);
    let attack = now.attack_total(bout);
    let counter_skill;
    let mut weighing = Weighing {
        now,
        bout,
        attack: attack.sum(),
        terms: now.defence_terms(bout),
        safest: None,
    };
    // Whatever bars one block bars them all.
    if weighing.is_open(Guard::Block(Armament::Headbutt)) {
        for block in &now.profile(who).blocks {
            weighing.weigh(
                Guard::Block(block.means),
                &block.skill,
                0,
                comparison.against_weapon(block.defence),
            );
        }
    }
    if weighing.could_be_safer(Guard::Counterstrike) && weighing.is_open(Guard::Counterstrike) {
        let swing = usual_swing(now, who, bout.attacker);
        let aim = now.aim(who, bout.attacker, swing);
        let favour = comparison.against_counterstrike(now.defence_class(who, swing.means));
        counter_skill = now.skill_with(who, swing.means);
        weighing.weigh(Guard::Counterstrike, &counter_skill, aim, favour);
    }
    if weighing.is_open(Guard::Dodge) {
        weighing.weigh(
            Guard::Dodge,
            &abilities.dodge,
            0,
            comparison.against_dodge(),
        );
    }
    // Grabs differ only in their aim, so the easiest stands for them all.
    if can_grab(now, bout)
        && let Some(grab) = easiest_grab(now, who, bout.attacker)
        && weighing.is_open(Guard::Grapple(grab))
    {
        weighing.weigh(
            Guard::Grapple(grab),
            &abilities.grappling,
            now.grab_aim(who, grab),
            comparison.against_grab(),
        );
    }
    if now.knows_technique(who, Technique::PassingMove) && weighing.is_open(Guard::Pass) {
        weighing.weigh_in_full(Guard::Pass);
    }
    if can_press(now, who) && weighing.is_open(Guard::Press) {
        weighing.weigh_in_full(Guard::Press);
    }
    let safest = weighing.safest?;
    let totals = safest.skill.map(|skill| Totals {
        attack: attack.at(safest.attack),
        defence: skill.total().at(safest.defence),
    });
    Some(Weighed {
        guard: safest.guard,
        totals,
    })
}

struct Weighing<'a> {
    now: Scene<'a>,
    bout: &'a Bout,
    /// But for the weapon comparison.
    attack: i32,
    terms: Option<DefenceTerms<'a>>,
    safest: Option<Candidate<'a>>,
}

struct Candidate<'a> {
    guard: Guard,
    skill: Option<&'a TargetNumber>,
    attack: i32,
    defence: i32,
    risk: Chance,
}

impl<'a> Weighing<'a> {
    #[inline(always)]
    fn is_open(&self, guard: Guard) -> bool {
        self.now.tables.matrices.has(self.bout.matrix, guard.kind())
            && restriction_if_able(self.now, self.bout, guard).is_none()
    }

    /// Whether it could beat the safest so far with the best of skill. A counterstrike seldom can, and takes much working out.
    #[inline(always)]
    fn could_be_safer(&self, guard: Guard) -> bool {
        let Some(safest) = &self.safest else {
            return true;
        };
        let attack = TargetNumber::eml_of(self.attack);
        let at_best = Outcomes::of(
            self.now.tables,
            self.bout.matrix,
            attack,
            guard.kind(),
            Some(TargetNumber::eml_of(i32::MAX)),
        );
        !at_best.section.rewards_skill || at_best.chance_of(at_best.section.attackers) < safest.risk
    }

    /// `favour` is the weapon comparison.
    #[inline(always)]
    fn weigh(&mut self, guard: Guard, skill: &'a TargetNumber, aim: i32, favour: i32) {
        match self.terms {
            Some(terms) => {
                let defence = terms.sum_with(skill, aim + (-favour).max(0));
                self.keep_if_safer(guard, Some(skill), defence, favour);
            }
            None => self.weigh_in_full(guard),
        }
    }

    #[inline(always)]
    fn weigh_in_full(&mut self, guard: Guard) {
        if let Some((defence, favour)) = defence_and_favour(self.now, self.bout, guard) {
            self.keep_if_safer(guard, None, defence, favour);
        }
    }

    #[inline(always)]
    fn keep_if_safer(
        &mut self,
        guard: Guard,
        skill: Option<&'a TargetNumber>,
        defence: i32,
        favour: i32,
    ) {
        let attack = self.attack + favour.max(0);
        let outcomes = Outcomes::of(
            self.now.tables,
            self.bout.matrix,
            TargetNumber::eml_of(attack),
            guard.kind(),
            Some(TargetNumber::eml_of(defence)),
        );
        let risk = struck(self.bout, guard, &outcomes);
        if self.safest.as_ref().is_none_or(|safest| risk < safest.risk) {
            self.safest = Some(Candidate {
                guard,
                skill,
                attack,
                defence,
                risk,
            });
        }
    }
}

#[cold]
fn defence_and_favour(now: Scene, bout: &Bout, guard: Guard) -> Option<(i32, i32)> {
    let bout = met_with(now, bout, guard);
    Some((now.defence_target(&bout)?.sum(), now.favour(&bout)))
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
