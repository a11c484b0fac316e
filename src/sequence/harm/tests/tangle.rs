//! Tangles (Combat 18).

use crate::{
    encounter::RollKind::{Attack, Defence, Tangle},
    fixture::{Fight, MF, MS},
};

fn brawl() -> Fight {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann Unarmed 60")
        .rule("stow ann broadsword")
        .rule("stow ann roundshield");
    fight
}

#[test]
fn a_tangle_is_a_penalty_of_four_dice_at_mid() {
    let mut fight = brawl();
    fight
        .rule("edit ann weapon Net")
        .rule("wield ann net")
        .attack_with("tangle mid")
        .dodge()
        .roll(Attack, MS)
        .roll(Defence, MF)
        .asks("Ann rolls 4d6 for tangle");
    fight.roll(Tangle, 14);
    assert_eq!(
        (fight.states("bob"), fight.who("bob").specials[0].amount),
        ("tangled".into(), -14)
    );
}

#[test]
fn a_penalty_that_the_gm_named_is_no_tangle() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("special ann -10 tangled roots")
        .rule("set ann tangled")
        .rule("unset ann tangled");
    assert_eq!(fight.attack().ignore().eml(), 70 - 10);
}

#[test]
fn a_second_tangle_adds_to_the_first() {
    let mut fight = Fight::under("tactical-advantages off");
    fight
        .rules("edit ann weapon Net|wield ann net")
        .attack_with("tangle mid")
        .ignore()
        .roll(Attack, MS)
        .roll(Tangle, 24)
        .pass();
    fight
        .attack_with("tangle mid")
        .ignore()
        .roll(Attack, MS)
        .roll(Tangle, 4);
    assert_eq!(fight.who("bob").specials[0].amount, -28);
}
