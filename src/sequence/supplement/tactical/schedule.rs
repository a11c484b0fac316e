//! Who acts when, in a round of phases or of counts (Advanced Combat Sequence, Count Action Sequencing).
//!
//! Everyone's first turn of a round is Gold's, with its morale and its bleeding. Any later one only
//! carries on what is under way, or starts something new.

use super::{counts, gear};
use crate::{
    dice::Dice,
    encounter::{
        Action, Advantage, Because, Casting, Defence, Event, Gait, Heading, Id, Incident, Intent,
        Phase, RollKind, SECONDS_A_ROUND, State, Tactic, Underway,
    },
    rules::Sequencing,
    sequence::{
        Answer, Need, Prompt, Referee, Restriction, Scene, Step,
        action::{self, Plan},
        advantage, grope,
        modifiers::Bout,
        movement, shock,
        supplement::harnmaster2::{bleeding, blows},
        turn::{self, Footing},
    },
};

const PHASES: [Phase; 4] = [
    Phase::Action,
    Phase::Response,
    Phase::Late,
    Phase::Spellfire,
];
/// A move is made in thirds.
const THIRDS: u8 = 3;
/// The countdown, and the count before it for an Initiative over 110.
const FIRST_COUNT: u8 = 10;
const EARLY_INITIATIVE: i32 = 110;
/// The index that has one more count after the last.
const LATE_INDEX: u8 = 12;

/// Starts the next part of the round that anyone has a use for. Whether there is one.
pub fn next_phase(referee: &mut Referee) -> bool {
    let now = referee.now();
    let later: Vec<Phase> = match (now.phase, now.options.sequencing) {
        _ if now.round_ended => Vec::new(),
        (Phase::Count(count), _) => (0..count).rev().map(Phase::Count).collect(),
        // Only a rapid shot comes after Gold's round.
        (Phase::Whole, _) => PHASES[2..].into(),
        (phase, _) => PHASES
            .into_iter()
            .skip_while(|&each| each != phase)
            .skip(1)
            .collect(),
    };
    let next = later
        .into_iter()
        .find(|&phase| now.all().any(|each| now.is_due_in(each.id, phase)));
    if let Some(phase) = next {
        referee.record_tactic(Tactic::PhaseBegan(phase));
    }
    next.is_some()
}

pub fn round_begins(referee: &mut Referee) {
    let now = referee.now();
    let is_early = now
        .all()
        .any(|each| each.is_able() && now.initiative(each.id) > EARLY_INITIATIVE);
    match now.options.sequencing {
        Sequencing::Turns => {}
        Sequencing::Phases => referee.record_tactic(Tactic::PhaseBegan(Phase::Action)),
        Sequencing::Counts => referee.record_tactic(Tactic::PhaseBegan(Phase::Count(
            FIRST_COUNT + u8::from(is_early),
        ))),
    }
}

/// A turn after someone's first of the round.
pub fn further_turn(referee: &mut Referee, who: Id) -> Step<()> {
    referee.record(Event::TurnBegan(who));
    if let Footing::Idle(being) = referee.now().footing(who) {
        return turn::lose(referee, who, being);
    }
    let needs = [
        Need::Turn(who),
        Need::Footing(who, Footing::Ready),
        Need::Contest,
    ];
    let plan = referee.during(&needs, |referee| {
        gear::wrench_free(referee, who).and_then(|()| plan(referee, who))
    })?;
    let earned = plan.map_or(Ok(Vec::new()), |plan| carry_out(referee, who, plan))?;
    advantage::take_advantages(referee, earned)?;
    shock::settle_consequences(referee)
}

/// Nothing, for someone who is in the middle of an action.
pub fn plan(referee: &mut Referee, who: Id) -> Step<Option<Plan>> {
    if referee.now()[who].tactics.underway.is_some() {
        Ok(None)
    } else {
        action::plan(referee, who, None).map(Some)
    }
}

/// Does as much of it as there is time for.
pub fn carry_out(referee: &mut Referee, who: Id, plan: Option<Plan>) -> Step<Vec<Advantage>> {
    let now = referee.now();
    let underway = match (plan, now[who].tactics.underway.clone()) {
        (Some(plan), _) => {
            bleeding::turn_to(referee, who, &plan);
            shock::set(referee, who, State::Fending, false, Because::Consequence);
            match referee.now().spread_out(who, &plan) {
                Some(underway) => {
                    action::end_previous_activity(referee, who, &plan);
                    if let Plan::Move {
                        change: Some(change),
                        ..
                    } = plan
                    {
                        grope::handle(referee, who, change);
                    }
                    underway
                }
                None => return at_once(referee, who, plan),
            }
        }
        (None, Some(underway)) => underway,
        (None, None) => return Ok(Vec::new()),
    };
    step(referee, who, underway)
}

