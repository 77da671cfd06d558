//! The core's checker and its options, as every Python call that checks uses them.

use std::sync::{Mutex, PoisonError};

use hanoi_core::{CheckOptions, FirstPeg, Search, glue::Given};
use pyo3::{prelude::*, types::PyString};

use crate::{
    argument::{self, Integer},
    error::{OrRaise, wrong_type},
    interrupt::without_gil,
    report::Report,
};

/// The keywords that say how to check, wherever something is checked.
#[derive(Clone)]
pub(crate) struct Options {
    pub(crate) core: CheckOptions,
    pub(crate) first_peg: Option<FirstPeg>,
    pub(crate) distances: bool,
    /// Whether an option is set that only the reader of text and data acts on.
    pub(crate) needs_reader: bool,
}

/// The keywords that say where the answer is, and how it is written.
pub(crate) struct Reading<'a, 'py> {
    pub(crate) pattern: Option<&'a str>,
    pub(crate) peg_names: Option<&'a Bound<'py, PyAny>>,
    pub(crate) disk_names: Option<&'a Bound<'py, PyAny>>,
    pub(crate) r#final: bool,
    pub(crate) as_game: bool,
}

impl Options {
    pub(crate) fn new(
        first_peg: Option<Integer>,
        strict: Option<&str>,
        Reading { pattern, peg_names, disk_names, r#final, as_game }: Reading<'_, '_>,
        distances: bool,
        search: Search,
    ) -> PyResult<Self> {
        let first_peg = argument::first_peg(first_peg)?;
        let names = |keyword, given: Option<_>| given.map(|it| names(keyword, it)).transpose();
        let core = CheckOptions::new()
            .final_block(r#final)
            .as_game(as_game)
            .distances(distances)
            .search(search)
            .given(first_peg, CheckOptions::first_peg)
            .given(strict.map(argument::named).transpose()?, CheckOptions::strict)
            .given(pattern, CheckOptions::pattern)
            .given(names("peg_names", peg_names)?, CheckOptions::peg_names)
            .given(names("disk_names", disk_names)?, CheckOptions::disk_names);
        let needs_reader =
            r#final || pattern.is_some() || peg_names.is_some() || disk_names.is_some();
        Ok(Self { core, first_peg, distances, needs_reader })
    }
}

fn names(keyword: &str, given: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    let items = argument::items(given)?
        .ok_or_else(|| wrong_type(&format!("{keyword} is a list with a name for each"), given))?;
    let name = |item: &Bound<'_, PyAny>| match item.extract() {
        Ok(Integer(number)) => Ok(number.to_string()),
        Err(_) if item.is_instance_of::<PyString>() => item.extract(),
        Err(_) => Err(wrong_type(&format!("a name in {keyword} is text or an integer"), item)),
    };
    items.iter().map(name).collect()
}

/// A checker that any of Python's threads may feed.
pub(crate) struct SharedChecker {
    core: Mutex<hanoi_core::Checker>,
    pub(crate) options: Options,
}

impl SharedChecker {
    pub(crate) fn new(puzzle: &hanoi_core::Puzzle, options: Options) -> PyResult<Self> {
        let core = puzzle.checker(&options.core);
        if options.needs_reader {
            // Names that do not fit would otherwise show only when something is fed.
            core.clone().feed("").or_raise()?;
        }
        Ok(Self { core: Mutex::new(core), options })
    }

    /// The lock is taken without the GIL, which its holder may need in order to look for signals.
    pub(crate) fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut hanoi_core::Checker) -> hanoi_core::Result<T> + Send,
    ) -> PyResult<T> {
        py.check_signals()?;
        without_gil(py, || work(&mut self.core.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    pub(crate) fn report(&self, py: Python<'_>) -> PyResult<Report> {
        self.run(py, |checker| checker.report()).map(Report)
    }
}
