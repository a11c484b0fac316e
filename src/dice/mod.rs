//! Dice expressions, seeded rolls and success levels.

mod expression;
mod level;
mod seeded;

pub use expression::Dice;
pub use level::Level;
pub use seeded::{DiceStream, Seed};

/// Divides, rounding halves up, as the book does everywhere but in indexes.
pub fn divide_rounding(dividend: u32, divisor: u32) -> u32 {
    let divisor = u64::from(divisor.max(1));
    u32::try_from((2 * u64::from(dividend) + divisor) / (2 * divisor)).unwrap_or(u32::MAX)
}

/// A percentage of a figure, rounded the same way.
pub fn percent_of(figure: i32, percent: i32) -> i32 {
    (figure * percent + 50).div_euclid(100)
}

#[cfg(test)]
mod tests {
    #[test]
    fn halves_round_up() {
        assert_eq!(super::divide_rounding(450, 100), 5);
        assert_eq!(super::divide_rounding(449, 100), 4);
    }
}
