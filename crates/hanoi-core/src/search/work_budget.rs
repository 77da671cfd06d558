//! Limits the searches that the caller did not ask for, such as those for a report's distances.
//!
//! The limit is on counted work and not on time, so that a result is the same on every machine. The
//! unit is the *tick*: one small block visited, or one message read into it. A query whose ticks fit
//! what is left gets its answer and pays for it, even if the answer was remembered. Any other learns
//! nothing and uses up the rest.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// About half a second on one core.
const TICKS: u64 = 2_500_000;
/// A search takes about one tick to fill this many bytes.
pub(super) const BYTES_PER_TICK: u64 = 100;
/// Work is counted only between rounds, so one round must be kept from growing past all of it.
pub(super) const MOST_MEMORY: u64 = TICKS * BYTES_PER_TICK;

/// The work that some queries may do between them.
pub(crate) struct WorkBudget {
    ticks_left: AtomicU64,
}

impl WorkBudget {
    /// Enough to repeat a query that fitted the default budget, and to list its moves as well.
    pub(crate) fn for_listing_moves() -> Self {
        Self { ticks_left: AtomicU64::new(3 * TICKS) }
    }

    pub(crate) fn renew(&self) {
        self.ticks_left.store(TICKS, Relaxed);
    }

    pub(super) fn ticks_left(&self) -> u64 {
        self.ticks_left.load(Relaxed)
    }

    pub(super) fn spend(&self, ticks: u64) {
        self.ticks_left.store(self.ticks_left().saturating_sub(ticks), Relaxed);
    }
}

impl Default for WorkBudget {
    fn default() -> Self {
        Self { ticks_left: AtomicU64::new(TICKS) }
    }
}
