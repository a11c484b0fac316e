//! Declaring an attack (Combat 7).

use super::{Choice, Form, Menu, Offer, Referee, Restriction, Scene, Step, modifiers::Bout};
use crate::{
    dice::Dice,
    encounter::{Armament, Attack, AttackKind, Event, Id, Position, RollKind, State, Swing, Topic},
    rules::{Aspect, Skill, Technique, Zone},
};

/// Combat 8: the chance in 100 that a swing made heedless of friends finds one.
const STRAY_CHANCE: i32 = 30;

impl Scene<'_> {
    /// Nothing, if there is no foe on the field.
    pub(super) fn attack_form(self, attacker: Id) -> Option<Form> {
        let mut foes: Vec<Id> = self.foes_of(attacker).map(|foe| foe.id).collect();
        foes.sort_by_cached_key(|&foe| self.precedence(attacker, foe));
        let restriction = self.target_restriction(attacker);
        let targets = foes
            .into_iter()
            .map(|foe| (foe, restriction(foe)))
            .collect();
        Some(Form {
            targets,
            ..self.form_against(attacker, self.usual_target(attacker)?)
        })
    }

    pub(crate) fn can_reach_a_foe(self, who: Id) -> bool {
        self.foes_in_reach(who).next().is_some() || self.lunging_arm(who).is_some()
    }

    /// The form's default, without the rest of it.
    pub(super) fn usual_attack(self, attacker: Id) -> Option<Attack> {
        self.usual_target(attacker).map(|target| Attack {
            target,
            swing: self.usual_swing(attacker, target),
        })
    }

    fn usual_target(self, attacker: Id) -> Option<Id> {
        let (restriction, precedence) = (self.target_restriction(attacker), |foe| {
            self.precedence(attacker, foe)
        });
        let near = self
            .foes_in_reach(attacker)
            .map(|foe| foe.id)
            .filter(|&foe| restriction(foe).is_none());
        near.min_by_key(|&foe| precedence(foe)).or_else(|| {
            self.foes_of(attacker)
                .map(|foe| foe.id)
                .min_by_key(|&foe| (restriction(foe).is_some(), precedence(foe)))
        })
    }

    /// The nearest threat leads. An attacker may step a hex first, so the rest can be named too.
    fn precedence(self, attacker: Id, foe: Id) -> impl Ord + use<> {
        let in_hold = self
            .hold(attacker, foe)
            .or(self.hold(foe, attacker))
            .is_some();
        let hexes = self
            .position
            .range(attacker, foe)
            .unwrap_or(u16::MAX)
            .min(Position::REACH + 1);
        (
            !self[foe].is_able(),
            !in_hold,
            hexes,
            self[attacker].habits.target != Some(foe),
        )
    }

    fn target_restriction(self, attacker: Id) -> impl Fn(Id) -> Option<Restriction> {
        let must_face_standing = self
            .engagers(attacker)
            .any(|foe| self.engagers(foe.id).all(|other| other.id == attacker));
        let must_lunge = self.lunging_arm(attacker).is_some();
        move |foe| match self
            .position
            .range(attacker, self[foe].rider.unwrap_or(foe))
        {
            range if must_lunge && range != Some(Position::REACH + 1) => Some(Restriction::TooFar),
            Some(range) if range > Position::REACTION_ZONE + 1 => Some(Restriction::TooFar),
            _ => (must_face_standing && self[foe].is(State::Prone))
                .then_some(Restriction::StandingFoeFirst),
        }
    }

    pub(super) fn counterstrike_form(self, bout: &Bout) -> Form {
        let mut form = self.form_against(bout.defender, bout.attacker);
        // Combat 24: a drop kick needs a run. So do some of the supplements' attacks.
        form.manners.retain(|&(_, manner)| {
            !matches!(
                manner,
                AttackKind::DropKick
                    | AttackKind::Feint
                    | AttackKind::Lunge
                    | AttackKind::Barge
                    | AttackKind::StepIn
            )
        });
        Form {
            answering: Some(bout.attack),
            targets: vec![(bout.attacker, None)],
            ..form
        }
    }

    /// Against one foe, or the steed under them.
    pub(super) fn form_against(self, attacker: Id, target: Id) -> Form {
        let aspects = |means| {
            let weapon = self.weapon(attacker, means);
            if weapon.impact.is_empty() {
                vec![weapon.best_aspect()]
            } else {
                weapon.aspects()
            }
        };
        let arms = self.ready_arms(attacker);
        Form {
            attacker,
            answering: None,
            targets: [target]
                .into_iter()
                .chain(self[target].mount)
                .map(|target| (target, None))
                .collect(),
            manners: arms
                .iter()
                .flat_map(|&means| {
                    self.manners(attacker, means)
                        .map(move |manner| (means, manner))
                })
                .collect(),
            arms: arms
                .into_iter()
                .map(|means| (means, aspects(means)))
                .collect(),
            must_lunge: self.lunging_arm(attacker).is_some(),
            default: Attack {
                target,
                swing: self.usual_swing(attacker, target),
            },
        }
    }

    /// Combat 18 and 24: what can be done with it besides strike.
    fn manners(self, who: Id, means: Armament) -> impl Iterator<Item = AttackKind> {
        let tangles = self.options.tangles.on() && self.weapon(who, means).tangles;
        let kicks = |technique| means == Armament::Kick && self.knows_technique(who, technique);
        let manners = [
            (tangles, AttackKind::Tangle),
            (tangles, AttackKind::TangleWeapon),
            (kicks(Technique::Sweep), AttackKind::Sweep),
            (kicks(Technique::DropKick), AttackKind::DropKick),
        ];
        manners
            .into_iter()
            .filter_map(|(so, manner)| so.then_some(manner))
            .chain(self.supplement_attack_kinds(who, means))
    }

    /// The last swing, if it can be made again; otherwise the book's default declaration. A net is for tangling.
    pub fn usual_swing(self, who: Id, foe: Id) -> Swing {
        let last = self[who].habits.swing.filter(|swing| {
            let can_repeat = swing.manner == AttackKind::Strike
                || (self
                    .manners(who, swing.means)
                    .any(|manner| manner == swing.manner)
                    && matches!(
                        swing.manner,
                        AttackKind::Tangle
                            | AttackKind::TangleWeapon
                            | AttackKind::Sweep
                            | AttackKind::Heavy(_)
                    )
                    && !self[foe].is(State::Tangled));
            self.is_ready(who, swing.means)
                && self
                    .weapon(who, swing.means)
                    .impact
                    .contains_key(&swing.aspect)
                && can_repeat
        });
        let swing = last.unwrap_or_else(|| {
            let means = self.first_arm(who).unwrap_or(Armament::Headbutt);
            let weapon = self.weapon(who, means);
            let is_net = weapon.skill == *Skill::net() && !self[foe].is(State::Tangled);
            Swing {
                means,
                aspect: weapon.best_aspect(),
                zone: Zone::Mid,
                manner: self
                    .manners(who, means)
                    .find(|&manner| is_net && manner == AttackKind::Tangle)
                    .unwrap_or_default(),
            }
        });
        let swing = match self.lunging_arm(who) {
            Some(means) => Swing {
                means,
                aspect: Aspect::Point,
                manner: AttackKind::Lunge,
                ..swing
            },
            None => swing,
        };
        Swing {
            zone: self.zone_on(foe, swing.zone),
            ..swing
        }
    }

    /// Each zone of the foe's body, with its aiming modifier.
    pub fn zones(self, foe: Id) -> Vec<(Zone, i8)> {
        self.tables
            .locations
            .columns(self[foe].sheet.body)
            .iter()
            .map(|column| (column.zone, column.aim))
            .collect()
    }

    /// The nearest thing to `zone` that the foe's body has.
    pub fn zone_on(self, foe: Id, zone: Zone) -> Zone {
        self.tables
            .locations
            .column(self[foe].sheet.body, zone)
            .zone
    }
}

