//! Grades many answers, as JSON Lines in and out.

mod array;
mod file;
mod non_finite;
mod puzzle;
mod records;
mod row;
mod scores;
mod stream;
mod summary;
mod table;

pub use summary::Summary;

use hanoi_reader::MAX_TEXT_BYTES;

use crate::{CheckOptions, Error, ErrorKind, Puzzle, PuzzleBuilder, Report, Result};
use row::Row;
use scores::Tally;

/// Enough input to outweigh handing it to a thread.
const BATCH_BYTES: usize = 64 << 10;

/// Grades rows of JSON Lines.
///
/// A row is an object with an `answer`, as text or as a list of moves. Its `disks`, `pegs`,
/// `rules`, `start`, `goal` and `first_peg` override the defaults. It comes back without `answer`
/// and with `report`; a bad row comes back with a null `report` and an `error`.
///
/// ```
/// use hanoi_core::{CheckOptions, Grader, Puzzle};
///
/// let grader = Grader::new(Puzzle::builder(), CheckOptions::new());
/// let row = grader.grade_row(r#"{"id": 7, "disks": 1, "answer": "A -> C"}"#)?;
/// assert!(row.starts_with(r#"{"id":7,"disks":1,"report":{"verdict":"solved","#));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grader {
    defaults: PuzzleBuilder,
    options: CheckOptions,
    by: Option<String>,
}

struct Graded {
    json: String,
    /// The error of a bad row.
    tally: Result<Tally>,
}

impl Grader {
    /// A grader with these defaults for the puzzle, and these options for checking.
    pub fn new(defaults: PuzzleBuilder, mut options: CheckOptions) -> Self {
        options.first_peg = options.first_peg.or(defaults.first_peg);
        Self { defaults, options, by: None }
    }

    /// Groups the [`Summary`] by this field of the rows, such as `model`, and adds pass@k over the
    /// rows of the same puzzle and the median number of the first illegal move.
    #[must_use]
    pub fn by(self, field: impl Into<String>) -> Self {
        Self { by: Some(field.into()), ..self }
    }

    /// Fails if the options' names of pegs or disks fit no puzzle, or contradict the defaults.
    /// That is one error in place of the same one on every row.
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

    /// Grades one row, and gives it back without a line break. It fails only if it is cancelled.
    pub fn grade_row(&self, row: impl AsRef<[u8]>) -> Result<String> {
        self.graded(row.as_ref()).map(|graded| graded.json)
    }

    fn graded(&self, bytes: &[u8]) -> Result<Graded> {
        let line_break =
            bytes.iter().rev().take(2).take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
        let row = match bytes.len() - line_break {
            ..=MAX_TEXT_BYTES => Row::parse(bytes),
            _ => Err(Error::limit("the row is too long: the limit is 256 MiB")),
        };
        let report = row.as_ref().map_err(Error::clone).and_then(|row| self.report(row));
        match report {
            Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
            report => Ok(Graded {
                json: row.unwrap_or_default().with(report.as_ref().map(|(it, _)| it.to_json())),
                tally: report.map(|(_, tally)| tally),
            }),
        }
    }

    fn report(&self, row: &Row<'_>) -> Result<(Report, Tally)> {
        let answer = row.raw("answer").ok_or_else(|| Error::invalid("the row has no `answer`"))?;
        let puzzle = row.puzzle(self.defaults.clone())?;
        let mut options = self.options.clone();
        options.first_peg = row.first_peg()?.or(options.first_peg);
        let report = puzzle.check_json(answer, &options)?;
        let tally = Tally::of(&puzzle, &report, self.by.as_ref().and_then(|by| row.label(by)));
        Ok((report, tally))
    }
}
