//! Iterating over a solution.
//!
//! A call into an extension costs more than a whole turn of a `for` loop. So moves cross in
//! batches, and `itertools.chain` hands them out one by one.

use std::sync::Mutex;

use hanoi_core::{Move, Moves};
use pyo3::{prelude::*, sync::MutexExt, types::PyList};

use crate::{
    callback::{self, Imported},
    single_move,
};

/// Batches start small, for callers that want only a few moves, and double up to the largest.
const FIRST_BATCH: usize = 16;
const LARGEST_BATCH: usize = 2048;

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Forwards,
    Backwards,
}

#[pyclass(frozen, module = "hanoi._hanoi")]
struct Batches {
    direction: Direction,
    /// The moves to come, and the size of the next batch.
    cursor: Mutex<(Moves, usize)>,
}

pub(crate) fn iterator(
    py: Python<'_>,
    moves: Moves,
    direction: Direction,
) -> PyResult<Bound<'_, PyAny>> {
    static CHAIN: Imported = Imported::new("itertools", "chain");
    let batches = Batches { direction, cursor: Mutex::new((moves, FIRST_BATCH)) };
    callback::call_method(CHAIN.get(py)?, "from_iterable", (batches,))
}

impl Batches {
    fn take(&self, py: Python<'_>) -> Vec<Move> {
        let mut cursor = self.cursor.lock_py_attached(py).unwrap_or_else(|it| it.into_inner());
        let (moves, size) = &mut *cursor;
        let size = std::mem::replace(size, LARGEST_BATCH.min(*size * 2));
        match self.direction {
            Direction::Forwards => {
                let mut batch = vec![Move::default(); size];
                let filled = moves.fill(&mut batch);
                batch.truncate(filled);
                batch
            }
            Direction::Backwards => moves.rev().take(size).collect(),
        }
    }
}

#[pymethods]
impl Batches {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        // A loop in C, such as `sum()`, looks for no signals of its own.
        py.check_signals()?;
        let batch = self.take(py);
        if batch.is_empty() {
            return Ok(None);
        }
        PyList::new(py, single_move::to_objects(py, batch)?).map(Some)
    }
}
