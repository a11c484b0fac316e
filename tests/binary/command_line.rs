use std::{
    fs,
    io::{BufRead, BufReader},
};

use serde_json::json;

use crate::home::Home;

#[test]
fn play_asks_plain_questions_and_resumes_where_it_stopped() {
    let home = Home::new();
    let said = home.fed(
        &["play", "duel", "--seed", "1"],
        "turn berrin\nengage berrin odwyn\nattack\nnonsense\nhigh point\n",
    );
    assert!(said.starts_with("Saved as \"Duel at dawn\".\n"));
    assert!(said.contains("Attack [Odwyn, Broadsword III, edge, mid]?\n! Unknown target"));
    // A buckler is D10 against class 3, and his Dodge opens at 5 × 11.
    let question = "Odwyn defends: [block 70], counterstrike 75, dodge 55, ignore?";
    assert!(said.ends_with(&format!("{question}\n")));
    assert_eq!(
        home.json(&["status", "DUEL AT", "--json"])["question"],
        question
    );
    assert!(
        home.ok(&["play", "duel"])
            .ends_with(&format!("{question}\n"))
    );
    assert_eq!(
        home.json(&["list", "--json"]).as_array().map(Vec::len),
        Some(1)
    );
}

#[test]
fn empty_lines_fight_run_out_and_the_same_seed_gives_the_same_bytes() {
    let log = |seed, breaks: usize| {
        let home = Home::new();
        for _ in 0..breaks {
            home.fed(
                &["--seed", seed, "play", "ambush"],
                &"\n".repeat(1_500 / breaks),
            );
        }
        assert_eq!(home.json(&["status", "ambush", "--json"])["over"], true);
        home.ok(&["log", "ambush", "--format", "json"])
    };
    assert_eq!(log("5", 1), log("5", 4));
    assert_ne!(log("5", 1), log("6", 1));
}

#[test]
fn a_prepared_file_starts_a_new_save_each_time_and_reading_it_writes_nothing() {
    let home = Home::new();
    home.write("duel.ron", include_str!("../../saves/duel-at-dawn.ron"));
    let status = home.json(&["status", "duel.ron", "--json"]);
    assert_eq!(
        (&status["round"], &status["over"], &status["question"]),
        (&json!(0), &json!(false), &json!(null))
    );
    let berrin = json!({"name": "Berrin", "at": null, "tail": null, "label": "Be", "engaged": [], "path": [], "sees": [], "side": "Challenger", "dead": false, "fatigue": 0, "injury": 0, "bloodloss": 0, "penalty": 0, "states": [], "wounds": [], "held": status["combatants"][0]["held"]});
    assert_eq!(status["combatants"][0], berrin);
    assert_eq!(
        berrin["held"][0],
        json!({"name": "Roundshield VI", "hand": "left"})
    );
    assert!(home.ok(&["log", "duel.ron"]).contains("has not begun"));
    assert!(!home.path("data").exists());

    home.ok(&["play", "duel.ron"]);
    assert!(
        home.ok(&["play", "duel.ron"])
            .starts_with("Saved as \"Duel at dawn 2\".")
    );
    assert!(home.error(&["status", "duel"]).contains("could be"));
    assert_eq!(
        home.json(&["status", "duel at dawn", "--json"])["name"],
        "Duel at dawn"
    );
}

#[test]
fn the_log_can_be_narrowed_and_keeps_names_plain() {
    let home = Home::new();
    home.fed(
        &["play", "ambush", "--seed", "2"],
        &format!("edit gar1 name *Snag* <b>\n{}", "\n".repeat(120)),
    );
    let round = home.ok(&["log", "ambush", "--round", "2"]);
    assert!(round.contains("Round 2") && !round.contains("Round 1") && !round.contains("Round 3"));
    let hers = home.ok(&["log", "ambush", "--who", "maelis"]);
    assert!(
        hers.lines()
            .filter(|line| line.starts_with("  "))
            .all(|line| line.contains("Máelis"))
            && hers.contains("Máelis")
    );
    assert!(
        home.ok(&["log", "ambush", "--format", "markdown"])
            .contains(r"\*Snag\* \<b\>")
    );
    assert!(
        home.error(&["log", "ambush", "--round", "99"])
            .starts_with("there is no round 99")
    );
}

