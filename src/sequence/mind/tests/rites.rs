//! Casting, esoteric defence, aural shock and prayer.

use crate::{
    encounter::{
        RollKind::{Attack, Aural, Casting, Duration, Shock},
        Topic,
    },
    fixture::{Fight, MF, MS},
};

#[test]
fn a_spell_takes_its_turns_and_its_fatigue() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann power Bolt: ml 64, seconds 20, fatigue 3")
        .act("cast")
        .logs("Ann works at Bolt, 1 turn to go");
    assert_eq!(fight.pass().act("cast").open_test(), ("Ann", Casting, 64));
    assert_eq!(
        fight
            .roll(Casting, MS)
            .logs("Ann succeeds with Bolt")
            .who("ann")
            .fatigue,
        3
    );
}

#[test]
fn a_stun_spoils_a_casting() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann power Bolt: seconds 30")
        .act("cast")
        .rule("check ann shock")
        .roll(Shock, MF)
        .logs("Ann's casting is spoiled");
    assert_eq!(fight.who("ann").casting, None);
}

#[test]
fn pain_needs_a_touch() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("add wolf to Blue")
        .rule("range ann wolf 12")
        .rule("edit ann Ritual 60")
        .act("cast")
        .choose(Topic::Rite, "pain");
    // Bob alone is within reach, so nothing is asked before the test.
    assert_eq!(fight.open_test(), ("Ann", Casting, 60));
    fight.roll(Casting, MS).asks("Bob rolls 1d100 for shock");
}

#[test]
fn a_prayer_costs_its_degree_and_whatever_more_is_spent() {
    let mut fight = Fight::ann_against_bob();
    // A minor request is 5 points. Ten more add ten to the roll, and poor standing takes off five.
    fight
        .rule("edit ann piety 60")
        .act("cast")
        .choose(Topic::Degree, "minor")
        .accept(Topic::Aptness)
        .choose(Topic::Standing, "less 5")
        .choose(Topic::Piety, "spend 10");
    assert_eq!(fight.who("ann").piety(), 45);
    fight.logs("Ann's prayer");
}

#[test]
fn only_a_power_of_under_six_seconds_is_a_defence() {
    let mut fight = Fight::ann_against_bob();
    fight.rule("edit bob power Gust: ml 64, seconds 6").attack();
    assert!(!fight.prompt().contains("esoteric"));
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit bob power Gust: ml 64, seconds 5, fatigue 2")
        .attack()
        .defend("esoteric");
    assert_eq!(fight.open_test(), ("Bob", Casting, 64));
    // If it works, Ann never rolls. If it fails, her blow comes on.
    assert_eq!(
        fight
            .roll(Casting, MS)
            .choose(Topic::Foiled, "yes")
            .asks("Bob: ")
            .who("bob")
            .fatigue,
        2
    );
    assert_eq!(
        fight.undo(2).roll(Casting, MF).open_test(),
        ("Ann", Attack, 70)
    );
}

#[test]
fn aural_shock_stuns_or_fells_and_blinds_the_mind() {
    for (level, dice, states) in [
        ("mf", "Bob rolls 1d6", "stunned"),
        ("cf", "Bob rolls 3d6", "unconscious"),
    ] {
        let mut fight = Fight::ann_against_bob();
        // Spirit 50, −4 for fatigue.
        assert_eq!(
            fight
                .rule("edit bob Spirit 50")
                .rule("fatigue bob 4")
                .rule("check bob aural")
                .open_test(),
            ("Bob", Aural, 46)
        );
        // Three hours are 1,080 rounds.
        fight
            .roll(Aural, level)
            .asks(dice)
            .roll(Duration, 3)
            .logs("psychic blindness until round 1081");
        assert!(fight.states("bob").contains(states));
    }
}

#[test]
fn the_psychically_blind_have_no_powers() {
    let mut fight = Fight::ann_against_bob();
    assert!(
        fight
            .rule("edit bob power Gust: seconds 5")
            .attack()
            .prompt()
            .contains("esoteric")
    );
    assert!(
        !fight
            .rule("check bob aural")
            .roll(Aural, MF)
            .roll(Duration, 1)
            .asks("Bob defends")
            .prompt()
            .contains("esoteric")
    );
}

#[test]
fn a_casting_is_finished_by_its_name_though_the_sheet_has_been_amended() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann power Spark: ml 30, seconds 5")
        .rule("edit ann power Bolt: ml 64, seconds 20")
        .rule("edit ann power Mist: ml 45, seconds 5");
    fight.act("cast bolt").rule("edit ann remove Spark").pass();
    assert_eq!(fight.act("cast").eml(), 64);
}

#[test]
fn a_prayer_that_the_gm_calls_for_is_logged_as_piety_spent() {
    let mut fight = Fight::ann_against_bob();
    fight.rule("edit bob deity Peoni; piety 60; Ritual 70");
    fight.rule("check bob prayer").enter("minor");
    fight.logs("Bob spends 5 piety");
}
