//! A character as a GM writes one by hand, and its checking into a [`Sheet`].

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use super::{Background, Belonging, Handedness, Health, Power, Pursuits, Sex, Sheet, Steed};
use crate::{
    rules::{
        Armour, Attribute, Body, Cut, Ml, Pounds, Protection, Score, Style, Sunsign, Tables, Trait,
        Weapon, Wear, is_default,
    },
    words::{Flaw, Flaws, Name, NoMatch, Pairs, Word, Written, fold},
};

/// What a roster character is known by, whatever their name becomes. It is given when a fight first closes on them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CharacterId(pub Name);

/// Every field is optional. The public ones, but for `name`, `id` and `from`, belong only in an encounter.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename = "Character", default, deny_unknown_fields)]
pub struct Profile {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Written>,
    /// Only the roster reads it.
    #[serde(skip_serializing_if = "is_default")]
    pub id: Option<CharacterId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Written>,
    #[serde(skip_serializing_if = "is_default")]
    pub count: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub engaged: Vec<Written>,
    #[serde(skip_serializing_if = "is_default")]
    pub player: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub states: Vec<Written>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rides: Option<Written>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holds: Option<Written>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub orders: Option<Written>,
    /// The round.
    #[serde(skip_serializing_if = "is_default")]
    pub arrives: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub alias: Option<Name>,
    /// A hex of the encounter's map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Written>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facing: Option<Written>,
    #[serde(skip_serializing_if = "is_default")]
    note: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    sex: Option<Sex>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sunsign: Option<Written>,
    #[serde(skip_serializing_if = "is_default")]
    hand: Option<Handedness>,
    #[serde(skip_serializing_if = "is_default")]
    body: Option<Body>,
    #[serde(skip_serializing_if = "is_default")]
    wings: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    tail: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    weight: Option<Pounds>,
    #[serde(skip_serializing_if = "is_default")]
    pack: Option<Pounds>,
    #[serde(skip_serializing_if = "Pairs::is_empty")]
    attributes: Pairs<i64>,
    #[serde(skip_serializing_if = "Pairs::is_empty")]
    skills: Pairs<i64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    specialities: Vec<Written>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weapons: Option<Vec<Written>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    armour: Option<Vec<Written>>,
    #[serde(skip_serializing_if = "is_default")]
    hide: Option<Protection>,
    #[serde(skip_serializing_if = "is_default")]
    own_weapons: Vec<Weapon>,
    #[serde(skip_serializing_if = "is_default")]
    own_armour: Vec<Cut>,
    #[serde(skip_serializing_if = "is_default")]
    ammunition: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    style: Option<Style>,
    #[serde(skip_serializing_if = "is_default")]
    steed: Option<Steed>,
    #[serde(skip_serializing_if = "is_default")]
    deity: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    piety: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    powers: Vec<Power>,
    #[serde(skip_serializing_if = "is_default")]
    traits: Option<Vec<Trait>>,
    #[serde(skip_serializing_if = "is_default")]
    npc: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    follows: Option<Name>,
    /// The damage to the pieces of listed armour, by the piece's name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wear: Vec<(Written, Vec<Wear>)>,
    #[serde(skip_serializing_if = "is_default")]
    health: Option<Health>,
    #[serde(skip_serializing_if = "is_default")]
    background: Background,
    #[serde(skip_serializing_if = "is_default")]
    belongings: Option<Vec<Belonging>>,
    #[serde(skip_serializing_if = "is_default")]
    pursuits: Option<Pursuits>,
}

impl Profile {
    /// A fault of this character that no single word is to blame for.
    pub fn flaw(&self, message: impl ToString) -> Flaw {
        match self.name.as_ref().or(self.from.as_ref()) {
            Some(name) => name.flaw(message),
            None => Flaw::general(message),
        }
    }

    /// Whether the health on its sheet is written here, and not just that of whoever it is `from`.
    pub fn gives_health(&self) -> bool {
        self.health.is_some()
    }

    /// Its name, if it gives them no attribute, skill or gear.
    pub fn bare_name(&self) -> Option<Name> {
        let has_gear =
            self.weapons.is_some() || self.armour.is_some() || !self.own_weapons.is_empty();
        let is_bare = self.attributes.is_empty() && self.skills.is_empty() && !has_gear;
        self.name
            .as_ref()
            .filter(|_| is_bare)?
            .read(Name::from_str)
            .ok()
    }

