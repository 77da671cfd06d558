//! The `hanoi` command, for the console script.

use std::{ffi::OsString, io::Write};

use pyo3::prelude::*;

use crate::interrupt::without_gil;

/// Runs the command and gives its exit status. The first argument is the program's name.
#[pyfunction]
pub(crate) fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> PyResult<u8> {
    without_gil(py, || {
        let status = hanoi_cli::run(arguments);
        // Rust does this as `main` returns, and ignores a failure too; here there is no `main`.
        let _ = std::io::stdout().flush();
        Ok(status)
    })
}
