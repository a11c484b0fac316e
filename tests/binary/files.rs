use std::fs;

use crate::home::Home;

fn encounter(combatant: &str) -> String {
    format!(
        "Encounter(name: \"Test\", sides: [\n  (name: \"A\", combatants: [\n    {combatant}\n  ]),\n  (name: \"B\", combatants: [(name: \"Máelis\")]),\n])\n"
    )
}

#[test]
fn a_bad_file_gets_its_line_and_column_and_the_nearest_name() {
    let home = Home::new();
    for (combatant, fault) in [
        (
            r#"(name: "X", weapons: ["Brodsword"])"#,
            r#"3:27: unknown weapon "Brodsword"; did you mean "Broadsword"?"#,
        ),
        (
            r#"(name: "X", skills: {"Longsord": 70})"#,
            r#"3:26: unknown skill "Longsord"; did you mean "Longswords"?"#,
        ),
        (
            r#"(name: "X", armor: ["Light A"])"#,
            r#"3:17: unknown field "armor"; did you mean "armour"?"#,
        ),
        (
            r#"(name: "X", attributes: {"str": 9, "Strength": 12})"#,
            r#"3:40: "Strength" is given twice"#,
        ),
        (
            r#"(name: "X", engaged: ["Mealis"])"#,
            r#"3:27: unknown combatant "Mealis"; did you mean "Máelis"?"#,
        ),
        (r#"(name: "X", weight: 150, weight: 160)"#, "weight"),
        (
            &format!("(name: \"{}\")", "x".repeat(201)),
            "a name can have at most 200 characters",
        ),
        (
            r#"(name: "X", skills: {"Broadsword": 70})"#,
            r#""Broadsword" is a weapon, whose skill is "Longswords""#,
        ),
        (
            r#"(name: "X", sex: female)"#,
            "expected text in double quotes",
        ),
        (r#"(name: "X", count: -1)"#, "is negative"),
        (
            r#"(name: "X", own_weapons: [(skill: "Axes")])"#,
            r#"the field "name" is missing"#,
        ),
        (r#"(from: "Nite")"#, r#"3:12: unknown character "Nite""#),
        (
            r#"(name: "X", count: 4000000000)"#,
            "3:12: a fight can have at most 500 combatants",
        ),
        (
            r#"(name: "X", attributes: {"end": 0})"#,
            "an attribute must be a number from 1 to 200",
        ),
    ] {
        home.write("bad.ron", encounter(combatant));
        let error = home.error(&["check", "bad.ron"]);
        assert!(
            error.starts_with("bad.ron:3:") && error.contains(fault),
            "{error}"
        );
    }
}

#[test]
fn a_bare_name_is_the_stock_character_of_that_name() {
    let home = Home::new();
    let sheet = |combatant: &str| {
        home.write("test.ron", encounter(combatant));
        home.fed(&["play", "test.ron", "--seed", "1"], "show town\n")
            .split_once('\n')
            .unwrap()
            .1
            .to_owned()
    };
    let stock = sheet(r#"(from: "Town Guard")"#);
    assert_eq!(sheet(r#"(name: "Town Guard")"#), stock);
    assert_ne!(sheet(r#"(name: "Town Guard", weapons: [])"#), stock);
}

#[test]
fn files_as_people_save_them_give_the_same_fight() {
    let home = Home::new();
    let clean = encounter(
        r#"(name: "Zoë", skills: {"Shield": 60}, weapons: ["Broadsword IV", "Knight's Shield"], engaged: ["Máelis"])"#,
    );
    let loose = encounter(
        "(name: “Zoe\u{308}”,\tskills: {\"shields\": 60}, weapons: [\" broadsword 4\", \"KNIGHT’S SHIELD\"], engaged: [\"maelis\"])",
    );
    let utf16: Vec<u8> = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let windows: Vec<u8> = clean
        .replace('\n', "\r\n")
        .chars()
        .map(|letter| letter as u8)
        .collect();
    let sheet = |bytes: &[u8]| {
        home.write("test.ron", bytes);
        home.fed(&["play", "test.ron", "--seed", "1"], "show zoe\n")
            .split_once('\n')
            .unwrap()
            .1
            .to_owned()
    };
    let expected = sheet(clean.as_bytes());
    let shouted = clean
        .replace("Encounter(name", "/* \" */ ENCOUNTER (Name")
        .replace("skills", "SKILLS");
    let old_mac = format!("// A comment\n{clean}").replace('\n', "\r");
    let marked = format!("\u{feff}{clean}");
    for variant in [
        loose.as_bytes(),
        marked.as_bytes(),
        &utf16,
        &utf16[2..],
        &windows,
        shouted.as_bytes(),
        old_mac.as_bytes(),
    ] {
        assert_eq!(sheet(variant), expected);
    }
}

#[test]
fn a_damaged_or_newer_save_is_never_overwritten() {
    let home = Home::new();
    home.fed(&["play", "duel"], "\n\n\n\n\n\n\n\n\n");
    let path = home.path("data/saves/duel-at-dawn.ron");
    let good = fs::read_to_string(&path).unwrap();
    for (bad, why) in [
        (good[..good.len() / 2].to_owned(), "the save is damaged"),
        (
            good.replace("TurnBegan(1)", "TurnBegan(9)"),
            "names someone who is not in the fight",
        ),
        (
            good.replace("version: 1", "version: 2")
                .replace("turns:", "bouts:"),
            "saved by a newer harn-tracker",
        ),
    ] {
        fs::write(&path, &bad).unwrap();
        assert!(home.error(&["play", "duel"]).contains(why), "{why}");
        assert_eq!(fs::read_to_string(&path).unwrap(), bad);
    }
}

#[test]
fn the_roster_can_be_used_from_a_prepared_encounter() {
    let home = Home::new();
    home.write(
        "data/roster/guard.ron",
        r#"Character(from: "Militiaman", name: "Gate guard", skills: {"Staves": 66})"#,
    );
    home.write(
        "test.ron",
        encounter(r#"(from: "gate guard", count: 3, armour: ["Medium A"])"#),
    );
    let said = home.fed(&["play", "test.ron"], "show guard 3\n");
    assert!(
        said.contains("66 = Staves 66")
            && said.contains("Medium A")
            && said.contains("Gate guard 3 · A"),
        "{said}"
    );
}

#[test]
fn a_gms_own_tables_add_gear_and_stock_and_are_checked() {
    let home = Home::new();
    home.write(
        "data/tables/materials.ron",
        r#"[(name: "Bone", protection: (edge: 3), full_weight: 30)]"#,
    );
    home.write(
        "data/tables/weapons.ron",
        r#"[(name: "Scythe V", skill: "Polearms", attack: 4, defence: "1", impact: {"edge": 7})]"#,
    );
    home.write(
        "data/tables/stock.ron",
        r#"[(name: "Reaper", weapons: ["Scythe"])]"#,
    );
    assert!(
        home.fed(&["play", "duel"], "add reaper\nshow reaper\n")
            .contains("Scythe V  right hand")
    );
    assert!(
        home.ok(&[
            "strike",
            "--location",
            "neck",
            "--aspect",
            "edge",
            "--impact",
            "9",
            "--armour",
            "bone"
        ])
        .contains("6 IP")
    );
    assert!(
        home.ok(&["check", "data/tables/weapons.ron"])
            .contains("ok")
    );

    home.write(
        "data/tables/matrices.ron",
        include_str!("../../assets/matrices.ron").replace("A*4", "A*x"),
    );
    assert!(home.error(&["play", "duel"]).contains("matrices.ron:18:"));
}

#[test]
fn a_first_format_save_opens_whole_in_mid_blow() {
    let home = Home::new();
    home.write(
        "data/saves/toll-bridge.ron",
        include_str!("../formats/v1/data/saves/melee.ron"),
    );
    let status = home.ok(&["status", "toll"]);
    assert!(
        status.contains("round 4") && status.contains("for impact on Brigand 2's right knee"),
        "{status}"
    );
}

#[test]
fn an_empty_file_is_called_that_unless_it_is_the_settings() {
    let home = Home::new();
    home.write("data/settings.ron", "// Nothing yet\n");
    home.write("empty.ron", "");
    assert!(
        home.error(&["play", "empty.ron"])
            .ends_with("the file is empty")
    );
}

#[test]
fn what_is_over_a_limit_is_refused_by_name() {
    let home = Home::new();
    fs::File::create(home.path("huge.ron"))
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    for command in ["check", "play", "import"] {
        assert!(home.error(&[command, "huge.ron"]).contains("at most 64 MB"));
    }
    let said = home.fed(&["play", "duel"], "roll 1001d6\nadd 499 dog\n");
    assert!(
        said.contains("1,000 dice") && said.contains("at most 500 combatants"),
        "{said}"
    );
}
