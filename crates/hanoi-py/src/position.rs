//! `hanoi.Position`, and the other things that may stand for one.

use std::borrow::Cow;

use hanoi_core::FirstPeg;
use pyo3::{
    prelude::*,
    types::{PyDict, PyString, PyTuple},
};

use crate::{
    argument::{self, Integer},
    error::{InvalidInputError, OrRaise, wrong_type},
    parts::Parts,
    pickling::reduce_to_call,
    picture::{self, Picture},
};

/// The most letters of a word that a repr shows.
const LONGEST_SHOWN: usize = 32;

/// Where every disk stands. `str()` gives the word: one peg letter a disk, largest first.
///
/// It is made from a word (`"AAC"`), stacks from the bottom up (`[[3, 2], [], [1]]`) or a list
/// of pegs (`[0, 0, 2]`). Stacks set the number of pegs; otherwise it is `pegs`, or 3.
#[pyclass(frozen, eq, hash, module = "hanoi")]
#[derive(PartialEq, Hash)]
pub(crate) struct Position(pub(crate) hanoi_core::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (position, *, pegs=None, first_peg=None))]
    fn new(
        position: &Bound<'_, PyAny>,
        pegs: Option<Integer>,
        first_peg: Option<Integer>,
    ) -> PyResult<Self> {
        let parts =
            Parts { disks: None, pegs, rules: None, start: Some(position), goal: None, first_peg };
        Ok(Self(parts.builder()?.build().or_raise()?.start().clone()))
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

    /// The disks on each peg, from the bottom up, as new lists.
    #[getter]
    fn stacks(&self) -> Vec<Vec<u32>> {
        self.0.stacks()
    }

    /// The peg that `disk` is on, from 0. The smallest disk is 1.
    fn peg_of(&self, disk: Integer) -> PyResult<u8> {
        disk.0.try_into().ok().and_then(|disk| self.0.peg_of(disk)).ok_or_else(|| {
            let (disk, disks) = (disk.0, self.0.disks());
            InvalidInputError::new_err(format!(
                "there is no disk {disk}: there are {disks}, from 1"
            ))
        })
    }

    /// The position drawn in text, as `hanoi show` prints it.
    fn to_board(&self) -> String {
        self.0.to_board()
    }

    /// A picture of the position, which is also how a notebook shows it.
    fn draw(&self, py: Python<'_>) -> PyResult<Picture> {
        Picture::drawn_by(py, || hanoi_explain::draw_position(&self.0))
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        picture::for_notebook(py, self.draw(py))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        match self.0.pegs() {
            3 => format!("Position({})", shown(&self.0)),
            pegs => format!("Position({}, pegs={pegs})", shown(&self.0)),
        }
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let keywords = PyDict::new(this.py());
        keywords.set_item("position", this.get().__str__())?;
        keywords.set_item("pegs", this.get().pegs())?;
        reduce_to_call(this, keywords)
    }
}

/// The word in quotes, without its middle where it is long.
pub(crate) fn shown(position: &hanoi_core::Position) -> String {
    let (word, end) = (position.to_string(), LONGEST_SHOWN / 2 - 2);
    match word.len() {
        ..=LONGEST_SHOWN => format!("'{word}'"),
        letters => format!("'{}...{}'", &word[..end], &word[letters - end..]),
    }
}

/// The position of `puzzle` that `value` stands for.
pub(crate) fn resolve(
    puzzle: &hanoi_core::Puzzle,
    value: &Bound<'_, PyAny>,
) -> PyResult<hanoi_core::Position> {
    match value.cast_exact::<Position>() {
        Ok(position) => Ok(position.get().0.clone()),
        Err(_) => puzzle.parse_position(&written(value, None)?, None).or_raise(),
    }
}

/// `value` as the core reads positions, so that every form meets the same checks.
pub(crate) fn written<'a>(
    value: &'a Bound<'_, PyAny>,
    first_peg: Option<FirstPeg>,
) -> PyResult<Cow<'a, str>> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(text.to_string_lossy());
    }
    let letter = |peg| Ok(char::from(b'A' + argument::peg(peg, first_peg)?));
    let text = if let Ok(position) = value.cast_exact::<Position>() {
        // Unlike a word, stacks carry the numbers of pegs and of disks.
        format!("{:?}", position.get().0.stacks())
    } else if let Some(items) = argument::items(value)? {
        match items.first().map(argument::items).transpose()?.flatten() {
            Some(_) => format!("{:?}", items.iter().map(stack).collect::<PyResult<Vec<_>>>()?),
            None => items.iter().map(letter).collect::<PyResult<_>>()?,
        }
    } else if value.extract::<Integer>().is_ok() {
        letter(value)?.to_string()
    } else {
        return Err(wrong_type("a position is a Position, text, a list or a peg", value));
    };
    Ok(text.into())
}

fn stack(value: &Bound<'_, PyAny>) -> PyResult<Vec<u32>> {
    let disks = argument::items(value)?.ok_or_else(|| wrong_type("a stack is a list", value))?;
    disks.iter().map(|disk| disk.extract::<Integer>()?.natural("a disk", u32::MAX)).collect()
}
