//! Builds the tables of one set of rules for 0, 1, 2… small disks, each from the one before.
//!
//! A table depends on nothing but the rules and the number of disks, so later searches reuse it.

use std::sync::Arc;

use super::{
    lanes::{Lane, Lanes},
    table::FaceTable,
};
use crate::{
    Rules,
    search::{cache::Cache, job::Job, memory::Stoppable},
};

/// The bytes of tables kept for later searches: enough for the largest ladder of any rules.
const MOST_KEPT: u64 = 16 << 20;

/// By rules and disks. `None` stands for a table whose distances are too long for labels.
static TABLES: Cache<(Rules, usize), Option<Arc<FaceTable>>> = Cache::new();

pub(super) struct Ladder(Vec<Arc<FaceTable>>);

impl Ladder {
    /// Climbs towards `disks`. It stops where labels would overflow, and where blocks are already
    /// wide beside a solution of `upper_bound` moves.
    pub(super) fn new(
        rules: &Rules,
        disks: usize,
        upper_bound: u64,
        lanes: Lanes,
        job: &Job,
    ) -> Stoppable<Self> {
        let mut top = Arc::new(FaceTable::of_no_disks(rules));
        let mut tables = vec![top.clone()];
        while top.disks < disks && 2 * top.diameter < upper_bound {
            let Some(next) = grown(&top, lanes, job)? else { break };
            job.meter.charge(next.bytes())?;
            tables.push(next.clone());
            top = next;
        }
        Ok(Self(tables))
    }

    pub(super) fn table(&self, disks: usize) -> &FaceTable {
        &self.0[disks]
    }

    /// The distances to every face from the first 0, 1, 2… disks of a position, as far as the
    /// tables and the labels go.
    pub(super) fn distances(&self, by_disk: &[u8], lanes: Lanes) -> Vec<Vec<Lane>> {
        let mut all = vec![self.0[0].all_distances(0, 0)];
        for (table, &peg) in self.0[..self.0.len() - 1].iter().zip(by_disk) {
            let Some(next) = table.add_disk(&all[table.disks], peg, lanes) else { break };
            all.push(next);
        }
        all
    }
}

fn grown(table: &FaceTable, lanes: Lanes, job: &Job) -> Stoppable<Option<Arc<FaceTable>>> {
    let (share, name) = (job.meter.limit().min(MOST_KEPT), (table.rules.clone(), table.disks + 1));
    if let Some(next) = TABLES.get(share, &name, Option::clone) {
        return Ok(next);
    }
    let next = table.grown(lanes, job)?.map(Arc::new);
    let bytes = next.as_ref().map_or(0, |next| next.bytes() as u64);
    TABLES.add(share, &name, bytes, |kept| kept.clone_from(&next));
    Ok(next)
}
