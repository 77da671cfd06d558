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
//! Disks count from 1, the smallest. Pegs count from 0 and are `A`, `B`, `C`… in text.

#![deny(unsafe_code)]

mod answer;
mod board;
mod builder;
mod check;
mod count;
mod error;
mod generate;
mod grade;
mod legality;
mod limits;
mod many_pegs;
mod methods;
mod moves;
pub mod notation;
mod peg;
mod plan;
mod position;
mod position_text;
mod puzzle;
mod rules;
mod search;
mod single_move;
mod solution;
mod solve;
mod stored;
mod stream;
mod three_pegs;

pub use builder::PuzzleBuilder;
pub use check::{CheckOptions, Checker, Fault, FaultKind, Note, Report, Verdict};
pub use count::Count;
pub use error::{Error, ErrorKind, Result};
pub use generate::{Generated, Generator};
pub use grade::{Grader, Summary};
pub use methods::Method;
pub use moves::Moves;
pub use peg::FirstPeg;
pub use position::Position;
pub use puzzle::Puzzle;
pub use rules::Rules;
pub use search::{Progress, Search};
pub use single_move::Move;
pub use solution::Solution;
