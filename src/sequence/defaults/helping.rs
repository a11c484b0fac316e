//! Who needs a wound stanched, or carrying.

use std::cmp::Reverse;

use tiny_sort::stable::{sort, sort_by_key};

use crate::{
    character::Wound,
    encounter::Id,
    rules::Attribute,
    sequence::{
        figures::Scene,
        question::{Choice, Menu, Offer, Restriction},
    },
};

/// Every bleeding wound: friends first, and among them whoever dies soonest. The engaged can
/// reach only their own.
pub fn bleeding_wounds(now: Scene, who: Id) -> Menu {
    let mut wounds = Vec::new();
    for patient in now.all() {
        let Some(countdown) = now.countdown(patient.id) else {
            continue;
        };
        let bleeding = patient
            .wounds
            .iter()
            .filter(|wound| wound.bleeding > 0 && now.can_stanch(wound));
        wounds.extend(bleeding.map(|wound| {
            (
                now.are_foes(who, patient.id),
                countdown.dead,
                Reverse(wound.bleeding),
                patient.id,
                wound.id,
            )
        }));
    }
    sort(&mut wounds);
    let first_aid = now.first_aid(who);
    Menu::of(wounds.into_iter().map(|(.., patient, wound)| Offer {
        target: Some(first_aid.clone()),
        restriction: patient_restriction(now, who, patient),
        ..Offer::new(Choice::Wound(patient, wound))
    }))
}

/// Why there is no wound that they can stanch.
pub fn stanching_restriction(now: Scene, who: Id) -> Option<Restriction> {
    let can_be_stanched = |wound: &Wound| wound.bleeding > 0 && now.can_stanch(wound);
    let patients = now
        .all()
        .filter(|each| each.is_present() && each.wounds.iter().any(can_be_stanched));
    let restrictions = patients.map(|patient| patient_restriction(now, who, patient.id));
    restrictions
        .min()
        .unwrap_or(Some(Restriction::NobodyBleeding))
}

fn patient_restriction(now: Scene, who: Id, patient: Id) -> Option<Restriction> {
    if patient != who && now.is_engaged(who) {
        return Some(Restriction::Engaged);
    }
    out_of_reach(now, who, patient)
}

/// Friends who cannot walk, and first the one being carried already.
pub fn burdens(now: Scene, who: Id) -> Menu {
    let is_fallen = |id: Id| {
        id != who
            && now[id].is_present()
            && !now.are_foes(who, id)
            && !now[id].is_steed()
            && !(now[id].is_conscious() && now.can_stand(id))
    };
    let mut fallen: Vec<Id> = now
        .all()
        .map(|each| each.id)
        .filter(|&id| is_fallen(id))
        .collect();
    sort_by_key(&mut fallen, |&id| now[who].carrying != Some(id));
    let too_heavy = |id| {
        [Attribute::Strength, Attribute::Endurance]
            .into_iter()
            .any(|attribute| now.burden_step(who, id, attribute).is_none())
    };
    Menu::of(fallen.into_iter().map(|id| {
        Offer::new(Choice::Person(id)).unless(
            too_heavy(id)
                .then_some(Restriction::TooHeavy)
                .or(out_of_reach(now, who, id)),
        )
    }))
}

pub fn out_of_reach(now: Scene, who: Id, other: Id) -> Option<Restriction> {
    let is_at_hand = now.can_touch(who, other) || now[who].carrying == Some(other);
    (!is_at_hand).then_some(Restriction::TooFar)
}
