//! Each switch, turned, changes what the book says that it changes.

use super::Table;
use crate::encounter::RollKind::{Defence, Grope, Initiative, Shock, Stumble};

fn with(option: &str) -> Table {
    let mut table = Table::pair();
    table.say(&format!("option {option}"));
    table
}

/// Ann has struck Bob with two dice.
fn struck_with(option: &str) -> Table {
    let mut table = with(option);
    table.say("attack||block|cs|mf");
    table
}

#[test]
fn the_books_example_of_a_speciality() {
    let mut table = with("specialities on");
    table.say("edit ann Longswords 83; str 14; weapon Battlesword VIII|stow ann roundshield|attack||ignore");
    assert_eq!(table.test().2, 83);
    assert_eq!(
        table
            .say("undo 3|wield ann battlesword|attack||ignore")
            .test()
            .2,
        73
    );
    assert_eq!(
        table
            .say("option specialities double|edit ann speciality Battlesword, Battlesword")
            .test()
            .2,
        88
    );
}

#[test]
fn absolute_success() {
    with("absolute-success on")
        .say("edit ann Stealth 72|test ann stealth|ms")
        .logs("absolute success 21");
}

#[test]
fn the_shortcuts_for_physical_penalty() {
    for (rule, ann, bob) in [
        ("tens", 70 - 20, 40 - 10),
        ("compare", 70, 50),
        ("compare-each", 80, 50),
    ] {
        let mut table = with(&format!("physical-penalty {rule}"));
        table.say("fatigue ann 29|wound bob thorax blunt 12|attack||dodge");
        assert_eq!(
            (table.test().2, table.say("ms").test().2),
            (ann, bob),
            "{rule}"
        );
    }
}

#[test]
fn fatigue_can_be_dropped_or_weighted() {
    assert_eq!(
        with("melee-fatigue off")
            .say(&["pass"; 12].join("|"))
            .who("ann")
            .fatigue,
        0
    );
    // 4 × 3 + 6 × 2 + 1 × 3 = 27 lb over END 11.
    assert_eq!(
        with("heavy-weapons on")
            .say(&["pass"; 12].join("|"))
            .who("ann")
            .fatigue,
        2
    );
}

#[test]
fn sides_can_move_together() {
    with("turn-order sides")
        .say("add peasant to Red|pass|pass|rest|pass")
        .asks("Peasant: ");
}

#[test]
fn surprise_can_be_ignored() {
    with("surprise off").say("surprise bob|pass").asks("Bob: ");
}

#[test]
fn advantages_can_be_dropped_or_unlimited() {
    with("tactical-advantages off")
        .say("attack||dodge|mf|cs")
        .asks("Bob: ");
    with("tactical-advantages unlimited")
        .say("attack||dodge|mf|cs|attack||dodge|mf|cs")
        .asks("Ann, with a tactical advantage");
}

#[test]
fn engage_and_fight() {
    let mut table = with("engage-and-fight on");
    assert_eq!(table.say("part ann|engage").test(), ("Ann", Initiative, 70));
    table
        .say("mf|ms")
        .asks("Bob, with a tactical advantage")
        .say("undo|mf")
        .asks("Bob: ");
}

#[test]
fn a_grope_can_fail() {
    let mut table = with("grope-tests on");
    assert_eq!(table.say("grope draw dagger").test(), ("Ann", Grope, 60));
    assert!(
        table
            .say("mf")
            .shown("show ann")
            .contains("Dagger I        stowed")
    );
}

#[test]
fn random_aspect() {
    // Edge 6 is the first; point and blunt tie at 4.
    for (roll, aspect) in [(1, "+4 blunt"), (3, "+4 point"), (4, "+6 edge")] {
        assert!(
            struck_with("random-aspect on")
                .say(&format!("{roll}|50"))
                .prompt()
                .contains(aspect),
            "{roll}"
        );
    }
}

#[test]
fn the_modifiers_can_be_switched_off_or_varied() {
    let eml = |option, script| with(option).say(script).test().2;
    assert_eq!(eml("weapon-comparison off", "attack||block handaxe"), 70);
    assert_eq!(
        eml("counterstrike-comparison off", "attack||counterstrike"),
        70
    );
    assert_eq!(
        eml("close-mode attack", "set bob close|attack||block handaxe"),
        80
    );
    assert_eq!(
        eml("prone own-penalty", "set bob prone|attack||dodge|ms"),
        20
    );
    assert_eq!(eml("outnumbering off", "outnumber ann 3|attack||dodge"), 70);
    assert_eq!(
        eml("strength-shortfall off", "edit ann str 10|attack||dodge"),
        70
    );
    with("strength-shortfall forbidden")
        .say("edit ann str 10|attack")
        .asks("Attack [Bob, Roundshield VI,");
}

#[test]
fn a_swing_heedless_of_friends_strays_three_times_in_ten() {
    let mut table = with("ignoring-friends on");
    table
        .say("add peasant to Red|set ann crowded|attack||open|30")
        .asks("Peasant defends");
    assert_eq!(
        table.say("undo|31|block handaxe").test().2,
        80,
        "class 3, not inverted, against class 1"
    );
}

#[test]
fn body_parries() {
    let block = "stow bob buckler|attack||block left arm|ms";
    with("body-parries critical")
        .say(block)
        .say("cs")
        .logs("turns it aside unhurt")
        .say("undo|ms")
        .asks("Ann rolls 2d6");
    with("body-parries skilled")
        .say("edit bob Unarmed 71")
        .say(block)
        .say("ms")
        .logs("turns it aside unhurt");
}

