//! The aftermath: its state, and the events that change it. Saves hold these too.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Combatant, Encounter, Id, Place, RollKind, Shared, Slot, State, campaign::Campaign, unshared,
};
use crate::{
    character::{Ailment, Wound, WoundId},
    rules::{Attribute, Location, Minutes, Ml, Rate, Remedy, Score, Skill, is_default},
    words::{Name, vocabulary},
};

/// Where the aftermath stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ward {
    /// Since the fight ended.
    pub clock: Minutes,
    pub rounds: Option<Rounds>,
    pub vigil: Option<Vigil>,
    /// How long each healer has spent on the present rounds.
    pub hours: BTreeMap<Id, Minutes>,
    /// Whether the players roll for treatment, healing and experience.
    pub own_dice: bool,
    /// How many times the encounter has been closed, and everyone as they were at the last.
    pub closings: u32,
    pub departed: Vec<Shared<Combatant>>,
    pub campaign: Campaign,
}

/// A physician's rounds: the treatment that has been ordered. With no patients, it is triage alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rounds {
    pub patients: Vec<Id>,
    /// Just this one, and not every wound that is untreated.
    #[serde(skip_serializing_if = "is_default")]
    pub wound: Option<WoundId>,
    /// In place of what the table calls for.
    #[serde(skip_serializing_if = "is_default")]
    pub remedy: Option<Remedy>,
    /// In place of the best on the patient's side.
    #[serde(skip_serializing_if = "is_default")]
    pub by: Option<Id>,
    #[serde(skip_serializing_if = "is_default")]
    pub supplies: i16,
}

/// A wait that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vigil {
    pub until: Minutes,
    /// Whether it stops for an infection, a death or a recovery.
    pub stops: bool,
    pub paused: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attendant {
    /// The best physician on the patient's side.
    #[default]
    Best,
    Chosen(Id),
    Nobody,
}

vocabulary! {
    #[derive(Default)]
    pub enum Diet as "diet" {
        #[default]
        Full = "full",
        Half = "half",
        None = "none",
    }
}

/// How a patient is looked after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Regimen {
    pub attendant: Attendant,
    /// Hours a day.
    pub rest: u8,
    /// What it adds against infection, disease, poison and bloodloss.
    pub medicine: i16,
    pub diet: Diet,
}

impl Regimen {
    /// Physician 3: the rest that a healing roll takes for granted.
    pub const USUAL: Self = Self {
        attendant: Attendant::Best,
        rest: 12,
        medicine: 0,
        diet: Diet::Full,
    };
}

/// Something that can be repaired: a weapon, or which armour on the sheet and which piece of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gear {
    Weapon(Slot),
    Piece([u8; 2]),
}

/// What has become of a wound or an ailment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    Caught,
    Unchanged,
    Better,
    Worse,
    Spread,
    /// The infection is beaten, and the wound remains.
    Cleansed,
    Cured,
    /// Its healing rate is raised.
    Quickened,
    Gone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Care {
    RoundsSet(Option<Rounds>),
    VigilSet(Option<Vigil>),
    OwnDice(bool),
    RegimenSet(Id, Regimen),
    /// The clock now reads this.
    Elapsed(Minutes),
    /// What follows, up to the next of these, is about this patient.
    Seen(Id),
    /// `wound` is as the treatment left it.
    Treated {
        who: Id,
        by: Id,
        remedy: Remedy,
        wound: Wound,
        took: Minutes,
    },
    Untended(Id),
    /// These wounds go with the part.
    Amputated {
        who: Id,
        at: Location,
        wounds: Vec<WoundId>,
    },
    Wound(Id, Wound, Progress),
    Ailment(Id, Ailment, Progress),
    Shock(Id, Rate),
    /// Their shock and bloodloss are under the invocation of Cure.
    Cured(Id),
    Blood {
        who: Id,
        regained: u16,
    },
    Fasted {
        who: Id,
        days: u16,
    },
    Regained(Id, Location),
    Impaired {
        who: Id,
        attribute: Attribute,
        to: Score,
        skills: Vec<(Skill, Ml)>,
    },
    /// The last of their wounds has healed.
    Whole(Id),
    Escaped(Id, Name),
    /// `total` is the roll plus the skill base.
    Developed {
        who: Id,
        skill: Skill,
        total: i32,
        from: Ml,
        to: Ml,
    },
    Repaired {
        who: Id,
        gear: Gear,
        name: Name,
        cost: Cost,
    },
    Closed,
}

