//! Every event, and what tells it. There is no wildcard, so a new event must be given its words or
//! be listed as silent.

use super::narrator::Narrator;
use crate::encounter::Event;

impl<'a> Narrator<'a> {
    #[deny(clippy::wildcard_enum_match_arm)]
    #[deny(clippy::match_wildcard_for_single_variants)]
    #[rustfmt::skip] // An event to a line, so that it reads as a table.
    pub(super) fn tell(&mut self, event: &'a Event) {
        use Event::*;
        match *event {
            // order.rs
            RoundBegan { round, .. } => self.round_began(round),
            TurnLost { who, being } => self.turn_lost(who, being),
            TieBroken { who, rank } => self.tie_broken(who, rank),
            AdvantageTaken(advantage) => self.advantage_taken(advantage),
            AdvantageLost(who, forfeit) => self.advantage_lost(who, forfeit),
            Decided(verdict) => self.decided(verdict),
            Prolonged { .. } => self.say("the fight goes on"),
            TriageBegan => self.say("the survivors see to the bleeding"),

            // rolls.rs
            Rolled(ref roll) => self.rolled(roll),
            Tested(ref test) => self.tested(test),
            Compared { total, limit } => self.compared(total, limit),
            AbsoluteSuccess { value, .. } => self.add(format!(", absolute success {value}")),
            Exhausted(_) => self.add(" a level worse for exhaustion"),

            // actions.rs
            Rested(who) => self.say_of(who, "rests"),
            Passed(who) => self.say_of(who, "passes"),
            Busied(who) => self.say_of(who, "is busy with something else"),
            Moved { who, gait, feet } => self.moved(who, gait, feet),
            Closed { hexes, .. } => self.closed(hexes),
            Engaged { who, foe } => self.say_of(who, format!("engages {}", self.name(foe))),
            Disengaged(who) => self.say_of(who, "disengages"),
            Fatigue { who, change, toll } => self.tired(who, change, toll),
            Seized(hold) => self.seized(hold),
            Released { holder, held } => self.released(holder, held),
            Mounted { who, steed } => self.mounted(who, steed),
            Dismounted { who, thrown: true } => self.say_with_roll(who, "is unhorsed"),
            Dismounted { who, thrown: false } => self.say_with_roll(who, "dismounts"),
            Rode { who, gait } => self.rode(who, gait),
            Scored { who, total } => self.scored(who, total),
            JoustWon(who) => self.say_of(who, "wins the joust"),

            // exchange.rs
            Attacked { who, attack, ref weapon, .. } => self.attacked(who, attack, weapon),
            Struggled { who, foe, matrix } => self.struggled(who, foe, matrix),
            Defended { defence, .. } => self.defended(defence),
            Resolved(outcome) => self.resolved(outcome),
            Strayed { who, friend } => self.strayed(who, friend),
            Parried(_) => self.add(", and turns it aside unhurt"),

            // missiles.rs
            Loosed { who, shot, ref weapon, spent: true } => self.loosed(who, "shoots", weapon, shot),
            Loosed { who, shot, ref weapon, spent: false } => self.loosed(who, "throws", weapon, shot),
            Landed { spot, landing, .. } => self.landed(spot, landing),
            Deviated { digit, inches, .. } => self.deviated(digit, inches),

            // gear.rs
            Placed { who, slot, ref weapon, place } => self.placed(who, slot, weapon, place),
            Took { who, from, ref weapon, .. } => self.took(who, from, weapon),
            WeaponChanged { who, ref weapon, .. } => self.weapon_changed(who, weapon),
            ArmourWorn { who, ref name, wear, .. } => self.armour_worn(who, name, wear),

            // harm.rs
            Struck(ref hit) => self.struck(hit),
            Wounded(who, ref wound) => self.wounded(who, wound),
            WoundChanged(who, ref wound) => self.wound_changed(who, wound),
            Crippled { who, location } => self.crippled(who, location),
            Bloodloss { who, change, total } => self.bled(who, change, total),
            Stanched { who, patient, location, bleeding, .. } => {
                self.stanched(who, patient, location, bleeding)
            }
            BurningSet(who, ref fire) => self.burning_set(who, fire.as_ref()),
            Burnt { who, .. } => self.say_of(who, "is burnt"),
            Breathless { who, turns } => self.breathless(who, turns),
            Fell { who, feet } => self.say_of(who, format!("falls {feet} feet")),
            MoppedUp { who, minutes } => self.mopped_up(who, minutes),

            // states.rs
            Became(who, state, because) => self.became(who, state, because),
            Ceased(who, state, because) => self.ceased(who, state, because),
            SituationSet(who, now) => self.say_of(who, format!("'s situation is {now}")),
            ModifierAdded(who, ref modifier) => self.modifier_added(who, modifier),
            SpecialAdded(who, ref special) => self.special_added(who, special),
            SpecialLifted(who, ref name) => self.say_of(who, format!("is rid of \"{name}\"")),

            // rites.rs
            CastingSet(who, Some(ref casting)) => self.casting_goes_on(who, casting),
            Cast { who, ref name, level } => self.cast(who, name, level),
            BoonGiven(who, boon) => self.boon_given(who, boon),
            BoonEnded(who, charm) => self.say_of(who, format!("'s {charm} ends")),
            Piety { who, change } => self.piety_changed(who, change),

            // incidents.rs, tactics.rs and care.rs
            Befell { who, tale, other } => self.befell(who, tale, other),
            Told(who, ref text) => self.told(who, text),
            Tactic(ref tactic) => self.tell_tactic(tactic),
            Care(ref care) => self.tell_care(care),

            // campaign.rs
            Campaign(ref happening) => self.tell_happening(happening),

            // map.rs
            Map(ref event) => self.tell_map(event),

            // staging.rs
            Staging(ref staging) => self.tell_staging(staging),
            Did(who, deed) => self.tell_deed(who, deed),

            // rulings.rs
            Gm(ref event) => self.tell(event),
            Joined(who, ref recruit) => self.joined(who, recruit),
            SideChanged(who, side) => self.side_changed(who, side),
            ControlChanged(who, control) => self.control_changed(who, control),
            Refreshed(who, _) => self.ruled_of(who, "has the roster's present sheet"),
            SheetChanged(who, _) => self.ruled_of(who, "'s sheet is changed"),
            TurnReturned(who) => self.ruled_of(who, "has a turn to come"),
            Allowed(who) => self.ruled_of(who, "may do what the rules would not allow"),
            Reordered { moved, ref order } => self.reordered(moved, order),
            Ranged { who, other, hexes } => self.ranged(who, other, hexes),
            Parted { who, foe } => self.parted(who, foe),
            FoesCounted(who, foes) => self.foes_counted(who, foes),
            WoundRemoved(who, ref wound) => self.wound_removed(who, wound),
            Contested { winner, loser, tied: false } => self.contest_won(winner, loser),
            Contested { winner, tied: true, .. } => self.contest_tied(winner),
            OptionsChanged { ref from, ref to } => self.options_changed(from, to),
            Noted(ref note) => self.noted(note),

            // Silent: bookkeeping, or told by the event beside it.
            RoundEnded { .. }
            | TurnBegan(_)
            | Preferred(..)
            | MatrixUsed(_)
            | CastingSet(_, None)
            | Carried { .. }
            | Daze { .. }
            | RulingBegan
            | SideFormed(_) => {}
        }
    }
}
