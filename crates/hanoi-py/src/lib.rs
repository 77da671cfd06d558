//! `hanoi._hanoi`, the compiled half of the Python package. It converts values and errors; the
//! puzzle logic is all in `hanoi-core`.
//!
//! Doc comments on what Python can see become its docstrings. `python/hanoi/_hanoi.pyi` repeats
//! them for editors, and a test keeps the two the same.

#![deny(unsafe_code)]

mod answer;
mod argument;
mod array;
mod attempt;
mod callback;
mod checker;
mod checking;
mod command;
mod count;
mod diagnosis;
mod edges;
mod error;
mod file_rows;
mod functions;
mod game;
mod generate;
mod grader;
mod interrupt;
mod lesson;
mod moves;
mod parts;
mod pickling;
mod picture;
mod position;
mod puzzle;
mod quiz;
mod report;
mod reward;
mod scan;
mod search;
mod single_move;
mod solution;
mod text;

use pyo3::{exceptions::PyImportError, ffi, prelude::*};

#[pymodule]
fn _hanoi(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // This comes first, since classes and caches belong for good to the interpreter that made them.
    if !is_main_interpreter(module.py()) {
        return Err(PyImportError::new_err("hanoi cannot be imported in a sub-interpreter"));
    }
    module.add_class::<attempt::Attempt>()?;
    module.add_class::<checker::Checker>()?;
    module.add_class::<diagnosis::Diagnosis>()?;
    module.add_class::<file_rows::FileRows>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<grader::Grader>()?;
    module.add_class::<lesson::Lesson>()?;
    module.add_class::<picture::Picture>()?;
    module.add_class::<position::Position>()?;
    module.add_class::<puzzle::Puzzle>()?;
    module.add_class::<report::Fault>()?;
    module.add_class::<report::Report>()?;
    module.add_class::<solution::Solution>()?;
    module.add_function(wrap_pyfunction!(command::run_command, module)?)?;
    module.add_function(wrap_pyfunction!(generate::generate, module)?)?;
    module.add_function(wrap_pyfunction!(grader::summarize_lines, module)?)?;
    module.add_function(wrap_pyfunction!(puzzle::read_row, module)?)?;
    module.add_function(wrap_pyfunction!(quiz::quiz, module)?)?;
    module.add_function(wrap_pyfunction!(reward::score, module)?)?;
    module.add_function(wrap_pyfunction!(functions::draw, module)?)?;
    module.add_function(wrap_pyfunction!(functions::explain, module)?)?;
    module.add_function(wrap_pyfunction!(functions::solve, module)?)?;
    module.add_function(wrap_pyfunction!(single_move::move_fields, module)?)?;
    module.add_function(wrap_pyfunction!(single_move::move_sentence, module)?)?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))
}

#[expect(unsafe_code)]
fn is_main_interpreter(_: Python<'_>) -> bool {
    // SAFETY: the GIL is held, so there is a current interpreter.
    unsafe { ffi::PyInterpreterState_GetID(ffi::PyInterpreterState_Get()) == 0 }
}
