//! The defences that are open, and the safest of them (Combat 7, 17).

use super::{attack::usual_swing, grapple::possible_grabs};
use crate::{
    encounter::{Armament, AttackKind, Defence, Guard, Id, Position, State, TargetNumber},
    odds::{Chance, Outcomes},
    rules::{Body, Matrix, Outcome, Party, StunRule, Technique},
    sequence::{
        figures::{Bout, Scene},
        question::{Choice, Context, Menu, Offer, Restriction, Risk},
    },
};

/// Combat 17: below this Team Initiative, a team can only dodge.
const STEADY_TEAM: i32 = 50;

impl Bout {
    /// The chance that the defender comes off worse.
    fn struck(&self, outcomes: &Outcomes) -> Chance {
        let blocking_hurts = matches!(self.defence, Defence::Block(Armament::Fist(_)))
            || matches!(
                self.attack.swing.manner,
                AttackKind::Tangle | AttackKind::TangleWeapon
            );
        outcomes.chance(|outcome| match outcome {
            Outcome::Block => blocking_hurts,
            Outcome::Stumble(party) => {
                self.matrix == Matrix::Press && party.includes(Party::Defender)
            }
            _ => outcome.favours(Party::Attacker),
        })
    }
}

pub fn guard_menu(now: Scene, bout: &Bout) -> Menu {
    Menu {
        context: Context::Attacked {
            by: bout.attacker,
            attack: bout.attack,
            target: now.attack_target(bout),
        },
        offers: known_guards(now, bout)
            .into_iter()
            .map(|guard| guard_offer(now, bout, guard))
            .collect(),
        default: usual_guard(now, bout),
    }
}

/// Their habit if they can keep it, and otherwise the one that is least likely to get them struck.
pub fn usual_guard(now: Scene, bout: &Bout) -> Option<Choice> {
    let defender = &now[bout.defender];
    let mut guards = known_guards(now, bout);
    guards.retain(|&guard| guard_restriction(now, bout, guard).is_none());
    let is_reckless = [State::Berserk, State::Desperate, State::Fending]
        .into_iter()
        .any(|state| defender.is(state));
    let habit = if is_reckless {
        Some(Guard::Counterstrike)
    } else {
        defender.habits.guard
    };
    // A defence changes the attacker's number only through weapon comparison, so most share one.
    let mut last = None;
    let struck = |&&guard: &&Guard| {
        let bout = met_with(now, bout, guard);
        let favour = now.favour(&bout).max(0);
        last.take_if(|(other, _)| *other != favour);
        let (_, attack) = *last.get_or_insert_with(|| (favour, now.attack_target(&bout).eml()));
        bout.struck(&exchange_outcomes(
            now,
            &bout,
            attack,
            now.defence_target(&bout).as_ref(),
        ))
    };
    // Grabs differ only in their aim, so the easiest stands for them all.
    let grabs = guards.iter().filter_map(|guard| {
        if let Guard::Grapple(grab) = *guard {
            Some(grab)
        } else {
            None
        }
    });
    let easiest = grabs.min_by_key(|&grab| -now.grab_aim(bout.defender, grab));
    let plain = guards.iter().filter(|guard| match **guard {
        Guard::Grapple(grab) => Some(grab) == easiest,
        Guard::Block(_) | Guard::Counterstrike | Guard::Dodge | Guard::Pass | Guard::Press => true,
        Guard::AimedCounterstrike | Guard::Retreat(_) | Guard::Esoteric(_) | Guard::Ignore => false,
    });
    let is_open = |guard: &Guard| guards.contains(guard);
    habit
        .filter(is_open)
        .or_else(|| plain.min_by_key(struck).copied())
        .or(Some(Guard::Ignore).filter(is_open))
        .map(Choice::Guard)
}

fn known_guards(now: Scene, bout: &Bout) -> Vec<Guard> {
    let who = bout.defender;
    let options = now.options;
    let mut guards = Vec::with_capacity(24);
    guards.extend(now.blocks(who).into_iter().map(Guard::Block));
    guards.extend([
        Guard::Counterstrike,
        Guard::AimedCounterstrike,
        Guard::Dodge,
    ]);
    if options.grappling.on()
        && (now[who].sheet.body != Body::Humanoid || now.free_hands(who).next().is_some())
    {
        guards.extend(
            possible_grabs(now, who, bout.attacker)
                .into_iter()
                .filter(|(_, restriction)| restriction.is_none())
                .map(|(grab, _)| Guard::Grapple(grab)),
        );
    }
    guards.extend(
        now.knows_technique(who, Technique::PassingMove)
            .then_some(Guard::Pass),
    );
    guards.extend((options.press.on() || now.steed_of(who).is_some()).then_some(Guard::Press));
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

fn guard_restriction(now: Scene, bout: &Bout, guard: Guard) -> Option<Restriction> {
    let who = bout.defender;
    let defender = &now[bout.defender];
    let is_skittish = |steed: Id| {
        now[steed].sheet.steed.is_some_and(|steed| steed.timid)
            || now.team(who).base() < STEADY_TEAM
    };
    let is_afar = now.keeps_off(bout.attacker, bout.attack.swing);
    let is_counter = matches!(guard, Guard::Counterstrike | Guard::AimedCounterstrike);
    let can_reach = || {
        is_counter
            && now.reach_of_swing(bout.attacker, bout.attack.swing) == Position::REACH
            && now.strikes_from_afar(who, usual_swing(now, who, bout.attacker).means)
    };
    match guard {
        Guard::Ignore => None,
        _ if !defender.can_defend() || defender.is(State::Frozen) => Some(Restriction::Helpless),
        _ if defender.is(State::Stunned) && now.options.stun == StunRule::NextAction => {
            Some(Restriction::Stunned)
        }
        Guard::Dodge => None,
        _ if now.steed_of(who).is_some_and(is_skittish) => Some(Restriction::Skittish),
        Guard::Block(_) | Guard::Retreat(_) | Guard::Esoteric(_) => None,
        _ if is_afar && !can_reach() => Some(Restriction::TooFar),
        _ if is_counter => [State::Cautious, State::Peaceful]
            .into_iter()
            .find(|&state| defender.is(state))
            .map(Restriction::Mood),
        _ => None,
    }
}

fn guard_offer(now: Scene, bout: &Bout, guard: Guard) -> Offer {
    let choice = Choice::Guard(guard);
    let restriction = guard_restriction(now, bout, guard);
    if let Guard::Esoteric(power) = guard {
        return Offer {
            choice,
            restriction,
            target: now.power_target(bout.defender, power),
            risk: None,
        };
    }
    let bout = met_with(now, bout, guard);
    let target = now.defence_target(&bout);
    let outcomes = exchange_outcomes(now, &bout, now.attack_target(&bout).eml(), target.as_ref());
    let strikes = outcomes.chance(|outcome| outcome.favours(Party::Defender));
    Offer {
        choice,
        restriction,
        target,
        risk: Some(Risk {
            struck: bout.struck(&outcomes),
            strikes,
        }),
    }
}

fn met_with(now: Scene, bout: &Bout, guard: Guard) -> Bout {
    Bout {
        defence: defence_made(now, bout, guard),
        retreats: matches!(guard, Guard::Retreat(_)),
        ..*bout
    }
}

fn exchange_outcomes<'a>(
    now: Scene<'a>,
    bout: &Bout,
    attack: i32,
    defence: Option<&TargetNumber>,
) -> Outcomes<'a> {
    Outcomes::of(
        now.tables,
        bout.matrix,
        attack,
        bout.defence.kind(),
        defence.map(TargetNumber::eml),
    )
}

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
