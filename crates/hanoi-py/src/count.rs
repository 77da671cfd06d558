//! Python's integers and the core's. Large ones cross as bytes, in linear time.

use hanoi_core::Count;
use pyo3::{
    intern,
    prelude::*,
    sync::PyOnceLock,
    types::{PyBytes, PyInt},
};

pub(crate) fn to_int<'py>(py: Python<'py>, count: &Count) -> PyResult<Bound<'py, PyAny>> {
    match count.to_u64() {
        Some(small) => Ok(PyInt::new(py, small).into_any()),
        None => py.get_type::<PyInt>().call_method1(
            intern!(py, "from_bytes"),
            (PyBytes::new(py, &count.to_le_bytes()), intern!(py, "little")),
        ),
    }
}

/// The count that any kind of integer stands for, or `None` where it is negative.
pub(crate) fn from_int(number: &Bound<'_, PyAny>) -> PyResult<Option<Count>> {
    if let Ok(small) = number.extract::<u64>() {
        return Ok(Some(small.into()));
    }
    let (py, number) = (number.py(), plain_int(number)?);
    if number.lt(0)? {
        return Ok(None);
    }
    let bits: usize = number.call_method0(intern!(py, "bit_length"))?.extract()?;
    let bytes = number.call_method1(intern!(py, "to_bytes"), (bits.div_ceil(8), "little"))?;
    Ok(Some(Count::from_le_bytes(bytes.extract()?)))
}

/// Any kind of integer as an `int`, which cannot overflow as NumPy's do.
pub(crate) fn plain_int<'py>(number: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    static INDEX: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    INDEX.import(number.py(), "operator", "index")?.call1((number,))
}
