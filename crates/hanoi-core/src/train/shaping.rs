//! Partial credit for an answer.
//!
//! Where a distance is unknown, the bound that pays less stands for it. The length of the best
//! solution known would not do for the whole distance: a policy could then earn by moving to where
//! the construction happens to be shorter, and a padded solution could still match it.

use dashu_int::{UBig, ops::BitTest};

use crate::{Count, Position, Puzzle, Report, Search, Verdict, solve::bounds::Bounds};

/// Any solution earns more than this, and nothing else as much.
const SOLVED: f64 = 0.5;
/// The whole way to the goal would earn this as progress.
const PROGRESS: f64 = 0.4;
/// The share of its progress that an answer keeps if an illegal move follows.
const KEPT_IF_ILLEGAL: f64 = 0.5;

/// The effort for one distance. Unlike a timeout, it gives the same result on every machine.
const SEARCH_BYTES: u64 = 1 << 20;

/// The shaped reward, from 0 to 1, for the answer to `puzzle` that `report` describes.
pub(super) fn shaped_reward(puzzle: &Puzzle, report: &Report) -> f64 {
    match report.verdict() {
        Verdict::Solved => SOLVED + (1.0 - SOLVED) * economy(puzzle, report),
        Verdict::Incomplete => PROGRESS * progress(puzzle, report),
        Verdict::Illegal => KEPT_IF_ILLEGAL * PROGRESS * progress(puzzle, report),
        Verdict::Unreadable => 0.0,
    }
}

/// The share of a solution's moves that are proven to be needed. It falls with every further move.
fn economy(puzzle: &Puzzle, report: &Report) -> f64 {
    let (needed, moves) = (fewest_moves(puzzle, report), UBig::from(report.moves()));
    // If no move is needed, the plain share would be 0 for any number of them.
    if needed.is_zero() { share(&UBig::ONE, &(moves + 1u8)) } else { share(&needed, &moves) }
}

/// The share of the way that the legal moves are proven to have saved. It depends on where they end
/// and not on how many they are, so that padding gains nothing.
fn progress(puzzle: &Puzzle, report: &Report) -> f64 {
    if report.position() == puzzle.start() {
        return 0.0;
    }
    let whole = fewest_moves(puzzle, report);
    let left = bounds(puzzle, report.position(), report.remaining()).upper;
    left.filter(|left| *left < whole).map_or(0.0, |left| share(&(&whole - left), &whole))
}

/// A length that no solution of the puzzle beats. It is the same for every answer.
fn fewest_moves(puzzle: &Puzzle, report: &Report) -> UBig {
    bounds(puzzle, puzzle.start(), report.shortest()).lower
}

/// Bounds on the distance from `position` to the goal, which the report may have `proven`.
fn bounds(puzzle: &Puzzle, position: &Position, proven: Option<&Count>) -> Bounds {
    if let Some(Count(distance)) = proven {
        return Bounds { lower: distance.clone(), upper: Some(distance.clone()) };
    }
    let search = Search::new().max_memory(SEARCH_BYTES).threads(1);
    search.call(|call| puzzle.distance_bounds(call, position)).unwrap_or(Bounds::of(None))
}

/// `part / whole`, where the whole may be too large for a float.
fn share(part: &UBig, whole: &UBig) -> f64 {
    let excess = whole.bit_len().saturating_sub(f64::MAX_EXP as usize - 1);
    (part >> excess).to_f64().value() / (whole >> excess).to_f64().value()
}
