//! Experience, repairs, and carrying a fight over to the roster.

use std::{fs, sync::Arc};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Table, data_folder_in};
use crate::{
    character::Sheet,
    encounter::Setup,
    rules::{
        Attribute::{Agility, Dexterity},
        Skill,
    },
    store::Origin,
    tracker::Tracker,
    words::Name,
};

impl Table {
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
        self.say("add roster|add wolf");
        last
    }
}

#[test]
fn the_next_fight_starts_from_the_last() {
    let mut table = Table::pair();
    table.say("option weapon-damage on|option armour-damage on|edit bob piety 12; ammunition 9");
    // A block: Bob's buckler fails critically and breaks.
    table.say("attack||block|ms|ms|ms|cf|decline|blow bob point 9 abdomen|ms|fatigue bob 7|bloodloss bob 3|disease bob pox H4|end");
    let preview = table.shown("close");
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
        table.kept("Bob"),
        None,
        "nothing is written until it is agreed"
    );
    let left = table.say("yes").who("Bob").departing();
    assert_eq!(*table.kept("Bob").unwrap(), left);

    table.data = data_folder_in(&table.folder);
    table.next_fight();
    let bob = table.who("Bob");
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
    assert!(table.shown("show bob").contains("Broken buckler"));
}

#[test]
fn closing_twice_doubles_nothing_and_undo_takes_it_back() {
    let mut table = Table::aftermath();
    table.say("wound bob thorax edge 8|close|yes|close|yes");
    assert_eq!(table.kept_wounds("Bob"), [8]);
    let (mut table, _) = table.reopened();
    assert_eq!(table.say("wound bob 1 5|close|yes").kept_wounds("Bob"), [5]);
    assert_eq!(table.say("undo").kept_wounds("Bob"), [8]);
    assert_eq!(table.say("undo all").kept("Bob"), None);
    assert_eq!(table.say("redo all").kept_wounds("Bob"), [5]);

    // A copy is the same fight.
    table.say("undo all|copy Spare");
    table.say("redo all");
    let spare = table.data.paths.find("Spare").unwrap();
    assert!(matches!(spare, Origin::File(_)));
    table.tracker = Tracker::open(&spare, &table.data, None).unwrap().0;
    assert_eq!(table.say("redo all").kept_wounds("Bob"), [5]);
}

#[test]
fn two_fights_that_share_a_character_both_count() {
    let mut table = Table::aftermath();
    table.say("wound bob thorax edge 8 H5|close|yes");
    table.next_fight();
    let first = table.next_fight();
    // Both deal the very same wound and fatigue, and each heals some of the old wound.
    let fight = |table: &mut Table, left| {
        table.say(&format!(
            "wound bob hip edge 6|fatigue bob 4|wound bob 1 {left}|end|close|yes"
        ));
    };
    fight(&mut table, 7);
    let second = std::mem::replace(&mut table.tracker, first);
    fight(&mut table, 5);
    assert_eq!(
        (
            table.kept_wounds("Bob"),
            table.kept("Bob").unwrap().health.fatigue
        ),
        (vec![4, 6, 6], 8)
    );
    assert_eq!(table.shown("close"), "Nothing in the roster would change.");

    table.tracker = second;
    table.say("undo");
    assert_eq!(
        (
            table.kept_wounds("Bob"),
            table.kept("Bob").unwrap().health.fatigue
        ),
        (vec![5, 6], 4)
    );
}

#[test]
fn what_keep_has_written_is_not_added_again() {
    let mut table = Table::aftermath();
    table.say("keep bob|wound bob thorax edge 8|develop bob axes|90|keep bob replace|close|yes");
    let bob = table.kept("Bob").unwrap();
    assert_eq!(bob.skills[&Skill(Name::lossy("Axes"))].get(), 61);
    assert_eq!(table.say("keep bob replace").kept_wounds("Bob"), [8]);
}

#[test]
fn time_passes_for_the_roster_between_fights() {
    let mut table = Table::aftermath();
    table.say("wound bob thorax edge 8 H5|close|yes");
    table.tracker = Tracker::downtime(table.tracker.game().now().options, &table.data, None)
        .unwrap()
        .0;
    table
        .asks("Between fights: ")
        .say("own dice|wait 2 days|cs|ms|close|yes");
    assert_eq!(table.kept_wounds("Bob"), [5]);
}

