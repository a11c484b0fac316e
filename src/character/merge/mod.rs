//! Bringing what one fight did to a character into a sheet that may have changed meanwhile.
//!
//! It is a three-way merge.

use std::collections::{BTreeMap, BTreeSet};

use super::{Ailment, Health, Severity, Sheet, Wound, WoundId};
use crate::{
    rules::{Armour, Attribute, Ml, Piece, Score, Skill, Tables, Weapon, Wear},
    words::Name,
};

/// One value, as the fight found it, as the fight left it, and as it is kept now.
#[derive(Clone, Copy)]
struct Versions<T> {
    before: T,
    after: T,
    kept: T,
}

impl<T> Versions<T> {
    fn map<U>(self, part: impl Fn(T) -> U) -> Versions<U> {
        Versions {
            before: part(self.before),
            after: part(self.after),
            kept: part(self.kept),
        }
    }
}

impl<T: PartialEq> Versions<T> {
    /// The fight's, if the fight changed it.
    fn latest(self) -> T {
        if self.before == self.after {
            self.kept
        } else {
            self.after
        }
    }
}

impl<T: Into<i32>> Versions<T> {
    /// Both changes count.
    fn sum(self) -> u16 {
        let Versions {
            before,
            after,
            kept,
        } = self.map(Into::into);
        (kept + after - before).clamp(0, u16::MAX.into()) as u16
    }

    /// The same, where both have lost it for one and the same cause.
    fn sum_losing_once(self) -> u16 {
        let figures = self.map(Into::<i32>::into);
        if figures.after < figures.before {
            figures.after.min(figures.kept).max(0) as u16
        } else {
            figures.sum()
        }
    }

    /// Both have made one and the same change, perhaps to different lengths.
    fn greater_change(self) -> i32 {
        let Versions {
            before,
            after,
            kept,
        } = self.map(Into::into);
        std::cmp::max_by_key(kept, after, |figure: &i32| (figure - before).abs())
    }

    fn small_sum(self) -> u8 {
        self.sum().try_into().unwrap_or(u8::MAX)
    }
}

impl<T: Clone> Versions<&[T]> {
    /// What the fight removed goes, what it added comes, and the rest is merged item by item.
    /// `is_same` pairs the fight's two ends, and `likeness` finds an item among those kept.
    fn merged(
        self,
        is_same: impl Fn(&T, &T) -> bool,
        likeness: impl Fn(&T, &T) -> Option<u8>,
        merge: impl Fn(Versions<&T>) -> T,
    ) -> Vec<T> {
        let mut added: Vec<&T> = self.after.iter().collect();
        let mut kept: Vec<(bool, Option<T>)> = self
            .kept
            .iter()
            .map(|item| (false, Some(item.clone())))
            .collect();
        for before in self.before {
            let after = added
                .iter()
                .position(|after| is_same(before, after))
                .map(|at| added.remove(at));
            let free = (0..kept.len()).rev().filter(|&at| !kept[at].0);
            let best = free
                .filter_map(|at| Some((likeness(before, &self.kept[at])?, at)))
                .max_by_key(|pair| pair.0);
            if let Some((_, at)) = best {
                kept[at] = (
                    true,
                    after.map(|after| {
                        merge(Versions {
                            before,
                            after,
                            kept: &self.kept[at],
                        })
                    }),
                );
            }
        }
        kept.into_iter()
            .filter_map(|(_, item)| item)
            .chain(added.into_iter().cloned())
            .collect()
    }

    fn merged_by<K: PartialEq>(
        self,
        key: impl Fn(&T) -> K,
        merge: impl Fn(Versions<&T>) -> T,
    ) -> Vec<T> {
        self.merged(
            |one, other| key(one) == key(other),
            |one, other| (key(one) == key(other)).then_some(0),
            merge,
        )
    }
}

/// The fields that are simply taken from whichever sheet changed them.
macro_rules! latest {
    ($versions:ident into $merged:ident: $($field:ident),+) => {
        $($merged.$field = $versions.map(|each| &each.$field).latest().clone();)+
    };
}

