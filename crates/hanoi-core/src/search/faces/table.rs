//! Works out the distances between the faces of a block.
//!
//! A block with one more disk is four smaller blocks, joined at their faces by that disk's moves.
//! So its distances follow from the smaller table, without visiting the positions inside.
//!
//! A distance `d` is stored as the label `2d + 1`, and a margin `m` as `2m`.

use super::{
    face::{Face, MAX_FACES, Symmetry, symmetries},
    lanes::{FAR, LANE, Lane, Lanes},
};
use crate::{
    Rules,
    search::{
        job::Job,
        memory::{Stop, Stoppable, check_room},
    },
};

/// Rows are stored in pairs: `row ^ 1` is the same row with the face's two pegs swapped.
type RowId = u32;

/// The rows of one placement on one face.
#[derive(Clone, Copy, Default)]
struct Source {
    distances: [RowId; MAX_FACES],
    margins: RowId,
}

pub(super) struct FaceTable {
    pub(super) rules: Rules,
    pub(super) faces: Vec<Face>,
    pub(super) disks: usize,
    /// The greatest distance in it.
    pub(super) diameter: u64,
    sources: Vec<Source>,
    rows: Vec<Lane>,
}

impl FaceTable {
    /// With no small disks, a block is one position, which lies on every face.
    pub(super) fn of_no_disks(rules: &Rules) -> Self {
        let mut table = Self::blank(rules, 0);
        let (distances, margins) = ([table.add_row(&[1]); MAX_FACES], table.add_row(&[0]));
        table.sources.fill(Source { distances, margins });
        table
    }

    fn blank(rules: &Rules, disks: usize) -> Self {
        let faces = Face::all(rules);
        let sources = vec![Source::default(); faces.len() << disks];
        Self { rules: rules.clone(), faces, disks, diameter: 0, sources, rows: Vec::new() }
    }

    /// The placements on one face.
    #[inline]
    pub(super) fn width(&self) -> usize {
        1 << self.disks
    }

