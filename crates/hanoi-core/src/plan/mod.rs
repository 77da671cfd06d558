//! The plan that every solver returns: a few segments, each a short list of steps, where a step is
//! one move or a few smaller steps.
//!
//! Solvers supply an [`Expansion`] that breaks steps down. Indexing, seeking and streaming are written
//! once, here, over any expansion.

mod blocks;
mod cursor;
mod descent;
mod index_of;
mod path_table;
mod segment;
mod step;

use std::sync::Arc;

use dashu_int::UBig;

pub(crate) use blocks::{Blocks, Render};
pub(crate) use path_table::{BYTES_PER_PATH, MOST_DISKS_IN_PATHS, PathTable};
pub(crate) use segment::Segment;
pub(crate) use step::{Ends, Expansion, Step, Transfer};

use crate::{Move, Position};

/// A path from a start to a goal.
pub(crate) struct Plan {
    start: Position,
    segments: Vec<Segment>,
    /// The number of moves up to the end of each segment.
    ends: Vec<UBig>,
}

impl Plan {
    pub(crate) fn new(start: Position, segments: Vec<Segment>) -> Self {
        let ends = running_totals(segments.iter().map(|segment| segment.length().clone()));
        Self { start, segments, ends }
    }

    /// The plan that lists every move, as a search finds them.
    pub(crate) fn of_moves(start: Position, moves: impl IntoIterator<Item = Move>) -> Self {
        Self::new(start, vec![Segment::of_moves(moves)])
    }

    /// The plan of paths that have been replayed from `start`.
    pub(crate) fn of_paths(start: Position, paths: Arc<PathTable>) -> Self {
        let steps = paths.whole().into_iter().collect();
        Self::new(start, vec![Segment::new(paths, steps)])
    }

    pub(crate) fn length(&self) -> &UBig {
        total(&self.ends)
    }

    /// The move at `index`, which must be less than the length.
    pub(crate) fn get(&self, index: &UBig) -> Move {
        let (segment, index) = locate(&self.ends, index);
        self.segments[segment].get(&index)
    }

    /// The position after `moves` moves, which must be at most the length.
    pub(crate) fn position_after(&self, moves: &UBig) -> Position {
        let (current, moves) = locate(&self.ends, moves);
        let mut by_disk = self.start.by_disk().to_vec();
        for segment in &self.segments[..current] {
            segment.advance(&mut by_disk, segment.length());
        }
        if let Some(segment) = self.segments.get(current) {
            segment.advance(&mut by_disk, &moves);
        }
        Position::from_by_disk(by_disk, self.start.pegs())
    }
}

fn running_totals(lengths: impl Iterator<Item = UBig>) -> Vec<UBig> {
    let totals = lengths.scan(UBig::ZERO, |total, length| {
        *total += length;
        Some(total.clone())
    });
    totals.collect()
}

fn total(ends: &[UBig]) -> &UBig {
    static ZERO: UBig = UBig::ZERO;
    ends.last().unwrap_or(&ZERO)
}

/// Which of the stretches with these `ends` holds `index`, and the index within it. An index at
/// the very end gives one stretch past the last.
fn locate(ends: &[UBig], index: &UBig) -> (usize, UBig) {
    let stretch = ends.partition_point(|end| end <= index);
    (stretch, index - total(&ends[..stretch]))
}
