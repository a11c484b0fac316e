//! The rounds of Tactical Options. Ann's Initiative is 70 and Bob's 50; both have a Mobility of 55.

use crate::{
    encounter::{
        RollKind::{Attack, Casting, Counts, Defence, Deviation, Impact, Shock, Wrench},
        Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
};

/// The pair at the start of round 2, which is the first under those options.
fn next_round(options: &str, setting: &str) -> Fight {
    let mut fight = Fight::with(options);
    fight.rules(setting).act("other").act("other");
    fight
}

#[test]
fn a_move_is_made_in_thirds() {
    // The worked example: Mobility 70 is 14 hexes, as 6, 4 and 4.
    let mut fight = next_round("sequencing phases", "edit ann Mobility 70|range ann bob 40");
    assert_eq!(
        fight
            .act("move")
            .choose(Topic::Gait, "walk")
            .choose(Topic::Heading, "bob")
            .choose(Topic::Grope, "nothing")
            .range("Ann", "Bob"),
        Some(34)
    );
    fight
        .rest()
        .logs("Response phase\n  Ann walks up to 20 feet")
        .logs("Late count\n  Ann walks up to 20 feet");
    assert_eq!(fight.range("Ann", "Bob"), Some(26));
}

#[test]
fn a_foe_some_way_off_is_reached_in_a_later_phase() {
    // An engaging move is half of 55 feet: 5 hexes, as 3, 1 and 1. Five hexes off, the second third gets there.
    let mut fight = next_round("sequencing phases", "range ann bob 5");
    assert_eq!(fight.act("engage").range("Ann", "Bob"), Some(3));
    fight.act("other").logs("Ann engages Bob");
    assert!(fight.log().rfind("Response phase") < fight.log().rfind("Ann engages Bob"));
}

#[test]
fn an_archer_responds_and_a_spell_goes_off_last() {
    let setting = "range ann bob 20|edit ann weapon Shortbow 60|stow ann roundshield|wield ann shortbow|edit bob power Bolt: ml 60";
    let mut fight = next_round("sequencing phases", setting);
    fight.act("load").act("cast").asks("Ann: [shoot], decline?");
    assert_eq!(fight.decline().open_test(), ("Bob", Casting, 60));
    fight.logs("End of the late count");
}

#[test]
fn surprise_costs_the_action_phase_or_some_counts() {
    let mut fight = next_round("sequencing phases", "range ann bob 20");
    fight
        .rule("surprise bob")
        .rest()
        .asks("Bob: ")
        .logs("Response phase");
    assert_eq!(
        fight.refusal("rest"),
        "that cannot be done in this phase; \"force\" overrules that"
    );

    let mut fight = next_round("sequencing counts", "note Ready");
    fight
        .rule("surprise bob")
        .pass()
        .asks("Bob rolls 2d6")
        .roll(Counts, 4)
        .asks("Bob: ");
    assert_eq!(stage(&fight), "Round 2, count 6");
}

#[test]
fn a_strike_is_set_struck_and_recovered_count_by_count() {
    let mut fight = next_round("sequencing counts", "note Ready");

    assert_eq!(
        stage(fight.attack().pass().asks("Bob defends")),
        "Round 2, count 9"
    );
    // Her index is 7: two strikes, and the set of a third, which lands in the next round.
    assert_eq!(
        stage(
            fight
                .dodge()
                .roll(Attack, MF)
                .roll(Defence, MF)
                .asks("Ann: ")
        ),
        "Round 2, count 7"
    );
    fight
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, MF)
        .attack()
        .asks("Bob defends");
    assert_eq!(stage(&fight), "Round 3, count 10");
    let (mut fight, _) = fight.saved().reopened();
    fight.asks("Bob defends").undo(1).asks("Attack [");
}

#[test]
fn a_slow_weapon_takes_longer_to_recover_and_a_change_of_mind_costs_a_count() {
    let mut fight = next_round("sequencing counts, weapon-speeds on", "note Ready");
    fight
        .attack()
        .pass()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, MF);
    assert_eq!(stage(&fight), "Round 2, count 6", "a sword is 1 more");
    fight.undo(4).rule("interrupt ann").pass().asks("Ann: ");
    assert_eq!(
        fight.tracker.game().now().counts_left(fight.who("Ann").id),
        5
    );
}

#[test]
fn an_action_beyond_the_index_is_at_ten_for_each_count() {
    // Bob has 5 counts. A dodge takes 1, and an axe's strike 3 and 2 more.
    let mut fight = Fight::with("initiative-index on, weapon-speeds on");
    fight
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, MF)
        .attack()
        .dodge();
    assert_eq!(fight.open_test(), ("Bob", Attack, 60 - 10));
}

