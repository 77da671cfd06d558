//! Finds the first move that does not shorten the distance, without a distance query for each.
//!
//! A move shortens the distance by at most one. So "after k moves the distance is the shortest
//! length less k" holds up to the first detour and never after it: one query clears a whole batch
//! of moves, and a bisection finds the detour in the batch that fails. A search may take
//! seconds, so the bisection first goes as far as it can without one.

use super::context::{Context, Distance};
use crate::{Count, Move, Position};

/// A batch is never shorter than the number of disks either, since a query takes that long.
const BATCH: usize = 1 << 16;

/// On three pegs a query is a formula, and a batch that stays in the cache is quicker.
const THREE_PEG_BATCH: usize = 1 << 12;

#[derive(Clone)]
pub(super) enum Detour {
    /// There is none in the first `cleared` moves, which lead to `checkpoint`.
    Watching {
        cleared: u64,
        checkpoint: Position,
        batch: Vec<Move>,
    },
    At(u64),
    /// There is no distance to shorten.
    Unreachable,
    Unproven,
}

impl Detour {
    pub(super) fn new(start: &Position) -> Self {
        Self::Watching { cleared: 0, checkpoint: start.clone(), batch: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn follow(&mut self, context: &Context, legal: Move) {
        if let Self::Watching { checkpoint, batch, .. } = self {
            batch.push(legal);
            if batch.len() >= THREE_PEG_BATCH
                && batch.len() >= checkpoint.disks() as usize
                && (checkpoint.pegs() == 3 || batch.len() >= BATCH)
            {
                self.settle(context, None);
            }
        }
    }

    /// Examines the moves not yet cleared. `remaining` is the distance after them, if it is known.
    #[cold]
    pub(super) fn settle(&mut self, context: &Context, remaining: Option<&Distance>) {
        let Self::Watching { cleared, checkpoint, batch } = self else { return };
        if batch.is_empty() {
            return;
        }
        let shortest = match context.shortest() {
            Distance::Exact(shortest) => shortest,
            Distance::Unreachable => return *self = Self::Unreachable,
            Distance::Unproven => return *self = Self::Unproven,
        };
        let unchecked =
            Batch { context, shortest: &shortest, cleared: *cleared, checkpoint, batch };
        match unchecked.holds_after(batch.len(), remaining) {
            None => *self = Self::Unproven,
            Some(true) => {
                *checkpoint = after(checkpoint, batch);
                *cleared += batch.len() as u64;
                batch.clear();
            }
            Some(false) => *self = unchecked.first_detour().map_or(Self::Unproven, Self::At),
        }
    }
}

/// A batch of moves that begins on a shortest path.
struct Batch<'a> {
    context: &'a Context,
    shortest: &'a Count,
    cleared: u64,
    checkpoint: &'a Position,
    batch: &'a [Move],
}

impl Batch<'_> {
    /// The batch must hold a detour. `None` if a search cannot finish.
    fn first_detour(&self) -> Option<u64> {
        let (mut good, mut bad) = (0, self.batch.len());
        if !self.context.distances.is_quick(self.checkpoint) {
            let surely_holds = |moves| Some(self.plainly_holds_after(moves) == Some(true));
            good = bisect(good, bad, surely_holds)? - 1;
            let mut ahead =
                (0..).map(|doublings| good + (1 << doublings)).take_while(|&it| it < bad);
            bad =
                ahead.find(|&moves| self.plainly_holds_after(moves) == Some(false)).unwrap_or(bad);
        }
        Some(self.cleared + bisect(good, bad, |moves| self.holds_after(moves, None))? as u64)
    }

    /// Whether that many moves have all shortened the distance, which may be `known`.
    fn holds_after(&self, moves: usize, known: Option<&Distance>) -> Option<bool> {
        let played = self.cleared + moves as u64;
        let Some(expected) = self.shortest.checked_sub(&played.into()) else { return Some(false) };
        let distance =
            known.cloned().unwrap_or_else(|| self.context.distance(&self.position(moves), played));
        (distance != Distance::Unproven).then(|| distance == Distance::Exact(expected))
    }

    /// The same, where it can be told without a search.
    fn plainly_holds_after(&self, moves: usize) -> Option<bool> {
        let played = self.cleared + moves as u64;
        let Some(Count(expected)) = self.shortest.checked_sub(&played.into()) else {
            return Some(false);
        };
        let bounds = self.context.bounds(&self.position(moves), played)?;
        if bounds.lower > expected { Some(false) } else { bounds.meet().then_some(true) }
    }

    fn position(&self, moves: usize) -> Position {
        after(self.checkpoint, &self.batch[..moves])
    }
}

/// A number above `good`, and at most `bad`, for which `holds` is false but true just before.
fn bisect(mut good: usize, mut bad: usize, holds: impl Fn(usize) -> Option<bool>) -> Option<usize> {
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        if holds(middle)? { good = middle } else { bad = middle }
    }
    Some(bad)
}

fn after(position: &Position, moves: &[Move]) -> Position {
    let mut by_disk = position.by_disk().to_vec();
    for legal in moves {
        by_disk[legal.disk() as usize - 1] = legal.target();
    }
    Position::from_by_disk(by_disk, position.pegs())
}
