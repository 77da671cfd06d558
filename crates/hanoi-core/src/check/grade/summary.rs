//! The table of how graded rows did, by the size of the puzzle and perhaps by a field.

use std::{collections::BTreeMap, fmt, iter};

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
    /// By the value of that field, and by size. Rows without a value are under `None`.
    lines: BTreeMap<(Option<String>, Size), Scores>,
    rows: u64,
    bad_rows: u64,
    first_error: Option<Error>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Size {
    Of { pegs: u8, disks: u32 },
    All,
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
        let Ok(tally) = tally else {
            self.first_error = self.first_error.take().or(tally.err());
            return self.bad_rows += 1;
        };
        for size in [Size::Of { pegs: tally.pegs, disks: tally.disks }, Size::All] {
            self.lines.entry((tally.group.clone(), size)).or_default().add(&tally);
        }
    }

    /// Fails if rows were graded, and none had the field to group by.
    pub(super) fn finish(self) -> Result<Self> {
        if let (Some(field), Some((None, _))) = (&self.by, self.lines.keys().next_back()) {
            let field = shown(field);
            return Err(Error::invalid(format!("cannot group by `{field}`: no graded row has it")));
        }
        Ok(self)
    }

    /// Each column of the table: its title, and then its cells.
    fn columns(&self) -> Vec<Vec<String>> {
        let mut lines =
            Vec::from_iter(self.lines.iter().map(|((name, size), it)| (name, size, it)));
        lines.sort_by_key(|(name, ..)| name.as_ref().and_then(|it| it.parse::<u64>().ok()));
        let mut columns = Vec::new();
        let mut add = |title: &str, cell: &dyn Fn(_) -> Option<String>| {
            let cells = lines.iter().map(|&line| cell(line).unwrap_or("-".into()));
            columns.push(Vec::from_iter(iter::once(title.to_owned()).chain(cells)));
        };
        if let Some(field) = &self.by {
            add(&shown(field), &|(name, ..)| name.as_deref().map(shown));
        }
        let size = |size: &Size| match size {
            Size::Of { pegs, disks } => (pegs.to_string(), disks.to_string()),
            Size::All => ("all".to_owned(), String::new()),
        };
        add("pegs", &|(_, it, _)| Some(size(it).0));
        add(" disks", &|(_, it, _)| Some(size(it).1));
        for (index, title) in COLUMNS.into_iter().enumerate() {
            if title != "solved_in_thinking" || self.lines.values().any(|it| it.counts[index] > 0) {
                add(title, &|(.., it)| Some(it.counts[index].to_string()));
            }
        }
        if self.by.is_some() {
            add("puzzles", &|(.., it)| Some(it.puzzles.len().to_string()));
            // The largest k that any line has, and the powers of two below it.
            let most = self.lines.values().map(Scores::most_tries).max().unwrap_or(1);
            for k in (0..).map(|power| 1 << power).take_while(|&k| k < most).chain([most]) {
                add(&format!(" pass@{k}"), &|(.., it)| Some(format!("{:.3}", it.pass_at(k)?)));
            }
            add("median first failure", &|(.., it)| Some(it.median_first_failure()?.to_string()));
        }
        columns
    }
}

/// A value from a row, without what could drive a terminal or flood the table.
fn shown(name: &str) -> String {
    let mut letters = name.chars().map(|it| if it.is_control() { '\u{fffd}' } else { it });
    let start: String = letters.by_ref().take(LONGEST_NAME).collect();
    if letters.next().is_some() { start + "..." } else { start }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = vec![String::new(); 1 + self.lines.len()];
        for (index, column) in self.columns().into_iter().enumerate() {
            let width = column.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
            for (line, cell) in table.iter_mut().zip(column) {
                *line += &match (index, &self.by) {
                    (0, Some(_)) => format!("{cell:<width$}"),
                    (0, None) => format!("{cell:>width$}"),
                    _ => format!("  {cell:>width$}"),
                };
            }
        }
        writeln!(f, "{}", table.join("\n"))?;
        match (&self.by, self.lines.get(&(None, Size::All)).map(|it| it.counts[0])) {
            (Some(field), Some(1)) => writeln!(f, "1 row has no `{}`", shown(field))?,
            (Some(field), Some(count)) => writeln!(f, "{count} rows have no `{}`", shown(field))?,
            _ => {}
        }
        match self.bad_rows {
            0 => {}
            1 => writeln!(f, "1 bad row has an error and no report")?,
            count => writeln!(f, "{count} bad rows have an error and no report")?,
        }
        match &self.first_error {
            _ if self.rows > self.bad_rows => Ok(()),
            Some(error) => writeln!(f, "Nothing was graded. In the first row: {error}"),
            None => writeln!(f, "Nothing was graded: there are no rows"),
        }
    }
}
