//! Who comes from the roster and who goes to it.

use super::closing::two_fights_after;
use crate::{
    character::Sheet,
    encounter::{State, Topic},
    fixture::{Fight, SavedFight, data_folder_in},
    rules::{Side, Skill},
    store::Origin,
    tracker::Tracker,
    words::Name,
};

#[test]
fn copies_of_a_dead_npc_are_whole() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("add wolf to Foes")
        .rule("edit wolf name Grey")
        .rule("keep grey")
        .rule("wound grey neck edge 6")
        .rule("kill grey")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.next_fight();
    fight.rule("add 2 grey");
    assert_eq!(
        (fight.states("Grey 2"), fight.who("Grey 2").injury()),
        (String::new(), 0)
    );

    fight.next_fight();
    assert!(
        fight
            .shown("add grey")
            .starts_with("Grey is dead in the roster")
    );
    assert_eq!(
        fight.rule("roster grey heal").kept("Grey").unwrap().health,
        Default::default()
    );
}

#[test]
fn an_npc_in_the_roster_is_none_of_the_party() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("add wolf to Foes")
        .rule("edit wolf name Grey")
        .rule("keep grey")
        .rule("kill grey")
        .rule("revive grey")
        .rule("wound grey neck blunt 3")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.next_fight();
    assert_eq!(
        fight.tracker.game().now().all().count(),
        3,
        "Ann, Bob and a wolf of the stock"
    );
    assert_eq!(
        fight.rule("undo all").shown("add roster"),
        "Left out, as NPCs: Grey."
    );
    let side = |fight: &SavedFight| {
        fight
            .tracker
            .game()
            .now()
            .side_name(fight.who("Grey").side)
            .to_owned()
    };
    assert_eq!(side(fight.rule("add grey")), "Foes");

    fight.tracker = Tracker::downtime(Default::default(), &fight.data, None)
        .unwrap()
        .0;
    assert_eq!(
        side(&fight),
        "Others",
        "he is hurt, so time passes for him too"
    );
}

#[test]
fn a_named_steed_is_carried_over_and_other_companions_are_mentioned() {
    let mut fight = Fight::example("knight").saved();
    let preview = fight
        .rule("add dog to Knight")
        .rule("wound thunder thorax blunt 4")
        .rule("end")
        .shown("close");
    assert!(preview.contains("Not kept: Dog."), "{preview}");
    assert_eq!(
        fight.choose(Topic::Closing, "yes").kept_wounds("Thunder"),
        [4]
    );
}

#[test]
fn a_lost_limb_is_still_lost_in_the_next_fight() {
    let (mut fight, _) = two_fights_after(
        "wound bob right thigh edge 3|wound bob 1 severed|wound ann right forearm edge 3|wound ann 1 severed|wield ann broadsword left",
    );
    fight.rule("dice all auto").choose(Topic::Muster, "begin");
    assert!(fight.who("Bob").is(State::Prone));
    let ann = fight.who("Ann");
    let held =
        [Side::Left, Side::Right].map(|hand| ann.in_hand(hand).map(|(_, weapon)| &*weapon.name));
    assert_eq!(held, [Some("Broadsword IV"), None]);
}

#[test]
fn the_same_edit_in_the_roster_and_in_the_fight_counts_once() {
    let (mut fight, _) = two_fights_after("fatigue bob 1");
    assert!(
        fight
            .shown("roster bob Axes 66; Dodge 45; weapon Mace")
            .contains("refresh")
    );
    fight
        .rule("edit bob Axes 66; Dodge 41; weapon Mace")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let bob = fight.kept("Bob").unwrap();
    let ml = |name| bob.skills[&Skill(Name::lossy(name))].get();
    assert_eq!(
        (ml("Axes"), ml("Dodge"), bob.weapons.len()),
        (66, 40 + 5 + 1, 3)
    );
}

