use std::fs;

use crate::home::Home;

#[test]
fn generate_gives_whole_characters_and_writes_nothing() {
    let home = Home::new();
    let arguments = [
        "generate",
        "--count",
        "3",
        "--species",
        "khuzdul",
        "--occupation",
        "mason",
        "--json",
        "--seed",
        "4",
    ];
    let crowd = home.json(&arguments);
    assert_eq!(crowd, home.json(&arguments));
    assert_eq!(crowd.as_array().unwrap().len(), 3);
    for one in crowd.as_array().unwrap() {
        assert_eq!(
            (&one["occupation"], &one["age"]),
            (&"Mason".into(), &21.into())
        );
        assert!((44..=64).contains(&one["height"].as_i64().unwrap()));
        assert!((6..=72).contains(&one["pence"].as_i64().unwrap()));
        assert!((1..=30).contains(&one["birth"]["day"].as_i64().unwrap()));
        assert!(
            one["birth"]["month"].is_string()
                && one["sunsign"].is_string()
                && one["skills"]["Masonry"].is_u64()
        );
    }
    assert!(!home.path("data").exists());
}

#[test]
fn keeping_replaces_nobody_and_the_kept_can_fight() {
    let home = Home::new();
    let keep = || {
        home.json(&[
            "generate", "--keep", "--json", "--seed", "1", "--count", "4",
        ])
    };
    let (first, second) = (keep(), keep());
    let name = first[0]["name"].as_str().unwrap();
    assert_eq!(second[0]["name"], format!("{name} 2"));
    assert_eq!(fs::read_dir(home.path("data/roster")).unwrap().count(), 8);
    assert_eq!(home.json(&["sheet", name, "--json"]), first[0]);

    let side = |crowd: &serde_json::Value| {
        let members: Vec<String> = crowd
            .as_array()
            .unwrap()
            .iter()
            .map(|one| format!("(from: {})", one["name"]))
            .collect();
        members.join(", ")
    };
    let sides = format!(
        r#"(name: "A", combatants: [{}]), (name: "B", combatants: [{}])"#,
        side(&first),
        side(&second)
    );
    home.write(
        "feud.ron",
        format!(r#"Encounter(name: "Feud", sides: [{sides}])"#),
    );
    home.fed(&["play", "feud.ron"], &"\n".repeat(60));
    assert!(home.json(&["status", "Feud", "--json"])["round"].as_u64() > Some(1));
}

#[test]
fn bad_arguments_say_why() {
    let home = Home::new();
    assert!(
        home.error(&["generate", "--occupation", "masson"])
            .contains("Mason")
    );
    assert!(
        home.error(&["generate", "--species", "hobbit"])
            .contains("unknown species")
    );
    assert!(
        home.error(&["sheet", "Nobody"])
            .contains("unknown character")
    );
    let too_many = home
        .command(&["generate", "--count", "100001"])
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&too_many.stderr).contains("100,000"));
}

#[test]
fn names_and_notes_stay_text_on_a_sheet() {
    let home = Home::new();
    let character = r#"Character(name: "Odo <script>", note: "[a](b) | <img src=x>", skills: {"musician (<b>)": 30})"#;
    home.write("data/roster/odo.ron", character);
    let page = home.ok(&["sheet", "Odo", "--format", "html"]);
    assert!(page.contains("Odo &lt;script&gt;") && !page.contains("<img") && !page.contains("<b>"));
    let markdown = home.ok(&["sheet", "Odo", "--format", "markdown"]);
    assert!(
        markdown.contains(r"\[a\](b) \| \<img src=x\>"),
        "{markdown}"
    );
    assert!(home.json(&["sheet", "Odo", "--json"]).get("age").is_none());
}
