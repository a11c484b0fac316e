//! The tables of the months between fights. Each is parsed when first wanted, since most fights need none.

mod churches;
mod diseases;
mod figures;
mod tasks;

use std::sync::OnceLock;

use super::{Book, TableFile, Tables};

pub use self::{
    churches::{Churches, Observance},
    diseases::{Between, Disease},
    figures::{Addition, Campaign, Cloth},
    tasks::{Basis, Case, Effect, Figure, Mishap, Scale, Summand, Task, TaskResult},
};
/// A GM's own, or else the built-in ones once they have been read.
#[derive(Clone, Debug, Default)]
pub struct CampaignTables {
    pub(super) figures: OnceLock<Campaign>,
    pub(super) churches: OnceLock<Churches>,
    pub(super) diseases: OnceLock<Vec<Disease>>,
    pub(super) tasks: OnceLock<Vec<Task>>,
}

impl Tables {
    pub fn campaign(&self) -> &Campaign {
        self.between_fights
            .figures
            .get_or_init(|| TableFile::Campaign.parsed())
    }

    pub fn churches(&self) -> &Churches {
        self.between_fights
            .churches
            .get_or_init(|| TableFile::Churches.parsed())
    }

    pub fn diseases(&self) -> &[Disease] {
        self.between_fights
            .diseases
            .get_or_init(|| TableFile::Diseases.parsed())
    }

    pub fn tasks(&self) -> &[Task] {
        self.between_fights
            .tasks
            .get_or_init(|| TableFile::Tasks.parsed())
    }

    /// Those that are common to both books, and that one's own.
    pub fn tasks_of(&self, book: Book) -> impl Iterator<Item = &Task> {
        self.tasks()
            .iter()
            .filter(move |task| task.book.is_none_or(|own| own == book))
    }
}
