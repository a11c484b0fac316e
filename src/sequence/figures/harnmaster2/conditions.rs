//! Light, weather, privation and what is worn, as terms of a target number.

use std::collections::BTreeMap;

use crate::{
    character::{AilmentKind, Facing, Wound},
    encounter::{Cause, Factor, Id, Reckoning, TargetNumber},
    rules::{
        ArmourDamage, Aspect, Attribute, Condition, Light, LightRule, Location, Material, Part,
        Side,
    },
    sequence::figures::{purpose::Use, scene::Scene},
};

/// Wearing Armour: the parts that are checked, the penalty, and the most thickness. Two layers of cloth count as
/// one of anything else, and scale as two.
const LAYERED: [Part; 5] = [
    Part::Skull,
    Part::UpperArm,
    Part::Hand,
    Part::Thorax,
    Part::Calf,
];

const OVERDRESSED: u32 = 10;
const MOST_THICKNESS: u8 = 7;
const GREAT_HELM: i32 = 5;
const SUNLIGHT: i32 = 30;

/// Modifiers to Eyesight: what a skill loses for so many points of an attribute.
fn reduction(points: i32) -> i32 {
    match points {
        ..=0 => 0,
        1 => 2,
        _ => 5 * ((points + 1) / 3),
    }
}

impl<'a> Scene<'a> {
    /// Those in force for someone: their own, and otherwise the field's.
    pub fn conditions_of(self, who: Id) -> impl Iterator<Item = Condition> + 'a {
        let own = &self.fight[who].tactics.conditions;
        let field = self
            .fight
            .conditions
            .iter()
            .filter(|condition| own.iter().all(|mine| mine.kind() != condition.kind()));
        own.iter()
            .chain(field)
            .copied()
            .filter(move |condition| condition.kind().switch(&self.fight.options).1.on())
    }

    /// What the skill under test loses with so many points of an attribute: half as much again if it rests on it twice.
    fn loss_of(self, attribute: Attribute, points: i32, target: &TargetNumber) -> i32 {
        match target.ability() {
            Cause::Attribute(tested) if *tested == attribute => 5 * points,
            Cause::Skill(skill) => match self.tables.skill_row(skill).map_or(0, |row| {
                row.base.iter().filter(|&&each| each == attribute).count()
            }) {
                0 => 0,
                1 => reduction(points),
                _ => (3 * reduction(points) + 1) / 2,
            },
            _ => 0,
        }
    }

    /// Weather and Modifiers to Eyesight: darkness, rain, fog and a lost eye.
    pub fn with_poor_sight(self, who: Id, purpose: Use, mut target: TargetNumber) -> TargetNumber {
        if self.options.light == LightRule::Off && !self.options.weather.on() {
            return target;
        }
        let tables = &self.tables;
        let eyesight = self[who].score(Attribute::Eyesight);
        let blind = (5 * eyesight + 1) / 3;
        let is_night = || {
            self.conditions_of(who)
                .any(|condition| matches!(condition, Condition::Light(light) if light.is_night()))
        };
        let widened = |figures: Option<&(u8, u8, u8)>| {
            figures.map(|&(close, missile, points)| (close.into(), missile.into(), points.into()))
        };
        let hindrances = self.conditions_of(who).filter_map(|condition| {
            Some(match (condition, purpose) {
                (Condition::Light(_), _) if self.is_undead(who) => return None,
                (Condition::Light(Light::Dark), _) => {
                    (Factor::Darkness, Some((blind, 2 * blind, eyesight)))
                }
                (Condition::Light(light), _) => (
                    Factor::Darkness,
                    widened(tables.supplements.light.get(&light)),
                ),
                (Condition::Rain(rain), _) => {
                    (Factor::Rain, widened(tables.supplements.rain.get(&rain)))
                }
                (Condition::Fog(fog), Use::Missile { hexes }) => {
                    let is_beyond =
                        |&&(day, night): &&(u16, u16)| hexes > if is_night() { night } else { day };
                    (
                        Factor::Fog,
                        tables
                            .supplements
                            .fog
                            .get(&fog)
                            .filter(is_beyond)
                            .map(|_| (blind, 2 * blind, eyesight)),
                    )
                }
                _ => return None,
            })
        });
        let one_eye = (
            Factor::OneEye,
            widened(
                self.has_lost_an_eye(who)
                    .then_some(&tables.supplements.one_eye),
            ),
        );
        for (factor, figures) in hindrances.chain([one_eye]) {
            let Some((close, missile, points)): Option<(i32, i32, i32)> = figures else {
                continue;
            };
            let penalty = match (self.options.light, purpose) {
                (LightRule::Eyesight, _) => {
                    reduction(points.min(eyesight))
                        + self.loss_of(Attribute::Eyesight, points.min(eyesight), &target)
                }
                (_, Use::Close) => close,
                (_, Use::Missile { .. }) => missile,
            };
            target = target.with(factor, -penalty);
        }
        target
    }

    fn has_lost_an_eye(self, who: Id) -> bool {
        let is_blinding = |wound: &Wound| {
            wound.severed || i32::from(wound.points) > self[who].score(Attribute::Endurance)
        };
        // Gold's own penalty comes first, where it is in force.
        self.options.light != LightRule::Off
            && self.ruined_eyes(who) == 0
            && self[who]
                .wounds
                .iter()
                .any(|wound| wound.location.part == Part::Eye && is_blinding(wound))
    }

    pub fn with_wind(self, who: Id, purpose: Use, target: TargetNumber) -> TargetNumber {
        self.conditions_of(who)
            .fold(target, |target, condition| match condition {
                Condition::Wind(force) => {
                    let (close, missile) = self.tables.supplements.wind[force.get() as usize];
                    target.less(
                        Cause::Wind,
                        if purpose == Use::Close {
                            close
                        } else {
                            missile
                        }
                        .into(),
                    )
                }
                _ => target,
            })
    }

    /// Whether the field's wind stands in for a shot's own.
    pub fn is_windswept(self, who: Id) -> bool {
        self.conditions_of(who)
            .any(|condition| matches!(condition, Condition::Wind(force) if force.get() > 0))
    }

    /// Alcohol: the average of Endurance and a tenth of their weight.
    pub fn drink_resistance(self, who: Id) -> i32 {
        (self[who].score(Attribute::Endurance)
            + (self[who].sheet.weight.hundredths() / 1000) as i32
            + 1)
            / 2
    }

    /// Alcohol, Sleep, Food and Water, and Diseases; and the sun on the undead.
    pub fn with_needs(self, who: Id, target: TargetNumber) -> TargetNumber {
        let target = self
            .conditions_of(who)
            .fold(target, |target, condition| match condition {
                Condition::Drink(potency) => {
                    let resistance = self.drink_resistance(who);
                    target.with(
                        Factor::Drink,
                        -(potency.get() - (resistance + 1) / 2).max(0),
                    )
                }
                Condition::Sleep(hours) => target.with(Factor::Sleep, -(5 * hours.get() + 1) / 2),
                Condition::Hunger(hunger) => target.less(
                    Cause::Hunger,
                    self.tables
                        .supplements
                        .hunger
                        .get(&hunger)
                        .copied()
                        .unwrap_or(0)
                        .into(),
                ),
                Condition::Light(Light::Sun) if self.is_undead(who) => {
                    target.with(Factor::Sunlight, -SUNLIGHT)
                }
                _ => target,
            });
        let diseases = self[who].ailments.iter().filter(|ailment| {
            self.options.disease_penalties.on() && ailment.kind == AilmentKind::Disease
        });
        diseases.fold(target, |target, disease| {
            let penalty = self
                .tables
                .supplements
                .disease
                .get(disease.rate.get() as usize)
                .copied()
                .unwrap_or(0);
            target.less(Cause::Gm(disease.name), penalty.into())
        })
    }

    /// Wearing Headgear & Gauntlets: the Hearing and the Touch that they take.
    pub fn with_headgear(self, who: Id, target: TargetNumber) -> TargetNumber {
        if !self.options.headgear.on() {
            return target;
        }
        let values = |part, aspect| {
            let location = Location::new(part, Side::Right);
            let pieces = self[who].sheet.pieces_over(location, Facing::Front);
            pieces.map(move |(_, armour, piece)| {
                (i32::from(self.worth(armour, piece, location, aspect))
                    - i32::from(armour.enchantment))
                .max(0)
            })
        };
        let hearing = (values(Part::Skull, Aspect::Fire).sum::<i32>() + 2) / 4;
        let touch = (values(Part::Hand, Aspect::Squeeze)
            .map(|value| (2 * value).max(1))
            .sum::<i32>()
            + 1)
            / 2;
        let deafness = self.loss_of(Attribute::Hearing, hearing, &target);
        let numbness = self.loss_of(Attribute::Touch, touch, &target);
        target
            .with(Factor::Headgear, -deafness)
            .with(Factor::Gauntlets, -numbness)
    }

    /// A great helm, too many layers, and damaged armour that catches.
    pub fn with_awkward_armour(self, who: Id, target: TargetNumber) -> TargetNumber {
        let options = &self.options;
        let sheet = &self[who].sheet;
        let has_great_helm =
            options.headgear.on() && sheet.pieces().any(|(.., piece)| piece.is_great_helm());
        let is_overdressed = options.layer_limits.on()
            && LAYERED
                .into_iter()
                .any(|part| self.is_overdressed(who, part));
        let flaps: i32 = match options.armour_damage {
            ArmourDamage::Ratings => sheet
                .pieces()
                .flat_map(|(.., piece)| &piece.wear)
                .map(|wear| i32::from(wear.tangle))
                .sum(),
            _ => 0,
        };
        target
            .with(
                Factor::GreatHelm,
                if has_great_helm { -GREAT_HELM } else { 0 },
            )
            .with(
                Factor::Layers,
                if is_overdressed {
                    -(self.sweltering(who, OVERDRESSED) as i32)
                } else {
                    0
                },
            )
            .with(Factor::DamagedArmour, -flaps)
    }

    fn is_overdressed(self, who: Id, part: Part) -> bool {
        let mut layers = BTreeMap::<_, u8>::new();
        let pieces = self[who]
            .sheet
            .pieces_over(Location::new(part, Side::Right), Facing::Front);
        for material in pieces.filter_map(|(.., piece)| piece.material.as_ref()) {
            *layers.entry(material).or_default() += 1;
        }
        let thickness = layers
            .iter()
            .map(|(material, &count)| u32::from(count) * Material::thickness(material));
        let most = |material| {
            self.tables
                .supplements
                .layers
                .get(material)
                .copied()
                .unwrap_or(1)
        };
        thickness.sum::<u32>() > MOST_THICKNESS.into()
            || layers
                .iter()
                .any(|(material, &count)| count > most(*material))
    }
}
