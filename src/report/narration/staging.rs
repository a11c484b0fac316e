//! Telling of orders, reserves, secrets, clocks and ordinary deeds.

use super::{Narrator, Tone};
use crate::{
    encounter::{Deed, Ends, Event, Expiry, Hindrance, Id, Staging, State, Unfollowed},
    report::{
        phrases::{spoken, state_phrase},
        staging,
    },
    words::plain,
};

impl Narrator<'_> {
    pub(super) fn tell_staging(&mut self, staging: &Staging) {
        let name = |who| self.name(who);
        let sentence = match *staging {
            Staging::Arrived(who) => format!("{} arrives", name(who)),
            Staging::Revealed(who) => format!("{} comes into view", name(who)),
            Staging::RanOut(..) => return,
            Staging::Ordered(who, orders)
                if self.in_sentence
                    && matches!(self.previous(), Some(Event::Staging(Staging::Ordered(_, last))) if *last == orders) =>
            {
                let is_listing = matches!(self.earlier().nth(1).map(Event::fact), Some(Event::Staging(Staging::Ordered(_, last))) if *last == orders);
                return self.add(format!(
                    "{} {}",
                    if is_listing { "," } else { "; likewise" },
                    self.name(who)
                ));
            }
            Staging::Ordered(who, orders) if orders.is_empty() => {
                format!("{} has no orders", name(who))
            }
            Staging::Ordered(who, orders) => {
                format!(
                    "{} has orders: {}",
                    name(who),
                    staging::orders(self.fight, orders)
                )
            }
            Staging::Unfollowed { who, order, why } => self.unfollowed(who, order, why),
            Staging::Reserved { who, round } => {
                format!("{} is in reserve until round {round}", name(who))
            }
            Staging::Hidden(who) => format!("{} is hidden from the players", name(who)),
            Staging::Aliased(who, Some(ref alias)) => {
                format!("the players know {} as {alias}", name(who))
            }
            Staging::Aliased(who, None) => format!("the players know {} by name", name(who)),
            Staging::Timed(_, timed) if self.in_sentence => return self.add(until(timed.expiry)),
            Staging::Timed(who, timed) => {
                format!(
                    "{} stays {}{}",
                    name(who),
                    state_phrase(timed.state),
                    until(timed.expiry)
                )
            }
            Staging::ReminderSet(ref reminder) => {
                format!(
                    "a reminder for round {}: {}",
                    reminder.round,
                    plain(&reminder.text)
                )
            }
            Staging::Reminded(ref reminder) => {
                self.tone(Tone::Ruling);
                format!("reminder: {}", plain(&reminder.text))
            }
            Staging::RemindersDropped => "the reminders are dropped".into(),
        };
        self.say(sentence);
    }

    fn unfollowed(&self, who: Id, order: Unfollowed, why: Hindrance) -> String {
        let (order, target) = match order {
            Unfollowed::Task(task) => (staging::task(self.fight, task), task.target()),
            Unfollowed::Flight => ("flee".into(), None),
        };
        let target = target.map_or("every foe", |target| self.name(target));
        let why = match why {
            Hindrance::TargetIs(state @ (State::Fled | State::Surrendered)) => {
                format!("as {target} has {state}")
            }
            Hindrance::TargetIs(state) => format!("as {target} is {}", state_phrase(state)),
            Hindrance::TargetInReserve => format!("as {target} has not arrived"),
            Hindrance::TargetIsFriend => format!("as {target} is a friend"),
            Hindrance::OutOfReach => format!("as {target} is out of reach"),
            Hindrance::Engaged => "being engaged".into(),
            Hindrance::InHold => "being in a hold".into(),
            Hindrance::NothingToShoot => "having no missile in hand".into(),
            Hindrance::Is(state) => format!("being {}", state_phrase(state)),
        };
        format!(
            "{} cannot follow the order to {order}, {why}",
            self.name(who)
        )
    }

    pub(super) fn tell_deed(&mut self, who: Id, deed: Deed) {
        let name = self.name(who);
        self.say(match deed {
            Deed::Drag(friend) => format!("{name} drags {} clear", self.name(friend)),
            Deed::Give {
                to,
                thing,
                slot: Some(_),
            } => {
                format!(
                    "{name} hands the {} to {}",
                    spoken(thing.as_ref()),
                    self.name(to)
                )
            }
            Deed::Give {
                to,
                thing,
                slot: None,
            } => format!("{name} hands {thing} to {}", self.name(to)),
            Deed::Drink(Some(draught)) => format!("{name} drinks {draught}"),
            Deed::Drink(None) => format!("{name} drinks"),
            Deed::StandGuard(Some(friend)) => {
                format!("{name} stands guard over {}", self.name(friend))
            }
            Deed::StandGuard(None) => format!("{name} stands guard"),
            Deed::Described(what) => format!("{name} spends the turn: {what}"),
        });
    }
}

/// " until the end of round 4"
fn until(Expiry { round, ends }: Expiry) -> String {
    match ends {
        Ends::WithRound => format!(" until the end of round {round}"),
        Ends::WithTurn => format!(" until the end of their turn in round {round}"),
    }
}
