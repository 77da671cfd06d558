//! Counts the positions at each distance from a start, by breadth-first search of them all.
//!
//! A block has one bit for each position, which says that it has been reached. It has memory only
//! from its first entry until it is full. Blocks that differ in their next few disks make a *group*,
//! which fits the processor's cache. Only the rare moves that leave a group need a message.

use rustc_hash::FxHashMap;

use super::{
    arena::{Arena, Slot},
    is_large,
    layout::{Layout, SmallDisks},
    mirrors::Mirrors,
    outbox::{Outbox, SHARDS, split},
};
use crate::{
    Rules,
    search::{
        job::Job,
        key::{Key, Packing, ones, tops},
        memory::{MemoryMeter, Stop, Stoppable},
        query::is_connected,
        simd::Simd,
    },
};

/// The most bits of a key that tell the blocks of a group apart.
const GROUP_BITS: u32 = 8;
/// A thread pays for starting it once a round has this many new positions for it.
const POSITIONS_PER_THREAD: u64 = 1 << 16;
const TICKS_PER_GROUP: u64 = 64;

type Words = [u64; 64];

#[derive(Clone, Copy)]
enum Block {
    Unreached,
    /// It has gained positions, whose moves have yet to be made.
    Active(Slot),
    Resting(Slot),
    Full,
}

struct Group {
    key: Key,
    blocks: Vec<Block>,
    is_active: bool,
    /// As [`Mirrors::describe`] gives them.
    weight: u8,
    plain_disks: u8,
}

/// Some of the groups. Threads would slow each other down if two shards shared a cache line.
#[repr(align(128))]
struct Shard {
    index: FxHashMap<[u64; 2], usize>,
    groups: Vec<Group>,
    active: Vec<usize>,
    cells: Cells,
    /// For each block of the group being visited, where its moves lead. Zero between visits.
    next: Vec<Words>,
    /// The positions that this round has reached by messages, and by moves within a group. The
    /// second are one move further.
    found: [u64; 2],
}

struct Cells {
    arena: Arena,
    /// Those of full blocks, to be used again.
    spare: Vec<Slot>,
}

struct Census<'a> {
    small_disks: SmallDisks,
    layout: Layout,
    copies: Vec<(usize, Words)>,
    packing: Packing,
    group_bits: u32,
    mirrors: Mirrors,
    meter: &'a MemoryMeter<'a>,
}

pub(in crate::search) fn take(rules: &Rules, start: &[u8], job: &Job) -> Stoppable<Vec<u64>> {
    let (pegs, meter, account) = (rules.pegs(), &job.meter, job.meter.open_account());
    (start.len() <= Packing::capacity(pegs)).then_some(()).ok_or(Stop::Limit)?;
    let small_disks = SmallDisks::new(pegs, start.len());
    let (small, large) = start.split_at(small_disks.disks());
    let (layout, packing) = (Layout::new(rules, small_disks), Packing::new(pegs, large.len()));
    let group_bits = packing.bits(large.len().min((GROUP_BITS / packing.bits(1)) as usize));
    let mirrors = Mirrors::new(rules, start, small_disks, packing, group_bits);
    let blocks = u64::from(pegs).saturating_pow(large.len() as u32) / mirrors.count();
    if is_connected(rules) && blocks > meter.limit() / size_of::<Block>() as u64 {
        return Err(Stop::Limit);
    }
    let copies = layout.copies_by_distance();
    let census = Census { small_disks, layout, copies, packing, group_bits, mirrors, meter };

    let count = if is_large(pegs, start.len()) { SHARDS } else { 1 };
    let mut shards = (0..count).map(|_| census.shard(job)).collect::<Stoppable<Vec<_>>>()?;
    let [mut inboxes, mut outboxes] =
        [(); 2].map(|()| Vec::from_iter((0..count).map(|_| Outbox::new(count, group_bits))));
    let (word, bit) = small_disks.place(small);
    inboxes[0].post(packing.pack(large), 1 << word, |_| 1 << bit, meter)?;

    let (mut counts, mut further, simd) = (Vec::new(), 0, Simd::best());
    loop {
        job.reach(counts.len() as u64);
        let worthwhile = (further / POSITIONS_PER_THREAD).min(count as u64) as usize;
        let threads = job.call.search.thread_count().min(worthwhile);
        let work = shards.iter_mut().zip(&mut outboxes).enumerate();
        let round = job.for_each(threads, work, |(number, (shard, outbox)), token| {
            for message in inboxes.iter().flat_map(|it| it.messages(number)) {
                token.tick()?;
                simd.run(
                    #[inline(always)]
                    || census.receive(shard, message.key, message.sets()),
                )?;
            }
            outbox.clear();
            let mut active = std::mem::take(&mut shard.active);
            for &group in &active {
                token.tick_by(TICKS_PER_GROUP)?;
                simd.run(
                    #[inline(always)]
                    || census.visit(shard, group, outbox),
                )?;
            }
            active.retain(|&group| shard.groups[group].is_active);
            shard.active = active;
            Ok(())
        });
        if let Err(stop) = round.and_then(|()| job.poll()) {
            job.free(stop, &account, shards);
            return Err(stop);
        }
        let [here, next] = [0, 1]
            .map(|at| shards.iter_mut().map(|it| std::mem::take(&mut it.found[at])).sum::<u64>());
        match here + std::mem::replace(&mut further, next) {
            0 => return Ok(counts),
            found => meter.push(&mut counts, found)?,
        }
        std::mem::swap(&mut inboxes, &mut outboxes);
    }
}

