//! A shard holds some of the blocks of a bidirectional search.

use rustc_hash::FxHashMap;

use super::{
    arena::{Arena, Slot},
    history::History,
    outbox::split,
};
use crate::search::{
    key::Key,
    memory::{MemoryMeter, Stop, Stoppable},
};

/// 0 searches from the start, and 1 from the goal along reversed arcs.
pub(super) type Side = usize;

/// A position that both sides have reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Meeting {
    pub(super) key: Key,
    /// Its word and its bit in the block.
    pub(super) place: (usize, usize),
}

/// What one side knows of one block.
struct SideState {
    slot: Slot,
    active: bool,
    /// Which words hold positions at the newest depth.
    fresh_words: u64,
}

struct Block {
    key: Key,
    sides: [Option<SideState>; 2],
}

/// Blocks, each with a cell of bytes for each side that has entered it.
pub(super) struct Shard {
    index: FxHashMap<[u64; 2], u32>,
    blocks: Vec<Block>,
    arena: Arena,
    /// For each side, the blocks that have more to send.
    active: [Vec<u32>; 2],
    pub(super) meeting: Option<Meeting>,
    pub(super) histories: [History; 2],
}

impl Shard {
    pub(super) fn new(cell: usize) -> Self {
        let (index, arena) = (FxHashMap::default(), Arena::new(cell));
        let (blocks, active, histories) = Default::default();
        Self { index, blocks, arena, active, meeting: None, histories }
    }

    #[inline]
    pub(super) fn find(&self, key: Key) -> Option<u32> {
        self.index.get(&split(key)).copied()
    }

    #[inline]
    pub(super) fn find_or_add(&mut self, key: Key, meter: &MemoryMeter) -> Stoppable<u32> {
        self.find(key).map_or_else(|| self.add(key, meter), Ok)
    }

    fn add(&mut self, key: Key, meter: &MemoryMeter) -> Stoppable<u32> {
        let block = u32::try_from(self.blocks.len()).map_err(|_| Stop::Limit)?;
        meter.push(&mut self.blocks, Block { key, sides: [None, None] })?;
        meter.entry(&mut self.index, split(key))?.or_insert(block);
        Ok(block)
    }

    pub(super) fn blocks(&self) -> std::ops::Range<u32> {
        0..self.blocks.len() as u32
    }

    #[inline]
    pub(super) fn key(&self, block: u32) -> Key {
        self.blocks[block as usize].key
    }

    #[inline]
    pub(super) fn get(&self, block: u32, side: Side) -> Option<&[u8]> {
        let state = self.blocks[block as usize].sides[side].as_ref()?;
        Some(self.arena.get(state.slot))
    }

    /// The side's fresh words and its cell, which are zero if they are new.
    #[inline]
    pub(super) fn enter(
        &mut self,
        block: u32,
        side: Side,
        meter: &MemoryMeter,
    ) -> Stoppable<(&mut u64, &mut [u8])> {
        let state = match &mut self.blocks[block as usize].sides[side] {
            Some(state) => state,
            vacant => {
                let slot = self.arena.allocate(meter)?;
                vacant.insert(SideState { slot, active: false, fresh_words: 0 })
            }
        };
        Ok((&mut state.fresh_words, self.arena.get_mut(state.slot)))
    }

    /// The same for a block that the side has entered.
    #[inline]
    pub(super) fn entered(&mut self, block: u32, side: Side) -> (&mut u64, &mut [u8]) {
        let state = state(&mut self.blocks, block, side);
        (&mut state.fresh_words, self.arena.get_mut(state.slot))
    }

    #[inline]
    pub(super) fn activate(
        &mut self,
        block: u32,
        side: Side,
        meter: &MemoryMeter,
    ) -> Stoppable<()> {
        let was_active = std::mem::replace(&mut state(&mut self.blocks, block, side).active, true);
        if was_active { Ok(()) } else { meter.push(&mut self.active[side], block) }
    }

    pub(super) fn active(&self, side: Side) -> usize {
        self.active[side].len()
    }

    /// Calls `visit` on the side's active blocks. Those for which it gives false become inactive.
    #[inline]
    pub(super) fn visit(
        &mut self,
        side: Side,
        mut visit: impl FnMut(&mut Self, u32) -> Stoppable<bool>,
    ) -> Stoppable<()> {
        let mut kept = 0;
        for index in 0..self.active(side) {
            let block = self.active[side][index];
            if visit(self, block)? {
                self.active[side][kept] = block;
                kept += 1;
            } else {
                state(&mut self.blocks, block, side).active = false;
            }
        }
        self.active[side].truncate(kept);
        Ok(())
    }

    pub(super) fn meet(&mut self, meeting: Meeting) {
        self.meeting = Some(self.meeting.map_or(meeting, |best| best.min(meeting)));
    }
}

#[inline]
fn state(blocks: &mut [Block], block: u32, side: Side) -> &mut SideState {
    blocks[block as usize].sides[side].as_mut().expect("the side has entered the block")
}
