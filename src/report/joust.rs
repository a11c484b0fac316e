//! The score of a joust.

use crate::{
    encounter::{Event, Id},
    game::Game,
    rules::Matrix,
};

pub struct JoustScore {
    pub riders: [Id; 2],
    pub points: [u8; 2],
    pub tilts: usize,
    pub winner: Option<Id>,
}

/// Of the joust that is being run, or that has just ended the fight.
pub fn joust_score(game: &Game) -> Option<JoustScore> {
    // After the joust's own turn come the verdict's and the aftermath's.
    let turns = if game.now().verdict.is_some() { 3 } else { 1 };
    (0..game.turn_count())
        .rev()
        .take(turns)
        .find_map(|turn| score(game.events(turn)))
}

fn score(events: &[Event]) -> Option<JoustScore> {
    let mut score: Option<JoustScore> = None;
    for event in events {
        match (event, &mut score) {
            (
                &Event::Struggled {
                    who,
                    foe,
                    matrix: Matrix::Joust,
                },
                score,
            ) => {
                score
                    .get_or_insert(JoustScore {
                        riders: [who, foe],
                        points: [0; 2],
                        tilts: 0,
                        winner: None,
                    })
                    .tilts += 1;
            }
            (&Event::Scored { who, total }, Some(score)) => {
                score.points[usize::from(who == score.riders[1])] = total
            }
            (&Event::JoustWon(who), Some(score)) => score.winner = Some(who),
            _ => {}
        }
    }
    score
}
