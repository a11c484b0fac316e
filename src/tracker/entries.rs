//! Answers, the dice that go with them, and the pace at which they are asked for.

use std::mem;

use super::{Reply, Tracker};
use crate::{
    command::{self, Entered, Mistake},
    encounter::By,
    game::{Game, Moment, Pace},
    sequence::Answer,
};

impl Tracker {
    /// What has happened since is news to the GM.
    pub fn last_stop(&self) -> Moment {
        self.last_stop
    }

    /// A fight that nobody has entered anything in goes to its first stop. Any other stays where it was left.
    pub fn start_at(&mut self, pace: Pace) {
        self.game.set_pace(pace);
        if self.game.is_untouched() {
            let before = self.game.moment();
            self.game.play_to_next_stop();
            if self.game.moment() != before {
                self.autosave.save(self.game.record());
            }
        }
    }

    pub(super) fn change_pace(&mut self, pace: Option<Pace>) -> Result<Reply, Mistake> {
        if let Some(pace) = pace {
            self.change(|game| {
                game.set_pace(pace);
                game.play_to_next_stop();
                Ok(())
            })?;
        }
        Ok(Reply::Notice(match self.game.pace() {
            Pace::Brisk => "The pace is brisk: NPCs play on until a player is needed.".into(),
            Pace::Full => "The pace is full: every question is asked.".into(),
        }))
    }

    /// A line that is partly wrong changes nothing.
    pub(super) fn answer(&mut self, entered: Entered) -> Result<Reply, Mistake> {
        let moves = self.game.moves();
        let hand = self.game.atomically(|game| command::enter(game, entered))?;
        self.dice_in_hand.extend(hand);
        self.finish_entry(moves)
    }

    pub(super) fn give(&mut self, answer: Answer, by: By) -> Result<Reply, Mistake> {
        let moves = self.game.moves();
        command::give(&mut self.game, answer, by)?;
        self.finish_entry(moves)
    }

    /// Uses the dice that were called out earlier, as their turns come, and saves.
    fn finish_entry(&mut self, moves: usize) -> Result<Reply, Mistake> {
        let mut notices = Vec::new();
        let mut used_up_to = usize::MAX;
        while mem::replace(&mut used_up_to, self.game.moves()) != self.game.moves() {
            self.dice_in_hand
                .retain_mut(|hand| match hand.roll_for_owner(&mut self.game) {
                    Ok(()) if hand.is_live(&self.game) => true,
                    Ok(()) => {
                        notices.extend(hand.unused());
                        false
                    }
                    Err(Mistake(why)) => {
                        notices.push(format!("The dice typed earlier are dropped: {why}."));
                        false
                    }
                });
        }
        self.change(|game| {
            game.group_moves_since(moves);
            Ok(())
        })?;
        Ok(if notices.is_empty() {
            Reply::Done
        } else {
            Reply::Notice(notices.join(" "))
        })
    }

    /// Into what the NPCs have just done, or else through this turn's answers. It never takes a ruling away.
    pub(super) fn step_back(&mut self) -> Result<Reply, Mistake> {
        if self.change(|game| Ok(game.reopen_default()))? {
            Ok(Reply::Notice(
                "Choose for this NPC by hand, or Enter to go on as before.".into(),
            ))
        } else if self.game.last_move_is_ruling() {
            Err(Mistake(
                "Esc leaves a ruling or a note alone; u undoes it".into(),
            ))
        } else if self.game.is_mid_turn() {
            self.undo(1, Game::undo_one_answer)
        } else {
            Err(Mistake(
                "this is the start of the turn; u goes further back".into(),
            ))
        }
    }
}
