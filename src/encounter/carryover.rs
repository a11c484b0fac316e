//! A character's health and gear, as they enter a fight and as they leave it.

use std::{mem, sync::Arc};

use super::{Combatant, Place, Recruit, State};
use crate::{
    character::{Health, Sheet},
    rules::{Rate, Weapon},
};

impl Combatant {
    /// Moves what the sheet says of their health to where the fight keeps it.
    pub(super) fn take_in_health(&mut self) {
        if self.sheet.health == Health::default() {
            return;
        }
        let Health {
            wounds,
            ailments,
            fatigue,
            bloodloss,
            shock,
            unconscious,
            comatose,
            dead,
            fasting,
            cured,
        } = mem::take(&mut Arc::make_mut(&mut self.sheet).health);
        self.wounds_dealt = wounds.iter().map(|wound| wound.id.0).max().unwrap_or(0);
        self.wounds = wounds;
        self.ailments = ailments;
        self.fatigue = fatigue;
        self.bloodloss = bloodloss;
        self.shock_rate = shock.unwrap_or(Rate::MILD);
        self.fasting = fasting;
        self.cured = cured;
        let states = [
            (State::Shock, shock.is_some() || comatose),
            (State::Unconscious, unconscious || comatose),
            (State::Comatose, comatose),
            (State::Dead, dead),
            (State::Prone, unconscious || comatose || dead),
        ];
        for (state, is_so) in states {
            if is_so {
                self.states.insert(state);
            }
        }
    }

    /// As if they had come with this sheet. Their side, their seat and the GM's plans for them stay as they are.
    pub(super) fn refresh(&mut self, sheet: &Arc<Sheet>) {
        let Self {
            id,
            side,
            control,
            mount,
            rider,
            ..
        } = *self;
        let recruit = Recruit {
            side,
            control,
            surprised: self.is(State::Surprised),
            sheet: Arc::clone(sheet),
        };
        *self = Self {
            mount,
            rider,
            orders: self.orders,
            arrives: self.arrives,
            hidden: self.hidden,
            alias: self.alias.take(),
            ..Self::new(id, &recruit)
        };
    }

    pub fn is_with_players(&self, all: &[Arc<Self>]) -> bool {
        all.iter()
            .any(|other| other.control.player && other.side == self.side)
    }

    /// The sheet that the next fight starts from. What was dropped is picked up again.
    pub fn departing(&self) -> Sheet {
        let weapons = self.weapons().filter(|&(.., place)| place != Place::Gone);
        Sheet {
            weapons: weapons
                .map(|(_, weapon, place)| Weapon {
                    broken: place == Place::Broken,
                    ..weapon.clone()
                })
                .collect(),
            ammunition: self.ammunition(),
            piety: self.piety().try_into().unwrap_or(u16::MAX),
            health: Health {
                wounds: self.wounds.clone(),
                ailments: self.ailments.clone(),
                fatigue: self.fatigue,
                bloodloss: self.bloodloss,
                shock: self.is(State::Shock).then_some(self.shock_rate),
                unconscious: self.is(State::Unconscious),
                comatose: self.is(State::Comatose),
                dead: self.is(State::Dead),
                fasting: self.fasting,
                cured: self.cured,
            },
            ..Sheet::clone(&self.sheet)
        }
    }
}
