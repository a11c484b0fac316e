use crate::home::Home;

#[test]
fn the_usual_preset_is_for_fights_that_name_none() {
    let home = Home::new();
    home.write("data/settings.ron", r#"Settings(preset: "basic")"#);
    home.ok(&["new", "One"]);
    home.ok(&["new", "Two", "--rules", "gold"]);
    assert!(
        home.ok(&["status", "one"]).contains("Basic")
            && home.ok(&["status", "two"]).contains("Gold")
    );
}

#[test]
fn the_settings_say_whose_dice_are_asked_for() {
    let asked = |rolls: &str| {
        let home = Home::new();
        home.write("data/settings.ron", format!(r#"(rolls: "{rolls}")"#));
        let said = home.fed(&["play", "ambush", "--seed", "4"], &"\n".repeat(120));
        ["Sir Aldric rolls", "Chieftain rolls"].map(|question| {
            said.lines()
                .any(|line| line.starts_with(question) && line.ends_with('?'))
        })
    };
    assert_eq!(
        ["players", "everyone", "program"].map(asked),
        [[true, false], [true, true], [false, false]]
    );
}

#[test]
fn a_faulty_setting_is_named() {
    let home = Home::new();
    for (setting, fault) in [
        (r#"them: "light""#, r#"did you mean "theme"?"#),
        (r#"theme: "lite""#, r#"did you mean "light"?"#),
        (r#"ascii: true, ascii: false"#, "ascii"),
        (r#"preset: "golden""#, r#"did you mean "gold"?"#),
        (r#"keys: {"Hyper-x": "u"}"#, r#""Hyper-x" is no key"#),
        (r#"keys: {"ctrl+c": "u"}"#, "Ctrl-C cannot be rebound"),
        (r#"keys: {"Up": "u", "↑": "U"}"#, "given twice"),
    ] {
        home.write("data/settings.ron", format!("Settings({setting})"));
        let error = home.error(&["play", "duel"]);
        assert!(
            error.contains("settings.ron:1:") && error.contains(fault),
            "{error}"
        );
    }
}
