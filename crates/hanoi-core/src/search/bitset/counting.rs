//! Counts the shortest paths between two positions.
//!
//! A search from both ends records the positions at each depth. Going back through that record from
//! where the sides met finds those that lie on a shortest path, and only they get a count.

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::{
    bidirectional::{self, Finished, Settings},
    is_large,
    kernel::Kernel,
    layout::{Layout, SmallDisks},
    shard::Side,
};
use crate::{
    Rules,
    search::{
        job::Job,
        key::{Packing, tops},
        memory::{Stop, Stoppable},
        query::INFINITY,
    },
};

/// Positions that are as far from the start, each with the number of paths that lead to it.
type Layer = FxHashMap<Vec<u8>, UBig>;

/// It is 0 if there is no path. The ends must differ in their largest disk.
pub(in crate::search) fn shortest_paths(
    rules: &Rules,
    ends: [&[u8]; 2],
    job: &Job,
) -> Stoppable<UBig> {
    let (pegs, disks, back) = (rules.pegs(), ends[0].len(), &rules.reversed());
    (disks <= Packing::capacity(pegs)).then_some(()).ok_or(Stop::Limit)?;
    let small_disks = SmallDisks::new(pegs, disks);
    let layouts = [rules, back].map(|rules| Layout::new(rules, small_disks));
    let kernel = Kernel::new(small_disks, &layouts, ends, usize::MAX);
    let settings = Settings { upper_bound: INFINITY, large: is_large(pegs, disks), halfway: false };
    let finished = bidirectional::search(&kernel, settings, job)?;
    let is_whole = finished.shards.iter().flat_map(|it| &it.histories).all(|it| it.is_whole());
    if finished.lower_bound == INFINITY {
        return Ok(UBig::ZERO);
    } else if finished.meeting.is_none() || !is_whole {
        return Err(Stop::Limit);
    }
    let counter = Counter { kernel: &kernel, finished: &finished, job };
    let mut middle = Layer::default();
    for shard in &finished.shards {
        for meeting in shard.blocks().flat_map(|block| Kernel::meetings(shard, block)) {
            counter.add(&mut middle, kernel.position(meeting), &UBig::ZERO)?;
        }
    }
    let mut layers = vec![middle];
    for depth in (0..finished.depths[0]).rev() {
        let earlier = counter.step_within(&layers[layers.len() - 1], back, (0, depth))?;
        job.meter.push(&mut layers, earlier)?;
    }
    let mut layer = Layer::from_iter([(ends[0].to_vec(), UBig::ONE)]);
    for next in layers.iter().rev().skip(1) {
        layer = counter.step(&layer, rules, |position| next.contains_key(position))?;
    }
    for depth in (0..finished.depths[1]).rev() {
        layer = counter.step_within(&layer, rules, (1, depth))?;
    }
    Ok(layer.into_values().sum())
}

struct Counter<'a> {
    kernel: &'a Kernel<'a>,
    finished: &'a Finished<'a>,
    job: &'a Job<'a>,
}

impl Counter<'_> {
    /// The positions that one move leads to, of those that a side has at this depth.
    fn step_within(
        &self,
        layer: &Layer,
        rules: &Rules,
        (side, depth): (Side, u64),
    ) -> Stoppable<Layer> {
        let (account, mut words) = (self.job.meter.open_account(), FxHashMap::default());
        for shard in &self.finished.shards {
            self.job.poll()?;
            for (block, word, bits) in shard.histories[side].at(depth) {
                self.job.meter.entry(&mut words, (shard.key(block), word))?.or_insert(bits);
            }
        }
        drop(account);
        self.step(layer, rules, |position| {
            let (key, (word, bit)) = self.kernel.locate(position);
            words.get(&(key, word)).is_some_and(|bits| bits >> bit & 1 == 1)
        })
    }

    /// The wanted positions that one move leads to. Each gets the counts of all that lead to it.
    fn step(
        &self,
        layer: &Layer,
        rules: &Rules,
        is_wanted: impl Fn(&[u8]) -> bool,
    ) -> Stoppable<Layer> {
        let mut next = Layer::default();
        for (position, paths) in layer {
            self.job.poll()?;
            let tops = tops(position.iter().copied());
            for (source, target) in rules.arcs() {
                let disk = tops[usize::from(source)];
                if disk < tops[usize::from(target)] {
                    let mut after = position.clone();
                    after[usize::from(disk)] = target;
                    if is_wanted(&after) {
                        self.add(&mut next, after, paths)?;
                    }
                }
            }
        }
        Ok(next)
    }

    fn add(&self, layer: &mut Layer, position: Vec<u8>, paths: &UBig) -> Stoppable<()> {
        if !layer.contains_key(&position) {
            self.job.meter.charge(2 * position.len() + size_of_val(paths.as_words()))?;
        }
        *self.job.meter.entry(layer, position)?.or_default() += paths;
        Ok(())
    }
}
