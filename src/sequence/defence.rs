//! Declaring a defence (Combat 7).

use super::{Bar, Choice, Context, Menu, Offer, Referee, Scene, Step, modifiers::Bout, question::Risk};
use crate::{
    encounter::{Defence, Event, Guard, Id, Means, State, Topic},
    odds::Outcomes,
    rules::{Outcome, Party, StunRule, WeaponKind},
};

pub fn declare(referee: &mut Referee, bout: &Bout) -> Step<Defence> {
    let defender = bout.defender();
    let guard = match referee.choose(defender, Topic::Guard, |now| now.guards(bout))? {
        Some(Choice::Guard(guard)) => guard,
        _ => Guard::Ignore,
    };
    let aimed = match guard {
        Guard::AimedCounterstrike => {
            referee.declare(defender, |now| Some(now.counterstrike_form(bout.attacker, bout.attack)))?
        }
        _ => None,
    };
    let now = referee.now();
    let defence =
        aimed.map_or_else(|| now.defence(bout, guard), |attack| Defence::Counterstrike(attack.swing));
    let weapon = defence.means().map(|means| now.weapon(defender, means).name.clone());
    referee.record(Event::Defended { who: defender, defence, weapon });
    Ok(defence)
}

impl Scene<'_> {
    fn guards(self, bout: &Bout) -> Menu {
        let defender = bout.defender();
        let blocks = self.blocks(defender).into_iter().map(Guard::Block);
        let guards =
            blocks.chain([Guard::Counterstrike, Guard::AimedCounterstrike, Guard::Dodge, Guard::Ignore]);
        let mut menu = Menu {
            context: Context::Attacked {
                by: bout.attacker,
                attack: bout.attack,
                target: self.attack_target(bout),
            },
            offers: guards.map(|guard| self.offer(bout, guard)).collect(),
            default: None,
        };
        let usual = self[defender].habits.guard.map(Choice::Guard).filter(|&guard| menu.allows(guard));
        let safest =
            menu.open().min_by_key(|offer| offer.risk.map(|risk| risk.struck)).map(|offer| offer.choice);
        menu.default = usual.or(safest);
        menu
    }

    /// What there is to block with: a shield first, and a bare arm last.
    fn blocks(self, who: Id) -> Vec<Means> {
        let mut blocks = self.ready_arms(who);
        let is_held = |means| self.weapon(who, means).is_hand_weapon();
        blocks.retain(|&means| matches!(means, Means::Fist(_)) || is_held(means));
        blocks.sort_by_key(|&means| self.weapon(who, means).kind != WeaponKind::Shield);
        blocks
    }

    fn offer(self, bout: &Bout, guard: Guard) -> Offer {
        let defender = &self[bout.defender()];
        let bar = match guard {
            Guard::Ignore => None,
            _ if !defender.can_defend() => Some(Bar::Helpless),
            _ if defender.is(State::Stunned) && self.options.stun == StunRule::NextAction => {
                Some(Bar::Stunned)
            }
            _ => None,
        };
        let bout = Bout { defence: self.defence(bout, guard), ..*bout };
        let target = self.defence_target(&bout);
        let eml = target.as_ref().map(|target| target.eml());
        let outcomes = Outcomes::of_melee(self.tables, self.attack_target(&bout).eml(), guard.kind(), eml);
        let strikes =
            |outcome, party| matches!(outcome, Outcome::Strike(striker, _) if striker.includes(party));
        let bare = matches!(guard, Guard::Block(Means::Fist(_)));
        let risk = Risk {
            struck: outcomes
                .chance(|outcome| strikes(outcome, Party::Attacker) || (bare && outcome == Outcome::Block)),
            strikes: outcomes.chance(|outcome| strikes(outcome, Party::Defender)),
        };
        Offer { choice: Choice::Guard(guard), bar, target, risk: Some(risk) }
    }

    fn defence(self, bout: &Bout, guard: Guard) -> Defence {
        match guard {
            Guard::Block(means) => Defence::Block(means),
            Guard::Counterstrike | Guard::AimedCounterstrike => {
                Defence::Counterstrike(self.usual_swing(bout.defender(), bout.attacker))
            }
            Guard::Dodge => Defence::Dodge,
            Guard::Ignore => Defence::Ignore,
        }
    }
}
