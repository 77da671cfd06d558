//! `hanoi.Attempt`.

use hanoi_core::{CheckOptions, Move};
use pyo3::{
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyString, PyTuple},
};

use crate::{
    callback, error::wrong_type, interrupt::without_gil, pickling::reduce_to_method,
    report::Report, single_move,
};

/// One candidate solution in a text.
#[pyclass(frozen, eq, hash, module = "hanoi")]
#[derive(PartialEq, Hash)]
pub(crate) struct Attempt {
    /// Its start and end, so that it is `text[start:end]`.
    #[pyo3(get)]
    span: (usize, usize),
    /// Whether it stands in the model's thinking.
    #[pyo3(get)]
    in_thinking: bool,
    moves: Vec<Move>,
    report: hanoi_core::Report,
}

#[pymethods]
impl Attempt {
    /// Its moves up to the first illegal one, as a new list.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        single_move::to_objects(py, self.moves.clone())
    }

    /// How it does as an answer.
    #[getter]
    fn report(&self) -> Report {
        Report(self.report.clone())
    }

    fn __repr__(&self) -> String {
        let ((start, end), report) = (self.span, &self.report);
        let place = if self.in_thinking { ", in the thinking" } else { "" };
        format!("<Attempt at {start}:{end}{place}: {report}>")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let fields = (self.span, self.in_thinking, self.moves(py)?, self.report());
        reduce_to_method::<Self>(py, "_restore", fields)
    }

    /// Pickles call this by name.
    #[staticmethod]
    fn _restore(
        span: (usize, usize),
        in_thinking: bool,
        moves: &Bound<'_, PyAny>,
        report: &Report,
    ) -> PyResult<Self> {
        let moves = callback::iterate(moves)?.map(|item| single_move::from_object(&item?));
        let moves = moves.collect::<PyResult<_>>()?;
        Ok(Self { span, in_thinking, moves, report: report.0.clone() })
    }
}

pub(crate) fn all_in(
    puzzle: &hanoi_core::Puzzle,
    options: &CheckOptions,
    text: &Bound<'_, PyAny>,
) -> PyResult<Vec<Attempt>> {
    let is_str = text.is_instance_of::<PyString>();
    let bytes: PyBackedBytes = if is_str {
        // A lone surrogate keeps the shape of one character, so that characters can be counted.
        callback::call_method(text, "encode", ("utf-8", "surrogatepass"))?.extract()?
    } else {
        text.extract().map_err(|_| wrong_type("attempts are found in text or bytes", text))?
    };
    let found = without_gil(text.py(), || puzzle.attempts(&bytes, options))?;

    let length = |part: &[u8]| match is_str {
        true => part.iter().filter(|byte| !matches!(byte, 0x80..0xC0)).count(),
        false => part.len(),
    };
    let (mut passed_bytes, mut start) = (0, 0);
    let convert = |attempt: hanoi_core::Attempt| {
        let span = attempt.span();
        start += length(&bytes[passed_bytes..span.start]);
        passed_bytes = span.start;
        Attempt {
            span: (start, start + length(&bytes[span])),
            in_thinking: attempt.in_thinking(),
            moves: attempt.moves().to_vec(),
            report: attempt.report().clone(),
        }
    };
    Ok(found.into_iter().map(convert).collect())
}
