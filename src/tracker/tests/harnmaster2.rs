//! HarnMaster II.

use super::Table;
use crate::encounter::RollKind::*;

const ARCHER: &str = "range ann bob 8|edit ann weapon Shortbow 60; Bows 80; eye 15|stow ann roundshield|wield ann shortbow";

fn aftermath(option: &str) -> Table {
    let mut table = Table::aftermath();
    table.say(&format!("option {option} on"));
    table
}

#[test]
fn careful_aim_costs_eml_and_shifts_the_location_roll() {
    let mut table = Table::with("aimed-attacks on");
    assert_eq!(
        table.say("manoeuvre|shoulder|left|spend 20||ignore").eml(),
        70 - 20 - 10
    );
    // On the mid column, the shoulder is 09-16 and the upper arm 17-24. An even roll would be the right.
    assert!(table.say("ms|36|95").prompt().contains("left shoulder"));
    assert!(
        table
            .say("undo 2|37|96")
            .prompt()
            .contains("right upper arm")
    );
}

#[test]
fn pressure_holds_a_limb_only_while_it_lasts_and_never_the_neck() {
    let mut table = Table::with("arterial-bleeding on");
    table.say("part ann|wound ann neck edge 5 bleeding 1");
    assert!(table.refusal("stanch").starts_with("nobody is bleeding"));
    table
        .say("heal ann 1|wound ann calf edge 5 bleeding 2|stanch|5")
        .logs("until round 31");
    assert_eq!(table.say("other|rest|other").who("Ann").bleeding(), 0);
    assert_eq!(table.say("engage").who("Ann").bleeding(), 2);
}

#[test]
fn the_same_aspect_twice_halves_the_class() {
    // Against a dodge, class 3 is even, class 2 gives the dodge +5, and class 1 +10.
    let mut table = Table::pair();
    table
        .say("option repeated-aspect on|attack||dodge|mf|cf|mf|unset bob prone")
        .asks("Ann, with a tactical advantage");
    assert_eq!(table.say("attack||dodge|mf").eml(), 50);
    assert_eq!(table.say("undo 4|attack point|dodge|mf").eml(), 40);
}

#[test]
fn armour_damage_follows_the_worked_example() {
    let mut table = Table::with("armour-values on, armour-damage harnmaster-2, shock-rolls off");
    table.say("edit bob armour Double Mail: material mail, layers 2, covers thorax; armour Cloth Surcoat +1");
    table.say("attack||ignore|ms|thorax");
    assert!(table.prompt().contains("less armour 22"));
    assert!(
        !table.say("impact 25|3").log().contains("AQ"),
        "it is 2 in 20"
    );
    table.say("undo|2|2|pass|attack||ignore|ms|thorax");
    assert!(table.prompt().contains("less armour 19"));
}

#[test]
fn a_check_level_with_the_quality_costs_a_point() {
    let mut table = Table::with("weapon-damage harnmaster-2");
    table
        .say("attack||block buckler|ms|ms")
        .asks("Ann rolls 3d6")
        .say("12")
        .logs("broadsword is damaged");
    table
        .say("pass|attack||block buckler|ms|ms|12")
        .logs("broadsword is broken");
}

#[test]
fn dodging_a_grapple_is_a_step_back() {
    let mut table = Table::with("giving-ground from-grapples");
    table
        .say("stow ann roundshield|grapple|arm, one|dodge|ms|ms")
        .logs("Bob steps back");
}

#[test]
fn the_injury_table_runs_on_for_everyone() {
    assert_eq!(
        Table::with("injury-table extended")
            .say("blow bob edge 21 skull")
            .eml(),
        60 - 25,
        "K4 from 17, and K5 from 21"
    );
}

#[test]
fn running_tires_every_third_round_and_travel_hourly() {
    let mut table = Table::with("slow-tiring on");
    let rate = table
        .tracker
        .game()
        .now()
        .fatigue_rate(table.who("Ann").id)
        .unsigned_abs();
    assert_eq!(
        table
            .say("part ann|move|run||rest|move|run||rest")
            .who("Ann")
            .fatigue,
        0
    );
    assert_eq!(table.say("move|run|").who("Ann").fatigue, rate);
    assert_eq!(table.say("check ann travel 4").who("Ann").fatigue, 5 * rate);
}

