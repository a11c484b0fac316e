//! A mounted move on the map, with its jumps, and its attacks as foes are passed (Combat 16-17).

use tiny_sort::stable::sort_by_key;

use super::{jump, riding};
use crate::{
    encounter::{Action, Advantage, Gait, Id, Movement, Route, Topic},
    map::{Ground, Hex},
    sequence::{
        defaults,
        figures::Scene,
        missile::shot,
        movement::{moving, steed_command, walking},
        question::{Choice, Menu, Offer},
        referee::{Referee, Step},
        routes,
    },
};

struct Ride {
    who: Id,
    route: Route,
    /// The steps that have been recorded.
    taken: Option<usize>,
    met: Vec<Id>,
    earned: Vec<Advantage>,
}

pub fn ride_along(referee: &mut Referee, who: Id, route: Route) -> Step<Vec<Advantage>> {
    let obeys = route.gait.speed() == 0 || steed_command::command(referee, who)?;
    let Some(route) = (if obeys {
        Some(route)
    } else {
        at_a_walk(referee.now(), who, route)
    }) else {
        return Ok(Vec::new());
    };
    let mut ride = Ride {
        who,
        route,
        taken: None,
        met: Vec::new(),
        earned: Vec::new(),
    };
    ride.run(referee)?;
    Ok(riding::kept_advantages(referee.now(), ride.earned))
}

fn at_a_walk(now: Scene, who: Id, route: Route) -> Option<Route> {
    let steps = routes::allowance(now, who, route.movement, Gait::Walk);
    routes::part_of(
        now,
        who,
        &Route {
            gait: Gait::Walk,
            ..route
        },
        steps,
    )
    .map(|(part, _)| part)
}

impl Ride {
    fn run(&mut self, referee: &mut Referee) -> Step<()> {
        for (steps, ground) in walking::footings(referee.now(), self.who, &self.route) {
            let foes = self.unmet_foes(referee.now(), self.route.after(steps));
            for &foe in &foes {
                // Combat 7: a missile meets the team in the last hex before the zone.
                if shot::could_meet(referee.now(), foe) && self.advance(referee, steps - 1) {
                    shot::meet(referee, foe, self.who)?;
                }
            }
            // Heavy ground and a low wall are high jumps.
            if ground == Ground::Heavy
                && !(self.advance(referee, steps - 1)
                    && jump::jump(referee, self.who, self.route.gait)?)
            {
                return Ok(());
            }
            if foes.is_empty() {
                continue;
            }
            if !self.advance(referee, steps) {
                return Ok(());
            }
            self.pass(referee, &foes)?;
        }
        self.advance(referee, self.route.steps.len());
        Ok(())
    }

    /// Until so many steps have been taken. Whether the team is still on its way.
    fn advance(&mut self, referee: &mut Referee, steps: usize) -> bool {
        let now = referee.now();
        let taken = self.taken.unwrap_or(0);
        let is_on_its_way = now[self.who].mount.is_some()
            && walking::is_on_course(now, self.who, &self.route, taken);
        if is_on_its_way && self.taken != Some(steps) {
            referee.take_steps(self.who, &self.route, taken..steps);
            if self.taken.replace(steps).is_none() {
                moving::tire(referee, self.who, self.route.gait);
            }
            self.route.is_resumed = true;
        }
        is_on_its_way
    }

    /// The one that the team makes for comes first.
    fn unmet_foes(&self, now: Scene, hex: Hex) -> Vec<Id> {
        let able = now
            .foes_of(self.who)
            .filter(|foe| foe.is_able())
            .map(|foe| foe.id);
        let mut foes: Vec<Id> = able
            .filter(|foe| !self.met.contains(foe) && now.is_touched_from(*foe, hex))
            .collect();
        sort_by_key(&mut foes, |&foe| self.route.foe != Some(foe));
        foes
    }

    /// Combat 17: the team may attack one of them. If it does not, each of them may attack it.
    fn pass(&mut self, referee: &mut Referee, foes: &[Id]) -> Step<()> {
        let who = self.who;
        let is_charging = self.route.movement == Movement::Ride;
        let menu = |now: Scene| {
            let may_attack = now[who].is_able()
                && defaults::mood_restriction(now, who, Action::Attack).is_none();
            let attacks = foes
                .iter()
                .filter(|_| may_attack)
                .map(|&foe| Choice::Person(foe));
            let mut choices: Vec<Choice> = attacks.collect();
            choices.insert(if is_charging { choices.len() } else { 0 }, Choice::Nothing);
            Menu::of(choices.into_iter().map(Offer::new))
        };
        let meetings: Vec<(Id, Id)> = match referee.choose(who, Topic::Pass, menu)? {
            Some(Choice::Person(foe)) => vec![(foe, who)],
            _ => foes.iter().map(|&foe| (foe, foe)).collect(),
        };
        for (foe, attacker) in meetings {
            self.met.push(foe);
            if riding::rides_on(referee.now(), who) && referee.now().adjacent(who, foe) {
                self.earned
                    .extend(riding::pass(referee, who, foe, attacker)?);
            }
        }
        Ok(())
    }
}
