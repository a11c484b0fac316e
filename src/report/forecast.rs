//! A forecast, and the exact odds of the open question, in words.

use serde_json::{Map, Value, json};

use super::{choices::lines, columns, row};
use crate::{
    encounter::{Attack, Encounter, SideId},
    forecast::{MOST_ROUNDS, Tally},
    sequence,
    sequence::{Form, Prompt, Question, Scene},
    words::count,
};

const MOST_BARS: usize = 6;
const BAR_WIDTH: f64 = 30.0;

fn percent(share: f64) -> String {
    match 100.0 * share {
        percent if percent > 0.0 && percent < 0.5 => "<1%".into(),
        percent if (99.5..100.0).contains(&percent) => ">99%".into(),
        percent => format!("{percent:.0}%"),
    }
}

fn wins(tally: &Tally, side: SideId) -> u32 {
    tally.wins.get(usize::from(side.0)).copied().unwrap_or(0)
}

/// "Party 63%, Gargun 37%".
pub fn forecast_in_brief(fight: &Encounter, tally: &Tally) -> String {
    let sides = fight.side_ids().map(|side| {
        format!(
            "{} {}",
            fight.side_name(side),
            percent(tally.share(wins(tally, side)))
        )
    });
    sides.collect::<Vec<_>>().join(", ")
}

/// `fight` is as it stood when the forecast was begun.
pub fn forecast(fight: &Encounter, tally: &Tally) -> Vec<String> {
    let chance = |name: &str, count| {
        row![
            name,
            format!("{:5.1}%", 100.0 * tally.share(count)),
            format!("± {:.1}", 100.0 * tally.margin(count))
        ]
    };
    let mut outcomes: Vec<_> = fight
        .side_ids()
        .map(|side| chance(fight.side_name(side), wins(tally, side)))
        .collect();
    outcomes.extend((tally.undecided > 0).then(|| chance("Undecided", tally.undecided)));
    let mut lines = vec![format!("Chance to win, in {}", count(tally.runs, "run"))];
    lines.extend(columns(&outcomes));
    lines.extend(
        (tally.undecided > 0)
            .then(|| format!("(nobody left, or cut off after {MOST_ROUNDS} rounds)")),
    );
    lines.extend([String::new(), "Ends in round".into()]);
    lines.extend(histogram(fight.round, tally));

    let mut rows = vec![row!["", "Dies", "Put down", "Grievous wound"]];
    for each in fight.everyone() {
        let fates = tally
            .fates
            .get(usize::from(each.id.0))
            .copied()
            .unwrap_or_default();
        let [dead, down, grievous] = [fates.dead, fates.down, fates.grievous]
            .map(|count| format!("{:>4}", percent(tally.share(count))));
        rows.push(row![each.name(), dead, down, grievous]);
    }
    lines.push(String::new());
    lines.extend(columns(&rows));
    lines
}

/// The slowest fiftieth of the fights share the last bar, so that a few long ones do not flatten the rest.
fn histogram(from: u32, tally: &Tally) -> Vec<String> {
    let Some(first) = tally.rounds.iter().position(|&runs| runs > 0) else {
        return vec!["Never".into()];
    };
    let rounds = &tally.rounds[first..];
    let mut slowest = 0;
    let is_rare = |runs: &&u32| {
        slowest += **runs;
        slowest * 50 < tally.runs
    };
    let usual = (rounds.len() - rounds.iter().rev().take_while(is_rare).count()).max(1);
    let width = usual.div_ceil(MOST_BARS);
    let bars: Vec<(String, u32)> = (0..usual)
        .step_by(width)
        .map(|start| {
            let round = from as usize + first + start;
            let is_last = start + width >= usual;
            let runs = &rounds[start..if is_last { rounds.len() } else { start + width }];
            let label = match runs.len() {
                1 => round.to_string(),
                length if length > width => format!("{round}+"),
                length => format!("{round}-{}", round + length - 1),
            };
            (label, runs.iter().sum())
        })
        .collect();
    let most = f64::from(bars.iter().map(|bar| bar.1).max().unwrap_or(1));
    let bar = |(label, runs): &(String, u32)| {
        row![
            label,
            format!("{:>4}", percent(tally.share(*runs))),
            "█".repeat((BAR_WIDTH * f64::from(*runs) / most).round() as usize)
        ]
    };
    columns(&bars.iter().map(bar).collect::<Vec<_>>())
}

/// The JSON of `simulate`. Its fields are promised: add to them, and change none.
pub fn forecast_json(fight: &Encounter, tally: &Tally) -> Value {
    let by_side = |figure: fn(&Tally, u32) -> f64| -> Map<_, _> {
        fight
            .side_ids()
            .map(|side| {
                (
                    fight.side_name(side).to_owned(),
                    figure(tally, wins(tally, side)).into(),
                )
            })
            .collect()
    };
    let ended = (fight.round..)
        .zip(&tally.rounds)
        .filter(|(_, runs)| **runs > 0);
    let combatants = fight.everyone().map(|each| {
        let fates = tally.fates.get(usize::from(each.id.0)).copied().unwrap_or_default();
        json!({
            "name": each.name(), "side": fight.side_name(each.side),
            "dead": tally.share(fates.dead), "down": tally.share(fates.down), "grievous": tally.share(fates.grievous),
        })
    });
    json!({
        "runs": tally.runs,
        "wins": by_side(Tally::share),
        "margins": by_side(Tally::margin),
        "undecided": tally.share(tally.undecided),
        "rounds": ended.map(|(round, &runs)| json!({ "round": round, "share": tally.share(runs) })).collect::<Value>(),
        "combatants": combatants.collect::<Value>(),
    })
}

/// "wounds 31%, seriously 12%, against a block".
pub fn wound_odds(now: Scene, form: &Form, draft: Attack) -> Option<String> {
    let odds = sequence::wound_odds(now, form, draft)?;
    let against = if form.answering.is_some() {
        String::new()
    } else {
        format!(" against {}", odds.against.kind())
    };
    Some(format!(
        "wound {}, serious {}{against}",
        percent(odds.wound),
        percent(odds.serious)
    ))
}

/// Those of the attack or the defence that is being chosen.
pub fn odds(now: Scene, question: &Question) -> Vec<String> {
    let rows: Vec<_> = match &question.prompt {
        Prompt::Form(form) => {
            let zones = now
                .zones(form.default.target)
                .into_iter()
                .map(|(zone, _)| zone);
            let swings = zones.flat_map(|zone| {
                form.aspects(form.default.swing.means)
                    .iter()
                    .map(move |&aspect| (aspect, zone))
            });
            let reckoned = swings.filter_map(|(aspect, zone)| {
                let mut draft = form.default;
                draft.swing.aspect = aspect;
                draft.swing.zone = zone;
                Some(row![zone, aspect, wound_odds(now, form, draft)?])
            });
            reckoned.collect()
        }
        Prompt::Menu(menu) => lines(now, question.key.who, menu)
            .iter()
            .filter(|line| menu.allows(line.offer.choice))
            .filter_map(|line| {
                line.offer.risk.map(|risk| {
                    row![
                        line.label,
                        line.variant,
                        format!("struck {}", risk.struck),
                        format!("strikes {}", risk.strikes)
                    ]
                })
            })
            .collect(),
        _ => Vec::new(),
    };
    if rows.is_empty() {
        vec!["There are odds while an attack or a defence is being chosen.".into()]
    } else {
        columns(&rows)
    }
}
