//! Telling what the GM has ruled.

use super::{Narrator, Voice};
use crate::{
    encounter::{Because, Event, RollKind, State},
    report::phrases::{term, wound},
    rules::Switch,
    words::{count, list, plain, signed},
};

impl Narrator<'_> {
    pub(super) fn tell_desk(&mut self, event: &Event, ruled: bool) {
        let sentence = match *event {
            Event::Joined(who, ref recruit) => {
                let (name, side) = (self.name(who), self.fight.side_name(recruit.side));
                let joins_same = |event: &Event| matches!(event.fact(), Event::Joined(_, other) if other.side == recruit.side);
                let (first, last) = (
                    !self.previous().is_some_and(joins_same),
                    !self.events.get(self.at + 1).is_some_and(joins_same),
                );
                return match (first, last) {
                    (true, true) if recruit.sheet.health.dead => {
                        self.say(format!("{name} joins {side}, dead"))
                    }
                    (true, true) => self.say(format!("{name} joins {side}")),
                    (true, false) => self.say(name),
                    (false, false) => self.add(format!(", {name}")),
                    (false, true) => self.add(format!(" and {name} join {side}")),
                };
            }
            Event::SideChanged(who, side) => {
                format!(
                    "{} goes over to {}",
                    self.name(who),
                    self.fight.side_name(side)
                )
            }
            Event::Became(who, State::Removed, Because::Ruling) => {
                format!("{} leaves the fight", self.name(who))
            }
            Event::Became(who, state, Because::Ruling) => {
                format!("{} {} {}", self.name(who), verb(state), state_phrase(state))
            }
            Event::Ceased(who, state, Because::Ruling) => {
                format!(
                    "{} {} no longer {}",
                    self.name(who),
                    verb(state),
                    state_phrase(state)
                )
            }
            _ if self.voice == Voice::Players => return,
            _ => match self.private(event, ruled) {
                Some(sentence) => sentence,
                None => return,
            },
        };
        self.say(sentence);
    }

    /// What the players are not told.
    fn private(&self, event: &Event, ruled: bool) -> Option<String> {
        let name = |who| self.name(who);
        Some(match *event {
            Event::SpecialLifted(who, ref special) => {
                format!("{} is rid of \"{special}\"", name(who))
            }
            _ if !ruled => return None,
            Event::Noted(ref note) => format!("note: {}", plain(note)),
            Event::Contested {
                winner,
                loser,
                tied: false,
            } => {
                format!("{} beats {}", name(winner), name(loser))
            }
            Event::Contested { winner, .. } => {
                format!("it is a tie; if one must win, it is {}", name(winner))
            }
            Event::Allowed(who) => format!("{} may do what the rules would not allow", name(who)),
            Event::Rolled(ref roll) if roll.key.roll_kind() == Some(RollKind::Dice) => {
                format!("rolls {}: {}", roll.dice, roll.total?)
            }
            Event::ModifierAdded(who, ref modifier) => {
                format!("{} has {} on the next test", name(who), term(modifier))
            }
            Event::SpecialAdded(who, ref special) => {
                let until = special
                    .until
                    .map(|round| format!(" until the end of round {round}"))
                    .unwrap_or_default();
                format!(
                    "{} has {} {}{until}",
                    name(who),
                    signed(special.amount),
                    special.name
                )
            }
            Event::WoundChanged(who, ref now)
                if !matches!(self.previous(), Some(Event::Compared { .. })) =>
            {
                format!("{}'s wound {} is now: {}", name(who), now.id.0, wound(now))
            }
            Event::WoundRemoved(who, ref gone) => {
                format!("{} is healed of: {}", name(who), wound(gone))
            }
            Event::Bloodloss { who, total, .. } => format!("{} has bloodloss {total}", name(who)),
            Event::Parted { who, foe } => {
                format!("{} and {} are no longer engaged", name(who), name(foe))
            }
            Event::FoesCounted(who, Some(foes)) => {
                format!("{} counts as facing {}", name(who), count(foes, "foe"))
            }
            Event::FoesCounted(who, None) => {
                format!("{}'s foes are counted from the engagements", name(who))
            }
            Event::Refreshed(who, _) => format!("{} has the roster's present sheet", name(who)),
            Event::SheetChanged(who, _) => format!("{}'s sheet is changed", name(who)),
            Event::ControlChanged(who, control) => format!(
                "{} is {}, whose dice are {}",
                name(who),
                if control.player {
                    "a player's character"
                } else {
                    "an NPC"
                },
                if control.asked {
                    "asked for"
                } else {
                    "rolled at once"
                },
            ),
            Event::TurnReturned(who) => format!("{} has a turn to come", name(who)),
            Event::Reordered { moved, ref order }
                if !matches!(self.previous(), Some(Event::Joined(..))) =>
            {
                match order.iter().skip_while(|&&id| id != moved).nth(1) {
                    Some(&next) => format!("{} goes before {}", name(moved), name(next)),
                    None => format!("{} goes last", name(moved)),
                }
            }
            Event::OptionsChanged { ref from, ref to } => {
                let change = |switch: &Switch| {
                    let is_put_off = switch.name() == "sequencing" && self.passage.round > 0;
                    format!(
                        "{} is {}{}",
                        switch.name(),
                        (switch.get)(to),
                        if is_put_off {
                            " from the next round"
                        } else {
                            ""
                        }
                    )
                };
                format!("rules: {}", list(to.differences(**from).map(change), "and"))
            }
            _ => return None,
        })
    }
}

fn verb(state: State) -> &'static str {
    if matches!(state, State::Fled | State::Surrendered) {
        "has"
    } else {
        "is"
    }
}

pub(super) fn state_phrase(state: State) -> String {
    match state {
        State::Shock => "in shock".into(),
        State::Close => "in close mode".into(),
        State::Crowded => "crowded by friends".into(),
        state => state.to_string(),
    }
}
