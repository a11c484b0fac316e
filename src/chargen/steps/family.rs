//! Parent, siblings, estrangement and clanhead (Character Generation 3-5).

use std::fmt;

use tiny_sort::stable::sort_by_key;

use super::{
    birth::Birth,
    making::{Given, Making},
};
use crate::{
    character::Siblings,
    chargen::{
        interview::{Found, Offer, Reply, Roll, Standing, Step, unnoted},
        switches::Switch,
        tables::{Access, BIRTH, Class, Culture, DESIGN, Kind, Parent},
    },
    dice::Dice,
    words::{Name, Word, vocabulary},
};

/// The most that can be set by hand. The dice have no limit.
const LARGEST_FAMILY: i32 = 40;

vocabulary! {
    pub enum Home as "home" {
        Town = "town",
        Country = "country",
    }
}

pub struct Family {
    pub parent: &'static Parent,
    pub home: Home,
}

pub fn generate(making: &mut Making, given: &Given, birth: &Birth) -> Reply<Family> {
    let parent = match born_to(making, given, birth.culture) {
        Some(parent) => parent,
        None => parent(making, birth.culture)?,
    };
    making.sheet.background.parent = Some(parent.name);
    making.sheet.background.class = Some(Name::lossy(parent.class.word()));
    let home = home(making, parent)?;
    making.sheet.background.home = Some(Name::lossy(home.word()));
    making.sheet.background.siblings = siblings(making, birth.species.kind)?;
    estrangement(making)?;
    clanhead(making)?;
    Ok(Family { parent, home })
}

/// Character Generation 14: someone who is asked for by a trade that goes by birth has a parent of that trade.
fn born_to(making: &mut Making, given: &Given, culture: Culture) -> Option<&'static Parent> {
    let trade = given
        .occupation
        .filter(|trade| trade.access == Access::Birth)?;
    let is_of_culture = |parent: &&Parent| {
        BIRTH.parent_rolls[&culture]
            .0
            .iter()
            .any(|(_, name)| *name == parent.name)
    };
    let parents: Vec<&Parent> = BIRTH
        .parents
        .iter()
        .filter(|parent| parent.teaches.contains(&trade.name))
        .filter(is_of_culture)
        .collect();
    making.ask.pick(Step::Parent.into(), &parents).copied()
}

/// Character Generation 4, with its ways to a better start in life.
fn parent(making: &mut Making, culture: Culture) -> Reply<&'static Parent> {
    let tries = 1 + making.under(Switch::ParentOfThree, 2) + making.under(Switch::ParentOfFive, 4);
    let mut rolled: Vec<&Parent> = Vec::new();
    let mut counted = 0;
    while counted < tries {
        let Found {
            value: parent,
            throw,
        } = one_parent(making, culture)?;
        if throw.is_none() {
            making.add_to_pool(DESIGN.parent[&parent.class]);
            return Ok(parent);
        }
        if is_rerolled(making, parent.class) {
            continue;
        }
        counted += 1;
        if rolled.iter().all(|earlier| earlier.name != parent.name) {
            rolled.push(parent);
        }
    }
    making.add_to_pool(DESIGN.random_parent);
    if let [only] = rolled[..] {
        return Ok(only);
    }
    let offers = rolled
        .into_iter()
        .map(|parent| Offer::new(parent, Standing::Open));
    making
        .ask
        .choose(Step::WhichParent, offers.collect(), |parent| {
            parent.class.to_string()
        })
}

fn is_rerolled(making: &Making, class: Class) -> bool {
    match class {
        Class::Unfree => making.has(Switch::RerollUnfree) || making.has(Switch::RerollFreemen),
        Class::Freeman => making.has(Switch::RerollFreemen),
        _ => false,
    }
}

fn one_parent(making: &mut Making, culture: Culture) -> Reply<Found<&'static Parent>> {
    // A culture's column is in the order of the list of parents.
    let mut column = BIRTH.parent_rolls[&culture].0.iter().peekable();
    let offer = |parent: &'static Parent| match column.next_if(|(_, name)| *name == parent.name) {
        Some(&(to, _)) => Offer::up_to(to, parent),
        None => Offer::new(parent, Standing::Barred("this culture has none")),
    };
    let mut offers: Vec<_> = BIRTH.parents.iter().map(offer).collect();
    sort_by_key(&mut offers, |offer| offer.to.is_none());
    let tag = making.price_tag();
    let note = |parent: &&Parent| {
        let also = parent.also.as_ref().map(|also| format!("or {also}"));
        let parts = [
            tag(DESIGN.parent[&parent.class]),
            parent.class.to_string(),
            also.unwrap_or_default(),
        ];
        parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(", ")
    };
    let roll = Roll::of(Dice::one(1_000)).rewarded(making.priced(DESIGN.random_parent));
    making.ask.look_up(Step::Parent, roll, offers, note)
}

