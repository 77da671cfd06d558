//! A level: the placements that matter among those of the smallest few disks, with their distances.
//!
//! A block with one more disk is four smaller blocks, joined at their faces by that disk's moves.
//! So each level follows from the one below, without visiting the positions inside.

use std::{
    any::Any,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::{
    face::Faces,
    label::{LANE, Label, longest},
    side::Side,
    table::{Kept, Place, Shape, Table},
    thinning,
};
use crate::{
    Rules,
    search::{
        Search,
        cache::Cache,
        job::Job,
        key::Key,
        memory::{Stop, Stoppable},
        query::INFINITY,
    },
};

/// Up to so many disks a face takes one lane, so thinning would save nothing. Such a level's tables
/// do not depend on the puzzle.
pub(super) const UNTHINNED_DISKS: usize = LANE.ilog2() as usize;
/// Enough for the unthinned tables of several sets of rules.
const BYTES_CACHED: u64 = 4 << 20;

/// From the start, and from the goal unless the rules are the same backwards.
type Tables<L> = Arc<Vec<Table<L>>>;

pub(super) struct Level<L> {
    pub(super) disks: usize,
    tables: Tables<L>,
    /// The distances from the start to the faces, and from the faces to the goal.
    ends: [Vec<L>; 2],
    /// The number of each placement before the level was thinned.
    kept: Kept,
}

impl<L: Label> Level<L> {
    /// With no small disks, a block is one position, which lies on every face.
    pub(super) fn of_no_disks(faces: &Faces) -> Stoppable<Self> {
        let shape = Shape::new(std::array::from_fn(|face| usize::from(face < faces.list.len())));
        let mut end = vec![L::FAR; shape.width()];
        faces.all().for_each(|face| end[shape.face(face).start] = 1.into());
        let fill = |_, row: &mut [L]| {
            row.copy_from_slice(&end);
            Ok(())
        };
        let tables = cached(faces, 0, |job| Table::new(faces, shape, 0, job, &fill).map(Some))?;
        Ok(Self {
            disks: 0,
            tables: tables.expect("no distance is long"),
            ends: [end.clone(), end],
            kept: shape.all(),
        })
    }

    pub(super) fn table(&self, direction: usize) -> &Table<L> {
        &self.tables[direction % self.tables.len()]
    }

    pub(super) fn places(&self) -> u64 {
        self.kept.iter().map(|it| it.len() as u64).sum()
    }

    pub(super) fn bytes(&self) -> usize {
        self.tables.iter().map(Table::bytes).sum()
    }

    /// The distances between a place and the other faces. `None` is the direction's own end.
    pub(super) fn labels(&self, direction: usize, place: Option<Place>) -> Vec<L> {
        let mut labels = self.ends[direction].clone();
        place.inspect(|&it| self.table(direction).copy_rows(it, &mut labels));
        labels
    }

    /// A placement of the level `above`, as its largest disk's peg and a placement of this level.
    pub(super) fn split(&self, faces: &Faces, above: &Self, (face, at): Place) -> (u8, Place) {
        self.split_unthinned(faces, (face, above.kept[face][at]))
    }

    fn split_unthinned(&self, faces: &Faces, (face, at): Place) -> (u8, Place) {
        let size = self.kept[face].len();
        (faces.list[face].held[at / size], (face, at % size))
    }

    /// The level with one more disk, which stands on these pegs at the start and at the goal.
    /// `None` if its distances are too long for the labels.
    pub(super) fn grown(&self, faces: &Faces, pegs: [u8; 2], job: &Job) -> Stoppable<Option<Self>> {
        let (disks, shape) =
            (self.disks + 1, Shape::new(self.kept.each_ref().map(|it| 2 * it.len())));
        let mut ends = [(); 2].map(|()| vec![L::FAR; shape.width()]);
        for (end, row) in ends.iter_mut().enumerate() {
            if !self.add_disk(faces, end, (pegs[end], None), shape, row)? {
                return Ok(None);
            }
        }
        if disks <= UNTHINNED_DISKS {
            let tables = cached(faces, disks, |job| self.grown_table(faces, shape, job))?;
            return Ok(tables.map(|tables| Self { disks, tables, ends, kept: shape.all() }));
        }
        let Some(table) = self.grown_table(faces, shape, job)? else { return Ok(None) };
        let (table, ends, kept) = thinning::thinned(faces, table, ends, job)?;
        Ok(Some(Self { disks, tables: for_searching(faces, &table, job)?, ends, kept }))
    }

    fn grown_table(&self, faces: &Faces, shape: Shape, job: &Job) -> Stoppable<Option<Table<L>>> {
        // About a third of the placements are entered, and each entry reads a row.
        let work = (self.places() / 3 + 1) * size_of_val(&self.ends[0][..]) as u64;
        let overflows = AtomicBool::new(false);
        let table = Table::new(faces, shape, work, job, &|place, row| {
            let (peg, place) = self.split_unthinned(faces, place);
            if !overflows.load(Relaxed)
                && !self.add_disk(faces, 0, (peg, Some(place)), shape, row)?
            {
                overflows.store(true, Relaxed);
            }
            Ok(())
        })?;
        Ok((!overflows.into_inner()).then_some(table))
    }

    /// Writes the [`labels`](Self::labels) that a place has with one more disk on `peg`. Says whether
    /// they fit their type.
    fn add_disk(
        &self,
        faces: &Faces,
        direction: usize,
        (peg, place): (u8, Option<Place>),
        shape: Shape,
        row: &mut [L],
    ) -> Stoppable<bool> {
        let (table, labels) = (self.table(direction), self.labels(direction, place));
        let mut side = Side::new(faces, table, direction, [Key::from(peg); 2], 1, labels);
        while side.horizon() != INFINITY {
            side.advance(None)?;
        }
        for face in faces.all().filter(|&face| place.is_none_or(|own| own.0 != face)) {
            let halves = row[shape.face(face)].chunks_mut(table.shape.sizes[face]);
            for (half, peg) in halves.zip(faces.list[face].held) {
                let Some(block) = side.block(peg.into()) else { continue };
                let labels = &block.labels[table.shape.face(face)];
                if longest(labels) + 2 * block.base > L::MOST {
                    return Ok(false);
                }
                let base = L::of(2 * block.base);
                half.iter_mut()
                    .zip(labels)
                    .for_each(|(it, label)| *it = label.plus(base).min(L::FAR));
            }
        }
        Ok(true)
    }

    pub(super) fn widened(self, faces: &Faces, job: &Job) -> Stoppable<Level<L::Wider>> {
        let tables =
            self.tables.iter().map(|it| it.widened(faces, job)).collect::<Stoppable<_>>()?;
        let ends = self.ends.map(|end| end.into_iter().map(L::widened).collect());
        Ok(Level { disks: self.disks, tables: Arc::new(tables), ends, kept: self.kept })
    }
}

fn for_searching<L: Label>(faces: &Faces, table: &Table<L>, job: &Job) -> Stoppable<Tables<L>> {
    let mut tables = vec![table.with_margins(faces, job)?];
    if faces.rules[0] != faces.rules[1] {
        tables.push(table.transposed(faces, job)?.with_margins(faces, job)?);
    }
    Ok(Arc::new(tables))
}

/// The tables of an unthinned level, which small puzzles would otherwise spend most of their time
/// on. They are built outside the limits, so that finding them here changes no result.
fn cached<L: Label>(
    faces: &Faces,
    disks: usize,
    build: impl FnOnce(&Job) -> Stoppable<Option<Table<L>>>,
) -> Stoppable<Option<Tables<L>>> {
    static TABLES: Cache<(Rules, usize, usize), Option<Arc<dyn Any + Send + Sync>>> = Cache::new();
    let name = (faces.rules[0].clone(), disks, size_of::<L>());
    if let Some(known) = TABLES.get(BYTES_CACHED, &name, Option::clone) {
        return Ok(known.and_then(|it| it.downcast().ok()));
    }
    let build = |job: &Job| build(job)?.map(|table| for_searching(faces, &table, job)).transpose();
    let built = Search::new().threads(1).call(|call| Ok(build(&Job::new(call))));
    let tables = built.unwrap_or(Err(Stop::Limit))?;
    let bytes = tables.iter().flat_map(|it| it.iter()).map(Table::bytes).sum::<usize>();
    TABLES.add(BYTES_CACHED, &name, bytes as u64, |it| *it = tables.clone().map(|it| it as _));
    Ok(tables)
}
