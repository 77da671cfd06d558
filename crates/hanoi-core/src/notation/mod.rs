//! Moves as text.

mod text;

use std::{fmt, str::FromStr};

pub use text::Text;

use crate::{Error, FirstPeg, Result, model::error::quoted};

/// A way of writing moves, one to a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `Move disk 1 from peg A to peg C`
    #[default]
    Sentence,
    /// `A -> C`
    Arrow,
    /// `1 3`: the two pegs, counted from 1.
    Pairs,
    /// `1,A,C`, under the header `disk,source,target`.
    Csv,
    /// `[1,0,2]` inside one array: the disk and the two pegs, counted from 0.
    Json,
}

/// How a notation writes a move. Writing and strict reading both follow it.
#[derive(Clone, Copy)]
pub(crate) struct Spelling {
    pub(crate) name: &'static str,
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
    const ALL: [Self; 5] = [Self::Sentence, Self::Arrow, Self::Pairs, Self::Csv, Self::Json];

    pub(crate) const fn spelling(self) -> Spelling {
        let (name, header, before_disk, before_source, before_target, after_target, first_peg) =
            match self {
                Self::Sentence => {
                    ("sentence", "", Some("Move disk "), " from peg ", " to peg ", "\n", None)
                }
                Self::Arrow => ("arrow", "", None, "", " -> ", "\n", None),
                Self::Pairs => ("pairs", "", None, "", " ", "\n", Some(FirstPeg::One)),
                Self::Csv => ("csv", "disk,source,target\n", Some(""), ",", ",", "\n", None),
                // A move begins with the comma that ends the one before, so that all are alike.
                Self::Json => ("json", "[\n", Some(",\n["), ",", ",", "]", Some(FirstPeg::Zero)),
            };
        Spelling {
            name,
            header,
            before_disk,
            before_source,
            before_target,
            after_target,
            first_peg,
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.spelling().name)
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let is_named = |notation: &Self| notation.spelling().name.eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            let choices = "sentence, arrow, pairs, csv or json";
            Error::invalid(format!("unknown notation {}: use {choices}", quoted(name)))
        })
    }
}