#[test]
fn hair_is_inferior_cloth() {
    let mut table = Table::with("hair on, armour-values on");
    table
        .say("edit bob traits hairy|blow bob edge 1 skull")
        .logs("edge 1 against armour 1");
}

#[test]
fn blocking_a_large_creature_is_a_trial_of_strength() {
    let mut table = Table::with("knockback harnmaster-2");
    assert_eq!(
        table.say("edit ann weight 390|attack||block|ms|ms").test(),
        ("Ann", Struggle, 65)
    );
    assert_eq!(table.say("ms|mf").test(), ("Bob", Stumble, 35));
}

#[test]
fn a_lunge_reaches_two_hexes_at_fifteen_less() {
    let mut table = Table::with("lunges on");
    table.say(
        "range ann bob 2|edit ann weapon Spear IV; Staves 60|stow ann roundshield|wield ann spear",
    );
    assert_eq!(table.say("attack lunge|dodge").eml(), 45);
    assert_eq!(
        table.say("mf|mf|attack||dodge|mf").test(),
        ("Ann", Defence, 35)
    );
}

#[test]
fn impairments_are_harsher_and_burns_leave_them() {
    let mut table = aftermath("harsh-impairments");
    table
        .say("wound bob hip point 1 MI|bonus bob|ms")
        .asks("Bob rolls 1d3 for impairment")
        .say("1");
    table
        .say("wound bob thorax fire 15 H2|wound bob 2 1|bonus bob|ms")
        .asks("Bob rolls 1d8+1");
}

#[test]
fn a_string_may_snap_and_a_miss_may_find_a_bystander() {
    let mut table = Table::with("bowstring-checks on");
    table
        .say(ARCHER)
        .say("shoot||96|18")
        .logs("Ann's string snaps");

    let mut table = Table::with("scatter on");
    table
        .say(ARCHER)
        .say("add wolf to Red|engage wolf bob|shoot||mf|3|12")
        .logs("It goes 1 hex");
    table.asks("Who is in that hex: [Nobody], Wolf?");
}

#[test]
fn an_amputation_is_at_twenty_and_half() {
    assert_eq!(
        aftermath("hard-amputation")
            .say("wound bob hand edge 9|amputate bob")
            .eml(),
        50
    );
}

#[test]
fn a_slung_shield_frees_the_hand_at_a_price() {
    let mut table = Table::with("slung-shields on");
    assert_eq!(
        table.say("manoeuvre|attack||block roundshield|mf").eml(),
        55 - 20
    );
    assert_eq!(
        table.say("undo 2|block broadsword|mf").eml(),
        70 - 20,
        "the sword is in both hands now"
    );
}

#[test]
fn a_foe_who_kneels_or_sits_is_easier() {
    let mut table = Table::with("postures on");
    assert_eq!(table.say("set bob kneeling|attack||dodge").eml(), 80);
    assert_eq!(table.say("unset bob kneeling|set bob sitting").eml(), 85);
}

#[test]
fn a_weapon_can_be_struck() {
    // A handaxe is of class 2, and quality 11.
    let mut table = Table::with("weapon-strikes on");
    assert_eq!(table.say("attack sunder|ignore").eml(), 55);
    table.say("ms|12|3").logs("handaxe is damaged (edge −30%)");
}

#[test]
fn a_kick_trips_at_ten_less() {
    let mut table = Table::with("trip harnmaster-2");
    assert_eq!(
        table.say("attack kick trip|ignore|cs").test(),
        ("Bob", Stumble, 30)
    );
}

#[test]
fn a_barge_that_is_blocked_is_a_trial_of_strength() {
    let mut table = Table::with("barge on");
    assert_eq!(
        table.say("attack barge|block|ms|ms").test(),
        ("Ann", Struggle, 65)
    );
    table.say("ms|ms").logs("Bob stands firm");
}

