//! What the classes' pickles share.

use pyo3::{
    PyTypeInfo,
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::callback::{self, Arguments, Imported};

/// Pickles `value` as a call to its public constructor, which every later release has.
pub(crate) fn reduce_to_call<'py>(
    value: &Bound<'py, PyAny>,
    keywords: Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyTuple>> {
    static CONSTRUCT: Imported = Imported::new("copyreg", "__newobj_ex__");
    let py = value.py();
    (CONSTRUCT.get(py)?, (value.get_type(), PyTuple::empty(py), keywords)).into_pyobject(py)
}

/// Pickles a `T` as a call to its static `method`, which every later release must have.
pub(crate) fn reduce_to_method<'py, T: PyTypeInfo>(
    py: Python<'py>,
    method: &str,
    arguments: impl Arguments<'py>,
) -> PyResult<Bound<'py, PyTuple>> {
    (callback::attribute(&py.get_type::<T>(), method)?, arguments).into_pyobject(py)
}
