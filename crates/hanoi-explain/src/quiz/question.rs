//! One question, with its choices.

use fastrand::Rng;

use crate::lesson::plain;

const MAX_CHOICES: usize = 4;

/// A question of a [`Quiz`](crate::Quiz). Exactly one of its choices is right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    /// Like the texts of its choices, this is written as a lesson's prose is.
    pub(super) text: String,
    pub(super) choices: Vec<Choice>,
}

/// An answer on offer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    pub(super) text: String,
    pub(super) reason: String,
    pub(super) is_right: bool,
}

impl Question {
    /// A question with its right answer.
    pub(super) fn new(
        text: impl Into<String>,
        answer: impl Into<String>,
        reason: impl Into<String>,
    ) -> Self {
        let right = Choice { text: answer.into(), reason: reason.into(), is_right: true };
        Self { text: text.into(), choices: vec![right] }
    }

    /// Adds a wrong answer, unless there are enough, or the mistake happens to give one of those.
    pub(super) fn or(mut self, answer: impl Into<String>, reason: impl Into<String>) -> Self {
        let text = answer.into();
        if self.choices.len() < MAX_CHOICES && self.choices.iter().all(|it| it.text != text) {
            self.choices.push(Choice { text, reason: reason.into(), is_right: false });
        }
        self
    }

    pub(super) fn shuffled(mut self, random: &mut Rng) -> Self {
        // `Rng::shuffle` draws a `usize`, and so differs between platforms.
        self.choices.sort_by_cached_key(|_| random.u64(..));
        self
    }

    /// What is asked, as plain text.
    pub fn text(&self) -> String {
        plain(&self.text)
    }

    /// The answers on offer, in the worksheet's order.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }
}

impl Choice {
    /// The answer, as plain text.
    pub fn text(&self) -> String {
        plain(&self.text)
    }

    /// Whether it is the right one.
    pub fn is_right(&self) -> bool {
        self.is_right
    }

    /// Why it is right, or the mistake that leads to it.
    pub fn reason(&self) -> String {
        plain(&self.reason)
    }
}