#[test]
fn a_desperate_strike_comes_sooner_and_a_delayed_one_is_surer() {
    let mut fight = Fight::with("desperate-strikes on");
    fight
        .rule("edit bob Initiative 55")
        .act("manoeuvre")
        .choose(Topic::Manoeuvre, "delayed")
        .pass()
        .act("manoeuvre")
        .choose(Topic::Manoeuvre, "desperate")
        .pass();
    assert_eq!(
        fight.attack().dodge().open_test(),
        ("Bob", Attack, 50),
        "65 goes before 60"
    );
    assert_eq!(
        fight
            .roll(Attack, MF)
            .roll(Defence, MF)
            .attack()
            .dodge()
            .open_test(),
        ("Ann", Attack, 80)
    );
}

#[test]
fn an_unready_weapon_costs_initiative_and_a_pick_may_stick() {
    let mut fight = Fight::with("unready-weapons on");
    fight
        .rule("edit bob Initiative 65")
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, MF)
        .pass()
        .asks("Bob: ");

    let mut fight = Fight::with("unready-weapons on, shock-rolls off, wound-stumbles off");
    fight
        .rule("edit ann weapon Warhammer IV")
        .rule("wield ann warhammer")
        .attack_with("point")
        .ignore()
        .roll(Attack, MS)
        .land_on("hip")
        .roll(Impact, 3);
    assert_eq!(fight.open_test(), ("Ann", Wrench, 39));
    fight.roll(Wrench, MF).logs("Ann's weapon is stuck");
    assert!(!fight.tracker.game().now().is_armed(fight.who("Ann").id));
}

#[test]
fn a_stun_costs_one_round_of_counts() {
    // Ann's index is 7: stunned on the count of 10, she loses 10 to 4 and no more.
    let mut fight = next_round("sequencing counts", "range ann bob 40");
    fight
        .rule("set ann stunned")
        .logs("7 counts in all")
        .rest()
        .asks("Ann");
    assert_eq!(fight.tracker.game().now().round, 3);
}

#[test]
fn a_spell_goes_by_the_second_whatever_the_index() {
    // Bob's index is 5, and ten seconds begun on the count of 10 end on the count of 1.
    let setting = "range ann bob 40|edit bob power Bolt: ml 60, seconds 10";
    let mut fight = next_round("sequencing counts", setting);
    assert_eq!(fight.rest().act("cast").open_test(), ("Bob", Casting, 60));
    assert_eq!(fight.tracker.game().now().round, 2);
}

#[test]
fn a_careful_aim_ends_with_the_strike_that_is_broken_off() {
    let mut fight = next_round("sequencing counts, aimed-attacks on", "note Begin");
    fight
        .act("manoeuvre")
        .choose(Topic::Manoeuvre, "careful aim")
        .choose(Topic::Spot, "neck")
        .choose(Topic::Points, "20")
        .accept(Topic::Declaration)
        .rule("interrupt ann");
    assert_eq!(fight.who("Ann").tactics.pinpoint, None);
}

const CROSSBOW: &str =
    "range ann bob 20|edit ann weapon Crossbow|stow ann roundshield|wield ann crossbow";

const BOW: &str =
    "range ann bob 20|edit ann weapon Shortbow 60|stow ann roundshield|wield ann shortbow";

fn stage(fight: &Fight) -> String {
    crate::report::stage(fight.tracker.game().now())
}

#[test]
fn winding_a_crossbow_leaves_no_response() {
    let mut fight = next_round("sequencing phases", CROSSBOW);
    assert_eq!(fight.act("load").rest().tracker.game().now().round, 3);
}

#[test]
fn a_stun_spoils_a_spell_that_is_under_way() {
    for sequencing in ["sequencing phases", "sequencing counts"] {
        let mut fight = next_round(
            sequencing,
            "range ann bob 40|edit ann power Bolt: ml 60, seconds 8, fatigue 3",
        );
        assert_eq!(
            fight
                .act("cast")
                .rule("check ann shock")
                .roll(Shock, MF)
                .who("Ann")
                .fatigue,
            3,
            "{sequencing}"
        );
        assert_eq!(fight.who("Ann").casting, None);
    }
}

#[test]
fn a_runner_who_falls_goes_no_further() {
    // 110 feet is 22 hexes, of which the first third is 8.
    let mut fight = next_round("sequencing phases", "range ann bob 60");
    fight
        .act("move")
        .choose(Topic::Gait, "run")
        .choose(Topic::Heading, "bob")
        .choose(Topic::Grope, "nothing")
        .rule("set ann prone")
        .rest();
    assert_eq!(
        (fight.range("Ann", "Bob"), fight.tracker.game().now().round),
        (Some(52), 3)
    );
}

#[test]
fn nobody_has_an_advantage_until_a_stun_or_a_surprise_has_run_out() {
    for (ruling, counts) in [("set bob stunned", ""), ("surprise bob", "|12")] {
        let mut fight = next_round("sequencing counts", "note Ready");
        fight
            .script(&format!("{ruling}|attack|{counts}|dodge|cf|cs"))
            .asks("Ann: ");
    }
}

