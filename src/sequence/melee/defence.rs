//! The defender's declaration (Combat 8).

use crate::{
    encounter::{Defence, Event, Guard, Topic},
    sequence::{
        defaults,
        figures::Bout,
        movement::steed_command,
        question::Choice,
        referee::{Referee, Step},
    },
};

/// The defence, and whether the defender gives ground with it.
pub fn declare(referee: &mut Referee, bout: &Bout) -> Step<(Defence, bool)> {
    let defender = bout.defender;
    let mut guard = match referee.choose_usually(
        defender,
        Topic::Guard,
        |now| defaults::usual_guard(now, bout),
        |now| defaults::guard_menu(now, bout),
    )? {
        Some(Choice::Guard(guard)) => guard,
        _ => Guard::Ignore,
    };
    if !matches!(guard, Guard::Dodge | Guard::Ignore) && !steed_command::command(referee, defender)?
    {
        guard = Guard::Dodge;
    }
    let aimed = match guard {
        Guard::AimedCounterstrike => referee.declare(defender, |now| {
            Some(defaults::counterstrike_form(now, bout))
        })?,
        _ => None,
    };
    let now = referee.now();
    let defence = aimed.map_or_else(
        || defaults::defence_made(now, bout, guard),
        |attack| Defence::Counterstrike(attack.swing),
    );
    let weapon = defence
        .means()
        .map(|means| now.weapon(defender, means).name.clone());
    referee.record(Event::Defended {
        who: defender,
        defence,
        weapon,
    });
    Ok((defence, matches!(guard, Guard::Retreat(_))))
}
