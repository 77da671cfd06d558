//! A solution's moves in some form, from the fast path or from a classic algorithm.

use crate::{
    plan::{Blocks, Render},
    solve::methods::MethodMoves,
};

/// How many moves a classic algorithm renders at a time.
const BATCH_MOVES: u128 = 1024;

pub(crate) enum Stream<R: Render> {
    Blocks(Blocks<R>),
    Method { moves: MethodMoves, moves_left: u128, form: R, batch: Vec<R::Unit>, read: usize },
}

impl<R: Render> Stream<R> {
    /// What comes next; empty only at the end.
    #[inline]
    pub(crate) fn peek(&mut self) -> &[R::Unit] {
        match self {
            Self::Blocks(blocks) => blocks.peek(),
            Self::Method { moves, moves_left, form, batch, read } => {
                if *read == batch.len() {
                    let wanted = BATCH_MOVES.min(*moves_left);
                    *moves_left -= wanted;
                    *read = 0;
                    batch.clear();
                    moves.take(wanted as usize).for_each(|single| form.render(single, batch));
                }
                &batch[*read..]
            }
        }
    }

    /// Passes over that many of the units that [`peek`](Self::peek) gave.
    #[inline]
    pub(crate) fn consume(&mut self, units: usize) {
        match self {
            Self::Blocks(blocks) => blocks.consume(units),
            Self::Method { batch, read, .. } => *read += units.min(batch.len() - *read),
        }
    }

    /// Shows the next `most` units to `visit`, a block at a time, and says how many there were.
    pub(crate) fn for_each_chunk(
        &mut self,
        most: usize,
        mut visit: impl FnMut(&[R::Unit]),
    ) -> usize {
        let mut shown = 0;
        while shown < most {
            let next = self.peek();
            let units = next.len().min(most - shown);
            if units == 0 {
                break;
            }
            visit(&next[..units]);
            self.consume(units);
            shown += units;
        }
        shown
    }

    /// Fills `buffer`, or as much of it as the stream still can, and says how much that was.
    pub(crate) fn fill(&mut self, buffer: &mut [R::Unit]) -> usize {
        self.for_each_chunk(buffer.len(), copy_into(buffer))
    }
}

/// A visitor that copies blocks into `buffer`, one after another.
pub(crate) fn copy_into<T: Copy>(buffer: &mut [T]) -> impl FnMut(&[T]) {
    let mut filled = 0;
    move |block| {
        buffer[filled..filled + block.len()].copy_from_slice(block);
        filled += block.len();
    }
}