    /// Whether it says how someone stands in a fight, and not just who they are.
    pub fn is_placed(&self) -> bool {
        self.count.is_some()
            || self.player.is_some()
            || self.rides.is_some()
            || self.holds.is_some()
            || self.orders.is_some()
            || self.arrives.is_some()
            || self.hidden
            || self.alias.is_some()
            || self.at.is_some()
            || self.facing.is_some()
            || !(self.engaged.is_empty() && self.states.is_empty())
    }

    /// The sheet that this describes. What is given here overrides `base`, the sheet named by `from`.
    pub fn sheet(&self, base: Option<&Sheet>, tables: &Tables) -> Result<Sheet, Flaw> {
        let name = self
            .name
            .as_ref()
            .map(|name| name.read(Name::from_str))
            .transpose()?;
        let mut sheet = match (base, name) {
            (Some(base), name) => base.called(name.unwrap_or(base.name)),
            (None, Some(name)) => Sheet::new(name),
            (None, None) => return Err(self.flaw("a character needs a name")),
        };
        let mut flaws = Flaws::default();
        self.describe(&mut sheet, &mut flaws);
        self.equip(&mut sheet, tables, &mut flaws)?;
        let mls = self.skills.figures::<Ml>(&mut flaws);
        let skills = mls.read(|name| {
            tables.skill(name, &sheet.weapons).map_err(|unknown| {
                match tables.weapon(name, Score::AVERAGE) {
                    Ok(weapon) => format!(
                        "\"{name}\" is a weapon, whose skill is \"{}\"",
                        weapon.skill
                    ),
                    Err(_) => unknown.to_string(),
                }
            })
        });
        sheet.skills.extend(
            flaws
                .note(skills)
                .into_iter()
                .flatten()
                .map(|(skill, &ml)| (skill, ml)),
        );
        for speciality in &self.specialities {
            let family = speciality.read(|name| sheet.family_named(name, tables));
            sheet.specialities.extend(flaws.note(family));
        }
        flaws.finish().map(|()| sheet)
    }

    fn describe(&self, sheet: &mut Sheet, flaws: &mut Flaws) {
        if let Some(body) = self.body {
            sheet.reshape(body);
        }
        if let Some(sunsign) = &self.sunsign {
            sheet.sunsigns = flaws.note(sunsign.read(sunsigns)).unwrap_or_default();
        }
        sheet.note = self.note.or(sheet.note.take());
        sheet.sex = self.sex.unwrap_or(sheet.sex);
        sheet.hand = self.hand.unwrap_or(sheet.hand);
        sheet.wings = self.wings.unwrap_or(sheet.wings);
        sheet.tail = self.tail.unwrap_or(sheet.tail);
        if self.weight == Some(Pounds::default()) {
            flaws.note::<()>(Err(self.flaw("a weight must be more than 0")));
        }
        sheet.weight = self.weight.unwrap_or(sheet.weight);
        sheet.pack = self.pack.unwrap_or(sheet.pack);
        sheet.hide = self.hide.unwrap_or(sheet.hide);
        sheet.ammunition = self.ammunition.unwrap_or(sheet.ammunition);
        sheet.style = self.style.or(sheet.style);
        sheet.steed = self.steed.or(sheet.steed);
        sheet.deity = self.deity.or(sheet.deity.take());
        sheet.traits = self
            .traits
            .clone()
            .unwrap_or(std::mem::take(&mut sheet.traits));
        sheet.npc = self.npc.unwrap_or(sheet.npc);
        sheet.follows = self.follows.or(sheet.follows.take());
        sheet.piety = self.piety.unwrap_or(sheet.piety);
        if sheet.piety.unsigned_abs() > Sheet::MOST_PIETY.unsigned_abs() {
            flaws.note::<()>(Err(self.flaw("piety runs from -65,535 to 65,535")));
        }
        if let Some(pursuits) = &self.pursuits {
            sheet.pursuits = pursuits.clone();
            sort_by_key(&mut sheet.pursuits.pending, |pending| pending.due);
        }
        sheet.powers.extend(self.powers.iter().cloned());
        sheet
            .background
            .take_changes(&Background::default(), &self.background);
        if let Some(health) = &self.health {
            if !health.wounds.is_sorted_by(|one, next| one.id < next.id) {
                flaws.note::<()>(Err(
                    self.flaw("the wounds' ids must rise from each to the next")
                ));
            }
            sheet.health = health.clone();
        }
        let scores = self.attributes.figures::<Score>(flaws);
        let attributes = flaws
            .note(scores.read(Attribute::spelt))
            .unwrap_or_default();
        sheet.attributes.extend(
            attributes
                .into_iter()
                .map(|(attribute, &score)| (attribute, score)),
        );
    }