/// An action that has its effect now, whatever time it goes on to take.
fn at_once(referee: &mut Referee, who: Id, plan: Plan) -> Step<Vec<Advantage>> {
    let counts = counts::cost(referee, who, &plan)?;
    let (is_counted, is_strike) = (referee.now().is_counted(), matches!(plan, Plan::Attack(_)));
    // Under phases, only winding a crossbow leaves no time to respond.
    let ends_round = counts.is_none() && (is_counted || matches!(plan, Plan::Simply(Action::Load)));
    gear::unready(referee, who, &plan, counts);
    let earned = action::carry_out(referee, who, plan)?;
    match counts {
        Some(counts @ 2..) if is_counted && referee.now().footing(who) == Footing::Ready => {
            let intent = if is_strike {
                Intent::Recover
            } else {
                Intent::Busy
            };
            referee.record_tactic(Tactic::Underway(
                who,
                Some(Underway {
                    intent,
                    left: counts - 1,
                    of: counts,
                }),
            ));
            spend(referee, who, 1, true);
        }
        counts => spend(referee, who, counts.unwrap_or(0), !ends_round),
    }
    Ok(earned)
}

/// One phase or count of something longer.
fn step(referee: &mut Referee, who: Id, underway: Underway) -> Step<Vec<Advantage>> {
    let rest = (underway.left > 1).then(|| Underway {
        left: underway.left - 1,
        ..underway.clone()
    });
    let now = referee.now();
    let is_there = |foe| {
        now.position
            .range(who, foe)
            .is_none_or(|range| range <= now.stride(who, Gait::Crawl, &underway) + 1)
    };
    let plan = match underway.intent {
        Intent::Engage(foe) if rest.is_none() || is_there(foe) => Some(Plan::Engage(foe)),
        // It was begun by the second, and the GM has changed the sequencing since.
        Intent::Cast(ref casting) if !now.is_counted() && underway.of > THIRDS => {
            let turns_left = u32::from(underway.left).div_ceil(SECONDS_A_ROUND) as u16;
            Some(Plan::Cast(Casting {
                turns_left,
                ..casting.clone()
            }))
        }
        _ if rest.is_some() => None,
        Intent::Load => Some(Plan::Simply(Action::Load)),
        Intent::Strike(attack) => Some(Plan::Attack(attack)),
        Intent::Shoot(shot) => Some(Plan::Shoot(shot)),
        Intent::Cast(ref casting) => Some(Plan::Cast(casting.clone())),
        _ => None,
    };
    let has_fallen = matches!(underway.intent, Intent::Move(gait, _) if now.gait_restriction(who, gait).is_some());
    let is_stopped = has_fallen || (underway.intent.is_movement() && now.is_engaged(who));
    referee.record_tactic(Tactic::Underway(
        who,
        rest.filter(|_| plan.is_none() && !is_stopped),
    ));
    match (plan, &underway.intent) {
        (Some(plan), _) if referee.now().still_fits(who, &plan) => {
            return at_once(referee, who, plan);
        }
        (Some(_), _) => {
            referee.tell(who, Incident::Thwarted);
            blows::drop_aim(referee, who);
        }
        (None, _) if is_stopped => {}
        (None, &Intent::Engage(foe)) => {
            let hexes = referee.now().stride(who, Gait::Crawl, &underway);
            movement::travel(
                referee,
                who,
                Gait::Walk,
                Heading::Towards(foe),
                Some(hexes),
                false,
            )
        }
        (None, &Intent::Move(gait, heading)) => {
            let hexes = referee.now().stride(who, gait, &underway);
            movement::travel(
                referee,
                who,
                gait,
                heading,
                Some(hexes),
                underway.left == underway.of,
            )
        }
        (None, _) => {}
    }
    spend(
        referee,
        who,
        (underway.intent != Intent::Surprised).into(),
        true,
    );
    Ok(Vec::new())
}

/// Gold's round keeps no account, unless someone has a shot to come.
fn spend(referee: &mut Referee, who: Id, counts: u8, active: bool) {
    let now = referee.now();
    if now.phase != Phase::Whole || now.uses_counts() || now[who].tactics.tempo.rapid {
        referee.record_tactic(Tactic::Spent {
            who,
            counts,
            active,
        });
    }
}

