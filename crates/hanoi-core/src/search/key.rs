//! Packs the pegs of the large disks into one number, which names a block of the search.
//!
//! Each disk has its own few bits, so two placements have the same key only if they are the same.

use crate::model::limits::MAX_PEGS;

/// Each large disk's peg in a few bits, with the smallest disk lowest.
pub(super) type Key = u128;

/// Stands for the top disk of an empty peg: larger than any.
pub(super) const EMPTY: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub(super) struct Packing {
    bits: u32,
    disks: usize,
}

impl Packing {
    pub(super) fn new(pegs: u8, disks: usize) -> Self {
        debug_assert!(disks <= Self::capacity(pegs));
        Self { bits: bits_for(pegs), disks }
    }

    /// The most disks that a key holds.
    pub(super) fn capacity(pegs: u8) -> usize {
        (Key::BITS / bits_for(pegs)) as usize
    }

    /// The bits that so many disks take.
    pub(super) fn bits(self, disks: usize) -> u32 {
        disks as u32 * self.bits
    }

    pub(super) fn pack(self, by_disk: &[u8]) -> Key {
        by_disk.iter().rev().fold(0, |key, &peg| key << self.bits | Key::from(peg))
    }

    #[inline]
    pub(super) fn unpack(self, mut key: Key) -> impl Iterator<Item = u8> {
        (0..self.disks).map(move |_| {
            let peg = key as u8 & ((1 << self.bits) - 1);
            key >>= self.bits;
            peg
        })
    }

    #[inline]
    pub(super) fn moved(self, key: Key, disk: u8, source: u8, target: u8) -> Key {
        key ^ Key::from(source ^ target) << (u32::from(disk) * self.bits)
    }
}

fn bits_for(pegs: u8) -> u32 {
    u8::BITS - (pegs - 1).leading_zeros()
}

/// Each peg's top disk, counting from 0.
#[inline]
pub(super) fn tops(by_disk: impl Iterator<Item = u8>) -> [u8; MAX_PEGS as usize] {
    let mut tops = [EMPTY; MAX_PEGS as usize];
    for (peg, disk) in by_disk.zip(0..) {
        let top = &mut tops[usize::from(peg)];
        *top = disk.min(*top);
    }
    tops
}

/// The placement of `disks` disks with this number, where disk 0 is the lowest digit.
pub(super) fn digits(mut number: u32, pegs: u8, disks: usize) -> impl Iterator<Item = u8> {
    (0..disks).map(move |_| {
        let peg = number % u32::from(pegs);
        number /= u32::from(pegs);
        peg as u8
    })
}

/// The inverse of [`digits`].
pub(super) fn number(by_disk: &[u8], pegs: u8) -> usize {
    by_disk.iter().rev().fold(0, |number, &peg| number * usize::from(pegs) + usize::from(peg))
}

/// The indices of the set bits, from the lowest.
#[inline]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}
