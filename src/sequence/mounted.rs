//! Steeds and riders (Combat 6, 14-17).

use super::{
    Aim, Blow, Choice, Force, Menu, Need, Offer, Referee, Restriction, Scene, Step, effects, melee,
    shock, strike,
};
use crate::{
    character::{Severity, Wound},
    dice::{Dice, Level, divide_rounding},
    encounter::{
        Action, Advantage, Because, Cause, Event, Gait, Id, Incident, RollKind, State,
        TargetNumber, Toll, Topic,
    },
    rules::{Aspect, Attribute, End, Location, Part, Side, Skill, TeamRule, Zone},
};

/// What a steed makes of a command, from CF to CS.
const OBEDIENCE: [Incident; 4] = [
    Incident::SteedRebels,
    Incident::SteedRefuses,
    Incident::SteedObeys,
    Incident::SteedObeys,
];

/// Combat 16: a steed command check, where one is called for. Whether the steed obeys.
pub fn command(referee: &mut Referee, rider: Id) -> Step<bool> {
    let now = referee.now();
    if !now.options.steed_commands.on() || now.steed_of(rider).is_none() {
        return Ok(true);
    }
    let level = referee.test(rider, RollKind::Command, |now| {
        now.with_gm_modifiers(rider, now.team(rider))
    })?;
    referee.tell(rider, OBEDIENCE[level as usize]);
    Ok(level.succeeded())
}

/// Combat 16, Remote Command: at half Team Initiative.
pub fn command_from_afoot(referee: &mut Referee, who: Id, steed: Id) -> Step<()> {
    let target = |now: Scene| {
        let team = now.team_with(who, steed);
        let half = team.base() / 2;
        now.with_gm_modifiers(who, team.less(Cause::Range, half))
    };
    let level = referee.test(who, RollKind::Command, target)?;
    referee.tell(who, OBEDIENCE[level as usize]);
    Ok(())
}

/// Combat 6. With no steed, it is a dismounting.
pub fn mount(referee: &mut Referee, who: Id, steed: Option<Id>) -> Step<Vec<Advantage>> {
    let level = referee.test(who, RollKind::Riding, |now| {
        now.skill_target(who, Skill::riding())
    })?;
    match (level.succeeded(), steed) {
        (true, Some(steed)) => referee.record(Event::Mounted { who, steed }),
        (true, None) => referee.record(Event::Dismounted { who, thrown: false }),
        (false, _) => referee.tell(who, Incident::FailsToMount),
    }
    match level {
        _ if !referee.now().options.mounting_criticals.on() => {}
        Level::CriticalFailure => throw(referee, who, 2)?,
        Level::CriticalSuccess => {
            return Ok(vec![Advantage {
                who,
                over: who,
                failed: Some(RollKind::Riding),
            }]);
        }
        _ => {}
    }
    Ok(Vec::new())
}

/// Combat 16-17: one move, with an attack on each foe that the team passes.
pub fn ride(referee: &mut Referee, who: Id, gait: Gait) -> Step<Vec<Advantage>> {
    if referee.now().foes_on_the_way(who, gait).is_empty() {
        let heading = referee.choose(who, Topic::Heading, |now| now.headings(who))?;
        return super::movement::free_move(referee, who, gait, heading).map(|()| Vec::new());
    }
    let gait = if gait.speed() == 0 || command(referee, who)? {
        gait
    } else {
        Gait::Walk
    };
    let within_reach = referee.now().foes_on_the_way(who, gait);
    set_off(referee, who, gait);

    let (mut met, mut earned) = (Vec::new(), Vec::new());
    while referee.now()[who].is_able()
        && !referee.now()[who].is(State::Stunned)
        && referee.now().steed_of(who).is_some()
        && referee.now().decision().is_none()
    {
        let choice = referee.choose(who, Topic::Pass, |now| {
            now.next_in_pass(&within_reach, &met)
        })?;
        let (foe, attacker) = match choice {
            Some(Choice::Person(foe)) => (foe, who),
            Some(Choice::RidePast(foe)) => (foe, foe),
            _ => break,
        };
        let behind: Vec<Id> = referee.now().position.neighbours(who).collect();
        behind
            .into_iter()
            .for_each(|foe| referee.record(Event::Parted { who, foe }));
        met.push(foe);
        super::missile::meet(referee, foe, who)?;
        if !referee.now()[who].is_able() || referee.now().steed_of(who).is_none() {
            break;
        }
        if attacker == foe {
            referee.tell_of(who, Incident::RidesPast, foe);
            let now = referee.now();
            if !(now[foe].is_able()
                && !now[foe].is(State::Stunned)
                && now.mood_restriction(foe, Action::Attack).is_none()
                && referee.agrees(foe, Topic::Opening, true)?)
            {
                continue;
            }
        }
        let target = if attacker == who { foe } else { who };
        if let Some(attack) = referee.declare(attacker, |now| {
            now[target]
                .is_present()
                .then(|| now.form_against(attacker, target))
        })? {
            earned = melee::attack(referee, attacker, attack)?;
            keep_seats(referee)?;
        }
    }
    // At more than a walk, the team ends up clear.
    if gait.speed() > 0 && referee.now().steed_of(who).is_some() {
        let behind: Vec<Id> = referee.now().position.within(who, 2).collect();
        behind
            .into_iter()
            .for_each(|foe| referee.record(Event::Parted { who, foe }));
    }
    // GlossDex 25: advantages are lost in the rush.
    Ok(if referee.now().options.mounted_advantages.on() {
        earned
    } else {
        Vec::new()
    })
}