/// Initiative Index: a defence takes a count, and so does a strike with a tactical advantage.
pub fn charge_exchange(referee: &mut Referee, bout: &Bout) {
    let now = referee.now();
    let defender = (bout.defence != Defence::Ignore).then_some(bout.defender);
    let charged = [defender, now.advantage.filter(|&who| who == bout.attacker)]
        .map(|who| who.filter(|_| now.uses_counts()));
    for who in charged.into_iter().flatten() {
        referee.record_tactic(Tactic::Spent {
            who,
            counts: 1,
            active: referee.now()[who].tactics.tempo.active,
        });
    }
}

/// Surprise costs only the action phase, or 2d6 counts. A stun costs a round's worth of counts.
pub fn turn_lost(referee: &mut Referee, who: Id, being: State) -> Step<()> {
    match referee.now().phase {
        Phase::Count(_) if being == State::Stunned => {
            let of = referee.now().initiative_index(who);
            referee.record_tactic(Tactic::Underway(
                who,
                Some(Underway {
                    intent: Intent::Stunned,
                    left: of - 1,
                    of,
                }),
            ));
            spend(referee, who, 1, true);
            return Ok(());
        }
        _ if being != State::Surprised || referee.now()[who].is(State::Frozen) => return Ok(()),
        Phase::Whole => return Ok(()),
        Phase::Count(_) => {
            let of = referee.roll(who, RollKind::Counts, Dice::d6(2))? as u8;
            let was_casting = matches!(referee.now()[who].tactics.intent(), Some(Intent::Cast(_)));
            referee.record_tactic(Tactic::Underway(
                who,
                Some(Underway {
                    intent: Intent::Surprised,
                    left: of - 1,
                    of,
                }),
            ));
            if was_casting {
                referee.tell(who, Incident::Abandons);
            }
        }
        _ => referee.record_tactic(Tactic::Startled(who)),
    }
    spend(referee, who, 0, true);
    Ok(())
}

