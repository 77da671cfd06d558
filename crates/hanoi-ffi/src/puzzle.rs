//! A puzzle, and the questions that it answers.

use std::mem::MaybeUninit;

use hanoi_core::{Count, Puzzle, Rules};
use libc::{c_char, c_int};

use crate::{
    constants,
    pointers::{Buffer, Put, string},
    position::hanoi_position,
    search::{hanoi_search, or_default},
    single_move::hanoi_move,
    solution::hanoi_solution,
    status::{Outcome, guard, hanoi_status, narrow},
};

/// Rules, a start and a goal. It never changes.
pub struct hanoi_puzzle(pub(crate) Puzzle);

/// A tower of `disks` from peg A to peg C, on three pegs, with free moves.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_classic(
    disks: u32,
    puzzle: Option<&mut MaybeUninit<Box<hanoi_puzzle>>>,
) -> hanoi_status {
    guard(|| required!(puzzle).put(Box::new(hanoi_puzzle(Puzzle::classic(disks)?))))
}

/// The puzzle between two positions, under rules written as for hanoi_builder_rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_new(
    rules: *const c_char,
    start: Option<&hanoi_position>,
    goal: Option<&hanoi_position>,
    puzzle: Option<&mut MaybeUninit<Box<hanoi_puzzle>>>,
) -> hanoi_status {
    guard(|| {
        let (start, goal) = (required!(start).0.clone(), required!(goal).0.clone());
        let rules = Rules::parse(unsafe { string(rules, "rules") }?, start.pegs())?;
        required!(puzzle).put(Box::new(hanoi_puzzle(Puzzle::new(rules, start, goal)?)))
    })
}

/// The number of disks.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_disks(
    puzzle: Option<&hanoi_puzzle>,
    disks: Option<&mut MaybeUninit<u32>>,
) -> hanoi_status {
    guard(|| required!(disks).put(required!(puzzle).0.disks()))
}

/// The number of pegs.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_pegs(
    puzzle: Option<&hanoi_puzzle>,
    pegs: Option<&mut MaybeUninit<u32>>,
) -> hanoi_status {
    guard(|| required!(pegs).put(required!(puzzle).0.pegs().into()))
}

/// The rules, as hanoi_builder_rules reads them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_rules(
    puzzle: Option<&hanoi_puzzle>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(required!(puzzle).0.rules())
    })
}

/// Where the disks stand at first.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_start(
    puzzle: Option<&hanoi_puzzle>,
    start: Option<&mut MaybeUninit<Box<hanoi_position>>>,
) -> hanoi_status {
    guard(|| required!(start).put(Box::new(hanoi_position(required!(puzzle).0.start().clone()))))
}

/// Where the disks must end.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_goal(
    puzzle: Option<&hanoi_puzzle>,
    goal: Option<&mut MaybeUninit<Box<hanoi_position>>>,
) -> hanoi_status {
    guard(|| required!(goal).put(Box::new(hanoi_position(required!(puzzle).0.goal().clone()))))
}

/// Reads a position of this puzzle: a word, largest disk first ("AAC"); stacks, bottom first
/// ("[[3,2],[],[1]]"); one peg for the whole tower; or a word of digits ("113"), whose numbering
/// `first_peg`, a hanoi_first_peg, gives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_parse_position(
    puzzle: Option<&hanoi_puzzle>,
    text: *const c_char,
    first_peg: c_int,
    position: Option<&mut MaybeUninit<Box<hanoi_position>>>,
) -> hanoi_status {
    guard(|| {
        let text = unsafe { string(text, "text") }?;
        let parsed = required!(puzzle).0.parse_position(text, constants::first_peg(first_peg)?)?;
        required!(position).put(Box::new(hanoi_position(parsed)))
    })
}

/// A solution: a shortest one where hanoi_solution_proven says so. `search` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_solve(
    puzzle: Option<&hanoi_puzzle>,
    search: Option<&hanoi_search>,
    solution: Option<&mut MaybeUninit<Box<hanoi_solution>>>,
) -> hanoi_status {
    guard(|| {
        let (puzzle, solution) = (required!(puzzle), required!(solution));
        solution.put(Box::new(hanoi_solution(puzzle.0.solve(&or_default(search))?)))
    })
}

/// The solution of a three-peg tower under free rules, with its moves made by `method`, a
/// hanoi_method. Indexing, and streams that begin after the first move, use the formula.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_solve_with(
    puzzle: Option<&hanoi_puzzle>,
    method: c_int,
    solution: Option<&mut MaybeUninit<Box<hanoi_solution>>>,
) -> hanoi_status {
    guard(|| {
        let solved = required!(puzzle).0.solve_with(constants::method(method)?)?;
        required!(solution).put(Box::new(hanoi_solution(solved)))
    })
}

fn distance_from(
    puzzle: Option<&hanoi_puzzle>,
    position: Option<&hanoi_position>,
    search: Option<&hanoi_search>,
) -> Outcome<Count> {
    Ok(required!(puzzle).0.distance(&required!(position).0, &or_default(search))?)
}

/// The fewest moves from `position` to the goal. It is exact, or a failure. `search` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_distance(
    puzzle: Option<&hanoi_puzzle>,
    position: Option<&hanoi_position>,
    search: Option<&hanoi_search>,
    distance: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| required!(distance).put(narrow(&distance_from(puzzle, position, search)?)?))
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_distance_decimal(
    puzzle: Option<&hanoi_puzzle>,
    position: Option<&hanoi_position>,
    search: Option<&hanoi_search>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(distance_from(puzzle, position, search)?)
    })
}

/// Every move that begins a shortest way from `position` to the goal; none at the goal. There
/// are at most HANOI_MAX_ALLOWED_MOVES. `search` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_best_moves(
    puzzle: Option<&hanoi_puzzle>,
    position: Option<&hanoi_position>,
    search: Option<&hanoi_search>,
    buffer: *mut hanoi_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, Some(required!(count))) }?;
        let best = required!(puzzle).0.best_moves(&required!(position).0, &or_default(search))?;
        buffer.put_all(best.into_iter().map(hanoi_move::from))
    })
}

/// Every legal move in `position`, by source peg and then by target peg. There are at most
/// HANOI_MAX_ALLOWED_MOVES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_allowed_moves(
    puzzle: Option<&hanoi_puzzle>,
    position: Option<&hanoi_position>,
    buffer: *mut hanoi_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, Some(required!(count))) }?;
        let allowed = required!(puzzle).0.allowed_moves(&required!(position).0)?;
        buffer.put_all(allowed.into_iter().map(hanoi_move::from))
    })
}

/// The position after a move, as a new handle, or HANOI_ILLEGAL_MOVE with the reason.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_apply(
    puzzle: Option<&hanoi_puzzle>,
    position: Option<&hanoi_position>,
    played: hanoi_move,
    after: Option<&mut MaybeUninit<Box<hanoi_position>>>,
) -> hanoi_status {
    guard(|| {
        let reached = required!(puzzle).0.apply(&required!(position).0, played.into())?;
        required!(after).put(Box::new(hanoi_position(reached)))
    })
}

/// Frees a puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_free(puzzle: Option<Box<hanoi_puzzle>>) {
    drop(puzzle);
}