#[test]
fn strike_looks_up_one_blow() {
    let home = Home::new();
    let strike = |location, aspect, impact, armour| {
        home.json(&[
            "strike",
            "--json",
            "--location",
            location,
            "--aspect",
            aspect,
            "--impact",
            impact,
            "--armour",
            armour,
        ])
    };
    // Mail and quilt are edge 8, point 7.
    assert_eq!(
        strike("thorax", "edge", "25", "mail+quilt"),
        json!({"injury_points": 17, "aspect": "edge", "effects": ["B1", "K3"]})
    );
    assert_eq!(
        strike("upper arm", "point", "11", "mail+quilt"),
        json!({"injury_points": 4, "aspect": "blunt", "effects": ["F"]})
    );
    assert_eq!(
        strike("skull", "edge", "8", "Mail +1"),
        json!({"injury_points": 0, "aspect": "edge", "effects": []})
    );
    assert_eq!(
        strike("neck", "edge", "1", ""),
        json!({"injury_points": 5, "aspect": "edge", "effects": ["E"]})
    );
    assert!(
        home.error(&[
            "strike",
            "--location",
            "neck",
            "--aspect",
            "edge",
            "--impact",
            "9",
            "--armour",
            "male"
        ])
        .contains("did you mean \"Mail\"")
    );
}

#[test]
fn every_example_is_sound_and_one_is_in_mid_fight() {
    let home = Home::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saves")).unwrap() {
        let path = file.unwrap().path();
        assert!(home.ok(&["check", path.to_str().unwrap()]).contains(": ok"));
        let title = home.json(&["status", path.to_str().unwrap(), "--json"])["name"]
            .as_str()
            .unwrap()
            .to_owned();
        assert!(
            home.ok(&["play", &title])
                .starts_with(&format!("Saved as \"{title}\""))
        );
    }
    assert!(
        home.json(&["status", "toll", "--json"])["question"]
            .as_str()
            .unwrap()
            .contains("for impact")
    );
}

#[test]
fn a_fight_can_be_built_through_play_alone() {
    let home = Home::new();
    home.ok(&["new", "The inn", "--rules", "basic"]);
    home.fed(
        &["play", "the inn"],
        "create Odo\nroster odo Staves 55; weapon Staff\nadd odo\nadd 7 hyeka to Gargun\nbegin\n",
    );
    let status = home.json(&["status", "the inn", "--json"]);
    assert_eq!(
        (
            &status["combatants"][0]["side"],
            &status["combatants"][7]["name"]
        ),
        (&json!("Party"), &json!("Gargu-Hyeka 7"))
    );
}

#[test]
fn a_second_program_cannot_write_the_same_save() {
    let home = Home::new();
    let mut first = home.command(&["play", "duel"]).spawn().unwrap();
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().starts_with("Saved as"));
    assert!(
        home.error(&["play", "duel"])
            .contains("open in another harn-tracker")
    );
    home.ok(&["status", "duel"]);
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(home.ok(&["play", "duel"]).starts_with("Resumed"));
}

#[test]
fn the_screen_without_a_terminal_points_to_play_and_starts_nothing() {
    let home = Home::new();
    assert!(home.error(&["open", "duel"]).contains("harn-tracker play"));
    assert!(!home.path("data").exists());
}

#[test]
fn it_tells_its_version_and_completes_its_commands() {
    let home = Home::new();
    assert_eq!(
        home.ok(&["--version"]).trim(),
        concat!("harn-tracker ", env!("CARGO_PKG_VERSION"))
    );
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(home.ok(&["completions", shell]).contains("simulate"));
    }
}

#[test]
fn every_table_prints() {
    let home = Home::new();
    for (table, cell) in [
        ("melee", "A*4"),
        ("comparison", "A25"),
        ("locations", "44-75"),
        ("injury", "B4 A4"),
        ("weapons", "Battlesword XII"),
        ("materials", "Kurbul"),
        ("pieces", "(front)"),
        ("suits", "Heavy F"),
        ("skills", "SB5"),
        ("options", "exhaustion"),
    ] {
        assert!(home.ok(&["table", table]).contains(cell), "{table}");
    }
}
