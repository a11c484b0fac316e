//! Moving, engaging and resting (Combat 4-5).

use std::cmp::Ordering;

use super::{
    Choice, Menu, Need, Offer, Referee, Restriction, Scene, Step, missile, mounted, rites,
    supplement,
};
use crate::{
    dice::divide_rounding,
    encounter::{Action, Advantage, Event, Gait, Heading, Id, Position, RollKind, State, Toll},
    rules::{Attribute, Body, Skill},
};

pub const ROUNDS_A_MINUTE: u32 = 6;
/// Anyone conscious can always manage one hex.
pub const FEET_A_HEX: i32 = 5;

/// Combat 5: a move towards a foe who is free to react halts three hexes off.
pub fn free_move(referee: &mut Referee, who: Id, gait: Gait, heading: Option<Choice>) -> Step<()> {
    let gait = if gait.speed() == 0 || mounted::command(referee, who)? {
        gait
    } else {
        Gait::Walk
    };
    travel(referee, who, gait, self::heading(heading), None, true);
    Ok(())
}

pub fn heading(choice: Option<Choice>) -> Heading {
    match choice {
        Some(Choice::Person(foe)) => Heading::Towards(foe),
        Some(Choice::Away) => Heading::Away,
        _ => Heading::Anywhere,
    }
}

/// A turn's move, or just so many `hexes` of it. A move in parts `tires` only once.
pub fn travel(
    referee: &mut Referee,
    who: Id,
    gait: Gait,
    heading: Heading,
    hexes: Option<u16>,
    tires: bool,
) {
    let mover = referee.now().steed_of(who).unwrap_or(who);
    let tires = tires && gait.speed() > 0 && supplement::ran(referee, mover);
    let now = referee.now();
    let feet = hexes.map_or(now.reach(who, gait), |hexes| {
        hexes.saturating_mul(FEET_A_HEX as u16)
    });
    let (hexes, change) = (
        feet / FEET_A_HEX as u16,
        now.fatigue_rate(mover) * i16::from(gait.speed()),
    );
    let closing = match heading {
        Heading::Towards(foe) => now.position.range(who, foe).map(|range| {
            let halt = if now.can_react(foe) {
                Position::REACTION_ZONE
            } else {
                Position::REACH
            };
            (foe, range, range.saturating_sub(hexes).max(halt.min(range)))
        }),
        _ => None,
    };
    referee.record(Event::Moved { who, gait, feet });
    if let Some((other, from, to)) = closing {
        referee.record(Event::Closed {
            who,
            hexes: (from - to) as i16,
        });
        referee.record(Event::Ranged {
            who,
            other,
            hexes: to,
        });
    } else if heading == Heading::Away {
        referee.record(Event::Closed {
            who,
            hexes: -(hexes as i16),
        });
    }
    if tires && change > 0 {
        referee.record(Event::Fatigue {
            who: mover,
            change,
            toll: Toll::Running,
        });
    }
}

/// Someone with a long weapon stops at its reach.
pub fn engage(referee: &mut Referee, who: Id, foe: Id) -> Step<Vec<Advantage>> {
    if rites::ward_stops(referee, who, foe)? {
        return Ok(Vec::new());
    }
    missile::meet(referee, foe, who)?;
    if !referee.now()[who].is_able() || referee.now()[who].is(State::Stunned) {
        return Ok(Vec::new());
    }
    // Whoever lay beside them is left behind, unless the GM has forced a move out of a melee.
    let now = referee.now();
    let left_behind: Vec<Id> = now
        .position
        .neighbours(who)
        .filter(|&other| other != foe && !now.is_engaged(who))
        .collect();
    for foe in left_behind {
        referee.record(Event::Parted { who, foe });
    }
    let now = referee.now();
    let keeps_off = now.strikes_from_afar(who, now.usual_swing(who, foe).means);
    referee.record(if keeps_off {
        Event::Ranged {
            who,
            other: foe,
            hexes: Position::REACH,
        }
    } else {
        Event::Engaged { who, foe }
    });

    let is_fended = supplement::fend(referee, who, foe)?;
    let now = referee.now();
    if !((now.options.engage_and_fight.on() || is_fended) && now[foe].is_able()) {
        return Ok(Vec::new());
    }
    let contest = referee.during(&[Need::Conscious(who), Need::Conscious(foe)], |referee| {
        let mut test = |id| {
            referee.test(id, RollKind::Initiative, |now| {
                now.skill_target(id, Skill::initiative())
            })
        };
        Ok(test(who)?.cmp(&test(foe)?))
    })?;
    let failed = Some(RollKind::Initiative);
    Ok(match contest {
        Some(Ordering::Greater) => vec![Advantage {
            who,
            over: foe,
            failed,
        }],
        Some(Ordering::Less) => vec![Advantage {
            who: foe,
            over: who,
            failed,
        }],
        Some(Ordering::Equal) | None => Vec::new(),
    })
}

