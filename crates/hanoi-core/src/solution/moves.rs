//! A cursor over a solution's moves.

use std::{fmt, iter::FusedIterator};

use dashu_int::UBig;

use crate::{
    Count, Move, Result, Solution,
    model::count::saturated,
    plan::Render,
    solution::stream::{Stream, copy_into},
};

/// A seek also renders its first block afresh.
const FEWEST_MOVES_PER_SEEK: usize = 4096;

struct AsMoves;

impl Render for AsMoves {
    type Unit = Move;

    fn render(&self, single: Move, out: &mut Vec<Move>) {
        out.push(single);
    }
}

/// The moves of a [`Solution`], one by one or a buffer at a time, in constant memory.
pub struct Moves {
    solution: Solution,
    stream: Stream<AsMoves>,
    /// The index at which `stream` began.
    origin: UBig,
    /// Moves given since then.
    given: u128,
    /// The most that may be given since then, which is less once some are taken from the back.
    allowed: u128,
    /// The index after the last move not yet taken from the back.
    end: UBig,
    /// The moves just before `end`.
    tail: Vec<Move>,
}

impl Moves {
    pub(crate) fn new(solution: Solution) -> Self {
        let end = solution.length().0.clone();
        let (stream, allowed) = (solution.stream(AsMoves), saturated(&end));
        Self { solution, stream, origin: UBig::ZERO, given: 0, allowed, end, tail: Vec::new() }
    }

    /// Writes the next moves into `buffer` and says how many: fewer than fit only at the end.
    /// This is the fastest way to get many moves.
    pub fn fill(&mut self, buffer: &mut [Move]) -> usize {
        self.for_each_chunk(buffer.len(), copy_into(buffer))
    }

    /// Shows the next `most` moves to `visit`, a block at a time, and says how many: fewer only
    /// at the end. Unlike [`fill`](Self::fill), it needs no initialised buffer.
    #[doc(hidden)]
    pub fn for_each_chunk(&mut self, most: usize, visit: impl FnMut(&[Move])) -> usize {
        let wanted = (self.allowed - self.given).min(most as u128) as usize;
        let shown = self.stream.for_each_chunk(wanted, visit);
        self.given += shown as u128;
        shown
    }

    /// Makes the move at `index` come next, forwards or backwards. The solution's length is
    /// allowed, and leaves no moves.
    ///
    /// # Errors
    ///
    /// `OutOfRange` past that.
    pub fn seek(&mut self, index: &Count) -> Result<()> {
        self.stream = self.solution.slice(index..)?.stream(AsMoves);
        self.origin = index.0.clone();
        self.given = 0;
        self.limit_to_end();
        Ok(())
    }

    /// How many moves have yet to be given.
    pub(crate) fn left(&self) -> Count {
        Count(self.end.clone()).checked_sub(&self.index()).unwrap_or_default()
    }

    /// The moves from the next one on.
    pub(crate) fn rest(&self) -> Solution {
        self.solution.slice(self.index()..).expect("the cursor is within the solution")
    }

    fn index(&self) -> Count {
        Count(&self.origin + self.given)
    }

    fn limit_to_end(&mut self) {
        self.allowed =
            if self.end > self.origin { saturated(&(&self.end - &self.origin)) } else { 0 };
    }

    /// How many moves are worth a seek, which costs a step for each disk.
    fn moves_per_seek(&self) -> usize {
        FEWEST_MOVES_PER_SEEK.max(self.solution.puzzle().disks() as usize)
    }

    fn read_tail(&mut self) -> Result<()> {
        let moves = saturated(&self.end).min(self.moves_per_seek() as u128) as usize;
        let (first, end) = (Count(&self.end - moves), Count(self.end.clone()));
        self.tail.resize(moves, Move::default());
        self.solution.slice(first..end)?.stream(AsMoves).fill(&mut self.tail);
        Ok(())
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.given == self.allowed {
            return None;
        }
        let next = *self.stream.peek().first()?;
        self.stream.consume(1);
        self.given += 1;
        Some(next)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.allowed - self.given).ok();
        (left.unwrap_or(usize::MAX), left)
    }

    fn nth(&mut self, skipped: usize) -> Option<Move> {
        if skipped > self.moves_per_seek() {
            let index = (&self.origin + self.given + skipped).min(self.end.clone());
            self.seek(&Count(index)).ok()?;
        } else {
            self.by_ref().take(skipped).for_each(drop);
        }
        self.next()
    }

    fn last(mut self) -> Option<Move> {
        self.next_back()
    }

    /// Panics if more moves are left than a `usize` holds, as `Iterator::count` may.
    fn count(self) -> usize {
        usize::try_from(&self.left()).expect("the moves are too many to count in a usize")
    }
}

impl DoubleEndedIterator for Moves {
    fn next_back(&mut self) -> Option<Move> {
        if self.given == self.allowed {
            return None;
        }
        if self.tail.is_empty() {
            self.read_tail().ok()?;
        }
        self.end -= 1u8;
        if self.allowed < u128::MAX {
            self.allowed -= 1;
        }
        self.tail.pop()
    }

    fn nth_back(&mut self, skipped: usize) -> Option<Move> {
        let skipped = usize::try_from(&self.left()).map_or(skipped, |left| skipped.min(left));
        self.tail.truncate(self.tail.len().saturating_sub(skipped));
        self.end -= skipped;
        self.limit_to_end();
        self.next_back()
    }
}

/// The copy seeks to the same place, which costs a step for each disk.
impl Clone for Moves {
    fn clone(&self) -> Self {
        let rest = self.rest();
        let (solution, origin, end) = (self.solution.clone(), self.index().0, self.end.clone());
        let (stream, allowed) = (rest.stream(AsMoves), saturated(&self.left().0));
        Self { solution, stream, origin, given: 0, allowed, end, tail: Vec::new() }
    }
}

impl FusedIterator for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let index = self.index().brief();
        write!(f, "Moves(at {index} of {:?})", self.solution)
    }
}
