//! What every pass is given: the text, the options, and a way to learn that it should stop.

use std::{cell::Cell, ops::Range};

use crate::{
    Options,
    item::{Slot, Span},
    label::Label,
    token::{self, Token},
};

/// The caller is asked whether to go on after about so many bytes of work.
const POLL_BYTES: usize = 64 << 10;

/// No line that is one move is longer.
pub(crate) const LINE_BYTES: usize = 400;

/// The moves of a long list that were played as they came, and are missing from the text.
#[derive(Debug)]
pub(crate) struct Streamed {
    /// Where they stood.
    pub(crate) at: usize,
    pub(crate) count: u64,
    pub(crate) lines: u64,
    /// The peg of each disk after them.
    pub(crate) position: Vec<u8>,
}

pub(crate) struct Context<'a> {
    pub(crate) text: &'a str,
    pub(crate) options: &'a Options,
    pub(crate) streamed: Option<&'a Streamed>,
    goes_on: &'a dyn Fn() -> bool,
    work: Cell<usize>,
}

impl<'a> Context<'a> {
    pub(crate) fn new(
        text: &'a str,
        options: &'a Options,
        streamed: Option<&'a Streamed>,
        goes_on: &'a dyn Fn() -> bool,
    ) -> Self {
        Self { text, options, streamed, goes_on, work: Cell::new(0) }
    }

    /// Counts work, and says whether to go on. After a no, a pass may give any result.
    pub(crate) fn spend(&self, bytes: usize) -> bool {
        let work = self.work.get().saturating_add(bytes);
        let is_due = work >= POLL_BYTES;
        let goes_on = !is_due || (self.goes_on)();
        self.work.set(if is_due && goes_on { 0 } else { work });
        goes_on
    }

    pub(crate) fn slice(&self, span: Span) -> &'a str {
        &self.text[span.range()]
    }

    /// How the text spells a label.
    pub(crate) fn word(&self, slot: Slot) -> &'a str {
        let rest = &self.text[slot.at as usize..];
        let digits = token::digits(rest).1;
        &rest[..match (self.options.names.at(self.text, slot.at as usize), slot.label) {
            (Some((_, length)), _) => length,
            (_, Label::Letter(_)) => 1,
            (_, Label::Number(_)) => digits,
            _ if digits > 0 && rest[digits..].starts_with('.') => {
                digits + 1 + token::digits(&rest[digits + 1..]).1
            }
            _ => digits + token::word_length(&rest[digits..]),
        }]
    }

    /// The tokens of a span within one line.
    pub(crate) fn tokens(&self, span: Span) -> Vec<Token> {
        let mut tokens = Vec::new();
        if self.spend(span.range().len()) {
            token::read_line(self.text, span.range(), self.options, &mut tokens);
        }
        tokens
    }

    /// The line around the span, if that is no longer than `most` bytes.
    pub(crate) fn line_around(&self, span: Span, most: usize) -> Option<Span> {
        line_around(self.text, span.range(), most).map(Span::from)
    }
}

pub(crate) fn line_around(text: &str, span: Range<usize>, most: usize) -> Option<Range<usize>> {
    let (bytes, is_break) = (text.as_bytes(), |byte: &&u8| matches!(byte, b'\n' | b'\r'));
    let before = bytes[..span.start].iter().rev().take(most + 1).take_while(|it| !is_break(it));
    let after = bytes[span.end..].iter().take(most + 1).take_while(|it| !is_break(it));
    Some(span.start - before.count()..span.end + after.count()).filter(|line| line.len() <= most)
}
