//! The hex cursor, for moving by pointing and for sketching a map. Each key is a line that could have been typed.

use crate::{
    command::{self, Entered, Mistake},
    encounter::{About, Action, Id, Route, Topic},
    game::Game,
    map::{Barrier, Block, Direction, Edge, Ground, Hex, Map},
    report,
    sequence::{Answer, Choice},
    tui::{
        keys::{self, Binding, bindings},
        panes::map::Marks,
        screens::Entry,
    },
    words::capitalised,
};

#[derive(Clone, Copy)]
pub(super) enum Intent {
    Move(i32, i32),
    Act,
    Leave,
    Place,
    Door,
    Corner,
    Room,
    NextEdge,
    Build(Barrier),
    Fill(Ground),
}

pub(super) const KEYS: &[Binding<Intent>] = bindings! {
    Enter => Intent::Act, "go", "Move, attack or mount there; in the muster, place someone";
    Esc => Intent::Leave, "leave", "Drop the marked corner or edge, or leave the cursor";
    Up => Intent::Move(0, -1), "", "Up a row";
    Down => Intent::Move(0, 1), "", "Down a row";
    Left => Intent::Move(-1, 0), "", "Left a column";
    Right => Intent::Move(1, 0), "", "Right a column";
    PgUp => Intent::Move(0, -5), "", "Up five rows";
    PgDn => Intent::Move(0, 5), "", "Down five rows";
    Home => Intent::Move(-5, 0), "", "Left five columns";
    End => Intent::Move(5, 0), "", "Right five columns";
    'p' => Intent::Place, "place", "Put someone there, or a side around it";
    'd' => Intent::Door, "door", "Open or shut the door there, or make one in its wall";
    'r' => Intent::Room, "room", "Mark a room's corner; at the opposite one, wall it in";
    ' ' => Intent::Corner, "mark", "Mark a corner, so that ground fills a block and a wall runs a line";
    'e' => Intent::NextEdge, "edge", "Mark the next edge of the hex";
    'w' => Intent::Build(Barrier::Wall), "wall", "A wall on the marked edge or line; again takes it away";
    'l' => Intent::Build(Barrier::LowWall), "", "The same, with a low wall";
    'o' => Intent::Build(Barrier::Window), "", "The same, with a window";
    'c' => Intent::Build(Barrier::Curtain), "", "The same, with a curtain";
    'x' => Intent::Build(Barrier::LockedDoor), "", "The same, with a locked door";
    's' => Intent::Build(Barrier::SecretDoor), "", "The same, with a secret door";
    '=' => Intent::Fill(Ground::Heavy), "table", "Heavy ground: a table, or rubble";
    ',' => Intent::Fill(Ground::Light), "bush", "Light ground: bushes, or stools";
    '#' => Intent::Fill(Ground::Solid), "solid", "Solid ground: a pillar, or a tree";
    '~' => Intent::Fill(Ground::Deep), "deep", "Deep ground: water, or a drop";
    '.' => Intent::Fill(Ground::Open), "open", "Open ground";
};

pub const ENTRY: Entry = Entry {
    title: "Hex cursor",
    keys: || keys::hints(KEYS),
    open: None,
};

pub(super) struct Cursor {
    pub hex: Hex,
    corner: Option<Hex>,
    side: Option<Direction>,
    /// What Enter would do; and the hex and the count of moves that this was worked out for.
    preview: Preview,
    previewed: Option<(Hex, usize)>,
}

#[derive(Default)]
struct Preview {
    route: Option<Route>,
    words: Option<String>,
}

/// What a key comes to.
pub(super) enum Response {
    None,
    Leave,
    /// The GM's, after which the cursor stays.
    Ruling(String),
    /// To the open question.
    Answer(String),
    AskWhom,
    AskName,
}

impl Cursor {
    pub fn at(hex: Hex) -> Self {
        Self {
            hex,
            corner: None,
            side: None,
            preview: Preview::default(),
            previewed: None,
        }
    }

