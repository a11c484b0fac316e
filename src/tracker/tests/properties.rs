//! What holds for any answers, rulings and options. The seeds are fixed, so a failure repeats.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{
    command::{Command, Spec, complete},
    dice::{Level, Seed},
    encounter::{Attack, AttackKind, Cover, Guard, Shot, State, Swing, Wind},
    fixture::{Fight, SavedFight},
    game::{Game, Moment},
    report,
    report::{Excerpt, Format},
    rules::Switch,
    sequence,
    sequence::{Answer, Choice, Prompt, Scene, Stakes},
    words::Word,
};

/// `@` stands for a combatant, and `#` for a small number.
const RULINGS: &[&str] = &[
    "undo",
    "undo #",
    "redo",
    "redo #",
    "rewind #",
    "auto",
    "auto all",
    "reroll",
    "reroll @",
    "fix @ #",
    "fix shock cf",
    "location left hand",
    "impact 2#",
    "mod @ -#0",
    "special @ -# mud for # rounds",
    "blow @ edge #d6",
    "wound @ right hip edge 1# bleeding #",
    "heal @ all",
    "fatigue @ +#0",
    "bloodloss @ 1#",
    "kill @",
    "revive @",
    "remove @",
    "set @ prone",
    "set @ stunned",
    "set @ unconscious",
    "set @ shock",
    "set @ crowded",
    "engage @ @",
    "part @",
    "turn @",
    "delay",
    "order @ before @",
    "side @ Third",
    "add # boar",
    "add eagle to Party",
    "npc viking",
    "edit @ body serpentine",
    "edit @ remove mankar",
    "drop @ buckler",
    "test @ dodge",
    "roll 2d6",
    "dice @ ask",
    "end",
    "force attack",
    "force engage",
    "force rise",
    "force stanch",
    "force grope",
    "force move",
    "force shoot",
    "force load",
    "force grapple",
    "force press",
    "force ride",
    "force joust",
    "force cast",
    "force mount",
    "force dismount",
    "force carry",
    "force quick",
    "map new 1# #",
    "map off",
    "place @ 0#0#",
    "room 0202 0#0#",
    "terrain 0#0# solid",
    "terrain 0#0# heavy",
    "terrain 0#02-0#03 door",
    "door 0#02 open",
    "move 0#0#",
    "force move 0#0#",
    "disengage 0#0#",
    "ride @ gallop",
    "drag @",
    "range @ @ 1#",
    "seat @ @",
    "seat @ none",
    "hold @ @",
    "add warhorse",
    "add archer",
    "check @ morale",
    "check @ prayer",
    "check @ aural",
    "check @ strain",
    "check @ unhorsing",
    "fall @ #0 hard grabbing",
    "swim @ 3",
    "jump @ gallop",
    "situation @ dire",
    "blow @ fire 2#",
    "set @ berserk",
    "set @ submerged",
    "set @ down",
    "edit @ style kamtola",
    "edit @ power Bolt: seconds 20",
    "edit @ Ritual 70",
    "treat all",
    "treat @ #",
    "cauterise @ #",
    "amputate @ #",
    "wait # days",
    "wait #0 minutes",
    "nurse @ food none",
    "disease @ fever H# C#",
    "poison @ every # hours",
    "cure @",
    "bonus @",
    "develop @",
    "repair @",
    "close",
    "force manoeuvre",
    "interrupt @",
    "surprise @",
    "condition light dark",
    "condition @ wind 3",
    "check @ cold",
    "check @ hook",
    "condition @ arrows wet",
    "check @ reaction",
    "add dragon",
    "add gulmorvrin",
    "add v'hir",
    "edit @ traits eye eater, venomous, demon",
];