#[test]
fn unarmed_attacks_have_their_own_table() {
    let mut table = Table::with("unarmed-attacks on");
    table.say("edit ann Unarmed 80|set ann close");
    assert_eq!(table.say("attack knee high|ignore").eml(), 65);
    assert_eq!(
        table.say("undo 3|attack kick low hard blow|ignore").eml(),
        70
    );
    assert!(table.say("ms|calf").prompt().contains("+2 blunt"));
    table
        .say("undo 5|stow bob buckler|attack broadsword|block left arm|ms|ms")
        .asks("Ann rolls 1d6");
}

#[test]
fn the_held_are_hampered_and_a_hurt_holder_rolls_four_dice() {
    let mut table = Table::with("hold-clarifications on, shock-rolls off, wound-stumbles off");
    table.say("hold bob ann|grapple|break");
    assert_eq!(table.eml(), 65 - 15);
    table
        .say("undo 2|blow bob blunt 16 hip")
        .asks("Bob rolls 4d6+1")
        .say("13")
        .logs("Bob no longer holds Ann");
}

#[test]
fn a_fall_has_its_own_dice_and_armour_only_shortens_it() {
    // 20 feet and 15 for hard ground, less the gambeson's 5, is the row of 30 feet.
    let mut table = Table::with("falling on");
    table.say("fall bob 20 hard|why");
    let log = crate::report::export(
        table.tracker.game(),
        Default::default(),
        crate::report::Format::Json,
    );
    assert!(log.contains("on 4d6") && log.contains(": none"), "{log}");
}

#[test]
fn a_missile_is_caught_at_half() {
    let mut table = Table::with("hard-catching on, missile-block off");
    table
        .say(ARCHER)
        .say("stow bob buckler|edit bob Catching 80|shoot||cs");
    assert_eq!(table.say("catch").test(), ("Bob", Catch, 40));
}

#[test]
fn the_surprised_roll_to_react() {
    let mut table = Table::with("reaction-rolls on");
    assert_eq!(
        table.say("surprise bob|pass").test(),
        ("Bob", Initiative, 50)
    );
    assert_eq!(table.say("ms|attack||dodge").eml(), 30);
    assert_eq!(table.say("undo 4|cs|attack||dodge").eml(), 60);
    table.say("undo 4|mf|attack|").asks("Bob defends");
    assert_eq!(
        table.say("undo 3|cf|attack|").test().1,
        Attack,
        "he cannot defend"
    );
}

#[test]
fn luck_is_a_second_roll_within_the_first() {
    assert!(
        Table::pair()
            .refusal("check ann luck")
            .contains("option luck-rolls on")
    );
    Table::with("luck-rolls on")
        .say("check ann luck|40|40")
        .logs("Ann is lucky")
        .say("undo|41")
        .logs("Ann is unlucky");
}

#[test]
fn psionic_healing_raises_the_rate_and_leaves_the_impairment() {
    let mut table = aftermath("psionic-healing");
    table.say("edit ann power Healing: ml 60|wound bob hip point 15 MI|psionic bob 1 by ann|cs");
    assert_eq!(
        table.wounds("Bob"),
        ["Serious stab, right hip, 15 IP, H6, MI"]
    );
}

#[test]
fn a_talent_misfires() {
    // 45 is twice the fatigue and another roll, and 46 three times.
    let mut table = Table::with("psionic-misfire on");
    table.say("edit ann power Bolt: fatigue 4, talent|cast|cf|45|46");
    assert_eq!(
        (table.who("Ann").fatigue, table.test()),
        (24, ("Ann", Shock, 60 - 24 - 15))
    );
}

#[test]
fn the_cure_is_a_bonus_roll_that_cannot_harm() {
    let mut table = aftermath("cure-rolls");
    table.say("wound bob hip edge 9 H4|cure bob 1|cf");
    assert_eq!(table.wounds("Bob"), ["Minor cut, right hip, 9 IP, H4"]);
}

