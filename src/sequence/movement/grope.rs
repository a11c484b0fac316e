//! Drawing, changing and picking up weapons, and dispatching the helpless (Combat 6).

use crate::{
    encounter::{Event, Id, RollKind},
    rules::Attribute,
    sequence::{
        harm::{drowning, handling, tangle},
        mind::miracles,
        question::Grope,
        referee::{Need, Referee, Step},
    },
};

pub fn grope(referee: &mut Referee, who: Id, grope: Grope) -> Step<()> {
    match grope {
        Grope::Untangle => return tangle::struggle_free(referee, who),
        Grope::Resuscitate(patient) => return drowning::resuscitate(referee, who, patient),
        Grope::Dispatch(_) => miracles::break_peace(referee),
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

/// GlossDex 16: two who reach for one thing. The better grope has it, then the stronger, then the defter.
pub fn snatch(referee: &mut Referee, rivals: [Id; 2]) -> Step<()> {
    let mut claims = Vec::new();
    for who in rivals {
        let level = referee.test(who, RollKind::Grope, |now| {
            now.attribute_target(who, Attribute::Dexterity)
        })?;
        let rival = &referee.now().fight[who];
        claims.push((
            level,
            rival.score(Attribute::Strength),
            rival.score(Attribute::Dexterity),
        ));
    }
    let [winner, loser] = if claims[1] > claims[0] {
        [rivals[1], rivals[0]]
    } else {
        rivals
    };
    referee.record(Event::Contested {
        winner,
        loser,
        tied: claims[0] == claims[1],
    });
    Ok(())
}
