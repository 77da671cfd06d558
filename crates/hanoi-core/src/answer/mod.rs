//! From the bytes of an answer to its written moves. Nothing here knows what is legal.
//!
//! ```text
//! text → sections → form → shape → group → Sink
//!                 ↘ strict ───────────────↗
//! ```

mod candidate;
mod chat;
mod clause;
mod form;
mod group;
mod scope;
mod sections;
mod segment;
mod shape;
mod strict;
mod text;
mod written;

pub(crate) use candidate::{Candidate, Sink};
pub(crate) use chat::reply;
pub(crate) use text::{AnswerText, MAX_TEXT_BYTES};
pub(crate) use written::{Cause, Flaw, Label, Place, Size, Written};

use crate::{Position, notation::Notation};

/// All that the reader is told about the puzzle and the options.
pub(crate) struct Terms {
    pub(crate) start: Position,
    pub(crate) starts_as_tower: bool,
    /// The declared names that are not plain numbers or letters, in lower case, longest first.
    pub(crate) names: Vec<(String, Label)>,
    pub(crate) strict: Option<Notation>,
    /// Only the last closed `<answer>` block counts.
    pub(crate) final_block: bool,
    /// Every candidate is kept, and none is chosen.
    pub(crate) keep_all: bool,
}

impl Terms {
    fn disks(&self) -> u32 {
        self.start.disks()
    }

    fn pegs(&self) -> usize {
        self.start.pegs().into()
    }
}
