//! Lessons and pictures are written with a mark for each peg, and only when they are shown do the
//! marks become letters or numbers.

use hanoi_core::{FirstPeg, Position};

/// The mark of peg A. Unicode leaves these characters to private use.
const FIRST_MARK: u32 = 0xe000;
const MAX_PEGS: u32 = 26;

/// The mark that stands for the peg's letter.
pub(crate) fn letter(peg: u8) -> char {
    let mark = char::from_u32(FIRST_MARK + u32::from(peg));
    mark.filter(|_| u32::from(peg) < MAX_PEGS).unwrap_or('?')
}

/// The peg of each disk, largest first.
pub(crate) fn word(position: &Position) -> String {
    (1..=position.disks()).rev().filter_map(|disk| position.peg_of(disk)).map(letter).collect()
}

/// The text with its pegs as letters, or as numbers from `first_peg`.
pub(crate) fn spelled(text: &str, first_peg: Option<FirstPeg>) -> String {
    replaced(text, |peg| match first_peg {
        Some(first) => (peg + first.number()).to_string(),
        None => char::from(b'A' + peg).to_string(),
    })
}

/// The text with these names for its pegs.
pub(crate) fn named(text: &str, names: &[String]) -> String {
    replaced(text, |peg| names[usize::from(peg)].clone())
}

fn replaced(text: &str, name: impl Fn(u8) -> String) -> String {
    let mut replaced = String::with_capacity(text.len());
    for symbol in text.chars() {
        match u32::from(symbol).wrapping_sub(FIRST_MARK) {
            MAX_PEGS.. => replaced.push(symbol),
            peg => replaced += &name(peg as u8),
        }
    }
    replaced
}

/// The position drawn in text.
pub(crate) fn board(position: &Position) -> String {
    position.to_named_board(|peg| letter(peg).into())
}
