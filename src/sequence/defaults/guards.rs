//! The defences that are open (Combat 7, 17).

use super::{grapple::possible_grabs, swing::usual_swing};
use crate::{
    encounter::{Defence, Guard, Id, Position, State},
    rules::{Body, DefenceKind, StunRule, Technique},
    sequence::{
        figures::{Bout, Scene},
        question::Restriction,
        routes,
    },
};

#[inline]
pub(super) fn guard_restriction(now: Scene, bout: &Bout, guard: Guard) -> Option<Restriction> {
    if guard == Guard::Ignore {
        return None;
    }
    helplessness(now, bout.defender).or_else(|| restriction_if_able(now, bout, guard))
}

/// Why they can make no defence at all.
#[inline]
pub(super) fn helplessness(now: Scene, who: Id) -> Option<Restriction> {
    let defender = &now[who];
    if !defender.can_defend() || defender.is(State::Frozen) {
        return Some(Restriction::Helpless);
    }
    let is_stunned = defender.is(State::Stunned) && now.options.stun == StunRule::NextAction;
    is_stunned.then_some(Restriction::Stunned)
}

/// What bars this defence to someone who is not helpless.
#[inline(always)]
pub(super) fn restriction_if_able(now: Scene, bout: &Bout, guard: Guard) -> Option<Restriction> {
    let who = bout.defender;
    let is_counter = matches!(guard, Guard::Counterstrike | Guard::AimedCounterstrike);
    match guard {
        Guard::Ignore | Guard::Dodge => None,
        _ if now
            .steed_of(who)
            .is_some_and(|steed| is_skittish(now, who, steed)) =>
        {
            Some(Restriction::Skittish)
        }
        Guard::Retreat(_) if now.has_map() && routes::step_clear(now, who).is_none() => {
            Some(Restriction::NoRoom)
        }
        Guard::Block(_) | Guard::Retreat(_) | Guard::Esoteric(_) => None,
        _ if now.keeps_off(bout.attacker, bout.attack.swing)
            && !(is_counter && reaches_back(now, bout)) =>
        {
            Some(Restriction::TooFar)
        }
        _ if is_counter => [State::Cautious, State::Peaceful]
            .into_iter()
            .find(|&state| now[who].is(state))
            .map(Restriction::Mood),
        _ => None,
    }
}

fn is_skittish(now: Scene, rider: Id, steed: Id) -> bool {
    now[steed].sheet.steed.is_some_and(|steed| steed.timid) || now.team(rider).base() < STEADY_TEAM
}

/// Whether the defender's weapon reaches an attacker who keeps off.
fn reaches_back(now: Scene, bout: &Bout) -> bool {
    let counter = usual_swing(now, bout.defender, bout.attacker);
    now.reach_of_swing(bout.attacker, bout.attack.swing) == Position::REACH
        && now.strikes_from_afar(bout.defender, counter.means)
}

#[inline]
pub(super) fn can_grab(now: Scene, bout: &Bout) -> bool {
    let who = bout.defender;
    let has_grip =
        || now.limbs(who).free_hands[0].is_some() || now[who].sheet.body != Body::Humanoid;
    now.options.grappling.on()
        && has_grip()
        && now.tables.matrices.has(bout.matrix, DefenceKind::Grapple)
}

#[inline]
pub(super) fn can_press(now: Scene, who: Id) -> bool {
    now.options.press.on() || now.steed_of(who).is_some()
}

pub(super) fn known_guards(now: Scene, bout: &Bout) -> Vec<Guard> {
    let who = bout.defender;

    let mut guards = Vec::with_capacity(24);
    guards.extend(now.blocks(who).into_iter().map(Guard::Block));
    guards.extend([
        Guard::Counterstrike,
        Guard::AimedCounterstrike,
        Guard::Dodge,
    ]);
    if can_grab(now, bout) {
        let open = possible_grabs(now, who, bout.attacker)
            .into_iter()
            .filter(|(_, restriction)| restriction.is_none());
        guards.extend(open.map(|(grab, _)| Guard::Grapple(grab)));
    }
    guards.extend(
        now.knows_technique(who, Technique::PassingMove)
            .then_some(Guard::Pass),
    );
    guards.extend(can_press(now, who).then_some(Guard::Press));
    guards.extend(now.quick_powers(who).map(Guard::Esoteric));
    if now.can_retreat(who) {
        guards.extend(
            now.blocks(who)
                .into_iter()
                .map(Some)
                .chain([None])
                .map(Guard::Retreat),
        );
    }
    guards.push(Guard::Ignore);
    guards.retain(|guard| now.tables.matrices.has(bout.matrix, guard.kind()));
    guards
}

#[inline]
pub fn defence_made(now: Scene, bout: &Bout, guard: Guard) -> Defence {
    match guard {
        Guard::Block(means) | Guard::Retreat(Some(means)) => Defence::Block(means),
        Guard::Counterstrike | Guard::AimedCounterstrike => {
            Defence::Counterstrike(usual_swing(now, bout.defender, bout.attacker))
        }
        Guard::Dodge | Guard::Retreat(None) => Defence::Dodge,
        Guard::Grapple(grab) => Defence::Grapple(grab),
        Guard::Pass => Defence::Pass,
        Guard::Press => Defence::Press,
        Guard::Esoteric(power) => Defence::Esoteric(power),
        Guard::Ignore => Defence::Ignore,
    }
}

pub(super) fn met_with(now: Scene, bout: &Bout, guard: Guard) -> Bout {
    Bout {
        defence: defence_made(now, bout, guard),
        retreats: matches!(guard, Guard::Retreat(_)),
        ..*bout
    }
}

/// Combat 17: below this Team Initiative, a team can only dodge.
const STEADY_TEAM: i32 = 50;
