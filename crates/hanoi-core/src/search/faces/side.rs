//! Dijkstra's search from one end, over the placements of the large disks.
//!
//! Each such placement is a *block*, with a label for every kept placement of the small disks. When
//! the search enters a block through one face, the table says when it reaches the other faces. When
//! that time comes, those exits become entries to the next block.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashMap;

use super::{
    WORK_PER_TICK,
    face::{Crossing, Faces, MAX_FACES},
    label::{LANE, Label, lanes, least, lower, next_exit},
    table::{Place, Table},
};
use crate::search::{
    key::{Key, ones},
    memory::{MemoryMeter, Stop, Stoppable},
    query::INFINITY,
    simd::prefetch,
};

/// A block's share of the index, the list and the queue, each of which may be half empty.
const BYTES_BESIDE_LABELS: usize = 384;
/// Exits are taken together if they lie within this part of the table's longest distance.
const WINDOWS: u64 = 12;

/// The cost of entering a block in the upper half, and the placement in the lower, to sort quickly.
type Entry = u64;

pub(super) struct Block<L> {
    key: Key,
    /// The time of the first entry, from which the labels count. Under connected rules that entry
    /// leaves no label `FAR`, so a type that holds the table holds them too.
    pub(super) base: u64,
    pub(super) labels: Vec<L>,
    /// For each face, all lower exits have been taken.
    due: [L; MAX_FACES],
    /// The faces through which the search may leave, as bits.
    open: u8,
}

impl<L: Label> Block<L> {
    /// The time of a label, if it is an exit.
    pub(super) fn time(&self, label: L) -> Option<u64> {
        (label.exit() != L::FAR).then(|| self.base + label.into() / 2)
    }
}

pub(super) struct Side<'a, L> {
    faces: &'a Faces,
    table: &'a Table<L>,
    /// 0 from the start, and 1 from the goal along reversed arcs.
    direction: usize,
    /// The low bit of each large disk's place in a key.
    disks: Key,
    /// Its own first block, and that of the other side. No shortest path leaves a block and comes
    /// back, so neither is entered.
    ends: [Key; 2],
    index: FxHashMap<Key, usize>,
    blocks: Vec<Block<L>>,
    /// When a face of a block is due.
    queue: BinaryHeap<Reverse<(u64, u32, u8)>>,
    /// The faces of blocks whose exits have been taken, for the owner to look at and clear.
    pub(super) crossed: Vec<(Key, usize)>,
    /// The bytes of labels that it has gone through.
    pub(super) work: u64,
    /// Room for [`Self::cross`] to work in.
    scratch: Vec<Entry>,
}

impl<'a, L: Label> Side<'a, L> {
    /// Begins in the first of the `ends`, with these distances to its faces.
    pub(super) fn new(
        faces: &'a Faces,
        table: &'a Table<L>,
        direction: usize,
        ends: [Key; 2],
        disks: usize,
        labels: Vec<L>,
    ) -> Self {
        let disks = (0..disks).fold(0, |bits, _| bits << 2 | 1);
        let (index, blocks, queue, crossed, scratch) = Default::default();
        let mut side = Self {
            faces,
            table,
            direction,
            disks,
            ends,
            index,
            blocks,
            queue,
            crossed,
            work: 0,
            scratch,
        };
        side.add(ends[0], 0, labels);
        faces.all().for_each(|face| side.wake(0, face, 1.into()));
        side
    }

    pub(super) fn block(&self, key: Key) -> Option<&Block<L>> {
        self.index.get(&key).map(|&block| &self.blocks[block])
    }

    pub(super) fn crossing(&self, key: Key, face: usize) -> Option<Crossing> {
        self.faces.crossing(key, self.disks, face)
    }

    /// Every exit before this time has been taken.
    pub(super) fn horizon(&self) -> u64 {
        self.queue.peek().map_or(INFINITY, |next| next.0.0)
    }

