//! The screen after the fight.

use super::Screen;

#[test]
fn a_few_keys_take_the_survivors_through_a_month_and_into_the_next_fight() {
    let mut screen = Screen::open("ambush");
    // At a point a day, or two on a critical success, this wound outlasts the month.
    screen.keys(":dice all auto⏎:wound torvald hip edge 40 bleeding 1⏎:kill gargun⏎");
    screen
        .keys("aw3f")
        .shows("After 30 days")
        .keys("xy")
        .shows("updated 4 characters");
    let wounds = |screen: &Screen| {
        let torvald = screen
            .game()
            .now()
            .fight
            .all()
            .find(|each| &**each.name() == "Torvald")
            .unwrap();
        torvald
            .wounds
            .iter()
            .map(|wound| (wound.location, wound.points))
            .collect::<Vec<_>>()
    };
    let left = wounds(&screen);
    assert!(matches!(left[..], [(_, 1..40)]), "{left:?}");

    screen
        .keys("HnThe return⏎⏎:add roster⏎⏎")
        .shows("The return · Muster");
    assert_eq!(wounds(&screen), left);
}

#[test]
fn the_ward_says_when_a_wait_has_stopped() {
    let mut screen = Screen::open("duel");
    screen
        .keys(":wound berrin face blunt 1 H6⏎:end⏎vw90 days⏎")
        .shows("The wait has stopped early");
    assert!(!screen.keys("⎋fv").text().contains("has stopped"));
}

#[test]
fn a_row_that_has_no_room_for_its_sum_keeps_the_total() {
    let mut screen = Screen::open("ambush");
    screen
        .keys(":dice all auto⏎:wound ysolde right shoulder edge 16 bleeding 1⏎:wound torvald hip edge 9 bleeding 1⏎:kill gargun⏎ts")
        .shows("EML 50; bleeding 1, out in 13, dead in 25");
}

#[test]
fn the_count_is_over_when_the_fight_is() {
    let mut screen = Screen::open("duel");
    screen
        .keys(":option sequencing counts⏎:dice all auto⏎owaits⏎owaits⏎")
        .shows("╭ Count");
    let text = screen.keys(":end⏎").shows("╭ Patients").text();
    assert!(!text.contains("counts left"), "{text}");
}
