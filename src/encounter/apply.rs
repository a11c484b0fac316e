//! How each event changes the state. No table and no option is consulted here, so that no later
//! correction of a rule can rewrite a saved fight.

use std::sync::Arc;

use super::{
    Action, Armament, Attack, AttackKind, Cause, Combatant, Defence, Encounter, Event, Guard,
    Habit, Id, Place, RollKind, State, Test, unshared,
};
use crate::rules::{Matrix, Rate, Skill};

impl Encounter {
    /// Whether `event` names only people who are there. Loading checks this; the sequences need not.
    pub fn admits(&self, event: &Event) -> bool {
        match event.fact() {
            Event::Joined(id, _) => *id == self.next_id() && id.0 < u16::MAX,
            fact => fact.people().into_iter().all(|id| self.knows(id)),
        }
    }

    #[inline(always)]
    pub fn apply(&mut self, event: &Event) {
        // These are most of a fight's. None moves anyone, ends a hold or changes a figure that is kept.
        match *event {
            Event::Rolled(_) | Event::Resolved(_) | Event::Struck(_) => {}
            Event::Tested(ref test) => self.note_test(test),
            Event::TurnBegan(who) => self.begin_turn(who),
            Event::Defended { who, defence, .. } => self.note_defence(who, defence),
            Event::Attacked { who, attack, .. }
                if !self.has_map()
                    && self.adjacent(who, attack.target)
                    && self[attack.target].rider.is_none() =>
            {
                self.note_attack(who, attack)
            }
            _ => self.take_in(event),
        }
    }

    #[inline(never)]
    fn take_in(&mut self, event: &Event) {
        let event = event.fact();
        let holds = self.holds.len();
        self.change(event);
        if self.has_map() {
            self.follow_on_map(event);
        }
        self.forget_figures_after(event);
        // Many events end a hold in passing, and so free a hand.
        if self.holds.len() != holds {
            for who in self.ids() {
                self.forget_hands(who);
            }
        }
    }

