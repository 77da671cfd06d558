//! The iterator of `Puzzle.edges`.

use std::sync::Mutex;

use hanoi_core::Position;
use pyo3::{prelude::*, sync::MutexExt};

#[pyclass(frozen, module = "hanoi._hanoi")]
pub(crate) struct Edges(Mutex<Box<dyn Iterator<Item = (Position, Position)> + Send>>);

impl Edges {
    pub(crate) fn of(puzzle: &hanoi_core::Puzzle) -> Self {
        Self(Mutex::new(Box::new(puzzle.edges())))
    }
}

#[pymethods]
impl Edges {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<(String, String)>> {
        // A loop in C, such as `list()`, looks for no signals of its own.
        py.check_signals()?;
        let edge = self.0.lock_py_attached(py).unwrap_or_else(|it| it.into_inner()).next();
        Ok(edge.map(|(from, to)| (from.to_string(), to.to_string())))
    }
}