mod campaign;

impl Sheet {
    /// This sheet, with whatever turned `before` into `after` done to it too.
    pub fn with_changes(&self, before: &Self, after: &Self, tables: &Tables) -> Self {
        if self == before {
            return after.clone();
        }
        let sheets = Versions {
            before,
            after,
            kept: self,
        };
        let mut sheet = self.clone();
        latest!(sheets into sheet: name, sex, hand, body, wings, tail, weight, pack, sunsigns, specialities);
        latest!(sheets into sheet: hide, note, style, steed, deity, powers, traits, npc);
        sheet.ammunition = sheets.map(|each| each.ammunition).sum();
        sheet.piety = campaign::piety(sheets);
        sheet.pursuits = campaign::pursuits(sheets.map(|each| &each.pursuits));
        sheet.background = campaign::background(sheets.map(|each| &each.background));
        sheet.belongings = campaign::belongings(sheets, tables);
        let lost_once = impaired_twice(sheets.map(|each| &each.health.wounds[..]), tables);
        for attribute in changed::<Attribute, _>(&before.attributes, &after.attributes) {
            let scores = sheets.map(|each| each.score(*attribute).get());
            let score = if lost_once.contains(attribute) {
                scores.sum_losing_once()
            } else {
                scores.sum()
            };
            sheet
                .attributes
                .insert(*attribute, Score::clamped(score.into()));
        }
        for skill in changed::<Skill, _>(&before.skills, &after.skills) {
            let is_same_loss = tables
                .row_for(skill)
                .is_some_and(|row| row.base.iter().any(|of| lost_once.contains(of)));
            let mls = sheets.map(|each| each.ml(skill, tables).get());
            let is_same_practice = campaign::have_lived_the_same_days(sheets)
                && after.pursuits.skills().any(|practised| practised == skill);
            let ml = if is_same_practice {
                mls.greater_change()
            } else if is_same_loss {
                mls.sum_losing_once().into()
            } else {
                mls.sum().into()
            };
            sheet.skills.insert(*skill, Ml::clamped(ml));
        }
        sheet.weapons = sheets
            .map(|each| &each.weapons[..])
            .merged_by(|weapon| weapon.name, weapon);
        sheet.armour = sheets
            .map(|each| &each.armour[..])
            .merged_by(|armour| armour.name, armour);
        sheet.health = health(sheets.map(|each| &each.health));
        campaign::deliver_once(&mut sheet, sheets);
        sheet
    }

    /// [`Self::with_changes`] by the GM's hand. A wound that they struck off is gone, however bad it now is here.
    pub fn with_edit(&self, before: &Self, after: &Self, tables: &Tables) -> Self {
        let is_on = |sheet: &Self, wound: &Wound| {
            sheet
                .health
                .wounds
                .iter()
                .any(|other| other.id == wound.id && kind(other) == kind(wound))
        };
        let mut sheet = self.clone();
        sheet
            .health
            .wounds
            .retain(|wound| !is_on(before, wound) || is_on(after, wound));
        sheet.with_changes(before, after, tables)
    }

    /// This sheet, with those of an edit's changes that `after` has too. A GM who writes the same thing
    /// in the roster and in a fight means it once.
    pub fn with_shared(mut self, [from, to]: [&Self; 2], after: &Self) -> Self {
        let sheets = Versions {
            before: from,
            after,
            kept: to,
        };
        share_figures(&mut self.attributes, sheets.map(|each| &each.attributes));
        share_figures(&mut self.skills, sheets.map(|each| &each.skills));
        share_gear(
            &mut self.weapons,
            sheets.map(|each| &each.weapons[..]),
            |weapon| &weapon.name,
        );
        share_gear(
            &mut self.armour,
            sheets.map(|each| &each.armour[..]),
            |armour| &armour.name,
        );
        share_count(&mut self.ammunition, sheets.map(|each| each.ammunition));
        share_count(&mut self.piety, sheets.map(|each| each.piety));
        self
    }
}

