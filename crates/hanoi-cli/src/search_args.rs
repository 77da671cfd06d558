//! The arguments of commands that may search, and what such commands tell the user.

use std::{num::NonZeroUsize, ops::ControlFlow, time::Duration};

use clap::Args;
use hanoi_core::{Puzzle, Search, Solution, glue::Given};
use indicatif::{HumanBytes, ProgressBar};

use crate::{
    failure::{Result, tell},
    output::PATIENCE,
};

#[derive(Args)]
pub(crate) struct SearchArgs {
    /// The most memory for searching, such as 500M or 16G; 0 skips the search [default: 2G, but about a second of work for checking an answer]
    #[arg(long, value_name = "SIZE", value_parser = Search::parse_memory, help_heading = "Search")]
    max_memory: Option<u64>,
    /// The most time for searching, such as 0.5 or 60; it covers one puzzle or one row [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, help_heading = "Search")]
    pub(crate) timeout: Option<Duration>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Search")]
    pub(crate) threads: Option<NonZeroUsize>,
    /// Fail, with status 3, rather than give a result that is not proven
    #[arg(long, help_heading = "Search")]
    pub(crate) exact: bool,
}

pub(crate) fn seconds(text: &str) -> std::result::Result<Duration, String> {
    let seconds =
        text.parse().map_err(|_| "a timeout is a number of seconds, such as 0.5 or 60")?;
    Search::seconds(seconds).map_err(|error| error.to_string())
}

impl SearchArgs {
    /// Call it once for a run: only clones share the memory limit.
    pub(crate) fn search(&self) -> Search {
        let threads = self.threads.map_or(0, NonZeroUsize::get);
        Search::new()
            .threads(threads)
            .exact(self.exact)
            .given(self.max_memory, Search::max_memory)
            .given(self.timeout, Search::timeout)
    }

    /// Does `work`, showing the progress of its searches if standard error is a terminal.
    pub(crate) fn watched<T>(&self, work: impl FnOnce(Search) -> T) -> T {
        let line = ProgressBar::new_spinner();
        let shown = line.clone();
        let result = work(self.search().on_progress(move |progress| {
            // Work that is no search reports too, but only so that it can be cancelled.
            if shown.elapsed() > PATIENCE && progress.memory() > 0 {
                let (depth, memory) = (progress.depth(), HumanBytes(progress.memory()));
                shown.set_message(format!("searching: depth {depth}, {memory}"));
                shown.tick();
            }
            ControlFlow::Continue(())
        }));
        if line.elapsed() > PATIENCE {
            line.finish_and_clear();
        }
        result
    }

    /// Solves the puzzle, with a note if the solution is not proven shortest.
    pub(crate) fn solve(&self, puzzle: &Puzzle) -> Result<Solution> {
        let solution = self.watched(|search| puzzle.solve(&search))?;
        if !solution.proven() {
            let (length, bound) = (solution.length(), solution.lower_bound());
            tell(format_args!(
                "note: not proven shortest: the length is {length:?}, and the lower bound is {bound:?}"
            ));
        }
        Ok(solution)
    }
}
