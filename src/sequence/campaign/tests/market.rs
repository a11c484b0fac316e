use super::*;

#[test]
fn a_purchase_takes_its_price_and_adds_its_weight() {
    let mut fight = spring();
    let load = |fight: &Fight| f64::from(fight.now().load(fight.who("Ann").id));
    let before = load(&fight);
    fight
        .rule("buy ann 3 blankets")
        .logs("Ann gets blanket ×3 for 30d");
    assert_eq!(
        (fight.purse("Ann"), load(&fight) - before),
        ("970d".into(), 15.0)
    );
    // A sound thing fetches 60%.
    assert_eq!(fight.rule("sell ann 2 blankets").purse("Ann"), "982d");
    assert_eq!(fight.rule("buy ann 4 arrows").who("Ann").ammunition(), 24);
    assert_eq!(
        fight.rule("buy ann Silver cup: 0.5 for £1 2s").purse("Ann"),
        "713d"
    );
}

#[test]
fn a_purchase_past_the_purse_is_refused_or_forced_into_debt() {
    let mut fight = spring();
    assert_eq!(
        fight.refusal("buy ann 4 harp"),
        "that costs 1200d, and Ann has 1000d; \"force\" before the command does it anyway"
    );
    assert_eq!(fight.rule("force buy ann 4 harp").purse("Ann"), "-200d");
    for line in [
        "pay ann 1",
        "pay bob -5",
        "buy bob gizmo",
        "sell bob harp",
        "sell ann 5 harp",
        "buy bob mace for 1 for 2",
        "buy bob 200 daggers for 1",
    ] {
        fight.refusal(line);
    }
    assert_eq!(fight.rule("pay bob 250.5 to ann").purse("Ann"), "50.5d");
}

/// A Broadsword IV is 156d. Gold adds a quarter twice, and HarnMaster II multiplies by 1.25 twice.
#[test]
fn quality_has_its_price_in_either_book() {
    assert_eq!(
        spring()
            .rule("buy bob broadsword iv quality +2")
            .purse("Bob"),
        "766d"
    );
    assert_eq!(
        spring()
            .rules("option quality-prices harnmaster-2|buy bob broadsword iv quality 14")
            .purse("Bob"),
        "756d"
    );
}

/// Against a skill base of 12.
#[test]
fn haggling_is_harder_for_each_tenth() {
    for (percent, penalty) in [(10, 12), (20, 24), (50, 60), (60, 84)] {
        let mut fight = spring();
        fight
            .rule("edit ann Rhetoric 94")
            .rule(&format!("buy ann harp haggle {percent}"));
        assert_eq!(fight.open_test(), ("Ann", Haggle, 94 - penalty));
        assert_eq!(
            fight.roll(Haggle, MS).purse("Ann"),
            format!("{}d", 700 + 3 * percent)
        );
        assert_eq!(fight.undo(1).roll(Haggle, MF).purse("Ann"), "1000d");
    }
}

/// Bob weighs 150 pounds, which is size 6.
#[test]
fn armour_must_fit_and_weighs_by_its_size() {
    let mut fight = spring();
    assert!(
        fight
            .refusal("buy bob leather vest size 4")
            .contains("of size 6")
    );
    fight.rule("buy bob mail habergeon size 7 for 1");
    assert_eq!(f64::from(fight.who("Bob").sheet.armour[1].weight), 23.65);
}

/// A vest covers 27%: at 0.45 lb for each, scales weigh 12.15.
#[test]
fn scales_add_to_their_backing() {
    let mut fight = spring();
    fight.rule("buy bob scale on leather vest");
    assert_eq!(f64::from(fight.who("Bob").sheet.armour[1].weight), 16.2);
    assert!(
        fight
            .refusal("buy bob scale on mail habergeon")
            .contains("goes on Cloth, Quilt or Leather")
    );
}

#[test]
fn only_a_stranger_is_owed_a_fee() {
    let mut fight = spring();
    fight.rules("dice quick|wound bob hip edge 6|treat bob");
    assert!(fight.refusal("pay bob fees").contains("owes no fee"));
    fight.rules("add physician to Town|wound bob thigh edge 6|treat bob by physician");
    assert_eq!(fight.rule("pay bob fees").purse("Bob"), "997d");
}

/// Silk is 9.12d for each of a tunic's 57%.
#[test]
fn a_garment_keeps_the_price_of_its_cloth() {
    let mut fight = spring();
    assert_eq!(fight.rule("buy bob silk tunic").purse("Bob"), "480d");
    assert_eq!(fight.rule("sell bob silk tunic").purse("Bob"), "792d");
    assert!(
        fight
            .refusal("buy bob silk tunic quality +3")
            .starts_with("that costs")
    );
}
