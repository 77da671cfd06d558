//! Runs plain loops with the widest vector instructions that the processor has.
//!
//! The same source is compiled twice, so the result is the same either way.

/// Only [`Simd::best`] can choose AVX2, which makes using it sound.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Simd {
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Simd {
    pub(super) fn best() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt"),
        }
    }

    /// Only inlined code gains, so mark `work` and the loops that it calls `#[inline(always)]`.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: the processor has both features.
            return unsafe { with_avx2(work) };
        }
        work()
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Asks the processor to load the start of `items`, which will soon be read. It foresees the rest.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(super) fn prefetch<T>(items: &[T]) {
    #[cfg(target_arch = "x86_64")]
    for line in items.iter().step_by(64 / size_of::<T>()).take(4) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has the instruction, and it changes nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(line).cast()) };
    }
}
