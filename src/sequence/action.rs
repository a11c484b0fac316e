//! Choosing and carrying out an action option (Combat 5-6).

use super::{
    Choice, Exploit, Grope, Manoeuvre, Menu, Offer, Referee, Scene, Step, Struggle, bleeding,
    grapple, grope, hazards, joust, melee, missile, mounted, movement, prayer, quick, rites, shock,
    supplement,
};
use crate::{
    character::WoundId,
    encounter::{
        Action, Advantage, Attack, AttackKind, Because, Casting, Event, Gait, Id, Incident, Shot,
        State, Topic,
    },
    rules::Charm,
};

/// An action with all its particulars. Nothing has happened yet.
pub enum Plan {
    Attack(Attack),
    Quick(Id),
    Shoot(Shot),
    Struggle(Struggle),
    Ride(Gait),
    Joust(Id),
    Cast(Casting),
    Pray,
    Engage(Id),
    Mount(Id),
    Carry(Id),
    Move {
        gait: Gait,
        heading: Option<Choice>,
        change: Option<Grope>,
    },
    Grope(Grope),
    Stanch(Id, WoundId),
    Manoeuvre(Manoeuvre, Option<Id>),
    /// One that has no particulars.
    Simply(Action),
}

/// Asks what `who` does, with their turn or with a tactical advantage.
pub fn plan(referee: &mut Referee, who: Id, advantage: Option<Advantage>) -> Step<Plan> {
    loop {
        let Some(Choice::Action(action)) = referee.choose_usually(
            who,
            Topic::Action,
            |now| now.usual_action(who, advantage.is_some()),
            |now| now.actions(who, advantage),
        )?
        else {
            return Ok(Plan::Simply(Action::Pass));
        };
        // A ruling may leave the action with nothing to act on; it is then chosen afresh.
        match particulars(referee, who, action)? {
            Some(Plan::Struggle(release @ Struggle(Exploit::Release, _)))
                if referee.now().options.early_abandonment.on() =>
            {
                grapple::struggle(referee, who, release)?;
            }
            Some(plan) => return Ok(plan),
            None => {}
        }
    }
}

fn particulars(referee: &mut Referee, who: Id, action: Action) -> Step<Option<Plan>> {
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
        Action::Engage => person(Topic::Foe, |now, who| now.foes_to_engage(who))?.map(Plan::Engage),
        Action::Quick => person(Topic::Subject, |now, who| now.quick_foes(who))?.map(Plan::Quick),
        Action::Joust => person(Topic::Subject, |now, who| now.rivals(who))?.map(Plan::Joust),
        Action::Mount => {
            person(Topic::Steed, |now, who| now.steeds_to_mount(who))?.map(Plan::Mount)
        }
        Action::Carry => person(Topic::Subject, |now, who| now.burdens(who))?.map(Plan::Carry),
        Action::Press => person(Topic::Subject, |now, who| now.foes_afoot(who))?
            .map(|foe| Plan::Attack(grapple::bodily(foe, AttackKind::Press))),
        Action::Grapple => grappling(referee, who)?,
        Action::Attack => referee
            .declare_usually(who, |now| now.usual_attack(who), |now| now.attack_form(who))?
            .map(Plan::Attack),
        Action::Shoot => referee.aim(who, |now| now.shot_form(who))?.map(Plan::Shoot),
        Action::Cast => casting(referee, who)?,
        Action::Manoeuvre => supplement::choose_manoeuvre(referee, who)?,
        Action::Move | Action::Ride => {
            match referee.choose(who, Topic::Gait, |now| now.gaits(who, action))? {
                Some(Choice::Gait(gait)) if action == Action::Ride => Some(Plan::Ride(gait)),
                Some(Choice::Gait(gait)) => {
                    let heading = referee.choose(who, Topic::Heading, |now| now.headings(who))?;
                    Some(Plan::Move {
                        gait,
                        heading,
                        change: on_the_way(referee, who)?,
                    })
                }
                _ => None,
            }
        }
        Action::Grope => {
            match referee.choose(who, Topic::Grope, |now| Menu::of(now.gropes(who)))? {
                Some(Choice::Grope(grope)) => Some(Plan::Grope(grope)),
                _ => None,
            }
        }
        Action::Stanch => {
            match referee.choose(who, Topic::Patient, |now| now.bleeding_wounds(who))? {
                Some(Choice::Wound(patient, wound)) => Some(Plan::Stanch(patient, wound)),
                _ => None,
            }
        }
        action => Some(Plan::Simply(action)),
    })
}

/// Combat 22: anyone in a hold goes straight to exploiting it.
fn grappling(referee: &mut Referee, who: Id) -> Step<Option<Plan>> {
    if referee.now().holds_of(who).next().is_some() {
        return Ok(
            match referee.choose(who, Topic::Exploit, |now| now.exploits(who))? {
                Some(Choice::Struggle(Struggle(Exploit::Strike, _))) => referee
                    .declare(who, |now| now.attack_form(who))?
                    .map(Plan::Attack),
                Some(Choice::Struggle(struggle)) => Some(Plan::Struggle(struggle)),
                _ => None,
            },
        );
    }
    let Some(Choice::Person(foe)) =
        referee.choose(who, Topic::Subject, |now| now.foes_afoot(who))?
    else {
        return Ok(None);
    };
    let Some(Choice::Grab(grab)) =
        referee.choose(who, Topic::Grab, |now| now.grab_menu(who, foe))?
    else {
        return Ok(None);
    };
    Ok(Some(Plan::Attack(grapple::bodily(
        foe,
        AttackKind::Seize(grab),
    ))))
}

