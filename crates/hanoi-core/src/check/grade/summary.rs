//! Verdicts counted by the size of the puzzle.

use std::{collections::BTreeMap, fmt};

use crate::{Error, Report, Result, Verdict};

/// What one row adds to a summary.
pub(super) struct Tally {
    pegs: u8,
    disks: u32,
    verdict: Verdict,
    optimal: bool,
}

impl Tally {
    pub(super) fn of(report: &Report) -> Self {
        let (pegs, disks) = (report.position().pegs(), report.position().disks());
        Self { pegs, disks, verdict: report.verdict(), optimal: report.optimal() == Some(true) }
    }
}

const COLUMNS: [&str; 6] = ["answers", "solved", "optimal", "incomplete", "illegal", "unreadable"];

/// How the rows graded so far did. It displays as a table of verdicts by size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The counts under `COLUMNS`, by pegs and disks.
    sizes: BTreeMap<(u8, u32), [u64; COLUMNS.len()]>,
    rows: u64,
    bad_rows: u64,
    first_error: Option<Error>,
}

impl Summary {
    /// How many rows there were, the bad ones included.
    pub fn rows(&self) -> u64 {
        self.rows
    }

    /// How many rows got an error and no report.
    pub fn bad_rows(&self) -> u64 {
        self.bad_rows
    }

    pub(super) fn add(&mut self, tally: Result<Tally>) {
        self.rows += 1;
        let Tally { pegs, disks, verdict, optimal } = match tally {
            Ok(tally) => tally,
            Err(error) => {
                self.first_error.get_or_insert(error);
                return self.bad_rows += 1;
            }
        };
        for (count, column) in self.sizes.entry((pegs, disks)).or_default().iter_mut().zip(COLUMNS)
        {
            *count += u64::from(
                column == "answers" || column == verdict.name() || (column == "optimal" && optimal),
            );
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line =
            |pegs: &dyn fmt::Display, disks: &dyn fmt::Display, cells: [String; COLUMNS.len()]| {
                write!(f, "{pegs:>4} {disks:>7}")?;
                cells
                    .iter()
                    .zip(COLUMNS)
                    .try_for_each(|(cell, title)| write!(f, " {cell:>0$}", title.len() + 1))?;
                writeln!(f)
            };
        line(&"pegs", &"disks", COLUMNS.map(str::to_owned))?;
        let mut totals = [0; COLUMNS.len()];
        for ((pegs, disks), counts) in &self.sizes {
            line(pegs, disks, counts.map(|count| count.to_string()))?;
            totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        }
        line(&"all", &"", totals.map(|count| count.to_string()))?;
        match self.bad_rows {
            0 => Ok(()),
            1 => writeln!(f, "1 bad row has an error and no report"),
            count => writeln!(f, "{count} bad rows have an error and no report"),
        }?;
        match &self.first_error {
            None if self.rows == 0 => writeln!(f, "Nothing was graded: there are no rows"),
            Some(error) if self.rows == self.bad_rows => {
                writeln!(f, "Nothing was graded. In the first row: {error}")
            }
            _ => Ok(()),
        }
    }
}
