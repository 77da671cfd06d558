//! Signals that would end the command while it has something to tidy up.

#![expect(unsafe_code, reason = "only the C library can read a signal's action, and put it back")]

use std::sync::atomic::{AtomicI32, Ordering};

use libc::*;

/// The signals that end a process on every Unix, other than those of a crash.
#[cfg(unix)]
pub(crate) const ENDING: [c_int; 11] = [
    SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ, SIGVTALRM,
    SIGPROF,
];
#[cfg(not(unix))]
const ENDING: [c_int; 2] = [SIGINT, SIGTERM];

/// The signal that came while it was put off, or 0.
static PENDING: AtomicI32 = AtomicI32::new(0);

/// Puts off the signals that would end the process. One that comes does so when this is dropped.
pub(crate) struct Postponed(Vec<c_int>);

impl Postponed {
    /// A signal that is ignored, as under `nohup`, or that has a handler, is left as it is.
    pub(crate) fn begin() -> Self {
        extern "C" fn note(number: c_int) {
            PENDING.store(number, Ordering::Relaxed);
        }
        let ending = ENDING.into_iter();
        #[cfg(target_os = "linux")]
        let ending = ending.chain([SIGIO, SIGPWR]).chain(SIGRTMIN()..=SIGRTMAX());
        let taken = Vec::from_iter(ending.filter(|&number| action(number) == SIG_DFL));
        for &number in &taken {
            // SAFETY: the handler only stores to an atomic.
            unsafe { signal(number, note as extern "C" fn(c_int) as sighandler_t) };
        }
        Self(taken)
    }

    pub(crate) fn is_pending(&self) -> bool {
        PENDING.load(Ordering::Relaxed) != 0
    }
}

impl Drop for Postponed {
    fn drop(&mut self) {
        for &number in &self.0 {
            // SAFETY: the default action runs none of the program's code.
            unsafe { signal(number, SIG_DFL) };
        }
        if let number @ 1.. = PENDING.swap(0, Ordering::Relaxed) {
            // SAFETY: as above.
            unsafe { raise(number) };
        }
    }
}

#[cfg(unix)]
pub(crate) fn is_ignored(number: c_int) -> bool {
    action(number) == SIG_IGN
}

#[cfg(unix)]
fn action(number: c_int) -> sighandler_t {
    // SAFETY: zeros are a valid `sigaction`, and without a new action the call only reads.
    unsafe {
        let mut current: sigaction = std::mem::zeroed();
        sigaction(number, std::ptr::null(), &mut current);
        current.sa_sigaction
    }
}

#[cfg(not(unix))]
fn action(number: c_int) -> sighandler_t {
    // SAFETY: `SIG_GET` only reads.
    unsafe { signal(number, SIG_GET) }
}