/// Of a repair. Nothing, where the book gives no figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cost {
    pub pence: Option<u32>,
    pub hours: Option<u32>,
}

impl Ward {
    /// Whether treatment or a wait is going on by itself.
    pub fn is_busy(&self) -> bool {
        self.rounds.is_some() || self.vigil.is_some_and(|vigil| !vigil.paused)
    }
}

impl Care {
    pub(super) fn people(&self) -> Vec<Id> {
        use Care::*;
        match self {
            RoundsSet(Some(rounds)) => rounds.patients.iter().copied().chain(rounds.by).collect(),
            Treated { who, by, .. }
            | RegimenSet(
                who,
                Regimen {
                    attendant: Attendant::Chosen(by),
                    ..
                },
            ) => {
                vec![*who, *by]
            }
            RegimenSet(who, _)
            | Seen(who)
            | Cured(who)
            | Untended(who)
            | Amputated { who, .. }
            | Wound(who, ..)
            | Ailment(who, ..)
            | Shock(who, _)
            | Blood { who, .. }
            | Fasted { who, .. }
            | Regained(who, _)
            | Impaired { who, .. }
            | Whole(who)
            | Escaped(who, _)
            | Developed { who, .. }
            | Repaired { who, .. } => vec![*who],
            RoundsSet(None) | VigilSet(_) | OwnDice(_) | Elapsed(_) | Closed => Vec::new(),
        }
    }

    /// Whether a wait stops for it: an infection, or a recovery.
    pub fn is_news(&self) -> bool {
        matches!(
            self,
            Self::Wound(
                _,
                _,
                Progress::Caught | Progress::Cleansed | Progress::Spread
            ) | Self::Ailment(_, _, Progress::Caught | Progress::Gone)
                | Self::Impaired { .. }
                | Self::Whole(_)
        ) || matches!(self, Self::Shock(_, rate) if rate.is_recovery())
    }
}

impl Encounter {
    pub fn is_closed(&self) -> bool {
        let closed_on = self.ward.campaign.closed.and_then(|period| period.ends);
        self.ward.closings > 0 && self.ward.departed == self.combatants && closed_on == self.today()
    }

    /// Whether a roll is asked for. The aftermath has too many to ask for, unless the table wants them.
    pub fn is_asked(&self, who: Id, kind: Option<RollKind>) -> bool {
        let is_routine = self.ward.is_busy()
            || (self.verdict.is_some()
                && matches!(kind, Some(RollKind::Development | RollKind::Contagion)));
        self[who].control.asked && (self.ward.own_dice || !is_routine)
    }

