//! Each of the party at a glance, and what falls due for them.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use super::words;
use crate::{
    character::Goods,
    encounter::{Combatant, Id, State},
    report::{phrases::states, ward::ailment},
    rules::{Circle, Date, Minutes, Pence},
    sequence::{
        Scene,
        campaign::{market, next_upkeep},
    },
    words::{Name, capitalised, count, signed},
};

pub struct Member {
    pub who: Id,
    pub name: Name,
    /// Nothing, for someone who is well.
    pub ills: Option<String>,
    /// At the average gain, if every wound will heal.
    pub days_to_heal: Option<u32>,
    pub orders: Vec<String>,
    pub purse: Pence,
    /// Nothing, for someone who has neither a deity nor any piety.
    pub piety: Option<i32>,
    pub affairs: Vec<String>,
    /// "Longswords 82", the highest first.
    pub skills: Vec<String>,
    /// Weapons and armour.
    pub arms: Vec<String>,
}

/// Something that falls due.
pub struct Appointment {
    pub on: Date,
    pub what: String,
}

impl Member {
    pub fn of(now: Scene, one: &Combatant) -> Self {
        let days_to_heal = days_to_heal(now, one);
        let mut skills: Vec<_> = one.sheet.skills.iter().collect();
        sort_by_key(&mut skills, |&(_, ml)| Reverse(ml));
        Self {
            who: one.id,
            name: *one.name(),
            ills: ills(now, one, days_to_heal),
            days_to_heal,
            orders: words::standing_orders(&one.sheet.pursuits),
            purse: one.sheet.purse(),
            piety: (one.sheet.deity.is_some() || one.piety() != 0).then(|| one.piety()),
            affairs: affairs(now, one.id),
            arms: one
                .possessions()
                .iter()
                .filter(|goods| !matches!(goods, Goods::Gear(_)))
                .map(words::goods_in_full)
                .collect(),
            skills: skills
                .into_iter()
                .map(|(skill, ml)| format!("{skill} {ml}"))
                .collect(),
        }
    }
}

fn days_to_heal(now: Scene, one: &Combatant) -> Option<u32> {
    let open = one
        .wounds
        .iter()
        .zip(now.days_to_heal(one.id))
        .filter(|(wound, _)| wound.points > 0);
    let days: Option<Vec<u32>> = open.map(|(_, days)| days).collect();
    days?.into_iter().max().filter(|_| one.is_present())
}

fn ills(now: Scene, one: &Combatant, days_to_heal: Option<u32>) -> Option<String> {
    if one.is(State::Dead) {
        return Some("dead".into());
    }
    let until = |days: u32| match now.today() {
        Some(today) => format!(" until ~{}", today.plus(Minutes::days(days)).day_of_year()),
        None => format!(" for ~{}", count(days, "day")),
    };
    let mut ills: Vec<String> = states(one)
        .iter()
        .filter(|&&state| state <= State::Shock)
        .map(ToString::to_string)
        .collect();
    ills.extend((one.injury() > 0).then(|| {
        format!(
            "{} IP{}",
            one.injury(),
            days_to_heal.map(until).unwrap_or_default()
        )
    }));
    ills.extend(
        one.wounds
            .iter()
            .any(|wound| wound.mending.infection.is_some())
            .then(|| "infected".into()),
    );
    ills.extend((one.bloodloss > 0).then(|| format!("bloodloss {}", one.bloodloss)));
    ills.extend(one.ailments.iter().map(ailment));
    ills.extend(
        one.specials
            .iter()
            .map(|special| format!("{} {}", signed(special.amount), special.name)),
    );
    (!ills.is_empty()).then(|| ills.join(", "))
}

/// A line each for the purse, the church, the standing orders, what is awaited, and the load list; if there is any.
pub fn affairs(now: Scene, who: Id) -> Vec<String> {
    let sheet = &now[who].sheet;
    let fees = Some(market::fees(now, who)).filter(|&fees| fees != Pence::default());
    let owing = fees
        .map(|fees| format!(", and owes {fees} in fees"))
        .unwrap_or_default();
    let mut lines: Vec<String> = sheet
        .background
        .pence
        .map(|purse| format!("Purse {purse}{owing}"))
        .into_iter()
        .collect();
    lines.extend(
        faith(now, who).filter(|_| sheet.background.circle.is_some() || now.today().is_some()),
    );
    lines.extend(
        words::standing_orders(&sheet.pursuits)
            .iter()
            .map(|order| capitalised(order)),
    );
    let numbered = (1..).zip(&sheet.pursuits.pending);
    lines.extend(numbered.map(|(number, pending)| {
        format!(
            "Due {number}: {}, {}",
            words::due(&pending.what),
            pending.due.day()
        )
    }));
    let rust = sheet.pursuits.maintenance.rust;
    lines.extend((rust > 0).then(|| format!("Rust of {}", count(rust, "month"))));
    let load: Vec<String> = sheet.belongings.iter().map(ToString::to_string).collect();
    lines.extend((!load.is_empty()).then(|| format!("Carries {}", load.join(", "))));
    lines
}

/// "Peoni, circle 2 (Reslava)".
fn faith(now: Scene, who: Id) -> Option<String> {
    let deity = now[who].sheet.deity.as_ref()?;
    let circle = Some(now.circle(who)).filter(|&circle| circle > Circle::LAY);
    let rank = circle.map(|circle| match now.tables.churches().title(deity, circle) {
        Some(title) => format!(", circle {circle} ({title})"),
        None => format!(", circle {circle}"),
    });
    Some(format!("{deity}{}", rank.unwrap_or_default()))
}

impl Appointment {
    /// The soonest first. Without a date there are none.
    pub fn all(now: Scene, members: &[Member]) -> Vec<Self> {
        let Some(today) = now.today() else {
            return Vec::new();
        };
        let upkeep = next_upkeep(now).map(|midnight| Self {
            on: midnight.minus(Minutes(1)),
            what: "the month's end".into(),
        });
        let mut all: Vec<Self> = upkeep.into_iter().collect();
        for member in members.iter().filter(|member| now[member.who].is_present()) {
            let name = &member.name;
            let pending = &now[member.who].sheet.pursuits.pending;
            all.extend(pending.iter().map(|pending| Self {
                on: pending.due,
                what: format!("{name}: {}", words::due(&pending.what)),
            }));
            all.extend(member.days_to_heal.map(|days| Self {
                on: today.plus(Minutes::days(days)),
                what: format!("{name}: healed, at a guess"),
            }));
        }
        sort_by_key(&mut all, |appointment| appointment.on);
        all
    }
}
