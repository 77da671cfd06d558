//! Exact lengths and indices.

use std::{any::type_name, fmt, ops::Add, str::FromStr};

use dashu_int::{UBig, ops::BitTest};

use crate::{Error, ErrorKind, Result, model::error::quoted};

/// A whole number of any size, zero or more: a length or an index.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) UBig);

impl Count {
    /// The number, where it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The difference, unless it would be negative.
    #[doc(hidden)]
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        (self >= other).then(|| Self(&self.0 - &other.0))
    }

    /// The number's bytes, least significant first, for another big-integer library.
    #[doc(hidden)]
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into_vec()
    }

    /// The number with these bytes, least significant first.
    #[doc(hidden)]
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        Self(UBig::from_le_bytes(bytes))
    }

    /// The number as JSON: bare up to 2^53 − 1, which every reader keeps exact, and a decimal
    /// string above that.
    #[doc(hidden)]
    pub fn to_json(&self) -> String {
        if self.0.bit_len() <= 53 { self.to_string() } else { format!("\"{self}\"") }
    }

    fn narrowed<'a, T: TryFrom<&'a UBig>>(&'a self) -> Result<T> {
        T::try_from(&self.0).map_err(|_| {
            let message = format!("{} does not fit a {}", self.brief(), type_name::<T>());
            Error::new(ErrorKind::OutOfRange, message)
        })
    }

    /// The number as a message may show it, without filling the screen.
    pub(crate) fn brief(&self) -> String {
        match self.0.bit_len() {
            ..=128 => self.to_string(),
            bits => format!("a {bits}-bit number"),
        }
    }
}

/// A number of moves for a stream to count down. A longer stream would never be finished.
pub(crate) fn saturated(moves: &UBig) -> u128 {
    moves.try_into().unwrap_or(u128::MAX)
}

impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl TryFrom<&Count> for u64 {
    type Error = Error;

    fn try_from(count: &Count) -> Result<Self> {
        count.narrowed()
    }
}

impl TryFrom<&Count> for u128 {
    type Error = Error;

    fn try_from(count: &Count) -> Result<Self> {
        count.narrowed()
    }
}

impl TryFrom<&Count> for usize {
    type Error = Error;

    fn try_from(count: &Count) -> Result<Self> {
        count.narrowed()
    }
}

impl FromStr for Count {
    type Err = Error;

    /// Reads decimal digits, and nothing else.
    fn from_str(text: &str) -> Result<Self> {
        let digits = Some(text).filter(|text| text.bytes().all(|byte| byte.is_ascii_digit()));
        digits.and_then(|digits| digits.parse().ok()).map(Self).ok_or_else(|| {
            Error::invalid(format!("{} is not a whole number of 0 or more", quoted(text)))
        })
    }
}

impl Add for Count {
    type Output = Count;

    fn add(self, other: Count) -> Count {
        Count(self.0 + other.0)
    }
}

impl Add for &Count {
    type Output = Count;

    fn add(self, other: &Count) -> Count {
        Count(&self.0 + &other.0)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

/// The number, or only its size where its digits would fill the screen.
impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.brief())
    }
}
