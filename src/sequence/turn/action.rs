//! Carrying out an action option (Combat 5-6).

use super::{consequences, going, plan::Plan, staging};
use crate::{
    encounter::{
        Action, Advantage, AttackKind, Because, Deed, Event, Id, Incident, MapEvent, State,
    },
    rules::Charm,
    sequence::{
        defaults,
        harm::{bleeding, handling},
        melee::{attack, grapple, quick},
        mind::{prayer, rites},
        missile::shot,
        mounted::{joust, riding},
        movement::{carrying, engaging, grope, moving, resting},
        referee::{Referee, Step},
        supplement,
    },
};

/// Gives the tactical advantages that the action has earned.
pub fn carry_out(referee: &mut Referee, who: Id, plan: Plan) -> Step<Vec<Advantage>> {
    end_previous_activity(referee, who, &plan);
    let mut earned = Vec::new();
    match plan {
        Plan::Attack(attack) if !attack::step_in(referee, who, attack.target, attack.swing)? => {}
        Plan::Quick(foe)
            if !attack::step_in(
                referee,
                who,
                foe,
                defaults::bodily(foe, AttackKind::Strike).swing,
            )? => {}
        Plan::Go(going) => earned = going::go(referee, who, going)?,
        Plan::Queue(foe) => referee.record_on_map(MapEvent::Queued { who, foe }),
        Plan::Attack(attack) => earned = attack::attack(referee, who, attack)?,
        Plan::Quick(foe) => earned = quick::attack(referee, who, foe)?,
        Plan::Shoot(shot) => earned = shot::shoot(referee, who, shot)?,
        Plan::Struggle(struggle) => earned = grapple::struggle(referee, who, struggle)?,
        Plan::Ride(gait) => earned = riding::ride(referee, who, gait)?,
        Plan::Engage(foe) => earned = engaging::engage(referee, who, foe)?,
        Plan::Mount(steed) => earned = riding::mount(referee, who, Some(steed))?,
        Plan::Simply(Action::Dismount) => earned = riding::mount(referee, who, None)?,
        Plan::Joust(foe) => joust::joust(referee, [who, foe])?,
        Plan::Cast(casting) => rites::cast(referee, who, casting)?,
        Plan::Manoeuvre(manoeuvre, foe) => {
            earned = supplement::manoeuvre(referee, who, manoeuvre, foe)?
        }
        Plan::Pray => prayer::pray(referee, who)?,
        Plan::Carry(burden) => carrying::carry(referee, who, burden)?,
        Plan::Move {
            gait,
            heading,
            change,
        } => {
            if let Some(change) = change {
                handling::handle(referee, who, change);
            }
            moving::free_move(referee, who, gait, heading)?;
        }
        Plan::Grope(grope) => grope::grope(referee, who, grope)?,
        Plan::Stanch(patient, wound) => bleeding::stanch(referee, who, patient, wound)?,
        Plan::Simply(Action::Rest) => resting::rest(referee, who),
        Plan::Simply(Action::Disengage) => moving::disengage(referee, who)?,
        Plan::Simply(Action::Decline) => {}
        Plan::Simply(Action::Other) => staging::other_action(referee, who),
        Plan::Deed(deed) => do_deed(referee, who, deed),
        Plan::Simply(action) => referee.record(match action {
            Action::Load => Event::Became(who, State::Loaded, Because::Choice),

            Action::Rise => Event::Ceased(who, State::Prone, Because::Choice),
            Action::Flee => Event::Became(who, State::Fled, Because::Choice),
            Action::Surrender => Event::Became(who, State::Surrendered, Because::Choice),

            _ => Event::Passed(who),
        }),
    }
    consequences::settle_consequences(referee)?;
    Ok(earned)
}

/// What turning to something else puts an end to.
#[inline(always)]
pub fn end_previous_activity(referee: &mut Referee, who: Id, plan: &Plan) {
    staging::reveal(referee, who, plan);
    let doer = &referee.now().fight[who];
    let is_going = matches!(
        plan,
        Plan::Go(_)
            | Plan::Move { .. }
            | Plan::Engage(_)
            | Plan::Ride(_)
            | Plan::Simply(Action::Disengage)
    );
    let abandons = doer.casting.is_some() && !matches!(plan, Plan::Cast(_));
    let leaves_ward = is_going && doer.boon(Charm::Ward).is_some();
    if let Some(burden) = doer.carrying
        && !matches!(plan, Plan::Carry(_))
    {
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

fn do_deed(referee: &mut Referee, who: Id, deed: Deed) {
    referee.record(Event::Did(who, deed));
    if let Deed::Drag(friend) = deed {
        referee.draw_clear(who, |_, _| true);
        let here = referee.now().hex_of(who);
        referee.draw_clear(friend, |now, hex| {
            now.is_touched_from(who, hex) && here != Some(hex)
        });
    }
}
