//! Refusals, undo, changed answers, and a draft in a file.

use super::{Player, by_hand::knights_daughter};
use crate::{
    character::Particular,
    chargen::{Draft, Switch, Switches},
    dice::{Dice, Seed},
    ron_dialect::{from_ron, ron_options},
    rules::{Attribute, Tables},
    words::Word,
};

#[test]
fn bad_answers_say_why_and_what_is_nearest() {
    let mut player = Player::with(&[]);
    player.later("Species", "human").skip_to("Parent");
    assert!(player.refusal("1001").contains("the nearest is 1000"));
    assert!(player.refusal("legionnaire").contains("force Legionnaire"));
    assert_eq!(
        player
            .at("Parent", "force legionnaire")
            .particular(Particular::Parent),
        "Legionnaire"
    );
    player.skip_to("Strength");
    assert!(player.refusal("19").contains("the nearest is 18"));
    assert!(player.refusal("7 1 1").contains("a d6 shows 1 to 6"));
    assert_eq!(
        player.at("Strength", "force 25").score(Attribute::Strength),
        25
    );
    assert!(
        player
            .skip_to("Occupation")
            .refusal("masson")
            .contains("Mason")
    );
}

#[test]
fn changing_an_early_answer_keeps_the_later_ones() {
    let mut player = knights_daughter();
    player.change("Sex", "male");
    // He is stronger, so only the weapons that she took by default are asked again.
    assert_eq!(player.title(), "A weapon for Longswords");
    // The same dice, without a woman's modifiers.
    assert_eq!(player.particular(Particular::Height), "5'8\"");
    assert_eq!(player.score(Attribute::Speed), 12);

    // A dwarf has other dice for a family, so that is asked again.
    player.change("Species", "khuzdul");
    assert_eq!(player.title(), "Culture");
    player.at("Culture", "feudal");
    assert_eq!(player.title(), "Children in the family");
    assert_eq!(player.finish().score(Attribute::Will), 14 + 3);
}

#[test]
fn undo_goes_all_the_way_back() {
    let mut player = knights_daughter();
    let whole = player.sheet().clone();
    player.change("Species", "sindarin").finish();
    player.draft.switch(Switches::harnmaster2());
    for _ in 0..3 {
        player.draft.undo().unwrap();
    }
    assert_eq!(*player.replay().sheet(), whole);
    while player.draft.undo().is_ok() {}
    assert_eq!(player.draft, Draft::new(Seed(1), Switches::gold()));
}

/// Random keys, switches and changes never panic, and what they leave is written, read back and finished.
#[test]
fn any_draft_reads_back_and_finishes() {
    let tables = Tables::built_in();
    let lines = [
        "",
        "",
        "",
        "1",
        "00",
        "6 6 6",
        "=1",
        "=200",
        "yes",
        "points",
        "priest",
        "force yes",
        "str -8",
        "-",
        "<b>)",
        "force done",
    ];
    for seed in 0..12 {
        let mut stream = Seed(seed).stream([0; 6]);
        let mut player = Player::with(&[]);
        for _ in 0..90 {
            match stream.roll(Dice::one(12)) {
                1 | 2 => player.draft.switch(
                    player
                        .draft
                        .switches()
                        .toggled(*stream.pick(Switch::ALL).unwrap()),
                ),
                3 if !player.progress.answered.is_empty() => {
                    let key = stream.pick(&player.progress.answered).unwrap().key.clone();
                    player.progress = player.draft.progress_until(&key, tables);
                    continue;
                }
                _ => {
                    let Some(question) = &player.progress.question else {
                        break;
                    };
                    let label = stream
                        .pick(&question.rows)
                        .map(|row| format!("force {}", row.label));
                    let line = label.filter(|_| stream.roll(Dice::one(3)) == 1);
                    if player
                        .draft
                        .answer(
                            question,
                            line.as_deref().unwrap_or(stream.pick(&lines).unwrap()),
                        )
                        .is_err()
                    {
                        continue;
                    }
                }
            }
            player.replay();
        }
        let text = ron_options().to_string(&player.finish().draft).unwrap();
        let read: Draft = from_ron(&text).unwrap();
        assert_eq!(read, player.draft);
        assert_eq!(player.title(), "the end");
        player.sheet().validate(tables).unwrap();
    }
}
