//! The panes that show a fight. They read a scene, so they serve for the past as well as the present.

pub mod armour;
pub mod condition;
mod figure;
pub mod initiative;
pub mod log;
mod profile;
pub mod question;
pub mod silhouette;

use std::ops::Range;

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
};

use super::theme::Theme;
use crate::{encounter::Id, sequence::Scene};

/// Where things fell.
#[derive(Default)]
pub struct Board {
    /// The initiative list, and which of its rows are in view.
    pub names: (Rect, Range<usize>),
    /// What is left for the log.
    pub rest: Rect,
}

/// Initiative, profile and condition; and, given the room, armour by location.
pub fn board(
    frame: &mut Frame,
    area: Rect,
    now: Scene,
    subject: Option<Id>,
    listing: bool,
    theme: Theme,
) -> Board {
    let armour_width = if area.width >= 130 && area.height >= 20 {
        armour::WIDTH
    } else {
        0
    };
    let list_width = (32 + (area.width - 80 - armour_width) * 2 / 3).min(56);
    let columns = [
        Constraint::Length(list_width),
        Constraint::Fill(1),
        Constraint::Length(armour_width),
    ];
    let [list, middle, right] = Layout::horizontal(columns).areas(area);
    let [top, rest] = Layout::vertical([
        Constraint::Length((area.height * 2 / 5).clamp(8, 14)),
        Constraint::Fill(1),
    ])
    .areas(middle);
    let [profile, condition] = Layout::horizontal([Constraint::Fill(1); 2]).areas(top);

    let names = initiative::draw(frame, list, now, subject, listing, theme);
    let Some(who) = subject else {
        return Board {
            names,
            rest: middle.union(right),
        };
    };
    profile::draw(frame, profile, now, who, theme);
    condition::draw(frame, condition, now, who, theme);
    armour::draw(frame, right, now, who, theme);
    Board { names, rest }
}
