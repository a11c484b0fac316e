//! What there is to shoot, and the EML and impact of a shot (Combat 11-12).

use tiny_sort::stable::sort_by_key;

use super::{purpose::Use, scene::Scene};
use crate::{
    dice::percent_of,
    encounter::{Armament, Cause, Gait, Id, Place, Reckoning, Shot, State, TargetNumber, Wind},
    rules::{
        Aspect, Attribute, Band, Charm, DrawShortfall, Flight, MissileSpeed, Pounds, Skill,
        Velocity, WeaponKind, WindRule,
    },
};

/// Twice and half the height of a man, by weight.
const GIANT: Pounds = Pounds::whole(700);
const TINY: Pounds = Pounds::whole(40);

impl<'a> Scene<'a> {
    pub fn flight(self, who: Id, means: Armament) -> Option<&'a Flight> {
        self.tables.missiles.flight(self.weapon(who, means))
    }

    /// The bow, crossbow, sling or blowgun in hand.
    pub fn launcher(self, who: Id) -> Option<Armament> {
        self.profile(who).launcher
    }

    /// Whether the launcher in hand is strung, has something to shoot, and can be drawn.
    pub fn can_load(self, who: Id) -> bool {
        let can_draw = |means| {
            (self.options.draw_shortfall != DrawShortfall::Forbidden
                || self.overdraw(who, means) == 0)
                && (self.weapon(who, means).pull() == 0 || self.hands(who).count() == 2)
        };
        self.launcher(who).is_some_and(can_draw)
            && self[who].ammunition() > 0
            && !self[who].is(State::Unstrung)
    }

    /// Combat 6: what `who` could shoot or throw now. The engaged have only what is loaded or in hand.
    pub fn missiles(self, who: Id) -> Vec<Armament> {
        let shooter = &self[who];
        let engaged = self.is_engaged(who);
        let is_ready = |&means: &Armament| {
            shooter.is(State::Loaded)
                || !(engaged || self.flight(who, means).is_some_and(|flight| flight.slow))
        };
        let mut missiles: Vec<Armament> = self
            .launcher(who)
            .filter(|_| self.can_load(who))
            .filter(is_ready)
            .into_iter()
            .collect();
        missiles.extend((shooter.boon(Charm::SearingHand) == Some(1)).then_some(Armament::Flame));
        let to_hand =
            |place| matches!(place, Place::Hand(_)) || (place == Place::Stowed && !engaged);
        let throwable = shooter.weapons().filter(|&(_, weapon, place)| {
            weapon.kind == WeaponKind::Melee && to_hand(place) && self.hands(who).next().is_some()
        });
        let mut throwable: Vec<Armament> =
            throwable.map(|(slot, ..)| Armament::Weapon(slot)).collect();
        sort_by_key(&mut throwable, |&means| !self.is_made_to_throw(who, means));
        missiles.extend(throwable);
        missiles
    }

    fn is_made_to_throw(self, who: Id, means: Armament) -> bool {
        self.flight(who, means)
            .is_some_and(|flight| !flight.is_improvised())
    }

    /// What can be loosed at an instant's notice.
    pub fn ready_missile(self, who: Id) -> Option<Armament> {
        let loaded = self
            .launcher(who)
            .filter(|_| self[who].is(State::Loaded) && self.can_load(who));
        let mut held = self
            .hands(who)
            .filter_map(|hand| self.fight[who].in_hand(hand))
            .filter(|(_, weapon)| weapon.kind == WeaponKind::Melee);
        // A spear is a poor thing to throw away with a foe coming on.
        loaded.or_else(|| {
            held.find(|&(slot, weapon)| {
                !weapon.charge && self.is_made_to_throw(who, Armament::Weapon(slot))
            })
            .map(|(slot, _)| Armament::Weapon(slot))
        })
    }

    /// The columns by which the target's size shifts the EML.
    fn size_shift(self, shot: Shot) -> i32 {
        match self[shot.target].sheet.weight {
            _ if !self.options.target_size.on() || shot.aim.is_none() => 0,
            weight if weight >= GIANT => -1,
            weight => i32::from(weight <= TINY),
        }
    }

    /// The column of the range table, shifted by the wind and by `shift` more.
    fn band(self, who: Id, shot: Shot, shift: i32) -> Band {
        let Some(flight) = self.flight(who, shot.means) else {
            return Band(0, 0, 0);
        };
        let wind = match shot.wind {
            _ if !self.options.wind.on() => 0,
            Wind::Head => 1,
            Wind::Tail => -1,
            Wind::Cross(force) if self.options.crosswind == WindRule::Shift => force.into(),
            _ => 0,
        };

        flight
            .band(shot.hexes, wind + shift)
            .unwrap_or(Band(0, 0, 0))
    }

    /// Combat 11: by how many tens of pounds the bow is too strong.
    fn overdraw(self, who: Id, means: Armament) -> i32 {
        let bow = self.weapon(who, means);
        let most = 5 * (self[who].score(Attribute::Strength) + self.ml(who, &bow.skill) / 10);
        ((i32::from(bow.pull()) - most).max(0) + 9) / 10
    }

    pub fn shot_target(self, who: Id, shot: Shot) -> TargetNumber {
        let weapon = self.weapon(who, shot.means);
        let skill = if shot.means == Armament::Flame {
            Skill::throwing()
        } else {
            &weapon.skill
        };
        let ranged = self.band(who, shot, 0).1;
        let sized = self.band(who, shot, self.size_shift(shot)).1;
        let target = self
            .skill(who, skill)
            .plus(Cause::Speciality, self.speciality(who, weapon))
            .plus(Cause::Berserk, self.frenzy(who))
            .plus(Cause::Range, ranged.into())
            .plus(Cause::Size, i32::from(sized) - i32::from(ranged))
            .less(Cause::TooHeavy, 5 * self.shortfall(who, weapon))
            .less(Cause::TooStrong, 5 * self.overdraw(who, shot.means));
        let options = self.options;
        let saddle = self
            .steed_of(who)
            .and(self.flight(who, shot.means))
            .filter(|_| options.mounted_shooter.on())
            .map_or(0, |flight| i32::from(flight.mounted));
        let is_moving = shot.moving || self[who].pace != Gait::Walk;
        let crosswind = match shot.wind {
            _ if self.is_windswept(who) => 0,
            Wind::Cross(force @ 2..)
                if options.wind.on() && options.crosswind == WindRule::Penalty =>
            {
                10 * i32::from(force)
            }
            _ => 0,
        };
        let dodging = if options.target_movement.on() {
            shot.activity.dodge_multiple()
        } else {
            0
        };
        let target = target
            .less(
                Cause::Moving,
                if is_moving && saddle == 0 && options.moving_shooter.on() {
                    10
                } else {
                    0
                },
            )
            .plus(
                Cause::Mounted,
                if is_moving {
                    saddle
                } else {
                    -((1 - saddle) / 2)
                },
            )
            .less(
                Cause::TargetMoving,
                dodging * (self.ml(shot.target, Skill::dodge()) / 10),
            )
            .less(Cause::Wind, crosswind);
        self.drawing(
            who,
            shot,
            self.physical_in(
                who,
                Use::Missile { hexes: shot.hexes },
                self.shooting(who, shot, target),
            ),
        )
    }

    /// The Missile Range Table: an arrow's own figure, or a percentage of a thrown weapon's.
    pub fn missile_impact(self, who: Id, shot: Shot, aspect: Aspect) -> i32 {
        let rating = i32::from(self.band(who, shot, 0).2);
        match self
            .flight(who, shot.means)
            .and_then(|flight| flight.aspect)
        {
            Some(own) => {
                let weak = if self.options.draw_shortfall == DrawShortfall::EmlAndImpact {
                    self.overdraw(who, shot.means)
                } else {
                    0
                };
                self.drawn(who, shot.means, rating) - i32::from(aspect != own) - weak
            }
            None => percent_of(self.impact(who, shot.means, aspect), rating),
        }
    }

    /// GlossDex 18.
    pub fn speed_of(self, who: Id, shot: Shot) -> MissileSpeed {
        let is_fast = match self.options.high_velocity {
            Velocity::Range => self.band(who, shot, 0).1 > 0,
            Velocity::Weapon => self.weapon(who, shot.means).kind == WeaponKind::Missile,
        };
        if is_fast {
            MissileSpeed::High
        } else {
            MissileSpeed::Low
        }
    }
}
