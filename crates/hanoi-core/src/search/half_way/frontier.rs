//! The positions at one depth, and the step from them to the next depth.
//!
//! A frontier is sorted by block: the bundles that share all but a few of their large disks. Most
//! moves stay within a block, and meet in an array that fits the processor's cache. The others are
//! posted first, as sorted messages. The parts that threads take depend only on the frontier, so the
//! number of threads changes nothing.

use std::{iter::Peekable, ops::Range};

use super::bundle::{BITS_PER_DISK, Bundle, MoveMasks};
use crate::search::{
    job::{CancellationToken, Job},
    memory::Stoppable,
};

/// The bits of the large disks that vary within a block.
const BLOCK_BITS: usize = 4 * BITS_PER_DISK;
const IN_BLOCK: u64 = (1 << BLOCK_BITS) - 1;
/// The bundles that a thread takes at a time: a few milliseconds of work. Tests make it small, so
/// that towers which an oracle can solve have many parts.
const PART: usize = if cfg!(test) { 1 << 8 } else { 1 << 15 };
const SAMPLES_PER_PART: usize = 64;
/// A thread at work holds about this many bundles for each one of its part.
const DRAFTS_PER_BUNDLE: usize = 3;
const MOST_PARTS_AT_ONCE: usize = 16;

/// Lists of bundles, each sorted by block. They follow one another, except as messages.
#[derive(Default)]
pub(super) struct Frontier(Vec<Vec<Bundle>>);

impl Frontier {
    pub(super) fn of(bundle: Bundle) -> Self {
        Self(vec![vec![bundle]])
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub(super) fn bundles(&self) -> impl Iterator<Item = &Bundle> {
        self.0.iter().flatten()
    }

    /// Whether it has any of the positions of a bundle whose pegs are in order.
    pub(super) fn meets(&self, wanted: Bundle) -> bool {
        self.within(block(&wanted)..block(&wanted) + 1)
            .any(|it| it.large == wanted.large && it.small & wanted.small != 0)
    }

    fn within(&self, Range { start, end }: Range<u64>) -> impl Iterator<Item = &Bundle> + Clone {
        let overlaps = move |list: &&Vec<Bundle>| {
            list.first().zip(list.last()).is_some_and(|(a, z)| block(a) < end && block(z) >= start)
        };
        self.0.iter().filter(overlaps).flat_map(move |list| {
            let before = |bound| list.partition_point(|bundle| block(bundle) < bound);
            &list[before(start)..before(end)]
        })
    }

    /// The positions one move on that are new, as far as `sift` keeps them. Every move can be
    /// undone, so a position that is not new is in this frontier or the one before.
    pub(super) fn next(
        &self,
        before: &Self,
        move_masks: &MoveMasks,
        sift: impl Fn(Bundle) -> Option<Bundle> + Sync,
        job: &Job,
    ) -> Stoppable<Self> {
        // The room to work in is charged as for the most threads, so that their number cannot
        // decide whether a search fits.
        let at_work = self.len().min(MOST_PARTS_AT_ONCE * PART);
        job.meter.charge(at_work * DRAFTS_PER_BUNDLE * size_of::<Bundle>())?;
        job.meter.charge(at_work.div_ceil(PART) * (size_of::<u128>() << BLOCK_BITS))?;
        let messages = by_parts(&[self], job, |part, posted, token| {
            for &bundle in self.within(part) {
                token.tick()?;
                move_masks.move_large(bundle, !IN_BLOCK, |to| posted.push(move_masks.in_order(to)));
            }
            posted.sort_unstable_by_key(block);
            Ok(())
        })?;
        by_parts(&[self, &messages], job, |part, kept, token| {
            let mut arrivals: Vec<_> = messages.within(part.clone()).copied().collect();
            arrivals.sort_unstable_by_key(block);
            let mut arrivals = arrivals.iter().peekable();
            let [mut now, mut before] = [self, before].map(|it| it.within(part.clone()).peekable());
            let mut reached = Reached::new();
            while let Some(this) =
                next_block(&mut arrivals).into_iter().chain(next_block(&mut now)).min()
            {
                take_block(&mut arrivals, this, |bundle| reached.add(bundle));
                take_block(&mut now.clone(), this, |bundle| {
                    reached.add(move_masks.move_small(bundle));
                    // This stays in the block: it renames only pegs that hold no larger disk.
                    move_masks
                        .move_large(bundle, IN_BLOCK, |to| reached.add(move_masks.in_order(to)));
                });
                take_block(&mut now, this, |bundle| reached.remove(bundle));
                take_block(&mut before, this, |bundle| reached.remove(bundle));
                for bundle in reached.drain() {
                    token.tick()?;
                    kept.extend(sift(bundle));
                }
            }
            Ok(())
        })
    }
}

fn block(bundle: &Bundle) -> u64 {
    bundle.large >> BLOCK_BITS
}

fn next_block<'a>(sorted: &mut Peekable<impl Iterator<Item = &'a Bundle>>) -> Option<u64> {
    sorted.peek().copied().map(block)
}

