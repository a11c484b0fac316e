//! What the players may know. Whatever is not listed here is the GM's secret, so a new event or
//! state stays secret until someone decides otherwise.

use crate::encounter::{Care, Event, RollKind, Tactic};

/// Whether the players are told of `event`, which came just after `previous`.
pub fn is_public(event: &Event, previous: Option<&Event>) -> bool {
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
        Piety { .. } => true,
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
