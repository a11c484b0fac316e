//! Each sample is seeded, and is allowed four standard errors.

use std::{num::NonZeroU32, ops::ControlFlow};

use super::{Start, Tally};
use crate::{
    character::Severity,
    dice::Seed,
    encounter::{
        Event,
        RollKind::{Attack, Impact},
        Topic,
    },
    fixture::{CS, Fight},
    rules::{Outcome, Party},
    sequence,
    sequence::{Prompt, TurnDice, play},
};

fn forecast(start: &Start, runs: u32) -> Tally {
    start.forecast(NonZeroU32::new(runs).unwrap(), Seed(7), |_| {
        ControlFlow::Continue(())
    })
}

#[track_caller]
fn agrees(count: u32, runs: u32, chance: f64) {
    let share = f64::from(count) / f64::from(runs);
    let error = (chance * (1.0 - chance) / f64::from(runs)).sqrt();
    assert!(
        (share - chance).abs() <= 4.0 * error,
        "{share} against {chance}"
    );
}

#[test]
fn mirrored_sides_win_equally_often() {
    let fight = Fight::prepared(
        r#"Encounter(name: "Mirror", sides: [
            (name: "Left", combatants: [(from: "Militiaman", count: 2)]),
            (name: "Right", combatants: [(from: "Militiaman", count: 2)])])"#,
    );
    let start = Start::between_turns(
        fight.tracker.game().fight_at(Default::default()),
        fight.data.tables(),
    );
    let tally = forecast(&start, 800);
    assert_eq!(tally.wins[0] + tally.wins[1] + tally.undecided, 800);
    agrees(tally.wins[0], tally.wins[0] + tally.wins[1], 0.5);
}

/// The open turn with its default defence, played with new dice each time as far as the next question.
fn exchanges(fight: &Fight, runs: u32) -> impl Iterator<Item = Vec<Event>> + use<> {
    let game = fight.tracker.game();
    let Start {
        fight,
        mut tape,
        tables,
        ..
    } = game.start();
    let key = game.question().key;
    let answer = game.default_answer().unwrap();
    tape.0.push(crate::sequence::Entry::Answered {
        key,
        answer,
        by: Default::default(),
    });
    (0..runs).map(move |run| {
        play(
            &fight,
            &tables,
            &mut tape.clone(),
            TurnDice {
                seed: Seed(run.into()),
                turn: 0,
            },
        )
        .events
    })
}

#[test]
fn sampled_exchanges_agree_with_the_exact_odds() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("dice all auto")
        .rule("edit bob armour Plate Halfhelm; armour Mail Habergeon")
        .act("attack");
    let game = fight.tracker.game();
    let Prompt::Form(form) = &game.question().prompt else {
        panic!("the form is open")
    };
    let odds = sequence::wound_odds(game.now(), form, form.default).unwrap();
    let Prompt::Menu(menu) = &fight
        .accept(Topic::Declaration)
        .tracker
        .game()
        .question()
        .prompt
    else {
        panic!("the defence is open")
    };
    let risk = menu
        .offers
        .iter()
        .find(|offer| Some(offer.choice) == menu.default)
        .unwrap()
        .risk
        .unwrap();

    let (runs, mut counts) = (6_000, [0; 3]);
    for events in exchanges(&fight, runs) {
        let is_struck =
            |event: &Event| matches!(event, Event::Resolved(Outcome::Strike(Party::Attacker, _)));
        let wound = events.iter().find_map(|event| {
            if let Event::Wounded(_, wound) = event {
                Some(wound)
            } else {
                None
            }
        });
        let happened = [
            events.iter().any(is_struck),
            wound.is_some(),
            wound.is_some_and(|wound| wound.severity > Severity::Minor),
        ];
        for (count, so) in counts.iter_mut().zip(happened) {
            *count += u32::from(so);
        }
    }
    agrees(counts[0], runs, risk.struck.share());
    agrees(counts[1], runs, odds.wound);
    agrees(counts[2], runs, odds.serious);
}

