//! Python's integers and the core's. Large ones cross as bytes, in linear time.

use hanoi_core::Count;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyInt},
};

use crate::callback::{self, Imported};

pub(crate) fn to_int<'py>(py: Python<'py>, count: &Count) -> PyResult<Bound<'py, PyAny>> {
    match count.to_u64() {
        Some(small) => Ok(PyInt::new(py, small).into_any()),
        None => {
            let bytes = PyBytes::new(py, &count.to_le_bytes());
            callback::call_method(&py.get_type::<PyInt>(), "from_bytes", (bytes, "little"))
        }
    }
}

/// The count that any kind of integer stands for, or `None` where it is negative.
pub(crate) fn from_int(number: &Bound<'_, PyAny>) -> PyResult<Option<Count>> {
    let number = plain_int(number)?;
    if let Ok(small) = number.extract::<u64>() {
        return Ok(Some(small.into()));
    }
    if number.lt(0)? {
        return Ok(None);
    }
    let bits: usize = callback::call_method(&number, "bit_length", ())?.extract()?;
    let bytes = callback::call_method(&number, "to_bytes", (bits.div_ceil(8), "little"))?;
    Ok(Some(Count::from_le_bytes(bytes.extract()?)))
}

/// Any kind of integer as an `int`, which cannot overflow as NumPy's do.
pub(crate) fn plain_int<'py>(number: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    static INDEX: Imported = Imported::new("operator", "index");
    if number.is_exact_instance_of::<PyInt>() {
        return Ok(number.clone());
    }
    INDEX.call(number.py(), (number,))
}
