//! What someone is in the middle of, under phases or counts.

use unicode_width::UnicodeWidthStr;

use crate::{
    encounter::{Combatant, Intent},
    sequence::Scene,
};

/// What they are in the middle of, with a mark for each count or phase to come.
pub fn timeline(now: Scene, combatant: &Combatant, width: usize) -> String {
    const MOST_MARKS: u8 = 12;
    let Some(underway) = combatant
        .tactics
        .underway
        .as_ref()
        .filter(|_| now.verdict.is_none())
    else {
        return String::new();
    };
    let (filler, last, deed) = match underway.intent {
        Intent::Strike(_) => ("·", "!", "strike"),
        Intent::Shoot(_) => ("·", "!", "shoot"),
        Intent::Cast(_) => ("·", "!", "cast"),
        Intent::Engage(_) => (">", "!", "engage"),
        Intent::Move(..) | Intent::Follow(_) => (">", ">", "move"),
        Intent::Recover => ("-", "-", "recover"),
        Intent::Busy => ("-", "-", "busy"),
        Intent::Load => ("·", "!", "load"),
        Intent::Stunned => ("-", "-", "stunned"),
        Intent::Surprised => ("-", "-", "surprised"),
    };
    let marks = match underway.left {
        left @ ..=MOST_MARKS => format!("{}{last} ", filler.repeat(left.saturating_sub(1).into())),
        left => format!("{left}{last} "),
    };
    let mark = underway
        .intent
        .other()
        .map(|other| format!("{marks}{deed} {} ", now[other].name()));
    let mut wordings = mark.into_iter().chain([format!("{marks}{deed} "), marks]);
    wordings
        .find(|wording| wording.width() <= width)
        .unwrap_or_else(|| format!("{}{last} ", underway.left))
}
