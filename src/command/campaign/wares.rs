//! Reading the name of something to buy or to have made.

use crate::{
    character::{Belonging, Goods},
    command::{
        Mistake,
        args::{Args, Clauses},
    },
    encounter::Id,
    rules::{Attribute, Material, Pence, Piece, Tables, Weapon},
    sequence::{
        Scene,
        campaign::{Bar, market, market::Quote},
    },
    words::{NoMatch, exactly, find, list},
};

/// What was asked for, and whether it would fit.
pub struct Ware {
    pub quote: Quote,
    pub misfit: Option<Bar>,
}

/// A sum that is not negative.
pub fn sum(args: &mut Args) -> Result<Pence, Mistake> {
    match args.text("a sum, such as 30d")?.parse()? {
        sum if sum < Pence::default() => Err(Mistake("a sum cannot be negative".into())),
        sum => Ok(sum),
    }
}

/// Takes all the words, and the clauses `quality` and `size`. Only gear is counted.
pub fn ware(args: &mut Args, clauses: &Clauses, who: Id, count: u16) -> Result<Ware, Mistake> {
    let now = args.now();
    let mut quote = named(
        now,
        who,
        &args.text("a weapon, a piece of armour or some gear")?,
        count,
    )?;
    let own_size = market::size_of(now, who);
    let sizes = now.tables.campaign().sizes.len() as i32;
    let size = clauses
        .read("size", |args| args.number("a size", 1, sizes))?
        .unwrap_or(own_size);
    if let Some(quality) = clauses.read("quality", |args| Ok(args.rest()))? {
        quote = of_quality(now, quote.goods, &quality)?;
    }
    let misfit = market::bar_to_wearing(now, who, &quote.goods, size);
    Ok(Ware {
        quote: quote.sized(size, now.tables),
        misfit,
    })
}

/// A weapon's is absolute, or with a sign counts from the usual.
fn of_quality(now: Scene, goods: Goods, quality: &str) -> Result<Quote, Mistake> {
    match goods {
        Goods::Weapon(mut weapon) => {
            let usual = if quality.starts_with(['+', '-']) {
                weapon.quality
            } else {
                0
            };
            let quality = quality
                .parse()
                .ok()
                .and_then(|change| usual.checked_add_signed(change));
            weapon.quality = quality
                .filter(|quality| (1..=30).contains(quality))
                .ok_or_else(|| Mistake("a weapon's quality runs from 1 to 30".into()))?;
            Ok(Quote::of_weapon(now, *weapon))
        }
        Goods::Armour(mut armour) => {
            armour.regrade(quality)?;
            Ok(Quote::of_armour(*armour, now.tables))
        }
        Goods::Gear(_) => Err(Mistake("only weapons and armour have a quality".into())),
    }
}

/// A whole name comes before an abbreviation, and a weapon before a tool.
fn named(now: Scene, who: Id, name: &str, count: u16) -> Result<Quote, Mistake> {
    let (tables, sheet) = (now.tables, &now[who].sheet);
    if name.contains(':') {
        let goods = Goods::Gear(Belonging {
            count,
            ..Belonging::read(name, tables)?
        });
        return Ok(Quote {
            goods,
            price: None,
            materials: None,
            hours: None,
        });
    }
    let weapon = |name| tables.weapon(name, sheet.score(Attribute::Strength));
    if let Ok(weapon) = weapon(name).or_else(|_| weapon(name.trim_end_matches('s'))) {
        return Ok(Quote::of_weapon(now, weapon.clone()));
    }
    if let Some(quote) = armour(name, tables)? {
        return Ok(quote);
    }
    match (tables.article(name), sheet.listed_weapon(name, tables)) {
        (Ok(article), _) => Ok(Quote::of_gear(article, count)),
        (_, Ok(weapon)) => Ok(Quote::of_weapon(now, weapon)),
        (Err(ambiguous), _) if ambiguous.is_ambiguous() => Err(ambiguous.into()),
        _ => match find(
            "armour",
            name,
            tables.armour_names().map(|listed| (listed, listed)),
        ) {
            Ok(listed) => Ok(Quote::of_armour(tables.armour(listed)?, tables)),
            Err(ambiguous) if ambiguous.is_ambiguous() => Err(ambiguous.into()),
            Err(_) => Err(unlisted(name, tables)),
        },
    }
}

fn unlisted(name: &str, tables: &Tables) -> Mistake {
    let weapons = tables.weapons.iter().map(Weapon::family);
    let others = tables
        .armour_names()
        .chain(tables.gear.iter().map(|article| &article.name))
        .map(|name| &**name);
    let unknown = NoMatch::unknown("thing", name, weapons.chain(others));
    Mistake(format!(
        "{unknown} (what no list has is \"NAME: POUNDS for SUM\")"
    ))
}

/// "Mail Habergeon",  "linen tunic" or "scale on leather vest".
fn armour(name: &str, tables: &Tables) -> Result<Option<Quote>, Mistake> {
    if let Ok(armour) = tables.armour(name) {
        return Ok(Some(Quote::of_armour(armour, tables)));
    }
    let market = &tables.campaign().market;
    if let Some((addition, backing)) = name.split_once(" on ") {
        let addition = exactly(
            "addition",
            addition,
            market.additions.iter().map(|each| (&each.name, each)),
        )?;
        let backing = tables.armour(backing)?;
        let suits = |piece: &Piece| {
            piece
                .material
                .as_ref()
                .is_some_and(|material| addition.backings.contains(material))
        };
        if !backing.pieces.iter().all(suits) {
            return Err(Mistake(format!(
                "{} goes on {}",
                addition.name,
                list(&addition.backings, "or")
            )));
        }
        return Ok(Some(Quote::of_reinforced(backing, addition, tables)));
    }
    let garment = name.split_once(' ').and_then(|(cloth, shape)| {
        let cloth = market
            .cloths
            .iter()
            .find(|each| each.name.eq_ignore_ascii_case(cloth))?;
        let garment = tables
            .armour(&format!("{} {shape}", Material::CLOTH))
            .ok()?;
        Some(Quote::of_garment(garment, cloth, tables))
    });
    Ok(garment)
}

pub fn check_room(args: &Args, who: Id, goods: &Goods, count: usize) -> Result<(), Mistake> {
    let one = &args.now().fight[who];
    if one.has_room_for(goods, count) {
        Ok(())
    } else {
        Err(Mistake(format!(
            "{}'s sheet has no room for that",
            one.name()
        )))
    }
}

pub fn priceless(goods: &Goods) -> Mistake {
    Mistake(format!(
        "the books give no price for {}; name one with \"for SUM\"",
        goods.name()
    ))
}
