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
    let mut spelled = String::with_capacity(text.len());
    for symbol in text.chars() {
        match (u32::from(symbol).wrapping_sub(FIRST_MARK), first_peg) {
            (MAX_PEGS.., _) => spelled.push(symbol),
            (peg, None) => spelled.push(char::from(b'A' + peg as u8)),
            (peg, Some(first)) => spelled += &(peg as u8 + first.number()).to_string(),
        }
    }
    spelled
}

/// The position drawn in text. The only letters in a drawing are those of its pegs.
pub(crate) fn board(position: &Position) -> String {
    let marked = |it: char| if it.is_ascii_uppercase() { letter(it as u8 - b'A') } else { it };
    position.to_board().chars().map(marked).collect()
}
