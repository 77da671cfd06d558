//! Breadth-first search with a bit for each position, 64 of them at a time.
//!
//! Each round makes every move from the newest positions, and keeps those not seen before. So a
//! position is first seen in the round that equals its distance.

use super::{
    bidirectional::{Finished, Round},
    layout::{Layout, SmallDisks},
    outbox::{Message, Outbox},
    shard::{Meeting, Shard, Side},
};
use crate::{
    Move,
    search::{
        key::{Key, Packing, digits, ones, tops},
        memory::Stoppable,
    },
};

/// A cell has two words for each word of positions: all those seen, and the newest.
type Pair = [[u8; 8]; 2];
const SEEN: usize = 0;
const FRESH: usize = 1;

fn pairs(cell: &[u8]) -> &[Pair] {
    cell.as_chunks().0.as_chunks().0
}

fn pairs_mut(cell: &mut [u8]) -> &mut [Pair] {
    cell.as_chunks_mut().0.as_chunks_mut().0
}

fn read(pair: &Pair, which: usize) -> u64 {
    u64::from_ne_bytes(pair[which])
}

pub(super) struct Kernel<'a> {
    small_disks: SmallDisks,
    layouts: &'a [Layout; 2],
    ends: [&'a [u8]; 2],
    packing: Packing,
    /// The records that each history may keep.
    room: usize,
}