impl Census<'_> {
    fn shard(&self, job: &Job) -> Stoppable<Shard> {
        let (index, groups, active, spare, found) = Default::default();
        let cells = Cells { arena: Arena::new(self.small_disks.words() * size_of::<u64>()), spare };
        Ok(Shard {
            index,
            groups,
            active,
            cells,
            next: job.filled(1 << self.group_bits, [0; 64])?,
            found,
        })
    }

    #[inline(always)]
    fn receive(
        &self,
        shard: &mut Shard,
        key: Key,
        sets: impl Iterator<Item = (usize, u64)>,
    ) -> Stoppable<()> {
        let first = key >> self.group_bits << self.group_bits;
        let at = *self.meter.entry(&mut shard.index, split(first))?.or_insert(shard.groups.len());
        if at == shard.groups.len() {
            let ((weight, plain_disks), mut blocks) = (self.mirrors.describe(first), Vec::new());
            self.meter.reserve(&mut blocks, 1 << self.group_bits)?;
            blocks.resize(1 << self.group_bits, Block::Unreached);
            self.meter.push(
                &mut shard.groups,
                Group { key: first, blocks, is_active: false, weight, plain_disks },
            )?;
        }
        let group = &mut shard.groups[at];
        let gained =
            shard.cells.add(&mut group.blocks[(key - first) as usize], sets, self.meter)?;
        shard.found[0] += gained * u64::from(group.weight);
        if gained > 0 && !std::mem::replace(&mut group.is_active, true) {
            self.meter.push(&mut shard.active, at)?;
        }
        Ok(())
    }

    /// Makes every move from the group's active blocks.
    #[inline(always)]
    fn visit(&self, shard: &mut Shard, group: usize, outbox: &mut Outbox) -> Stoppable<()> {
        let Shard { cells, next, .. } = shard;
        let (group, mut is_touched) = (&mut shard.groups[group], [false; 1 << GROUP_BITS]);
        for at in 0..group.blocks.len() {
            let Block::Active(slot) = group.blocks[at] else { continue };
            let (key, mut reached) = (group.key | at as Key, [0; 64]);
            let cell = cells.arena.get(slot).as_chunks().0;
            reached
                .iter_mut()
                .zip(cell)
                .for_each(|(word, &bytes)| *word = u64::from_ne_bytes(bytes));
            if reached.iter().map(|it| it.count_ones()).sum::<u32>() == self.small_disks.positions()
            {
                group.blocks[at] = Block::Full;
                self.meter.push(&mut cells.spare, slot)?;
            } else {
                (group.blocks[at], is_touched[at]) = (Block::Resting(slot), true);
                self.move_small_disks(&reached, &mut next[at]);
            }
            let tops = tops(self.packing.unpack(key));
            for arc in &self.layout.arcs {
                let disk = tops[usize::from(arc.source)];
                if disk >= tops[usize::from(arc.target)] {
                    continue;
                }
                let to = self.packing.moved(key, disk, arc.source, arc.target);
                let (within, set) =
                    ((to ^ group.key).min(1 << GROUP_BITS) as usize, |word: usize| {
                        reached[word % 64] & arc.bits
                    });
                match group.blocks.get(within) {
                    Some(Block::Full) => {}
                    Some(_) => {
                        for word in ones(arc.words) {
                            next[within][word % 64] |= set(word);
                            is_touched[within] |= set(word) != 0;
                        }
                    }
                    None if ones(arc.words).all(|word| set(word) == 0) => {}
                    None if disk < group.plain_disks => {
                        outbox.post(to, arc.words, set, self.meter)?
                    }
                    None => {
                        let sets = ones(arc.words).map(|word| (word, set(word)));
                        self.mirrors.reflect(to, sets, outbox, self.meter)?;
                    }
                }
            }
        }
        let mut gained = 0;
        for (at, block) in group.blocks.iter_mut().enumerate().filter(|it| is_touched[it.0]) {
            let sets = next[at][..self.small_disks.words()].iter().copied().enumerate();
            gained += cells.add(block, sets, self.meter)?;
            next[at] = [0; 64];
        }
        group.is_active = gained > 0;
        shard.found[1] += gained * u64::from(group.weight);
        Ok(())
    }

    #[inline(always)]
    fn move_small_disks(&self, reached: &Words, all: &mut Words) {
        let (mut next, twice) = (*all, [*reached; 2]);
        for &(bits, by) in &self.layout.rotations {
            next.iter_mut()
                .zip(reached)
                .for_each(|(next, word)| *next |= (word & bits).rotate_left(by));
        }
        for (ahead, bits) in &self.copies {
            let sources = twice.as_flattened()[ahead % 64..].iter().zip(bits);
            next.iter_mut().zip(sources).for_each(|(next, (word, bits))| *next |= word & bits);
        }
        *all = next;
    }
}

impl Cells {
    /// Marks these bits of a block's words as reached, and says how many are new.
    #[inline(always)]
    fn add(
        &mut self,
        block: &mut Block,
        sets: impl Iterator<Item = (usize, u64)>,
        meter: &MemoryMeter,
    ) -> Stoppable<u64> {
        let slot = match *block {
            Block::Full => return Ok(0),
            Block::Active(slot) | Block::Resting(slot) => slot,
            Block::Unreached => {
                let slot = self.spare.pop().map_or_else(|| self.arena.allocate(meter), Ok)?;
                self.arena.get_mut(slot).fill(0);
                slot
            }
        };
        let (cell, mut gained) = (self.arena.get_mut(slot).as_chunks_mut().0, 0);
        for (word, bits) in sets {
            let old = u64::from_ne_bytes(cell[word]);
            gained += u64::from((bits & !old).count_ones());
            cell[word] = (old | bits).to_ne_bytes();
        }
        if gained > 0 {
            *block = Block::Active(slot);
        }
        Ok(gained)
    }
}
