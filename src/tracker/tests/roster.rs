//! Who comes from the roster and who goes to it.

use super::{Table, closing::two_fights_after};
use crate::{
    encounter::State,
    rules::{Side, Skill},
    store::Origin,
    tracker::Tracker,
    words::Name,
};

#[test]
fn copies_of_a_dead_npc_are_whole() {
    let mut table = Table::aftermath();
    table
        .say("add wolf to Foes|edit wolf name Grey|keep grey|wound grey neck edge 6|kill grey|end|close|yes");
    table.next_fight();
    table.say("add 2 grey");
    assert_eq!(
        (table.states("Grey 2"), table.who("Grey 2").injury()),
        (String::new(), 0)
    );

    table.next_fight();
    assert!(
        table
            .shown("add grey")
            .starts_with("Grey is dead in the roster")
    );
    assert_eq!(
        table.say("roster grey heal").kept("Grey").unwrap().health,
        Default::default()
    );
}

#[test]
fn an_npc_in_the_roster_is_none_of_the_party() {
    let mut table = Table::aftermath();
    table.say("add wolf to Foes|edit wolf name Grey|keep grey|kill grey|revive grey|wound grey neck blunt 3|end|close|yes");
    table.next_fight();
    assert_eq!(
        table.tracker.game().now().all().count(),
        3,
        "Ann, Bob and a wolf of the stock"
    );
    assert_eq!(
        table.say("undo all").shown("add roster"),
        "Left out, as NPCs: Grey."
    );
    let side = |table: &Table| {
        table
            .tracker
            .game()
            .now()
            .side_name(table.who("Grey").side)
            .to_owned()
    };
    assert_eq!(side(table.say("add grey")), "Foes");

    table.tracker = Tracker::downtime(Default::default(), &table.data, None)
        .unwrap()
        .0;
    assert_eq!(
        side(&table),
        "Others",
        "he is hurt, so time passes for him too"
    );
}

#[test]
fn a_named_steed_is_carried_over_and_other_companions_are_mentioned() {
    let mut table = Table::example("knight");
    let preview = table
        .say("add dog to Knight|wound thunder thorax blunt 4|end")
        .shown("close");
    assert!(preview.contains("Not kept: Dog."), "{preview}");
    assert_eq!(table.say("yes").kept_wounds("Thunder"), [4]);
}

#[test]
fn a_lost_limb_is_still_lost_in_the_next_fight() {
    let (mut table, _) = two_fights_after(
        "wound bob right thigh edge 3|wound bob 1 severed|wound ann right forearm edge 3|wound ann 1 severed|wield ann broadsword left",
    );
    table.say("dice all auto|begin");
    assert!(table.who("Bob").is(State::Prone));
    let ann = table.who("Ann");
    let held =
        [Side::Left, Side::Right].map(|hand| ann.in_hand(hand).map(|(_, weapon)| &*weapon.name));
    assert_eq!(held, [Some("Broadsword IV"), None]);
}

#[test]
fn the_same_edit_in_the_roster_and_in_the_fight_counts_once() {
    let (mut table, _) = two_fights_after("fatigue bob 1");
    assert!(
        table
            .shown("roster bob Axes 66; Dodge 45; weapon Mace")
            .contains("refresh")
    );
    table.say("edit bob Axes 66; Dodge 41; weapon Mace|end|close|yes");
    let bob = table.kept("Bob").unwrap();
    let ml = |name| bob.skills[&Skill(Name::lossy(name))].get();
    assert_eq!(
        (ml("Axes"), ml("Dodge"), bob.weapons.len()),
        (66, 40 + 5 + 1, 3)
    );
}

#[test]
fn a_copy_that_is_made_at_the_muster_is_another_fight() {
    let (mut table, _) = two_fights_after("fatigue bob 1");
    table.say("copy Again|wound bob hip edge 6|end|close|yes");
    table.tracker = Tracker::open(&table.data.paths.find("Again").unwrap(), &table.data, None)
        .unwrap()
        .0;
    assert_eq!(
        table
            .say("wound bob neck blunt 2|end|close|yes")
            .kept_wounds("Bob"),
        [6, 2]
    );
}

