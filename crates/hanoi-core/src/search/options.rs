//! The options of calls that may search, and the progress that such calls report.

use std::{
    fmt,
    num::NonZeroUsize,
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use super::memory::MemoryBudget;
use crate::{Error, Result, model::error::quoted, platform};

const DEFAULT_MEMORY: u64 = 2 << 30;
/// A search within this limit is over before anyone has to wait. It solves about 15 scattered disks
/// on four pegs.
pub(crate) const BRIEF_MEMORY: u64 = 8 << 20;
const MOST_THREADS: usize = 256;

type Callback = dyn Fn(&Progress) -> ControlFlow<()> + Send + Sync;

/// Options for any call that may search.
///
/// Clones share one memory limit, so it covers all the calls that use them at the same time.
/// No result depends on the number of threads, or on what else is running.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use hanoi_core::{Count, Puzzle, Search};
///
/// let search = Search::new().max_memory(64 << 20).exact(true).on_progress(|progress| {
///     eprintln!("at least {} moves", progress.depth());
///     ControlFlow::Continue(())
/// });
/// let puzzle = Puzzle::builder().pegs(4).start("ABBACC").goal("BDDAAA").build()?;
/// assert_eq!(puzzle.solve(&search)?.length(), &Count::from(11));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Search {
    pub(crate) exact: bool,
    pub(super) budget: Arc<MemoryBudget>,
    /// Whether the caller chose the memory limit, and so how much may be searched.
    pub(super) has_own_limit: bool,
    pub(super) callback: Option<Arc<Callback>>,
    pub(crate) timeout: Option<Duration>,
    /// Set where several calls count as one.
    pub(super) shared_time: Option<Arc<TimeUsed>>,
    threads: Option<NonZeroUsize>,
}

impl Search {
    /// The default options: 2 GiB, no timeout, a thread for each core, and unproven results allowed.
    pub fn new() -> Self {
        Self {
            exact: false,
            budget: MemoryBudget::new(DEFAULT_MEMORY),
            has_own_limit: false,
            callback: None,
            timeout: None,
            shared_time: None,
            threads: None,
        }
    }

    /// The most memory for searching, in bytes; 0 skips the search. The new limit is not shared
    /// with earlier clones.
    ///
    /// Unless this or [`exact`](Self::exact) is given, checking an answer spends only about a second
    /// of work on distances.
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { budget: MemoryBudget::new(bytes), has_own_limit: true, ..self }
    }

    /// The most time for one call, or for one row in grading. Running out of it is treated as
    /// reaching the memory limit, so zero skips the search. Without a clock, which comes with the
    /// `os` feature, calls refuse it.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Makes the [`timeout`](Self::timeout) cover all the calls that are made, one after another,
    /// with the result and its clones. It is for work that consists of several calls.
    pub fn share_timeout(self) -> Self {
        Self { shared_time: Some(self.shared_time.unwrap_or_default()), ..self }
    }

    /// The most threads that one call uses; 0 means one for each core. More than 256 count as 256.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// Whether a result that is not proven shortest is an error.
    pub fn exact(self, exact: bool) -> Self {
        Self { exact, ..self }
    }

    /// Calls `callback` on the calling thread as a call begins to search, and then about every
    /// 20 ms. Returning `Break` ends the call with [`ErrorKind::Cancelled`](crate::ErrorKind).
    pub fn on_progress(
        self,
        callback: impl Fn(&Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { callback: Some(Arc::new(callback)), ..self }
    }

    /// Reads a size for [`max_memory`](Self::max_memory), such as `4096`, `512M` or `1.5GiB`.
    /// Units are powers of 1,024.
    #[doc(hidden)]
    pub fn parse_memory(text: &str) -> Result<u64> {
        parse_size::Config::new().with_binary().parse_size(text).map_err(|_| {
            Error::invalid(format!(
                "{} is not a size: give a number of bytes, or such as 500M or 16G",
                quoted(text)
            ))
        })
    }

    /// Turns seconds into a [`timeout`](Self::timeout). They may be infinite, but not negative.
    #[doc(hidden)]
    pub fn seconds(seconds: f64) -> Result<Duration> {
        if seconds >= 0.0 {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        } else {
            Err(Error::invalid(format!("a timeout is 0 or more seconds, not {seconds}")))
        }
    }

    /// These options, with a memory limit of at most `bytes`.
    pub(crate) fn within(&self, bytes: u64) -> Self {
        self.clone().max_memory(bytes.min(self.budget.limit()))
    }

    /// How many threads a call may use.
    pub(crate) fn thread_count(&self) -> usize {
        match self.threads {
            Some(threads) if platform::HAS_OS => threads.get().min(MOST_THREADS),
            _ => platform::cores().min(MOST_THREADS),
        }
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("max_memory", &self.budget.limit())
            .field("timeout", &self.timeout)
            .field("threads", &self.thread_count())
            .field("exact", &self.exact)
            .finish_non_exhaustive()
    }
}

/// The time that a call has used, in nanoseconds. It outlives a `Call` so that a checker or a
/// generator, which works in parts, is not charged for the pauses between them.
#[derive(Default)]
pub(crate) struct TimeUsed {
    pub(super) total: AtomicU64,
    pub(super) next_report: AtomicU64,
}

impl TimeUsed {
    pub(crate) fn reset(&self) {
        self.total.store(0, Relaxed);
        self.next_report.store(0, Relaxed);
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(super) depth: u64,
    pub(super) memory: u64,
}

impl Progress {
    /// The depth reached: no solution has fewer moves.
    pub fn depth(&self) -> u64 {
        self.depth
    }

    /// The bytes that the search holds.
    pub fn memory(&self) -> u64 {
        self.memory
    }
}