/// It is the steed that tires.
pub fn set_off(referee: &mut Referee, who: Id, gait: Gait) {
    referee.record(Event::Rode { who, gait });
    let now = referee.now();
    if let Some(steed) = now.steed_of(who).filter(|_| gait.speed() > 0) {
        referee.record(Event::Fatigue {
            who: steed,
            change: now.fatigue_rate(steed) * i16::from(gait.speed()),
            toll: Toll::Running,
        });
    }
}

/// A rider's stumble is the steed's, and a steed that fails it may unseat its rider. Whether it failed.
pub fn stumble(referee: &mut Referee, who: Id) -> Step<bool> {
    let Some(steed) = referee.now().steed_of(who) else {
        return effects::stumble(referee, who, false);
    };
    effects::stumble(referee, steed, false)
}

/// GlossDex 40. Gives the level, or nothing for someone afoot.
pub fn unhorsing_roll(referee: &mut Referee, who: Id) -> Step<Option<Level>> {
    if referee.now()[who].mount.is_none() {
        return Ok(None);
    }
    let level = referee.during(&[Need::Present(who)], |referee| {
        referee.test(who, RollKind::Unhorsing, |now| {
            now.skill_target(who, Skill::riding())
        })
    })?;
    match level {
        Some(level) if level.succeeded() => referee.tell(who, Incident::KeepsSeat),
        Some(level) => unhorse(referee, who, level)?,
        None => {}
    }
    Ok(level)
}

/// The Unhorsing Injury Table.
pub fn unhorse(referee: &mut Referee, who: Id, level: Level) -> Step<()> {
    let now = referee.now();
    let (marginal, critical) = now.tables.manoeuvres.unhorsing[usize::from(now[who].pace.speed())];
    throw(
        referee,
        who,
        if level == Level::CriticalFailure {
            critical
        } else {
            marginal
        },
    )
}

fn throw(referee: &mut Referee, who: Id, dice: u8) -> Step<()> {
    let steed = referee.now()[who].mount;
    referee.record(Event::Dismounted { who, thrown: true });
    shock::fall(referee, who);
    if dice > 0 && referee.now()[who].is_present() {
        strike::deliver(
            referee,
            &[Blow::new(
                who,
                Aspect::Blunt,
                Aim::Zone(Zone::Mid),
                Force::Dice(Dice::d6(dice)),
            )],
        )?;
    }
    steed.map_or(Ok(()), |steed| wander(referee, steed))
}

/// GlossDex 41: a horse without its rider may stay, wander off or bolt.
fn wander(referee: &mut Referee, steed: Id) -> Step<()> {
    if !referee.now()[steed].is_conscious() || referee.now()[steed].is(State::Prone) {
        return Ok(());
    }
    let level = referee.test(steed, RollKind::Wandering, |now| {
        now.with_gm_modifiers(steed, now.skill(steed, Skill::initiative()))
    })?;
    referee.tell(
        steed,
        [
            Incident::Bolts,
            Incident::Wanders,
            Incident::SteedStays,
            Incident::SteedStays,
        ][level as usize],
    );
    shock::set(
        referee,
        steed,
        State::Fled,
        !level.succeeded(),
        Because::Consequence,
    );
    Ok(())
}

/// Parts every team that can no longer hold together. A steed goes where its fleeing rider does.
pub fn keep_seats(referee: &mut Referee) -> Step<()> {
    let teams: Vec<(Id, Id)> = referee
        .now()
        .all()
        .filter_map(|rider| Some((rider.id, rider.mount?)))
        .collect();
    for (rider, steed) in teams {
        let now = referee.now();
        if let Some(gone) = [State::Fled, State::Removed]
            .into_iter()
            .find(|&state| now[rider].is(state))
        {
            shock::set(referee, steed, gone, true, Because::Consequence);
        } else if [rider, steed]
            .iter()
            .any(|&one| !now[one].is_conscious() || now[one].is(State::Prone))
        {
            unhorse(referee, rider, Level::MarginalFailure)?;
        }
    }
    Ok(())
}

