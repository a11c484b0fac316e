//! Development rolls (Skills 4 and 6).

use crate::{
    dice::Dice,
    encounter::{Care, Id, RollKind, State},
    rules::{Ml, Skill},
    sequence::{Choice, Referee, Scene, Step},
};

/// A roll plus the skill base must be over the ML, so none can pass 100 plus its base.
pub fn develop(referee: &mut Referee, who: Id, skill: &Skill) -> Step<()> {
    let roll = referee.roll(who, RollKind::Development, Dice::PERCENTILE)?;
    let now = referee.now();
    let (total, from) = (
        roll + now[who].sheet.skill_base(skill, now.tables),
        now[who].sheet.ml(skill, now.tables),
    );
    let to =
        Ml::clamped(from.get() + i32::from(total > from.get() && !now.is_at_limit(who, skill)));
    referee.record_care(Care::Developed {
        who,
        skill: skill.clone(),
        total,
        from,
        to,
    });
    Ok(())
}

impl Scene<'_> {
    pub fn is_at_limit(self, who: Id, skill: &Skill) -> bool {
        let (sheet, ml) = (&self[who].sheet, self.ml(who, skill));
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
        let learns =
            |skill: &&Skill| !skill.0.starts_with("Ritual") && *skill != Skill::condition();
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

    /// Those of the players' characters.
    pub fn lessons(self) -> Vec<(Choice, (Id, Skill))> {
        let learners = self
            .everyone()
            .filter(|each| each.control.player && !each.is_steed());
        learners
            .flat_map(|learner| self.lessons_of(learner.id))
            .collect()
    }
}
