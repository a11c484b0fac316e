//! The menu that a fight ends on. It has no default, so that nothing runs on past the end by accident.

use super::{Order, carry_out};
use crate::{
    character::Wound,
    encounter::{Care, Combatant, Control, Event, Rounds, State, Topic, Verdict, Vigil},
    rules::Minutes,
    sequence::{Choice, Menu, Need, Offer, Referee, Scene, Step, quick},
    words::vocabulary,
};

vocabulary! {
    pub enum Errand as "choice" {
        GoOn = "go on",
        WaitItOut = "finish wait",
        StopWaiting = "stop here",
        TreatAll = "treat all",
        Wait = "wait",
        Develop = "develop",
        Repair = "repair",
        Close = "close",
        OwnDice = "own dice",
        QuickDice = "quick dice",
    }
}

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
    let choice = referee.choose(None, Topic::Aftermath, |now| now.errands())?;
    let now = referee.now();
    match choice {
        Some(Choice::Errand(errand)) => return run(referee, errand),
        Some(Choice::MopUp) => return quick::mop_up(referee),
        // With foes still facing each other, ordinary rounds would be more fighting.
        Some(Choice::Triage) if now.victor().is_none() => {
            referee.tend(Care::RoundsSet(Some(Rounds::default())))
        }
        Some(Choice::Triage) => referee.record(Event::TriageBegan),
        _ => referee.record(Event::Prolonged {
            to_round: now.round.saturating_add(1),
        }),
    }
    Ok(())
}

fn run(referee: &mut Referee, errand: Errand) -> Step<()> {
    let now = referee.now();
    let resumed = |stops| {
        now.ward.vigil.map(|vigil| Vigil {
            paused: false,
            stops,
            ..vigil
        })
    };
    match errand {
        Errand::GoOn => referee.tend(Care::VigilSet(resumed(true))),
        Errand::WaitItOut => referee.tend(Care::VigilSet(resumed(false))),
        Errand::StopWaiting => referee.tend(Care::VigilSet(None)),
        Errand::QuickDice => referee.tend(Care::OwnDice(false)),
        Errand::OwnDice => hand_out_dice(referee),
        Errand::TreatAll => {
            let patients = now.everyone().map(|each| each.id).collect();
            carry_out(
                referee,
                Order::Treat(Rounds {
                    patients,
                    ..Rounds::default()
                }),
            )?
        }
        Errand::Wait => {
            let spans = |_: Scene| Menu::of(SPANS.map(|span| Offer::new(Choice::Span(span))));
            if let Some(Choice::Span(span)) = referee.choose(None, Topic::Span, spans)? {
                carry_out(referee, Order::Wait(span))?;
            }
        }
        Errand::Develop => {
            let chosen = some_of(referee, Topic::Experience, |now| now.lessons())?;
            carry_out(referee, Order::Develop(chosen))?
        }
        Errand::Repair => {
            let chosen = some_of(referee, Topic::Repair, |now| now.damaged_gear())?;
            carry_out(referee, Order::Repair(chosen))?
        }
        Errand::Close => {
            let menu = |_: Scene| Menu::of([true, false].map(|so| Offer::new(Choice::Agree(so))));
            if referee.choose(None, Topic::Closing, menu)? == Some(Choice::Agree(true)) {
                referee.tend(Care::Closed);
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
        referee.record(Event::ControlChanged(who, Control::usual(true)));
    }
    referee.tend(Care::OwnDice(true));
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

impl Scene<'_> {
    fn errands(self) -> Menu {
        let (ward, errand) = (&self.ward, Choice::Errand);
        let present = || {
            self.all()
                .filter(|each| each.is_present() || self.will_rejoin(each.id))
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
            (is_waiting, errand(Errand::GoOn)),
            (is_waiting, errand(Errand::WaitItOut)),
            (is_waiting, errand(Errand::StopWaiting)),
            (!self.bleeders().is_empty(), Choice::Triage),
            (present().any(|each| each.is(State::Down)), Choice::MopUp),
            (present().any(needs_treating), errand(Errand::TreatAll)),
            (true, errand(Errand::Wait)),
            (!self.lessons().is_empty(), errand(Errand::Develop)),
            (!self.damaged_gear().is_empty(), errand(Errand::Repair)),
            (true, errand(Errand::Close)),
            (
                true,
                errand(if ward.own_dice {
                    Errand::QuickDice
                } else {
                    Errand::OwnDice
                }),
            ),
            (
                !is_waiting && self.verdict != Some(Verdict::Downtime),
                Choice::CarryOn,
            ),
        ];
        Menu {
            offers: choices
                .into_iter()
                .filter(|(so, _)| *so)
                .map(|(_, choice)| Offer::new(choice))
                .collect(),
            default: is_waiting.then_some(errand(Errand::GoOn)),
            ..Menu::default()
        }
    }
}
