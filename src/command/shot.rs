//! A missile attack, typed.

use super::{Mistake, args::Args};
use crate::{
    encounter::{Activity, Armament, Cover, Id, Shot, Wind},
    game::Game,
    report,
    rules::Spot,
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
pub(super) fn aim(text: &str, game: &Game, form: &ShotForm) -> Result<Shot, Mistake> {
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
    let names: Vec<(String, Named)> = targets.chain(missiles).collect();
    let read = |mut shot: Shot| {
        let mut args = Args::new(&spaced, game);
        while !args.is_empty() {
            particular(&mut args, &names, &mut shot)?;
        }
        Ok::<_, Mistake>(shot)
    };
    // Once to learn the target, and again over what is usual for that one.
    let first = read(form.default)?;
    read(sequence::usual_shot(
        now,
        form.shooter,
        first.target,
        first.means,
    ))
}

fn particular(args: &mut Args, names: &[(String, Named)], shot: &mut Shot) -> Result<(), Mistake> {
    if args.keyword("range") || args.is_number() {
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
            () if args.keyword("none") => Cover::None,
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
        match args.phrase("a target or a missile", named)? {
            Named::Target(target) => shot.target = target,
            Named::Armament(means) => shot.means = means,
        }
    }
    Ok(())
}
