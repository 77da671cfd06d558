//! The fewest moves that clear the last two pegs, for every position of some of the disks.
//!
//! Leaving disks out keeps a path legal, and each move belongs to one disk. So if the disks of a
//! larger position are split into groups, the entries of the groups add up to a lower bound.

use super::bundle::{BITS_PER_DISK, Bundle, MoveMasks, pack};
use crate::{
    platform::{self, Mapped},
    search::{
        job::Job,
        key::{digits, ones},
        memory::{Stop, Stoppable},
    },
};

/// The bytes that are read for one bundle: one for each of its bits.
const ROW: usize = u128::BITS as usize;
/// Enough for the small disks of any bundle and a few more, and built in microseconds.
const FEWEST_ENTRIES: u64 = 1 << 12;
/// So that sizes fit in 32 bits. It allows 13 disks on five pegs.
const MOST_ENTRIES: u64 = 1 << 31;
const ROWS_PER_POLL: usize = 1 << 12;

/// The `small` of a bundle, as mapped memory holds it.
type Placements = [u8; size_of::<u128>()];

pub(super) struct PatternTable {
    move_masks: MoveMasks,
    /// One more than each position's moves, by its number. Spare pegs are numbered first and a
    /// large disk that rests on one costs nothing, so it begins with the table for fewer disks.
    entries: Mapped,
    /// The placements of the small disks, which make a row of entries.
    width: usize,
}

impl PatternTable {
    /// The disks of the largest table that has at most so many entries and suits these masks.
    pub(super) fn disks_within(entries: u64, move_masks: &MoveMasks) -> usize {
        let entries = entries.clamp(FEWEST_ENTRIES, MOST_ENTRIES);
        move_masks.disks().min(entries.ilog(move_masks.pegs.into()) as usize)
    }

    /// Searches breadth first, backwards from all the positions that leave the two pegs clear.
    pub(super) fn new(pegs: u8, disks: usize, job: &Job) -> Stoppable<Self> {
        let move_masks = MoveMasks::new(pegs, disks).ok_or(Stop::Limit)?;
        let [width, rows] = [move_masks.small_disks, move_masks.large_disks]
            .map(|it| usize::from(pegs).pow(it as u32));
        let mut table = Self { entries: zeroed(rows * width + ROW, job)?, move_masks, width };
        let _account = job.meter.open_account();
        let mut reached = zeroed(2 * rows * size_of::<Placements>(), job)?;
        let (mut now, mut next) = reached.as_chunks_mut().0.split_at_mut(rows);
        for (row, placements) in now.iter_mut().enumerate() {
            poll_at(row, job)?;
            add(placements, table.move_masks.cleared(table.bundle(row, u128::MAX)));
        }
        let mut entry = 1;
        while table.enter(entry, now, next, job)? {
            (now, next, entry) = (next, now, entry + 1);
        }
        Ok(table)
    }

    /// Gives `entry` to the positions in `now` that have none, and says whether there were any.
    /// It empties `now`, and adds their neighbours to `next`.
    fn enter(
        &mut self,
        entry: u8,
        now: &mut [Placements],
        next: &mut [Placements],
        job: &Job,
    ) -> Stoppable<bool> {
        let mut any = false;
        for (row, placements) in now.iter_mut().enumerate() {
            poll_at(row, job)?;
            let reached = u128::from_ne_bytes(std::mem::take(placements));
            let new = if reached == 0 { 0 } else { reached & self.at_most(row, 0) };
            if new != 0 {
                any = true;
                for first in [0, 64] {
                    let entries = &mut self.entries[row * self.width + first..];
                    ones((new >> first) as u64).for_each(|bit| entries[bit] = entry);
                }
                let bundle = self.bundle(row, new);
                let mut reach = |to: Bundle| add(&mut next[self.number(to.large)], to);
                reach(self.move_masks.move_small(bundle));
                self.move_masks.move_large(bundle, u64::MAX, reach);
            }
        }
        Ok(any)
    }

    fn bundle(&self, row: usize, small: u128) -> Bundle {
        Bundle {
            large: pack(digits(row as u32, self.move_masks.pegs, self.move_masks.large_disks)),
            small,
        }
    }

    pub(super) fn disks(&self) -> usize {
        self.move_masks.disks()
    }

    /// The positions of a bundle under `move_masks` that `moves` more might be enough for, if any.
    /// Groups are taken from the largest disk down. Trying six more splits drops only a third more.
    #[inline]
    pub(super) fn in_reach(
        &self,
        bundle: Bundle,
        move_masks: &MoveMasks,
        moves: u64,
    ) -> Option<Bundle> {
        let (mut large, mut left, mut moves) = (bundle.large, move_masks.large_disks, moves);
        while left > self.move_masks.large_disks {
            left = left.saturating_sub(self.disks());
            let entry = self.entries[self.number(large >> (left * BITS_PER_DISK))];
            moves = moves.checked_sub(u64::from(entry - 1))?;
            large &= (1 << (left * BITS_PER_DISK)) - 1;
        }
        let small = bundle.small & self.at_most(self.number(large), (moves + 1).min(127) as u8);
        (small != 0).then_some(Bundle { small, ..bundle })
    }

    /// A bit for each entry of the row that is at most `most`. Eight are compared at a time, which
    /// works since all are below 128.
    #[inline]
    fn at_most(&self, row: usize, most: u8) -> u128 {
        const EACH_BYTE: u64 = u64::MAX / 0xFF;
        const TOP_BITS_TOGETHER: u64 = 0x0002_0408_1020_4081;
        let eights = self.entries[row * self.width..][..ROW].as_chunks().0;
        u128::from_le_bytes(std::array::from_fn(|eight| {
            let margins = EACH_BYTE * u64::from(0x80 | most) - u64::from_le_bytes(eights[eight]);
            ((margins & (EACH_BYTE * 0x80)).wrapping_mul(TOP_BITS_TOGETHER) >> 56) as u8
        }))
    }

    /// The number of a packed placement of up to 16 disks. Neighbouring digits are joined in
    /// pairs, then in fours, and so on.
    #[inline]
    fn number(&self, mut packed: u64) -> usize {
        let (mut base, mut bits) = (u64::from(self.move_masks.pegs), BITS_PER_DISK);
        for lower in [0o0707070707070707, 0o0077007700770077, 0o0000777700007777, 0o77777777] {
            packed = (packed & lower) + (packed >> bits & lower) * base;
            (base, bits) = (base * base, 2 * bits);
        }
        packed as usize
    }
}

fn zeroed(bytes: usize, job: &Job) -> Stoppable<Mapped> {
    job.meter.charge(bytes)?;
    platform::map(bytes).ok_or(Stop::Limit)
}

#[inline]
fn add(placements: &mut Placements, bundle: Bundle) {
    *placements = (u128::from_ne_bytes(*placements) | bundle.small).to_ne_bytes();
}

#[inline]
fn poll_at(row: usize, job: &Job) -> Stoppable<()> {
    if row.is_multiple_of(ROWS_PER_POLL) { job.poll() } else { Ok(()) }
}
