//! What the classes' pickles share.

use pyo3::{
    prelude::*,
    types::{PyDict, PyTuple},
};

/// Pickles `value` as a call to its public constructor, which every later release has.
pub(crate) fn reduce_to_call<'py>(
    value: &Bound<'py, PyAny>,
    keywords: Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyTuple>> {
    let py = value.py();
    let construct = py.import("copyreg")?.getattr("__newobj_ex__")?;
    (construct, (value.get_type(), PyTuple::empty(py), keywords)).into_pyobject(py)
}
