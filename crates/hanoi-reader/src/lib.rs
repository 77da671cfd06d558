//! Finds the Tower of Hanoi moves in a text.

/// The limit on a text that is held in memory.
pub const MAX_TEXT_BYTES: usize = 256 << 20;
