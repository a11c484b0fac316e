//! Carrying a fight over to the roster.

use std::{fs, sync::Arc};

use crate::{
    character::Sheet,
    encounter::{
        RollKind::{Attack, Blood, Damage, Defence, Development, Healing, Shock},
        Setup, Topic,
    },
    fixture::{CF, CS, Fight, MF, MS, SavedFight, data_folder_in},
    rules::Skill,
    store::Origin,
    tracker::Tracker,
    words::Name,
};

impl SavedFight {
    /// As the disk has it.
    pub(super) fn kept(&self, name: &str) -> Option<Arc<Sheet>> {
        data_folder_in(&self.folder).roster().get(name).cloned()
    }

    pub(super) fn kept_wounds(&self, name: &str) -> Vec<u16> {
        self.kept(name)
            .unwrap()
            .health
            .wounds
            .iter()
            .map(|wound| wound.points)
            .collect()
    }

    /// Another fight in the same folder, with the roster in it. Gives back the desk that was in hand.
    pub(super) fn next_fight(&mut self) -> Tracker {
        let setup = Setup {
            options: self.tracker.game().now().options,
            ..Setup::default()
        };
        let tracker = Tracker::start(Name::lossy("Next"), setup, &self.data, None)
            .unwrap()
            .0;
        let last = std::mem::replace(&mut self.tracker, tracker);
        self.rule("add roster").rule("add wolf");
        last
    }
}

#[test]
fn the_next_fight_starts_from_the_last() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .option("weapon-damage on")
        .option("armour-damage on")
        .rule("edit bob piety 12; ammunition 9");
    // A block: Bob's buckler fails critically and breaks.
    fight
        .attack()
        .block()
        .roll(Attack, MS)
        .roll(Defence, MS)
        .roll(Damage, MS)
        .roll(Damage, CF)
        .decline()
        .rule("blow bob point 9 abdomen")
        .roll(Shock, MS)
        .rule("fatigue bob 7")
        .rule("bloodloss bob 3")
        .rule("disease bob pox H4")
        .rule("end");
    let preview = fight.shown("close");
    for change in [
        "Bob (new to the roster)",
        "Fatigue 0 → 7",
        "+ Minor stab, abdomen, 8 IP",
        "Buckler II: sound → broken",
        "abdomen, P1",
    ] {
        assert!(preview.contains(change), "{change} in {preview}");
    }
    assert_eq!(
        fight.kept("Bob"),
        None,
        "nothing is written until it is agreed"
    );
    let left = fight.choose(Topic::Closing, "yes").who("Bob").departing();
    assert_eq!(*fight.kept("Bob").unwrap(), left);

    fight.data = data_folder_in(&fight.folder);
    fight.next_fight();
    let bob = fight.who("Bob");
    assert_eq!(
        (
            bob.penalty(),
            bob.bloodloss,
            bob.ailments.len(),
            bob.piety(),
            bob.ammunition()
        ),
        (15, 3, 1, 12, 9)
    );
    assert!(fight.shown("show bob").contains("Broken buckler"));
}

#[test]
fn closing_twice_doubles_nothing_and_undo_takes_it_back() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("wound bob thorax edge 8")
        .rule("close")
        .choose(Topic::Closing, "yes")
        .rule("close")
        .choose(Topic::Closing, "yes");
    assert_eq!(fight.kept_wounds("Bob"), [8]);
    let (mut fight, _) = fight.reopened();
    assert_eq!(
        fight
            .rule("wound bob 1 5")
            .rule("close")
            .choose(Topic::Closing, "yes")
            .kept_wounds("Bob"),
        [5]
    );
    assert_eq!(fight.undo(1).kept_wounds("Bob"), [8]);
    assert_eq!(fight.rule("undo all").kept("Bob"), None);
    assert_eq!(fight.rule("redo all").kept_wounds("Bob"), [5]);

    // A copy is the same fight.
    fight.rule("undo all").rule("copy Spare");
    fight.rule("redo all");
    let spare = fight.data.paths.find("Spare").unwrap();
    assert!(matches!(spare, Origin::File(_)));
    fight.tracker = Tracker::open(&spare, &fight.data, None).unwrap().0;
    assert_eq!(fight.rule("redo all").kept_wounds("Bob"), [5]);
}

#[test]
fn what_keep_has_written_is_not_added_again() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("keep bob")
        .rule("wound bob thorax edge 8")
        .rule("develop bob axes")
        .roll(Development, 90)
        .rule("keep bob replace")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let bob = fight.kept("Bob").unwrap();
    assert_eq!(bob.skills[&Skill(Name::lossy("Axes"))].get(), 61);
    assert_eq!(fight.rule("keep bob replace").kept_wounds("Bob"), [8]);
}

