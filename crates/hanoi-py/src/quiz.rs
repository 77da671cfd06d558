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
#[pyfunction]
#[pyo3(signature = (disks=None, *, seed=None, key=false))]
pub(crate) fn quiz(
    disks: Option<Integer>,
    seed: Option<&Bound<'_, PyAny>>,
    key: bool,
) -> PyResult<Lesson> {
    let disks = disks.unwrap_or(DEFAULT_DISKS).natural("the number of disks", u32::MAX)?;
    let seed = seed.map(argument::seed).transpose()?.unwrap_or(0);
    let quiz = hanoi_explain::quiz(disks, seed).or_raise()?;
    Ok(Lesson::from(if key { quiz.key() } else { quiz.worksheet() }))
}
