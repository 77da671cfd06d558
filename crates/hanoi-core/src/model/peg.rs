//! Pegs as letters, as numbers and as sets.

use crate::{Error, Result, model::limits::MAX_PEGS};

/// The number that the first peg has in a text that numbers its pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FirstPeg {
    /// Peg `A` is 0.
    Zero,
    /// Peg `A` is 1.
    One,
}

impl FirstPeg {
    /// 0 or 1.
    #[doc(hidden)]
    pub fn number(self) -> u8 {
        self as u8
    }
}

impl TryFrom<i64> for FirstPeg {
    type Error = Error;

    fn try_from(number: i64) -> Result<Self> {
        match number {
            0 => Ok(Self::Zero),
            1 => Ok(Self::One),
            _ => Err(Error::invalid(format!("the first peg is numbered 0 or 1, not {number}"))),
        }
    }
}

/// The peg's letter, or `?` past `Z`.
pub(crate) fn letter(peg: u8) -> char {
    if peg < MAX_PEGS { char::from(b'A' + peg) } else { '?' }
}

/// The peg that a letter names, in either case.
pub(crate) fn from_letter(letter: char) -> Option<u8> {
    letter.is_ascii_alphabetic().then(|| letter.to_ascii_uppercase() as u8 - b'A')
}

/// Says that `peg` is not one of `pegs` pegs.
pub(crate) fn no_such_peg(peg: u8, pegs: u8) -> String {
    let name = if peg < MAX_PEGS { letter(peg).to_string() } else { peg.to_string() };
    format!("there is no peg {name}: the {pegs} pegs are A to {}", letter(pegs - 1))
}

/// A set of pegs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PegSet(u32);

impl PegSet {
    pub(crate) fn first(pegs: u8) -> Self {
        Self((1 << pegs) - 1)
    }

    pub(crate) fn contains(self, peg: u8) -> bool {
        peg < MAX_PEGS && self.0 >> peg & 1 == 1
    }

    pub(crate) fn with(self, peg: u8) -> Self {
        Self(self.0 | 1 << peg)
    }

    pub(crate) fn without(self, peg: u8) -> Self {
        Self(self.0 & !(1 << peg))
    }

    pub(crate) fn common(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn avoids(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    pub(crate) fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The first peg of a set that is not empty.
    pub(crate) fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let sets =
            std::iter::successors(Some(self), |set| Some(Self(set.0 & set.0.wrapping_sub(1))));
        sets.take_while(|set| set.0 != 0).map(Self::lowest)
    }
}

impl FromIterator<u8> for PegSet {
    fn from_iter<I: IntoIterator<Item = u8>>(pegs: I) -> Self {
        pegs.into_iter().fold(Self::default(), Self::with)
    }
}
