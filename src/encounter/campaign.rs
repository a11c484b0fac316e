//! The campaign as a save knows it: the date, and the events of the months between fights. Saves hold these too.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by;

use super::{Combatant, Encounter, Id, Place, Shared};
use crate::{
    character::{Camp, Goods, Hardship, Leaning, Maintenance, Pending, Practice, Sheet, Training},
    rules::{Circle, Date, Minutes, Ml, Pence, Remedy, Skill, WeaponKind, is_default},
    words::Name,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Campaign {
    /// The date that was last set, and what the ward's clock then read.
    set: Option<(Date, Minutes)>,
    is_set_back: bool,
    /// What each has been treated with by someone who is no companion.
    pub unpaid: Vec<(Id, Remedy)>,
    /// In feet.
    pub climbed: BTreeMap<Id, u16>,
    /// As it stood at the last closing.
    pub closed: Option<Period>,
}

/// The time that a save has taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Period {
    #[serde(skip_serializing_if = "is_default")]
    pub length: Minutes,
    #[serde(skip_serializing_if = "is_default")]
    pub ends: Option<Date>,
    /// The GM has forced the date backwards.
    #[serde(skip_serializing_if = "is_default")]
    pub is_set_back: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Happening {
    DateSet(Date),
    /// The clock has just moved to this.
    Today(Date),

    // Standing orders.
    Practises(Id, Practice),
    Trains(Id, Option<Training>),
    Observes(Id, Vec<Name>),
    Camps(Id, Camp),
    Maintains(Id, Maintenance),
    Expects(Id, Pending),
    /// It has fallen due.
    Reached(Id, Pending),
    Cancelled(Id, Pending),

    Learnt {
        who: Id,
        skill: Skill,
        from: Ml,
        to: Ml,
        how: Learning,
    },
    /// A gain, or a loss if negative.
    Purse {
        who: Id,
        change: Pence,
        reason: Option<Name>,
    },
    FeesPaid(Id),
    Gained(Id, Goods),
    Lost(Id, Goods),
    /// Which armour on the sheet, and its quality now.
    Regraded {
        who: Id,
        armour: u8,
        quality: i8,
    },
    /// With the circle that they are in afterwards, if it is a new one.
    Applied {
        who: Id,
        on: Date,
        admitted: Option<Circle>,
    },
    Leaned {
        who: Id,
        leaning: Leaning,
        to: u8,
    },
    Endured(Id, Hardship),
    /// What came of a task, in its table's words.
    Tried {
        who: Id,
        task: Name,
        result: Name,
        is_secret: bool,
    },
    Climbed(Id, u16),
    Remarked(Id, Remark),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Learning {
    Opened,
    /// With so many development rolls.
    Practised(u16),
    Neglected,
}

/// What changes nothing by itself, and is only told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Remark {
    OutgrewTeacher(Skill),
    MaySpecialise(Skill),
    FailedToLearn(Skill),
    /// The percentage off.
    BeatDown(u8),
    MayOfferMore,
    PaysInFull,
    Scrapped(Name),
    BeyondPatching(Name),
    FailedToPatch(Name),
    GearDeclines,
    Worshipped {
        observance: Name,
        times: u32,
        piety: i32,
    },
    ActedOn(Leaning),
    MayChoose,
    Inspired,
    Queasy,
    Sick,
    /// For so many days.
    Thirsty(u16),
    /// In degrees Celsius.
    Overheated(u8),
    MustSleep,
    FellIll(Name),
    /// With its reach in feet.
    Lit(Name, u16),
    Phobia,
}

impl Happening {
    /// Whether a wait stops for it.
    pub fn is_news(&self) -> bool {
        matches!(
            self,
            Self::Remarked(
                _,
                Remark::Thirsty(1) | Remark::Overheated(_) | Remark::FellIll(_)
            )
        )
    }

    pub fn who(&self) -> Option<Id> {
        use Happening::*;
        match *self {
            DateSet(_) | Today(_) => None,
            Practises(who, _)
            | Trains(who, _)
            | Observes(who, _)
            | Camps(who, _)
            | Maintains(who, _)
            | Expects(who, _)
            | Reached(who, _)
            | Cancelled(who, _)
            | Learnt { who, .. }
            | Purse { who, .. }
            | FeesPaid(who)
            | Gained(who, _)
            | Lost(who, _)
            | Regraded { who, .. }
            | Applied { who, .. }
            | Leaned { who, .. }
            | Endured(who, _)
            | Tried { who, .. }
            | Climbed(who, _)
            | Remarked(who, _) => Some(who),
        }
    }
}

impl Encounter {
    pub fn today(&self) -> Option<Date> {
        let (date, clock) = self.ward.campaign.set?;
        Some(date.plus(self.ward.clock.since(clock)))
    }

    pub fn period(&self) -> Period {
        Period {
            length: self.ward.clock,
            ends: self.today(),
            is_set_back: self.ward.campaign.is_set_back,
        }
    }

    /// The days count on the sheets only as they leave, so that a day's passing copies none of them.
    pub(super) fn close_period(&mut self) {
        self.ward.campaign.closed = Some(self.period());
        let days = self.ward.clock.whole_days();
        if self.today().is_none() || days == 0 {
            return;
        }
        for who in self.ids() {
            let lived = self[who].arrived.pursuits.days.saturating_add(days);
            self.sheet(who).pursuits.days = lived;
        }
    }

    /// Everyone, as a closing now would leave them.
    pub fn as_closing(&self) -> Vec<Shared<Combatant>> {
        let mut closed = self.clone();
        closed.close_period();
        closed.combatants
    }

    fn sheet(&mut self, who: Id) -> &mut Sheet {
        Arc::make_mut(&mut self.edit(who).sheet)
    }

    pub(super) fn apply_happening(&mut self, happening: &Happening) {
        use Happening::*;
        match *happening {
            DateSet(date) => {
                self.ward.campaign.is_set_back |= self.today().is_some_and(|today| date < today);
                self.ward.campaign.set = Some((date, self.ward.clock));
            }
            Practises(who, ref practice) => self.sheet(who).pursuits.practice = practice.clone(),
            Trains(who, ref training) => self.sheet(who).pursuits.training = training.clone(),
            Observes(who, ref observances) => {
                self.sheet(who).pursuits.observances.clone_from(observances)
            }
            Camps(who, camp) => self.sheet(who).pursuits.camp = camp,
            Maintains(who, maintenance) => self.sheet(who).pursuits.maintenance = maintenance,
            Endured(who, hardship) => self.sheet(who).pursuits.hardship = hardship,
            Expects(who, ref pending) => self.sheet(who).pursuits.expect(pending.clone()),
            Reached(who, ref pending) | Cancelled(who, ref pending) => {
                let all = &mut self.sheet(who).pursuits.pending;
                if let Some(at) = all.iter().position(|other| other == pending) {
                    all.remove(at);
                }
            }
            Learnt {
                who,
                ref skill,
                from,
                to,
                how,
            } => {
                if to != from || how == Learning::Opened {
                    self.sheet(who).skills.insert(*skill, to);
                }
            }
            Purse { who, change, .. } => {
                let sheet = self.sheet(who);
                sheet.background.pence = Some(sheet.purse() + change);
            }
            FeesPaid(who) => self
                .ward
                .campaign
                .unpaid
                .retain(|&(patient, _)| patient != who),
            Gained(who, ref goods) => self.edit(who).gain(goods),
            Lost(who, ref goods) => self.edit(who).lose(goods),
            Regraded {
                who,
                armour,
                quality,
            } => {
                if let Some(armour) = self.sheet(who).armour.get_mut(usize::from(armour)) {
                    armour.quality = quality;
                }
            }
            Applied { who, on, admitted } => {
                let sheet = self.sheet(who);
                sheet.pursuits.applied = Some(on);
                sheet.background.circle = admitted.or(sheet.background.circle);
            }
            Leaned { who, leaning, to } => self
                .sheet(who)
                .background
                .personality
                .get_or_insert_default()
                .set(leaning, to.into()),
            Climbed(who, feet) => drop(self.ward.campaign.climbed.insert(who, feet)),
            Today(_) | Tried { .. } | Remarked(..) => {}
        }
    }
}

impl Combatant {
    /// For so many lots of it.
    pub fn has_room_for(&self, goods: &Goods, lots: usize) -> bool {
        let sheet = &self.sheet;
        match goods {
            Goods::Weapon(_) => sheet.weapons.len() + lots <= Sheet::MOST_GEAR,
            Goods::Armour(_) => sheet.armour.len() + lots <= Sheet::MOST_GEAR,
            Goods::Gear(arrows) if arrows.is_ammunition() => {
                sheet.ammunition.checked_add(arrows.count).is_some()
            }
            Goods::Gear(gear) => match sheet.count_of(&gear.name) {
                0 => sheet.belongings.len() < Sheet::MOST_BELONGINGS,
                count => count.checked_add(gear.count).is_some(),
            },
        }
    }

    /// All that could be sold, by name. Of two with one name it has the older.
    pub fn possessions(&self) -> Vec<Goods> {
        let weapons = self.weapons().filter(|&(_, weapon, place)| {
            place != Place::Gone && weapon.kind != WeaponKind::Natural
        });
        let mut all: Vec<Goods> = weapons
            .map(|(_, weapon, _)| Goods::Weapon(Box::new(weapon.clone())))
            .collect();
        all.extend(
            self.sheet
                .armour
                .iter()
                .cloned()
                .map(Box::new)
                .map(Goods::Armour),
        );
        all.extend(self.sheet.belongings.iter().cloned().map(Goods::Gear));
        sort_by(&mut all, |one, other| one.name().cmp(other.name()));
        all.dedup_by(|one, other| one.name() == other.name());
        all
    }

    fn gain(&mut self, goods: &Goods) {
        if !self.has_room_for(goods, 1) {
            return;
        }
        let sheet = Arc::make_mut(&mut self.sheet);
        match goods {
            Goods::Weapon(weapon) => {
                sheet.weapons.push(*weapon.clone());
                self.places.push(Place::of_unheld(weapon));
            }
            Goods::Armour(armour) => sheet.armour.push(*armour.clone()),
            Goods::Gear(arrows) if arrows.is_ammunition() => {
                sheet.ammunition = sheet.ammunition.saturating_add(arrows.count)
            }
            Goods::Gear(belonging) => sheet.acquire(belonging.clone()),
        }
    }

    fn lose(&mut self, goods: &Goods) {
        match goods {
            Goods::Weapon(lost) => {
                let slot = self
                    .weapons()
                    .find(|&(_, weapon, place)| weapon == &**lost && place != Place::Gone);
                if let Some((slot, ..)) = slot {
                    self.put(slot, Place::Gone);
                }
            }
            Goods::Armour(lost) => {
                if let Some(at) = self
                    .sheet
                    .armour
                    .iter()
                    .position(|armour| armour == &**lost)
                {
                    Arc::make_mut(&mut self.sheet).armour.remove(at);
                }
            }
            Goods::Gear(belonging) => Arc::make_mut(&mut self.sheet).give_up(belonging),
        }
    }
}
