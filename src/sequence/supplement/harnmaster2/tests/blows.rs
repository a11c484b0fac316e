//! Aimed attacks, lunges, barges, bare hands and missiles.

use crate::{
    encounter::{
        RollKind::{
            Attack, Catch, Damage, Defence, Deviation, Direction, Fate, Hold, Location, Points,
            Side, Struggle, Stumble,
        },
        Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
};

const ARCHER: &str = "range ann bob 8|edit ann weapon Shortbow 60; Bows 80; eye 15|stow ann roundshield|wield ann shortbow";

#[test]
fn careful_aim_costs_eml_and_shifts_the_location_roll() {
    let mut fight = Fight::with("aimed-attacks on");
    assert_eq!(
        fight
            .act("manoeuvre")
            .choose(Topic::Spot, "shoulder")
            .choose(Topic::Side, "left")
            .choose(Topic::Points, "spend 20")
            .accept(Topic::Declaration)
            .ignore()
            .eml(),
        70 - 20 - 10
    );
    // On the mid column, the shoulder is 09-16 and the upper arm 17-24. An even roll would be the right.
    assert!(
        fight
            .roll(Attack, MS)
            .roll(Location, 36)
            .roll(Side, 95)
            .prompt()
            .contains("left shoulder")
    );
    assert!(
        fight
            .undo(2)
            .roll(Location, 37)
            .roll(Side, 96)
            .prompt()
            .contains("right upper arm")
    );
}

#[test]
fn the_same_aspect_twice_halves_the_class() {
    // Against a dodge, class 3 is even, class 2 gives the dodge +5, and class 1 +10.
    let mut fight = Fight::ann_against_bob();
    fight
        .option("repeated-aspect on")
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, CF)
        .roll(Stumble, MF)
        .rule("unset bob prone")
        .asks("Ann, with a tactical advantage");
    assert_eq!(fight.attack().dodge().roll(Attack, MF).eml(), 50);
    assert_eq!(
        fight
            .undo(4)
            .attack_with("point")
            .dodge()
            .roll(Attack, MF)
            .eml(),
        40
    );
}

#[test]
fn dodging_a_grapple_is_a_step_back() {
    let mut fight = Fight::with("giving-ground from-grapples");
    fight
        .rule("stow ann roundshield")
        .act("grapple")
        .choose(Topic::Grab, "arm, one")
        .dodge()
        .roll(Attack, MS)
        .roll(Defence, MS)
        .logs("Bob steps back");
}

#[test]
fn blocking_a_large_creature_is_a_trial_of_strength() {
    let mut fight = Fight::with("knockback harnmaster-2");
    assert_eq!(
        fight
            .rule("edit ann weight 390")
            .attack()
            .block()
            .roll(Attack, MS)
            .roll(Defence, MS)
            .open_test(),
        ("Ann", Struggle, 65)
    );
    assert_eq!(
        fight.roll(Struggle, MS).roll(Struggle, MF).open_test(),
        ("Bob", Stumble, 35)
    );
}

#[test]
fn a_lunge_reaches_two_hexes_at_fifteen_less() {
    let mut fight = Fight::with("lunges on");
    fight
        .rule("range ann bob 2")
        .rule("edit ann weapon Spear IV; Staves 60")
        .rule("stow ann roundshield")
        .rule("wield ann spear");
    assert_eq!(fight.attack_with("lunge").dodge().eml(), 45);
    assert_eq!(
        fight
            .roll(Attack, MF)
            .roll(Defence, MF)
            .attack()
            .dodge()
            .roll(Attack, MF)
            .open_test(),
        ("Ann", Defence, 35)
    );
}

