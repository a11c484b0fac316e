//! Limbs that a wound makes useless (Combat 18).

use super::{fumble, handling, holds, shock};
use crate::{
    character::{Wound, WoundId},
    encounter::{Because, Event, Id, Incident, State},
    rules::{Attribute, Limb, Part, WeaponKind},
    sequence::{question::Grope, referee::Referee},
};

/// Combat 18: if this wound has ruined a limb, an arm drops what it holds and a leg gives way.
pub fn cripple(referee: &mut Referee, victim: Id, wound: WoundId) {
    let now = referee.now();
    let Some(location) = now[victim].wound(wound).map(|wound| wound.location) else {
        return;
    };
    let is_blinding =
        |wound: &Wound| i32::from(wound.points) > now[victim].score(Attribute::Endurance);
    if location.part == Part::Eye
        && now.options.ruined_eyes.on()
        && now[victim].wound(wound).is_some_and(is_blinding)
    {
        return referee.tell(victim, Incident::RuinedEye);
    }
    let Some(limb) = location.limb(now[victim].sheet.body) else {
        return;
    };
    let older_wounds = now[victim].wounds.iter().filter(|other| other.id != wound);
    if now.can_use(victim, limb) || !now.bears(victim, limb, older_wounds) {
        return;
    }
    referee.record(Event::Crippled {
        who: victim,
        location,
    });
    match limb {
        Limb::Arm(arm) => {
            holds::let_go_with(referee, victim, arm);
            if let Some((slot, _)) = referee.now()[victim].in_hand(arm) {
                fumble::drop_weapon(referee, victim, slot);
            }
        }
        Limb::Leg(..) => shock::fall(referee, victim),
    }
}

/// Combat 18, for a limb that was useless before the fight: the weapon goes to the other hand, and the lame are down.
pub fn come_crippled(referee: &mut Referee, who: Id) {
    let leading = referee.now()[who].sheet.hand.leading();
    for hand in [leading.other(), leading] {
        let now = referee.now();
        if let Some((slot, weapon)) = now[who].in_hand(hand)
            && !now.can_use(who, Limb::Arm(hand))
        {
            let changes_hands =
                weapon.kind == WeaponKind::Melee && now.can_use(who, Limb::Arm(hand.other()));
            handling::handle(
                referee,
                who,
                if changes_hands {
                    Grope::Draw(slot, hand.other())
                } else {
                    Grope::Stow(slot)
                },
            );
        }
    }
    if !referee.now().can_stand(who) && referee.now()[who].mount.is_none() {
        referee.enter(who, State::Prone, Because::Choice);
    }
}
