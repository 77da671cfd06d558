//! What training and evaluating a language model needs: a prompt, and a reward for the reply.

pub(crate) mod next_moves;
mod prompt;
#[cfg(feature = "check")]
pub(crate) mod reward;
#[cfg(feature = "check")]
mod shaping;

use crate::Search;

/// The effort for one distance. Unlike a timeout, it gives the same result on every machine.
const SEARCH_BYTES: u64 = 1 << 20;

/// Rewards are worked out side by side, so each search keeps to its own thread.
fn search(bytes: u64) -> Search {
    Search::new().max_memory(bytes).threads(1)
}