/// How someone hemmed in by friends deals with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Careful,
    Heedless,
    /// Heedless, and the blow goes at this friend.
    Strays(Id),
}

/// Combat 8, Ignoring Friends.
pub fn make_room(referee: &mut Referee, who: Id, foe: Id) -> Step<Room> {
    let now = referee.now();
    if !(now.options.ignoring_friends.on()
        && now[who].is(State::Crowded)
        && !now[who].is(State::Close))
    {
        return Ok(Room::Careful);
    }
    let modes = |_: Scene| Menu::of([false, true].map(|open| Offer::new(Choice::Open(open))));
    if referee.choose(who, Topic::Room, modes)? != Some(Choice::Open(true)) {
        return Ok(Room::Careful);
    }
    if referee.roll(who, RollKind::Stray, Dice::PERCENTILE)? > STRAY_CHANCE {
        return Ok(Room::Heedless);
    }
    let friends = |now: Scene| {
        let is_friend = |id| id != who && !now.are_foes(who, id) && now[id].is_present();
        let mut friends: Vec<Id> = now
            .all()
            .map(|other| other.id)
            .filter(|&id| is_friend(id))
            .collect();
        friends.sort_by_key(|&friend| !now.position.adjacent(friend, foe));
        Menu::of(
            friends
                .into_iter()
                .map(|friend| Offer::new(Choice::Person(friend))),
        )
    };
    let Some(Choice::Person(friend)) = referee.choose(who, Topic::Friend, friends)? else {
        return Ok(Room::Heedless);
    };
    referee.record(Event::Strayed { who, friend });
    Ok(Room::Strays(friend))
}
