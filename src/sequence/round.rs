//! The state machine of a fight: muster, rounds of turns, aftermath.

use super::{
    Choice, Menu, Need, Offer, Referee, Scene, Step, bleeding, care, effects, morale,
    movement::ROUNDS_A_MINUTE, order, supplement::schedule, turn,
};
use crate::{
    encounter::{Event, Id, Toll, Topic, Verdict},
    rules::{BleedingRule, Charm, Minutes},
};

/// Plays whatever comes next. Each call is one turn of the history, with a tape of its own.
pub fn next_turn(referee: &mut Referee) -> Step<()> {
    let now = referee.now();
    if now.verdict.is_some() {
        return care::aftermath(referee);
    }
    if let Some(verdict) = now.decision() {
        referee.record(Event::Decided(verdict));
        return Ok(());
    }
    referee.during(&[Need::NoVerdict], |referee| {
        let now = referee.now();
        if now.round == 0 {
            muster(referee)?;
            let present: Vec<Id> = referee
                .now()
                .all()
                .filter(|each| each.is_present())
                .map(|each| each.id)
                .collect();
            present
                .into_iter()
                .for_each(|who| effects::come_crippled(referee, who));
            begin_round(referee)
        } else if let Some(who) = now.next_to_act().filter(|_| !now.round_ended) {
            if now.is_further_turn(who) {
                schedule::further_turn(referee, who)
            } else {
                turn::take_turn(referee, who)
            }
        } else if schedule::next_phase(referee) {
            Ok(())
        } else {
            end_round(referee);
            // The round's bleeding may have settled it.
            if referee.now().decision().is_some() {
                Ok(())
            } else {
                begin_round(referee)
            }
        }
    })?;
    Ok(())
}

/// A fight that starts without two sides waits while the GM builds it.
fn muster(referee: &mut Referee) -> Step<()> {
    if referee.now().victor().is_some() {
        referee.choose(None, Topic::Muster, |_| Menu {
            offers: vec![Offer::new(Choice::Begin)],
            ..Menu::default()
        })?;
    }
    Ok(())
}

fn begin_round(referee: &mut Referee) -> Step<()> {
    order::break_ties(referee)?;
    let now = referee.now();
    referee.record(Event::RoundBegan {
        round: now.round.saturating_add(1),
        order: now.order_of_turns(),
    });
    schedule::round_begins(referee);
    Ok(())
}

fn end_round(referee: &mut Referee) {
    let now = referee.now();
    if now.round_ended {
        return;
    }
    let (round, options) = (now.round, now.options);
    let present: Vec<Id> = now
        .all()
        .filter(|combatant| combatant.is_present())
        .map(|combatant| combatant.id)
        .collect();
    let has_fought = |&id: &Id| now[id].exerted || (now[id].is_able() && now.is_engaged(id));
    let fought: Vec<Id> = present.iter().copied().filter(has_fought).collect();
    referee.record(Event::RoundEnded {
        fought: fought.clone(),
    });

    // GlossDex 14: the fatigue rate is by the minute.
    for who in fought {
        let now = referee.now();
        if options.melee_fatigue.on()
            && now[who].rounds_fought.is_multiple_of(ROUNDS_A_MINUTE)
            && now.fatigue_rate(who) > 0
        {
            referee.record(Event::Fatigue {
                who,
                change: now.fatigue_rate(who),
                toll: Toll::Fighting,
            });
        }
    }
    for who in present {
        expire(referee, who, round);
        if options.bleeding == BleedingRule::RoundEnd {
            bleeding::bleed(referee, who);
        }
    }
}

/// Ends whatever lay on `who` only until that round.
pub fn expire(referee: &mut Referee, who: Id, round: u32) {
    let specials = referee.now().fight[who].specials.iter();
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

impl Scene<'_> {
    /// The verdict of the field: nothing while two sides can go on.
    pub(super) fn victor(self) -> Option<Verdict> {
        let mut sides = self
            .all()
            .filter(|combatant| combatant.is_able())
            .map(|combatant| combatant.side);
        match sides.next() {
            None => Some(Verdict::NobodyLeft),
            Some(first) => sides
                .all(|side| side == first)
                .then_some(Verdict::Won(first)),
        }
    }

    /// The verdict, unless the fight has yet to begin or the GM is playing on past it.
    pub(super) fn decision(self) -> Option<Verdict> {
        let is_due = self.round > self.prolonged_to
            || (self.round > 0 && self.round == self.prolonged_to && self.round_ended);
        if is_due && !self.is_triage() {
            self.victor()
        } else {
            None
        }
    }

    /// Whether the rounds are going on only for the sake of the bleeding.
    pub fn is_triage(self) -> bool {
        self.in_triage && self.victor().is_some() && !self.bleeders().is_empty()
    }

    /// Once the aftermath is under way, a foe who gets up does not start the fight again.
    pub(super) fn verdict_stands(self) -> bool {
        let is_settled = self.ward.is_busy() || self.ward.clock > Minutes::default();
        self.verdict.is_some_and(|verdict| {
            is_settled
                || matches!(verdict, Verdict::Halted | Verdict::Downtime)
                || self.victor() == Some(verdict)
        })
    }
}