fn home(making: &mut Making, parent: &Parent) -> Reply<Home> {
    match parent.urban {
        0 => Ok(Home::Country),
        100 => Ok(Home::Town),
        urban => {
            let offers = vec![
                Offer::up_to(urban, Home::Town),
                Offer::up_to(100, Home::Country),
            ];
            Ok(making
                .ask
                .look_up(Step::Home, Roll::percentile(), offers, unnoted)?
                .value)
        }
    }
}

/// A place among the children.
struct Rank(i32);

impl Rank {
    fn price(&self) -> i32 {
        DESIGN
            .sibling_rank
            .get(self.0 as usize - 1)
            .copied()
            .unwrap_or(0)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            1 => f.write_str("eldest"),
            rank => write!(f, "child {rank}"),
        }
    }
}

/// Character Generation 5: the highest roll for the family's size is rolled afresh, with one more die.
fn siblings(making: &mut Making, kind: Kind) -> Reply<Option<Siblings>> {
    let Some(&(mut dice)) = BIRTH.families.get(&kind) else {
        return Ok(None);
    };
    let Found { value: size, throw } = loop {
        let size = making.ask.roll(
            Step::FamilySize,
            &Roll::of(dice).within(1..=LARGEST_FAMILY),
            None,
        )?;
        if size.throw.is_none() || size.value < *dice.range().end() {
            break size;
        }
        dice = dice.with_another();
    };
    // To choose to be an only child is to choose to be the eldest.
    if size == 1 && throw.is_none() {
        making.add_to_pool(Rank(1).price());
    }
    let mut rank = Found {
        value: Rank(1),
        throw: None,
    };
    if size > 1 {
        let offers = (1..=size)
            .map(|rank| Offer::up_to(rank, Rank(rank)))
            .collect();
        let tag = making.price_tag();
        rank = making.ask.look_up(
            Step::SiblingRank,
            Roll::of(Dice::one(size as u16)),
            offers,
            |rank| tag(rank.price()),
        )?;
        if rank.throw.is_none() {
            making.add_to_pool(rank.value.price());
        }
    }
    Ok(Some(Siblings {
        rank: rank.value.0 as u16,
        family: size as u16,
    }))
}

/// Character Generation 5. A roll of 1 is an outcast, whatever is added.
fn estrangement(making: &mut Making) -> Reply<()> {
    let mut roll = Roll::percentile().unmodified_at(1);
    if making
        .sheet
        .background
        .siblings
        .is_some_and(|siblings| siblings.rank == 1)
    {
        roll = roll.plus(
            "eldest",
            making.under(Switch::EldestFavoured, BIRTH.eldest_child),
        );
    }
    if making.has(Switch::SmallClans) && making.ask.agrees(Step::SmallClan, Standing::Open)? {
        roll = roll.plus("small clan", BIRTH.small_clan);
    }
    let tag = making.price_tag();
    let found = making.ask.look_up(
        Step::Estrangement,
        roll,
        BIRTH.estrangement.offers(),
        |&name| tag(DESIGN.estrangement[name]),
    )?;
    if found.throw.is_none() {
        making.add_to_pool(DESIGN.estrangement[found.value]);
    }
    making.sheet.background.estrangement = Some(*found.value);
    Ok(())
}

/// Character Generation 5. A distant one is rolled again, for the father, and so on up.
fn clanhead(making: &mut Making) -> Reply<()> {
    let distant = BIRTH.clanhead.at(1);
    let tag = making.price_tag();
    let mut found = making.ask.look_up(
        Step::Clanhead,
        Roll::percentile(),
        BIRTH.clanhead.offers(),
        |&name| tag(DESIGN.clanhead[name]),
    )?;
    if found.throw.is_none() {
        making.add_to_pool(DESIGN.clanhead[found.value]);
    }
    let mut generations = 0;
    while found.value == distant && found.throw.is_some() {
        generations += 1;
        found = making.ask.look_up(
            Step::ElderClanhead,
            Roll::percentile(),
            BIRTH.clanhead.offers(),
            unnoted,
        )?;
    }
    let relation = found.value;
    making.sheet.background.clanhead = Some(match generations {
        _ if relation == distant => *relation,
        0 => *relation,
        1 => Name::lossy(&format!("father's {relation}")),
        _ => Name::lossy(&format!(
            "{}grandfather's {relation}",
            "great-".repeat(generations - 2)
        )),
    });
    Ok(())
}
