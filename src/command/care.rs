//! Commands for the aftermath.

use super::{
    Command, Mistake, Parsed, args::Args, battlefield::in_force, campaign, rulings::facts,
    wounds::numbered,
};
use crate::{
    character::{AilmentKind, Wound},
    encounter::{About, Attendant, Care, Event, Id, Rounds, State, Topic},
    rules::{Rate, Remedy},
    sequence::{AftermathChoice, Answer, CURE, Choice, Exposure, Hurt, Order, Prompt, Ruling},
    words::{Name, find},
};

fn order(order: Order) -> Parsed {
    Ok(Command::Rule(Ruling::Care(order)))
}

fn refuse<T>(why: impl Into<String>) -> Result<T, Mistake> {
    Err(Mistake(why.into()))
}

/// Treatment and time need a fight that is decided, and nothing else half done.
pub(super) fn at_leisure(args: &Args) -> Result<(), Mistake> {
    let now = args.now();
    let about = args.game.question().key.about;
    match about {
        _ if now.verdict.is_none() && !now.is_triage() => {
            refuse("the fight is not decided; \"end\" ends it now")
        }
        About::Choice(_) if !now.ward.is_busy() => Ok(()),
        _ => refuse("finish the open roll first, or undo"),
    }
}

/// Takes a choice of the closing menu, or says why it is not there.
pub fn errand(args: &Args, choice: Choice, otherwise: &str) -> Parsed {
    at_leisure(args)?;
    let question = args.game.question();
    match &question.prompt {
        Prompt::Menu(menu) if menu.allows(choice) => Ok(Command::Choose(Answer::Chose(choice))),
        _ if question.key.about == About::Choice(Topic::Aftermath) => refuse(otherwise),
        _ => refuse("answer the open question first, or undo"),
    }
}

/// "[by HEALER] [supplies ±N]", which come last.
fn provisions(args: &mut Args) -> Result<Rounds, Mistake> {
    at_leisure(args)?;
    let supplies = args
        .option("supplies", |tail| tail.number("a modifier", -100, 100))?
        .unwrap_or(0);
    let by = args.option("by", Args::person)?;
    match by.map(|by| &args.now().fight[by]) {
        Some(healer) if !args.now().can_tend(healer.id) => {
            refuse(format!("{} is in no state to treat anyone", healer.name()))
        }
        _ => Ok(Rounds {
            by,
            supplies,
            ..Rounds::default()
        }),
    }
}

fn patient(args: &mut Args) -> Result<Id, Mistake> {
    let patient = &args.now().fight[args.person()?];
    match patient.states().next() {
        Some(State::Fled) => refuse(format!(
            "{} has fled; \"unset {0} fled\" brings them back",
            patient.name()
        )),
        Some(state) if !patient.is_present() => refuse(format!("{} is {state}", patient.name())),
        _ => Ok(patient.id),
    }
}

pub fn treat(args: &mut Args) -> Parsed {
    let now = args.now();
    let rounds = provisions(args)?;
    let mut alone = args.clone();
    if let Ok(who) = patient(&mut alone)
        && let Some(wound) = numbered(&mut alone, who)?
    {
        *args = alone;
        if !wound.is_untreated() {
            return refuse("a wound can be treated only once");
        }
        return operate(args, rounds, who, &wound);
    }
    let patients = if args.is_empty() {
        now.everyone().map(|each| each.id).collect()
    } else {
        args.people()?
    };
    if !patients.iter().any(|&who| {
        (now[who].is_present() || now.will_rejoin(who))
            && now[who].wounds.iter().any(Wound::is_untreated)
    }) {
        return refuse("there is no untreated wound there");
    }
    order(Order::Treat(Rounds { patients, ..rounds }))
}

/// An amputation or a cautery.
pub fn apply(args: &mut Args, remedy: Remedy) -> Parsed {
    let now = args.now();
    let rounds = provisions(args)?;
    let who = patient(args)?;
    let wound = match (numbered(args, who)?, &now.fight[who].wounds[..]) {
        (Some(wound), _) | (None, &[wound]) => wound,
        _ => return Err(args.expected("a wound's number")),
    };
    match remedy {
        Remedy::Amputation if now.amputation_site(&wound).is_none() => {
            refuse("only a limb can be amputated, and not once an infection has left it")
        }
        Remedy::Cautery if !now.tables.care.is_open(wound.aspect, wound.points) => {
            refuse("only an open wound can be cauterised")
        }
        Remedy::Cautery if wound.is_untreated() => {
            refuse("treat the wound first, to give it a healing rate")
        }
        Remedy::Cautery if wound.mending.cauterised => {
            refuse("that wound has been cauterised already")
        }
        _ => operate(
            args,
            Rounds {
                remedy: Some(remedy),
                ..rounds
            },
            who,
            &wound,
        ),
    }
}