#[test]
fn each_skill_that_was_used_has_one_development_roll() {
    let mut table = Table::pair();
    table.say("attack||dodge|mf|mf|end|own dice|develop");
    table.asks("Which skills get a development roll: [All], Ann: Initiative, Ann: Longswords, Bob: Initiative, Bob: Dodge?");
    // Bob's Dodge is 40, with a base of 11: it takes a roll of 30.
    table
        .say("bob dodge|29")
        .logs("Dodge stays at 40")
        .say("undo|30")
        .logs("Dodge improves to 41");
    table.say("develop").asks(
        "Which skills get a development roll: [All], Ann: Initiative, Ann: Longswords, Bob: Initiative?",
    );
    assert_eq!(
        table
            .say("undo|edit bob Dodge 111")
            .refusal("develop bob dodge"),
        "Bob's Dodge can go no higher"
    );
    assert_eq!(
        table
            .say("option initiative-limit on")
            .refusal("develop ann longswords"),
        "Ann's Longswords can go no higher"
    );
}

#[test]
fn a_repair_costs_the_damaged_share_and_a_quarter_more() {
    let mut table = Table::pair();
    table.say("option weapon-damage on|option armour-damage on|attack||block|ms|ms|mf|blow bob point 9 abdomen|ms|end|repair");
    // A tenth of 156d and 138 hours, and a quarter more. One puncture is a tenth of the abdomen's 12%,
    // where a whole body's quilt is 400d and 60 hours.
    assert!(
        table
            .prompt()
            .contains("Ann: Broadsword IV (10% damaged: 20d, 17 hours)"),
        "{}",
        table.prompt()
    );
    assert!(
        table
            .prompt()
            .contains("Bob: Quilt Gambeson (2% damaged: 6d, 1 hour)"),
        "{}",
        table.prompt()
    );
    assert_eq!(
        table.say("all").refusal("repair"),
        "nothing there needs repair"
    );
}

#[test]
fn better_armour_costs_more_to_mend() {
    // A tenth of the thorax's 12% of 1,500d is 18d. A quarter more is 22.5d, and quality +3 doubles it.
    let mut table = Table::pair();
    table.say("option armour-damage on|option shock-rolls off|edit bob armour Vest: material mail, covers thorax, quality 3");
    table.say("blow bob point 18 thorax|end|repair");
    assert!(table.prompt().contains("45d"), "{}", table.prompt());
}

#[test]
fn two_fights_share_one_treatment_one_impairment_and_the_worse_fever() {
    let mut table = Table::aftermath();
    table.say("wound bob left forearm point 1 MI|wound bob hip edge 9|close|yes");
    table.next_fight();
    let first = table.next_fight();
    table.say("end|own dice|wound bob 2 H6|disease bob fever H5|bonus bob 1|ms|close|yes");
    table.tracker = first;
    table.say("end|own dice|wait 1 day|ms|mf|disease bob fever H1|close|yes");
    let bob = table.kept("Bob").unwrap();
    assert_eq!(bob.score(Dexterity).get(), 10);
    assert_eq!(
        crate::report::wound(&bob.health.wounds[0]),
        "Minor cut, right hip, 9 IP, H6"
    );
    assert_eq!(bob.health.ailments[0].rate.get(), 1);
}

/// Bob is in the roster with that wound. Two later fights have him: the one in hand, and the one given back.
pub(super) fn two_fights_after(wound: &str) -> (Table, Tracker) {
    let mut table = Table::aftermath();
    table.say(wound).say("close|yes");
    table.next_fight();
    let other = table.next_fight();
    (table, other)
}

#[test]
fn undoing_and_redoing_an_old_closing_changes_nothing() {
    let mut table = Table::aftermath();
    table.say("wound bob left forearm point 1 MI|bloodloss bob 5|close|yes");
    let first = table.next_fight();
    table.say("end|own dice|bonus bob 1|ms|bloodloss bob 2|close|yes");
    let healed = table.kept("Bob").unwrap();
    assert_eq!(
        (healed.score(Dexterity).get(), healed.health.wounds.len()),
        (10, 0)
    );

    table.tracker = first;
    assert_eq!(table.say("undo|redo").kept("Bob").unwrap(), healed);
    // Healed here too, it is still one wound with one impairment.
    table.say("undo|no|bonus bob 1|ms|close|yes");
    assert_eq!(table.kept("Bob").unwrap().score(Dexterity).get(), 10);
}

