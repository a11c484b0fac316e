//! The date, the chronicle and a character's identity, across closings.

use std::{fs, mem, path::PathBuf};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde_json::{Value, json};

use crate::{
    encounter::Topic,
    fixture::{Fight, SavedFight, data_folder_in},
    rules::{Date, Minutes, Pence},
    tracker::{Tracker, overview},
};

/// Ann and Bob are in the roster with 100d each, on 1 Nuzyael 720.
fn begun() -> SavedFight {
    let mut fight = Fight::aftermath().saved();
    fight
        .rules("dice quick|date 1 Nuzyael 720|earn all 100")
        .close();
    fight
}

impl SavedFight {
    fn close(&mut self) -> &mut Self {
        self.rule("close").choose(Topic::Closing, "yes")
    }

    /// Gives back the save that was in hand.
    fn downtime(&mut self) -> Tracker {
        self.data.forget_roster();
        let downtime = Tracker::downtime(self.now().options, &self.data, None)
            .unwrap()
            .0;
        mem::replace(&mut self.tracker, downtime)
    }

    /// As the disk has it.
    fn campaign(&self) -> Value {
        serde_json::from_str(&overview(None, &data_folder_in(&self.folder)).json()).unwrap()
    }

    fn date(&self) -> Option<Date> {
        self.data.paths.read_chronicle().date()
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder
            .path()
            .join("roster")
            .join(name)
            .with_extension("ron")
    }

    fn rewrite(&self, file: &str, to: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.file(file)).unwrap();
        fs::write(
            self.file(to),
            text.replace(&format!("\"{old}\""), &format!("\"{new}\"")),
        )
        .unwrap();
    }
}

fn spring(days: u32) -> Option<Date> {
    Some(
        "1 Nuzyael 720"
            .parse::<Date>()
            .unwrap()
            .plus(Minutes::days(days)),
    )
}

#[test]
fn a_closing_moves_the_date_and_the_next_save_starts_from_it() {
    let mut fight = Fight::aftermath().saved();
    assert_eq!(fight.close().campaign()["date"], Value::Null);
    fight.rules("date 25 Nuzyael 720|wait 10 days").close();
    assert_eq!(
        fight.campaign()["date"],
        json!({"day": 5, "month": "Peonu", "year": 720, "time": "08:00"})
    );
    assert_eq!(fight.undo(1).campaign()["date"], Value::Null);
    fight.redo(1).next_fight();
    assert_eq!(fight.today(), "5 Peonu 720, 08:00");
}

#[test]
fn a_save_that_had_no_date_adds_its_days() {
    let mut fight = Fight::aftermath().saved();
    fight.close();
    fight.downtime();
    let undated = fight.downtime();
    fight.rule("date 1 Nuzyael 720").close().tracker = undated;
    assert_eq!(fight.rule("wait 3 days").close().date(), spring(3));
}

#[test]
fn a_date_that_is_forced_back_stands_until_it_is_undone() {
    let mut fight = begun();
    fight.downtime();
    assert_eq!(
        fight
            .rule("force date 1 Nuzyael 700")
            .close()
            .date()
            .unwrap()
            .year(),
        700
    );
    assert_eq!(fight.undo(1).date(), spring(0));
}

#[test]
fn a_muster_that_is_behind_the_campaign_can_catch_up() {
    let mut fight = begun();
    fight.next_fight();
    let muster = fight.downtime();
    fight.rule("wait 5 days").close().tracker = muster;
    let (mut fight, notice) = fight.reopened();
    assert!(notice.contains(":refresh"), "{notice}");
    assert_eq!(fight.rule("refresh").now().today(), spring(5));
}

#[test]
fn a_name_changed_in_the_file_keeps_one_character_with_one_history() {
    let mut fight = begun();
    let id = fight.campaign()["characters"][1]["id"].clone();
    assert!(id.is_string());
    fight.rewrite("bob", "bob", "Bob", "Rob");
    fight.downtime();
    fight
        .rule("earn rob 5")
        .rewrite("bob", "bob", "Rob", "Sir Robert");
    let campaign = fight.close().campaign();
    assert_eq!(campaign["characters"].as_array().unwrap().len(), 2);
    let robert = &campaign["characters"][1];
    assert_eq!(
        [
            &robert["name"],
            &robert["id"],
            &robert["pence"],
            &robert["history"]
        ],
        [
            &json!("Sir Robert"),
            &id,
            &json!(105),
            &json!(["Pair", "Downtime"])
        ]
    );
}

#[test]
fn a_name_changed_in_the_program_does_too() {
    let mut fight = begun();
    let id = fight.campaign()["characters"][1]["id"].clone();
    fight.downtime();
    fight
        .rules("edit bob name Rob")
        .close()
        .rule("roster rob name Sir Robert");
    let robert = &fight.campaign()["characters"][1];
    assert_eq!(
        [&robert["name"], &robert["id"], &robert["history"]],
        [&json!("Sir Robert"), &id, &json!(["Pair", "Downtime"])]
    );
}

