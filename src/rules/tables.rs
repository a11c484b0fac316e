//! All the tables together: built in, or as a GM has amended them.

use std::sync::{Arc, LazyLock};

use ron::error::SpannedResult;
use serde::de::DeserializeOwned;

use super::{
    Article, Cut, Preset, Skill, Weapon,
    armour::{BadArmour, Material, Suit},
    campaign::{Campaign, CampaignTables, Churches, Task},
    care::{CareTables, Repairs},
    circles::CircleRow,
    comparison::Comparison,
    injury::Injuries,
    locations::Locations,
    manoeuvres::Manoeuvres,
    matrix::Matrices,
    missiles::Missiles,
    rites::Rites,
    skills::SkillRow,
    supplements::Supplements,
    weapons::WeaponKind,
};
use crate::{
    ron_dialect::from_ron,
    words::{NoMatch, exactly, fold, vocabulary},
};

vocabulary! {
    /// The stem of a file in `assets/`.
    pub enum TableFile as "table" {
        Care = "care",
        Repairs = "repairs",
        Comparison = "comparison",
        Injury = "injury",
        Locations = "locations",
        Manoeuvres = "manoeuvres",
        Materials = "materials",
        Matrices = "matrices",
        Missiles = "missiles",
        Rites = "rites",
        Pieces = "pieces",
        Presets = "presets",
        Skills = "skills",
        Suits = "suits",
        Supplements = "supplements",
        Weapons = "weapons",
Circles = "circles",
Gear = "gear",
Campaign = "campaign",
Churches = "churches",
Diseases = "diseases",
Tasks = "tasks",
    }
}

impl TableFile {
    pub fn built_in(self) -> &'static str {
        match self {
            Self::Care => include_str!("../../assets/care.ron"),
            Self::Repairs => include_str!("../../assets/repairs.ron"),
            Self::Supplements => include_str!("../../assets/supplements.ron"),
            Self::Comparison => include_str!("../../assets/comparison.ron"),
            Self::Injury => include_str!("../../assets/injury.ron"),
            Self::Locations => include_str!("../../assets/locations.ron"),
            Self::Materials => include_str!("../../assets/materials.ron"),
            Self::Manoeuvres => include_str!("../../assets/manoeuvres.ron"),
            Self::Matrices => include_str!("../../assets/matrices.ron"),
            Self::Missiles => include_str!("../../assets/missiles.ron"),
            Self::Rites => include_str!("../../assets/rites.ron"),
            Self::Pieces => include_str!("../../assets/pieces.ron"),
            Self::Presets => include_str!("../../assets/presets.ron"),
            Self::Skills => include_str!("../../assets/skills.ron"),
            Self::Suits => include_str!("../../assets/suits.ron"),
            Self::Weapons => include_str!("../../assets/weapons.ron"),
            Self::Circles => include_str!("../../assets/circles.ron"),
            Self::Gear => include_str!("../../assets/gear.ron"),
            Self::Campaign => include_str!("../../assets/campaign.ron"),
            Self::Churches => include_str!("../../assets/churches.ron"),
            Self::Diseases => include_str!("../../assets/diseases.ron"),
            Self::Tasks => include_str!("../../assets/tasks.ron"),
        }
    }

    pub(super) fn parsed<T: DeserializeOwned>(self) -> T {
        from_ron(self.built_in()).expect("the built-in tables are tested")
    }
}

#[derive(Clone, Debug)]
pub struct Tables {
    pub care: CareTables,
    pub repairs: Repairs,
    pub comparison: Comparison,
    pub injuries: Injuries,
    pub locations: Locations,
    pub materials: Vec<Material>,
    pub manoeuvres: Manoeuvres,
    pub matrices: Matrices,
    pub missiles: Missiles,
    pub rites: Rites,
    pub pieces: Vec<Cut>,
    pub presets: Vec<Preset>,
    pub skills: Vec<SkillRow>,
    pub suits: Vec<Suit>,
    pub supplements: Supplements,
    pub weapons: Vec<Weapon>,
    pub circles: Vec<CircleRow>,
    pub gear: Vec<Article>,
    pub(super) between_fights: CampaignTables,
    /// The natural weapons among them, which every bare blow looks up.
    pub(super) bare_limbs: Vec<Weapon>,
}

