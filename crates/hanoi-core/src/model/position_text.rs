//! Positions as people type them: read first, then resolved against a puzzle.

use std::str::FromStr;

use crate::{
    Error, FirstPeg, Position, Result,
    model::{
        error::quoted,
        limits::{MIN_PEGS, check_disks, check_pegs},
        peg,
    },
};

/// A position as it was written, before the puzzle says what it means.
pub(crate) enum WrittenPosition {
    /// Pegs from letters, largest disk first.
    Letters(Vec<u8>),
    /// Peg numbers, largest disk first, counted from 0 or from 1.
    Numbers(Vec<u8>),
    Stacks(Position),
}

impl WrittenPosition {
    pub(crate) fn read(text: &str) -> Result<Self> {
        let text = text.trim();
        if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            let upper_case = |byte: u8| byte.to_ascii_uppercase() - b'A';
            return Ok(Self::Letters(text.bytes().map(upper_case).collect()));
        }
        if text.starts_with(['[', '(']) {
            return read_stacks(text).map(Self::Stacks);
        }
        let symbols = || text.chars().filter(|&c| !is_separator(c));
        if let Some(pegs) = symbols().map(peg::from_letter).collect::<Option<Vec<_>>>() {
            return if pegs.is_empty() {
                Err(not_a_position(text))
            } else {
                Ok(Self::Letters(pegs))
            };
        }
        // With separators a number may have two digits, as pegs past the tenth need.
        let numbers: Option<Vec<u8>> = if !symbols().all(|c| c.is_ascii_digit()) {
            None
        } else if text.contains(is_separator) {
            let fields = text.split(is_separator).filter(|field| !field.is_empty());
            fields.map(|field| field.parse().ok()).collect()
        } else {
            Some(text.bytes().map(|digit| digit - b'0').collect())
        };
        numbers.map(Self::Numbers).ok_or_else(|| not_a_position(text))
    }

    /// The number of disks that it describes; a lone peg may stand for a tower of any height.
    pub(crate) fn disks(&self) -> usize {
        match self {
            Self::Letters(pegs) | Self::Numbers(pegs) => pegs.len(),
            Self::Stacks(position) => position.disks() as usize,
        }
    }

    pub(crate) fn is_lone_peg(&self) -> bool {
        self.pegs().is_none() && self.disks() == 1
    }

    /// The number of pegs, which only stacks tell.
    pub(crate) fn pegs(&self) -> Option<u8> {
        match self {
            Self::Stacks(position) => Some(position.pegs()),
            _ => None,
        }
    }

    /// The numbering that the text itself shows, by holding a 0 or the number of pegs.
    pub(crate) fn evident_first_peg(&self, pegs: u8) -> Option<FirstPeg> {
        match self {
            Self::Numbers(numbers) if numbers.contains(&0) => Some(FirstPeg::Zero),
            Self::Numbers(numbers) if numbers.iter().any(|&n| n >= pegs) => Some(FirstPeg::One),
            _ => None,
        }
    }

    pub(crate) fn resolve(self, disks: u32, pegs: u8, first: Option<FirstPeg>) -> Result<Position> {
        let first = first.or_else(|| self.evident_first_peg(pegs));
        let word = match self {
            Self::Stacks(position) => return check_fits(&position, disks, pegs).map(|()| position),
            Self::Letters(word) => word,
            Self::Numbers(numbers) => pegs_of_numbers(&numbers, pegs, first)?,
        };
        let position = match word[..] {
            [peg] => Position::tower(disks, pegs, peg)?,
            _ => Position::from_pegs(&word, pegs)?,
        };
        check_fits(&position, disks, pegs).map(|()| position)
    }
}

/// Reads a word (`AAC`) or stacks (`[[3,2],[],[1]]`). A word of letters gets the fewest pegs that
/// hold it, and at least three; [`Puzzle::parse_position`](crate::Puzzle::parse_position) reads
/// for a given puzzle.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let written = WrittenPosition::read(text)?;
        let pegs = match &written {
            WrittenPosition::Letters(word) => {
                word.iter().fold(MIN_PEGS, |pegs, &peg| pegs.max(peg + 1))
            }
            WrittenPosition::Numbers(_) => MIN_PEGS,
            WrittenPosition::Stacks(position) => position.pegs(),
        };
        let disks = check_disks(written.disks())?;
        written.resolve(disks, pegs, None)
    }
}

/// Refuses a position from a puzzle of another size.
pub(crate) fn check_fits(position: &Position, disks: u32, pegs: u8) -> Result<()> {
    let (found, expected, what) = if position.disks() != disks {
        (position.disks(), disks, "disks")
    } else if position.pegs() != pegs {
        (position.pegs().into(), pegs.into(), "pegs")
    } else {
        return Ok(());
    };
    Err(Error::invalid(format!("the position has {found} {what}, but the puzzle has {expected}")))
}

fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

fn not_a_position(text: &str) -> Error {
    Error::invalid(format!(
        "{} is not a position: write one peg a disk, largest first (AAC), \
         or stacks, bottom first ([[3,2],[],[1]])",
        quoted(text)
    ))
}

fn pegs_of_numbers(numbers: &[u8], pegs: u8, first: Option<FirstPeg>) -> Result<Vec<u8>> {
    let first = first.map(FirstPeg::number).ok_or_else(|| {
        Error::invalid(
            "the peg numbering is ambiguous: these digits could count from 0 or from 1; \
             use letters, or say which number the first peg has",
        )
    })?;
    let peg_of = |&number: &u8| {
        number.checked_sub(first).filter(|&peg| peg < pegs).ok_or_else(|| {
            let last = first + pegs - 1;
            Error::invalid(format!("there is no peg {number}: the pegs are {first} to {last}"))
        })
    };
    numbers.iter().map(peg_of).collect()
}

/// Reads `[[3,2],[],[1]]`, with any spacing, either kind of bracket, and the outer pair optional.
fn read_stacks(text: &str) -> Result<Position> {
    let malformed = || not_a_position(text);
    let inner = text[1..].trim_start();
    let mut rest = match inner.starts_with(['[', '(']) {
        true => inner.strip_suffix([']', ')']).ok_or_else(malformed)?,
        false => text,
    };
    let (mut stacks, mut disks) = (Vec::new(), 0);
    while !rest.is_empty() {
        let opened = rest.strip_prefix(['[', '(']).ok_or_else(malformed)?;
        let (stack, after) = opened.split_once([']', ')']).ok_or_else(malformed)?;
        let fields = stack.split(is_separator).filter(|field| !field.is_empty());
        disks += fields.clone().count();
        check_disks(disks)?;
        stacks.push(
            fields.map(|field| field.parse().map_err(|_| malformed())).collect::<Result<_>>()?,
        );
        check_pegs(stacks.len().max(3))?;
        rest = after.trim_start_matches(is_separator);
    }
    if stacks.len() == 1 {
        return Err(malformed());
    }
    Position::from_stacks(&stacks)
}