/// Combat 5: a sixth of Endurance a minute, spread evenly over consecutive turns.
pub fn rest(referee: &mut Referee, who: Id) {
    referee.record(Event::Rested(who));
    let rester = &referee.now().fight[who];
    let rate = referee.now().recovery_rate(who);
    let turn = (rester.turns_rested - 1) % ROUNDS_A_MINUTE;
    let recovered = ((turn + 1) * rate / ROUNDS_A_MINUTE - turn * rate / ROUNDS_A_MINUTE)
        .min(rester.fatigue.into());
    if recovered > 0 {
        referee.record(Event::Fatigue {
            who,
            change: -(recovered as i16),
            toll: Toll::Rest,
        });
    }
}

impl Scene<'_> {
    /// Skills 3: the fatigue that a minute's rest takes off.
    pub(super) fn recovery_rate(self, who: Id) -> u32 {
        divide_rounding(self[who].score(Attribute::Endurance).unsigned_abs(), 6).max(1)
    }

    /// Combat 4: the feet covered in a turn.
    pub fn reach(self, who: Id, gait: Gait) -> u16 {
        let who = self.steed_of(who).unwrap_or(who);
        let mobility = self.skill_target(who, Skill::mobility()).sum().max(0);
        let half = |feet: i32| (feet + 1) / 2;
        let feet = match gait {
            Gait::Crawl => half(mobility),
            Gait::Walk if self.ruined_legs(who) > 0 => half(mobility),
            Gait::Walk => mobility,
            Gait::Run | Gait::Canter => 2 * mobility,
            Gait::Gallop => 3 * mobility,
        };
        u16::try_from(feet.max(FEET_A_HEX)).unwrap_or(u16::MAX)
    }

    pub(super) fn hexes(self, who: Id, gait: Gait) -> u16 {
        self.reach(who, gait) / FEET_A_HEX as u16
    }

    /// Combat 18: a quadruped can stand on three legs.
    pub(super) fn can_stand(self, who: Id) -> bool {
        self.ruined_legs(who) <= usize::from(self[who].sheet.body == Body::Quadruped)
    }

    pub(super) fn gait_restriction(self, who: Id, gait: Gait) -> Option<Restriction> {
        match gait {
            Gait::Crawl => (!self[who].is(State::Prone)).then_some(Restriction::Upright),
            _ if self[who].is(State::Prone) => Some(Restriction::Prone),
            Gait::Walk => None,
            _ if self[who].is(State::Shock) => Some(Restriction::InShock),
            _ => (self.ruined_legs(who) > 0).then_some(Restriction::Lame),
        }
    }

    /// A charge is at a canter unless the rider says otherwise, and whoever has far to go hurries.
    pub(super) fn gaits(self, rider: Id, action: Action) -> Menu {
        let who = self.steed_of(rider).unwrap_or(rider);
        let gaits: &[Gait] = match self[who].sheet.body {
            Body::Quadruped => &[Gait::Walk, Gait::Canter, Gait::Gallop, Gait::Crawl],
            _ => &[Gait::Walk, Gait::Run, Gait::Crawl],
        };

        let mut menu =
            Menu::of(gaits.iter().map(|&gait| {
                Offer::new(Choice::Gait(gait)).unless(self.gait_restriction(who, gait))
            }));
        let walk = self.reach(rider, Gait::Walk) / FEET_A_HEX as u16;
        let is_far = match self.headings(rider).default {
            Some(Choice::Person(foe)) => {
                self.position.range(rider, foe) > Some(walk + Position::REACTION_ZONE)
            }
            _ => false,
        };
        menu.default = Some(Choice::Gait(gaits[1]))
            .filter(|&fast| (action == Action::Ride || is_far) && menu.allows(fast))
            .or(menu.default);
        menu
    }

    /// Which way to go. It is asked only where distances are known.
    pub(super) fn headings(self, who: Id) -> Menu {
        let mut foes: Vec<_> = self
            .foes_of(who)
            .filter(|foe| foe.is_able())
            .filter_map(|foe| Some((self.position.range(who, foe.id)?, foe.id)))
            .collect();
        foes.retain(|&(range, _)| range > 1);
        foes.sort();
        let others = if foes.is_empty() {
            &[][..]
        } else {
            &[Choice::Away, Choice::Nothing]
        };
        Menu::of(
            foes.iter()
                .map(|&(_, foe)| Choice::Person(foe))
                .chain(others.iter().copied())
                .map(Offer::new),
        )
    }

    /// The foes that `who` could close with: those still fighting first, and the least engaged of them.
    pub(super) fn foes_to_engage(self, who: Id) -> Menu {
        let foes = self
            .foes_of(who)
            .filter(|foe| !self.position.adjacent(who, foe.id) && foe.rider.is_none());
        let mut foes: Vec<_> = foes
            .map(|foe| (!foe.is_able(), self.engagers(foe.id).count(), foe.id))
            .collect();
        foes.sort();
        Menu::of(foes.into_iter().map(|(_, crowd, foe)| {
            // Combat 5: an engaging move is half of Mobility, in feet.
            let is_far = self
                .position
                .range(who, foe)
                .is_some_and(|range| range > self.reach(who, Gait::Crawl) / FEET_A_HEX as u16 + 1);
            Offer::new(Choice::Person(foe)).unless(
                (crowd >= Position::MOST_NEIGHBOURS)
                    .then_some(Restriction::Surrounded)
                    .or(is_far.then_some(Restriction::TooFar)),
            )
        }))
    }
}