fn operate(args: &Args, rounds: Rounds, who: Id, wound: &Wound) -> Parsed {
    match (args.now().case(&rounds, who, wound), rounds.by) {
        (Some(_), _) => order(Order::Treat(Rounds {
            patients: vec![who],
            wound: Some(wound.id),
            ..rounds
        })),
        (None, Some(_)) => refuse("nobody can do that to themselves"),
        (None, None) => refuse("nobody on that side is fit to do it; name someone with \"by\""),
    }
}

pub fn wait(args: &mut Args) -> Parsed {
    if args.is_empty() {
        return errand(args, Choice::Errand(AftermathChoice::Wait), "");
    }
    let span = if args.keyword("until") {
        campaign::span_until(args)?
    } else {
        args.rest().parse()?
    };
    at_leisure(args).and_then(|()| order(Order::Wait(span)))
}

pub fn nurse(args: &mut Args) -> Parsed {
    let now = args.now();
    let people = args.people()?;
    let mut regimens: Vec<_> = people.iter().map(|&who| now[who].regimen).collect();
    loop {
        if args.keyword("by") {
            let attendant = attendant(args)?;
            for regimen in regimens.iter_mut() {
                regimen.attendant = attendant;
            }
        } else if args.keyword("rest") {
            let rest = args.number("hours a day", 0, 24)?;
            for regimen in regimens.iter_mut() {
                regimen.rest = rest;
            }
        } else if args.keyword("medicine") {
            let medicine = args.number("a modifier", -100, 100)?;
            for regimen in regimens.iter_mut() {
                regimen.medicine = medicine;
            }
        } else if args.keyword("food") {
            let diet = args.word()?;
            for regimen in regimens.iter_mut() {
                regimen.diet = diet;
            }
        } else {
            return Err(args.expected("by, rest, medicine or food"));
        }
        if args.is_empty() {
            return facts(
                people
                    .into_iter()
                    .zip(regimens)
                    .map(|(who, regimen)| Event::Care(Care::RegimenSet(who, regimen))),
            );
        }
    }
}

fn attendant(args: &mut Args) -> Result<Attendant, Mistake> {
    if args.keyword("nobody") {
        return Ok(Attendant::Nobody);
    } else if args.keyword("best") {
        return Ok(Attendant::Best);
    }
    match args.person()? {
        id if args.now().is_physician(id) => Ok(Attendant::Chosen(id)),
        id => refuse(format!("{} has no Physician skill", args.now()[id].name())),
    }
}

