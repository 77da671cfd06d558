//! Decides whether a bidirectional search can finish, on which disks, and with which kernel.
//!
//! Where that is in doubt, it first solves the puzzle with some disks left out. That never makes a
//! solution longer, so it gives a true lower bound, and the memory that it took shows whether the
//! whole can fit. If not, the puzzle may still be an easy one among many disks, and gets a brief try.

use super::{
    bitset, faces, half_way,
    job::Job,
    key::Packing,
    memory::{Stop, Stoppable},
    query::{Found, Outcome, Query, is_connected},
    simd::Simd,
};
use crate::{
    Move, Rules,
    model::{peg::PegSet, position::misplaced},
};

/// A trial that needs fewer bytes says too little about how the search grows.
const SIGNIFICANT_BYTES: u64 = 1 << 20;
/// Trials leave out at least this many disks, which makes their cost a few per cent.
const LEFT_OUT: usize = 3;
/// A hopeless search still gets this much, which takes a fraction of a second. It proves every row
/// of `short_ways.tsv`.
const MEMORY_FOR_A_TRY: u64 = 32 << 20;

/// The bytes within which a search of these disks is sure to finish.
pub(super) fn most_memory(pegs: u8, disks: usize) -> u64 {
    if pegs == 4 { faces::most_memory(disks) } else { bitset::most_memory(pegs, disks) }
}

#[derive(Clone, Copy)]
pub(crate) enum Algorithm {
    /// From both ends, for any puzzle.
    Bidirectional,
    /// Only for a tower on five or more pegs under free rules.
    HalfWay,
}

impl Algorithm {
    /// The query's ends must differ in their largest disk.
    pub(super) fn search(self, query: Query, job: &Job) -> Stoppable<Outcome> {
        match self {
            Self::Bidirectional => search_if_feasible(query, job),
            Self::HalfWay => half_way::search(query, job),
        }
    }
}

fn search_if_feasible(query: Query, job: &Job) -> Stoppable<Outcome> {
    // On four pegs, the first few levels show better than trials whether any puzzle of its size fits.
    if query.rules.pegs() == 4
        && (1..=Packing::capacity(4)).contains(&query.start.len())
        && let Some(outcome) = faces::search(query, false, Simd::best(), job)?
    {
        return Ok(outcome);
    }
    let (floor, hopeless) = trials(query, job)?;
    let mut outcome = if floor >= query.upper_bound {
        Outcome::default()
    } else if hopeless {
        job.meter.capped(MEMORY_FOR_A_TRY, || search_briefly(query, floor, job))?
    } else {
        search_uppermost(query, job)?
    };
    outcome.lower_bound = outcome.lower_bound.max(floor);
    Ok(outcome)
}

/// The trials take each smaller disk to double the work, which is false while it stays parked.
fn search_briefly(query: Query, floor: u64, job: &Job) -> Stoppable<Outcome> {
    let around = search_around_parked(query, job)?;
    let upper_bound = around.length.unwrap_or(query.upper_bound);
    if floor >= upper_bound {
        return Ok(around);
    }
    let whole = search_uppermost(Query { upper_bound, ..query }, job)?;
    Ok(if whole.length.is_some() {
        whole
    } else {
        Outcome { lower_bound: whole.lower_bound, ..around }
    })
}

/// The disks must fit a key.
fn search_with_kernel(query: Query, job: &Job) -> Stoppable<Outcome> {
    let (start, goal) = misplaced(query.start, query.goal);
    let query = Query { start, goal, ..query };
    let outcome = if start.is_empty() {
        Ok(Outcome { length: Some(0), ..Outcome::default() })
    } else if query.rules.pegs() == 4 {
        faces::search(query, true, Simd::best(), job).map(Option::unwrap_or_default)
    } else {
        bitset::search(query, job)
    };
    if outcome == Err(Stop::Limit) { Ok(Outcome::default()) } else { outcome }
}

/// Solves the largest few disks alone, for a lower bound and to see whether the whole plainly
/// cannot fit. Each smaller disk multiplies the memory by about three, so doubling errs towards
/// trying.
fn trials(query: Query, job: &Job) -> Stoppable<(u64, bool)> {
    let Query { rules, start, goal, .. } = query;
    let (disks, limit, mut floor) = (start.len(), job.meter.limit(), 0);
    if most_memory(rules.pegs(), disks) <= limit {
        return Ok((0, false));
    }
    let most = disks.saturating_sub(LEFT_OUT).min(Packing::capacity(rules.pegs()));
    for large in (2 - most % 2..=most).step_by(2) {
        let small = disks - large;
        let (start_large, goal_large) = (&start[small..], &goal[small..]);
        let trial = Query { start: start_large, goal: goal_large, wants_moves: false, ..query };
        let Outcome { lower_bound, length, memory, .. } = search_with_kernel(trial, job)?;
        let misplaced_small = start[..small].iter().zip(goal).filter(|(a, b)| a != b).count();
        floor = floor.max(lower_bound.saturating_add(misplaced_small as u64));
        let grown = |by: u8| memory.saturating_mul(u64::from(by).saturating_pow(small as u32));
        if length != Some(lower_bound) || memory >= SIGNIFICANT_BYTES && grown(2) > limit {
            // As many of the smallest disks may show at the same cost that there is no path at all.
            if floor < query.upper_bound && !is_connected(rules) {
                let trial = Query { start: &start[..large], goal: &goal[..large], ..trial };
                floor = floor.max(search_with_kernel(trial, job)?.lower_bound);
            }
            return Ok((floor, true));
        }
        if memory >= SIGNIFICANT_BYTES && grown(rules.pegs()) <= limit {
            break;
        }
    }
    Ok((floor, false))
}

/// Searches with all the disks if a key holds them, and otherwise with those nearest the tops of
/// their pegs. Leaving disks out never lengthens a solution, so the bound holds; the moves count if
/// the rest allow them.
fn search_uppermost(query: Query, job: &Job) -> Stoppable<Outcome> {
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
    let holds = matches!(&outcome.found, Some(Found::Moves(moves)) if leads(start, moves, goal));
    Ok(if holds { outcome } else { Outcome::at_least(outcome.lower_bound) })
}

/// Looks for a solution that keeps off the pegs whose disks are the same at both ends. Another may
/// be shorter, so this gives no lower bound.
///
/// Small disks block their peg the most, so their pegs are given up first, one more each time.
fn search_around_parked(mut query: Query, job: &Job) -> Stoppable<Outcome> {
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
    let (found, _account) = (outcome.found.take(), job.meter.open_account());
    outcome.with_moves(query, job, |moves| {
        found.inspect(|it| it.push_moves(moves));
        for played in moves {
            let disk = chosen[played.disk() as usize - 1] as u32 + 1;
            *played = Move::new(disk, played.source(), played.target());
        }
        Ok(())
    })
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
