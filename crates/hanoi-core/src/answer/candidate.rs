//! One list of moves that may be the answer, on its way to whoever plays it.

use std::ops::Range;

use super::written::{Flaw, Place, Point, Written};

/// So many first moves of a list are held back: most lists are never chosen, and so never played.
const HELD_MOVES: usize = 1024;

/// Takes the moves of one candidate. The reader never learns what becomes of them, so it cannot
/// prefer the candidate that solves.
pub(crate) trait Sink: Clone {
    /// Shows the first moves, before any is pushed.
    fn begin(&mut self, first: &[Written]);
    fn push(&mut self, written: Written, place: Place<'_>);
    /// Takes the first of some moves that all have the same kinds of label, as long as none gives
    /// cause to quote its place. Returns how many.
    fn push_plain(&mut self, _: impl Iterator<Item = Written> + Clone) -> usize {
        0
    }
}

/// The moves of a list, up to its first flaw or elision.
#[derive(Clone)]
pub(crate) struct Candidate<S> {
    sink: S,
    begun: bool,
    /// Moves that the sink has not had yet, each with its line and excerpt.
    held: Vec<(Written, u64, String)>,
    most_held: usize,
    /// Includes the moves after a flaw, which the sink does not get.
    pub(crate) count: u64,
    pub(crate) span: Option<Range<Point>>,
    pub(crate) flaw: Option<Flaw>,
    pub(crate) truncated: bool,
    pub(crate) elided: bool,
    /// More moves come after the elision.
    pub(crate) resumed: bool,
    pub(crate) merged: bool,
    pub(crate) in_thinking: bool,
}

impl<S: Sink> Candidate<S> {
    pub(super) fn new(sink: S, disks: u32) -> Self {
        Self {
            sink,
            begun: false,
            held: Vec::new(),
            // Setting up a board must never outweigh the moves that are played on it.
            most_held: HELD_MOVES.max(disks as usize / 16),
            count: 0,
            span: None,
            flaw: None,
            truncated: false,
            elided: false,
            resumed: false,
            merged: false,
            in_thinking: false,
        }
    }

    pub(super) fn cover(&mut self, span: Range<Point>) {
        self.span = Some(self.span.take().map_or(span.start, |old| old.start)..span.end);
    }

    pub(super) fn is_whole(&self) -> bool {
        !self.elided && self.flaw.is_none()
    }

    /// Adds a move, and holds it back so that it can still be corrected.
    pub(super) fn push(&mut self, written: Written, place: Place<'_>) {
        self.resumed |= self.elided;
        self.count += u64::from(!self.elided);
        if self.is_whole() {
            if self.begun || self.held.len() == self.most_held {
                self.release();
            }
            self.held.push((written, place.line, place.excerpt().to_owned()));
        }
    }

    /// Adds moves with the same kinds of label, which nothing can correct.
    /// `place` is given the index of one.
    #[inline]
    pub(super) fn push_all<'a>(
        &mut self,
        moves: impl ExactSizeIterator<Item = Written> + Clone,
        place: impl Fn(usize) -> Place<'a>,
    ) {
        let is_direct = self.begun && self.is_whole();
        let taken = if is_direct { self.release().push_plain(moves.clone()) } else { 0 };
        self.count += taken as u64;
        if taken < moves.len() {
            moves.enumerate().skip(taken).for_each(|(at, written)| self.push(written, place(at)));
        }
    }

    /// Takes the last move again. What only this account of it says is checked too.
    pub(super) fn merge(&mut self, again: Written) {
        if let Some((last, ..)) = self.held.last_mut().filter(|_| self.flaw.is_none()) {
            (last.disk, last.source) = (last.disk.or(again.disk), last.source.or(again.source));
        }
        self.merged = true;
    }

    /// Takes back the last moves, if they are still held.
    pub(super) fn retract(&mut self, moves: usize) {
        if self.is_whole() && moves <= self.held.len() {
            self.held.truncate(self.held.len() - moves);
            self.count -= moves as u64;
            self.merged = true;
        }
    }

    /// Goes on with the other's moves, unless that has already let some go.
    pub(super) fn append(&mut self, other: &Self) -> bool {
        if other.begun {
            return false;
        }
        for (written, line, text) in &other.held {
            self.push(*written, Place { line: *line, text });
        }
        if let Some(flaw) = &other.flaw {
            self.spoil(flaw.clone());
        }
        if let Some(span) = &other.span {
            self.cover(span.clone());
        }
        self.elided |= other.elided;
        self.resumed |= other.resumed;
        self.merged |= other.merged;
        true
    }

    pub(super) fn spoil(&mut self, flaw: Flaw) {
        if self.is_whole() {
            self.flaw = Some(flaw);
        }
    }

    /// The sink, once it has had every move so far.
    pub(crate) fn release(&mut self) -> &mut S {
        if !std::mem::replace(&mut self.begun, true) {
            self.sink.begin(&self.held.iter().map(|held| held.0).collect::<Vec<_>>());
        }
        for (written, line, text) in self.held.drain(..) {
            self.sink.push(written, Place { line, text: &text });
        }
        &mut self.sink
    }
}
