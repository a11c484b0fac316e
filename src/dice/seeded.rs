use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

use super::Dice;

/// All the chance in one fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(pub u64);

impl Seed {
    pub fn random() -> Self {
        Self(rand::rng().next_u64())
    }

    /// The dice kept for one purpose. Each address has its own, so no roll disturbs another.
    pub fn stream(self, address: [u32; 6]) -> DiceStream {
        let mut key = [0; 32];
        let bytes = self
            .0
            .to_le_bytes()
            .into_iter()
            .chain(address.into_iter().flat_map(u32::to_le_bytes));
        for (slot, byte) in key.iter_mut().zip(bytes) {
            *slot = byte;
        }
        DiceStream(ChaCha8Rng::from_seed(key))
    }
}

/// A stream of throws.
pub struct DiceStream(ChaCha8Rng);

impl DiceStream {
    #[inline(always)]
    pub fn roll(&mut self, dice: Dice) -> i32 {
        dice.total(|sides| self.throw(sides))
    }

    /// What each die shows.
    pub fn faces(&mut self, dice: Dice) -> Vec<u16> {
        (0..dice.count())
            .map(|_| self.throw(dice.sides()))
            .collect()
    }

    /// One of them, each as likely as another.
    pub fn pick<'a, T>(&mut self, among: &'a [T]) -> Option<&'a T> {
        let sides = u16::try_from(among.len()).ok().filter(|&sides| sides > 0)?;
        among.get(usize::from(self.throw(sides)) - 1)
    }

    /// Our own rejection sampling, because `rand` may change its ranges in any release, and a save
    /// must keep its dice.
    #[inline(always)]
    fn throw(&mut self, sides: u16) -> u16 {
        let sides = u32::from(sides);
        let fair = u32::MAX - u32::MAX % sides;
        loop {
            let word = self.0.next_u32();
            if word < fair {
                return (word % sides) as u16 + 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_chacha8_for_ever() {
        // ChaCha8's published keystream for the zero key starts 3e00ef2f 895f40d6: the little-endian
        // words 804,192,318 and 3,594,542,985.
        let mut stream = Seed(0).stream([0; 6]);
        assert_eq!(
            [stream.roll(Dice::PERCENTILE), stream.roll(Dice::PERCENTILE)],
            [19, 86]
        );
    }

    #[test]
    fn every_face_comes_up_about_equally() {
        let mut seen = [0; 6];
        for address in 0..6_000 {
            seen[Seed(7).stream([address, 0, 0, 0, 0, 0]).roll(Dice::d6(1)) as usize - 1] += 1;
        }
        assert!(
            seen.iter().all(|count| (880..1120).contains(count)),
            "{seen:?}"
        );
    }
}
