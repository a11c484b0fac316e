//! What each of the screen's keys offers, and the command that a choice makes.

use crate::{encounter::Id, report::campaign::offers, sequence::Scene, tui::query::Query};

#[derive(Clone, Copy)]
pub(super) enum Order {
    Date,
    Wait,
    Practise,
    Train,
    Learn,
    Earn,
    Pay,
    Buy,
    Sell,
    Make,
    Worship,
    Invoke,
    Task,
}

const SPANS: [&str; 7] = [
    "1 month", "3 months", "6 months", "1 year", "10 days", "1 day", "1 watch",
];

impl Order {
    /// Whatever is typed and fits nothing in the list is taken as it stands.
    pub(super) fn query(self, now: Scene, who: Id) -> Query {
        let name = now[who].name();
        let list = |verb: &str, choices| Query::list(format!("{name} {verb}"), "", choices);
        let purse = now[who].sheet.purse();
        match self {
            Self::Date => Query::text("The date, such as 25 Nuzyael 720", ""),
            Self::Wait => Query::of("Wait for any span, or \"until 1 Nuzyael\"", SPANS),
            Self::Practise => list("practises", offers::practice(now, who)),
            Self::Train => list("trains with a teacher in", offers::training(now, who)),
            Self::Learn => list("learns", offers::openings(now, who)),
            Self::Earn => Query::text(format!("{name} earns, such as 30d or £2"), ""),
            Self::Pay => Query::text(
                format!("{name} has {purse}, and pays a sum, or \"fees\""),
                "",
            ),
            Self::Buy => list(
                &format!("has {purse}, and buys"),
                [offers::arms(now, who), offers::gear(now)].concat(),
            ),
            Self::Sell => list("sells", offers::possessions(now, who)),
            Self::Make => list(
                &format!("has {purse}, and orders from a smith"),
                offers::arms(now, who),
            ),
            Self::Worship => list("worships by", offers::observances(now)),
            Self::Invoke => list(
                &format!("has {} piety, and invokes", now[who].piety()),
                offers::invocations(now, who),
            ),
            Self::Task => list("attempts", offers::tasks(now)),
        }
    }

    pub(super) fn line(self, name: &str, answer: &str) -> String {
        let command = match self {
            Self::Date => return format!(":date {answer}"),
            Self::Wait => return format!(":wait {answer}"),
            Self::Practise => "practise",
            Self::Train => "train",
            Self::Learn => "learn",
            Self::Earn => "earn",
            Self::Pay => "pay",
            Self::Buy => "buy",
            Self::Sell => "sell",
            Self::Make => "make",
            Self::Worship => "worship",
            Self::Invoke => "invoke",
            Self::Task => "task",
        };
        format!(":{command} {name} {answer}")
    }
}
