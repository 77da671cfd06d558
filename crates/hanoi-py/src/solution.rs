//! `hanoi.Solution`.

use std::ops::Range;

use hanoi_core::Count;
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyBytes, PyMemoryView, PySlice, PyString, PyTuple},
};

use crate::{
    argument::{self, Integer},
    array,
    callback::{self, Imported},
    count,
    error::{InvalidInputError, LengthOverflowError, OrRaise, OutOfRangeError},
    interrupt::{without_gil, without_gil_unless},
    moves::{self, Direction},
    pickling::reduce_to_method,
    picture::{self, Picture},
    position::{self, Position},
    puzzle::{self, Puzzle},
    scan, search, single_move, text,
};

/// The moves that solve a puzzle, worked out only when they are asked for.
///
/// It is indexed, sliced and iterated like a `range`, at any size. A slice is a `Solution` too,
/// and its step is 1.
#[pyclass(frozen, eq, hash, sequence, module = "hanoi")]
#[derive(PartialEq, Hash)]
pub(crate) struct Solution(pub(crate) hanoi_core::Solution);

#[pymethods]
impl Solution {
    /// The puzzle that the whole solution solves.
    #[getter]
    fn puzzle(&self) -> Puzzle {
        Puzzle(self.0.puzzle().clone())
    }