    /// The lanes that one face takes.
    #[inline]
    pub(super) fn lanes(&self) -> usize {
        self.width().div_ceil(LANE)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.sources[..]) + size_of_val(&self.rows[..])
    }

    /// The distances from a placement on `face` to all those on `to`.
    #[inline]
    pub(super) fn distances(&self, face: usize, placement: usize, to: usize) -> &[Lane] {
        self.row(self.source(face, placement).distances[to])
    }

    /// For each placement on the same face, the head start with which `placement` is at least as
    /// quick to every placement on every other face.
    #[inline]
    pub(super) fn margins(&self, face: usize, placement: usize) -> &[Lane] {
        self.row(self.source(face, placement).margins)
    }

    #[inline]
    fn source(&self, face: usize, placement: usize) -> &Source {
        &self.sources[face << self.disks | placement]
    }

    #[inline]
    fn row(&self, row: RowId) -> &[Lane] {
        &self.rows[row as usize * self.lanes()..][..self.lanes()]
    }

    /// Takes the distances from a position of the table's disks to every face, and gives those
    /// for one more disk, which begins on `peg`. `None` if one is too long for a label.
    pub(super) fn add_disk(&self, small: &[Lane], peg: u8, lanes: Lanes) -> Option<Vec<Lane>> {
        // The larger block is four of the table's, one for each peg of the new disk.
        let (width, stride) = (self.width(), self.lanes());
        let mut blocks = [0, 1, 2, 3].map(|_| vec![[FAR; LANE]; small.len()]);
        blocks[usize::from(peg)].copy_from_slice(small);
        let mut waiting = std::collections::VecDeque::from([peg]);
        while let Some(from) = waiting.pop_front() {
            for (face, &Face { free: [a, b], .. }) in self.faces.iter().enumerate() {
                let to = from ^ a ^ b;
                if ![a, b].contains(&from) || to == peg || !self.rules.allows(from, to) {
                    continue;
                }
                let labels = |peg: u8| &blocks[usize::from(peg)][face * stride..][..stride];
                let [exits, known] = [from, to].map(|peg| labels(peg).as_flattened());
                let entries = (0..width).map(|at| (exits[at].saturating_add(2), at));
                let mut entries: Vec<_> = entries.filter(|&(new, at)| new < known[at]).collect();
                if !entries.is_empty() && !waiting.contains(&to) {
                    waiting.push_back(to);
                }
                entries.sort_unstable_by_key(|&(label, _)| label);
                self.spread(&mut blocks[usize::from(to)], face, &entries, lanes);
            }
        }
        let wider = (2 * width).div_ceil(LANE);
        let mut result = vec![[FAR; LANE]; self.faces.len() * wider];
        for (index, (face, result)) in self.faces.iter().zip(result.chunks_mut(wider)).enumerate() {
            for (peg, half) in
                face.held.into_iter().zip(result.as_flattened_mut().chunks_mut(width))
            {
                half.copy_from_slice(
                    &blocks[usize::from(peg)][index * stride..].as_flattened()[..width],
                );
                if half.contains(&FAR) {
                    return None;
                }
            }
        }
        Some(result)
    }

    /// Lowers a block's labels by entries on one face, which are in order of their labels.
    fn spread(&self, block: &mut [Lane], face: usize, entries: &[(u8, usize)], lanes: Lanes) {
        let (stride, mut rows) = (self.lanes(), Vec::new());
        for together in entries.chunk_by(|a, b| a.0 == b.0) {
            let (label, known) = (together[0].0, block[face * stride..].as_flattened());
            let new: Vec<_> = together.iter().filter(|&&(_, at)| label < known[at]).collect();
            for (to, labels) in block.chunks_mut(stride).enumerate().filter(|_| !new.is_empty()) {
                rows.clear();
                rows.extend(new.iter().map(|&&(_, at)| self.distances(face, at, to)));
                lanes.lower(labels, &rows, label - 1);
            }
        }
    }

    /// The distances from a placement on a face to every face.
    pub(super) fn all_distances(&self, face: usize, placement: usize) -> Vec<Lane> {
        let rows = (0..self.faces.len()).map(|to| self.distances(face, placement, to));
        rows.collect::<Vec<_>>().concat()
    }

    /// The table for one more disk; `None` if a distance is too long for a label.
    pub(super) fn grown(&self, lanes: Lanes, job: &Job) -> Stoppable<Option<Self>> {
        let mut table = Self::blank(&self.rules, self.disks + 1);
        let symmetries = symmetries(&self.rules, &self.faces);
        let leaders = table.leaders(&symmetries);
        let most_rows = 2 * leaders.len() * (self.faces.len() + 1);
        check_room(most_rows * table.lanes() * LANE)?;
        table.rows.try_reserve_exact(most_rows * table.lanes()).map_err(|_| Stop::Limit)?;
        for &(face, placement) in &leaders {
            job.poll()?;
            let small = self.all_distances(face, placement % self.width());
            let peg = self.faces[face].held[placement / self.width()];
            let Some(all) = self.add_disk(&small, peg, lanes) else { return Ok(None) };
            let rows: Vec<_> = all.chunks(table.lanes()).collect();
            let mut source = Source::default();
            for (to, row) in rows.iter().enumerate() {
                let labels = &row.as_flattened()[..table.width()];
                let longest = labels.iter().copied().fold(0, u8::max) / 2;
                table.diameter = table.diameter.max(longest.into());
                source.distances[to] = match rows[..to].iter().position(|other| other == row) {
                    Some(twin) => source.distances[twin],
                    None => table.add_row(labels),
                };
            }
            table.set_images(face, placement, source, &symmetries);
        }
        for &(face, placement) in &leaders {
            job.poll()?;
            let margins = (0..table.width()).map(|other| table.margin(face, placement, other));
            let margins = table.add_row(&margins.collect::<Vec<_>>());
            let source = Source { margins, ..*table.source(face, placement) };
            table.set_images(face, placement, source, &symmetries);
        }
        table.rows.shrink_to_fit();
        Ok(Some(table))
    }

    /// One of each set of placements that the symmetries take to each other.
    fn leaders(&self, symmetries: &[Symmetry]) -> Vec<(usize, usize)> {
        let all =
            (0..self.faces.len()).flat_map(|face| (0..self.width()).map(move |at| (face, at)));
        let leads = |&(face, at): &(usize, usize)| {
            symmetries.iter().all(|symmetry| self.image(symmetry[face], at) >= (face, at))
        };
        all.filter(leads).collect()
    }

    fn image(&self, (face, swapped): (usize, bool), placement: usize) -> (usize, usize) {
        (face, if swapped { self.width() - 1 - placement } else { placement })
    }

    fn set_images(&mut self, face: usize, placement: usize, source: Source, all: &[Symmetry]) {
        for symmetry in all {
            let mut image = Source::default();
            for (&(to, swapped), row) in symmetry.iter().zip(source.distances) {
                image.distances[to] = row ^ RowId::from(swapped);
            }
            image.margins = source.margins ^ RowId::from(symmetry[face].1);
            let (face, placement) = self.image(symmetry[face], placement);
            self.sources[face << self.disks | placement] = image;
        }
    }

    fn add_row(&mut self, labels: &[u8]) -> RowId {
        let (first, stride) = (self.rows.len(), self.lanes());
        self.rows.resize(first + 2 * stride, [FAR; LANE]);
        for row in self.rows[first..].chunks_mut(stride) {
            row.as_flattened_mut()[..labels.len()].copy_from_slice(labels);
        }
        self.rows[first + stride..].as_flattened_mut()[..labels.len()].reverse();
        (first / stride) as RowId
    }

    fn margin(&self, face: usize, placement: usize, other: usize) -> u8 {
        let [own, other] = [placement, other].map(|at| self.source(face, at).distances);
        let targets = || (0..self.faces.len()).filter(|&to| to != face);
        let rows = |to: usize| [own[to], other[to]];
        let distinct = targets().filter(|&to| targets().find(|&t| rows(t) == rows(to)) == Some(to));
        let excess = |to| {
            let [own, other] = rows(to).map(|row| self.row(row).as_flattened());
            own.iter().zip(other).map(|(a, b)| a.saturating_sub(*b)).fold(0, u8::max)
        };
        distinct.map(excess).fold(0, u8::max)
    }
}