    #[inline(always)]
    fn change(&mut self, event: &Event) {
        use Event::*;
        match *event {
            Gm(ref event) => self.take_in(event),
            Care(ref care) => self.apply_care(care),
            Campaign(ref happening) => self.apply_happening(happening),
            Tactic(ref tactic) => self.apply_tactic(tactic),
            Staging(ref staging) => self.apply_staging(staging),
            Map(ref event) => self.apply_map_event(event),
            Did(who, deed) => self.apply_deed(who, deed),

            RoundBegan { round, ref order } => self.begin_round(round, order),
            RoundEnded { ref fought } => self.end_round(fought),
            TurnBegan(who) => self.begin_turn(who),
            TurnReturned(who) => self.return_turn(who),
            Reordered { ref order, .. } => self.order.clone_from(order),
            TieBroken { who, rank } => self.edit(who).tiebreak = Some(rank),
            Decided(verdict) => {
                self.verdict = Some(verdict);
                self.acting = None;
                self.in_triage = false;
            }
            TriageBegan => {
                self.verdict = None;
                self.in_triage = true;
            }
            Prolonged { to_round } => {
                self.verdict = None;
                self.prolonged_to = to_round;
            }

            Tested(ref test) => self.note_test(test),
            Preferred(who, Habit::Action(action)) => self.edit(who).habits.action = Some(action),
            Preferred(who, Habit::Guard(Guard::AimedCounterstrike)) => {
                self.edit(who).habits.guard = Some(Guard::Counterstrike)
            }
            Preferred(_, Habit::Guard(Guard::Retreat(_))) => {}
            Preferred(who, Habit::Guard(guard)) => self.edit(who).habits.guard = Some(guard),
            Rested(who) => {
                let rester = self.edit(who);
                rester.resting = true;
                rester.turns_rested += 1;
            }
            Moved { who, gait, .. } | Rode { who, gait } => {
                self.leave(who);
                let mover = self.edit(who);
                mover.pace = gait;
                mover.tactics.leave_cover();
            }
            Disengaged(who) => self.leave(who),
            Ranged { who, other, hexes } => {
                self.reckon(|position| position.set(who, other, hexes));
                self.holds.retain(|hold| {
                    hexes <= 1 || ![(who, other), (other, who)].contains(&(hold.holder, hold.held))
                });
            }
            Closed { who, hexes } => self.reckon(|position| position.close(who, hexes)),
            Loosed {
                who, shot, spent, ..
            } => {
                self.make_implied_move(event);
                let shooter = self.stir(who);
                shooter.exerted = true;
                shooter.habits.shot = Some(shot);
                if let (Armament::Weapon(slot), false) = (shot.means, spent) {
                    shooter.thrown.push((slot, shot.target));
                }
                shooter.tactics.tempo.shots = shooter.tactics.tempo.shots.saturating_add(1);
                shooter.shots_fired = shooter.shots_fired.saturating_add(spent.into());
            }
            Seized(hold) => {
                self.holds
                    .retain(|old| (old.holder, old.held) != (hold.holder, hold.held));
                self.holds.push(hold);
                self.make_implied_move(event);
            }
            Released { holder, held } => self
                .holds
                .retain(|hold| (hold.holder, hold.held) != (holder, held)),
            Struggled { who, foe, matrix } => {
                self.edit(who).exerted = true;
                self.edit(foe).exerted = true;
                if matrix == Matrix::Quick && !self[foe].tactics.assailants.contains(&who) {
                    self.tactics(foe).assailants.push(who);
                }
            }
            Mounted { who, steed } => {
                for rider in [Some(who), self[steed].rider].into_iter().flatten() {
                    self.unseat(rider);
                }
                self.edit(who).mount = Some(steed);
                self.edit(steed).rider = Some(who);
            }
            Dismounted { who, .. } => self.unseat(who),
            SituationSet(who, situation) => self.edit(who).situation = Some(situation),
            CastingSet(who, ref casting) => self.edit(who).casting.clone_from(casting),
            BoonGiven(who, boon) => {
                let boons = &mut self.edit(who).boons;
                boons.retain(|old| old.charm != boon.charm);
                boons.push(boon);
            }
            BoonEnded(who, charm) => self.edit(who).boons.retain(|boon| boon.charm != charm),
            Piety { who, change } => self.edit(who).piety_change += i32::from(change),
            BurningSet(who, ref burning) => self.edit(who).burning.clone_from(burning),
            Carried { who, burden } => {
                let carrier = self.edit(who);
                carrier.carrying = burden;
                carrier.exerted = true;
                if let Some(burden) = burden {
                    self.leave(burden);
                }
            }
            Breathless { who, turns } => self.edit(who).breathless = turns,
            WeaponChanged {
                who,
                slot,
                ref weapon,
            } => {
                if let Some(old) = Arc::make_mut(&mut self.edit(who).sheet)
                    .weapons
                    .get_mut(usize::from(slot.0))
                {
                    old.clone_from(weapon);
                }
            }
            ArmourWorn {
                who, piece, wear, ..
            } => {
                if let Some(piece) = Arc::make_mut(&mut self.edit(who).sheet).piece_mut(piece) {
                    piece.set_wear(wear);
                }
            }
            Engaged { who, foe } => {
                self.stir(who).tactics.leave_cover();
                self.reckon(|position| position.engage(who, foe));
            }
            Parted { who, foe } => {
                self.reckon(|position| position.part(who, foe));
                self.holds
                    .retain(|hold| ![(who, foe), (foe, who)].contains(&(hold.holder, hold.held)));
            }
            Placed {
                who, slot, place, ..
            } => self.edit(who).put(slot, place),
            Took {
                who,
                from,
                slot,
                hand,
                ..
            } if who == from => self.edit(who).put(slot, Place::Hand(hand)),
            Took {
                who,
                from,
                slot,
                hand,
                ..
            } => self.hand_over(from, slot, who, Place::Hand(hand)),
            Stanched {
                patient,
                wound,
                bleeding,
                ..
            } => {
                for wound in self
                    .edit(patient)
                    .wounds
                    .iter_mut()
                    .filter(|each| each.id == wound)
                {
                    wound.bleeding = bleeding;
                }
            }

            Attacked { who, attack, .. } => {
                self.make_implied_move(event);
                self.note_attack(who, attack);
            }
            Defended { who, defence, .. } => self.note_defence(who, defence),

            Wounded(who, wound) => {
                let victim = self.edit(who);
                victim.wounds_dealt = victim.wounds_dealt.max(wound.id.0);
                victim.wounds.push(wound);
            }
            WoundChanged(who, wound) => self.edit(who).replace_wound(wound),
            WoundRemoved(who, wound) => self.edit(who).wounds.retain(|each| each.id != wound.id),
            Became(who, state, _) => {
                self.edit(who).states.insert(state);
                if state.interrupts() {
                    self.break_off(who);
                }
                if matches!(state, State::Fled | State::Removed) {
                    self.leave(who);
                }
                let has_grip = self[who].is_conscious();
                let is_there = self[who].is_present();
                self.holds.retain(|hold| {
                    (hold.holder != who || has_grip) && (hold.held != who || is_there)
                });
            }
            Ceased(who, state, _) => {
                let one = self.edit(who);
                one.states.remove(state);
                one.stop_timing(state);
                if state == State::Shock {
                    one.shock_rate = Rate::MILD;
                    one.end_cure();
                }
            }
            Fatigue { who, change, .. } => {
                self.edit(who).fatigue = self[who].fatigue.saturating_add_signed(change);
                self.tactics(who).weariness.follow(change);
            }
            Daze { who, change } => {
                self.edit(who).daze = self[who].daze.saturating_add_signed(change)
            }
            Bloodloss { who, total, .. } => self.edit(who).bloodloss = total,

            SideFormed(ref name) => self.sides.push(*name),
            Joined(_, ref recruit) => self.enlist(recruit),
            Refreshed(who, ref sheet) => self.edit(who).refresh(sheet),
            SheetChanged(who, ref sheet) => self.edit(who).resheet(sheet),
            SideChanged(who, side) => self.edit(who).side = side,
            ControlChanged(who, control) => self.edit(who).control = control,
            FoesCounted(who, count) => self.edit(who).foes_counted = count,
            ModifierAdded(who, ref term) => self.edit(who).modifiers.push(*term),
            SpecialAdded(who, ref special) => {
                let specials = &mut self.edit(who).specials;
                specials.retain(|old| old.name != special.name);
                specials.push(special.clone());
            }
            SpecialLifted(who, ref name) => self
                .edit(who)
                .specials
                .retain(|special| special.name != *name),
            AdvantageTaken(advantage) => self.advantage = Some(advantage.who),
            OptionsChanged { ref to, .. } => self.options = **to,

            Rolled(_)
            | Passed(_)
            | Busied(_)
            | TurnLost { .. }
            | Contested { .. }
            | Compared { .. }
            | AbsoluteSuccess { .. }
            | Strayed { .. }
            | Resolved(_)
            | Parried(_)
            | AdvantageLost(..)
            | Struck(_)
            | Crippled { .. }
            | Exhausted(_)
            | Allowed(_)
            | RulingBegan
            | MatrixUsed(_)
            | Befell { .. }
            | Told(..)
            | Landed { .. }
            | Deviated { .. }
            | Scored { .. }
            | JoustWon(_)
            | Cast { .. }
            | MoppedUp { .. }
            | Fell { .. }
            | Burnt { .. }
            | Noted(_) => {}
        }
    }

