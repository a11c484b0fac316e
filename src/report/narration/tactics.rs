//! Telling what only the supplements have.

use super::{narrator::Narrator, passage::Tone};
use crate::{
    encounter::{Event, Id, Intent, Phase, Pinpoint, Stance, Tactic, Underway},
    report::phrases,
    rules::{Condition, ConditionKind},
    words::{capitalised, count},
};

impl Narrator<'_> {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn tell_tactic(&mut self, tactic: &Tactic) {
        match *tactic {
            Tactic::PhaseBegan(phase) => self.phase_began(phase),
            Tactic::Underway(who, Some(ref underway)) => self.underway(who, underway),
            Tactic::Underway(who, None) => self.ruled_of(who, "breaks off"),
            Tactic::Stance(who, stance) => self.say_of(who, timing(stance)),
            Tactic::Stuck(who, Some(_)) => {
                self.say_of(who, format!("'s weapon is stuck{}", self.last_roll()));
            }
            Tactic::Stuck(who, None) => {
                self.say_of(who, format!("wrenches the weapon free{}", self.last_roll()));
            }
            Tactic::Rapid(who) => self.say_of(who, "shoots rapidly"),
            Tactic::Pinpoint(who, Some(aim)) => self.aims(who, aim),
            Tactic::Feinted(who, 1..) => self.say_of(who, "falls for it"),
            Tactic::Cover(who, bonus @ 1..) => {
                let bonus = self.figures(format!(" (+{bonus} Dodge)"));
                self.say_of(who, format!("takes cover{bonus}"));
            }
            Tactic::Pressed(who, pressure) => self.presses_wound(who, pressure.until),
            Tactic::Condition(Some(_), Condition::Drink(_))
                if !self.is_ruled || self.drinks_on() => {}
            Tactic::Condition(who, condition) => self.condition_set(who, condition),
            Tactic::ConditionLifted(who, ConditionKind::Drink) if !self.is_ruled => {
                self.say_of(who, "is sober")
            }
            Tactic::ConditionLifted(who, ConditionKind::Sleep) if !self.is_ruled => {
                self.say_of(who, "has slept enough")
            }
            Tactic::ConditionLifted(who, ConditionKind::Hunger) if !self.is_ruled => {
                self.say_of(who, "is fed")
            }
            Tactic::ConditionLifted(who, kind) => {
                self.say(format!("for {}: {kind} as for the field", self.name(who)));
            }
            Tactic::Hooked { who, feet } => self.hooked(who, feet),
            Tactic::Refreshed { who, points } => {
                self.say_of(who, format!("'s fatigue index falls by {points}"));
            }
            Tactic::Scattered {
                direction, hexes, ..
            } => self.scattered(direction, hexes),

            // Silent: bookkeeping, or the end of something whose start was told.
            Tactic::Spent { .. }
            | Tactic::Startled(_)
            | Tactic::Unready(..)
            | Tactic::Swung(..)
            | Tactic::Pinpoint(_, None)
            | Tactic::Feinted(_, 0)
            | Tactic::Cover(_, 0)
            | Tactic::Unpressed(_)
            | Tactic::Tried(..)
            | Tactic::Ran(_)
            | Tactic::Reacted(..) => {}
        }
    }

    /// The round's own heading stands for the action phase.
    fn phase_began(&mut self, phase: Phase) {
        if phase != Phase::Action {
            let name = phrases::phase(phase).unwrap_or_default();
            self.title(capitalised(&name), Tone::Phase);
        }
    }

    /// It is told of as it begins, and again when it has its effect.
    fn underway(&mut self, who: Id, underway: &Underway) {
        if underway.left + 1 != underway.of {
            return;
        }
        let counts = count(underway.of, "count");
        let predicate = match &underway.intent {
            Intent::Strike(attack) => format!("sets to strike {}", self.name(attack.target)),
            Intent::Shoot(shot) => format!("draws a bead on {}", self.name(shot.target)),
            Intent::Cast(casting) => format!("begins {}", casting.name),
            Intent::Load => "begins to load".into(),
            Intent::Engage(foe) => format!("makes for {}", self.name(*foe)),
            Intent::Surprised | Intent::Stunned if self.in_sentence => {
                return self.add(format!(", {counts} in all"));
            }
            Intent::Surprised | Intent::Stunned => format!("loses {counts}"),
            Intent::Follow(_) | Intent::Move(..) | Intent::Recover | Intent::Busy => return,
        };
        self.say_of(who, predicate);
    }

    fn aims(&mut self, who: Id, aim: Pinpoint) {
        match aim.side {
            Some(side) => self.say_of(who, format!("aims for the {side} {}", aim.part)),
            None => self.say_of(who, format!("aims for the {}", aim.part)),
        }
    }

    fn presses_wound(&mut self, who: Id, until: u32) {
        if matches!(self.previous(), Some(Event::Stanched { .. })) {
            let predicate = format!("must keep up the pressure until round {until}");
            self.say_of(who, predicate);
        }
    }

    fn drinks_on(&self) -> bool {
        matches!(
            self.next(),
            Some(Event::Tactic(Tactic::Condition(_, Condition::Drink(_))))
        ) && self.next().map(Event::people) == self.present().map(Event::people)
    }

    fn condition_set(&mut self, who: Option<Id>, condition: Condition) {
        let name = who.map(|who| &**self.name(who));
        self.say(match condition {
            Condition::Sleep(hours) => {
                let hours = count(hours.get(), "hour");
                format!("{} has lost {hours} of sleep", name.unwrap_or("everyone"))
            }
            Condition::Hunger(hunger) if !self.is_ruled => {
                format!("{} is {hunger}", name.unwrap_or("everyone"))
            }
            _ => format!("for {}: {condition}", name.unwrap_or("the field")),
        });
    }

    fn hooked(&mut self, who: Id, feet: u32) {
        let roll = self.last_roll();
        let predicate = match feet {
            0 => format!("fumbles the grappling hook{roll}"),
            _ => format!("throws the grappling hook {feet} feet, or half that upwards{roll}"),
        };
        self.say_of(who, predicate);
    }
}

fn timing(stance: Stance) -> &'static str {
    match stance {
        Stance::Desperate => "will strike in haste",
        Stance::Steady => "will strike in good time",
        Stance::Delayed => "will take longer over each strike",
    }
}
