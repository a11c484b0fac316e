//! Why the rules would refuse something between fights. The GM can force any of these.

use crate::rules::{Circle, Date, Pence, Skill};

#[derive(Clone, Debug, PartialEq)]
pub enum Bar {
    Unaffordable {
        price: Pence,
        purse: Pence,
    },
    NotOpen(Skill),
    AlreadyOpen(Skill),
    /// Only a fight improves it.
    NeedsBattle(Skill),
    NeedsTeacher(Skill),
    /// The teacher must have this ML.
    PoorTeacher(i32),
    AtLimit(Skill),
    /// The wearer is of this size.
    WrongSize(usize),
    Godless,
    /// They eat, so it is no fast.
    Fed,
    NothingToOffer,
    /// So many can work with a smith.
    CrowdedForge(usize),
    /// The next circle needs this Ritual ML.
    Unqualified(Circle, i32),
    /// They can apply again then.
    AppliedLately(Date),
}
