//! What cannot wait: bleeding, fire and drowning; and then bringing the fallen round (Physician 1).

use crate::{
    encounter::{Care, Event, Id, State},
    sequence::{
        defaults,
        figures::{Footing, Scene},
        harm::{bleeding, drowning, fire, shock},
        melee::quick,
        movement::grope,
        question::{Choice, Grope},
        referee::{Need, Referee, Step},
    },
};

/// A round in which everyone does the most urgent thing for their own side.
pub fn round(referee: &mut Referee) -> Step<()> {
    let now = referee.now();
    let round = now.round.saturating_add(1);
    let order = now.order.clone();
    referee.record(Event::RoundBegan {
        round,
        order: order.clone(),
    });
    for who in order {
        referee.during(&[Need::Present(who)], |referee| help(referee, who))?;
    }
    referee.record(Event::RoundEnded { fought: Vec::new() });
    Ok(())
}

fn help(referee: &mut Referee, who: Id) -> Step<()> {
    let now = referee.now();
    if !now[who].is_present() {
        return Ok(());
    }
    match defaults::bleeding_wounds(now, who)
        .offers
        .first()
        .map(|offer| offer.choice)
    {
        _ if now.footing(who) == Footing::Out => shock::waking_roll(referee, who)?,
        _ if !now.can_tend(who) => {}
        _ if now[who].burning.is_some() => grope::grope(referee, who, Grope::Douse)?,
        Some(Choice::Wound(patient, wound)) if !now.are_foes(who, patient) => {
            bleeding::stanch(referee, who, patient, wound)?
        }
        _ => {}
    }
    bleeding::bleed(referee, who);
    fire::burn(referee, who)?;
    drowning::hold_breath(referee, who);
    Ok(())
}

/// GlossDex 33: with a roll every ten seconds, whoever can wake soon does, or sinks into a coma.
pub fn rouse(referee: &mut Referee) -> Step<()> {
    quick::mop_up(referee)?;
    let now = referee.now();
    let fallen: Vec<Id> = now
        .all()
        .map(|each| each.id)
        .filter(|&who| now.footing(who) == Footing::Out)
        .collect();
    for who in fallen {
        referee.record_care(Care::Seen(who));
        while referee.now().footing(who) == Footing::Out {
            referee.during(&[Need::Footing(who, Footing::Out)], |referee| {
                shock::waking_roll(referee, who)
            })?;
        }
    }
    Ok(())
}

pub fn needs_triage(now: Scene) -> bool {
    now.all().filter(|each| each.is_present()).any(|each| {
        each.bleeding() > 0
            || each.burning.is_some()
            || each.is(State::Submerged)
            || each.is(State::Drowning)
    })
}
