//! Doing without an operating system: one thread, the heap, and counted work for a clock.

use std::{cell::Cell, hint, time::Duration};

use super::{HUGE_PAGE, zeroed};

pub(crate) const HAS_OS: bool = false;

/// About how long the work between two looks at the clock takes.
const TIME_PER_LOOK: Duration = Duration::from_micros(100);

/// Counts the looks at it. That is enough to pace reports of progress, but not to keep a timeout.
pub(crate) struct Stopwatch(Cell<Duration>);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(Cell::default())
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.0.set(self.0.get() + TIME_PER_LOOK);
        self.0.get()
    }
}

pub(crate) fn cores() -> usize {
    1
}

/// Nothing forks where there are no processes.
pub(crate) fn process_id() -> u32 {
    1
}

pub(crate) fn nap() {
    hint::spin_loop();
}

pub(crate) fn with_helpers(_: usize, _: impl Fn() + Sync, lead: impl FnOnce(), _: impl FnMut()) {
    lead();
}

pub(crate) fn drop_in_background(value: impl Send + 'static) {
    drop(value);
}

pub(crate) fn threads_that_fit(_: usize) -> usize {
    0
}

pub(crate) fn has_room(bytes: usize) -> bool {
    // Without `black_box`, the compiler would leave out an allocation that nothing uses.
    hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_ok()
}

pub(crate) type Mapped = Vec<u8>;

pub(crate) fn map(size: usize) -> Option<Mapped> {
    zeroed(size)
}

pub(crate) fn map_huge_page() -> Option<(Mapped, usize)> {
    Some((zeroed(HUGE_PAGE)?, 0))
}
