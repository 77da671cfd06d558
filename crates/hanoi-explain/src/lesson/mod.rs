//! A lesson as a list of blocks, written once and rendered in two forms.

mod markdown;
mod math;
mod text;

use std::fmt;

use hanoi_core::FirstPeg;

use crate::{listing::Listing, pegs::spelled};

/// A worked explanation, from [`explain`](crate::explain). It displays as text.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Lesson {
    title: String,
    /// The title as it was written, with marks for its pegs.
    marked_title: String,
    blocks: Vec<Block>,
    first_peg: Option<FirstPeg>,
}

/// In paragraphs, steps, bullets and column headers, what stands between two `$` is [`math`].
#[derive(Clone, PartialEq, Eq, Hash)]
enum Block {
    Heading(String),
    Paragraph(String),
    Steps(Vec<String>),
    Bullets(Vec<String>),
    /// Equations, one a line. A line that begins with `=` continues the one above.
    Equations(Vec<String>),
    /// Lines whose layout matters.
    Preformatted(String),
    Code(Listing),
    Table(Vec<Column>, Vec<Vec<String>>),
}

impl Block {
    fn spelled(&self, first_peg: Option<FirstPeg>) -> Self {
        let one = |text: &String| spelled(text, first_peg);
        let each = |texts: &Vec<String>| texts.iter().map(one).collect();
        match self {
            Self::Heading(text) => Self::Heading(one(text)),
            Self::Paragraph(text) => Self::Paragraph(one(text)),
            Self::Steps(steps) => Self::Steps(each(steps)),
            Self::Bullets(items) => Self::Bullets(each(items)),
            Self::Equations(lines) => Self::Equations(each(lines)),
            Self::Preformatted(text) => Self::Preformatted(one(text)),
            Self::Code(it) => Self::Code(Listing { lines: each(&it.lines), ..it.clone() }),
            Self::Table(columns, rows) => Self::Table(
                columns.iter().map(|it| Column { header: one(&it.header), ..*it }).collect(),
                rows.iter().map(each).collect(),
            ),
        }
    }
}

/// A column's header, and the side that its cells keep to.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Column {
    header: String,
    numeric: bool,
}

impl Column {
    pub(crate) fn words(header: impl Into<String>) -> Self {
        Self { header: header.into(), numeric: false }
    }

    pub(crate) fn numbers(header: impl Into<String>) -> Self {
        Self { header: header.into(), numeric: true }
    }
}

impl Lesson {
    /// One line that says what the lesson is about.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The lesson for a terminal, ending in a newline.
    pub fn to_text(&self) -> String {
        text::render(self)
    }

    /// The lesson as Markdown with LaTeX between dollar signs, as notebooks show it.
    pub fn to_markdown(&self) -> String {
        markdown::render(self)
    }

    /// The lesson's program alone, ready to run, if it has one.
    pub fn code(&self) -> Option<String> {
        self.spelled_blocks().find_map(|block| match block {
            Block::Code(listing) => Some(listing.text()),
            _ => None,
        })
    }

    /// The same lesson with numbers for the pegs, instead of letters.
    #[must_use]
    pub fn first_peg(self, first_peg: FirstPeg) -> Self {
        let first_peg = Some(first_peg);
        Self { title: spelled(&self.marked_title, first_peg), first_peg, ..self }
    }

    pub(crate) fn new(title: impl Into<String>) -> Self {
        let marked_title = title.into();
        let title = spelled(&marked_title, None);
        Self { title, marked_title, blocks: Vec::new(), first_peg: None }
    }

    fn spelled_blocks(&self) -> impl Iterator<Item = Block> {
        self.blocks.iter().map(|block| block.spelled(self.first_peg))
    }

    pub(crate) fn program(&mut self, listing: Listing) {
        self.blocks.push(Block::Code(listing));
    }

    /// Adds what stands under a heading of another lesson.
    pub(crate) fn quote(&mut self, other: &Self, heading: &str) {
        let section = other.blocks.iter().skip_while(|it| **it != Block::Heading(heading.into()));
        self.blocks
            .extend(section.skip(1).take_while(|it| !matches!(it, Block::Heading(_))).cloned());
    }

    pub(crate) fn heading(&mut self, heading: impl Into<String>) {
        self.blocks.push(Block::Heading(heading.into()));
    }

    pub(crate) fn say(&mut self, paragraph: impl Into<String>) {
        self.blocks.push(Block::Paragraph(paragraph.into()));
    }

    pub(crate) fn steps(&mut self, steps: impl IntoIterator<Item: Into<String>>) {
        self.blocks.push(Block::Steps(steps.into_iter().map(Into::into).collect()));
    }

    pub(crate) fn bullets(&mut self, items: impl IntoIterator<Item = String>) {
        self.blocks.push(Block::Bullets(items.into_iter().collect()));
    }

    pub(crate) fn equations(&mut self, lines: impl IntoIterator<Item: Into<String>>) {
        self.blocks.push(Block::Equations(lines.into_iter().map(Into::into).collect()));
    }

    pub(crate) fn preformatted(&mut self, lines: String) {
        self.blocks.push(Block::Preformatted(lines));
    }

    /// An empty row stands for rows that were left out.
    pub(crate) fn table(&mut self, columns: impl Into<Vec<Column>>, mut rows: Vec<Vec<String>>) {
        let columns = columns.into();
        for row in rows.iter_mut().filter(|row| row.is_empty()) {
            row.resize(columns.len(), "…".to_owned());
        }
        self.blocks.push(Block::Table(columns, rows));
    }
}

/// A lesson's prose as plain text on one line.
pub(crate) fn plain(prose: &str) -> String {
    math::inline(&spelled(prose, None), math::plain)
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text())
    }
}

impl fmt::Debug for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lesson({:?})", self.title)
    }
}
