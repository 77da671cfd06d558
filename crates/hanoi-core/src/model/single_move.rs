//! One move of one disk.

use std::fmt;

use crate::model::peg::letter;

/// A disk, and the pegs that it leaves and reaches. It displays as a sentence.
///
/// Its layout is C's `struct { uint32_t disk; uint8_t source, target; }`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Move {
    disk: u32,
    source: u8,
    target: u8,
}

impl Move {
    /// A move, legal or not: [`Puzzle::apply`](crate::Puzzle::apply) judges it.
    pub const fn new(disk: u32, source: u8, target: u8) -> Self {
        Self { disk, source, target }
    }

    /// The disk that moves; 1 is the smallest.
    pub const fn disk(self) -> u32 {
        self.disk
    }

    /// The peg that the disk leaves, from 0.
    pub const fn source(self) -> u8 {
        self.source
    }

    /// The peg that the disk reaches, from 0.
    pub const fn target(self) -> u8 {
        self.target
    }

    /// The move that takes this one back.
    pub(crate) fn reversed(self) -> Self {
        Self::new(self.disk, self.target, self.source)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (source, target) = (letter(self.source), letter(self.target));
        write!(f, "Move disk {} from peg {source} to peg {target}", self.disk)
    }
}
