//! Telling the aftermath: a passage for each treatment, and for each patient's day.

use super::{narrator::Narrator, passage::Tone};
use crate::{
    character::{Ailment, AilmentKind, Wound},
    encounter::{Attendant, Care, Event, Happening, Id, Progress, Regimen},
    report::{
        phrases::{kind_of_wound, limb},
        ward::cost,
    },
    rules::{Attribute, Minutes, Ml, Rate, Remedy, Score, Skill},
    words::{Word, count, list, signed},
};

impl Narrator<'_> {
    #[deny(clippy::wildcard_enum_match_arm)]
    #[rustfmt::skip] // An event to a line, so that it reads as a table.
    pub(super) fn tell_care(&mut self, care: &Care) {
        use Care::*;
        match *care {
            Elapsed(clock) => self.elapsed(clock),
            Seen(_) => self.close(),
            Treated { who, by, remedy, ref wound, took } => self.treated(who, by, remedy, wound, took),
            Untended(who) => self.untended(who),
            Amputated { who, at, .. } => self.say_gravely(who, format!("loses the {at}")),
            Wound(who, ref wound, progress) => self.wound_progress(who, wound, progress),
            Ailment(who, ref ailment, progress) => self.ailment_progress(who, ailment, progress),
            Shock(who, rate) => self.shock_progress(who, rate),
            Blood { who, regained } => self.blood_regained(who, regained),
            Fasted { who, days } => self.fasted(who, days),
            Regained(who, location) => {
                let limb = limb(&self.fight[who], location);
                self.say_of(who, format!("has the use of the {limb} again"));
            }
            Impaired { who, attribute, to, ref skills } => self.impaired(who, attribute, to, skills),
            Cured(who) => self.say_of(who, "'s shock and bloodloss are under the Cure"),
            Whole(who) => self.say_of(who, "has no wounds left to heal"),
            Escaped(who, ref ailment) => {
                self.say_of(who, format!("escapes {ailment}{}", self.last_roll()));
            }
            Developed { who, ref skill, total, from, to } => {
                self.developed(who, skill, total, from, to);
            }
            Repaired { who, ref name, cost: price, .. } => {
                self.say_of(who, format!("'s {name} is repaired ({})", cost(price)));
            }
            RegimenSet(who, regimen) => self.regimen_set(who, regimen),
            Closed => self.say("the encounter is closed"),

            // Silent: what they lead to is told.
            RoundsSet(_) | VigilSet(_) | OwnDice(_) => {}
        }
    }

    fn elapsed(&mut self, clock: Minutes) {
        let today = match self.next() {
            Some(Event::Campaign(happening)) => match **happening {
                Happening::Today(today) => Some(today),
                _ => None,
            },
            _ => None,
        };
        let title = match (today, clock.is_on(Minutes::DAY)) {
            (Some(today), true) => format!("Day {}: {}", clock.whole_days(), today.day()),
            (Some(today), false) => today.to_string(),
            (None, true) => format!("Day {}", clock.whole_days()),
            (None, false) => format!("After {clock}"),
        };
        self.title(title, Tone::Heading);
    }

    fn treated(&mut self, who: Id, by: Id, remedy: Remedy, wound: &Wound, took: Minutes) {
        let whose = if who == by {
            "own".into()
        } else {
            format!("{}'s", self.name(who))
        };
        let roll = self.last_roll();
        let mut predicate = format!("{} {whose} {} in {took}{roll}", verb(remedy), named(wound));
        if remedy != Remedy::Amputation
            && let Some(prognosis) = wound.mending.prognosis
        {
            predicate += &self.figures(match wound.mending.impairment {
                Some(impairment) => format!(": {prognosis} {impairment}"),
                None => format!(": {prognosis}"),
            });
        }
        if wound.bleeding > 0 {
            predicate += ", and it bleeds";
        }
        self.say_of(by, predicate);
    }

    fn untended(&mut self, who: Id) {
        let name = self.name(who);
        let advice = self.figures("; see the ward".into());
        self.say(format!("nobody on that side can treat {name}{advice}"));
    }

    fn wound_progress(&mut self, who: Id, wound: &Wound, progress: Progress) {
        let it = format!("'s {}", named(wound));
        let roll = self.last_roll();
        let infection = wound.mending.infection.map(|infection| infection.rate);
        let rate = self.at_rate(infection);
        match progress {
            Progress::Caught => self.say_gravely(who, format!("{it} is infected{rate}{roll}")),
            Progress::Spread => {
                self.say(format!("the infection spreads from the {}", wound.location));
                self.tone(Tone::Harm);
            }
            Progress::Worse => self.say_gravely(who, format!("{it} festers{rate}{roll}")),
            Progress::Better if infection.is_some() => {
                self.say_of(who, format!("{it} is less inflamed{rate}{roll}"));
            }
            Progress::Better => {
                let points = self.figures(format!(" to {} IP", wound.points));
                self.say_of(who, format!("{it} mends{points}{roll}"));
            }
            Progress::Cleansed => self.say_of(who, format!("{it} is clean again{roll}")),
            Progress::Unchanged => self.say_of(who, format!("{it} is no better{roll}")),
            Progress::Quickened => {
                let rate = self.at_rate(wound.mending.prognosis);
                self.say_of(who, format!("{it} will heal faster{rate}"));
            }
            Progress::Cured => self.say_of(who, format!("{it} is under the Cure")),
            Progress::Gone => self.say_of(who, format!("{it} is healed{roll}")),
        }
    }

    /// ", at H4".
    fn at_rate(&self, rate: Option<impl std::fmt::Display>) -> String {
        rate.map(|rate| self.figures(format!(", at {rate}")))
            .unwrap_or_default()
    }

    fn ailment_progress(&mut self, who: Id, ailment: &Ailment, progress: Progress) {
        let is_injury = ailment.kind == AilmentKind::Malnutrition;
        let what = if is_injury {
            ailment.kind.word()
        } else {
            &ailment.name
        };
        let figure = self.figures(if is_injury {
            format!(", at {} IP", ailment.points)
        } else {
            format!(", at {}", ailment.rate)
        });
        let roll = self.last_roll();
        match progress {
            Progress::Caught => self.say_gravely(who, format!("suffers from {what}{figure}{roll}")),
            Progress::Worse | Progress::Spread => {
                self.say_gravely(who, format!("'s {what} worsens{figure}{roll}"));
            }
            Progress::Better | Progress::Quickened => {
                self.say_of(who, format!("'s {what} eases{figure}{roll}"));
            }
            Progress::Unchanged => self.say_of(who, format!("'s {what} is no better{roll}")),
            Progress::Cured => self.say_of(who, format!("'s {what} is under the Cure")),
            Progress::Gone | Progress::Cleansed => {
                self.say_of(who, format!("is rid of {what}{roll}"));
            }
        }
    }

    /// A rate that is merely set, with no roll, is bookkeeping.
    fn shock_progress(&mut self, who: Id, rate: Rate) {
        let roll = self.last_roll();
        if roll.is_empty() && !matches!(self.previous(), Some(Event::Tested(_))) {
            return;
        }
        if rate.is_recovery() {
            self.say_of(who, format!("recovers from shock{roll}"));
        } else {
            let rate = self.at_rate(Some(rate));
            self.say_of(who, format!("stays in shock{rate}{roll}"));
        }
    }

    fn blood_regained(&mut self, who: Id, regained: u16) {
        let amount = match regained {
            0 => " no".into(),
            _ => self.figures(format!(" {regained}")),
        };
        self.say_of(who, format!("regains{amount} blood{}", self.last_roll()));
    }

    fn fasted(&mut self, who: Id, days: u16) {
        match days {
            0 => self.say_of(who, "eats again"),
            _ => self.say_of(who, format!("has gone hungry for {}", count(days, "day"))),
        }
    }

    fn impaired(&mut self, who: Id, attribute: Attribute, to: Score, skills: &[(Skill, Ml)]) {
        let mut figures = format!(": {} is now {to}", attribute.word().to_uppercase());
        figures.extend(skills.iter().map(|(skill, ml)| format!(", {skill} {ml}")));
        let figures = self.figures(figures);
        self.say_gravely(who, format!("is impaired for good{figures}"));
    }

    fn developed(&mut self, who: Id, skill: &Skill, total: i32, from: Ml, to: Ml) {
        self.close();
        let result = if to > from {
            format!("improves to {to}")
        } else {
            format!("stays at {from}")
        };
        let roll = self.figures(format!(" ({total} with the skill base, against {from})"));
        self.say_of(who, format!("'s {skill} {result}{roll}"));
    }

    fn regimen_set(&mut self, who: Id, regimen: Regimen) {
        let attendant = match regimen.attendant {
            Attendant::Best => "is attended by the side's best physician".into(),
            Attendant::Chosen(id) => format!("is attended by {}", self.name(id)),
            Attendant::Nobody => "is unattended".into(),
        };
        let mut parts = vec![
            attendant,
            format!("rests {} a day", count(regimen.rest, "hour")),
            format!("has food: {}", regimen.diet),
        ];
        if regimen.medicine != 0 {
            parts.push(format!("has medicine at {}", signed(regimen.medicine)));
        }
        self.say_of(who, list(parts, "and"));
    }

    fn say_gravely(&mut self, who: Id, predicate: String) {
        self.say_of(who, predicate);
        self.tone(Tone::Harm);
    }
}

/// "left hip cut".
fn named(wound: &Wound) -> String {
    let kind = if wound.severed {
        "stump"
    } else {
        kind_of_wound(wound)
    };
    format!("{} {kind}", wound.location)
}

/// What the healer is said to do.
fn verb(remedy: Remedy) -> &'static str {
    match remedy {
        Remedy::Compress => "puts a compress on",
        Remedy::Dressing => "cleans and dresses",
        Remedy::Splint => "sets and splints",
        Remedy::Warming => "warms",
        Remedy::Surgery => "operates on",
        Remedy::Amputation => "amputates for",
        Remedy::Cautery => "cauterises",
    }
}
