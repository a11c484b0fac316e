//! Development rolls and repairs, after a fight.

use crate::{
    encounter::{
        RollKind::{Attack, Damage, Defence, Development, Shock},
        Topic,
    },
    fixture::{Fight, MF, MS},
};

#[test]
fn each_skill_that_was_used_has_one_development_roll() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .attack()
        .dodge()
        .roll(Attack, MF)
        .roll(Defence, MF)
        .rule("end")
        .choose(Topic::Aftermath, "own dice")
        .rule("develop");
    fight.asks("Which skills get a development roll: [All], Ann: Initiative, Ann: Longswords, Bob: Initiative, Bob: Dodge?");
    // Bob's Dodge is 40, with a base of 11: it takes a roll of 30.
    fight
        .choose(Topic::Experience, "bob dodge")
        .roll(Development, 29)
        .logs("Dodge stays at 40")
        .undo(1)
        .roll(Development, 30)
        .logs("Dodge improves to 41");
    fight.rule("develop").asks(
        "Which skills get a development roll: [All], Ann: Initiative, Ann: Longswords, Bob: Initiative?",
    );
    assert_eq!(
        fight
            .undo(1)
            .rule("edit bob Dodge 111")
            .refusal("develop bob dodge"),
        "Bob's Dodge can go no higher"
    );
    assert_eq!(
        fight
            .option("initiative-limit on")
            .refusal("develop ann longswords"),
        "Ann's Longswords can go no higher"
    );
}

#[test]
fn a_repair_costs_the_damaged_share_and_a_quarter_more() {
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .option("weapon-damage on")
        .option("armour-damage on")
        .attack()
        .block()
        .roll(Attack, MS)
        .roll(Defence, MS)
        .roll(Damage, MF)
        .rule("blow bob point 9 abdomen")
        .roll(Shock, MS)
        .rule("end")
        .rule("repair");
    // A tenth of 156d and 138 hours, and a quarter more. One puncture is a tenth of the abdomen's 12%,
    // where a whole body's quilt is 400d and 60 hours.
    assert!(
        fight
            .prompt()
            .contains("Ann: Broadsword IV (10% damaged: 20d, 17 hours)"),
        "{}",
        fight.prompt()
    );
    assert!(
        fight
            .prompt()
            .contains("Bob: Quilt Gambeson (2% damaged: 6d, 1 hour)"),
        "{}",
        fight.prompt()
    );
    assert_eq!(
        fight.choose(Topic::Repair, "all").refusal("repair"),
        "nothing there needs repair"
    );
}

#[test]
fn better_armour_costs_more_to_mend() {
    // A tenth of the thorax's 12% of 1,500d is 18d. A quarter more is 22.5d, and quality +3 doubles it.
    let mut fight = Fight::ann_against_bob().saved();
    fight
        .option("armour-damage on")
        .option("shock-rolls off")
        .rule("edit bob armour Vest: material mail, covers thorax, quality 3");
    fight
        .rule("blow bob point 18 thorax")
        .rule("end")
        .rule("repair");
    assert!(fight.prompt().contains("45d"), "{}", fight.prompt());
}
