//! Where things are in Foundry's JSON. Any field may be missing, or of another type than usual.

use serde_json::Value;

/// The third edition counts injury and fatigue in levels, each of which is −5 to a skill.
const POINTS_PER_LEVEL: i32 = 5;

#[derive(Clone, Copy)]
pub struct Actor<'a> {
    document: &'a Value,
    pub figures: &'a Value,
    /// What the Gold module adds.
    pub gold: &'a Value,
}

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub name: &'a str,
    pub type_name: &'a str,
    pub figures: &'a Value,
    /// What the Gold module adds.
    pub gold: &'a Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Skill,
    Weapon,
    Missile,
    Baggage,
    Armour,
    Location,
    Injury,
    Talent,
    Spell,
    Invocation,
    Other,
}

impl<'a> Actor<'a> {
    /// The fields that hold HTML.
    pub const PAGES: [&'static str; 2] = ["description", "biography"];

    pub fn new(document: &'a Value) -> Self {
        Self {
            document,
            figures: figures(document),
            gold: gold(document),
        }
    }

    pub fn name(self) -> &'a str {
        text(&self.document["name"])
    }

    pub fn text(self, field: &str) -> &'a str {
        text(&self.figures[field])
    }

    pub fn is_creature(self) -> bool {
        self.document["type"] == "creature"
    }

    pub fn can_fight(self) -> bool {
        let is_alive = self.is_creature() || self.document["type"] == "character";
        is_alive && self.figures["abilities"].is_object()
    }

    /// Injury or fatigue in Gold's points, which the Gold module keeps in place of levels.
    pub fn points(self, figure: i32) -> u16 {
        const MOST: i32 = 999;
        let scale = if self.gold.is_object() {
            1
        } else {
            POINTS_PER_LEVEL
        };
        figure.saturating_mul(scale).clamp(0, MOST) as u16
    }

    pub fn items(self, kind: Kind) -> impl Iterator<Item = Item<'a>> {
        list(&self.document["items"])
            .map(Item::new)
            .filter(move |item| item.kind() == kind)
    }

    /// The names of its active effects, which were labels up to Foundry 10.
    pub fn effects(self) -> impl Iterator<Item = &'a str> {
        list(&self.document["effects"])
            .map(|effect| text_or(effect.get("name").unwrap_or(&effect["label"]), "unnamed"))
    }
}

impl<'a> Item<'a> {
    fn new(document: &'a Value) -> Self {
        Self {
            name: text_or(&document["name"], "unnamed"),
            type_name: text_or(&document["type"], "item"),
            figures: figures(document),
            gold: gold(document),
        }
    }

    pub fn kind(self) -> Kind {
        match self.type_name {
            "skill" => Kind::Skill,
            "weapongear" => Kind::Weapon,
            "missilegear" => Kind::Missile,
            "miscgear" | "containergear" => Kind::Baggage,
            "armorgear" => Kind::Armour,
            "armorlocation" => Kind::Location,
            "injury" => Kind::Injury,
            "psionic" => Kind::Talent,
            "spell" => Kind::Spell,
            "invocation" => Kind::Invocation,
            _ => Kind::Other,
        }
    }

    pub fn text(self, field: &str) -> &'a str {
        text(&self.figures[field])
    }

    pub fn number(self, field: &str) -> Option<i32> {
        number(&self.figures[field])
    }

    /// The weight of one, in pounds.
    pub fn weight(self) -> f64 {
        decimal(&self.figures["weight"]).unwrap_or(0.0).max(0.0)
    }

    /// How many are carried.
    pub fn count(self) -> u16 {
        if self.figures["isCarried"] == false {
            return 0;
        }
        let quantity = self.number("quantity").unwrap_or(1);
        quantity.clamp(0, u16::MAX.into()) as u16
    }

    pub fn is_equipped(self) -> bool {
        self.figures["isEquipped"] != false
    }
}

/// The figures are under `data` up to Foundry 9, and under `system` from 10.
fn figures(document: &Value) -> &Value {
    document.get("system").unwrap_or(&document["data"])
}

fn gold(document: &Value) -> &Value {
    &document["flags"]["hm-gold"]
}

/// Foundry keeps numbers as numbers or as text.
fn decimal(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| text(value).parse().ok())
}

pub fn number(value: &Value) -> Option<i32> {
    decimal(value).map(|number| number.round() as i32)
}

/// An impact or a protective value. Foundry has −1 for none.
pub fn rating(figure: i32) -> u8 {
    figure.clamp(0, 99) as u8
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}

fn text_or<'a>(value: &'a Value, blank: &'a str) -> &'a str {
    match text(value) {
        "" => blank,
        text => text,
    }
}

pub fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