    /// Takes the exits of the next face that is due, and gives that work in ticks. New blocks are
    /// charged to the meter, if there is one.
    pub(super) fn advance(&mut self, meter: Option<&MemoryMeter>) -> Stoppable<u64> {
        let Some(Reverse((time, block, face))) = self.queue.pop() else { return Ok(0) };
        let (block, face, before) = (block as usize, usize::from(face), self.work);
        if self.blocks[block].time(self.blocks[block].due[face]) == Some(time) {
            self.queue.try_reserve(MAX_FACES).map_err(|_| Stop::Limit)?;
            self.faces.simd.run(
                #[inline(always)]
                || self.cross(block, face, time, meter),
            )?;
        }
        Ok(self.work / WORK_PER_TICK - before / WORK_PER_TICK)
    }

    #[inline(always)]
    fn cross(
        &mut self,
        from: usize,
        face: usize,
        time: u64,
        meter: Option<&MemoryMeter>,
    ) -> Stoppable<()> {
        let (shape, key) = (&self.table.shape, self.blocks[from].key);
        let first = std::mem::replace(&mut self.blocks[from].due[face], L::FAR);
        let to = self.crossing(key, face).expect("only open faces fall due").to;
        self.work += WORK_PER_TICK + (4 * shape.face(face).len() * size_of::<L>()) as u64;
        self.crossed.try_reserve(1).map_err(|_| Stop::Limit)?;
        self.crossed.push((key, face));
        if to == self.ends[1] {
            return Ok(());
        }
        let block = match self.index.get(&to) {
            Some(&block) => block,
            None => {
                // A new block must begin with a real entry, and a cover may have replaced this one.
                let next = next_exit(&self.blocks[from].labels[shape.face(face)], first);
                if next != first {
                    self.wake(from, face, next);
                    return Ok(());
                }
                let labels = self.room_for_block(meter)?;
                self.add(to, time + 1, labels)
            }
        };
        let delay = 2 * (time + 1 - self.blocks[block].base);
        if !self.faces.is_connected && delay > 2 * L::MOST {
            return Err(Stop::Limit);
        }
        // Exits that are nearly due go too. Some are improved on later, but rows are read in runs.
        let end = L::of(first.into() + self.table.longest / WINDOWS + 1);
        let mut entries = self.entries([from, block], face, first..end, L::of(delay));
        let next = next_exit(&self.blocks[from].labels[shape.face(face)], end);
        self.wake(from, face, next);
        self.enter(block, face, &mut entries);
        self.scratch = entries;
        Ok(())
    }

    /// The exits in the `window` that improve on the next block's labels, earliest first. Each has
    /// its cost there, which is `delay` for the first of the window.
    #[inline(always)]
    fn entries(
        &mut self,
        blocks: [usize; 2],
        face: usize,
        window: std::ops::Range<L>,
        delay: L,
    ) -> Vec<Entry> {
        let [exits, known] = blocks.map(|at| &self.blocks[at].labels[self.table.shape.face(face)]);
        let mut entries = std::mem::take(&mut self.scratch);
        let cost = |exit: L| (exit.max(window.start) - window.start).plus(delay);
        entries.clear();
        for (lane, (exits, known)) in lanes(exits).iter().zip(lanes(known)).enumerate() {
            let mut flags = [0; LANE];
            for at in 0..LANE {
                let is_due = (window.start <= exits[at]) & (exits[at].exit() < window.end);
                flags[at] = u8::from(is_due & (cost(exits[at]) < known[at]));
            }
            // The product gathers eight flags in its top byte.
            let bits = flags.as_chunks().0.iter().rev().fold(0, |bits, &eight| {
                bits << 8 | u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
            });
            entries.extend(
                ones(bits)
                    .map(|at| cost(exits[at % LANE]).into() << 32 | (LANE * lane + at) as u64),
            );
        }
        entries.sort_unstable();
        entries
    }

