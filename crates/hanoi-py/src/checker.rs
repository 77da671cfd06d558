//! `hanoi.Checker`.

use pyo3::prelude::*;

use crate::{answer, checking::SharedChecker, report::Report};

/// Checks one answer, a piece at a time. A plain list of moves takes constant memory.
#[pyclass(frozen, module = "hanoi")]
pub(crate) struct Checker(pub(crate) SharedChecker);

#[pymethods]
impl Checker {
    /// Takes the next piece: text that may be split anywhere, or else one move or several.
    fn feed(&self, chunk: &Bound<'_, PyAny>) -> PyResult<()> {
        answer::feed(&self.0, chunk)
    }

    /// The report on the answer as it stands. More may be fed afterwards.
    fn report(&self, py: Python<'_>) -> PyResult<Report> {
        self.0.report(py)
    }

    fn __repr__(&self) -> &'static str {
        "<Checker>"
    }
}