    /// What found the whole solution.
    ///
    /// One of `"recurrence"`, `"frame_stewart"`, `"star"`, `"search"`, `"near_shortest"` and
    /// `"construction"`.
    #[getter]
    fn solver(&self) -> &'static str {
        self.0.solver().name()
    }

    /// The number of moves. Unlike `len()`, it works at any size.
    #[getter]
    fn length<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        count::to_int(py, self.0.length())
    }

    /// Whether a theorem or a finished search shows that nothing is shorter.
    #[getter]
    fn proven(&self) -> bool {
        self.0.proven()
    }

    /// A length that no solution can beat: this one's own, where it is proven.
    #[getter]
    fn lower_bound<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        count::to_int(py, &self.0.lower_bound())
    }

    /// The position after that many moves, from none to all of them.
    fn position_after(&self, moves: &Bound<'_, PyAny>) -> PyResult<Position> {
        let count = count::from_int(moves)?
            .ok_or_else(|| OutOfRangeError::new_err("the number of moves cannot be negative"))?;
        self.run(moves.py(), |solution| solution.position_after(&count)).map(Position)
    }

    /// After how many moves the solution stands at `position`, or None if it never does.
    fn index_of<'py>(&self, position: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let (py, position) = (position.py(), position::resolve(self.0.puzzle(), position)?);
        let index = self.run(py, |solution| solution.index_of(&position))?;
        index.map(|index| count::to_int(py, &index)).transpose()
    }

    /// Where a move first occurs, from `start` to `stop`. It looks at each move in turn.
    #[pyo3(signature = (value, start=None, stop=None), text_signature = "($self, value, start=0, stop=None)")]
    fn index<'py>(
        &self,
        value: &Bound<'py, PyAny>,
        start: Option<&Bound<'py, PyAny>>,
        stop: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = value.py();
        let slice = callback::call(&py.get_type::<PySlice>(), (start, stop))?;
        let range = self.range(slice.cast()?)?;
        let index = scan::first_index(&self.0.slice(range.clone()).or_raise()?, value)?
            .ok_or_else(|| InvalidInputError::new_err("the move is not in the solution"))?;
        count::to_int(py, &(&range.start + &Count::from(index)))
    }

    /// How often a move occurs. It looks at each move in turn.
    fn count(&self, value: &Bound<'_, PyAny>) -> PyResult<u64> {
        scan::occurrences(&self.0, value)
    }

    /// The moves as an `int32` array with a row of disk, source and target for each.
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        array::to_numpy(py, &self.0)
    }

    /// The moves as text: `"sentence"`, `"arrow"`, `"pairs"`, `"csv"` or `"json"`.
    ///
    /// With `first_peg`, pegs are numbered from it, whatever the notation usually does.
    #[pyo3(signature = (notation="sentence", *, first_peg=None))]
    fn to_text<'py>(
        &self,
        py: Python<'py>,
        notation: &str,
        first_peg: Option<Integer>,
    ) -> PyResult<Bound<'py, PyString>> {
        text::to_string(py, &self.0, argument::named(notation)?, argument::first_peg(first_peg)?)
    }

    /// Writes the text in constant memory, to a path or to an open text or binary file.
    #[pyo3(signature = (file, notation="sentence", *, first_peg=None))]
    fn write(
        &self,
        file: &Bound<'_, PyAny>,
        notation: &str,
        first_peg: Option<Integer>,
    ) -> PyResult<()> {
        text::write(self.0.text(argument::named(notation)?, argument::first_peg(first_peg)?), file)
    }

    /// The stored form, which a pickle holds and every later release reads.
    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(py, &self.run(py, |solution| Ok(solution.to_bytes()))?))
    }

    /// Reads what `to_bytes` gave, from any buffer. It never searches for the moves.
    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: &Bound<'_, PyAny>) -> PyResult<Self> {
        let view = callback::call(&py.get_type::<PyMemoryView>(), (data,))?;
        let copy = callback::call_method(&view, "tobytes", ())?;
        let data: &[u8] = copy.extract()?;
        without_gil(py, || hanoi_core::Solution::from_bytes(data)).map(Self)
    }

    /// An animation of the moves, which is also how a notebook shows a short solution.
    fn draw(&self, py: Python<'_>) -> PyResult<Picture> {
        Picture::drawn_by(py, || hanoi_explain::draw_solution(&self.0))
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        picture::for_notebook(py, self.draw(py))
    }

    fn __len__(&self) -> PyResult<usize> {
        let length = self.0.length().to_u64().and_then(|length| isize::try_from(length).ok());
        length.map(isize::unsigned_abs).ok_or_else(|| {
            LengthOverflowError::new_err(
                "too many moves for len(), whose limit is sys.maxsize: use .length, or a slice",
            )
        })
    }

    fn __bool__(&self) -> bool {
        *self.0.length() != Count::default()
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = index.py();
        if let Ok(slice) = index.cast::<PySlice>() {
            return Self(self.0.slice(self.range(slice)?).or_raise()?).into_bound_py_any(py);
        }
        let index = match count::from_int(index)? {
            Some(index) => index,
            None => count::from_int(&self.length(py)?.add(count::plain_int(index)?)?)?
                .ok_or_else(|| OutOfRangeError::new_err("the index is before the first move"))?,
        };
        single_move::to_object(py, self.run(py, |solution| solution.get(&index))?)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        moves::iterator(py, self.0.moves(), Direction::Forwards)
    }

    fn __reversed__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        moves::iterator(py, self.0.moves(), Direction::Backwards)
    }

    fn __contains__(&self, value: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(scan::first_index(&self.0, value)?.is_some())
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<&Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(InvalidInputError::new_err("a solution holds no array to share"));
        }
        static ASARRAY: Imported = Imported::new("numpy", "asarray");
        let array = self.to_numpy(py)?;
        ASARRAY.call(py, (array, dtype))
    }

    fn __repr__(&self) -> String {
        let (puzzle, length) = (puzzle::shown(self.0.puzzle()), self.0.length());
        let proven = if self.0.proven() { "proven" } else { "not proven" };
        format!("<Solution of {puzzle}: length {length:?}, {proven}>")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        reduce_to_method::<Self>(py, "from_bytes", (self.to_bytes(py)?,))
    }
}

impl Solution {
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&hanoi_core::Solution) -> hanoi_core::Result<T> + Send,
    ) -> PyResult<T> {
        without_gil_unless(search::is_brief(self.0.puzzle()), py, || work(&self.0))
    }

    fn range(&self, slice: &Bound<'_, PySlice>) -> PyResult<Range<Count>> {
        if callback::attribute(slice, "step")?
            .extract::<Option<Integer>>()?
            .is_some_and(|step| step.0 != 1)
        {
            let message = "a solution's slices have step 1: use reversed() or itertools.islice()";
            return Err(InvalidInputError::new_err(message));
        }
        // Python's own method clamps integers of any size; PyO3's stops at a machine word.
        let bounds = callback::call_method(slice, "indices", (self.length(slice.py())?,))?;
        let bounds = bounds.cast::<PyTuple>()?;
        let bound = |at| count::from_int(&bounds.get_item(at)?).map(Option::unwrap_or_default);
        let (first, end) = (bound(0)?, bound(1)?);
        Ok(first.clone()..end.max(first))
    }
}
