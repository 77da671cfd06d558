//! Exact search on four or more pegs.

mod budget;
mod options;

pub use options::{Progress, Search};
