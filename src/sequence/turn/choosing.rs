//! Choosing an action option, with all its particulars (Combat 5-6).

use super::{going, plan::Plan};
use crate::{
    encounter::{Action, Advantage, Armament, AttackKind, Id, Topic},
    sequence::{
        defaults,
        figures::Scene,
        melee::grapple,
        mind::rites,
        question::{Choice, Exploit, Grope, Menu, Struggle},
        referee::{Referee, Step},
        supplement,
    },
};

/// Asks what `who` does, with their turn or with a tactical advantage.
pub fn plan(referee: &mut Referee, who: Id, advantage: Option<Advantage>) -> Step<Plan> {
    loop {
        let chosen = referee.choose_usually(
            who,
            Topic::Action,
            |now| defaults::usual_action(now, who, advantage),
            |now| defaults::action_menu(now, who, advantage),
        )?;
        let action = match chosen {
            Some(Choice::Action(action)) => action,
            // A correction can take away a latecomer whom the deed names.
            Some(Choice::Deed(deed))
                if deed.other().is_none_or(|other| referee.now().knows(other)) =>
            {
                return Ok(Plan::Deed(deed));
            }
            Some(Choice::Course(course)) => {
                return Ok(going::of_course(referee.now(), who, course));
            }
            _ => return Ok(Plan::Simply(Action::Pass)),
        };
        // A ruling may leave the action with nothing to act on; it is then chosen afresh.
        match particulars(referee, who, action)? {
            Some(Plan::Struggle(release @ Struggle(Exploit::Release, foe)))
                if is_free_to_let_go(referee.now(), who, foe) =>
            {
                grapple::struggle(referee, who, release)?;
            }
            Some(Plan::Attack(attack)) => return Ok(going::of_attack(referee.now(), who, attack)),
            Some(plan) => return Ok(plan),
            None => {}
        }
    }
}

/// Combat 6: dropping what a foe has seized takes no time, unless it is tied on.
fn is_free_to_let_go(now: Scene, who: Id, foe: Id) -> bool {
    if now.hold(who, foe).is_some() {
        return now.options.early_abandonment.on();
    }
    let seized = now
        .hold(foe, who)
        .and_then(|hold| now.held_gear(who, hold.grab.on));
    seized.is_some_and(|slot| !now.weapon(who, Armament::Weapon(slot)).tied)
}

#[inline]
fn particulars(referee: &mut Referee, who: Id, action: Action) -> Step<Option<Plan>> {
    if referee.now().has_map() && going::is_move(action) {
        return going::particulars(referee, who, action);
    }
    let mut person = |topic, menu: fn(Scene, Id) -> Menu| {
        Ok(
            if let Some(Choice::Person(id)) = referee.choose(who, topic, |now| menu(now, who))? {
                Some(id)
            } else {
                None
            },
        )
    };
    Ok(match action {
        Action::Engage => foe_to_engage(referee, who)?.map(Plan::Engage),
        Action::Quick => person(Topic::Subject, defaults::quick_foes)?.map(Plan::Quick),
        Action::Joust => person(Topic::Subject, defaults::rivals)?.map(Plan::Joust),
        Action::Mount => person(Topic::Steed, defaults::steeds_to_mount)?.map(Plan::Mount),
        Action::Carry => person(Topic::Subject, defaults::burdens)?.map(Plan::Carry),
        Action::Press => person(Topic::Subject, defaults::foes_at_hand)?
            .map(|foe| Plan::Attack(defaults::bodily(foe, AttackKind::Press))),
        Action::Grapple => grappling(referee, who)?,
        Action::Attack => referee
            .declare_usually(
                who,
                |now| defaults::usual_attack(now, who),
                |now| defaults::attack_form(now, who),
            )?
            .map(Plan::Attack),
        Action::Shoot => referee
            .aim(who, |now| defaults::shot_form(now, who))?
            .map(Plan::Shoot),
        Action::Cast => casting(referee, who)?,
        Action::Manoeuvre => supplement::choose_manoeuvre(referee, who)?,
        Action::Move | Action::Ride => {
            match referee.choose(who, Topic::Gait, |now| {
                defaults::gait_menu(now, who, action)
            })? {
                Some(Choice::Gait(gait)) if action == Action::Ride => Some(Plan::Ride(gait)),
                Some(Choice::Gait(gait)) => {
                    let heading = referee
                        .choose(who, Topic::Heading, |now| defaults::heading_menu(now, who))?;
                    Some(Plan::Move {
                        gait,
                        heading,
                        change: going::on_the_way(referee, who)?,
                    })
                }
                _ => None,
            }
        }
        Action::Grope => grope(referee, who)?.map(Plan::Grope),
        Action::Stanch => {
            match referee.choose(who, Topic::Patient, |now| {
                defaults::bleeding_wounds(now, who)
            })? {
                Some(Choice::Wound(patient, wound)) => Some(Plan::Stanch(patient, wound)),
                _ => None,
            }
        }
        action => Some(Plan::Simply(action)),
    })
}

fn foe_to_engage(referee: &mut Referee, who: Id) -> Step<Option<Id>> {
    let chosen = referee.choose_usually(
        who,
        Topic::Foe,
        |now| defaults::usual_foe_to_engage(now, who).map(Choice::Person),
        |now| defaults::foes_to_engage(now, who),
    )?;
    Ok(match chosen {
        Some(Choice::Person(foe)) => Some(foe),
        _ => None,
    })
}

fn grope(referee: &mut Referee, who: Id) -> Step<Option<Grope>> {
    let chosen = referee.choose_usually(
        who,
        Topic::Grope,
        |now| defaults::usual_grope(now, who).map(Choice::Grope),
        |now| Menu::of(defaults::grope_offers(now, who)),
    )?;
    Ok(match chosen {
        Some(Choice::Grope(grope)) => Some(grope),
        _ => None,
    })
}

/// Combat 22: anyone in a hold goes straight to exploiting it.
fn grappling(referee: &mut Referee, who: Id) -> Step<Option<Plan>> {
    if referee.now().is_in_hold(who) {
        return Ok(
            match referee.choose(who, Topic::Exploit, |now| defaults::exploit_menu(now, who))? {
                Some(Choice::Struggle(Struggle(Exploit::Strike, _))) => referee
                    .declare(who, |now| defaults::attack_form(now, who))?
                    .map(Plan::Attack),
                Some(Choice::Struggle(struggle)) => Some(Plan::Struggle(struggle)),
                _ => None,
            },
        );
    }
    let Some(Choice::Person(foe)) =
        referee.choose(who, Topic::Subject, |now| defaults::foes_at_hand(now, who))?
    else {
        return Ok(None);
    };
    let Some(Choice::Grab(grab)) =
        referee.choose(who, Topic::Grab, |now| defaults::grab_menu(now, who, foe))?
    else {
        return Ok(None);
    };
    Ok(Some(Plan::Attack(defaults::bodily(
        foe,
        AttackKind::Seize(grab),
    ))))
}

fn casting(referee: &mut Referee, who: Id) -> Step<Option<Plan>> {
    if let Some(casting) = referee.now()[who].casting.clone() {
        return Ok(Some(Plan::Cast(casting)));
    }
    Ok(
        match referee.choose(who, Topic::Rite, |now| defaults::rite_menu(now, who))? {
            Some(Choice::Rite(rite)) => rites::prepare(referee, who, rite)?.map(Plan::Cast),
            Some(Choice::Pray) => Some(Plan::Pray),
            _ => None,
        },
    )
}
