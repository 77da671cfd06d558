//! Reads the moves of the large disks back from the labels, once the sides have met.
//!
//! Each label got its time from an entry to its block plus a distance in the table. Finding an
//! entry for which that sum fits, again and again, leads back to the side's end along a shortest
//! way.

use super::kernel::{Crossing, Labels};
use crate::{
    Move,
    search::{
        bidirectional::Finished,
        key::Key,
        shard::{Meeting, Side},
    },
};

/// A move of a large disk on the way from the start to the goal.
pub(super) struct Waypoint {
    /// Where the small disks stand meanwhile.
    pub(super) small: Vec<u8>,
    /// The number of moves before it.
    pub(super) index: u64,
    pub(super) played: Move,
}

/// A place on a face of a block, and when a side gets there.
#[derive(Clone, Copy)]
struct Exit {
    key: Key,
    face: usize,
    placement: usize,
    time: u64,
}

impl Labels<'_> {
    pub(super) fn waypoints(&self, finished: &Finished<Self>, meeting: Meeting) -> Vec<Waypoint> {
        let Meeting { length, side: last, moves, key, place: (face, placement) } = meeting;
        let across = self.crossing(key, face).expect("the meeting came through this face").to;
        let mut exits = [(across, moves - 1), (key, length - moves)].map(|(key, time)| Exit {
            key,
            face,
            placement,
            time,
        });
        exits.rotate_left(last);
        let chain = |side: Side| {
            std::iter::successors(Some(exits[side]), move |&exit| self.before(finished, side, exit))
        };
        let mut waypoints: Vec<_> = chain(0).map(|exit| self.waypoint(0, exit, length)).collect();
        waypoints.reverse();
        // Both chains begin with the crossing at which they met.
        waypoints.extend(chain(1).skip(1).map(|exit| self.waypoint(1, exit, length)));
        waypoints
    }

    /// The exit of another block that gave `exit` its time; `None` in the side's first block.
    fn before(&self, finished: &Finished<Self>, side: Side, exit: Exit) -> Option<Exit> {
        if exit.key == self.origins[side] {
            return None;
        }
        let table = self.tables[side];
        let through = |face: usize| {
            let Crossing { source, target, to: key, .. } = self.crossing(exit.key, face)?;
            let (shard, block) =
                finished.find(key).filter(|_| table.rules.allows(target, source))?;
            let (clock, cell) = shard.get(block, side)?;
            self.face(cell, face).iter().enumerate().find_map(|(placement, &label)| {
                // Later labels may be from a round that a limit cut short.
                let time = clock.exit(label).filter(|&time| time < finished.depths[side])?;
                let row = table.distances(face, placement, exit.face).as_flattened();
                let arrival = time + 1 + u64::from(row[exit.placement] / 2);
                (arrival == exit.time).then_some(Exit { key, face, placement, time })
            })
        };
        let mut faces = (0..table.faces.len()).filter(|&face| face != exit.face);
        Some(faces.find_map(through).expect("every exit got its time from an entry"))
    }

    fn waypoint(&self, side: Side, exit: Exit, length: u64) -> Waypoint {
        let table = self.tables[side];
        let Crossing { disk, source, target, .. } =
            self.crossing(exit.key, exit.face).expect("the side left through this face");
        let disk = table.disks as u32 + u32::from(disk) + 1;
        let (index, played) = match side {
            0 => (exit.time, Move::new(disk, source, target)),
            _ => (length - 1 - exit.time, Move::new(disk, target, source)),
        };
        let small = table.faces[exit.face].placement(exit.placement, table.disks).collect();
        Waypoint { small, index, played }
    }
}
