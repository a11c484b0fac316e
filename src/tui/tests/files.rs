//! Saves and the roster, as the screen builds, edits and lists them.

use std::fs;

use tempfile::TempDir;

use super::Screen;

#[test]
fn a_fight_is_built_from_an_empty_folder() {
    let mut screen = Screen::home();
    screen
        .keys("rnAlys⏎f⏎140⏎13⏎12⏎14⏎⏎⏎⏎broads⏎round⏎↓mail haberg⏎quilt gam⏎")
        .shows("Thorax      7  8  7  7  1 11");
    screen.keys("↓72⏎⏎60⏎81⏎⎋nCorin⏎⎋⎋");
    screen.keys("nThe inn⏎⏎aalys⏎⏎acor⏎⏎g3 brigand⏎⏎sfoes⏎ealys brig2⏎b");
    while screen.game().now().round == 0 {
        screen.keys("⏎");
    }
    let now = screen.game().now();
    let cast: Vec<_> = now
        .all()
        .map(|each| {
            (
                &**each.name(),
                now.side_name(each.side),
                each.control.player,
            )
        })
        .collect();
    assert_eq!(
        cast[1..3],
        [("Corin", "Party", true), ("Brigand 1", "Foes", false)]
    );
    screen
        .shows("Alys's turn")
        .shows("Broadsword     81")
        .shows("····· B2");
    assert!(
        fs::read_to_string(screen.folder.path().join("roster/alys.ron"))
            .unwrap()
            .contains("\"Longswords\": 81")
    );
}

#[test]
fn the_editor_takes_gear_of_ones_own() {
    let mut screen = Screen::home();
    screen
        .keys("rnOgre⏎↓↓↓↓↓↓↓↓own⏎⏎")
        .shows("Name  blunt 4")
        .keys("↓own⏎⏎")
        .shows("Shoulder    1  2  1  3  ·  2");
    screen
        .keys("↑→+2⏎")
        .shows("Shoulder    3  4  3  5  ·  4")
        .keys("⌦")
        .shows("Shoulder    ·");
}

#[test]
fn saves_are_renamed_copied_binned_and_brought_back() {
    let mut screen = Screen::open("duel");
    screen
        .keys("Hm!⏎")
        .shows("Duel at dawn!")
        .keys("c")
        .shows("Duel at dawn! 2")
        .keys("d");
    assert_eq!(screen.app.context.data.paths.list().len(), 1);
    screen.keys("b⏎");
    assert_eq!(screen.app.context.data.paths.list().len(), 2);
}

#[test]
fn one_broken_roster_file_leaves_the_others() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("roster")).unwrap();
    fs::write(
        folder.path().join("roster/a.ron"),
        "Character(name: \"Alys\")",
    )
    .unwrap();
    fs::write(
        folder.path().join("roster/b.ron"),
        "Character(\n  nmae: \"Bors\")",
    )
    .unwrap();
    Screen::in_folder(folder)
        .keys("r")
        .shows("Alys")
        .shows("1 broken file")
        .keys("!")
        .shows("b.ron:2:3: unknown field");
}

#[test]
fn a_save_that_is_cut_short_is_listed_as_damaged() {
    let mut screen = Screen::open("duel");
    let save = screen
        .keys("H")
        .shows("round 1")
        .folder
        .path()
        .join("saves/duel-at-dawn.ron");
    let text = fs::read_to_string(&save).unwrap();
    fs::write(save, &text[..text.len() / 2]).unwrap();
    Screen::in_folder(screen.folder).shows("damaged");
}
