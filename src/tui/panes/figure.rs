//! A picture of a body in half blocks, with its wounds marked.

use ratatui::text::{Line, Span};
use tiny_sort::stable::sort_by_key;

use super::Look;
use crate::{
    character::{Severity, Wound},
    encounter::Id,
    report::Weight,
    rules::{Body, End, Limb, Location, Part, Side},
};

/// Rows of pixels, two to a line of text. Each letter is a part, as [`letter`] has them.
type Drawing = &'static [&'static str];

/// For each body, from the smallest to the largest.
#[rustfmt::skip]
const PERSON: &[Drawing] = &[&[
    "  k  ",
    "sstss",
    "o t o",
    "  a  ",
    " i i ",
    " c c ",
],&[
    "   kkk   ",
    "   fff   ",
    "    n    ",
    " sstttss ",
    "uu ttt uu",
    "e  aaa  e",
    "o  aaa  o",
    "h  pgp  h",
    "  ii ii  ",
    "  jj jj  ",
    "  cc cc  ",
    " FFF FFF ",
],&[
    "      kkk      ",
    "     kkkkk     ",
    "     fffff     ",
    "      fff      ",
    "       n       ",
    "   ssstttsss   ",
    "  ssstttttsss  ",
    "  uu ttttt uu  ",
    " uu  ttttt  uu ",
    " uu  ttttt  uu ",
    " ee  aaaaa  ee ",
    " o   aaaaa   o ",
    "oo   aaaaa   oo",
    "o    ppgpp    o",
    "h   pppgppp   h",
    "    iii iii    ",
    "    iii iii    ",
    "    iii iii    ",
    "    jj   jj    ",
    "    jj   jj    ",
    "    cc   cc    ",
    "    cc   cc    ",
    "    cc   cc    ",
    "   FFF   FFF   ",
]];
#[rustfmt::skip]
const BEAST: &[Drawing] = &[&[
    "kk   ",
    " n   ",
    " ttaq",
    " tta ",
    " o c ",
    " o c ",
], &[
    "         ",
    "         ",
    " k       ",
    "fkn      ",
    "  nn    q",
    "  tttaap ",
    "  tttaap ",
    "  o    c ",
    "  o    c ",
    "  o    c ",
], &[
    "               ",
    "               ",
    "               ",
    "               ",
    "               ",
    "               ",
    "  k            ",
    " kkn           ",
    "ffknn          ",
    "f  nnn        q",
    "    ttttaaaappq",
    "    ttttaaaapp ",
    "    ttttaaaapp ",
    "    ttttaaa cc ",
    "    oo      cc ",
    "    o o    c c ",
    "    o o    c c ",
    "    o o    c c ",
]];
#[rustfmt::skip]
const BIRD: &[Drawing] = &[&[
    "  k  ",
    "w n w",
    "wwtww",
    " wtw ",
    "  q  ",
    " c c ",
], &[
    "         ",
    "         ",
    "    k    ",
    "w   n   w",
    "ww  t  ww",
    "wwwtttwww",
    " wwtttww ",
    "   aaa   ",
    "   cqc   ",
    "  c q c  ",
]];
#[rustfmt::skip]
const SERPENT: &[Drawing] = &[&[
    "kk   ",
    " n   ",
    " ttt ",
    "   a ",
    "qqaa ",
    "     ",
], &[
    "         ",
    "         ",
    "fkk      ",
    "  nn     ",
    "   tttt  ",
    "      tt ",
    "  aaaaa  ",
    " aa      ",
    "  qqqqq  ",
    "       qq",
]];

/// A column and a line of text.
type Cell = (usize, usize);

/// The largest that fits in so many lines.
pub fn figure(look: Look, who: Id, height: usize) -> Vec<Line<'static>> {
    let one = &look.now[who];
    let drawings = match one.sheet.body {
        Body::Humanoid => PERSON,
        Body::Quadruped => BEAST,
        Body::Avian => BIRD,
        Body::Serpentine => SERPENT,
    };
    let drawing = drawings
        .iter()
        .rev()
        .find(|drawing| drawing.len() <= 2 * height)
        .unwrap_or(&drawings[0]);
    let mut wounds: Vec<(&Wound, Vec<Cell>)> = one
        .wounds
        .iter()
        .map(|wound| (wound, cells_of(drawing, one.sheet.body, wound.location)))
        .collect();
    sort_by_key(&mut wounds, |(wound, _)| wound.severity);
    let sound = look.theme.faint();
    // Half blocks have no likeness in ASCII.
    let block = |drawing, cell| match block(drawing, cell) {
        "▀" | "▄" if look.theme.ascii => "█",
        block => block,
    };
    let span = |cell: Cell| {
        let style = |wound: &Wound| {
            look.theme
                .weight(Weight::of_wound(wound).max(Weight::Serious))
        };
        let marked = wounds
            .iter()
            .rev()
            .find(|(_, cells)| cells.get(cells.len() / 2) == Some(&cell));
        match (
            marked,
            wounds.iter().rev().find(|(_, cells)| cells.contains(&cell)),
        ) {
            (Some((wound, _)), _) => Span::styled(mark(wound.severity), style(wound).reversed()),
            (None, Some((wound, _))) => Span::styled(block(drawing, cell), style(wound)),
            (None, None) => Span::styled(block(drawing, cell), sound),
        }
    };
    let line = |y| (0..drawing[0].len()).map(|x| span((x, y))).collect();
    (0..drawing.len() / 2).map(line).collect()
}

