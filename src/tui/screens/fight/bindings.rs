//! The keys of the fight screen.

use crate::{
    command::View,
    encounter::{About, Topic},
    forecast::USUAL_RUNS,
    game::Game,
    sequence::Delegation,
    tui::{
        keys::{self, Binding, bindings},
        panes,
        screens::Entry,
    },
};

#[derive(Clone, Copy)]
pub(super) enum Intent {
    Back,
    Undo,
    Redo,
    Panes(isize),
    Command(&'static str),
    Delegate(Delegation),
    Log,
    Show(View),
    Sheet,
    Edit,
    Roster,
    Options,
    Tables,
    Home,
    Pace,
    Cursor,
}

pub(super) const KEYS: &[Binding<Intent>] = bindings! {
    Esc => Intent::Back, "back", "Step back one answer, an NPC's too; never past a ruling";
    'u' => Intent::Undo, "undo", "Undo, as far back as you like";
    ':' => Intent::Command(""), "command", "The command line, with every ruling";
    'X' => Intent::Cursor, "hex cursor", "Point at the map: to move, to place, and to sketch";
    'L' => Intent::Log, "log", "Review the log";
    'N' => Intent::Delegate(Delegation::Turn), "NPC turn", "Play this NPC's turn by the defaults";
    'A' => Intent::Delegate(Delegation::UntilPlayer), "all NPCs", "Play NPCs until a player is needed";
    Tab => Intent::Panes(1), "panes", "Move between question, order and log";
    ShiftTab => Intent::Panes(-1), "", "The same, backwards";
    'P' => Intent::Pace, "pace", "Change between the brisk pace and the full one";
    'U' => Intent::Redo, "redo", "Redo";
    '+' => Intent::Command("mod +"), "", "Add a bonus to the next test";
    '-' => Intent::Command("mod -"), "", "Add a penalty to the next test";
    'W' => Intent::Show(View::Why), "why", "Every die and modifier of the last exchange";
    'S' => Intent::Sheet, "sheet", "The whole sheet of whoever the panes show";
    'V' => Intent::Show(View::Ward), "ward", "The ward: every patient's wounds";
    'C' => Intent::Show(View::Campaign), "", "The campaign: the date, the party's orders, and the chronicle";
    'F' => Intent::Show(View::Forecast(USUAL_RUNS)), "forecast", "Fight it out many times from here, while you go on";
    'E' => Intent::Edit, "edit", "Edit that sheet";
    'R' => Intent::Roster, "roster", "The roster and the stock";
    'O' => Intent::Options, "options", "Rule options";
    'T' => Intent::Tables, "tables", "Rule tables";
    'H' => Intent::Home, "home", "Save, and go to the home screen";
};

pub const ENTRY: Entry = Entry {
    title: "Fight",
    keys: || keys::hints(KEYS),
    open: None,
};

pub const MUSTER_ENTRY: Entry = Entry {
    title: "Muster",
    keys: || keys::hints(MUSTER),
    open: None,
};

pub const ATTACK_ENTRY: Entry = Entry {
    title: "Attack form",
    keys: || keys::hints(panes::question::FORM),
    open: None,
};

pub const SHOT_ENTRY: Entry = Entry {
    title: "Shot form",
    keys: || keys::hints(panes::question::SHOT),
    open: None,
};

pub const AFTERMATH_ENTRY: Entry = Entry {
    title: "Aftermath",
    keys: || keys::hints(AFTERMATH),
    open: None,
};

/// Each starts a command.
const MUSTER: &[Binding<Intent>] = bindings! {
    'a' => Intent::Command("add "), "Add", "Add from the roster or the stock: 7 hyeka to Gargun";
    'g' => Intent::Command("npc "), "Roll up", "Roll up NPCs: 3 veteran brigand";
    's' => Intent::Command("surprise "), "Surprise", "Say which side is surprised";
    'e' => Intent::Command("engage "), "Engage", "Say who starts engaged";
    'm' => Intent::Command("side "), "Side", "Move someone to another side";
    'h' => Intent::Cursor, "Map", "Start a hex map, or sketch on it";
    'x' => Intent::Command("remove "), "Remove", "Take someone out";
};

/// Beside the choices of the closing menu.
const AFTERMATH: &[Binding<Intent>] = bindings! {
    'v' => Intent::Show(View::Ward), "Ward", "Every patient's wounds, and how they are healing";
    's' => Intent::Show(View::Summary), "Summary", "Blows given and taken, and wounds";
};

/// The keys that stand among the open menu's own.
pub(super) fn extras(game: &Game) -> &'static [Binding<Intent>] {
    match game.question().key.about {
        About::Choice(Topic::Muster) => MUSTER,
        About::Choice(Topic::Aftermath) => AFTERMATH,
        _ => &[],
    }
}
