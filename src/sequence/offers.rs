//! Which action options apply, and which is the default (Combat 5-6).

use super::{Choice, Context, Menu, Offer, Restriction, Scene};
use crate::{
    encounter::{Action, Advantage, Gait, Id, State},
    rules::QuickCombat,
    words::Word,
};

impl Scene<'_> {
    pub(super) fn actions(self, who: Id, advantage: Option<Advantage>) -> Menu {
        let actions = Action::ALL
            .iter()
            .filter(|&&action| self.is_listed(who, action, advantage.is_some()));
        let menu = Menu {
            context: advantage.map_or(Context::None, Context::Advantage),
            offers: actions
                .map(|&action| {
                    Offer::new(Choice::Action(action)).unless(self.restriction(who, action))
                })
                .collect(),
            default: None,
        };
        let default = self
            .usual_action(who, advantage.is_some())
            .or(menu.open().next().map(|offer| offer.choice));
        Menu { default, ..menu }
    }

    fn is_listed(self, who: Id, action: Action, advantage: bool) -> bool {
        action != Action::Decline || advantage || self.is_responding(who)
    }

    fn restriction(self, who: Id, action: Action) -> Option<Restriction> {
        if !self.is_in_force(who, action) {
            return Some(Restriction::SwitchedOff);
        }
        // GlossDex 33: someone in shock can rest, walk or crawl, and no more. So can a prisoner, who
        // may also see to a wound.
        let (shocked, captive) = (self[who].is(State::Shock), self[who].is(State::Surrendered));
        match action {
            Action::Rest if shocked || captive => return None,
            Action::Decline => return None,
            Action::Stanch if captive && !shocked => {}
            _ if captive => return Some(Restriction::Surrendered),
            Action::Move | Action::Disengage | Action::Rise | Action::Flee if shocked => {}
            _ if shocked => return Some(Restriction::InShock),
            _ => {}
        }
        if self.holds_of(who).next().is_some() {
            return (!matches!(action, Action::Grapple | Action::Surrender))
                .then_some(Restriction::InHold);
        }
        self.mood_restriction(who, action)
            .or(self.phase_restriction(who, action))
            .or_else(|| self.circumstance(who, action))
    }

    fn is_in_force(self, who: Id, action: Action) -> bool {
        match action {
            Action::Quick => self.options.quick_combat != QuickCombat::Off,
            Action::Grapple => self.options.grappling.on() || !self.holds.is_empty(),
            Action::Press => self.options.press.on(),
            Action::Ride | Action::Mount => self.options.mounts.on(),
            Action::Joust => self.options.jousting.on(),
            Action::Cast => self.options.esoterica.on(),
            Action::Manoeuvre => self.has_manoeuvres(who),
            _ => true,
        }
    }

    fn circumstance(self, who: Id, action: Action) -> Option<Restriction> {
        let doer = &self[who];
        let (prone, engaged, mounted) = (
            doer.is(State::Prone),
            self.is_engaged(who),
            doer.mount.is_some(),
        );
        let when = |so: bool, restriction| so.then_some(restriction);
        // With nothing on it, the reason given; with everything barred, the first bar.
        let unless_open = |menu: Menu, empty| {
            menu.offers
                .iter()
                .map(|offer| offer.restriction)
                .min()
                .unwrap_or(Some(empty))
        };
        match action {
            Action::Attack => when(!self.can_reach_a_foe(who), Restriction::NoFoeBeside),
            Action::Quick => when(doer.control.player, Restriction::NotBetweenNpcs)
                .or_else(|| unless_open(self.quick_foes(who), Restriction::NotBetweenNpcs)),
            Action::Shoot => when(self.shot_form(who).is_none(), Restriction::NothingToShoot),
            Action::Load => when(
                !self.can_load(who) || doer.is(State::Loaded),
                Restriction::NothingToShoot,
            )
            .or(when(engaged, Restriction::Engaged)),
            Action::Grapple if mounted && !self.options.rider_grapple.on() => {
                Some(Restriction::Mounted)
            }
            Action::Grapple => match self.foes_afoot(who).default {
                Some(Choice::Person(foe)) => {
                    unless_open(self.grab_menu(who, foe), Restriction::HandsFull)
                }
                _ => Some(Restriction::NoFoeBeside),
            },
            Action::Press => when(mounted, Restriction::Mounted)
                .or(when(prone, Restriction::Prone))
                .or_else(|| unless_open(self.foes_afoot(who), Restriction::NoFoeBeside)),
            Action::Ride | Action::Dismount => when(!mounted, Restriction::Afoot),
            Action::Joust => when(!mounted, Restriction::Afoot)
                .or_else(|| unless_open(self.rivals(who), Restriction::NoFoe)),
            Action::Mount => when(mounted, Restriction::Mounted)
                .or(when(prone, Restriction::Prone))
                .or_else(|| unless_open(self.steeds_to_mount(who), Restriction::NoSteed)),
            Action::Cast => when(
                doer.casting.is_none() && self.rites(who).offers.is_empty(),
                Restriction::NoRite,
            ),
            Action::Carry => when(engaged, Restriction::Engaged)
                .or(when(prone, Restriction::Prone))
                .or(when(mounted, Restriction::Mounted))
                .or_else(|| unless_open(self.burdens(who), Restriction::NobodyToCarry)),
            Action::Engage => when(mounted, Restriction::Mounted)
                .or(when(engaged, Restriction::Engaged))
                .or_else(|| unless_open(self.foes_to_engage(who), Restriction::NoFoe)),
            Action::Disengage | Action::Pass => when(!engaged, Restriction::Unengaged),
            Action::Move => when(engaged, Restriction::Engaged),
            Action::Rest => when(engaged, Restriction::Engaged).or(when(
                self.is_in_reaction_zone(who),
                Restriction::ReactionZone,
            )),
            Action::Rise => {
                when(!prone, Restriction::Upright).or(when(!self.can_stand(who), Restriction::Lame))
            }
            Action::Grope => when(self.gropes(who).is_empty(), Restriction::NothingToHand),
            Action::Stanch => unless_open(self.bleeding_wounds(who), Restriction::NobodyBleeding),
            Action::Flee => when(prone, Restriction::Prone),
            Action::Other | Action::Manoeuvre | Action::Surrender | Action::Decline => None,
        }
    }

    /// Those within a step whom one could lay hands on.
    pub(super) fn foes_afoot(self, who: Id) -> Menu {
        let mut foes: Vec<_> = self
            .foes_in_reach(who)
            .filter(|foe| foe.mount.is_none() && foe.rider.is_none())
            .collect();
        foes.sort_by_key(|foe| (!foe.is_able(), !self.position.adjacent(who, foe.id)));
        Menu::of(
            foes.into_iter()
                .map(|foe| Offer::new(Choice::Person(foe.id))),
        )
    }

    /// The first thing that `who` would like to do and that the rules allow.
    pub(super) fn usual_action(self, who: Id, advantage: bool) -> Option<Choice> {
        use Action::*;
        let doer = &self[who];
        let friend_bleeds = || {
            self.all()
                .any(|other| !self.are_foes(who, other.id) && self.countdown(other.id).is_some())
        };
        let foe_near = self.foes_in_reach(who).any(|foe| foe.is_able());
        let lasts = |action: &Action| match action {
            Rest | Pass | Other | Move | Carry => !advantage,
            Stanch => !advantage && friend_bleeds(),
            Quick | Grapple => foe_near,
            _ => false,
        };
        let foe_to_reach = || matches!(self.foes_to_engage(who).default, Some(Choice::Person(foe)) if self[foe].is_able());
        let is_archer = self.can_load(who) && !self.is_engaged(who);
        let in_range = || {
            self.shot_form(who).is_some_and(|form| {
                form.reaches(form.default)
                    && self[form.default.target].is_able()
                    && Some(form.default.means) == self.launcher(who)
            })
        };
        let is_far_off = || {
            self.foes_of(who)
                .any(|foe| foe.is_able() && self.position.range(who, foe.id).is_some())
        };
        let needs_hands = || {
            self.can_rearm(who) || self.can_restring(who) || (doer.is(State::Tangled) && !foe_near)
        };
        let habit = doer.habits.action;
        let wishes: [(Action, &dyn Fn() -> bool); 26] = [
            (Stanch, &|| self.is_triage() && friend_bleeds()),
            (Rest, &|| self.is_triage()),
            (Grapple, &|| self.holds_of(who).next().is_some()),
            (Flee, &|| doer.is(State::Broken)),
            (Surrender, &|| {
                doer.is(State::Broken) && !self.can_stand(who)
            }),
            (Cast, &|| doer.casting.is_some()),
            (Disengage, &|| doer.is(State::Fending) && !advantage),
            (Rest, &|| self.is_pressing(who) && !foe_near),
            (Manoeuvre, &|| self.wants_manoeuvre(who)),
            (habit.unwrap_or(Pass), &|| habit.as_ref().is_some_and(lasts)),
            (Grope, &|| doer.burning.is_some()),
            (Rise, &|| doer.is(State::Prone) && !doer.is(State::Shock)),
            (Joust, &|| {
                doer.mount.is_some() && self.has_pole(who) && !advantage
            }),
            (Shoot, &|| is_archer && in_range()),
            (Load, &|| is_archer),
            (Grope, &|| !is_archer && needs_hands()),
            (Quick, &|| {
                self.options.quick_combat == QuickCombat::Preferred
            }),
            (Ride, &|| {
                doer.mount.is_some()
                    && !advantage
                    && !self.foes_on_the_way(who, Gait::Canter).is_empty()
            }),
            (Attack, &|| foe_near),
            (Engage, &|| !foe_near && foe_to_reach()),
            (Move, &|| {
                !foe_near
                    && is_far_off()
                    && doer.is_able()
                    && self.mood_restriction(who, Engage).is_none()
            }),
            (Stanch, &friend_bleeds),
            (Decline, &|| true),
            (Rest, &|| true),
            (Pass, &|| true),
            (Other, &|| true),
        ];
        let is_open = |action| {
            self.is_listed(who, action, advantage) && self.restriction(who, action).is_none()
        };
        wishes
            .into_iter()
            .find(|(action, wanted)| wanted() && is_open(*action))
            .map(|(action, _)| Choice::Action(action))
    }
}
