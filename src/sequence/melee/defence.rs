//! The defender's declaration (Combat 8).

use crate::{
    encounter::{Defence, Event, Guard, Id, Topic},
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
    Ok((
        make(referee, defender, defence),
        matches!(guard, Guard::Retreat(_)),
    ))
}

/// Records it, and gives it back.
pub fn make(referee: &mut Referee, who: Id, defence: Defence) -> Defence {
    let weapon = defence
        .means()
        .map(|means| referee.now().weapon(who, means).name);
    referee.record(Event::Defended {
        who,
        defence,
        weapon,
    });
    defence
}
