//! Hands out the zeroed bytes in which a search keeps a block.
//!
//! A search makes millions of equal cells and frees them all at once. So they are cut from a few
//! large chunks, each charged to the memory limit before it is taken.

use crate::{
    platform::{self, HUGE_PAGE, Mapped},
    search::memory::{MemoryMeter, Stop, Stoppable},
};

/// From this size a chunk is mapped, so that dropping it really gives the memory back.
const MAPPED: usize = 64 << 10;

#[derive(Clone, Copy)]
pub(super) struct Slot {
    chunk: u32,
    offset: u32,
}

enum Chunk {
    Heap(Vec<u8>),
    Mapped(Mapped),
}

pub(super) struct Arena {
    cell: usize,
    chunks: Vec<Chunk>,
    /// The unused part of the last chunk.
    free: std::ops::Range<usize>,
    total: usize,
}

impl Arena {
    pub(super) fn new(cell: usize) -> Self {
        Self { cell, chunks: Vec::new(), free: 0..0, total: 0 }
    }

    pub(super) fn allocate(&mut self, meter: &MemoryMeter) -> Stoppable<Slot> {
        if self.free.len() < self.cell {
            self.grow(meter)?;
        }
        let slot = Slot { chunk: self.chunks.len() as u32 - 1, offset: self.free.start as u32 };
        self.free.start += self.cell;
        Ok(slot)
    }

    #[inline]
    pub(super) fn get(&self, slot: Slot) -> &[u8] {
        let bytes: &[u8] = match &self.chunks[slot.chunk as usize] {
            Chunk::Heap(bytes) => bytes,
            Chunk::Mapped(bytes) => bytes,
        };
        &bytes[slot.offset as usize..][..self.cell]
    }

    #[inline]
    pub(super) fn get_mut(&mut self, slot: Slot) -> &mut [u8] {
        let bytes: &mut [u8] = match &mut self.chunks[slot.chunk as usize] {
            Chunk::Heap(bytes) => bytes,
            Chunk::Mapped(bytes) => bytes,
        };
        &mut bytes[slot.offset as usize..][..self.cell]
    }

    #[cold]
    fn grow(&mut self, meter: &MemoryMeter) -> Stoppable<()> {
        // Huge pages are many times quicker to fault in and to free. They are taken as soon as
        // one for each shard is a small part of the limit.
        let huge = self.total >= HUGE_PAGE / 2 && meter.limit() >= 128 * HUGE_PAGE as u64;
        let size = if huge { HUGE_PAGE } else { (self.total / 4).clamp(4 * self.cell, HUGE_PAGE) };
        meter.charge(size)?;
        let chunk = if huge {
            platform::map_huge_page().map(|(bytes, start)| (Chunk::Mapped(bytes), start))
        } else if size >= MAPPED {
            platform::map(size).map(|bytes| (Chunk::Mapped(bytes), 0))
        } else {
            platform::zeroed(size).map(|bytes| (Chunk::Heap(bytes), 0))
        };
        let (chunk, start) = chunk.ok_or(Stop::Limit)?;
        meter.push(&mut self.chunks, chunk)?;
        self.free = start..start + size;
        self.total += size;
        Ok(())
    }
}
