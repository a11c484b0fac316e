//! Files and folders as people really have them: linked, synced, misnamed and misspelt.

use std::fs;

use crate::home::Home;

const YARD: &str = r#"Encounter(name: "Yard", sides: [
    (name: "Party", combatants: [(name: "Carter - Hob", weapons: ["Club"])]),
    (name: "Foes", combatants: [(name: "Skarn", weapons: ["Club"])])])"#;

fn yard() -> Home {
    let home = Home::new();
    home.write("yard.ron", YARD);
    home.ok(&["play", "yard.ron"]);
    home
}

#[test]
fn a_name_may_have_a_dash_in_it() {
    let home = yard();
    home.fed(&["play", "Yard"], "fatigue Carter - Hob 3\n");
    let status = home.json(&["status", "Yard", "--json"]);
    let mut everyone = status["combatants"].as_array().into_iter().flatten();
    assert!(everyone.any(|one| one["name"] == "Carter - Hob" && one["fatigue"] == 3));
}

#[test]
fn the_save_that_is_an_example_is_never_written_to() {
    let home = Home::new();
    let shipped = include_str!("../../saves/toll-bridge.ron");
    home.write("checkout/toll-bridge.ron", shipped);
    home.fed(
        &["play", "checkout/toll-bridge.ron"],
        "note the well is dry\n",
    );
    assert_eq!(
        fs::read_to_string(home.path("checkout/toll-bridge.ron")).unwrap(),
        shipped
    );
    assert_eq!(fs::read_dir(home.path("checkout")).unwrap().count(), 1);
    assert!(home.ok(&["log", "Toll"]).contains("the well is dry"));
}

#[test]
fn check_names_every_fault_of_a_file() {
    let home = Home::new();
    home.write(
        "a.ron",
        r#"Encounter(name: "A", rules: "glod", sides: [(name: "S", combatants: [
        (name: "Orla", attributes: {"end": 0}, skills: {"Longswrods": 60}, weapons: ["Braodsword"]),
        (name: "Hob", armour: ["Mial Hauberk"], states: ["porne"])])])"#,
    );
    let faults = home.error(&["check", "a.ron"]);
    for word in [
        "glod",
        "end: an attribute",
        "Longswrods",
        "Braodsword",
        "Mial",
        "porne",
    ] {
        assert!(faults.contains(word), "{word} is not in {faults}");
    }
    assert_eq!(faults.lines().count(), 6);
}

#[test]
fn bash_completion_tests_for_the_names_that_it_sets() {
    let script = Home::new().ok(&["completions", "bash"]);
    let set = script
        .lines()
        .filter_map(|line| line.trim().strip_prefix("cmd=\"")?.strip_suffix('"'));
    let names: Vec<&str> = set.filter(|name| !name.is_empty()).collect();
    assert!(names.len() > 10);
    for name in names {
        assert!(script.contains(&format!("{name})")), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_linked_roster_file_stays_linked_and_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = yard();
    home.write("campaign/orla.ron", r#"Character(name: "Orla")"#);
    let target = home.path("campaign/orla.ron");
    let link = home.path("data/roster/orla.ron");
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    fs::create_dir_all(home.path("data/roster")).unwrap();
    symlink(&target, &link).unwrap();
    home.fed(&["play", "Yard"], "roster Orla str 15\n");
    assert!(link.is_symlink());
    assert!(fs::read_to_string(&target).unwrap().contains("\"str\": 15"));
    assert_eq!(
        target.metadata().unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn the_copies_that_sync_tools_leave_are_passed_over() {
    let home = yard();
    home.write(
        "data/roster/odo.ron",
        r#"Character(name: "Odo", health: (fatigue: 7))"#,
    );
    home.write(
        "data/roster/odo (conflicted copy).ron",
        r#"Character(name: "Odo")"#,
    );
    home.write("data/tables/weapons.sync-conflict-1.ron", "nonsense");
    home.write("data/tables/Stock.ron", r#"[(name: "Bog Imp")]"#);
    home.fed(&["play", "Yard"], "add Odo\nadd Bog Imp\n");
    let status = home.json(&["status", "Yard", "--json"]);
    let everyone = || status["combatants"].as_array().into_iter().flatten();
    assert!(everyone().any(|one| one["name"] == "Odo" && one["fatigue"] == 7));
    assert!(everyone().any(|one| one["name"] == "Bog Imp"));
}

#[test]
fn both_kinds_of_quotation_mark_read_back() {
    let home = yard();
    home.fed(
        &["play", "Yard"],
        "create Odo\nroster Odo note 6'2\" and called “Lanky”\n",
    );
    home.fed(&["play", "Yard"], "roster Odo str 12\n");
    let file = fs::read_to_string(home.path("data/roster/odo.ron")).unwrap();
    assert!(
        file.contains("6'2\" and called “Lanky”") && file.contains("\"str\": 12"),
        "{file}"
    );
}

#[cfg(unix)]
#[test]
fn a_tilde_is_the_home_folder_and_an_empty_variable_is_unset() {
    use std::io::Write;
    let home = yard();
    let mut command = home.command(&["play", "yard.ron"]);
    command
        .env("HOME", home.path("home"))
        .env("HARN_TRACKER_DIR", "")
        .env_remove("XDG_DATA_HOME");
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(b"export text ~/fight.txt\n")
        .unwrap();
    assert!(child.wait_with_output().unwrap().status.success());
    assert!(home.path("home/fight.txt").is_file());
}

#[test]
fn a_save_opens_though_it_is_over_the_limit_for_other_files() {
    let home = yard();
    let save = fs::read_to_string(home.path("data/saves/yard.ron")).unwrap();
    let padding = format!("/*{}*/\n    turns:", " ".repeat(64 << 20));
    home.write("data/saves/yard.ron", save.replacen("turns:", &padding, 1));
    assert_eq!(home.json(&["status", "Yard", "--json"])["name"], "Yard");
}

#[test]
fn a_short_range_in_a_prepared_file_is_that_range() {
    let home = Home::new();
    home.write("yard.ron", YARD.replace("sides:", "range: 2, sides:"));
    assert!(home.ok(&["play", "yard.ron"]).contains("[attack]"));
}
