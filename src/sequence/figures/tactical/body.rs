//! How large someone is.

use crate::{encounter::Id, rules::Attribute, sequence::figures::scene::Scene};

impl Scene<'_> {
    /// Knockback: a point for every ten pounds.
    pub fn weight_index(self, who: Id) -> i32 {
        (self[who].sheet.weight.hundredths() / 1000) as i32
    }

    /// HarnMaster II, Knockback.
    pub fn is_large(self, who: Id) -> bool {
        self[who].score(Attribute::Strength) + self.weight_index(who)
            >= self.tables.supplements.large.into()
    }
}
