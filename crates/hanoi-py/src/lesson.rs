//! `hanoi.Lesson`.

use hanoi_explain::Topic;
use pyo3::{prelude::*, types::PyTuple};

use crate::{argument, interrupt::without_gil, pickling::reduce_to_method};

/// A worked explanation. `str()` gives its text, and a notebook shows it typeset.
#[pyclass(frozen, eq, hash, module = "hanoi")]
#[derive(PartialEq, Hash)]
pub(crate) struct Lesson {
    /// What the lesson is about.
    #[pyo3(get)]
    title: String,
    text: String,
    markdown: String,
}

impl Lesson {
    pub(crate) fn of(
        py: Python<'_>,
        topic: Topic,
        puzzle: &hanoi_core::Puzzle,
        language: &str,
    ) -> PyResult<Self> {
        let language = argument::named(language)?;
        without_gil(py, || hanoi_explain::explain_in(topic, puzzle, language).map(Self::from))
    }
}

impl From<hanoi_explain::Lesson> for Lesson {
    fn from(lesson: hanoi_explain::Lesson) -> Self {
        Self::_restore(lesson.title().into(), lesson.to_text(), lesson.to_markdown())
    }
}

#[pymethods]
impl Lesson {
    /// The lesson as plain text.
    fn to_text(&self) -> &str {
        &self.text
    }

    /// The lesson as Markdown, with its mathematics in LaTeX.
    fn to_markdown(&self) -> &str {
        &self.markdown
    }

    fn _repr_markdown_(&self) -> &str {
        &self.markdown
    }

    fn __str__(&self) -> &str {
        &self.text
    }

    fn __repr__(&self) -> String {
        format!("<Lesson: {}>", self.title)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        reduce_to_method::<Self>(py, "_restore", (&self.title, &self.text, &self.markdown))
    }

    /// Pickles call this by name.
    #[staticmethod]
    fn _restore(title: String, text: String, markdown: String) -> Self {
        Self { title, text, markdown }
    }
}
