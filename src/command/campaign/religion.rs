//! `worship`, `piety`, `advance`, `invoke` and `trait`.

use super::{Parsed, happenings, skills::is_nothing, today, undertaking, unless, unless_barred};
use crate::{
    command::{Command, Mistake, args::Args, care::at_leisure, rulings::facts},
    encounter::{Event, Happening, Id, State},
    rules::{Skill, Whom},
    sequence::{Restriction, Ruling, Undertaking, campaign::religion},
    words::{Name, find},
};

const MOST_AWARDED: i32 = 10_000;

pub fn worship(args: &mut Args, who: Id) -> Parsed {
    let now = args.now();
    if is_nothing(args) {
        return Ok(Command::Rule(happenings([Happening::Observes(
            who,
            Vec::new(),
        )])));
    }
    let observances = &now.tables.churches().observances;
    let observance = args.phrase("an observance, such as prayer", |name| {
        find(
            "observance",
            name,
            observances.iter().map(|each| (&each.name, each)),
        )
    })?;
    let name = observance.name;
    let ruling = if args.keyword("once") || observance.days.is_none() {
        undertaking(Undertaking::Worship {
            who,
            observance: name,
        })
    } else {
        let mut kept = now[who].sheet.pursuits.observances.clone();
        kept.retain(|other| *other != name);
        kept.push(name);
        happenings([Happening::Observes(who, kept)])
    };
    unless_barred(
        args,
        who,
        religion::bar_to_worship(now, who, observance),
        ruling,
    )
}

pub fn piety(args: &mut Args, who: Id) -> Parsed {
    let change = args.number("a change", -MOST_AWARDED, MOST_AWARDED)?;
    facts([Event::Piety { who, change }])
}

pub fn advance(args: &mut Args) -> Parsed {
    let now = args.now();
    let who = args.person()?;
    today(args)?;
    if religion::next_circle(now, who).is_none() {
        return Err(Mistake(format!(
            "there is no circle above {}'s",
            now[who].name()
        )));
    }
    unless_barred(
        args,
        who,
        religion::bar_to_advancing(now, who),
        undertaking(Undertaking::Advance(who)),
    )
}

pub(super) fn invocation(args: &mut Args) -> Result<Name, Mistake> {
    let all = &args.now().tables.rites.invocations;
    args.phrase("an invocation", |name| {
        find(
            "invocation",
            name,
            all.iter().map(|each| (&each.name, each.name)),
        )
    })
}

fn objection_to(args: &Args, who: Id, invocation: &str) -> Option<String> {
    let cleric = &args.now().fight[who];
    let (name, terms) = (cleric.name(), args.now().terms(who, invocation));
    terms.restriction.map(|restriction| match restriction {
        Restriction::TooLittlePiety => format!(
            "{invocation} costs {} piety, and {name} has {}",
            terms.piety,
            cleric.piety()
        ),
        Restriction::HigherCircle => {
            format!("{invocation} is of circle {}, above {name}'s", terms.circle)
        }
        _ => format!("{name}'s church does not teach {invocation}"),
    })
}

/// The ruling, if that cleric's church, circle and piety allow the invocation.
pub fn on_terms(args: &Args, who: Id, invocation: &str, ruling: Ruling) -> Parsed {
    unless(args, who, objection_to(args, who, invocation), ruling)
}

/// As a skill of its own. It costs no piety.
pub(super) fn learn(args: &Args, who: Id, invocation: Name) -> Parsed {
    let now = args.now();
    let name = now[who].name();
    let objection = match now.terms(who, &invocation).restriction {
        _ if now.ritual(who).is_none() => Some(format!("{name} has no Ritual skill")),
        _ if now[who]
            .sheet
            .skills
            .contains_key(&Skill::invocation().of_variety(&invocation)) =>
        {
            Some(format!("{name} has {invocation} already"))
        }
        Some(Restriction::TooLittlePiety) => None,
        _ => objection_to(args, who, &invocation),
    };
    unless(
        args,
        who,
        objection,
        undertaking(Undertaking::LearnInvocation { who, invocation }),
    )
}

pub fn invoke(args: &mut Args) -> Parsed {
    let now = args.now();
    let who = args.person()?;
    let subject = args.option("on", Args::person)?;
    let invocation = invocation(args)?;
    at_leisure(args)?;
    if !now[who].can_defend() || now.ritual(who).is_none() {
        return Err(Mistake(format!(
            "{} must be awake and have a Ritual skill",
            now[who].name()
        )));
    }
    let listed = now
        .tables
        .rites
        .invocations
        .iter()
        .find(|each| each.name == invocation);
    let subject = match (listed.and_then(|listed| listed.subject), subject) {
        (None, _) => None,
        (Some(_), None) => return Err(args.expected("\"on\" whom")),
        (Some(Whom::Dead), Some(subject)) if !now[subject].is(State::Dead) => {
            return Err(Mistake(format!("{} is not dead", now[subject].name())));
        }
        (Some(_), subject) => subject,
    };
    on_terms(
        args,
        who,
        &invocation,
        undertaking(Undertaking::Invoke {
            who,
            invocation,
            subject,
        }),
    )
}

pub fn act_on_trait(args: &mut Args, who: Id) -> Parsed {
    let leaning = args.word()?;
    let roll = if args.keyword("casual") {
        Undertaking::CasualTrait { who, leaning }
    } else {
        Undertaking::Trait { who, leaning }
    };
    Ok(Command::Rule(undertaking(roll)))
}
