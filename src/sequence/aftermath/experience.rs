//! Development rolls (Skills 4 and 6).

use crate::{
    dice::Dice,
    encounter::{Care, Id, RollKind},
    rules::{Ml, Skill},
    sequence::{
        figures::Scene,
        question::Choice,
        referee::{Referee, Step},
    },
};

/// A roll plus the skill base must be over the ML, so none can pass 100 plus its base.
pub fn develop(referee: &mut Referee, who: Id, skill: &Skill) -> Step<()> {
    let roll = referee.roll(who, RollKind::Development, Dice::PERCENTILE)?;
    let now = referee.now();
    let total = roll + now[who].sheet.skill_base(skill, now.tables);
    let from = now[who].sheet.ml(skill, now.tables);
    let to =
        Ml::clamped(from.get() + i32::from(total > from.get() && !now.is_at_limit(who, skill)));
    referee.record_care(Care::Developed {
        who,
        skill: *skill,
        total,
        from,
        to,
    });
    Ok(())
}

/// Those of the players' characters.
pub fn lessons(now: Scene) -> Vec<(Choice, (Id, Skill))> {
    let learners = now
        .everyone()
        .filter(|each| each.control.player && !each.is_steed());
    learners
        .flat_map(|learner| now.lessons_of(learner.id))
        .collect()
}