#[test]
fn a_string_may_snap_and_a_miss_may_find_a_bystander() {
    let mut fight = Fight::with("bowstring-checks on");
    fight
        .rules(ARCHER)
        .shoot()
        .roll(Attack, 96)
        .roll(Fate, 18)
        .logs("Ann's string snaps");

    let mut fight = Fight::with("scatter on");
    fight
        .rules(ARCHER)
        .rule("add wolf to Red")
        .rule("engage wolf bob")
        .shoot()
        .roll(Attack, MF)
        .roll(Direction, 3)
        .roll(Deviation, 12)
        .logs("It goes 1 hex");
    fight.asks("Who is in that hex: [Nobody], Wolf?");
}

#[test]
fn a_slung_shield_frees_the_hand_at_a_price() {
    let mut fight = Fight::with("slung-shields on");
    assert_eq!(
        fight
            .act("manoeuvre")
            .attack()
            .defend("block roundshield")
            .roll(Attack, MF)
            .eml(),
        55 - 20
    );
    assert_eq!(
        fight
            .undo(2)
            .defend("block broadsword")
            .roll(Attack, MF)
            .eml(),
        70 - 20,
        "the sword is in both hands now"
    );
}

#[test]
fn a_foe_who_kneels_or_sits_is_easier() {
    let mut fight = Fight::with("postures on");
    assert_eq!(fight.rule("set bob kneeling").attack().dodge().eml(), 80);
    assert_eq!(
        fight
            .rule("unset bob kneeling")
            .rule("set bob sitting")
            .eml(),
        85
    );
}

#[test]
fn a_weapon_can_be_struck() {
    // A handaxe is of class 2, and quality 11.
    let mut fight = Fight::with("weapon-strikes on");
    assert_eq!(fight.attack_with("sunder").ignore().eml(), 55);
    fight
        .roll(Attack, MS)
        .roll(Damage, 12)
        .roll(Points, 3)
        .logs("handaxe is damaged (edge −30%)");
}

#[test]
fn a_kick_trips_at_ten_less() {
    let mut fight = Fight::with("trip harnmaster-2");
    assert_eq!(
        fight
            .attack_with("kick trip")
            .ignore()
            .roll(Attack, CS)
            .open_test(),
        ("Bob", Stumble, 30)
    );
}

#[test]
fn a_barge_that_is_blocked_is_a_trial_of_strength() {
    let mut fight = Fight::with("barge on");
    assert_eq!(
        fight
            .attack_with("barge")
            .block()
            .roll(Attack, MS)
            .roll(Defence, MS)
            .open_test(),
        ("Ann", Struggle, 65)
    );
    fight
        .roll(Struggle, MS)
        .roll(Struggle, MS)
        .logs("Bob stands firm");
}

#[test]
fn unarmed_attacks_have_their_own_table() {
    let mut fight = Fight::with("unarmed-attacks on");
    fight.rule("edit ann Unarmed 80").rule("set ann close");
    assert_eq!(fight.attack_with("knee high").ignore().eml(), 65);
    assert_eq!(
        fight
            .undo(3)
            .attack_with("kick low hard blow")
            .ignore()
            .eml(),
        70
    );
    assert!(
        fight
            .roll(Attack, MS)
            .land_on("calf")
            .prompt()
            .contains("+2 blunt")
    );
    fight
        .undo(5)
        .rule("stow bob buckler")
        .attack_with("broadsword")
        .defend("block left arm")
        .roll(Attack, MS)
        .roll(Defence, MS)
        .asks("Ann rolls 1d6");
}

#[test]
fn the_held_are_hampered_and_a_hurt_holder_rolls_four_dice() {
    let mut fight = Fight::with("hold-clarifications on, shock-rolls off, wound-stumbles off");
    fight
        .rule("hold bob ann")
        .act("grapple")
        .choose(Topic::Exploit, "break");
    assert_eq!(fight.eml(), 65 - 15);
    fight
        .undo(2)
        .rule("blow bob blunt 16 hip")
        .asks("Bob rolls 4d6+1")
        .roll(Hold, 13)
        .logs("Bob no longer holds Ann");
}

