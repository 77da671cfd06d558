//! Every call from Rust that may run Python code. `clippy.toml` forbids PyO3's own.
//!
//! Python code lets go of the GIL now and then. Before 3.14, a daemon thread that asks for it back
//! while the interpreter exits is ended by unwinding its stack, and unwinding through PyO3 aborts
//! the process. Here such a thread sleeps until the process ends, as it does from 3.14 on.

#![expect(clippy::disallowed_methods, reason = "they are used here only where no Python code runs")]

use std::{iter, mem, sync::OnceLock, thread};

#[cfg(not(unix))]
use pyo3::ffi::PyObject_CallObject;
use pyo3::{
    exceptions::PyStopIteration,
    prelude::*,
    types::{PyIterator, PyList, PyTuple},
};

// PyO3 declares that this never unwinds, which would let the compiler leave out the guard.
#[cfg(unix)]
#[expect(unsafe_code)]
unsafe extern "C-unwind" {
    fn PyObject_CallObject(
        function: *mut pyo3::ffi::PyObject,
        arguments: *mut pyo3::ffi::PyObject,
    ) -> *mut pyo3::ffi::PyObject;
}

struct SleepsWhenDropped;

impl Drop for SleepsWhenDropped {
    fn drop(&mut self) {
        loop {
            thread::park();
        }
    }
}

/// A Rust tuple of arguments.
pub(crate) trait Arguments<'py>:
    IntoPyObject<'py, Target = PyTuple, Output = Bound<'py, PyTuple>>
{
}

impl<'py, T: IntoPyObject<'py, Target = PyTuple, Output = Bound<'py, PyTuple>>> Arguments<'py>
    for T
{
}

pub(crate) fn call<'py>(
    function: &Bound<'py, PyAny>,
    arguments: impl Arguments<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let arguments = arguments.into_pyobject(function.py()).map_err(Into::into)?;
    let guard = SleepsWhenDropped;
    // SAFETY: both objects are alive, and the GIL is held. The call gives a new reference, or null
    // with an exception set.
    #[expect(unsafe_code)]
    unsafe {
        let result = PyObject_CallObject(function.as_ptr(), arguments.as_ptr());
        mem::forget(guard);
        Bound::from_owned_ptr_or_err(function.py(), result)
    }
}

pub(crate) fn call_method<'py>(
    value: &Bound<'py, PyAny>,
    name: &str,
    arguments: impl Arguments<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    call(&attribute(value, name)?, arguments)
}

pub(crate) fn attribute<'py>(value: &Bound<'py, PyAny>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    static GETATTR: Imported = Imported::new("builtins", "getattr");
    GETATTR.call(value.py(), (value, name))
}

pub(crate) fn has(value: &Bound<'_, PyAny>, name: &str) -> PyResult<bool> {
    static HASATTR: Imported = Imported::new("builtins", "hasattr");
    HASATTR.call(value.py(), (value, name))?.extract()
}

pub(crate) fn len(value: &Bound<'_, PyAny>) -> PyResult<usize> {
    static LEN: Imported = Imported::new("builtins", "len");
    if is_plain(value) { value.len() } else { LEN.call(value.py(), (value,))?.extract() }
}

pub(crate) fn iterate<'py>(
    items: &Bound<'py, PyAny>,
) -> PyResult<impl Iterator<Item = PyResult<Bound<'py, PyAny>>> + use<'py>> {
    static ITER: Imported = Imported::new("builtins", "iter");
    let (is_plain, iterator) = (is_plain(items), ITER.call(items.py(), (items,))?);
    let mut iterator = iterator.cast_into::<PyIterator>()?;
    Ok(iter::from_fn(move || if is_plain { iterator.next() } else { next(&iterator).transpose() }))
}

pub(crate) fn next<'py>(iterator: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    static NEXT: Imported = Imported::new("builtins", "next");
    match NEXT.call(iterator.py(), (iterator,)) {
        Err(error) if error.is_instance_of::<PyStopIteration>(iterator.py()) => Ok(None),
        item => item.map(Some),
    }
}

/// Whether measuring and iterating run no Python code, and so can skip the cost of a call.
fn is_plain(value: &Bound<'_, PyAny>) -> bool {
    value.is_exact_instance_of::<PyTuple>() || value.is_exact_instance_of::<PyList>()
}

/// A function or a class of some module, imported when it is first used.
pub(crate) struct Imported {
    module: &'static str,
    name: &'static str,
    /// Unlike PyO3's cell, this is set without letting go of the GIL, so no fork finds it locked.
    value: OnceLock<Py<PyAny>>,
}

impl Imported {
    pub(crate) const fn new(module: &'static str, name: &'static str) -> Self {
        Self { module, name, value: OnceLock::new() }
    }

    pub(crate) fn get<'py>(&self, py: Python<'py>) -> PyResult<&Bound<'py, PyAny>> {
        if let Some(value) = self.value.get() {
            return Ok(value.bind(py));
        }
        let import = py.import("builtins")?.getattr("__import__")?;
        let module = call(&import, (self.module, py.None(), py.None(), (self.name,)))?;
        let value = module.getattr(self.name)?;
        Ok(self.value.get_or_init(|| value.unbind()).bind(py))
    }

    pub(crate) fn call<'py>(
        &self,
        py: Python<'py>,
        arguments: impl Arguments<'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        call(self.get(py)?, arguments)
    }
}
