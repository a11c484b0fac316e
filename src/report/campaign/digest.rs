//! What a wait has come to, a line for each character.

use std::collections::BTreeMap;

use super::words;
use crate::{
    encounter::{Care, Event, Happening, Id, Learning, Remark},
    game::{Game, Moment},
    rules::{Ml, Skill},
    words::count,
};

#[derive(Default)]
struct Tally {
    /// From and to.
    skills: BTreeMap<Skill, (Ml, Ml)>,
    piety: i32,
    days_thirsty: u16,
    news: Vec<String>,
}

impl Tally {
    fn take_in(&mut self, happening: &Happening) {
        match happening {
            Happening::Learnt {
                skill,
                to,
                how: Learning::Opened,
                ..
            } => self.news.push(format!("opened {skill} at {to}")),
            Happening::Learnt {
                skill, from, to, ..
            } => self.skills.entry(*skill).or_insert((*from, *to)).1 = *to,
            Happening::Gained(_, goods) => self
                .news
                .push(format!("got {}", words::goods_in_full(goods))),
            Happening::Remarked(_, Remark::Worshipped { piety, .. }) => {
                self.piety = self.piety.saturating_add(*piety)
            }
            Happening::Remarked(_, Remark::Thirsty(days)) => self.days_thirsty = *days,
            Happening::Remarked(_, Remark::OutgrewTeacher(skill)) => {
                self.news.push(format!("outgrew the teacher of {skill}"))
            }
            Happening::Remarked(_, Remark::MaySpecialise(skill)) => {
                self.news.push(format!("may take a speciality in {skill}"))
            }
            Happening::Remarked(_, Remark::Scrapped(piece)) => {
                self.news.push(format!("the {piece} was spoilt"))
            }
            Happening::Remarked(_, Remark::FellIll(disease)) => {
                self.news.push(format!("fell ill with {disease}"))
            }
            _ => {}
        }
    }

    fn told(self) -> String {
        let skill = |(skill, (from, to)): (Skill, (Ml, Ml))| {
            if from == to {
                format!("{skill} stays {to}")
            } else {
                format!("{skill} {from} → {to}")
            }
        };
        let mut parts: Vec<String> = self.skills.into_iter().map(skill).collect();
        parts.extend((self.piety != 0).then(|| format!("piety {:+}", self.piety)));
        parts.extend(
            (self.days_thirsty > 0)
                .then(|| format!("went {} without water", count(self.days_thirsty, "day"))),
        );
        parts.extend(self.news);
        parts.join("; ")
    }
}

/// Nothing, unless time has passed since that moment and some standing order has borne fruit.
pub fn digest(game: &Game, since: Moment) -> Vec<String> {
    let events = (since.turn..game.turn_count())
        .flat_map(|turn| game.events(turn))
        .skip(since.events);
    let waited = events.skip_while(|event| !matches!(event, Event::Care(Care::Elapsed(_))));
    let mut tallies: BTreeMap<Id, Tally> = BTreeMap::new();
    for event in waited {
        match event {
            Event::Campaign(happening) => {
                if let Some(who) = happening.who() {
                    tallies.entry(who).or_default().take_in(happening);
                }
            }
            Event::Care(Care::Whole(who)) if game.now().today().is_some() => {
                tallies.entry(*who).or_default().news.push("healed".into())
            }
            _ => {}
        }
    }
    let told = tallies
        .into_iter()
        .map(|(who, tally)| (game.now().fight[who].name(), tally.told()));
    told.filter(|(_, told)| !told.is_empty())
        .map(|(name, told)| format!("{name}: {told}."))
        .collect()
}
