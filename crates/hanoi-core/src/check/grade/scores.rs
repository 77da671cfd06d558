//! What a set of graded rows adds up to: verdicts, pass@k, and where and how answers fail.

use std::{collections::BTreeMap, iter};

use crate::{FaultKind, Note, Report, Verdict};

pub(super) const COLUMNS: [&str; 7] =
    ["answers", "solved", "optimal", "incomplete", "illegal", "unreadable", "solved_in_thinking"];

/// What one row adds to a summary.
pub(super) struct Tally {
    pub(super) group: Option<Group>,
    pub(super) pegs: u8,
    pub(super) disks: u32,
    /// A hash stands for the puzzle, so that a million of them take little memory.
    puzzle: Option<u64>,
    /// Whether it counts under each of `COLUMNS`.
    counts: [bool; COLUMNS.len()],
    fault: Option<FaultKind>,
    /// Of an illegal answer: its first illegal move, and the earliest and latest that can be its
    /// first off the shortest paths. Those two differ only where distances are unproven.
    first_moves: Option<[u64; 3]>,
}

/// The value of the field that rows are grouped by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Group {
    pub(super) name: String,
    /// Whether the row has it as a number or a truth value, and not as a string.
    pub(super) is_literal: bool,
}

impl Tally {
    /// `puzzle` is `None` where rows are not grouped, and then nothing is kept for each.
    pub(super) fn of(report: &Report, puzzle: Option<u64>, group: Option<Group>) -> Self {
        let counts = COLUMNS.map(|column| match column {
            "answers" => true,
            "optimal" => report.optimal == Some(true),
            "solved_in_thinking" => {
                report.verdict == Verdict::Solved && report.notes.contains(&Note::FromThinking)
            }
            verdict => verdict == report.verdict.name(),
        });
        let illegal = report.legal_moves + 1;
        let is_open = report.first_detour.is_none() && report.notes.contains(&Note::Unproven);
        let detour = report.first_detour.unwrap_or(illegal);
        let first_moves = [illegal, if is_open { 1 } else { detour }, detour];
        Self {
            puzzle,
            group,
            pegs: report.position.pegs(),
            disks: report.position.disks(),
            counts,
            fault: report.error.as_ref().map(|it| it.kind),
            first_moves: (report.verdict == Verdict::Illegal).then_some(first_moves),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Scores {
    /// The counts under `COLUMNS`.
    pub(super) counts: [u64; COLUMNS.len()],
    /// The answers to each puzzle, and how many of them solve it.
    pub(super) puzzles: BTreeMap<u64, (u64, u64)>,
    /// How many answers have each kind of fault, by its name.
    faults: BTreeMap<&'static str, u64>,
    /// For each of a tally's `first_moves`, how many answers have it at each number.
    first_moves: [BTreeMap<u64, usize>; 3],
}

impl Scores {
    pub(super) fn add(&mut self, tally: &Tally) {
        iter::zip(&mut self.counts, tally.counts).for_each(|(sum, one)| *sum += u64::from(one));
        if let (Some(puzzle), [_, is_solved, ..]) = (tally.puzzle, tally.counts) {
            let (answers, solved) = self.puzzles.entry(puzzle).or_default();
            *answers += 1;
            *solved += u64::from(is_solved);
        }
        if let Some(kind) = tally.fault {
            *self.faults.entry(kind.name()).or_default() += 1;
        }
        for (counts, number) in iter::zip(&mut self.first_moves, tally.first_moves.iter().flatten())
        {
            *counts.entry(*number).or_default() += 1;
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
        median(&self.first_moves[0])
    }

    /// There is none if it depends on distances that are unproven.
    pub(super) fn median_first_detour(&self) -> Option<f64> {
        median(&self.first_moves[1]).filter(|&it| Some(it) == median(&self.first_moves[2]))
    }

    /// Each way to fail, and its share of the answers that are not solved, if there are any.
    pub(super) fn failure_shares(&self) -> impl Iterator<Item = (&'static str, Option<f64>)> {
        let [answers, solved, _, incomplete, ..] = self.counts;
        let faults = FaultKind::ALL
            .iter()
            .map(|it| (it.name(), self.faults.get(it.name()).map_or(0, |it| *it)));
        let share =
            move |count: u64| (answers > solved).then(|| count as f64 / (answers - solved) as f64);
        iter::once(("incomplete", incomplete))
            .chain(faults)
            .map(move |(name, it)| (name, share(it)))
    }
}

fn median(counts: &BTreeMap<u64, usize>) -> Option<f64> {
    let all = || counts.iter().flat_map(|(&number, &n)| iter::repeat_n(number as f64, n));
    let count: usize = counts.values().sum();
    Some(all().nth(count.checked_sub(1)? / 2)?.midpoint(all().nth(count / 2)?))
}
