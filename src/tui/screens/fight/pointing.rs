//! What the fight screen does with the hex cursor, and with a click on the map.

use tiny_sort::stable::sort_by_key;

use super::{
    Asking, Fight, Focus,
    cursor::{self, Cursor, Response},
};
use crate::{
    command::Command,
    encounter::{About, Topic},
    game::Game,
    map::{Block, Hex},
    tui::{
        query::Query,
        screens::{Context, Flow, Outcome, command_line::CommandLine},
    },
};

impl Fight {
    /// With no map, it offers to start one.
    pub(super) fn start_cursor(&mut self, game: &Game) -> Flow {
        let Some(map) = game.now().fight.map() else {
            return Flow::open(CommandLine::starting("map new 20 12"));
        };
        let middle = map.clamp((map.columns() + 1) / 2, (map.rows() + 1) / 2);
        self.cursor = Some(Cursor::at(
            self.subject(game)
                .filter(|_| game.now().round > 0)
                .and_then(|who| game.now().hex_of(who))
                .unwrap_or(middle),
        ));
        self.focus = Focus::Question;
        self.picked = None;
        Flow::Stay
    }

    pub(super) fn point(&mut self, intent: cursor::Intent, context: &mut Context) -> Outcome {
        let game = context.tracker()?.game();
        let Some((cursor, map)) = self.cursor.as_mut().zip(game.now().fight.map()) else {
            return Ok(Flow::Stay);
        };
        match cursor.key(intent, game, map)? {
            Response::None => Ok(Flow::Stay),
            Response::Leave => {
                self.cursor = None;
                Ok(Flow::Stay)
            }
            Response::Ruling(line) => context.enter(&format!(":{line}")),
            Response::Answer(text) => self.answer_by_pointing(text, context),
            Response::AskWhom => {
                let hex = cursor.hex;
                self.asking = Asking::Placed(hex);
                Ok(Flow::ask(Query::of(
                    format!("Put whom at {hex}?"),
                    self.placeable(game),
                )))
            }
            Response::AskName => {
                self.asking = Asking::Room(cursor.block().unwrap_or(Block(cursor.hex, cursor.hex)));
                cursor.unmark();
                Ok(Flow::ask(Query::text("The room's name, if it has one", "")))
            }
        }
    }

    fn answer_by_pointing(&mut self, text: String, context: &mut Context) -> Outcome {
        let flow = context.run(Command::Answer {
            text,
            forced: false,
        })?;
        self.cursor = None;
        Ok(flow)
    }

    /// In the muster the sides come first, and in a fight whoever is up.
    fn placeable(&self, game: &Game) -> Vec<String> {
        let now = game.now();
        let mut people: Vec<_> = now
            .in_order()
            .filter(|each| each.is_on_the_field() || each.is_waiting())
            .collect();
        sort_by_key(&mut people, |each| game.question().key.who != Some(each.id));
        let people = people.into_iter().map(|each| each.name().to_string());
        let sides = now.fight.sides.iter().map(ToString::to_string);
        if now.round == 0 {
            sides.chain(people).collect()
        } else {
            people.chain(sides).collect()
        }
    }

    /// It does what Enter would there. Where that is nothing, it moves the cursor, or shows whoever is there.
    pub(super) fn click_hex(&mut self, hex: Hex, context: &mut Context) -> Outcome {
        let game = context.tracker()?.game();
        if let Some(text) = cursor::answer_at(game, hex) {
            return self.answer_by_pointing(text, context);
        }
        match &mut self.cursor {
            Some(cursor) => cursor.hex = hex,
            None if game.question().key.about == About::Choice(Topic::Muster) => {
                self.cursor = Some(Cursor::at(hex))
            }
            None => self.picked = game.now().people_at(hex).next().map(|each| each.id),
        }
        Ok(Flow::Stay)
    }
}
