//! Making a character on screen.

use super::*;

fn ctrl(screen: &mut Screen, letter: char) -> &mut Screen {
    screen.app.handle(&Input::Key(Keystroke::Ctrl(letter)));
    screen
}

#[test]
fn a_table_with_its_modifiers_beside_the_sheet() {
    let mut screen = Screen::home();
    screen.keys("p⏎45⏎70⏎Merel⏎10⏎1⏎⏎⏎998⏎10⏎2⏎70⏎90⏎⏎");
    assert_snapshot!(screen.text());
}

#[test]
fn a_half_made_character_resumes_and_then_fights() {
    let mut screen = Screen::home();
    screen
        .keys("p⏎hum⏎fem⏎Merel⏎13⏎")
        .shows("the nearest is 12");
    // Nothing closes the screen: the program is simply gone.
    let Screen { app, folder, .. } = screen;
    drop(app);
    let mut screen = Screen::in_folder(folder);
    screen
        .shows("Half-made characters")
        .keys("⏎")
        .shows("Month of birth");
    ctrl(&mut screen, 'r').shows("The character is whole");
    screen
        .keys("⇥deity⏎")
        .shows("┏ Deity")
        .keys("⎋⇥occup⏎")
        .keys("⎋⇥occup↓⏎")
        .shows("Esc keeps the old answer")
        .keys("⎋⏎")
        .shows("Merel is in the roster");
    assert!(screen.app.context.data.paths.list_drafts().is_empty());
    screen.keys("s").shows("merel.html");

    screen
        .app
        .open(&screen.app.context.data.paths.find("duel").unwrap())
        .unwrap();
    screen.keys(":add merel⏎⏎:test merel native⏎");
    assert!(
        screen
            .game()
            .now()
            .everyone()
            .any(|each| &**each.name() == "Merel")
    );
    screen.shows("Native Tongue (Harnic)");
}

#[test]
fn a_design_shows_its_pool_and_takes_arrows() {
    let mut screen = Screen::home();
    screen.keys("ppoi⏎hum⏎");
    while !screen.text().contains("Raise and lower") {
        screen.keys("⏎");
    }
    // Human, a random sunsign and a random parent.
    screen
        .shows("Pool 35")
        .keys("↓→→")
        .shows("Pool 25")
        .keys("←")
        .shows("Pool 30");
    ctrl(&mut screen, 'u').shows("Pool 25");
}

#[test]
fn a_namesake_is_asked_for_another_name() {
    let mut screen = Screen::home();
    screen.keys("rnAnn⏎⎋p⏎hum⏎⏎ann⏎");
    ctrl(&mut screen, 'r')
        .keys("⏎")
        .shows("in the roster already")
        .keys("Bea⏎⏎")
        .shows("Bea is in the roster");
}

#[test]
fn one_key_makes_a_whole_npc() {
    let mut screen = Screen::home();
    screen.keys("GG");
    let roster = screen.app.context.data.roster();
    assert_eq!(
        roster
            .sheets()
            .filter(|sheet| sheet.npc && sheet.background.pence.is_some())
            .count(),
        2
    );
}

#[test]
fn the_editor_changes_the_background_and_the_load() {
    let mut screen = Screen::home();
    screen.keys("rnAnn⏎");
    screen.app.handle(&Input::Key(Keystroke::End));
    screen.keys("3 torches⏎↑↑£1⏎");
    let ann = screen.app.context.data.find("Ann").unwrap();
    assert_eq!(ann.background.pence.unwrap().to_string(), "240d");
    assert_eq!(ann.baggage().to_string(), "6");
}