impl<'a> Kernel<'a> {
    pub(super) fn new(
        small_disks: SmallDisks,
        layouts: &'a [Layout; 2],
        ends: [&'a [u8]; 2],
        room: usize,
    ) -> Self {
        let packing = Packing::new(small_disks.pegs, ends[0].len() - small_disks.disks());
        Self { small_disks, layouts, ends, packing, room }
    }

    pub(super) fn position(&self, Meeting { key, place: (word, bit) }: Meeting) -> Vec<u8> {
        let SmallDisks { pegs, bit_disks, word_disks } = self.small_disks;
        let small =
            digits(bit as u32, pegs, bit_disks).chain(digits(word as u32, pegs, word_disks));
        small.chain(self.packing.unpack(key)).collect()
    }

    /// The block of a position, and its word and bit there.
    pub(super) fn locate(&self, position: &[u8]) -> (Key, (usize, usize)) {
        let (small, large) = position.split_at(self.small_disks.disks());
        (self.packing.pack(large), self.small_disks.place(small))
    }

    /// All the positions of a block at which the sides have met.
    pub(super) fn meetings(shard: &Shard, block: u32) -> impl Iterator<Item = Meeting> {
        let [forward, backward] =
            [0, 1].map(|side| pairs(shard.get(block, side).unwrap_or_default()));
        let key = shard.key(block);
        forward.iter().zip(backward).enumerate().flat_map(move |(word, (one, other))| {
            ones(read(one, SEEN) & read(other, SEEN))
                .map(move |bit| Meeting { key, place: (word, bit) })
        })
    }

    /// The moves that took a side to the meeting, last first; `None` if its history has gaps.
    pub(super) fn retrace(
        &self,
        finished: &Finished,
        side: Side,
        meeting: Meeting,
    ) -> Option<impl Iterator<Item = Move>> {
        let mut position = self.position(meeting);
        let step_back = move |depth| {
            let tops = tops(position.iter().copied());
            let came_by = self.layouts[side].arcs.iter().find_map(|arc| {
                let disk = tops[usize::from(arc.target)];
                if disk >= tops[usize::from(arc.source)] {
                    return None;
                }
                position[usize::from(disk)] = arc.source;
                let (key, place) = self.locate(&position);
                let found = finished.find(key);
                if found
                    .is_some_and(|(shard, block)| shard.histories[side].holds(depth, block, place))
                {
                    return Some(Move::new(u32::from(disk) + 1, arc.source, arc.target));
                }
                position[usize::from(disk)] = arc.target;
                None
            });
            came_by.expect("every position came from one at the depth before")
        };
        let whole = finished.shards.iter().all(|shard| shard.histories[side].is_whole());
        whole.then(|| (0..finished.depths[side]).rev().map(step_back))
    }

    /// Adds positions to the newest depth unless they have been seen, and looks for them on the
    /// other side. Says whether any was new.
    #[inline]
    fn arrive(
        round: Round,
        shard: &mut Shard,
        block: u32,
        arrivals: impl Iterator<Item = (usize, u64)>,
    ) -> Stoppable<bool> {
        let (fresh_words, cell) = shard.enter(block, round.side, round.meter)?;
        let (own, mut changed) = (pairs_mut(cell), 0);
        for (word, bits) in arrivals {
            let (seen, fresh) = (read(&own[word], SEEN), read(&own[word], FRESH));
            let new = bits & !seen;
            own[word] = [(seen | new).to_ne_bytes(), (fresh | new).to_ne_bytes()];
            changed |= u64::from(new != 0) << word;
        }
        *fresh_words |= changed;
        if let (Some(own), Some(other)) =
            (shard.get(block, round.side), shard.get(block, 1 - round.side))
        {
            let shared = |word| read(&pairs(own)[word], FRESH) & read(&pairs(other)[word], SEEN);
            if let Some(word) = ones(changed).find(|&word| shared(word) != 0) {
                let place = (word, shared(word).trailing_zeros() as usize);
                shard.meet(Meeting { key: shard.key(block), place });
            }
        }
        Ok(changed != 0)
    }

    /// The bytes that one side needs for one block.
    pub(super) fn cell(&self) -> usize {
        self.small_disks.words() * size_of::<Pair>()
    }

    /// The block where the side begins.
    pub(super) fn origin(&self, side: Side) -> Key {
        self.locate(self.ends[side]).0
    }

    pub(super) fn begin(&self, round: Round, shard: &mut Shard, block: u32) -> Stoppable<()> {
        let (word, bit) = self.locate(self.ends[round.side]).1;
        Self::arrive(round, shard, block, [(word, 1 << bit)].into_iter()).map(drop)
    }

    /// Posts what leaves the block in this round, and says whether more may follow.
    #[inline]
    pub(super) fn send(
        &self,
        round: Round,
        shard: &mut Shard,
        block: u32,
        outbox: &mut Outbox,
    ) -> Stoppable<bool> {
        let (layout, key) = (&self.layouts[round.side], shard.key(block));
        let (fresh_words, cell) = shard.entered(block, round.side);
        let (fresh_words, own) = (std::mem::take(fresh_words), pairs_mut(cell));

        let tops = tops(self.packing.unpack(key));
        for arc in &layout.arcs {
            let (disk, words) = (tops[usize::from(arc.source)], fresh_words & arc.words);
            if disk < tops[usize::from(arc.target)] && words != 0 {
                let to = self.packing.moved(key, disk, arc.source, arc.target);
                let set = |word| read(&own[word], FRESH) & arc.bits;
                outbox.post(to, words, set, round.meter)?;
            }
        }

        let (mut sent, mut next, mut touched) = ([0; 64], [0; 64], fresh_words);
        for word in ones(fresh_words) {
            let fresh = u64::from_ne_bytes(std::mem::take(&mut own[word][FRESH]));
            sent[word] = fresh;
            let rotated = layout.rotations.iter().map(|&(bits, by)| (fresh & bits).rotate_left(by));
            next[word] |= rotated.fold(0, |all, bits| all | bits);
            for &(bits, to) in &layout.copies[word] {
                next[to % 64] |= fresh & bits;
                touched |= u64::from(fresh & bits != 0) << to;
            }
        }
        let sent = ones(fresh_words).map(|word| (word, sent[word]));
        shard.histories[round.side].record(round.depth, block, sent, self.room, round.meter)?;
        Self::arrive(round, shard, block, ones(touched).map(|word| (word, next[word])))
    }

    #[inline]
    pub(super) fn receive(
        &self,
        round: Round,
        shard: &mut Shard,
        message: Message,
    ) -> Stoppable<()> {
        let block = shard.find_or_add(message.key, round.meter)?;
        if Self::arrive(round, shard, block, message.sets())? {
            shard.activate(block, round.side, round.meter)?;
        }
        Ok(())
    }
}
