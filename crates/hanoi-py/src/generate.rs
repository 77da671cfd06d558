//! `hanoi.generate`.

use std::ops::RangeInclusive;

use hanoi_core::{Count, Generator, glue::Given};
use pyo3::{
    prelude::*,
    types::{PyList, PyTuple},
};

use crate::{
    argument::{self, Integer},
    count,
    error::wrong_type,
    interrupt::without_gil,
    parts::Parts,
    puzzle::Puzzle,
    search,
};

/// `count` distinct random puzzles, the same for a `seed` on every platform.
///
/// A `start` or a `goal` that is given stays fixed. With `distance`, each puzzle's shortest
/// solution has that many moves; a pair such as `(5, 20)` spreads them evenly, both ends included.
/// If there are too few such puzzles, `LimitError` says how many.
/// `split` keeps to the `"train"` or the `"test"` half of all puzzles, whatever the seed. A
/// puzzle is in the same half with its pegs renamed, or played backwards.
#[pyfunction]
#[pyo3(signature = (
    disks=None, *, count, distance=None, seed=None, split=None, pegs=None, rules=None, start=None,
    goal=None, first_peg=None, exact=false, max_memory=None, timeout=None, threads=None,
))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn generate<'py>(
    py: Python<'py>,
    disks: Option<Integer>,
    count: Integer,
    distance: Option<&Bound<'_, PyAny>>,
    seed: Option<&Bound<'_, PyAny>>,
    split: Option<&str>,
    pegs: Option<Integer>,
    rules: Option<&str>,
    start: Option<&Bound<'_, PyAny>>,
    goal: Option<&Bound<'_, PyAny>>,
    first_peg: Option<Integer>,
    exact: bool,
    max_memory: Option<&Bound<'_, PyAny>>,
    timeout: Option<&Bound<'_, PyAny>>,
    threads: Option<Integer>,
) -> PyResult<Bound<'py, PyList>> {
    let template = Parts { disks, pegs, rules, start, goal, first_peg }.builder()?;
    let search = search::options(max_memory, timeout, threads)?.exact(exact);
    let generator = Generator::new(&template)
        .search(search)
        .given(distance.map(distances).transpose()?, Generator::distances)
        .given(seed.map(argument::seed).transpose()?, Generator::seed)
        .given(split.map(argument::named).transpose()?, Generator::split);
    let count = count.natural("count", u64::MAX)?;
    let (mut drawn, puzzles) = (without_gil(py, || generator.generate(count))?, PyList::empty(py));
    while let Some(generated) = without_gil(py, || drawn.next().transpose())? {
        puzzles.append(Puzzle(generated.puzzle().clone()))?;
        py.check_signals()?;
    }
    Ok(puzzles)
}

/// A `range` is not taken for a pair, since it would leave out its upper end.
fn distances(given: &Bound<'_, PyAny>) -> PyResult<RangeInclusive<Count>> {
    let end = |it| count::from_int(it)?.ok_or_else(|| argument::negative("distance"));
    if !given.is_instance_of::<PyTuple>() && !given.is_instance_of::<PyList>() {
        return end(given).map(|it| it.clone()..=it);
    }
    match &argument::items(given)?.unwrap_or_default()[..] {
        [least, most] => Ok(end(least)?..=end(most)?),
        _ => Err(wrong_type("distance is one number, or the least and the most", given)),
    }
}
