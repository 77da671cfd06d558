//! The puzzle that a row describes.

use super::row::Row;
use crate::{FirstPeg, Puzzle, PuzzleBuilder, Result};

impl Puzzle {
    /// The puzzle of one JSON object, as [`Generated::to_json`](crate::Generated::to_json) writes
    /// it and a [`Grader`](crate::Grader) reads it. Other fields are ignored.
    ///
    /// ```
    /// use hanoi_core::Puzzle;
    ///
    /// assert_eq!(Puzzle::from_json(r#"{"id": 7, "disks": 3}"#)?, Puzzle::classic(3)?);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn from_json(row: &str) -> Result<Self> {
        Row::parse(row.as_bytes())?.puzzle(Self::builder())
    }
}

impl Row<'_> {
    pub(super) fn first_peg(&self) -> Result<Option<FirstPeg>> {
        self.number("first_peg")?.map(|number| FirstPeg::try_from(i64::from(number))).transpose()
    }

    /// The row's fields override those of the `builder`.
    pub(super) fn puzzle(&self, mut builder: PuzzleBuilder) -> Result<Puzzle> {
        if let Some(first_peg) = self.first_peg()? {
            builder = builder.first_peg(first_peg);
        }
        if let Some(disks) = self.number("disks")? {
            builder = builder.disks(disks);
        }
        if let Some(pegs) = self.number("pegs")? {
            builder = builder.pegs(pegs.try_into().unwrap_or(u8::MAX));
        }
        if let Some(rules) = self.text("rules") {
            builder = builder.rules(rules);
        }
        if let Some(start) = self.text("start") {
            builder = builder.start(start);
        }
        if let Some(goal) = self.text("goal") {
            builder = builder.goal(goal);
        }
        // A blank is a gap, but where nothing gives a size it is also the word for no disks.
        let is_blank = |name| self.raw(name).is_some() && self.text(name).is_none();
        let is_sized =
            self.raw("disks").is_some() || builder.start.is_some() || builder.goal.is_some();
        if !is_sized && (is_blank("start") || is_blank("goal")) {
            builder = builder.default_disks(0);
        }
        builder.build()
    }
}
