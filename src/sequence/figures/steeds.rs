//! A rider and a steed as a team (Combat 15-16).

use super::scene::Scene;
use crate::{
    dice::divide_rounding,
    encounter::{Cause, Id, TargetNumber},
    rules::{Aspect, Skill, TeamRule, Weapon},
};

impl Scene<'_> {
    /// The steed that `who` is fighting from, if the mounted rules are in force.
    #[inline]
    pub fn steed_of(self, who: Id) -> Option<Id> {
        self[who].mount.filter(|_| self.options.mounts.on())
    }

    /// Combat 16: Team Initiative.
    pub fn team(self, rider: Id) -> TargetNumber {
        self.team_with(rider, self.steed_of(rider).unwrap_or(rider))
    }

    pub fn team_with(self, rider: Id, steed: Id) -> TargetNumber {
        let three = [
            self.ml(rider, Skill::initiative()),
            self.ml(rider, Skill::riding()) - self[rider].sheet.pursuits.new_steed_penalty(),
            self.ml(steed, Skill::initiative()),
        ];
        let team = match self.options.team_initiative {
            TeamRule::Least => three[0].min(three[1]).min(three[2]),
            TeamRule::Average => {
                divide_rounding(three.iter().sum::<i32>().max(0).unsigned_abs(), 3) as i32
            }
        };
        TargetNumber::new(Cause::Team, team)
    }

    /// Combat 15 leaves the penalty to the GM; ours is a point for each five pounds too many.
    pub fn overload(self, steed: Id) -> i32 {
        let Some((rider, rating)) = self[steed].rider.zip(self[steed].sheet.steed) else {
            return 0;
        };
        let load = self[rider].sheet.weight + self.load(rider) + self.load(steed);
        divide_rounding(
            load.hundredths().saturating_sub(rating.load.hundredths()),
            500,
        ) as i32
    }

    /// Combat 16: no horse will go in among spears.
    pub fn daunts_horses(self, who: Id) -> bool {
        let is_pointed = |weapon: &Weapon| {
            self.tables.supplements.poled.has_weapon(weapon) && weapon.has_aspect(Aspect::Point)
        };
        self[who].is_able()
            && self
                .in_unbound_hands(who)
                .any(|(_, weapon)| is_pointed(weapon))
    }
}
