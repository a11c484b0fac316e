//! Lines that answer several questions, and the pace.

use crate::{
    encounter::{Cover, Event, RollKind::*},
    fixture::{Fight, MF},
    game::Game,
    store::Example,
};

fn events(game: &Game) -> Vec<&Event> {
    (0..game.turn_count())
        .flat_map(|turn| game.events(turn))
        .collect()
}

/// Bob is an NPC, and his dice are not asked for.
fn brisk() -> Fight {
    let mut fight = Fight::ann_against_bob();
    fight.rule("player bob no").rule("pace brisk");
    fight
}

#[test]
fn further_numbers_wait_for_the_same_players_next_rolls() {
    let mut fight = Fight::ann_against_bob();
    fight
        .attack()
        .block()
        .roll(Attack, "45, 01, 7")
        .roll(Defence, MF);
    // The skull, with 7 on the dice and 6 for the edge.
    assert_eq!(fight.wounds("bob"), ["Serious cut, skull, 13 IP"]);
}

#[test]
fn a_star_has_the_program_roll_the_rest() {
    let mut fight = Fight::ann_against_bob();
    fight.attack().block().roll(Attack, "45*").roll(Defence, MF);
    assert!(!fight.prompt().starts_with("Ann rolls"));
    assert!(fight.shown("why").contains("Ann, location"));
}

#[test]
fn dice_can_be_given_as_they_lie() {
    for dice in ["3+4", "3 4", "3, 4"] {
        let mut fight = Fight::ann_against_bob();
        fight
            .attack()
            .block()
            .roll(Attack, 45)
            .roll(Defence, MF)
            .roll(Location, 1);
        assert!(fight.refusal("3+9").contains("3+9 is not 2d6"));
        fight.roll(Impact, dice);
        assert_eq!(fight.who("bob").injury(), 13, "{dice}");
    }
}

#[test]
fn numbers_that_are_not_needed_are_dropped_with_a_word() {
    let mut fight = Fight::ann_against_bob();
    // Two marginal failures against a block: the weapons meet.
    fight.attack().block().roll(Attack, "99 64 11");
    assert_eq!(fight.shown("mf"), "Not needed, and dropped: 64 11.");
}

#[test]
fn a_line_with_one_impossible_die_changes_nothing() {
    let mut fight = Fight::ann_against_bob();
    fight.attack().ignore();
    assert!(fight.refusal("31 01 40").contains("cannot give 40"));
    assert!(fight.refusal("31 01 7 oops").contains("oops"));
}

#[test]
fn a_choice_its_particulars_and_its_dice_are_one_entry_and_one_undo() {
    for line in [
        "attack high point 37",
        "a bob high point 37",
        "point high 37",
    ] {
        let mut fight = brisk();
        let before = fight.game().record().open;
        fight.enter(line).logs("37 M");
        let attacked = events(fight.game())
            .into_iter()
            .find_map(|event| match event {
                Event::Attacked { attack, .. } => {
                    Some(format!("{} {}", attack.swing.aspect, attack.swing.zone))
                }
                _ => None,
            });
        assert_eq!(attacked.as_deref(), Some("point high"), "{line}");
        fight.undo(1);
        assert_eq!(fight.game().record().open, before, "{line}");
    }
}

#[test]
fn a_shot_is_one_line() {
    let mut fight = brisk();
    fight.rules(
        "part ann|edit ann weapon Shortbow 60|stow ann round|wield ann shortbow|set ann loaded",
    );
    fight.enter("shoot bob 12 cover 9 aimed 37");
    let shot = fight.who("ann").habits.shot.unwrap();
    assert_eq!((shot.hexes, shot.cover), (12, Cover::Rows(9)));
    assert!(
        shot.aim
            .is_some_and(|spot| spot.row > 9 && spot.column == 0)
    );
    fight.logs("(37 against");
}

#[test]
fn the_fight_is_the_same_at_either_pace() {
    for example in Example::ALL {
        let [full, brisk] = ["full", "brisk"].map(|pace| {
            let mut fight = Fight::example(example.title);
            fight.rule(&format!("pace {pace}"));
            while fight.now().round < 4 && fight.game().default_answer().is_some() {
                fight.enter("");
            }
            fight
        });
        assert!(brisk.game().moves() <= full.game().moves() + 10);
        let (full, brisk) = (events(full.game()), events(brisk.game()));
        assert!(
            full.len() > 10 && brisk.starts_with(&full),
            "{}",
            example.title
        );
    }
}

#[test]
fn what_was_undone_at_one_pace_is_redone_as_it_was_at_the_other() {
    for (first, second) in [("brisk", "full"), ("full", "brisk")] {
        let mut fight = Fight::example("ambush");
        fight
            .rule(&format!("pace {first}"))
            .script("|||||note Rain||||||");
        let before = fight.game().record().turns;
        fight
            .rule("undo all")
            .rule(&format!("pace {second}"))
            .rule("redo all");
        assert_eq!(fight.game().record().turns, before);
    }
}

#[test]
fn a_villain_is_asked_about_and_the_rest_are_not() {
    let mut fight = brisk();
    fight.enter("pass").asks("Ann defends");
    fight
        .undo(1)
        .rule("orders bob ask")
        .enter("pass")
        .asks("Bob: [attack]");
}
