//! Decides whether a search is worth starting, and chooses its kernel.
//!
//! It first solves the puzzle with some disks left out. That never makes a solution longer, so it
//! gives a true lower bound, and the memory that it took shows whether the whole can fit.

use super::{
    budget::{Stop, Stoppable},
    faces::{self, Lanes},
    job::Job,
    key::Packing,
    query::{Outcome, Query, is_connected},
    two_sided::NEVER,
    words,
};
use crate::{Move, Rules, model::position::misplaced};

/// A trial that needs fewer bytes says too little about how the search grows.
const TELLING: u64 = 1 << 20;
/// Trials leave out at least this many disks, which makes their cost a few per cent.
const LEFT_OUT: usize = 3;

/// The bytes within which a search of these disks is sure to finish.
pub(super) fn most_memory(rules: &Rules, disks: usize, limit: u64) -> u64 {
    if has_faces(rules) {
        faces::most_memory(rules, disks, limit)
    } else {
        words::most_memory(rules.pegs(), disks)
    }
}

fn has_faces(rules: &Rules) -> bool {
    rules.pegs() == 4 && is_connected(rules)
}

pub(super) fn search(query: Query, job: &Job) -> Stoppable<Outcome> {
    let (start, goal) = misplaced(query.start, query.goal);
    let query = Query { start, goal, ..query };
    let (floor, hopeless) = trials(query, job)?;
    let mut outcome = if hopeless || floor >= query.beat {
        Outcome::default()
    } else if start.len() > Packing::capacity(query.rules.pegs()) {
        search_uppermost(query, job)?
    } else {
        search_all(query, job)?
    };
    outcome.lower_bound = outcome.lower_bound.max(floor);
    Ok(outcome)
}

fn search_all(query: Query, job: &Job) -> Stoppable<Outcome> {
    let (start, goal) = misplaced(query.start, query.goal);
    let query = Query { start, goal, ..query };
    let outcome = if start.is_empty() {
        Ok(Outcome { length: Some(0), ..Outcome::default() })
    } else if has_faces(query.rules) {
        faces::search(query, Lanes::best(), job)
    } else {
        words::search(query, job)
    };
    if outcome == Err(Stop::Limit) { Ok(Outcome::default()) } else { outcome }
}

/// Solves the largest few disks alone, for a lower bound and to see whether the whole plainly
/// cannot fit. Each smaller disk multiplies the memory by about three, so doubling errs towards
/// trying.
fn trials(query: Query, job: &Job) -> Stoppable<(u64, bool)> {
    let Query { rules, start, goal, .. } = query;
    let (disks, limit, mut floor) = (start.len(), job.meter.limit(), 0);
    if most_memory(rules, disks, limit) <= limit {
        return Ok((0, false));
    }
    let most = disks.saturating_sub(LEFT_OUT).min(Packing::capacity(rules.pegs()));
    for large in (2 - most % 2..=most).step_by(2) {
        let small = disks - large;
        let (start_large, goal_large) = (&start[small..], &goal[small..]);
        let trial = Query { start: start_large, goal: goal_large, wants_moves: false, ..query };
        let Outcome { lower_bound, length, memory, .. } = search_all(trial, job)?;
        let astray = start[..small].iter().zip(goal).filter(|(a, b)| a != b).count();
        floor = floor.max(lower_bound.saturating_add(astray as u64));
        let grown = |by: u8| memory.saturating_mul(u64::from(by).saturating_pow(small as u32));
        if length != Some(lower_bound) || memory >= TELLING && grown(2) > limit {
            // As many of the smallest disks may show at the same cost that there is no way at all.
            if floor < query.beat && !is_connected(rules) {
                let trial = Query { start: &start[..large], goal: &goal[..large], ..trial };
                floor = floor.max(search_all(trial, job)?.lower_bound);
            }
            return Ok((floor, true));
        }
        if memory >= TELLING && grown(rules.pegs()) <= limit {
            break;
        }
    }
    Ok((floor, false))
}

/// With more disks than a key holds, searches those nearest the tops of their pegs. Leaving disks
/// out never lengthens a solution, so the bound holds; the moves count if the rest allow them.
fn search_uppermost(query: Query, job: &Job) -> Stoppable<Outcome> {
    let Query { rules, start, goal, .. } = query;
    let (in_start, in_goal) = (disks_above(start), disks_above(goal));
    let mut chosen: Vec<_> = (0..start.len()).collect();
    chosen.sort_by_key(|&disk| (start[disk] == goal[disk], in_start[disk].min(in_goal[disk])));
    chosen.truncate(Packing::capacity(rules.pegs()));
    chosen.sort_unstable();
    let [few_start, few_goal] =
        [start, goal].map(|end| chosen.iter().map(|&disk| end[disk]).collect::<Vec<_>>());
    let few = Query { start: &few_start, goal: &few_goal, wants_moves: true, ..query };
    let mut outcome = search_all(few, job)?;
    for played in &mut outcome.moves {
        let disk = chosen[played.disk() as usize - 1] as u32 + 1;
        *played = Move::new(disk, played.source(), played.target());
    }
    let holds = outcome.lower_bound == NEVER || leads(start, &outcome.moves, goal);
    Ok(if holds { outcome } else { Outcome::at_least(outcome.lower_bound) })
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
