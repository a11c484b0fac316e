//! Declaring an attack (Combat 7).

use super::{Bar, Choice, Form, Menu, Offer, Referee, Scene, Step};
use crate::{
    dice::Dice,
    encounter::{Attack, Event, Id, Means, RollKind, State, Swing, Topic},
    rules::Zone,
};

/// Combat 8: the chance in 100 that a swing made heedless of friends finds one.
const STRAY_CHANCE: i32 = 30;

impl Scene<'_> {
    /// Nothing, if there is no foe on the field.
    pub(super) fn attack_form(self, attacker: Id) -> Option<Form> {
        let is_beside = |foe| self.position.adjacent(attacker, foe);
        // The nearest threat leads. An attacker may step a hex first, so the rest can be named too.
        let mut foes: Vec<_> = self.foes_of(attacker).collect();
        foes.sort_by_key(|foe| {
            (!foe.is_able(), !is_beside(foe.id), self[attacker].habits.target != Some(foe.id))
        });
        let must_face_standing =
            self.engagers(attacker).any(|foe| self.engagers(foe.id).all(|other| other.id == attacker));
        let bar =
            |foe: Id| (must_face_standing && self[foe].is(State::Prone)).then_some(Bar::StandingFoeFirst);
        let targets: Vec<_> = foes.iter().map(|foe| (foe.id, bar(foe.id))).collect();

        let open = || targets.iter().filter(|(_, bar)| bar.is_none());
        let &(target, _) = open().find(|(foe, _)| is_beside(*foe)).or(open().next()).or(targets.first())?;
        Some(self.form(attacker, target, targets, None))
    }

    pub(super) fn counterstrike_form(self, attacker: Id, attack: Attack) -> Form {
        self.form(attack.target, attacker, vec![(attacker, None)], Some(attack))
    }

    fn form(
        self,
        attacker: Id,
        target: Id,
        targets: Vec<(Id, Option<Bar>)>,
        answering: Option<Attack>,
    ) -> Form {
        let aspects = |means| {
            let weapon = self.weapon(attacker, means);
            if weapon.impact.is_empty() { vec![weapon.best_aspect()] } else { weapon.aspects() }
        };
        let arms = self.ready_arms(attacker).into_iter().map(|means| (means, aspects(means))).collect();
        Form {
            attacker,
            answering,
            targets,
            arms,
            default: Attack { target, swing: self.usual_swing(attacker, target) },
        }
    }

    /// The last swing, if it can be made again; otherwise the book's default declaration.
    pub fn usual_swing(self, who: Id, foe: Id) -> Swing {
        let arms = self.ready_arms(who);
        let last = self[who].habits.swing.filter(|swing| {
            arms.contains(&swing.means) && self.weapon(who, swing.means).impact.contains_key(&swing.aspect)
        });
        let means = arms.first().copied().unwrap_or(Means::Headbutt);
        let swing = last.unwrap_or_else(|| Swing {
            means,
            aspect: self.weapon(who, means).best_aspect(),
            zone: Zone::Mid,
        });
        Swing { zone: self.zone_on(foe, swing.zone), ..swing }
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
        self.tables.locations.column(self[foe].sheet.body, zone).zone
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
    if !(now.options.ignoring_friends.on() && now[who].is(State::Crowded) && !now[who].is(State::Close)) {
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
        let mut friends: Vec<Id> = now.all().map(|other| other.id).filter(|&id| is_friend(id)).collect();
        friends.sort_by_key(|&friend| !now.position.adjacent(friend, foe));
        Menu::of(friends.into_iter().map(|friend| Offer::new(Choice::Person(friend))))
    };
    let Some(Choice::Person(friend)) = referee.choose(who, Topic::Friend, friends)? else {
        return Ok(Room::Heedless);
    };
    referee.record(Event::Strayed { who, friend });
    Ok(Room::Strays(friend))
}
