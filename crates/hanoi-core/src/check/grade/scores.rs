//! What a set of graded rows adds up to: verdicts, pass@k and the median first failure.

use std::{collections::BTreeMap, iter};

use crate::{Note, Puzzle, Report, Verdict, generate::split::fingerprint};

pub(super) const COLUMNS: [&str; 7] =
    ["answers", "solved", "optimal", "incomplete", "illegal", "unreadable", "solved_in_thinking"];

/// What one row adds to a summary.
pub(super) struct Tally {
    /// The value of the field that rows are grouped by.
    pub(super) group: Option<String>,
    pub(super) pegs: u8,
    pub(super) disks: u32,
    /// A hash stands for the puzzle, so that a million of them take little memory.
    puzzle: Option<u64>,
    /// Whether it counts under each of `COLUMNS`.
    counts: [bool; COLUMNS.len()],
    first_failure: Option<u64>,
}

impl Tally {
    /// `by` is `None` where rows are not grouped, and then nothing is kept for each puzzle.
    pub(super) fn of(puzzle: &Puzzle, report: &Report, by: Option<Option<String>>) -> Self {
        let counts = COLUMNS.map(|column| match column {
            "answers" => true,
            "optimal" => report.optimal == Some(true),
            "solved_in_thinking" => {
                report.verdict == Verdict::Solved && report.notes.contains(&Note::FromThinking)
            }
            verdict => verdict == report.verdict.name(),
        });
        Self {
            puzzle: by.is_some().then(|| fingerprint(puzzle)),
            group: by.flatten(),
            pegs: puzzle.pegs(),
            disks: puzzle.disks(),
            counts,
            first_failure: (report.verdict == Verdict::Illegal).then(|| report.legal_moves + 1),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Scores {
    /// The counts under `COLUMNS`.
    pub(super) counts: [u64; COLUMNS.len()],
    /// The answers to each puzzle, and how many of them solve it.
    pub(super) puzzles: BTreeMap<u64, (u64, u64)>,
    /// How many answers have their first illegal move at each number.
    failures: BTreeMap<u64, usize>,
}

impl Scores {
    pub(super) fn add(&mut self, tally: &Tally) {
        iter::zip(&mut self.counts, tally.counts).for_each(|(sum, one)| *sum += u64::from(one));
        if let (Some(puzzle), [_, is_solved, ..]) = (tally.puzzle, tally.counts) {
            let (answers, solved) = self.puzzles.entry(puzzle).or_default();
            *answers += 1;
            *solved += u64::from(is_solved);
        }
        if let Some(number) = tally.first_failure {
            *self.failures.entry(number).or_default() += 1;
        }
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
        (k <= self.most_tries()).then(|| passes.sum::<f64>() / self.puzzles.len() as f64)
    }

    pub(super) fn median_first_failure(&self) -> Option<f64> {
        let all = || self.failures.iter().flat_map(|(number, &n)| iter::repeat_n(number, n));
        let count: usize = self.failures.values().sum();
        Some((all().nth(count.checked_sub(1)? / 2)? + all().nth(count / 2)?) as f64 / 2.0)
    }
}
