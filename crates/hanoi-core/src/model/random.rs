//! Random numbers that are the same for a seed on every platform and in every release, which the
//! usual libraries do not promise. This is Steele, Lea and Flood's SplitMix64.

#[derive(Clone, Debug)]
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// An index into so many things.
    pub(crate) fn index(&mut self, count: usize) -> usize {
        ((u128::from(self.next()) * count as u128) >> 64) as usize
    }

    pub(crate) fn below(&mut self, bound: u8) -> u8 {
        self.index(bound.into()) as u8
    }

    /// Puts each disk on a random peg.
    pub(crate) fn scatter(&mut self, by_disk: &mut [u8], pegs: u8) {
        by_disk.fill_with(|| self.below(pegs));
    }
}

/// A hash that is the same on every platform and in every release. Changing any one part changes it.
pub(crate) fn stable_hash(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().fold(0, |hash, part| Random::new(hash ^ part).next())
}
