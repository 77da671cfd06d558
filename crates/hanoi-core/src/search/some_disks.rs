//! Searches that leave some disks out, for puzzles in which those never have to move.

use super::{
    bidirectional::INFINITY,
    job::Job,
    key::Packing,
    memory::Stoppable,
    query::{Outcome, Query},
    strategy::search_with_kernel,
};
use crate::{Move, Rules, model::peg::PegSet};

/// Searches with all the disks if a key holds them, and otherwise with those nearest the tops of
/// their pegs. Leaving disks out never lengthens a solution, so the bound holds; the moves count if
/// the rest allow them.
pub(super) fn search_uppermost(query: Query, job: &Job) -> Stoppable<Outcome> {
    let Query { rules, start, goal, .. } = query;
    if start.len() <= Packing::capacity(rules.pegs()) {
        return search_with_kernel(query, job);
    }
    let (in_start, in_goal) = (disks_above(start), disks_above(goal));
    let mut chosen: Vec<_> = (0..start.len()).collect();
    chosen.sort_by_key(|&disk| (start[disk] == goal[disk], in_start[disk].min(in_goal[disk])));
    chosen.truncate(Packing::capacity(rules.pegs()));
    chosen.sort_unstable();
    let outcome = search_among(&chosen, Query { wants_moves: true, ..query }, job)?;
    let holds = outcome.lower_bound == INFINITY || leads(start, &outcome.moves, goal);
    Ok(if holds { outcome } else { Outcome::at_least(outcome.lower_bound) })
}

/// Looks for a solution that keeps off the pegs whose disks are the same at both ends. Another may
/// be shorter, so this gives no lower bound.
///
/// Small disks block their peg the most, so their pegs are given up first, one more each time.
pub(super) fn search_around_parked(mut query: Query, job: &Job) -> Stoppable<Outcome> {
    let Query { rules, start, goal, .. } = query;
    let changed = start.iter().zip(goal).filter(|(from, to)| from != to);
    let in_use: PegSet = changed.flat_map(|(&from, &to)| [from, to]).collect();
    let (mut parked, mut best) = (PegSet::default(), Outcome::default());
    for &peg in start {
        if in_use.contains(peg) || parked.contains(peg) {
            continue;
        }
        parked = parked.with(peg);
        let allows = |a, b| rules.allows(a, b) && !parked.contains(a) && !parked.contains(b);
        let fewer_pegs = Rules::from_fn(rules.pegs(), allows).expect("the same number of pegs");
        let others: Vec<_> =
            (0..start.len()).filter(|&disk| !parked.contains(start[disk])).collect();
        let outcome = search_among(&others, Query { rules: &fewer_pegs, ..query }, job)?;
        if let Some(length) = outcome.length {
            (query.upper_bound, best) = (length, Outcome { lower_bound: 0, ..outcome });
        }
    }
    Ok(best)
}

/// Searches with only the `chosen` disks, and gives the moves under their own numbers.
fn search_among(chosen: &[usize], query: Query, job: &Job) -> Stoppable<Outcome> {
    let [start, goal] =
        [query.start, query.goal].map(|end| Vec::from_iter(chosen.iter().map(|&disk| end[disk])));
    let mut outcome = search_uppermost(Query { start: &start, goal: &goal, ..query }, job)?;
    for played in &mut outcome.moves {
        let disk = chosen[played.disk() as usize - 1] as u32 + 1;
        *played = Move::new(disk, played.source(), played.target());
    }
    Ok(outcome)
}

/// How many disks lie on each disk.
fn disks_above(by_disk: &[u8]) -> Vec<usize> {
    let mut heights = [0; 1 << u8::BITS];
    let above = |&peg: &u8| {
        heights[usize::from(peg)] += 1;
        heights[usize::from(peg)] - 1
    };
    by_disk.iter().map(above).collect()
}

/// Whether no smaller disk is in the way of any move, and the moves end at the goal.
fn leads(start: &[u8], moves: &[Move], goal: &[u8]) -> bool {
    let mut position = start.to_vec();
    let all_legal = moves.iter().all(|played| {
        let disk = played.disk() as usize - 1;
        position[disk] = played.target();
        !position[..disk].iter().any(|&peg| peg == played.source() || peg == played.target())
    });
    all_legal && position == goal
}
