//! `hanoi.Puzzle`. Its methods are apart, since they make solutions and games, which refer back to it.

mod methods;

use pyo3::prelude::*;

use crate::{callback::Imported, error::OrRaise, position};

/// Rules, a start and a goal.
///
/// The defaults are 3 pegs, `"free"` rules, and a tower that goes from the first peg to the last.
/// `rules` may also be `"cyclic"`, `"linear"` or arcs such as `"AB,BC,CA"`. `start` and `goal` are
/// positions in any form, or one peg for a whole tower; `first_peg` says whether their numbered
/// pegs count from 0 or 1. `disks` may be left out where a position gives it.
#[pyclass(frozen, eq, hash, module = "hanoi")]
#[derive(PartialEq, Hash)]
pub(crate) struct Puzzle(pub(crate) hanoi_core::Puzzle);

/// The call that makes the puzzle, without its defaults.
pub(crate) fn shown(puzzle: &hanoi_core::Puzzle) -> String {
    let last_peg = puzzle.pegs() - 1;
    let mut arguments = vec![puzzle.disks().to_string()];
    if puzzle.pegs() != 3 {
        arguments.push(format!("pegs={}", puzzle.pegs()));
    }
    if !puzzle.rules().is_free() {
        arguments.push(format!("rules='{}'", puzzle.rules()));
    }
    for (name, end, usual) in [("start", puzzle.start(), 0), ("goal", puzzle.goal(), last_peg)] {
        match end.tower_peg() {
            Some(peg) if peg != usual => {
                arguments.push(format!("{name}='{}'", char::from(b'A' + peg)));
            }
            None if end.disks() > 0 => {
                arguments.push(format!("{name}={}", position::shown(end)));
            }
            _ => {}
        }
    }
    format!("Puzzle({})", arguments.join(", "))
}

/// The puzzle of a row, and its `first_peg`.
#[pyfunction]
pub(crate) fn read_row(row: &Bound<'_, PyAny>) -> PyResult<(Puzzle, Option<u8>)> {
    static PUZZLE_JSON: Imported = Imported::new("hanoi._json", "puzzle_json");
    let json = PUZZLE_JSON.call(row.py(), (row,))?;
    let (puzzle, first_peg) = hanoi_core::Puzzle::from_row(json.extract()?).or_raise()?;
    Ok((Puzzle(puzzle), first_peg.map(hanoi_core::FirstPeg::number)))
}