/// Goes on past a block, and hands over its bundles.
#[inline]
fn take_block<'a>(
    sorted: &mut Peekable<impl Iterator<Item = &'a Bundle>>,
    wanted: u64,
    mut take: impl FnMut(Bundle),
) {
    while let Some(bundle) = sorted.next_if(|it| block(it) <= wanted) {
        if block(bundle) == wanted {
            take(*bundle);
        }
    }
}

/// Cuts the blocks into parts with about as many bundles of `inputs`, and has `fill` make a list
/// for each.
fn by_parts(
    inputs: &[&Frontier],
    job: &Job,
    fill: impl Fn(Range<u64>, &mut Vec<Bundle>, &mut CancellationToken) -> Stoppable<()> + Sync,
) -> Stoppable<Frontier> {
    let samples = inputs.iter().flat_map(|it| it.bundles().step_by(PART / SAMPLES_PER_PART));
    let mut samples: Vec<_> = samples.map(block).collect();
    samples.sort_unstable();
    let inner = samples.into_iter().step_by(SAMPLES_PER_PART).skip(1);
    let cuts: Vec<_> = [0].into_iter().chain(inner).chain([u64::MAX]).collect();
    let (mut lists, meter) = (vec![Vec::new(); cuts.len() - 1], &job.meter);
    let threads = job.call.search.thread_count().min(lists.len()).min(MOST_PARTS_AT_ONCE);
    job.poll()?;
    job.for_each(threads, cuts.windows(2).zip(&mut lists), |(part, list), token| {
        let mut draft = Vec::new();
        fill(part[0]..part[1], &mut draft, token)?;
        meter.reserve(list, draft.len())?;
        list.extend(draft);
        Ok(())
    })?;
    Ok(Frontier(lists))
}

/// Joins the bundles of one block that have the same large disks.
struct Reached {
    small: Vec<u128>,
    large: Vec<u64>,
}

impl Reached {
    fn new() -> Self {
        Self { small: vec![0; 1 << BLOCK_BITS], large: Vec::new() }
    }

    #[inline]
    fn add(&mut self, bundle: Bundle) {
        let small = &mut self.small[(bundle.large & IN_BLOCK) as usize];
        if *small == 0 {
            self.large.push(bundle.large);
        }
        *small |= bundle.small;
    }

    #[inline]
    fn remove(&mut self, bundle: Bundle) {
        self.small[(bundle.large & IN_BLOCK) as usize] &= !bundle.small;
    }

    #[inline]
    fn drain(&mut self) -> impl Iterator<Item = Bundle> {
        self.large.drain(..).filter_map(|large| {
            let small = std::mem::take(&mut self.small[(large & IN_BLOCK) as usize]);
            (small != 0).then_some(Bundle { large, small })
        })
    }
}
