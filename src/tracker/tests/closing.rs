//! Experience, repairs, and carrying a fight over to the roster.

use std::{fs, sync::Arc};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    character::Sheet,
    encounter::{
        RollKind::{Attack, Blood, Damage, Defence, Development, Healing, Shock},
        Setup, Topic,
    },
    fixture::{CF, CS, Fight, MF, MS, SavedFight, data_folder_in},
    rules::{
        Attribute::{Agility, Dexterity},
        Skill,
    },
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
fn two_fights_that_share_a_character_both_count() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("wound bob thorax edge 8 H5")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.next_fight();
    let first = fight.next_fight();
    // Both deal the very same wound and fatigue, and each heals some of the old wound.
    let wound_and_close = |fight: &mut SavedFight, left| {
        fight
            .rule("wound bob hip edge 6")
            .rule("fatigue bob 4")
            .rule(&format!("wound bob 1 {left}"))
            .rule("end")
            .rule("close")
            .choose(Topic::Closing, "yes");
    };
    wound_and_close(&mut fight, 7);
    let second = std::mem::replace(&mut fight.tracker, first);
    wound_and_close(&mut fight, 5);
    assert_eq!(
        (
            fight.kept_wounds("Bob"),
            fight.kept("Bob").unwrap().health.fatigue
        ),
        (vec![4, 6, 6], 8)
    );
    assert_eq!(fight.shown("close"), "Nothing in the roster would change.");

    fight.tracker = second;
    fight.undo(1);
    assert_eq!(
        (
            fight.kept_wounds("Bob"),
            fight.kept("Bob").unwrap().health.fatigue
        ),
        (vec![5, 6], 4)
    );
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

#[test]
fn each_skill_that_was_used_has_one_development_roll() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, MF)
        .rule("end")
        .choose(Topic::Aftermath, "own dice")
        .rule("develop");
    fight.asks("Which skills get a development roll: [All], Ann: Initiative, Ann: Longswords, Bob: Initiative, Bob: Dodge?");
    // Bob's Dodge is 40, with a base of 11: it takes a roll of 30.
    fight
        .choose(Topic::Experience, "bob dodge")
        .roll(Development, 29)
        .logs("Dodge stays at 40")
        .undo(1)
        .roll(Development, 30)
        .logs("Dodge improves to 41");
    fight.rule("develop").asks(
        "Which skills get a development roll: [All], Ann: Initiative, Ann: Longswords, Bob: Initiative?",
    );
    assert_eq!(
        fight
            .undo(1)
            .rule("edit bob Dodge 111")
            .refusal("develop bob dodge"),
        "Bob's Dodge can go no higher"
    );
    assert_eq!(
        fight
            .option("initiative-limit on")
            .refusal("develop ann longswords"),
        "Ann's Longswords can go no higher"
    );
}

#[test]
fn a_repair_costs_the_damaged_share_and_a_quarter_more() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .option("weapon-damage on")
        .option("armour-damage on")
        .attack()
        .block()
        .roll(Attack, MS)
        .roll(Defence, MS)
        .roll(Damage, MF)
        .rule("blow bob point 9 abdomen")
        .roll(Shock, MS)
        .rule("end")
        .rule("repair");
    // A tenth of 156d and 138 hours, and a quarter more. One puncture is a tenth of the abdomen's 12%,
    // where a whole body's quilt is 400d and 60 hours.
    assert!(
        fight
            .prompt()
            .contains("Ann: Broadsword IV (10% damaged: 20d, 17 hours)"),
        "{}",
        fight.prompt()
    );
    assert!(
        fight
            .prompt()
            .contains("Bob: Quilt Gambeson (2% damaged: 6d, 1 hour)"),
        "{}",
        fight.prompt()
    );
    assert_eq!(
        fight.choose(Topic::Repair, "all").refusal("repair"),
        "nothing there needs repair"
    );
}

#[test]
fn better_armour_costs_more_to_mend() {
    // A tenth of the thorax's 12% of 1,500d is 18d. A quarter more is 22.5d, and quality +3 doubles it.
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .option("armour-damage on")
        .option("shock-rolls off")
        .rule("edit bob armour Vest: material mail, covers thorax, quality 3");
    fight
        .rule("blow bob point 18 thorax")
        .rule("end")
        .rule("repair");
    assert!(fight.prompt().contains("45d"), "{}", fight.prompt());
}

#[test]
fn two_fights_share_one_treatment_one_impairment_and_the_worse_fever() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("wound bob left forearm point 1 MI")
        .rule("wound bob hip edge 9")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.next_fight();
    let first = fight.next_fight();
    fight
        .rule("end")
        .choose(Topic::Aftermath, "own dice")
        .rule("wound bob 2 H6")
        .rule("disease bob fever H5")
        .rule("bonus bob 1")
        .roll(Healing, MS)
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.tracker = first;
    fight
        .rule("end")
        .choose(Topic::Aftermath, "own dice")
        .rule("wait 1 day")
        .roll(Healing, MS)
        .roll(Healing, MF)
        .rule("disease bob fever H1")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let bob = fight.kept("Bob").unwrap();
    assert_eq!(bob.score(Dexterity).get(), 10);
    assert_eq!(
        crate::report::wound(&bob.health.wounds[0]),
        "Minor cut, right hip, 9 IP, H6"
    );
    assert_eq!(bob.health.ailments[0].rate.get(), 1);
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
fn undoing_and_redoing_an_old_closing_changes_nothing() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("wound bob left forearm point 1 MI")
        .rule("bloodloss bob 5")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let first = fight.next_fight();
    fight
        .rule("end")
        .choose(Topic::Aftermath, "own dice")
        .rule("bonus bob 1")
        .roll(Healing, MS)
        .rule("bloodloss bob 2")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let healed = fight.kept("Bob").unwrap();
    assert_eq!(
        (healed.score(Dexterity).get(), healed.health.wounds.len()),
        (10, 0)
    );

    fight.tracker = first;
    assert_eq!(fight.undo(1).redo(1).kept("Bob").unwrap(), healed);
    // Healed here too, it is still one wound with one impairment.
    fight
        .undo(1)
        .choose(Topic::Closing, "no")
        .rule("bonus bob 1")
        .roll(Healing, MS)
        .rule("close")
        .choose(Topic::Closing, "yes");
    assert_eq!(fight.kept("Bob").unwrap().score(Dexterity).get(), 10);
}

