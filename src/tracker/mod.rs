//! A game with its store: it runs a command, and autosaves. The screen and `play` share it.

mod campaign;
mod closing;
mod entries;
mod recruiting;
mod roster;
#[cfg(test)]
mod tests;
mod views;

pub use campaign::overview;

use std::{path::Path, sync::Arc};

use anyhow::Context;

use crate::{
    command,
    command::{Command, DiceInHand, Entered, Mistake, Newcomers, View},
    dice::Seed,
    encounter::{About, By, Event, Setup, Topic},
    game::{FightId, Game, Moment, Record, Undone},
    report,
    report::Excerpt,
    rules::Preset,
    store,
    store::{Autosave, DataFolder, Document, FileError, Origin},
    words::{Name, count, plain},
};

const RULES_CHANGED: &str = "The rules or tables have changed since this turn was saved. What had happened stands, and the turn ends there.";

const WENT_BACK_WHOLE: &str = "The rules have changed since that turn was played, so it went back whole; redo restores it as it was.";

/// What a command has to say.
#[derive(Debug, PartialEq)]
pub enum Reply {
    Done,
    Notice(String),
    Text(Vec<String>),

    Show(View),
    Quit,
}

pub struct Tracker {
    game: Game,
    pub autosave: Autosave,
    /// The closing that the roster is known to have.
    settled: closing::Settled,
    /// The dice that players have called out, and that this exchange may yet need.
    dice_in_hand: Vec<DiceInHand>,
    /// Where the fight stood before the last entry that moved it on.
    last_stop: Moment,
}

/// Also says whether the rules have changed under the open turn.
pub fn resume(
    origin: &Origin,
    record: Record,
    data: &DataFolder,
) -> Result<(Game, bool), FileError> {
    Game::resume(record, Arc::clone(data.tables())).map_err(|damage| {
        FileError::new(origin.path(), format!("the save is damaged: {damage}"))
            .with_recovery(origin.path())
    })
}

/// Whether the file cannot be opened for what it holds.
pub fn is_damaged(origin: &Origin, data: &DataFolder) -> bool {
    match origin.read(data) {
        Ok(Document::Saved(record)) => resume(origin, *record, data).is_err(),
        document => document.is_err(),
    }
}

impl Tracker {
    fn new(game: Game, autosave: Autosave) -> Self {
        let settled = closing::Settled::of(&game);
        Self {
            last_stop: game.moment(),
            game,
            autosave,
            settled,
            dice_in_hand: Vec::new(),
        }
    }

    #[cfg(test)]
    pub fn unsaved(game: Game) -> Self {
        Self::new(game, Autosave::disabled())
    }

    /// Resumes a save in place, or starts a new one from a prepared file or an example. Also gives
    /// what the GM should be told.
    pub fn open(
        origin: &Origin,
        data: &DataFolder,
        seed: Option<Seed>,
    ) -> anyhow::Result<(Self, String)> {
        data.warm_up();
        if let Origin::File(path) = origin
            && let Some((record, autosave)) = store::reopen(path)?
        {
            let (game, changed) = resume(origin, record, data)?;
            let mut notice = if changed {
                RULES_CHANGED.into()
            } else {
                format!("Resumed \"{}\".", game.name)
            };
            let tracker = Self::new(game, autosave);
            notice.extend(
                tracker
                    .discrepancy(data)
                    .map(|warning| format!(" {warning}")),
            );
            return Ok((tracker, notice));
        }
        match origin.read(data)? {
            Document::Prepared(name, setup) => {
                let warning = store::blank_sheet(&setup, data).map(|blank| format!(" {blank}."));
                let (tracker, notice) = Self::start(name, *setup, data, seed)?;
                Ok((tracker, notice + &warning.unwrap_or_default()))
            }
            Document::Saved(record) => Self::shelve(resume(origin, *record, data)?.0, data),
        }
    }

    /// It begins on the campaign's date, if there is one.
    pub fn start(
        name: Name,
        mut setup: Setup,
        data: &DataFolder,
        seed: Option<Seed>,
    ) -> anyhow::Result<(Self, String)> {
        let chronicle = data.paths.read_chronicle();
        campaign::put_date(&mut setup, chronicle.date(), data);
        // A journal that is damaged is reported by whatever has to write to it.
        let _ = data.record_renames();
        let game = Game::new(
            name,
            setup,
            seed.unwrap_or_else(Seed::random),
            Arc::clone(data.tables()),
        );
        let (tracker, mut notice) = Self::shelve(game, data)?;
        notice.extend(chronicle.warning().map(|warning| format!(" {warning}")));
        Ok((tracker, notice))
    }

    fn shelve(mut game: Game, data: &DataFolder) -> anyhow::Result<(Self, String)> {
        game.id = FightId(Seed::random().0);
        let (name, autosave) = data.paths.start(game.record())?;
        let notice = format!("Saved as \"{name}\".");
        game.name = name;
        Ok((Self::new(game, autosave), notice))
    }

