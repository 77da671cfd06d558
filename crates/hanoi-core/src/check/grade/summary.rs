//! The table of how graded rows did, by the size of the puzzle and perhaps by a field.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt, iter,
};

use super::scores::{COLUMNS, Scores, Tally};
use crate::{Error, Result};

/// Room for the path of a checkpoint.
const LONGEST_NAME: usize = 120;

/// How the rows graded so far did. It displays as a table of verdicts by size, which
/// [`Grader::by`](crate::Grader::by) groups and widens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The field that rows are grouped by.
    by: Option<String>,
    /// By the value of that field. Rows without one are under `None`.
    groups: BTreeMap<Option<String>, Group>,
    rows: u64,
    bad_rows: u64,
    first_error: Option<Error>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Group {
    /// By pegs and disks.
    sizes: BTreeMap<(u8, u32), Scores>,
    all: Scores,
}

impl Summary {
    pub(super) fn new(by: Option<String>) -> Self {
        Self { by, ..Self::default() }
    }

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
        let mut tally = match tally {
            Ok(tally) => tally,
            Err(error) => {
                self.first_error.get_or_insert(error);
                return self.bad_rows += 1;
            }
        };
        let Group { sizes, all } = self.groups.entry(tally.group.take()).or_default();
        for scores in [sizes.entry(tally.size).or_default(), all] {
            scores.count(&tally);
            if self.by.is_some() {
                scores.record(&tally);
            }
        }
    }

    fn write_by_size(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", verdicts("pegs", "disks", COLUMNS))?;
        let group = self.groups.get(&None).cloned().unwrap_or_default();
        group.lines().try_for_each(|(line, _)| writeln!(f, "{line}"))
    }

    fn write_by_field(&self, f: &mut fmt::Formatter<'_>, field: &str) -> fmt::Result {
        let field = shown(field);
        let groups = self.groups.iter();
        let mut groups: Vec<_> =
            groups.map(|(name, group)| (shown(name.as_deref().unwrap_or("-")), group)).collect();
        groups.sort_by_key(|(name, _)| name.parse::<u64>().ok());
        let names = groups.iter().map(|(name, _)| name.as_str()).chain([&*field]);
        let width = names.map(|name| name.chars().count()).max().unwrap_or(0);
        let tries = self.tries();

        write!(f, "{field:width$}  {}  puzzles", verdicts("pegs", "disks", COLUMNS))?;
        tries.iter().try_for_each(|k| write!(f, " {:>8}", format!("pass@{k}")))?;
        writeln!(f, "  median first failure")?;
        for (name, group) in groups {
            for (line, scores) in group.lines() {
                write!(f, "{name:width$}  {line} {:>8}", scores.puzzles())?;
                for &k in &tries {
                    write!(
                        f,
                        " {:>8}",
                        scores.pass_at(k).map_or("-".into(), |it| format!("{it:.3}"))
                    )?;
                }
                let median = scores.median_first_failure();
                writeln!(f, " {:>21}", median.map_or("-".into(), |it| it.to_string()))?;
            }
        }
        match self.groups.get(&None).map(|group| group.all.counts[0]) {
            Some(1) => writeln!(f, "1 row has no `{field}`"),
            Some(count) => writeln!(f, "{count} rows have no `{field}`"),
            None => Ok(()),
        }
    }

    /// Each k to give pass@k for: the largest that any line has, and the powers of two below it.
    fn tries(&self) -> BTreeSet<u64> {
        let lines = self.groups.values().flat_map(|group| group.sizes.values());
        let most = lines.map(Scores::most_tries).max().unwrap_or(1);
        iter::successors(Some(1), |k| Some(2 * k)).take_while(|&k| k < most).chain([most]).collect()
    }
}

impl Group {
    /// The verdicts of each size, and then of all.
    fn lines(&self) -> impl Iterator<Item = (String, &Scores)> {
        let sizes = self.sizes.iter();
        sizes
            .map(|((pegs, disks), scores)| (verdicts(pegs, disks, scores.counts), scores))
            .chain([(verdicts("all", "", self.all.counts), &self.all)])
    }
}

/// A value from a row, without what could drive a terminal or flood the table.
fn shown(name: &str) -> String {
    let mut letters = name.chars().map(|it| if it.is_control() { '\u{fffd}' } else { it });
    let start: String = letters.by_ref().take(LONGEST_NAME).collect();
    if letters.next().is_some() { start + "..." } else { start }
}

fn verdicts(
    pegs: impl fmt::Display,
    disks: impl fmt::Display,
    cells: [impl fmt::Display; COLUMNS.len()],
) -> String {
    let cells =
        cells.iter().zip(COLUMNS).map(|(cell, title)| format!(" {cell:>0$}", title.len() + 1));
    format!("{pegs:>4} {disks:>7}{}", cells.collect::<String>())
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.by {
            Some(field) => self.write_by_field(f, field),
            None => self.write_by_size(f),
        }?;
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
