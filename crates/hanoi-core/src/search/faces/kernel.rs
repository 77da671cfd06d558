//! Carries arrival times from face to face.
//!
//! When the search enters a block through one face, the table says when it will reach each
//! placement on the others. The earliest such time is that placement's true distance, because every
//! way into the block comes through a face. When that time comes, the placement is sent on to the
//! next block.
//!
//! A label is twice a time, counted from the side's first entry to the block. It is odd for an
//! exit: the placement can be reached then, from another face. It is even for a cover: to enter
//! there at that time or later gains nothing over an earlier entry through the same face.

use super::{
    face::MAX_FACES,
    lanes::{FAR, LANE, Lane, Lanes},
    table::FaceTable,
};
use crate::search::{
    bidirectional::{Kernel, Round},
    key::{Key, Packing, ones},
    memory::Stoppable,
    shard::{Meeting, Message, Outbox, Shard, Side},
};

/// The most lanes in a face.
pub(super) const MAX_LANES: usize = 32;
/// Entries go through the other faces this many at a time.
const BATCH: usize = 16;

pub(super) struct Clock {
    /// The time of the first entry.
    base: u64,
    /// For each face, no exit that has yet to be sent has a lower label.
    due: [u8; MAX_FACES],
    /// The faces through which the rules let this side leave.
    open: u8,
}

impl Clock {
    /// The time of a label, if it is an exit.
    #[inline]
    pub(super) fn exit(&self, label: u8) -> Option<u64> {
        (label % 2 == 1 && label != FAR).then(|| self.base + u64::from(label / 2))
    }
}

/// The move of a large disk that a face allows.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// Among the large disks, from 0.
    pub(super) disk: u8,
    pub(super) source: u8,
    pub(super) target: u8,
    pub(super) to: Key,
}

pub(super) struct Labels<'a> {
    pub(super) tables: [&'a FaceTable; 2],
    pub(super) packing: Packing,
    pub(super) origins: [Key; 2],
    /// The distances from each end to the faces of its block.
    pub(super) first: [&'a [Lane]; 2],
    /// The low bit of each large disk's place in a key.
    pub(super) places: Key,
    pub(super) lanes: Lanes,
}

impl Labels<'_> {
    /// The only move between the face's free pegs, whether or not the rules allow it.
    #[inline]
    pub(super) fn crossing(&self, key: Key, face: usize) -> Option<Crossing> {
        let [a, b] = self.tables[0].faces[face].free;
        let on = |peg: u8| {
            let differs = key ^ (self.places * Key::from(peg));
            !(differs | differs >> 1) & self.places
        };
        let movable = on(a) | on(b);
        (movable != 0).then(|| {
            let place = movable.trailing_zeros();
            let (disk, source) = (place as u8 / 2, (key >> place) as u8 & 3);
            let target = source ^ a ^ b;
            Crossing { disk, source, target, to: self.packing.moved(key, disk, source, target) }
        })
    }

    /// The labels of one face of a cell.
    #[inline]
    pub(super) fn face<'c>(&self, cell: &'c [u8], face: usize) -> &'c [u8] {
        let bytes = self.tables[0].lanes() * LANE;
        &cell[face * bytes..][..bytes]
    }

    fn clock(&self, side: Side, key: Key, base: u64) -> Clock {
        let table = self.tables[side];
        let allowed = |crossing: Crossing| table.rules.allows(crossing.source, crossing.target);
        let open = (0..table.faces.len()).filter(|&f| self.crossing(key, f).is_some_and(allowed));
        Clock { base, due: [FAR; MAX_FACES], open: open.fold(0, |open, face| open | 1 << face) }
    }

    #[inline]
    fn look_for_meeting(
        &self,
        round: Round,
        shard: &mut Shard<Clock>,
        block: u32,
        message: &Message,
    ) {
        let Some((clock, cell)) = shard.get(block, 1 - round.side) else { return };
        let labels = self.face(cell, message.face);
        let exits = placements(message).filter_map(|at| Some((clock.exit(labels[at])?, at)));
        if let Some((time, at)) = exits.min() {
            let (side, moves, place) = (round.side, round.depth() + 1, (message.face, at));
            shard.meet(Meeting { length: moves + time, side, moves, key: message.key, place });
        }
    }

    /// Lowers the labels of the other faces by entries through `face`.
    #[inline]
    fn spread(
        &self,
        table: &FaceTable,
        (clock, cell): (&mut Clock, &mut [Lane]),
        (face, entries): (usize, &[usize]),
        delay: u8,
    ) {
        let mut rows = [&[][..]; BATCH];
        for (to, labels) in cell.chunks_exact_mut(table.lanes()).enumerate() {
            if to != face {
                for (row, &entry) in rows.iter_mut().zip(entries) {
                    *row = table.distances(face, entry, to);
                }
                let least = self.lanes.lower(labels, &rows[..entries.len()], delay);
                if clock.open >> to & 1 == 1 {
                    clock.due[to] = clock.due[to].min(least);
                }
            }
        }
    }
}

