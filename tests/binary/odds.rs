use crate::home::Home;

#[test]
fn the_odds_of_every_result_add_up() {
    let odds = Home::new().json(&["odds", "--attack", "60", "--defence", "block:68", "--json"]);
    let total: f64 = odds["outcomes"]
        .as_object()
        .unwrap()
        .values()
        .filter_map(|share| share.as_f64())
        .sum();
    assert!((total - 1.0).abs() < 1e-9, "{odds}");
}

#[test]
fn a_forecast_is_the_same_on_any_number_of_threads_and_saves_nothing() {
    let home = Home::new();
    let on = |threads| {
        let mut command =
            home.command(&["simulate", "duel", "--runs", "300", "--seed", "2", "--json"]);
        String::from_utf8(
            command
                .env("RAYON_NUM_THREADS", threads)
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    };
    let one = on("1");
    assert!(one.contains("\"runs\": 300") && one == on("3"), "{one}");
    assert!(!home.path("data").exists());
}

#[test]
fn a_senseless_question_gets_a_clear_answer() {
    let home = Home::new();
    for (line, fault) in [
        (
            "simulate duel --runs 0",
            "the runs must be a number from 1 to",
        ),
        (
            "odds --attack high --defence dodge:40",
            "an EML is a whole number, not \"high\"",
        ),
        (
            "odds --attack 60 --defence block:40 --matrix joust",
            "the joust matrix has no block",
        ),
        ("odds --attack 60 --defence dodge", "needs its EML"),
    ] {
        let error = home.error(&line.split(' ').collect::<Vec<_>>());
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn a_wound_of_this_very_turn_is_not_forecast() {
    let home = Home::new();
    home.fed(
        &["play", "duel", "--seed", "1"],
        "wound berrin thigh blunt 22\n",
    );
    let forecast = home.json(&["simulate", "duel", "--runs", "50", "--seed", "1", "--json"]);
    assert!(
        forecast["combatants"][0]["grievous"].as_f64().unwrap() < 1.0,
        "{forecast}"
    );
}
