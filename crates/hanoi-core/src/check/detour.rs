//! Finds the first move that does not shorten the distance, without a distance query for each.
//!
//! A move shortens the distance by at most one. So "after k moves the distance is the shortest
//! length less k" holds up to the first detour and never after it: one query clears a whole batch
//! of moves, and a bisection finds the detour in the batch that fails.

use super::setup::{Distance, Setup};
use crate::{Count, Move, Position};

/// A batch is never shorter than the number of disks either, since a query takes that long.
const BATCH: usize = 1 << 16;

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
    Hopeless,
    Unproven,
}

impl Detour {
    pub(super) fn new(start: &Position) -> Self {
        Self::Watching { cleared: 0, checkpoint: start.clone(), batch: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn follow(&mut self, setup: &Setup, legal: Move) {
        if let Self::Watching { checkpoint, batch, .. } = self {
            batch.push(legal);
            if batch.len() >= BATCH.max(checkpoint.disks() as usize) {
                self.settle(setup, None);
            }
        }
    }

    /// Examines the moves not yet cleared. `remaining` is the distance after them, if it is known.
    #[cold]
    pub(super) fn settle(&mut self, setup: &Setup, remaining: Option<&Distance>) {
        let Self::Watching { cleared, checkpoint, batch } = self else { return };
        if batch.is_empty() {
            return;
        }
        let shortest = match setup.shortest() {
            Distance::Exact(shortest) => shortest,
            Distance::Unreachable => return *self = Self::Hopeless,
            Distance::Unproven => return *self = Self::Unproven,
        };
        let on_course = |moves: usize, known: Option<&Distance>| {
            let Some(expected) = shortest.checked_sub(&Count::from(*cleared + moves as u64)) else {
                return Some(false);
            };
            let distance = known
                .cloned()
                .unwrap_or_else(|| setup.distance(&after(checkpoint, &batch[..moves])));
            (distance != Distance::Unproven).then(|| distance == Distance::Exact(expected))
        };

        match on_course(batch.len(), remaining) {
            None => *self = Self::Unproven,
            Some(true) => {
                *checkpoint = after(checkpoint, batch);
                *cleared += batch.len() as u64;
                batch.clear();
            }
            Some(false) => {
                let (mut good, mut bad) = (0, batch.len());
                while bad - good > 1 {
                    let middle = good.midpoint(bad);
                    match on_course(middle, None) {
                        Some(true) => good = middle,
                        Some(false) => bad = middle,
                        None => return *self = Self::Unproven,
                    }
                }
                *self = Self::At(*cleared + bad as u64);
            }
        }
    }
}

fn after(position: &Position, moves: &[Move]) -> Position {
    let mut by_disk = position.by_disk().to_vec();
    for legal in moves {
        by_disk[legal.disk() as usize - 1] = legal.target();
    }
    Position::from_by_disk(by_disk, position.pegs())
}
