//! The fast path: a small transfer is the same bytes every time, so it is rendered once and copied.

use std::{ops::Range, sync::Arc};

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::{Plan, Segment, Step, cursor::Cursor};
use crate::{Move, model::count::saturated};

/// The most moves in a block. Long enough that finding a block costs little beside copying it,
/// and short enough that the few blocks in use stay in the processor's cache.
const BLOCK_MOVES: u64 = 4095;

/// Rendered blocks are dropped when they fill this many bytes, which keeps memory constant.
const STORE_BYTES: usize = 6 << 20;

/// Blocks begin at a multiple of this many units, since copying is faster from a whole cache line.
const ALIGNMENT: usize = 64;

/// A smaller transfer is rendered again sooner than it is looked up.
const FEWEST_DISKS_TO_KEEP: usize = 5;

/// A form that moves are streamed in.
pub(crate) trait Render {
    type Unit: Copy + Default;

    fn render(&self, single: Move, out: &mut Vec<Self::Unit>);
}

/// A stretch of a plan, rendered a block at a time.
pub(crate) struct Blocks<R: Render> {
    cursor: Cursor,
    /// Moves not yet rendered.
    moves_left: u128,
    store: Rendered<R>,
    /// The part of the store that is next to be read.
    unread: Range<usize>,
}

impl<R: Render> Blocks<R> {
    pub(crate) fn new(plan: Arc<Plan>, first: &UBig, moves: &UBig, form: R) -> Self {
        Self {
            cursor: Cursor::new(plan, first),
            moves_left: saturated(moves),
            store: Rendered {
                form,
                units: Vec::new(),
                kept: 0,
                blocks: FxHashMap::default(),
                parts: Vec::new(),
            },
            unread: 0..0,
        }
    }

    /// What comes next; empty only at the end.
    #[inline]
    pub(crate) fn peek(&mut self) -> &[R::Unit] {
        if self.unread.is_empty() {
            self.unread = self.next_block().unwrap_or_default();
        }
        &self.store.units[self.unread.clone()]
    }

    /// Passes over that many of the units that [`peek`](Self::peek) gave.
    #[inline]
    pub(crate) fn consume(&mut self, units: usize) {
        self.unread.start += units.min(self.unread.len());
    }

    fn next_block(&mut self) -> Option<Range<usize>> {
        let longest = self.moves_left.min(BLOCK_MOVES.into()) as u64;
        while self.moves_left > 0 {
            let step = self.cursor.next()?;
            let (segment, number) = self.cursor.segment();
            let moves = match step {
                Step::Move(_) => Some(1),
                Step::Transfer(transfer) => segment.expansion.short_length(transfer),
                Step::Path { .. } => segment.expansion.length(step).try_into().ok(),
                Step::Gather { .. } | Step::Spread { .. } => None,
            };
            match moves.filter(|moves| (1..=longest).contains(moves)) {
                Some(moves) => {
                    self.moves_left -= u128::from(moves);
                    return Some(self.store.block(segment, number, step));
                }
                None => self.cursor.split(step),
            }
        }
        None
    }
}

/// Rendered transfers and paths. A transfer's parts lie inside it, so they take no room of their own.
struct Rendered<R: Render> {
    form: R,
    units: Vec<R::Unit>,
    /// How many of the units belong to kept transfers; a few moves may follow them.
    kept: usize,
    /// Where each transfer lies, by the number of its segment.
    blocks: FxHashMap<(usize, Step), Range<usize>>,
    parts: Vec<Step>,
}

impl<R: Render> Rendered<R> {
    fn block(&mut self, segment: &Segment, number: usize, step: Step) -> Range<usize> {
        if let Some(block) = self.find(number, step) {
            return block;
        }
        let entry_bytes = 2 * size_of::<((usize, Step), Range<usize>)>();
        if self.kept * size_of::<R::Unit>() + self.blocks.len() * entry_bytes > STORE_BYTES {
            self.blocks.clear();
            self.kept = 0;
        }
        self.units.resize(self.kept, R::Unit::default());
        let start = self.kept;
        self.append(segment, number, step);
        if is_worth_keeping(step) {
            self.kept = self.units.len().next_multiple_of(ALIGNMENT);
        }
        start..self.units.len()
    }

    /// Recurses only as deep as a block's own parts nest.
    fn append(&mut self, segment: &Segment, number: usize, step: Step) {
        if let Step::Move(own) = step {
            return self.form.render(segment.rename(own), &mut self.units);
        }
        if let Some(block) = self.find(number, step) {
            return self.units.extend_from_within(block);
        }
        let (start, first_part) = (self.units.len(), self.parts.len());
        segment.expansion.push_parts(step, &mut self.parts);
        for part in first_part..self.parts.len() {
            self.append(segment, number, self.parts[part]);
        }
        self.parts.truncate(first_part);
        if is_worth_keeping(step) {
            self.blocks.insert((number, step), start..self.units.len());
        }
    }

    fn find(&self, number: usize, step: Step) -> Option<Range<usize>> {
        is_worth_keeping(step).then(|| self.blocks.get(&(number, step)).cloned())?
    }
}

fn is_worth_keeping(step: Step) -> bool {
    step.disks().len() >= FEWEST_DISKS_TO_KEEP
}
