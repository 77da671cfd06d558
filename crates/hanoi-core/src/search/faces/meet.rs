//! Advances a search from each end until they have met on a shortest path.
//!
//! Once every exit before time `a` has been taken from the start, and before `b` from the goal,
//! every solution of at most `a + b` moves has been seen. So the best one seen is shortest as soon
//! as it has at most `a + b + 1` moves.

use super::{
    face::{Crossing, Faces},
    label::Label,
    level::Level,
    side::{Exit, Side},
    table::Place,
    threads_for,
};
use crate::{
    Move,
    search::{
        job::Job,
        key::{Key, Packing},
        memory::{Stop, Stoppable},
        query::INFINITY,
    },
};

/// A round adds this share to the work so far, so that little is done after the proof is complete.
const ROUNDS_PER_DOUBLING: u64 = 24;

/// A move of a large disk, and where the small disks stand meanwhile.
pub(super) type Waypoint = (Move, Place);

/// The pegs of an end's large disks, and the distances between its small disks and the faces.
pub(super) type End<'a, L> = (&'a [u8], Vec<L>);

pub(super) struct Met {
    /// No solution is shorter.
    pub(super) lower_bound: u64,
    /// Those of a shortest solution, if one is below the upper bound and has been proven.
    pub(super) waypoints: Option<Vec<Waypoint>>,
    pub(super) memory: u64,
}

/// A move of a large disk that both sides have reached: the block that each leaves by it, and when.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Meeting {
    length: u64,
    exits: [Exit; 2],
}

/// The ends must differ in a large disk. Each side gives up after about `most_work`.
pub(super) fn meet<L: Label>(
    faces: &Faces,
    level: &Level<L>,
    ends: [End<L>; 2],
    upper_bound: u64,
    most_work: u64,
    job: &Job,
) -> Stoppable<Met> {
    let (meter, account, large) = (&job.meter, job.meter.open_account(), ends[0].0.len());
    let [start, goal] = [0, 1].map(|end| Packing::new(4, large).pack(ends[end].0));
    let [(_, forward), (_, backward)] = ends;
    let mut sides = [
        Side::new(faces, level.table(0), 0, [start, goal], large, forward),
        Side::new(faces, level.table(1), 1, [goal, start], large, backward),
    ];
    let (mut best, mut work) = (None::<Meeting>, 0);
    let lower_bound = loop {
        let length = best.map_or(INFINITY, |it| it.length);
        let bound =
            length.min(sides[0].horizon().saturating_add(sides[1].horizon()).saturating_add(1));
        if bound >= length.min(upper_bound) || work >= most_work {
            break bound;
        }
        job.reach(bound);
        // Both do the same work, which lets the cheaper side go further.
        let share = work / ROUNDS_PER_DOUBLING + 1;
        work = sides[0].work.min(sides[1].work) + share;
        let round =
            job.for_each(threads_for(2 * share, job).min(2), sides.iter_mut(), |side, token| {
                while side.work < work && side.horizon() != INFINITY {
                    token.tick_by(side.advance(Some(meter))?)?;
                }
                Ok(())
            });
        if let Err(stop) = round.and_then(|()| job.poll()) {
            job.free(stop, &account, sides.map(Side::into_blocks));
            let unproven = Met { lower_bound: bound, waypoints: None, memory: account.total() };
            return if stop == Stop::Limit { Ok(unproven) } else { Err(stop) };
        }
        for side in 0..2 {
            let crossed = std::mem::take(&mut sides[side].crossed);
            let meetings = crossed.iter().filter_map(|&it| meeting(faces, level, &sides, side, it));
            best = meetings.chain(best).min();
        }
    };
    let shortest = best.filter(|it| it.length == lower_bound && it.length < upper_bound);
    let waypoints = shortest.map(|it| waypoints(&sides, it, level.disks));
    Ok(Met { lower_bound, waypoints, memory: account.total() })
}

/// The shortest path on which one side leaves the block through this face.
fn meeting<L: Label>(
    faces: &Faces,
    level: &Level<L>,
    sides: &[Side<L>; 2],
    side: usize,
    (key, face): (Key, usize),
) -> Option<Meeting> {
    let mut keys = [key, sides[side].crossing(key, face)?.to];
    keys.rotate_left(side);
    let blocks = [sides[0].block(keys[0])?, sides[1].block(keys[1])?];
    let [forward, backward] = blocks.map(|it| &it.labels[level.table(0).shape.face(face)]);
    let mut sums =
        forward.iter().zip(backward).map(|(a, b)| a.exit().moves().plus(b.exit().moves()));
    let least = faces.simd.run(
        #[inline(always)]
        || sums.clone().fold(L::FAR, L::min),
    );
    let at = sums.position(|sum| sum == least && least != L::FAR)?;
    let times = [blocks[0].time(forward[at])?, blocks[1].time(backward[at])?];
    let exits = [0, 1].map(|side| (keys[side], (face, at), times[side]));
    Some(Meeting { length: times[0] + 1 + times[1], exits })
}

/// Follows each side's labels back to its end.
fn waypoints<L: Label>(sides: &[Side<L>; 2], meeting: Meeting, small: usize) -> Vec<Waypoint> {
    let chain = |side: usize| {
        let exits =
            std::iter::successors(Some(meeting.exits[side]), move |&it| sides[side].before(it));
        exits.filter_map(move |(key, place, _)| {
            let Crossing { disk, source, target, .. } = sides[side].crossing(key, place.0)?;
            let played = Move::new(small as u32 + disk + 1, source, target);
            Some((if side == 0 { played } else { played.reversed() }, place))
        })
    };
    let mut waypoints = Vec::from_iter(chain(0));
    waypoints.reverse();
    // Both chains begin with the move at which they met.
    waypoints.extend(chain(1).skip(1));
    waypoints
}
