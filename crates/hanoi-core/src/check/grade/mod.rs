//! Grades many answers, as JSON Lines in and out.

mod file;
mod puzzle;
mod quotes;
mod row;
mod scores;
mod split;
mod stream;
mod summary;
mod table;

pub use summary::Summary;

use std::io;

use hanoi_reader::MAX_TEXT_BYTES;

use crate::{
    CheckOptions, Error, Fault, FaultKind, Puzzle, PuzzleBuilder, Report, Result, Verdict,
    generate::split::fingerprint,
};
use row::Row;
use scores::Tally;

/// Enough input to outweigh handing it to a thread.
const BATCH_BYTES: usize = 64 << 10;

/// Grades rows of JSON Lines.
///
/// A row is an object with an `answer`: text, a list of moves or chat messages. A null one is
/// unreadable. The row's `disks`, `pegs`, `rules`, `start`, `goal`, `first_peg`, `peg_names` and
/// `disk_names` override the defaults.
///
/// It comes back without `answer` and with `report`; a bad row has a null `report` and an `error`.
/// A `report` of its own moves to `input_report`, and beside its own `error` the grader's is
/// `grade_error`.
///
/// ```
/// use hanoi_core::{CheckOptions, Grader, Puzzle};
///
/// let grader = Grader::new(Puzzle::builder(), CheckOptions::new());
/// let (row, mut graded) = (r#"{"id": 7, "disks": 1, "answer": "A -> C"}"#, Vec::new());
/// grader.grade(row.as_bytes(), &mut graded, |_| ())?;
/// assert!(graded.starts_with(br#"{"id":7,"disks":1,"report":{"verdict":"solved","#));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grader {
    defaults: PuzzleBuilder,
    options: CheckOptions,
    by: Option<String>,
}

impl Grader {
    /// A grader with these defaults for the puzzle, and these options for checking.
    pub fn new(defaults: PuzzleBuilder, mut options: CheckOptions) -> Self {
        options.first_peg = options.first_peg.or(defaults.first_peg);
        Self { defaults, options, by: None }
    }

    /// Groups the [`Summary`] by this field of the rows, such as `model`, and adds pass@k over the
    /// rows of the same puzzle.
    /// [`grade`](Self::grade) fails at the end if no graded row had the field.
    #[must_use]
    pub fn by(self, field: impl Into<String>) -> Self {
        Self { by: Some(field.into()), ..self }
    }

    /// Tests the options before any row, to give one error in place of the same one on every row.
    ///
    /// # Errors
    ///
    /// `InvalidInput` if the pattern is malformed, or the names of pegs or disks fit no puzzle or
    /// contradict the defaults.
    pub fn check_names(&self) -> Result<()> {
        let Self { defaults, options, .. } = self;
        let pegs = options.peg_names.as_ref().map_or(3, |names| names.len().clamp(3, 26) as u8);
        let disks = options.disk_names.as_ref().map_or(1, |names| names.len() as u32);
        let sample = Puzzle::builder()
            .pegs(defaults.pegs.unwrap_or(pegs))
            .disks(defaults.disks.unwrap_or(disks));
        // Defaults that make no puzzle may yet be overridden by the rows.
        sample.build().map_or(Ok(()), |puzzle| puzzle.checker(options).feed(""))
    }

    /// Adds the graded row to `json`. Gives what it adds to the summary, or why it is bad.
    fn grade_into(&self, bytes: &[u8], json: &mut Vec<u8>) -> Result<Tally> {
        let row = match bytes.len() {
            ..=MAX_TEXT_BYTES => Row::parse(bytes),
            _ => Err(Error::limit("the row is too long: the limit is 256 MiB")),
        };
        let graded = row.as_ref().map_err(Error::clone).and_then(|row| self.report(row));
        let report = graded.as_ref().map(|(report, _)| report);
        row.unwrap_or_default().write(report, json).expect("writing to memory cannot fail");
        graded.map(|(_, tally)| tally)
    }

    fn report(&self, row: &Row<'_>) -> Result<(Report, Tally)> {
        if !row.has("answer") {
            return Err(Error::invalid("the row has no `answer`"));
        }
        let puzzle = row.puzzle(self.defaults.clone())?;
        let options = row.options(self.options.clone())?;
        let report = match row.raw("answer") {
            Some(answer) => {
                puzzle.check_text(&puzzle.json_text(answer, options.as_game)?, &options)?
            }
            None => unanswered(puzzle.check("", &options)?),
        };
        let by = self.by.as_deref();
        let tally =
            Tally::of(&report, by.map(|_| fingerprint(&puzzle)), by.and_then(|it| row.group(it)));
        Ok((report, tally))
    }
}

/// The report on a null answer, from that on an empty one. Servers return null when a model runs
/// out of tokens, so it fails even where the start is the goal.
fn unanswered(empty: Report) -> Report {
    let fault = Fault::new(FaultKind::NoMoves, None, "the answer is null".to_owned(), None);
    Report { verdict: Verdict::Unreadable, optimal: Some(false), error: Some(fault), ..empty }
}

/// An error about a whole file, which stops the run.
fn malformed(message: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message.into())
}
