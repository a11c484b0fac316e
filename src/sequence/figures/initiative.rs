//! The figure that turns are ordered by, and who is next (Combat 3).

use super::scene::Scene;
use crate::{encounter::Id, rules::TurnOrder};

impl Scene<'_> {
    /// The figure that turns are ordered by.
    #[inline(always)]
    pub fn initiative(self, who: Id) -> i32 {
        // A steed stands just behind its rider.
        let who = self[who].rider.unwrap_or(who);
        let ml = if self.steed_of(who).is_some() {
            self.team_initiative(who)
        } else {
            self.abilities(who).initiative
        };
        let ml = ml + self.quickness(who);
        if self.options.turn_order == TurnOrder::Eml {
            ml - self.hindrance_to_initiative(who)
        } else {
            ml
        }
    }

    #[cold]
    fn team_initiative(self, rider: Id) -> i32 {
        self.team(rider).base()
    }

    #[inline(never)]
    fn hindrance_to_initiative(self, who: Id) -> i32 {
        self.penalty(who) + self.encumbrance(who)
    }
}