#[test]
fn an_advantage_of_one_count_is_too_short_for_a_spell() {
    let mut fight = next_round(
        "sequencing counts",
        "edit bob power Bolt: ml 60, seconds 10",
    );
    fight
        .attack()
        .pass()
        .dodge()
        .roll(Attack, CF)
        .roll(Defence, CS)
        .asks("Bob, with a tactical advantage");
    assert_eq!(
        fight.refusal("cast"),
        "that cannot be done in this phase; \"force\" overrules that"
    );
}

#[test]
fn a_move_in_thirds_ends_a_casting() {
    let mut fight = next_round(
        "sequencing phases",
        "range ann bob 40|edit ann power Bolt: ml 60, seconds 30",
    );
    assert!(fight.act("cast").rest().who("Ann").casting.is_some());
    assert_eq!(
        fight
            .act("move")
            .choose(Topic::Gait, "walk")
            .choose(Topic::Heading, "bob")
            .choose(Topic::Grope, "nothing")
            .who("Ann")
            .casting,
        None
    );
}

#[test]
fn a_long_spell_takes_its_seconds_across_the_rounds() {
    // Ten counts in round 2, and the fifteenth second is count 6 of round 3.
    let mut fight = next_round(
        "sequencing counts",
        "range ann bob 40|edit ann power Bolt: ml 60, seconds 15",
    );
    assert_eq!(
        fight.act("cast").rest().rest().open_test(),
        ("Ann", Casting, 60)
    );
    assert_eq!(stage(&fight), "Round 3, count 6");
}

#[test]
fn a_second_shot_is_not_charged_for_loading_twice() {
    // Five counts for the first shot, 10 to 6; two to load; and the third after that is count 1.
    let mut fight = next_round(
        "sequencing counts, missile-block off",
        &format!("{BOW}|edit ann Initiative 105"),
    );
    assert_eq!(stage(fight.shoot().rest()), "Round 2, count 6");
    fight
        .roll(Attack, 99)
        .roll(Deviation, 12)
        .act("load")
        .shoot();
    assert_eq!(
        (fight.open_test().1, &*stage(&fight)),
        (Attack, "Round 2, count 1")
    );
}

#[test]
fn a_very_high_initiative_has_a_count_before_the_first_and_after_the_last() {
    let mut fight = next_round(
        "sequencing counts",
        "range ann bob 40|edit ann Initiative 120",
    );
    assert_eq!(stage(&fight), "Round 2, count 11");
    // Her move has twelve parts, and the last of them is on the count of 0.
    fight
        .act("move")
        .choose(Topic::Gait, "walk")
        .choose(Topic::Heading, "bob")
        .choose(Topic::Grope, "nothing")
        .rest();
    assert_eq!(fight.range("Ann", "Bob"), Some(40 - 11));
}

#[test]
fn a_crossbow_is_loaded_only_on_the_last_of_its_counts() {
    let mut fight = next_round("sequencing counts", CROSSBOW);
    assert_eq!(fight.act("load").rule("interrupt ann").states("ann"), "");
    assert_eq!(fight.undo(1).rest().states("ann"), "loaded");
    assert_eq!(
        stage(&fight),
        "Round 3, count 10",
        "it took all of her 7 counts"
    );
}

#[test]
fn a_caster_has_no_advantage_and_a_broken_one_no_spell() {
    let mut fight = next_round("sequencing phases", "edit ann power Bolt: ml 60, seconds 8");
    assert_eq!(
        fight
            .act("cast")
            .attack()
            .dodge()
            .roll(Attack, CF)
            .roll(Defence, CS)
            .open_test(),
        ("Ann", Casting, 60)
    );
    assert_eq!(
        fight
            .undo(5)
            .rule("set ann broken")
            .pass()
            .tracker
            .game()
            .now()
            .round,
        3
    );
}

#[test]
fn a_spell_keeps_its_length_when_the_sequencing_changes() {
    // Ten of its 25 seconds go in round 2, so it takes two rounds more.
    let mut fight = next_round(
        "sequencing counts",
        "range ann bob 40|edit ann power Bolt: ml 60, seconds 25",
    );
    fight
        .act("cast")
        .option("sequencing turns")
        .rest()
        .rest()
        .act("cast");
    assert_eq!(
        (fight.open_test(), &*stage(&fight)),
        (("Ann", Casting, 60), "Round 4 · 0:30")
    );
}

#[test]
fn a_lunge_at_three_hexes_is_carried_through_its_set() {
    let pike = "edit ann weapon Pike: skill Polearms, long, attack 5, point 8; Polearms 60|stow ann roundshield|wield ann pike";
    let mut fight = next_round(
        "sequencing counts, lunges on",
        &format!("{pike}|range ann bob 3"),
    );
    fight.attack().act("other").asks("Bob defends");
}