#[test]
fn facing_can_be_ignored() {
    struck_with("facing off")
        .say("edit bob armour Plate Breastplate|50")
        .asks("Ann rolls 2d6 for impact");
}

#[test]
fn the_variants_of_a_strike_that_does_not_penetrate() {
    // On the thigh, 9 + 6 − 1 = 14 is the third edge column. The third blunt column, from 13, is S.
    assert_eq!(
        struck_with("non-penetrating even-impact")
            .say("90|9")
            .wounds("bob"),
        ["Fracture, right thigh, 14 IP"]
    );
    // On the abdomen 18 is the fourth edge column, and the fourth blunt one is B2 K3; blunt 18 itself is B1 E.
    assert_eq!(
        struck_with("non-penetrating even-column")
            .say("60|impact 19")
            .wounds("bob"),
        ["Fracture, abdomen, 18 IP, bleeding 2"]
    );
    // Edge 5 + 6 − 8 = 3 is worked again as blunt 5 + 4 − 7 = 2.
    assert_eq!(
        struck_with("non-penetrating recalculate")
            .say("edit bob armour Mail Habergeon|50|5")
            .wounds("bob"),
        ["Bruise, thorax, 2 IP"]
    );
}

#[test]
fn points_and_severity_can_come_from_the_legend() {
    assert_eq!(
        struck_with("injury-points rolled")
            .say("50|8|9")
            .wounds("bob"),
        ["Serious cut, thorax, 19 IP"]
    );
    assert_eq!(
        struck_with("severity column").say("50|4").wounds("bob"),
        ["Serious cut, thorax, 9 IP"]
    );
}

#[test]
fn each_effect_of_a_wound_can_be_switched_off() {
    struck_with("amputation off").say("29|11").asks("Bob: ");
    struck_with("kill-rolls off").say("1|7").asks("Bob: ");
    struck_with("survivor-shock off")
        .say("1|7|ms")
        .asks("Bob: ");
    struck_with("shock-rolls off").say("50|2").asks("Bob: ");
    struck_with("wound-fumbles off").say("30|2").asks("Bob: ");
    struck_with("wound-stumbles off").say("90|2").asks("Bob: ");
    assert_eq!(
        struck_with("bleeding off")
            .say("60|4")
            .who("bob")
            .bleeding(),
        0
    );
    assert_eq!(
        struck_with("shock-penalties off").say("1|7|ms").test(),
        ("Bob", Shock, 60 - 13)
    );
    assert_eq!(
        struck_with("exhaustion off")
            .say("fatigue bob 60|50|2|ms")
            .states("bob"),
        ""
    );
    assert_eq!(
        struck_with("stumble-test agility").say("90|2").test(),
        ("Bob", Stumble, 55 - 7 - 10)
    );
}

#[test]
fn a_kill_roll_can_be_against_endurance() {
    let mut table = struck_with("kill-rolls endurance");
    table.say("1|7").asks("Bob rolls 3d6 for kill");
    assert_eq!(
        (
            table.say("12").states("bob"),
            table.say("undo|13").states("bob")
        ),
        (String::new(), "dead prone".into())
    );
}

#[test]
fn bleeding_can_wait_for_the_end_of_the_round() {
    let mut table = with("bleeding round-end");
    assert_eq!(
        table
            .say("wound ann hip edge 9 bleeding 2|pass")
            .who("ann")
            .bloodloss,
        0
    );
    assert_eq!(table.say("pass").who("ann").bloodloss, 2);
}

#[test]
fn the_options_for_a_stun() {
    with("stun next-action")
        .say("set bob stunned|attack|")
        .asks("Ann rolls 1d100 for attack")
        .say("cf")
        .asks("Bob, with a tactical");
    assert_eq!(
        with("stun half-defence")
            .say("set bob stunned|attack||dodge|ms")
            .test(),
        ("Bob", Defence, 20)
    );
    assert_eq!(
        struck_with("stun-fatigue lasting")
            .say("50|2|mf|14")
            .who("bob")
            .fatigue,
        14
    );
    assert_eq!(
        struck_with("stun-fatigue fading")
            .say("50|2|mf|14|decline|5")
            .who("bob")
            .daze,
        9
    );
}

#[test]
fn limb_injuries_can_add_up_or_be_ignored() {
    assert_eq!(
        with("limb-injuries cumulative")
            .say("wound bob left knee edge 7|wound bob left foot edge 6")
            .states("bob"),
        "prone"
    );
    assert_eq!(
        with("limb-injuries off")
            .say("wound bob left knee edge 20")
            .states("bob"),
        ""
    );
}

#[test]
fn conflicts_are_named() {
    assert!(
        with("shock-rolls off")
            .shown("options")
            .contains("Conflict: exhaustion does nothing while shock-rolls is off.")
    );
}

#[test]
fn a_stray_counterstrike_is_an_attack_that_the_friend_may_defend() {
    with("ignoring-friends on")
        .say("add peasant to Blue|set bob crowded|attack||counterstrike|open|10|cf|cs")
        .asks("Peasant defends");
}

#[test]
fn the_further_variants() {
    assert_eq!(
        struck_with("non-penetrating bare-too")
            .say("neck|impact 2")
            .wounds("bob"),
        ["Bruise, neck, 2 IP"]
    );
    assert_eq!(
        with("compare-as-penalty on")
            .say("option physical-penalty compare|fatigue ann 29|attack||dodge")
            .test()
            .2,
        60
    );
}