/// Every answer that the open question offers.
fn offered(game: &Game) -> Vec<Answer> {
    match &game.question().prompt {
        Prompt::Menu(menu) => menu
            .open()
            .map(|offer| Answer::Chose(offer.choice))
            .collect(),
        Prompt::Form(form) => {
            let targets = form
                .targets
                .iter()
                .filter(|(_, restriction)| restriction.is_none())
                .map(|&(target, _)| target);
            let arms = || {
                form.arms.iter().flat_map(|(means, aspects)| {
                    aspects.iter().map(move |&aspect| (*means, aspect))
                })
            };
            let swings = |target| {
                game.now().zones(target).into_iter().flat_map(|(zone, _)| {
                    arms().map(move |(means, aspect)| Swing {
                        means,
                        aspect,
                        zone,
                        manner: AttackKind::Strike,
                    })
                })
            };
            let attacks = targets
                .flat_map(|target| swings(target).map(move |swing| Attack { target, swing }));
            let tricks = form.manners.iter().map(|&(means, manner)| {
                let attack = form.with_means(form.default, means);
                Attack {
                    swing: Swing {
                        manner,
                        ..attack.swing
                    },
                    ..attack
                }
            });
            attacks
                .chain(tricks)
                .chain([form.default])
                .map(Answer::Declared)
                .collect()
        }
        Prompt::Shot(form) => {
            let usual = form.targets.iter().flat_map(|&target| {
                form.missiles.iter().map(move |&(means, _)| {
                    sequence::usual_shot(game.now(), form.shooter, target, means)
                })
            });
            let varied = usual.flat_map(|shot| {
                [
                    shot,
                    Shot { aim: None, ..shot },
                    Shot {
                        hexes: 2,
                        cover: Cover::Shield,
                        wind: Wind::Head,
                        ..shot
                    },
                ]
            });
            varied
                .chain([form.default])
                .filter(|&shot| form.reaches(shot))
                .map(Answer::Aimed)
                .collect()
        }
        Prompt::Throw(throw) => {
            let levels = Level::ALL
                .iter()
                .map(|&level| Answer::Level(level))
                .filter(|_| matches!(throw.stakes, Stakes::Test(_)));
            throw
                .dice
                .range()
                .map(|total| Answer::Rolled(throw.dice, total))
                .chain(levels)
                .collect()
        }
    }
}

/// The default is found by a shortcut, and the menu's risks in full.
fn assert_default_guard_is_safest(game: &Game) {
    let question = game.question();
    let (Prompt::Menu(menu), Some(who)) = (&question.prompt, question.key.who) else {
        return;
    };
    let defender = &game.now().fight[who];
    let is_reckless = [State::Berserk, State::Desperate, State::Fending]
        .into_iter()
        .any(|state| defender.is(state));
    if is_reckless || defender.habits.guard.is_some() {
        return;
    }
    let is_plain = |choice| matches!(choice, Choice::Guard(guard) if !matches!(guard, Guard::Retreat(_) | Guard::Ignore));
    let risks = || {
        menu.open()
            .filter(|offer| is_plain(offer.choice))
            .filter_map(|offer| Some((offer.choice, offer.risk?.struck)))
    };
    let of_default = risks().find(|&(choice, _)| Some(choice) == menu.default);
    assert_eq!(
        of_default.map(|(_, risk)| risk),
        risks().map(|(_, risk)| risk).min(),
        "{menu:?}"
    );
}

fn play(fight: &mut SavedFight, steps: &[[u16; 3]]) {
    let rules = [
        "note Gold",
        "preset gold-full",
        "preset tactical",
        "preset harnmaster-2",
        "preset tactical|option sequencing counts",
    ];
    fight.script(rules[steps.len() % rules.len()]);
    for &[kind, pick, other] in steps {
        let game = fight.tracker.game();
        let pick = usize::from(pick);
        let other = usize::from(other);
        let answers = offered(game);
        assert!(!answers.is_empty(), "no way on from {:?}", game.question());
        assert_default_guard_is_safest(game);
        match kind % 20 {
            0 => {
                let switch = &Switch::ALL[pick % Switch::ALL.len()];
                let values = (switch.values)();
                drop(fight.tracker.enter(
                    &format!("option {} {}", switch.name(), values[other % values.len()]),
                    &mut fight.data,
                ));
            }
            1..=3 => {
                let names: Vec<_> = game
                    .now()
                    .all()
                    .map(|combatant| combatant.name().to_string())
                    .collect();
                let line = RULINGS[pick % RULINGS.len()]
                    .replacen('@', &names[other % names.len()], 1)
                    .replace('@', &names[pick % names.len()]);
                drop(fight.tracker.enter(
                    &line.replace('#', &(other % 5 + 1).to_string()),
                    &mut fight.data,
                ));
            }
            4..=7 => drop(
                fight
                    .tracker
                    .run(
                        Command::Choose(answers[pick % answers.len()]),
                        &mut fight.data,
                    )
                    .expect("whatever is offered is accepted"),
            ),
            _ => {
                let answer = game
                    .default_answer()
                    .unwrap_or(answers[pick % answers.len()]);
                fight
                    .tracker
                    .run(Command::Choose(answer), &mut fight.data)
                    .expect("the default is accepted");
            }
        }
    }
}

fn everything(fight: &SavedFight) -> impl PartialEq + std::fmt::Debug + use<> {
    let game = fight.tracker.game();
    (
        game.now().fight.clone(),
        game.question().clone(),
        report::export(game, Excerpt::default(), Format::Json),
    )
}

fn fights() -> impl Strategy<Value = (&'static str, Vec<[u16; 3]>)> {
    (
        prop::sample::select(vec![
            "duel",
            "ambush",
            "wolves",
            "toll",
            "arrows",
            "knight",
            "brawl",
            "joust",
            "skirmish",
            "cutthroats",
            "pikes",
            "greenwood",
        ]),
        prop::collection::vec(any::<[u16; 3]>(), 0..250),
    )
}