#[test]
fn darkness_by_the_flat_rule_and_by_the_worked_example() {
    for (rule, sword, bow) in [("flat", 8, 15), ("eyesight", 10, 20)] {
        let mut table = Table::with(&format!("light {rule}"));
        let light = if rule == "flat" {
            "condition light night"
        } else {
            "condition light moonless"
        };
        assert_eq!(
            table.say("edit ann eye 15|attack||dodge").say(light).eml(),
            70 - sword
        );
        let by_day = table.say("undo 4").say(ARCHER).say("shoot|").eml();
        assert_eq!(table.say(light).eml(), by_day - bow);
        assert_eq!(table.say("condition ann light lit").eml(), by_day);
    }
}

#[test]
fn wind_rain_fog_heat_and_cold() {
    let mut table = Table::with("weather on");
    assert_eq!(
        table
            .say("condition wind 3|condition rain heavy|attack||dodge")
            .eml(),
        70 - 10 - 5
    );
    let calm = table.say("undo 5").say(ARCHER).say("shoot 40").eml();
    assert_eq!(table.say("condition fog thick").eml(), (calm - 50).max(5));
    let rate = |table: &Table| table.tracker.game().now().fatigue_rate(table.who("Ann").id);
    assert_eq!(rate(table.say("edit ann pack 30")), 4);
    assert_eq!(rate(table.say("condition air hot")), 6);
    let bites = table
        .say("condition air freezing|check bob cold")
        .wounds("Bob")
        .concat();
    assert!(
        ["nose", "left hand", "right hand"]
            .iter()
            .all(|place| bites.contains(place)),
        "{bites}"
    );
}

#[test]
fn drink_lost_sleep_hunger_and_disease() {
    // Bob's resistance is the average of 12 and 15; half of 14 is free.
    for (option, line, penalty) in [
        ("alcohol", "condition bob drink 16", 9),
        ("lost-sleep", "condition bob sleep 3", 8),
        ("lost-sleep", "condition bob sleep 4", 10),
        ("lost-sleep", "condition bob sleep 6", 15),
        ("hunger", "condition hunger hungry", 5),
        ("disease-penalties", "disease bob ague H2", 25),
    ] {
        let mut table = Table::with(&format!("{option} on"));
        assert_eq!(
            table.say(line).say("test bob axes").eml(),
            60 - penalty,
            "{option}"
        );
        assert_eq!(table.say("ms|test bob condition").eml(), 60, "{option}");
    }
}

#[test]
fn headgear_and_gauntlets_follow_the_worked_examples() {
    let mut table = Table::with("headgear on, armour-values on");
    for (name, layers) in [("plate", 1), ("mail", 2), ("quilt", 1), ("cloth", 1)] {
        let hands = if name == "plate" { "" } else { " hand" };
        table.say(&format!(
            "edit ann armour {name} gear: material {name}, layers {layers}, covers skull{hands}"
        ));
    }
    assert_eq!(table.say("test ann hearing").eml(), 5 * (11 - 5));
    assert_eq!(table.say("ms|test ann touch").eml(), 5 * (11 - 8));
    assert_eq!(
        table
            .say("ms|edit bob armour Plate Great Helm|test bob axes")
            .eml(),
        55
    );
}

#[test]
fn two_gambesons_are_ten_less() {
    assert_eq!(
        Table::with("layer-limits on")
            .say("edit bob armour Quilt Gambeson|test bob axes")
            .eml(),
        50
    );
}

#[test]
fn the_undead_feel_nothing_and_cast_the_shadow() {
    let mut table = Table::with("undead on, light flat");
    table.say("edit ann traits gulmorvrin|blow ann edge 13 neck|test ann longswords");
    assert_eq!((table.eml(), table.who("Ann").bleeding()), (70, 0));
    assert_eq!(table.say("condition light sun").eml(), 40);
    table.say("ms|pass").asks("Bob rolls 3d6+");
    // Bob's Will is 11, and the sun takes 6 off the roll.
    table
        .say("undo|edit ann traits amorvrin|pass")
        .asks("Bob rolls 4d6");
    assert_eq!(
        table.say("17").logs("17 on 4d6 against 17").states("Bob"),
        ""
    );
    assert_eq!(table.say("undo|20").states("Bob"), "broken");
    table.say("undo|21").logs("Bob is taken by Ann's Shadow");
}

