//! The damage rules of Tactical Options.

use crate::{
    encounter::RollKind::{
        Amputation, Attack, Damage, Defence, Fumble, Gap, Impact, Reeling, Test, Wrench,
    },
    fixture::{CF, Fight, MF, MS},
    rules::Aspect,
};

#[test]
fn a_shield_is_plate_over_the_arm_that_bears_it() {
    // A buckler of quality 12 is average plate, 8 against an edge.
    let mut fight = Fight::with("passive-shield on");
    fight
        .rule("blow bob edge 8 left forearm")
        .logs("edge 8 against armour 8");
    assert_eq!(
        fight
            .rule("blow bob edge 5 right forearm")
            .who("Bob")
            .injury(),
        5
    );
}

#[test]
fn metal_that_stops_a_heavy_blow_damages_the_weapon() {
    let mut fight = Fight::with("strike-damage on");
    fight
        .rule("edit bob armour Mail Habergeon +5")
        .attack()
        .ignore()
        .roll(Attack, MS)
        .land_on("thorax");
    assert!(
        !fight.roll(Impact, 6).log().contains("damaged"),
        "12 is not over the quality"
    );
    assert!(
        !fight.undo(1).roll(Impact, 7).log().contains("damaged"),
        "13 less armour 13 is not negative"
    );
    fight
        .undo(1)
        .rule("edit bob armour Cloth Surcoat")
        .roll(Impact, 7)
        .logs("broadsword is damaged (edge −10%)");
}

#[test]
fn a_broken_weapon_is_a_makeshift_one() {
    let mut fight = Fight::with("weapon-damage on, broken-stumps makeshift");
    fight
        .attack()
        .defend("block buckler")
        .roll(Attack, MS)
        .roll(Defence, MS)
        .roll(Damage, CF)
        .decline()
        .pass()
        .attack()
        .ignore();
    assert_eq!(fight.eml(), 40);
    assert!(
        fight
            .roll(Attack, MS)
            .land_on("hip")
            .prompt()
            .contains("+3 edge")
    );
}

#[test]
fn a_damage_rating_exposes_and_tangles() {
    let mut fight = Fight::with("armour-damage ratings, shock-rolls off, bleeding off");
    fight
        .rule("edit bob armour Mail Habergeon")
        .rule("blow bob edge 16 abdomen")
        .logs("Mail Habergeon exposed 8 tangle 4");
    assert_eq!(fight.rule("test bob dodge").eml(), 40 - 8 - 4);
    fight
        .roll(Test, MS)
        .attack()
        .ignore()
        .roll(Attack, MS)
        .land_on("abdomen");
    assert!(fight.roll(Gap, 9).prompt().contains("less armour 8"));
    assert!(
        fight
            .undo(1)
            .roll(Gap, 8)
            .prompt()
            .contains("less armour 0")
    );
}

#[test]
fn a_terrier_is_capped_and_a_monster_suffers_beyond_the_table() {
    let mut fight = Fight::with("injury-table monstrous");
    fight
        .rule("edit ann weight 20")
        .attack()
        .ignore()
        .roll(Attack, MS)
        .land_on("calf")
        .roll(Impact, 18);
    assert_eq!(
        fight.who("Bob").injury(),
        16,
        "the fourth edge column starts at 17"
    );

    // The skull's last edge column starts at 17 with K4, and 8 more is two columns.
    let mut fight = Fight::with("injury-table monstrous");
    assert_eq!(fight.rule("blow bob edge 25 skull").eml(), 60 - 20);
    fight
        .undo(1)
        .rule("edit bob weight 500")
        .rule("blow bob edge 25 skull")
        .asks("Bob rolls 4d6 for amputation");
    assert_eq!(fight.roll(Amputation, 4).eml(), 60 - 30);
}

#[test]
fn strength_adds_as_far_as_the_weapons_weight_allows() {
    // 115% of 6; then 150% held to the 133% that weight IV is of weight III.
    let mut fight = Fight::with("strength-bonus on");
    assert!(
        fight
            .attack()
            .ignore()
            .roll(Attack, MS)
            .land_on("hip")
            .prompt()
            .contains("+7 edge")
    );
    assert!(
        fight
            .undo(5)
            .rule("edit ann str 20")
            .attack()
            .ignore()
            .roll(Attack, MS)
            .land_on("hip")
            .prompt()
            .contains("+8 edge")
    );
}

