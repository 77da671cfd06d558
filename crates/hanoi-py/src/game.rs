//! `hanoi.Game`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hanoi_core::{FaultKind, glue::counted};
use pyo3::{
    prelude::*,
    sync::MutexExt,
    types::{PyBytes, PyTuple},
};

use crate::{
    argument::{self, Integer},
    error::{InvalidInputError, OrRaise, illegal_move},
    interrupt::without_gil_unless,
    pickling::reduce_to_method,
    position::{self, Position},
    puzzle::{self, Puzzle},
    search, single_move,
};

/// A puzzle being played, with undo and hints. Playing or undoing a move takes constant time.
#[pyclass(frozen, module = "hanoi")]
pub(crate) struct Game(Mutex<hanoi_core::Game>);

impl Game {
    pub(crate) fn new(game: hanoi_core::Game) -> Self {
        Self(Mutex::new(game))
    }

    fn locked(&self, py: Python<'_>) -> MutexGuard<'_, hanoi_core::Game> {
        self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Game {
    /// The puzzle being played.
    #[getter]
    fn puzzle(&self, py: Python<'_>) -> Puzzle {
        Puzzle(self.locked(py).puzzle().clone())
    }

    /// Where the disks stand now.
    #[getter]
    fn position(&self, py: Python<'_>) -> Position {
        Position(self.locked(py).position())
    }

    /// The moves played and not taken back, as a new list.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let moves = self.locked(py).moves().to_vec();
        single_move::to_objects(py, moves)
    }

    /// Whether the disks stand at the goal. Play may go on from there.
    #[getter]
    fn is_solved(&self, py: Python<'_>) -> bool {
        self.locked(py).is_solved()
    }

    /// Every legal move, by source and then by target.
    fn allowed_moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let moves = self.locked(py).allowed_moves();
        single_move::to_objects(py, moves)
    }

    /// Moves the top disk of `source` to `target`, and gives that move.
    ///
    /// An illegal move changes nothing, and raises `IllegalMoveError` with its `kind`.
    fn play<'py>(
        &self,
        source: &Bound<'py, PyAny>,
        target: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, source, target) = (source.py(), peg(source)?, peg(target)?);
        let played = self.locked(py).play(source, target);
        single_move::to_object(py, played.or_raise()?)
    }

    /// Takes back the last move and gives it as it was played, or None if there is none.
    fn undo<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let undone = self.locked(py).undo();
        undone.map(|undone| single_move::to_object(py, undone)).transpose()
    }

    /// The first move of the best solution known from here. Following hints reaches the goal.
    ///
    /// It gives None at the goal. A limit is no error, but it gives None too where one-way rules
    /// leave only a search to find a way. If there is no way at all, it raises `UnreachableError`.
    #[pyo3(signature = (*, max_memory=None, timeout=None, threads=None))]
    fn hint<'py>(
        &self,
        py: Python<'py>,
        max_memory: Option<&Bound<'_, PyAny>>,
        timeout: Option<&Bound<'_, PyAny>>,
        threads: Option<Integer>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let search = search::options(max_memory, timeout, threads)?;
        let is_brief = search::is_brief(self.locked(py).puzzle());
        let hint = {
            let game = &mut *self.locked(py);
            without_gil_unless(is_brief, py, || game.hint(&search))?
        };
        hint.map(|hint| single_move::to_object(py, hint)).transpose()
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> bool {
        // One lock at a time, since `other` may be this game.
        let other = other.locked(py).clone();
        *self.locked(py) == other
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        Self::new(self.locked(py).clone())
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let game = self.locked(py);
        let (puzzle, moves) = (puzzle::shown(game.puzzle()), counted(game.moves().len(), "move"));
        format!("<Game of {puzzle}: at {} after {moves}>", position::shown(&game.position()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let moves = self.locked(py).moves().to_vec();
        let pegs: Vec<u8> = moves.iter().flat_map(|it| [it.source(), it.target()]).collect();
        reduce_to_method::<Self>(py, "_restore", (self.puzzle(py), PyBytes::new(py, &pegs)))
    }

    /// Pickles call this by name, with the source and the target of each move.
    #[staticmethod]
    fn _restore(puzzle: &Puzzle, pegs: &[u8]) -> PyResult<Self> {
        let (pairs, []) = pegs.as_chunks() else {
            return Err(InvalidInputError::new_err("the saved game is cut short"));
        };
        let mut game = puzzle.0.game();
        for &[source, target] in pairs {
            game.play(source, target).or_raise()?;
        }
        Ok(Self::new(game))
    }
}

/// To a player, a peg that no puzzle has is as illegal as one that this puzzle lacks.
fn peg(peg: &Bound<'_, PyAny>) -> PyResult<u8> {
    let number = argument::peg_number(peg, None)?;
    argument::peg(peg, None)
        .map_err(|_| illegal_move(Some(FaultKind::NoSuchPeg), format!("there is no peg {number}")))
}
