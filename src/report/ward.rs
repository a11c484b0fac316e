//! The ward: each patient's wounds, how they are mending, and what they still need.

use tiny_sort::stable::sort_by_key;

use super::{
    columns,
    phrases::{countdown, injury, states},
    row,
};
use crate::{
    character::{Ailment, AilmentKind, Wound, WoundId},
    encounter::{Combatant, Cost, Diet, Id, Regimen, Rounds, State},
    sequence::Scene,
    words::{capitalised, count, signed},
};

const CHART_DAYS: usize = 12;

/// A line of the ward view.
pub struct Bed {
    pub patient: Id,
    /// Nothing on a patient's heading, or on an ailment's line.
    pub wound: Option<WoundId>,
    pub kind: BedLine,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BedLine {
    Heading,
    Wound,
    /// A wound that bleeds or is infected, or an ailment.
    Danger,
}

/// Whoever bleeds to death first comes first.
pub fn ward(now: Scene) -> Vec<Bed> {
    let has_fled_hurt =
        |each: &Combatant| each.is(State::Fled) && !each.is(State::Dead) && each.injury() > 0;
    let mut patients: Vec<&Combatant> = now
        .fight
        .everyone()
        .filter(|each| each.is_patient() || has_fled_hurt(each))
        .collect();
    sort_by_key(&mut patients, |each| {
        now.countdown(each.id).map_or(i32::MAX, |left| left.dead)
    });
    let (mut beds, mut rows) = (Vec::new(), Vec::new());
    for patient in patients {
        let bed = |wound, kind| Bed {
            patient: patient.id,
            wound,
            kind,
            text: String::new(),
        };
        beds.push(Bed {
            text: heading(now, patient),
            ..bed(None, BedLine::Heading)
        });
        for (wound, days) in patient
            .wounds
            .iter()
            .zip(now.days_to_heal(patient.id))
            .filter(|(wound, _)| wound.points > 0)
        {
            let is_grave = wound.bleeding > 0 || wound.mending.infection.is_some();
            let kind = if is_grave {
                BedLine::Danger
            } else {
                BedLine::Wound
            };
            beds.push(bed(Some(wound.id), kind));
            rows.push(wound_row(now, patient, wound, days));
        }
        for each in &patient.ailments {
            beds.push(bed(None, BedLine::Danger));
            rows.push(row![
                "",
                capitalised(&each.name),
                ailment_figure(each),
                each.every
                    .map(|every| format!("every {every}"))
                    .unwrap_or_default()
            ]);
        }
    }
    for (bed, line) in beds
        .iter_mut()
        .filter(|bed| bed.kind != BedLine::Heading)
        .zip(columns(&rows))
    {
        bed.text = format!(" {line}");
    }
    beds
}

fn heading(now: Scene, patient: &Combatant) -> String {
    let regimen = patient.regimen;
    let mut notes = vec![patient.name().to_string()];
    notes.extend(countdown(now, patient.id).map(|left| left + " rounds"));
    notes.extend(
        states(patient)
            .iter()
            .filter(|&&state| state < State::Shock)
            .map(ToString::to_string),
    );
    notes.extend(
        patient
            .is(State::Shock)
            .then(|| format!("shock {}", patient.shock_rate)),
    );
    notes.extend((patient.bloodloss > 0).then(|| format!("bloodloss {}", patient.bloodloss)));
    notes.extend((patient.fatigue > 0).then(|| format!("fatigue {}", patient.fatigue)));
    notes.extend(
        (regimen.rest != Regimen::USUAL.rest)
            .then(|| format!("rests {}", count(regimen.rest, "hour"))),
    );
    notes.extend((regimen.medicine != 0).then(|| format!("medicine {}", signed(regimen.medicine))));
    notes.extend((regimen.diet != Diet::Full).then(|| format!("food {}", regimen.diet)));
    notes.push(now.attendant(patient.id).map_or("unattended".into(), |id| {
        format!("attended by {}", now[id].name())
    }));
    notes.join(" · ")
}

fn wound_row(now: Scene, patient: &Combatant, wound: &Wound, days: Option<u32>) -> Vec<String> {
    let history = patient.charts.get(&wound.id).map_or(&[][..], Vec::as_slice);
    let outlook = match (wound.mending.infection, days) {
        _ if wound.bleeding > 0 => format!("bleeding {}", wound.bleeding),
        (Some(infection), _) => format!("infected {}", infection.rate),
        (None, Some(days)) => format!("~{}", count(days, "day")),
        (None, None) => "no healing".into(),
    };
    let impairment = now
        .impairment(wound)
        .map(|impairment| format!(" {impairment}"))
        .unwrap_or_default();
    row![
        wound.id.0,
        format!(
            "{}, {}",
            if wound.severed {
                "Stump".into()
            } else {
                capitalised(&injury(wound))
            },
            short_place(wound)
        ),
        format!("{:2} IP", wound.points),
        format!(
            "{}{impairment}{}",
            now.prognosis(wound),
            if wound.is_untreated() { "*" } else { "" }
        ),
        chart(history, wound.points),
        outlook
    ]
}

/// "L upper arm".
pub fn short_place(wound: &Wound) -> String {
    wound
        .location
        .to_string()
        .replacen("left ", "L ", 1)
        .replacen("right ", "R ", 1)
}

/// Injury points by day, ending with today's. A long history is thinned to fit.
fn chart(history: &[u16], today: u16) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let points: Vec<u16> = history.iter().copied().chain([today]).collect();
    let most = points.iter().copied().max().unwrap_or(1).max(1);
    let shown = points.len().min(CHART_DAYS);
    let sample = |at: usize| points[at * (points.len() - 1) / (shown - 1).max(1)];
    (0..shown)
        .map(|at| {
            BARS[(usize::from(sample(at)) * BARS.len())
                .div_ceil(most.into())
                .max(1)
                - 1]
        })
        .collect()
}

