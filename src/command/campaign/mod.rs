//! Commands for the months between fights.

pub mod religion;
pub mod road;
pub mod skills;
pub mod smithing;
pub mod tasks;
pub mod trade;
mod wares;

use super::{Command, Mistake, View, args::Args};
use crate::{
    character::{Due, Pending},
    command::Parsed,
    encounter::{Event, Happening, Id},
    rules::{Date, DayOfYear, Minutes},
    sequence::{
        Ruling, Undertaking,
        campaign::{Bar, setting_date},
    },
};

const LAST_YEAR: u64 = 9_999;

fn happenings(all: impl IntoIterator<Item = Happening>) -> Ruling {
    Ruling::Facts(all.into_iter().map(Event::from).collect())
}

fn undertaking(undertaking: Undertaking) -> Ruling {
    Ruling::Campaign(Box::new(undertaking))
}

fn today(args: &Args) -> Result<Date, Mistake> {
    args.now()
        .today()
        .ok_or_else(|| Mistake("that needs a date; set one like \"date 25 Nuzyael 720\"".into()))
}

fn expecting(args: &Args, who: Id, after: Minutes, what: Due) -> Result<Happening, Mistake> {
    let due = today(args)?.plus(after);
    Ok(Happening::Expects(who, Pending { due, what }))
}

/// The ruling, unless there is an objection to it. One that is forced past an objection is marked in the log.
fn unless(args: &Args, who: Id, objection: Option<String>, ruling: Ruling) -> Parsed {
    match objection {
        None => Ok(Command::Rule(ruling)),
        Some(_) if args.is_forced => Ok(Command::Rule(Ruling::Each(vec![
            Ruling::Facts(vec![Event::Allowed(who)]),
            ruling,
        ]))),
        Some(objection) => Err(refusal(&objection)),
    }
}

fn refusal(objection: &str) -> Mistake {
    Mistake(format!(
        "{objection}; \"force\" before the command does it anyway"
    ))
}

fn unless_barred(args: &Args, who: Id, bar: Option<Bar>, ruling: Ruling) -> Parsed {
    let objection = bar.map(|bar| objection(&bar, args.now()[who].name()));
    unless(args, who, objection, ruling)
}

fn objection(bar: &Bar, who: &str) -> String {
    match bar {
        Bar::Unaffordable { price, purse } => format!("that costs {price}, and {who} has {purse}"),
        Bar::NotOpen(skill) => format!("{who} has not opened {skill}, as \"learn\" would"),
        Bar::AlreadyOpen(skill) => format!("{who} has opened {skill} already, or is about to"),
        Bar::NeedsBattle(skill) => format!("only a fight improves {skill}"),
        Bar::NeedsTeacher(skill) => format!("{skill} improves only with a teacher, by \"train\""),
        Bar::PoorTeacher(least) => format!("{who}'s teacher must have an ML of {least}"),
        Bar::AtLimit(skill) => format!("{who}'s {skill} can go no higher that way"),
        Bar::WrongSize(size) => format!("it would not fit {who}, who is of size {size}"),
        Bar::Godless => format!("{who} has no deity (\"edit {who} deity NAME\")"),
        Bar::Fed => format!("{who} is eating; \"nurse {who} food none\" begins a fast"),
        Bar::NothingToOffer => format!("{who} has nothing to sacrifice"),
        Bar::CrowdedForge(most) => format!("a smith can have only {most} assistants"),
        Bar::Unqualified(circle, least) => format!("circle {circle} needs a Ritual ML of {least}"),
        Bar::AppliedLately(again) => format!("{who} can apply again on {}", again.day()),
    }
}

pub fn show(args: &mut Args) -> Parsed {
    let wants_json = args.keyword("--json") || args.keyword("json");
    Ok(Command::Show(if wants_json {
        View::CampaignAsJson
    } else {
        View::Campaign
    }))
}

pub fn date(args: &mut Args) -> Parsed {
    if args.is_empty() {
        return show(args);
    }
    let date: Date = args.rest().parse()?;
    match args.now().today() {
        _ if date.year() > LAST_YEAR => Err(Mistake(format!(
            "the calendar ends with the year {LAST_YEAR}"
        ))),
        Some(today) if date < today && !args.is_forced => Err(refusal(&backwards(today))),
        _ => Ok(Command::Rule(Ruling::Facts(setting_date(args.now(), date)))),
    }
}

fn backwards(today: Date) -> String {
    format!("it is {today} already, and time does not run backwards")
}

/// A date without a year is the next of that name.
pub(super) fn span_until(args: &mut Args) -> Result<Minutes, Mistake> {
    let today = today(args)?;
    let text = args.rest();
    let date = match text.parse::<DayOfYear>() {
        Ok(day) => today.coming(day),
        Err(_) => text.parse()?,
    };
    match date.since(today) {
        Minutes(0) => Err(Mistake(backwards(today))),
        span => Ok(span.within_limit()?),
    }
}

pub fn cancel(args: &mut Args) -> Parsed {
    let who = args.person()?;
    let one = &args.now().fight[who];
    let pending = match &one.sheet.pursuits.pending[..] {
        [] => return Err(Mistake(format!("nothing falls due for {}", one.name()))),
        [only] if args.is_empty() => only,
        all => &all[args.number::<usize>("its number on the sheet", 1, all.len() as i32)? - 1],
    };
    Ok(Command::Rule(happenings([Happening::Cancelled(
        who,
        pending.clone(),
    )])))
}
