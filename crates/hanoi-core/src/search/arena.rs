//! Zeroed cells of one size, taken from the system in growing chunks.

use memmap2::MmapMut;

use super::budget::{Meter, Stop, Stoppable};

/// From this size a chunk is mapped, so that dropping it really gives the memory back.
const MAPPED: usize = 64 << 10;
const HUGE_PAGE: usize = 2 << 20;

#[derive(Clone, Copy)]
pub(super) struct Slot {
    chunk: u32,
    offset: u32,
}

enum Chunk {
    Heap(Vec<u8>),
    Mapped(MmapMut),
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

    pub(super) fn allocate(&mut self, meter: &Meter) -> Stoppable<Slot> {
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
    fn grow(&mut self, meter: &Meter) -> Stoppable<()> {
        // Huge pages are many times quicker to fault in and to free. They are taken as soon as
        // one for each shard is a small part of the limit.
        let huge = self.total >= HUGE_PAGE / 2 && meter.limit() >= 128 * HUGE_PAGE as u64;
        let size = if huge { HUGE_PAGE } else { (self.total / 4).clamp(4 * self.cell, HUGE_PAGE) };
        meter.charge(size)?;
        let (chunk, start) = if huge {
            map_huge_page()?
        } else if size >= MAPPED {
            (Chunk::Mapped(MmapMut::map_anon(size).map_err(|_| Stop::Memory)?), 0)
        } else {
            let mut bytes = Vec::new();
            bytes.try_reserve_exact(size).map_err(|_| Stop::Memory)?;
            bytes.resize(size, 0);
            (Chunk::Heap(bytes), 0)
        };
        meter.push(&mut self.chunks, chunk)?;
        self.free = start..start + size;
        self.total += size;
        Ok(())
    }
}

/// A mapping, and where the aligned page within it begins. The rest is never touched.
fn map_huge_page() -> Stoppable<(Chunk, usize)> {
    let map = |size| MmapMut::map_anon(size).map_err(|_| Stop::Memory);
    let mut bytes = map(HUGE_PAGE)?;
    if !bytes.as_ptr().addr().is_multiple_of(HUGE_PAGE) {
        bytes = map(2 * HUGE_PAGE)?;
    }
    let start = bytes.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
    // Only advice: without it the memory is merely slower.
    #[cfg(target_os = "linux")]
    let _ = bytes.advise_range(memmap2::Advice::HugePage, start, HUGE_PAGE);
    Ok((Chunk::Mapped(bytes), start))
}