#[test]
fn a_demons_roll_is_a_level_better() {
    let mut table = Table::with("demons on");
    table
        .say("edit ann traits demon; Longswords 130|test ann longswords|96")
        .logs(": MS");
}

#[test]
fn dragon_breath_is_halved_on_a_marginal_success() {
    let mut table = Table::with("dragon-breath on");
    table
        .say("edit ann traits fire breath|range ann bob 6|manoeuvre|ms|mf|calf|8")
        .logs("fire 16");
    assert_eq!(table.who("Ann").fatigue, 5);
}

#[test]
fn a_vhir_burns_as_it_cuts_and_heals_as_it_rests() {
    let mut table = Table::with("vhir-weapons on, shock-rolls off, wound-stumbles off");
    table.say(
        "edit ann traits fiery; weapon Brand: edge 2, fire 4|wield ann brand|attack edge|ignore|ms|calf|3",
    );
    assert_eq!(
        table.wounds("Bob"),
        [
            "Minor cut, right calf, 5 IP",
            "Minor burn, right calf, 7 IP"
        ]
    );
    assert_eq!(
        table
            .say("wound ann hip edge 9|end|wait 3 minutes")
            .who("Ann")
            .injury(),
        3
    );
}

#[test]
fn half_of_gargun_go_berserk() {
    let mut table = Table::with("berserk-gargun on");
    assert_eq!(
        table.say("edit bob traits gargun|pass|50").states("Bob"),
        "berserk"
    );
    assert_eq!(table.say("undo|51").states("Bob"), "");
}

#[test]
fn an_adders_venom_seldom_kills() {
    let mut table = Table::with("adder on, shock-rolls off, wound-stumbles off");
    table
        .say("edit ann traits venomous|attack point|ignore|ms|calf|3")
        .logs("adder venom, at H5");
    table.say("heal bob 1|bonus bob times 3|cf|cf|cf");
    assert_eq!(table.say("11").who("Bob").ailments[0].rate.get(), 1);
    assert!(table.say("undo|10").states("Bob").starts_with("dead"));
}

#[test]
fn a_vlasta_takes_the_eye() {
    let mut table = Table::with("vlasta on");
    table.say("edit ann traits eye eater|attack||ignore|ms|left eye|3|24");
    assert_eq!(
        table.wounds("Bob"),
        ["Grievous tear, left eye, 24 IP, bleeding 2"]
    );
    assert_eq!(table.test(), ("Bob", Shock, 60 - 24 - 25));
}

#[test]
fn a_fallen_presser_lets_go() {
    let mut table = Table::with("arterial-bleeding on");
    table.say("part ann|add physician to Red|wound physician calf edge 5 bleeding 2|stanch|5");
    assert_eq!(table.who("Physician").bleeding(), 0);
    assert_eq!(table.say("kill ann|other").who("Physician").bleeding(), 2);
}

#[test]
fn a_reaction_that_is_called_for_holds_for_the_next_turn() {
    let mut table = Table::with("reaction-rolls on");
    let whole = table.say("other|attack||dodge").eml();
    table.say("undo 4|check bob reaction|ms|other|attack||dodge");
    assert_eq!(table.eml(), (whole + 1) / 2);
}

#[test]
fn a_grappling_hook_follows_the_worked_example() {
    for (level, feet) in [("cs", 114), ("ms", 86), ("mf", 57)] {
        let mut table = Table::pair();
        assert_eq!(table.say("edit ann Throwing 57|check ann hook").eml(), 5);
        table.say(level).logs(&format!("hook {feet} feet"));
    }
}

#[test]
fn a_lost_eye_costs_five_in_melee() {
    let eml = |options| {
        Table::with(options)
            .say("wound ann eye point 20|attack||dodge")
            .eml()
    };
    assert_eq!(eml("lunges on") - eml("light flat"), 5);
}

#[test]
fn heat_makes_too_many_layers_half_as_bad_again() {
    let mut table = Table::with("layer-limits on, weather on");
    assert_eq!(
        table
            .say("edit bob armour Quilt Gambeson|condition air hot|test bob axes")
            .eml(),
        60 - 15
    );
}