pub fn mark(severity: Severity) -> &'static str {
    match severity {
        Severity::Minor => "x",
        Severity::Serious => "X",
        Severity::Grievous => "!",
    }
}

fn block(drawing: Drawing, (x, y): Cell) -> &'static str {
    match [2 * y, 2 * y + 1].map(|row| drawing[row].as_bytes()[x] != b' ') {
        [true, true] => "█",
        [true, false] => "▀",
        [false, true] => "▄",
        [false, false] => " ",
    }
}

/// Those of that place; or, if it is too small to be drawn, of the nearest that is.
fn cells_of(drawing: Drawing, body: Body, location: Location) -> Vec<Cell> {
    let middle = drawing[0].len() / 2;
    let faces_us = matches!(body, Body::Humanoid | Body::Avian);
    let cells = |(wanted, side): (u8, Option<Side>)| {
        let is_on_its_side = |x: usize| match side.filter(|_| faces_us) {
            Some(Side::Right) => x < middle,
            Some(Side::Left) => x > middle,
            None => true,
        };
        let pixels = drawing.iter().enumerate().flat_map(|(row, letters)| {
            letters
                .bytes()
                .enumerate()
                .map(move |(x, letter)| (letter, (x, row / 2)))
        });
        let found: Vec<Cell> = pixels
            .filter(|&(letter, (x, _))| letter == wanted && is_on_its_side(x))
            .map(|(_, cell)| cell)
            .collect();
        (!found.is_empty()).then_some(found)
    };
    let mut places = location
        .inwards()
        .map(|place| (letter(place, body), place.side));
    places.find_map(cells).unwrap_or_default()
}

fn letter(place: Location, body: Body) -> u8 {
    match (place.part, place.limb(body)) {
        (_, Some(Limb::Leg(_, End::Fore))) => b'o',
        (part, _) if part.is_below_hip() && body != Body::Humanoid => b'c',
        (Part::Skull, _) => b'k',
        (Part::Eye | Part::Face, _) => b'f',
        (Part::Neck, _) => b'n',
        (Part::Shoulder, _) => b's',
        (Part::UpperArm, _) => b'u',
        (Part::Elbow, _) => b'e',
        (Part::Forearm, _) => b'o',
        (Part::Hand, _) => b'h',
        (Part::Wing, _) => b'w',
        (Part::Thorax | Part::Steed | Part::Rider, _) => b't',
        (Part::Abdomen, _) => b'a',
        (Part::Hip, _) => b'p',
        (Part::Groin, _) => b'g',
        (Part::Tail, _) => b'q',
        (Part::Thigh, _) => b'i',
        (Part::Knee, _) => b'j',
        (Part::Calf, _) => b'c',
        (Part::Foot, _) => b'F',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_is_a_rectangle_with_a_place_for_every_wound() {
        let bodies = [
            (Body::Humanoid, PERSON),
            (Body::Quadruped, BEAST),
            (Body::Avian, BIRD),
            (Body::Serpentine, SERPENT),
        ];
        for (body, drawings) in bodies {
            for drawing in drawings {
                assert!(
                    drawing.len() % 2 == 0
                        && drawing.iter().all(|row| row.len() == drawing[0].len())
                );
                for part in Part::anatomy() {
                    assert!(
                        !cells_of(drawing, body, Location::new(part, Side::Left)).is_empty(),
                        "{body} {part}"
                    );
                }
            }
        }
    }

    #[test]
    fn their_right_hand_is_on_our_left() {
        let hand = cells_of(
            PERSON[1],
            Body::Humanoid,
            Location::new(Part::Hand, Side::Right),
        );
        assert_eq!(hand, [(0, 3)]);
    }
}
