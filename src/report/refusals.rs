//! Why an answer is refused, in words.

use crate::sequence::{Question, Refusal, Restriction, Scene};

/// Why an answer was not taken.
pub fn refusal(now: Scene, question: &Question, refusal: Refusal) -> String {
    let who = question.key.who.map_or("", |who| now.fight[who].name());
    let why = match refusal {
        Refusal::Impossible(dice) => {
            return format!(
                "{dice} gives {} to {}",
                dice.range().start(),
                dice.range().end()
            );
        }
        Refusal::NotAsked => return "that is no answer to this question".into(),
        Refusal::Barred(restriction) => match restriction {
            Restriction::Engaged => format!("{who} is engaged"),
            Restriction::Unengaged => format!("{who} is not engaged"),
            Restriction::NoFoeBeside => format!("no foe is beside {who}"),
            Restriction::NoFoe => "there is no foe left to reach".into(),
            Restriction::Prone => format!("{who} is prone"),
            Restriction::Upright => format!("{who} is not prone"),
            Restriction::Lame => format!("{who} has a useless leg"),
            Restriction::InShock => format!("{who} is in shock"),
            Restriction::Surrendered => format!("{who} has surrendered"),
            Restriction::Helpless => format!("{who} is helpless"),
            Restriction::Stunned => format!("{who} is stunned"),
            Restriction::NothingToHand => format!("{who} has nothing to draw or pick up"),
            Restriction::NobodyBleeding => "nobody is bleeding".into(),
            Restriction::SwitchedOff => "that rule option is off".into(),
            Restriction::InHold => format!("{who} is in a hold"),
            Restriction::HandsFull => format!("{who} has no hand free"),
            Restriction::CannotDodge => "only the unengaged can keep up an active dodge".into(),
            Restriction::SteedStunned => format!("{who}'s steed is stunned"),
            Restriction::NotTaught => format!("{who}'s church does not teach that"),
Restriction::HigherCircle => format!("that is of a higher circle than {who}'s"),
Restriction::TooLittlePiety => format!("{who} has too little piety for that"),
Restriction::TooFar => "that is too far".into(),
            Restriction::NoWay => format!("{who} has no way there"),
            Restriction::NoRoom => format!("{who} has no room for that"),
            Restriction::OutOfSight => format!("{who} has no line of sight"),
            Restriction::NoFoeToEngage => format!("no foe is near enough for {who} to engage with half a move"),
            Restriction::AlreadyThere => return format!("{who} is there already"),
            Restriction::NoRun => "the steed cannot cover its least distance at that gait, turning as little as it must".into(),
            Restriction::TooHeavy => format!("that is too heavy for {who}"),
            Restriction::ReactionZone => format!("a foe is too near for {who} to rest"),
            Restriction::NothingToShoot => {
                format!("{who} has nothing ready to shoot, throw or load")
            }
            Restriction::NotBetweenNpcs => {
                "quick combat is between NPCs within reach of each other".into()
            }
            Restriction::Mounted => format!("{who} is mounted"),
            Restriction::Afoot => format!("{who} is not mounted"),
            Restriction::NoSteed => "there is no free steed".into(),
            Restriction::Skittish => "that steed will only dodge".into(),
            Restriction::NoRite => format!("{who} has no power, Ritual skill or piety"),
            Restriction::NobodyToCarry => "nobody needs carrying".into(),
            Restriction::Mood(state) => format!("{who} is {state}"),
            Restriction::NotThisPhase => "that cannot be done in this phase".into(),
            Restriction::Surrounded => "that foe is surrounded already".into(),
            Restriction::StandingFoeFirst => {
                format!("{who} must face a standing foe before a prone one")
            }
        },
    };
    forcible(&why)
}

pub fn forcible(why: &str) -> String {
    format!("{why}; \"force\" overrules that")
}
