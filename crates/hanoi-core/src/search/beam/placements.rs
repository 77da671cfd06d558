//! One level: some placements of the smallest few disks, and the costs between them.

use super::{
    costs::{Arrival, Cost, Costs, NO_PATH, PER_VECTOR, Span, Vector},
    landmarks::Fingerprint,
};
use crate::{
    Rules,
    model::peg::PegSet,
    search::{job::Job, memory::Stoppable},
};

/// Rows are handed to threads this many at a time.
const ROWS_PER_TASK: usize = 32;

/// Where the disks of a level stand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Placement {
    /// The peg of the largest.
    pub(super) peg: u8,
    /// The number of the others' placement, one level down.
    pub(super) smaller: usize,
    pub(super) occupied: PegSet,
    pub(super) fingerprint: Fingerprint,
    /// If the disks are a tower that is split in two, how many are in its larger part. Otherwise 0.
    pub(super) split: usize,
}

/// The placements that leave two pegs free, so that a larger disk can move between those.
pub(super) struct Face {
    pub(super) pegs: PegSet,
    pub(super) members: Vec<usize>,
}

/// A move of the disk above a level, made while the level's disks stand as `arrival` says.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub(super) source: u8,
    pub(super) target: u8,
    pub(super) arrival: Arrival,
}

pub(super) struct Placements<'a> {
    pub(super) rules: &'a Rules,
    /// In order of their pegs, so that the members of a face lie close together.
    pub(super) list: Vec<Placement>,
    /// Which of them are as in the start and as in the goal.
    pub(super) ends: [usize; 2],
    /// One for each two pegs that an arc joins.
    pub(super) faces: Vec<Face>,
    pub(super) costs: Costs,
    whole_row: Span,
}

impl<'a> Placements<'a> {
    pub(super) fn of_no_disks(rules: &'a Rules) -> Self {
        let (occupied, fingerprint) = Default::default();
        let empty = Placement { peg: 0, smaller: 0, occupied, fingerprint, split: 0 };
        Self::new(rules, vec![empty], [empty; 2], Costs::from_fn(1, |_, _| 0.0))
    }

    fn new(rules: &'a Rules, list: Vec<Placement>, ends: [Placement; 2], costs: Costs) -> Self {
        let face = |pegs| {
            let members = (0..list.len()).filter(|&at| list[at].occupied.avoids(pegs));
            Face { pegs, members: members.collect() }
        };
        let faces = joined_pairs(rules).map(face).collect();
        let ends = ends.map(|end| list.iter().position(|it| *it == end).expect("ends are kept"));
        Self { rules, ends, faces, costs, whole_row: Span::of(0..list.len()), list }
    }

    /// One of these placements, with the next larger disk on `peg`.
    pub(super) fn with_disk(&self, smaller: usize, peg: u8) -> Placement {
        let below = self.list[smaller];
        let split = if peg == below.peg && below.split > 0 {
            below.split + 1
        } else {
            usize::from(peg != below.peg && below.occupied.len() == 1)
        };
        let (occupied, fingerprint) = (below.occupied.with(peg), below.fingerprint.with(peg));
        Placement { peg, smaller, occupied, fingerprint, split }
    }

    /// The start and the goal, with the next larger disk on these pegs.
    pub(super) fn ends_with_disk(&self, pegs: [u8; 2]) -> [Placement; 2] {
        [0, 1].map(|end| self.with_disk(self.ends[end], pegs[end]))
    }

    /// The next level, with every placement that could be of use: those that let a still larger
    /// disk move, and the two ends.
    pub(super) fn grown(&self, pegs: [u8; 2], threads: usize, job: &Job) -> Stoppable<Self> {
        let (ends, pairs) = (self.ends_with_disk(pegs), Vec::from_iter(joined_pairs(self.rules)));
        let is_open = |it: &Placement| pairs.iter().any(|&pair| it.occupied.avoids(pair));
        let mut list: Vec<_> = (0..self.list.len())
            .flat_map(|smaller| (0..self.rules.pegs()).map(move |peg| self.with_disk(smaller, peg)))
            .filter(|it| is_open(it) || ends.contains(it))
            .collect();
        list.sort_by_key(|it| (it.occupied.len(), it.occupied));

        let per_peg = self.costs.vectors_per_row() * PER_VECTOR;
        let columns =
            Vec::from_iter(list.iter().map(|it| usize::from(it.peg) * per_peg + it.smaller));
        let mut costs = Costs::new(list.len());
        let mut rows: Vec<_> = list.iter().zip(costs.rows_mut()).collect();
        job.for_each(threads, rows.chunks_mut(ROWS_PER_TASK), |rows, token| {
            for (from, row) in rows {
                token.tick()?;
                let labels = self.labels_from(**from, |_| {});
                let labels = labels.as_flattened();
                row.iter_mut().zip(&columns).for_each(|(cost, &column)| *cost = labels[column]);
            }
            Ok(())
        })?;
        Ok(Self::new(self.rules, list, ends, costs))
    }

    /// Only the placements with these numbers, which are in ascending order and include the ends.
    pub(super) fn thinned(&self, kept: &[usize]) -> Self {
        let costs = Costs::from_fn(kept.len(), |from, to| self.costs.get(kept[from], kept[to]));
        let list = kept.iter().map(|&at| self.list[at]).collect();
        Self::new(self.rules, list, self.ends.map(|end| self.list[end]), costs.kept_in_range())
    }

    /// The costs from a placement of the next level to all others: a row for each peg of its
    /// largest disk. Each hop of that disk that lowers a cost is shown to `note`.
    pub(super) fn labels_from(&self, from: Placement, mut note: impl FnMut(Hop)) -> Vec<Vector> {
        let vectors = self.costs.vectors_per_row();
        let row = |peg: u8| usize::from(peg) * vectors..(usize::from(peg) + 1) * vectors;
        let mut labels = vec![[NO_PATH; PER_VECTOR]; usize::from(self.rules.pegs()) * vectors];
        labels[row(from.peg)].copy_from_slice(self.costs.row(from.smaller));
        let (mut lowered, mut arrivals) = (PegSet::default().with(from.peg), Vec::new());
        while let Some(source) = lowered.iter().next() {
            lowered = lowered.without(source);
            for Face { pegs, members } in self.faces.iter().filter(|it| it.pegs.contains(source)) {
                let target = pegs.without(source).lowest();
                // A disk gains nothing by coming back to a peg.
                if target == from.peg || !self.rules.allows(source, target) {
                    continue;
                }
                let [here, there]: [&[Cost]; 2] =
                    [source, target].map(|peg| labels[row(peg)].as_flattened());
                let hops = members.iter().map(|&at| Arrival { at, cost: here[at] + 1.0 });
                arrivals.clear();
                arrivals.extend(hops.filter(|it| it.cost < there[it.at]));
                if !arrivals.is_empty() {
                    arrivals.iter().for_each(|&arrival| note(Hop { source, target, arrival }));
                    self.costs.lower(&mut labels[row(target)], &self.whole_row, &arrivals);
                    lowered = lowered.with(target);
                }
            }
        }
        labels
    }
}

fn joined_pairs(rules: &Rules) -> impl Iterator<Item = PegSet> {
    let once_each = |&(source, target): &(u8, u8)| source < target || !rules.allows(target, source);
    rules.arcs().filter(once_each).map(|arc| PegSet::from_iter(<[u8; 2]>::from(arc)))
}