pub fn config(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES")
        .ok()
        .and_then(|cases| cases.parse().ok())
        .unwrap_or(cases);
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_shrink_time: 20_000,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn saving_and_loading_changes_nothing((example, steps) in fights()) {
        let mut fight = Fight::example(example).saved();
        play(&mut fight, &steps);
let before = everything(&fight);
let record = fight.tracker.game().record();
        let (fight, notice) = fight.reopened();
        prop_assert!(notice.starts_with("Resumed"));
        prop_assert_eq!(fight.tracker.game().record(), record);
        prop_assert!(everything(&fight) == before);
    }

    #[test]
    fn undoing_everything_gives_the_start_and_redoing_it_gives_the_end((example, steps) in fights()) {
        let mut fight = Fight::example(example).saved();
        drop(fight.tracker.enter("undo all", &mut fight.data));
        let start = everything(&fight);
        fight.rule("note The first move");
        play(&mut fight, &steps);
        fight.rule("note The last move");
        let end = everything(&fight);
        prop_assert!(everything(fight.rule("undo all")) == start);
        prop_assert!(everything(fight.rule("redo all")) == end);
    }

    #[test]
    fn the_state_is_the_fold_of_the_events((example, steps) in fights()) {
        let mut fight = Fight::example(example).saved();
        play(&mut fight, &steps);
        let game = fight.tracker.game();
        let mut fight = game.fight_at(Moment::default());
        for turn in 0..game.turn_count() {
for event in game.events(turn).iter() {
fight.apply(event);
}
            for passage in report::narrate(game, turn) {
                prop_assert!(!passage.text.starts_with([' ', ',', ':', '(']) && !passage.text.contains(". and"), "{:?}", passage.text);
            }
        }
        for passage in report::PlayerView::of(game).passages() {
            prop_assert!(!passage.text.starts_with([' ', ',', ':', '(']) && !passage.text.contains(". and"), "{:?}", passage.text);
        }
        prop_assert_eq!(&fight, game.now().fight);
    }

    #[test]
    fn the_figures_that_are_kept_equal_fresh_ones_after_every_event((example, steps) in fights()) {
        let mut fight = Fight::example(example).saved();
        play(&mut fight, &steps);
        let game = fight.game();
        let tables = game.now().tables;
        let mut kept = game.fight_at(Moment::default());
        for event in (0..game.turn_count()).flat_map(|turn| game.events(turn)) {
            kept.apply(event);
            let mut fresh = kept.clone();
            fresh.forget_all_figures();
            let [kept, fresh] = [&kept, &fresh].map(|fight| Scene { fight, tables });
            prop_assert_eq!(kept.survey(), fresh.survey(), "after {:?}", event);
            for one in kept.all() {
                prop_assert_eq!(kept.abilities(one.id), fresh.abilities(one.id), "after {:?}", event);
                prop_assert_eq!(kept.load(one.id), fresh.load(one.id), "after {:?}", event);
                prop_assert_eq!(kept.limbs(one.id), fresh.limbs(one.id), "after {:?}", event);
                prop_assert_eq!(kept.profile(one.id), fresh.profile(one.id), "after {:?}", event);
            }
        }
    }

    /// The referee asserts that each total which it is handed equals the target number in full.
    #[test]
    fn a_forecast_from_anywhere_rolls_against_the_true_target_numbers((example, steps) in fights()) {
        let mut fight = Fight::example(example).saved();
        play(&mut fight, &steps[..steps.len() / 4]);
        let start = fight.game().start();
        for run in 0..3 {
            let end = start.run(Seed(1), run);
            prop_assert!(end.verdict.is_some() || end.round > start.fight.round);
        }
    }

    #[test]
    fn no_line_panics(lines in prop::collection::vec((0..Spec::ALL.len(), "( (gar|gar3|aldric|all|to|for|-?[0-9]{1,6}|\\PC{0,4}|left|edge|[+:;,#])){0,5}"), 0..40)) {
        let mut fight = Fight::example("ambush").saved();
        // These name files, which a random line must not.
        for (spec, rest) in lines.iter().filter(|(spec, _)| !["export", "import", "save"].contains(&Spec::ALL[*spec].name())) {
let line = format!("{}{rest}", Spec::ALL[*spec].name());
let before = fight.tracker.game().record();
            complete(&line, fight.tracker.game().now(), &[]);
            if fight.tracker.enter(&line, &mut fight.data).is_err() {
                prop_assert_eq!(fight.tracker.game().record(), before);
            }
        }
    }
}
