//! Finds what would print an output: a known mistake, or a right program for another puzzle.

use hanoi_core::{Position, Puzzle, WrittenMove};

use super::{catalogue, loops::Loop, mistake::Finding};
use crate::{
    program::{Print, Program},
    tower::Tower,
};

/// Each mistake that prints just these moves, the likelier first.
pub(super) fn known_mistakes(puzzle: &Puzzle, moves: &[WrittenMove]) -> Vec<Finding> {
    let Some(tower) = Tower::classic(puzzle) else { return Vec::new() };
    let right = Program::right(tower);
    let one = catalogue::with_one_slip(&right, moves.len());
    let two = catalogue::swapped_in_both_calls(&right);
    // A simpler account hides those that need two slips, or disks that count from 0.
    for (suspects, with_loops, first_disk) in
        [(&one, true, 1), (&two, false, 1), (&one, true, 0), (&two, false, 0)]
    {
        let fits = |run: &dyn Fn(Print) -> bool| prints(run, moves, first_disk);
        let programs =
            suspects.iter().filter(|(it, _)| fits(&|print| it.run(puzzle.rules(), print)));
        let loops =
            Loop::suspects(tower).filter(|(it, _)| with_loops && fits(&|print| it.run(print)));
        let mut found = Vec::from_iter(programs.map(|it| it.1.clone()).chain(loops.map(|it| it.1)));
        found.dedup();
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

/// Whether a program prints these moves and no others. It runs only as far as they agree.
fn prints(run: &dyn Fn(Print) -> bool, moves: &[WrittenMove], first_disk: i64) -> bool {
    let mut moves = moves.iter();
    let agrees = &mut |disk: i64, source, target| {
        moves.next().is_some_and(|written| {
            written.disk.is_none_or(|it| i64::from(it) == disk - 1 + first_disk)
                && written.source.is_none_or(|it| it == source)
                && written.target == target
        })
    };
    run(agrees) && moves.next().is_none()
}

/// The one tower that the moves could take from a peg to another, under the puzzle's rules.
pub(super) fn tower_moved(puzzle: &Puzzle, moves: &[WrittenMove]) -> Option<Puzzle> {
    let source = moves.first()?.source.or(puzzle.start().tower_peg())?;
    let first_disk = u32::from(moves[0].disk != Some(0));
    let largest_named = moves.iter().map(|it| it.disk?.checked_add(1 - first_disk)).max()?;
    // Without their numbers, the disks are as many as the first peg has to give.
    let taken = moves.iter().scan(0, |taken, it| {
        *taken += i64::from(it.source == Some(source)) - i64::from(it.target == source);
        Some(*taken)
    });
    let disks =
        largest_named.or(taken.max()?.try_into().ok()).filter(|&it| it <= super::MAX_DISKS)?;
    let on = |peg| Position::tower(disks, puzzle.pegs(), peg).ok();
    Puzzle::new(puzzle.rules().clone(), on(source)?, on(moves.last()?.target)?).ok()
}
