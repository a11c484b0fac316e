use std::fs;

use serde_json::json;

use crate::home::Home;

fn home_with_a_scene() -> Home {
    let home = Home::new();
    let scene = json!({"name": "Yard", "width": 500, "height": 400, "grid": {"size": 100}, "walls": [{"c": [0, 200, 100, 200], "door": 1}]});
    home.write("yard.json", scene.to_string());
    home
}

#[test]
fn an_imported_map_goes_to_standard_output_or_to_a_new_file_and_opens() {
    let home = home_with_a_scene();
    let printed = home.ok(&["import-map", "yard.json"]);
    assert_eq!(
        home.ok(&["import-map", "yard.json", "--out", "yard.ron"]),
        ""
    );
    assert_eq!(fs::read_to_string(home.path("yard.ron")).unwrap(), printed);
    assert!(
        home.ok(&["status", "yard.ron", "--json"])
            .contains(r#""columns": 8"#)
    );
}

#[test]
fn a_failed_import_writes_nothing() {
    let home = home_with_a_scene();
    home.write("mine.ron", "mine");
    assert!(
        home.error(&["import-map", "yard.json", "--out", "mine.ron"])
            .contains("exists already")
    );
    assert_eq!(fs::read_to_string(home.path("mine.ron")).unwrap(), "mine");
    assert!(
        home.error(&[
            "import-map",
            "yard.json",
            "--feet",
            "500",
            "--out",
            "new.ron"
        ])
        .contains("from 1 to 99")
    );
    assert!(!home.path("new.ron").exists());
}
