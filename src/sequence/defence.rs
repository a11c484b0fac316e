//! Declaring a defence (Combat 7, 17).

use super::{
    Choice, Context, Menu, Offer, Referee, Restriction, Scene, Step, modifiers::Bout, mounted,
    question::Risk,
};
use crate::{
    encounter::{
        Armament, AttackKind, Defence, Event, Guard, Id, Position, State, TargetNumber, Topic,
    },
    odds::{Chance, Outcomes},
    rules::{Body, Matrix, Outcome, Party, StunRule, Technique, WeaponKind},
};

/// Combat 17: below this Team Initiative, a team can only dodge.
const STEADY_TEAM: i32 = 50;

/// The defence, and whether the defender gives ground with it.
pub fn declare(referee: &mut Referee, bout: &Bout) -> Step<(Defence, bool)> {
    let defender = bout.defender;
    let mut guard = match referee.choose_usually(
        defender,
        Topic::Guard,
        |now| now.usual_guard(bout),
        |now| now.guards(bout),
    )? {
        Some(Choice::Guard(guard)) => guard,
        _ => Guard::Ignore,
    };
    if !matches!(guard, Guard::Dodge | Guard::Ignore) && !mounted::command(referee, defender)? {
        guard = Guard::Dodge;
    }
    let aimed = match guard {
        Guard::AimedCounterstrike => {
            referee.declare(defender, |now| Some(now.counterstrike_form(bout)))?
        }
        _ => None,
    };
    let now = referee.now();
    let defence = aimed.map_or_else(
        || now.defence(bout, guard),
        |attack| Defence::Counterstrike(attack.swing),
    );
    let weapon = defence
        .means()
        .map(|means| now.weapon(defender, means).name.clone());
    referee.record(Event::Defended {
        who: defender,
        defence,
        weapon,
    });
    Ok((defence, matches!(guard, Guard::Retreat(_))))
}

impl<'a> Scene<'a> {
    pub(super) fn guards(self, bout: &Bout) -> Menu {
        Menu {
            context: Context::Attacked {
                by: bout.attacker,
                attack: bout.attack,
                target: self.attack_target(bout),
            },
            offers: self
                .known_guards(bout)
                .into_iter()
                .map(|guard| self.offer(bout, guard))
                .collect(),
            default: self.usual_guard(bout),
        }
    }

