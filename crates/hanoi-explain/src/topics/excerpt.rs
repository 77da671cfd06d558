//! As many of a solution's moves as a person would read.

use hanoi_core::{Count, Move, Result, Solution};

use crate::{Lesson, lesson::Column};

/// The longest solution that a lesson shows whole: 8 disks.
pub(super) const MAX_MOVES: u64 = 255;
const FIRST_MOVES: u64 = 16;

/// The length of a classic solution, which has at most 64 disks here.
pub(super) fn length(solution: &Solution) -> u64 {
    solution.length().to_u64().unwrap_or(u64::MAX)
}

/// Adds a table with a row for each move, given its number from 1. Of a long solution it shows
/// the beginning, the middle and the end.
pub(super) fn table(
    lesson: &mut Lesson,
    solution: &Solution,
    columns: impl Into<Vec<Column>>,
    row: impl Fn(u64, Move) -> Result<Vec<String>>,
) -> Result<()> {
    let last = length(solution);
    let middle = last.div_ceil(2);
    let parts = if last <= MAX_MOVES {
        vec![(1, last)]
    } else {
        lesson.say(format!(
            "The limit for a whole table is {MAX_MOVES} moves. Of these {last}, here are the \
             first, the middle and the last few."
        ));
        vec![(1, FIRST_MOVES), (middle - 1, middle + 1), (last - 2, last)]
    };
    let mut rows = Vec::new();
    for (first, last) in parts {
        if first > 1 {
            rows.push(Vec::new());
        }
        for (number, played) in (first..=last).zip(&solution.slice(Count::from(first - 1)..)?) {
            rows.push(row(number, played)?);
        }
    }
    lesson.table(columns, rows);
    Ok(())
}
