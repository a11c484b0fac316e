//! From a list of lessons to particular skills: which weapon, which craft, which script (Character Generation 14).

use super::{birth::Birth, faith, making::Making};
use crate::{
    chargen::{
        interview::{Offer, Reply, Standing, Step, unnoted},
        switches::Switch,
        tables::{
            Calling, Church, Culture, FAITH, Kind, Lesson, Level, Occupation, Subject, TRAINING,
            kindred_multiple,
        },
    },
    rules::{Attribute, Skill, SkillGroup, Tables, Weapon},
    words::Name,
};

/// One skill that a lesson has come to.
#[derive(Clone)]
pub struct Taught {
    pub skill: Skill,
    /// What it is taught on, if that is known.
    pub weapon: Option<&'static Name>,
    pub child: Level,
    pub apprentice: Level,
}

/// All that an occupation teaches. A priest's lessons go by the church.
pub fn of_occupation(
    making: &mut Making,
    birth: &Birth,
    occupation: &'static Occupation,
    step: Step,
) -> Reply<Vec<Taught>> {
    let church = match occupation.calling {
        Calling::Clergy => Some(church(making, step)?),
        Calling::Lay | Calling::Magic => None,
    };
    let kit = making
        .ask
        .pick(Step::Kit.of(occupation.name.as_str()), &occupation.kits);
    let syllabus = Syllabus {
        birth,
        step,
        kit: kit.map_or(&[], Vec::as_slice),
        church,
    };
    syllabus.resolve(
        making,
        occupation
            .lessons
            .iter()
            .chain(church.into_iter().flat_map(|church| &church.lessons)),
    )
}

/// Pregame 4. Nothing in it is a choice.
pub fn of_tribe(making: &mut Making, birth: &Birth) -> Reply<Vec<Taught>> {
    let syllabus = Syllabus {
        birth,
        step: Step::FamilySkill,
        kit: &[],
        church: None,
    };
    syllabus.resolve(
        making,
        TRAINING
            .tribal
            .iter()
            .filter(|_| birth.culture == Culture::Tribal),
    )
}

pub fn own_church(making: &Making) -> Option<&'static Church> {
    FAITH.church(making.sheet.deity.as_ref()?)
}

/// A godless child is asked for the parent's church, and a godless acolyte takes up the god.
fn church(making: &mut Making, step: Step) -> Reply<&'static Church> {
    if let Some(church) = own_church(making) {
        return Ok(church);
    }
    let offers = FAITH
        .churches
        .iter()
        .map(|church| Offer::new(church, Standing::Usual));
    let church = making.ask.choose(Step::Church, offers.collect(), unnoted)?;
    if step == Step::TradeSkill {
        faith::convert(making, church)?;
    }
    Ok(church)
}

/// Religion 5: each church may have a skill of its own.
pub fn ritual(making: &Making, church: Option<&Church>) -> Skill {
    match church.filter(|_| making.has(Switch::ChurchRitual)) {
        Some(church) => Skill::ritual().of_variety(&church.name),
        None => *Skill::ritual(),
    }
}

/// The table's weapons of that name or family.
pub fn weapons_called<'a>(
    name: &'a str,
    tables: &'a Tables,
) -> impl DoubleEndedIterator<Item = &'a Weapon> {
    let is_it = move |weapon: &&Weapon| {
        weapon.name.starts_with(name) && (*weapon.name == *name || weapon.family() == name)
    };
    tables.weapons.iter().filter(is_it)
}

struct Syllabus<'a> {
    birth: &'a Birth,
    /// What a choice among skills is asked as.
    step: Step,
    kit: &'static [Name],
    church: Option<&'static Church>,
}

