//! Counts (Initiative Index, Desperate/Delayed Strikes, Weapon Speeds).

use crate::{
    dice::divide_rounding,
    encounter::{AttackKind, Id, Phase, Shot, Stance, State, Swing},
    rules::{Sequencing, Skill, WeaponKind},
    sequence::figures::scene::Scene,
};

/// However hurt they are.
const LEAST_COUNTS: i32 = 5;
/// Nocking and drawing; then choosing a target and aiming.
pub const LOADING: u8 = 2;
const AIMING: u8 = 2;

impl Scene<'_> {
    pub fn uses_counts(self) -> bool {
        self.options.initiative_index.on() || self.options.sequencing == Sequencing::Counts
    }

    /// Whether this round goes count by count.
    pub fn is_counted(self) -> bool {
        matches!(self.phase, Phase::Count(_))
    }

    /// Initiative's index less that of the penalty.
    pub fn initiative_index(self, who: Id) -> u8 {
        self.effective_index(who).clamp(LEAST_COUNTS, 25) as u8
    }

    fn effective_index(self, who: Id) -> i32 {
        self.ml(who, Skill::initiative()) / 10 - self.penalty(who) / 10
    }

    pub fn counts_left(self, who: Id) -> u8 {
        self.initiative_index(who)
            .saturating_sub(self[who].tactics.tempo.counts)
    }

    /// Ten for each count that they no longer have.
    #[inline]
    pub fn overdraft(self, who: Id, counts: impl Fn() -> u8) -> i32 {
        if self.uses_counts() {
            10 * i32::from(counts().saturating_sub(self.counts_left(who)))
        } else {
            0
        }
    }

    /// Count by count a change is felt at once; otherwise it must wait for the new order of turns.
    fn stance(self, who: Id) -> Stance {
        match self.phase {
            _ if !self.options.desperate_strikes.on() || self.advantage == Some(who) => {
                Stance::Steady
            }
            Phase::Count(_) => self[who].tactics.next_stance,
            _ => self[who].tactics.stance,
        }
    }

    #[inline]
    pub fn timing_bonus(self, who: Id) -> i32 {
        10 * self.stance(who).delay()
    }

    /// What haste, delay and an unready weapon add to Initiative.
    pub fn quickness(self, who: Id) -> i32 {
        let tactics = &self[who].tactics;
        let haste = if self.options.desperate_strikes.on() {
            -tactics.stance.delay()
        } else {
            0
        };
        10 * haste + self.unreadiness(who)
    }

    pub fn unreadiness(self, who: Id) -> i32 {
        -10 * i32::from(self[who].tactics.slowed)
    }

    /// Before a strike: none if desperate, and two if delayed. A feint takes one more, and a grab none.
    pub fn set_counts(self, who: Id, swing: Swing) -> u8 {
        match swing.manner {
            AttackKind::Press | AttackKind::Seize(_) => 0,
            manner => self.stance(who).set_counts() + u8::from(manner == AttackKind::Feint),
        }
    }

    #[inline]
    pub fn recovery_counts(self, who: Id, swing: Swing) -> u8 {
        match swing.manner {
            AttackKind::Press | AttackKind::Seize(_) => 0,
            _ if self.options.weapon_speeds.on() => {
                let weapon = self.weapon(who, swing.means);
                let speed = u32::from(self.tables.supplements.speed(weapon));
                1 + divide_rounding(100 * speed, self.might(who, weapon).unsigned_abs()).min(9)
                    as u8
            }
            _ => 1,
        }
    }

    /// What a strike has still to pay as it is rolled.
    pub fn strike_counts(self, who: Id, swing: Swing) -> u8 {
        if self.advantage == Some(who) || self.is_counted() {
            1
        } else {
            self.set_counts(who, swing) + 1 + self.recovery_counts(who, swing)
        }
    }

    pub fn aim_counts(self, who: Id, shot: Shot) -> u8 {
        let is_ready = match self.weapon(who, shot.means).kind {
            WeaponKind::Missile => self[who].is(State::Loaded),
            _ => self[who].tactics.tempo.shots == 0,
        };
        AIMING - 1 + self.stance(who).set_counts() + if is_ready { 0 } else { LOADING }
    }

    /// The same for a shot. Rapid fire has a penalty of its own.
    pub fn shot_counts(self, who: Id, shot: Shot) -> u8 {
        match self.phase {
            _ if self[who].tactics.tempo.rapid => 0,
            Phase::Count(_) => 1,
            _ if self.advantage == Some(who) || self.acting != Some(who) => 1,
            _ => self.aim_counts(who, shot) + 1,
        }
    }

    /// Rapid Missile Fire: the shots that an archer can make in a round.
    pub fn rapid_shots(self, who: Id) -> u8 {
        let is_allowed =
            self.options.rapid_fire.on() && self.options.sequencing != Sequencing::Counts;
        let is_bow = |&bow: &_| {
            self.can_load(who) && self.flight(who, bow).is_some_and(|flight| !flight.slow)
        };
        let Some(bow) = is_allowed
            .then(|| self.launcher(who))
            .flatten()
            .filter(is_bow)
        else {
            return 1;
        };
        match (
            self.ml(who, &self.weapon(who, bow).skill) / 10,
            self.effective_index(who),
        ) {
            (12.., 12..) => 3,
            (skill @ 8.., index) if skill >= index => 2,
            _ => 1,
        }
    }
}
