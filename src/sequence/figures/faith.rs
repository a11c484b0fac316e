//! Church, circle and virtue, as they bear on an invocation (Religion 9-10, HarnMaster II).

use super::Scene;
use crate::{
    chargen,
    encounter::{Cause, Id, Reckoning, TargetNumber},
    rules::{Book, Circle, Condition, Ml, Skill},
    sequence::question::Restriction,
    words::Name,
};

/// HarnMaster II: all five virtues must have this.
const VIRTUOUS: i32 = 16;
const DARK_GODS: [&str; 2] = ["Morgath", "Naveh"];

/// What an invocation asks of one cleric.
#[derive(Clone, Copy, Default)]
pub struct Terms {
    pub piety: i32,
    pub circle: i32,
    pub restriction: Option<Restriction>,
}

impl Scene<'_> {
    /// A sheet that gives none is taken to have the highest that its Ritual allows.
    pub fn circle(self, who: Id) -> Circle {
        let qualified = || {
            self.tables.circle_for(Ml::clamped(
                self.ritual(who).map_or(0, |ritual| self.ml(who, ritual)),
            ))
        };
        self[who].sheet.background.circle.unwrap_or_else(qualified)
    }

    /// Religion 9. Someone of no church has every invocation, and pays nothing.
    pub fn terms(self, who: Id, invocation: &str) -> Terms {
        let Some(deity) = self[who]
            .sheet
            .deity
            .as_ref()
            .filter(|_| self.options.invocation_costs.on())
        else {
            return Terms::default();
        };
        let churches = self.tables.churches();
        let Some(highest) = churches
            .highest_circle(invocation)
            .filter(|_| churches.has_church(deity))
        else {
            return Terms::default();
        };
        let priced = |circle: Circle| (circle, circle.get() * i32::from(churches.piety_a_circle));
        let is_navehs_stealth = self.options.naveh_stealth == Book::Harnmaster2
            && invocation == "Stealth"
            && deity.eq_ignore_ascii_case("Naveh");
        let taught = match churches.naveh_stealth {
            (circle, piety) if is_navehs_stealth => Some((circle, piety.into())),
            _ => churches.circle(invocation, deity).map(priced),
        };
        let (circle, piety) = taught.unwrap_or(priced(highest));
        let restriction = match taught {
            None => Some(Restriction::NotTaught),
            Some(_) if circle > self.circle(who) => Some(Restriction::HigherCircle),
            Some(_) if piety > self[who].piety() => Some(Restriction::TooLittlePiety),
            Some(_) => None,
        };
        Terms {
            piety,
            circle: circle.get(),
            restriction,
        }
    }

    /// Religion 10: as a skill of its own, an invocation's base is Ritual's less its circle.
    pub fn invocation_base(self, who: Id, invocation: &str) -> i32 {
        let ritual = self.ritual(who).unwrap_or(Skill::ritual());
        (self[who].sheet.skill_base(ritual, self.tables) - self.terms(who, invocation).circle)
            .max(1)
    }

    pub fn invoking(self, who: Id, invocation: &str) -> TargetNumber {
        let mut target = self.skill(who, self.ritual(who).unwrap_or(Skill::ritual()));
        if self.options.invocation_skills.on() {
            let skill = Skill::invocation().of_variety(invocation);
            let ml = self[who]
                .sheet
                .skills
                .get(&skill)
                .map_or_else(|| self.invocation_base(who, invocation), |ml| ml.get());
            target = TargetNumber::new(Cause::Skill(skill), ml);
        }
        let virtue = self.virtue(who).map_or(0, |beyond| 10 + beyond);
        let target = target.plus(Cause::Gm(Name::lossy("virtue")), virtue);
        self.with_gm_modifiers(
            who,
            target.plus(
                Cause::Gm(Name::lossy("the light")),
                self.darkness_bonus(who),
            ),
        )
    }

    /// HarnMaster II: by how much the lowest of the church's five virtues is over 16, if none is under.
    pub fn virtue(self, who: Id) -> Option<i32> {
        let sheet = &self[who].sheet;
        let personality = sheet.background.personality?;
        let virtues = chargen::virtues(sheet.deity.as_ref()?);
        let lowest = virtues
            .iter()
            .map(|&virtue| personality.get(virtue))
            .min()?;
        (lowest >= VIRTUOUS).then_some(lowest - VIRTUOUS)
    }

    /// Religion 9: by the light that the GM has set, or else by the hour.
    fn darkness_bonus(self, who: Id) -> i32 {
        let is_dark_god =
            |deity: &Name| DARK_GODS.iter().any(|god| god.eq_ignore_ascii_case(deity));
        if !self.options.dark_gods.on() || !self[who].sheet.deity.as_ref().is_some_and(is_dark_god)
        {
            return 0;
        }
        let is_night = |condition: &Condition| {
            if let Condition::Light(light) = condition {
                Some(light.is_night())
            } else {
                None
            }
        };
        let by_the_hour = || {
            self.today()
                .map(|today| !self.tables.campaign().is_daylight(today))
        };
        let bonus = i32::from(self.tables.churches().darkness);
        match self
            .conditions
            .iter()
            .find_map(is_night)
            .or_else(by_the_hour)
        {
            Some(true) => bonus,
            Some(false) => -bonus,
            None => 0,
        }
    }
}
