//! The core's moves as the named tuples of `python/hanoi/_move.py`.

use std::sync::OnceLock;

use hanoi_core::Move;
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    argument::{self, Integer},
    callback::{self, Imported},
    error::{InvalidInputError, wrong_type},
};

const PEGS: usize = 26;
/// On three pegs, all but one move in four billion are of these disks.
const SHARED_DISKS: usize = 32;

static CLASS: Imported = Imported::new("hanoi._move", "Move");

/// Moves are immutable, so one object serves every occurrence, and iterating allocates nothing.
static SHARED: [OnceLock<Py<PyAny>>; PEGS * PEGS * SHARED_DISKS] =
    [const { OnceLock::new() }; PEGS * PEGS * SHARED_DISKS];

#[inline]
pub(crate) fn to_object(py: Python<'_>, single: Move) -> PyResult<Bound<'_, PyAny>> {
    let level = (single.disk() as usize).wrapping_sub(1);
    if level >= SHARED_DISKS {
        return new_object(py, single);
    }
    let arc = usize::from(single.source()) * PEGS + usize::from(single.target());
    let shared = &SHARED[arc * SHARED_DISKS + level];
    if let Some(object) = shared.get() {
        return Ok(object.bind(py).clone());
    }
    let object = new_object(py, single)?;
    Ok(shared.get_or_init(|| object.unbind()).bind(py).clone())
}

pub(crate) fn to_objects(py: Python<'_>, moves: Vec<Move>) -> PyResult<Vec<Bound<'_, PyAny>>> {
    moves.into_iter().map(|single| to_object(py, single)).collect()
}

#[cold]
fn new_object(py: Python<'_>, single: Move) -> PyResult<Bound<'_, PyAny>> {
    callback::call_method(&py.get_type::<PyTuple>(), "__new__", (CLASS.get(py)?, fields(single)))
}

pub(crate) fn is_move(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(value.get_type().is(CLASS.get(value.py())?))
}

pub(crate) fn fields(single: Move) -> (u32, u8, u8) {
    (single.disk(), single.source(), single.target())
}

pub(crate) fn from_object(value: &Bound<'_, PyAny>) -> PyResult<Move> {
    let shape = "a move is (disk, source, target)";
    let items = argument::items(value)?.ok_or_else(|| wrong_type(shape, value))?;
    let [disk, source, target] = &items[..] else {
        return Err(InvalidInputError::new_err(format!("{shape}, not {} items", items.len())));
    };
    let Integer(disk) = disk.extract()?;
    let disk = u32::try_from(disk).ok().filter(|&disk| disk > 0).ok_or_else(|| {
        InvalidInputError::new_err(format!("there is no disk {disk}: disks count from 1"))
    })?;
    Ok(Move::new(disk, argument::peg(source, None)?, argument::peg(target, None)?))
}

/// The fields of a move, with its pegs as numbers.
#[pyfunction]
pub(crate) fn move_fields(fields: &Bound<'_, PyAny>) -> PyResult<(u32, u8, u8)> {
    from_object(fields).map(self::fields)
}

/// A move as a sentence.
#[pyfunction]
pub(crate) fn move_sentence(fields: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(from_object(fields)?.to_string())
}
