//! The keywords of calls that may search.

use std::ops::ControlFlow;

use hanoi_core::Search;
use pyo3::{prelude::*, types::PyString};

use crate::{
    argument::Integer,
    callback,
    error::{OrRaise, wrong_type},
    interrupt::interrupted,
};

/// Options that keep to `max_memory`, `timeout` and `threads`, and stop at Ctrl-C.
pub(crate) fn options(
    max_memory: Option<&Bound<'_, PyAny>>,
    timeout: Option<&Bound<'_, PyAny>>,
    threads: Option<Integer>,
) -> PyResult<Search> {
    let mut search = Search::new().on_progress(|_| {
        if interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if let Some(size) = max_memory {
        search = search.max_memory(match size.cast::<PyString>() {
            Ok(text) => Search::parse_memory(&text.to_string_lossy()).or_raise()?,
            Err(_) => size.extract::<Integer>()?.natural("max_memory", u64::MAX)?,
        });
    }
    if let Some(timeout) = timeout {
        search = search.timeout(Search::seconds(seconds(timeout)?).or_raise()?);
    }
    if let Some(threads) = threads {
        search = search.threads(threads.natural("threads", usize::MAX)?);
    }
    Ok(search)
}

fn seconds(timeout: &Bound<'_, PyAny>) -> PyResult<f64> {
    let seconds = match timeout.extract::<Integer>() {
        Ok(Integer(whole)) => Ok(whole as f64),
        Err(_) => callback::call_method(timeout, "__float__", ()).and_then(|it| it.extract()),
    };
    seconds.map_err(|_| wrong_type("a timeout is a number of seconds", timeout))
}

/// Whether a formula answers any one question about `puzzle` within microseconds.
pub(crate) fn is_brief(puzzle: &hanoi_core::Puzzle) -> bool {
    puzzle.pegs() == 3 && puzzle.disks() <= 256
}
