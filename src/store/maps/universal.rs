//! A Universal VTT file, as Dungeondraft and others write one. Its walls are in squares.

use serde::Deserialize;

use super::FEET_A_HEX;
use crate::map::{Barrier, Picture, Point, Segment};

#[derive(Deserialize)]
pub struct File {
    resolution: Resolution,
    /// Each is a wall from corner to corner.
    #[serde(default)]
    line_of_sight: Vec<Vec<Squares>>,
    #[serde(default)]
    objects_line_of_sight: Vec<Vec<Squares>>,
    #[serde(default)]
    portals: Vec<Portal>,
}

#[derive(Deserialize)]
struct Resolution {
    #[serde(default)]
    map_origin: Squares,
    map_size: Squares,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct Squares {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
struct Portal {
    bounds: [Squares; 2],
    #[serde(default)]
    closed: bool,
}

impl File {
    pub fn picture(&self, feet: Option<f64>) -> Picture {
        let scale = feet.unwrap_or(FEET_A_HEX) / FEET_A_HEX;
        let Resolution {
            map_origin: origin,
            map_size: size,
        } = self.resolution;
        let segment = |ends: [Squares; 2], barrier| Segment {
            ends: ends.map(|end| Point {
                x: (end.x - origin.x) * scale,
                y: (end.y - origin.y) * scale,
            }),
            barrier,
        };
        let corners = self
            .line_of_sight
            .iter()
            .chain(&self.objects_line_of_sight)
            .flat_map(|wall| wall.windows(2));
        let walls = corners.map(|pair| segment([pair[0], pair[1]], Barrier::Wall));
        let doors = self.portals.iter().map(|portal| {
            segment(
                portal.bounds,
                if portal.closed {
                    Barrier::Door
                } else {
                    Barrier::OpenDoor
                },
            )
        });
        Picture {
            size: Point {
                x: size.x * scale,
                y: size.y * scale,
            },
            segments: walls.chain(doors).collect(),
        }
    }
}