/// "WHO NAME H4 [C3] [every SPAN]". A poison needs neither a name nor a rate.
pub fn expose(args: &mut Args, kind: AilmentKind) -> Parsed {
    let every = args.option("every", |tail| Ok(tail.rest().parse()?))?;
    let people = args.people()?;
    let mut rate = None;
    let mut contagion = None;
    let mut words = Vec::new();
    while let Some(word) = args.next_if(|word| Some(word.to_owned())) {
        let figure = |letters| {
            word.strip_prefix(letters)
                .filter(|rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
        };
        if figure(['H', 'h']).is_some() {
            let within = word
                .parse()
                .ok()
                .filter(|rate| (Rate::LEAST..=Rate::MILD).contains(rate));
            rate = Some(
                within.ok_or_else(|| Mistake("a healing rate here runs from H1 to H5".into()))?,
            );
        } else if let Some(index) = figure(['C', 'c']) {
            let within = index.parse().ok().filter(|index| (1..=7).contains(index));
            contagion =
                Some(within.ok_or_else(|| Mistake("a contagion index runs from C1 to C7".into()))?);
        } else {
            words.push(word);
        }
    }
    if kind == AilmentKind::Disease && rate.is_none() {
        return campaign::road::meet(args, &people, &words.join(" "));
    }
    let name = if words.is_empty() {
        Name::lossy(&kind.to_string())
    } else {
        words.join(" ").parse()?
    };
    order(Order::Expose(
        people,
        Exposure {
            name,
            kind,
            rate,
            contagion,
            every,
        },
    ))
}

/// A wound by its number, or an ailment by its name; or nothing, for all of them.
pub(super) fn hurt(args: &mut Args, who: Id) -> Result<Option<Hurt>, Mistake> {
    let patient = &args.now().fight[who];
    if !patient.is_patient() {
        return refuse(format!("{} has no wound or ailment", patient.name()));
    } else if args.is_empty() || args.keyword("all") {
        return Ok(None);
    } else if patient.is(State::Shock) && args.keyword("shock") {
        return Ok(Some(Hurt::Shock));
    } else if patient.bloodloss > 0 && args.keyword("blood") {
        return Ok(Some(Hurt::Blood));
    } else if let Some(wound) = numbered(args, who)? {
        return Ok(Some(Hurt::Wound(wound.id)));
    }
    let names = || {
        patient
            .ailments
            .iter()
            .map(|ailment| (&ailment.name, ailment.name))
    };
    args.phrase("a wound's number or an ailment", |name| {
        find("ailment", name, names())
    })
    .map(|name| Some(Hurt::Ailment(name)))
}

pub fn bonus(args: &mut Args) -> Parsed {
    let rolls = args
        .option("times", |tail| tail.number("a number of rolls", 1, 20))?
        .unwrap_or(1);
    let who = patient(args)?;
    order(Order::Bonus {
        who,
        hurt: hurt(args, who)?,
        rolls,
    })
}

pub fn cure(args: &mut Args) -> Parsed {
    let by = args.option("by", Args::person)?;
    let who = patient(args)?;
    match by.map(|by| &args.now().fight[by]) {
        Some(cleric) if !cleric.can_defend() || args.now().ritual(cleric.id).is_none() => refuse(
            format!("{} must be awake and have a Ritual skill", cleric.name()),
        ),
        cleric => {
            let cure = Ruling::Care(Order::Cure {
                who,
                hurt: hurt(args, who)?,
                by,
            });
            match cleric {
                Some(cleric) => campaign::religion::on_terms(args, cleric.id, CURE, cure),
                None => Ok(Command::Rule(cure)),
            }
        }
    }
}

pub fn quicken(args: &mut Args) -> Parsed {
    let now = args.now();
    in_force(now.options.psionic_healing, "psionic-healing")?;
    let by = args.option("by", Args::person)?;
    let who = patient(args)?;
    let (Some(hurt), Some(by)) = (hurt(args, who)?, by) else {
        return Err(args.expected("a wound's number or an ailment, and \"by\" whom"));
    };
    if by == who || !now[by].can_defend() || now.healing_talent(by).is_none() {
        refuse("it takes someone else, awake and with a power called Healing")
    } else if !now.can_quicken(who, &hurt) {
        refuse("the talent can do nothing for shock, blood or a poison, or at H0")
    } else {
        order(Order::Quicken { who, hurt, by })
    }
}

/// With a skill named, it is a roll that the GM awards.
pub fn develop(args: &mut Args) -> Parsed {
    const NONE_DUE: &str = "no development roll is due; \"develop WHO SKILL\" awards one";
    if args.is_empty() {
        return errand(args, Choice::Errand(AftermathChoice::Develop), NONE_DUE);
    }
    let now = args.now();
    let people = args.people()?;
    let lessons: Vec<_> = match people[..] {
        [who] if !args.is_empty() => {
            let skills = now.tables.skills_with(&now.fight[who].sheet.weapons);
            let skill = args.phrase("a skill", |name| {
                find("skill", name, skills.iter().map(|&skill| (&skill.0, skill)))
            })?;
            if now.is_at_limit(who, skill) {
                return refuse(format!("{}'s {skill} can go no higher", now[who].name()));
            }
            vec![(who, *skill)]
        }
        _ => at_leisure(args).map(|()| {
            people
                .iter()
                .flat_map(|&who| now.lessons_of(who))
                .map(|(_, lesson)| lesson)
                .collect()
        })?,
    };
    if lessons.is_empty() {
        refuse(NONE_DUE)
    } else {
        order(Order::Develop(lessons))
    }
}

pub fn repair(args: &mut Args) -> Parsed {
    const SOUND: &str = "nothing there needs repair";
    if args.is_empty() {
        return errand(args, Choice::Errand(AftermathChoice::Repair), SOUND);
    }
    let now = args.now();
    let people = args.people()?;
    let mut gear: Vec<_> = people
        .iter()
        .flat_map(|&who| now.damaged_gear_of(who))
        .map(|(_, gear)| gear)
        .collect();
    if gear.is_empty() {
        return refuse(SOUND);
    } else if !args.is_empty() {
        let named = gear
            .iter()
            .filter_map(|&(who, item)| Some((now.estimate(who, item)?.name, (who, item))));
        gear = vec![find("damaged thing", &args.rest(), named)?];
    }
    order(Order::Repair(gear))
}
