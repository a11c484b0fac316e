//! A small picture of a body, with its wounds marked.

use ratatui::text::{Line, Span};

use crate::{
    character::{Severity, Wound},
    encounter::Combatant,
    rules::{Body, End, Limb, Part, Side},
    tui::theme::Theme,
};

/// Each row is the drawing, and then what each of its cells stands for: h head, t trunk, w wing,
/// q tail; and, facing us, r/l the right and left arm or foreleg and R/L the legs behind.
type Drawing = &'static [(&'static str, &'static str)];

const PERSON: Drawing = &[(" O ", " h "), ("/█\\", "rtl"), ("/ \\", "R L")];
const TALL_PERSON: Drawing = &[
    ("  O  ", "  h  "),
    ("┌─█─┐", "rrtll"),
    ("╵ █ ╵", "r t l"),
    (" ┌┴┐ ", " RtL "),
    (" ┘ └ ", " R L "),
];
const BEAST: Drawing = &[("o    ", "h    "), ("▀███~", "htttq"), ("││ ││", "rl RL")];
const BIRD: Drawing = &[("  o  ", "  h  "), ("^^█^^", "wwtww"), (" ╯v╰ ", " RqL ")];
const SERPENT: Drawing = &[("o╮  ", "hh  "), ("╭╯╭~", "tttq"), ("╰─╯ ", "ttt ")];

pub fn figure(combatant: &Combatant, height: usize, theme: Theme) -> Vec<Line<'static>> {
    let body = combatant.sheet.body;
    let drawing = match body {
        Body::Humanoid if height >= TALL_PERSON.len() => TALL_PERSON,
        Body::Humanoid => PERSON,
        Body::Quadruped => BEAST,
        Body::Avian => BIRD,
        Body::Serpentine => SERPENT,
    };
    let is_drawn = |region| drawing.iter().any(|(_, regions)| regions.contains(region));
    let drawn_at = |wound: &Wound| {
        Some(region(wound, body))
            .filter(|&region| is_drawn(region))
            .unwrap_or('t')
    };
    let cell = |(stroke, region): (char, char)| match combatant
        .wounds
        .iter()
        .filter(|wound| drawn_at(wound) == region)
        .map(|wound| wound.severity)
        .max()
    {
        None => Span::styled(stroke.to_string(), theme.faint()),
        Some(severity) => Span::styled(mark(severity), theme.harm().bold()),
    };
    drawing
        .iter()
        .map(|(strokes, regions)| strokes.chars().zip(regions.chars()).map(cell).collect())
        .collect()
}

pub fn mark(severity: Severity) -> &'static str {
    match severity {
        Severity::Minor => "x",
        Severity::Serious => "X",
        Severity::Grievous => "#",
    }
}

fn region(wound: &Wound, body: Body) -> char {
    match (wound.location.limb(body), wound.location.part) {
        (Some(Limb::Arm(side) | Limb::Leg(side, End::Fore)), _) => {
            if side == Side::Right {
                'r'
            } else {
                'l'
            }
        }
        (Some(Limb::Leg(side, _)), _) => {
            if side == Side::Right {
                'R'
            } else {
                'L'
            }
        }
        (None, Part::Skull | Part::Eye | Part::Face | Part::Neck) => 'h',
        (None, Part::Wing) => 'w',
        (None, Part::Tail) => 'q',
        (None, _) => 't',
    }
}
