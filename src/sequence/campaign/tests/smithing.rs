use super::*;

/// A Broadsword IV takes 138 hours, at 10 a day. An apprentice saves 20%, and half of the rest can be rushed away.
#[test]
fn helpers_and_haste_shorten_the_work() {
    for (team, day) in [
        ("", 15),
        (" with apprentice", 13),
        (" with apprentice rush 50", 7),
        (" with master, master", 7),
    ] {
        spring()
            .rule(&format!("make bob broadsword iv ml 65{team}"))
            .logs(&format!("by {day} Nuzyael 720"));
    }
    assert!(
        spring()
            .refusal("make bob dagger with 30, 30, 30")
            .contains("only 2 assistants")
    );
}

/// Weaponcraft 2: ML 65 has six points, and a marginal success costs two.
#[test]
fn a_sword_is_paid_for_at_once_and_improved_when_it_is_done() {
    let mut fight = spring();
    assert_eq!(
        fight.rule("make bob broadsword iv ml 65").purse("Bob"),
        "844d"
    );
    fight.rule("wait 14 days");
    assert_eq!(fight.open_test(), ("Bob", Craft, 65));
    assert_eq!(fight.roll_each(Craft, MS), 3);
    fight.logs("Bob gets Broadsword IV, quality 15");
    assert!(fight.who("Bob").sheet.pursuits.pending.is_empty());
}

#[test]
fn a_companion_asks_only_for_the_materials() {
    let mut fight = spring();
    assert_eq!(
        fight
            .rules("edit ann Weaponcraft 25|make bob broadsword iv by ann improving edge")
            .purse("Bob"),
        "992d"
    );
    fight.rule("wait 14 days").roll(Craft, CS).roll(Craft, CS);
    fight.logs("quality 12, blunt 4, edge 8, point 4");
}

/// Weaponcraft 4: two steps of 5% off 4.05 pounds, and one point of quality.
#[test]
fn armour_is_made_lighter_or_better() {
    let mut fight = spring();
    fight
        .rules("make bob leather vest ml 30|wait 1 month")
        .roll(Craft, MS)
        .roll(Craft, MS)
        .roll(Craft, CS);
    let vest = &fight.who("Bob").sheet.armour[1];
    assert_eq!(vest.quality, 1);
    assert!((f64::from(vest.weight) - 3.645).abs() < 0.01);
}

#[test]
fn a_major_repair_leaves_it_no_better_than_the_smith_would_make() {
    let mut fight = spring();
    fight
        .rules("edit ann damage broadsword 20|mend ann ml 10")
        .asks("The fight is decided");
    fight
        .rules("edit ann damage broadsword 50|mend ann ml 10")
        .roll(Craft, MF);
    let sword = &fight.who("Ann").sheet.weapons[0];
    assert_eq!((sword.quality, sword.total_damage()), (11, 0));
    assert_ne!(fight.purse("Ann"), "1000d");
}

#[test]
fn a_patch_needs_a_d10_and_the_chance_to_come_to_ten() {
    let mut fight = Fight::under("armour-damage on");
    fight
        .rule("blow bob edge 9 abdomen")
        .roll(Shock, MS)
        .rule("patch bob gambeson chance 10")
        .logs("needs a workshop");
    fight
        .rule("patch bob gambeson chance 0")
        .roll(Task, MS)
        .logs("Bob's Quilt Gambeson is patched");
}

#[test]
fn neglect_rusts_by_the_month_and_polishing_takes_one_off() {
    let mut fight = spring();
    fight.rules("option rust on|neglect bob|wait 4 months|polish bob|polish bob");
    assert_eq!(fight.who("Bob").sheet.pursuits.maintenance.rust, 3);
}
