//! The rows of the character editor, in the order of a paper sheet.

use crate::{
    character::{Field, Handedness, Particular, Sex, Sheet},
    collections::sorted_by_key,
    report,
    rules::{Attribute, Body, Protection, Skill, Style, Sunsign, Tables, Weapon, WeaponKind},
    tui::query::Query,
    words::{Word, capitalised},
};

pub const OWN: &str = "(one of your own)";

#[derive(Clone, PartialEq)]
pub enum Row {
    Field(Field),
    Particular(Particular),
    Belonging(usize),
    Attribute(Attribute),
    Skill(Skill),
    Weapon(usize),
    Armour(usize),
    AddWeapon,
    AddArmour,
    AddSkill,
}

/// What a fight needs comes first, so that most sheets are done before the rest is reached.
pub fn rows(sheet: &Sheet) -> Vec<Row> {
    let first = [
        Attribute::Strength,
        Attribute::Endurance,
        Attribute::Dexterity,
        Attribute::Agility,
        Attribute::Speed,
        Attribute::Will,
    ];
    let mut skills = vec![Skill::initiative(), Skill::condition(), Skill::dodge()];
    let others = sheet
        .weapons
        .iter()
        .map(|weapon| &weapon.skill)
        .chain([Skill::unarmed(), Skill::mobility()])
        .chain(sheet.skills.keys());
    for skill in others {
        if !skills.contains(&skill) {
            skills.push(skill);
        }
    }

    let mut rows: Vec<Row> = [Field::Name, Field::Sex, Field::Weight]
        .map(Row::Field)
        .into();
    rows.extend(first.map(Row::Attribute));
    rows.extend(
        (0..sheet.weapons.len())
            .map(Row::Weapon)
            .chain([Row::AddWeapon]),
    );
    rows.extend(
        (0..sheet.armour.len())
            .map(Row::Armour)
            .chain([Row::AddArmour]),
    );
    rows.extend(
        skills
            .into_iter()
            .cloned()
            .map(Row::Skill)
            .chain([Row::AddSkill]),
    );
    let rest = [
        Field::Sunsign,
        Field::Hand,
        Field::Speciality,
        Field::Pack,
        Field::Body,
        Field::Wings,
        Field::Tail,
        Field::Hide,
        Field::Ammunition,
        Field::Style,
        Field::Steed,
        Field::Deity,
        Field::Piety,
        Field::Traits,
        Field::Power,
        Field::Damage,
        Field::Npc,
        Field::Follows,
        Field::Note,
    ];
    rows.extend(rest.map(Row::Field));
    rows.extend(
        Attribute::ALL
            .iter()
            .filter(|attribute| !first.contains(attribute))
            .copied()
            .map(Row::Attribute),
    );
    rows.extend(Particular::ALL.iter().copied().map(Row::Particular));
    rows.extend((0..sheet.belongings.len()).map(Row::Belonging));
    rows.push(Row::Field(Field::Gear));
    rows
}

impl Row {
    /// How an amendment to it starts, if a value can be typed straight in.
    pub fn key(&self) -> Option<String> {
        match self {
            Self::Field(field) => Some(field.to_string()),
            Self::Particular(particular) => Some(particular.to_string()),
            Self::Attribute(attribute) => Some(attribute.to_string()),
            Self::Skill(skill) => Some(skill.to_string()),
            _ => None,
        }
    }

    /// Its label, its value, and a note. A value that is derived is only in the note.
    pub fn cells(&self, sheet: &Sheet, tables: &Tables) -> (String, String, String) {
        let none = String::new;
        match self {
            Self::Field(field @ Field::Npc) => {
                ("NPC".into(), value(*field, sheet), choices(*field))
            }
            Self::Field(field) => (
                capitalised(field.word()),
                value(*field, sheet),
                choices(*field),
            ),
            Self::Attribute(attribute) => match sheet.attributes.get(attribute) {
                Some(score) => (
                    capitalised(attribute.spellings()[1]),
                    score.to_string(),
                    none(),
                ),
                None => (
                    capitalised(attribute.spellings()[1]),
                    none(),
                    format!("{}, average", sheet.score(*attribute)),
                ),
            },
            Self::Skill(skill) => {
                let base = tables
                    .skill_row(skill)
                    .map(|row| row.skill_base(|attribute| sheet.score(attribute), &sheet.sunsigns));
                let base = base.map(|base| format!("SB {base}")).unwrap_or_default();
                match sheet.skills.get(skill) {
                    Some(ml) => (skill.to_string(), ml.to_string(), base),
                    None => (
                        skill.to_string(),
                        none(),
                        format!("{}, opening; {base}", sheet.ml(skill, tables)),
                    ),
                }
            }
            Self::Weapon(at) => {
                let weapon = &sheet.weapons[*at];
                let is_heavy = weapon.kind != WeaponKind::Natural
                    && i32::from(weapon.strength) > sheet.score(Attribute::Strength).get();
                (
                    "Weapon".into(),
                    weapon.name.to_string(),
                    if is_heavy {
                        format!("needs STR {}", weapon.strength)
                    } else {
                        report::impacts(weapon)
                    },
                )
            }
            Self::Particular(particular) => (
                particular.label(),
                sheet.background.get(*particular).unwrap_or_default(),
                particular.hint().into(),
            ),
            Self::Belonging(at) => {
                let belonging = &sheet.belongings[*at];
                (
                    "Carries".into(),
                    belonging.to_string(),
                    format!("{} lb", belonging.total_weight()),
                )
            }
            Self::Armour(at) => ("Armour".into(), sheet.armour[*at].to_string(), none()),
            Self::AddWeapon => ("+ weapon".into(), none(), "type to search".into()),
            Self::AddArmour => ("+ armour".into(), none(), "type to search".into()),
            Self::AddSkill => ("+ skill".into(), none(), "type to search".into()),
        }
    }