impl Tables {
    pub fn built_in() -> &'static Arc<Self> {
        static TABLES: LazyLock<Arc<Tables>> = LazyLock::new(|| {
            let weapons: Vec<Weapon> = TableFile::Weapons.parsed();
            Arc::new(Tables {
                care: TableFile::Care.parsed(),
                repairs: TableFile::Repairs.parsed(),
                supplements: TableFile::Supplements.parsed(),
                comparison: TableFile::Comparison.parsed(),
                injuries: TableFile::Injury.parsed(),
                locations: TableFile::Locations.parsed(),
                materials: TableFile::Materials.parsed(),
                manoeuvres: TableFile::Manoeuvres.parsed(),
                matrices: TableFile::Matrices.parsed(),
                missiles: TableFile::Missiles.parsed(),
                rites: TableFile::Rites.parsed(),
                pieces: TableFile::Pieces.parsed(),
                presets: TableFile::Presets.parsed(),
                skills: TableFile::Skills.parsed(),
                suits: TableFile::Suits.parsed(),
                circles: TableFile::Circles.parsed(),
                gear: TableFile::Gear.parsed(),
                between_fights: CampaignTables::default(),
                bare_limbs: bare_limbs(&weapons),
                weapons,
            })
        });
        &TABLES
    }

    /// Takes in a GM's file. A grid replaces ours; a list adds its rows, or replaces those of the same name.
    pub fn amend(&mut self, file: TableFile, text: &str) -> SpannedResult<()> {
        match file {
            TableFile::Care => self.care = from_ron(text)?,
            TableFile::Repairs => self.repairs = from_ron(text)?,
            TableFile::Supplements => self.supplements = from_ron(text)?,
            TableFile::Comparison => self.comparison = from_ron(text)?,
            TableFile::Injury => self.injuries = from_ron(text)?,
            TableFile::Locations => self.locations = from_ron(text)?,
            TableFile::Manoeuvres => self.manoeuvres = from_ron(text)?,
            TableFile::Missiles => self.missiles = from_ron(text)?,
            TableFile::Rites => self.rites = from_ron(text)?,
            TableFile::Circles => self.circles = from_ron(text)?,
            TableFile::Campaign => self.between_fights.figures = from_ron::<Campaign>(text)?.into(),
            TableFile::Churches => {
                self.between_fights.churches = from_ron::<Churches>(text)?.into()
            }
            TableFile::Diseases => {
                let mut diseases = self.diseases().to_vec();
                merge(&mut diseases, from_ron(text)?, |row| &row.name);
                self.between_fights.diseases = diseases.into();
            }
            TableFile::Tasks => {
                // A task may have a row for each book, and a GM's row replaces both.
                let own: Vec<Task> = from_ron(text)?;
                let mut tasks = self.tasks().to_vec();
                tasks.retain(|ours| {
                    own.iter()
                        .all(|theirs| fold(&theirs.name) != fold(&ours.name))
                });
                self.between_fights.tasks = [tasks, own].concat().into();
            }
            TableFile::Gear => merge(&mut self.gear, from_ron(text)?, |row| &row.name),
            TableFile::Matrices => self.matrices.amend(from_ron(text)?),
            TableFile::Materials => merge(&mut self.materials, from_ron(text)?, |row| &row.name),
            TableFile::Pieces => merge(&mut self.pieces, from_ron(text)?, |row| &row.name),
            TableFile::Presets => merge(&mut self.presets, from_ron(text)?, |row| &row.name),
            TableFile::Skills => merge(&mut self.skills, from_ron(text)?, |row| &row.name.0),
            TableFile::Suits => merge(&mut self.suits, from_ron(text)?, |row| &row.name),
            TableFile::Weapons => {
                merge(&mut self.weapons, from_ron(text)?, |row| &row.name);
                self.bare_limbs = bare_limbs(&self.weapons);
            }
        }
        Ok(())
    }

    /// Checks what one table says of another, and names the first row at fault.
    pub fn cross_check(&self) -> Result<(), (&str, BadArmour)> {
        for cut in self
            .pieces
            .iter()
            .chain(self.suits.iter().flat_map(|suit| &suit.pieces))
        {
            self.piece(cut).map_err(|fault| (&*cut.name, fault))?;
        }
        if let Some(weapon) = self
            .weapons
            .iter()
            .find(|weapon| self.skill_row(&weapon.skill).is_none())
        {
            let known = self.skills.iter().map(|row| &row.name.0);
            return Err((
                &*weapon.name,
                NoMatch::unknown("skill", &weapon.skill.0, known).into(),
            ));
        }
        Ok(())
    }

    /// "Scripts (Lakise)" goes by the row of Scripts.
    pub fn skill_row(&self, skill: &Skill) -> Option<&SkillRow> {
        let own = self.skills.iter().find(|row| row.name == *skill);
        own.or_else(|| match skill.variety()? {
            (varied, _) if varied == Skill::invocation() => self.skill_row(Skill::ritual()),
            (varied, _) => self.skill_row(varied),
        })
    }

    /// A beast's own weapon skill has no row, and goes by that of Unarmed.
    pub fn row_for(&self, skill: &Skill) -> Option<&SkillRow> {
        self.skill_row(skill)
            .or_else(|| self.skill_row(Skill::unarmed()))
    }

    /// The skill of that name, among the table's and those that `weapons` bring with them.
    pub fn skill(&self, wanted: &str, weapons: &[Weapon]) -> Result<Skill, NoMatch> {
        let wanted = if fold(wanted) == "unarmedcombat" {
            "Unarmed"
        } else {
            wanted
        };
        let listed = self
            .skills_with(weapons)
            .into_iter()
            .map(|skill| (&skill.0, skill));
        exactly("skill", wanted, listed)
            .cloned()
            .or_else(|unknown| Skill::named_variety(wanted).ok_or(unknown))
    }

    pub fn skills_with<'a>(&'a self, weapons: &'a [Weapon]) -> Vec<&'a Skill> {
        let mut skills: Vec<&Skill> = self.skills.iter().map(|row| &row.name).collect();
        for weapon in weapons {
            if !skills.contains(&&weapon.skill) {
                skills.push(&weapon.skill);
            }
        }
        skills
    }
}

fn merge<T>(rows: &mut Vec<T>, amendments: Vec<T>, name: impl Fn(&T) -> &str) {
    for row in amendments {
        let key = fold(name(&row));
        match rows.iter_mut().find(|old| fold(name(old)) == key) {
            Some(old) => *old = row,
            None => rows.push(row),
        }
    }
}

fn bare_limbs(weapons: &[Weapon]) -> Vec<Weapon> {
    let natural = weapons
        .iter()
        .filter(|weapon| weapon.kind == WeaponKind::Natural);
    natural.cloned().collect()
}
