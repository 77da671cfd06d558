//! `hanoi._hanoi`, the compiled half of the Python package. It converts values and errors; the
//! puzzle logic is all in `hanoi-core`.
//!
//! Doc comments on what Python can see become its docstrings. `python/hanoi/_hanoi.pyi` repeats
//! them for editors, and a test keeps the two the same.

#![deny(unsafe_code)]

mod answer;
mod argument;
mod array;
mod checker;
mod checking;
mod command;
mod count;
mod error;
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
mod report;
mod search;
mod shortcuts;
mod single_move;
mod solution;
mod text;

use pyo3::prelude::*;

#[pymodule]
mod _hanoi {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        checker::Checker,
        command::run_command,
        generate::generate,
        grader::Grader,
        lesson::Lesson,
        picture::Picture,
        position::Position,
        puzzle::Puzzle,
        report::{Fault, Report},
        shortcuts::{draw, explain, solve},
        single_move::{move_fields, move_sentence},
        solution::Solution,
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
