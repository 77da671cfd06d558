//! What the lines of a text hold, in order: moves, and all that may stand between them.

use std::ops::Range;

use crate::{label::Label, token::Token};

/// Bytes of the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    pub(crate) fn of(tokens: &[Token]) -> Self {
        let ends = tokens.first().zip(tokens.last());
        ends.map_or_else(Self::default, |(first, last)| Self { start: first.start, end: last.end })
    }

    pub(crate) fn to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    /// Whether the other begins in this one.
    pub(crate) fn contains(self, other: Self) -> bool {
        (self.start..self.end).contains(&other.start)
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }
}

/// A label, and the byte at which it starts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slot {
    pub(crate) label: Label,
    pub(crate) at: u32,
}

impl Slot {
    pub(crate) fn of(token: Token) -> Option<Self> {
        token.label().map(|label| Self { label, at: token.start })
    }

    pub(crate) fn is_said(self) -> bool {
        self.label.is_said()
    }
}

/// A move as the text has it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Written {
    /// Its number in the list.
    pub(crate) step: Slot,
    pub(crate) disk: Slot,
    pub(crate) source: Slot,
    pub(crate) target: Slot,
    pub(crate) span: Span,
    pub(crate) form: Form,
    /// Other words share its line, such as a prompt.
    pub(crate) has_company: bool,
    pub(crate) guess: Guess,
}

impl Written {
    pub(crate) fn step(&self) -> Option<u32> {
        self.step.label.number()
    }

    /// What two moves share if they are written in the same way, whatever their numbering.
    pub(crate) fn kind(&self) -> (Style, bool, bool) {
        (self.form.style, self.disk.is_said(), self.source.is_said())
    }

    /// Whether it has neither words nor arrows.
    pub(crate) fn is_bare(&self) -> bool {
        matches!(self.form.style, Style::Labels | Style::Tuple)
    }

    pub(crate) fn slots(&self) -> [Slot; 4] {
        [self.step, self.disk, self.source, self.target]
    }
}

/// What the wording of a move leaves open.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Guess {
    /// The disk may be the step, as in `2: A -> B`. The moves around it settle that.
    pub(crate) disk_or_step: bool,
    /// The disk may be any other number, since the word beside it is not known.
    pub(crate) disk: bool,
    /// The disk may only count, as in `Move 1 disk`.
    pub(crate) count: bool,
    /// The source may be the disk, as in `Move 1 to 3`, or the disk the source.
    pub(crate) source: bool,
    /// No known word says which of the two pegs is the source.
    pub(crate) order: bool,
}

/// How a move is written. Where that changes, a list may end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Form {
    pub(crate) style: Style,
    pub(crate) numbering: Numbering,
    /// Its line ends in a colon.
    pub(crate) is_heading: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Style {
    /// `Move disk 1 from A to C`
    #[default]
    Sentence,
    /// `A -> C`
    Arrow,
    /// `1 3`
    Labels,
    /// `[1, 0, 2]`
    Tuple,
    /// `{"from": "A", "to": "C"}`
    Record,
    /// A row under a header.
    Row,
    /// One of several lines that are worded alike.
    Alike,
    /// The difference between two positions.
    Position,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Numbering {
    #[default]
    None,
    /// `3.`
    Plain,
    /// `Step 3:`
    Worded,
}

/// How a sentence speaks of a move that it only mentions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mention {
    Plain,
    /// "We need to move disk 3 from A to C."
    Plan,
    /// "Move two disks from A to B."
    Outline,
    /// Bare labels after words: "Disks: 1, 2, 3".
    Labels,
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    Move(Written),
    Mention(Written, Mention),
    /// A line with none of the others.
    Remark(Span),
    /// A comment in code, a rule, or a move that a sentence denies. Whatever it says, it is no move.
    Comment(Span),
    /// Stands in a move's place, but cannot be read.
    Damaged(Span),
    /// The text ends in the middle of a move.
    CutOff,
    /// One part of a move on a line of its own, such as `from: A`.
    Field(Written),
    /// The disks on one peg, or on all of them.
    Stacks(Span, Vec<Stack>),
    /// The header of a table.
    Header(Span),
    Ellipsis(Span),
    Open(Span),
    Close(Span),
    Blank,
    /// A code fence, or a marker between two sections.
    Divider,
    /// What is left of an item that became a part of another.
    Nothing,
}

/// The disks on one peg, in the order of the text.
#[derive(Clone, Debug)]
pub(crate) struct Stack {
    pub(crate) peg: Slot,
    pub(crate) disks: Vec<u32>,
}

impl Item {
    pub(crate) fn as_move(&self) -> Option<&Written> {
        if let Self::Move(written) = self { Some(written) } else { None }
    }

    pub(crate) fn span(&self) -> Option<Span> {
        match self {
            Self::Move(written) => Some(written.span),
            Self::Damaged(span) | Self::Stacks(span, _) | Self::Ellipsis(span) => Some(*span),
            Self::Open(span) | Self::Close(span) => Some(*span),
            _ => self.prose(),
        }
    }

    /// Where it stands, if it is text that is neither a move nor a position.
    pub(crate) fn prose(&self) -> Option<Span> {
        match self {
            Self::Remark(span) | Self::Comment(span) | Self::Header(span) => Some(*span),
            Self::Mention(written, _) | Self::Field(written) => Some(written.span),
            _ => None,
        }
    }
}
