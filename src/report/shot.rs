//! A missile attack in words, a particular at a time.

use super::phrases::{hexes_in_words, means};
use crate::{
    encounter::{Cover, Id, Shot, Wind},
    sequence::Scene,
};

pub fn cover(cover: Cover) -> String {
    match cover {
        Cover::None => "none".into(),
        Cover::Shield => "shield".into(),
        Cover::Rows(row) => format!("to row {row}"),
    }
}

pub fn wind(wind: Wind) -> String {
    match wind {
        Wind::Calm => "calm".into(),
        Wind::Cross(force) => format!("cross {force}"),
        Wind::Head => "head".into(),
        Wind::Tail => "tail".into(),
    }
}

/// "Brigand 2, Longbow 60, 8 hexes, 11C, moving", and whatever else is out of the ordinary.
pub fn describe(now: Scene, shooter: Id, shot: Shot) -> String {
    let mut words = vec![
        now[shot.target].name().to_string(),
        means(now, shooter, shot.means),
        hexes_in_words(shot.hexes),
        shot.aim.map_or("mark".into(), |spot| spot.to_string()),
        shot.activity.to_string(),
    ];
    words.extend((shot.cover != Cover::None).then(|| format!("cover {}", cover(shot.cover))));
    words.extend((shot.wind != Wind::Calm).then(|| format!("wind {}", wind(shot.wind))));
    words.extend(shot.moving.then(|| "walking".into()));
    words.join(", ")
}
