//! One run of a procedure over a tape.

use super::entry::{By, Entry, Tape, Taped};

/// Remembers what the procedure has asked so far, and which rulings it has been handed.
pub struct Replay<'a, K, A, R> {
    tape: &'a mut Tape<K, A, R>,
    asked: Vec<K>,
    /// How much of the tape has been searched for rulings.
    searched: usize,
}

impl<'a, K: PartialEq, A: Clone, R: Clone> Replay<'a, K, A, R> {
    pub fn new(tape: &'a mut Tape<K, A, R>) -> Self {
        Self {
            tape,
            asked: Vec::new(),
            searched: 0,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.tape.0.is_empty()
    }

    /// Notes that a question has come up, and gives how often it has before.
    pub fn ask(&mut self, question: K) -> usize {
        let before = self
            .asked
            .iter()
            .filter(|&asked| *asked == question)
            .count();
        self.asked.push(question);
        before
    }

    pub fn find(&self, key: K) -> Option<Taped<A>> {
        self.tape.find(key)
    }

    /// Puts on the tape what the program has answered for itself.
    pub fn keep(&mut self, key: K, answer: A) {
        self.tape.0.push(Entry::Answered {
            key,
            answer,
            by: By::Program,
        });
    }

    /// The next ruling that stands before the place `end`, with its own place. Each is given once.
    pub fn next_ruling(&mut self, end: usize) -> Option<(usize, R)> {
        while self.searched < end {
            let at = self.searched;
            let entry = self.tape.0.get(at)?;
            self.searched += 1;
            if let Entry::Ruled(ruling) = entry {
                return Some((at, R::clone(ruling)));
            }
        }
        None
    }

    /// Wipes the tape, to begin another run on it.
    pub fn clear(&mut self) {
        self.tape.0.clear();
        self.asked.clear();
        self.searched = 0;
    }
}
