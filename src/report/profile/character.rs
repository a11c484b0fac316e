//! The character profile: who someone is, and every skill.

use super::{Page, Section};
use crate::{
    character::{Handedness, Particular, Sheet},
    chargen,
    report::row,
    rules::{Attribute, Circle, SkillGroup, Tables},
    words::{Name, Word, capitalised, list},
};

type Facts = Vec<(String, String)>;

pub(super) fn page(sheet: &Sheet, tables: &Tables) -> Page {
    let [birth, looks, life] = particulars(sheet, tables);
    let mut sections = vec![
        Section::facts("Birth", birth),
        Section::facts("Appearance", looks),
        Section::table(
            "Attributes",
            &["", "Score", ""],
            attributes(sheet).map(Vec::from),
        ),
        Section::facts("Life", life),
    ];
    sections.extend(
        SkillGroup::ALL
            .iter()
            .map(|&group| skills(sheet, tables, group)),
    );
    let powers = sheet.powers.iter().map(|power| row![power.name, power.ml]);
    sections.push(Section::table("Spells and talents", &["", "ML"], powers));
    let belongings = sheet
        .belongings
        .iter()
        .map(|each| row![each, each.total_weight()]);
    sections.push(Section {
        blank_rows: 4,
        ..Section::table("Load", &["", "lb"], belongings)
    });
    Page {
        title: "Character profile",
        sections,
    }
}

/// The name, score and description of each that is written down.
fn attributes(sheet: &Sheet) -> impl Iterator<Item = [String; 3]> {
    let cells = |(&attribute, &score): (&Attribute, _)| {
        let description = chargen::description(attribute, score).map(ToString::to_string);
        [
            capitalised(attribute.in_full()),
            score.to_string(),
            description.unwrap_or_default(),
        ]
    };
    sheet.attributes.iter().map(cells)
}

fn skills(sheet: &Sheet, tables: &Tables, group: SkillGroup) -> Section {
    let of_group = sheet
        .skills
        .iter()
        .filter(|(skill, _)| tables.row_for(skill).is_some_and(|row| row.group == group));
    let rows = of_group.map(|(skill, ml)| row![skill, sheet.skill_base(skill, tables), ml]);
    Section::table(
        &format!("{} skills", capitalised(group.word())),
        &["", "SB", "ML"],
        rows,
    )
}

/// What is known of their birth, their looks and their life, each as labels and texts.
pub fn particulars(sheet: &Sheet, tables: &Tables) -> [Facts; 3] {
    use Particular::*;
    let listed = |particulars: &[Particular]| -> Facts {
        let fact = |&particular: &Particular| {
            Some((particular.label(), sheet.background.get(particular)?))
        };
        particulars.iter().filter_map(fact).collect()
    };
    let fact = |label: &str, text: Option<String>| -> Facts {
        text.map(|text| (label.into(), text)).into_iter().collect()
    };
    let signs = match sheet.sunsigns[..] {
        [] => None,
        [sign] => Some(sign.to_string()),
        [sign, neighbour, ..] => Some(format!("{sign}, on the cusp of {neighbour}")),
    };
    let is_weighed = sheet.weight.hundredths() > 0;
    let hand = if sheet.hand == Handedness::Both {
        "ambidextrous"
    } else {
        sheet.hand.word()
    };
    let birth = [
        listed(&[Species]),
        fact(
            "Sex",
            (is_weighed || sheet.background.born.is_some()).then(|| sheet.sex.to_string()),
        ),
        listed(&[Born, Year]),
        fact("Sunsign", signs),
        listed(&[
            Birthplace,
            Culture,
            Parent,
            Class,
            Home,
            Siblings,
            Estrangement,
            Clanhead,
        ]),
    ];
    let looks = [
        listed(&[Height, Frame]),
        fact("Weight", is_weighed.then(|| format!("{} lb", sheet.weight))),
        listed(&[Size, Complexion, Hair, EyeColour]),
        fact("Hand", is_weighed.then(|| hand.into())),
        listed(&[Medical]),
    ];
    let virtues = sheet
        .deity
        .as_ref()
        .filter(|_| sheet.background.personality.is_some())
        .map(|deity| chargen::virtues(deity));
    let life = [
        listed(&[Occupation, Age]),
        fact("Deity", sheet.deity.as_ref().map(ToString::to_string)),
        fact(
            "Piety",
            (sheet.deity.is_some() || sheet.piety != 0).then(|| sheet.piety.to_string()),
        ),
        fact("Circle", circle(sheet, tables)),
        listed(&[Standing, SecondDeity, Personality]),
        fact(
            "Virtues",
            virtues.map(|virtues| list(virtues.iter().map(|virtue| virtue.word()), "and")),
        ),
        listed(&[Psyche, Pregame, Pence]),
        fact("Note", sheet.note.as_ref().map(ToString::to_string)),
    ];
    [birth.concat(), looks.concat(), life.concat()]
}

fn circle(sheet: &Sheet, tables: &Tables) -> Option<String> {
    let circle = sheet
        .background
        .circle
        .filter(|&circle| circle != Circle::LAY)?;
    let title = sheet
        .deity
        .as_ref()
        .and_then(|deity| tables.churches().title(deity, circle));
    let offices = tables.circle_row(circle).map(|row| &row.offices);
    let names = [title, offices.filter(|&offices| Some(offices) != title)]
        .into_iter()
        .flatten()
        .map(Name::as_str);
    Some(format!(
        "{circle}: {}",
        names.collect::<Vec<_>>().join("; ")
    ))
}
