//! Moving, engaging and resting (Combat 4-5).

use std::cmp::Ordering;

use super::{Bar, Choice, Menu, Need, Offer, Referee, Scene, Step};
use crate::{
    dice::divide_rounding,
    encounter::{Claim, Event, Gait, Id, Position, RollKind, State, Toll},
    rules::{Attribute, Body, Skill},
};

pub const ROUNDS_A_MINUTE: u32 = 6;
/// Anyone conscious can always manage one hex.
const FEET_A_HEX: i32 = 5;

pub fn free_move(referee: &mut Referee, who: Id, gait: Gait) {
    let now = referee.now();
    let rate = now.fatigue_rate(who);
    referee.record(Event::Moved { who, gait, feet: now.reach(who, gait) });
    let change = match gait {
        Gait::Crawl | Gait::Walk => 0,
        Gait::Run | Gait::Canter => rate,
        Gait::Gallop => rate.saturating_mul(2),
    };
    if change > 0 {
        referee.record(Event::Fatigue { who, change, toll: Toll::Running });
    }
}

pub fn engage(referee: &mut Referee, who: Id, foe: Id) -> Step<Vec<Claim>> {
    // Whoever lay beside them is left behind, unless the GM has forced a move out of a melee.
    let now = referee.now();
    let left_behind: Vec<Id> =
        now.position.neighbours(who).filter(|&other| other != foe && !now.is_engaged(who)).collect();
    for foe in left_behind {
        referee.record(Event::Parted { who, foe });
    }
    referee.record(Event::Engaged { who, foe });

    let now = referee.now();
    if !(now.options.engage_and_fight.on() && now[foe].is_able()) {
        return Ok(Vec::new());
    }
    let contest = referee.during(&[Need::Conscious(who), Need::Conscious(foe)], |referee| {
        let mut test =
            |id| referee.test(id, RollKind::Initiative, |now| now.skill_target(id, Skill::initiative()));
        Ok(test(who)?.cmp(&test(foe)?))
    })?;
    let failed = Some(RollKind::Initiative);
    Ok(match contest {
        Some(Ordering::Greater) => vec![Claim { who, over: foe, failed }],
        Some(Ordering::Less) => vec![Claim { who: foe, over: who, failed }],
        Some(Ordering::Equal) | None => Vec::new(),
    })
}

/// Combat 5: a sixth of Endurance a minute, spread evenly over consecutive turns.
pub fn rest(referee: &mut Referee, who: Id) {
    referee.record(Event::Rested(who));
    let rester = &referee.now().fight[who];
    let rate = divide_rounding(rester.score(Attribute::Endurance).unsigned_abs(), 6).max(1);
    let turn = (rester.turns_rested - 1) % ROUNDS_A_MINUTE;
    let recovered =
        ((turn + 1) * rate / ROUNDS_A_MINUTE - turn * rate / ROUNDS_A_MINUTE).min(rester.fatigue.into());
    if recovered > 0 {
        referee.record(Event::Fatigue { who, change: -(recovered as i16), toll: Toll::Rest });
    }
}

impl Scene<'_> {
    /// Combat 4: the feet covered in a turn.
    pub fn reach(self, who: Id, gait: Gait) -> u16 {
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

    /// Combat 18: a quadruped can stand on three legs.
    pub(super) fn can_stand(self, who: Id) -> bool {
        self.ruined_legs(who) <= usize::from(self[who].sheet.body == Body::Quadruped)
    }

    pub(super) fn gaits(self, who: Id) -> Menu {
        let mover = &self[who];
        let gaits: &[Gait] = match mover.sheet.body {
            Body::Quadruped => &[Gait::Walk, Gait::Canter, Gait::Gallop, Gait::Crawl],
            _ => &[Gait::Walk, Gait::Run, Gait::Crawl],
        };
        let bar = |gait| match gait {
            Gait::Crawl => (!mover.is(State::Prone)).then_some(Bar::Upright),
            _ if mover.is(State::Prone) => Some(Bar::Prone),
            Gait::Walk => None,
            _ if mover.is(State::Shock) => Some(Bar::InShock),
            _ => (self.ruined_legs(who) > 0).then_some(Bar::Lame),
        };
        Menu::of(gaits.iter().map(|&gait| Offer::new(Choice::Gait(gait)).unless(bar(gait))))
    }

    /// The foes that `who` could close with: those still fighting first, and the least engaged of them.
    pub(super) fn foes_to_engage(self, who: Id) -> Menu {
        let foes = self.foes_of(who).filter(|foe| !self.position.adjacent(who, foe.id));
        let mut foes: Vec<_> =
            foes.map(|foe| (!foe.is_able(), self.engagers(foe.id).count(), foe.id)).collect();
        foes.sort();
        Menu::of(foes.into_iter().map(|(_, crowd, foe)| {
            Offer::new(Choice::Person(foe))
                .unless((crowd >= Position::MOST_NEIGHBOURS).then_some(Bar::Surrounded))
        }))
    }
}
