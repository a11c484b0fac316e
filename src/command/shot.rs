//! A missile attack, typed.

use std::collections::BTreeSet;

use super::{Mistake, args::Args};
use crate::{
    encounter::{Activity, Armament, Cover, Id, Shot, Wind},
    game::{Game, Pace},
    report,
    rules::{Part, Spot},
    sequence,
    sequence::ShotForm,
    words::{Word, find},
};

#[derive(Clone, Copy)]
enum Named {
    Target(Id),
    Armament(Armament),
}

/// Any of the form's particulars, in any order. The rest are as usual for that target.
/// At a brisk pace the first bare number is the range, and any more are dice, which are given back.
pub(super) fn aim(text: &str, game: &Game, form: &ShotForm) -> Result<(Shot, String), Mistake> {
    let now = game.now();
    let spaced = text.replace(',', " ");
    let targets = form
        .targets
        .iter()
        .map(|&id| (now[id].name().to_string(), Named::Target(id)));
    let missiles = form.missiles.iter().map(|&(means, _)| {
        (
            report::means(now, form.shooter, means),
            Named::Armament(means),
        )
    });
    let mut names: Vec<(String, Named)> = targets.chain(missiles).collect();
    // Two of a kind have one name; either will do.
    let mut named = BTreeSet::new();
    names.retain(|(name, _)| named.insert(name.clone()));

    let read = |shot: Shot| {
        let mut draft = Draft {
            shot,
            has_range: false,
            mark: None,
        };
        let mut args = Args::new(&spaced, game);
        let is_brisk = game.pace() == Pace::Brisk;
        while !(args.is_empty()
            || is_brisk && args.is_dice() && (draft.has_range || !args.is_number()))
        {
            particular(&mut args, &names, &mut draft)?;
        }
        Ok::<_, Mistake>((draft, args.rest()))
    };
    // Once to learn the target, and again over what is usual for that one.
    let first = read(form.default)?.0.shot;
    let (Draft { mut shot, mark, .. }, rest) = read(sequence::usual_shot(
        now,
        form.shooter,
        first.target,
        first.means,
    ))?;
    if let Some(mark) = mark {
        let spot = sequence::exposed_spot(now, shot, mark.part());
        shot.aim = Some(spot.ok_or_else(|| {
            Mistake(format!(
                "no such part of {} is in the open",
                now[shot.target].name()
            ))
        })?);
    }
    Ok((shot, rest))
}

struct Draft {
    shot: Shot,
    has_range: bool,
    mark: Option<Mark>,
}

/// An aim that is given in words, and not as a box of the silhouette.
#[derive(Clone, Copy)]
enum Mark {
    WhatShows,
    Part(Part),
}

impl Mark {
    fn part(self) -> Option<Part> {
        match self {
            Self::WhatShows => None,
            Self::Part(part) => Some(part),
        }
    }
}

fn particular(
    args: &mut Args,
    names: &[(String, Named)],
    draft: &mut Draft,
) -> Result<(), Mistake> {
    let shot = &mut draft.shot;
    if args.keyword("range") || args.is_number() {
        draft.has_range = true;
        shot.hexes = args.number("a range in hexes", 1, 999)?;
        let _ = args.keyword("hexes") || args.keyword("hex");
    } else if let Some(spot) = args.next_if(|word| word.parse::<Spot>().ok()) {
        if !Spot::ROWS.contains(&spot.row) || spot.column.abs() > Spot::WIDEST {
            return Err(Mistake(format!(
                "{spot} is off the chart; \"table silhouettes\" shows it"
            )));
        }
        shot.aim = Some(spot);
    } else if let Some(activity) = args.next_if(|word| Activity::spelt(word).ok()) {
        shot.activity = activity;
    } else if args.keyword("mark") {
        shot.aim = None;
    } else if args.keyword("walking") {
        shot.moving = true;
    } else if args.keyword("cover") {
        shot.cover = match () {
            () if args.keyword("none") || args.keyword("0") => Cover::None,
            () if args.keyword("shield") => Cover::Shield,
            () => Cover::Rows(args.number("\"none\", \"shield\" or a row", 1, 20)?),
        };
    } else if args.keyword("wind") {
        shot.wind = match () {
            () if args.keyword("calm") => Wind::Calm,
            () if args.keyword("head") => Wind::Head,
            () if args.keyword("tail") => Wind::Tail,
            () if args.keyword("cross") => {
                Wind::Cross(args.number("a force", 1, Wind::STRONGEST.into())?)
            }
            () => return Err(args.expected("calm, head, tail or cross")),
        };
    } else {
        let named = |words: &str| {
            find(
                "target or missile",
                words,
                names.iter().map(|(name, named)| (name, *named)),
            )
        };
        match args.phrase("a target or a missile", named) {
            Ok(Named::Target(target)) => shot.target = target,
            Ok(Named::Armament(means)) => shot.means = means,
            Err(_) if args.keyword("aimed") => draft.mark = Some(Mark::WhatShows),
            Err(unknown) => {
                draft.mark = Some(Mark::Part(
                    args.phrase("a part", Part::spelt).or(Err(unknown))?,
                ))
            }
        }
    }
    Ok(())
}
