//! Exact search on four pegs, under any rules. Lean's `theorem10` says why it is exact.
//!
//! A large disk moves only while the small ones stand on two pegs: on one of six *faces*. So to the
//! small disks, a solution is a list of faces to visit. A [`Level`] keeps only the placements that
//! such lists need, with the distances between them. Levels are built one disk at a time, and a
//! search from both ends takes the largest few disks.

mod climb;
mod face;
mod label;
mod level;
mod meet;
mod read_back;
mod side;
mod table;
#[cfg(test)]
mod tests;
mod thinning;

use super::{
    job::Job,
    memory::Stoppable,
    query::{Outcome, Query},
    simd::Simd,
};
use climb::{Climb, blocks};
use face::Faces;
use level::Level;

/// Work is counted in bytes of labels gone through.
const WORK_PER_TICK: u64 = 6 << 10;
/// A label that is copied by itself counts as so many.
const WORK_PER_COPY: u64 = 40;
/// A thread pays for starting it once it has this much to do.
const WORK_PER_THREAD: u64 = 4 << 20;

fn threads_for(work: u64, job: &Job) -> usize {
    job.call.search.thread_count().min((work / WORK_PER_THREAD) as usize)
}

/// The bytes within which a search is sure to finish: it can always afford a level of four disks.
pub(super) fn most_memory(disks: usize) -> u64 {
    blocks(disks.saturating_sub(4)).saturating_mul(4096).saturating_add(512 << 10)
}

/// The ends must differ in their largest disk. Unless it `persists`, it gives `None` as soon
/// as it foresees that a hard puzzle of this size would not fit.
pub(super) fn search(
    query: Query,
    persists: bool,
    simd: Simd,
    job: &Job,
) -> Stoppable<Option<Outcome>> {
    let (_account, faces) = (job.meter.open_account(), &Faces::new(query.rules, simd));
    let climb = Climb { faces, query, persists, job, spent: 0, lower_bound: 0 };
    match faces.is_connected {
        true => climb.on(vec![Level::<u8>::of_no_disks(faces)?]),
        false => climb.on(vec![Level::<u32>::of_no_disks(faces)?]),
    }
}
