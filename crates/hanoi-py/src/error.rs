//! The core's errors as the exceptions of `python/hanoi/_errors.py`.

use hanoi_core::{Error, ErrorKind, FaultKind};
use pyo3::{exceptions::PyTypeError, import_exception, prelude::*};

import_exception!(hanoi._errors, HanoiError);
import_exception!(hanoi._errors, IllegalMoveError);
import_exception!(hanoi._errors, InvalidInputError);
import_exception!(hanoi._errors, LengthOverflowError);
import_exception!(hanoi._errors, LimitError);
import_exception!(hanoi._errors, OutOfRangeError);
import_exception!(hanoi._errors, UnreachableError);

/// Turns the core's error into Python's.
pub(crate) trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| {
            let message = error.to_string();
            match error.kind() {
                ErrorKind::InvalidInput => InvalidInputError::new_err(message),
                ErrorKind::IllegalMove => illegal_move(error.fault(), message),
                ErrorKind::OutOfRange => OutOfRangeError::new_err(message),
                ErrorKind::Unreachable => UnreachableError::new_err(message),
                ErrorKind::Limit => LimitError::new_err(message),
                _ => HanoiError::new_err(message),
            }
        })
    }
}

pub(crate) fn illegal_move(kind: Option<FaultKind>, message: String) -> PyErr {
    let error = IllegalMoveError::new_err(message);
    let named = Python::attach(|py| error.value(py).setattr("kind", kind.map(FaultKind::name)));
    named.err().unwrap_or(error)
}

/// Says what was `expected`, and the type that came instead.
pub(crate) fn wrong_type(expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{expected}, not {name}")),
        Err(error) => error,
    }
}

/// Refuses to hold in memory what can only be streamed.
pub(crate) fn too_many_moves() -> PyErr {
    LimitError::new_err(
        "too many moves: the limit is the memory available; take a slice, iterate or write()",
    )
}
