//! The distances from each kept placement to those on the other faces.
//!
//! Rows are worked out and stored only for the *leaders*: one of each set of placements that the
//! symmetries take to each other. That saves time, and lets a large table fit the processor's cache.

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{
    WORK_PER_COPY, WORK_PER_TICK,
    face::{Faces, MAX_FACES},
    label::{LANE, Label, excess, longest},
    threads_for,
};
use crate::search::{
    job::Job,
    memory::{Stop, Stoppable},
};

/// A face, and the number of a placement among those that it keeps.
pub(super) type Place = (usize, usize);

/// The numbers of some placements on each face, in order.
pub(super) type Kept = [Vec<usize>; MAX_FACES];

/// How a row is laid out: face after face, each padded to whole lanes.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) sizes: [usize; MAX_FACES],
    starts: [usize; MAX_FACES + 1],
}

impl Shape {
    pub(super) fn new(sizes: [usize; MAX_FACES]) -> Self {
        let padded = sizes.map(|size| size.next_multiple_of(LANE));
        Self { sizes, starts: std::array::from_fn(|face| padded[..face].iter().sum()) }
    }

    /// The labels of a face, with its padding.
    #[inline]
    pub(super) fn face(&self, face: usize) -> Range<usize> {
        self.starts[face]..self.starts[face + 1]
    }

    /// The labels in a row, with the padding.
    #[inline]
    pub(super) fn width(&self) -> usize {
        self.starts[MAX_FACES]
    }

    /// Of a row that is copied label by label.
    pub(super) fn work_to_copy(&self) -> u64 {
        WORK_PER_COPY * self.width() as u64
    }

    pub(super) fn all(&self) -> Kept {
        self.sizes.map(|size| Vec::from_iter(0..size))
    }

    pub(super) fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let sizes = self.sizes.into_iter().enumerate();
        sizes.flat_map(|(face, size)| (0..size).map(move |at| (face, at)))
    }

    /// Where a placement goes when its face goes to `face`, swapped or not.
    pub(super) fn image(&self, at: usize, (face, is_swapped): (usize, bool)) -> Place {
        (face, if is_swapped { self.sizes[face] - 1 - at } else { at })
    }
}

pub(super) struct Table<L> {
    pub(super) shape: Shape,
    /// The greatest label in it, other than `FAR`.
    pub(super) longest: u64,
    /// For each placement, where its labels for each face begin.
    index: Vec<[u32; MAX_FACES]>,
    labels: Vec<L>,
}

