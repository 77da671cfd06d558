//! The moves between every two placements, and the one loop in which the solver spends its time.
//!
//! Costs are `f32`, so that a vector instruction takes eight of them at any number of disks. They
//! only guide the choice of a path, whose length is counted exactly afterwards. Adding and comparing
//! give the same bits on every platform, with or without vector instructions.

use crate::search::simd::Simd;

pub(super) type Cost = f32;
pub(super) const NO_PATH: Cost = Cost::INFINITY;

pub(super) const PER_VECTOR: usize = 8;
pub(super) type Vector = [Cost; PER_VECTOR];

/// This many vectors stay in registers while all the rows pass by.
const AT_ONCE: usize = 4;

/// One disk multiplies a cost by far less than the 2^28 that are left above this.
const TOO_LARGE: Cost = (1u128 << 100) as Cost;
const SHRINK_BY: Cost = (1u64 << 32) as Cost;

/// A placement, and the cost of getting there.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) at: usize,
    pub(super) cost: Cost,
}

/// Some columns of a row, as the numbers of the vectors that hold them.
pub(super) struct Span(Vec<[usize; AT_ONCE]>);

impl Span {
    /// The columns must be in ascending order.
    pub(super) fn of(columns: impl Iterator<Item = usize>) -> Self {
        let mut vectors: Vec<_> = columns.map(|column| column / PER_VECTOR).collect();
        vectors.dedup();
        let padded = |few: &[usize]| std::array::from_fn(|at| few[at.min(few.len() - 1)]);
        Self(vectors.chunks(AT_ONCE).map(padded).collect())
    }
}

/// A square table, with a row for each placement.
pub(super) struct Costs {
    size: usize,
    store: Vec<Cost>,
    /// Where the first row begins. Vectors that straddle two cache lines take twice as long to load.
    first: usize,
}

impl Costs {
    pub(super) fn new(size: usize) -> Self {
        let store = vec![NO_PATH; size * size.next_multiple_of(PER_VECTOR) + PER_VECTOR - 1];
        let first = store.as_ptr().addr().wrapping_neg() % size_of::<Vector>() / size_of::<Cost>();
        Self { size, store, first }
    }

    pub(super) fn from_fn(size: usize, cost: impl Fn(usize, usize) -> Cost) -> Self {
        let mut costs = Self::new(size);
        for (from, row) in costs.rows_mut().enumerate() {
            row.iter_mut().enumerate().for_each(|(to, entry)| *entry = cost(from, to));
        }
        costs
    }

    fn vectors(&self) -> &[Vector] {
        self.store[self.first..].as_chunks().0
    }

    pub(super) fn vectors_per_row(&self) -> usize {
        self.size.div_ceil(PER_VECTOR)
    }

    pub(super) fn row(&self, from: usize) -> &[Vector] {
        &self.vectors()[from * self.vectors_per_row()..][..self.vectors_per_row()]
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [Cost]> {
        let rows =
            self.store[self.first..].chunks_exact_mut(self.size.next_multiple_of(PER_VECTOR));
        rows.map(|row| &mut row[..self.size])
    }

    pub(super) fn get(&self, from: usize, to: usize) -> Cost {
        self.row(from).as_flattened()[to]
    }

    pub(super) fn transposed(&self) -> Self {
        let rows: Vec<_> = (0..self.size).map(|from| self.row(from).as_flattened()).collect();
        Self::from_fn(self.size, |from, to| rows[to][from])
    }

    /// Scales all costs down if some are near overflowing. By then a single move counts for
    /// nothing beside them, so it may as well go on costing 1.
    pub(super) fn kept_in_range(mut self) -> Self {
        let costs = &mut self.store;
        if costs.iter().any(|cost| (TOO_LARGE..NO_PATH).contains(cost)) {
            costs.iter_mut().for_each(|cost| *cost = (*cost / SHRINK_BY).max(cost.min(1.0)));
        }
        self
    }

    /// Lowers the `labels` in a span to the cost of going on from the best of the `arrivals`.
    pub(super) fn lower(&self, labels: &mut [Vector], span: &Span, arrivals: &[Arrival]) {
        Simd::best().run(
            #[inline(always)]
            || self.lower_portably(labels, span, arrivals),
        );
    }

    #[inline(always)]
    fn lower_portably(&self, labels: &mut [Vector], span: &Span, arrivals: &[Arrival]) {
        for vectors in &span.0 {
            let columns = vectors.map(|vector| &self.vectors()[vector..]);
            let mut least = vectors.map(|vector| labels[vector]);
            for arrival in arrivals {
                let row = arrival.at * self.vectors_per_row();
                for (least, column) in least.iter_mut().zip(columns) {
                    lower_vector(least, arrival.cost, column[row]);
                }
            }
            for (least, &vector) in least.into_iter().zip(vectors) {
                labels[vector] = least;
            }
        }
    }
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn lower_vector(least: &mut Vector, cost: Cost, onward: Vector) {
    for (least, onward) in least.iter_mut().zip(onward) {
        *least = lesser(*least, cost + onward);
    }
}

/// For WebAssembly, the compiler does not find the vector instructions by itself.
#[cfg(target_feature = "simd128")]
#[allow(unsafe_code)]
#[inline(always)]
fn lower_vector(least: &mut Vector, cost: Cost, onward: Vector) {
    use std::{
        arch::wasm32::{f32x4_add, f32x4_pmin, f32x4_splat, v128},
        mem::transmute,
    };
    // SAFETY: both types are plain numbers of the same size.
    let [old, onward] = unsafe { transmute::<[Vector; 2], [[v128; 2]; 2]>([*least, onward]) };
    let half = |at: usize| f32x4_pmin(f32x4_add(f32x4_splat(cost), onward[at]), old[at]);
    // SAFETY: as above.
    *least = unsafe { transmute::<[v128; 2], Vector>([half(0), half(1)]) };
}

pub(super) fn least_of(costs: &[Cost]) -> Cost {
    let (vectors, rest) = costs.as_chunks::<PER_VECTOR>();
    let least = vectors.iter().fold([NO_PATH; PER_VECTOR], |least, vector| {
        std::array::from_fn(|at| lesser(least[at], vector[at]))
    });
    least.iter().chain(rest).copied().fold(NO_PATH, lesser)
}

/// `f32::min` also looks for NaN, which takes more than one instruction.
#[inline(always)]
fn lesser(one: Cost, other: Cost) -> Cost {
    if one < other { one } else { other }
}