/// GlossDex 35: a high or wide jump.
pub fn jump(referee: &mut Referee, rider: Id, gait: Gait) -> Step<()> {
    let Some(steed) = referee.now()[rider]
        .mount
        .filter(|_| referee.now()[rider].is_conscious())
    else {
        return Ok(());
    };
    if !command(referee, rider)? {
        return Ok(());
    }
    if referee.now()[rider].pace != gait {
        set_off(referee, rider, gait);
    }
    let agility = |multiple| {
        move |now: Scene| now.physical(steed, now.multiple(steed, Attribute::Agility, multiple))
    };
    let level = referee.test(steed, RollKind::Jump, agility(4 + gait.speed()))?;
    referee.tell(
        steed,
        [
            Incident::SteedFalls,
            Incident::Balks,
            Incident::ClearsJump,
            Incident::ClearsJump,
        ][level as usize],
    );
    if level == Level::CriticalFailure {
        shock::fall(referee, steed);
    }
    let seat = if level.succeeded() {
        None
    } else {
        unhorsing_roll(referee, rider)?
    };
    if level != Level::CriticalFailure {
        return Ok(());
    }
    if seat == Some(Level::CriticalFailure) {
        referee.tell(rider, Incident::Crushed);
    }
    // Lame is a wound that hampers; a broken leg is one that ruins the limb.
    let points = match referee.test(steed, RollKind::Jump, agility(5))? {
        Level::CriticalFailure => referee.now()[steed].score(Attribute::Endurance) + 1,
        Level::MarginalFailure => referee.now()[steed].score(Attribute::Endurance) / 2,
        _ => return Ok(()),
    } as u16;
    let (id, location) = (
        referee.now()[steed].next_wound(),
        Location {
            end: Some(End::Fore),
            ..Location::new(Part::Calf, Side::Right)
        },
    );
    referee.record(Event::Wounded(
        steed,
        Wound::new(
            id,
            location,
            Aspect::Blunt,
            Severity::of_points(points),
            points,
        ),
    ));
    effects::cripple(referee, steed, id);
    Ok(())
}

impl Scene<'_> {
    /// The steed that `who` is fighting from, if the mounted rules are in force.
    pub fn steed_of(self, who: Id) -> Option<Id> {
        self[who].mount.filter(|_| self.options.mounts.on())
    }

    /// Combat 16: Team Initiative.
    pub(super) fn team(self, rider: Id) -> TargetNumber {
        self.team_with(rider, self.steed_of(rider).unwrap_or(rider))
    }

    fn team_with(self, rider: Id, steed: Id) -> TargetNumber {
        let three = [
            self.ml(rider, Skill::initiative()),
            self.ml(rider, Skill::riding()),
            self.ml(steed, Skill::initiative()),
        ];
        let team = match self.options.team_initiative {
            TeamRule::Least => three[0].min(three[1]).min(three[2]),
            TeamRule::Average => {
                divide_rounding(three.iter().sum::<i32>().unsigned_abs(), 3) as i32
            }
        };
        TargetNumber::new(Cause::Team, team)
    }

    /// Combat 15 leaves the penalty to the GM; ours is a point for each five pounds too many.
    pub(super) fn overload(self, steed: Id) -> i32 {
        let Some((rider, rating)) = self[steed].rider.zip(self[steed].sheet.steed) else {
            return 0;
        };
        let load = self[rider].sheet.weight + self.load(rider) + self.load(steed);
        divide_rounding(
            load.hundredths().saturating_sub(rating.load.hundredths()),
            500,
        ) as i32
    }

    /// Those of one's own side come first.
    pub(super) fn steeds_to_mount(self, who: Id) -> Menu {
        let mut steeds: Vec<_> = self
            .all()
            .filter(|steed| {
                steed.is_steed() && steed.is_conscious() && steed.rider.is_none() && steed.id != who
            })
            .collect();
        steeds.sort_by_key(|steed| self.are_foes(who, steed.id));
        Menu::of(steeds.into_iter().map(|steed| {
            Offer::new(Choice::Person(steed.id))
                .unless(steed.is(State::Prone).then_some(Restriction::Lame))
        }))
    }

    /// The foes that a move at that gait could bring the team to, the least engaged first.
    pub(super) fn foes_on_the_way(self, who: Id, gait: Gait) -> Vec<Id> {
        let hexes = self.reach(who, gait) / 5 + 1;
        let near = self.foes_of(who).filter(|foe| {
            foe.is_able()
                && self
                    .position
                    .range(who, foe.id)
                    .is_none_or(|range| range <= hexes)
        });
        let mut foes: Vec<Id> = near.map(|foe| foe.id).collect();
        foes.sort_by_key(|&foe| self.engagers(foe).filter(|other| other.id != who).count());
        foes
    }

    /// The first foe is attacked by default, and the team then rides on.
    fn next_in_pass(self, foes: &[Id], met: &[Id]) -> Menu {
        let left = foes
            .iter()
            .copied()
            .filter(|foe| !met.contains(foe) && self[*foe].is_present());
        let offers = left
            .clone()
            .map(Choice::Person)
            .chain(left.map(Choice::RidePast));
        let (before, after) = if met.is_empty() {
            (None, Some(Choice::Nothing))
        } else {
            (Some(Choice::Nothing), None)
        };
        Menu::of(
            before
                .into_iter()
                .chain(offers)
                .chain(after)
                .map(Offer::new),
        )
    }
}