#[test]
fn undoing_a_closing_leaves_all_that_another_fight_wrote() {
    let (mut table, other) = two_fights_after("bloodloss bob 6");
    table.say("end|disease bob pox H2|bloodloss bob 0|kill bob|close|yes");
    let alone = table.kept("Bob").unwrap();
    table.tracker = other;
    table.say("end|disease bob pox H4|bloodloss bob 0|kill bob|close|yes|undo");
    assert!(alone.health.dead);
    assert_eq!(table.kept("Bob").unwrap(), alone);
}

#[test]
fn a_wound_is_not_doubled_by_a_fight_that_began_with_it() {
    let mut table = Table::aftermath();
    table.say("wound bob hip blunt 3|close|yes");
    let mut first = table.next_fight();
    std::mem::swap(&mut table.tracker, &mut first);
    assert_eq!(table.say("undo").kept("Bob"), None);
    std::mem::swap(&mut table.tracker, &mut first);
    assert_eq!(
        table
            .say("wound bob neck blunt 2|end|close|yes")
            .kept_wounds("Bob"),
        [2]
    );
    table.tracker = first;
    assert_eq!(table.say("redo").kept_wounds("Bob"), [3, 2]);
}

#[test]
fn healing_in_one_fight_is_set_against_what_another_did() {
    let left = |one: &str, other: &str| {
        let (mut table, tracker) = two_fights_after("wound bob hip edge 4");
        table.say(one).say("end|close|yes");
        table.tracker = tracker;
        table.say(other).say("end|close|yes").kept_wounds("Bob")
    };
    assert_eq!(left("wound bob 1 10", "heal bob 1"), [6]);
    assert_eq!(left("heal bob 1", "wound bob 1 10"), [6]);
    assert_eq!(
        left("wound bob 1 1", "wound bob 1 1"),
        [1],
        "the last point takes a roll"
    );
    assert_eq!(left("heal bob 1", "wound bob 1 1"), [0; 0]);
}

#[test]
fn losses_that_no_wound_caused_both_count() {
    let (mut table, other) = two_fights_after("wound bob left thigh blunt 2");
    table.say("heal bob 1|edit bob agl 9|end|close|yes");
    table.tracker = other;
    table.say("heal bob 1|edit bob agl 8|end|close|yes");
    assert_eq!(table.kept("Bob").unwrap().score(Agility).get(), 11 - 2 - 3);
}

#[test]
fn a_renamed_character_is_still_one_character() {
    let names = |table: &Table| {
        data_folder_in(&table.folder)
            .roster()
            .sheets()
            .map(|sheet| sheet.name.to_string())
            .collect::<Vec<_>>()
    };
    let mut table = Table::aftermath();
    table.say("close|yes|edit bob name Rob|close|yes");
    assert_eq!(names(&table), ["Ann", "Rob"]);
    assert_eq!(names(table.say("undo")), ["Ann", "Bob"]);

    table.next_fight();
    table.say("roster bob name Robin|edit ann name Anna|wound bob hip edge 6|end|close|yes");
    assert_eq!(
        (names(&table), table.kept_wounds("Robin")),
        (vec!["Anna".into(), "Robin".into()], vec![6])
    );
    assert_eq!(names(table.say("undo|redo")), ["Anna", "Robin"]);
}

#[test]
fn a_change_by_hand_outlasts_the_undoing_of_a_closing() {
    let mut table = Table::aftermath();
    table.say("keep bob|wound bob hip edge 6|close|yes|roster bob Axes 70|undo");
    let bob = table.kept("Bob").unwrap();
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
    let mut table = Table::aftermath();
    table.say("keep bob");
    let [journal, file] =
        ["closed", "roster"].map(|folder| table.folder.path().join(folder).join("bob.ron"));
    let old = fs::read_to_string(&file).unwrap();
    table.say("wound bob hip edge 6|close|yes");
    let begun = fs::read_to_string(&journal)
        .unwrap()
        .replace("unwritten: None", &format!("unwritten: {old:?}"));
    assert!(begun.contains("unwritten: \""));

    // The program stopped after it wrote the roster's file, or before.
    for text in [fs::read_to_string(&file).unwrap(), old] {
        fs::write(&journal, &begun).unwrap();
        fs::write(&file, text).unwrap();
        assert_eq!(table.say("close|yes").kept_wounds("Bob"), [6]);
    }
}

