//! Partial credit for an answer.

use dashu_int::{UBig, ops::BitTest};

use crate::{Count, Position, Puzzle, Report, Search, Verdict};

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
        Verdict::Solved => SOLVED + (1.0 - SOLVED) * puzzle.economy(report),
        Verdict::Incomplete => PROGRESS * puzzle.progress(report),
        Verdict::Illegal => KEPT_IF_ILLEGAL * PROGRESS * puzzle.progress(report),
        Verdict::Unreadable => 0.0,
    }
}

impl Puzzle {
    /// The share of a solution's moves that were needed. It may itself be the best one known.
    fn economy(&self, report: &Report) -> f64 {
        let moves = UBig::from(report.moves());
        let shortest = self.length_from(self.start(), report.shortest());
        shortest.filter(|shortest| *shortest < moves).map_or(1.0, |it| share(&it, &moves))
    }

    /// The share of the way that the legal moves have saved. It depends on where they end and not
    /// on how many they are, so that padding gains nothing.
    fn progress(&self, report: &Report) -> f64 {
        if report.position() == self.start() {
            return 0.0;
        }
        let Some(whole) = self.length_from(self.start(), report.shortest()) else { return 0.0 };
        let left = self.length_from(report.position(), report.remaining());
        left.filter(|left| *left < whole).map_or(0.0, |left| share(&(&whole - left), &whole))
    }

    /// The length of the best way known from `position` to the goal.
    fn length_from(&self, position: &Position, proven: Option<&Count>) -> Option<UBig> {
        proven.map(|it| it.0.clone()).or_else(|| {
            let search = Search::new().max_memory(SEARCH_BYTES).threads(1);
            search.call(|call| self.best_length(call, position)).ok()?
        })
    }
}

/// `part / whole`, where the whole may be too large for a float.
fn share(part: &UBig, whole: &UBig) -> f64 {
    let excess = whole.bit_len().saturating_sub(f64::MAX_EXP as usize - 1);
    (part >> excess).to_f64().value() / (whole >> excess).to_f64().value()
}
