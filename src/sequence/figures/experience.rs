//! Which skills can be developed (Skills 4 and 6).

use super::scene::Scene;
use crate::{
    encounter::{Id, State},
    rules::Skill,
    sequence::question::Choice,
};

impl Scene<'_> {
    pub fn is_at_limit(self, who: Id, skill: &Skill) -> bool {
        let sheet = &self[who].sheet;
        let ml = self.ml(who, skill);
        let is_weapon = || {
            self.tables
                .weapons
                .iter()
                .chain(&sheet.weapons)
                .any(|weapon| weapon.skill == *skill)
        };
        ml >= 100 + sheet.skill_base(skill, self.tables)
            || (self.options.initiative_limit.on()
                && ml >= self.ml(who, Skill::initiative())
                && is_weapon())
    }

    /// One roll for each skill that a survivor has used, and for Initiative after a battle.
    pub fn lessons_of(self, who: Id) -> Vec<(Choice, (Id, Skill))> {
        let learner = &self[who];
        let has_fought = learner.rounds_fought > 0 || learner.exerted;
        let initiative =
            (has_fought && !learner.used.contains(Skill::initiative())).then(Skill::initiative);
        // Use improves neither Ritual nor Condition.
        let learns = |skill: &&Skill| !skill.is_ritual() && *skill != Skill::condition();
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
            .map(|(at, skill)| (Choice::Lesson(who, at), (who, skill.clone())))
            .collect()
    }
}
