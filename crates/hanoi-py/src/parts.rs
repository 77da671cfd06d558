//! The keywords that describe a puzzle.

use hanoi_core::PuzzleBuilder;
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
        let mut builder = hanoi_core::Puzzle::builder();
        let first_peg = argument::first_peg(self.first_peg)?;
        if let Some(disks) = self.disks {
            builder = builder.disks(disks.natural("the number of disks", u32::MAX)?);
        }
        if let Some(pegs) = self.pegs {
            builder = builder.pegs(pegs.natural("the number of pegs", u8::MAX)?);
        }
        if let Some(rules) = self.rules {
            builder = builder.rules(rules);
        }
        if let Some(start) = self.start {
            builder = builder.start(position::written(start, first_peg)?);
        }
        if let Some(goal) = self.goal {
            builder = builder.goal(position::written(goal, first_peg)?);
        }
        if let Some(first_peg) = first_peg {
            builder = builder.first_peg(first_peg);
        }
        Ok(builder)
    }
}