#[inline]
fn placements(message: &Message) -> impl Iterator<Item = usize> {
    message.sets().flat_map(|(lane, bits)| ones(bits).map(move |bit| lane * LANE + bit))
}

impl Kernel for Labels<'_> {
    type State = Clock;
    type Notes = ();

    fn cell(&self) -> usize {
        size_of_val(self.first[0])
    }

    fn origin(&self, side: Side) -> Key {
        self.origins[side]
    }

    fn begin(&self, round: Round, shard: &mut Shard<Clock>, block: u32) -> Stoppable<()> {
        let mut clock = self.clock(round.side, self.origins[round.side], 0);
        ones(clock.open.into()).for_each(|face| clock.due[face] = 1);
        let (_, cell) = shard.enter((block, round.side), round.meter, |_| clock)?;
        cell.copy_from_slice(self.first[round.side].as_flattened());
        Ok(())
    }

    #[inline]
    fn send(
        &self,
        round: Round,
        shard: &mut Shard<Clock>,
        block: u32,
        outbox: &mut Outbox,
    ) -> Stoppable<bool> {
        let key = shard.key(block);
        let (clock, cell) = shard.entered(block, round.side);
        let now = (2 * (round.depth() - clock.base) + 1) as u8;
        for (face, due) in clock.due.iter_mut().enumerate().filter(|(_, due)| **due == now) {
            let (labels, mut found) = (self.face(cell, face).as_chunks().0, [0; MAX_LANES]);
            *due = self.lanes.scan(labels, now, &mut found);
            let to = self.crossing(key, face).expect("only open faces fall due").to;
            let lanes = (1 << labels.len()) - 1;
            outbox.post((to, face), lanes, |lane| found[lane].into(), round.meter)?;
        }
        Ok(clock.due != [FAR; MAX_FACES])
    }

    #[inline]
    fn receive(&self, round: Round, shard: &mut Shard<Clock>, message: Message) -> Stoppable<()> {
        let (side, table, face) = (round.side, self.tables[round.side], message.face);
        let block = shard.find_or_add(message.key, round.meter)?;
        self.look_for_meeting(round, shard, block, &message);
        // No shortest way leaves a block and comes back, so none goes on from either end's.
        if self.origins.contains(&message.key) {
            return Ok(());
        }
        let time = round.depth() + 1;
        let (clock, cell) = shard.enter((block, side), round.meter, |cell| {
            cell.fill(FAR);
            self.clock(side, message.key, time)
        })?;
        // By then the first entry has covered or reached the whole block.
        let Ok(delay) = u8::try_from(2 * (time - clock.base)) else { return Ok(()) };
        let cell = cell.as_chunks_mut().0;
        let (mut entries, mut count) = ([0; BATCH], 0);
        for entry in placements(&message) {
            let own = &mut cell[face * table.lanes()..][..table.lanes()];
            if own.as_flattened()[entry] > delay + 1 {
                self.lanes.lower(own, &[table.margins(face, entry)], delay);
                entries[count] = entry;
                count += 1;
                if count == BATCH {
                    self.spread(table, (clock, cell), (face, &entries), delay);
                    count = 0;
                }
            }
        }
        if count > 0 {
            self.spread(table, (clock, cell), (face, &entries[..count]), delay);
        }
        if clock.due == [FAR; MAX_FACES] {
            Ok(())
        } else {
            shard.activate(block, side, round.meter)
        }
    }
}
