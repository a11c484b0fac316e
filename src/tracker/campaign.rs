//! The campaign as the data folder has it: its date, its party and its chronicle.

use std::sync::Arc;

use tiny_sort::stable::sort;

use super::{Reply, Tracker};
use crate::{
    character::Sheet,
    encounter::{Encounter, Event, Period, Recruit, Setup, SideId, Verdict},
    game::{FightId, Game, Moment},
    report::{
        self,
        campaign::{Chapter, Overview, digest},
    },
    rules::{Date, Options},
    sequence::{Scene, campaign::setting_date},
    store::{Chronicle, DataFolder},
    words::Name,
};

/// These characters with no fight to fight.
pub(super) fn at_rest<'a>(
    sheets: impl Iterator<Item = &'a Arc<Sheet>>,
    options: Options,
    data: &DataFolder,
) -> Setup {
    let recruit = |sheet: &Arc<Sheet>| Recruit {
        side: SideId(sheet.npc.into()),
        control: if sheet.npc {
            data.settings.rolls.for_npc()
        } else {
            data.settings.rolls.for_player()
        },
        surprised: false,
        sheet: Arc::clone(sheet),
    };
    let combatants: Vec<Recruit> = sheets.map(recruit).collect();
    let others = combatants
        .iter()
        .any(|recruit| recruit.sheet.npc)
        .then_some("Others");
    let sides = ["Party"]
        .into_iter()
        .chain(others)
        .map(Name::lossy)
        .collect();
    Setup {
        options,
        sides,
        combatants,
        facts: vec![Event::Decided(Verdict::Downtime)],
        ..Setup::default()
    }
}

/// It goes first, so that a light which the GM has set stands.
pub(super) fn put_date(setup: &mut Setup, date: Option<Date>, data: &DataFolder) {
    if let Some(date) = date {
        let facts = setting_date(
            Scene {
                fight: &Encounter::new(setup),
                tables: data.tables(),
            },
            date,
        );
        setup.facts.splice(..0, facts);
    }
}

/// With the party and the date of an open save, or else of the roster and the closed ones.
pub fn overview(game: Option<&Game>, data: &DataFolder) -> Overview {
    let chronicle = data.paths.read_chronicle();
    let mut overview = match game {
        Some(game) => Overview::of(game.now()),
        None => {
            let mut setup = at_rest(
                data.roster().sheets(),
                data.rules(None).unwrap_or_default(),
                data,
            );
            put_date(&mut setup, chronicle.date(), data);
            Overview::of(Scene {
                fight: &Encounter::new(&setup),
                tables: data.tables(),
            })
        }
    };
    let histories = data.histories().unwrap_or_else(|fault| {
        overview.warnings.push(fault.to_string());
        Vec::new()
    });
    let id = |sheet: &Arc<Sheet>| Some((sheet.name, data.roster().id_of(&sheet.name)?.clone()));
    overview.ids = data.roster().sheets().filter_map(id).collect();
    overview.chronicle = chapters(&chronicle, &histories, data);
    overview.warnings.extend(chronicle.warning());
    overview.warnings.extend(data.roster().warning());
    overview
}

/// First whatever was closed before there was a chronicle, and last whatever is over but not closed.
fn chapters(
    chronicle: &Chronicle,
    histories: &[(Name, FightId)],
    data: &DataFolder,
) -> Vec<Chapter> {
    let listings = data.paths.list();
    let saves: Vec<_> = listings
        .iter()
        .rev()
        .filter_map(|save| Some((save.cover().as_ref().ok()?, &save.path)))
        .collect();
    let characters = |fight: Option<FightId>| {
        let mut names: Vec<Name> = histories
            .iter()
            .filter(|(_, own)| Some(*own) == fight)
            .map(|(name, _)| *name)
            .collect();
        sort(&mut names);
        names.dedup();
        names
    };
    let entered = chronicle.closings.iter().map(|closing| {
        let copies = saves
            .iter()
            .filter(|(cover, _)| cover.fight() == Some(closing.fight));
        let save = copies.max_by_key(|(cover, _)| (cover.name == closing.title, cover.closed));
        Chapter {
            title: *save.map_or(&closing.title, |(cover, _)| &cover.name),
            is_downtime: closing.is_downtime,
            is_closed: true,
            period: closing.period,
            save: save.map(|&(_, path)| path.clone()),
            characters: characters(Some(closing.fight)),
        }
    });
    let is_entered =
        |fight: Option<FightId>| fight.is_some_and(|fight| chronicle.closing_of(fight).is_some());
    let others = saves
        .iter()
        .filter(|(cover, _)| cover.over && !is_entered(cover.fight()))
        .map(|&(cover, path)| Chapter {
            title: cover.name,
            is_downtime: cover.is_downtime(),
            is_closed: cover.closed,
            period: Period::default(),
            save: Some(path.clone()),
            characters: characters(cover.fight()),
        });
    let (older, unclosed): (Vec<_>, Vec<_>) = others.partition(|chapter| chapter.is_closed);
    older.into_iter().chain(entered).chain(unclosed).collect()
}

impl Tracker {
    /// What has come of any days that have just passed.
    pub(super) fn news_since(&self, before: Moment) -> Reply {
        let meanwhile = report::meanwhile(&self.game, before);
        let digest = if self.game.moment() > before {
            digest(&self.game, before)
        } else {
            Vec::new()
        };
        if digest.is_empty() {
            return meanwhile.map_or(Reply::Done, Reply::Notice);
        }
        if self.game.now().ward.vigil.is_some() {
            // The wait is not over, so nothing must stand between the GM and going on.
            return Reply::Notice(
                meanwhile
                    .into_iter()
                    .chain(digest)
                    .collect::<Vec<_>>()
                    .join(" "),
            );
        }
        let heading = format!("{}:", report::stage(self.game.now()));
        Reply::Text(
            [heading]
                .into_iter()
                .chain(digest)
                .chain(meanwhile)
                .collect(),
        )
    }
}