    /// The list to search, for a row that adds something.
    pub fn picker(&self, start: &str, sheet: &Sheet, tables: &Tables) -> Option<Query> {
        let own = [(OWN.to_owned(), "Give its figures yourself".to_owned())];
        match self {
            Self::AddWeapon => {
                let listed = tables
                    .weapons
                    .iter()
                    .filter(|weapon| weapon.kind != WeaponKind::Natural);
                let weapons: Vec<&Weapon> = listed.collect();
                // Within each family, the weight that suits this sheet's Strength leads.
                let suits = |weapon: &&Weapon| {
                    tables
                        .weapon(weapon.family(), sheet.score(Attribute::Strength))
                        .is_ok_and(|best| best == *weapon)
                };
                let weapons = sorted_by_key(weapons, |weapon| !suits(weapon));
                let choice = |weapon: &Weapon| {
                    (
                        weapon.name.to_string(),
                        format!("STR {}, {}", weapon.strength, report::impacts(weapon)),
                    )
                };
                Some(Query::list(
                    "Which weapon?",
                    start,
                    weapons.into_iter().map(choice).chain(own).collect(),
                ))
            }
            Self::AddArmour => {
                let pieces = tables
                    .pieces
                    .iter()
                    .map(|cut| (cut.name.to_string(), report::coverage(cut)));
                let suits = tables.suits.iter().map(|suit| {
                    (
                        suit.name.to_string(),
                        format!("a whole suit, {} lb", suit.weight),
                    )
                });
                Some(Query::list(
                    "Which piece or suit? A quality may follow: +1",
                    start,
                    pieces.chain(suits).chain(own).collect(),
                ))
            }
            Self::AddSkill => Some(Query::list(
                "Which skill?",
                start,
                tables
                    .skills
                    .iter()
                    .map(|row| (row.name.to_string(), row.group.to_string()))
                    .collect(),
            )),
            _ => None,
        }
    }
}

fn value(field: Field, sheet: &Sheet) -> String {
    let yes = |so| if so { "yes" } else { "no" }.to_owned();
    match field {
        Field::Name => sheet.name.to_string(),
        Field::Sex => sheet.sex.to_string(),
        Field::Sunsign => sheet
            .sunsigns
            .iter()
            .map(|sign| sign.word())
            .collect::<Vec<_>>()
            .join("-"),
        Field::Hand => sheet.hand.to_string(),
        Field::Body => sheet.body.to_string(),
        Field::Wings => yes(sheet.wings),
        Field::Tail => yes(sheet.tail),
        Field::Npc => yes(sheet.npc),
        Field::Follows => sheet.follows.as_deref().unwrap_or_default().into(),
        Field::Weight => sheet.weight.to_string(),
        Field::Pack => sheet.pack.to_string(),
        Field::Hide if sheet.hide == Protection::default() => String::new(),
        Field::Hide => Protection::COLUMNS
            .map(|aspect| sheet.hide.against(aspect).to_string())
            .join("/"),
        Field::Note => sheet.note.iter().map(ToString::to_string).collect(),
        Field::Speciality => sheet
            .specialities
            .iter()
            .map(|name| &**name)
            .collect::<Vec<_>>()
            .join(", "),
        Field::Ammunition => sheet.ammunition.to_string(),
        Field::Style => sheet.style.iter().map(ToString::to_string).collect(),
        Field::Steed => sheet
            .steed
            .iter()
            .map(|steed| steed.load.to_string())
            .collect(),
        Field::Deity => sheet.deity.iter().map(ToString::to_string).collect(),
        Field::Traits => sheet
            .traits
            .iter()
            .map(|nature| nature.word())
            .collect::<Vec<_>>()
            .join(", "),
        Field::Piety => sheet.piety.to_string(),
        Field::Power => sheet
            .powers
            .iter()
            .map(|power| &*power.name)
            .collect::<Vec<_>>()
            .join(", "),
        Field::Gear | Field::Damage | Field::Weapon | Field::Armour | Field::Remove => {
            String::new()
        }
    }
}

fn choices(field: Field) -> String {
    match field {
        Field::Sex => Sex::words().join(" "),
        Field::Hand => Handedness::words().join(" "),
        Field::Body => Body::words().join(" "),
        Field::Sunsign => format!(
            "{}, or a cusp: {}-{}",
            Sunsign::Nadai,
            Sunsign::Tai,
            Sunsign::Skorus
        ),
        Field::Weight => "lb".into(),
        Field::Npc => "yes keeps them out of the party".into(),
        Field::Traits => "gargun, hairy, demon and so on, with commas".into(),
        Field::Style => Style::words().join(" "),
        Field::Steed => "lb that it can bear".into(),
        Field::Power => "Name: ml 60, seconds 20, fatigue 3".into(),
        Field::Damage => "a weapon and a percentage".into(),
        Field::Pack => "lb carried besides".into(),
        Field::Gear => "to add: 3 torches, or Silver cup: 0.5".into(),
        Field::Hide => "B/E/P/F/S/T, or a material".into(),
        Field::Speciality => "weapons, with commas".into(),
        _ => String::new(),
    }
}
