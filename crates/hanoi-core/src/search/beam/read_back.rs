//! Reads the solution back from the levels' costs, from the largest disk down.

use rustc_hash::FxHashMap;

use super::{
    costs::NO_PATH,
    placements::{Hop, Placement, Placements},
};
use crate::{
    Move,
    plan::{BYTES_PER_PATH, PathTable, Step},
    search::{
        job::Job,
        memory::{Stop, Stoppable},
    },
};

/// The paths between two placements of one more disk than the last of the `levels` has.
pub(super) fn paths(
    levels: &[Placements],
    ends: [Placement; 2],
    job: &Job,
) -> Stoppable<PathTable> {
    let mut reader =
        PathReader { levels, job, paths: PathTable::default(), known: FxHashMap::default() };
    reader.path(levels.len(), ends)?;
    Ok(reader.paths)
}

struct PathReader<'a> {
    /// By their number of disks, from none.
    levels: &'a [Placements<'a>],
    job: &'a Job<'a>,
    paths: PathTable,
    known: FxHashMap<(usize, [Placement; 2]), Step>,
}

impl PathReader<'_> {
    /// There is no step if the ends are the same, and [`Stop::Limit`] if no path was kept.
    fn path(&mut self, disks: usize, ends @ [from, to]: [Placement; 2]) -> Stoppable<Option<Step>> {
        if from == to {
            return Ok(None);
        }
        let below = &self.levels[disks - 1];
        let between = |from: usize, to: usize| [below.list[from], below.list[to]];
        if from.peg == to.peg {
            return self.path(disks - 1, between(from.smaller, to.smaller));
        }
        if let Some(&step) = self.known.get(&(disks, ends)) {
            return Ok(Some(step));
        }
        self.job.poll()?;
        self.job.meter.charge(BYTES_PER_PATH + 2 * disks)?;
        let (mut parts, mut at) = (Vec::new(), from.smaller);
        for Hop { source, target, arrival } in best_hops(below, from, to).ok_or(Stop::Limit)? {
            parts.extend(self.path(disks - 1, between(at, arrival.at))?);
            parts.push(Step::Move(Move::new(disks as u32, source, target)));
            at = arrival.at;
        }
        parts.extend(self.path(disks - 1, between(at, to.smaller))?);
        let step = self.paths.add(parts).expect("the disk visits no peg twice");
        self.known.insert((disks, ends), step);
        Ok(Some(step))
    }
}

/// The moves of the largest disk on the cheapest path, in order.
fn best_hops(below: &Placements, from: Placement, to: Placement) -> Option<Vec<Hop>> {
    let mut tried = Vec::new();
    below.labels_from(from, |hop| tried.push(hop));
    let (mut hops, mut peg, mut at) = (Vec::<Hop>::new(), to.peg, to.smaller);
    while peg != from.peg {
        let cost = |hop: &Hop| hop.arrival.cost + below.costs.get(hop.arrival.at, at);
        let onto_peg =
            tried.iter().enumerate().filter(|(_, hop)| hop.target == peg && cost(hop) < NO_PATH);
        let (index, &hop) = onto_peg.min_by(|(_, a), (_, b)| cost(a).total_cmp(&cost(b)))?;
        tried.truncate(index);
        (peg, at) = (hop.source, hop.arrival.at);
        // Rounding can make a round trip seem free. It is cut out.
        match hops.iter().position(|later| later.target == hop.source) {
            Some(back_again) => hops.truncate(back_again),
            None => hops.push(hop),
        }
    }
    hops.reverse();
    Some(hops)
}
