use super::*;

/// Skills 5, with a skill base of 11 for the book's 13.
#[test]
fn an_appraisal_is_at_five_skill_bases_and_within_a_tenth() {
    let mut fight = spring();
    fight.rules("edit bob Weaponcraft 26|task bob appraise weaponcraft 100");
    assert_eq!(fight.eml(), 55);
    let log = fight.roll(Task, 54).log();
    assert!(
        (90..=110).any(|pence| log.contains(&format!("reckons it at {pence}d"))),
        "{log}"
    );
}

#[test]
fn materials_of_50d_come_to_125d_at_ml_78() {
    spring()
        .rules("edit bob Weaponcraft 78|task bob enhance weaponcraft 50")
        .roll(Task, MS)
        .logs("makes it worth 125");
}

#[test]
fn an_uncommon_plant_in_marginal_country_is_found_on_26() {
    let mut fight = spring();
    fight.rules("edit bob Herblore 72; Foraging 63|task bob plantfinding uncommon marginal");
    assert_eq!(fight.eml(), 26);
}

/// GlossDex 37: an index of 8 in a light sea, with a marginal success, is 48 yards.
#[test]
fn a_current_of_36_leaves_twelve_yards() {
    spring()
        .rules("edit bob Swimming 80|task bob swimming light 36")
        .roll(Task, MS)
        .logs("swims 12 yards");
}

#[test]
fn a_climb_adds_up_to_the_height_of_a_fall_even_in_a_fight() {
    let mut fight = Fight::ann_against_bob();
    fight
        .rule("task bob climb hard")
        .roll(Task, CS)
        .rule("task bob climb hard")
        .roll(Task, MF)
        .logs("is 15 feet up");
    fight
        .rule("task bob climb")
        .roll(Task, CF)
        .logs("Bob falls 15 feet");
}

#[test]
fn a_jump_is_a_share_of_height() {
    spring()
        .rules("edit bob height 72|task bob jump high standing")
        .roll(Task, CS)
        .logs("jumps 3 feet");
}

#[test]
fn what_is_foraged_is_carried() {
    let mut fight = spring();
    fight
        .rule("task bob forage good")
        .roll(Task, MS)
        .roll(Yield, 6);
    assert_eq!(
        fight.who("Bob").sheet.belongings[0].to_string(),
        "food (day) ×6"
    );
}

#[test]
fn every_task_comes_to_something_in_either_book() {
    for book in ["gold", "harnmaster-2"] {
        let mut fight = spring();
        fight.rule("dice all auto");
        if book != "gold" {
            fight.option("task-tables harnmaster-2");
        }
        let now = fight.now();
        let tasks: Vec<_> = now
            .tables
            .tasks_of(now.options.task_tables)
            .cloned()
            .collect();
        for task in tasks {
            let named = match &*task.name {
                "attribute" | "d6" => "str",
                _ if task.test.needs_a_name() => "axes",
                _ => "",
            };
            let before = fight.log();
            fight.rule(&format!("task bob {} {named}", task.name));
            assert_ne!(fight.log(), before, "{}", task.name);
            fight.undo(1);
        }
    }
}

#[test]
fn a_gm_can_add_a_task() {
    let fight = spring().saved();
    let tables = fight.folder.path().join("tables");
    std::fs::create_dir(&tables).unwrap();
    let row = r#"[(name: "hunt", test: Skill("Tracking"), says: "kills {} hares", cases: [(results: ("0", "0", "2", "2d6"))])]"#;
    std::fs::write(tables.join("tasks.ron"), row).unwrap();
    fight
        .reopened()
        .0
        .rule("task bob hunt")
        .roll(Task, MS)
        .logs("Bob kills 2 hares");
}
