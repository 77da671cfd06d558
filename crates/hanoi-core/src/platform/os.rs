//! What an operating system gives.

use std::{
    num::NonZeroUsize,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use super::HUGE_PAGE;

pub(crate) const HAS_OS: bool = true;

/// How long a waiting thread sleeps between looks.
const NAP: Duration = Duration::from_millis(2);

/// The address space that a new thread may take: its stack, and the 128 MiB that glibc reserves
/// for its heap. A thread that runs out while it starts aborts the process.
const ROOM_PER_THREAD: usize = 132 << 20;

pub(crate) struct Stopwatch(Instant);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(Instant::now())
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}

pub(crate) fn cores() -> usize {
    // Counting them reads several files on Linux. A `OnceLock` could be left locked by a fork.
    static CORES: AtomicUsize = AtomicUsize::new(0);
    if CORES.load(Relaxed) == 0 {
        CORES.store(thread::available_parallelism().map_or(1, NonZeroUsize::get), Relaxed);
    }
    CORES.load(Relaxed)
}

pub(crate) fn process_id() -> u32 {
    std::process::id()
}

pub(crate) fn nap() {
    thread::sleep(NAP);
}

/// Runs `help` on up to `helpers` new threads and `lead` on this one, and then calls `waiting`
/// now and again until all have finished. There may be no helper at all.
pub(crate) fn with_helpers(
    helpers: usize,
    help: impl Fn() + Sync,
    lead: impl FnOnce(),
    mut waiting: impl FnMut(),
) {
    let helpers = threads_that_fit(helpers);
    if helpers == 0 {
        return lead();
    }
    thread::scope(|scope| {
        // Nothing is sent: the channel closes when the last helper drops its end.
        let (working, finished) = mpsc::channel::<()>();
        for working in std::iter::repeat_n(working, helpers) {
            let help = &help;
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                help();
                drop(working);
            });
        }
        lead();
        while finished.recv_timeout(NAP) == Err(RecvTimeoutError::Timeout) {
            waiting();
        }
    });
}

/// If no thread can be had, the value is dropped here instead.
pub(crate) fn drop_in_background(value: impl Send + 'static) {
    if threads_that_fit(1) == 1 {
        let _ = thread::Builder::new().spawn(move || drop(value));
    }
}

/// How many of the `wanted` new threads the address space has room for.
pub(crate) fn threads_that_fit(wanted: usize) -> usize {
    (1..=wanted).rev().find(|count| has_room(count.saturating_mul(ROOM_PER_THREAD))).unwrap_or(0)
}

/// Whether a cap on the address space, which only Unix has, leaves this many bytes.
pub(crate) fn has_room(bytes: usize) -> bool {
    !cfg!(unix) || map(bytes).is_some()
}

/// Zeroed memory that really goes back to the system when it is dropped.
pub(crate) type Mapped = memmap2::MmapMut;

pub(crate) fn map(size: usize) -> Option<Mapped> {
    Mapped::map_anon(size).ok()
}

/// A mapping, and where the aligned page within it begins. The rest is never touched.
pub(crate) fn map_huge_page() -> Option<(Mapped, usize)> {
    let mut bytes = map(HUGE_PAGE)?;
    if !bytes.as_ptr().addr().is_multiple_of(HUGE_PAGE) {
        bytes = map(2 * HUGE_PAGE)?;
    }
    let start = bytes.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
    // Only advice: without it the memory is merely slower.
    #[cfg(target_os = "linux")]
    let _ = bytes.advise_range(memmap2::Advice::HugePage, start, HUGE_PAGE);
    Some((bytes, start))
}
