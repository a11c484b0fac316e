//! Telling what happens without changing any state.

use super::narrator::Narrator;
use crate::{
    encounter::{Id, Incident},
    words::plain,
};

impl Narrator<'_> {
    pub(super) fn befell(&mut self, who: Id, incident: Incident, other: Option<Id>) {
        let is_block = matches!(
            incident,
            Incident::Deflects | Incident::Shields | Incident::MissesBlock
        );
        if is_block && self.fight.has_map() {
            self.came_between(who);
        }
        let other = other.map_or("", |other| self.name(other));
        self.say_with_roll(who, predicate(incident).replace('@', other));
    }

    pub(super) fn told(&mut self, who: Id, text: &str) {
        self.say(format!("{}: {}", self.name(who), plain(text)));
    }
}

/// What follows the name. `@` is the other party.
fn predicate(incident: Incident) -> &'static str {
    match incident {
        Incident::ForcedBack => "is forced back",
        Incident::KnockedBack => "is knocked back",
        Incident::LandsProne => "lands prone",
        Incident::PressesNerve => "presses on a nerve of @'s",
        Incident::Crushed => "is caught under the steed",
        Incident::Panics => "panics",
        Incident::Revives => "revives @",
        Incident::Carries => "carries @",
        Incident::RuinedEye => "loses the sight of an eye",
        Incident::Deflects => "deflects the missile",
        Incident::Shields => "blocks the missile",
        Incident::Catches => "catches the missile",
        Incident::CatchesBadly => "catches the missile badly",
        Incident::MissesBlock => "fails to stop the missile",
        Incident::Shatters => "'s missile shatters",
        Incident::StringSnaps => "'s string snaps",
        Incident::StringStretches => "'s string stretches",
        Incident::BowStrained => "'s bow is strained, and loses pull",
        Incident::BowSnaps => "'s bow snaps",
        Incident::Parries => "turns the block into a parry",
        Incident::ParryFails => "fails to parry",
        Incident::ParryBotched => "botches the parry",
        Incident::KeepsHold => "keeps hold of @",
        Incident::FailsToBreak => "cannot break free of @",
        Incident::TugTies => "and @ tug at the weapon, and neither wins it",
        Incident::SwapsPlaces => "slips past @",
        Incident::FailsToMount => "fumbles with the stirrup",
        Incident::SteedRefuses => "'s steed refuses",
        Incident::SteedRebels => "'s steed turns against the order",
        Incident::SteedObeys => "'s steed obeys",
        Incident::KeepsSeat => "stays in the saddle",
        Incident::RidesPast => "rides past @",
        Incident::ClearsJump => "clears the jump",
        Incident::Balks => "balks",
        Incident::SteedFalls => "falls at the jump",
        Incident::SteedStays => "stays put",
        Incident::Wanders => "wanders off",
        Incident::Bolts => "bolts",
        Incident::LanceBreaks => "'s lance breaks",
        Incident::LanceHolds => "'s lance holds",
        Incident::Forfeits => "strikes the steed, and forfeits",
        Incident::Hesitates => "hesitates, and does nothing",
        Incident::BringsDown => "brings @ to the ground",
        Incident::SteedRises => "'s steed scrambles up again",
        Incident::StepsClear => "steps clear of the fallen steed",
        Incident::SteedShies => "'s steed shies from @'s weapon",
        Incident::CannotJump => "cannot jump that",
        Incident::Outruns => "is too quick for @'s barge, and strikes first",
        Incident::Unhurt => "is unhurt",
        Incident::CannotLift => "cannot lift @",
        Incident::SetsDown => "sets @ down",
        Incident::DropsLoad => "drops @",
        Incident::Unstrained => "takes the strain",
        Incident::Swims => "keeps afloat",
        Incident::Sinks => "goes under",
        Incident::FailsToRevive => "fails to revive @",
        Incident::Spoiled => "'s casting is spoiled",
        Incident::Abandons => "gives up the casting",
        Incident::Foils => "foils @'s attack",
        Incident::Resists => "resists",
        Incident::WardStops => "cannot come near @",
        Incident::Granted => "'s prayer is granted",
        Incident::GrantedOnTerms => "'s prayer is granted, on conditions",
        Incident::Thwarted => "has lost the chance",
        Incident::RunsPast => "runs past @",
        Incident::StandsFirm => "stands firm against @",
        Incident::KeepsWeapon => "keeps the weapon from @",
        Incident::StepsBack => "steps back",
        Incident::StillStuck => "cannot free the weapon",
        Incident::WeaponHolds => "'s weapon holds",
        Incident::LetsUp => "lets go of @'s wound, which bleeds again",
        Incident::Lucky => "is lucky",
        Incident::Unlucky => "is unlucky",
        Incident::LosesTalent => "has lost that talent for good",
        Incident::WithstandsShadow => "withstands @'s Shadow",
        Incident::FleesShadow => "quails before @'s Shadow",
        Incident::Possessed => "is taken by @'s Shadow",
        Incident::LeapsClear => "leaps clear",
        Incident::Unheard => "'s prayer goes unanswered",
        Incident::Angers => "'s prayer brings retribution",
    }
}