#[test]
fn the_chance_of_a_wound_counts_careful_aim_gaps_turning_blades_and_parries() {
    const HELMED: &str = "edit bob armour Plate Halfhelm; armour Mail Habergeon";
    for lines in [
        "option aimed-attacks on|manoeuvre|eye|left|30",
        "option random-aspect on|edit ann weapon Odd: skill Longswords, blunt 0, edge 2, point 12|wield ann odd right|attack",
        "option armour-damage ratings|blow bob edge 30 thorax|blow bob edge 30 thorax|blow bob edge 30 abdomen|revive bob|heal bob all|attack",
        "option body-parries skilled|edit bob Unarmed 95; Dodge 5; remove handaxe; remove buckler|option grappling off|option press off|attack",
    ] {
        let mut fight = Fight::ann_against_bob();
        fight
            .rule("dice all auto")
            .option("kill-rolls off")
            .option("shock-rolls off")
            .option("wound-stumbles off")
            .rule(HELMED)
            .script(lines);
        let game = fight.tracker.game();
        let Prompt::Form(form) = &game.question().prompt else {
            panic!("{lines}: {}", fight.prompt())
        };
        let odds = sequence::wound_odds(game.now(), form, form.default).unwrap();
        let runs = 3_000;
        let bob = fight.who("Bob").id;
        let before = fight.who("Bob").next_wound();
        let is_new = |event: &Event| matches!(event, Event::Wounded(who, wound) if (*who, wound.id) == (bob, before));
        let wounds = exchanges(fight.accept(Topic::Declaration), runs)
            .filter(|events| events.iter().any(is_new))
            .count();
        agrees(wounds as u32, runs, odds.wound);
    }
}

#[test]
fn a_seed_gives_one_answer_on_any_number_of_threads_and_the_fight_is_untouched() {
    let mut fight = Fight::example("duel");
    let before = fight
        .accept(Topic::Action)
        .accept(Topic::Action)
        .accept(Topic::Declaration)
        .tracker
        .game()
        .record();
    let start = fight.tracker.game().start();
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| forecast(&start, 110))
    };
    assert_eq!(on(1), on(5));
    assert!(fight.shown("forecast 30").contains("30 runs"));
    assert_eq!(fight.tracker.game().record(), before);
}

#[test]
fn it_starts_from_the_middle_of_a_blow() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit bob Condition 5")
        .attack()
        .ignore()
        .roll(Attack, CS)
        .land_on("neck")
        .roll(Impact, 24);
    let start = fight.tracker.game().start();
    let bob = fight.who("Bob");
    assert!(
        (0..50).all(|run| start.run(Seed(1), run)[bob.id].wounds[0].points == bob.wounds[0].points)
    );
    // That grievous wound has been dealt already, so it is no part of the forecast.
    let tally = forecast(&start, 50);
    assert_eq!((tally.fates[1].grievous, tally.wins[0]), (0, 50));
}

#[test]
fn a_fight_that_cannot_end_is_undecided() {
    let mut fight = Fight::ann_against_bob();
    fight.rule("set all peaceful");
    let tally = forecast(&fight.tracker.game().start(), 3);
    assert_eq!((tally.undecided, tally.rounds.len()), (3, 0));
}

#[test]
fn it_stops_when_told_to() {
    let start = Fight::ann_against_bob().tracker.game().start();
    assert!(
        start
            .forecast(NonZeroU32::MAX, Seed(1), |_| ControlFlow::Break(()))
            .runs
            < 100_000
    );
}

#[test]
fn the_chance_of_a_wound_from_the_saddle_counts_the_hooves() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann Riding 83")
        .rule("add warhorse to Red")
        .rule("seat ann warhorse")
        .rule("dice all auto")
        .act("attack");
    let game = fight.tracker.game();
    let Prompt::Form(form) = &game.question().prompt else {
        panic!("the form is open")
    };
    let odds = sequence::wound_odds(game.now(), form, form.default).unwrap();

    let runs = 4_000;
    let bob = fight.who("Bob").id;
    let (mut wounds, mut tramples) = (0, 0);
    for events in exchanges(fight.accept(Topic::Declaration), runs) {
        wounds += u32::from(
            events
                .iter()
                .any(|event| matches!(event, Event::Wounded(who, _) if *who == bob)),
        );
        tramples += u32::from(
            events
                .iter()
                .any(|event| matches!(event, Event::Resolved(Outcome::Trample(..)))),
        );
    }
    assert!(tramples > runs / 20, "{tramples}");
    agrees(wounds, runs, odds.wound);
}
