//! A place at which a stepped program pauses, and what it looks like there.

use hanoi_core::Count;

pub(super) const ABOUT_TO_START: &str = "The program is about to start.";

/// Where a program stands: after so many moves, and then so many steps that move nothing.
#[derive(Clone)]
pub(super) struct Place {
    pub(super) moves: Count,
    pub(super) steps: usize,
}

/// What a program looks like at one place.
pub(super) struct Stop {
    /// The line of the listing, from 1. There is none outside the function.
    pub(super) line: Option<u32>,
    pub(super) caption: String,
    /// What the program calls each peg just now.
    pub(super) roles: Vec<(u8, &'static str)>,
    /// The calls that have begun, outermost first, each with the line that it has reached.
    pub(super) stack: Vec<(String, u32)>,
}
