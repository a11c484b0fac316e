//! Facts. Saves hold them, so a variant or field may be added but never changed or removed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Advantage, Attack, Boon, Burning, Care, Casting, Control, Deed, Defence, Forfeit, Gait, Habit,
    Happening, Hit, Hold, Id, Incident, Landing, MapEvent, Place, Recruit, Roll, Shot, SideId,
    Slot, Special, Staging, State, Tactic, Term, Test, Verdict,
};
use crate::{
    character::{Sheet, Wound, WoundId},
    dice::Level,
    rules::{
        Charm, Location, Matrix, Options, Outcome, Side, Situation, Spot, Weapon, Wear, is_default,
    },
    words::Name,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Event {
    // The order of play.
    RoundBegan {
        round: u32,
        order: Vec<Id>,
    },
    RoundEnded {
        fought: Vec<Id>,
    },
    TurnBegan(Id),
    TurnLost {
        who: Id,
        being: State,
    },
    /// The turn is not spent after all.
    TurnReturned(Id),
    Reordered {
        moved: Id,
        order: Vec<Id>,
    },
    TieBroken {
        who: Id,
        rank: i32,
    },
    Decided(Verdict),
    Prolonged {
        to_round: u32,
    },

    /// The rounds go on while anyone bleeds.
    TriageBegan,

    // Dice.
    Rolled(Roll),
    Tested(Test),
    /// The roll just made, set against what it must not exceed.
    Compared {
        total: i32,
        limit: i32,
    },
    AbsoluteSuccess {
        who: Id,
        value: i32,
    },
    /// Skill against skill. `tied` is whether it took a tiebreaker.
    Contested {
        winner: Id,
        loser: Id,
        tied: bool,
    },

    // Actions.
    Preferred(Id, Habit),
    Rested(Id),
    Passed(Id),
    /// Spent the turn on something that the GM resolves.
    Busied(Id),
    Did(Id, Deed),
    Moved {
        who: Id,
        gait: Gait,
        feet: u16,
    },
    Engaged {
        who: Id,
        foe: Id,
    },
    Disengaged(Id),
    Parted {
        who: Id,
        foe: Id,
    },
    Placed {
        who: Id,
        slot: Slot,
        weapon: Name,
        place: Place,
    },
    Took {
        who: Id,
        from: Id,
        slot: Slot,
        weapon: Name,
        hand: Side,
    },
    Stanched {
        who: Id,
        patient: Id,
        wound: WoundId,
        location: Location,
        bleeding: u8,
    },

    // Melee.
    Attacked {
        who: Id,
        attack: Attack,
        weapon: Name,
        /// With a long weapon, or in passing: it leaves the two unengaged.
        #[serde(default, skip_serializing_if = "is_default")]
        afar: bool,
    },
    Strayed {
        who: Id,
        friend: Id,
    },
    Defended {
        who: Id,
        defence: Defence,
        #[serde(default, skip_serializing_if = "is_default")]
        weapon: Option<Name>,
    },
    /// The cell of the matrix.
    Resolved(Outcome),
    Parried(Id),
    AdvantageTaken(Advantage),
    AdvantageLost(Id, Forfeit),

    /// Which matrix the next result is read on, if not the melee one.
    MatrixUsed(Matrix),
    Befell {
        who: Id,
        tale: Incident,
        #[serde(default, skip_serializing_if = "is_default")]
        other: Option<Id>,
    },
    /// Something for the GM to apply, in a table's words.
    Told(Id, Name),

    // Distance and missiles.
    Ranged {
        who: Id,
        other: Id,
        hexes: u16,
    },
    /// Towards the foe, or away if negative.
    Closed {
        who: Id,
        hexes: i16,
    },
    Loosed {
        who: Id,
        shot: Shot,
        weapon: Name,
        spent: bool,
    },
    /// Where a shot came down, and what was there.
    Landed {
        who: Id,
        target: Id,
        spot: Spot,
        landing: Landing,
    },
    /// A type 2 shot: how far off, in which direction.
    Deviated {
        who: Id,
        digit: u8,
        inches: u16,
    },

    // Holds, mounts and jousts.
    Seized(Hold),
    Released {
        holder: Id,
        held: Id,
    },
    Struggled {
        who: Id,
        foe: Id,
        matrix: Matrix,
    },
    Mounted {
        who: Id,
        steed: Id,
    },
    Dismounted {
        who: Id,
        thrown: bool,
    },
    Rode {
        who: Id,
        gait: Gait,
    },
    Scored {
        who: Id,
        total: u8,
    },
    JoustWon(Id),

    // Morale, rites and hazards.
    SituationSet(Id, Situation),
    CastingSet(Id, Option<Casting>),
    Cast {
        who: Id,
        name: Name,
        level: Level,
    },
    BoonGiven(Id, Boon),
    BoonEnded(Id, Charm),
    Piety {
        who: Id,
        change: i16,
    },
    BurningSet(Id, Option<Burning>),
    Carried {
        who: Id,
        burden: Option<Id>,
    },
    Breathless {
        who: Id,
        turns: u16,
    },
    Fell {
        who: Id,
        feet: u16,
    },
    /// The wounds that follow are each of these points.
    Burnt {
        who: Id,
        points: u16,
        parts: u8,
    },
    MoppedUp {
        who: Id,
        minutes: u8,
    },

    // Gear.
    WeaponChanged {
        who: Id,
        slot: Slot,
        weapon: Box<Weapon>,
    },
    /// `piece` is which armour on the sheet, and which piece of that.
    ArmourWorn {
        who: Id,
        piece: [u8; 2],
        name: Name,
        wear: Wear,
    },

    // Harm.
    Struck(Arc<Hit>),
    Wounded(Id, Wound),
    WoundChanged(Id, Wound),
    WoundRemoved(Id, Wound),
    Crippled {
        who: Id,
        location: Location,
    },
    /// A shock roll counted a level worse.
    Exhausted(Id),
    Became(Id, State, Because),
    Ceased(Id, State, Because),
    Fatigue {
        who: Id,
        change: i16,
        toll: Toll,
    },
    Daze {
        who: Id,
        change: i16,
    },
    Bloodloss {
        who: Id,
        change: i16,
        total: u16,
    },

    // The supplements.
    Tactic(Tactic),

    // The aftermath.
    Care(Care),

    // The months between fights.
    Campaign(Box<Happening>),

    // Orders, reserves, secrets and clocks.
    Staging(Staging),

    // The map.
    Map(MapEvent),

    // The GM's rulings.
    /// Sets one ruling apart from the one before.
    RulingBegan,
    SideFormed(Name),
    Joined(Id, Recruit),
    /// They start afresh from the roster's sheet, health and all.
    Refreshed(Id, Arc<Sheet>),
    SheetChanged(Id, Arc<Sheet>),
    SideChanged(Id, SideId),
    ControlChanged(Id, Control),
    FoesCounted(Id, Option<u8>),
    ModifierAdded(Id, Term),
    SpecialAdded(Id, Special),
    SpecialLifted(Id, Name),
    OptionsChanged {
        from: Box<Options>,
        to: Box<Options>,
    },
    /// A choice that the rules would not have offered.
    Allowed(Id),
    Noted(String),
    /// Something that happened because the GM said so.
    Gm(Box<Event>),
}

/// Why a state came or went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Because {
    /// Of the roll just before.
    Roll,
    Choice,
    Bloodloss,
    Breath,
    Hunger,
    Thirst,
    /// It follows from the event before, and needs no telling.
    Consequence,
    Dispatched(Id),
    Ruling,
}

/// Why fatigue rose or fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Toll {
    Fighting,
    Running,
    Stun,
    Rite,
    Rest,
    /// Rest in the aftermath.
    Time,
    Ruling,
}

impl From<Happening> for Event {
    fn from(happening: Happening) -> Self {
        Self::Campaign(Box::new(happening))
    }
}

impl Event {
    /// The event itself, whoever caused it.
    pub fn fact(&self) -> &Self {
        match self {
            Self::Gm(event) => event.fact(),
            event => event,
        }
    }

    pub fn is_ruled(&self) -> bool {
        matches!(self, Self::Gm(_))
    }
}
