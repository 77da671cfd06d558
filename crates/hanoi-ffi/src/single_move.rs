//! One move of one disk.

use std::mem::MaybeUninit;

use hanoi_core::Move;
use libc::c_char;

use crate::{
    pointers::Buffer,
    status::{guard, hanoi_status},
};

/// The most legal moves that a position can have: one for each pair of 26 pegs.
#[expect(dead_code, reason = "it is for the header")]
pub const HANOI_MAX_ALLOWED_MOVES: usize = 325;

/// One move. It has padding, so compare its fields and not its bytes.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hanoi_move {
    /// The disk that moves; 1 is the smallest.
    disk: u32,
    /// The peg that it leaves, from 0.
    source: u8,
    /// The peg that it reaches, from 0.
    target: u8,
}

// Arrays of moves cross without a copy, on the strength of the layout that `Move` documents.
const _: () = assert!(size_of::<hanoi_move>() == size_of::<Move>());
const _: () = assert!(align_of::<hanoi_move>() == align_of::<Move>());

impl From<Move> for hanoi_move {
    fn from(it: Move) -> Self {
        Self { disk: it.disk(), source: it.source(), target: it.target() }
    }
}

impl From<hanoi_move> for Move {
    fn from(it: hanoi_move) -> Self {
        Self::new(it.disk, it.source, it.target)
    }
}

/// The sentence, such as "Move disk 1 from peg A to peg C". A capacity of 64 is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_move_to_string(
    played: hanoi_move,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(Move::from(played))
    })
}
