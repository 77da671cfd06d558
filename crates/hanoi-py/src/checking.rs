//! The core's checker and its options, as every Python call that checks uses them.

use std::sync::{Mutex, PoisonError};

use hanoi_core::{CheckOptions, FirstPeg, Search};
use pyo3::prelude::*;

use crate::{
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

/// A checker that any of Python's threads may feed.
pub(crate) struct SharedChecker {
    core: Mutex<hanoi_core::Checker>,
    pub(crate) options: Options,
}

impl SharedChecker {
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

    pub(crate) fn report(&self, py: Python<'_>) -> PyResult<Report> {
        self.run(py, |checker| checker.report()).map(Report)
    }
}
