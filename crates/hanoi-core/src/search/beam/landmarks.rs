//! The placements that the best solution so far passes through. A pass that keeps them all can do
//! no worse, and it looks for shortcuts between them.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::{
    model::random::Random,
    plan::{PathTable, Plan},
    search::{
        job::Job,
        memory::{MemoryMeter, Stoppable},
    },
};

/// A longer construction takes too long to go through move by move.
const MOST_MOVES_TO_READ: u64 = 1 << 18;

/// A fingerprint in a table that may be half empty, beside the smaller table that it has outgrown.
const BYTES_PER_LANDMARK: usize = 32;

/// Stands for a placement of any number of disks. If two had the same, a pass would only keep one
/// placement that it has no use for.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    /// With the next larger disk on `peg`.
    pub(super) fn with(self, peg: u8) -> Self {
        Self(Random::new(self.0 ^ u64::from(peg)).next())
    }
}

#[derive(Default)]
pub(super) struct Landmarks(FxHashSet<Fingerprint>);

impl Landmarks {
    pub(super) fn of_paths(paths: &PathTable, job: &Job) -> Stoppable<Self> {
        let mut landmarks = Self::default();
        paths.placements().try_for_each(|by_disk| landmarks.add(by_disk, &job.meter))?;
        Ok(landmarks)
    }

    pub(super) fn of_plan(plan: Option<&Arc<Plan>>, job: &Job) -> Stoppable<Self> {
        let mut landmarks = Self::default();
        if let Some(plan) = plan.filter(|it| *it.length() <= MOST_MOVES_TO_READ.into()) {
            let mut by_disk = plan.start().by_disk().to_vec();
            for single in plan.moves() {
                let disk = single.disk() as usize - 1;
                job.poll()?;
                landmarks.add(&by_disk[..disk], &job.meter)?;
                by_disk[disk] = single.target();
            }
        }
        Ok(landmarks)
    }

    /// Adds a placement, and what it is built from at each level below.
    fn add(&mut self, by_disk: &[u8], meter: &MemoryMeter) -> Stoppable<()> {
        let mut fingerprint = Fingerprint::default();
        for &peg in by_disk {
            fingerprint = fingerprint.with(peg);
            if !self.contains(fingerprint) {
                meter.charge(BYTES_PER_LANDMARK)?;
                self.0.insert(fingerprint);
            }
        }
        Ok(())
    }

    pub(super) fn contains(&self, fingerprint: Fingerprint) -> bool {
        self.0.contains(&fingerprint)
    }
}
