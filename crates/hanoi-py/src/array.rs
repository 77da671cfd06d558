//! A solution as a NumPy array, through the buffer protocol, so NumPy is needed only to run.

use hanoi_core::{Move, Moves, Solution};
use pyo3::{
    buffer::PyBuffer,
    exceptions::{PyImportError, PyMemoryError, PyValueError},
    prelude::*,
};

use crate::{
    callback::{self, Imported},
    error::too_many_moves,
};

/// The moves between two looks for Ctrl-C: some milliseconds' worth.
const STRIDE: usize = 1 << 21;
/// Few enough moves to stay in the first-level cache on their way to the array.
const BATCH: usize = 2048;

pub(crate) fn to_numpy<'py>(py: Python<'py>, solution: &Solution) -> PyResult<Bound<'py, PyAny>> {
    let array = empty(py, solution.length().to_u64().ok_or_else(too_many_moves)?)?;
    if callback::len(&array)? == 0 {
        return Ok(array);
    }
    let buffer = PyBuffer::<i32>::get(&array)?;
    let mut cells = buffer.as_slice_ptr().filter(|_| !buffer.readonly()).ok_or_else(|| {
        PyValueError::new_err("numpy.empty() gave an array that cannot be written in order")
    })?;
    // SAFETY: the array is new and nothing else refers to it. `buffer` keeps its memory in place
    // until this function returns, and has checked the type and the alignment of its cells.
    #[expect(unsafe_code)]
    let (rows, _) = unsafe { cells.as_mut() }.as_chunks_mut();
    let mut moves = solution.moves();
    for stride in rows.chunks_mut(STRIDE) {
        py.detach(|| fill(stride, &mut moves));
        py.check_signals()?;
    }
    Ok(array)
}

fn empty(py: Python<'_>, rows: u64) -> PyResult<Bound<'_, PyAny>> {
    static EMPTY: Imported = Imported::new("numpy", "empty");
    let empty = EMPTY.get(py).map_err(|cause| {
        let error = PyImportError::new_err("to_numpy() needs NumPy: pip install numpy");
        error.set_cause(py, Some(cause));
        error
    })?;
    callback::call(empty, ((rows, 3), "int32")).map_err(|error| {
        let too_large =
            error.is_instance_of::<PyMemoryError>(py) || error.is_instance_of::<PyValueError>(py);
        if too_large { too_many_moves() } else { error }
    })
}

fn fill(rows: &mut [[i32; 3]], moves: &mut Moves) {
    let mut batch = [Move::default(); BATCH];
    for rows in rows.chunks_mut(BATCH) {
        moves.fill(&mut batch[..rows.len()]);
        for (row, single) in rows.iter_mut().zip(&batch) {
            *row = [single.disk() as i32, single.source().into(), single.target().into()];
        }
    }
}