fn share_count<T: PartialEq>(mine: &mut T, counts: Versions<T>) {
    if *mine == counts.before && counts.after == counts.kept {
        *mine = counts.kept;
    }
}

fn share_figures<K: Ord + Clone, V: PartialEq + Copy>(
    mine: &mut BTreeMap<K, V>,
    maps: Versions<&BTreeMap<K, V>>,
) {
    for (key, value) in maps.kept {
        if mine.get(key) == maps.before.get(key) && maps.after.get(key) == Some(value) {
            mine.insert(key.clone(), *value);
        }
    }
}

fn share_gear<T: Clone>(mine: &mut Vec<T>, lists: Versions<&[T]>, name: impl Fn(&T) -> &Name) {
    for item in lists.kept {
        let count = |list: &[T]| {
            list.iter()
                .filter(|other| name(other) == name(item))
                .count()
        };
        let Versions {
            before,
            after,
            kept,
        } = lists.map(count);
        if (before..after.min(kept)).contains(&count(mine)) {
            mine.push(item.clone());
        }
    }
}

/// A wound that has healed in two fights has still left only one impairment. These are what such wounds impair.
fn impaired_twice(lists: Versions<&[Wound]>, tables: &Tables) -> BTreeSet<Attribute> {
    let is_in = |list: &[Wound], old: &Wound| {
        list.iter()
            .any(|wound| kind(wound) == kind(old) && wound.points > 0)
    };
    let could_impair = |old: &&Wound| {
        old.points > 0 && (old.mending.impairment.is_some() || old.severity > Severity::Minor)
    };
    let healed = lists
        .before
        .iter()
        .filter(could_impair)
        .filter(|old| !is_in(lists.after, old) && !is_in(lists.kept, old));
    healed
        .map(|old| tables.care.faculty(old.location))
        .collect()
}

fn changed<'a, K: Ord, V: PartialEq>(
    before: &'a BTreeMap<K, V>,
    after: &'a BTreeMap<K, V>,
) -> BTreeSet<&'a K> {
    before
        .keys()
        .chain(after.keys())
        .filter(|key| before.get(key) != after.get(key))
        .collect()
}

fn weapon(weapons: Versions<&Weapon>) -> Weapon {
    let mut weapon = weapons
        .map(|each| Weapon {
            damage: BTreeMap::new(),
            ..each.clone()
        })
        .latest();
    for &aspect in weapons
        .after
        .damage
        .keys()
        .chain(weapons.kept.damage.keys())
    {
        let damage = weapons
            .map(|each| each.damage.get(&aspect).copied().unwrap_or(0))
            .small_sum();
        weapon
            .damage
            .extend((damage > 0).then_some((aspect, damage)));
    }
    weapon
}

fn armour(armours: Versions<&Armour>) -> Armour {
    let piece = |pieces: Versions<&Piece>| {
        let mut piece = pieces
            .map(|each| Piece {
                wear: Vec::new(),
                ..each.clone()
            })
            .latest();
        for place in pieces.after.wear.iter().chain(&pieces.kept.wear) {
            let wears = pieces.map(|each| each.wear_beside(place));
            piece.set_wear(Wear {
                dents: wears.map(|each| each.dents).small_sum(),
                tears: wears.map(|each| each.tears).small_sum(),
                punctures: wears.map(|each| each.punctures).small_sum(),
                destroyed: wears.map(|each| each.destroyed).latest(),
                exposure: wears.map(|each| each.exposure).small_sum(),
                tangle: wears.map(|each| each.tangle).small_sum(),
                grades: wears.map(|each| each.grades).small_sum(),
                ..*place
            });
        }
        piece
    };
    Armour {
        pieces: armours
            .map(|each| &each.pieces[..])
            .merged_by(|piece| piece.name, piece),
        ..armours
            .map(|each| Armour {
                pieces: Vec::new(),
                ..each.clone()
            })
            .latest()
    }
}

