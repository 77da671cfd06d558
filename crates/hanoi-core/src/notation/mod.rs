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

impl Notation {
    /// How it numbers pegs unless told otherwise; `None` where it writes letters.
    pub(crate) fn usual_first_peg(self) -> Option<FirstPeg> {
        match self {
            Self::Sentence | Self::Arrow | Self::Csv => None,
            Self::Pairs => Some(FirstPeg::One),
            Self::Json => Some(FirstPeg::Zero),
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Sentence => "sentence",
            Self::Arrow => "arrow",
            Self::Pairs => "pairs",
            Self::Csv => "csv",
            Self::Json => "json",
        })
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let all = [Self::Sentence, Self::Arrow, Self::Pairs, Self::Csv, Self::Json];
        all.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let choices = "sentence, arrow, pairs, csv or json";
            Error::invalid(format!("unknown notation {}: use {choices}", quoted(name)))
        })
    }
}
