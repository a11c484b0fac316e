//! The optional rules, and HarnMaster II's.

use super::Player;
use crate::{
    character::{Leaning, Particular},
    chargen::Switch,
    rules::Attribute,
};

#[test]
fn bonuses_stack_on_endurance() {
    let mut player = Player::with(&[Switch::BestOfFour, Switch::EnduranceDie]);
    player
        .later("Species", "human")
        .later("Endurance", "1 6 2 5 4");
    assert_eq!(player.score(Attribute::Endurance), 15);
    assert!(player.refusal("6 6 6").contains("4 numbers"));
    assert!(
        player
            .skip_to("Speed")
            .refusal("6 6 6 6")
            .contains("3 numbers")
    );
}

#[test]
fn a_parent_is_picked_from_three_who_are_free() {
    let mut player = Player::with(&[Switch::ParentOfThree, Switch::RerollUnfree]);
    player.later("Species", "human").later("Parent", "651");
    player.script("Parent: 5; Parent: 000; Parent: 901; Which of these: baron");
    assert_eq!(player.particular(Particular::Class), "nobility");
}

#[test]
fn a_natural_one_is_outcast_whatever_is_added() {
    let mut player = Player::with(&[Switch::EldestFavoured, Switch::SmallClans]);
    player
        .later("Species", "human")
        .later("Children", "6")
        .script("Is the clan: yes; Estrangement: 1");
    assert_eq!(player.particular(Particular::Estrangement), "outcast");
    assert_eq!(
        player
            .change("Estrangement", "12")
            .particular(Particular::Estrangement),
        "average"
    );
    assert_eq!(
        player
            .change("Estrangement", "00")
            .particular(Particular::Estrangement),
        "favourite"
    );
}

#[test]
fn a_noble_is_taller_and_the_urban_poor_shorter() {
    let mut player = Player::with(&[Switch::HeightModifiers]);
    player
        .later("Species", "human")
        .at("Sex", "male")
        .later("Parent", "baron")
        .later("Height", "20");
    assert_eq!(player.particular(Particular::Height), "6'0\"");
    assert_eq!(
        player
            .change("Parent", "longshoreman")
            .particular(Particular::Height),
        "5'8\""
    );
}

#[test]
fn a_swap_moves_the_dice_and_speed_follows_agility() {
    let mut player = Player::with(&[Switch::Swaps, Switch::SpeedLimit]);
    player
        .later("Species", "human")
        .at("Sex", "female")
        .later("Frame", "medium");
    player.later("Agility", "15").at("Speed", "5");
    assert_eq!(player.score(Attribute::Speed), 11);
    player
        .later("Aura", "9")
        .later("Swap which", "aur")
        .at("Swap aur", "agl");
    let scores = [Attribute::Agility, Attribute::Speed, Attribute::Aura]
        .map(|attribute| player.score(attribute));
    assert_eq!(scores, [9, 5, 17]);
}

#[test]
fn only_an_inferior_character_may_reroll() {
    let mut player = Player::plain(&[Switch::RerollInferior], "serf");
    assert_eq!(player.title(), "Morality");
    player.change("Strength", "=1").change("Will", "=2");
    assert_eq!(player.title(), "Morality", "they average 9 exactly");
    player
        .change("Will", "=1")
        .script("Inferior: yes; Strength: =16");
    assert_eq!(player.score(Attribute::Strength), 16);
}

#[test]
fn footsteps_add_or_take_half_a_skill_base() {
    let mut player = Player::plain(&[Switch::Footsteps], "metalsmith");
    player.later("Occupation", "metalsmith");
    assert_eq!(player.ml("Metalcraft"), 54);
    player.change("Occupation", "weaponcrafter");
    assert_eq!([player.ml("Metalcraft"), player.ml("Fletching")], [48, 30]);
}

#[test]
fn cheap_skills_and_ways_of_life() {
    let mut player = Player::plain(
        &[Switch::CheapSkills, Switch::WayOfLife, Switch::ChurchRitual],
        "gaoler",
    );
    player
        .later("Deity", "save")
        .later("Way of life", "sedentary")
        .later("Occupation", "cook")
        .later("Option point 1", "swimming");
    assert_eq!(
        [
            player.ml("Swimming"),
            player.ml("Condition"),
            player.ml("Ritual (Save-K'nor)")
        ],
        [36, 48, 14]
    );
}

