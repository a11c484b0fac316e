//! Drawing, changing and picking up weapons, and dispatching the helpless (Combat 6).

use crate::{
    encounter::{Id, RollKind},
    rules::Attribute,
    sequence::{
        harm::{drowning, handling, tangle},
        question::Grope,
        referee::{Need, Referee, Step},
    },
};

pub fn grope(referee: &mut Referee, who: Id, grope: Grope) -> Step<()> {
    match grope {
        Grope::Untangle => return tangle::struggle_free(referee, who),
        Grope::Resuscitate(patient) => return drowning::resuscitate(referee, who, patient),
        _ => {}
    }
    let now = referee.now();
    if now.options.grope_tests.on() && now.is_engaged(who) && !matches!(grope, Grope::Stow(_)) {
        let test = |referee: &mut Referee| {
            referee.test(who, RollKind::Grope, |now| {
                now.attribute_target(who, Attribute::Dexterity)
            })
        };
        if !referee
            .during(&[Need::Conscious(who)], test)?
            .is_some_and(|level| level.succeeded())
        {
            return Ok(());
        }
    }
    handling::handle(referee, who, grope);
    Ok(())
}