    pub fn follow(&mut self, game: &Game, map: &Map) {
        self.hex = map.clamp(self.hex.column(), self.hex.row());
        if self.previewed.replace((self.hex, game.moves())) == Some((self.hex, game.moves())) {
            return;
        }
        let Some(line) = answer_at(game, self.hex) else {
            return self.preview = Preview::default();
        };
        let rehearsal = command::rehearse(game, Entered::Words(&line));
        let route = rehearsal.route(game.now());
        let way = route
            .as_ref()
            .zip(game.question().key.who)
            .and_then(|(route, who)| report::map::route_in_words(game.now(), who, route));
        self.preview = Preview {
            route,
            words: Some(format!(
                "{}{}",
                capitalised(&line),
                rehearsal
                    .mistake
                    .or(way)
                    .map(|more| format!(": {more}"))
                    .unwrap_or_default()
            )),
        };
    }

    pub fn marks(&self) -> Marks<'_> {
        let is_sketching = self.corner.is_some() || self.side.is_some();
        Marks {
            route: self.preview.route.as_ref().filter(|_| !is_sketching),
            cursor: Some(self.hex),
            block: self.block(),
            edge: self.edge(),
            ..Marks::default()
        }
    }

    /// What Enter would do; or, once a corner is marked, what to do next.
    pub fn in_words(&self) -> Option<&str> {
        if self.corner.is_some() {
            return Some("At the opposite corner, r again makes a room, = a table and w a wall.");
        }
        self.preview.words.as_deref()
    }

    pub fn block(&self) -> Option<Block> {
        self.corner.map(|corner| Block(corner, self.hex))
    }

    fn edge(&self) -> Option<Edge> {
        Edge::between(self.hex, self.hex.step(self.side?)?)
    }

    pub fn unmark(&mut self) {
        (self.corner, self.side) = (None, None);
    }

    pub fn key(&mut self, intent: Intent, game: &Game, map: &Map) -> Result<Response, Mistake> {
        let hex = self.hex;
        match intent {
            Intent::Move(across, down) => {
                self.hex = map.clamp(hex.column() + across, hex.row() + down)
            }
            Intent::Leave if self.corner.is_none() && self.side.is_none() => {
                return Ok(Response::Leave);
            }
            Intent::Leave => self.unmark(),
            Intent::Act => {
                return Ok(answer_at(game, hex).map_or(Response::AskWhom, Response::Answer));
            }
            Intent::Place => return Ok(Response::AskWhom),
            Intent::Room if self.corner.is_some() => return Ok(Response::AskName),
            Intent::Room | Intent::Corner => (self.corner, self.side) = (Some(hex), None),
            Intent::NextEdge => {
                let next =
                    (1..=6).map(|sixths| self.side.unwrap_or(Direction::NorthWest).turned(sixths));
                self.side = next
                    .into_iter()
                    .find(|&side| hex.step(side).is_some_and(|beyond| map.contains(beyond)));
                self.corner = None;
            }
            Intent::Door => return self.door(map).map(Response::Ruling),
            Intent::Build(barrier) => return self.build(barrier, map).map(Response::Ruling),
            Intent::Fill(ground) => {
                return Ok(Response::Ruling(format!(
                    "terrain {} to {hex} {ground}",
                    self.corner.take().unwrap_or(hex)
                )));
            }
        }
        Ok(Response::None)
    }

    /// The marked edge; or else the first of the hex's that has a door, or a wall.
    fn edge_in_hand(&self, map: &Map) -> Option<Edge> {
        let walled = || {
            map.edges_of(self.hex)
                .find(|&edge| map.barrier(edge) != Barrier::None)
        };
        self.edge()
            .or_else(|| map.doors_of(self.hex).first().copied())
            .or_else(walled)
    }

    fn door(&self, map: &Map) -> Result<String, Mistake> {
        let edge = self
            .edge_in_hand(map)
            .ok_or_else(|| Mistake("this hex has no door or wall; e marks an edge".into()))?;
        Ok(match map.barrier(edge) {
            Barrier::OpenDoor => format!("door {edge} shut"),
            barrier if barrier.is_door() => format!("door {edge} open"),
            _ => format!("terrain {edge} door"),
        })
    }

    fn build(&mut self, barrier: Barrier, map: &Map) -> Result<String, Mistake> {
        let edges = match self.corner.take() {
            Some(corner) => line(map, corner, self.hex),
            None => Vec::from_iter(self.edge_in_hand(map)),
        };
        if edges.is_empty() {
            return Err(Mistake(
                "say where first: e marks an edge, and Space the start of a line".into(),
            ));
        }
        let is_there = edges.iter().all(|&edge| map.barrier(edge) == barrier);
        let names: Vec<String> = edges.iter().map(Edge::to_string).collect();
        Ok(format!(
            "terrain {} {}",
            names.join(" "),
            if is_there { Barrier::None } else { barrier }
        ))
    }
}

