//! Telling wounds, and the rolls that follow from them.

use super::{Narrator, Tone, Voice};
use crate::{
    character::{Layer, Wound},
    dice::Level,
    encounter::{Because, Event, Hit, Id, RollKind, State, Test},
    report::phrases::{cause, injury, limb},
    rules::{Outcome, Party},
};

impl<'a> Narrator<'a> {
    pub(super) fn tell_harm(&mut self, event: &'a Event) {
        match *event {
            Event::Struck(ref hit) => self.struck(hit),
            Event::Wounded(who, ref wound) => self.wounded(who, wound),
            Event::WoundChanged(_, wound)
                if matches!(self.previous(), Some(Event::Compared { .. })) =>
            {
                let bleeding = self.figures(format!(
                    " ({}, bleeding {})",
                    wound.severity, wound.bleeding
                ));
                self.say(format!("the {} is severed{bleeding}", wound.location));
                self.tone(Tone::Grave);
            }
            Event::Tested(ref test) => self.tested(test),
            Event::Exhausted(_) => self.add(" a level worse for exhaustion"),
            Event::AbsoluteSuccess { value, .. } => {
                self.add(self.figures(format!(", absolute success {value}")))
            }
            Event::Compared { total, limit } => self.compared(total, limit),
            Event::Crippled { who, location } => {
                self.say(format!(
                    "{} loses the use of the {}",
                    self.name(who),
                    limb(&self.fight[who], location)
                ));
            }
            Event::Stanched {
                who,
                patient,
                location,
                bleeding,
                ..
            } => {
                let whose = if who == patient {
                    "the".into()
                } else {
                    format!("{}'s", self.name(patient))
                };
                let succeeded =
                    matches!(self.previous(), Some(Event::Tested(test)) if test.level.succeeded());
                let deed = match bleeding {
                    0 => "stops",
                    _ if succeeded => "slows",
                    _ => "fails to stop",
                };
                let roll = if let Some(Event::Tested(test)) = self.previous() {
                    self.against(test)
                } else {
                    String::new()
                };
                self.say(format!(
                    "{} {deed} the bleeding from {whose} {location}{roll}",
                    self.name(who)
                ));
            }
            Event::Bloodloss { who, change, total } if !self.events[self.at].is_ruled() => {
                self.say(format!(
                    "{} bleeds{}",
                    self.name(who),
                    self.figures(format!(" {change} ({total} lost)"))
                ));
            }
            Event::Became(who, state, because) => self.became(who, state, because),
            Event::Ceased(_, State::Unconscious, Because::Roll) => self.add(" and wakes"),
            _ => {}
        }
    }

    /// Whether the event before was the harm that the present one follows from.
    pub(super) fn follows_harm(&self) -> bool {
        match self.previous() {
            Some(Event::Tested(test)) => test.key.roll_kind() != Some(RollKind::Struggle),
            previous => matches!(previous, Some(Event::Crippled { .. })),
        }
    }

    fn struck(&mut self, hit: &Hit) {
        let armour = Layer::total(&hit.layers);
        let sum = match (hit.impact(), armour) {
            (impact, 0) => format!("{} {impact}", hit.aspect),
            (impact, _) if hit.read_as.1 == 0 => {
                format!("{} {impact} against armour {armour}", hit.aspect)
            }
            (impact, _) => format!("{} {impact} − {armour}", hit.aspect),
        };
        let resolved = self.events[..self.at]
            .iter()
            .rev()
            .find_map(|event| match event {
                Event::Resolved(outcome) => Some(Some(*outcome)),
                Event::Struck(_) | Event::Gm(_) => Some(None),
                _ => None,
            });
        let plainly_whose =
            matches!(resolved.flatten(), Some(Outcome::Strike(party, _)) if party != Party::Both);
        if plainly_whose && self.in_sentence {
            self.add(":");
        } else {
            self.say(format!("{} is struck:", self.name(hit.victim)));
        }
        self.add(self.figures(format!(" {sum},")));
        if hit.read_as.1 == 0 {
            self.add(format!(" no harm to the {}", hit.location));
        }
    }

    fn wounded(&mut self, who: Id, wound: &Wound) {
        let bleeding = if wound.bleeding > 0 {
            format!(", bleeding {}", wound.bleeding)
        } else {
            String::new()
        };
        let figures = match self.voice {
            Voice::Gm => format!(" ({} IP{bleeding})", wound.points),
            Voice::Players => String::new(),
        };
        let harm = format!("a {} to the {}{figures}", injury(wound), wound.location);
        if self.in_sentence && matches!(self.cause(), Some(Event::Struck(_))) {
            self.add(format!(" {harm}"));
        } else {
            self.say(format!("{} has {harm}", self.name(who)));
        }
        self.tone(Tone::Harm);
    }

