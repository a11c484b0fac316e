//! A character's health and gear, as they enter a fight and as they leave it.

use std::{mem, sync::Arc};

use super::{Combatant, Place, Recruit, Shared, Special, State};
use crate::{
    character::{Handicap, Health, Sheet},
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
            specials,
            conditions,
        } = mem::take(&mut Arc::make_mut(&mut self.sheet).health);
        self.wounds_dealt = wounds.iter().map(|wound| wound.id.0).max().unwrap_or(0);
        self.wounds = wounds;
        self.ailments = ailments;
        self.fatigue = fatigue;
        self.bloodloss = bloodloss;
        self.shock_rate = shock.unwrap_or(Rate::MILD);
        self.fasting = fasting;
        self.cured = cured;
        let special = |Handicap(name, amount)| Special {
            name,
            amount,
            until: None,
        };
        self.specials = specials.into_iter().map(special).collect();
        self.tactics.conditions = conditions;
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

    pub fn is_with_players(&self, all: &[Shared<Self>]) -> bool {
        all.iter()
            .any(|other| other.control.player && other.side == self.side)
    }

    /// The sheet that the next fight starts from. What was dropped is picked up again.
    pub fn departing(&self) -> Sheet {
        let weapons = self.weapons().filter(|&(.., place)| place != Place::Gone);
        let lasting = self
            .specials
            .iter()
            .filter(|special| special.until.is_none());
        Sheet {
            weapons: weapons
                .map(|(_, weapon, place)| Weapon {
                    broken: place == Place::Broken,
                    ..weapon.clone()
                })
                .collect(),
            ammunition: self.ammunition(),
            piety: self.piety(),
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
                specials: lasting
                    .map(|special| Handicap(special.name, special.amount))
                    .collect(),
                conditions: self
                    .tactics
                    .conditions
                    .iter()
                    .copied()
                    .filter(|condition| condition.is_bodily())
                    .collect(),
            },
            ..Sheet::clone(&self.sheet)
        }
    }
}
