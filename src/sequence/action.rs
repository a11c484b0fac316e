//! Choosing and carrying out an action option (Combat 5-6).

use super::{
    Bar, Choice, Context, Grope, Menu, Offer, Referee, Scene, Step, bleeding, grope, melee, movement,
};
use crate::{
    character::WoundId,
    encounter::{Action, Attack, Because, Claim, Event, Gait, Id, State, Topic},
    words::Word,
};

/// An action with all its particulars. Nothing has happened yet.
#[derive(Clone, Copy)]
pub enum Plan {
    Attack(Attack),
    Engage(Id),
    Move(Gait, Option<Grope>),
    Grope(Grope),
    Stanch(Id, WoundId),
    Disengage,
    Rise,
    Rest,
    Pass,
    Other,
    Flee,
    Surrender,
    Decline,
}

/// Asks what `who` does, with their turn or with a tactical advantage.
pub fn plan(referee: &mut Referee, who: Id, advantage: Option<Claim>) -> Step<Plan> {
    loop {
        let Some(Choice::Action(action)) =
            referee.choose(who, Topic::Action, |now| now.actions(who, advantage))?
        else {
            return Ok(Plan::Pass);
        };
        // A ruling may leave the action with nothing to act on; it is then chosen afresh.
        if let Some(plan) = particulars(referee, who, action)? {
            return Ok(plan);
        }
    }
}

fn particulars(referee: &mut Referee, who: Id, action: Action) -> Step<Option<Plan>> {
    let choice = match action {
        Action::Attack => return Ok(referee.declare(who, |now| now.attack_form(who))?.map(Plan::Attack)),
        Action::Engage => referee.choose(who, Topic::Foe, |now| now.foes_to_engage(who))?,
        Action::Move => referee.choose(who, Topic::Gait, |now| now.gaits(who))?,
        Action::Grope => referee.choose(who, Topic::Grope, |now| Menu::of(now.gropes(who)))?,
        Action::Stanch => referee.choose(who, Topic::Patient, |now| now.bleeding_wounds(who))?,
        Action::Disengage => return Ok(Some(Plan::Disengage)),
        Action::Rise => return Ok(Some(Plan::Rise)),
        Action::Rest => return Ok(Some(Plan::Rest)),
        Action::Pass => return Ok(Some(Plan::Pass)),
        Action::Other => return Ok(Some(Plan::Other)),
        Action::Flee => return Ok(Some(Plan::Flee)),
        Action::Surrender => return Ok(Some(Plan::Surrender)),
        Action::Decline => return Ok(Some(Plan::Decline)),
    };
    Ok(match choice {
        Some(Choice::Person(foe)) => Some(Plan::Engage(foe)),
        Some(Choice::Gait(gait)) => Some(Plan::Move(gait, on_the_way(referee, who)?)),
        Some(Choice::Grope(grope)) => Some(Plan::Grope(grope)),
        Some(Choice::Wound(patient, wound)) => Some(Plan::Stanch(patient, wound)),
        _ => None,
    })
}

/// Combat 5: weapons can be changed for nothing during a free move.
fn on_the_way(referee: &mut Referee, who: Id) -> Step<Option<Grope>> {
    let menu = |now: Scene| {
        let changes = if now[who].is(State::Shock) { Vec::new() } else { now.changes_of_weapon(who) };
        Menu::of([Offer::new(Choice::Nothing)].into_iter().chain(changes))
    };
    Ok(match referee.choose(who, Topic::Grope, menu)? {
        Some(Choice::Grope(grope)) => Some(grope),
        _ => None,
    })
}

/// Gives the tactical advantages that the action has earned.
pub fn carry_out(referee: &mut Referee, who: Id, plan: Plan) -> Step<Vec<Claim>> {
    match plan {
        Plan::Attack(attack) => return melee::attack(referee, who, attack),
        Plan::Engage(foe) => return movement::engage(referee, who, foe),
        Plan::Move(gait, change) => {
            change.into_iter().for_each(|change| grope::handle(referee, who, change));
            movement::free_move(referee, who, gait);
        }
        Plan::Grope(grope) => grope::grope(referee, who, grope)?,
        Plan::Stanch(patient, wound) => bleeding::stanch(referee, who, patient, wound)?,
        Plan::Disengage => referee.record(Event::Disengaged(who)),
        Plan::Rise => referee.record(Event::Ceased(who, State::Prone, Because::Choice)),
        Plan::Rest => movement::rest(referee, who),
        Plan::Pass => referee.record(Event::Passed(who)),
        Plan::Other => referee.record(Event::Busied(who)),
        Plan::Flee => referee.record(Event::Became(who, State::Fled, Because::Choice)),
        Plan::Surrender => referee.record(Event::Became(who, State::Surrendered, Because::Choice)),
        Plan::Decline => {}
    }
    Ok(Vec::new())
}

