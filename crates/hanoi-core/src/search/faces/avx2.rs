//! The loops of [`Lanes`](super::lanes::Lanes) in AVX2, with a lane in each register.
//!
//! They are called only once the processor has been found to have those instructions.

#![allow(unsafe_code)]

use std::{arch::x86_64::*, mem::transmute};

use super::lanes::{FAR, Lane};

#[inline]
fn load(lane: &Lane) -> __m256i {
    // SAFETY: both are 32 bytes, with no invalid values.
    unsafe { transmute(*lane) }
}

#[inline]
fn unload(register: __m256i) -> Lane {
    // SAFETY: both are 32 bytes, with no invalid values.
    unsafe { transmute(register) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}

#[inline]
#[target_feature(enable = "avx2")]
fn least_byte(bytes: __m256i) -> u8 {
    let half = _mm_min_epu8(_mm256_castsi256_si128(bytes), _mm256_extracti128_si256::<1>(bytes));
    let pairs = _mm_min_epu8(half, _mm_srli_epi16::<8>(half));
    _mm_cvtsi128_si32(_mm_minpos_epu16(pairs)) as u8
}

#[target_feature(enable = "avx2")]
pub(super) fn lower(labels: &mut [Lane], rows: &[&[Lane]], delay: u8) -> u8 {
    // Four lanes at once share the cost of stepping from row to row.
    least_byte(if labels.len().is_multiple_of(4) {
        lower_by::<4>(labels, rows, splat(delay))
    } else {
        lower_by::<1>(labels, rows, splat(delay))
    })
}

#[inline]
#[target_feature(enable = "avx2")]
fn lower_by<const N: usize>(labels: &mut [Lane], rows: &[&[Lane]], delay: __m256i) -> __m256i {
    let mut least = splat(FAR);
    for (at, labels) in labels.as_chunks_mut::<N>().0.iter_mut().enumerate() {
        let mut best = [splat(FAR); N];
        for row in rows {
            for (best, lane) in best.iter_mut().zip(&row.as_chunks::<N>().0[at]) {
                *best = _mm256_min_epu8(*best, load(lane));
            }
        }
        for (labels, best) in labels.iter_mut().zip(best) {
            let old = load(labels);
            let new = _mm256_min_epu8(old, _mm256_adds_epu8(best, delay));
            least = _mm256_min_epu8(least, _mm256_or_si256(new, _mm256_cmpeq_epi8(new, old)));
            *labels = unload(new);
        }
    }
    least
}

#[target_feature(enable = "avx2")]
pub(super) fn scan(labels: &[Lane], wanted: u8, found: &mut [u32]) -> u8 {
    let (mut least, above) = (splat(FAR), wanted + 1);
    for (labels, found) in labels.iter().zip(found) {
        let labels = load(labels);
        *found = _mm256_movemask_epi8(_mm256_cmpeq_epi8(labels, splat(wanted))) as u32;
        let even = _mm256_cmpeq_epi8(_mm256_and_si256(labels, splat(1)), splat(0));
        // Labels up to `wanted` wrap round, and so come after all the others.
        least =
            _mm256_min_epu8(least, _mm256_or_si256(_mm256_sub_epi8(labels, splat(above)), even));
    }
    least_byte(least).saturating_add(above)
}