#[test]
fn time_passes_for_the_roster_between_fights() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("wound bob thorax edge 8 H5")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.tracker = Tracker::downtime(fight.tracker.game().now().options, &fight.data, None)
        .unwrap()
        .0;
    fight
        .asks("Between fights: ")
        .choose(Topic::Aftermath, "own dice")
        .rule("wait 2 days")
        .roll(Healing, CS)
        .roll(Healing, MS)
        .rule("close")
        .choose(Topic::Closing, "yes");
    assert_eq!(fight.kept_wounds("Bob"), [5]);
}

/// Bob is in the roster with that wound. Two later fights have him: the one in hand, and the one given back.
pub(super) fn two_fights_after(wound: &str) -> (SavedFight, Tracker) {
    let mut fight = Fight::aftermath().saved();
    fight
        .script(wound)
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.next_fight();
    let other = fight.next_fight();
    (fight, other)
}

#[test]
fn a_renamed_character_is_still_one_character() {
    let names = |fight: &SavedFight| {
        data_folder_in(&fight.folder)
            .roster()
            .sheets()
            .map(|sheet| sheet.name.to_string())
            .collect::<Vec<_>>()
    };
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("close")
        .choose(Topic::Closing, "yes")
        .rule("edit bob name Rob")
        .rule("close")
        .choose(Topic::Closing, "yes");
    assert_eq!(names(&fight), ["Ann", "Rob"]);
    assert_eq!(names(fight.undo(1)), ["Ann", "Bob"]);

    fight.next_fight();
    fight
        .rule("roster bob name Robin")
        .rule("edit ann name Anna")
        .rule("wound bob hip edge 6")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    assert_eq!(
        (names(&fight), fight.kept_wounds("Robin")),
        (vec!["Anna".into(), "Robin".into()], vec![6])
    );
    assert_eq!(names(fight.undo(1).redo(1)), ["Anna", "Robin"]);
}

#[test]
fn a_change_by_hand_outlasts_the_undoing_of_a_closing() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("keep bob")
        .rule("wound bob hip edge 6")
        .rule("close")
        .choose(Topic::Closing, "yes")
        .rule("roster bob Axes 70")
        .undo(1);
    let bob = fight.kept("Bob").unwrap();
    assert_eq!(
        (
            bob.skills[&Skill(Name::lossy("Axes"))].get(),
            bob.health.wounds.len()
        ),
        (70, 0)
    );
}

#[test]
fn a_closing_that_was_cut_short_is_finished_and_not_doubled() {
    let mut fight = Fight::aftermath().saved();
    fight.rule("keep bob");
    let [journal, file] =
        ["closed", "roster"].map(|folder| fight.folder.path().join(folder).join("bob.ron"));
    let old = fs::read_to_string(&file).unwrap();
    fight
        .rule("wound bob hip edge 6")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let begun = fs::read_to_string(&journal)
        .unwrap()
        .replace("unwritten: None", &format!("unwritten: {old:?}"));
    assert!(begun.contains("unwritten: \""));

    // The program stopped after it wrote the roster's file, or before.
    for text in [fs::read_to_string(&file).unwrap(), old] {
        fs::write(&journal, &begun).unwrap();
        fs::write(&file, text).unwrap();
        assert_eq!(
            fight
                .rule("close")
                .choose(Topic::Closing, "yes")
                .kept_wounds("Bob"),
            [6]
        );
    }
}

#[test]
fn a_closing_is_refused_while_a_roster_file_is_broken() {
    let mut fight = Fight::aftermath().saved();
    fight.rule("keep ann").rule("wound bob hip edge 6");
    let broken = fight.folder.path().join("roster/bob.ron");
    fs::write(&broken, "Character(").unwrap();
    fight.rule("close");
    assert!(
        fight
            .tracker
            .enter("yes", &mut fight.data)
            .unwrap_err()
            .0
            .starts_with("it is not closed")
    );
    assert!(!fight.tracker.game().record().closed);
    assert!(
        Tracker::downtime(Default::default(), &fight.data, None)
            .unwrap()
            .1
            .contains("bob.ron")
    );

    fs::remove_file(broken).unwrap();
    assert_eq!(fight.choose(Topic::Closing, "yes").kept_wounds("Bob"), [6]);
}

