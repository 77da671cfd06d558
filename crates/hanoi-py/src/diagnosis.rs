//! `hanoi.Diagnosis`.

use hanoi_core::{CheckOptions, Move, Search};
use hanoi_explain::Language;
use pyo3::{
    prelude::*,
    types::{PyByteArray, PyBytes, PyString, PyTuple},
};

use crate::{
    callback::{self, Imported},
    error::{LimitError, wrong_type},
    interrupt::without_gil,
    pickling::reduce_to_method,
    single_move,
};

/// The moves of 22 disks. An iterator may never end.
const MAX_ITEMS: usize = 1 << 22;

/// Where a program's output first goes wrong, and why. `str()` gives its text.
#[pyclass(frozen, eq, hash, module = "hanoi")]
#[derive(PartialEq, Hash)]
pub(crate) struct Diagnosis {
    /// The kind of the likeliest mistake.
    ///
    /// One of `"none"`, `"wrong_peg"`, `"wrong_size"`, `"swapped_roles"`, `"wrong_order"`,
    /// `"missing_call"`, `"base_case"`, `"disk_numbering"`, `"crash"`, `"timeout"`, `"no_output"`
    /// and `"unknown"`.
    #[pyo3(get)]
    cause: String,
    /// The kind of each mistake that would give this output, as a new list.
    #[pyo3(get)]
    causes: Vec<String>,
    /// The number, from 1, of the first move that is wasted, illegal or missing.
    #[pyo3(get, name = "move")]
    move_number: Option<u64>,
    expected: Option<Move>,
    /// All of it in words, with the line of the listing to look at.
    #[pyo3(get)]
    text: String,
}

impl Diagnosis {
    pub(crate) fn of(
        puzzle: &hanoi_core::Puzzle,
        answer: &Bound<'_, PyAny>,
        options: &CheckOptions,
        search: &Search,
        language: Language,
    ) -> PyResult<Self> {
        let output = printed(answer)?;
        let found = without_gil(answer.py(), || {
            hanoi_explain::diagnose_in(puzzle, &output, options, search, language)
        })?;
        Ok(Self {
            cause: found.cause().to_string(),
            causes: found.mistakes().iter().map(|it| it.cause().to_string()).collect(),
            move_number: found.move_number(),
            expected: found.expected(),
            text: found.to_string(),
        })
    }
}

/// The text of an answer. Moves that are data are read as their JSON.
fn printed(answer: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
    static ANSWER_JSON: Imported = Imported::new("hanoi._json", "answer_json");
    if let Ok(text) = answer.cast::<PyString>() {
        Ok(text.to_string_lossy().into_owned().into())
    } else if let Ok(bytes) = answer.cast::<PyBytes>() {
        Ok(bytes.as_bytes().into())
    } else if let Ok(bytes) = answer.cast::<PyByteArray>() {
        Ok(bytes.to_vec())
    } else if callback::has(answer, "read")? {
        printed(&callback::call_method(answer, "read", (-1,))?)
    } else if callback::has(answer, "__iter__")? {
        let items = callback::iterate(answer)?.take(MAX_ITEMS + 1).collect::<PyResult<Vec<_>>>()?;
        if items.len() > MAX_ITEMS {
            return Err(LimitError::new_err("too many moves for a diagnosis: try fewer disks"));
        }
        match items.iter().map(|it| it.extract()).collect::<PyResult<Vec<String>>>() {
            Ok(lines) => {
                Ok(lines.iter().flat_map(|it| [it.trim_end(), "\n"]).collect::<String>().into())
            }
            Err(_) => printed(&ANSWER_JSON.call(answer.py(), (items,))?),
        }
    } else {
        Err(wrong_type("an answer is text, a file, lines or moves", answer))
    }
}

#[pymethods]
impl Diagnosis {
    /// A right move in its place, unless the program should have stopped there.
    #[getter]
    fn expected<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.expected.map(|it| single_move::to_object(py, it)).transpose()
    }

    fn _repr_markdown_(&self) -> String {
        // Indented, nothing that the text quotes can end the block.
        self.text.lines().map(|line| format!("    {line}\n")).collect()
    }

    fn __str__(&self) -> &str {
        &self.text
    }

    fn __repr__(&self) -> String {
        format!("<Diagnosis {}>", self.text.lines().next().unwrap_or_default())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let expected = self.expected.map(single_move::fields);
        let fields = (&self.cause, &self.causes, self.move_number, expected, &self.text);
        reduce_to_method::<Self>(py, "_restore", fields)
    }

    /// Pickles call this by name.
    #[staticmethod]
    fn _restore(
        cause: String,
        causes: Vec<String>,
        move_number: Option<u64>,
        expected: Option<&Bound<'_, PyAny>>,
        text: String,
    ) -> PyResult<Self> {
        let expected = expected.map(single_move::from_object).transpose()?;
        Ok(Self { cause, causes, move_number, expected, text })
    }
}