#[test]
fn a_closing_is_refused_while_a_roster_file_is_broken() {
    let mut table = Table::aftermath();
    table.say("keep ann|wound bob hip edge 6");
    let broken = table.folder.path().join("roster/bob.ron");
    fs::write(&broken, "Character(").unwrap();
    table.say("close");
    assert!(
        table
            .tracker
            .enter("yes", &mut table.data)
            .unwrap_err()
            .0
            .starts_with("it is not closed")
    );
    assert!(!table.tracker.game().record().closed);
    assert!(
        Tracker::downtime(Default::default(), &table.data, None)
            .unwrap()
            .1
            .contains("bob.ron")
    );

    fs::remove_file(broken).unwrap();
    assert_eq!(table.say("yes").kept_wounds("Bob"), [6]);
}

#[test]
fn a_closing_that_cannot_be_written_stops_nothing_else_and_is_not_forgotten() {
    let mut table = Table::aftermath();
    let obstacle = table.folder.path().join("closed");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    table.say("wound bob hip edge 6|close");
    assert!(
        table
            .tracker
            .enter("yes", &mut table.data)
            .unwrap_err()
            .0
            .contains("NOT up to date")
    );
    assert!(table.shown("status").contains("Bob"));

    fs::remove_file(obstacle).unwrap();
    let (mut table, notice) = table.reopened();
    assert!(notice.ends_with("close again to write it."), "{notice}");
    assert_eq!(table.say("close|yes").kept_wounds("Bob"), [6]);
    assert_eq!(table.reopened().1, "Resumed \"Pair\".");
}

#[test]
fn a_fight_that_was_prepared_earlier_can_take_the_rosters_sheets() {
    let (mut table, prepared) = two_fights_after("wound bob hip edge 6");
    table.say("heal bob 1|end|close|yes");
    table.tracker = prepared;
    let (mut table, notice) = table.reopened();
    assert!(
        notice.contains("The roster has changed Bob since"),
        "{notice}"
    );
    assert_eq!(table.say("refresh").who("Bob").injury(), 0);
    assert_eq!(
        table.refusal("refresh"),
        "nobody's sheet has changed in the roster"
    );
    assert_eq!(table.say("undo").who("Bob").injury(), 6);
}

#[test]
fn a_save_says_whether_it_is_closed_and_downtime_warns_if_not() {
    let mut table = Table::aftermath();
    let mut stage = |lines| {
        table.say(lines).tracker.autosave.flush().unwrap();
        table.data.paths.list()[0].cover().as_ref().unwrap().stage()
    };
    let stages = ["note Over", "close|yes", "fatigue bob 3"].map(&mut stage);
    assert_eq!(
        stages,
        ["decided, not closed", "closed", "decided, not closed"]
    );
    let notice = Tracker::downtime(Default::default(), &table.data, None)
        .unwrap()
        .1;
    assert!(notice.contains("\"Pair\" is not closed"), "{notice}");
}

#[test]
fn a_cure_on_bloodloss_is_carried_over_and_ends_with_it() {
    let (mut table, _) = two_fights_after("bloodloss bob 3|cure bob blood");
    // An MF counts as an MS, and an MS as a CS.
    assert_eq!(
        table
            .say("end|own dice|bonus bob blood|mf")
            .who("Bob")
            .bloodloss,
        2
    );
    assert_eq!(
        table
            .say("bonus bob blood|ms|bloodloss bob 3|bonus bob blood|mf")
            .who("Bob")
            .bloodloss,
        3
    );
}