#[test]
fn undoing_a_closing_leaves_all_that_another_fight_wrote() {
    let (mut fight, other) = two_fights_after("bloodloss bob 6");
    fight
        .rule("end")
        .rule("disease bob pox H2")
        .rule("bloodloss bob 0")
        .rule("kill bob")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let alone = fight.kept("Bob").unwrap();
    fight.tracker = other;
    fight
        .rule("end")
        .rule("disease bob pox H4")
        .rule("bloodloss bob 0")
        .rule("kill bob")
        .rule("close")
        .choose(Topic::Closing, "yes")
        .undo(1);
    assert!(alone.health.dead);
    assert_eq!(fight.kept("Bob").unwrap(), alone);
}

#[test]
fn a_wound_is_not_doubled_by_a_fight_that_began_with_it() {
    let mut fight = Fight::aftermath().saved();
    fight
        .rule("wound bob hip blunt 3")
        .rule("close")
        .choose(Topic::Closing, "yes");
    let mut first = fight.next_fight();
    std::mem::swap(&mut fight.tracker, &mut first);
    assert_eq!(fight.undo(1).kept("Bob"), None);
    std::mem::swap(&mut fight.tracker, &mut first);
    assert_eq!(
        fight
            .rule("wound bob neck blunt 2")
            .rule("end")
            .rule("close")
            .choose(Topic::Closing, "yes")
            .kept_wounds("Bob"),
        [2]
    );
    fight.tracker = first;
    assert_eq!(fight.redo(1).kept_wounds("Bob"), [3, 2]);
}

#[test]
fn healing_in_one_fight_is_set_against_what_another_did() {
    let left = |one: &str, other: &str| {
        let (mut fight, tracker) = two_fights_after("wound bob hip edge 4");
        fight
            .rule(one)
            .rule("end")
            .rule("close")
            .choose(Topic::Closing, "yes");
        fight.tracker = tracker;
        fight
            .rule(other)
            .rule("end")
            .rule("close")
            .choose(Topic::Closing, "yes")
            .kept_wounds("Bob")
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
    let (mut fight, other) = two_fights_after("wound bob left thigh blunt 2");
    fight
        .rule("heal bob 1")
        .rule("edit bob agl 9")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.tracker = other;
    fight
        .rule("heal bob 1")
        .rule("edit bob agl 8")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    assert_eq!(fight.kept("Bob").unwrap().score(Agility).get(), 11 - 2 - 3);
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
fn a_new_wound_is_not_taken_for_an_old_one_in_the_same_place() {
    let (mut fight, other) = two_fights_after("wound bob left hand edge 18");
    fight
        .rule("heal bob 1")
        .rule("wound bob left hand edge 20")
        .rule("end")
        .rule("close")
        .choose(Topic::Closing, "yes");
    fight.tracker = other;
    assert_eq!(
        fight
            .rule("heal bob 1")
            .rule("end")
            .rule("close")
            .choose(Topic::Closing, "yes")
            .kept_wounds("Bob"),
        [20]
    );
}

#[test]
fn a_hand_that_two_fights_take_off_leaves_one_stump() {
    let (mut fight, other) = two_fights_after("wound bob left hand edge 8");
    let amputation = "end|amputate bob 1|close|yes";
    fight.script(amputation);
    fight.tracker = other;
    let wounds = fight
        .script(amputation)
        .kept("Bob")
        .unwrap()
        .health
        .wounds
        .clone();
    assert_eq!(wounds.iter().filter(|wound| wound.severed).count(), 1);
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
        let (mut fight, other) = two_fights_after("wound bob hip edge 8 H5");
        let mut others = vec![other];
        for step in 0..12 {
            match chance.random_range(0..others.len() + 1) {
                at if at < others.len() => std::mem::swap(&mut fight.tracker, &mut others[at]),
                _ => others.push(fight.next_fight()),
            }
            let deed = DEEDS[chance.random_range(..DEEDS.len())];
            let found = fight.kept("Bob");
            if fight.tracker.game().now().is_closed() {
                assert_eq!(
                    fight.undo(1).redo(1).kept("Bob"),
                    found,
                    "seed {seed}, step {step}"
                );
            } else {
                fight.rule("dice all auto").rule("end");
            }
            // There may be nothing to heal.
            let _ = fight.tracker.enter(deed, &mut fight.data);
            fight.rule("close").choose(Topic::Closing, "yes");
            assert_eq!(
                fight.shown("close"),
                "Nothing in the roster would change.",
                "seed {seed}, step {step}"
            );
            fight.choose(Topic::Closing, "yes");
        }
    }
}

#[test]
fn a_damaged_journal_says_what_to_do() {
    let mut fight = Fight::aftermath().saved();
    fight.rule("close").choose(Topic::Closing, "yes");
    fs::write(fight.folder.path().join("closed/bob.ron"), "(").unwrap();
    assert!(fight.shown("close").contains("move it away"));
}