fn casting(referee: &mut Referee, who: Id) -> Step<Option<Plan>> {
    if let Some(casting) = referee.now()[who].casting.clone() {
        return Ok(Some(Plan::Cast(casting)));
    }
    Ok(
        match referee.choose(who, Topic::Rite, |now| now.rites(who))? {
            Some(Choice::Rite(rite)) => rites::prepare(referee, who, rite)?.map(Plan::Cast),
            Some(Choice::Pray) => Some(Plan::Pray),
            _ => None,
        },
    )
}

/// Combat 5: weapons can be changed for nothing during a free move.
fn on_the_way(referee: &mut Referee, who: Id) -> Step<Option<Grope>> {
    let menu = |now: Scene| {
        let changes = if now[who].is(State::Shock) {
            Vec::new()
        } else {
            now.changes_of_weapon(who)
        };
        Menu::of([Offer::new(Choice::Nothing)].into_iter().chain(changes))
    };
    Ok(
        if let Some(Choice::Grope(grope)) = referee.choose(who, Topic::Grope, menu)? {
            Some(grope)
        } else {
            None
        },
    )
}

/// Gives the tactical advantages that the action has earned.
pub fn carry_out(referee: &mut Referee, who: Id, plan: Plan) -> Step<Vec<Advantage>> {
    end_previous_activity(referee, who, &plan);
    let mut earned = Vec::new();
    match plan {
        Plan::Attack(attack) => earned = melee::attack(referee, who, attack)?,
        Plan::Quick(foe) => earned = quick::attack(referee, who, foe)?,
        Plan::Shoot(shot) => earned = missile::shoot(referee, who, shot)?,
        Plan::Struggle(struggle) => earned = grapple::struggle(referee, who, struggle)?,
        Plan::Ride(gait) => earned = mounted::ride(referee, who, gait)?,
        Plan::Engage(foe) => earned = movement::engage(referee, who, foe)?,
        Plan::Mount(steed) => earned = mounted::mount(referee, who, Some(steed))?,
        Plan::Simply(Action::Dismount) => earned = mounted::mount(referee, who, None)?,
        Plan::Joust(foe) => joust::joust(referee, [who, foe])?,
        Plan::Cast(casting) => rites::cast(referee, who, casting)?,
        Plan::Manoeuvre(manoeuvre, foe) => {
            earned = supplement::manoeuvre(referee, who, manoeuvre, foe)?
        }
        Plan::Pray => prayer::pray(referee, who)?,
        Plan::Carry(burden) => hazards::carry(referee, who, burden)?,
        Plan::Move {
            gait,
            heading,
            change,
        } => {
            change
                .into_iter()
                .for_each(|change| grope::handle(referee, who, change));
            movement::free_move(referee, who, gait, heading)?;
        }
        Plan::Grope(grope) => grope::grope(referee, who, grope)?,
        Plan::Stanch(patient, wound) => bleeding::stanch(referee, who, patient, wound)?,
        Plan::Simply(Action::Rest) => movement::rest(referee, who),
        Plan::Simply(Action::Decline) => {}
        Plan::Simply(action) => referee.record(match action {
            Action::Load => Event::Became(who, State::Loaded, Because::Choice),
            Action::Disengage => Event::Disengaged(who),
            Action::Rise => Event::Ceased(who, State::Prone, Because::Choice),
            Action::Flee => Event::Became(who, State::Fled, Because::Choice),
            Action::Surrender => Event::Became(who, State::Surrendered, Because::Choice),
            Action::Other => Event::Busied(who),
            _ => Event::Passed(who),
        }),
    }
    shock::settle_consequences(referee)?;
    Ok(earned)
}

/// What turning to something else puts an end to.
pub fn end_previous_activity(referee: &mut Referee, who: Id, plan: &Plan) {
    let doer = &referee.now().fight[who];
    let is_going = matches!(
        plan,
        Plan::Move { .. } | Plan::Engage(_) | Plan::Ride(_) | Plan::Simply(Action::Disengage)
    );
    let (abandons, leaves_ward) = (
        doer.casting.is_some() && !matches!(plan, Plan::Cast(_)),
        is_going && doer.boon(Charm::Ward).is_some(),
    );
    if let Some(burden) = doer.carrying.filter(|_| !matches!(plan, Plan::Carry(_))) {
        referee.tell_of(who, Incident::SetsDown, burden);
        referee.record(Event::Carried { who, burden: None });
    }
    if abandons {
        referee.tell(who, Incident::Abandons);
        referee.record(Event::CastingSet(who, None));
    }
    if leaves_ward {
        referee.record(Event::BoonEnded(who, Charm::Ward));
    }
}
