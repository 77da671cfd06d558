//! How an answer is to be checked.

use std::sync::Arc;

use crate::{FirstPeg, Search, notation::Notation};

/// Options for checking an answer.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CheckOptions {
    pub(crate) first_peg: Option<FirstPeg>,
    pub(crate) strict: Option<Notation>,
    pub(crate) pattern: Option<Arc<str>>,
    pub(crate) peg_names: Option<Arc<[String]>>,
    pub(crate) disk_names: Option<Arc<[String]>>,
    pub(crate) final_block: bool,
    pub(crate) as_game: bool,
    pub(crate) distances: bool,
    pub(crate) search: Search,
    /// Leaves every distance unproven, for a caller that needs only the verdict.
    pub(crate) verdict_only: bool,
}

impl CheckOptions {
    /// Any notation, with the numbering of pegs told by the moves themselves.
    pub fn new() -> Self {
        Self::default()
    }

    /// How numbered pegs count. Without it, the first moves of a text tell the
    /// numbering, and moves that are not text count from 0.
    pub fn first_peg(self, first_peg: FirstPeg) -> Self {
        Self { first_peg: Some(first_peg), ..self }
    }

    /// Takes text in this notation only, with nothing around it but white space.
    pub fn strict(self, notation: Notation) -> Self {
        Self { strict: Some(notation), ..self }
    }

    /// States how a move is written, so that nothing is inferred: every match in the answer is a
    /// move, in order, and nothing else is.
    ///
    /// `{disk}`, `{source}` and `{target}` each match a label, and `{}` any text within the line.
    /// The rest is literal, in either case, with any run of spaces for a space. Checking fails
    /// unless the pattern has `{target}` and one of the other two.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Puzzle, Verdict};
    ///
    /// let options = CheckOptions::new().pattern("{disk}{target}");
    /// assert_eq!(Puzzle::classic(2)?.check("1B 2C 1C", &options)?.verdict(), Verdict::Solved);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn pattern(self, pattern: impl AsRef<str>) -> Self {
        Self { pattern: Some(pattern.as_ref().into()), ..self }
    }

    /// What the answer calls the pegs, from `A` on. Nothing else is then taken for a peg. Case is
    /// ignored. Checking fails unless there is one name for each peg, and all differ.
    pub fn peg_names(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { peg_names: Some(names.into_iter().map(Into::into).collect()), ..self }
    }

    /// The same for the disks, smallest first. `["3", "2", "1"]` makes disk 1 the largest.
    pub fn disk_names(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { disk_names: Some(names.into_iter().map(Into::into).collect()), ..self }
    }

    /// Whether only an `<answer>` block that ends the text counts, and every move in it. The other
    /// languages call this `final`, which Rust reserves.
    #[doc(alias = "final")]
    pub fn final_block(self, final_block: bool) -> Self {
        Self { final_block, ..self }
    }

    /// Whether the answer is a recorded game. All the assistant's turns then count, and an illegal
    /// move is [refused](crate::Report::refused) while play goes on.
    ///
    /// ```
    /// use hanoi_core::{CheckOptions, Puzzle, Verdict};
    ///
    /// let report = Puzzle::classic(1)?.check("B -> C, A -> C", &CheckOptions::new().as_game(true))?;
    /// assert_eq!((report.verdict(), report.refused()), (Verdict::Solved, 1));
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn as_game(self, as_game: bool) -> Self {
        Self { as_game, ..self }
    }

    /// Whether to fill [`Report::distances`](crate::Report::distances), at the cost of a distance
    /// query and some memory for each move.
    pub fn distances(self, distances: bool) -> Self {
        Self { distances, ..self }
    }

    /// The options for distances that need a search. If it is [exact](Search::exact), a distance
    /// that cannot be proven is an error; otherwise it is left out, with a note.
    pub fn search(self, search: Search) -> Self {
        Self { search, ..self }
    }
}