#[test]
fn an_old_downtime_says_that_the_roster_has_moved_on() {
    let (mut table, _) = two_fights_after("fatigue bob 1");
    let downtime = Tracker::downtime(Default::default(), &table.data, None)
        .unwrap()
        .0;
    let fight = std::mem::replace(&mut table.tracker, downtime);
    table.say("wait 1 day|close|yes");
    let (mut table, notice) = table.reopened();
    assert_eq!(notice, "Resumed \"Downtime\".");

    let downtime = std::mem::replace(&mut table.tracker, fight);
    table.say("wound ann hip edge 6|end|close|yes").tracker = downtime;
    let notice = table.reopened().1;
    assert!(
        notice.ends_with("has changed Ann since; a new downtime starts from its sheets."),
        "{notice}"
    );
}

#[test]
fn refresh_says_what_it_drops() {
    let (mut table, _) = two_fights_after("fatigue bob 1");
    let notice = table
        .say("edit bob Axes 66|roster bob str 14")
        .shown("refresh");
    assert!(notice.ends_with("Bob: Axes 60 → 66."), "{notice}");
}

#[test]
fn a_wound_follows_a_renaming_though_someone_new_has_the_name() {
    let (mut table, _) = two_fights_after("fatigue bob 1");
    table.say("roster bob name Rob|create Bob|wound bob hip edge 6|end|close|yes");
    assert_eq!(
        (table.kept_wounds("Rob"), table.kept_wounds("Bob")),
        (vec![6], vec![])
    );
}

#[test]
fn a_name_that_is_nobodys_is_pointed_out() {
    let mut table = Table::aftermath();
    let path = table
        .say("edit bob name Torvald|keep torvald")
        .folder
        .path()
        .join("slip.ron");
    std::fs::write(
        &path,
        r#"Encounter(name: "Slip", sides: [(name: "A", combatants: [(name: "Torvlad")])])"#,
    )
    .unwrap();
    let notice = Tracker::open(&Origin::File(path), &table.data, None)
        .unwrap()
        .1;
    assert!(
        notice.ends_with("Torvlad has no attributes, skills or gear (did you mean \"Torvald\"?)."),
        "{notice}"
    );
}

#[test]
fn nobody_is_no_fight() {
    let mut table = Table::aftermath();
    table.say("close|yes").next_fight();
    assert!(
        table
            .say("undo all")
            .refusal("begin")
            .starts_with("nobody has been added yet")
    );
}

#[test]
fn one_who_is_renamed_in_the_roster_is_not_taken_for_a_stranger() {
    let (mut table, _) = two_fights_after("fatigue bob 1");
    table.say("roster bob name Rob");
    assert!(table.refusal("add roster").contains("here already"));
    assert!(
        table
            .refusal("keep bob")
            .starts_with("Bob is in the roster as Rob")
    );
    let preview = table.say("wound bob hip edge 6|end").shown("close");
    assert!(
        preview.contains("Rob") && !preview.contains("Not kept"),
        "{preview}"
    );

    assert_eq!(table.say("no|undo 3|refresh").who("Rob").fatigue, 1);
}

#[test]
fn the_dead_who_are_left_behind_are_named() {
    let mut table = Table::aftermath();
    table.say("kill bob|close|yes").next_fight();
    assert_eq!(
        table.say("undo all").shown("add roster"),
        "Left out, as dead: Bob."
    );
}

#[test]
fn a_wound_that_is_healed_in_the_roster_stays_so_when_an_earlier_closing_is_redone() {
    let mut table = Table::aftermath();
    table.say("wound bob hip edge 6|close|yes|roster bob heal|wound bob 1 points 9");
    assert_eq!(
        table
            .say("wound bob neck blunt 2|close|yes")
            .kept_wounds("Bob"),
        [2]
    );
}
