//! A target number and its terms in words.

use unicode_width::UnicodeWidthStr;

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

/// For the commonest of the long words, where room is short.
const SHORT_FORMS: [(&str, &str); 5] = [
    ("encumbrance", "enc"),
    ("outnumbered", "outnum"),
    ("speciality", "spec"),
    ("penalty", "pen"),
    ("weapons", "wpn"),
];

/// A sum in no more than `width` cells, if every figure can be kept. The smallest terms lose their words first.
pub fn abridge(sum: &str, width: usize) -> String {
    let mut text = sum.to_owned();
    for (word, short) in SHORT_FORMS {
        if text.width() > width {
            text = text.replace(word, short);
        }
    }
    let words: Vec<&str> = text.split(' ').collect();
    let terms = words.chunk_by(|_, next| next.starts_with(char::is_lowercase));
    let mut terms: Vec<String> = terms.map(|term| term.join(" ")).collect();
    while terms.join(" ").width() > width {
        let sized = terms
            .iter_mut()
            .filter_map(|term| Some((size(term)?, term)));
        let Some((_, smallest)) = sized.min_by_key(|&(size, _)| size) else {
            break;
        };
        smallest.replace_range(smallest.find(' ').unwrap_or_default().., "…");
    }
    terms.join(" ")
}

/// Of a modifier that still has its words, whichever its sign.
fn size(term: &str) -> Option<u32> {
    let (figure, _) = term.split_once(' ')?;
    figure.strip_prefix(['+', '−'])?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_keeps_every_figure_and_cuts_no_word_in_two() {
        let sum = "33 = 55 +5 one hand −17 penalty −10 outnumbered";
        assert_eq!(abridge(sum, 47), sum);
        assert_eq!(
            abridge(sum, 42),
            "33 = 55 +5 one hand −17 penalty −10 outnum"
        );
        assert_eq!(abridge(sum, 30), "33 = 55 +5… −17 pen −10 outnum");
        assert_eq!(abridge(sum, 5), "33 = 55 +5… −17… −10…");
    }
}
