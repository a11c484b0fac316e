//! Which skills can be developed (Skills 4 and 6).

use super::scene::Scene;
use crate::{
    encounter::{Id, State},
    rules::Skill,
    sequence::question::Choice,
};

impl Scene<'_> {
    pub fn is_at_limit(self, who: Id, skill: &Skill) -> bool {
        self.ml(who, skill) >= self.limit(who, skill)
    }

    /// Skills 4 and 6, GlossDex 24: the most that a skill can be developed to.
    pub fn limit(self, who: Id, skill: &Skill) -> i32 {
        let sheet = &self[who].sheet;
        let base = sheet.skill_base(skill, self.tables);
        let upkeep = || &self.tables.campaign().upkeep;
        let mut weapons = self.tables.weapons.iter().chain(&sheet.weapons);
        let mut limit = 100 + base;
        if self.options.initiative_limit.on() && weapons.any(|weapon| weapon.skill == *skill) {
            let margin = if self.options.initiative_margin.on() {
                upkeep().initiative_margin
            } else {
                0
            };
            limit = limit.min(self.ml(who, Skill::initiative()) + i32::from(margin));
        }
        if self.options.mobility_limit.on() && skill == Skill::mobility() {
            limit = limit.min(base * i32::from(upkeep().mobility_multiple));
        }
        limit
    }

    /// Whether it is written down, automatic, or that of a weapon of theirs.
    pub fn has_open(self, who: Id, skill: &Skill) -> bool {
        let sheet = &self[who].sheet;
        let is_automatic = || {
            self.tables
                .skill_row(skill)
                .is_some_and(|row| row.automatic && row.name == *skill)
        };
        sheet.skills.contains_key(skill)
            || is_automatic()
            || sheet.weapons.iter().any(|weapon| weapon.skill == *skill)
    }

    /// One roll for each skill that a survivor has used, and for Initiative after a battle.
    pub fn lessons_of(self, who: Id) -> Vec<(Choice, (Id, Skill))> {
        let learner = &self[who];
        let has_fought = learner.rounds_fought > 0 || learner.exerted;
        let initiative =
            (has_fought && !learner.used.contains(Skill::initiative())).then(Skill::initiative);
        // Use improves neither Ritual nor Condition.
        let learns = |skill: &&Skill| {
            let is_untrained = self.options.untrained_use.on()
                && !self.has_open(who, skill)
                && !learner.revelations.contains(skill);
            !skill.is_ritual() && *skill != Skill::condition() && !is_untrained
        };
        let skills = (0..=u8::MAX).zip(
            initiative
                .into_iter()
                .chain(learner.used.iter().filter(learns)),
        );
        skills
            .filter(|(_, skill)| {
                !learner.is(State::Dead)
                    && !learner.developed.contains(skill)
                    && !self.is_at_limit(who, skill)
            })
            .map(|(at, skill)| (Choice::Lesson(who, at), (who, *skill)))
            .collect()
    }
}