impl<L: Label> Table<L> {
    /// Has `fill` write each leader's row over `FAR`s, which takes about `work` for each.
    pub(super) fn new(
        faces: &Faces,
        shape: Shape,
        work: u64,
        job: &Job,
        fill: &(dyn Fn(Place, &mut [L]) -> Stoppable<()> + Sync),
    ) -> Stoppable<Self> {
        let leads = |&(face, at): &Place| {
            faces.symmetries.iter().all(|it| shape.image(at, it[face]) >= (face, at))
        };
        let leaders = Vec::from_iter(shape.places().filter(leads));
        // Where a face may be swapped, a copy with each face reversed follows the row.
        let has_swaps = faces.symmetries.as_flattened().iter().any(|image| image.1);
        let stride = shape.width() << usize::from(has_swaps);
        let mut labels = job.filled(leaders.len() * stride + LANE, L::FAR)?;
        let mut index = job.filled(shape.width(), [u32::MAX; MAX_FACES])?;
        u32::try_from(labels.len()).map_err(|_| Stop::Limit)?;
        // Vectors that straddle two cache lines take twice as long to load.
        let first = labels.as_ptr().addr().wrapping_neg() % LANE / size_of::<L>();
        for (number, &(face, at)) in leaders.iter().enumerate() {
            for symmetry in &faces.symmetries {
                let (face, at) = shape.image(at, symmetry[face]);
                for (from, &(to, is_swapped)) in faces.all().zip(symmetry) {
                    let row = first + number * stride + usize::from(is_swapped) * shape.width();
                    let start = &mut index[shape.starts[face] + at][to];
                    *start = (*start).min((row + shape.starts[from]) as u32);
                }
            }
        }
        let most = AtomicU64::new(0);
        let rows = leaders.iter().zip(labels[first..].chunks_exact_mut(stride.max(1)));
        job.for_each(
            threads_for(work * leaders.len() as u64, job),
            rows,
            |(&place, row), token| {
                token.tick_by(work.div_ceil(WORK_PER_TICK))?;
                let (row, reversed) = row.split_at_mut(shape.width());
                fill(place, row)?;
                most.fetch_max(longest(row), Relaxed);
                for face in faces.all().filter(|_| has_swaps) {
                    let kept = shape.starts[face]..shape.starts[face] + shape.sizes[face];
                    reversed[kept.clone()].copy_from_slice(&row[kept.clone()]);
                    reversed[kept].reverse();
                }
                Ok(())
            },
        )?;
        Ok(Self { shape, longest: most.into_inner(), index, labels })
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.labels[..]) + size_of_val(&self.index[..])
    }

    /// The distances from a placement to those on face `to`, as exits. Towards its own face, a table
    /// [with margins](Self::with_margins) has those instead.
    #[inline(always)]
    pub(super) fn row(&self, (face, at): Place, to: usize) -> &[L] {
        let start = self.index[self.shape.starts[face] + at][to];
        &self.labels[start as usize..][..self.shape.face(to).len()]
    }

    /// Writes the rows to all the faces.
    pub(super) fn copy_rows(&self, place: Place, labels: &mut [L]) {
        for to in (0..MAX_FACES).filter(|&to| self.shape.sizes[to] > 0) {
            labels[self.shape.face(to)].copy_from_slice(self.row(place, to));
        }
    }

    /// The table for the search from the goal.
    pub(super) fn transposed(&self, faces: &Faces, job: &Job) -> Stoppable<Self> {
        let shape = self.shape;
        Self::new(faces, shape, shape.work_to_copy(), job, &|(face, at), row| {
            for from in shape.places().filter(|from| from.0 != face) {
                row[shape.starts[from.0] + from.1] = self.row(from, face)[at];
            }
            Ok(())
        })
    }

    /// Adds the *margin* of each placement over each other one on its face, as a cover: the head
    /// start with which it is at least as quick to every placement on the other faces.
    pub(super) fn with_margins(&self, faces: &Faces, job: &Job) -> Stoppable<Self> {
        let shape = self.shape;
        let work = (shape.width() * shape.width() * size_of::<L>()) / faces.list.len().max(1);
        Self::new(faces, shape, work as u64, job, &|place @ (face, _), row| {
            self.copy_rows(place, row);
            let margins = &mut row[shape.face(face)][..shape.sizes[face]];
            margins.fill(0.into());
            // Faces that a symmetry exchanges while it leaves this one alone give the same margins.
            let fixing = faces.symmetries.iter().filter(|it| it[face] == (face, false));
            for to in
                faces.all().filter(|&to| to != face && fixing.clone().all(|it| it[to].0 >= to))
            {
                let own = self.row(place, to);
                faces.simd.run(
                    #[inline(always)]
                    || {
                        for (other, margin) in margins.iter_mut().enumerate() {
                            *margin = excess(own, self.row((face, other), to)).max(*margin);
                        }
                    },
                );
            }
            // No head start makes up for what cannot be reached at all.
            margins
                .iter_mut()
                .filter(|it| (**it).into() > self.longest)
                .for_each(|it| *it = L::FAR);
            Ok(())
        })
    }

    pub(super) fn widened(&self, faces: &Faces, job: &Job) -> Stoppable<Table<L::Wider>> {
        let shape = self.shape;
        Table::new(faces, shape, shape.work_to_copy(), job, &|place, row| {
            for to in faces.all() {
                let labels = row[shape.face(to)].iter_mut().zip(self.row(place, to));
                labels.for_each(|(wide, narrow)| *wide = narrow.widened());
            }
            Ok(())
        })
    }
}
