use std::fs;

use serde_json::{Value, json};

use crate::home::Home;

/// An actor as Foundry 10 writes one, or with `data`, as earlier versions do.
fn actor(id: &str, name: &str, strength: u8, payload: &str) -> Value {
    json!({
        "_id": id, "name": name, "type": "character",
        payload: {"gender": "Female", "sunsign": "Tai", "abilities": {"strength": {"base": strength}, "stamina": {"base": 15}}},
        "items": [
            {"type": "skill", "name": "Falchion (Sword)", payload: {"masteryLevel": "71"}},
            {"type": "skill", "name": "Law", payload: {"masteryLevel": 30}},
            {"type": "weapongear", "name": "Falchion", payload: {"assocSkill": "Falchion (Sword)", "quantity": 1, "edged": 99}},
            {"type": "armorgear", "name": "Linen Tunic", payload: {"material": "Cloth", "locations": ["Thorax"]}},
            {"type": "armorgear", "name": "Mail Collar", payload: {"material": "Mail", "locations": ["Neck"], "armorQuality": 1}},
        ],
    })
}

#[test]
fn an_actor_is_converted_and_accounted_for() {
    for payload in ["system", "data"] {
        let home = Home::new();
        home.write("actor.json", actor("a", "Wenna", 12, payload).to_string());
        let account = home.ok(&["import", "actor.json"]);
        for line in [
            "Falchion as Falchion IV",
            "Falchion (Sword) 71 as Shortswords",
            "Linen Tunic as Cloth Tunic",
            "endurance 15 from stamina",
            "skipped: Law 30",
        ] {
            assert!(account.contains(line), "{line:?} is not in:\n{account}");
        }
        // A neck is 2% of a body, and a whole body of mail weighs 50 lb.
        let sheet = fs::read_to_string(home.path("data/roster/wenna.ron")).unwrap();
        assert!(
            sheet.contains("\"Shortswords\": 71")
                && sheet.contains("weight: 1.0, quality: 1, covers: [\"neck\"]"),
            "{sheet}"
        );
        home.ok(&["check", "data/roster/wenna.ron"]);
    }
}

#[test]
fn in_a_pack_the_last_of_an_id_stands_and_nobody_is_replaced_unasked() {
    let home = Home::new();
    let lines = [
        actor("a", "Wenna", 9, "data"),
        actor("b", "Gone", 9, "data"),
        actor("a", "Wenna", 14, "data"),
        json!({"$$deleted": true, "_id": "b"}),
    ];
    home.write("pack.db", lines.map(|line| line.to_string()).join("\n"));
    home.write("later.json", actor("c", "Wenna", 17, "system").to_string());
    let strength_is = |score: u8| {
        fs::read_to_string(home.path("data/roster/wenna.ron"))
            .unwrap()
            .contains(&format!("\"str\": {score}"))
    };

    assert!(!home.ok(&["import", "pack.db"]).contains("Gone") && strength_is(14));
    assert!(home.ok(&["import", "later.json"]).contains("left as it is") && strength_is(14));
    assert!(
        home.ok(&["import", "--replace", "later.json"])
            .contains("replaced")
            && strength_is(17)
    );
}

#[test]
fn a_file_that_is_not_an_actor_fails_without_stopping_the_rest() {
    let home = Home::new();
    home.write("bad.json", "{\n  \"name\": }");
    home.write("good.json", actor("a", "Wenna", 12, "system").to_string());
    assert!(
        home.error(&["import", "bad.json", "good.json"])
            .starts_with("bad.json:2:11")
    );
    assert!(home.path("data/roster/wenna.ron").exists());
}

#[test]
fn a_figure_that_cannot_stand_is_accounted_for() {
    let home = Home::new();
    let mut actor = actor("a", "Wenna", 255, "system");
    actor["system"]["abilities"]["will"] = json!({"base": "abc"});
    actor["items"][1]["system"]["masteryLevel"] = json!(-900);
    let utf16: Vec<u8> = format!("\u{feff}{actor:#}")
        .encode_utf16()
        .flat_map(u16::to_be_bytes)
        .collect();
    home.write("actor.json", utf16);
    let account = home.ok(&["import", "actor.json"]);
    assert!(
        ["strength 200 for 255", "will \"abc\"", "Law -900"]
            .iter()
            .all(|line| account.contains(line)),
        "{account}"
    );
}
