//! A puzzle being played.

use std::mem::MaybeUninit;

use hanoi_core::{Game, Move};

use crate::{
    pointers::{Buffer, Put},
    position::{hanoi_position, peg_number},
    puzzle::hanoi_puzzle,
    search::{hanoi_search, or_default},
    single_move::hanoi_move,
    status::{Outcome, guard, hanoi_status, latest_fault, present},
    verdicts::hanoi_fault_kind,
};

/// A puzzle and the moves played on it so far. Playing or undoing a move takes constant time.
pub struct hanoi_game(Game);

fn put_if_wanted(place: Option<&mut MaybeUninit<hanoi_move>>, single: Move) -> Outcome {
    place.map_or(Ok(()), |place| place.put(single.into()))
}

/// A game at the puzzle's start.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_game(
    puzzle: Option<&hanoi_puzzle>,
    game: Option<&mut MaybeUninit<Box<hanoi_game>>>,
) -> hanoi_status {
    guard(|| required!(game).put(Box::new(hanoi_game(required!(puzzle).0.game()))))
}

/// A second game with the same moves, which goes on by itself.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_copy(
    game: Option<&hanoi_game>,
    copy: Option<&mut MaybeUninit<Box<hanoi_game>>>,
) -> hanoi_status {
    guard(|| required!(copy).put(Box::new(hanoi_game(required!(game).0.clone()))))
}

/// Where the disks stand now.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_position(
    game: Option<&hanoi_game>,
    position: Option<&mut MaybeUninit<Box<hanoi_position>>>,
) -> hanoi_status {
    guard(|| required!(position).put(Box::new(hanoi_position(required!(game).0.position()))))
}

/// The moves played and not taken back, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_game_moves(
    game: Option<&hanoi_game>,
    buffer: *mut hanoi_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, Some(required!(count))) }?;
        buffer.put_all(required!(game).0.moves().iter().map(|&played| played.into()))
    })
}

/// Whether the disks stand at the goal. Play may go on from there.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_is_solved(
    game: Option<&hanoi_game>,
    is_solved: Option<&mut MaybeUninit<bool>>,
) -> hanoi_status {
    guard(|| required!(is_solved).put(required!(game).0.is_solved()))
}

/// Every legal move, by source peg and then by target peg. There are at most
/// HANOI_MAX_ALLOWED_MOVES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_game_allowed_moves(
    game: Option<&hanoi_game>,
    buffer: *mut hanoi_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, Some(required!(count))) }?;
        buffer.put_all(required!(game).0.allowed_moves().into_iter().map(hanoi_move::from))
    })
}

/// Moves the top disk of `source` to `target`, and gives that move; `played` may be NULL. A move
/// against the rules changes nothing, and is HANOI_ILLEGAL_MOVE.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_play(
    game: Option<&mut hanoi_game>,
    source: u32,
    target: u32,
    played: Option<&mut MaybeUninit<hanoi_move>>,
) -> hanoi_status {
    guard(|| put_if_wanted(played, required!(game).0.play(peg_number(source), peg_number(target))?))
}

/// The rule that was broken, if this thread's latest failure was HANOI_ILLEGAL_MOVE; otherwise
/// HANOI_NO_VALUE.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_error_fault(
    kind: Option<&mut MaybeUninit<hanoi_fault_kind>>,
) -> hanoi_status {
    let why_not = "the latest failure was not an illegal move";
    guard(|| required!(kind).put(present(latest_fault(), why_not)?.into()))
}

/// Takes back the last move, under any rules, and gives it as it was played; `undone` may be
/// NULL. With no move to take back, it is HANOI_NO_VALUE.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_undo(
    game: Option<&mut hanoi_game>,
    undone: Option<&mut MaybeUninit<hanoi_move>>,
) -> hanoi_status {
    guard(|| put_if_wanted(undone, present(required!(game).0.undo(), "there is no move to undo")?))
}

/// The first move of the best solution known from here; following hints reaches the goal. It
/// solves once, and again only after the player leaves that solution. `search` may be NULL.
///
/// It is never HANOI_LIMIT. It is HANOI_NO_VALUE at the goal, and where one-way rules leave only a
/// search to find a way and that reaches its limit. With no way at all, it is HANOI_UNREACHABLE.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_hint(
    game: Option<&mut hanoi_game>,
    search: Option<&hanoi_search>,
    hint: Option<&mut MaybeUninit<hanoi_move>>,
) -> hanoi_status {
    guard(|| {
        let (game, hint) = (&mut required!(game).0, required!(hint));
        let why_not = match game.is_solved() {
            true => "the game is solved",
            false => "no way to the goal was found within the limits of the search",
        };
        hint.put(present(game.hint(&or_default(search))?, why_not)?.into())
    })
}

/// Frees a game.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_game_free(game: Option<Box<hanoi_game>>) {
    drop(game);
}
