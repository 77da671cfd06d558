//! The thinking, the `<answer>` blocks and the rest of a text, and which of them has the answer.

use std::sync::Arc;

use super::{
    Terms,
    candidate::{Candidate, Sink},
    scope::{Reading, Scope},
    segment::{Marker, Segment},
    written::Point,
};

#[derive(Clone)]
pub(super) struct Sections<S> {
    terms: Arc<Terms>,
    blank: S,
    outside: Scope<S>,
    /// An `<answer>` block that has not closed yet, and whether it began in the thinking.
    block: Option<(Scope<S>, bool)>,
    thinking: bool,
    /// The answer of the last block outside the thinking, and of the last inside it.
    answer: Option<Candidate<S>>,
    draft: Option<Candidate<S>>,
    /// Every candidate so far, if all are kept, and how many came before a lone `</think>`.
    all: Vec<Candidate<S>>,
    thought: usize,
    prose_bytes: u64,
    last_move: u64,
    longest_gap: u64,
}

impl<S: Sink> Sections<S> {
    pub(super) fn new(terms: Arc<Terms>, blank: S) -> Self {
        Self {
            outside: Scope::new(&terms, &blank),
            terms,
            blank,
            block: None,
            thinking: false,
            answer: None,
            draft: None,
            all: Vec::new(),
            thought: 0,
            prose_bytes: 0,
            last_move: 0,
            longest_gap: 0,
        }
    }

    /// How much of the text so far is no move: all such, or the longest stretch of it.
    pub(super) fn other_bytes(&self) -> u64 {
        self.prose_bytes.max(self.longest_gap)
    }

    /// Where the text now goes, unless it cannot hold the answer.
    fn scope(&mut self) -> Option<(&mut Scope<S>, &Terms)> {
        let Terms { keep_all, final_block, .. } = *self.terms;
        let scope = match &mut self.block {
            Some((scope, is_draft)) => (*is_draft || !self.thinking).then_some(scope),
            None if final_block => None,
            None => (keep_all || !self.thinking).then_some(&mut self.outside),
        };
        Some((scope?, &self.terms))
    }

    /// Reads what only adds moves to a long list, and returns where that ends.
    pub(super) fn skim(&mut self, text: &str, start: Point) -> Point {
        let end = self.scope().map_or(start, |(scope, _)| scope.skim(text, start));
        if end != start {
            self.last_move = end.offset;
        }
        end
    }

    /// Returns how many of the segment's bytes were read.
    pub(super) fn read(&mut self, segment: Segment<'_>) -> usize {
        let unread = Reading { used: segment.text.len(), prose: 0, has_move: false };
        let reading = self.scope().map_or(unread, |(scope, terms)| scope.read(segment, terms));
        let end = segment.start.offset + reading.used as u64;
        self.prose_bytes += reading.prose;
        if reading.has_move {
            self.last_move = end;
        }
        self.longest_gap = self.longest_gap.max(end - self.last_move);
        reading.used
    }

    pub(super) fn mark(&mut self, marker: Marker) {
        if let Some((scope, terms)) = self.scope() {
            scope.pause(terms);
        }
        if self.terms.keep_all {
            self.end_outside();
        }
        match marker {
            Marker::Answer => {
                self.end_block(false);
                self.block = Some((Scope::new(&self.terms, &self.blank), self.thinking));
            }
            Marker::EndAnswer => self.end_block(true),
            Marker::Think => self.thinking = true,
            Marker::EndThink if self.thinking => {
                self.thinking = false;
                if matches!(self.block, Some((_, true))) {
                    self.end_block(false);
                }
            }
            // Some prompts open the thinking for the model, so all the text so far was thought.
            Marker::EndThink => {
                self.block = self.block.take().map(|(scope, _)| (scope, true));
                self.end_block(false);
                self.end_outside();
                self.draft = self.answer.take().or(self.draft.take());
                self.thought = self.all.len();
            }
        }
    }

    fn end_outside(&mut self) -> Option<Candidate<S>> {
        let outside = std::mem::replace(&mut self.outside, Scope::new(&self.terms, &self.blank));
        self.collect(outside, self.thinking, false)
    }

    fn end_block(&mut self, is_closed: bool) {
        let Some((scope, is_draft)) = self.block.take() else { return };
        let found = self.collect(scope, is_draft, is_closed);
        match (is_draft, is_closed) {
            (true, true) => self.draft = found.or(self.draft.take()),
            (false, true) if self.terms.final_block => self.answer = found,
            (false, _) if !self.terms.final_block => self.answer = found.or(self.answer.take()),
            _ => {}
        }
    }

    /// The scope's answer, unless all are kept.
    fn collect(
        &mut self,
        scope: Scope<S>,
        in_thinking: bool,
        is_closed: bool,
    ) -> Option<Candidate<S>> {
        let mut found = scope.finish(&self.terms, is_closed);
        if !self.terms.keep_all {
            return found.pop();
        }
        found.iter_mut().for_each(|answer| answer.in_thinking = in_thinking);
        self.all.append(&mut found);
        None
    }

    pub(super) fn finish(mut self) -> Vec<Candidate<S>> {
        self.end_block(false);
        let outside = self.end_outside();
        let mut draft = self.draft.filter(|_| !self.terms.final_block);
        for candidate in self.all[..self.thought].iter_mut().chain(&mut draft) {
            candidate.in_thinking = true;
        }
        self.all.extend(self.answer.or(outside).or(draft));
        self.all
    }
}