#[test]
fn a_copy_that_is_made_at_the_muster_is_another_fight() {
    let (mut fight, _) = two_fights_after("fatigue bob 1");
    fight
        .rule("copy Again")
        .rule("wound bob hip edge 6")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.tracker = Tracker::open(&fight.data.paths.find("Again").unwrap(), &fight.data, None)
        .unwrap()
        .0;
    assert_eq!(
        fight
            .rule("wound bob neck blunt 2")
            .rule("end")
            .rule("close")
            .choose(Topic::Closing, "yes")
            .kept_wounds("Bob"),
        [6, 2]
    );
}

#[test]
fn an_old_downtime_says_that_the_roster_has_moved_on() {
    let (mut fight, _) = two_fights_after("fatigue bob 1");
    let downtime = Tracker::downtime(Default::default(), &fight.data, None)
        .unwrap()
        .0;
    let first = std::mem::replace(&mut fight.tracker, downtime);
    fight
        .rule("wait 1 day")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let (mut fight, notice) = fight.reopened();
    assert_eq!(notice, "Resumed \"Downtime\".");

    let downtime = std::mem::replace(&mut fight.tracker, first);
    fight
        .rule("wound ann hip edge 6")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes")
        .tracker = downtime;
    let notice = fight.reopened().1;
    assert!(
        notice.ends_with("has changed Ann since; a new downtime starts from its sheets."),
        "{notice}"
    );
}

#[test]
fn refresh_says_what_it_drops() {
    let (mut fight, _) = two_fights_after("fatigue bob 1");
    let notice = fight
        .rule("edit bob Axes 66")
        .rule("roster bob str 14")
        .shown("refresh");
    assert!(notice.ends_with("Bob: Axes 60 → 66."), "{notice}");
}

#[test]
fn a_wound_follows_a_renaming_though_someone_new_has_the_name() {
    let (mut fight, _) = two_fights_after("fatigue bob 1");
    fight
        .rule("roster bob name Rob")
        .rule("create Bob")
        .rule("wound bob hip edge 6")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    assert_eq!(
        (fight.kept_wounds("Rob"), fight.kept_wounds("Bob")),
        (vec![6], vec![])
    );
}

#[test]
fn a_name_that_is_nobodys_is_pointed_out() {
    let mut fight = Fight::aftermath().saved();
    let path = fight
        .rule("edit bob name Torvald")
        .rule("keep torvald")
        .folder
        .path()
        .join("slip.ron");
    std::fs::write(
        &path,
        r#"Encounter(name: "Slip", sides: [(name: "A", combatants: [(name: "Torvlad")])])"#,
    )
    .unwrap();
    let notice = Tracker::open(&Origin::File(path), &fight.data, None)
        .unwrap()
        .1;
    assert!(
        notice.ends_with("Torvlad has no attributes, skills or gear (did you mean \"Torvald\"?)."),
        "{notice}"
    );
}

#[test]
fn nobody_is_no_fight() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("close")
        .choose(Topic::Closing, "yes")
        .next_fight();
    assert!(
        fight
            .rule("undo all")
            .refusal("begin")
            .starts_with("nobody has been added yet")
    );
}

#[test]
fn one_who_is_renamed_in_the_roster_is_not_taken_for_a_stranger() {
    let (mut fight, _) = two_fights_after("fatigue bob 1");
    fight.rule("roster bob name Rob");
    assert!(fight.refusal("add roster").contains("here already"));
    assert!(
        fight
            .refusal("keep bob")
            .starts_with("Bob is in the roster as Rob")
    );
    let preview = fight
        .rule("wound bob hip edge 6")
        .rule("end")
        .shown("close");
    assert!(
        preview.contains("Rob") && !preview.contains("Not kept"),
        "{preview}"
    );

    assert_eq!(
        fight
            .choose(Topic::Closing, "no")
            .undo(3)
            .rule("refresh")
            .who("Rob")
            .fatigue,
        1
    );
}

