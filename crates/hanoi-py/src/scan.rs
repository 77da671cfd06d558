//! Looking for a move in a solution. As in a list, what is not a move is simply not there.

use std::ops::ControlFlow;

use hanoi_core::{Move, Solution};
use pyo3::{exceptions::PyTypeError, prelude::*};

use crate::{error::InvalidInputError, single_move};

/// Few enough moves to stay in the first-level cache.
const BATCH: usize = 2048;
/// The batches between two looks for Ctrl-C: some milliseconds' worth.
const STRIDE: usize = 1024;

pub(crate) fn first_index(solution: &Solution, value: &Bound<'_, PyAny>) -> PyResult<Option<u64>> {
    let mut first = None;
    each_index(solution, value, |index| {
        first = Some(index);
        ControlFlow::Break(())
    })?;
    Ok(first)
}

pub(crate) fn occurrences(solution: &Solution, value: &Bound<'_, PyAny>) -> PyResult<u64> {
    let mut count = 0;
    each_index(solution, value, |_| {
        count += 1;
        ControlFlow::Continue(())
    })?;
    Ok(count)
}

fn each_index(
    solution: &Solution,
    value: &Bound<'_, PyAny>,
    mut found: impl FnMut(u64) -> ControlFlow<()> + Send,
) -> PyResult<()> {
    let py = value.py();
    let wanted = match single_move::from_object(value) {
        Err(error) if error.is_instance_of::<PyTypeError>(py) => return Ok(()),
        Err(error) if error.is_instance_of::<InvalidInputError>(py) => return Ok(()),
        wanted => wanted?,
    };
    let (mut moves, mut batch, mut passed) = (solution.moves(), [Move::default(); BATCH], 0);
    let mut scan_batch = || {
        let filled = moves.fill(&mut batch);
        let indexed = (passed..).zip(&batch[..filled]);
        indexed.filter(|&(_, &single)| single == wanted).try_for_each(|(index, _)| found(index))?;
        passed += filled as u64;
        if filled < BATCH { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    // Most scans end in their first batch, which is not worth letting go of the GIL for.
    let mut flow = scan_batch();
    while flow.is_continue() {
        py.check_signals()?;
        flow = py.detach(|| (0..STRIDE).try_for_each(|_| scan_batch()));
    }
    Ok(())
}
