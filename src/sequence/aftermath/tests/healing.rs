//! The tables of Physician 4, by both methods. Ann's Physician ML is 60, and Bob's Condition 60 and Endurance 12.

use crate::{
    encounter::{
        RollKind::{
            Ailment, Blood, Casting, Contagion, Healing, Hunger, Impairment, Infection, Points,
            Recovery, Spreading, Treatment,
        },
        Topic,
    },
    fixture::{CF, CS, Fight, MF, MS},
    rules::Attribute,
};

/// The aftermath under each method, with the figure that is worked for it.
fn both_methods(condition: i32, endurance: i32) -> [(Fight, i32); 2] {
    let mut other = Fight::aftermath();
    other.option("healing endurance");
    [(Fight::aftermath(), condition), (other, endurance)]
}

fn each_level(fight: &mut Fight, expected: [&str; 4], read: impl Fn(&mut Fight) -> String) {
    for (level, expected) in ["cf", "mf", "ms", "cs"].into_iter().zip(expected) {
        let found = read(fight.enter(level));
        assert!(found.contains(expected), "{level} gave {found:?}");
        fight.undo(1);
    }
}

fn first_wound(fight: &mut Fight) -> String {
    fight.wounds("Bob").remove(0)
}

#[test]
fn the_healing_table() {
    // 60 + 15, or 12 × 3; less 18 points; plus half of the physician's 60.
    for (mut fight, target) in both_methods(87, 48) {
        fight.rule("wound bob thorax edge 18 H3").rule("wait 1 day");
        assert_eq!(fight.open_test(), ("Bob", Healing, target));
        each_level(
            &mut fight,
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
        let mut fight = Fight::aftermath();
        fight
            .rule(&format!("wound bob thorax {wound}"))
            .rule("wait 1 day")
            .roll(Healing, CF);
        assert_eq!(
            first_wound(&mut fight).contains("infected"),
            infected,
            "{wound}"
        );
    }
    let mut fight = Fight::aftermath();
    fight
        .option("first-roll-infects on")
        .rule("wound bob thorax edge 9")
        .rule("wait 1 day")
        .roll(Healing, MF);
    assert!(first_wound(&mut fight).contains("infected"));
    fight
        .undo(1)
        .roll(Healing, MS)
        .rule("wait 1 day")
        .roll(Healing, MF);
    assert!(!first_wound(&mut fight).contains("infected"));
}

#[test]
fn the_penalty_is_fixed_at_dawn_and_rest_counts() {
    let mut fight = Fight::aftermath();
    fight
        .rule("wound bob thorax edge 18 H3")
        .rule("wound bob hip edge 9 H3")
        .rule("nurse bob by nobody rest 8")
        .rule("wait 1 day");
    assert_eq!(fight.eml(), 60 + 15 - 27 - 8);
    assert_eq!(fight.roll(Healing, CS).eml(), 60 + 15 - 27 - 8);
}

#[test]
fn the_infection_table() {
    // 60 + 20, or 12 × 4; less 18 points; plus the physician's index of 6, and 5 for medicine.
    for (mut fight, target) in both_methods(73, 41) {
        fight
            .rule("wound bob thorax edge 18 H3 infected H4")
            .rule("nurse bob medicine 5")
            .rule("wait 1 day");
        assert_eq!(fight.open_test(), ("Bob", Infection, target));
        each_level(
            &mut fight,
            [
                "infected H2",
                "infected H3",
                "18 IP, H3, infected H5",
                "18 IP, H3",
            ],
            first_wound,
        );
        assert_eq!(
            first_wound(fight.roll(Infection, CS)),
            "Serious cut, thorax, 18 IP, H3"
        );
        assert_eq!(
            fight
                .rule("wound bob 1 infected H2")
                .rule("wait 1 day")
                .roll(Infection, CF)
                .states("Bob"),
            "dead prone"
        );
    }
}

#[test]
fn an_infection_spreads_up_a_limb_until_amputation_is_too_late() {
    let mut fight = Fight::aftermath();
    fight
        .rule("wound bob left upper arm edge 9 H5 infected")
        .rule("wound bob left shoulder edge 6 H5")
        .rule("wait 1 day");
    assert!(
        !fight
            .roll(Infection, MF)
            .roll(Spreading, 21)
            .log()
            .contains("spreads"),
        "an MF is 20%"
    );
    fight
        .undo(2)
        .roll(Infection, CF)
        .roll(Spreading, 40)
        .logs("The infection spreads")
        .logs("left shoulder cut is infected");
    fight
        .roll(Infection, MS)
        .rule("amputate bob 1")
        .roll(Treatment, CS)
        .logs("loses the left shoulder")
        .undo(2)
        .rule("wait 1 day")
        .roll(Infection, MF)
        .roll(Spreading, 20)
        .roll(Infection, MS);
    assert_eq!(
        fight.refusal("amputate bob 1"),
        "only a limb can be amputated, and not once an infection has left it"
    );
}

#[test]
fn the_shock_recovery_table() {
    // 60 + 25, or 12 × 5; less 30 points; plus half of the physician's 60.
    for (mut fight, target) in both_methods(85, 60) {
        fight
            .rule("wound bob thorax blunt 30")
            .rule("set bob comatose")
            .rule("wait 3 hours")
            .asks("After 3 hours");
        assert_eq!(
            fight.rule("wait 1 day").open_test(),
            ("Bob", Recovery, target)
        );
        each_level(
            &mut fight,
            [
                "at H3",
                "at H4",
                "recovers from shock",
                "recovers from shock",
            ],
            |fight| fight.log(),
        );
        assert_eq!(
            fight.roll(Recovery, MS).states("Bob"),
            "prone",
            "the coma has ended"
        );
        assert_eq!(
            fight
                .undo(1)
                .roll(Recovery, CF)
                .roll(Recovery, CF)
                .roll(Recovery, MF)
                .states("Bob"),
            "dead comatose unconscious shock prone"
        );
        fight.asks("After 12 hours, 15 hours to go: [go on]");
    }
}

#[test]
fn the_blood_regeneration_table() {
    // 6 × 12 by either method, with no penalty and no physician.
    for (mut fight, target) in both_methods(72, 72) {
        fight
            .rule("bloodloss bob 9")
            .rule("wound bob thorax blunt 30 H0")
            .rule("wait 1 day");
        assert_eq!(fight.open_test(), ("Bob", Blood, target));
        each_level(&mut fight, ["9", "9", "8", "7"], |fight| {
            fight.who("Bob").bloodloss.to_string()
        });
    }
}

#[test]
fn nobody_wakes_until_the_blood_is_back() {
    let mut fight = Fight::aftermath();
    fight
        .rule("bloodloss bob 13")
        .rule("wait 1 day")
        .roll(Recovery, CS)
        .choose(Topic::Aftermath, "go on");
    assert_eq!(fight.open_test(), ("Bob", Blood, 72));
    assert_eq!(fight.states("Bob"), "unconscious prone");
    assert_eq!(fight.roll(Blood, MS).states("Bob"), "prone");
}

#[test]
fn contagion_and_disease() {
    // 60 + 5 × (2 − 3), or 12 × 2, whatever the penalty.
    for (mut fight, target) in both_methods(55, 24) {
        fight
            .rule("fatigue bob 20")
            .rule("disease bob marsh fever H4 C2");
        assert_eq!(fight.open_test(), ("Bob", Contagion, target));
        assert!(fight.roll(Contagion, MS).who("Bob").ailments.is_empty());
        fight.undo(1).roll(Contagion, MF).rule("wait 1 day");
        each_level(
            &mut fight,
            [
                "worsens, at H2",
                "at H3",
                "eases, at H5",
                "rid of marsh fever",
            ],
            |fight| fight.log(),
        );
    }
}

#[test]
fn a_poison_keeps_its_own_time() {
    let mut fight = Fight::aftermath();
    fight
        .rule("poison bob hemlock H2 every 10 minutes")
        .rule("wait 1 hour");
    assert_eq!(fight.open_test(), ("Bob", Ailment, 60 + 10 + 6));
    fight
        .roll(Ailment, MF)
        .roll(Ailment, MF)
        .asks("After 20 minutes");
    assert!(fight.states("Bob").starts_with("dead"));
}

#[test]
fn two_malnutrition_injuries_bring_a_coma() {
    let mut fight = Fight::aftermath();
    assert_eq!(
        fight
            .rule("nurse bob food none")
            .rule("wait 5 days")
            .open_test(),
        ("Bob", Hunger, 60)
    );
    assert_eq!(fight.roll(Hunger, MS).open_test(), ("Bob", Hunger, 50));
    assert_eq!(
        fight
            .roll(Hunger, MF)
            .roll(Points, 4)
            .choose(Topic::Aftermath, "go on")
            .open_test(),
        ("Bob", Hunger, 60 - 20 - 4)
    );
    fight
        .roll(Hunger, CF)
        .asks("Bob rolls 3d6")
        .roll(Points, 11)
        .choose(Topic::Aftermath, "go on");
    assert_eq!(
        fight.open_test(),
        ("Bob", Recovery, 60 + 20 - 15 + 30),
        "comatose at H4"
    );
}

#[test]
fn fatigue_fades_by_a_sixth_of_endurance_a_minute() {
    assert_eq!(
        Fight::aftermath()
            .rule("fatigue bob 25")
            .rule("wait 10 minutes")
            .who("Bob")
            .fatigue,
        5
    );
}

#[test]
fn a_limb_comes_back_and_an_impairment_stays() {
    let mut fight = Fight::aftermath();
    fight
        .rule("wound bob left knee blunt 13 GI")
        .rule("wait 1 day")
        .roll(Healing, MS)
        .logs("has the use of the left leg again");
    // Agility 11 − 3. Dodge's base (AGL AGL SPD) falls from 11 to 9, and Initiative's from 11 to 10.
    fight
        .rule("wound bob 1 2")
        .rule("wait 1 day")
        .roll(Healing, CS)
        .roll(Impairment, 3)
        .logs("AGL is now 8, Dodge 30, Initiative 45");
    assert_eq!(fight.who("Bob").score(Attribute::Agility), 8);
    assert!(fight.wounds("Bob").is_empty());
}

#[test]
fn the_cure_betters_every_roll_and_a_bonus_roll_takes_no_time() {
    let mut fight = Fight::aftermath();
    fight
        .rule("edit ann Ritual 70")
        .rule("wound bob thorax edge 18 H3")
        .rule("wound bob hip edge 9 H3")
        .rule("cure bob 1 by ann");
    assert_eq!(fight.open_test(), ("Ann", Casting, 70));
    fight
        .roll(Casting, MS)
        .rule("bonus bob")
        .roll(Healing, MF)
        .roll(Healing, MF)
        .asks("The fight is decided");
    assert_eq!(fight.who("Bob").injury(), 17 + 9);
    assert_eq!(
        fight
            .rule("cure bob 1 by ann")
            .roll(Casting, CS)
            .rule("bonus bob 2")
            .roll(Healing, MS)
            .who("Bob")
            .injury(),
        17 + 7
    );
}

#[test]
fn a_wait_stops_for_news_and_can_be_finished_or_ended() {
    let mut fight = Fight::aftermath();
    fight
        .rule("wound bob thorax edge 9 H5")
        .rule("wait 30 days")
        .roll(Healing, MS)
        .roll(Healing, CF)
        .asks("After 2 days, 28 days to go: [go on]");
    fight
        .choose(Topic::Aftermath, "stop here")
        .asks("After 2 days: wait")
        .undo(1)
        .choose(Topic::Aftermath, "quick dice")
        .choose(Topic::Aftermath, "finish wait")
        .asks("After 30 days: ");
    fight.undo(5).asks("The fight is decided");
}

#[test]
fn the_ward_shows_the_chart_and_the_days_to_come() {
    let mut fight = Fight::aftermath();
    // At 95, a day heals 0.76 + 2 × 0.19 = 1.14 points, so 4 points take 4 days.
    fight
        .rule("wound bob thorax edge 8 H6")
        .rule("wait 2 days")
        .roll(Healing, CS)
        .roll(Healing, CS)
        .rule("wound bob left hand blunt 12");
    let ward = fight.shown("ward");
    assert!(ward.contains("█▆▄  ~4 days"), "{ward}");
    assert!(
        ward.contains("* Splint by Ann against 80: 5d6 minutes, shock E2"),
        "{ward}"
    );
}

#[test]
fn nonsense_changes_nothing() {
    let mut fight = Fight::aftermath();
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
            fight.refusal(line).contains(why),
            "{line}: {}",
            fight.refusal(line)
        );
    }
}