    /// Lowers a block's labels by those of the entries that no earlier one covers.
    #[inline(always)]
    fn enter(&mut self, block: usize, face: usize, entries: &mut [Entry]) {
        let (table, shape) = (self.table, &self.table.shape);
        let row =
            |entry: Entry, to| (L::of(entry >> 32), table.row((face, entry as u32 as usize), to));
        let is_useful = |entry: Entry, own: &[L]| entry >> 32 < own[entry as u32 as usize].into();
        let (own, mut kept) = (&mut self.blocks[block].labels[shape.face(face)], 0);
        for at in 0..entries.len() {
            let entry = entries[at];
            if is_useful(entry, own) {
                let next = entries[at + 1..].iter().find(|&&it| is_useful(it, own));
                next.inspect(|&&it| prefetch(row(it, face).1));
                lower(own, [row(entry, face)], &mut [L::FAR; LANE]);
                entries[kept] = entry;
                kept += 1;
            }
        }
        if kept == 0 {
            return;
        }
        self.work += (kept * (shape.width() * size_of::<L>() + 512)) as u64;
        for to in self.faces.all().filter(|&to| to != face) {
            let (labels, mut changed) =
                (&mut self.blocks[block].labels[shape.face(to)], [L::FAR; LANE]);
            let (fours, rest) = entries[..kept].as_chunks::<4>();
            for (at, &[a, b, c, d]) in fours.iter().enumerate() {
                entries[4 * at + 4..kept].iter().take(4).for_each(|&it| prefetch(row(it, to).1));
                lower(labels, [row(a, to), row(b, to), row(c, to), row(d, to)], &mut changed);
            }
            for &entry in rest {
                lower(labels, [row(entry, to)], &mut changed);
            }
            self.wake(block, to, least(changed));
        }
    }

    /// The exit of another block that gave this one its time; `None` in the first block.
    pub(super) fn before(&self, (key, (face, at), time): Exit) -> Option<Exit> {
        let through = |entered: usize| {
            let Crossing { source, target, to, .. } = self.crossing(key, entered)?;
            let block = self.block(to)?;
            self.faces.rules[self.direction].allows(target, source).then_some(())?;
            let exits = block.labels[self.table.shape.face(entered)].iter().enumerate();
            exits.filter_map(|(at, &label)| Some(((entered, at), block.time(label)?))).find_map(
                |(place, left)| {
                    let onward = self.table.row(place, face)[at];
                    let fits = onward != L::FAR && left + 1 + onward.into() / 2 == time;
                    fits.then_some((to, place, left))
                },
            )
        };
        let mut others = self.faces.all().filter(|&other| other != face);
        (key != self.ends[0]).then(|| others.find_map(through).expect("an entry gave it its time"))
    }

    #[inline]
    fn wake(&mut self, at: usize, face: usize, label: L) {
        let block = &mut self.blocks[at];
        if label < block.due[face] && block.open >> face & 1 == 1 {
            block.due[face] = label;
            self.queue.push(Reverse((block.base + label.into() / 2, at as u32, face as u8)));
        }
    }

    fn room_for_block(&mut self, meter: Option<&MemoryMeter>) -> Stoppable<Vec<L>> {
        let (width, mut labels) = (self.table.shape.width(), Vec::new());
        meter.map_or(Ok(()), |it| it.charge(width * size_of::<L>() + BYTES_BESIDE_LABELS))?;
        let room = self.index.try_reserve(1).and(self.blocks.try_reserve(1));
        room.and(labels.try_reserve_exact(width)).map_err(|_| Stop::Limit)?;
        labels.resize(width, L::FAR);
        Ok(labels)
    }

    fn add(&mut self, key: Key, base: u64, labels: Vec<L>) -> usize {
        let rules = &self.faces.rules[self.direction];
        let is_open = |it: Crossing| rules.allows(it.source, it.target) && it.to != self.ends[0];
        let open = self.faces.all().filter(|&face| self.crossing(key, face).is_some_and(is_open));
        let open = open.fold(0, |open, face| open | 1 << face);
        self.index.insert(key, self.blocks.len());
        self.blocks.push(Block { key, base, labels, due: [L::FAR; MAX_FACES], open });
        self.blocks.len() - 1
    }

    /// What takes long to free.
    pub(super) fn into_blocks(self) -> Vec<Block<L>> {
        self.blocks
    }
}

/// A block, a place on one of its faces, and when a side gets there.
pub(super) type Exit = (Key, Place, u64);
