//! Turns the moves of the large disks into a lazy plan.
//!
//! Between two of them the small disks go from one kept placement to another. That is a puzzle with
//! one large disk on the level below, and so on down. Each such path is worked out only once.

use rustc_hash::FxHashMap;

use super::{
    face::Faces,
    label::Label,
    level::Level,
    meet::{Waypoint, meet},
    table::Place,
};
use crate::{
    plan::{BYTES_PER_PATH, PathTable, Step},
    search::{
        job::Job,
        memory::{Stop, Stoppable},
        query::{INFINITY, Query},
    },
};

/// Where a path begins and ends. `None` is the start in the first, and the goal in the second.
type Ends = [Option<Place>; 2];

pub(super) fn paths<L: Label>(
    faces: &Faces,
    levels: &[Level<L>],
    Query { rules, start, goal, .. }: Query,
    waypoints: &[Waypoint],
    job: &Job,
) -> Stoppable<PathTable> {
    let ((paths, known), puzzle) = (Default::default(), [start, goal]);
    let mut reader = PathReader { faces, levels, puzzle, job, paths, known };
    reader.through(levels.len() - 1, [None; 2], waypoints)?;
    Ok(reader.paths.replayed(rules, puzzle).expect("every waypoint is a legal move"))
}

struct PathReader<'a, L> {
    faces: &'a Faces,
    /// By their number of disks, from none.
    levels: &'a [Level<L>],
    puzzle: [&'a [u8]; 2],
    job: &'a Job<'a>,
    paths: PathTable,
    known: FxHashMap<(usize, Ends), Option<Step>>,
}

impl<L: Label> PathReader<'_, L> {
    /// The path with these moves of disks above the `small` ones. It has no step if nothing moves.
    fn through(
        &mut self,
        small: usize,
        ends: Ends,
        waypoints: &[Waypoint],
    ) -> Stoppable<Option<Step>> {
        let Some(largest) = waypoints.iter().map(|it| it.0.disk()).max() else {
            return self.between(small, ends);
        };
        self.job.meter.charge(BYTES_PER_PATH + 2 * largest as usize)?;
        let (mut parts, mut from, mut rest) = (Vec::new(), ends[0], waypoints);
        while let Some(at) = rest.iter().position(|it| it.0.disk() == largest) {
            let (played, place) = rest[at];
            parts.extend(self.through(small, [from, Some(place)], &rest[..at])?);
            parts.push(Step::Move(played));
            (from, rest) = (Some(place), &rest[at + 1..]);
        }
        parts.extend(self.through(small, [from, ends[1]], rest)?);
        Ok(Some(self.paths.add(parts).expect("on a shortest path the disk visits no peg twice")))
    }

    /// The path of the smallest few disks alone.
    fn between(&mut self, disks: usize, ends: Ends) -> Stoppable<Option<Step>> {
        let Some(small) = disks.checked_sub(1) else { return Ok(None) };
        if let Some(&step) = self.known.get(&(disks, ends)) {
            return Ok(step);
        }
        let (faces, level) = (self.faces, &self.levels[small]);
        let split = ends.map(|end| end.map(|place| level.split(faces, &self.levels[disks], place)));
        let pegs = [0, 1].map(|end| [split[end].map_or(self.puzzle[end][small], |it| it.0)]);
        let below = split.map(|end| end.map(|it| it.1));
        let waypoints = if pegs[0] == pegs[1] {
            Vec::new()
        } else {
            let ends = [0, 1].map(|end| (&pegs[end][..], level.labels(end, below[end])));
            meet(faces, level, ends, INFINITY, u64::MAX, self.job)?.waypoints.ok_or(Stop::Limit)?
        };
        let step = self.through(small, below, &waypoints)?;
        self.known.insert((disks, ends), step);
        Ok(step)
    }
}
