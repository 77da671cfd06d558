//! Records the positions at each depth, for as long as that takes little memory.
//!
//! Every position at one depth has a neighbour at the depth before, so the record leads back to the
//! side's end. One with gaps is never used.

use crate::search::memory::{MemoryMeter, Stoppable};

/// The bits of a stamp that hold the word; the rest hold the depth.
const WORD_BITS: u32 = 6;

struct Record {
    stamp: u32,
    block: u32,
    bits: u64,
}

/// What one side has sent from one shard, in order of depth.
#[derive(Default)]
pub(super) struct History {
    records: Vec<Record>,
    overflowed: bool,
}

impl History {
    /// How many records each of `histories` histories may keep, for all to be a small part of `limit`.
    pub(super) fn room(limit: u64, histories: usize) -> usize {
        // A list that has doubled its way up is charged for at most four times its length.
        (limit / 8 / 4 / (histories * size_of::<Record>()) as u64) as usize
    }

    #[inline]
    pub(super) fn record(
        &mut self,
        depth: u64,
        block: u32,
        words: impl Iterator<Item = (usize, u64)>,
        room: usize,
        meter: &MemoryMeter,
    ) -> Stoppable<()> {
        self.overflowed |= self.records.len() >= room || depth >> (u32::BITS - WORD_BITS) != 0;
        if !self.overflowed {
            for (word, bits) in words {
                let stamp = (depth as u32) << WORD_BITS | word as u32;
                meter.push(&mut self.records, Record { stamp, block, bits })?;
            }
        }
        Ok(())
    }

    pub(super) fn is_whole(&self) -> bool {
        !self.overflowed
    }

    /// The block, the word and the bits of the positions at a depth.
    pub(super) fn at(&self, depth: u64) -> impl Iterator<Item = (u32, usize, u64)> {
        let depth_of = |record: &Record| u64::from(record.stamp >> WORD_BITS);
        let first = self.records.partition_point(|record| depth_of(record) < depth);
        let level = self.records[first..].iter().take_while(move |it| depth_of(it) == depth);
        level.map(|it| (it.block, it.stamp as usize % (1 << WORD_BITS), it.bits))
    }

    pub(super) fn holds(&self, depth: u64, block: u32, (word, bit): (usize, usize)) -> bool {
        self.at(depth).any(|it| (it.0, it.1) == (block, word) && it.2 >> bit & 1 == 1)
    }
}
