//! One pass of the beam search through the levels, and how wide its beam may be.

use super::{
    costs::{Cost, PER_VECTOR},
    landmarks::Landmarks,
    placements::{Placement, Placements},
    read_back,
    votes::{Selection, stops_per_side},
};
use crate::{
    Rules,
    model::random::Random,
    plan::PathTable,
    search::{job::Job, memory::Stoppable},
};

/// The widths of the passes, in thirds of the full one. The narrow ones soon give a first result.
const THIRDS: [usize; 4] = [1, 2, 3, 3];
/// The full width on four pegs. Under free rules half of it gives results as short.
const FULL_WIDTH: usize = 360;
/// The choices of a peg for each part of a split tower, out of four pegs.
const PAIRS_OF_PEGS: usize = 4 * 3;
/// A pass may take as long as this many levels of the full width. With more it is narrower.
const LEVELS_AT_FULL_WIDTH: u64 = 120;
/// Beside a tower for each peg, a level has room for at least the two ends and a few more.
const FEWEST_BESIDE_TOWERS: usize = 8;
/// A level takes a few milliseconds, which is too little to share among more.
const MOST_THREADS: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    rules: &'a Rules,
    ends: [&'a [u8]; 2],
    /// How many placements each level keeps, beside the split towers.
    width: usize,
    /// The most disks in the larger part of a split tower that there is room for.
    room_for_splits: usize,
}

impl<'a> Pass<'a> {
    /// The passes to make, each within `memory`. The ends must differ in their largest disk.
    pub(super) fn all(rules: &'a Rules, ends: [&'a [u8]; 2], memory: u64) -> Vec<Self> {
        let pegs = usize::from(rules.pegs());
        let narrowest = pegs + FEWEST_BESIDE_TOWERS;
        let pass = |width| {
            // On more pegs, the time for split towers is better spent on a greater width.
            let room_for_splits = if pegs == 4 { 2 * width / PAIRS_OF_PEGS } else { 0 };
            Self { rules, ends, width, room_for_splits }
        };
        // This width takes about as long on any number of pegs.
        let full = FULL_WIDTH * 16 / pegs.pow(2);
        let is_quick = |width| pass(width).work() <= LEVELS_AT_FULL_WIDTH * (full as u64).pow(3);
        let useful = if pegs == 4 && rules.is_free() { full / 2 } else { full };
        let widest = (narrowest..=useful.max(narrowest)).rev().find(|&width| {
            (width == narrowest || is_quick(width)) && pass(width).memory() as u64 <= memory
        });
        match widest {
            None => Vec::new(),
            Some(width) if width == narrowest => vec![pass(width)],
            Some(width) => THIRDS
                .map(|thirds| Self { width: narrowest.max(width * thirds / 3), ..pass(width) })
                .into(),
        }
    }

    /// Frame–Stewart leaves about the square root of twice the disks to the larger part.
    fn largest_split(self, disks: usize) -> usize {
        (2 * disks).isqrt().min(self.room_for_splits)
    }

    /// How many placements the level of so many disks keeps. With many disks, most are split towers.
    fn kept(self, disks: usize) -> usize {
        self.width + PAIRS_OF_PEGS * self.largest_split(disks)
    }

    /// The time for a level grows as the cube of its size.
    fn work(self) -> u64 {
        (0..self.ends[0].len()).map(|disks| (self.kept(disks) as u64).pow(3)).sum()
    }

    /// The bytes for all the levels, and for the one that is being grown and voted on.
    fn memory(self) -> usize {
        let (pegs, disks) = (usize::from(self.rules.pegs()), self.ends[0].len());
        let kept = |disks| self.kept(disks);
        let faces = self.rules.arcs().count();
        let level = |size: usize| {
            let costs = size * size.next_multiple_of(PER_VECTOR) * size_of::<Cost>();
            costs + size * (size_of::<Placement>() + faces * size_of::<usize>())
        };
        // A placement that is to leave two pegs free can take its next disk on any of the others.
        let grown = (kept(disks) + pegs) * (pegs - 2);
        let stops = stops_per_side(self.width, self.rules.pegs()) * grown * size_of::<Cost>();
        (0..disks).map(kept).map(level).sum::<usize>() + 2 * (level(grown) + stops)
    }

    pub(super) fn run(
        self,
        landmarks: &Landmarks,
        random: &mut Random,
        job: &Job,
    ) -> Stoppable<PathTable> {
        job.meter.charge(self.memory())?;
        let threads = job.call.search.thread_count().min(MOST_THREADS);
        let (largest, pegs_of) =
            (self.ends[0].len() - 1, |disk: usize| self.ends.map(|end| end[disk]));
        let mut levels = vec![Placements::of_no_disks(self.rules)];
        for disk in 0..largest {
            job.poll()?;
            let level = levels[disk].grown(pegs_of(disk), threads, job)?;
            let selection =
                Selection::new(&level, self.width, self.largest_split(disk + 1), landmarks);
            levels.push(level.thinned(&selection.winners(random, threads, job)?));
        }
        read_back::paths(&levels, levels[largest].ends_with_disk(pegs_of(largest)), job)
    }
}

#[cfg(test)]
mod tests {
    use super::{Pass, Rules};

    #[test]
    fn more_disks_make_narrower_levels_split_towers_and_all() {
        for rules in [Rules::cyclic(4), Rules::free(4), Rules::linear(5)].map(Result::unwrap) {
            let largest_level = |disks| {
                let passes = Pass::all(&rules, [&[0; 256][..disks], &[3; 256][..disks]], u64::MAX);
                passes.last().unwrap().kept(disks)
            };
            assert!(largest_level(256) < largest_level(100) * 9 / 10, "{rules:?}");
        }
    }
}
