//! An answer that is already data, as in a row to grade or a Python list.

use super::{CheckOptions, Report, grade::feed_string};
use crate::{Error, FirstPeg, Puzzle, Result, answer::reply};

/// An answer is fed this much at a time, so that it is never copied whole and can be cancelled.
pub(super) const PIECE_BYTES: usize = 64 << 10;

impl Puzzle {
    /// Checks an answer that is one JSON value: a string of text, a list of lines, a list of moves
    /// as arrays or objects, or chat messages. Unless the options say otherwise, pegs count from 0
    /// in a list that holds only numbers.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Puzzle, Verdict};
    ///
    /// let json = r#"[{"role": "assistant", "content": "A -> C"}]"#;
    /// let report = Puzzle::classic(1)?.check_json(json, &CheckOptions::new())?;
    /// assert_eq!(report.verdict(), Verdict::Solved);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn check_json(&self, json: &str, options: &CheckOptions) -> Result<Report> {
        let value: &serde_json::value::RawValue = serde_json::from_str(json)
            .map_err(|error| Error::invalid(format!("the answer is not JSON: {error}")))?;
        self.check_value(value.get(), options.clone())
    }

    /// The same for JSON that is known to be well formed.
    pub(super) fn check_value(&self, json: &str, mut options: CheckOptions) -> Result<Report> {
        let is_string = json.starts_with('"');
        let text = if is_string { None } else { lines(json).or_else(|| reply(json)) };
        let is_moves = !is_string && text.is_none();
        if is_moves && !json.starts_with('[') {
            return Err(Error::invalid(
                "`answer` must be text or a list of moves, or chat messages",
            ));
        }
        if !json.contains('"') {
            options.first_peg.get_or_insert(FirstPeg::Zero);
        }
        let mut checker = self.checker(&options);
        let feed = |piece: &[u8]| {
            options.search.call(|call| call.poll()).and_then(|()| checker.feed(piece))
        };
        match text.as_deref().unwrap_or(json) {
            _ if is_string => feed_string(json, feed)?,
            text => text.as_bytes().chunks(PIECE_BYTES).try_for_each(feed)?,
        }
        let mut report = checker.report()?;
        if is_moves {
            // How the data happens to be laid out says nothing.
            report.lines = None;
            if let Some(fault) = &mut report.error {
                (fault.line, fault.excerpt) = (None, None);
            }
        }
        Ok(report)
    }
}

/// The text of a list of strings, unless they are the labels of one move.
fn lines(json: &str) -> Option<String> {
    let lines: Vec<String> = serde_json::from_str(json).ok()?;
    let lines: Vec<_> = lines.iter().map(|line| line.strip_suffix('\n').unwrap_or(line)).collect();
    lines.iter().any(|line| line.len() > 1).then(|| lines.join("\n"))
}