impl Scene<'_> {
    /// Whether they have anything to do in this part of the round.
    pub(crate) fn is_due(self, who: Id) -> bool {
        self.is_due_in(who, self.phase)
    }

    /// Whether a stun, a surprise or a spell has still to run its course.
    pub(crate) fn is_preoccupied(self, who: Id) -> bool {
        matches!(
            self[who].tactics.intent(),
            Some(Intent::Stunned | Intent::Surprised | Intent::Cast(_))
        )
    }

    pub(crate) fn is_further_turn(self, who: Id) -> bool {
        self.phase != Phase::Whole && self[who].tactics.tempo.turns > 0
    }

    fn is_due_in(self, who: Id, phase: Phase) -> bool {
        let (tactics, tempo) = (&self[who].tactics, self[who].tactics.tempo);
        let intent = tactics.intent();
        let is_moving = || intent.is_some_and(Intent::is_movement);
        let has_shot = |nth| {
            tempo.rapid
                && tempo.shots == nth
                && self.rapid_shots(who) > nth
                && !self.is_engaged(who)
        };
        match phase {
            _ if !self[who].is_present() => false,
            Phase::Whole => true,
            Phase::Count(count) if count > FIRST_COUNT => self.initiative(who) > EARLY_INITIATIVE,
            _ if tempo.turns == 0 => true,
            Phase::Count(1..) if self.footing(who) == Footing::Idle(State::Stunned) => {
                tempo.active && self.counts_left(who) > 0
            }
            _ if !tempo.active || self.footing(who) != Footing::Ready => false,
            Phase::Action => false,
            Phase::Response => {
                let is_poised = tempo.shots == 0
                    && self.ready_missile(who).is_some_and(|means| {
                        Some(means) == self.launcher(who) || self[who].is(State::Watching)
                    });
                is_moving()
                    || (intent.is_none() && (tempo.startled || is_poised) && !self.is_engaged(who))
            }
            Phase::Late => is_moving() || has_shot(1),
            Phase::Spellfire => intent.is_some() || has_shot(2),
            Phase::Count(0) if self.initiative_index(who) < LATE_INDEX => false,
            // These go by the second, however few counts are left.
            Phase::Count(_) if matches!(intent, Some(Intent::Surprised | Intent::Cast(_))) => true,
            Phase::Count(_) => self.counts_left(who) > 0,
        }
    }

    /// Whether this is a response or a late action, which may be declined.
    pub(crate) fn is_responding(self, who: Id) -> bool {
        matches!(self.phase, Phase::Response | Phase::Late | Phase::Spellfire)
            && self[who].tactics.tempo.turns > 1
            && self.advantage != Some(who)
    }

    pub(crate) fn phase_restriction(self, who: Id, action: Action) -> Option<Restriction> {
        use Action::*;
        // An advantage is one count.
        if self.is_counted() && self.advantage == Some(who) {
            let takes_longer = match action {
                Shoot => self.ready_missile(who).is_none(),
                Load | Move | Engage | Ride | Joust | Mount | Dismount | Carry | Cast | Stanch
                | Rest => true,
                _ => false,
            };
            return takes_longer.then_some(Restriction::NotThisPhase);
        }
        let is_allowed = match action {
            Shoot | Decline => true,
            Move | Engage | Load | Grope | Rise => self[who].tactics.tempo.startled,
            _ => false,
        };
        (self.is_responding(who) && !is_allowed).then_some(Restriction::NotThisPhase)
    }

    /// How an action is spread over the round, if it has no effect at once.
    fn spread_out(self, who: Id, plan: &Plan) -> Option<Underway> {
        let (parts, left) = match self.phase {
            Phase::Action => (THIRDS, THIRDS),
            Phase::Response => (THIRDS, THIRDS - 1),
            Phase::Count(_) => (self.initiative_index(who), self.initiative_index(who)),
            _ => return None,
        };
        let after = |intent, lead: u8| {
            (lead > 0).then_some(Underway {
                intent,
                left: lead + 1,
                of: lead + 1,
            })
        };
        let is_counted = self.is_counted();
        match *plan {
            // A steed has its commands to obey, and goes all at once.
            Plan::Move { gait, heading, .. } if self.steed_of(who).is_none() => Some(Underway {
                intent: Intent::Move(gait, movement::heading(heading)),
                left,
                of: parts,
            }),
            Plan::Engage(foe) => Some(Underway {
                intent: Intent::Engage(foe),
                left,
                of: parts,
            }),
            // One of several minutes goes by whole rounds.
            Plan::Cast(ref casting) if is_counted && self[who].casting.is_none() => {
                let seconds = u8::try_from(self.seconds_of(who, casting.rite)).ok()?;
                after(
                    Intent::Cast(Casting {
                        turns_left: 1,
                        ..casting.clone()
                    }),
                    seconds.saturating_sub(1),
                )
            }
            Plan::Cast(ref casting) if !is_counted && casting.turns_left <= 1 => {
                after(Intent::Cast(casting.clone()), 1)
            }
            // A round's worth, wherever in the round it is begun.
            Plan::Simply(Action::Load) if is_counted && self.loads_slowly(who) => {
                after(Intent::Load, parts - 1)
            }
            Plan::Attack(attack) if is_counted => {
                after(Intent::Strike(attack), self.set_counts(who, attack.swing))
            }
            Plan::Shoot(shot) if is_counted => {
                after(Intent::Shoot(shot), self.aim_counts(who, shot))
            }
            _ => None,
        }
    }

    /// This part of a move. Of thirds, the first takes what is left over.
    fn stride(self, who: Id, gait: Gait, underway: &Underway) -> u16 {
        let (hexes, parts) = (self.hexes(who, gait), u16::from(underway.of.max(1)));
        let done = parts.saturating_sub(underway.left.into());
        match self.phase {
            Phase::Count(_) => hexes * (done + 1) / parts - hexes * done / parts,
            _ => hexes / parts + if done == 0 { hexes % parts } else { 0 },
        }
    }

    /// Whether what was begun can still be done. Nobody finishes a blow at the fallen with a foe at hand.
    fn still_fits(self, who: Id, plan: &Plan) -> bool {
        let admits = |prompt: Option<Prompt>, answer| {
            prompt.is_some_and(|prompt| prompt.admits(answer, Default::default()).is_ok())
        };
        let is_worthwhile =
            |foe: Id| self[foe].is_present() && (self[foe].can_defend() || !self.is_engaged(who));
        match *plan {
            _ if !self[who].is_able() => false,
            Plan::Attack(attack) => {
                self.can_reach_a_foe(who)
                    && is_worthwhile(attack.target)
                    && admits(
                        self.attack_form(who).map(Prompt::Form),
                        Answer::Declared(attack),
                    )
            }
            Plan::Cast(_) => self.mood_restriction(who, Action::Cast).is_none(),
            Plan::Simply(Action::Load) => self.can_load(who) && !self.is_engaged(who),
            Plan::Shoot(shot) => admits(self.shot_form(who).map(Prompt::Shot), Answer::Aimed(shot)),
            Plan::Engage(foe) => {
                self[foe].is_present()
                    && (!self.is_engaged(who) || self.position.adjacent(who, foe))
            }
            _ => true,
        }
    }
}