    /// Their habit if they can keep it, and otherwise the one that is least likely to get them struck.
    pub(super) fn usual_guard(self, bout: &Bout) -> Option<Choice> {
        let defender = &self[bout.defender];
        let mut guards = self.known_guards(bout);
        guards.retain(|&guard| self.guard_restriction(bout, guard).is_none());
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
            let bout = self.met_with(bout, guard);
            let favour = self.favour(&bout).max(0);
            last.take_if(|(other, _)| *other != favour);
            let (_, attack) =
                *last.get_or_insert_with(|| (favour, self.attack_target(&bout).eml()));
            bout.struck(&self.outcomes(&bout, attack, self.defence_target(&bout).as_ref()))
        };
        // Grabs differ only in their aim, so the easiest stands for them all.
        let grabs = guards.iter().filter_map(|guard| {
            if let Guard::Grapple(grab) = *guard {
                Some(grab)
            } else {
                None
            }
        });
        let easiest = grabs.min_by_key(|&grab| -self.grab_aim(bout.defender, grab));
        let plain = guards.iter().filter(|guard| match **guard {
            Guard::Grapple(grab) => Some(grab) == easiest,
            Guard::Block(_) | Guard::Counterstrike | Guard::Dodge | Guard::Pass | Guard::Press => {
                true
            }
            Guard::AimedCounterstrike | Guard::Retreat(_) | Guard::Esoteric(_) | Guard::Ignore => {
                false
            }
        });
        let is_open = |guard: &Guard| guards.contains(guard);
        habit
            .filter(is_open)
            .or_else(|| plain.min_by_key(struck).copied())
            .or(Some(Guard::Ignore).filter(is_open))
            .map(Choice::Guard)
    }

    fn known_guards(self, bout: &Bout) -> Vec<Guard> {
        let (who, options) = (bout.defender, self.options);
        let mut guards = Vec::with_capacity(24);
        guards.extend(self.blocks(who).into_iter().map(Guard::Block));
        guards.extend([
            Guard::Counterstrike,
            Guard::AimedCounterstrike,
            Guard::Dodge,
        ]);
        if options.grappling.on()
            && (self[who].sheet.body != Body::Humanoid || self.free_hands(who).next().is_some())
        {
            guards.extend(
                self.grabs(who, bout.attacker)
                    .into_iter()
                    .filter(|(_, restriction)| restriction.is_none())
                    .map(|(grab, _)| Guard::Grapple(grab)),
            );
        }
        guards.extend(
            self.knows_technique(who, Technique::PassingMove)
                .then_some(Guard::Pass),
        );
        guards.extend((options.press.on() || self.steed_of(who).is_some()).then_some(Guard::Press));
        guards.extend(self.quick_powers(who).map(Guard::Esoteric));
        if self.can_retreat(who) {
            guards.extend(
                self.blocks(who)
                    .into_iter()
                    .map(Some)
                    .chain([None])
                    .map(Guard::Retreat),
            );
        }
        guards.push(Guard::Ignore);
        guards.retain(|guard| self.tables.matrices.has(bout.matrix, guard.kind()));
        guards
    }

    /// What there is to block with: a shield first, and a bare arm last.
    pub(super) fn blocks(self, who: Id) -> Vec<Armament> {
        let held = self
            .hands(who)
            .filter_map(|hand| self[who].in_hand(hand))
            .filter(|(_, weapon)| self.can_wield(who, weapon));
        let held = held.map(|(slot, weapon)| {
            if weapon.kind == WeaponKind::Missile {
                Armament::Stave(slot)
            } else {
                Armament::Weapon(slot)
            }
        });
        let mut blocks: Vec<Armament> = held
            .chain(self.free_hands(who).map(Armament::Fist))
            .collect();
        blocks.sort_by_key(|&means| self.weapon(who, means).kind != WeaponKind::Shield);
        blocks
    }

    fn guard_restriction(self, bout: &Bout, guard: Guard) -> Option<Restriction> {
        let (who, defender) = (bout.defender, &self[bout.defender]);
        let is_skittish = |steed: Id| {
            self[steed].sheet.steed.is_some_and(|steed| steed.timid)
                || self.team(who).base() < STEADY_TEAM
        };
        let is_afar = self.keeps_off(bout.attacker, bout.attack.swing);
        let is_counter = matches!(guard, Guard::Counterstrike | Guard::AimedCounterstrike);
        let can_reach = || {
            is_counter
                && self.reach_of_swing(bout.attacker, bout.attack.swing) == Position::REACH
                && self.strikes_from_afar(who, self.usual_swing(who, bout.attacker).means)
        };
        match guard {
            Guard::Ignore => None,
            _ if !defender.can_defend() || defender.is(State::Frozen) => {
                Some(Restriction::Helpless)
            }
            _ if defender.is(State::Stunned) && self.options.stun == StunRule::NextAction => {
                Some(Restriction::Stunned)
            }
            Guard::Dodge => None,
            _ if self.steed_of(who).is_some_and(is_skittish) => Some(Restriction::Skittish),
            Guard::Block(_) | Guard::Retreat(_) | Guard::Esoteric(_) => None,
            _ if is_afar && !can_reach() => Some(Restriction::TooFar),
            _ if is_counter => [State::Cautious, State::Peaceful]
                .into_iter()
                .find(|&state| defender.is(state))
                .map(Restriction::Mood),
            _ => None,
        }
    }

    fn offer(self, bout: &Bout, guard: Guard) -> Offer {
        let (choice, restriction) = (Choice::Guard(guard), self.guard_restriction(bout, guard));
        if let Guard::Esoteric(power) = guard {
            return Offer {
                choice,
                restriction,
                target: self.power_target(bout.defender, power),
                risk: None,
            };
        }
        let bout = self.met_with(bout, guard);
        let target = self.defence_target(&bout);
        let outcomes = self.outcomes(&bout, self.attack_target(&bout).eml(), target.as_ref());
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

    fn met_with(self, bout: &Bout, guard: Guard) -> Bout {
        Bout {
            defence: self.defence(bout, guard),
            retreats: matches!(guard, Guard::Retreat(_)),
            ..*bout
        }
    }

    fn outcomes(self, bout: &Bout, attack: i32, defence: Option<&TargetNumber>) -> Outcomes<'a> {
        Outcomes::of(
            self.tables,
            bout.matrix,
            attack,
            bout.defence.kind(),
            defence.map(TargetNumber::eml),
        )
    }

    pub(super) fn defence(self, bout: &Bout, guard: Guard) -> Defence {
        match guard {
            Guard::Block(means) | Guard::Retreat(Some(means)) => Defence::Block(means),
            Guard::Counterstrike | Guard::AimedCounterstrike => {
                Defence::Counterstrike(self.usual_swing(bout.defender, bout.attacker))
            }
            Guard::Dodge | Guard::Retreat(None) => Defence::Dodge,
            Guard::Grapple(grab) => Defence::Grapple(grab),
            Guard::Pass => Defence::Pass,
            Guard::Press => Defence::Press,
            Guard::Esoteric(power) => Defence::Esoteric(power),
            Guard::Ignore => Defence::Ignore,
        }
    }
}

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