fn health(healths: Versions<&Health>) -> Health {
    let mut health = Health {
        wounds: wounds(healths.map(|each| &each.wounds[..])),
        ailments: healths.map(|each| &each.ailments[..]).merged_by(
            |ailment| ailment.name,
            |ailments| Ailment {
                points: ailments.map(|each| each.points).sum(),
                ..ailments.latest().clone()
            },
        ),
        fatigue: healths.map(|each| each.fatigue).sum(),
        bloodloss: healths.map(|each| each.bloodloss).sum(),
        ..Health::default()
    };
    latest!(healths into health: shock, unconscious, comatose, dead, fasting, cured);
    health.specials = healths
        .map(|each| &each.specials[..])
        .merged_by(|special| special.0, |specials| specials.latest().clone());
    health.conditions = healths.map(|each| &each.conditions[..]).merged_by(
        |condition| condition.kind(),
        |conditions| *conditions.latest(),
    );
    // Caught in both fights, it is one ailment, as bad as the worse.
    for ailment in std::mem::take(&mut health.ailments) {
        match health
            .ailments
            .iter_mut()
            .find(|kept| kept.name == ailment.name)
        {
            Some(kept) => {
                kept.rate = kept.rate.min(ailment.rate);
                kept.points = kept.points.saturating_add(ailment.points);
            }
            None => health.ailments.push(ailment),
        }
    }
    health
}

fn kind(wound: &Wound) -> impl PartialEq + use<> {
    (wound.location, wound.aspect, wound.severity)
}

fn wound(wounds: Versions<&Wound>) -> Wound {
    // Only a roll heals the last point, since an impairment may come with it.
    let least = wounds.after.points.min(wounds.kept.points).min(1);
    let mut wound = Wound {
        points: wounds.map(|each| each.points).sum().max(least),
        ..*wounds.kept
    };
    latest!(wounds into wound: location, aspect, severity, bleeding, severed);
    let mendings = wounds.map(|each| &each.mending);
    let mending = &mut wound.mending;
    latest!(mendings into mending: prognosis, impairment, infection, cauterised, cured);
    mending.days = mendings.map(|each| each.days).sum();
    wound
}

/// Two fights may each have numbered a wound alike, so one that is kept is known by what it is.
fn wounds(lists: Versions<&[Wound]>) -> Vec<Wound> {
    let is_real = |wound: &Wound| wound.points > 0 || wound.severed;
    let likeness = |one: &Wound, other: &Wound| {
        let is_alike = Wound {
            id: other.id,
            ..*one
        } == *other;
        let score =
            4 * u8::from(is_real(other)) + 2 * u8::from(is_alike) + u8::from(one.id == other.id);
        (kind(one) == kind(other) && (is_alike || one.id == other.id)).then_some(score)
    };
    // A healed wound counts as one of no points, so that what another fight has added to it is left.
    let scars = || {
        lists.before.iter().map(|&wound| Wound {
            points: 0,
            severed: false,
            ..wound
        })
    };
    let healed = scars().filter(|scar| lists.after.iter().all(|wound| wound.id != scar.id));
    let after: Vec<Wound> = lists.after.iter().copied().chain(healed).collect();
    let kept: Vec<Wound> = lists.kept.iter().copied().chain(scars()).collect();
    let mut wounds = Versions {
        after: &after[..],
        kept: &kept[..],
        ..lists
    }
    .merged(|one, other| one.id == other.id, likeness, wound);
    // Two fights cannot both take off one hand.
    let mut stumps = Vec::new();
    wounds.retain(|wound| {
        let is_second = wound.severed && stumps.contains(&wound.location);
        stumps.extend(wound.severed.then_some(wound.location));
        is_real(wound) && !is_second
    });
    let mut last = 0;
    for wound in &mut wounds {
        last = wound.id.0.max(u16::saturating_add(last, 1));
        wound.id = WoundId(last);
    }
    wounds
}
