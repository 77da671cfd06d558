//! The tables of one set of rules for 0, 1, 2… small disks, each built from the one before.

use std::sync::{Arc, Mutex, PoisonError};

use super::{
    lanes::{Lane, Lanes},
    table::FaceTable,
};
use crate::{
    Rules,
    search::{budget::Stoppable, job::Job},
};

/// The bytes of tables kept for later searches: enough for the largest ladder of any rules.
const KEPT: usize = 16 << 20;

/// Rules and a number of disks, with their table if it can be had. The newest is last.
type Kept = (Rules, usize, Option<Arc<FaceTable>>);
static TABLES: Mutex<Vec<Kept>> = Mutex::new(Vec::new());

pub(super) struct Ladder(Vec<Arc<FaceTable>>);

impl Ladder {
    /// Climbs towards `disks`. It stops where labels would overflow, and where blocks are already
    /// wide beside a solution of `beat` moves.
    pub(super) fn new(
        rules: &Rules,
        disks: usize,
        beat: u64,
        lanes: Lanes,
        job: &Job,
    ) -> Stoppable<Self> {
        let mut top = Arc::new(FaceTable::of_no_disks(rules));
        let mut tables = vec![top.clone()];
        while top.disks < disks && 2 * top.diameter < beat {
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
    let lock = || TABLES.lock().unwrap_or_else(PoisonError::into_inner);
    let wanted = |(rules, disks, _): &Kept| *disks == table.disks + 1 && *rules == table.rules;
    if let Some((.., next)) = lock().iter().find(|kept| wanted(kept)) {
        return Ok(next.clone());
    }
    let next = table.grown(lanes, job)?.map(Arc::new);
    let mut kept = lock();
    kept.retain(|kept| !wanted(kept));
    kept.push((table.rules.clone(), table.disks + 1, next.clone()));
    while kept.iter().flat_map(|kept| &kept.2).map(|table| table.bytes()).sum::<usize>() > KEPT {
        kept.remove(0);
    }
    Ok(next)
}