#[test]
fn a_player_who_fled_comes_back_to_be_treated_and_the_cure_reaches_blood() {
    let mut fight = Fight::aftermath();
    assert_eq!(
        fight
            .rule("wound bob hip edge 8")
            .rule("set bob fled")
            .rule("treat all")
            .open_test(),
        ("Ann", Treatment, 90)
    );
    assert_eq!(
        fight
            .roll(Treatment, MS)
            .rule("bloodloss bob 5")
            .rule("cure bob blood")
            .rule("bonus bob blood")
            .roll(Blood, MF)
            .who("Bob")
            .bloodloss,
        4
    );
}

#[test]
fn a_milder_second_dose_changes_nothing() {
    let mut fight = Fight::aftermath();
    let first = fight
        .rule("poison bob hemlock H2 every 10 minutes")
        .who("Bob")
        .ailments
        .clone();
    assert_eq!(
        fight.rule("poison bob hemlock H5").who("Bob").ailments,
        first
    );
}

#[test]
fn own_dice_name_the_wound_and_can_be_given_up_in_the_middle_of_a_wait() {
    let mut fight = Fight::aftermath();
    fight
        .choose(Topic::Aftermath, "quick dice")
        .rule("dice all auto")
        .rule("wound bob left hip blunt 9 H5")
        .choose(Topic::Aftermath, "own dice")
        .rule("wait 3 days");
    assert!(fight.prompt().contains(" · left hip"), "{}", fight.prompt());
    fight.rule("dice quick").asks("After 3 days");
}