    /// A test uses up the GM's modifiers, and is experience in its skill.
    #[inline]
    fn note_test(&mut self, test: &Test) {
        let Some(who) = test.key.who else {
            return;
        };
        if !self[who].modifiers.is_empty() {
            self.edit(who).modifiers.clear();
        }
        if let Cause::Skill(skill) = test.target.ability()
            && test.key.roll_kind().is_some_and(RollKind::teaches)
        {
            self.note_use(who, skill);
            if matches!(test.roll, Some(5 | 100)) && !self[who].revelations.contains(skill) {
                self.edit(who).revelations.push(*skill);
            }
        }
    }

    #[inline(always)]
    fn note_use(&mut self, who: Id, skill: &Skill) {
        if !self[who].used.contains(skill) {
            self.edit(who).used.push(*skill);
        }
    }

    #[inline]
    fn note_attack(&mut self, who: Id, attack: Attack) {
        // A rider's attack tests the team, and still uses the weapon.
        if let (Some(_), Armament::Weapon(slot)) = (self[who].mount, attack.swing.means)
            && let Some(skill) = self[who].weapon(slot).map(|(weapon, _)| weapon.skill)
        {
            for skill in [&skill, Skill::riding()] {
                self.note_use(who, skill);
            }
        }
        let attacker = self.stir(who);
        attacker.exerted = true;
        attacker.habits.target = Some(attack.target);
        if !matches!(
            attack.swing.manner,
            AttackKind::Press | AttackKind::Seize(_) | AttackKind::Riposte
        ) {
            attacker.habits.swing = Some(attack.swing);
        }
    }

    #[inline]
    fn note_defence(&mut self, who: Id, defence: Defence) {
        let defender = self.edit(who);
        defender.resting = false;
        defender.exerted |= !matches!(defence, Defence::Ignore);
        if let Defence::Counterstrike(swing) = defence {
            defender.habits.swing = Some(swing);
        }
    }

    #[inline(always)]
    pub(super) fn edit(&mut self, id: Id) -> &mut Combatant {
        unshared(&mut self.combatants[usize::from(id.0)])
    }

    pub(super) fn leave(&mut self, id: Id) {
        self.reckon(|position| position.withdraw(id));
        self.holds
            .retain(|hold| hold.holder != id && hold.held != id);
    }

    fn unseat(&mut self, rider: Id) {
        if let Some(steed) = self.edit(rider).mount.take() {
            self.edit(steed).rider = None;
        }
    }

    /// Going for a foe ends any habit of standing by.
    #[inline]
    pub(super) fn stir(&mut self, id: Id) -> &mut Combatant {
        let combatant = self.edit(id);
        combatant
            .habits
            .action
            .take_if(|action| !matches!(action, Action::Quick | Action::Grapple));
        combatant
    }
}
