//! `hanoi.Lesson` and `hanoi.explain`.

use hanoi_explain::Topic;
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    argument::{self, Integer},
    error::OrRaise,
    interrupt::released,
    puzzle::Parts,
};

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
    pub(crate) fn of(py: Python<'_>, topic: Topic, puzzle: &hanoi_core::Puzzle) -> PyResult<Self> {
        released(py, || {
            let lesson = hanoi_explain::explain(topic, puzzle)?;
            Ok(Self::_restore(lesson.title().into(), lesson.to_text(), lesson.to_markdown()))
        })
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
        let restore = py.get_type::<Self>().getattr("_restore")?;
        (restore, (&self.title, &self.text, &self.markdown)).into_pyobject(py)
    }

    /// Pickles call this by name.
    #[staticmethod]
    fn _restore(title: String, text: String, markdown: String) -> Self {
        Self { title, text, markdown }
    }
}

/// Short for `Puzzle(...).explain(topic)`. Without a size, it takes one that suits the topic.
#[pyfunction]
#[pyo3(signature = (
    topic, disks=None, *, pegs=None, rules=None, start=None, goal=None, first_peg=None,
))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn explain(
    py: Python<'_>,
    topic: &str,
    disks: Option<Integer>,
    pegs: Option<Integer>,
    rules: Option<&str>,
    start: Option<&Bound<'_, PyAny>>,
    goal: Option<&Bound<'_, PyAny>>,
    first_peg: Option<Integer>,
) -> PyResult<Lesson> {
    let topic: Topic = argument::named(topic)?;
    let builder = Parts { disks, pegs, rules, start, goal, first_peg }.builder()?;
    Lesson::of(py, topic, &builder.default_disks(topic.default_disks()).build().or_raise()?)
}
