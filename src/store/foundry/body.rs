//! Who an actor is: sex, sunsign, shape, weight and attributes.

use serde_json::Value;

use super::{
    account::Draft,
    actor::{Actor, Kind, number},
    names::{is_misspelling, key},
};
use crate::{
    character::Sex,
    rules::{Attribute, Body, Part, Pounds, Score, Sunsign},
    words::{Name, Word, count, fold},
};

/// Gold's attributes that the third edition lacks, and the nearest that it has.
const STAND_INS: [(Attribute, &str); 3] = [
    (Attribute::Endurance, "stamina"),
    (Attribute::Speed, "agility"),
    (Attribute::Touch, "dexterity"),
];

pub fn describe(draft: &mut Draft) {
    if draft.actor.name().is_empty() {
        draft.account.guessed("a name, since it has none");
    }
    draft.sheet.note = Some(note(draft.actor));
    sex(draft);
    sunsign(draft);
    shape(draft);
    weight(draft);
    attributes(draft);
}

fn note(actor: Actor) -> Name {
    let mut sentences = vec![
        "Imported from Foundry VTT",
        actor.text("species"),
        actor.text("occupation"),
    ];
    sentences.retain(|sentence| !sentence.is_empty());
    Name::lossy(&(sentences.join(". ") + "."))
}

fn sex(draft: &mut Draft) {
    let written = draft.actor.text("gender");
    match Sex::typed(written) {
        _ if written.is_empty() => {}
        Ok(sex) => draft.sheet.sex = sex,
        Err(_) => draft.account.skipped(format!("sex \"{written}\"")),
    }
}

fn sunsign(draft: &mut Draft) {
    let written = draft.actor.text("sunsign");
    let signs: Option<Vec<Sunsign>> = written
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("cusp"))
        .map(sign)
        .collect();
    match signs {
        Some(signs) if signs.len() <= 2 => draft.sheet.sunsigns = signs,
        _ => draft.account.skipped(format!("sunsign \"{written}\"")),
    }
}

/// Foundry has "Feniri" for Feneri.
fn sign(word: &str) -> Option<Sunsign> {
    let is_meant = |sign: &Sunsign| is_misspelling(&key(sign.word()), &key(word));
    let spelt = Sunsign::typed(word).ok();
    spelt.or_else(|| Sunsign::ALL.iter().copied().find(is_meant))
}

fn shape(draft: &mut Draft) {
    let actor = draft.actor;
    let has = |part: Part| {
        let mut places = actor.items(Kind::Location);
        places.any(|place| fold(place.name).contains(part.word()))
    };
    if actor.is_creature() && !has(Part::Hand) {
        draft.sheet.reshape(Body::Quadruped);
        draft.sheet.wings = has(Part::Wing);
        draft.account.guessed("a quadruped");
    }
}

fn weight(draft: &mut Draft) {
    let mut pages = Actor::PAGES.into_iter();
    if let Some(weight) = pages.find_map(|page| weight_in(draft.actor.text(page))) {
        draft.sheet.weight = weight;
        draft.account.converted(format!("weight {weight} lb"));
    } else {
        let usual = draft.sheet.weight;
        draft.account.guessed(format!("weight {usual} lb"));
    }
}

/// The figure after "Weight" in a table or a list: in the same cell, or else in the next.
fn weight_in(html: &str) -> Option<Pounds> {
    let html = html.replace("&nbsp;", " ").to_lowercase();
    let mut cells = html
        .split('<')
        .map(|tag| tag.split_once('>').map_or(tag, |(_, text)| text))
        .map(|cell| cell.trim_matches(|c: char| !c.is_alphanumeric()))
        .filter(|cell| !cell.is_empty());
    let rest = cells.find_map(|cell| cell.strip_prefix("weight"))?;
    pounds(rest).or_else(|| pounds(cells.next()?))
}

/// The first number in "1,200 lbs", "about 80 kg" or "2-3 tons".
fn pounds(text: &str) -> Option<Pounds> {
    let text = text.replace(',', "");
    let from_figure = &text[text.find(|c: char| c.is_ascii_digit())?..];
    let mut figures = from_figure.split(|c: char| !c.is_ascii_digit() && c != '.');
    let figure: f64 = figures.next()?.parse().ok()?;
    let mut words = from_figure.split(|c: char| !c.is_alphabetic());
    let scale = match words.find(|word| !matches!(*word, "" | "to")) {
        Some("kg") => 2.2,
        Some("ton" | "tons") => 2000.0,
        _ => 1.0,
    };
    let weight = Pounds::try_from(figure * scale).ok()?;
    (weight > Pounds::default()).then_some(weight)
}

fn attributes(draft: &mut Draft) {
    for &attribute in Attribute::ALL {
        if let Some(score) = score(draft, attribute.spellings()[1]) {
            draft.sheet.attributes.insert(attribute, score);
        }
    }
    let mut stood_in = Vec::new();
    for (attribute, theirs) in STAND_INS {
        if !draft.sheet.attributes.contains_key(&attribute)
            && let Some(score) = score(draft, theirs)
        {
            let ours = attribute.spellings()[1];
            draft.sheet.attributes.insert(attribute, score);
            draft
                .account
                .guessed(format!("{ours} {score} from {theirs}"));
            stood_in.push(theirs);
        }
    }
    let total = count(draft.sheet.attributes.len(), "attribute");
    draft.account.converted(total);

    let actor = draft.actor;
    let abilities = actor.figures["abilities"].as_object().into_iter().flatten();
    let flags = actor.gold.as_object().into_iter().flatten();
    let others = abilities
        .map(|(name, value)| (name.as_str(), value))
        .chain(flags.filter_map(|(name, value)| Some((name.strip_prefix("ability-")?, value))));
    for (name, value) in others {
        let is_ours = Attribute::ALL.iter().any(|it| it.spellings()[1] == name);
        if !is_ours
            && !stood_in.contains(&name)
            && let Some(figure @ 1..) = number(base(value))
        {
            draft.account.skipped(format!("{name} {figure}"));
        }
    }
}

/// The Gold module's figure comes before the third edition's.
fn score(draft: &mut Draft, name: &str) -> Option<Score> {
    let Actor { figures, gold, .. } = draft.actor;
    let places = [
        &gold[format!("ability-{name}")],
        &gold[name],
        &gold["ability"][name],
        &gold["abilities"][name],
        &figures["abilities"][name],
    ];
    let mut values = places.into_iter().map(base);
    values.find_map(|value| draft.account.bounded(name, value, Score::clamped))
}

fn base(ability: &Value) -> &Value {
    ability.get("base").unwrap_or(ability)
}
