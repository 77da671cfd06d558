//! The puzzle that a row describes, and what its answer calls the pegs and disks.

use serde_json::Value;

use super::row::Row;
use crate::{
    CheckOptions, Error, FirstPeg, Puzzle, PuzzleBuilder, Result, glue::Given, model::error::quoted,
};

/// The fields that are read here.
pub(super) const FIELDS: [&str; 8] =
    ["disks", "pegs", "rules", "start", "goal", "first_peg", "peg_names", "disk_names"];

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
    ///
    /// # Errors
    ///
    /// `InvalidInput` if the row is no JSON object, and those of [`PuzzleBuilder::build`].
    pub fn from_json(row: &str) -> Result<Self> {
        Self::from_row(row).map(|(puzzle, _)| puzzle)
    }

    /// The same, with the row's `first_peg`.
    #[doc(hidden)]
    pub fn from_row(row: &str) -> Result<(Self, Option<FirstPeg>)> {
        let row = Row::parse(row.as_bytes())?;
        Ok((row.puzzle(Self::builder())?, row.first_peg()?))
    }
}

impl Row<'_> {
    /// The row's fields override the `options`.
    pub(super) fn options(&self, mut options: CheckOptions) -> Result<CheckOptions> {
        options.first_peg = self.first_peg()?.or(options.first_peg);
        options.peg_names = self.names("peg_names").map(Into::into).or(options.peg_names);
        options.disk_names = self.names("disk_names").map(Into::into).or(options.disk_names);
        Ok(options)
    }

    /// The row's fields override those of the `builder`.
    pub(super) fn puzzle(&self, builder: PuzzleBuilder) -> Result<Puzzle> {
        let pegs =
            |builder: PuzzleBuilder, pegs: u32| builder.pegs(pegs.try_into().unwrap_or(u8::MAX));
        let mut builder = builder
            .given(self.first_peg()?, PuzzleBuilder::first_peg)
            .given(self.number("disks")?, PuzzleBuilder::disks)
            .given(self.number("pegs")?, pegs)
            .given(self.word("rules"), PuzzleBuilder::rules)
            .given(self.word("start"), PuzzleBuilder::start)
            .given(self.word("goal"), PuzzleBuilder::goal);
        // A blank is a gap, but where nothing gives a size it is also the word for no disks.
        let is_blank = |name| self.raw(name).is_some() && self.text(name).is_none();
        let is_sized =
            self.raw("disks").is_some() || builder.start.is_some() || builder.goal.is_some();
        if !is_sized && (is_blank("start") || is_blank("goal")) {
            builder = builder.default_disks(0);
        }
        builder.build()
    }

    fn first_peg(&self) -> Result<Option<FirstPeg>> {
        self.number("first_peg")?.map(|number| FirstPeg::try_from(i64::from(number))).transpose()
    }

    /// pandas writes peg 1 as 1.0 in a column that has gaps.
    fn word(&self, name: &str) -> Option<String> {
        self.text(name).map(|text| text.strip_suffix(".0").unwrap_or(&text).to_owned())
    }

    /// A whole number, which tables of data often hold as `"3"` or `3.0`. One that is too large
    /// saturates, and so is still past its limit.
    pub(super) fn number(&self, name: &str) -> Result<Option<u32>> {
        let Some(text) = self.text(name) else { return Ok(None) };
        match text.trim().parse::<f64>() {
            Ok(number) if number >= 0.0 && number.fract() == 0.0 => Ok(Some(number as u32)),
            _ => Err(Error::invalid(format!(
                "{name}: {} is not a whole number of 0 or more",
                quoted(&text)
            ))),
        }
    }

    /// A list, or a cell of a table: `x,y,z`, or `['x', 'y', 'z']` as pandas saves a list.
    fn names(&self, field: &str) -> Option<Vec<String>> {
        let text = self.text(field)?;
        let name = |item: &Value| match item.as_f64() {
            Some(number) => number.to_string(),
            // What is no name becomes an empty one, which the checker refuses.
            None => item.as_str().unwrap_or_default().to_owned(),
        };
        let unwrapped =
            |name: &str| name.trim_matches([' ', '[', ']', '(', ')', '\'', '"']).to_owned();
        Some(match serde_json::from_str::<Vec<Value>>(&text) {
            Ok(items) => items.iter().map(name).collect(),
            Err(_) => text.split(',').map(unwrapped).collect(),
        })
    }
}