#[test]
fn the_dead_who_are_left_behind_are_named() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("kill bob")
        .rule("close")
        .choose(Topic::Closing, "yes")
        .next_fight();
    assert_eq!(
        fight.rule("undo all").shown("add roster"),
        "Left out, as dead: Bob."
    );
}

#[test]
fn a_wound_that_is_healed_in_the_roster_stays_so_when_an_earlier_closing_is_redone() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("wound bob hip edge 6")
        .rule("close")
        .choose(Topic::Closing, "yes")
        .rule("roster bob heal")
        .rule("wound bob 1 points 9");
    assert_eq!(
        fight
            .rule("wound bob neck blunt 2")
            .rule("close")
            .choose(Topic::Closing, "yes")
            .kept_wounds("Bob"),
        [2]
    );
}

#[test]
fn what_is_kept_is_never_written_over_by_whoever_takes_its_number() {
    let mut fight = Fight::ann_against_bob().saved();
    fight.rules("add Knight to Q|edit Knight name Alan; str 18|keep Alan|undo 2|add Knight to Q|edit Knight name Bert|keep Bert|end|close").choose(Topic::Closing, "yes");
    let data = data_folder_in(&fight.folder);
    assert!(data.roster().get("Alan").is_some() && data.roster().get("Bert").is_some());
}

#[test]
fn a_change_to_the_roster_keeps_what_another_program_has_written() {
    let mut fight = Fight::ann_against_bob().saved();
    fight.rule("create Odo");
    let mut other = data_folder_in(&fight.folder);
    let mut odo = Sheet::clone(other.roster().get("Odo").unwrap());
    odo.health.fatigue = 17;
    other.keep(odo.clone(), Some(&odo.name)).unwrap();
    // What was read before is not written over it, and a command reads it afresh.
    assert!(
        fight
            .data
            .keep(Sheet::new(odo.name), Some(&odo.name))
            .is_err()
    );
    fight.rule("roster odo str 15");
    assert_eq!(
        data_folder_in(&fight.folder)
            .roster()
            .get("Odo")
            .unwrap()
            .health
            .fatigue,
        17
    );
}

const AMENDMENTS: &[&str] = &[
    "weight #",
    "weight 0",
    "str #",
    "pack #",
    "note 6'2\" and “#”",
    "note \\ #",
    "name O\"#",
    "name r#",
    "weapon Mace",
    "weapon Longbow",
    "weapon “Biter”: natural, part hand, skill Gnawing, tear #",
    "Gnawing #0",
    "remove Biter",
    "remove Mace",
    "armour Mail Habergeon +#",
    "armour Pot: material plate, covers skull",
    "remove Pot",
    "speciality Mace",
    "damage Mace #0",
    "body quadruped",
    "steed #00",
    "hide #/#/#/#/#/#",
    "power Bolt: ml #0",
    "traits demon",
    "deity Agrik",
    "piety #",
    "sunsign Tai-Skorus",
    "ammunition 0",
    "style kamtola",
];

proptest::proptest! {
    #![proptest_config(super::properties::config(20))]

    #[test]
    fn whatever_is_accepted_as_an_edit_reads_back_from_the_roster_and_from_a_save(
        edits in proptest::collection::vec((proptest::sample::select(AMENDMENTS), 0..9_u8), 1..12)
    ) {
        let mut fight = Fight::ann_against_bob().saved();
        fight.rule("edit ann name Zed");
        for (amendment, figure) in edits {
            let name = *fight.now().all().next().unwrap().name();
            let line = format!("edit {name} {}", amendment.replace('#', &figure.to_string()));
            drop(fight.tracker.enter(&line, &mut fight.data));
        }
        let sheet = fight.now().all().next().unwrap().sheet.clone();
        fight.rules("end|close").choose(Topic::Closing, "yes");
        let (fight, _) = fight.reopened();
        assert_eq!(fight.now().all().next().unwrap().sheet, sheet);
        assert_eq!(fight.data.roster().warning(), None);
        assert!(fight.data.is_written_alike(fight.data.roster().get(&sheet.name).unwrap(), &sheet));
    }
}
