//! All that the players may know. `watch` and the recap are drawn from this, and from nothing else.

use std::collections::BTreeMap;

use tiny_sort::stable::sort_by_key;

use super::{
    Passage, bare_variant, clock, condition_in_words, glance::Labels, lines, map, narration,
    phrases::roll_name,
};
use crate::{
    encounter::{About, Combatant, Encounter, Id, Scope, SideId, State, Topic},
    game::Game,
    map::{Hex, Map},
    sequence::{Choice, Context, Prompt, Scene, Stakes},
    words::{Name, capitalised},
};

pub struct PlayerView<'a> {
    game: &'a Game,
    /// The fight, under the names that they know.
    known: Encounter,
}

/// Someone whom the players can see.
pub struct Seen {
    pub id: Id,
    pub name: Name,
    pub side: SideId,
    pub turn: Turn,
    pub is_able: bool,
    pub is_conscious: bool,
    /// In words.
    pub condition: String,
    /// Only a player's own.
    pub figures: Option<Figures>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Now,
    Next,
    Later,
}

pub struct Figures {
    pub fatigue: u16,
    pub injury: i32,
    pub bloodloss: u16,
}

/// The map, as far as the players may know it.
pub struct SeenMap<'a> {
    pub map: &'a Map,
    /// The hexes that they look from.
    pub eyes: Vec<Hex>,
    pub tokens: BTreeMap<Hex, Vec<Id>>,
    pub labels: Labels,
}

impl SeenMap<'_> {
    pub fn shows(&self, hex: Hex) -> bool {
        self.eyes
            .iter()
            .any(|&eye| self.map.sight(eye, hex).is_some())
    }
}

/// What a player is being waited on for.
pub struct Awaited {
    pub who: Name,
    pub what: String,
    /// What the dice must not exceed, the likeliest first, each with what it is for.
    pub targets: Vec<(String, i32)>,
}

impl<'a> PlayerView<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self {
            game,
            known: game.now().under_aliases(),
        }
    }

    pub fn title(&self) -> &Name {
        &self.game.name
    }

    /// "Round 7 · 1:10".
    pub fn stage(&self) -> String {
        match self.known.round {
            0 => "Not yet begun".into(),
            round => format!("Round {round} · {}", clock(&self.known)),
        }
    }

    /// Before the fight begins, the GM's preparation is not shown.
    fn shows(&self, who: Id) -> bool {
        self.known.is_in_view(who) && (self.known.round > 0 || self.known[who].control.player)
    }

    /// Only what a conscious player's character can see now.
    pub fn map(&self) -> Option<SeenMap<'_>> {
        let fight = &self.known;
        Some(SeenMap {
            map: fight.map()?,
            eyes: fight
                .lookouts()
                .flat_map(|each| fight.hexes_of(each.id))
                .collect(),
            tokens: map::tokens(fight, |who| self.shows(who)),
            labels: Labels::of(fight),
        })
    }

    /// In the order of their turns.
    pub fn combatants(&self) -> Vec<Seen> {
        let fight = &self.known;
        let is_shown = |each: &&Combatant| self.shows(each.id);
        let in_view = || fight.in_order().filter(is_shown);
        let has_turns = |each: &&Combatant| {
            each.is_able() && fight.acting != Some(each.id) && fight.verdict.is_none()
        };
        let next = in_view()
            .filter(has_turns)
            .min_by_key(|each| each.has_acted)
            .map(|each| each.id);
        let seen = |each: &Combatant| Seen {
            id: each.id,
            name: *each.name(),
            side: each.side,
            turn: match Some(each.id) {
                id if id == fight.acting => Turn::Now,
                id if id == next => Turn::Next,
                _ => Turn::Later,
            },
            is_able: each.is_able(),
            is_conscious: each.is_conscious(),
            condition: condition_in_words(each),
            figures: (each.control.player && !each.is(State::Dead)).then(|| Figures {
                fatigue: each.fatigue,
                injury: each.injury(),
                bloodloss: each.bloodloss,
            }),
        };
        in_view().map(seen).collect()
    }

    /// Nothing, while it is the GM who has something to decide.
    pub fn awaited(&self) -> Option<Awaited> {
        let question = self.game.question();
        let player = &self.known[question
            .key
            .who
            .filter(|&who| self.known[who].control.player)?];
        let now = Scene {
            fight: &self.known,
            tables: self.game.now().tables,
        };
        let mut targets = Vec::new();
        let what = match (&question.prompt, question.key.about) {
            // The GM may be testing for something that they have not noticed.
            (Prompt::Throw(throw), _) if matches!(question.key.scope, Scope::Ruling(_)) => {
                format!("rolls {}", throw.dice)
            }
            (Prompt::Throw(throw), About::Roll(kind)) => {
                if let Stakes::Test(target) = &throw.stakes {
                    targets.push((capitalised(roll_name(kind)), target.eml()));
                }
                format!("rolls {} for {}", throw.dice, roll_name(kind))
            }
            (Prompt::Menu(menu), About::Choice(Topic::Guard)) => {
                let mut defences = lines(now, Some(player.id), menu);
                let shown: Vec<Choice> = defences
                    .iter()
                    .filter_map(|line| bare_variant(&defences, menu, line.key))
                    .collect();
                defences.retain(|line| {
                    menu.allows(line.offer.choice) && shown.contains(&line.offer.choice)
                });
                sort_by_key(&mut defences, |line| {
                    menu.default != Some(line.offer.choice)
                });
                targets.extend(
                    defences
                        .into_iter()
                        .filter_map(|line| Some((line.label, line.offer.target.as_ref()?.eml()))),
                );
                match menu.context {
                    Context::Attacked { by, .. } if now.is_in_view(by) => {
                        format!("defends against {}", now[by].name())
                    }
                    _ => "defends".into(),
                }
            }
            _ if matches!(question.key.scope, Scope::Advantage(_)) => {
                "has a tactical advantage".into()
            }
            _ => "chooses what to do".into(),
        };
        Some(Awaited {
            who: *player.name(),
            what,
            targets,
        })
    }

    /// The log, a turn at a time.
    pub fn passages(&self) -> impl DoubleEndedIterator<Item = Passage> {
        (0..self.game.turn_count())
            .flat_map(|turn| narration::narrate_publicly(self.game, &self.known, turn))
    }
}