impl Syllabus<'_> {
    fn resolve(
        &self,
        making: &mut Making,
        lessons: impl Iterator<Item = &'static Lesson>,
    ) -> Reply<Vec<Taught>> {
        let mut taught: Vec<Taught> = Vec::new();
        for lesson in lessons {
            for _ in 0..lesson.count {
                let taken: Vec<&Skill> = taught.iter().map(|each| &each.skill).collect();
                let (skill, weapon) = self.skill(making, &lesson.subject, &taken)?;
                let skill = variety(making, self.birth, &skill, &taken)?;
                taught.push(Taught {
                    skill,
                    weapon,
                    child: lesson.child,
                    apprentice: lesson.apprentice,
                });
            }
        }
        Ok(taught)
    }

    fn skill(
        &self,
        making: &mut Making,
        subject: &'static Subject,
        taken: &[&Skill],
    ) -> Reply<(Skill, Option<&'static Name>)> {
        let tables = making.tables;
        let weapon_skills = || TRAINING.weapons.keys();
        let (among, noun): (Vec<&Skill>, _) = match subject {
            Subject::Skill(skill) => return Ok((*skill, None)),
            Subject::Weapon(skill, weapon) => return Ok((*skill, Some(weapon))),
            Subject::Ritual => return Ok((ritual(making, self.church), None)),
            Subject::OneOf(skills) => (skills.iter().collect(), "weapons"),
            Subject::AnyWeapon => (
                weapon_skills()
                    .filter(|&skill| skill != Skill::shield())
                    .collect(),
                "weapons",
            ),
            Subject::AnyWeaponOrShield => (weapon_skills().collect(), "weapons"),
            Subject::AnyCraft => {
                let crafts = tables
                    .skills
                    .iter()
                    .filter(|row| row.group == SkillGroup::Craft);
                (crafts.map(|row| &row.name).collect(), "crafts")
            }
        };
        let skill_of = |weapon: &'static Name| {
            weapons_called(weapon, tables)
                .next()
                .map(|weapon| &weapon.skill)
        };
        let strength = making.sheet.score(Attribute::Strength).get();
        let can_wield = |skill: &Skill| {
            tables
                .weapons
                .iter()
                .any(|weapon| weapon.skill == *skill && i32::from(weapon.strength) <= strength)
        };
        let next_in_kit = self
            .kit
            .iter()
            .filter_map(skill_of)
            .find(|skill| !taken.contains(skill) && can_wield(skill));
        let is_usual = |skill: &Skill| match (subject, next_in_kit) {
            (Subject::AnyCraft | Subject::OneOf(_), _) => true,
            (_, Some(next)) => skill == next,
            (_, None) => TRAINING.common_weapons.contains(skill) && can_wield(skill),
        };
        let untaken = among.into_iter().filter(|skill| !taken.contains(skill));
        let offers = untaken
            .map(|skill| Offer::new(skill, Standing::usual_if(is_usual(skill))))
            .collect();
        let sheet = &making.sheet;
        let note = |skill: &&Skill| {
            format!(
                "SB {}, ML {}",
                sheet.skill_base(skill, tables),
                sheet.ml(skill, tables)
            )
        };
        let skill = making.ask.choose(self.step.of(noun), offers, note)?;
        Ok((
            *skill,
            self.kit
                .iter()
                .find(|weapon| skill_of(weapon) == Some(skill)),
        ))
    }
}

/// Asks which script, tongue, instrument or animal, if it is such a skill. It cannot be one that is `taken`.
pub fn variety(
    making: &mut Making,
    birth: &Birth,
    skill: &Skill,
    taken: &[&Skill],
) -> Reply<Skill> {
    let suggestions: Vec<&'static Name> = match skill {
        _ if skill == Skill::scripts() => TRAINING.scripts.iter().collect(),
        _ if skill == Skill::foreign_tongue() => TRAINING.languages.iter().flatten().collect(),
        _ if skill == Skill::musician() => TRAINING.instruments.iter().collect(),
        _ if skill == Skill::animalcraft() => TRAINING.animals.iter().collect(),
        _ => return Ok(*skill),
    };
    let is = |other: &Skill, varied: &Skill, name: &str| other.variety() == Some((varied, name));
    let is_taken = |name: &Name| {
        let is_native = skill == Skill::foreign_tongue()
            && making
                .open_skills()
                .any(|open| is(open, Skill::native_tongue(), name));
        is_native || taken.iter().any(|other| is(other, skill, name))
    };
    let mut offers: Vec<Offer<&Name>> = suggestions
        .into_iter()
        .map(|name| {
            Offer::new(
                name,
                if is_taken(name) {
                    Standing::Barred("that is known already")
                } else {
                    Standing::Usual
                },
            )
        })
        .collect();
    let own = (skill == Skill::scripts()).then(|| own_script(birth));
    if offers
        .iter()
        .any(|offer| Some(offer.value.as_str()) == own && offer.standing == Standing::Usual)
    {
        for offer in offers
            .iter_mut()
            .filter(|offer| offer.standing == Standing::Usual)
        {
            offer.standing = Standing::usual_if(Some(offer.value.as_str()) == own);
        }
    }
    let name = making
        .ask
        .suggest(Step::Variety.of(skill.0.as_str()), offers)?;
    Ok(name.map_or_else(|| *skill, |name| skill.of_variety(&name)))
}

fn own_script(birth: &Birth) -> &'static str {
    match (birth.species.kind, birth.culture) {
        (Kind::Elf, _) => "Selenian",
        (Kind::Dwarf, _) | (_, Culture::Viking) => "Runic",
        _ => "Lakise",
    }
}

/// Opens a skill at a level, or higher for a language akin to one that is known.
pub fn learn(making: &mut Making, skill: &Skill, level: Level) {
    making.raise(skill, level);
    making.raise(skill, Level::times(kindred_multiple(&making.sheet, skill)));
}
