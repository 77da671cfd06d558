//! Moves as text.

mod text;

pub use text::Text;

use crate::{FirstPeg, named};

named! {
    /// A way of writing moves, one to a line.
    #[derive(Default)]
    Notation, "notation" {
        /// `Move disk 1 from peg A to peg C`
        #[default]
        Sentence = "sentence",
        /// `A -> C`
        Arrow = "arrow",
        /// `1 3`: the two pegs, counted from 1.
        Pairs = "pairs",
        /// `1,A,C`, under the header `disk,source,target`.
        Csv = "csv",
        /// `[1,0,2]` inside one array: the disk and the two pegs, counted from 0.
        Json = "json",
    }
}

/// How a notation writes a move. Writing and strict reading both follow it.
#[derive(Clone, Copy)]
pub(crate) struct Spelling {
    /// What comes before the first move.
    pub(crate) header: &'static str,
    /// The text before the disk; `None` where the disk is left out.
    pub(crate) before_disk: Option<&'static str>,
    pub(crate) before_source: &'static str,
    pub(crate) before_target: &'static str,
    after_target: &'static str,
    /// How it numbers pegs unless told otherwise; `None` where it writes letters.
    pub(crate) first_peg: Option<FirstPeg>,
}

impl Notation {
    pub(crate) const fn spelling(self) -> Spelling {
        let (header, before_disk, before_source, before_target, after_target, first_peg) =
            match self {
                Self::Sentence => ("", Some("Move disk "), " from peg ", " to peg ", "\n", None),
                Self::Arrow => ("", None, "", " -> ", "\n", None),
                Self::Pairs => ("", None, "", " ", "\n", Some(FirstPeg::One)),
                Self::Csv => ("disk,source,target\n", Some(""), ",", ",", "\n", None),
                // A move begins with the comma that ends the one before, so that all are alike.
                Self::Json => ("[\n", Some(",\n["), ",", ",", "]", Some(FirstPeg::Zero)),
            };
        Spelling { header, before_disk, before_source, before_target, after_target, first_peg }
    }
}