    /// The sides that they could join, the usual one first; or why they cannot join at all.
    pub fn sides_for(
        &self,
        newcomers: &Newcomers,
        data: &DataFolder,
    ) -> Result<Vec<Name>, Mistake> {
        recruiting::enlist(&self.game, data, newcomers)?;
        let usual = recruiting::usual_side(&self.game, data, newcomers);
        let others = self
            .game
            .now()
            .fight
            .sides
            .iter()
            .filter(|&side| *side != usual)
            .cloned();
        let others: Vec<Name> = others.collect();
        Ok([vec![usual], others].concat())
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Waits for the last save. If it cannot be made, the fight is written somewhere else.
    pub fn close(self) -> anyhow::Result<()> {
        self.autosave
            .flush()
            .with_context(|| match store::rescue(&self.game.record()) {
                Ok(path) => {
                    format!(
                        "the fight could not be saved in its place, and is in {} instead",
                        path.display()
                    )
                }
                Err(_) => "the fight could not be saved".into(),
            })
    }

    /// An answer or a command, as typed. An empty line takes the default.
    pub fn enter(&mut self, line: &str, data: &mut DataFolder) -> Result<Reply, Mistake> {
        self.run(command::interpret(line, &self.game)?, data)
    }

    /// Goes back to the first question after that moment.
    /// The next entry will drop all that was undone, so the fight as it stood goes to the bin first.
    fn rewind(&mut self, moment: Moment, data: &DataFolder) -> Result<Reply, Mistake> {
        let before = self.game.record();
        match self.change(|game| Ok(game.rewind(moment)))? {
            0 => Err(Mistake("nothing has been entered since then".into())),
            moves => {
                let kept = if data.paths.bin_copy(before).is_ok() {
                    ", and the bin has a copy"
                } else {
                    ""
                };
                Ok(Reply::Notice(format!(
                    "Went back {}; one redo returns{kept}.",
                    count(moves, "step")
                )))
            }
        }
    }

    pub fn run(&mut self, command: Command, data: &mut DataFolder) -> Result<Reply, Mistake> {
        let is_closing =
            |tracker: &Self| tracker.game.question().key.about == About::Choice(Topic::Closing);
        let was_closing = is_closing(self);
        let before = self.game.moment();
        let reply = self.obey(command, data)?;
        if self.game.moment() != before {
            self.last_stop = before.min(self.game.moment());
        }
        if !matches!(reply, Reply::Done | Reply::Notice(_)) {
            return Ok(reply);
        }
        if was_closing {
            self.refuse_if_unwritable(data)?;
        }
        Ok(match self.settle(data)? {
            Some(notice) => notice,
            None if reply == Reply::Done && is_closing(self) && !was_closing => {
                data.forget_roster();
                Reply::Show(View::Closing)
            }
            None if reply == Reply::Done => self.news_since(before),
            None => reply,
        })
    }

    fn obey(&mut self, command: Command, data: &mut DataFolder) -> Result<Reply, Mistake> {
        let notice = |text: String| Ok(Reply::Notice(text));
        if matches!(
            command,
            Command::Undo(_)
                | Command::Redo(_)
                | Command::StepBack
                | Command::Rewind { .. }
                | Command::Return(_)
                | Command::Correct { .. }
        ) {
            self.dice_in_hand.clear();
        }
        if command.reads_roster() {
            data.forget_roster();
        }
        match command {
            Command::Answer {
                text,
                forced: false,
            } => return self.answer(Entered::Words(&text)),
            Command::Answer { text, forced: true } => return self.answer(Entered::Forced(&text)),
            Command::ChooseAndRoll(answer, dice) => {
                return self.answer(Entered::Answer(answer, &dice));
            }
            Command::Choose(answer) => return self.give(answer, By::Table),
            Command::Decree(answer) => return self.give(answer, By::Gm),
            Command::Pace(pace) => return self.change_pace(pace),
            Command::StepBack => return self.step_back(),
            Command::Return(moment) => return self.rewind(moment, data),
            Command::Rule(ruling) => self.change(|game| {
                game.rule(ruling);
                Ok(())
            })?,
            Command::Delegate(_) if !self.game.can_delegate() => {
                return Err(Mistake("this question is not an NPC's".into()));
            }
            Command::Delegate(delegation) => self.change(|game| {
                game.delegate(delegation);
                Ok(())
            })?,
            Command::Undo(times) => return self.undo(times, Game::undo),
            Command::Redo(times) => {
                if self.change(|game| Ok((0..times).take_while(|_| game.redo()).count()))? == 0 {
                    return Err(Mistake("there is nothing to redo".into()));
                }
            }
            Command::Rewind { round } => return self.rewind(self.start_of(round), data),
            Command::Correct { turn, key, answer } => {
                let lost = self.change(|game| Ok(game.correct(turn, key, answer)?))?;
                if lost > 0 {
                    return notice(format!(
                        "That changed what followed, so {} fell away; undo brings all back.",
                        count(lost, "later step")
                    ));
                }
            }
            Command::Add(newcomers) => {
                let first = self.game.now().next_id();
                let ruling = recruiting::enlist(&self.game, data, &newcomers)?;
                self.obey(Command::Rule(ruling), data)?;
                let remarks = recruiting::remarks(&self.game, data, first, &newcomers);
                if !remarks.is_empty() {
                    return notice(remarks.join(" "));
                }
            }
            Command::Refresh => {
                let (ruling, reply) = roster::refresh(&self.game, data)?;
                return self.obey(ruling, data).map(|_| reply);
            }
            Command::Keep { who, overwrite } => {
                return roster::keep(&self.game, who, overwrite, data);
            }
            Command::Create(name) => return roster::create(name, data),
            Command::AmendRoster(line) => return roster::amend(&line, &self.game, data),
            Command::Import(path) => {
                return Ok(Reply::Text(store::import(
                    &path,
                    data,
                    store::Namesake::Keep,
                )?));
            }
            Command::LoadMap(path) => {
                let ruling = command::lay_map(self.game.now().fight, store::map_in(&path, data)?)?;
                return self.obey(ruling, data);
            }
            Command::KeepPreset(name) => {
                data.keep_preset(Preset {
                    name,
                    about: None,
                    options: self.game.now().options,
                })?;
                self.game.use_tables(Arc::clone(data.tables()));
                return notice(format!("These options are now the preset \"{name}\"."));
            }
            Command::Export(format, path) => {
                let log = report::export(&self.game, Excerpt::default(), format);
                return notice(format!(
                    "Wrote {}",
                    data.paths
                        .export(&self.game.name, format.extension(), path, &log)?
                        .display()
                ));
            }
            Command::Rename(name) => {
                self.game.name = data.paths.free_title(&name, Some(self.autosave.path()));
                self.autosave.save(self.game.record());
                return notice(format!("Renamed to \"{}\".", self.game.name));
            }
            Command::Save(place) => {
                match place {
                    Some(place) => return self.move_to(&place, data),
                    None => self.autosave.flush()?,
                }
                return notice(format!(
                    "This fight is saved, after every entry, in {}",
                    plain(&self.autosave.path().display().to_string())
                ));
            }
            Command::Copy(name) => {
                let record = Record {
                    name: name.unwrap_or(self.game.name),
                    ..self.game.record()
                };
                return notice(format!(
                    "Copied to \"{}\".",
                    data.paths.start(record.copied())?.0
                ));
            }
            Command::Delete(name) => {
                data.paths
                    .discard(&store::pick(&data.paths.list(), &name)?)?;
                return notice("Moved to the bin; \"restore\" brings it back.".into());
            }
            Command::Restore(name) => {
                data.paths
                    .restore(&store::pick(&data.paths.list_bin(), &name)?)?;
                return notice("Restored.".into());
            }
            Command::Show(view) => return Ok(Reply::Show(view)),
            Command::Quit => return Ok(Reply::Quit),
        }
        Ok(Reply::Done)
    }

    fn move_to(&mut self, place: &Path, data: &DataFolder) -> Result<Reply, Mistake> {
        let old = self.autosave.path().to_owned();
        self.autosave
            .hand_over(store::save_elsewhere(place, self.game.record())?);
        // So that it is not resumed by mistake. It may be beyond reach, which is why the fight is moving.
        if old.exists() {
            let _ = data.paths.rename(
                &old,
                &Name::lossy(&format!("Old copy of {}", self.game.name)),
            );
        }
        let path = plain(&self.autosave.path().display().to_string());
        Ok(Reply::Notice(format!(
            "It is saved there from now on. To resume it: harn-tracker open \"{path}\""
        )))
    }

    fn undo(
        &mut self,
        times: u16,
        step: fn(&mut Game) -> Option<Undone>,
    ) -> Result<Reply, Mistake> {
        let ruling = report::latest_ruling(&self.game);
        let undone: Vec<Undone> =
            self.change(|game| Ok((0..times).map_while(|_| step(game)).collect()))?;
        Ok(Reply::Notice(match undone[..] {
            [] => return Err(Mistake("there is nothing to undo".into())),
            _ if undone.contains(&Undone::WholeTurn) => WENT_BACK_WHOLE.into(),
            [_] => format!("Undid {}.", report::last_undone(&self.game, ruling)),
            _ => format!("Undid {}.", count(undone.len(), "step")),
        }))
    }

    fn start_of(&self, round: u32) -> Moment {
        let begins = |event: &Event| matches!(event, Event::RoundBegan { round: begun, .. } if *begun == round);
        let turn =
            (0..self.game.turn_count()).find(|&turn| self.game.events(turn).iter().any(begins));
        turn.map_or(self.game.moment(), |turn| Moment {
            turn,
            events: self.game.events(turn).len(),
        })
    }

    /// Every change to the game comes through here, so that none goes unsaved.
    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<T, Mistake>,
    ) -> Result<T, Mistake> {
        let result = change(&mut self.game)?;
        self.autosave.save(self.game.record());
        Ok(result)
    }
}
