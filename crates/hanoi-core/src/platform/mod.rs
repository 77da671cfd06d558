//! Threads, the clock and mapped memory, each with a plain fallback.
//!
//! `os.rs` and `plain.rs` offer the same names, and no result depends on which is used. Bare
//! WebAssembly has no operating system, so it gets the plain one whatever the features say.

#[cfg(all(feature = "os", not(target_os = "unknown")))]
mod os;
#[cfg(any(not(feature = "os"), target_os = "unknown"))]
mod plain;

#[cfg(all(feature = "os", not(target_os = "unknown")))]
use os as chosen;
#[cfg(any(not(feature = "os"), target_os = "unknown"))]
use plain as chosen;

pub(crate) use chosen::{
    HAS_OS, Mapped, Stopwatch, cores, drop_in_background, has_room, map, map_huge_page, nap,
    process_id, threads_that_fit, with_helpers,
};

pub(crate) const HUGE_PAGE: usize = 2 << 20;

/// Zeroed bytes from the heap, if they can be had.
pub(crate) fn zeroed(size: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size).ok()?;
    bytes.resize(size, 0);
    Some(bytes)
}
