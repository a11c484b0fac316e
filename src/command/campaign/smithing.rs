//! `make`, `mend`, `patch`, `neglect` and `polish`.

use super::{
    Parsed, happenings, today, undertaking, unless_barred,
    wares::{self, Ware},
};
use crate::{
    character::{Goods, Maintenance},
    command::{
        Command, Mistake,
        args::{Args, Clauses},
    },
    encounter::{Gear, Happening, Id},
    rules::{Aspect, Ml, Pence, Skill},
    sequence::{
        Ruling, Smith, Team, Undertaking,
        campaign::{market, smithing},
    },
    words::find,
};

const MOST_ASSISTANTS: usize = 20;

fn smith(clauses: &Clauses) -> Result<Smith, Mistake> {
    let named = [
        clauses.read("by", Args::person)?.map(Smith::Companion),
        clauses
            .read("ml", |args| Ok(args.rest().parse()?))?
            .map(Smith::OfMl),
        clauses
            .read("stars", |args| args.number("a rating", 1, 5))?
            .map(Smith::OfStars),
    ];
    match named.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => Ok(Smith::Unknown),
        [smith] => Ok(smith),
        _ => Err(Mistake(
            "name the smith in one way: \"by\", \"ml\" or \"stars\"".into(),
        )),
    }
}

/// Each by a rank, an ML or a name.
fn assistants(args: &mut Args) -> Result<Vec<Ml>, Mistake> {
    let now = args.now();
    let ranks = &now.tables.campaign().smithing.ranks;
    let of_rank = |word: &str| {
        ranks
            .iter()
            .find(|rank| rank.name.eq_ignore_ascii_case(word))
            .map(|rank| Ml::clamped(rank.usual.into()))
    };
    let mut assistants = Vec::new();
    while !args.is_empty() && assistants.len() < MOST_ASSISTANTS {
        args.keyword("and");
        assistants.push(
            match args.next_if(|word| of_rank(word).or_else(|| word.parse().ok())) {
                Some(ml) => ml,
                None => Ml::clamped(now.ml(args.person()?, Skill::weaponcraft())),
            },
        );
    }
    Ok(assistants)
}

fn improvement(clauses: &Clauses, goods: &Goods) -> Result<Option<Aspect>, Mistake> {
    let can_improve = |aspect| {
        matches!(goods, Goods::Weapon(weapon) if weapon.has_aspect(aspect))
            && smithing::IMPROVABLE.contains(&aspect)
    };
    match clauses.read("improving", Args::word)? {
        Some(aspect) if !can_improve(aspect) => Err(Mistake(
            "a smith can improve only an edge, a point or a tearing impact that the weapon has"
                .into(),
        )),
        aspect => Ok(aspect),
    }
}

/// A companion asks only for the materials.
pub fn make(args: &mut Args) -> Parsed {
    let now = args.now();
    let who = args.person()?;
    let clauses = args.clauses(&[
        "by",
        "ml",
        "stars",
        "with",
        "rush",
        "improving",
        "size",
        "hours",
        "for",
    ]);
    let Ware { quote, misfit } = wares::ware(args, &clauses, who, 1)?;
    today(args)?;
    wares::check_room(args, who, &quote.goods, 1)?;
    let most_rushed = now.tables.campaign().smithing.most_rushed.min(99).into();
    let team = Team {
        master: smith(&clauses)?,
        assistants: clauses.read("with", assistants)?.unwrap_or_default(),
        rush: clauses
            .read("rush", |args| args.number("a percentage", 0, most_rushed))?
            .unwrap_or(0),
    };
    let asked = if matches!(team.master, Smith::Companion(_)) {
        quote.materials
    } else {
        quote.price
    };
    let price = clauses
        .read("for", wares::sum)?
        .or(asked)
        .ok_or_else(|| wares::priceless(&quote.goods))?;
    let hours = clauses
        .read("hours", |args| args.number("hours of work", 1, 100_000))?
        .or(quote.hours.map(|hours| hours.ceil() as u32));
    let hours = hours.ok_or_else(|| {
        Mistake(format!(
            "the books give no time for {}; name one with \"hours N\"",
            quote.goods.name()
        ))
    })?;
    let improving = improvement(&clauses, &quote.goods)?;
    let bar = smithing::bar_to_team(now, &team)
        .or(misfit)
        .or(market::bar_to_paying(now, who, price));
    let making = Undertaking::Make {
        who,
        goods: quote.goods,
        price,
        hours,
        team,
        improving,
    };
    unless_barred(args, who, bar, undertaking(making))
}

/// The one that is named, or else all of it.
fn damaged(args: &mut Args, who: Id) -> Result<Vec<Gear>, Mistake> {
    let now = args.now();
    let all: Vec<Gear> = now
        .damaged_gear_of(who)
        .into_iter()
        .map(|(_, (_, gear))| gear)
        .collect();
    if all.is_empty() {
        return Err(Mistake(format!(
            "nothing of {}'s needs repair",
            now[who].name()
        )));
    } else if args.is_empty() {
        return Ok(all);
    }
    let named = all
        .iter()
        .filter_map(|&gear| Some((now.estimate(who, gear)?.name, gear)));
    Ok(vec![find("damaged thing", &args.rest(), named)?])
}

/// A sum that is named is for all of it.
pub fn mend(args: &mut Args) -> Parsed {
    let now = args.now();
    let who = args.person()?;
    let clauses = args.clauses(&["by", "ml", "stars", "for"]);
    let smith = smith(&clauses)?;
    let is_free = matches!(smith, Smith::Companion(_));
    let mut agreed = clauses
        .read("for", wares::sum)?
        .or(is_free.then(Pence::default));
    let (mut total, mut rulings) = (Pence::default(), Vec::new());
    for gear in damaged(args, who)? {
        let price = agreed.or_else(|| smithing::price_of_mending(now, who, gear));
        let price = price.ok_or_else(|| {
            Mistake("the books give no price for that repair; name one with \"for SUM\"".into())
        })?;
        agreed = agreed.and(Some(Pence::default()));
        total = total + price;
        rulings.push(undertaking(Undertaking::Mend {
            who,
            gear,
            price,
            smith,
        }));
    }
    unless_barred(
        args,
        who,
        market::bar_to_paying(now, who, total),
        Ruling::Each(rulings),
    )
}

pub fn patch(args: &mut Args) -> Parsed {
    let who = args.person()?;
    let clauses = args.clauses(&["by", "chance"]);
    let [Gear::Piece(piece)] = damaged(args, who)?[..] else {
        return Err(args.expected("one damaged piece of armour"));
    };
    let chance = clauses.read("chance", |args| args.number("a chance in 20", 0, 20))?;
    let chance = chance.ok_or_else(|| {
        args.expected("\"chance\" and the chance in 20 that the blow had to damage it")
    })?;
    let by = clauses.read("by", Args::person)?.unwrap_or(who);
    Ok(Command::Rule(undertaking(Undertaking::Patch {
        who,
        piece,
        by,
        chance,
    })))
}

pub fn neglect(args: &mut Args, who: Id) -> Parsed {
    let maintenance = Maintenance {
        neglected: true,
        ..args.now()[who].sheet.pursuits.maintenance
    };
    Ok(Command::Rule(happenings([Happening::Maintains(
        who,
        maintenance,
    )])))
}

pub fn polish(args: &mut Args, who: Id) -> Parsed {
    let maintenance = smithing::polished(args.now()[who].sheet.pursuits.maintenance);
    Ok(Command::Rule(happenings([Happening::Maintains(
        who,
        maintenance,
    )])))
}
