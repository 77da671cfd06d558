//! The keywords that describe a puzzle.

use hanoi_core::{PuzzleBuilder, glue::Given};
use pyo3::prelude::*;

use crate::{
    argument::{self, Integer},
    position,
};

/// The arguments that describe a puzzle, wherever one is described.
pub(crate) struct Parts<'a, 'py> {
    pub(crate) disks: Option<Integer>,
    pub(crate) pegs: Option<Integer>,
    pub(crate) rules: Option<&'a str>,
    pub(crate) start: Option<&'a Bound<'py, PyAny>>,
    pub(crate) goal: Option<&'a Bound<'py, PyAny>>,
    pub(crate) first_peg: Option<Integer>,
}

impl Parts<'_, '_> {
    pub(crate) fn builder(&self) -> PyResult<PuzzleBuilder> {
        let first_peg = argument::first_peg(self.first_peg)?;
        let disks = self.disks.map(|it| it.natural("the number of disks", u32::MAX));
        let pegs = self.pegs.map(|it| it.natural("the number of pegs", u8::MAX));
        let [start, goal] =
            [self.start, self.goal].map(|end| end.map(|it| position::written(it, first_peg)));
        Ok(PuzzleBuilder::default()
            .given(disks.transpose()?, PuzzleBuilder::disks)
            .given(pegs.transpose()?, PuzzleBuilder::pegs)
            .given(self.rules, PuzzleBuilder::rules)
            .given(start.transpose()?, PuzzleBuilder::start)
            .given(goal.transpose()?, PuzzleBuilder::goal)
            .given(first_peg, PuzzleBuilder::first_peg))
    }
}
