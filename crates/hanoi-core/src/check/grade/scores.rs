//! What a set of graded rows adds up to: verdicts, pass@k and the median first failure.

use std::collections::BTreeMap;

use crate::{Puzzle, Report, Verdict, generate::split::fingerprint};

pub(super) const COLUMNS: [&str; 6] =
    ["answers", "solved", "optimal", "incomplete", "illegal", "unreadable"];

/// What one row adds to a summary.
pub(super) struct Tally {
    /// The value of the field that rows are grouped by.
    pub(super) group: Option<String>,
    /// Pegs and disks.
    pub(super) size: (u8, u32),
    /// A hash stands for the puzzle, so that a million of them take little memory.
    puzzle: u64,
    verdict: Verdict,
    optimal: bool,
    legal_moves: u64,
}

impl Tally {
    pub(super) fn of(puzzle: &Puzzle, report: &Report, group: Option<String>) -> Self {
        Self {
            group,
            size: (puzzle.pegs(), puzzle.disks()),
            puzzle: fingerprint(puzzle),
            verdict: report.verdict(),
            optimal: report.optimal() == Some(true),
            legal_moves: report.legal_moves(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Scores {
    /// The counts under `COLUMNS`.
    pub(super) counts: [u64; COLUMNS.len()],
    /// The answers to each puzzle, and how many of them solve it.
    puzzles: BTreeMap<u64, (u64, u64)>,
    /// How many answers have their first illegal move at each number.
    failures: BTreeMap<u64, u64>,
}

impl Scores {
    pub(super) fn count(&mut self, Tally { verdict, optimal, .. }: &Tally) {
        for (count, column) in self.counts.iter_mut().zip(COLUMNS) {
            *count += u64::from(
                column == "answers"
                    || column == verdict.name()
                    || (column == "optimal" && *optimal),
            );
        }
    }

    /// Keeps what pass@k and the median need, which takes memory for each puzzle.
    pub(super) fn record(&mut self, tally: &Tally) {
        let (answers, solved) = self.puzzles.entry(tally.puzzle).or_default();
        *answers += 1;
        *solved += u64::from(tally.verdict == Verdict::Solved);
        if tally.verdict == Verdict::Illegal {
            *self.failures.entry(tally.legal_moves + 1).or_default() += 1;
        }
    }

    pub(super) fn puzzles(&self) -> usize {
        self.puzzles.len()
    }

    /// The largest k that has a pass@k: every puzzle has that many answers.
    pub(super) fn most_tries(&self) -> u64 {
        self.puzzles.values().map(|&(answers, _)| answers).min().unwrap_or(0)
    }

    /// The chance that `k` of a puzzle's answers, drawn without replacement, include a solution;
    /// as a mean over the puzzles.
    pub(super) fn pass_at(&self, k: u64) -> Option<f64> {
        let passes = self.puzzles.values().map(|&(answers, solved)| {
            let fails =
                |drawn| (answers - solved).saturating_sub(drawn) as f64 / (answers - drawn) as f64;
            1.0 - (0..k).map(fails).product::<f64>()
        });
        (k <= self.most_tries()).then(|| passes.sum::<f64>() / self.puzzles() as f64)
    }

    pub(super) fn median_first_failure(&self) -> Option<f64> {
        let all =
            self.failures.iter().flat_map(|(&number, &count)| (0..count).map(move |_| number));
        let count = self.failures.values().sum::<u64>() as usize;
        let (low, high) =
            (all.clone().nth(count.checked_sub(1)? / 2)?, all.clone().nth(count / 2)?);
        Some((low + high) as f64 / 2.0)
    }
}