    /// " (88 against 45)".
    pub(super) fn against(&self, test: &Test) -> String {
        let roll = test
            .roll
            .map_or_else(|| test.level.to_string(), |roll| format!("{roll:02}"));
        self.figures(format!(" ({roll} against {})", test.target.eml()))
    }

    fn tested(&mut self, test: &Test) {
        let (Some(who), Some(kind)) = (test.key.who, test.key.roll_kind()) else {
            return;
        };
        let (name, roll, passed) = (self.name(who), self.against(test), test.level.succeeded());
        let exhausted = matches!(
            self.events.get(self.at + 1).map(Event::fact),
            Some(Event::Exhausted(_))
        );
        let deed = match (kind, passed) {
            (RollKind::Kill, true) => "survives the kill roll",
            (RollKind::Kill, false) => "fails the kill roll",
            (RollKind::Shock, _) if exhausted => "rolls for shock",
            (RollKind::Shock, true) => "stands the shock",
            (RollKind::Shock, false) => "fails the shock roll",
            (RollKind::Fumble, true) => "keeps a grip",
            (RollKind::Fumble, false) => "fumbles",
            (RollKind::Stumble, true) => "stays upright",
            (RollKind::Stumble, false) => "stumbles",
            (RollKind::Waking, true) => "stirs",
            (RollKind::Waking, false) if test.level == Level::CriticalFailure => "sinks deeper",
            (RollKind::Waking, false) => "stays unconscious",
            (RollKind::Strain, false) => "is strained",
            (RollKind::Aural, true) => "stands the aural shock",
            (RollKind::Aural, false) => "fails the aural shock roll",
            (RollKind::Grope, true) => "is quick-handed",
            (RollKind::Grope, false) => "gropes in vain",
            (RollKind::Initiative | RollKind::Test, _) if self.voice == Voice::Gm => {
                let ability = test
                    .target
                    .terms()
                    .first()
                    .map(|term| cause(&term.0))
                    .unwrap_or_default();
                return self.say(format!("{name} tests {ability}{roll}: {}", test.level));
            }
            _ => return,
        };
        let goes_on = matches!(self.previous(), Some(Event::Tested(last)) if last.key.who == Some(who) && last.level.succeeded());
        if goes_on && self.in_sentence {
            self.add(format!(
                ", {} {deed}{roll}",
                if passed { "and" } else { "but" }
            ));
        } else {
            self.say(format!("{name} {deed}{roll}"));
        }
    }

    fn compared(&mut self, total: i32, limit: i32) {
        let Some(Event::Rolled(roll)) = self.previous() else {
            return;
        };
        let figures = self.figures(format!(" ({total} on {} against {limit})", roll.dice));
        match (roll.key.roll_kind(), roll.key.who) {
            (Some(RollKind::Kill), Some(who)) => {
                let deed = if total > limit { "fails" } else { "survives" };
                self.say(format!("{} {deed} the kill roll{figures}", self.name(who)));
            }
            (Some(RollKind::Shadow), Some(who)) => {
                self.say(format!("the Shadow falls on {}{figures}", self.name(who)))
            }
            _ if total > limit => self.say(format!("it goes clean through{figures}")),
            _ => self.say(format!("nothing is severed{figures}")),
        }
    }

    fn became(&mut self, who: Id, state: State, because: Because) {
        let name = self.name(who);
        match (state, because) {
            (State::Dead, Because::Dispatched(killer)) => {
                self.say(format!("{} dispatches {name}", self.name(killer)))
            }
            (State::Dead, Because::Roll)
                if matches!(self.previous(), Some(Event::WoundChanged(..))) =>
            {
                self.add(format!(", and {name} dies"))
            }
            // A ruling has come between the roll and what follows from it.
            (
                State::Dead
                | State::Unconscious
                | State::Comatose
                | State::Shock
                | State::Stunned
                | State::Prone,
                Because::Roll | Because::Bloodloss,
            ) if !self.in_sentence => {
                self.say(format!("{name} is {}", super::rulings::state_phrase(state)))
            }
            (_, Because::Roll | Because::Bloodloss) => self.add(match state {
                State::Dead => " and dies",
                State::Unconscious => " and falls unconscious",
                State::Comatose => " into a coma",
                State::Shock => ", in shock",
                State::Stunned => " and is stunned",
                State::Prone => " and falls",
                _ => return,
            }),
            (State::Prone, Because::Consequence)
                if matches!(self.previous(), Some(Event::Crippled { .. })) =>
            {
                self.add(" and falls")
            }
            _ => return,
        }
        self.tone(if state <= State::Unconscious {
            Tone::Grave
        } else {
            Tone::Harm
        });
    }
}
