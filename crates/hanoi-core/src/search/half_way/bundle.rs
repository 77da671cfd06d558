//! Many positions in one record, and their moves.
//!
//! Positions that differ only in the few smallest disks are about as far from the start, so a search
//! meets them together. A bundle gives each of them a bit, and one operation moves them all.
//!
//! Pegs are numbered with the spare ones first. The last two are those to be cleared.

use crate::search::key::{digits, number};

pub(super) const BITS_PER_DISK: usize = 3;
const MOST_PEGS: usize = 1 << BITS_PER_DISK;
const MOST_LARGE: usize = u64::BITS as usize / BITS_PER_DISK;
/// Three disks on five pegs have 125 placements.
const MOST_SMALL: usize = 3;

/// Without `packed`, a quarter of it would be padding.
#[derive(Clone, Copy)]
#[repr(C, packed(8))]
pub(super) struct Bundle {
    /// The peg of each large disk, with the smallest lowest.
    pub(super) large: u64,
    /// A bit for each placement of the small disks, by its [`number`].
    pub(super) small: u128,
}

/// The masks that move the disks of a bundle.
pub(super) struct MoveMasks {
    pub(super) pegs: u8,
    pub(super) small_disks: usize,
    pub(super) large_disks: usize,
    /// The lowest bit of each large disk.
    all_large: u64,
    each_small: [SmallMasks; MOST_SMALL],
    /// For each peg, the placements with no small disk on it.
    vacant: [u128; MOST_PEGS],
}

/// The placements of the small disks, as one of them sees them.
#[derive(Default)]
struct SmallMasks {
    /// How far apart two placements are that have this disk on neighbouring pegs.
    stride: u32,
    /// Those with this disk on each peg.
    on: [u128; MOST_PEGS],
    /// Those with no disk on top of it.
    uncovered: u128,
    /// Multiplying by it copies placements from the first peg to every peg.
    to_every_peg: u128,
}

impl MoveMasks {
    /// `None` if a bundle cannot hold so many pegs or disks.
    pub(super) fn new(pegs: u8, disks: usize) -> Option<Self> {
        let small_disks = (u128::BITS.ilog(pegs.into()) as usize).min(MOST_SMALL).min(disks);
        let large_disks = disks - small_disks;
        if usize::from(pegs) > MOST_PEGS || large_disks > MOST_LARGE {
            return None;
        }
        let placements = u32::from(pegs).pow(small_disks as u32);
        let mut each_small: [SmallMasks; MOST_SMALL] = Default::default();
        let mut vacant = [u128::MAX >> (u128::BITS - placements); MOST_PEGS];
        for (disk, masks) in each_small[..small_disks].iter_mut().enumerate() {
            masks.stride = u32::from(pegs).pow(disk as u32);
            for placement in 0..placements {
                masks.on[(placement / masks.stride % u32::from(pegs)) as usize] |= 1 << placement;
            }
            for (peg, vacant) in vacant[..pegs.into()].iter_mut().enumerate() {
                masks.uncovered |= masks.on[peg] & *vacant;
                masks.to_every_peg |= 1 << (peg as u32 * masks.stride);
                *vacant &= !masks.on[peg];
            }
        }
        let all_large = (0..large_disks).map(|disk| 1 << (disk * BITS_PER_DISK)).sum();
        Some(Self { pegs, small_disks, large_disks, all_large, each_small, vacant })
    }

    pub(super) fn disks(&self) -> usize {
        self.small_disks + self.large_disks
    }

    /// The bundle of just this position.
    pub(super) fn bundle(&self, by_disk: &[u8]) -> Bundle {
        let (small, large) = by_disk.split_at(self.small_disks);
        Bundle { large: pack(large.iter().copied()), small: 1 << number(small, self.pegs) }
    }

