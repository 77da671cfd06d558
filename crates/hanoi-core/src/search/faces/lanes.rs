//! The two loops in which a search of faces spends its time: lowering labels, and finding those due.
//!
//! Each treats a lane of 32 labels alike, so it can use the processor's vector instructions. The
//! portable versions here define the result; tests compare the AVX2 ones with them.

pub(super) const LANE: usize = 32;
pub(super) type Lane = [u8; LANE];

/// The label of what has not been reached. Sums stop at it.
pub(super) const FAR: u8 = u8::MAX;

/// Which code runs the loops. Only [`Lanes::best`] can choose AVX2, which makes calling it sound.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Lanes {
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Lanes {
    pub(in crate::search) fn best() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: is_x86_feature_detected!("avx2"),
        }
    }

    #[cfg(test)]
    pub(in crate::search) fn portable() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: false,
        }
    }

    /// Lowers each label to `delay` plus the least entry of `rows` at its place. Gives the least
    /// label that it wrote, or [`FAR`].
    #[inline]
    #[allow(unsafe_code)]
    pub(super) fn lower(self, labels: &mut [Lane], rows: &[&[Lane]], delay: u8) -> u8 {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: the processor has AVX2.
            return unsafe { super::avx2::lower(labels, rows, delay) };
        }
        let mut least = [FAR; LANE];
        for (at, labels) in labels.iter_mut().enumerate() {
            let best = rows.iter().fold([FAR; LANE], |best, row| zip(best, row[at], u8::min));
            let new = best.map(|entry| entry.saturating_add(delay));
            least = zip(least, zip(new, *labels, |a, b| if a < b { a } else { FAR }), u8::min);
            *labels = zip(*labels, new, u8::min);
        }
        least.into_iter().fold(FAR, u8::min)
    }

    /// Sets a bit in `found` for each label that equals `wanted`. Gives the least odd label
    /// above it, or [`FAR`].
    #[inline]
    #[allow(unsafe_code)]
    pub(super) fn scan(self, labels: &[Lane], wanted: u8, found: &mut [u32]) -> u8 {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: the processor has AVX2.
            return unsafe { super::avx2::scan(labels, wanted, found) };
        }
        let mut least = [FAR; LANE];
        for (labels, found) in labels.iter().zip(found) {
            *found = bits(labels.map(|label| u8::from(label == wanted)));
            let later =
                labels.map(|label| if label > wanted && label % 2 == 1 { label } else { FAR });
            least = zip(least, later, u8::min);
        }
        least.into_iter().fold(FAR, u8::min)
    }
}

#[inline]
fn zip(a: Lane, b: Lane, combine: impl Fn(u8, u8) -> u8) -> Lane {
    std::array::from_fn(|at| combine(a[at], b[at]))
}

/// Packs bytes that are 0 or 1 into bits. The product gathers eight of them in its top byte.
#[inline]
fn bits(flags: Lane) -> u32 {
    let gather =
        |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    u32::from_le_bytes(std::array::from_fn(|at| gather(flags.as_chunks().0[at])))
}
