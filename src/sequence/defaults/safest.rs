//! Which defence is least likely to get the defender struck.
//!
//! It is asked in every exchange of a forecast, so what the defences share is worked out only once.

use super::{
    grapple::easiest_grab,
    guards::{can_grab, can_press, helplessness, met_with, restriction_if_able},
    swing::usual_swing,
};
use crate::{
    encounter::{Armament, AttackKind, Guard, TargetNumber, Total},
    odds::{Chance, Outcomes},
    rules::{Matrix, Technique},
    sequence::figures::{Bout, DefenceTerms, Scene, Totals},
};

#[derive(Clone, Copy)]
pub struct Weighed {
    pub guard: Guard,
    pub totals: Totals,
    risk: Chance,
}

/// The first, where several are as safe. Giving ground, magic and doing nothing are never a default.
pub fn safest_guard(now: Scene, bout: &Bout) -> Option<Weighed> {
    let who = bout.defender;
    if helplessness(now, who).is_some() {
        return None;
    }
    let abilities = now.abilities(who);
    let comparison = now.comparison(bout);
    let mut weighing = Weighing {
        now,
        bout,
        attack: now.attack_total(bout),
        terms: now.defence_terms(bout),
        safest: None,
    };
    for block in &now.profile(who).blocks {
        let guard = Guard::Block(block.means);
        if weighing.is_open(guard) {
            weighing.weigh(
                guard,
                block.skill.total(),
                comparison.against_weapon(block.defence),
            );
        }
    }
    if weighing.is_open(Guard::Counterstrike) {
        let swing = usual_swing(now, who, bout.attacker);
        let skill = now.skill_with(who, swing.means).total();
        let aimed = skill.at(skill.sum() + now.aim(who, bout.attacker, swing));
        let favour = comparison.against_counterstrike(now.defence_class(who, swing.means));
        weighing.weigh(Guard::Counterstrike, aimed, favour);
    }
    if weighing.is_open(Guard::Dodge) {
        weighing.weigh(
            Guard::Dodge,
            abilities.dodge.total(),
            comparison.against_dodge(),
        );
    }
    // Grabs differ only in their aim, so the easiest stands for them all.
    if can_grab(now, bout)
        && let Some(grab) = easiest_grab(now, who, bout.attacker)
        && weighing.is_open(Guard::Grapple(grab))
    {
        let skill = abilities.grappling.total();
        let aimed = skill.at(skill.sum() + now.grab_aim(who, grab));
        weighing.weigh(Guard::Grapple(grab), aimed, comparison.against_grab());
    }
    if now.knows_technique(who, Technique::PassingMove) && weighing.is_open(Guard::Pass) {
        weighing.weigh_in_full(Guard::Pass);
    }
    if can_press(now, who) && weighing.is_open(Guard::Press) {
        weighing.weigh_in_full(Guard::Press);
    }
    weighing.safest
}

struct Weighing<'a> {
    now: Scene<'a>,
    bout: &'a Bout,
    attack: Total,
    terms: Option<DefenceTerms<'a>>,
    safest: Option<Weighed>,
}

impl Weighing<'_> {
    #[inline(always)]
    fn is_open(&self, guard: Guard) -> bool {
        self.now.tables.matrices.has(self.bout.matrix, guard.kind())
            && restriction_if_able(self.now, self.bout, guard).is_none()
    }

    /// `skill` is with its aim, and `favour` is the weapon comparison.
    #[inline(always)]
    fn weigh(&mut self, guard: Guard, skill: Total, favour: i32) {
        match self.terms {
            Some(terms) => {
                let own = skill.at(skill.sum() + (-favour).max(0));
                self.keep_if_safer(guard, terms.added_to(own), favour);
            }
            None => self.weigh_in_full(guard),
        }
    }

    #[cold]
    fn weigh_in_full(&mut self, guard: Guard) {
        let bout = met_with(self.now, self.bout, guard);
        if let Some(defence) = self.now.defence_target(&bout) {
            self.keep_if_safer(guard, defence.total(), self.now.favour(&bout));
        }
    }

    #[inline(always)]
    fn keep_if_safer(&mut self, guard: Guard, defence: Total, favour: i32) {
        let attack = self.attack.at(self.attack.sum() + favour.max(0));
        let outcomes = Outcomes::of(
            self.now.tables,
            self.bout.matrix,
            TargetNumber::eml_of(attack.sum()),
            guard.kind(),
            Some(TargetNumber::eml_of(defence.sum())),
        );
        let risk = struck(self.bout, guard, &outcomes);
        if self.safest.as_ref().is_none_or(|safest| risk < safest.risk) {
            let totals = Totals { attack, defence };
            self.safest = Some(Weighed {
                guard,
                totals,
                risk,
            });
        }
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
