//! The shape of a line, which is its words and marks with a hole for each label.

use std::sync::Arc;

use crate::answer::written::Cause;

/// A line that differs from a move in no more than so many tokens was meant as one.
const SLIP: usize = 2;

#[derive(Clone, Default)]
pub(in crate::answer) struct Shape {
    /// The segment that the tokens stand in.
    pub(in crate::answer) text: Arc<str>,
    pub(in crate::answer) tokens: Vec<Extent>,
}

/// Where a token stands in its segment.
#[derive(Clone, Copy, Default)]
pub(in crate::answer) struct Extent {
    pub(in crate::answer) start: usize,
    pub(in crate::answer) end: usize,
    /// Where its label starts, as the `1` of "disk 1".
    pub(in crate::answer) label: usize,
    /// A hash of the word or mark, or `None` for a label.
    pub(in crate::answer) wording: Option<u64>,
}

impl Shape {
    /// Whether each has at least half of the other's wording.
    pub(super) fn is_worded_like(&self, other: &Self) -> bool {
        let has_most = |one: &Self, other: &Self| {
            let words = || other.tokens.iter().filter(|token| token.wording.is_some());
            let is_shared = |word: &&Extent| one.tokens.iter().any(|it| it.wording == word.wording);
            2 * words().filter(is_shared).count() >= words().count()
        };
        has_most(self, other) && has_most(other, self)
    }

    /// How many tokens agree with the model's at the start, and how many others at the end.
    fn agreement(&self, model: &Self) -> (usize, usize) {
        let agree = |(one, other): &(&Extent, &Extent)| one.wording == other.wording;
        let start = self.tokens.iter().zip(&model.tokens).take_while(agree).count();
        let ends = self.tokens[start..].iter().rev().zip(model.tokens[start..].iter().rev());
        (start, ends.take_while(agree).count())
    }

    /// Whether it is the model with a slip in it, and then the word at fault.
    pub(in crate::answer) fn slip_from(&self, model: &Self) -> Option<Cause> {
        let ((start, end), length) = (self.agreement(model), model.tokens.len());
        let (missing, extra) = (length - start - end, self.tokens.len() - start - end);
        let is_slip = match missing {
            // Too little would be left to know the line by.
            _ if start + end < missing.max(1) || start == 0 && end < SLIP => false,
            0 => extra <= SLIP || start > 0 && end > SLIP,
            // One word has become several, or all is as in the model up to its last.
            1 if start + end > SLIP => true,
            _ => missing <= SLIP && extra <= SLIP,
        };
        is_slip.then(|| self.first_difference(model))
    }

    pub(in crate::answer) fn first_difference(&self, model: &Self) -> Cause {
        let (start, end) = self.agreement(model);
        let differing = &self.tokens[start..self.tokens.len() - end];
        match differing.iter().find(|token| token.wording.is_some()).or(differing.first()) {
            Some(token) => Cause::Stray(self.text[token.start..token.end].to_owned()),
            None if end == 0 && start < model.tokens.len() => Cause::Unfinished,
            None => Cause::Unlike,
        }
    }

    /// Whether it leaves off where the model has a mark and more to come, as in `[1, 2Sorry`.
    pub(in crate::answer) fn breaks_off_from(&self, model: &Self) -> bool {
        let start = self.agreement(model).0;
        let (ours, theirs) = (self.tokens.get(start), model.tokens.get(start));
        start > SLIP
            && theirs.is_some_and(|it| it.wording.is_some())
            && ours.is_none_or(|it| it.start == self.tokens[start - 1].end)
    }
}

/// Whether the text is the beginning of one like the model, whatever their numbers and capitals.
pub(in crate::answer) fn is_cut_from(text: &str, model: &str) -> bool {
    let skeleton = |text: &str| {
        let plain = |letter| match letter {
            '0'..='9' => '0',
            'A'..='Z' => 'A',
            _ => letter,
        };
        let mut letters: Vec<_> = text.chars().map(plain).collect();
        letters.dedup_by(|one, other| one == other && matches!(one, '0' | 'A'));
        letters
    };
    let (ours, theirs) = (skeleton(text), skeleton(model));
    !ours.is_empty() && ours.len() < theirs.len() && theirs.starts_with(&ours)
}