pub(super) fn ailment_figure(ailment: &Ailment) -> String {
    if ailment.kind == AilmentKind::Malnutrition {
        format!("{:2} IP", ailment.points)
    } else {
        ailment.rate.to_string()
    }
}

/// "Marsh fever H4".
pub fn ailment(ailment: &Ailment) -> String {
    format!(
        "{} {}",
        capitalised(&ailment.name),
        ailment_figure(ailment).trim_start()
    )
}

/// What an untreated wound calls for, who would give it, and what it takes.
pub fn prescription(now: Scene, patient: Id, wound: &Wound) -> Option<String> {
    let remedy = Some(now.treatment(wound).remedy).filter(|_| wound.is_untreated())?;
    let procedure = now.tables.care.procedure(remedy);
    let who = now.case(&Rounds::default(), patient, wound).map_or(
        ", but has no healer: \"add physician\", or treat \"by WHO\"".into(),
        |case| {
            format!(
                " by {} against {}",
                now[case.by].name(),
                now.treatment_target(case).eml()
            )
        },
    );
    let time = match procedure.times {
        Some(60) => format!("{} hours", procedure.minutes),
        Some(times) => format!("{} × {times} minutes", procedure.minutes),
        None if procedure.half_points => {
            format!(
                "{} minutes",
                procedure.minutes.plus(wound.points.div_ceil(2) as i16)
            )
        }
        None => format!("{} minutes", procedure.minutes),
    };
    let shock = now
        .treatment_shock(wound, remedy)
        .map(|level| format!(", shock E{level}"))
        .unwrap_or_default();
    Some(format!(
        "{}{who}: {time}{shock}",
        capitalised(&remedy.to_string())
    ))
}

pub fn ward_lines(now: Scene) -> Vec<String> {
    let mut lines = Vec::new();
    for bed in ward(now) {
        let wound = bed.wound.and_then(|id| now.fight[bed.patient].wound(id));
        lines.push(bed.text);
        lines.extend(
            wound
                .and_then(|wound| prescription(now, bed.patient, wound))
                .map(|needs| format!("    * {needs}")),
        );
    }
    if lines.is_empty() {
        vec!["Nobody needs care.".into()]
    } else {
        lines
    }
}

/// "38d, 9 hours".
pub fn cost(Cost { pence, hours }: Cost) -> String {
    let figures: Vec<String> = pence
        .map(|pence| format!("{pence}d"))
        .into_iter()
        .chain(hours.map(|hours| count(hours, "hour")))
        .collect();
    if figures.is_empty() {
        "no figure in the book".into()
    } else {
        figures.join(", ")
    }
}
