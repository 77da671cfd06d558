//! Search on four pegs that visits only the positions where a large disk can move.
//!
//! With `k` small disks a block has `4^k` positions, but a large disk moves only while the small
//! ones stand on two pegs: on one of six faces, of `2^k` positions each. A table of distances from
//! face to face stands in for all the others.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod face;
mod kernel;
mod ladder;
mod lanes;
mod path;
mod table;

use super::{
    bidirectional::{self, Settings},
    job::Job,
    key::Packing,
    memory::{Stop, Stoppable},
    query::{Outcome, Query, reversed},
};
use crate::{Move, Rules, model::position::misplaced};
use kernel::{Labels, MAX_LANES};
use ladder::Ladder;
use lanes::LANE;
pub(super) use lanes::Lanes;
use path::Waypoint;

/// With fewer large disks a search is over before threads could help.
const LARGE: usize = 6;

/// How many disks to keep within a block. Each one more quarters the blocks and halves their
/// memory, but makes the table four times the size and eight times the work.
fn small_disks(rules: &Rules, disks: usize, limit: u64) -> usize {
    // Symmetry makes the table of free rules several times smaller.
    let (most, bytes_per_position) =
        if rules.is_free() { ((MAX_LANES * LANE).ilog2(), 16) } else { (8, 256) };
    let fits = (limit / 4 / bytes_per_position).max(1).ilog(4);
    (disks / 2).min(most.min(fits) as usize)
}

/// The bytes needed if both sides were to visit every block, with room for messages.
pub(super) fn most_memory(rules: &Rules, disks: usize, limit: u64) -> u64 {
    // Other rules have longer distances, which may overflow the labels of a larger block.
    let small = small_disks(rules, disks, limit).min(if rules.is_free() { disks } else { 4 });
    let blocks = 4_u64.saturating_pow((disks - small) as u32);
    blocks.saturating_mul(12 * LANE.max(1 << small) as u64 + 1024)
}

/// The rules must let a disk get from every peg to every other.
pub(super) fn search(query: Query, lanes: Lanes, job: &Job) -> Stoppable<Outcome> {
    let Query { rules, start, goal, upper_bound, .. } = query;
    let _tables = job.meter.open_account();
    let small = small_disks(rules, start.len(), job.meter.limit());
    let ladder = |rules: &Rules| Ladder::new(rules, small, upper_bound, lanes, job);
    let (forward, back) = (ladder(rules)?, reversed(rules));
    let backward = if back == *rules { None } else { Some(ladder(&back)?) };
    let faces = Faces { ladders: [&forward, backward.as_ref().unwrap_or(&forward)], lanes, job };
    let (outcome, waypoints) = faces.meet([start, goal], upper_bound, query.wants_moves)?;
    let length = outcome.length.unwrap_or(0);
    outcome.with_moves(query, job, |moves| faces.join([start, goal], length, &waypoints, moves))
}

struct Faces<'a> {
    ladders: [&'a Ladder; 2],
    lanes: Lanes,
    job: &'a Job<'a>,
}

impl Faces<'_> {
    /// The ends must differ in their largest disk.
    fn meet(
        &self,
        ends: [&[u8]; 2],
        upper_bound: u64,
        wants_moves: bool,
    ) -> Stoppable<(Outcome, Vec<Waypoint>)> {
        let disks = ends[0].len();
        let first =
            [0, 1].map(|side| self.ladders[side].distances(&ends[side][..disks / 2], self.lanes));
        let small = first[0].len().min(first[1].len()) - 1;
        let packing = Packing::new(4, disks - small);
        let kernel = Labels {
            tables: self.ladders.map(|ladder| ladder.table(small)),
            packing,
            origins: ends.map(|end| packing.pack(&end[small..])),
            first: [&first[0][small], &first[1][small]],
            places: packing.pack(&vec![1; disks - small]),
            lanes: self.lanes,
        };
        let settings = Settings { upper_bound, large: disks - small > LARGE, halfway: false };
        let finished = bidirectional::search(&kernel, settings, self.job)?;
        let meeting = finished.meeting.filter(|_| wants_moves);
        let waypoints = meeting.map(|meeting| kernel.waypoints(&finished, meeting));
        Ok((Outcome::of(&finished), waypoints.unwrap_or_default()))
    }

    /// Lists the moves: between two waypoints lies a smaller puzzle, of the small disks alone.
    fn join(
        &self,
        [start, goal]: [&[u8]; 2],
        length: u64,
        waypoints: &[Waypoint],
        moves: &mut Vec<Move>,
    ) -> Stoppable<()> {
        let small = waypoints[0].small.len();
        let (mut from, mut done) = (&start[..small], 0);
        for Waypoint { small, index, played } in waypoints {
            self.solve_small(from, small, index - done, moves)?;
            moves.push(*played);
            (from, done) = (small, index + 1);
        }
        self.solve_small(from, &goal[..small], length - done, moves)
    }

    fn solve_small(
        &self,
        start: &[u8],
        goal: &[u8],
        length: u64,
        moves: &mut Vec<Move>,
    ) -> Stoppable<()> {
        let (start, goal) = misplaced(start, goal);
        if let (Some(&source), Some(&target), 1) = (start.last(), goal.last(), length) {
            moves.push(Move::new(start.len() as u32, source, target));
        } else if length > 1 {
            let (outcome, waypoints) = self.meet([start, goal], length + 1, true)?;
            outcome.length.ok_or(Stop::Limit)?;
            self.join([start, goal], length, &waypoints, moves)?;
        }
        Ok(())
    }
}
