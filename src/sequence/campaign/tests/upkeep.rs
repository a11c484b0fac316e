use super::*;

/// Skills 4. Her skill base is 11.
#[test]
fn the_second_roll_must_beat_what_the_first_has_left() {
    let mut fight = spring();
    fight.rules("edit ann Riding 42|train ann riding hours 20|wait 30 days");
    assert_eq!(fight.today(), "1 Peonu 720, 00:00");
    fight.roll(Development, 32).roll(Development, 32);
    assert_eq!(fight.ml("Ann", "Riding"), 43);
    assert_eq!(fight.today(), "1 Peonu 720, 08:00");
}

#[test]
fn a_month_has_thirty_points_or_three_for_each_of_will() {
    for (setup, rolls) in [
        ("option bleeding off", 3),
        ("option monthly-points will|edit ann wil 9", 2),
        ("option monthly-points will|edit ann wil 14", 4),
    ] {
        let mut fight = spring();
        fight
            .rules(setup)
            .rules("practise ann longswords|wait 1 month");
        assert_eq!(fight.roll_each(Development, 100), rolls, "{setup}");
        assert_eq!(fight.ml("Ann", "Longswords"), 70 + rolls as i32);
    }
}

/// 20 points for the work and 8 for the teaching take 2 of the 30 to make three rolls, and 28 are left.
#[test]
fn training_is_topped_up_from_the_monthly_points() {
    let mut fight = spring();
    fight.rules("train ann shield hours 8 work 80|practise ann broadsword|wait 1 month");
    fight.roll_each(Development, 100);
    assert_eq!(
        (fight.ml("Ann", "Shield"), fight.ml("Ann", "Longswords")),
        (58, 72)
    );
}

#[test]
fn a_teacher_must_be_and_stay_twenty_ahead() {
    let mut fight = spring();
    assert!(
        fight
            .refusal("train bob shield with ann")
            .contains("an ML of 70")
    );
    fight
        .rules("edit ann Shield 70|train bob shield with ann|wait 2 months")
        .roll(Development, 100);
    fight.logs("Bob can learn no more Shield from that teacher");
    assert_eq!(fight.who("Bob").sheet.pursuits.training, None);
}

#[test]
fn practice_stops_at_its_limit_and_never_raises_initiative() {
    let mut fight = spring();
    fight.rules(
        "option practice-limits gold|edit ann Longswords 79|practise ann longswords|wait 2 months",
    );
    assert_eq!(fight.roll_each(Development, 100), 3);
    assert_eq!(fight.ml("Ann", "Longswords"), 80);
    assert!(
        fight
            .refusal("practise ann initiative")
            .starts_with("only a fight")
    );
    fight
        .rule("force practise ann initiative")
        .logs("Ann may do what the rules would not allow");
}

/// Hard practice leaves no point to protect anything. A 1 loses two, and a 4 nothing.
#[test]
fn an_unprotected_skill_declines_as_far_as_its_opening() {
    let mut fight = spring();
    fight
        .rules("option skill-decline gold|remove bob|wait 1 month")
        .asks("1 Peonu 720");
    fight.rules("practise ann longswords hard|wait 1 month");
    assert_eq!(fight.roll_each(Development, 1), 3);
    fight.roll_each(Decline, 1);
    assert_eq!(
        (fight.ml("Ann", "Longswords"), fight.ml("Ann", "Shield")),
        (70, 53)
    );
}

#[test]
fn weaponcraft_takes_three_months_to_open_and_a_weapon_none() {
    let mut fight = spring();
    fight
        .rules("learn bob weaponcraft|learn bob spear")
        .logs("Bob studies Weaponcraft until 1 Nolus 720")
        .logs("Bob opens Staves at 22");
    assert!(fight.refusal("learn bob weaponcraft").contains("already"));
    assert!(
        fight
            .shown("wait 90 days")
            .contains("Bob: opened Weaponcraft at 11.")
    );
}

#[test]
fn a_year_passes_in_one_command_with_a_digest() {
    let mut fight = spring();
    fight.rules("dice quick|edit ann Riding 10|practise ann riding");
    let digest = fight.shown("wait 1 year");
    assert_eq!(
        digest,
        format!(
            "1 Nuzyael 721, 08:00:\nAnn: Riding 10 → {}.",
            fight.ml("Ann", "Riding")
        )
    );
    assert!(fight.ml("Ann", "Riding") > 30);
    assert_eq!(fight.undo(1).today(), "1 Nuzyael 720, 08:00");
}

#[test]
fn time_runs_only_forwards_unless_it_is_forced() {
    let mut fight = spring();
    for (line, why) in [
        ("date 31 Peonu 720", "no day 31"),
        ("date 1 Smarch 720", "unknown month"),
        ("date 1 Peonu", "a year"),
        ("date 30 Morgat 719", "backwards"),
        ("date 1 Peonu 10000", "9999"),
        ("wait until 1 Peonu 719", "backwards"),
        ("wait until 1 Peonu 799", "10 years"),
    ] {
        assert!(fight.refusal(line).contains(why), "{line}");
    }
    assert_eq!(
        fight.rule("wait until 1 Nuzyael").today(),
        "1 Nuzyael 721, 08:00"
    );
    assert_eq!(
        fight.rule("force date 3 Kelen 700 14:30").today(),
        "3 Kelen 700, 14:30"
    );
    assert!(
        Fight::aftermath()
            .refusal("make ann dagger")
            .contains("needs a date")
    );
}

#[test]
fn a_new_script_takes_all_of_a_month() {
    let mut fight = spring();
    fight.rules(
        "train ann shield|practise ann dodge|wait 10 days|learn ann Scripts (Runic)|wait 25 days",
    );
    assert_eq!(fight.roll_each(Development, 100), 0);
}
