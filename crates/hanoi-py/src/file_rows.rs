//! The rows of an open Python file, in any form that the core reads.

use std::{
    io::{self, BufRead, BufReader, Read},
    iter,
    sync::{Mutex, PoisonError},
};

use iter_read::IterRead;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyString},
};

use crate::{callback, error::InvalidInputError};

/// The rows of a file as lines of JSON, given its name and an iterator of its bytes.
#[pyclass(module = "hanoi._hanoi")]
pub(crate) struct FileRows(Mutex<BufReader<Box<dyn Read + Send>>>);

#[pymethods]
impl FileRows {
    #[new]
    fn new(name: &Bound<'_, PyString>, pieces: Py<PyAny>) -> PyResult<Self> {
        let next = move || Python::attach(|py| next_piece(pieces.bind(py)));
        let file =
            IterRead::new(iter::from_fn(move || next().map_err(io::Error::other).transpose()));
        let lines =
            hanoi_core::Grader::json_lines(&*name.to_string_lossy(), file).map_err(raised)?;
        Ok(Self(Mutex::new(BufReader::new(lines))))
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyBytes>>> {
        let (lines, mut line) = (self.0.get_mut().unwrap_or_else(PoisonError::into_inner), vec![]);
        let length = lines.read_until(b'\n', &mut line).map_err(raised)?;
        Ok((length > 0).then(|| PyBytes::new(py, &line)))
    }
}

/// An exception that the file raised comes back as it was. Damaged gzip has the last two kinds.
fn raised(error: io::Error) -> PyErr {
    use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
    match error.kind() {
        InvalidData | InvalidInput | UnexpectedEof => InvalidInputError::new_err(error.to_string()),
        _ => error.into(),
    }
}

fn next_piece(pieces: &Bound<'_, PyAny>) -> PyResult<Option<Vec<u8>>> {
    let Some(piece) = callback::next(pieces)? else { return Ok(None) };
    Ok(Some(piece.cast::<PyBytes>()?.as_bytes().to_vec()))
}
