//! The moves of one candidate answer.
//!
//! A text may hold any number of short candidates, and only one is judged, so a candidate's first
//! moves are only noted. Past that they are played as they come, which keeps memory constant.

use std::{ops::Range, sync::Arc};

use super::{numbering::Numbering, replay::Replay, setup::Setup};
use crate::answer::{Place, Sink, Written};

/// With many disks more are noted, so that setting up a board never outweighs the moves.
const NOTED_MOVES: usize = 2048;

#[derive(Clone)]
struct Noted {
    written: Written,
    line: u64,
    excerpt: Range<usize>,
}

#[derive(Clone)]
pub(super) struct Deferred {
    setup: Arc<Setup>,
    noted: Vec<Noted>,
    excerpts: String,
    numbering: Option<Box<Numbering>>,
}

impl Deferred {
    pub(super) fn new(setup: Arc<Setup>) -> Self {
        Self { setup, noted: Vec::new(), excerpts: String::new(), numbering: None }
    }

    fn play_noted(&mut self) -> Box<Numbering> {
        let mut numbering = Box::new(Numbering::new(&self.setup, self.setup.options.first_peg));
        let excerpts = std::mem::take(&mut self.excerpts);
        for Noted { written, line, excerpt } in std::mem::take(&mut self.noted) {
            numbering.play(
                &self.setup,
                written,
                Some(Place { line, text: &excerpts[excerpt], offset: 0 }),
            );
        }
        numbering
    }

    #[cold]
    fn note(&mut self, written: Written, place: Place<'_>) {
        let start = self.excerpts.len();
        self.excerpts += place.excerpt();
        self.noted.push(Noted { written, line: place.line, excerpt: start..self.excerpts.len() });
        if self.noted.len() >= NOTED_MOVES.max(self.setup.puzzle.disks() as usize / 16) {
            self.numbering = Some(self.play_noted());
        }
    }

    /// The game, unless the numbering of its pegs is ambiguous.
    pub(super) fn finish(mut self) -> Option<Replay> {
        self.numbering.take().unwrap_or_else(|| self.play_noted()).finish()
    }
}

impl Sink for Deferred {
    #[inline(always)]
    fn push(&mut self, written: Written, place: Place<'_>) {
        match &mut self.numbering {
            Some(numbering) => numbering.play(&self.setup, written, Some(place)),
            None => self.note(written, place),
        }
    }
}
