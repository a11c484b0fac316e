//! The tables of Physician 4, by both methods. Ann's Physician ML is 60, and Bob's Condition 60 and Endurance 12.

use super::Table;
use crate::{encounter::RollKind::*, rules::Attribute};

/// The aftermath under each method, with the figure that is worked for it.
fn both_methods(condition: i32, endurance: i32) -> [(Table, i32); 2] {
    let mut other = Table::aftermath();
    other.say("option healing endurance");
    [(Table::aftermath(), condition), (other, endurance)]
}

fn each_level(table: &mut Table, expected: [&str; 4], read: impl Fn(&mut Table) -> String) {
    for (level, expected) in ["cf", "mf", "ms", "cs"].into_iter().zip(expected) {
        let found = read(table.say(level));
        assert!(found.contains(expected), "{level} gave {found:?}");
        table.say("undo");
    }
}

fn first_wound(table: &mut Table) -> String {
    table.wounds("Bob").remove(0)
}

#[test]
fn the_healing_table() {
    // 60 + 15, or 12 × 3; less 18 points; plus half of the physician's 60.
    for (mut table, target) in both_methods(87, 48) {
        table.say("wound bob thorax edge 18 H3|wait 1 day");
        assert_eq!(table.test(), ("Bob", Healing, target));
        each_level(
            &mut table,
            ["18 IP, H3, infected H3", "18 IP, H3", "17 IP", "16 IP"],
            first_wound,
        );
    }
}

#[test]
fn only_an_open_wound_is_infected() {
    for (wound, infected) in [
        ("edge 5", true),
        ("edge 4", false),
        ("fire 16", true),
        ("fire 15", false),
        ("blunt 20", false),
    ] {
        let mut table = Table::aftermath();
        table.say(&format!("wound bob thorax {wound}|wait 1 day|cf"));
        assert_eq!(
            first_wound(&mut table).contains("infected"),
            infected,
            "{wound}"
        );
    }
    let mut table = Table::aftermath();
    table.say("option first-roll-infects on|wound bob thorax edge 9|wait 1 day|mf");
    assert!(first_wound(&mut table).contains("infected"));
    table.say("undo|ms|wait 1 day|mf");
    assert!(!first_wound(&mut table).contains("infected"));
}

#[test]
fn the_penalty_is_fixed_at_dawn_and_rest_counts() {
    let mut table = Table::aftermath();
    table.say(
        "wound bob thorax edge 18 H3|wound bob hip edge 9 H3|nurse bob by nobody rest 8|wait 1 day",
    );
    assert_eq!(table.test().2, 60 + 15 - 27 - 8);
    assert_eq!(table.say("cs").test().2, 60 + 15 - 27 - 8);
}

#[test]
fn the_infection_table() {
    // 60 + 20, or 12 × 4; less 18 points; plus the physician's index of 6, and 5 for medicine.
    for (mut table, target) in both_methods(73, 41) {
        table.say("wound bob thorax edge 18 H3 infected H4|nurse bob medicine 5|wait 1 day");
        assert_eq!(table.test(), ("Bob", Infection, target));
        each_level(
            &mut table,
            [
                "infected H2",
                "infected H3",
                "18 IP, H3, infected H5",
                "18 IP, H3",
            ],
            first_wound,
        );
        assert_eq!(
            first_wound(table.say("cs")),
            "Serious cut, thorax, 18 IP, H3"
        );
        assert_eq!(
            table
                .say("wound bob 1 infected H2|wait 1 day|cf")
                .states("Bob"),
            "dead prone"
        );
    }
}

#[test]
fn an_infection_spreads_up_a_limb_until_amputation_is_too_late() {
    let mut table = Table::aftermath();
    table.say(
        "wound bob left upper arm edge 9 H5 infected|wound bob left shoulder edge 6 H5|wait 1 day",
    );
    assert!(
        !table.say("mf|21").log().contains("spreads"),
        "an MF is 20%"
    );
    table
        .say("undo 2|cf|40")
        .logs("The infection spreads")
        .logs("left shoulder cut is infected");
    table
        .say("ms|amputate bob 1|cs")
        .logs("loses the left shoulder")
        .say("undo 2|wait 1 day|mf|20|ms");
    assert_eq!(
        table.refusal("amputate bob 1"),
        "only a limb can be amputated, and not once an infection has left it"
    );
}

