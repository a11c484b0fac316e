//! The end of whatever lasts for some rounds.

use super::morale;
use crate::{
    encounter::{Event, Id},
    rules::Charm,
    sequence::referee::Referee,
};

/// Ends whatever lay on `who` only until that round.
pub fn expire(referee: &mut Referee, who: Id, round: u32) {
    let subject = &referee.now().fight[who];
    if subject.specials.is_empty() && subject.boons.is_empty() {
        return;
    }
    let specials = subject.specials.iter();
    let expired: Vec<_> = specials
        .filter(|special| special.until.is_some_and(|last| last <= round))
        .cloned()
        .collect();
    for special in expired {
        referee.record(Event::SpecialLifted(who, special.name));
    }
    let spent: Vec<_> = referee.now()[who]
        .boons
        .iter()
        .filter(|boon| boon.until <= round)
        .map(|boon| boon.charm)
        .collect();
    for charm in spent {
        referee.record(Event::BoonEnded(who, charm));
        if charm == Charm::Battlelust {
            morale::set(referee, who, None);
        }
    }
}
