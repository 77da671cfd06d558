//! Grades many answers, as JSON Lines in and out.

mod row;
mod stream;
mod summary;

pub use summary::Summary;

use crate::{
    CheckOptions, Error, ErrorKind, FirstPeg, PuzzleBuilder, Report, Result, answer::MAX_TEXT_BYTES,
};
use row::Row;
use summary::Tally;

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
}

struct Graded {
    json: String,
    /// `None` for a bad row.
    tally: Option<Tally>,
}

impl Grader {
    /// A grader with these defaults for the puzzle, and these options for checking.
    pub fn new(defaults: PuzzleBuilder, mut options: CheckOptions) -> Self {
        options.first_peg = options.first_peg.or(defaults.first_peg);
        Self { defaults, options }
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
                json: row.unwrap_or_default().with(report.as_ref().map(Report::to_json)),
                tally: report.as_ref().ok().map(Tally::of),
            }),
        }
    }

    fn report(&self, row: &Row<'_>) -> Result<Report> {
        let answer = row.raw("answer").ok_or_else(|| Error::invalid("the row has no `answer`"))?;
        let first_peg = row
            .number("first_peg")?
            .map(|number| FirstPeg::try_from(i64::from(number)))
            .transpose()?;
        let pegs = row.number("pegs")?.map(|pegs| u8::try_from(pegs).unwrap_or(u8::MAX));

        let mut builder = self.defaults.clone();
        builder = row.number("disks")?.into_iter().fold(builder, PuzzleBuilder::disks);
        builder = pegs.into_iter().fold(builder, PuzzleBuilder::pegs);
        builder = row.text("rules").into_iter().fold(builder, PuzzleBuilder::rules);
        builder = row.text("start").into_iter().fold(builder, PuzzleBuilder::start);
        builder = row.text("goal").into_iter().fold(builder, PuzzleBuilder::goal);
        let puzzle = first_peg.into_iter().fold(builder, PuzzleBuilder::first_peg).build()?;

        let mut options = self.options.clone();
        options.first_peg = first_peg.or(options.first_peg);
        match answer.as_bytes()[0] {
            b'"' => {
                let mut checker = puzzle.checker(&options);
                row::feed_string(&mut checker, answer)?;
                checker.report()
            }
            b'[' => {
                // Moves that are not text count from 0.
                options.first_peg =
                    options.first_peg.or((!answer.contains('"')).then_some(FirstPeg::Zero));
                puzzle.check(answer, &options)
            }
            _ => Err(Error::invalid("`answer` must be text or a list of moves")),
        }
    }
}