#[test]
fn a_missile_is_caught_at_half() {
    let mut fight = Fight::with("hard-catching on, missile-block off");
    fight
        .rules(ARCHER)
        .rule("stow bob buckler")
        .rule("edit bob Catching 80")
        .shoot()
        .roll(Attack, CS);
    assert_eq!(
        fight.choose(Topic::Intercept, "catch").open_test(),
        ("Bob", Catch, 40)
    );
}

fn pikewoman() -> Fight {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann weapon Pike: skill Polearms, long, attack 5, point 8; Polearms 60")
        .rule("stow ann roundshield")
        .rule("wield ann pike");
    fight
}

#[test]
fn nothing_but_the_lunge_reaches_three_hexes_and_it_goes_no_further() {
    let mut fight = pikewoman();
    fight
        .option("lunges on")
        .attack_with("kick")
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, MF)
        .rule("add wolf to Blue")
        .rule("range ann bob 4")
        .rule("range ann wolf 3")
        .rule("turn ann");
    for attack in ["attack bob", "attack point", "attack kick"] {
        let refusal = fight.refusal(attack);
        assert!(refusal.contains("too far"), "{attack}: {refusal}");
    }
    fight
        .option("weapon-comparison off")
        .attack()
        .asks("Wolf defends");
    assert_eq!(
        fight.dodge().eml(),
        60 - 15,
        "the pike, though her last blow was a kick"
    );
}

#[test]
fn a_long_weapon_lunges_at_three_hexes() {
    let mut fight = pikewoman();
    assert!(
        fight
            .rule("range ann bob 3")
            .refusal("attack")
            .starts_with("no foe is beside Ann")
    );
    assert_eq!(
        fight
            .option("lunges on")
            .option("weapon-comparison off")
            .attack()
            .dodge()
            .eml(),
        60 - 15
    );
    assert_eq!(
        fight
            .tracker
            .game()
            .now()
            .range(fight.who("Ann").id, fight.who("Bob").id),
        Some(3)
    );
}

#[test]
fn a_barge_gains_a_die_for_a_run_up_and_the_unaware_lose_one() {
    let mut fight = Fight::with("barge on");
    fight
        .rule("range ann bob 2")
        .rule("surprise bob")
        .attack_with("barge")
        .block()
        .roll(Attack, MS)
        .roll(Defence, MS);
    // Five times Strength 13 and 11, and five for each pip.
    assert!(
        (70..=95).contains(&fight.eml()) && fight.prompt().contains("run-up"),
        "{}",
        fight.prompt()
    );
    assert!(
        (25..=50).contains(&fight.roll(Struggle, MS).eml()) && fight.prompt().contains("unaware")
    );
}

#[test]
fn a_flail_does_not_lunge() {
    Fight::with("lunges on")
        .rules("edit ann weapon Ball & Chain|wield ann ball|range ann bob 2")
        .refusal("attack lunge");
}

#[test]
fn ring_on_the_forearm_adds_one_to_a_punch() {
    let mut fight = Fight::with("unarmed-attacks on");
    fight
        .rules("stow ann broadsword|edit ann armour Bracer: material ring, covers forearm")
        .attack_with("fist")
        .ignore()
        .roll(Attack, MF)
        .land_on("skull");
    assert!(fight.prompt().contains("+1 blunt"), "{}", fight.prompt());
}

#[test]
fn a_fist_is_hurt_by_a_helmet() {
    let mut fight = Fight::with("knuckles on");
    fight
        .rules("stow ann broadsword|edit bob armour Plate Halfhelm")
        .attack_with("fist")
        .ignore()
        .roll(Attack, MF)
        .land_on("skull")
        .total_impact(1);
    assert!(fight.wounds("ann")[0].contains("right hand"));
}

#[test]
fn a_barge_at_someone_quicker_is_a_counterstrike() {
    let mut fight = Fight::with("barge on, outrun-barges on");
    fight
        .rules("edit ann Mobility 50|edit bob Mobility 60")
        .attack_with("roundshield barge");
    assert_eq!(fight.open_test(), ("Bob", Attack, 60));
}
