//! The ways in which a move or an answer can be wrong.

use std::fmt;

use super::named::named;

named! {
    /// Why a move is illegal, or an answer unreadable. A move is tested in this order.
    FaultKind {
        /// The move names a peg that the puzzle does not have.
        NoSuchPeg = "no_such_peg",
        /// The move starts and ends on one peg.
        SamePeg = "same_peg",
        /// The move starts on a peg without disks.
        EmptyPeg = "empty_peg",
        /// The disk that the move names is not on top of its source peg.
        WrongDisk = "wrong_disk",
        /// The rules allow no move between these pegs.
        ForbiddenMove = "forbidden_move",
        /// The move puts a disk on a smaller one.
        LargerOnSmaller = "larger_on_smaller",
        /// The answer holds no moves.
        NoMoves = "no_moves",
        /// The moves are legal whether the pegs count from 0 or from 1.
        Ambiguous = "ambiguous",
        /// Something in the answer looks like a move but cannot be read.
        Syntax = "syntax",
        /// In a list of positions, two neighbours are not one move apart.
        NotOneMove = "not_one_move",
    }
}