    /// The first position of a bundle.
    pub(super) fn position(&self, bundle: Bundle) -> Vec<u8> {
        let small = digits(bundle.small.trailing_zeros(), self.pegs, self.small_disks);
        let peg = |disk| (bundle.large >> (disk * BITS_PER_DISK)) as u8 % MOST_PEGS as u8;
        small.chain((0..self.large_disks).map(peg)).collect()
    }

    /// The lowest bit of each large disk on the peg.
    #[inline]
    fn stack(&self, large: u64, peg: usize) -> u64 {
        let differs = large ^ (self.all_large * peg as u64);
        !(differs | differs >> 1 | differs >> 2) & self.all_large
    }

    /// The positions of the bundle that leave the last two pegs clear.
    #[inline]
    pub(super) fn cleared(&self, Bundle { large, small }: Bundle) -> Bundle {
        let [one, other] = [2, 1].map(|back| usize::from(self.pegs) - back);
        let in_the_way = self.stack(large, one) | self.stack(large, other);
        let clear = if in_the_way == 0 { self.vacant[one] & self.vacant[other] } else { 0 };
        Bundle { large, small: small & clear }
    }

    /// Where one move of a small disk leads, along with the placements that it starts from.
    #[inline]
    pub(super) fn move_small(&self, Bundle { large, small }: Bundle) -> Bundle {
        let small = self.each_small[..self.small_disks].iter().fold(0, |reached, masks| {
            let mut movable = small & masks.uncovered;
            let mut gathered = movable;
            for _ in 1..self.pegs {
                movable >>= masks.stride;
                gathered |= movable;
            }
            reached | ((gathered & masks.on[0]) * masks.to_every_peg) & masks.uncovered
        });
        Bundle { large, small }
    }

    /// Hands over the result of each move of a large disk whose bits are among `disks`.
    #[inline]
    pub(super) fn move_large(&self, bundle: Bundle, disks: u64, mut reach: impl FnMut(Bundle)) {
        let mut stacks = [0; MOST_PEGS];
        for one in 0..usize::from(self.pegs).min(MOST_PEGS) {
            stacks[one] = self.stack(bundle.large, one);
            let free = bundle.small & self.vacant[one];
            for other in 0..one {
                // Between two pegs, only the smaller of their top disks can move.
                let both = stacks[one] | stacks[other];
                let (top, small) = (both & both.wrapping_neg() & disks, free & self.vacant[other]);
                if top != 0 && small != 0 {
                    reach(Bundle { large: bundle.large ^ (top * (one ^ other) as u64), small });
                }
            }
        }
    }

    /// Renames the spare pegs so that their bottom disks go from largest to smallest. Positions
    /// that differ only in those names then fall together. Pegs without a large disk have no
    /// order, so the bundle gets every naming of them.
    #[inline]
    pub(super) fn in_order(&self, Bundle { mut large, mut small }: Bundle) -> Bundle {
        for unsorted in 1..usize::from(self.pegs) - 2 {
            for peg in (0..unsorted).rev() {
                let (this, next) = (self.stack(large, peg), self.stack(large, peg + 1));
                if this > next {
                    break;
                }
                large ^= (this | next) * (peg ^ (peg + 1)) as u64;
                small = self.swap_with_next(small, peg) | if this == next { small } else { 0 };
            }
        }
        Bundle { large, small }
    }

    /// Exchanges the small disks of a peg with those of the next.
    fn swap_with_next(&self, small: u128, peg: usize) -> u128 {
        self.each_small[..self.small_disks].iter().fold(small, |small, masks| {
            let differs = (small ^ small >> masks.stride) & masks.on[peg];
            small ^ differs ^ differs << masks.stride
        })
    }
}

/// The `large` of a bundle, from each large disk's peg.
pub(super) fn pack(by_disk: impl Iterator<Item = u8>) -> u64 {
    by_disk.enumerate().map(|(disk, peg)| u64::from(peg) << (disk * BITS_PER_DISK)).sum()
}
