//! `hanoi.solve`, `hanoi.explain` and `hanoi.draw`, which make a puzzle and call its method.

use hanoi_explain::Topic;
use pyo3::prelude::*;

use crate::{
    argument::{self, Integer},
    error::OrRaise,
    lesson::Lesson,
    parts::Parts,
    picture::Picture,
    puzzle::Puzzle,
    solution::Solution,
};

/// As the command has it.
const DEFAULT_DISKS: u32 = 3;

/// Short for `Puzzle(...).solve(...)`.
#[pyfunction]
#[pyo3(signature = (
    disks=None, *, pegs=None, rules=None, start=None, goal=None, first_peg=None,
    method=None, exact=false, max_memory=None, timeout=None, threads=None,
))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn solve(
    py: Python<'_>,
    disks: Option<Integer>,
    pegs: Option<Integer>,
    rules: Option<&str>,
    start: Option<&Bound<'_, PyAny>>,
    goal: Option<&Bound<'_, PyAny>>,
    first_peg: Option<Integer>,
    method: Option<&str>,
    exact: bool,
    max_memory: Option<&Bound<'_, PyAny>>,
    timeout: Option<&Bound<'_, PyAny>>,
    threads: Option<Integer>,
) -> PyResult<Solution> {
    let puzzle = Puzzle::new(disks, pegs, rules, start, goal, first_peg)?;
    puzzle.solve(py, method, exact, max_memory, timeout, threads)
}

/// Short for `Puzzle(...).explain(topic)`. Without a size, it takes one that suits the topic.
#[pyfunction]
#[pyo3(signature = (
    topic, disks=None, *, pegs=None, rules=None, start=None, goal=None, first_peg=None,
    language="python",
))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn explain(
    py: Python<'_>,
    topic: &str,
    disks: Option<Integer>,
    pegs: Option<Integer>,
    rules: Option<&str>,
    start: Option<&Bound<'_, PyAny>>,
    goal: Option<&Bound<'_, PyAny>>,
    first_peg: Option<Integer>,
    language: &str,
) -> PyResult<Lesson> {
    let topic: Topic = argument::named(topic)?;
    let builder = Parts { disks, pegs, rules, start, goal, first_peg }.builder()?;
    Lesson::of(
        py,
        topic,
        &builder.default_disks(topic.default_disks()).build().or_raise()?,
        language,
    )
}

/// Short for `Puzzle(...).draw(figure)`. Without a size, it takes 3 disks.
#[pyfunction]
#[pyo3(signature = (
    figure, disks=None, *, pegs=None, rules=None, start=None, goal=None, first_peg=None,
    max_memory=None, timeout=None, threads=None,
))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn draw(
    py: Python<'_>,
    figure: &str,
    disks: Option<Integer>,
    pegs: Option<Integer>,
    rules: Option<&str>,
    start: Option<&Bound<'_, PyAny>>,
    goal: Option<&Bound<'_, PyAny>>,
    first_peg: Option<Integer>,
    max_memory: Option<&Bound<'_, PyAny>>,
    timeout: Option<&Bound<'_, PyAny>>,
    threads: Option<Integer>,
) -> PyResult<Picture> {
    let builder = Parts { disks, pegs, rules, start, goal, first_peg }.builder()?;
    Puzzle(builder.default_disks(DEFAULT_DISKS).build().or_raise()?)
        .draw(py, figure, max_memory, timeout, threads)
}
