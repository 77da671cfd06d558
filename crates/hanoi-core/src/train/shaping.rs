//! Partial credit for an answer.
//!
//! Where a distance is unknown, the bound that pays less stands for it. The length of the best
//! solution known would not do for the whole distance: a policy could then earn by moving to where
//! the construction happens to be shorter, and a padded solution could still match it.

use dashu_int::{UBig, ops::BitTest};

use super::{SEARCH_BYTES, search};
use crate::{Puzzle, Report, Result, Verdict, search::Call, solve::distances::Distances};

/// Any solution earns more than this, and nothing else as much.
const SOLVED: f64 = 0.5;
/// The whole way to the goal would earn this as progress.
const PROGRESS: f64 = 0.4;
/// The share of its progress that an answer keeps if an illegal move follows.
const KEPT_IF_ILLEGAL: f64 = 0.5;

/// The shaped reward, from 0 to 1, for the answer to `puzzle` that `report` describes.
pub(super) fn shaped_reward(puzzle: &Puzzle, report: &Report) -> f64 {
    let distances = Distances::new(puzzle);
    let reward = search(SEARCH_BYTES).call(|call| {
        Ok(match report.verdict() {
            Verdict::Solved => SOLVED + (1.0 - SOLVED) * economy(&distances, report, call)?,
            Verdict::Unreadable => 0.0,
            _ if report.position() == puzzle.start() => 0.0,
            Verdict::Incomplete => PROGRESS * progress(&distances, report, call)?,
            Verdict::Illegal => KEPT_IF_ILLEGAL * PROGRESS * progress(&distances, report, call)?,
        })
    });
    // The only error is that the goal can no longer be reached.
    reward.unwrap_or(0.0)
}

/// The share of a solution's moves that are proven to be needed. It falls with every further move.
fn economy(distances: &Distances, report: &Report, call: &Call) -> Result<f64> {
    let (needed, moves) = (distances.shortest(call)?.lower, UBig::from(report.moves()));
    // If no move is needed, the plain share would be 0 for any number of them.
    Ok(if needed.is_zero() { share(&UBig::ONE, &(moves + 1u8)) } else { share(&needed, &moves) })
}

/// The share of the distance that the legal moves are proven to have saved. It depends on where they
/// end and not on how many they are, so that padding gains nothing.
fn progress(distances: &Distances, report: &Report, call: &Call) -> Result<f64> {
    let whole = distances.shortest(call)?.lower;
    let left = distances.from(report.position(), Some(report.legal_moves()), call)?.upper;
    Ok(left.filter(|left| *left < whole).map_or(0.0, |left| share(&(&whole - left), &whole)))
}

/// `part / whole`, where the whole may be too large for a float.
fn share(part: &UBig, whole: &UBig) -> f64 {
    let excess = whole.bit_len().saturating_sub(f64::MAX_EXP as usize - 1);
    (part >> excess).to_f64().value() / (whole >> excess).to_f64().value()
}