impl Scene<'_> {
    fn actions(self, who: Id, advantage: Option<Claim>) -> Menu {
        let actions = Action::ALL.iter().filter(|&&action| action != Action::Decline || advantage.is_some());
        let mut menu = Menu {
            context: advantage.map_or(Context::None, Context::Advantage),
            offers: actions
                .map(|&action| Offer::new(Choice::Action(action)).unless(self.bar(who, action)))
                .collect(),
            default: None,
        };
        let mut wishes = self.wishes(who, advantage.is_some()).map(Choice::Action);
        menu.default = wishes.find(|&wish| menu.allows(wish));
        menu
    }

    fn bar(self, who: Id, action: Action) -> Option<Bar> {
        let (prone, engaged) = (self[who].is(State::Prone), self.is_engaged(who));
        let when = |so: bool, bar| so.then_some(bar);
        // GlossDex 33: someone in shock can rest, walk or crawl, and no more. So can a prisoner, who
        // may also see to a wound.
        let (shocked, captive) = (self[who].is(State::Shock), self[who].is(State::Surrendered));
        match action {
            Action::Rest if shocked || captive => return None,
            Action::Stanch if shocked => return Some(Bar::InShock),
            Action::Stanch | Action::Decline => {}
            _ if captive => return Some(Bar::Surrendered),
            Action::Move | Action::Disengage | Action::Rise | Action::Flee => {}
            _ if shocked => return Some(Bar::InShock),
            _ => {}
        }
        match action {
            Action::Attack => when(self.foes_beside(who).next().is_none(), Bar::NoFoeBeside),
            Action::Engage if engaged => Some(Bar::Engaged),
            Action::Engage => {
                when(self.foes_to_engage(who).offers.iter().all(|offer| offer.bar.is_some()), Bar::NoFoe)
            }
            Action::Disengage | Action::Pass => when(!engaged, Bar::Unengaged),
            Action::Move | Action::Rest => when(engaged, Bar::Engaged),
            Action::Rise => when(!prone, Bar::Upright).or(when(!self.can_stand(who), Bar::Lame)),
            Action::Grope => when(self.gropes(who).is_empty(), Bar::NothingToHand),
            Action::Stanch => {
                let wounds = self.bleeding_wounds(who).offers;
                when(wounds.is_empty(), Bar::NobodyBleeding)
                    .or(when(wounds.iter().all(|offer| offer.bar.is_some()), Bar::Engaged))
            }
            Action::Flee => when(prone, Bar::Prone),
            Action::Other | Action::Surrender | Action::Decline => None,
        }
    }

    /// What `who` would like to do, in order. The first that the rules allow is the default.
    fn wishes(self, who: Id, advantage: bool) -> impl Iterator<Item = Action> {
        let standing_by = |action: &Action| {
            matches!(action, Action::Rest | Action::Pass | Action::Other | Action::Move | Action::Stanch)
        };
        let friend_bleeds =
            self.all().any(|other| !self.are_foes(who, other.id) && self.countdown(other.id).is_some());
        let foe_to_reach = |choice| matches!(choice, Choice::Person(foe) if self[foe].is_able());
        let foe_beside = self.foes_beside(who).any(|foe| foe.is_able());
        [
            self[who].habits.action.filter(|action| {
                standing_by(action) && !advantage && (*action != Action::Stanch || friend_bleeds)
            }),
            (!self[who].is(State::Shock)).then_some(Action::Rise),
            self.can_rearm(who).then_some(Action::Grope),
            foe_beside.then_some(Action::Attack),
            (!foe_beside && self.foes_to_engage(who).default.is_some_and(foe_to_reach))
                .then_some(Action::Engage),
            friend_bleeds.then_some(Action::Stanch),
            Some(Action::Decline),
            Some(Action::Rest),
            Some(Action::Pass),
        ]
        .into_iter()
        .flatten()
    }
}