/// The edges down the east of a run of rows, or along the south of a run of columns, whichever is longer.
fn line(map: &Map, from: Hex, to: Hex) -> Vec<Edge> {
    let is_upright = from.row().abs_diff(to.row()) >= from.column().abs_diff(to.column());
    let (start, beyond): (_, fn(Hex) -> i32) = if is_upright {
        (map.clamp(to.column(), from.row()), Hex::column)
    } else {
        (map.clamp(from.column(), to.row()), Hex::row)
    };
    // Along a row, the slanting edges join one level edge to the next.
    let run = Block(start, to);
    let is_crossing = |hex: Hex, next: Hex| {
        map.contains(next)
            && beyond(next) > beyond(hex)
            && (is_upright || run.contains(map.clamp(next.column(), hex.row())))
    };
    let edges_of = |hex: Hex| {
        hex.neighbours()
            .filter(move |&next| is_crossing(hex, next))
            .filter_map(move |next| Edge::between(hex, next))
    };
    run.hexes().flat_map(edges_of).collect()
}

/// What pointing at a hex answers: to go there, or to go for whoever is there. Nothing, unless an action is being chosen.
pub(super) fn answer_at(game: &Game, hex: Hex) -> Option<String> {
    let (now, key) = (game.now(), game.question().key);
    let who: Id = key.who?;
    let other = now
        .people_at(hex)
        .filter(|each| each.is_conscious())
        .min_by_key(|each| each.is_steed());
    if other.is_some_and(|other| now.team_of(who).any(|own| own == other.id)) {
        return None;
    }
    let foe = other.filter(|other| now.are_foes(who, other.id));
    let usually = |action| game.default_answer() == Some(Answer::Chose(Choice::Action(action)));
    Some(match (key.about, other) {
        (About::Choice(Topic::Heading | Topic::Foe), _) => {
            other.map_or(hex.to_string(), |other| other.name().to_string())
        }
        (About::Choice(Topic::Declaration | Topic::Shot | Topic::Subject | Topic::Pass), _) => {
            foe?.name().to_string()
        }
        (About::Choice(Topic::Action), Some(steed))
            if steed.is_steed() && now[who].mount.is_none() && now.adjacent(who, steed.id) =>
        {
            format!("mount {}", steed.name())
        }
        (About::Choice(Topic::Action), Some(other)) => match foe.filter(|foe| !foe.is_steed()) {
            Some(foe) if usually(Action::Shoot) => format!("shoot {}", foe.name()),
            Some(foe) if usually(Action::Ride) => format!("ride {} canter", foe.name()),
            Some(foe) => format!("attack {}", foe.name()),
            None => format!("move {}", other.name()),
        },
        (About::Choice(Topic::Action), None) if now.is_pinned(who) => format!("disengage {hex}"),
        (About::Choice(Topic::Action), None)
            if now[who].mount.is_none() && now.is_zone_for(who, hex) =>
        {
            format!("engage {hex}")
        }
        (About::Choice(Topic::Action), None) => format!("move {hex}"),
        _ => return None,
    })
}
