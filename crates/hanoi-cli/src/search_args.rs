//! The arguments of commands that may search, and what such commands tell the user.

use std::num::NonZeroUsize;

use clap::Args;
use hanoi_core::{Puzzle, Search, Solution};

use crate::failure::{Result, tell};

#[derive(Args)]
pub(crate) struct SearchArgs {
    /// The most memory for searching, such as 500M or 16G; 0 skips the search
    #[arg(long, value_name = "SIZE", default_value = "2G", value_parser = size, help_heading = "Search")]
    max_memory: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Search")]
    pub(crate) threads: Option<NonZeroUsize>,
    /// Fail, with status 3, rather than give a result that is not proven
    #[arg(long, help_heading = "Search")]
    pub(crate) exact: bool,
}

impl SearchArgs {
    pub(crate) fn search(&self) -> Search {
        Search::new().exact(self.exact)
    }

    /// Solves the puzzle, with a note if the solution is not proven shortest.
    pub(crate) fn solve(&self, puzzle: &Puzzle) -> Result<Solution> {
        let solution = puzzle.solve(&self.search())?;
        if !solution.proven() {
            let (length, bound) = (solution.length(), solution.lower_bound());
            tell(format_args!(
                "note: not proven shortest: this takes {length} moves, and at least {bound} are needed"
            ));
        }
        Ok(solution)
    }
}

fn size(text: &str) -> std::result::Result<u64, String> {
    let size = parse_size::Config::new().with_binary().parse_size(text);
    size.map_err(|_| "a size is a number of bytes, or such as 500M or 16G".to_owned())
}
