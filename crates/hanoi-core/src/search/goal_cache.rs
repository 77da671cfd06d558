//! What earlier queries have learnt about a goal, shared by the whole process.
//!
//! Answers are remembered. Once the searches towards a goal have cost as much as a table of every
//! position's distance would, the table is built: one query never pays for it, and many pay at
//! most double. Neither changes a result, since a table is used only where a search cannot fail.

use std::{
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use rustc_hash::FxHashMap;

use super::{
    budget::{Stop, Stoppable},
    job::Job,
    key::{digits, number, tops},
    query::{Outcome, Query},
    strategy,
    two_sided::NEVER,
};
use crate::Rules;

/// About what a table costs to build, for each position and peg.
const COST: Duration = Duration::from_nanos(20);
const UNREACHED: u32 = u32::MAX;
/// Generous sizes for one entry of each map, beside the disks of its key.
const GOAL_BYTES: u64 = 1024;
const ANSWER_BYTES: u64 = 256;

/// A start, the length to beat and the memory limit: all else that an outcome depends on.
type Asked = (Vec<u8>, u64, u64);

#[derive(Default)]
struct Goal {
    answers: FxHashMap<Asked, Outcome>,
    /// The time spent searching since the table was last attempted.
    spent: Duration,
    /// Each position's distance, by its number.
    table: Option<Vec<u32>>,
    bytes: u64,
    last_used: u64,
}

#[derive(Default)]
struct Goals {
    goals: FxHashMap<(Rules, Vec<u8>), Goal>,
    bytes: u64,
    uses: u64,
}

fn goals() -> MutexGuard<'static, Goals> {
    static GOALS: LazyLock<Mutex<Goals>> = LazyLock::new(Mutex::default);
    GOALS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Goals {
    fn find(&mut self, name: &(Rules, Vec<u8>)) -> Option<&mut Goal> {
        self.uses += 1;
        let goal = self.goals.get_mut(name)?;
        goal.last_used = self.uses;
        Some(goal)
    }

    /// The goal, with `bytes` more counted to it. To stay within `most`, the goals that have
    /// gone unused longest are forgotten, in batches so that sorting them is rare.
    fn make_room(&mut self, name: &(Rules, Vec<u8>), bytes: u64, most: u64) -> Option<&mut Goal> {
        let entry = GOAL_BYTES + name.1.len() as u64;
        if self.bytes + entry + bytes > most {
            let mut ages: Vec<_> = self.goals.values().map(|g| (g.last_used, g.bytes)).collect();
            ages.sort_unstable();
            let (room, mut newest_gone) = (most.checked_sub(entry + bytes)? / 4 * 3, 0);
            for (last_used, bytes) in ages {
                if self.bytes > room {
                    (self.bytes, newest_gone) = (self.bytes - bytes, last_used);
                }
            }
            self.goals.retain(|_, goal| goal.last_used > newest_gone);
        }
        self.uses += 1;
        let goal = self.goals.entry(name.clone()).or_default();
        let bytes = bytes + if goal.bytes == 0 { entry } else { 0 };
        (goal.bytes, goal.last_used) = (goal.bytes + bytes, self.uses);
        self.bytes += bytes;
        Some(goal)
    }
}

/// Answers a query that wants no moves, and whose ends differ in their largest disk.
pub(super) fn search(query: Query, job: &Job) -> Stoppable<Outcome> {
    let Query { rules, start, goal, beat, .. } = query;
    let (limit, most) = (job.meter.limit(), job.search.budget.for_keeping());
    let positions = u64::from(rules.pegs()).saturating_pow(start.len() as u32);
    let table_bytes = positions.saturating_mul(size_of::<u32>() as u64);
    let may_use_table =
        table_bytes <= most / 2 && strategy::most_memory(rules, start.len(), limit) <= limit / 4;
    let (name, asked) = ((rules.clone(), goal.to_vec()), (start.to_vec(), beat, limit));
    if let Some(known) = goals().find(&name) {
        if let Some(table) = known.table.as_ref().filter(|_| may_use_table) {
            return Ok(match table[number(start, rules.pegs())] {
                UNREACHED => Outcome::at_least(NEVER),
                moves => Outcome {
                    length: Some(moves.into()).filter(|&moves| moves < beat),
                    ..Outcome::at_least(moves.into())
                },
            });
        }
        if let Some(outcome) = known.answers.get(&asked) {
            return Ok(outcome.clone());
        }
    }

    let began = Instant::now();
    let outcome = Outcome { moves: Vec::new(), ..job.uncrowded(|| strategy::search(query, job))? };
    let bytes = ANSWER_BYTES + start.len() as u64;
    let table_is_due = goals().make_room(&name, bytes, most).is_some_and(|known| {
        let cost = || COST * positions as u32 * rules.pegs().into();
        let due = may_use_table && known.table.is_none() && known.spent > cost();
        known.spent = if due { Duration::ZERO } else { known.spent + began.elapsed() };
        known.answers.insert(asked, outcome.clone());
        due
    });
    if table_is_due {
        let _tab = job.meter.tab();
        match build_table(rules, goal, positions as usize, job) {
            Ok(table) => {
                if let Some(known) = goals().make_room(&name, table_bytes, most) {
                    known.table = Some(table);
                }
            }
            Err(Stop::Cancelled) => return Err(Stop::Cancelled),
            Err(Stop::Memory | Stop::Crowded) => {}
        }
    }
    Ok(outcome)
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
pub(super) fn has_table(rules: &Rules, goal: &[u8]) -> bool {
    goals().find(&(rules.clone(), goal.to_vec())).is_some_and(|known| known.table.is_some())
}
