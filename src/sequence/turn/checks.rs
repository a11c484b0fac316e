//! The book's procedures that the GM can call for by name.

use crate::{
    encounter::Id,
    sequence::{
        harm::{
            drowning, falling, falling::OnTheWay, fumble, fumble::Occasion, shock, stumble,
            unhorsing,
        },
        mind::{miracles, morale, prayer},
        mounted::jump,
        movement::{grope, steed_command},
        question::Check,
        referee::{Referee, Step},
        supplement::checks,
    },
};

pub fn check(referee: &mut Referee, who: Id, check: Check) -> Step<()> {
    match check {
        Check::Shock(level) => shock::shock_roll(referee, who, level).map(drop),
        Check::Stumble => stumble::stumble_with_steed(referee, who).map(drop),
        Check::Fumble => {
            let held = referee
                .now()
                .hands(who)
                .find_map(|hand| referee.now().fight[who].in_hand(hand))
                .map(|(slot, _)| slot);
            held.map_or(Ok(()), |slot| {
                fumble::fumble(referee, who, slot, Occasion::Mishap).map(drop)
            })
        }
        Check::Unhorsing => unhorsing::unhorsing_roll(referee, who).map(drop),
        Check::Morale => morale::test(referee, who).map(drop),
        Check::Command(steed) => steed_command::command_from_afoot(referee, who, steed),
        Check::Reaction => checks::react(referee, who),
        Check::Luck => checks::luck(referee, who),
        Check::Hook => checks::throw_hook(referee, who),
        Check::Cold => checks::freeze(referee, who),
        Check::Travel(hours) => {
            checks::travel(referee, who, hours);
            Ok(())
        }
        Check::Strain => falling::strain(referee, who),
        Check::Aural => miracles::aural_shock(referee, who),
        Check::Prayer => prayer::pray(referee, who),
        Check::Jump(gait) => jump::jump(referee, who, gait).map(drop),
        Check::Obstacle(gait, obstacle) => jump::meet_obstacle(referee, who, gait, obstacle),
        Check::Snatch(rival) => grope::snatch(referee, [who, rival]),
        Check::FallOn(feet, other) => falling::fall_on(referee, who, feet, other),
        Check::Swim(difficulty) => drowning::swim(referee, who, difficulty),
        Check::Fall {
            feet,
            surface,
            grabbing,
        } => {
            let on_the_way = if grabbing {
                OnTheWay::Handhold
            } else {
                OnTheWay::Nothing
            };
            falling::fall(referee, who, feet, surface, on_the_way)
        }
    }
}
