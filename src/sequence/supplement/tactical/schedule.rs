//! Who acts when, in a round of phases or of counts (Advanced Combat Sequence, Count Action Sequencing).
//!
//! Everyone's first turn of a round is Gold's, with its morale and its bleeding. Any later one only
//! carries on what is under way, or starts something new.

use super::{gear, underway};
use crate::{
    dice::Dice,
    encounter::{Defence, Event, Id, Incident, Intent, Phase, RollKind, State, Tactic, Underway},
    rules::Sequencing,
    sequence::{
        figures::{Bout, EARLY_INITIATIVE, FIRST_COUNT, Footing},
        referee::{Need, Referee, Step},
        turn::{acting, advantage, consequences},
    },
};

const PHASES: [Phase; 4] = [
    Phase::Action,
    Phase::Response,
    Phase::Late,
    Phase::Spellfire,
];

/// Starts the next part of the round that anyone has a use for. Whether there is one.
pub fn next_phase(referee: &mut Referee) -> bool {
    let now = referee.now();
    let is_wanted = |&phase: &Phase| now.ids().any(|who| now.is_due_in(who, phase));
    let next = match now.phase {
        _ if now.round_ended => None,
        Phase::Count(count) => (0..count).rev().map(Phase::Count).find(is_wanted),
        // Only a rapid shot comes after Gold's round.
        Phase::Whole => [Phase::Late, Phase::Spellfire].into_iter().find(is_wanted),
        phase => PHASES
            .into_iter()
            .skip_while(|&each| each != phase)
            .skip(1)
            .find(is_wanted),
    };
    if let Some(phase) = next {
        referee.record_tactic(Tactic::PhaseBegan(phase));
    }
    next.is_some()
}

pub fn round_begins(referee: &mut Referee) {
    let now = referee.now();
    let is_early = || {
        now.all()
            .any(|each| each.is_able() && now.initiative(each.id) > EARLY_INITIATIVE)
    };
    match now.options.sequencing {
        Sequencing::Turns => {}
        Sequencing::Phases => referee.record_tactic(Tactic::PhaseBegan(Phase::Action)),
        Sequencing::Counts => referee.record_tactic(Tactic::PhaseBegan(Phase::Count(
            FIRST_COUNT + u8::from(is_early()),
        ))),
    }
}

/// A turn after someone's first of the round.
pub fn further_turn(referee: &mut Referee, who: Id) -> Step<()> {
    referee.record(Event::TurnBegan(who));
    if let Footing::Idle(being) = referee.now().footing(who) {
        return acting::lose(referee, who, being);
    }
    let needs = [
        Need::Turn(who),
        Need::Footing(who, Footing::Ready),
        Need::Contest,
    ];
    let plan = referee.during(&needs, |referee| {
        gear::wrench_free(referee, who).and_then(|()| underway::plan(referee, who))
    })?;
    let earned = plan.map_or(Ok(Vec::new()), |plan| {
        underway::carry_out(referee, who, plan)
    })?;
    advantage::take_advantages(referee, earned)?;
    consequences::settle_consequences(referee)
}

/// Initiative Index: a defence takes a count, and so does a strike with a tactical advantage.
#[inline]
pub fn charge_exchange(referee: &mut Referee, bout: &Bout) {
    let now = referee.now();
    if !now.uses_counts() {
        return;
    }
    let defender = (bout.defence != Defence::Ignore).then_some(bout.defender);
    let charged = [defender, now.advantage.filter(|&who| who == bout.attacker)];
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
            underway::spend(referee, who, 1);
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
    underway::spend(referee, who, 0);
    Ok(())
}