    pub(super) fn apply_care(&mut self, care: &Care) {
        use Care::*;
        match *care {
            RoundsSet(ref rounds) => {
                self.ward.rounds = rounds.clone();
                self.ward.hours = BTreeMap::new();
            }
            VigilSet(vigil) => self.ward.vigil = vigil,
            OwnDice(so) => self.ward.own_dice = so,
            RegimenSet(who, regimen) => self.edit(who).regimen = regimen,
            Elapsed(clock) => {
                self.ward.clock = clock;
                let charted = self
                    .combatants
                    .iter_mut()
                    .filter(|each| each.is_present() && !each.wounds.is_empty());
                for each in charted.filter(|_| clock.is_on(Minutes::DAY)) {
                    unshared(each).chart_wounds();
                }
            }
            Treated {
                who,
                by,
                remedy,
                wound,
                took,
            } => {
                if !self[by].control.player && by != who {
                    self.ward.campaign.unpaid.push((who, remedy));
                }
                self.edit(who).replace_wound(wound);
                let spent = self.ward.hours.entry(by).or_default();
                *spent = spent.plus(took);
            }
            Amputated {
                who, ref wounds, ..
            } => self
                .edit(who)
                .wounds
                .retain(|wound| !wounds.contains(&wound.id)),
            // A stump stays on the list, because the limb stays lost.
            Wound(who, wound, Progress::Gone) if !wound.severed => {
                self.edit(who).wounds.retain(|each| each.id != wound.id)
            }
            Wound(who, wound, _) => self.edit(who).replace_wound(wound),
            Ailment(who, ref ailment, progress) => {
                let ailments = &mut self.edit(who).ailments;
                let at = ailments.iter().position(|old| old.name == ailment.name);
                let place = at.map_or(ailments.len()..ailments.len(), |at| at..at + 1);
                ailments.splice(place, (progress != Progress::Gone).then(|| ailment.clone()));
            }
            Cured(who) => self.edit(who).cured = true,
            Shock(who, rate) => self.edit(who).shock_rate = rate,
            Blood { who, regained } => {
                self.edit(who).bloodloss = self[who].bloodloss.saturating_sub(regained);
                self.edit(who).end_cure();
            }
            Fasted { who, days } => self.edit(who).fasting = days,
            Impaired {
                who,
                attribute,
                to,
                ref skills,
            } => {
                let sheet = Arc::make_mut(&mut self.edit(who).sheet);
                sheet.attributes.insert(attribute, to);
                sheet.skills.extend(skills.iter().cloned());
            }
            Developed {
                who,
                ref skill,
                from,
                to,
                ..
            } => {
                let learner = self.edit(who);
                learner.developed.push(*skill);
                if to != from {
                    Arc::make_mut(&mut learner.sheet).skills.insert(*skill, to);
                }
            }
            Repaired { who, gear, .. } => self.edit(who).mend(gear),
            Closed => {
                self.close_period();
                self.ward.closings = self.ward.closings.saturating_add(1);
                self.ward.departed = self.combatants.clone();
            }
            Seen(_) | Untended(_) | Regained(..) | Whole(_) | Escaped(..) => {}
        }
    }
}

impl Combatant {
    /// Whether time can do anything for them, or to them.
    pub fn is_patient(&self) -> bool {
        let is_ill =
            !self.ailments.is_empty() || self.regimen.diet != Diet::Full || self.fasting > 0;
        let is_hurt = self.wounds.iter().any(|wound| wound.points > 0) || self.bloodloss > 0;
        self.is_present() && (is_hurt || is_ill || self.is(State::Shock) || !self.is_conscious())
    }

    /// A Cure lasts only as long as the shock and bloodloss that it was for.
    pub(super) fn end_cure(&mut self) {
        self.cured &= self.bloodloss > 0 || self.is(State::Shock);
    }

    pub(super) fn replace_wound(&mut self, wound: Wound) {
        for old in self.wounds.iter_mut().filter(|old| old.id == wound.id) {
            *old = wound;
        }
    }

    fn chart_wounds(&mut self) {
        for wound in self.wounds.iter().filter(|wound| wound.points > 0) {
            self.charts.entry(wound.id).or_default().push(wound.points);
        }
    }

    fn mend(&mut self, gear: Gear) {
        let sheet = Arc::make_mut(&mut self.sheet);
        match gear {
            Gear::Weapon(Slot(slot)) => {
                if let Some(weapon) = sheet.weapons.get_mut(usize::from(slot)) {
                    weapon.damage = BTreeMap::new();
                    weapon.broken = false;
                    weapon.makeshift = false;
                }
                if let Some(place @ Place::Broken) = self.places.get_mut(usize::from(slot)) {
                    *place = Place::Stowed;
                }
            }
            Gear::Piece(at) => {
                if let Some(piece) = sheet.piece_mut(at) {
                    piece.wear.clear();
                }
            }
        }
    }
}