    fn equip(&self, sheet: &mut Sheet, tables: &Tables, flaws: &mut Flaws) -> Result<(), Flaw> {
        let listed = |names: &Option<Vec<Written>>| names.as_ref().map_or(0, Vec::len);
        let most = (listed(&self.weapons) + self.own_weapons.len())
            .max(listed(&self.armour) + self.own_armour.len());
        if most > Sheet::MOST_GEAR {
            return Err(self.flaw(format!(
                "a character can have at most {} weapons, and as many pieces of armour",
                Sheet::MOST_GEAR
            )));
        }

        if let Some(belongings) = &self.belongings {
            if belongings.len() > Sheet::MOST_BELONGINGS {
                return Err(self.flaw(format!(
                    "a load list has at most {} lines",
                    Sheet::MOST_BELONGINGS
                )));
            }
            sheet.belongings.clear();
            for belonging in belongings {
                sheet.acquire(belonging.clone());
            }
        }
        if let Some(names) = &self.weapons {
            let strength = sheet.score(Attribute::Strength);
            // Namesakes take the own weapons of that name in turn, and the last serves for any more.
            let mut own: Vec<&Weapon> = self.own_weapons.iter().collect();
            let mut weapon = |name: &str| {
                let places: Vec<usize> = (0..own.len())
                    .filter(|&at| fold(&own[at].name) == fold(name))
                    .collect();
                match places[..] {
                    [] => tables.weapon(name, strength).cloned(),
                    [at] => Ok(own[at].clone()),
                    [at, ..] => Ok(own.remove(at).clone()),
                }
            };
            sheet.weapons = names
                .iter()
                .filter_map(|name| flaws.note(name.read(&mut weapon)))
                .collect();
        }
        for weapon in &self.own_weapons {
            if !sheet.weapons.contains(weapon) {
                sheet.weapons.push(weapon.clone());
            }
        }
        for weapon in &mut sheet.weapons {
            if let Ok(listed) = tables.skill(&weapon.skill.0, &[]) {
                weapon.skill = listed;
            }
        }

        if let Some(names) = &self.armour {
            sheet.armour = names
                .iter()
                .filter_map(|name| flaws.note(name.read(|name| tables.armour(name))))
                .collect();
        }
        for cut in &self.own_armour {
            sheet
                .armour
                .extend(flaws.note(tables.tailor(cut).map_err(|fault| self.flaw(fault))));
        }
        for (name, wear) in &self.wear {
            let mut pieces = sheet
                .armour
                .iter_mut()
                .flat_map(|armour| &mut armour.pieces);
            let piece = name.read(|name| {
                pieces
                    .find(|piece| piece.wear.is_empty() && fold(&piece.name) == fold(name))
                    .ok_or("no such piece is worn")
            });
            if let Some(piece) = flaws.note(piece) {
                piece.wear.clone_from(wear);
            }
        }
        Ok(())
    }

