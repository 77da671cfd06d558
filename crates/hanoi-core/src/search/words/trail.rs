//! Records the positions at each depth, for as long as that takes little memory.
//!
//! Every position at one depth has a neighbour at the depth before, so the record leads back to the
//! side's end. One with gaps is never used.

use crate::search::budget::{Meter, Stoppable};

/// The bits of a stamp that hold the word; the rest hold the depth.
const WORD_BITS: u32 = 6;

struct Footprint {
    stamp: u32,
    block: u32,
    bits: u64,
}

/// What one side has sent from one shard, in order of depth.
#[derive(Default)]
pub(super) struct Trail {
    footprints: Vec<Footprint>,
    overflowed: bool,
}

impl Trail {
    /// How many footprints each of `trails` trails may keep, for all to be a small part of `limit`.
    pub(super) fn room(limit: u64, trails: usize) -> usize {
        // A list that has doubled its way up is charged for at most four times its length.
        (limit / 8 / 4 / (trails * size_of::<Footprint>()) as u64) as usize
    }

    #[inline]
    pub(super) fn record(
        &mut self,
        (depth, block): (u64, u32),
        words: impl Iterator<Item = (usize, u64)>,
        room: usize,
        meter: &Meter,
    ) -> Stoppable<()> {
        self.overflowed |= self.footprints.len() >= room || depth >> (u32::BITS - WORD_BITS) != 0;
        if !self.overflowed {
            for (word, bits) in words {
                let stamp = (depth as u32) << WORD_BITS | word as u32;
                meter.push(&mut self.footprints, Footprint { stamp, block, bits })?;
            }
        }
        Ok(())
    }

    pub(super) fn is_whole(&self) -> bool {
        !self.overflowed
    }

    pub(super) fn holds(&self, depth: u64, block: u32, (word, bit): (usize, usize)) -> bool {
        let depth_of = |footprint: &Footprint| u64::from(footprint.stamp >> WORD_BITS);
        let first = self.footprints.partition_point(|footprint| depth_of(footprint) < depth);
        let stamp = (depth as u32) << WORD_BITS | word as u32;
        let mut level = self.footprints[first..].iter().take_while(|it| depth_of(it) == depth);
        level.any(|it| (it.stamp, it.block) == (stamp, block) && it.bits >> bit & 1 == 1)
    }
}
