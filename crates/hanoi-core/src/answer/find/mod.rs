//! Finding: which of the moves in a text are its answer. That is decided by where they stand, in
//! one pass, with a bounded number of candidates alive at a time.

mod candidate;
mod list;
mod run;
mod scope;

use super::read::{Event, Shape, Tag};
use super::written::{Answer, Place, Sink, Written};
use scope::Scope;

/// An `<answer>` block that has not closed yet.
#[derive(Clone)]
struct Block<S> {
    scope: Scope<S>,
    is_draft: bool,
}

#[derive(Clone)]
pub(super) struct Finder<S> {
    blank: S,
    disks: u32,
    outside: Scope<S>,
    block: Option<Block<S>>,
    thinking: bool,
    /// From the last `<answer>` block that held moves.
    answer: Option<Answer<S>>,
    /// The same, for blocks inside `<think>`, which count only where there is nothing else.
    draft: Option<Answer<S>>,
}

impl<S: Sink> Finder<S> {
    /// Each candidate gets its own copy of `blank`.
    pub(super) fn new(blank: S, disks: u32) -> Self {
        let outside = Scope::new(blank.clone(), disks);
        Self { blank, disks, outside, block: None, thinking: false, answer: None, draft: None }
    }

    /// Where the text now goes, unless it is thought.
    #[inline]
    fn scope(&mut self) -> Option<&mut Scope<S>> {
        match &mut self.block {
            Some(block) => (block.is_draft || !self.thinking).then_some(&mut block.scope),
            None => (!self.thinking).then_some(&mut self.outside),
        }
    }

    /// A shortcut for a line of one move that directly follows another. Returns whether it applied.
    #[inline(always)]
    pub(super) fn repeat(&mut self, shape: Shape, written: Written, place: Place<'_>) -> bool {
        self.scope().is_none_or(|scope| scope.repeat(shape, written, place))
    }

    pub(super) fn take(&mut self, event: Event<'_>, place: Place<'_>) {
        match (event, self.scope()) {
            (Event::Line(style, items), Some(scope)) => scope.line(style, items, place),
            (Event::Tag(Tag::Boxed), Some(scope)) => scope.announce_answer(),
            (Event::Tag(tag), scope) => {
                if let Some(scope) = scope {
                    scope.boundary();
                }
                self.tag(tag);
            }
            (Event::Line(..), None) => {}
        }
    }

    fn tag(&mut self, tag: Tag) {
        match tag {
            Tag::Answer { closes } => {
                if let Some(block) = self.block.as_mut().filter(|_| closes) {
                    block.scope.close();
                }
                self.close_block();
                if !closes {
                    self.block = Some(Block {
                        scope: Scope::new(self.blank.clone(), self.disks),
                        is_draft: self.thinking,
                    });
                }
            }
            Tag::Think { closes: false } => self.thinking = true,
            Tag::Think { closes: true } if self.thinking => {
                self.thinking = false;
                // A block that was never closed was only a mention of the tag.
                self.block.take_if(|block| block.is_draft);
            }
            // Some prompts open the tag for the model, so all the text so far was thought.
            Tag::Think { closes: true } => {
                let draft = self.answer.take().or(self.draft.take());
                *self = Self { draft, ..Self::new(self.blank.clone(), self.disks) };
            }
            Tag::Boxed | Tag::Fence => {}
        }
    }

    fn close_block(&mut self) {
        if let Some(block) = self.block.take()
            && let Some(answer) = block.scope.finish()
        {
            *(if block.is_draft { &mut self.draft } else { &mut self.answer }) = Some(answer);
        }
    }

    pub(super) fn finish(mut self) -> Answer<S> {
        self.block.take_if(|block| block.is_draft);
        self.close_block();
        self.answer
            .or_else(|| self.outside.finish())
            .or(self.draft)
            .unwrap_or_else(|| Answer::new(self.blank))
    }
}
