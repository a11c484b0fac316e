use serde_json::{Value, json};

use super::*;
use crate::{
    fixture::Fight,
    map::{Doors, tests::hex},
};

fn imported(file: &Value, feet: Option<f64>) -> Result<ImportedMap, FileError> {
    convert(
        &Source {
            path: "hut.json".into(),
            text: file.to_string(),
        },
        feet,
    )
}

/// A picture of 10 by 8 squares, which a quarter's padding starts at (300, 200). A hut fills (2, 2) to (7, 6).
fn scene(east_wall: &Value) -> Value {
    let mut gap = json!({"c": [1000, 550, 1000, 650]});
    gap.as_object_mut()
        .unwrap()
        .extend(east_wall.as_object().unwrap().clone());
    let wall = |c: [i32; 4]| json!({"c": c, "move": 20, "sight": 20, "door": 0, "ds": 0});
    let walls = [
        [500, 400, 1000, 400],
        [500, 400, 500, 800],
        [500, 800, 1000, 800],
        [1000, 400, 1000, 550],
        [1000, 650, 1000, 800],
    ];
    json!({
        "name": "A \"hut\" \\ shed", "width": 1000, "height": 800, "padding": 0.25,
        "grid": {"type": 1, "size": 100, "distance": 5, "units": "ft"},
        "walls": walls.map(wall).into_iter().chain([gap]).collect::<Vec<_>>(),
    })
}

fn kinds(map: &ImportedMap) -> Vec<Barrier> {
    map.counts().into_keys().collect()
}

#[test]
fn a_scene_is_sized_by_its_picture_and_its_room_is_shut_in() {
    let ImportedMap { map, .. } = imported(&scene(&json!({"door": 1})), None).unwrap();
    // 10 / 0.866 rounds up to 12.
    assert_eq!((map.columns(), map.rows()), (14, 10));
    // The centre of 0706 is (4.4, 4.25).
    assert!(!map.connects(hex("0706"), hex("0101"), Doors::Open));
    assert!(map.connects(hex("0706"), hex("0101"), Doors::Unlocked));
    // The west wall, at 2, is between the centres of columns 4 (1.85) and 5 (2.71).
    assert_eq!(map.between(hex("0405"), hex("0505")), Barrier::Wall);
}

#[test]
fn each_kind_of_foundry_wall_has_its_edge() {
    use Barrier::*;
    for (wall, kind) in [
        (json!({"door": 1, "ds": 0}), Some(Door)),
        (json!({"door": 1, "ds": 1}), Some(OpenDoor)),
        (json!({"door": 1, "ds": 2, "move": 0}), Some(LockedDoor)),
        (json!({"door": 2}), Some(SecretDoor)),
        (json!({"move": 20, "sight": 0}), Some(Window)),
        (json!({"move": 0, "sight": 10, "dir": 1}), Some(Curtain)),
        (json!({"move": 0, "sight": 0}), Option::None),
    ] {
        assert_eq!(
            kinds(&imported(&scene(&wall), Option::None).unwrap()),
            [Wall].into_iter().chain(kind).collect::<Vec<_>>(),
            "{wall}"
        );
    }
}

#[test]
fn a_door_too_narrow_for_an_edge_takes_the_nearest_wall() {
    let mut file = scene(&json!({}));
    file["walls"]
        .as_array_mut()
        .unwrap()
        .push(json!({"c": [700, 400, 705, 400], "door": 1}));
    assert_eq!(imported(&file, None).unwrap().counts()[&Barrier::Door], 1);
}

#[test]
fn metres_and_the_feet_flag_change_the_scale() {
    let rows = |file: &Value, feet| imported(file, feet).unwrap().map.rows();
    let mut file = scene(&json!({}));
    assert_eq!(rows(&file, Some(10.0)), 16 + 2);
    file["grid"] = json!({"size": 100, "distance": 3, "units": "m"});
    // 24 metres are 78.7 feet.
    assert_eq!(rows(&file, None), 16 + 2);
}

#[test]
fn a_universal_file_starts_at_its_origin_and_a_portal_is_open_unless_closed() {
    let points = |points: &[(i32, i32)]| {
        points
            .iter()
            .map(|(x, y)| json!({"x": x + 20, "y": y}))
            .collect::<Vec<_>>()
    };
    let file = |closed: bool| {
        json!({
            "resolution": {"map_origin": {"x": 20, "y": 0}, "map_size": {"x": 10, "y": 8}},
            "line_of_sight": [points(&[(7, 3), (7, 2), (2, 2), (2, 6)])],
            "objects_line_of_sight": [points(&[(2, 6), (7, 6), (7, 5)])],
            "portals": [{"bounds": points(&[(7, 3), (7, 5)]), "closed": closed}],
        })
    };
    for closed in [true, false] {
        let map = imported(&file(closed), None).unwrap().map;
        assert_eq!(map.connects(hex("0706"), hex("0101"), Doors::Open), !closed);
    }
}

#[test]
fn what_is_written_opens_as_the_same_map() {
    let imported = imported(&scene(&json!({"door": 2})), None).unwrap();
    let fight = Fight::prepared(&imported.written());
    assert_eq!(fight.now().map(), Some(&imported.map));
    assert_eq!(&*fight.game().name, "A \"hut\" \\ shed");
}

#[test]
fn a_file_with_no_map_or_past_a_limit_is_refused() {
    let with = |field: &str, value: Value| {
        let mut file = scene(&json!({}));
        file[field] = value;
        file
    };
    for (file, why) in [
        (json!({"name": "An actor"}), "it has no map"),
        (json!("text"), "neither a Foundry scene"),
        (with("width", json!(8500)), "not 101 by 10"),
        (with("height", json!(1e300)), "from 1 to 99"),
        (with("height", json!(0)), "no size"),
        (with("grid", json!({"size": 0})), "no size"),
        (with("grid", json!(100)), "Foundry 10 or later"),
        (
            with("walls", json!(vec![json!({"c": [0, 0, 1, 1]}); 50_001])),
            "the most is 50000",
        ),
    ] {
        let fault = imported(&file, None).err().unwrap().to_string();
        assert!(fault.contains(why), "{fault}");
    }
}
