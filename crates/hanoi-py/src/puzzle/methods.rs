//! The methods of `hanoi.Puzzle`.

use pyo3::{
    prelude::*,
    types::{PyDict, PyTuple},
};

use super::{Puzzle, read_row, shown};
use crate::{
    answer,
    argument::{self, Integer},
    attempt::{self, Attempt},
    checker::Checker,
    checking::{Options, Reading, SharedChecker},
    count,
    diagnosis::Diagnosis,
    edges::Edges,
    error::OrRaise,
    game::Game,
    interrupt::without_gil,
    interrupt::without_gil_unless,
    lesson::Lesson,
    parts::Parts,
    pickling::reduce_to_call,
    picture::Picture,
    position::{self, Position},
    report::Report,
    search, single_move,
    solution::Solution,
};

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (disks=None, *, pegs=None, rules=None, start=None, goal=None, first_peg=None))]
    pub(crate) fn new(
        disks: Option<Integer>,
        pegs: Option<Integer>,
        rules: Option<&str>,
        start: Option<&Bound<'_, PyAny>>,
        goal: Option<&Bound<'_, PyAny>>,
        first_peg: Option<Integer>,
    ) -> PyResult<Self> {
        let parts = Parts { disks, pegs, rules, start, goal, first_peg };
        parts.builder()?.build().or_raise().map(Self)
    }

    /// The number of disks.
    #[getter]
    fn disks(&self) -> u32 {
        self.0.disks()
    }

    /// The number of pegs.
    #[getter]
    fn pegs(&self) -> u8 {
        self.0.pegs()
    }

    /// The allowed moves, by name where they have one, or else as arcs.
    #[getter]
    fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    /// Where the disks stand at first.
    #[getter]
    fn start(&self) -> Position {
        Position(self.0.start().clone())
    }

    /// Where the disks must end.
    #[getter]
    fn goal(&self) -> Position {
        Position(self.0.goal().clone())
    }

    /// A solution, which is a shortest one where its `proven` is true.
    ///
    /// With `exact`, a solution that cannot be proven shortest raises `LimitError`. `method` runs
    /// a classic algorithm on a three-peg tower: `"recursive"`, `"iterative"` or `"binary"`.
    /// A search keeps within `max_memory` (bytes, or text such as `"512M"`), `timeout` (seconds)
    /// and `threads`.
    #[pyo3(signature = (method=None, exact=false, *, max_memory=None, timeout=None, threads=None))]
    pub(crate) fn solve(
        &self,
        py: Python<'_>,
        method: Option<&str>,
        exact: bool,
        max_memory: Option<&Bound<'_, PyAny>>,
        timeout: Option<&Bound<'_, PyAny>>,
        threads: Option<Integer>,
    ) -> PyResult<Solution> {
        let method = method.map(argument::named).transpose()?;
        let search = search::options(max_memory, timeout, threads)?.exact(exact);
        let solve = || match method {
            Some(method) => self.0.solve_with(method),
            None => self.0.solve(&search),
        };
        without_gil_unless(search::is_brief(&self.0), py, solve).map(Solution)
    }

    /// The fewest moves to the goal from `position`, or the start. It is exact, or it raises.
    #[pyo3(signature = (position=None, *, max_memory=None, timeout=None, threads=None))]
    fn distance<'py>(
        &self,
        py: Python<'py>,
        position: Option<&Bound<'_, PyAny>>,
        max_memory: Option<&Bound<'_, PyAny>>,
        timeout: Option<&Bound<'_, PyAny>>,
        threads: Option<Integer>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (position, search) =
            (self.at(position)?, search::options(max_memory, timeout, threads)?);
        let distance = || self.0.distance(&position, &search);
        count::to_int(py, &without_gil_unless(search::is_brief(&self.0), py, distance)?)
    }

    /// Every move that begins a shortest way to the goal from `position`, or the start.
    #[pyo3(signature = (position=None, *, max_memory=None, timeout=None, threads=None))]
    fn best_moves<'py>(
        &self,
        py: Python<'py>,
        position: Option<&Bound<'_, PyAny>>,
        max_memory: Option<&Bound<'_, PyAny>>,
        timeout: Option<&Bound<'_, PyAny>>,
        threads: Option<Integer>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (position, search) =
            (self.at(position)?, search::options(max_memory, timeout, threads)?);
        let best = || self.0.best_moves(&position, &search);
        single_move::to_objects(py, without_gil_unless(search::is_brief(&self.0), py, best)?)
    }

    /// How many positions lie 0, 1, 2… moves from the start. It is exact, or it raises.
    #[pyo3(signature = (*, max_memory=None, timeout=None, threads=None))]
    fn census(
        &self,
        py: Python<'_>,
        max_memory: Option<&Bound<'_, PyAny>>,
        timeout: Option<&Bound<'_, PyAny>>,
        threads: Option<Integer>,
    ) -> PyResult<Vec<u64>> {
        let search = search::options(max_memory, timeout, threads)?;
        without_gil(py, || self.0.census(&search))
    }

    /// How many different shortest solutions there are. It is exact, or it raises.
    #[pyo3(signature = (*, max_memory=None, timeout=None, threads=None))]
    fn count_shortest<'py>(
        &self,
        py: Python<'py>,
        max_memory: Option<&Bound<'_, PyAny>>,
        timeout: Option<&Bound<'_, PyAny>>,
        threads: Option<Integer>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let search = search::options(max_memory, timeout, threads)?;
        count::to_int(py, &without_gil(py, || self.0.count_shortest(&search))?)
    }

    /// Every legal move in every position, lazily, as the words before and after it.
    fn edges(&self) -> Edges {
        Edges::of(&self.0)
    }

    /// Every legal move in `position`, or at the start, by source and then by target.
    #[pyo3(signature = (position=None))]
    fn allowed_moves<'py>(
        &self,
        py: Python<'py>,
        position: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        single_move::to_objects(py, self.0.allowed_moves(&self.at(position)?).or_raise()?)
    }

    /// The position after `move`. An illegal move raises `IllegalMoveError`, which says why.
    fn apply(&self, position: &Bound<'_, PyAny>, r#move: &Bound<'_, PyAny>) -> PyResult<Position> {
        let (position, played) = (self.at(Some(position))?, single_move::from_object(r#move)?);
        self.0.apply(&position, played).or_raise().map(Position)
    }

    /// Reads a position of this puzzle, whose numbered pegs count from `first_peg`.
    #[pyo3(signature = (position, *, first_peg=None))]
    fn parse_position(
        &self,
        position: &Bound<'_, PyAny>,
        first_peg: Option<Integer>,
    ) -> PyResult<Position> {
        let first_peg = argument::first_peg(first_peg)?;
        let text = position::written(position, first_peg)?;
        self.0.parse_position(&text, first_peg).or_raise().map(Position)
    }

    /// Judges an answer: text, a file, moves or chat messages. A wrong one is a report too.
    ///
    /// `first_peg` says how numbered pegs count. `strict` takes text in that notation only.
    /// `peg_names` (from A on) and `disk_names` (smallest first) say what the answer calls them.
    /// `pattern`, such as `"{disk}: {source} > {target}"`, says how a move is written.
    /// With `final`, only an `<answer>` block that ends the text counts, and every move in it.
    /// With `as_game`, every turn of a chat counts, and play goes on after an illegal move.
    /// `distances` adds the distance after each move. With `exact`, a distance that cannot be
    /// proven raises `LimitError`.
    #[pyo3(signature = (
        answer, first_peg=None, *, strict=None, pattern=None, peg_names=None, disk_names=None,
        r#final=false, as_game=false, distances=false, exact=false, max_memory=None, timeout=None,
        threads=None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn check(
        &self,
        answer: &Bound<'_, PyAny>,
        first_peg: Option<Integer>,
        strict: Option<&str>,
        pattern: Option<&str>,
        peg_names: Option<&Bound<'_, PyAny>>,
        disk_names: Option<&Bound<'_, PyAny>>,
        r#final: bool,
        as_game: bool,
        distances: bool,
        exact: bool,
        max_memory: Option<&Bound<'_, PyAny>>,
        timeout: Option<&Bound<'_, PyAny>>,
        threads: Option<Integer>,
    ) -> PyResult<Report> {
        let search = search::options(max_memory, timeout, threads)?.exact(exact);
        let reading = Reading { pattern, peg_names, disk_names, r#final, as_game };
        answer::check(&self.0, Options::new(first_peg, strict, reading, distances, search)?, answer)
    }

    /// A checker that takes an answer a piece at a time. The options are those of `check`.
    #[pyo3(signature = (
        first_peg=None, *, strict=None, pattern=None, peg_names=None, disk_names=None,
        r#final=false, as_game=false, distances=false, exact=false, max_memory=None, timeout=None,
        threads=None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn checker(
        &self,
        first_peg: Option<Integer>,
        strict: Option<&str>,
        pattern: Option<&str>,
        peg_names: Option<&Bound<'_, PyAny>>,
        disk_names: Option<&Bound<'_, PyAny>>,
        r#final: bool,
        as_game: bool,
        distances: bool,
        exact: bool,
        max_memory: Option<&Bound<'_, PyAny>>,
        timeout: Option<&Bound<'_, PyAny>>,
        threads: Option<Integer>,
    ) -> PyResult<Checker> {
        let search = search::options(max_memory, timeout, threads)?.exact(exact);
        let reading = Reading { pattern, peg_names, disk_names, r#final, as_game };
        let options = Options::new(first_peg, strict, reading, distances, search)?;
        SharedChecker::new(&self.0, options).map(Checker)
    }

    /// Every candidate solution in a text, drafts too, in order. The options are `check`'s.
    #[pyo3(signature = (
        text, first_peg=None, *, strict=None, pattern=None, peg_names=None, disk_names=None,
        r#final=false, distances=false, exact=false, max_memory=None, timeout=None, threads=None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn attempts(
        &self,
        text: &Bound<'_, PyAny>,
        first_peg: Option<Integer>,
        strict: Option<&str>,
        pattern: Option<&str>,
        peg_names: Option<&Bound<'_, PyAny>>,
        disk_names: Option<&Bound<'_, PyAny>>,
        r#final: bool,
        distances: bool,
        exact: bool,
        max_memory: Option<&Bound<'_, PyAny>>,
        timeout: Option<&Bound<'_, PyAny>>,
        threads: Option<Integer>,
    ) -> PyResult<Vec<Attempt>> {
        let search = search::options(max_memory, timeout, threads)?.exact(exact);
        let reading = Reading { pattern, peg_names, disk_names, r#final, as_game: false };
        let options = Options::new(first_peg, strict, reading, distances, search)?;
        attempt::all_in(&self.0, &options.core, text)
    }

    /// Says where a program's output first goes wrong, and the likely mistake.
    ///
    /// The answer is text, a file, lines or moves. The options are those of `check`. `language`
    /// is that of the listing whose lines it points to.
    #[pyo3(signature = (
        answer, first_peg=None, *, pattern=None, peg_names=None, disk_names=None,
        language="python", max_memory=None, timeout=None, threads=None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn diagnose(
        &self,
        answer: &Bound<'_, PyAny>,
        first_peg: Option<Integer>,
        pattern: Option<&str>,
        peg_names: Option<&Bound<'_, PyAny>>,
        disk_names: Option<&Bound<'_, PyAny>>,
        language: &str,
        max_memory: Option<&Bound<'_, PyAny>>,
        timeout: Option<&Bound<'_, PyAny>>,
        threads: Option<Integer>,
    ) -> PyResult<Diagnosis> {
        let search = search::options(max_memory, timeout, threads)?;
        let reading = Reading { pattern, peg_names, disk_names, r#final: false, as_game: false };
        let options = Options::new(first_peg, None, reading, false, search.clone())?;
        Diagnosis::of(&self.0, answer, &options.core, &search, argument::named(language)?)
    }

    /// A question for a language model, which asks for `notation` inside `<answer>` tags.
    ///
    /// With `next_moves`, it asks for only so many. `LimitError` says that `reward` could not prove
    /// which are right.
    #[pyo3(signature = (notation="sentence", *, next_moves=None))]
    fn prompt(
        &self,
        py: Python<'_>,
        notation: &str,
        next_moves: Option<Integer>,
    ) -> PyResult<String> {
        let notation = argument::named(notation)?;
        match argument::next_moves(next_moves)? {
            Some(count) => Ok(without_gil(py, || self.0.next_moves(count))?.prompt(notation)),
            None => Ok(self.0.prompt(notation)),
        }
    }

    /// `disks`, `pegs`, `rules`, `start` and `goal`, as `hanoi generate` writes them.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let fields = PyDict::new(py);
        fields.set_item("disks", self.0.disks())?;
        fields.set_item("pegs", self.0.pegs())?;
        fields.set_item("rules", self.0.rules().to_string())?;
        fields.set_item("start", self.0.start().to_string())?;
        fields.set_item("goal", self.0.goal().to_string())?;
        Ok(fields)
    }

    /// The puzzle of a row, read as `grade` reads it. Other keys are ignored.
    #[staticmethod]
    fn from_dict(row: &Bound<'_, PyAny>) -> PyResult<Self> {
        read_row(row).map(|(puzzle, _)| puzzle)
    }

    /// A game at the start of this puzzle.
    fn game(&self) -> Game {
        Game::new(self.0.game())
    }

    /// A lesson on this puzzle: `"recursion"`, `"iterative"`, `"binary"` or `"recurrence"`.
    ///
    /// Its program is in `"python"`, `"c"`, `"java"`, `"csharp"`, `"javascript"` or `"rust"`.
    #[pyo3(signature = (topic, *, language="python"))]
    fn explain(&self, py: Python<'_>, topic: &str, language: &str) -> PyResult<Lesson> {
        Lesson::of(py, argument::named(topic)?, &self.0, language)
    }

    /// A picture of this puzzle: `"position"`, `"animation"`, `"tree"` or `"graph"`.
    #[pyo3(signature = (figure, *, max_memory=None, timeout=None, threads=None))]
    pub(crate) fn draw(
        &self,
        py: Python<'_>,
        figure: &str,
        max_memory: Option<&Bound<'_, PyAny>>,
        timeout: Option<&Bound<'_, PyAny>>,
        threads: Option<Integer>,
    ) -> PyResult<Picture> {
        let (figure, search) =
            (argument::named(figure)?, search::options(max_memory, timeout, threads)?);
        Picture::drawn_by(py, || hanoi_explain::draw(figure, &self.0, &search))
    }

    fn __repr__(&self) -> String {
        shown(&self.0)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        reduce_to_call(this, this.get().to_dict(this.py())?)
    }
}

impl Puzzle {
    fn at(&self, position: Option<&Bound<'_, PyAny>>) -> PyResult<hanoi_core::Position> {
        match position {
            Some(position) => position::resolve(&self.0, position),
            None => Ok(self.0.start().clone()),
        }
    }
}
