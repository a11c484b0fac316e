//! Tests that the GM calls for (Skills 2).

use std::cmp::Reverse;

use crate::{
    dice::Dice,
    encounter::{Cause, Event, Id, Reckoning, RollKind, Test},
    sequence::{
        figures::Scene,
        question::Ability,
        referee::{Referee, Step},
    },
    words::Name,
};

pub fn test(referee: &mut Referee, who: Id, ability: &Ability, modifier: i16) -> Step<Test> {
    let target = |now: Scene| {
        let target = match ability {
            Ability::Skill(skill) => now.skill_target(who, skill),
            Ability::Attribute(attribute) => now.attribute_target(who, *attribute),
        };
        target.plus(Cause::Gm(Name::lossy("GM")), modifier.into())
    };
    let test = referee.test_in_full(who, RollKind::Test, target)?;
    if referee.now().options.absolute_success.on() {
        referee.record(Event::AbsoluteSuccess {
            who,
            value: test.level.absolute(test.target.base()),
        });
    }
    Ok(test)
}

/// Skill against skill. A tie goes to the higher ML, then to the lower roll, then to a coin.
pub fn contest(
    referee: &mut Referee,
    [(one, ones), (other, others)]: &[(Id, Ability); 2],
) -> Step<()> {
    let tests = [
        test(referee, *one, ones, 0)?,
        test(referee, *other, others, 0)?,
    ];
    let absolute = referee.now().options.absolute_success.on();
    let [first, second] = tests.map(|test| {
        let success = if absolute {
            test.level.absolute(test.target.base())
        } else {
            test.level as i32
        };
        (success, test.target.base(), Reverse(test.roll))
    });
    let first_wins = if first == second {
        referee.roll(None, RollKind::Tie, Dice::one(2))? == 1
    } else {
        first > second
    };
    let (winner, loser) = if first_wins {
        (*one, *other)
    } else {
        (*other, *one)
    };
    referee.record(Event::Contested {
        winner,
        loser,
        tied: first.0 == second.0,
    });
    Ok(())
}
