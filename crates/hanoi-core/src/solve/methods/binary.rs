//! Write the move's number in binary. The lowest 1 is the disk that moves, and the bits above it
//! count that disk's earlier moves.

use crate::{Move, solve::three_pegs::step::circling_move};

/// A `u128` is wide enough: counting to its end would outlast the Sun.
pub(super) fn moves(disks: u32, source: u8, target: u8) -> impl Iterator<Item = Move> {
    (1..=u128::MAX)
        .map_while(move |number| {
            let disk = number.trailing_zeros() + 1;
            let larger_disks = disks.checked_sub(disk)?;
            let earlier_moves = number >> (disk - 1) >> 1;
            let turns = (earlier_moves % 3) as u8;
            let (from, to) = circling_move(larger_disks % 2 == 1, source, target, turns);
            Some(Move::new(disk, from, to))
        })
        .fuse()
}
