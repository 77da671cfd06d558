//! What reading makes of a line, and hands to finding.

use super::cues::Cues;
use crate::answer::written::{Flaw, Place, Written};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tag {
    Answer {
        closes: bool,
    },
    Think {
        closes: bool,
    },
    /// The start of `\boxed{`.
    Boxed,
    /// Either end of a fenced block of code.
    Fence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Sentence,
    Arrow,
    /// `[1, 0, 2]` or `(A, C)`.
    Tuple,
    /// `1,A,C` or `1 3`, and the rows of a table.
    Row,
    Object,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mention {
    pub(crate) written: Written,
    pub(crate) form: Form,
    pub(crate) offset: usize,
    /// It stands inside a clause of prose, and is no instruction.
    pub(crate) quoted: bool,
}

impl Mention {
    /// Tuples and rows are read by position, so one that is a number short or long is misread.
    pub(crate) fn misfits(self, earlier: Self) -> bool {
        matches!(self.form, Form::Tuple | Form::Row)
            && self.form == earlier.form
            && self.written.disk.is_some() != earlier.written.disk.is_some()
    }
}

/// How much something unreadable looks like a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Likeness {
    /// It can be nothing else.
    Sure,
    /// It would be taken for one where it touches moves.
    Close,
    /// Stray labels or brackets: a move only among tuples, rows or arrows.
    Bare,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Broken {
    pub(crate) likeness: Likeness,
    /// More text could have made it a move.
    pub(crate) cut: bool,
    pub(crate) offset: usize,
    /// The line of a tuple or an object that was given up only later.
    pub(crate) left_open_on: Option<u64>,
}

impl Broken {
    pub(crate) fn flaw(self, place: Place<'_>) -> Flaw {
        match self.left_open_on {
            Some(line) => Flaw { line, text: String::new() },
            None => Flaw::at(place.at(self.offset)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Item {
    Move(Mention),
    Broken(Broken),
    /// A square bracket that is not part of a move or a position.
    Open {
        quoted: bool,
    },
    Close,
    Ellipsis,
    Prose(Cues),
}

/// How a line begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lead {
    #[default]
    Plain,
    Bullet,
    Number,
    /// "Step 3" or "Move 3".
    Step,
    /// It is bold throughout, or ends in a colon.
    Heading,
    /// A Markdown heading, or a comment: both start with `#`.
    Hash,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    pub(crate) lead: Lead,
    pub(crate) step: Option<u32>,
    /// It is a later segment of a long line.
    pub(crate) continued: bool,
}

impl Style {
    pub(crate) fn is_heading(self) -> bool {
        matches!(self.lead, Lead::Heading | Lead::Hash)
    }
}

/// All that finding can tell apart in two unnumbered lines that are each one move and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape([u8; 3]);

impl Shape {
    /// The shape and the move of such a line.
    pub(crate) fn of(style: Style, items: &[Item]) -> Option<(Self, Written)> {
        match (style, items) {
            (
                Style { lead, step: None, continued: false },
                [Item::Move(Mention { written, form, quoted: false, .. })],
            ) => Some((Self([lead as u8, *form as u8, written.disk.is_some().into()]), *written)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Event<'a> {
    Line(Style, &'a [Item]),
    Tag(Tag),
}
