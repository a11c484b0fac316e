//! The character so far, and what every step works with.

use super::experience::Experience;
use crate::{
    character::{Sex, Sheet},
    chargen::{
        interview::{Interview, Roll},
        switches::{Switch, Switches},
        tables::{Level, Occupation, Species},
    },
    rules::{Ml, Pounds, Skill, Tables},
    words::{Name, signed},
};

/// What is settled before any question.
#[derive(Clone, Debug, Default)]
pub struct Given {
    pub name: Option<Name>,
    pub species: Option<&'static Species>,
    pub sex: Option<Sex>,
    pub occupation: Option<&'static Occupation>,
    pub experience: Experience,
}

pub struct Making<'a> {
    pub ask: Interview<'a>,
    pub sheet: Sheet,
    /// Only a design has one.
    pub pool: Option<i32>,
    pub(super) tables: &'a Tables,
    switches: Switches,
    /// Each open skill, in halves of its skill base. They are rounded only when written.
    halves: Vec<(Skill, i32)>,
}

impl<'a> Making<'a> {
    pub fn new(ask: Interview<'a>, switches: Switches, tables: &'a Tables) -> Self {
        let sheet = Sheet {
            weight: Pounds::default(),
            ..Sheet::new(Name::lossy("New character"))
        };
        Self {
            ask,
            sheet,
            pool: None,
            tables,
            switches,
            halves: Vec::new(),
        }
    }

    pub(super) fn has(&self, switch: Switch) -> bool {
        self.switches.has(switch)
    }

    /// The amount if the switch is on.
    pub(super) fn under(&self, switch: Switch, amount: i32) -> i32 {
        if self.has(switch) { amount } else { 0 }
    }

    pub(super) fn is_design(&self) -> bool {
        self.pool.is_some()
    }

    /// In a design, whatever is not paid for must be rolled.
    pub fn in_earnest(&self, roll: Roll) -> Roll {
        if self.is_design() {
            roll.unchoosable()
        } else {
            roll
        }
    }

    pub(super) fn add_to_pool(&mut self, points: i32) {
        self.pool = self.pool.map(|pool| pool + points);
    }

    /// The points, in a design.
    pub(super) fn priced(&self, points: i32) -> Option<i32> {
        self.is_design().then_some(points)
    }

    /// Words a row's price, in a design. It does not borrow, so that it can be used while asking.
    pub(super) fn price_tag(&self) -> impl Fn(i32) -> String + use<> {
        let is_design = self.is_design();
        move |points| {
            if is_design {
                format!("{} points", signed(points))
            } else {
                String::new()
            }
        }
    }

    pub(super) fn open_skills(&self) -> impl Iterator<Item = &Skill> {
        self.halves.iter().map(|(skill, _)| skill)
    }

    pub(super) fn is_open(&self, skill: &Skill) -> bool {
        self.open_skills().any(|open| open == skill)
    }

    pub(super) fn ml(&self, skill: &Skill) -> i32 {
        self.sheet.ml(skill, self.tables).get()
    }

    /// Character Generation 15: a level replaces a lower one, and is never added to it.
    pub(super) fn raise(&mut self, skill: &Skill, level: Level) {
        let halves = self.in_halves(skill, level);
        if self.halves_of(skill).is_none_or(|old| old < halves) {
            self.set_halves(skill, halves);
        }
    }

    fn in_halves(&self, skill: &Skill, level: Level) -> i32 {
        match level {
            Level::Halves(halves) => halves,
            Level::AboveOpening(more) => {
                more + self
                    .tables
                    .skill_row(skill)
                    .map_or(0, |row| 2 * i32::from(row.opens))
            }
        }
    }

    /// Half a point rounds up.
    pub(super) fn ml_at(&self, skill: &Skill, level: Level) -> i32 {
        let bonus = self.tables.skill_row(skill).map_or(0, |row| row.bonus);
        let base = self.sheet.skill_base(skill, self.tables);
        (base * self.in_halves(skill, level) + 1) / 2 + i32::from(bonus)
    }

    /// Adds halves of the skill base, first opening the skill if need be.
    pub(super) fn improve(&mut self, skill: &Skill, more: i32) {
        if !self.is_open(skill) {
            self.raise(skill, Level::OPENING);
        }
        self.set_halves(skill, self.halves_of(skill).unwrap_or(0) + more);
    }

    pub(super) fn halves_of(&self, skill: &Skill) -> Option<i32> {
        self.halves
            .iter()
            .find(|(open, _)| open == skill)
            .map(|&(_, halves)| halves)
    }

    pub(super) fn set_halves(&mut self, skill: &Skill, halves: i32) {
        match self.halves.iter_mut().find(|(open, _)| open == skill) {
            Some((_, old)) => *old = halves,
            None => self.halves.push((*skill, halves)),
        }
        self.write_ml(skill, self.ml_at(skill, Level::Halves(halves)));
    }

    pub(super) fn write_ml(&mut self, skill: &Skill, ml: i32) {
        self.sheet.skills.insert(*skill, Ml::clamped(ml));
    }
}