#[test]
fn an_edge_of_25_can_cleave_a_skull() {
    let rolls = |impact| {
        let mut table = Table::with("injury-table extended");
        table
            .say(&format!("blow bob edge {impact} skull"))
            .prompt()
            .contains("4d6 for amputation")
    };
    assert_eq!([24, 25].map(rolls), [false, true]);
}

#[test]
fn a_blunt_blow_dents_rigid_armour_by_a_third_of_what_gets_through() {
    // The worked example, against blunt 10: plate is 5, and so is the gambeson.
    for (impact, chance) in [(13, 1), (14, 2), (17, 3)] {
        let is_damaged = |roll: i32| {
            let mut table = Table::with("armour-damage harnmaster-2, shock-rolls off");
            table.say("edit bob armour Cuirass: material plate, covers thorax");
            table.say(&format!(
                "attack blunt|ignore|ms|thorax|impact {impact}|{roll}"
            ));
            // Only damage goes on to ask how many layers.
            table.prompt().contains("1d2")
        };
        assert_eq!(
            [chance, chance + 1].map(is_damaged),
            [true, false],
            "{impact}"
        );
    }
}

fn pikewoman() -> Table {
    let mut table = Table::pair();
    table.say("edit ann weapon Pike: skill Polearms, long, attack 5, point 8; Polearms 60|stow ann roundshield|wield ann pike");
    table
}

#[test]
fn nothing_but_the_lunge_reaches_three_hexes_and_it_goes_no_further() {
    let mut table = pikewoman();
    table.say(
        "option lunges on|attack kick|dodge|mf|mf|add wolf to Blue|range ann bob 4|range ann wolf 3|turn ann",
    );
    for attack in ["attack bob", "attack point", "attack kick"] {
        let refusal = table.refusal(attack);
        assert!(refusal.contains("too far"), "{attack}: {refusal}");
    }
    table
        .say("option weapon-comparison off|attack|")
        .asks("Wolf defends");
    assert_eq!(
        table.say("dodge").eml(),
        60 - 15,
        "the pike, though her last blow was a kick"
    );
}

#[test]
fn a_long_weapon_lunges_at_three_hexes() {
    let mut table = pikewoman();
    assert!(
        table
            .say("range ann bob 3")
            .refusal("attack")
            .starts_with("no foe is beside Ann")
    );
    assert_eq!(
        table
            .say("option lunges on|option weapon-comparison off|attack||dodge")
            .eml(),
        60 - 15
    );
    assert_eq!(
        table
            .tracker
            .game()
            .now()
            .position
            .range(table.who("Ann").id, table.who("Bob").id),
        Some(3)
    );
}

#[test]
fn a_barge_gains_a_die_for_a_run_up_and_the_unaware_lose_one() {
    let mut table = Table::with("barge on");
    table.say("range ann bob 2|surprise bob|attack barge|block|ms|ms");
    // Five times Strength 13 and 11, and five for each pip.
    assert!(
        (70..=95).contains(&table.eml()) && table.prompt().contains("run-up"),
        "{}",
        table.prompt()
    );
    assert!((25..=50).contains(&table.say("ms").eml()) && table.prompt().contains("unaware"));
}

#[test]
fn mopping_up_rolls_once_for_each_attacker() {
    let rolls = |option| {
        let mut table = Table::with(option);
        table.say("add militiaman to Red|player all no|dice all ask|engage mil bob|quick|mf|mf|turn mil|quick|cs|cf");
        table.say("mop up|1").prompt()
    };
    assert!(rolls("hair on").starts_with("Bob rolls 1d10 for duration"));
    assert!(rolls("mopping-each on").starts_with("Bob rolls 1d10 for mopping up"));
}

#[test]
fn a_torch_goes_out_and_its_bearer_is_in_the_fields_dark_again() {
    let mut table = Table::with("light flat");
    assert_eq!(
        table
            .say("condition light moonless|condition ann light lit|attack||dodge")
            .eml(),
        70
    );
    assert_eq!(
        table.shown("condition"),
        "The field: light moonless\nAnn: light lit"
    );
    assert!(
        table
            .say("condition ann light field")
            .prompt()
            .contains("darkness")
    );
}
