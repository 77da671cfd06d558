//! What earlier queries have learnt about a goal, shared by the whole process.
//!
//! Answers are remembered. Once the searches towards a goal have cost as much as a table of every
//! position's distance would, the table is built: one query never pays for it, and many pay at
//! most double. Neither changes a result, since a table is used only where a search cannot fail.

use rustc_hash::FxHashMap;

use super::{
    cache::{Cache, partition_size},
    job::Job,
    key::{digits, number, tops},
    memory::{Stop, Stoppable},
    query::{INFINITY, Outcome, Query},
    strategy::{self, Algorithm},
};
use crate::Rules;

// Work is counted in what a table costs to build for one position and peg, which is about 20 ns.
const WORK_PER_TICK: u64 = 8;
/// Setting up even the smallest search costs this much.
const TICKS_PER_SEARCH: u64 = 64;

const UNREACHED: u32 = u32::MAX;
/// A generous size for an answer, beside the disks of its start and goal.
const ANSWER_BYTES: u64 = 256;

static GOALS: Cache<(Rules, Vec<u8>), Goal> = Cache::new();

/// A start, the upper bound and the memory limit: all else that an outcome depends on.
type Asked = (Vec<u8>, u64, u64);

#[derive(Clone)]
struct Answer {
    /// There is none if the search ran out of its work budget.
    outcome: Option<Outcome>,
    ticks: u64,
}

#[derive(Default)]
struct Goal {
    answers: FxHashMap<Asked, Answer>,
    /// The work spent searching since the table was last attempted.
    work: u64,
    /// Each position's distance, by its number.
    table: Option<Vec<u32>>,
}

/// Answers a query that wants no moves, and whose ends differ in their largest disk.
pub(super) fn search(algorithm: Algorithm, query: Query, mut job: Job) -> Stoppable<Outcome> {
    let Query { rules, start, goal, upper_bound, .. } = query;
    let (limit, share) = (job.meter.limit(), job.call.search.budget.for_keeping());
    let positions = u64::from(rules.pegs()).saturating_pow(start.len() as u32);
    let table_bytes = positions.saturating_mul(size_of::<u32>() as u64);
    let may_use_table = table_bytes <= partition_size(share) / 2
        && strategy::most_memory(rules.pegs(), start.len()) <= limit / 4;
    // Where there may be a table, any number of queries cost at most two tables. They are free of
    // charge, or else a result would depend on whether the table has been built yet.
    let work_budget = job.call.work_budget.filter(|_| !may_use_table);
    if work_budget.is_none() {
        job.most_ticks = u64::MAX;
    }
    let job = &job;
    let pay_for = |Answer { outcome, ticks }| {
        work_budget.inspect(|it| it.spend(TICKS_PER_SEARCH + ticks));
        Ok(outcome.filter(|_| ticks <= job.most_ticks).unwrap_or_default())
    };
    if job.most_ticks == 0 {
        return Err(Stop::Limit);
    }
    let (name, asked) = ((rules.clone(), goal.to_vec()), (start.to_vec(), upper_bound, limit));
    let recalled = GOALS.get(share, &name, |known| match &known.table {
        Some(table) if may_use_table => {
            Some(Answer { outcome: Some(look_up(table, query)), ticks: 0 })
        }
        _ => known.answers.get(&asked).cloned(),
    });
    // A search that ran out of work is tried again only with more.
    if let Some(answer) =
        recalled.flatten().filter(|it| it.outcome.is_some() || it.ticks > job.most_ticks)
    {
        return pay_for(answer);
    }

    let outcome = match job.retry_if_contended(|| algorithm.search(query, job)) {
        Ok(_) | Err(Stop::Limit) if job.is_out_of_work() && !job.call.is_out_of_time() => None,
        outcome => Some(Outcome { found: None, ..outcome? }),
    };
    // With more time, the same question may get a better answer.
    if job.call.is_out_of_time() {
        return Ok(outcome.unwrap_or_default());
    }
    let answer = Answer { outcome, ticks: job.ticks() };
    let table_is_due = GOALS.add(share, &name, ANSWER_BYTES + 2 * start.len() as u64, |known| {
        let cost = positions.saturating_mul(rules.pegs().into());
        let due = may_use_table && known.table.is_none() && known.work > cost;
        let work = WORK_PER_TICK.saturating_mul(TICKS_PER_SEARCH + answer.ticks);
        known.work = if due { 0 } else { known.work.saturating_add(work) };
        if known.answers.try_reserve(1).is_ok() {
            known.answers.insert(asked, answer.clone());
        }
        due
    });
    if table_is_due == Some(true) {
        let _account = job.meter.open_account();
        match build_table(rules, goal, positions as usize, job) {
            Ok(table) => _ = GOALS.add(share, &name, table_bytes, |it| it.table = Some(table)),
            Err(Stop::Cancelled) => return Err(Stop::Cancelled),
            Err(Stop::Limit | Stop::Contended) => {}
        }
    }
    pay_for(answer)
}

fn look_up(table: &[u32], query: Query) -> Outcome {
    match table[number(query.start, query.rules.pegs())] {
        UNREACHED => Outcome::at_least(INFINITY),
        moves => Outcome {
            length: Some(moves.into()).filter(|&moves| moves < query.upper_bound),
            ..Outcome::at_least(moves.into())
        },
    }
}

/// Plain breadth-first search backwards from the goal.
fn build_table(rules: &Rules, goal: &[u8], positions: usize, job: &Job) -> Stoppable<Vec<u32>> {
    let (pegs, arcs) = (rules.pegs(), rules.arcs().collect::<Vec<_>>());
    let weights: Vec<_> = (0..goal.len() as u32).map(|disk| u32::from(pegs).pow(disk)).collect();
    let (mut table, mut queue) = (Vec::new(), Vec::new());
    job.meter.reserve(&mut table, positions)?;
    job.meter.reserve(&mut queue, positions)?;
    table.resize(positions, UNREACHED);
    table[number(goal, pegs)] = 0;
    queue.push(number(goal, pegs) as u32);
    for index in 0..positions {
        let Some(&position) = queue.get(index) else { break };
        if index % 1024 == 0 {
            job.poll()?;
        }
        let tops = tops(digits(position, pegs, goal.len()));
        for &(source, target) in &arcs {
            let disk = tops[usize::from(target)];
            if disk < tops[usize::from(source)] {
                let weight = weights[usize::from(disk)];
                let before = position + u32::from(source) * weight - u32::from(target) * weight;
                if table[before as usize] == UNREACHED {
                    table[before as usize] = table[position as usize] + 1;
                    queue.push(before);
                }
            }
        }
    }
    Ok(table)
}

#[cfg(test)]
pub(super) fn has_table(search: &super::Search, rules: &Rules, goal: &[u8]) -> bool {
    let name = (rules.clone(), goal.to_vec());
    GOALS.get(search.budget.for_keeping(), &name, |known| known.table.is_some()) == Some(true)
}