#[test]
fn knockback_goes_by_weight() {
    let mut fight = Fight::with("knockback tactical, shock-rolls off, kill-rolls off");
    assert!(
        !fight
            .attack_with("blunt")
            .ignore()
            .roll(Attack, MS)
            .land_on("abdomen")
            .roll(Impact, 11)
            .log()
            .contains("knocked back")
    );
    fight.undo(1).roll(Impact, 12).logs("Bob is knocked back");
}

#[test]
fn the_fatigue_index_follows_the_worked_example() {
    for (option, then, rested) in [("on", 5, 3), ("fractions", 6, 4)] {
        let mut fight = Fight::aftermath();
        let index = |fight: &Fight| {
            fight
                .tracker
                .game()
                .now()
                .fatigue_index(fight.who("Bob").id)
        };
        let rate = |fight: &Fight| fight.tracker.game().now().fatigue_rate(fight.who("Bob").id);
        let fresh = rate(fight.option(&format!("fatigue-index {option}")));
        assert_eq!(
            rate(fight.rule("fatigue bob 36").rule("wait 18 minutes")),
            fresh + 3
        );
        assert_eq!((fight.who("Bob").fatigue, index(&fight)), (0, 3));
        assert_eq!(index(fight.rule("fatigue bob 24")), then);
        assert_eq!(index(fight.rule("wait 2 hours")), rested);
        assert_eq!(index(fight.rule("wait 8 hours")), 0);
    }
}

#[test]
fn a_stunning_blow_is_twenty_and_an_advantage() {
    let mut fight = Fight::with("stunning-blows on, shock-rolls off, kill-rolls off, bleeding off");
    fight
        .attack()
        .ignore()
        .roll(Attack, MS)
        .land_on("abdomen")
        .roll(Impact, 8)
        .asks("Ann, with a tactical advantage")
        .decline();
    assert_eq!(fight.open_test(), ("Bob", Reeling, 60));
    assert_eq!(fight.roll(Reeling, MF).attack().dodge().eml(), 60 - 13 - 20);
}

#[test]
fn strength_scales_a_bows_eml_and_impact() {
    let shot = |option| {
        let mut fight = Fight::with(option);
        fight
            .rule("edit ann str 14; Bows 60; weapon Longbow 80")
            .rule("wield ann longbow")
            .rule("range ann bob 20")
            .shoot();
        let now = fight.tracker.game().now();
        let ann = fight.who("Ann");
        (
            fight.eml(),
            now.missile_impact(ann.id, ann.habits.shot.unwrap(), Aspect::Point),
        )
    };
    // Strength 14 is 120%, which a pull of 80 against the normal 60 allows. Bob's Dodge takes 4 off her 60.
    assert_eq!(
        (shot("hair on"), shot("strength-bonus on")),
        ((56, 7), (67, 8))
    );
}

#[test]
fn weakness_slows_a_weapon() {
    // Bob has 5 counts, and an axe's strike takes 3 and 2 more. At Strength 4, or 70%, those 2 are 3.
    let overdraft = |options: &str| {
        let mut fight = Fight::with(&format!(
            "initiative-index on, weapon-speeds on, strength-shortfall off, {options}"
        ));
        60 - fight.rule("edit bob str 4").pass().attack().dodge().eml()
    };
    assert_eq!(
        (overdraft("hair on"), overdraft("strength-bonus on")),
        (0, 10)
    );
}

#[test]
fn a_cut_that_only_bruises_leaves_armour_whole() {
    let mut fight = Fight::with("armour-damage ratings");
    fight.rule("blow bob edge 4 thorax");
    assert_eq!(fight.wounds("bob"), ["Bruise, thorax, 3 IP"]);
    assert!(!fight.log().contains("armour:"));
}

#[test]
fn a_stuck_weapon_cannot_be_stowed() {
    let mut fight = Fight::with("unready-weapons on");
    fight
        .rules("edit ann weapon Warhammer|wield ann warhammer")
        .attack_with("point")
        .ignore()
        .roll(Attack, MF)
        .land_on("left hand")
        .total_impact(5);
    fight
        .roll(Fumble, MS)
        .roll(Wrench, MF)
        .rule("turn ann")
        .roll(Wrench, MF)
        .act("grope");
    assert!(
        !fight.prompt().contains("Stow Warhammer"),
        "{}",
        fight.prompt()
    );
    assert!(
        fight.prompt().contains("Stow Roundshield"),
        "{}",
        fight.prompt()
    );
}