#[test]
fn a_percentile_attribute_is_divided_by_five() {
    assert_eq!(
        Player::with(&[])
            .later("Strength", "63%")
            .score(Attribute::Strength),
        13
    );
}

#[test]
fn a_second_roll_confirms_the_race() {
    for (second, species) in [
        ("97", "Gargu-Hyeka"),
        ("00", "Gargu-Hyeka"),
        ("98", "Human"),
        ("12", "Human"),
    ] {
        let mut player = Player::with(&[Switch::RaceRolls]);
        player.later("Species", "95").at("The second", second);
        assert_eq!(player.particular(Particular::Species), species);
    }
}

#[test]
fn racial_adjustments_replace_golds() {
    let mut player = Player::with(&[Switch::RacialAdjustments]);
    player
        .later("Species", "arak")
        .later("Hearing", "10")
        .at("Smell", "10");
    assert_eq!(
        [
            player.score(Attribute::Hearing),
            player.score(Attribute::Smell)
        ],
        [12, 15]
    );
}

#[test]
fn a_rerolled_die_stands() {
    let mut player = Player::with(&[Switch::KeyReroll]);
    player.later("Species", "human").later("Endurance", "5 3 6");
    assert!(player.refusal("the 4").contains("unknown"));
    player
        .at("Endurance: reroll", "3")
        .at("Endurance: the new die", "2");
    assert_eq!(player.score(Attribute::Endurance), 13);
}

#[test]
fn a_d30_can_be_a_d3_and_a_d10() {
    let mut player = Player::with(&[]);
    assert_eq!(
        player
            .later("Month", "3")
            .at("Day", "2 7")
            .particular(Particular::Born),
        "17 Kelen"
    );
}

#[test]
fn traits_replace_morality() {
    let mut player = Player::plain(&[Switch::Traits], "serf");
    player.later("Modest", "=14").skip_to("Deity");
    assert_eq!(
        player
            .sheet()
            .background
            .personality
            .unwrap()
            .get(Leaning::Proud),
        6
    );
    assert!(!player.sheet().attributes.contains_key(&Attribute::Morality));
}

#[test]
fn a_spear_that_would_be_75_is_70_with_five_rolls() {
    let mut player = Player::plain(&[Switch::BeginningLimits], "gaoler");
    for attribute in ["Strength", "Dexterity", "Eyesight"] {
        player.change(attribute, "=25");
    }
    player
        .later("Occupation", "militia")
        .script("Trade skill: staves; Trade skill: net");
    player
        .change("Occupation", "mercenary")
        .script("Trade skill: whips; Trade skill: slings")
        .skip_to("Uses weapons");
    player.at("Uses weapons", "yes");
    assert_eq!(player.ml("Staves"), 70);
    // With an SB of 25, a roll of 46 beats 70 but not 71.
    for roll in ["45", "46", "46", "47", "1"] {
        player.at("Staves: development", roll);
    }
    assert_eq!(player.ml("Staves"), 72);
    assert!(!player.title().starts_with("Staves"));
}

#[test]
fn an_acolyte_has_more_piety_unless_irreverent() {
    let mut player = Player::plain(&[Switch::PriestlyPiety], "serf");
    player
        .script("Morality: 12; Deity: peoni; Piety: 22")
        .later("Occupation", "priest")
        .skip_to("Train for");
    assert!(player.refusal("yes").contains("too low"));
    player.script("Train: no; A cleric's: 5");
    assert_eq!(player.sheet().piety, 27);
    assert_eq!(player.at("Irreverent", "yes").sheet().piety, 24);
    assert_eq!(player.particular(Particular::Circle), "1");
}

#[test]
fn a_design_gets_nothing_for_free() {
    let mut player = Player::with(&[Switch::DesignFromRolls]);
    player
        .at("How is", "points")
        .later("Species", "human")
        .skip_to("Strength");
    assert!(player.refusal("=18").contains("must roll"));

    // Speed cannot fall below 7 with an Agility of 11, so only four points are refunded.
    let pool = |speed| {
        let mut player = Player::with(&[Switch::SpeedLimit]);
        player
            .at("How is", "points")
            .later("Species", "human")
            .at("Sex", "male")
            .later("Frame", "medium")
            .later("Raise and lower", speed);
        player.progress.pool
    };
    assert_eq!(pool("spd 3"), pool("spd 7"));
    assert_ne!(pool("spd 8"), pool("spd 7"));
}
