//! Judges the moves of an answer, which `hanoi_reader` finds.

mod attempt;
mod checker;
mod context;
mod detour;
pub(crate) mod grade;
mod json;
mod options;
pub(crate) mod reading;
mod replay;
mod report;
mod reporting;
pub(crate) mod written_move;

pub use attempt::Attempt;
pub use checker::Checker;
use hanoi_reader::{MAX_TEXT_BYTES, Text};
pub use options::CheckOptions;
pub use report::{Fault, Note, Report, Verdict};
use serde_json::value::RawValue;

use crate::{Error, Puzzle, Result};
use context::Context;
use replay::Replay;

impl Puzzle {
    /// Finds the answer in a text, reads its moves and plays them. The text is UTF-8, or UTF-16
    /// with a byte order mark.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Puzzle, Verdict};
    ///
    /// let report = Puzzle::classic(2)?.check("1. A → B\n2. A → C", &CheckOptions::new())?;
    /// assert_eq!(report.verdict(), Verdict::Incomplete);
    /// assert_eq!(report.remaining(), Some(&1.into()));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidInput` if the options do not fit the puzzle. `Limit` if the text is too long, or an
    /// exact search cannot prove a distance. `Cancelled` if the search says so. A wrong answer is
    /// no error.
    pub fn check(&self, text: impl AsRef<[u8]>, options: &CheckOptions) -> Result<Report> {
        let mut checker = self.checker(options);
        checker.feed(text)?;
        checker.report()
    }

    /// Checks an answer that is one JSON value: a string of text, a list of lines, a list of moves
    /// as arrays or objects, or chat messages. Unless the options say otherwise, pegs count from 0
    /// in a list that holds only numbers, or objects of just `disk`, `source` and `target`.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Puzzle, Verdict};
    ///
    /// let json = r#"[{"role": "assistant", "content": "A -> C"}]"#;
    /// let report = Puzzle::classic(1)?.check_json(json, &CheckOptions::new())?;
    /// assert_eq!(report.verdict(), Verdict::Solved);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check), and `InvalidInput` for JSON that is malformed or holds no answer.
    pub fn check_json(&self, json: &str, options: &CheckOptions) -> Result<Report> {
        let value: &RawValue = serde_json::from_str(json)
            .map_err(|error| Error::invalid(format!("the answer is not JSON: {error}")))?;
        self.check_text(&self.json_text(value.get(), options.as_game)?, options)
    }

    pub(crate) fn json_text<'a>(&self, json: &'a str, as_game: bool) -> Result<Text<'a>> {
        if json.len() > MAX_TEXT_BYTES {
            return Err(reading::too_long());
        }
        Text::from_json(json.trim_ascii(), self.pegs(), as_game).ok_or_else(|| {
            Error::invalid("`answer` must be text or a list of moves, or chat messages")
        })
    }

    pub(crate) fn check_text(&self, text: &Text<'_>, options: &CheckOptions) -> Result<Report> {
        let context = Context::new(self.clone(), options.clone());
        context.goes_on();
        let answer = text.answer(&reading::options(self, options)?, &|| context.goes_on());
        let mut replay = Replay::new(&context, answer.first_peg);
        replay.play_answer(&context, &answer, text, 0);
        reporting::conclude(&context, reporting::text(&context, replay, answer, text, 0))
    }
}
