//! Telling what happens between fights.

use super::{Tone, narrator::Narrator};
use crate::{
    character::{Due, Goods, Maintenance, Pending},
    encounter::{Event, Happening, Id, Learning, Remark, RollKind},
    report::campaign::words,
    rules::{Circle, Ml, Pence, Skill},
    words::{Name, count},
};

impl Narrator<'_> {
    #[deny(clippy::wildcard_enum_match_arm)]
    #[rustfmt::skip] // An event to a line, so that it reads as a table.
    pub(super) fn tell_happening(&mut self, happening: &Happening) {
        use Happening::*;
        match *happening {
            DateSet(date) => self.say(format!("the date is {date}")),
            Practises(who, ref practice) => self.say_of(who, words::practice(practice)),
            Trains(who, Some(ref training)) => self.say_of(who, words::training(training)),
            Trains(who, None) => self.ruled_of(who, "has no teacher"),
            Observes(who, ref observances) => self.say_of(who, words::observances(observances)),
            Camps(who, camp) => self.say_of(who, words::camp(camp)),
            Maintains(who, maintenance) => self.maintains(who, maintenance),
            Expects(who, ref pending) => self.expects(who, pending),
            Reached(who, ref pending) => self.reached(who, &pending.what),
            Cancelled(who, ref pending) => self.say_of(who, format!("no longer awaits: {}", words::due(&pending.what))),
            Learnt { who, ref skill, from, to, how } => self.learnt(who, skill, [from, to], how),
            Purse { who, change, ref reason } => self.paid(who, change, reason.as_ref()),
            Gained(who, ref goods) => self.gained(who, goods),
            Lost(who, ref goods) => self.lost(who, goods),
            Regraded { who, quality, .. } => self.say_of(who, format!("'s armour is now of quality {quality:+}")),
            Applied { who, admitted, .. } => self.applied(who, admitted),
            Leaned { who, leaning, to } => self.say_of(who, format!("'s {leaning} rises to {to}")),
            Tried { who, ref result, .. } => self.tried(who, result),
            Remarked(who, ref remark) => self.remarked(who, remark),

            // Silent: bookkeeping, or told by the event beside it.
            Today(_) | FeesPaid(_) | Endured(..) | Climbed(..) => {}
        }
    }

    fn maintains(&mut self, who: Id, Maintenance { neglected, rust }: Maintenance) {
        let care = if neglected { "neglects" } else { "looks after" };
        let rust = (rust > 0).then(|| format!(", which have {} of rust", count(rust, "month")));
        self.say_of(
            who,
            format!(
                "{care} their weapons and armour{}",
                rust.unwrap_or_default()
            ),
        );
    }

    fn expects(&mut self, who: Id, Pending { due, what }: &Pending) {
        let day = due.day();
        let predicate = match what {
            Due::Delivery(work) => format!(
                "has {} made, by {day}{}",
                words::goods(&work.goods),
                self.figures(format!(" (Weaponcraft {})", work.ml))
            ),
            Due::Opening(skill, _) => format!("studies {skill} until {day}"),
            Due::Onset(disease) => format!(
                "has caught {disease}{}, which shows on {day}",
                self.last_roll()
            ),
            Due::Death(disease) => format!("will die of {disease} on {day}"),
            Due::KnowsSteed(penalty) => format!("rides a new steed at −{penalty} until {day}"),
            Due::ComesTo => format!("passes out{}, until {}", self.last_roll(), due.clock()),
            Due::BurnsOut(_) => return self.add(format!(", until {}", due.clock())),
        };
        self.say_of(who, predicate);
    }

    fn reached(&mut self, who: Id, what: &Due) {
        match what {
            Due::KnowsSteed(_) => self.say_of(who, "is used to the steed now"),
            Due::ComesTo => self.say_of(who, "has slept it off"),
            Due::BurnsOut(light) => self.say_of(who, format!("'s {light} burns out")),
            Due::Delivery(_) | Due::Opening(..) | Due::Onset(_) | Due::Death(_) => {}
        }
    }

    fn learnt(&mut self, who: Id, skill: &Skill, [from, to]: [Ml; 2], how: Learning) {
        let figures = match how {
            Learning::Practised(rolls @ 1..) => {
                self.figures(format!(" ({})", count(rolls, "roll")))
            }
            _ => self.last_roll(),
        };
        let predicate = match how {
            Learning::Opened => format!("opens {skill} at {to}"),
            _ if to > from => format!("'s {skill} improves to {to}"),
            _ if to < from => format!("'s {skill} declines to {to}"),
            _ => format!("'s {skill} stays at {to}"),
        };
        self.say_of(who, predicate + &figures);
    }

    fn paid(&mut self, who: Id, change: Pence, reason: Option<&Name>) {
        let is_loss = change < Pence::default();
        let sum = if is_loss { -change } else { change };
        let follows_goods = matches!(
            self.previous_happening(),
            Some(Happening::Gained(..) | Happening::Lost(..))
        );
        match reason {
            None if follows_goods && self.in_sentence => self.add(format!(" for {sum}")),
            _ if sum == Pence::default() => {}
            _ => {
                let verb = if is_loss { "pays" } else { "gets" };
                let reason = reason
                    .map(|reason| format!(" for {reason}"))
                    .unwrap_or_default();
                self.say_of(who, format!("{verb} {sum}{reason}"));
            }
        }
    }

    fn previous_happening(&self) -> Option<&Happening> {
        match self.previous()? {
            Event::Campaign(happening) => Some(happening),
            _ => None,
        }
    }

    fn gained(&mut self, who: Id, goods: &Goods) {
        let smiths_test = |event: &Event| match event.fact() {
            Event::Tested(test) if test.key.roll_kind() == Some(RollKind::Craft) => {
                Some(test.level.to_string())
            }
            _ => None,
        };
        let mut levels: Vec<String> = self.earlier().map_while(smiths_test).collect();
        levels.reverse();
        let mut predicate = format!("gets {}", words::goods_in_full(goods));
        if !levels.is_empty() {
            predicate += &self.figures(format!(" (the smith rolled {})", levels.join(", ")));
        }
        self.say_of(who, predicate);
    }

    /// What is eaten, drunk or burnt goes without saying.
    fn lost(&mut self, who: Id, goods: &Goods) {
        let is_sold = matches!(self.next(), Some(Event::Campaign(next)) if matches!(**next, Happening::Purse { .. }));
        if is_sold {
            self.say_of(who, format!("parts with {}", words::goods(goods)));
        }
    }

    fn applied(&mut self, who: Id, admitted: Option<Circle>) {
        match admitted {
            Some(circle) => self.say_of(who, format!("is admitted to circle {circle}")),
            None => self.say_of(
                who,
                "is not admitted to the next circle, and can apply again in a month",
            ),
        }
    }

    /// A row of a table goes on with the sentence.
    fn tried(&mut self, who: Id, result: &str) {
        match result.strip_prefix(": ") {
            Some(_) if self.in_sentence => self.add(result),
            Some(row) => self.say(format!("for {}: {row}", self.name(who))),
            None => self.say_of(who, format!("{result}{}", self.last_roll())),
        }
    }

    fn remarked(&mut self, who: Id, remark: &Remark) {
        let name = self.name(who);
        let predicate = match remark {
            Remark::OutgrewTeacher(skill) => format!("can learn no more {skill} from that teacher"),
            Remark::MaySpecialise(skill) => format!(
                "may take another speciality in {skill}{}",
                self.figures(format!(", with \"edit {name} speciality\""))
            ),
            Remark::FailedToLearn(skill) => format!("fails to learn {skill}"),
            Remark::BeatDown(percent) => format!("beats the price down by {percent}%"),
            Remark::MayOfferMore => "is refused, and may ask for less off".into(),
            Remark::PaysInFull => "offends the seller, and must pay in full or go without".into(),
            Remark::Scrapped(piece) => format!("'s {piece} is spoilt in the making"),
            Remark::BeyondPatching(piece) => format!("'s {piece} needs a workshop"),
            Remark::FailedToPatch(piece) => format!("fails to patch the {piece}"),
            Remark::GearDeclines => {
                "'s gear has had a month of neglect, for the GM to judge".into()
            }
            Remark::Worshipped { piety: 0, .. } if !self.is_ruled => return,
            Remark::Worshipped {
                observance,
                times: 1,
                piety,
            } => format!("gains {piety} piety by {observance}"),
            Remark::Worshipped {
                observance,
                times,
                piety,
            } => format!("gains {piety} piety by {observance}, {times} times"),
            Remark::ActedOn(leaning) => format!("is {}", leaning.to_string().to_lowercase()),
            Remark::MayChoose => "may act as they choose".into(),
            Remark::Inspired => "is inspired by it".into(),
            Remark::Queasy => "feels queasy".into(),
            Remark::Sick => "is sick".into(),
            Remark::Thirsty(days) => format!("has had no water for {}", count(*days, "day")),
            Remark::Overheated(degrees) => format!("'s blood is at {degrees} °C"),
            Remark::MustSleep => "must sleep off their fatigue".into(),
            Remark::FellIll(disease) => format!("falls ill with {disease}"),
            Remark::Lit(light, feet) => format!("'s {light} lights {feet} feet"),
            Remark::Phobia => "is left with a fear of using the talent".into(),
        };
        let roll = if matches!(self.previous(), Some(Event::Tested(_))) {
            self.last_roll()
        } else {
            String::new()
        };
        self.say_of(who, predicate + &roll);
        if matches!(
            remark,
            Remark::Thirsty(_) | Remark::Overheated(_) | Remark::FellIll(_)
        ) {
            self.tone(Tone::Harm);
        }
    }

    /// Whether the piety of this event has been told of with the worship that earned it.
    pub(super) fn follows_worship(&self) -> bool {
        matches!(
            self.previous_happening(),
            Some(Happening::Remarked(_, Remark::Worshipped { .. }))
        )
    }
}