#[test]
fn the_shock_recovery_table() {
    // 60 + 25, or 12 × 5; less 30 points; plus half of the physician's 60.
    for (mut table, target) in both_methods(85, 60) {
        table
            .say("wound bob thorax blunt 30|set bob comatose|wait 3 hours")
            .asks("After 3 hours");
        assert_eq!(table.say("wait 1 day").test(), ("Bob", Recovery, target));
        each_level(
            &mut table,
            [
                "at H3",
                "at H4",
                "recovers from shock",
                "recovers from shock",
            ],
            |table| table.log(),
        );
        assert_eq!(table.say("ms").states("Bob"), "prone", "the coma has ended");
        assert_eq!(
            table.say("undo|cf|cf|mf").states("Bob"),
            "dead comatose unconscious shock prone"
        );
        table.asks("After 12 hours, 15 hours to go: [go on]");
    }
}

#[test]
fn the_blood_regeneration_table() {
    // 6 × 12 by either method, with no penalty and no physician.
    for (mut table, target) in both_methods(72, 72) {
        table.say("bloodloss bob 9|wound bob thorax blunt 30 H0|wait 1 day");
        assert_eq!(table.test(), ("Bob", Blood, target));
        each_level(&mut table, ["9", "9", "8", "7"], |table| {
            table.who("Bob").bloodloss.to_string()
        });
    }
}

#[test]
fn nobody_wakes_until_the_blood_is_back() {
    let mut table = Table::aftermath();
    table.say("bloodloss bob 13|wait 1 day|cs|go on");
    assert_eq!(table.test(), ("Bob", Blood, 72));
    assert_eq!(table.states("Bob"), "unconscious prone");
    assert_eq!(table.say("ms").states("Bob"), "prone");
}

#[test]
fn contagion_and_disease() {
    // 60 + 5 × (2 − 3), or 12 × 2, whatever the penalty.
    for (mut table, target) in both_methods(55, 24) {
        table.say("fatigue bob 20|disease bob marsh fever H4 C2");
        assert_eq!(table.test(), ("Bob", Contagion, target));
        assert!(table.say("ms").who("Bob").ailments.is_empty());
        table.say("undo|mf|wait 1 day");
        each_level(
            &mut table,
            [
                "worsens, at H2",
                "at H3",
                "eases, at H5",
                "rid of marsh fever",
            ],
            |table| table.log(),
        );
    }
}

#[test]
fn a_poison_keeps_its_own_time() {
    let mut table = Table::aftermath();
    table.say("poison bob hemlock H2 every 10 minutes|wait 1 hour");
    assert_eq!(table.test(), ("Bob", Ailment, 60 + 10 + 6));
    table.say("mf|mf").asks("After 20 minutes");
    assert!(table.states("Bob").starts_with("dead"));
}

#[test]
fn two_malnutrition_injuries_bring_a_coma() {
    let mut table = Table::aftermath();
    assert_eq!(
        table.say("nurse bob food none|wait 5 days").test(),
        ("Bob", Hunger, 60)
    );
    assert_eq!(table.say("ms").test(), ("Bob", Hunger, 50));
    assert_eq!(table.say("mf|4|go on").test(), ("Bob", Hunger, 60 - 20 - 4));
    table.say("cf").asks("Bob rolls 3d6").say("11|go on");
    assert_eq!(
        table.test(),
        ("Bob", Recovery, 60 + 20 - 15 + 30),
        "comatose at H4"
    );
}

#[test]
fn fatigue_fades_by_a_sixth_of_endurance_a_minute() {
    assert_eq!(
        Table::aftermath()
            .say("fatigue bob 25|wait 10 minutes")
            .who("Bob")
            .fatigue,
        5
    );
}

