//! `hanoi.quiz`.

use pyo3::prelude::*;

use crate::{
    argument::{self, Integer},
    error::OrRaise,
    lesson::Lesson,
};

/// As the command has it.
const DEFAULT_DISKS: Integer = Integer(4);

/// A worksheet on a tower of 2 to 64 disks, or with `key` its answers and their reasons.
///
/// Without a size, it takes 4 disks. Another `seed` gives another worksheet.
///
/// With `written`, it asks as an examination does. Then `rules` may be `"linear"` or `"cyclic"`,
/// and `language` is that of its listing.
#[pyfunction]
#[pyo3(signature = (disks=None, *, seed=None, key=false, written=false, rules=None, language=None))]
pub(crate) fn quiz(
    disks: Option<Integer>,
    seed: Option<&Bound<'_, PyAny>>,
    key: bool,
    written: bool,
    rules: Option<&str>,
    language: Option<&str>,
) -> PyResult<Lesson> {
    let disks = disks.unwrap_or(DEFAULT_DISKS).natural("the number of disks", u32::MAX)?;
    let seed = seed.map(argument::seed).transpose()?.unwrap_or(0);
    let language = language.map(argument::named).transpose()?;
    hanoi_explain::Paper { disks, seed, key, written, rules, language }
        .sheet()
        .or_raise()
        .map(Lesson::from)
}
