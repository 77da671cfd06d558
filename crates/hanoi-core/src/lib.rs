//! The Tower of Hanoi, solved exactly at any size.
//!
//! [`Rules`], a start and a goal make a [`Puzzle`]. Solving it gives a lazy [`Solution`], which
//! knows its length, any of its moves and any of its positions without listing the others.
//!
//! ```
//! use hanoi_core::{Count, Puzzle, Search};
//!
//! let solution = Puzzle::classic(64)?.solve(&Search::new())?;
//! assert_eq!(solution.length(), &Count::from(u64::MAX));
//! let first = solution.moves().next().unwrap();
//! assert_eq!(first.to_string(), "Move disk 1 from peg A to peg B");
//! # Ok::<(), hanoi_core::Error>(())
//! ```
//!
//! An [`Error`] has an [`ErrorKind`], and each call that can fail lists its kinds.
//!
//! Disks count from 1, the smallest. Pegs count from 0 and are `A`, `B`, `C`… in text.
//!
//! Two features are on by default: `check` reads, grades and rewards answers, and `os` gives the
//! search threads, a clock and mapped memory. Results are the same without them.

#![deny(unsafe_code)]
#![warn(clippy::missing_errors_doc)]
// Some helpers are used only by the checker. A build with every feature still finds dead code.
#![cfg_attr(not(feature = "check"), allow(dead_code, unused_imports))]

#[cfg(feature = "check")]
mod check;
mod game;
mod generate;
#[doc(hidden)]
pub mod glue;
mod model;
pub mod notation;
mod plan;
mod platform;
mod search;
mod solution;
mod solve;
mod train;

#[cfg(feature = "check")]
pub use check::{
    Attempt, CheckOptions, Checker, Fault, Note, Report, Verdict,
    grade::{Grader, Summary},
    written_move::{WrittenAnswer, WrittenMove},
};
pub use game::{
    Game,
    advice::{Advice, Needed},
};
pub use generate::{Generated, Generator, split::Split};
pub use model::{
    builder::PuzzleBuilder,
    count::Count,
    error::{Error, ErrorKind, FaultKind, Result},
    named::index_of_name,
    peg::FirstPeg,
    position::Position,
    puzzle::Puzzle,
    rules::Rules,
    single_move::Move,
};
pub use search::{Progress, Search};
pub use solution::{Solution, Solver, moves::Moves};
pub use solve::methods::Method;
pub use train::next_moves::NextMoves;
#[cfg(feature = "check")]
pub use train::reward::{RewardOptions, Sample, rewards};
