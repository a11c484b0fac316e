//! The small skills, all by one procedure over the table of tasks.

mod target;

use self::target::Trial;
use crate::{
    character::{Belonging, Goods},
    dice::Dice,
    encounter::{Because, Event, Happening, Id, RollKind, State, Toll},
    rules::{
        Pounds, Surface,
        campaign::{Case, Effect, Figure, Mishap, Scale, Summand, Task, TaskResult},
    },
    sequence::{
        figures::Scene,
        harm::{
            falling::{self, OnTheWay},
            revival, stumble,
        },
        question::Attempt,
        referee::{Referee, Step},
    },
    words::Name,
};

/// Of someone whose sheet gives none.
const USUAL_INCHES: i32 = 67;
/// The season of a campaign that has no date.
const SUMMER: usize = 1;
/// A GM's tables may name each other in a circle.
const DEEPEST: usize = 4;

fn named(now: Scene, name: &Name) -> Option<Task> {
    now.tables
        .tasks_of(now.options.task_tables)
        .find(|task| task.name == *name)
        .cloned()
}

pub(super) fn attempt(referee: &mut Referee, attempt: &Attempt) -> Step<()> {
    let Some(task) = named(referee.now(), &attempt.task) else {
        return Ok(());
    };
    let trial = Trial {
        task: &task,
        attempt,
    };
    let Some(case) = trial.case(referee.now()) else {
        return Ok(());
    };
    if let Some(text) = trial.limits_of_lifting(referee.now()) {
        tell(referee, &trial, &text);
        return Ok(());
    }
    let (level, is_godly) = trial.roll(referee, case)?;
    let mut amount = 0.0;
    if let Some(results) = &case.results {
        let godly = task.godly.filter(|_| is_godly).map(|amount| TaskResult {
            amount: vec![Summand::Fixed(amount.into())],
            ..TaskResult::default()
        });
        amount = come_to(
            referee,
            &trial,
            case,
            godly.as_ref().unwrap_or(&results[level as usize]),
        )?;
    }
    let find = if level.succeeded() {
        roll_on_tables(referee, &trial, case, DEEPEST)?
    } else {
        None
    };
    let is_edible = |find: Name| !task.inedible.iter().any(|kind| find.starts_with(&**kind));
    if let Some(a_day) = task.a_day_of_food.filter(|_| find.is_none_or(is_edible)) {
        gather_food(referee, attempt.who, (amount / a_day) as u16);
    }
    if task.tires {
        let times: i16 = trial
            .effects()
            .map(|effect| {
                if let Effect::Fatigue(times) = effect {
                    times.into()
                } else {
                    1_i16
                }
            })
            .fold(1, i16::saturating_mul);
        let change = referee
            .now()
            .fatigue_rate(attempt.who)
            .saturating_mul(times);
        referee.record(Event::Fatigue {
            who: attempt.who,
            change,
            toll: Toll::Running,
        });
    }
    Ok(())
}

fn tell(referee: &mut Referee, trial: &Trial, text: &str) {
    let Trial { task, attempt } = trial;
    referee.record_happening(Happening::Tried {
        who: attempt.who,
        task: task.name,
        result: Name::lossy(text),
        is_secret: task.secret,
    });
}

/// Gives the amount.
fn come_to(referee: &mut Referee, trial: &Trial, case: &Case, result: &TaskResult) -> Step<f64> {
    let Trial { task, attempt } = trial;
    let who = attempt.who;
    let amount = amount(referee, trial, case, result)?;
    let is_afresh = trial
        .effects()
        .any(|effect| matches!(effect, Effect::Afresh));
    let height = referee
        .now()
        .ward
        .campaign
        .climbed
        .get(&who)
        .copied()
        .filter(|_| !is_afresh)
        .unwrap_or(0);
    let reached = (f64::from(height) + amount).round() as u16;

    let sentence = result
        .says
        .as_ref()
        .or(task.says.as_ref().filter(|_| !result.amount.is_empty()));
    let mut text = match (sentence, result.mishap) {
        (Some(sentence), _) => with_amount(sentence, amount),
        (None, Some(Mishap::Sink)) => {
            "goes under, and drowns unless they swim or are rescued".into()
        }
        (None, _) => "fails".into(),
    };
    if task.climbs && result.mishap.is_none() {
        text += &format!(", and is {reached} feet up");
    }
    tell(referee, trial, &text);

    if task.climbs {
        referee.record_happening(Happening::Climbed(
            who,
            if result.mishap.is_some() { 0 } else { reached },
        ));
    }

    match result.mishap {
        Some(Mishap::Fall) if height > 0 => {
            falling::fall(referee, who, height, Surface::Normal, OnTheWay::Nothing)?
        }
        Some(Mishap::Stumble) => drop(stumble::stumble_with_steed(referee, who)?),
        Some(Mishap::Strain) => falling::strain(referee, who)?,
        Some(Mishap::Sink) => referee.enter(who, State::Submerged, Because::Roll),
        Some(Mishap::Revive) => revival::return_to_life(referee, who),
        None if can_sink(case) => referee.leave(who, State::Submerged, Because::Roll),
        Some(Mishap::Fall) | None => {}
    }
    Ok(amount)
}

