//! Where the disks stand.

use std::mem::MaybeUninit;

use hanoi_core::Position;
use libc::c_char;

use crate::{
    pointers::{Buffer, Put, array},
    status::{Failure, guard, hanoi_status},
};

/// The peg of every disk. It never changes.
pub struct hanoi_position(pub(crate) Position);

/// A peg or a number of pegs. It saturates, so that 259 is refused and not read as 3.
pub(crate) fn peg_number(number: u32) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

fn no_such(what: &str, number: u32) -> Failure {
    Failure::new(hanoi_status::HANOI_OUT_OF_RANGE, format!("the position has no {what} {number}"))
}

/// The position on `pegs` pegs whose disks, largest first, stand on the pegs in the array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_position_from_pegs(
    largest_first: *const u8,
    disks: usize,
    pegs: u32,
    position: Option<&mut MaybeUninit<Box<hanoi_position>>>,
) -> hanoi_status {
    guard(|| {
        let largest_first = unsafe { array(largest_first, disks, "largest_first") }?;
        let built = Position::from_pegs(largest_first, peg_number(pegs))?;
        required!(position).put(Box::new(hanoi_position(built)))
    })
}

/// The number of disks.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_position_disks(
    position: Option<&hanoi_position>,
    disks: Option<&mut MaybeUninit<u32>>,
) -> hanoi_status {
    guard(|| required!(disks).put(required!(position).0.disks()))
}

/// The number of pegs.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_position_pegs(
    position: Option<&hanoi_position>,
    pegs: Option<&mut MaybeUninit<u32>>,
) -> hanoi_status {
    guard(|| required!(pegs).put(required!(position).0.pegs().into()))
}

/// The peg of `disk`, or HANOI_OUT_OF_RANGE.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_position_peg_of(
    position: Option<&hanoi_position>,
    disk: u32,
    peg: Option<&mut MaybeUninit<u8>>,
) -> hanoi_status {
    guard(|| {
        let found = required!(position).0.peg_of(disk);
        required!(peg).put(found.ok_or_else(|| no_such("disk", disk))?)
    })
}

/// The disks on `peg`, from the bottom up, or HANOI_OUT_OF_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_position_stack(
    position: Option<&hanoi_position>,
    peg: u32,
    buffer: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, Some(required!(count))) }?;
        let stack = required!(position).0.stacks().into_iter().nth(peg as usize);
        buffer.put_all(stack.ok_or_else(|| no_such("peg", peg))?.into_iter())
    })
}

/// The word: one letter a disk, largest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_position_to_string(
    position: Option<&hanoi_position>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(&required!(position).0)
    })
}

/// Whether two positions have the same pegs, with the same disks on them.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_position_equal(
    position: Option<&hanoi_position>,
    other: Option<&hanoi_position>,
    equal: Option<&mut MaybeUninit<bool>>,
) -> hanoi_status {
    guard(|| required!(equal).put(required!(position).0 == required!(other).0))
}

/// Frees a position.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_position_free(position: Option<Box<hanoi_position>>) {
    drop(position);
}