#[test]
fn a_closing_that_cannot_be_written_stops_nothing_else_and_is_not_forgotten() {
    let mut fight = Fight::aftermath().saved();
    let obstacle = fight.folder.path().join("closed");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    fight.rule("wound bob hip edge 6").rule("close");
    assert!(
        fight
            .tracker
            .enter("yes", &mut fight.data)
            .unwrap_err()
            .0
            .contains("NOT up to date")
    );
    assert!(fight.shown("status").contains("Bob"));

    fs::remove_file(obstacle).unwrap();
    let (mut fight, notice) = fight.reopened();
    assert!(notice.ends_with("close again to write it."), "{notice}");
    assert_eq!(
        fight
            .rule("close")
            .choose(Topic::Closing, "yes")
            .kept_wounds("Bob"),
        [6]
    );
    assert_eq!(fight.reopened().1, "Resumed \"Pair\".");
}

#[test]
fn a_fight_that_was_prepared_earlier_can_take_the_rosters_sheets() {
    let (mut fight, prepared) = two_fights_after("wound bob hip edge 6");
    fight
        .rule("heal bob 1")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.tracker = prepared;
    let (mut fight, notice) = fight.reopened();
    assert!(
        notice.contains("The roster has changed Bob since"),
        "{notice}"
    );
    assert_eq!(fight.rule("refresh").who("Bob").injury(), 0);
    assert_eq!(
        fight.refusal("refresh"),
        "nobody's sheet has changed in the roster"
    );
    assert_eq!(fight.undo(1).who("Bob").injury(), 6);
}

#[test]
fn a_save_says_whether_it_is_closed_and_downtime_warns_if_not() {
    let mut fight = Fight::aftermath().saved();
    let mut stage = |lines| {
        fight.script(lines).tracker.autosave.flush().unwrap();
        fight.data.paths.list()[0].cover().as_ref().unwrap().stage()
    };
    let stages = ["note Over", "close|yes", "fatigue bob 3"].map(&mut stage);
    assert_eq!(
        stages,
        ["decided, not closed", "closed", "decided, not closed"]
    );
    let notice = Tracker::downtime(Default::default(), &fight.data, None)
        .unwrap()
        .1;
    assert!(notice.contains("\"Pair\" is not closed"), "{notice}");
}

#[test]
fn a_cure_on_bloodloss_is_carried_over_and_ends_with_it() {
    let (mut fight, _) = two_fights_after("bloodloss bob 3|cure bob blood");
    // An MF counts as an MS, and an MS as a CS.
    assert_eq!(
        fight
            .rule("end")
            .choose(Topic::Aftermath, "own dice")
            .rule("bonus bob blood")
            .roll(Blood, MF)
            .who("Bob")
            .bloodloss,
        2
    );
    assert_eq!(
        fight
            .rule("bonus bob blood")
            .roll(Blood, MS)
            .rule("bloodloss bob 3")
            .rule("bonus bob blood")
            .roll(Blood, MF)
            .who("Bob")
            .bloodloss,
        3
    );
}

#[test]
fn a_refreshed_sheet_is_not_added_to_itself() {
    let (mut fight, other) = two_fights_after("fatigue bob 1");
    fight.rule("keep bob replace");
    let first = std::mem::replace(&mut fight.tracker, other);
    fight
        .rule("wound bob hip edge 8")
        .rule("edit bob ammunition 15")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.tracker = first;
    fight
        .rule("refresh")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    assert_eq!(
        (
            fight.kept_wounds("Bob"),
            fight.kept("Bob").unwrap().ammunition
        ),
        (vec![8], 15)
    );
}

#[test]
fn keep_replaces_a_sheet_and_later_changes_still_count() {
    let (mut fight, other) = two_fights_after("fatigue bob 1");
    fight
        .rule("edit bob ammunition 15")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let first = std::mem::replace(&mut fight.tracker, other);
    let ammunition =
        |fight: &mut SavedFight, lines| fight.script(lines).kept("Bob").unwrap().ammunition;
    assert_eq!(
        ammunition(&mut fight, "edit bob ammunition 50|keep bob replace"),
        50
    );
    assert_eq!(
        ammunition(&mut fight, "edit bob ammunition 10|end|close|yes"),
        10
    );
    fight.tracker = first;
    assert_eq!(
        ammunition(&mut fight, "undo"),
        10,
        "the 15 had been overwritten"
    );
}

#[test]
fn a_character_who_was_deleted_comes_back_with_each_wound_once() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("wound bob hip edge 8")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let first = fight.next_fight();
    fight.data.discard("Bob").unwrap();
    fight
        .rule("wound bob neck blunt 3")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.tracker = first;
    assert_eq!(
        fight
            .rule("close")
            .choose(Topic::Closing, "yes")
            .kept_wounds("Bob"),
        [8, 3]
    );
}

#[test]
fn a_damaged_journal_says_what_to_do() {
    let mut fight = Fight::aftermath().saved();
    fight.rule("close").choose(Topic::Closing, "yes");
    fs::write(fight.folder.path().join("closed/bob.ron"), "(").unwrap();
    assert!(fight.shown("close").contains("move it away"));
}
