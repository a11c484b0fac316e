//! Where the program stops. The pace changes nothing else: the fight is the same at both.

use std::ops::Range;

use super::{Game, MOST_DELEGATED_ROUNDS, Move, Turn};
use crate::{
    encounter::{About, By, Key, Scope, Topic},
    sequence::{Answer, Choice, Entry, Grope, Tape},
    words::vocabulary,
};

vocabulary! {
    #[derive(Default)]
    pub enum Pace as "pace" {
        /// Only where a player has something to decide.
        Brisk = "brisk",
        /// At every question.
        #[default]
        Full = "full",
    }
}

impl Game {
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Nothing is played until the next entry, or [`Self::play_to_next_stop`].
    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    /// Whether nobody has entered anything, or taken anything back.
    pub fn is_untouched(&self) -> bool {
        self.moves == 0 && self.redo.is_empty()
    }

    /// At a brisk pace, takes the NPCs' defaults until someone is needed.
    pub fn play_to_next_stop(&mut self) {
        let last_round = self.open.fight.round.saturating_add(MOST_DELEGATED_ROUNDS);
        let goes_on = |game: &Self| {
            game.pace == Pace::Brisk
                && game.open.fight.round <= last_round
                && game.history.len() <= game.horizon
        };
        while goes_on(self) && !self.is_stop() && self.take_default() {
            self.redo.clear();
        }
    }

    /// Whether the open question is for the GM or a player, even at a brisk pace.
    fn is_stop(&self) -> bool {
        let fight = &self.open.fight;
        let key = self.question().key;
        let (Some(who), About::Choice(topic)) = (key.who, key.about) else {
            return true;
        };
        let no_player_is_up = || {
            !fight
                .all()
                .any(|each| each.control.player && each.is_conscious())
        };
        let is_watched_turn = topic == Topic::Action
            && key.scope == Scope::Turn
            && (fight[who].orders.ask || no_player_is_up());
        fight[who].control.player
            || fight.verdict.is_some()
            || is_watched_turn
            || matches!(key.scope, Scope::Ruling(_))
            || self.is_for_the_gm_to_judge()
            || self.follows_a_choice_by_hand(key)
    }

    /// Whether the default is no more than a guess, or would kill the helpless.
    pub fn is_for_the_gm_to_judge(&self) -> bool {
        use Topic::{Denizen, Foiled, Judge};
        let is_judgement = matches!(
            self.question().key.about,
            About::Choice(Foiled | Denizen | Judge)
        );
        is_judgement
            || matches!(
                self.default_answer(),
                Some(Answer::Chose(Choice::Grope(Grope::Dispatch(_))))
            )
    }

    fn follows_a_choice_by_hand(&self, key: Key) -> bool {
        self.open.turn.tape.0.iter().any(|entry| match entry {
            Entry::Answered { key: earlier, .. } => {
                entry.is_personal() && earlier.roll_kind().is_none() && key.follows_from(*earlier)
            }
            _ => false,
        })
    }

    /// Whether there was one to take.
    pub(super) fn take_default(&mut self) -> bool {
        let Some(answer) = self.default_answer().filter(|_| self.can_delegate()) else {
            return false;
        };
        self.append(Entry::Answered {
            key: self.question().key,
            answer,
            by: By::Pace,
        });
        true
    }

    /// The open turn, and then each before it.
    fn turns_backwards(&self) -> impl Iterator<Item = &Turn> {
        let closed = self.history.turns().iter().rev().map(AsRef::as_ref);
        [&self.open.turn].into_iter().chain(closed)
    }

    fn entries_backwards(&self) -> impl Iterator<Item = &Entry> {
        self.turns_backwards()
            .flat_map(|turn| turn.tape.0.iter().rev())
    }

    /// How many defaults the pace has taken since a person last entered anything.
    pub fn defaults_since_last_move(&self) -> usize {
        let since = self
            .entries_backwards()
            .take_while(|entry| !entry.is_personal());
        since.filter(|entry| is_paced(entry)).count()
    }

    /// The moves that there would have been at the full pace.
    pub(super) fn moves_at_full_pace(&self) -> usize {
        self.moves
            + self
                .entries_backwards()
                .filter(|entry| is_paced(entry))
                .count()
    }

    /// Reopens the last question that the pace answered, so that it can be answered by hand.
    /// Whether there was one since the last stop.
    pub fn reopen_default(&mut self) -> bool {
        if self.defaults_since_last_move() == 0 {
            return false;
        }
        let has_default = |turn: &Turn| turn.tape.0.iter().any(is_paced);
        let Some(back) = self.turns_backwards().position(has_default) else {
            return false;
        };
        let index = self.history.len() - back;
        let mut tape: Tape = match back {
            0 => self.open.turn.tape.clone(),
            _ if self.replays(index) => self.history.cut(index)[0].tape.clone(),
            _ => return false,
        };
        tape.0
            .truncate(tape.0.iter().rposition(is_paced).unwrap_or(0));
        self.replay(tape);
        self.redo.push(Move::Defaults(1));
        true
    }

    /// At a brisk pace, the moves made since there were so many came from one line, and are undone together.
    pub fn group_moves_since(&mut self, moves: usize) {
        if self.pace == Pace::Brisk && self.moves > moves + 1 {
            self.groups.push(moves..self.moves);
        }
    }

    /// The group that the last move ended, if it ended one.
    pub(super) fn last_group(&self) -> Option<Range<usize>> {
        self.groups
            .last()
            .filter(|group| group.end == self.moves)
            .cloned()
    }
}

fn is_paced(entry: &Entry) -> bool {
    matches!(entry, Entry::Answered { by: By::Pace, .. })
}
