//! Towers under free rules on five or more pegs, where only half of the way needs a search.
//!
//! Before the largest disk first moves, the others must clear its peg and one more. If that takes h
//! moves at best, then so does the part after its last move, which is the same task backwards. And
//! h moves, the largest disk, and their mirror image are a solution. So the shortest has 2h + 1.
//!
//! Each `sweep` asks whether some number of moves is enough for that half. The number grows from
//! sweep to sweep, so that a search which stops early has a bound to show.

mod bundle;
mod frontier;
mod pattern_table;
mod sweep;
#[cfg(test)]
mod tests;

use super::{
    job::Job,
    memory::{Stop, Stoppable},
    query::{Outcome, Query},
};
use crate::Move;
use bundle::MoveMasks;
use pattern_table::PatternTable;
use sweep::Sweep;

/// Six more moves cost five times as much or more, so the earlier sweeps add little to the last.
const MOVES_PER_SWEEP: u64 = 6;
/// A table takes at most a third of the limit.
const TABLES_IN_LIMIT: u64 = 3;
/// A table pays for itself in the next sweep if it has about this many entries for each bundle of
/// the last one.
const ENTRIES_PER_BUNDLE: u64 = 256;

pub(super) fn search(query: Query, job: &Job) -> Stoppable<Outcome> {
    let disks = query.start.len() - 1;
    let mut outcome = Outcome::at_least(whole(disks as u64));
    if is_hopeless(query, job.meter.limit()) {
        return Ok(outcome);
    }
    // Towers that a bundle cannot hold are either proven by counting or far out of reach.
    let Some(move_masks) = MoveMasks::new(query.rules.pegs(), disks) else { return Ok(outcome) };
    match tighten(&mut outcome, &move_masks, query, job) {
        Ok(()) | Err(Stop::Limit) => Ok(outcome),
        Err(stop) => Err(stop),
    }
}

/// The length of a solution whose first half has so many moves.
fn whole(half: u64) -> u64 {
    2 * half + 1
}

/// Raises the lower bound until it reaches a solution or the upper bound.
fn tighten(
    outcome: &mut Outcome,
    move_masks: &MoveMasks,
    query: Query,
    job: &Job,
) -> Stoppable<()> {
    let longest = query.upper_bound.saturating_sub(2) / 2;
    let (mut table, mut account) = (None::<PatternTable>, job.meter.open_account());
    let mut entries = 0;
    while outcome.lower_bound < query.upper_bound {
        job.reach(outcome.lower_bound);
        let disks = PatternTable::disks_within(entries, move_masks);
        let table = match table {
            Some(ref table) if table.disks() >= disks => table,
            _ => {
                drop((table.take(), account));
                account = job.meter.open_account();
                table.insert(PatternTable::new(move_masks.pegs, disks, job)?)
            }
        };
        // The steps are laid out so that the last sweep is a full step above the one before.
        let fewest = outcome.lower_bound / 2;
        let most = fewest + (longest - fewest) % MOVES_PER_SWEEP;
        let sweep = Sweep { move_masks, table, fewest, most };
        let swept = sweep.run(job)?;
        if let Some(half) = swept.half {
            let found = Outcome { length: Some(whole(half)), ..Outcome::at_least(whole(half)) };
            *outcome = found.with_moves(query, job, |moves| {
                let first_half = Sweep { most: half, ..sweep }.moves(job)?.ok_or(Stop::Limit)?;
                mirror(&first_half, query, moves);
                Ok(())
            })?;
            break;
        }
        outcome.lower_bound = whole(most + 1);
        let room = job.meter.limit() / TABLES_IN_LIMIT;
        entries = swept.bundles.saturating_mul(ENTRIES_PER_BUNDLE).min(room);
    }
    Ok(())
}

/// Whether the tower plainly cannot fit. The cost depends only on the pegs and disks, so it is
/// known from measurement: these towers take about a gibibyte, and each further disk takes four
/// times as much or more. Three errs towards trying.
fn is_hopeless(Query { rules, start, .. }: Query, limit: u64) -> bool {
    let measured = match rules.pegs() {
        5 => 22,
        6 => 19,
        // Counting proves 21 disks on seven pegs, but a search of 22 passes 2 GiB.
        _ => 21,
    };
    let further = start.len().saturating_sub(measured) as u32;
    further > 0 && 3u64.saturating_pow(further) > limit >> 30
}

/// Lists the whole solution, from a first half on the pegs as a bundle numbers them.
fn mirror(half: &[Move], Query { rules, start, goal, .. }: Query, moves: &mut Vec<Move>) {
    let (source, target) = (start[0], goal[0]);
    let spare = (0..rules.pegs()).filter(|&peg| peg != source && peg != target);
    let [there, back] = [[target, source], [source, target]]
        .map(|cleared| spare.clone().chain(cleared).collect::<Vec<_>>());
    let on = |pegs: &[u8], disk, from: u8, to: u8| {
        Move::new(disk, pegs[usize::from(from)], pegs[usize::from(to)])
    };
    moves.extend(half.iter().map(|it| on(&there, it.disk(), it.source(), it.target())));
    moves.push(Move::new(start.len() as u32, source, target));
    moves.extend(half.iter().rev().map(|it| on(&back, it.disk(), it.target(), it.source())));
}
