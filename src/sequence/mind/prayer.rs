//! A call for divine intervention (Religion 7-8). What form it takes is the GM's to say.

use crate::{
    dice::Dice,
    encounter::{Event, Id, Incident, RollKind, Topic},
    sequence::{
        figures::Scene,
        question::{Choice, Menu, Offer},
        referee::{Referee, Step, Usually},
    },
};

/// Piety beyond this adds one to the roll for each ten points.
const GREAT_PIETY: i32 = 100;
/// Divine estrangement, less any call that opposes this one.
const STANDINGS: [i8; 10] = [0, 5, 10, -5, -10, -15, -20, -25, -30, -35];

pub fn pray(referee: &mut Referee, who: Id) -> Step<()> {
    let menu = |choices: Vec<Choice>| Menu::of(choices.into_iter().map(Offer::new));
    let degrees = |now: Scene| {
        menu(
            now.tables
                .rites
                .degrees
                .keys()
                .map(|&degree| Choice::Degree(degree))
                .collect(),
        )
    };
    let Some(Choice::Degree(degree)) = referee.choose(who, Topic::Degree, degrees)? else {
        return Ok(());
    };
    let cost = i32::from(referee.now().tables.rites.degrees[&degree])
        .min(referee.now()[who].piety().max(0));
    referee.record(Event::Piety {
        who,
        change: -cost as i16,
    });

    let aptness = |now: Scene| {
        menu(
            (0..=u8::MAX)
                .take(now.tables.rites.aptness.len())
                .map(Choice::Aptness)
                .collect(),
        )
    };
    let mut bonus = match referee.choose(who, Topic::Aptness, aptness)? {
        Some(Choice::Aptness(at)) => {
            i32::from(referee.now().tables.rites.aptness[usize::from(at)].1)
        }
        _ => 0,
    };
    let standings = |now: Scene| {
        let kept = now[who]
            .sheet
            .background
            .divine_estrangement
            .map(|standing| standing.0);
        let others = STANDINGS
            .into_iter()
            .filter(|&standing| Some(standing) != kept);
        menu(
            kept.into_iter()
                .chain(others)
                .map(Choice::Modifier)
                .collect(),
        )
    };
    if let Some(Choice::Modifier(standing)) = referee.choose(who, Topic::Standing, standings)? {
        bonus += i32::from(standing);
    }
    let amounts = |now: Scene| {
        menu(
            (0..=(now[who].piety() / 2)
                .min(now.tables.rites.most + 25)
                .max(0) as u16)
                .map(Choice::Amount)
                .collect(),
        )
    };
    if let Some(Choice::Amount(more @ 1..)) = referee.choose(who, Topic::Piety, amounts)? {
        referee.record(Event::Piety {
            who,
            change: -(more as i16),
        });
        bonus += i32::from(more);
    }
    bonus += (referee.now()[who].piety() - GREAT_PIETY).max(0) / 10;
    bonus += referee.now().virtue(who).map_or(0, |beyond| 5 + beyond);
    if let Some(ritual) = referee.now().ritual(who).cloned()
        && referee.agrees(who, Topic::Ritual, Usually::Yes)?
    {
        let level = referee.test(who, RollKind::Ritual, |now| now.skill_target(who, &ritual))?;
        bonus += i32::from(referee.now().tables.rites.ritual[level as usize]);
    }

    let rites = &referee.now().tables.rites;
    let Some(deity) = rites
        .deity(referee.now()[who].sheet.deity.as_ref())
        .cloned()
    else {
        return Ok(());
    };
    let bonus = bonus.min(rites.most) as i16;
    // These are the GM's secret rolls.
    let is_heard =
        referee.roll(None, RollKind::Intervention, Dice::PERCENTILE.plus(bonus))? >= deity.1;
    let (kind, least) = if is_heard {
        (RollKind::Conditions, deity.2)
    } else {
        (RollKind::Retribution, deity.3)
    };
    let incident = match (
        is_heard,
        referee.roll(None, kind, Dice::PERCENTILE)? >= least,
    ) {
        (true, true) => Incident::Granted,
        (true, false) => Incident::GrantedOnTerms,
        (false, true) => Incident::Unheard,
        (false, false) => Incident::Angers,
    };
    referee.tell(who, incident);
    Ok(())
}