#[test]
fn a_limb_comes_back_and_an_impairment_stays() {
    let mut table = Table::aftermath();
    table
        .say("wound bob left knee blunt 13 GI|wait 1 day|ms")
        .logs("has the use of the left leg again");
    // Agility 11 − 3. Dodge's base (AGL AGL SPD) falls from 11 to 9, and Initiative's from 11 to 10.
    table
        .say("wound bob 1 2|wait 1 day|cs|3")
        .logs("AGL is now 8, Dodge 30, Initiative 45");
    assert_eq!(table.who("Bob").score(Attribute::Agility), 8);
    assert!(table.wounds("Bob").is_empty());
}

#[test]
fn the_cure_betters_every_roll_and_a_bonus_roll_takes_no_time() {
    let mut table = Table::aftermath();
    table.say(
        "edit ann Ritual 70|wound bob thorax edge 18 H3|wound bob hip edge 9 H3|cure bob 1 by ann",
    );
    assert_eq!(table.test(), ("Ann", Casting, 70));
    table.say("ms|bonus bob|mf|mf").asks("The fight is decided");
    assert_eq!(table.who("Bob").injury(), 17 + 9);
    assert_eq!(
        table
            .say("cure bob 1 by ann|cs|bonus bob 2|ms")
            .who("Bob")
            .injury(),
        17 + 7
    );
}

#[test]
fn a_wait_stops_for_news_and_can_be_finished_or_ended() {
    let mut table = Table::aftermath();
    table
        .say("wound bob thorax edge 9 H5|wait 30 days|ms|cf")
        .asks("After 2 days, 28 days to go: [go on]");
    table
        .say("stop here")
        .asks("After 2 days: wait")
        .say("undo|quick dice|finish wait")
        .asks("After 30 days: ");
    table.say("undo 5").asks("The fight is decided");
}

#[test]
fn the_ward_shows_the_chart_and_the_days_to_come() {
    let mut table = Table::aftermath();
    // At 95, a day heals 0.76 + 2 × 0.19 = 1.14 points, so 4 points take 4 days.
    table.say("wound bob thorax edge 8 H6|wait 2 days|cs|cs|wound bob left hand blunt 12");
    let ward = table.shown("ward");
    assert!(ward.contains("█▆▄  ~4 days"), "{ward}");
    assert!(
        ward.contains("* Splint by Ann against 80: 5d6 minutes, shock E2"),
        "{ward}"
    );
}

#[test]
fn nonsense_changes_nothing() {
    let mut table = Table::aftermath();
    for (line, why) in [
        (
            "wait 0 days",
            "a span of time runs from 1 minute to 10 years",
        ),
        ("wait -3 days", "is no span of time"),
        ("wait 30", "is no span of time"),
        ("disease bob pox H9", "runs from H1 to H5"),
        ("disease bob pox H3 C0", "runs from C1 to C7"),
        ("nurse bob rest 25", "from 0 to 24"),
        ("nurse ann by bob", "Bob has no Physician skill"),
        ("treat all", "there is no untreated wound there"),
        ("triage", "nobody is bleeding"),
        ("repair", "nothing there needs repair"),
    ] {
        assert!(
            table.refusal(line).contains(why),
            "{line}: {}",
            table.refusal(line)
        );
    }
}

#[test]
fn a_player_who_fled_comes_back_to_be_treated_and_the_cure_reaches_blood() {
    let mut table = Table::aftermath();
    assert_eq!(
        table
            .say("wound bob hip edge 8|set bob fled|treat all")
            .test(),
        ("Ann", Treatment, 90)
    );
    assert_eq!(
        table
            .say("ms|bloodloss bob 5|cure bob blood|bonus bob blood|mf")
            .who("Bob")
            .bloodloss,
        4
    );
}

#[test]
fn a_milder_second_dose_changes_nothing() {
    let mut table = Table::aftermath();
    let first = table
        .say("poison bob hemlock H2 every 10 minutes")
        .who("Bob")
        .ailments
        .clone();
    assert_eq!(
        table.say("poison bob hemlock H5").who("Bob").ailments,
        first
    );
}

#[test]
fn own_dice_name_the_wound_and_can_be_given_up_in_the_middle_of_a_wait() {
    let mut table = Table::aftermath();
    table.say("quick dice|dice all auto|wound bob left hip blunt 9 H5|own dice|wait 3 days");
    assert!(table.prompt().contains(" · left hip"), "{}", table.prompt());
    table.say("dice quick").asks("After 3 days");
}
