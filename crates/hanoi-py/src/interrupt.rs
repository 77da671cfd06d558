//! Long work that lets other threads run and stops at Ctrl-C.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

use hanoi_core::Result;
use pyo3::prelude::*;

use crate::error::{HanoiError, OrRaise};

/// The time between two looks for signals.
pub(crate) const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// Runs `work` without the GIL. An exception left by [`interrupted`] replaces its result.
pub(crate) fn without_gil<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> Result<T> + Send,
) -> PyResult<T> {
    // PyO3's own exception for a panic would escape `except Exception`.
    let outcome = py.detach(|| catch_unwind(AssertUnwindSafe(work)));
    if let Some(interruption) = PyErr::take(py) {
        return Err(interruption);
    }
    outcome.map_err(|_| HanoiError::new_err("internal error: this is a bug in hanoi"))?.or_raise()
}

/// Like [`without_gil`], but keeps the GIL for `brief` work: winning it back from a busy thread
/// would take milliseconds.
pub(crate) fn without_gil_unless<T: Send>(
    brief: bool,
    py: Python<'_>,
    work: impl FnOnce() -> Result<T> + Send,
) -> PyResult<T> {
    if brief { work().or_raise() } else { without_gil(py, work) }
}

/// Runs Python's signal handlers from inside [`without_gil`], and says whether one raised.
pub(crate) fn interrupted() -> bool {
    let raised = |py: Python<'_>| {
        PyErr::occurred(py) || py.check_signals().map_err(|error| error.restore(py)).is_err()
    };
    Python::try_attach(raised).unwrap_or(true)
}
