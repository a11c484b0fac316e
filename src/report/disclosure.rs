//! What the players may know. Whatever is not listed here is the GM's secret, so a new event or
//! state stays secret until someone decides otherwise.

use crate::{
    character::Due,
    encounter::{Care, Encounter, Event, Happening, MapEvent, RollKind, Staging, State, Tactic},
    game::{Game, Moment},
};

/// For each event of a turn, whether the players are told of it.
pub fn public_events(game: &Game, turn: usize) -> Vec<bool> {
    let events = game.events(turn);
    let at_the_end = game.fight_at(Moment {
        turn,
        events: events.len(),
    });
    let mut fight = game.fight_at(Moment { turn, events: 0 });
    let mut previous = None;
    let mut is_in_view = true;
    let mut marks = Vec::with_capacity(events.len());
    for event in events {
        let people = event.people();
        // Whoever goes out of sight, or off the map, is seen to go.
        let is_going = fight.has_map() && matches!(event.fact(), Event::Map(_) | Event::Became(..));
        let were_in_view = is_going && people.iter().all(|&who| fight.is_in_view(who));
        fight.apply(event);
        // What names nobody, such as a cell of the matrix, goes with what came before it.
        is_in_view = match event.fact() {
            Event::RoundBegan { .. }
            | Event::Decided(_)
            | Event::Prolonged { .. }
            | Event::TriageBegan
            | Event::RulingBegan => true,
            Event::Joined(who, _) => at_the_end.is_in_view(*who),
            _ if people.is_empty() => is_in_view,
            _ => were_in_view || people.iter().all(|&who| fight.is_in_view(who)),
        };
        let is_preparation = fight.round == 0 && fight.verdict.is_none();
        marks.push(is_in_view && !is_preparation && is_public(&fight, event, previous));
        previous = Some(event.fact());
    }
    marks
}

/// Whether the players are told of such an `event`, if they can see those in it. It came just after `previous`.
fn is_public(fight: &Encounter, event: &Event, previous: Option<&Event>) -> bool {
    use Event::*;
    match event.fact() {
        // The order of play.
        RoundBegan { .. } | TurnLost { .. } | Decided(_) | Prolonged { .. } | TriageBegan => true,
        Joined(..) | SideChanged(..) | AdvantageTaken(_) | AdvantageLost(..) => true,
        // Moving, and handling things.
        Rested(_) | Passed(_) | Busied(_) | Moved { .. } | Closed { .. } | Ranged { .. } => true,
        Engaged { .. } | Disengaged(_) | Placed { .. } | Took { .. } => true,
        Mounted { .. } | Dismounted { .. } | Rode { .. } | Scored { .. } | JoustWon(_) => true,
        // Attacks.
        Attacked { .. } | Struggled { .. } | Strayed { .. } | Defended { .. } => true,
        Resolved(_) | Parried(_) | Seized(_) | Released { .. } => true,
        Loosed { .. } | Landed { .. } | Deviated { .. } => true,
        // What comes of them.
        Struck(_) | Wounded(..) | Crippled { .. } | Compared { .. } | Exhausted(_) => true,
        Became(..) | Ceased(..) | Stanched { .. } | WeaponChanged { .. } => true,
        BurningSet(..) | Burnt { .. } | Breathless { .. } | Fell { .. } | MoppedUp { .. } => true,
        Befell { .. } | Told(..) => true,
        // Rites.
        CastingSet(..) | Cast { .. } | BoonGiven(..) | BoonEnded(..) => true,
        Piety { who, .. } => fight[*who].control.player,

        // Deeds, and those who come into view.
        Did(..) => true,
        Staging(staging) => is_public_staging(staging),
        Map(event) => matches!(
            event,
            MapEvent::Went { .. } | MapEvent::Swung { .. } | MapEvent::Queued { .. }
        ),
        // A test that the GM calls for may be of something that the players have not noticed.
        Tested(test) => !matches!(
            test.key.roll_kind(),
            Some(RollKind::Initiative | RollKind::Test)
        ),
        // A part is severed in plain view, but a correction to a wound is made behind the screen.
        WoundChanged(..) => matches!(previous, Some(Compared { .. })),
        Bloodloss { .. } | SpecialAdded(..) => !event.is_ruled(),
        Tactic(tactic) => is_public_tactic(tactic),
        Care(care) => is_public_care(care),
        Campaign(happening) => is_public_happening(fight, happening),
        _ => false,
    }
}

fn is_public_tactic(tactic: &Tactic) -> bool {
    use Tactic::*;
    matches!(
        tactic,
        PhaseBegan(_)
            | Underway(..)
            | Stance(..)
            | Stuck(..)
            | Rapid(_)
            | Pinpoint(..)
            | Feinted(..)
            | Cover(..)
            | Pressed(..)
            | Condition(..)
            | ConditionLifted(..)
            | Hooked { .. }
            | Scattered { .. }
    )
}

fn is_public_care(care: &Care) -> bool {
    use Care::*;
    matches!(
        care,
        Elapsed(_)
            | Seen(_)
            | Treated { .. }
            | Untended(_)
            | Amputated { .. }
            | Wound(..)
            | Ailment(..)
            | Shock(..)
            | Cured(_)
            | Blood { .. }
            | Fasted { .. }
            | Regained(..)
            | Impaired { .. }
            | Whole(_)
            | Escaped(..)
            | Developed { .. }
            | Repaired { .. }
    )
}

/// A disease that has yet to show is a secret, and so are an NPC's dealings.
fn is_public_happening(fight: &Encounter, happening: &Happening) -> bool {
    use Happening::*;
    match *happening {
        DateSet(_) | Today(_) => true,
        Tried { is_secret, .. } => !is_secret,
        Expects(who, ref pending) => {
            fight[who].control.player && !matches!(pending.what, Due::Onset(_) | Due::Death(_))
        }
        Learnt { who, .. }
        | Purse { who, .. }
        | Gained(who, _)
        | Lost(who, _)
        | Applied { who, .. }
        | Remarked(who, _) => fight[who].control.player,
        _ => false,
    }
}

fn is_public_staging(staging: &Staging) -> bool {
    matches!(staging, Staging::Arrived(_) | Staging::Revealed(_))
}

/// Whether an onlooker could tell that someone is in that state.
pub fn is_visible(state: State) -> bool {
    state < State::Close
}
