//! The JSON of `campaign`. Its fields are promised: add to them, and change none.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Chapter, Member, Overview};
use crate::rules::{Date, Month};

#[derive(Serialize)]
pub struct DateJson {
    day: u16,
    month: Month,
    year: u64,
    time: String,
}

impl From<Date> for DateJson {
    fn from(date: Date) -> Self {
        let day = date.day_of_year();
        Self {
            day: day.day(),
            month: day.month(),
            year: date.year(),
            time: date.clock(),
        }
    }
}

impl Overview {
    pub fn json(&self) -> String {
        let member = |member: &Member| {
            json!({
                "name": member.name,
                "id": self.ids.get(&member.name),
                "ills": member.ills,
                "days_to_heal": member.days_to_heal,
                "orders": member.orders,
                "pence": member.purse,
                "piety": member.piety.unwrap_or(0),
                "history": self.history(&member.name).map(|chapter| &chapter.title).collect::<Vec<_>>(),
            })
        };
        let chapter = |chapter: &Chapter| {
            json!({
                "name": chapter.title,
                "kind": chapter.kind(),
                "closed": chapter.is_closed,
                "ends": chapter.period.ends.map(DateJson::from),
                "days": chapter.period.length.whole_days(),
                "path": chapter.save.as_ref().map(|path| path.display().to_string()),
                "characters": chapter.characters,
            })
        };
        let due = self
            .agenda
            .iter()
            .map(|due| json!({ "date": DateJson::from(due.on), "what": due.what }));
        let campaign = json!({
            "date": self.date.map(DateJson::from),
            "characters": self.members.iter().map(member).collect::<Value>(),
            "due": due.collect::<Value>(),
            "chronicle": self.chronicle.iter().map(chapter).collect::<Value>(),
            "warnings": self.warnings,
        });
        format!("{campaign:#}")
    }
}
