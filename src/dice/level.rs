use crate::words::{Word, vocabulary};

vocabulary! {
    /// How well a test went, from worst to best.
    pub enum Level as "success level" {
        CriticalFailure = "CF",
        MarginalFailure = "MF",
        MarginalSuccess = "MS",
        CriticalSuccess = "CS",
    }
}

impl Level {
    /// Skills 2: at or under the target succeeds, and a multiple of five is critical.
    pub fn of(roll: i32, eml: i32) -> Self {
        match (roll <= eml, roll % 5 == 0) {
            (true, true) => Self::CriticalSuccess,
            (true, false) => Self::MarginalSuccess,
            (false, false) => Self::MarginalFailure,
            (false, true) => Self::CriticalFailure,
        }
    }

    pub fn succeeded(self) -> bool {
        self >= Self::MarginalSuccess
    }

    pub fn one_better(self) -> Self {
        Self::ALL.get(self as usize + 1).copied().unwrap_or(self)
    }

    pub fn one_worse(self) -> Self {
        match self {
            Self::CriticalSuccess => Self::MarginalSuccess,
            Self::MarginalSuccess => Self::MarginalFailure,
            Self::MarginalFailure | Self::CriticalFailure => Self::CriticalFailure,
        }
    }

    /// Skills 2: the level, counted from 1 to 4, times the skill index.
    pub fn absolute(self, ml: i32) -> i32 {
        (self as i32 + 1) * (ml / 10)
    }
}

#[cfg(test)]
mod tests {
    use super::Level::{self, *};

    #[test]
    fn the_books_example_at_eml_49() {
        let levels = [45, 49, 50, 51, 100].map(|roll| Level::of(roll, 49));
        assert_eq!(
            levels,
            [
                CriticalSuccess,
                MarginalSuccess,
                CriticalFailure,
                MarginalFailure,
                CriticalFailure
            ]
        );
    }

    #[test]
    fn the_books_example_of_absolute_success() {
        assert_eq!(MarginalSuccess.absolute(72), 21);
    }
}
