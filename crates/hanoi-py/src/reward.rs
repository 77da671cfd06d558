//! The compiled half of `python/hanoi/_reward.py`.

use hanoi_core::{RewardOptions, Sample, glue::Given, rewards};
use pyo3::{
    prelude::*,
    pybacked::{PyBackedBytes, PyBackedStr},
};

use crate::{
    argument::{self, Integer},
    interrupt::without_gil,
    puzzle::Puzzle,
    search,
};

/// A puzzle, its first peg, the next moves asked for, a completion, and whether that is JSON.
type Arguments<'py> = (Bound<'py, Puzzle>, Option<Integer>, Option<Integer>, Completion, bool);

#[derive(FromPyObject)]
pub(crate) enum Completion {
    Text(PyBackedStr),
    Utf8(PyBackedBytes),
}

/// The reward of each sample.
#[pyfunction]
pub(crate) fn score(py: Python<'_>, given: Vec<Arguments<'_>>, shaped: bool) -> PyResult<Vec<f64>> {
    let mut samples = Vec::new();
    for (puzzle, first_peg, next_moves, completion, is_json) in &given {
        let first_peg = argument::first_peg(*first_peg)?;
        let options =
            RewardOptions::new().shaped(shaped).given(first_peg, RewardOptions::first_peg);
        let puzzle = &puzzle.get().0;
        let completion: &[u8] = match completion {
            Completion::Text(text) => text.as_bytes(),
            Completion::Utf8(bytes) => bytes,
        };
        let next_moves = argument::next_moves(*next_moves)?;
        samples.push(Sample { puzzle, completion, is_json: *is_json, next_moves, options });
    }
    let search = search::options(None, None, None)?;
    without_gil(py, || rewards(&samples, &search))
}
