//! A lazy solution.

use std::mem::MaybeUninit;

use hanoi_core::{Count, Solution, Solver};
use libc::{c_char, c_void};

use crate::{
    pointers::{Buffer, Put, array, string},
    position::hanoi_position,
    single_move::hanoi_move,
    status::{Outcome, guard, hanoi_status, narrow, present},
};

/// The moves that solve a puzzle, or a slice of them, worked out only when asked for. Any move
/// or position costs time linear in the disks, whatever its index. It never changes.
pub struct hanoi_solution(pub(crate) Solution);

/// What found a solution.
#[repr(i32)]
pub enum hanoi_solver {
    /// The recurrence for three pegs, which is always shortest.
    HANOI_SOLVER_RECURRENCE = 0,
    /// Frame-Stewart, for a tower on four or more pegs under free rules.
    HANOI_SOLVER_FRAME_STEWART = 1,
    /// The recurrence for a tower from leaf to leaf of a four-peg star, which is always shortest.
    HANOI_SOLVER_STAR = 2,
    /// The exact search. It found the moves, or showed that the construction's are the fewest.
    HANOI_SOLVER_SEARCH = 3,
    /// The near-shortest solver, where the exact search could not finish.
    HANOI_SOLVER_NEAR_SHORTEST = 4,
    /// The construction, which needs no search.
    HANOI_SOLVER_CONSTRUCTION = 5,
}

/// What found the whole solution.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_solver(
    solution: Option<&hanoi_solution>,
    solver: Option<&mut MaybeUninit<hanoi_solver>>,
) -> hanoi_status {
    use hanoi_solver::*;
    guard(|| {
        required!(solver).put(match required!(solution).0.solver() {
            Solver::Recurrence => HANOI_SOLVER_RECURRENCE,
            Solver::FrameStewart => HANOI_SOLVER_FRAME_STEWART,
            Solver::Star => HANOI_SOLVER_STAR,
            Solver::Search => HANOI_SOLVER_SEARCH,
            Solver::NearShortest => HANOI_SOLVER_NEAR_SHORTEST,
            _ => HANOI_SOLVER_CONSTRUCTION,
        })
    })
}

/// The number of moves.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_length(
    solution: Option<&hanoi_solution>,
    length: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| required!(length).put(narrow(required!(solution).0.length())?))
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_length_decimal(
    solution: Option<&hanoi_solution>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(required!(solution).0.length())
    })
}

/// Whether a theorem or a finished search shows that nothing is shorter.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_proven(
    solution: Option<&hanoi_solution>,
    proven: Option<&mut MaybeUninit<bool>>,
) -> hanoi_status {
    guard(|| required!(proven).put(required!(solution).0.proven()))
}

/// A length that no way between the solution's ends can beat: its own, where it is proven.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_lower_bound(
    solution: Option<&hanoi_solution>,
    lower_bound: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| required!(lower_bound).put(narrow(&required!(solution).0.lower_bound())?))
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_lower_bound_decimal(
    solution: Option<&hanoi_solution>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(required!(solution).0.lower_bound())
    })
}

/// The move at `index`; the first is at 0.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_get(
    solution: Option<&hanoi_solution>,
    index: u64,
    found: Option<&mut MaybeUninit<hanoi_move>>,
) -> hanoi_status {
    guard(|| required!(found).put(required!(solution).0.get(&index.into())?.into()))
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_get_decimal(
    solution: Option<&hanoi_solution>,
    index: *const c_char,
    found: Option<&mut MaybeUninit<hanoi_move>>,
) -> hanoi_status {
    guard(|| {
        let index = unsafe { string(index, "index") }?.parse()?;
        required!(found).put(required!(solution).0.get(&index)?.into())
    })
}

/// The position after that many moves, from none to all of them.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_position_after(
    solution: Option<&hanoi_solution>,
    moves: u64,
    position: Option<&mut MaybeUninit<Box<hanoi_position>>>,
) -> hanoi_status {
    guard(|| {
        let reached = required!(solution).0.position_after(&moves.into())?;
        required!(position).put(Box::new(hanoi_position(reached)))
    })
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_position_after_decimal(
    solution: Option<&hanoi_solution>,
    moves: *const c_char,
    position: Option<&mut MaybeUninit<Box<hanoi_position>>>,
) -> hanoi_status {
    guard(|| {
        let moves = unsafe { string(moves, "moves") }?.parse()?;
        let reached = required!(solution).0.position_after(&moves)?;
        required!(position).put(Box::new(hanoi_position(reached)))
    })
}

fn index_of(
    solution: Option<&hanoi_solution>,
    position: Option<&hanoi_position>,
) -> Outcome<Count> {
    let index = required!(solution).0.index_of(&required!(position).0)?;
    present(index, "the position is not on this solution")
}

/// The number of moves after which the solution stands at `position`, or HANOI_NO_VALUE.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_index_of(
    solution: Option<&hanoi_solution>,
    position: Option<&hanoi_position>,
    index: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| required!(index).put(narrow(&index_of(solution, position)?)?))
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_index_of_decimal(
    solution: Option<&hanoi_solution>,
    position: Option<&hanoi_position>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(index_of(solution, position)?)
    })
}

/// The moves from index `first` up to but not including `end`, as lazy as the whole.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_slice(
    solution: Option<&hanoi_solution>,
    first: u64,
    end: u64,
    slice: Option<&mut MaybeUninit<Box<hanoi_solution>>>,
) -> hanoi_status {
    guard(|| {
        let part = required!(solution).0.slice(Count::from(first)..Count::from(end))?;
        required!(slice).put(Box::new(hanoi_solution(part)))
    })
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_slice_decimal(
    solution: Option<&hanoi_solution>,
    first: *const c_char,
    end: *const c_char,
    slice: Option<&mut MaybeUninit<Box<hanoi_solution>>>,
) -> hanoi_status {
    guard(|| {
        let first: Count = unsafe { string(first, "first") }?.parse()?;
        let end: Count = unsafe { string(end, "end") }?.parse()?;
        required!(slice).put(Box::new(hanoi_solution(required!(solution).0.slice(first..end)?)))
    })
}

/// A form to save, which every later release reads, in any language. It is small where a formula
/// gives the moves, and otherwise holds the moves or the steps that make them. It adds no NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_to_bytes(
    solution: Option<&hanoi_solution>,
    buffer: *mut c_void,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer.cast(), capacity, Some(required!(count))) }?;
        buffer.put_all(required!(solution).0.to_bytes().into_iter())
    })
}

/// Reads `size` bytes that hanoi_solution_to_bytes wrote, and refuses what has been damaged. It
/// never searches for the moves: they are replayed, or a formula gives them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_solution_from_bytes(
    bytes: *const c_void,
    size: usize,
    solution: Option<&mut MaybeUninit<Box<hanoi_solution>>>,
) -> hanoi_status {
    guard(|| {
        let loaded = Solution::from_bytes(unsafe { array(bytes.cast(), size, "bytes") }?)?;
        required!(solution).put(Box::new(hanoi_solution(loaded)))
    })
}

/// Frees a solution.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_solution_free(solution: Option<Box<hanoi_solution>>) {
    drop(solution);
}
