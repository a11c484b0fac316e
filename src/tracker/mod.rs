//! A game with its store: it runs a command, and autosaves. The screen and `play` share it.

mod closing;
mod recruiting;
#[cfg(test)]
mod tests;
mod views;

use std::{path::Path, sync::Arc};

use anyhow::Context;

use crate::{
    command,
    command::{Command, Mistake, View},
    dice::Seed,
    encounter::{About, By, Combatant, Event, Setup, Topic},
    game::{FightId, Game, Moment, Record, Undone},
    report,
    report::{Excerpt, Voice},
    rules::Preset,
    sequence::{Answer, Choice},
    store,
    store::{Autosave, DataFolder, Document, FileError, Origin},
    words::{Name, abbreviates, count, plain},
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
    /// The closing that the roster is known to have: its number, and who it was of.
    settled: (u32, Vec<Arc<Combatant>>),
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
        let settled = (game.now().ward.closings, game.now().ward.departed.clone());
        Self {
            game,
            autosave,
            settled,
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

    pub fn start(
        name: Name,
        setup: Setup,
        data: &DataFolder,
        seed: Option<Seed>,
    ) -> anyhow::Result<(Self, String)> {
        Self::shelve(
            Game::new(
                name,
                setup,
                seed.unwrap_or_else(Seed::random),
                Arc::clone(data.tables()),
            ),
            data,
        )
    }

    fn shelve(mut game: Game, data: &DataFolder) -> anyhow::Result<(Self, String)> {
        game.id = FightId(Seed::random().0);
        let (name, autosave) = data.paths.start(game.record())?;
        let notice = format!("Saved as \"{name}\".");
        game.name = name;
        Ok((Self::new(game, autosave), notice))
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
            None if reply == Reply::Done => {
                report::meanwhile(&self.game, before).map_or(reply, Reply::Notice)
            }
            None => reply,
        })
    }

    fn obey(&mut self, command: Command, data: &mut DataFolder) -> Result<Reply, Mistake> {
        let notice = |text: String| Ok(Reply::Notice(text));
        if command.reads_roster() {
            data.forget_roster();
        }
        match command {
            Command::Answer { text, forced } => {
                self.change(|game| game.atomically(|game| answer_in_words(game, text, forced)))?
            }
            Command::Choose(answer) => self.change(|game| give(game, answer, By::Table))?,
            Command::Decree(answer) => self.change(|game| give(game, answer, By::Gm))?,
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
            Command::Undo(times) => return self.undo(times),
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
            Command::Add { who, count, side } => {
                let first = self.game.now().next_id();
                self.obey(
                    recruiting::enlist(&self.game, data, &who, count, side)?,
                    data,
                )?;
                let remarks = recruiting::remarks(&self.game, data, first, &who);
                if !remarks.is_empty() {
                    return notice(remarks.join(" "));
                }
            }
            Command::Refresh => {
                let (ruling, reply) = recruiting::refresh(&self.game, data)?;
                return self.obey(ruling, data).map(|_| reply);
            }
            Command::Keep { who, replace } => {
                return recruiting::keep(&self.game, who, replace, data);
            }
            Command::Create(name) => return recruiting::create(name, data),
            Command::AmendRoster(line) => return recruiting::amend(&line, &self.game, data),
            Command::Import(path) => {
                return Ok(Reply::Text(store::import(
                    &path,
                    data,
                    store::Namesake::Keep,
                )?));
            }
            Command::KeepPreset(name) => {
                data.keep_preset(Preset {
                    name: name.clone(),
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
                    name: name.unwrap_or_else(|| self.game.name.clone()),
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

    fn undo(&mut self, times: u16) -> Result<Reply, Mistake> {
        let ruling = report::latest_ruling(&self.game);
        let undone: Vec<Undone> =
            self.change(|game| Ok((0..times).map_while(|_| game.undo()).collect()))?;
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

fn give(game: &mut Game, answer: Answer, by: By) -> Result<(), Mistake> {
    if answer == Answer::Chose(Choice::Begin) && game.now().everyone().next().is_none() {
        return Err(Mistake("nobody has been added yet".into()));
    }
    game.answer(answer, by)
        .map_err(|refusal| Mistake(report::refusal(game.now(), game.question(), refusal)))
}

/// "attack high point" answers the menu, and then the form that follows from it.
fn answer_in_words(game: &mut Game, mut text: String, forced: bool) -> Result<(), Mistake> {
    loop {
        let (answer, by, rest) = command::read_answer(&text, game)?;
        let asked = game.question().key;
        let before = game.moment();
        let is_barred = game.question().prompt.admits(answer, by).is_err();
        give(game, answer, if forced && is_barred { By::Gm } else { by })?;
        if rest.is_empty() {
            return Ok(());
        }
        if game.moment().turn != before.turn || !game.question().key.follows_from(asked) {
            // With only one way to do it, the particulars were never asked for.
            let done: String = report::narrate(game, before.turn, Voice::Gm)
                .into_iter()
                .map(|passage| passage.text)
                .collect();
            let is_as_said = rest
                .split_whitespace()
                .last()
                .is_some_and(|word| abbreviates(word, &done));
            return if is_as_said {
                Ok(())
            } else {
                Err(Mistake(format!("did not expect \"{}\"", plain(&rest))))
            };
        }
        text = rest;
    }
}