    /// The shortest profile that gives back `sheet`: catalogue gear is only named.
    pub fn of(sheet: &Sheet, tables: &Tables) -> Self {
        fn unless<T: PartialEq>(value: T, usual: T) -> Option<T> {
            (value != usual).then_some(value)
        }
        let mut usual = Sheet::new(sheet.name);
        usual.reshape(sheet.body);
        let is_listed = |armour: &&Armour| {
            let mut sound = Armour::clone(armour);
            for piece in sound.pieces.iter_mut() {
                piece.wear.clear();
            }
            tables
                .armour(&armour.to_string())
                .is_ok_and(|listed| listed == sound)
        };
        let (listed, own): (Vec<&Armour>, Vec<&Armour>) = sheet.armour.iter().partition(is_listed);
        let worn = listed
            .iter()
            .flat_map(|armour| &armour.pieces)
            .filter(|piece| !piece.wear.is_empty());
        let is_own = |weapon: &&Weapon| {
            sheet
                .weapons
                .iter()
                .any(|namesake| namesake.name == weapon.name && !tables.weapons.contains(namesake))
        };
        let own_weapons = sheet.weapons.iter().filter(is_own).cloned().collect();
        let signs: Vec<&str> = sheet.sunsigns.iter().map(|sign| sign.word()).collect();
        Self {
            name: Some(Written::new(sheet.name)),
            note: sheet.note,
            sex: unless(sheet.sex, usual.sex),
            sunsign: (!signs.is_empty()).then(|| Written::new(signs.join("-"))),
            hand: unless(sheet.hand, usual.hand),
            body: unless(sheet.body, Body::Humanoid),
            wings: unless(sheet.wings, usual.wings),
            tail: unless(sheet.tail, usual.tail),
            weight: Some(sheet.weight),
            pack: unless(sheet.pack, usual.pack),
            attributes: Pairs(
                sheet
                    .attributes
                    .iter()
                    .map(|(name, &score)| (Written::new(name), score.into()))
                    .collect(),
            ),
            skills: Pairs(
                sheet
                    .skills
                    .iter()
                    // The skill of a beast's own weapon goes with the weapon.
                    .filter(|(skill, _)| sheet.nameable_skills(tables).contains(skill))
                    .map(|(name, &ml)| (Written::new(name), ml.into()))
                    .collect(),
            ),
            specialities: sheet.specialities.iter().map(Written::new).collect(),
            weapons: Some(
                sheet
                    .weapons
                    .iter()
                    .map(|weapon| Written::new(weapon.name))
                    .collect(),
            ),
            wear: worn
                .map(|piece| (Written::new(piece.name), piece.wear.clone()))
                .collect(),
            armour: Some(listed.iter().map(Written::new).collect()),
            health: unless(sheet.health.clone(), Health::default()),
            hide: unless(sheet.hide, usual.hide),
            own_weapons,
            ammunition: unless(sheet.ammunition, usual.ammunition),
            style: sheet.style,
            steed: sheet.steed,
            deity: sheet.deity,
            piety: unless(sheet.piety, 0),
            powers: sheet.powers.clone(),
            traits: unless(sheet.traits.clone(), Vec::new()),
            npc: unless(sheet.npc, false),
            follows: sheet.follows,
            background: sheet.background.clone(),
            pursuits: unless(sheet.pursuits.clone(), Pursuits::default()),
            belongings: unless(sheet.belongings.clone(), Vec::new()),
            own_armour: own.into_iter().flat_map(cuts).collect(),
            ..Self::default()
        }
    }
}

/// Armour that no table lists, piece by piece. The first piece bears the whole weight.
fn cuts(armour: &Armour) -> impl Iterator<Item = Cut> {
    armour.pieces.iter().enumerate().map(|(index, piece)| Cut {
        name: piece.name,
        material: piece.material,
        protection: Some(piece.protection),
        weight: if index == 0 {
            armour.weight
        } else {
            Pounds::default()
        },
        layers: None,
        quality: armour.quality.saturating_add(piece.quality),
        enchantment: armour.enchantment,
        covers: piece.covers.clone(),
        front_only: piece.front_only,
        wear: piece.wear.clone(),
    })
}

/// "Tai", or "Tai-Skorus" for a cusp.
pub(super) fn sunsigns(text: &str) -> Result<Vec<Sunsign>, NoMatch> {
    let words = text
        .split(['-', '–', '/', ' '])
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("cusp"));
    words.map(Sunsign::spelt).collect()
}

impl Sheet {
    /// The one test of a sheet, for editors as for files: whether it would be read back.
    pub fn validate(&self, tables: &Tables) -> Result<(), Flaw> {
        Profile::of(self, tables).sheet(None, tables).map(drop)
    }

    /// The proper name of a kind of weapon, as a speciality.
    pub(super) fn family_named(&self, wanted: &str, tables: &Tables) -> Result<Name, NoMatch> {
        let carried = self
            .weapons
            .iter()
            .find(|weapon| fold(weapon.family()) == fold(wanted));
        let weapon = carried.map_or_else(|| tables.weapon(wanted, Score::AVERAGE), Ok)?;
        Ok(Name::lossy(weapon.family()))
    }
}
