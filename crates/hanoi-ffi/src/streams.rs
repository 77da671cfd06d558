//! A solution's moves and text, a buffer at a time.

use std::{io::BufRead, mem::MaybeUninit};

use hanoi_core::{Move, Moves, notation::Text};
use libc::{c_char, c_int};

use crate::{
    constants,
    pointers::{Batch, Put, string},
    single_move::hanoi_move,
    solution::hanoi_solution,
    status::{guard, hanoi_status},
};

/// A cursor over a solution's moves, in constant memory. Give each thread its own.
pub struct hanoi_moves(Moves);

/// A cursor over a solution's text, in constant memory. Give each thread its own.
pub struct hanoi_text(Text);

/// A cursor at the first move.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_moves(
    solution: Option<&hanoi_solution>,
    moves: Option<&mut MaybeUninit<Box<hanoi_moves>>>,
) -> hanoi_status {
    guard(|| required!(moves).put(Box::new(hanoi_moves(required!(solution).0.moves()))))
}

/// Writes the next moves and says how many: fewer than `capacity` only at the end, and then 0.
/// A `capacity` of 0 is refused; a few thousand is fastest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_moves_fill(
    moves: Option<&mut hanoi_moves>,
    buffer: *mut hanoi_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let mut batch = unsafe { Batch::new(buffer.cast::<Move>(), capacity) }?;
        required!(count)
            .put(required!(moves).0.for_each_chunk(capacity, |block| _ = batch.add(block)))
    })
}

/// Makes the move at `index` come next. The solution's length is allowed, and leaves no moves.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_moves_seek(moves: Option<&mut hanoi_moves>, index: u64) -> hanoi_status {
    guard(|| Ok(required!(moves).0.seek(&index.into())?))
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_moves_seek_decimal(
    moves: Option<&mut hanoi_moves>,
    index: *const c_char,
) -> hanoi_status {
    guard(|| Ok(required!(moves).0.seek(&unsafe { string(index, "index") }?.parse()?)?))
}

/// Frees a cursor over moves.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_moves_free(moves: Option<Box<hanoi_moves>>) {
    drop(moves);
}

/// A cursor at the start of the moves as text, in `notation`, a hanoi_notation, with pegs written
/// as `first_peg`, a hanoi_first_peg, says.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_text(
    solution: Option<&hanoi_solution>,
    notation: c_int,
    first_peg: c_int,
    text: Option<&mut MaybeUninit<Box<hanoi_text>>>,
) -> hanoi_status {
    guard(|| {
        let (notation, first_peg) =
            (constants::notation(notation)?, constants::first_peg(first_peg)?);
        required!(text).put(Box::new(hanoi_text(required!(solution).0.text(notation, first_peg))))
    })
}

/// Writes the next bytes and says how many: fewer than `capacity` only at the end, and then 0.
/// Like fread, it adds no NUL and may stop inside a line. A `capacity` of 0 is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_text_read(
    text: Option<&mut hanoi_text>,
    buffer: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let mut batch = unsafe { Batch::new(buffer.cast::<u8>(), capacity) }?;
        let (text, count) = (&mut required!(text).0, required!(count));
        while let taken @ 1.. = batch.add(text.fill_buf().expect("reading never fails")) {
            text.consume(taken);
        }
        count.put(batch.filled())
    })
}

/// Frees a cursor over text.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_text_free(text: Option<Box<hanoi_text>>) {
    drop(text);
}
