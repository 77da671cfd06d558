//! `hanoi.Report` and `hanoi.Fault`.

use hanoi_core::Count;
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    argument::Integer, callback::Imported, count, error::OrRaise, pickling::reduce_to_method,
};

/// What checking an answer found. `str()` says it in one line.
#[pyclass(frozen, eq, hash, module = "hanoi")]
#[derive(PartialEq, Hash)]
pub(crate) struct Report(pub(crate) hanoi_core::Report);

type MaybeInt<'py> = Option<Bound<'py, PyAny>>;

fn maybe_int<'py>(py: Python<'py>, count: Option<&Count>) -> PyResult<MaybeInt<'py>> {
    count.map(|count| count::to_int(py, count)).transpose()
}

#[pymethods]
impl Report {
    /// `"solved"`, `"incomplete"` (legal, but unfinished), `"illegal"` or `"unreadable"`.
    #[getter]
    fn verdict(&self) -> &'static str {
        self.0.verdict().name()
    }

    /// How many moves were read.
    #[getter]
    fn moves(&self) -> u64 {
        self.0.moves()
    }

    /// How many moves come before the first illegal one. In a game, all the legal ones.
    #[getter]
    fn legal_moves(&self) -> u64 {
        self.0.legal_moves()
    }

    /// How many illegal moves a recorded game had. Without `as_game` it is 0.
    #[getter]
    fn refused(&self) -> u64 {
        self.0.refused()
    }

    /// The word of the position after the legal moves.
    #[getter]
    fn position(&self) -> String {
        self.0.position().to_string()
    }

    /// The distance from the start to the goal, where it is proven.
    #[getter]
    fn shortest<'py>(&self, py: Python<'py>) -> PyResult<MaybeInt<'py>> {
        maybe_int(py, self.0.shortest())
    }

    /// The distance from `position` to the goal, where it is proven.
    #[getter]
    fn remaining<'py>(&self, py: Python<'py>) -> PyResult<MaybeInt<'py>> {
        maybe_int(py, self.0.remaining())
    }

    /// Whether the answer solves the puzzle in the fewest moves, where that is known.
    #[getter]
    fn optimal(&self) -> Option<bool> {
        self.0.optimal()
    }

    /// The number, from 1, of the first legal move that does not shorten the distance.
    #[getter]
    fn first_detour(&self) -> Option<u64> {
        self.0.first_detour()
    }

    /// Why the answer is illegal or unreadable.
    #[getter]
    fn error(&self) -> Option<Fault> {
        self.0.error().map(|fault| Fault {
            kind: fault.kind().name().into(),
            move_number: fault.move_number(),
            line: fault.line(),
            message: fault.message().into(),
        })
    }

    /// What more there is to know.
    ///
    /// Any of `"truncated"`, `"elided"`, `"wrong_peg"`, `"passed_goal"`, `"unproven"`,
    /// `"unreachable"`, `"relabelled"`, `"merged"` and `"from_thinking"`.
    #[getter]
    fn notes(&self) -> Vec<&'static str> {
        self.0.notes().iter().map(|note| note.name()).collect()
    }

    /// The first and last line, from 1, of the text that was taken as the answer.
    #[getter]
    fn lines(&self) -> Option<(u64, u64)> {
        self.0.lines()
    }

    /// What the names in a `"relabelled"` answer were taken to mean, for a person.
    #[getter]
    fn relabelling(&self) -> Option<&str> {
        self.0.relabelling()
    }

    /// The distance to the goal after each legal move, as a new list, if it was asked for.
    #[getter]
    fn distances<'py>(&self, py: Python<'py>) -> PyResult<Option<Vec<MaybeInt<'py>>>> {
        let to_int = |distance: &Option<Count>| maybe_int(py, distance.as_ref());
        self.0.distances().map(|all| all.iter().map(to_int).collect()).transpose()
    }

    /// The report as `hanoi check --json` writes it.
    fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// Reads what `to_json` gave, for a puzzle with that many pegs.
    #[staticmethod]
    fn from_json(text: &str, pegs: Integer) -> PyResult<Self> {
        let pegs = pegs.natural("the number of pegs", u8::MAX)?;
        hanoi_core::Report::from_json(text, pegs).or_raise().map(Self)
    }

    /// The verdict over the board where the moves stopped, unless that is too large to draw.
    fn _repr_html_(&self, py: Python<'_>) -> PyResult<String> {
        static ESCAPE: Imported = Imported::new("html", "escape");
        // It may quote the answer. In `pre`, a notebook does not typeset dollar signs either.
        let verdict = ESCAPE.call(py, (self.0.to_string(),))?;
        let board = hanoi_explain::draw_position(self.0.position());
        Ok(format!("<pre>{verdict}</pre>\n{}", board.as_ref().map_or("", |it| it.svg())))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Report: {}>", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        reduce_to_method::<Self>(py, "from_json", (self.0.to_json(), self.0.position().pegs()))
    }
}

/// The first thing wrong with an answer.
#[pyclass(frozen, eq, hash, module = "hanoi")]
#[derive(PartialEq, Hash)]
pub(crate) struct Fault {
    /// What is wrong, for a program to act on.
    ///
    /// For an illegal move: `"no_such_peg"`, `"same_peg"`, `"empty_peg"`, `"wrong_disk"`,
    /// `"forbidden_move"` or `"larger_on_smaller"`. For an unreadable answer: `"no_moves"`,
    /// `"ambiguous"` or `"syntax"`. In a list of positions: `"not_one_move"`.
    #[pyo3(get)]
    kind: String,
    /// The number of the move at fault, from 1.
    #[pyo3(get, name = "move")]
    move_number: Option<u64>,
    /// The line of the text at fault, from 1.
    #[pyo3(get)]
    line: Option<u64>,
    /// What is wrong, for a person. The wording may change between releases.
    #[pyo3(get)]
    message: String,
}

#[pymethods]
impl Fault {
    fn __str__(&self) -> &str {
        &self.message
    }

    fn __repr__(&self) -> String {
        format!("<Fault {}: {}>", self.kind, self.message)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let fields = (&self.kind, self.move_number, self.line, &self.message);
        reduce_to_method::<Self>(py, "_restore", fields)
    }

    /// Pickles call this by name.
    #[staticmethod]
    fn _restore(
        kind: String,
        move_number: Option<u64>,
        line: Option<u64>,
        message: String,
    ) -> Self {
        Self { kind, move_number, line, message }
    }
}
