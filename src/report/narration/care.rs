//! Telling the aftermath: a passage for each treatment, and for each patient's day.

use super::{Narrator, Tone, Voice};
use crate::{
    character::{Ailment, AilmentKind, Wound},
    encounter::{Attendant, Care, Event, Id, Progress, Regimen, Test},
    report::{
        phrases::{kind_of_wound, limb},
        ward::{cost, deed},
    },
    rules::{Minutes, Remedy},
    words::{Word, count, list, signed},
};

impl<'a> Narrator<'a> {
    pub(super) fn tell_care(&mut self, care: &'a Care, ruled: bool) {
        let (fight, roll) = (self.fight, self.last_roll());
        let name = |who: Id| fight[who].name();
        let sentence = match *care {
            Care::Elapsed(clock) => {
                self.close(ruled);
                let is_dawn = clock.is_on(Minutes::DAY);
                self.passage.text = if is_dawn {
                    format!("Day {}", clock.whole_days())
                } else {
                    format!("After {clock}")
                };
                return self.tone(Tone::Heading);
            }
            Care::Seen(_) => return self.close(ruled),
            Care::Treated {
                who,
                by,
                remedy,
                ref wound,
                took,
            } => {
                let whose = if who == by {
                    "own".into()
                } else {
                    format!("{}'s", name(who))
                };
                let impairment = wound
                    .mending
                    .impairment
                    .map(|impairment| format!(" {impairment}"))
                    .unwrap_or_default();
                let result = wound
                    .mending
                    .prognosis
                    .filter(|_| remedy != Remedy::Amputation);
                let result = result
                    .map(|prognosis| format!(": {prognosis}{impairment}"))
                    .unwrap_or_default();
                let bleeds = if wound.bleeding > 0 {
                    ", and it bleeds"
                } else {
                    ""
                };
                format!(
                    "{} {} {whose} {} in {took}{roll}{}{bleeds}",
                    name(by),
                    deed(remedy),
                    named(wound),
                    self.figures(result)
                )
            }
            Care::Untended(who) => format!(
                "nobody on that side can treat {}{}",
                name(who),
                self.figures("; see the ward".into())
            ),
            Care::Amputated { who, at, .. } => {
                return self.say_gravely(format!("{} loses the {at}", name(who)));
            }
            Care::Wound(who, ref wound, progress) => {
                return self.wound_progress(who, wound, progress);
            }
            Care::Ailment(who, ref ailment, progress) => {
                return self.ailment_progress(who, ailment, progress);
            }
            Care::Shock(_, _)
                if roll.is_empty() && !matches!(self.previous(), Some(Event::Tested(_))) =>
            {
                return;
            }
            Care::Shock(who, rate) if rate.is_recovery() => {
                format!("{} recovers from shock{roll}", name(who))
            }
            Care::Shock(who, rate) => {
                format!(
                    "{} stays in shock{}{roll}",
                    name(who),
                    self.figures(format!(", at {rate}"))
                )
            }
            Care::Blood { who, regained: 0 } => format!("{} regains no blood{roll}", name(who)),
            Care::Blood { who, regained } => {
                format!(
                    "{} regains{} blood{roll}",
                    name(who),
                    self.figures(format!(" {regained}"))
                )
            }
            Care::Fasted { who, days: 0 } => format!("{} eats again", name(who)),
            Care::Fasted { who, days } => {
                format!("{} has gone hungry for {}", name(who), count(days, "day"))
            }
            Care::Regained(who, location) => {
                format!(
                    "{} has the use of the {} again",
                    name(who),
                    limb(&self.fight[who], location)
                )
            }
            Care::Impaired {
                who,
                attribute,
                to,
                ref skills,
            } => {
                let skills: String = skills
                    .iter()
                    .map(|(skill, ml)| format!(", {skill} {ml}"))
                    .collect();
                let figures = self.figures(format!(
                    ": {} is now {to}{skills}",
                    attribute.word().to_uppercase()
                ));
                return self.say_gravely(format!("{} is impaired for good{figures}", name(who)));
            }
            Care::Cured(who) => format!("{}'s shock and bloodloss are under the Cure", name(who)),
            Care::Whole(who) => format!("{} has no wounds left to heal", name(who)),
            Care::Escaped(who, ref ailment) => format!("{} escapes {ailment}{roll}", name(who)),
            Care::Developed {
                who,
                ref skill,
                total,
                from,
                to,
            } => {
                self.close(ruled);
                let result = if to > from {
                    format!("improves to {to}")
                } else {
                    format!("stays at {from}")
                };
                format!(
                    "{}'s {skill} {result}{}",
                    name(who),
                    self.figures(format!(" ({total} with the skill base, against {from})"))
                )
            }
            Care::Repaired {
                who,
                name: ref gear,
                cost: price,
                ..
            } => {
                format!("{}'s {gear} is repaired ({})", name(who), cost(price))
            }
            Care::RegimenSet(who, regimen) if self.voice == Voice::Gm => {
                format!("{} {}", name(who), self.regimen(regimen))
            }
            Care::Closed if self.voice == Voice::Gm => "the encounter is closed".into(),
            Care::RegimenSet(..)
            | Care::Closed
            | Care::RoundsSet(_)
            | Care::VigilSet(_)
            | Care::OwnDice(_) => return,
        };
        self.say(sentence);
    }

