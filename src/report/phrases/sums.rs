//! A target number and its terms in words.

use crate::{
    encounter::{Cause, TargetNumber, Term},
    words::{Word, signed},
};

pub fn cause(cause: &Cause) -> String {
    let word = match cause {
        Cause::Skill(skill) => &skill.0,
        Cause::Gm(name) | Cause::Power(name) => name,
        Cause::Attribute(attribute) => return format!("5×{}", attribute.word().to_uppercase()),
        Cause::Untrained => "untrained",
        Cause::Penalty => "penalty",
        Cause::Fresher => "freshness",
        Cause::LessHurt => "soundness",
        Cause::Encumbrance => "encumbrance",
        Cause::Speciality => "speciality",
        Cause::OneHand => "one hand",
        Cause::WrongHand => "wrong hand",
        Cause::TwoHands => "two hands",
        Cause::Tied => "tied on",
        Cause::TooHeavy => "too heavy",
        Cause::Aim => "aim",
        Cause::Weapons => "weapons",
        Cause::ProneFoe => "foe prone",
        Cause::Prone => "prone",
        Cause::Outnumbered => "outnumbered",
        Cause::Stunned => "stunned",
        Cause::Wounded => "wound",
        Cause::Severity => "severity",
        Cause::Range => "range",
        Cause::Size => "size",
        Cause::Wind => "wind",
        Cause::Moving => "moving",
        Cause::TargetMoving => "target moving",
        Cause::Mounted => "mounted",
        Cause::Missile => "missile",
        Cause::TooStrong => "bow too strong",
        Cause::Hold => "hold",
        Cause::Leap => "leap",
        Cause::NoStyle => "no style",
        Cause::Team => "Team Initiative",
        Cause::Joust => "Joust",
        Cause::Length => "length",
        Cause::Shield => "shield",
        Cause::Overloaded => "overloaded",
        Cause::ArmourClass => "armour class",
        Cause::WeaponClass => "weapon class",
        Cause::Situation => "situation",
        Cause::Berserk => "berserk",
        Cause::Confidence => "confidence",
        Cause::Quality => "weapon quality",
        Cause::Enchanted => "enchanted",
        Cause::Burden => "burden",
        Cause::Eyes => "eyes",
        Cause::Luck => "luck",
        Cause::Treatment => "treatment",
        Cause::Supplies => "supplies",
        Cause::Delay => "delay",
        Cause::Beast => "animal",
        Cause::Rate(rate) => return rate.to_string(),
        Cause::Physician => "physician",
        Cause::Rest => "rest",
        Cause::Medicine => "medicine",
        Cause::Contagion => "contagion",
        Cause::Hunger => "hunger",
        Cause::Factor(factor) => factor.word(),
        Cause::Multiple(times, attribute) => {
            return format!("{times}×{}", attribute.word().to_uppercase());
        }
        Cause::Charm(charm) => charm.word(),
    };
    word.to_owned()
}

pub fn term(Term(why, amount): &Term) -> String {
    format!("{} {}", signed(*amount), cause(why))
}

/// Whether the figure that a sum starts from is given its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Base {
    Named,
    Bare,
}

/// "68 = Shield 75 −17 penalty +10 weapons".
pub fn arithmetic(target: &TargetNumber, naming: Base) -> String {
    let modifiers = target.modifiers();
    let mut text = format!("{} = ", target.eml());
    if naming == Base::Named || modifiers.is_empty() {
        text += &format!("{} ", cause(target.ability()));
    }
    text += &target.base().to_string();
    text.extend(
        modifiers
            .iter()
            .map(|modifier| format!(" {}", term(modifier))),
    );
    if target.eml() != target.sum() {
        text += if target.sum() > target.eml() {
            " (at most 95)"
        } else {
            " (at least 5)"
        };
    }
    text
}
