//! The defender's declaration (Combat 8).

use crate::{
    encounter::{Defence, Event, Guard, Topic},
    sequence::{
        defaults,
        figures::{Bout, Totals},
        movement::steed_command,
        question::Choice,
        referee::{Referee, Step},
    },
};

/// Settles the bout's defence. A forecast that has weighed it already gets its target numbers as well.
#[inline]
pub fn declare(referee: &mut Referee, bout: &mut Bout) -> Step<Option<Totals>> {
    let now = referee.now();
    if !matches!(bout.defence, Defence::Ignore) {
        record(referee, bout);
        return Ok(None);
    }
    // A rider's defence may yet be changed by the steed.
    if referee.is_unattended()
        && now.steed_of(bout.defender).is_none()
        && let Some(weighed) = defaults::weighed_guard(now, bout)
    {
        bout.defence = defaults::defence_made(now, bout, weighed.guard);
        record(referee, bout);
        return Ok(weighed.totals);
    }
    *bout = choose(referee, bout)?;
    record(referee, bout);
    Ok(None)
}

#[inline(never)]
fn choose(referee: &mut Referee, bout: &Bout) -> Step<Bout> {
    let defender = bout.defender;
    let mut guard = match referee.choose_usually(
        defender,
        Topic::Guard,
        |now| defaults::usual_guard(now, bout).map(Choice::Guard),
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
    Ok(Bout {
        defence,
        retreats: matches!(guard, Guard::Retreat(_)),
        ..*bout
    })
}

#[inline(always)]
fn record(referee: &mut Referee, bout: &Bout) {
    let who = bout.defender;
    let defence = bout.defence;
    let weapon = defence
        .means()
        .map(|means| referee.now().weapon(who, means).name);
    referee.record(Event::Defended {
        who,
        defence,
        weapon,
    });
}