    fn wound_progress(&mut self, who: Id, wound: &Wound, progress: Progress) {
        let (subject, roll) = (
            format!("{}'s {}", self.name(who), named(wound)),
            self.last_roll(),
        );
        let rate = wound
            .mending
            .infection
            .map(|infection| self.figures(format!(", at {}", infection.rate)))
            .unwrap_or_default();
        match (progress, wound.mending.infection) {
            (Progress::Caught, _) => self.say_gravely(format!("{subject} is infected{rate}{roll}")),
            (Progress::Spread, _) => {
                self.say_gravely(format!("the infection spreads from the {}", wound.location))
            }
            (Progress::Worse, _) => self.say_gravely(format!("{subject} festers{rate}{roll}")),
            (Progress::Better, Some(_)) => {
                self.say(format!("{subject} is less inflamed{rate}{roll}"))
            }
            (Progress::Better, None) => self.say(format!(
                "{subject} mends{}{roll}",
                self.figures(format!(" to {} IP", wound.points))
            )),
            (Progress::Cleansed, _) => self.say(format!("{subject} is clean again{roll}")),
            (Progress::Unchanged, _) => self.say(format!("{subject} is no better{roll}")),
            (Progress::Quickened, _) => self.say(format!(
                "{subject} will heal faster{}",
                self.figures(
                    wound
                        .mending
                        .prognosis
                        .map(|rate| format!(", at {rate}"))
                        .unwrap_or_default()
                )
            )),
            (Progress::Cured, _) => self.say(format!("{subject} is under the Cure")),
            (Progress::Gone, _) => self.say(format!("{subject} is healed{roll}")),
        }
    }

    fn ailment_progress(&mut self, who: Id, ailment: &Ailment, progress: Progress) {
        let is_injury = ailment.kind == AilmentKind::Malnutrition;
        let (name, roll, what) = (
            self.name(who),
            self.last_roll(),
            if is_injury {
                ailment.kind.word()
            } else {
                &ailment.name
            },
        );
        let figure = self.figures(if is_injury {
            format!(", at {} IP", ailment.points)
        } else {
            format!(", at {}", ailment.rate)
        });
        match progress {
            Progress::Caught => {
                self.say_gravely(format!("{name} suffers from {what}{figure}{roll}"))
            }
            Progress::Worse | Progress::Spread => {
                self.say_gravely(format!("{name}'s {what} worsens{figure}{roll}"))
            }
            Progress::Better | Progress::Quickened => {
                self.say(format!("{name}'s {what} eases{figure}{roll}"))
            }
            Progress::Unchanged => self.say(format!("{name}'s {what} is no better{roll}")),
            Progress::Cured => self.say(format!("{name}'s {what} is under the Cure")),
            Progress::Gone | Progress::Cleansed => {
                self.say(format!("{name} is rid of {what}{roll}"))
            }
        }
    }

    fn regimen(
        &self,
        Regimen {
            attendant,
            rest,
            medicine,
            diet,
        }: Regimen,
    ) -> String {
        let attendant = match attendant {
            Attendant::Best => "is attended by the side's best physician".into(),
            Attendant::Chosen(id) => format!("is attended by {}", self.name(id)),
            Attendant::Nobody => "is unattended".into(),
        };
        let medicine = (medicine != 0).then(|| format!("has medicine at {}", signed(medicine)));
        let parts = [
            attendant,
            format!("rests {} a day", count(rest, "hour")),
            format!("has food: {diet}"),
        ];
        list(parts.into_iter().chain(medicine), "and")
    }

    fn say_gravely(&mut self, sentence: String) {
        self.say(sentence);
        self.tone(Tone::Harm);
    }

    /// The figures of the test that this event follows from.
    pub(super) fn last_roll(&self) -> String {
        let Some(Event::Tested(test @ Test { roll, level, .. })) = self.cause() else {
            return String::new();
        };
        let roll = roll.map(|roll| format!("{roll:02} ")).unwrap_or_default();
        self.figures(format!(" ({roll}{level} against {})", test.target.eml()))
    }
}

/// "left hip cut".
fn named(wound: &Wound) -> String {
    format!(
        "{} {}",
        wound.location,
        if wound.severed {
            "stump"
        } else {
            kind_of_wound(wound)
        }
    )
}
