//! Unarmed styles (Combat 24).

use crate::{
    encounter::{
        RollKind::{Attack, Defence, Fumble, Impact, Location, Shock, Stumble},
        Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
    rules::Skill,
    sequence::{Prompt, Stakes, Throw},
};

fn brawl() -> Fight {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("edit ann Unarmed 60")
        .rule("stow ann broadsword")
        .rule("stow ann roundshield");
    fight
}

/// Ann has that style, and weapons are not compared.
fn trained(style: &str) -> Fight {
    let mut fight = brawl();
    fight
        .option("unarmed-styles on")
        .option("weapon-comparison off")
        .rule(&format!("edit ann style {style}"));
    fight
}

#[test]
fn unarmed_without_a_style_is_ten_less() {
    assert_eq!(
        brawl()
            .option("unarmed-styles on")
            .act("grapple")
            .choose(Topic::Grab, "arm both")
            .ignore()
            .eml(),
        50
    );
    assert_eq!(
        trained("wrestling")
            .act("grapple")
            .choose(Topic::Grab, "arm both")
            .ignore()
            .eml(),
        60
    );
}

#[test]
fn a_sweep_is_a_stumble_roll_and_no_wound() {
    let mut fight = trained("kamtola");
    assert_eq!(
        fight
            .attack_with("kick sweep")
            .dodge()
            .roll(Attack, MS)
            .roll(Defence, MF)
            .open_test(),
        ("Bob", Stumble, 40)
    );
    assert_eq!(
        fight
            .roll(Stumble, MF)
            .asks("Ann, with a tactical advantage")
            .states("bob"),
        "prone"
    );
    assert!(fight.wounds("bob").is_empty());
}

#[test]
fn from_91_a_critical_sweep_gains_an_advantage_over_a_foe_who_stays_up() {
    for (ml, next) in [(90, "Bob: "), (91, "Ann, with a tactical advantage")] {
        let mut fight = trained("kamtola");
        fight
            .option("masterly-sweep on")
            .rule(&format!("edit ann Unarmed {ml}"));
        fight
            .attack_with("kick sweep")
            .dodge()
            .roll(Attack, CS)
            .roll(Defence, MF)
            .roll(Stumble, MS)
            .asks(next);
    }
}

#[test]
fn a_drop_kick_adds_three_and_only_a_critical_one_lands_upright() {
    // A roll of 4, +2 for a kick at Strength 13, +3, −5 for the gambeson.
    for (level, states) in [("ms", "prone"), ("cs", "")] {
        let mut fight = trained("sashata");
        fight
            .attack_with("kick drop")
            .dodge()
            .roll(Attack, level)
            .roll(Defence, MF)
            .roll(Location, 60)
            .roll(Impact, 4)
            .roll(Shock, MS);
        assert_eq!(fight.wounds("bob"), ["Bruise, abdomen, 4 IP"]);
        assert_eq!(fight.states("ann"), states);
    }
}

#[test]
fn a_high_kick_has_no_aiming_penalty() {
    // Aiming high costs anyone else 10.
    for (style, eml) in [("sashata", 60), ("kamtola", 50)] {
        assert_eq!(
            trained(style).attack_with("kick high").ignore().open_test(),
            ("Ann", Attack, eml)
        );
    }
}

#[test]
fn a_focused_punch_adds_one_and_more_for_a_master() {
    // A fist at Strength 13 is 1. Focus adds 1, or 2 from ML 86, or 3 from ML 96.
    for (ml, impact) in [(85, 2), (86, 3), (95, 3), (96, 4)] {
        let mut fight = trained("sashata");
        fight
            .option("masterly-punch on")
            .rule(&format!("edit ann Unarmed {ml}"))
            .attack_with("right fist")
            .dodge()
            .roll(Attack, MS)
            .roll(Defence, MF)
            .roll(Location, 60);
        assert!(
            fight.prompt().contains(&format!("1d6 +{impact} blunt")),
            "{}",
            fight.prompt()
        );
    }
}

#[test]
fn a_pressure_point_is_a_shock_roll_at_the_neck_and_a_stumble_at_the_leg() {
    for (hold, kind, eml) in [("head", Shock, 60), ("leg", Stumble, 40)] {
        let mut fight = trained("wrestling");
        assert_eq!(
            fight
                .rule(&format!("hold ann bob {hold}"))
                .act("grapple")
                .choose(Topic::Exploit, "pressure")
                .open_test(),
            ("Bob", kind, eml)
        );
    }
}

#[test]
fn a_passing_move_makes_a_stumble_of_the_hold() {
    let mut fight = trained("kamtola");
    assert_eq!(
        fight
            .pass()
            .attack()
            .defend("sidestep")
            .roll(Attack, CF)
            .open_test(),
        ("Ann", Defence, 60)
    );
    // CF against MS would be her hold on the grapple defence's columns.
    assert_eq!(fight.roll(Defence, MS).open_test(), ("Bob", Stumble, 40));
    assert_eq!(fight.roll(Stumble, MF).states("bob"), "prone");
}

#[test]
fn a_drop_kick_is_made_from_the_feet_and_not_at_the_legs() {
    let mut fight = trained("sashata");
    fight.refusal("attack kick drop legs");
    fight.rule("set ann prone").refusal("attack kick drop");
    fight.undo(1).attack_with("kick drop").asks("Bob defends");
}

#[test]
fn a_new_style_costs_what_the_option_says() {
    let mut fight = brawl();
    fight.option("unlearning 20").rule("edit ann style kamtola");
    assert_eq!(
        fight.now().ml(fight.who("ann").id, Skill::unarmed()),
        60 - 20
    );
}

#[test]
fn a_passing_move_may_force_a_fumble() {
    let mut fight = Fight::with("unarmed-styles on, passing-fumbles on");
    fight
        .rule("edit bob style kamtola")
        .attack()
        .defend("sidestep")
        .roll(Attack, CF)
        .roll(Defence, CS);
    assert_eq!(
        fight.choose(Topic::Fumble, "yes").open_test(),
        ("Ann", Fumble, 60)
    );
}

#[test]
fn steel_on_the_fist_adds_two_and_kurbul_on_the_shin_one() {
    // At Strength 13 a fist has blunt 1.
    let adds = |armour: &str, blow: &str| {
        let mut fight = brawl();
        fight
            .rule(&format!("edit ann armour {armour}"))
            .attack_with(blow)
            .ignore()
            .roll(Attack, MF)
            .land_on("skull");
        let Prompt::Throw(Throw {
            stakes: Stakes::Impact { weapon, .. },
            ..
        }) = fight.game().question().prompt
        else {
            panic!("{}", fight.prompt())
        };
        weapon
    };
    assert_eq!(adds("Mail Mittens", "right fist"), 1 + 2);
    assert_eq!(
        adds("Kurbul Greaves", "kick"),
        adds("Cloth Robe", "kick") + 1
    );
}