#[test]
fn a_copied_file_is_someone_else() {
    let mut fight = begun();
    fight.rewrite("bob", "abe", "Bob", "Abe");
    fight.downtime();
    let campaign = fight.rule("earn abe 5").close().campaign();
    let [abe, _, bob] = &campaign["characters"].as_array().unwrap()[..] else {
        panic!("{campaign}")
    };
    assert_ne!(abe["id"], bob["id"]);
    assert_eq!(
        [&abe["pence"], &abe["history"], &bob["pence"]],
        [&json!(105), &json!(["Downtime"]), &json!(100)]
    );
}

#[test]
fn penalties_orders_and_work_in_hand_carry_over() {
    let mut fight = begun();
    fight.rules("special bob -10 cursed|special bob -5 mud for 2 rounds|practise bob axes|make bob dagger ml 50 for 1").close().downtime();
    let sheet = fight.shown("show bob");
    for line in [
        "−10 cursed",
        "Practises Axes",
        "Due 1: Dagger I from the smith",
        "Purse 99d",
    ] {
        assert!(sheet.contains(line), "{line} in {sheet}");
    }
    assert!(!sheet.contains("mud"));
}

#[test]
fn two_saves_that_live_the_same_days_have_one_sword_made() {
    let mut fight = begun();
    fight.rule("make bob dagger ml 50 for 1").close().downtime();
    let first = fight.downtime();
    fight.rule("wait 20 days").close().tracker = first;
    assert!(
        !fight
            .rule("wait 30 days")
            .shown("close")
            .contains("+ Dagger")
    );
    fight.choose(Topic::Closing, "yes");
    let bob = fight.kept("Bob").unwrap();
    assert_eq!(
        (bob.weapons.len(), bob.pursuits.pending.len(), fight.date()),
        (3, 0, spring(30))
    );
}

#[test]
fn a_broken_file_of_the_chronicle_is_named_and_stops_nothing() {
    let fight = begun();
    fs::write(fight.folder.path().join("chronicle/0.ron"), "Closing(").unwrap();
    let (_, notice) = Tracker::downtime(fight.now().options, &fight.data, None).unwrap();
    assert!(notice.contains("0.ron"), "{notice}");
    assert_eq!(fight.date(), spring(0));
}

/// What one save has done to Bob.
#[derive(Clone, Copy, Default)]
struct Deeds {
    pence: i32,
    days: u32,
    wounds: usize,
}

/// Two saves share Bob, and each earns, waits, wounds, closes, undoes, and is killed as it closes, in any order.
#[test]
fn no_order_of_closings_doubles_or_drops_a_penny_a_day_or_a_wound() {
    for seed in 0..6 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut fight = begun();
        fight.downtime();
        let mut other = fight.downtime();
        // What the save in hand has done and has closed, and the same of the other.
        let mut books = [[Deeds::default(); 2]; 2];
        for step in 0..25 {
            let [done, closed] = &mut books[0];
            let amount = random.random_range(1..30);
            match random.random_range(0..8) {
                0 => {
                    fight.rule(&format!("earn bob {amount}"));
                    done.pence += amount;
                }
                1 => {
                    fight.rule(&format!("force pay bob {amount}"));
                    done.pence -= amount;
                }
                // A wound might heal, so no time passes after one.
                2 if done.wounds == 0 => {
                    fight.rule(&format!("wait {amount} days"));
                    done.days += amount as u32;
                }
                2 => {
                    fight.rule("wound bob hip blunt 1");
                    done.wounds += 1;
                }
                3 if step > 10 => {
                    fight.rule("wound bob hip blunt 1");
                    done.wounds += 1;
                }
                3 => drop(fight.close().undo(2)),
                4 => {
                    fight.close();
                    *closed = *done;
                }
                5 => {
                    fight = killed_in_closing(fight, ["roster", "chronicle"][amount as usize % 2]);
                    *closed = *done;
                }
                _ => {
                    mem::swap(&mut fight.tracker, &mut other);
                    books.reverse();
                }
            }
            let [[_, one], [_, two]] = books;
            let bob = fight.kept("Bob").unwrap();
            let expected = (
                Pence::whole(100 + one.pence + two.pence),
                spring(one.days.max(two.days)),
                one.wounds + two.wounds,
            );
            assert_eq!(
                (bob.purse(), fight.date(), bob.health.wounds.len()),
                expected,
                "seed {seed}, step {step}"
            );
        }
    }
}

/// Closes, as if the program had died before it wrote that folder, and then resumes and closes again.
fn killed_in_closing(mut fight: SavedFight, folder: &str) -> SavedFight {
    let root = fight.folder.path().to_owned();
    let files = |folder: &str| -> Vec<PathBuf> {
        fs::read_dir(root.join(folder))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect()
    };
    let unwritten: &[&str] = if folder == "roster" {
        &["closed", "roster", "chronicle"]
    } else {
        &["chronicle"]
    };
    let before: Vec<_> = unwritten
        .iter()
        .flat_map(|folder| files(folder))
        .map(|path| (fs::read(&path).unwrap(), path))
        .collect();
    fight.close();
    unwritten
        .iter()
        .flat_map(|folder| files(folder))
        .for_each(|path| fs::remove_file(path).unwrap());
    before
        .into_iter()
        .for_each(|(bytes, path)| fs::write(path, bytes).unwrap());
    let (mut fight, _) = fight.reopened();
    fight.close();
    fight
}
