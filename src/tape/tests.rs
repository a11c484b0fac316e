//! A tape of another kind than a fight's: words for keys and answers, and numbers for rulings.

use super::{By, Entry, Replay, Tape, entry::Taped};

type Words = Tape<&'static str, String, u8>;

fn answered(key: &'static str, answer: &str) -> Entry<&'static str, String, u8> {
    Entry::Answered {
        key,
        answer: answer.into(),
        by: By::Table,
    }
}

#[test]
fn the_last_correction_stands_in_the_place_of_the_first_answer() {
    let corrected = |answer: &str| Entry::Corrected {
        key: "name",
        answer: answer.to_owned(),
    };
    let tape: Words = Tape(vec![
        answered("age", "20"),
        answered("name", "Ann"),
        corrected("Bob"),
        corrected("Cat"),
    ]);
    let standing = Taped {
        at: 1,
        answer: "Cat".to_owned(),
        by: By::Gm,
    };
    assert_eq!(tape.find("name"), Some(standing));
    assert_eq!(tape.corrections("name"), 2);
    assert_eq!(tape.find("height"), None);
}

#[test]
fn each_ruling_is_handed_over_once_and_not_before_its_place() {
    let ruled = |ruling| Entry::Ruled(Box::new(ruling));
    let mut tape: Words = Tape(vec![ruled(7), answered("name", "Ann"), ruled(9)]);
    let mut replay = Replay::new(&mut tape);
    assert_eq!(replay.next_ruling(1), Some((0, 7)));
    assert_eq!(replay.next_ruling(1), None);
    assert_eq!(replay.next_ruling(usize::MAX), Some((2, 9)));
    assert_eq!(replay.next_ruling(usize::MAX), None);
}

#[test]
fn a_question_that_comes_up_again_is_counted_apart() {
    let mut tape = Words::default();
    let mut replay = Replay::new(&mut tape);
    let counts = ["skill", "age", "skill"].map(|question| replay.ask(question));
    assert_eq!(counts, [0, 0, 1]);
}
