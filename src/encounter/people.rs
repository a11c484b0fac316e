//! Whom each event names.

use super::{Advantage, Attack, Because, Casting, Event, Forfeit, Hold, Id, Roll, Shot, Test};

impl Event {
    /// Everyone that it names.
    pub fn people(&self) -> Vec<Id> {
        use Event::*;
        match self {
            Gm(event) => event.people(),
            Care(care) => care.people(),
            Campaign(happening) => happening.who().into_iter().collect(),
            Tactic(tactic) => tactic.people(),
            Staging(staging) => staging.people(),
            Map(event) => event.people(),
            Did(who, deed) => [*who].into_iter().chain(deed.other()).collect(),
            RoundBegan { order: all, .. } | RoundEnded { fought: all } => all.clone(),
            Reordered { moved, order } => {
                [*moved].into_iter().chain(order.iter().copied()).collect()
            }
            Rolled(Roll { key, .. }) | Tested(Test { key, .. }) => key.who.into_iter().collect(),
            Befell { who, other, .. }
            | Carried { who, burden: other }
            | CastingSet(who, Some(Casting { subject: other, .. })) => {
                [*who].into_iter().chain(*other).collect()
            }
            Struck(hit) => hit.by.into_iter().chain([hit.victim]).collect(),
            Engaged { who, foe: other }
            | Parted { who, foe: other }
            | Ranged { who, other, .. }
            | Loosed {
                who,
                shot: Shot { target: other, .. },
                ..
            }
            | Landed {
                who, target: other, ..
            }
            | Seized(Hold {
                holder: who,
                held: other,
                ..
            })
            | Released {
                holder: who,
                held: other,
            }
            | Struggled {
                who, foe: other, ..
            }
            | Mounted { who, steed: other }
            | Contested {
                winner: who,
                loser: other,
                ..
            }
            | Took {
                who, from: other, ..
            }
            | Stanched {
                who,
                patient: other,
                ..
            }
            | Attacked {
                who,
                attack: Attack { target: other, .. },
                ..
            }
            | Strayed { who, friend: other }
            | AdvantageTaken(Advantage {
                who, over: other, ..
            })
            | AdvantageLost(who, Forfeit::CancelledBy(other))
            | Became(who, _, Because::Dispatched(other))
            | Ceased(who, _, Because::Dispatched(other)) => vec![*who, *other],
            TurnBegan(who)
            | TurnLost { who, .. }
            | TurnReturned(who)
            | TieBroken { who, .. }
            | AbsoluteSuccess { who, .. }
            | Preferred(who, _)
            | Rested(who)
            | Passed(who)
            | Told(who, _)
            | Closed { who, .. }
            | Deviated { who, .. }
            | Dismounted { who, .. }
            | Rode { who, .. }
            | Scored { who, .. }
            | JoustWon(who)
            | SituationSet(who, _)
            | CastingSet(who, None)
            | Cast { who, .. }
            | BoonGiven(who, _)
            | BoonEnded(who, _)
            | Piety { who, .. }
            | BurningSet(who, _)
            | Breathless { who, .. }
            | MoppedUp { who, .. }
            | Fell { who, .. }
            | Burnt { who, .. }
            | WeaponChanged { who, .. }
            | ArmourWorn { who, .. }
            | Busied(who)
            | Moved { who, .. }
            | Disengaged(who)
            | Placed { who, .. }
            | Defended { who, .. }
            | Parried(who)
            | AdvantageLost(who, _)
            | Wounded(who, _)
            | WoundChanged(who, _)
            | WoundRemoved(who, _)
            | Crippled { who, .. }
            | Exhausted(who)
            | Allowed(who)
            | Became(who, ..)
            | Ceased(who, ..)
            | Fatigue { who, .. }
            | Daze { who, .. }
            | Bloodloss { who, .. }
            | Joined(who, _)
            | Refreshed(who, _)
            | SheetChanged(who, _)
            | SideChanged(who, _)
            | ControlChanged(who, _)
            | FoesCounted(who, _)
            | ModifierAdded(who, _)
            | SpecialAdded(who, _)
            | SpecialLifted(who, _) => vec![*who],
            Compared { .. }
            | Decided(_)
            | Prolonged { .. }
            | TriageBegan
            | Resolved(_)
            | MatrixUsed(_)
            | RulingBegan
            | SideFormed(_)
            | OptionsChanged { .. }
            | Noted(_) => Vec::new(),
        }
    }
}