fn can_sink(case: &Case) -> bool {
    case.results
        .iter()
        .flatten()
        .any(|result| result.mishap == Some(Mishap::Sink))
}

/// The sentence, with its unit in the singular if the amount is one.
fn with_amount(sentence: &str, amount: f64) -> String {
    let text = sentence.replace("{}", &figure(amount));
    let units = [
        ("days", "day"),
        ("feet", "foot"),
        ("yards", "yard"),
        ("pounds", "pound"),
        ("minutes", "minute"),
    ];
    units.into_iter().fold(text, |text, (many, one)| {
        text.replace(&format!(" 1 {many}"), &format!(" 1 {one}"))
    })
}

/// With a decimal or two, where it is small enough for them to matter.
fn figure(amount: f64) -> String {
    let scale = match amount.abs() {
        ..2.0 => 100.0,
        ..20.0 => 10.0,
        _ => 1.0,
    };
    ((amount * scale).round() / scale + 0.0).to_string()
}

fn amount(referee: &mut Referee, trial: &Trial, case: &Case, result: &TaskResult) -> Step<f64> {
    let Trial { task, attempt } = trial;
    let roller = (!task.secret).then_some(attempt.who);
    let mut amount = 0.0;
    for &summand in &result.amount {
        amount += match summand {
            Summand::Fixed(number) => number,
            Summand::Plus(dice) => referee.roll(roller, RollKind::Yield, dice)?.into(),
            Summand::Minus(dice) => -f64::from(referee.roll(roller, RollKind::Yield, dice)?),
        };
    }
    for effect in trial.effects() {
        match effect {
            Effect::Result(percent) => amount *= f64::from(percent) / 100.0,
            Effect::Count(times) => amount *= f64::from(times),
            _ => {}
        }
    }
    if let Some(each) = case.each.filter(|_| amount >= 1.0) {
        amount = referee
            .roll(roller, RollKind::Yield, each.times(amount as u16))?
            .into();
    }
    let now = referee.now();
    amount *= match task.times {
        Scale::One => 1.0,
        Scale::Ml => trial.ml(now).into(),
        Scale::Index => (trial.ml(now) / 10).into(),
        Scale::Height => {
            f64::from(
                now[attempt.who]
                    .sheet
                    .background
                    .height
                    .map_or(USUAL_INCHES, |height| height.get()),
            ) / 12.0
        }
    };
    amount *= task
        .percent
        .map_or(1.0, |percent| f64::from(percent) / 100.0);
    Ok(match (task.figure, attempt.figure) {
        (Figure::Value, Some(value)) => amount * f64::from(value),
        (Figure::Value, None) if task.percent.is_some() => amount * 100.0,
        (Figure::Subtracted, Some(less)) => amount - f64::from(less),
        _ => amount,
    })
}

fn gather_food(referee: &mut Referee, who: Id, days: u16) {
    let tables = referee.now().tables;
    let name = tables.campaign().road.food;
    let weight = tables
        .gear
        .iter()
        .find(|article| article.name == name)
        .map_or_else(Pounds::default, |article| article.weight);
    if days > 0 {
        referee.record_happening(Happening::Gained(
            who,
            Goods::Gear(Belonging {
                name,
                count: days,
                weight,
            }),
        ));
    }
}

/// Gives the row. One that names another task has that one's table rolled in its turn.
fn roll_on_tables(
    referee: &mut Referee,
    trial: &Trial,
    case: &Case,
    depth: usize,
) -> Step<Option<Name>> {
    let season = referee
        .now()
        .today()
        .map_or(SUMMER, |today| today.day_of_year().month().season());
    let Some(table) = case.tables.get(season).or(case.tables.first()) else {
        return Ok(None);
    };
    let Some(&(sides @ 2..=1_000, _)) = table.last() else {
        return Ok(None);
    };
    let roll = referee.roll(None, RollKind::Yield, Dice::one(sides))?;
    let Some((_, row)) = table.iter().find(|&&(to, _)| roll <= to.into()) else {
        return Ok(None);
    };
    tell(referee, trial, &format!(": {row}"));
    if let Some(task) = named(referee.now(), row).filter(|_| depth > 0)
        && let Some(case) = task.cases.first()
    {
        roll_on_tables(
            referee,
            &Trial {
                task: &task,
                ..*trial
            },
            case,
            depth - 1,
        )?;
    }
    Ok(Some(*row))
}
