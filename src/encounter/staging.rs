//! The GM's plans: orders, reserves, what the players do not know, and clocks. Saves hold these.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Combatant, Encounter, Hindrance, Id, Orders, State, Task, TimedState, Unfollowed};
use crate::words::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Staging {
    Ordered(Id, Orders),
    /// They choose as they would without it.
    Unfollowed {
        who: Id,
        order: Unfollowed,
        why: Hindrance,
    },
    /// Off the field until that round begins.
    Reserved {
        who: Id,
        round: u32,
    },
    Arrived(Id),
    Hidden(Id),
    Revealed(Id),
    Aliased(Id, Option<Name>),
    Timed(Id, TimedState),
    /// The state is no longer kept up, and the rules may end it.
    RanOut(Id, State),
    ReminderSet(Reminder),
    Reminded(Reminder),
    RemindersDropped,
}

/// Something to tell the GM as a round begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reminder {
    pub round: u32,
    pub text: String,
}

impl Staging {
    pub(super) fn people(&self) -> Vec<Id> {
        use Staging::*;
        let with = |who: Id, task: Option<Task>| {
            [who]
                .into_iter()
                .chain(task.and_then(Task::target))
                .collect()
        };
        match *self {
            Ordered(who, orders) => with(who, orders.task),
            Unfollowed {
                who,
                order: self::Unfollowed::Task(task),
                ..
            } => with(who, Some(task)),
            Unfollowed { who, .. }
            | Reserved { who, .. }
            | Arrived(who)
            | Hidden(who)
            | Revealed(who)
            | Aliased(who, _)
            | Timed(who, _)
            | RanOut(who, _) => vec![who],
            ReminderSet(_) | Reminded(_) | RemindersDropped => Vec::new(),
        }
    }
}

impl Combatant {
    /// In reserve, and still to come.
    pub fn is_waiting(&self) -> bool {
        self.arrives.is_some() && !self.is_gone()
    }

    /// Whether the players may know of them.
    pub fn is_seen(&self) -> bool {
        !self.hidden && self.arrives.is_none()
    }

    /// Their name, as far as the players know.
    fn known_as(&self) -> &Name {
        self.alias.as_ref().unwrap_or(self.name())
    }
}

impl Encounter {
    /// The same fight, with everyone under the name that the players know.
    pub fn under_aliases(&self) -> Self {
        let mut fight = self.clone();
        for each in self.all().filter(|each| each.alias.is_some()) {
            Arc::make_mut(&mut fight.edit(each.id).sheet).name = *each.known_as();
        }
        fight
    }

    pub(super) fn apply_staging(&mut self, staging: &Staging) {
        use Staging::*;
        match *staging {
            Ordered(who, orders) => self.edit(who).orders = orders,
            Reserved { who, round } => {
                self.leave(who);
                self.edit(who).arrives = Some(round);
            }
            Arrived(who) => self.edit(who).arrives = None,
            Hidden(who) => self.edit(who).hidden = true,
            Revealed(who) => self.edit(who).hidden = false,
            Aliased(who, ref alias) => self.edit(who).alias.clone_from(alias),
            Timed(who, timed) => {
                self.edit(who).stop_timing(timed.state);
                self.edit(who).timed_states.push(timed);
            }
            RanOut(who, state) => self.edit(who).stop_timing(state),
            ReminderSet(ref reminder) => {
                let place = self
                    .reminders
                    .partition_point(|earlier| earlier.round <= reminder.round);
                self.reminders.insert(place, reminder.clone());
            }
            Reminded(ref reminder) => self.reminders.retain(|other| other != reminder),
            RemindersDropped => self.reminders.clear(),
            Unfollowed { .. } => {}
        }
    }
}
