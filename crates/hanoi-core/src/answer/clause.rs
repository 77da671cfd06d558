//! What the forms make of a line, or of one part of it.

use std::ops::Range;

use bitflags::bitflags;

use super::{
    shape::Shape,
    written::{Cause, Flaw, Label, Place, Point, Written},
};

#[derive(Clone, Default)]
pub(super) struct Clause {
    pub(super) content: Content,
    pub(super) fields: Vec<Field>,
    pub(super) shape: Shape,
    pub(super) look: Look,
    /// What its prose says. For a move, that is the prose before it on its line.
    pub(super) cues: Cues,
    pub(super) span: Range<Point>,
    pub(super) line: u64,
    /// The part of the shape's text that a message quotes.
    pub(super) excerpt: Range<usize>,
    /// No other clause comes before it on its line, and the line is not cut.
    pub(super) is_whole_line: bool,
    /// Where the list in brackets begins that it is part of.
    pub(super) frame: Option<Point>,
    /// An unknown word in the place of the disk. It is wording, unless it varies from line to line.
    pub(super) disk_word: Option<String>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Blank,
    Remark,
    Ellipsis,
    Move,
    /// A move, once the lines around it show what its loose labels mean.
    Unsettled,
    /// A move if it stands among lines of its shape, and otherwise a remark.
    Worded,
    /// Surely meant as a move.
    Broken(Cause),
    /// The disks of one peg, and the peg's place if the text gives it.
    Stack(Option<u32>, Vec<Label>),
    /// The end of a list in brackets.
    Close,
}

#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) label: Label,
    pub(super) role: Role,
    /// The offset of the label in the text.
    pub(super) at: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Step,
    Disk,
    Source,
    Target,
    Loose,
    /// Loose, but more likely a step or mere wording than the disk.
    Tag,
    /// Loose, but after a word for "from".
    Origin,
}

/// How a line is written, apart from its words and labels.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    pub(super) form: Form,
    pub(super) lead: Lead,
    pub(super) indent: usize,
    /// It is a heading, is all in bold, or ends with a colon.
    pub(super) heading: bool,
    /// Words of its own come before the move, as in "Free the largest: A → C".
    pub(super) labelled: bool,
    /// The move stands in a sentence or a program.
    pub(super) quoted: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Form {
    /// Labels among words that the grammar does not know.
    #[default]
    Prose,
    Sentence,
    Arrow,
    Tuple,
    Record,
    /// Labels alone.
    Row,
    Table,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Lead {
    #[default]
    Plain,
    Bullet,
    /// `1.`
    Number,
    /// `Step 1:`
    Step,
    Comment,
}

bitflags! {
    /// What prose says about the moves around it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(super) struct Cues: u16 {
        /// "That is wrong", "Corrected".
        const WRONG = 1;
        /// "Wait", "Actually".
        const WAIT = 1 << 1;
        /// "Final answer".
        const ANSWER = 1 << 2;
        /// "Solution", "The full list".
        const SUMMARY = 1 << 3;
        /// "Moves", or the header of a table.
        const LISTING = 1 << 4;
        /// "For example", "Note".
        const ASIDE = 1 << 5;
        /// "The first five moves".
        const EXCERPT = 1 << 6;
        /// "Phase 2", "Then".
        const ONWARD = 1 << 7;
        /// It speaks of several disks at once.
        const SEVERAL = 1 << 8;
        /// "And so on".
        const MORE = 1 << 9;
        /// It says that something is so, or is not.
        const STATEMENT = 1 << 10;
        /// It begins with "Move" or the like.
        const COMMAND = 1 << 11;
        /// It speaks of the goal.
        const GOAL = 1 << 12;
    }
}

impl Role {
    pub(super) fn is_loose(self) -> bool {
        matches!(self, Self::Loose | Self::Tag | Self::Origin)
    }
}

impl Clause {
    /// Whether its prose gives any of these cues.
    pub(super) fn says(&self, cues: Cues) -> bool {
        self.cues.intersects(cues)
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.fields.iter().any(|field| field.role == role)
    }

    pub(super) fn get(&self, role: Role) -> Label {
        self.fields.iter().find(|it| it.role == role).map_or(Label::Unsaid, |it| it.label)
    }

    /// How many labels it has, apart from the number that leads it.
    pub(super) fn labels(&self) -> usize {
        self.fields.len() - usize::from(self.look.lead != Lead::Plain && self.has(Role::Step))
    }

    pub(super) fn written(&self) -> Written {
        let disk = self.get(Role::Disk).as_disk();
        Written { disk, source: self.get(Role::Source), target: self.get(Role::Target) }
    }

    pub(super) fn step(&self) -> Option<u32> {
        if let Label::Number(step) = self.get(Role::Step) { Some(step) } else { None }
    }

    /// Whether it has the number after that of `last`, written in the same way.
    pub(super) fn counts_on(&self, last: &Self) -> bool {
        let next = last.step().and_then(|step| step.checked_add(1));
        next.is_some() && self.step() == next && self.look.lead == last.look.lead
    }

    /// Whether the two stand side by side, in one line and one form.
    pub(super) fn is_peer_of(&self, other: &Self) -> bool {
        (self.line, self.frame, self.look.form) == (other.line, other.frame, other.look.form)
    }

    pub(super) fn place(&self) -> Place<'_> {
        Place { line: self.line, text: &self.shape.text[self.excerpt.clone()] }
    }

    pub(super) fn flaw(&self, cause: Cause) -> Flaw {
        Flaw::new(self.place(), cause)
    }
}
