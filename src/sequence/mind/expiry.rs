//! The end of whatever lasts for some rounds.

use super::morale;
use crate::{
    encounter::{Event, Id},
    rules::Charm,
    sequence::referee::Referee,
};

/// Ends whatever lay on `who` only until that round.
#[inline]
pub fn expire(referee: &mut Referee, who: Id, round: u32) {
    if !referee.now()[who].specials.is_empty() {
        expire_specials(referee, who, round);
    }
    if !referee.now()[who].boons.is_empty() {
        expire_boons(referee, who, round);
    }
}

#[cold]
fn expire_specials(referee: &mut Referee, who: Id, round: u32) {
    let specials = referee.now().fight[who].specials.iter();
    let expired: Vec<_> = specials
        .filter(|special| special.until.is_some_and(|last| last <= round))
        .cloned()
        .collect();
    for special in expired {
        referee.record(Event::SpecialLifted(who, special.name));
    }
}

#[cold]
fn expire_boons(referee: &mut Referee, who: Id, round: u32) {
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
