//! How graded rows did, by the size of the puzzle and perhaps by a field: as a table, and as data.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt, iter,
};

use serde::Serializer;
use serde_json::Value;

use super::{
    puzzle::FIELDS,
    row::Row,
    scores::{COLUMNS, Scores, Tally},
};
use crate::{
    Error, Puzzle, Report, Result, generate::split::fingerprint, model::random::stable_hash,
};

/// Any number of tries up to this gets its own pass@k. Past it, only powers of two do.
const FEW_TRIES: u64 = 10;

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
    /// The values that the rows have as numbers or truth values.
    literals: BTreeSet<String>,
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
    /// No rows yet, grouped by this field.
    #[doc(hidden)]
    pub fn new(by: Option<String>) -> Self {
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
            let name = tally.group.as_ref().map(|it| it.name.clone());
            self.lines.entry((name, size)).or_default().add(&tally);
        }
        self.literals.extend(tally.group.filter(|it| it.is_literal).map(|it| it.name));
    }

    /// Adds a row that has been graded already.
    #[doc(hidden)]
    pub fn add_graded(&mut self, json: &[u8]) -> Result<()> {
        let row = Row::parse(json)?;
        if !row.has("report") {
            return Err(Error::invalid("the row has no `report`: grade it first"));
        }
        let Some(report) = row.raw("report") else {
            self.add(Err(Error::invalid("its report is null")));
            return Ok(());
        };
        // Reports of 0.2.0 never give their pegs.
        let pegs = Row::parse(report.as_bytes())?.number("pegs")?.or(row.number("pegs")?);
        let report = Report::from_json(report, pegs.map_or(3, |it| it.min(255) as u8))?;
        let by = self.by.as_deref();
        let tally = Tally::of(
            &report,
            by.map(|_| row.fingerprint(&report)),
            by.and_then(|it| row.group(it)),
        );
        self.add(Ok(tally));
        Ok(())
    }

    /// Fails if rows were graded, and none had the field to group by.
    #[doc(hidden)]
    pub fn finish(self) -> Result<Self> {
        if let (Some(field), Some((None, _))) = (&self.by, self.lines.keys().next_back()) {
            let field = shown(field);
            return Err(Error::invalid(format!("cannot group by `{field}`: no graded row has it")));
        }
        Ok(self)
    }

    /// One JSON object a line, for each size and each value of the field: the table's columns, and
    /// the share of each kind of failure. The table's totals are left out, so that sums are right.
    pub fn to_json_lines(&self) -> String {
        let (mut text, most) = (Vec::new(), self.most_tries());
        for (name, size, scores) in self.sorted_lines() {
            let Size::Of { pegs, disks } = size else { continue };
            let mut fields = vec![("pegs".to_owned(), pegs.into()), ("disks".into(), disks.into())];
            fields.extend(self.figures(scores, most));
            fields.extend(
                scores.failure_shares().map(|(kind, it)| (format!("share_{kind}"), it.into())),
            );
            if let Some(by) =
                self.by.as_ref().filter(|it| !["pegs", "disks"].contains(&it.as_str()))
            {
                let literal =
                    name.filter(|it| self.literals.contains(*it)).and_then(|it| it.parse().ok());
                let is_taken = fields.iter().any(|it| it.0 == *by);
                let title = if is_taken { format!("input_{by}") } else { by.clone() };
                fields.insert(0, (title, literal.unwrap_or(Value::from(name))));
            }
            let written = serde_json::Serializer::new(&mut text).collect_map(fields);
            written.expect("writing to memory cannot fail");
            text.push(b'\n');
        }
        String::from_utf8_lossy(&text).into_owned()
    }

    /// Values that are numbers, such as training steps, come in their order.
    fn sorted_lines(&self) -> Vec<(Option<&str>, Size, &Scores)> {
        let mut lines = Vec::from_iter(
            self.lines.iter().map(|((name, size), it)| (name.as_deref(), *size, it)),
        );
        let number = |name: Option<&str>| name.and_then(|it| it.parse().ok()).unwrap_or(f64::MIN);
        lines.sort_by(|one, other| number(one.0).total_cmp(&number(other.0)));
        lines
    }

    /// The largest k for which any line has a pass@k.
    fn most_tries(&self) -> u64 {
        self.lines.values().map(Scores::most_tries).max().unwrap_or(1)
    }

    /// The titles and values of one line, with pass@k for up to `most` tries.
    fn figures(&self, scores: &Scores, most: u64) -> Vec<(String, Value)> {
        let counts = iter::zip(COLUMNS, scores.counts);
        let mut figures = Vec::from_iter(counts.map(|(title, it)| (title.to_owned(), it.into())));
        if self.by.is_some() {
            figures.push(("puzzles".to_owned(), scores.puzzles.len().into()));
            let is_given = |&k: &u64| k.is_power_of_two() || k == most && k <= FEW_TRIES;
            let tries = (1..=most).filter(is_given);
            figures.extend(tries.map(|k| (format!("pass@{k}"), scores.pass_at(k).into())));
        }
        figures.push(("median_first_failure".to_owned(), scores.median_first_failure().into()));
        figures.push(("median_first_detour".to_owned(), scores.median_first_detour().into()));
        figures
    }

    /// The rows of the table, with the titles first.
    fn table(&self) -> Vec<Vec<String>> {
        let has_thinking = self.lines.values().any(|it| it.counts[COLUMNS.len() - 1] > 0);
        let is_shown = |(title, _): &(String, Value)| match title.as_str() {
            "solved_in_thinking" => has_thinking,
            _ => self.by.is_some() || !title.starts_with("median"),
        };
        let most = self.most_tries();
        let figures = |scores| self.figures(scores, most).into_iter().filter(is_shown);
        let cell = |(title, value): (String, Value)| match value.as_f64() {
            Some(share) if title.starts_with("pass") => format!("{share:.3}"),
            number => number.map_or("-".to_owned(), |it| it.to_string()),
        };
        let title = |(title, _): (String, Value)| match title.split_once(['@', '_']) {
            Some(("median", _)) => title.replace('_', " "),
            Some(("pass", _)) => format!(" {title}"),
            _ => title,
        };
        let none = Scores::default();
        let titles = self.by.iter().map(|it| shown(it)).chain(["pegs".into(), " disks".into()]);
        let mut table = vec![Vec::from_iter(titles.chain(figures(&none).map(title)))];
        for (name, size, scores) in self.sorted_lines() {
            let name = self.by.as_ref().map(|_| name.map_or("-".to_owned(), shown));
            let size = match size {
                Size::Of { pegs, disks } => [pegs.to_string(), disks.to_string()],
                Size::All => ["all".to_owned(), String::new()],
            };
            table.push(name.into_iter().chain(size).chain(figures(scores).map(cell)).collect());
        }
        table
    }
}

impl Row<'_> {
    /// Tells a graded row's puzzle from the others. What the row does not say was the same for all.
    fn fingerprint(&self, report: &Report) -> u64 {
        let (disks, pegs) = (report.position.disks(), report.position.pegs());
        let puzzle = self.puzzle(Puzzle::builder().disks(disks).pegs(pegs));
        let written =
            || FIELDS.into_iter().flat_map(|it| self.raw(it).unwrap_or("").bytes().chain([0]));
        puzzle.map_or_else(|_| stable_hash(written().map(u64::from)), |it| fingerprint(&it))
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
        let table = self.table();
        let width = |at: usize| table.iter().map(|row| row[at].chars().count()).max().unwrap_or(0);
        let widths = Vec::from_iter((0..table[0].len()).map(width));
        for row in &table {
            for (at, (cell, &width)) in iter::zip(row, &widths).enumerate() {
                match (at, &self.by) {
                    (0, Some(_)) => write!(f, "{cell:<width$}")?,
                    (0, None) => write!(f, "{cell:>width$}")?,
                    _ => write!(f, "  {cell:>width$}")?,
                }
            }
            writeln!(f)?;
        }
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
