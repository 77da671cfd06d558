//! The constants that C passes in. They arrive as plain integers, because a Rust enum that held
//! a wrong one would be undefined behaviour.

use hanoi_core::{FirstPeg, Method, notation::Notation};
use libc::c_int;

use crate::status::{Failure, Outcome, hanoi_status::HANOI_INVALID_INPUT};

/// The number that the first peg has in a text that numbers its pegs.
#[repr(i32)]
pub enum hanoi_first_peg {
    /// In input, the text must show its numbering. In output, the notation's usual pegs.
    HANOI_FIRST_PEG_DEFAULT = -1,
    /// Pegs are 0, 1, 2...
    HANOI_FIRST_PEG_ZERO = 0,
    /// Pegs are 1, 2, 3...
    HANOI_FIRST_PEG_ONE = 1,
}

/// A classic algorithm. All three give the same moves.
#[repr(i32)]
pub enum hanoi_method {
    /// The smaller disks to the helper peg, the largest to the target, the smaller onto it.
    HANOI_METHOD_RECURSIVE = 0,
    /// The smallest disk steps round a cycle, in turn with the only other legal move.
    HANOI_METHOD_ITERATIVE = 1,
    /// Each move is read off the bits of its number.
    HANOI_METHOD_BINARY = 2,
}

/// A way of writing moves.
#[repr(i32)]
pub enum hanoi_notation {
    /// `Move disk 1 from peg A to peg C`
    HANOI_NOTATION_SENTENCE = 0,
    /// `A -> C`
    HANOI_NOTATION_ARROW = 1,
    /// `1 3`: the two pegs, counted from 1.
    HANOI_NOTATION_PAIRS = 2,
    /// `1,A,C`, under the header `disk,source,target`.
    HANOI_NOTATION_CSV = 3,
    /// `[1,0,2]` inside one array: the disk and the two pegs, counted from 0.
    HANOI_NOTATION_JSON = 4,
}

pub(crate) fn first_peg(constant: c_int) -> Outcome<Option<FirstPeg>> {
    use hanoi_first_peg::*;
    let meanings = [
        (HANOI_FIRST_PEG_DEFAULT as c_int, None),
        (HANOI_FIRST_PEG_ZERO as c_int, Some(FirstPeg::Zero)),
        (HANOI_FIRST_PEG_ONE as c_int, Some(FirstPeg::One)),
    ];
    look_up(constant, &meanings, "hanoi_first_peg")
}

/// For a setter, where the default is had by not calling it.
pub(crate) fn stated_first_peg(constant: c_int) -> Outcome<FirstPeg> {
    let message = "the first peg can be set only to HANOI_FIRST_PEG_ZERO or HANOI_FIRST_PEG_ONE";
    first_peg(constant)?.ok_or_else(|| Failure::new(HANOI_INVALID_INPUT, message))
}

pub(crate) fn method(constant: c_int) -> Outcome<Method> {
    use hanoi_method::*;
    let meanings = [
        (HANOI_METHOD_RECURSIVE as c_int, Method::Recursive),
        (HANOI_METHOD_ITERATIVE as c_int, Method::Iterative),
        (HANOI_METHOD_BINARY as c_int, Method::Binary),
    ];
    look_up(constant, &meanings, "hanoi_method")
}

pub(crate) fn notation(constant: c_int) -> Outcome<Notation> {
    use hanoi_notation::*;
    let meanings = [
        (HANOI_NOTATION_SENTENCE as c_int, Notation::Sentence),
        (HANOI_NOTATION_ARROW as c_int, Notation::Arrow),
        (HANOI_NOTATION_PAIRS as c_int, Notation::Pairs),
        (HANOI_NOTATION_CSV as c_int, Notation::Csv),
        (HANOI_NOTATION_JSON as c_int, Notation::Json),
    ];
    look_up(constant, &meanings, "hanoi_notation")
}

fn look_up<T: Copy>(constant: c_int, meanings: &[(c_int, T)], name: &str) -> Outcome<T> {
    let found = meanings.iter().find(|(known, _)| *known == constant).map(|&(_, meaning)| meaning);
    found.ok_or_else(|| Failure::new(HANOI_INVALID_INPUT, format!("{constant} is no {name}")))
}