#[test]
fn a_refreshed_sheet_is_not_added_to_itself() {
    let (mut table, other) = two_fights_after("fatigue bob 1");
    table.say("keep bob replace");
    let first = std::mem::replace(&mut table.tracker, other);
    table.say("wound bob hip edge 8|edit bob ammunition 15|end|close|yes");
    table.tracker = first;
    table.say("refresh|end|close|yes");
    assert_eq!(
        (
            table.kept_wounds("Bob"),
            table.kept("Bob").unwrap().ammunition
        ),
        (vec![8], 15)
    );
}

#[test]
fn keep_replaces_a_sheet_and_later_changes_still_count() {
    let (mut table, other) = two_fights_after("fatigue bob 1");
    table.say("edit bob ammunition 15|end|close|yes");
    let first = std::mem::replace(&mut table.tracker, other);
    let ammunition = |table: &mut Table, lines| table.say(lines).kept("Bob").unwrap().ammunition;
    assert_eq!(
        ammunition(&mut table, "edit bob ammunition 50|keep bob replace"),
        50
    );
    assert_eq!(
        ammunition(&mut table, "edit bob ammunition 10|end|close|yes"),
        10
    );
    table.tracker = first;
    assert_eq!(
        ammunition(&mut table, "undo"),
        10,
        "the 15 had been overwritten"
    );
}

#[test]
fn a_new_wound_is_not_taken_for_an_old_one_in_the_same_place() {
    let (mut table, other) = two_fights_after("wound bob left hand edge 18");
    table.say("heal bob 1|wound bob left hand edge 20|end|close|yes");
    table.tracker = other;
    assert_eq!(
        table.say("heal bob 1|end|close|yes").kept_wounds("Bob"),
        [20]
    );
}

#[test]
fn a_hand_that_two_fights_take_off_leaves_one_stump() {
    let (mut table, other) = two_fights_after("wound bob left hand edge 8");
    let amputation = "end|amputate bob 1|close|yes";
    table.say(amputation);
    table.tracker = other;
    let wounds = table
        .say(amputation)
        .kept("Bob")
        .unwrap()
        .health
        .wounds
        .clone();
    assert_eq!(wounds.iter().filter(|wound| wound.severed).count(), 1);
}

#[test]
fn a_character_who_was_deleted_comes_back_with_each_wound_once() {
    let mut table = Table::aftermath();
    table.say("wound bob hip edge 8|close|yes");
    let first = table.next_fight();
    table.data.discard("Bob").unwrap();
    table.say("wound bob neck blunt 3|end|close|yes");
    table.tracker = first;
    assert_eq!(table.say("close|yes").kept_wounds("Bob"), [8, 3]);
}

#[test]
fn in_any_order_of_fights_a_closing_can_be_repeated_undone_and_redone() {
    const DEEDS: [&str; 8] = [
        "wound bob hip edge 8",
        "wound bob left forearm point 3 MI",
        "heal bob all",
        "wait 5 days",
        "bloodloss bob 2",
        "edit bob ammunition 7; Axes 64",
        "keep bob replace",
        "roster bob str 14",
    ];
    for seed in 0..6 {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let (mut table, other) = two_fights_after("wound bob hip edge 8 H5");
        let mut others = vec![other];
        for step in 0..12 {
            match chance.random_range(0..others.len() + 1) {
                at if at < others.len() => std::mem::swap(&mut table.tracker, &mut others[at]),
                _ => others.push(table.next_fight()),
            }
            let (deed, found) = (DEEDS[chance.random_range(..DEEDS.len())], table.kept("Bob"));
            if table.tracker.game().now().is_closed() {
                assert_eq!(
                    table.say("undo|redo").kept("Bob"),
                    found,
                    "seed {seed}, step {step}"
                );
            } else {
                table.say("dice all auto|end");
            }
            // There may be nothing to heal.
            let _ = table.tracker.enter(deed, &mut table.data);
            table.say("close|yes");
            assert_eq!(
                table.shown("close"),
                "Nothing in the roster would change.",
                "seed {seed}, step {step}"
            );
            table.say("yes");
        }
    }
}

#[test]
fn a_damaged_journal_says_what_to_do() {
    let mut table = Table::aftermath();
    table.say("close|yes");
    fs::write(table.folder.path().join("closed/bob.ron"), "(").unwrap();
    assert!(table.shown("close").contains("move it away"));
}
