//! The menu that a fight ends on. It has no default, so that nothing runs on past the end by accident.

use super::{experience, orders, repairs};
use crate::{
    character::Wound,
    encounter::{Care, Combatant, Control, Event, Rounds, State, Topic, Verdict, Vigil},
    rules::Minutes,
    sequence::{
        figures::Scene,
        melee::quick,
        question::{AftermathChoice, Choice, Menu, Offer, Order},
        referee::{Need, Referee, Step},
    },
};

const SPANS: [Minutes; 6] = [
    Minutes::DAY,
    Minutes::days(10),
    Minutes::days(30),
    Minutes::WATCH,
    Minutes::HOUR,
    Minutes(10),
];

pub fn ask(referee: &mut Referee) -> Step<()> {
    let is_done = referee
        .during(&[Need::Verdict, Need::Leisure], choose)?
        .is_some();
    let now = referee.now();
    // A ruling has changed who is left standing.
    if !is_done && now.verdict.is_some() && !now.verdict_stands() {
        referee.record(
            now.victor()
                .map_or(Event::Prolonged { to_round: 0 }, Event::Decided),
        );
    }
    Ok(())
}

fn choose(referee: &mut Referee) -> Step<()> {
    let choice = referee.choose(None, Topic::Aftermath, aftermath_menu)?;
    let now = referee.now();
    match choice {
        Some(Choice::Errand(choice)) => return run(referee, choice),
        Some(Choice::MopUp) => return quick::mop_up(referee),
        // With foes still facing each other, ordinary rounds would be more fighting.
        Some(Choice::Triage) if now.victor().is_none() => {
            referee.record_care(Care::RoundsSet(Some(Rounds::default())))
        }
        Some(Choice::Triage) => referee.record(Event::TriageBegan),
        _ => referee.record(Event::Prolonged {
            to_round: now.round.saturating_add(1),
        }),
    }
    Ok(())
}

fn run(referee: &mut Referee, choice: AftermathChoice) -> Step<()> {
    let now = referee.now();
    let resumed = |stops| {
        now.ward.vigil.map(|vigil| Vigil {
            paused: false,
            stops,
            ..vigil
        })
    };
    match choice {
        AftermathChoice::GoOn => referee.record_care(Care::VigilSet(resumed(true))),
        AftermathChoice::WaitItOut => referee.record_care(Care::VigilSet(resumed(false))),
        AftermathChoice::StopWaiting => referee.record_care(Care::VigilSet(None)),
        AftermathChoice::QuickDice => referee.record_care(Care::OwnDice(false)),
        AftermathChoice::OwnDice => hand_out_dice(referee),
        AftermathChoice::TreatAll => {
            let patients = now.everyone().map(|each| each.id).collect();
            orders::carry_out(
                referee,
                Order::Treat(Rounds {
                    patients,
                    ..Rounds::default()
                }),
            )?
        }
        AftermathChoice::Wait => {
            let spans = |_: Scene| Menu::of(SPANS.map(|span| Offer::new(Choice::Span(span))));
            if let Some(Choice::Span(span)) = referee.choose(None, Topic::Span, spans)? {
                orders::carry_out(referee, Order::Wait(span))?;
            }
        }
        AftermathChoice::Develop => {
            let chosen = some_of(referee, Topic::Experience, experience::lessons)?;
            orders::carry_out(referee, Order::Develop(chosen))?
        }
        AftermathChoice::Repair => {
            let chosen = some_of(referee, Topic::Repair, repairs::damaged_gear)?;
            orders::carry_out(referee, Order::Repair(chosen))?
        }
        AftermathChoice::Close => {
            let menu = |_: Scene| Menu::of([true, false].map(|so| Offer::new(Choice::Agree(so))));
            if referee.choose(None, Topic::Closing, menu)? == Some(Choice::Agree(true)) {
                referee.record_care(Care::Closed);
            }
        }
    }
    Ok(())
}

/// If nobody's dice are being asked for, the players' are from now on.
fn hand_out_dice(referee: &mut Referee) {
    let now = referee.now();
    let is_anyone_asked = now.everyone().any(|each| each.control.asked);
    let players = now
        .everyone()
        .filter(|each| each.control.player && !is_anyone_asked);
    for who in players.map(|each| each.id).collect::<Vec<_>>() {
        referee.record(Event::ControlChanged(who, Control::PLAYER));
    }
    referee.record_care(Care::OwnDice(true));
}

/// Asks for all of a list, or one of it.
fn some_of<T>(
    referee: &mut Referee,
    topic: Topic,
    list: impl Fn(Scene) -> Vec<(Choice, T)>,
) -> Step<Vec<T>> {
    let menu = |now: Scene| {
        Menu::of(
            [Choice::All]
                .into_iter()
                .chain(list(now).into_iter().map(|(choice, _)| choice))
                .map(Offer::new),
        )
    };
    let chosen = referee.choose(None, topic, menu)?;
    let is_chosen = |choice| chosen == Some(Choice::All) || chosen == Some(choice);
    Ok(list(referee.now())
        .into_iter()
        .filter(|(choice, _)| is_chosen(*choice))
        .map(|(_, item)| item)
        .collect())
}

fn aftermath_menu(now: Scene) -> Menu {
    let ward = &now.ward;
    let choice = Choice::Errand;
    let present = || {
        now.all()
            .filter(|each| each.is_present() || now.will_rejoin(each.id))
    };
    let is_waiting = ward.vigil.is_some();
    // A side with nobody left to treat it is not waited for. The ward says what its wounds need.
    let needs_treating = |patient: &Combatant| {
        let could_help = |each: &Combatant| {
            each.side == patient.side && !each.is(State::Comatose) && !each.is_steed()
        };
        patient.wounds.iter().any(Wound::is_untreated) && present().any(could_help)
    };
    let choices = [
        (is_waiting, choice(AftermathChoice::GoOn)),
        (is_waiting, choice(AftermathChoice::WaitItOut)),
        (is_waiting, choice(AftermathChoice::StopWaiting)),
        (!now.bleeders().is_empty(), Choice::Triage),
        (present().any(|each| each.is(State::Down)), Choice::MopUp),
        (
            present().any(needs_treating),
            choice(AftermathChoice::TreatAll),
        ),
        (true, choice(AftermathChoice::Wait)),
        (
            !experience::lessons(now).is_empty(),
            choice(AftermathChoice::Develop),
        ),
        (
            !repairs::damaged_gear(now).is_empty(),
            choice(AftermathChoice::Repair),
        ),
        (true, choice(AftermathChoice::Close)),
        (
            true,
            choice(if ward.own_dice {
                AftermathChoice::QuickDice
            } else {
                AftermathChoice::OwnDice
            }),
        ),
        (
            !is_waiting && now.verdict != Some(Verdict::Downtime),
            Choice::CarryOn,
        ),
    ];
    Menu {
        offers: choices
            .into_iter()
            .filter(|(so, _)| *so)
            .map(|(_, choice)| Offer::new(choice))
            .collect(),
        default: is_waiting.then_some(choice(AftermathChoice::GoOn)),
        ..Menu::default()
    }
}
