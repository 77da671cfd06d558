//! `hanoi.Checker`, and the options of checking.

use std::sync::{Mutex, PoisonError};

use hanoi_core::{CheckOptions, FirstPeg, Search};
use pyo3::prelude::*;

use crate::{
    answer,
    argument::{self, Integer},
    interrupt::released,
    report::Report,
};

/// The keywords that say how to check, wherever something is checked.
#[derive(Clone)]
pub(crate) struct Options {
    pub(crate) core: CheckOptions,
    pub(crate) first_peg: Option<FirstPeg>,
    pub(crate) distances: bool,
}

impl Options {
    pub(crate) fn new(
        first_peg: Option<Integer>,
        strict: Option<&str>,
        distances: bool,
        search: Search,
    ) -> PyResult<Self> {
        let mut core = CheckOptions::new().distances(distances).search(search);
        let first_peg = argument::first_peg(first_peg)?;
        if let Some(first_peg) = first_peg {
            core = core.first_peg(first_peg);
        }
        if let Some(notation) = strict {
            core = core.strict(argument::named(notation)?);
        }
        Ok(Self { core, first_peg, distances })
    }
}

/// Checks one answer, a piece at a time, in memory that does not grow with its length.
#[pyclass(frozen, module = "hanoi")]
pub(crate) struct Checker {
    core: Mutex<hanoi_core::Checker>,
    pub(crate) options: Options,
}

impl Checker {
    pub(crate) fn new(puzzle: &hanoi_core::Puzzle, options: Options) -> Self {
        Self { core: Mutex::new(puzzle.checker(&options.core)), options }
    }

    /// The lock is taken without the GIL, which its holder may need in order to look for signals.
    pub(crate) fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut hanoi_core::Checker) -> hanoi_core::Result<T> + Send,
    ) -> PyResult<T> {
        py.check_signals()?;
        released(py, || work(&mut self.core.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}

#[pymethods]
impl Checker {
    /// Takes the next piece: text that may be split anywhere, or else one move or several.
    fn feed(&self, chunk: &Bound<'_, PyAny>) -> PyResult<()> {
        answer::feed(self, chunk)
    }

    /// The report on the answer as it stands. More may be fed afterwards.
    pub(crate) fn report(&self, py: Python<'_>) -> PyResult<Report> {
        self.run(py, |checker| checker.report()).map(Report)
    }

    fn __repr__(&self) -> &'static str {
        "<Checker>"
    }
}
