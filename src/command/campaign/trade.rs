//! `earn`, `pay`, `buy` and `sell`.

use super::{
    Parsed, happenings, undertaking, unless_barred,
    wares::{self, Ware},
};
use crate::{
    character::{Belonging, Goods},
    command::{
        Command, Mistake,
        args::{Args, Clauses},
        several,
    },
    encounter::{Happening, Id},
    rules::Pence,
    sequence::{Ruling, Undertaking, campaign::market},
    words::{Name, find},
};

fn reason(clauses: &Clauses) -> Result<Option<Name>, Mistake> {
    clauses.read("for", |args| Ok(args.rest().parse()?))
}

pub fn earn(args: &mut Args, who: Id) -> Parsed {
    let reason = args.option("for", |args| Ok(args.rest().parse()?))?;
    Ok(Command::Rule(happenings([Happening::Purse {
        who,
        change: wares::sum(args)?,
        reason,
    }])))
}

pub fn pay(args: &mut Args) -> Parsed {
    several::for_each(args, |args, who| {
        if args.keyword("fees") {
            pay_fees(args, who)
        } else {
            pay_sum(args, who)
        }
    })
}

fn pay_sum(args: &mut Args, who: Id) -> Parsed {
    let clauses = args.clauses(&["to", "for"]);
    let (sum, reason) = (wares::sum(args)?, reason(&clauses)?);
    let received = clauses
        .read("to", Args::person)?
        .map(|who| Happening::Purse {
            who,
            change: sum,
            reason: None,
        });
    let paid = Happening::Purse {
        who,
        change: -sum,
        reason,
    };
    unless_barred(
        args,
        who,
        market::bar_to_paying(args.now(), who, sum),
        happenings([paid].into_iter().chain(received)),
    )
}

fn pay_fees(args: &Args, who: Id) -> Parsed {
    let now = args.now();
    let fees = market::fees(now, who);
    if fees == Pence::default() {
        return Err(Mistake(format!(
            "{} owes no fee: a companion treats for nothing",
            now[who].name()
        )));
    }
    let paid = Happening::Purse {
        who,
        change: -fees,
        reason: Some(Name::lossy("treatment")),
    };
    unless_barred(
        args,
        who,
        market::bar_to_paying(now, who, fees),
        happenings([paid, Happening::FeesPaid(who)]),
    )
}

fn how_many(args: &mut Args) -> Result<u16, Mistake> {
    if args.is_number() {
        args.number("a count", 1, 9_999)
    } else {
        Ok(1)
    }
}

/// In tenths.
fn discount(args: &mut Args) -> Result<u8, Mistake> {
    let most = args.now().tables.campaign().market.haggling.len().min(9) as u8;
    let tenths = |word: &str| {
        word.trim_end_matches('%')
            .parse::<u8>()
            .ok()
            .filter(|percent| percent % 10 == 0)
            .map(|percent| percent / 10)
    };
    let tenths = args.next_if(|word| tenths(word).filter(|tenths| (1..=most).contains(tenths)));
    tenths.ok_or_else(|| args.expected(&format!("a discount of 10, 20 and so on to {most}0")))
}

pub fn buy(args: &mut Args, who: Id) -> Parsed {
    let now = args.now();
    let clauses = args.clauses(&["for", "quality", "size", "haggle", "against"]);
    // "8 ft ladder" has a number of its own.
    let is_named_whole = now
        .tables
        .gear
        .iter()
        .any(|article| article.name.eq_ignore_ascii_case(&args.clone().rest()));
    let count = if is_named_whole { 1 } else { how_many(args)? };
    let Ware { quote, misfit } = wares::ware(args, &clauses, who, count)?;
    let lots = if matches!(quote.goods, Goods::Gear(_)) {
        1
    } else {
        count
    };
    wares::check_room(args, who, &quote.goods, lots.into())?;
    let listed = quote.price.map(|price| price.times(lots.into()));
    let price = clauses
        .read("for", wares::sum)?
        .or(listed)
        .ok_or_else(|| wares::priceless(&quote.goods))?;
    let goods = vec![quote.goods; lots.into()];
    let seller = clauses.read("against", |args| {
        args.number("the seller's Rhetoric SB", 1, 30)
    })?;
    let (cost, ruling) = match (clauses.read("haggle", discount)?, seller) {
        (Some(tenths), _) => {
            let seller = seller.unwrap_or(now.tables.campaign().market.seller);
            (
                market::discounted(price, tenths),
                undertaking(Undertaking::Haggle {
                    who,
                    goods,
                    price,
                    tenths,
                    seller,
                }),
            )
        }
        (None, Some(_)) => return Err(Mistake("\"against\" goes with \"haggle\"".into())),
        (None, None) => (price, Ruling::Facts(market::purchase(who, &goods, price))),
    };
    unless_barred(
        args,
        who,
        misfit.or(market::bar_to_paying(now, who, cost)),
        ruling,
    )
}

pub fn sell(args: &mut Args) -> Parsed {
    let now = args.now();
    let who = args.person()?;
    let price = args.option("for", wares::sum)?;
    let count = how_many(args)?;
    let goods = possession(args, who, count)?;
    let change = price
        .or_else(|| market::trade_in(now, who, &goods))
        .ok_or_else(|| wares::priceless(&goods))?;
    Ok(Command::Rule(happenings([
        Happening::Lost(who, goods),
        Happening::Purse {
            who,
            change,
            reason: None,
        },
    ])))
}

fn possession(args: &mut Args, who: Id, count: u16) -> Result<Goods, Mistake> {
    let one = &args.now().fight[who];
    let all = one.possessions();
    let wanted = args.text("something that they have")?;
    let named = |wanted: &str| {
        find(
            "possession",
            wanted,
            all.iter().map(|goods| (goods.name(), goods)),
        )
    };
    match named(&wanted).or_else(|unknown| {
        named(wanted.trim_end_matches('s').trim_end_matches('e')).map_err(|_| unknown)
    })? {
        Goods::Gear(kept) if kept.count >= count => Ok(Goods::Gear(Belonging {
            count,
            ..kept.clone()
        })),
        Goods::Gear(kept) => Err(Mistake(format!("{} has only {}", one.name(), kept.count))),
        goods if count == 1 => Ok(goods.clone()),
        _ => Err(Mistake("weapons and armour are sold one at a time".into())),
    }
}
