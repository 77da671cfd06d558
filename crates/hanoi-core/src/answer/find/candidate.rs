//! A list or a run of moves that may be the answer, and which of two is.

use crate::answer::read::Cues;
use crate::answer::written::{Answer, Sink};

/// Up to this many moves, something that follows a list over twice as long is an example.
const SHORT: u64 = 3;

/// Anything longer is no example, whatever it is called. This is a tower of six disks.
const LONGEST_EXAMPLE: u64 = 63;

/// What the text around a candidate says of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Billing {
    /// It is announced as an example or a remark, or stands in a sentence or a program.
    pub(super) aside: bool,
    /// It is announced as the answer.
    pub(super) announced: bool,
    /// It stands under the words "final answer".
    pub(super) concludes: bool,
}

impl Billing {
    /// `heard` is all the prose since the last move, and `last` the line of it that came last.
    pub(super) fn new(heard: Cues, last: Cues, quoted: bool) -> Self {
        let aside = heard.aside || heard.excerpt || (quoted && !last.restart);
        Self {
            aside,
            announced: !aside && (last.restart || last.summary),
            concludes: heard.conclusion && !heard.aside && !quoted,
        }
    }
}

#[derive(Clone)]
pub(super) struct Candidate<S> {
    pub(super) answer: Answer<S>,
    pub(super) billing: Billing,
    pub(super) first_line: u64,
}

impl<S: Sink> Candidate<S> {
    pub(super) fn new(blank: &S, billing: Billing, first_line: u64) -> Self {
        Self { answer: Answer::new(blank.clone()), billing, first_line }
    }

    /// Whether this only illustrates or recalls `other`. Lengths count; what the moves do does not.
    fn is_beside(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.answer.count, other.answer.count);
        let short =
            ours <= SHORT && 2 * ours < theirs && !self.billing.announced && !other.billing.aside;
        let is_recap = self.answer.elided && !other.answer.elided;
        let is_example = self.billing.aside && ours <= LONGEST_EXAMPLE;
        let stands = self.billing.concludes && ours > SHORT;
        let both_asides = self.billing.aside && other.billing.aside;
        short
            || (ours < theirs && (is_example || is_recap) && !stands)
            || (ours == theirs && both_asides)
    }
}

/// The preferred candidate, unless it is beside the other.
pub(super) fn choose<S: Sink>(
    preferred: Option<Candidate<S>>,
    other: Option<Candidate<S>>,
) -> Option<Candidate<S>> {
    match (preferred, other) {
        (Some(preferred), Some(other)) if preferred.is_beside(&other) => Some(other),
        (preferred, other) => preferred.or(other),
    }
}
