//! The brackets around a list of moves.

use super::{
    Scan,
    phrase::Phrase,
    token::Token::{Capitals, Close, Mark, Open},
};
use crate::answer::{
    clause::{Clause, Content, Cues},
    written::Point,
};

#[derive(Clone, Copy)]
pub(super) struct Brackets {
    pub(super) start: Point,
    pub(super) depth: u32,
    /// Whether the list stands in a sentence, and what that sentence says.
    pub(super) is_quoted: bool,
    pub(super) cues: Cues,
    /// Prose has come since the last move.
    pub(super) is_interrupted: bool,
}

impl Scan<'_> {
    /// An opening bracket that begins no tuple and no position.
    pub(super) fn open(&mut self, at: usize) -> Option<usize> {
        let (before, after) = self.segment.text.split_at(self.extents[at].start);
        let begins_series = |phrase: Phrase| self.tokens.get(phrase.end) != Some(&Close);
        let is_list = match self.tokens[at..] {
            [Open(b'('), ..] if before.ends_with(char::is_alphanumeric) => false,
            [_, Open(_), ..] | [Open(b'[' | b'(')] | [Open(b'[' | b'('), Mark(b'#'), ..] => true,
            [Open(b'['), Capitals, ..] => true,
            [Open(b'['), ..] => {
                after.starts_with("[\"")
                    || Phrase::read(self.tokens, at + 1).is_some_and(begins_series)
            }
            _ => false,
        };
        match &mut self.reader.brackets {
            Some(brackets) if !(is_list && brackets.is_interrupted) => {
                brackets.depth = brackets.depth.saturating_add(1);
                return is_list.then_some(at + 1);
            }
            _ if !is_list => return None,
            _ => self.end_record(),
        }
        let prose = self.prose(at);
        self.reader.brackets = Some(Brackets {
            start: self.point(self.extents[at].start),
            depth: 1,
            is_quoted: prose.quotes() || self.reader.in_program,
            cues: prose.cues,
            is_interrupted: false,
        });
        self.line.last = None;
        Some(at + 1)
    }

    pub(super) fn close(&mut self, at: usize) -> Option<usize> {
        let ends_record = self.close_record(at);
        let brackets = self.reader.brackets.as_mut();
        let Some(brackets) = brackets else { return ends_record.then_some(at + 1) };
        if brackets.depth > 1 {
            brackets.depth -= 1;
            return (ends_record || at == self.start).then_some(at + 1);
        }
        self.remark(at);
        // More tuples show that the list closed too early.
        if !matches!(self.tokens[at + 1..], [Mark(b','), Open(_), next, ..] if next.label().is_some())
        {
            (self.start, self.body) = (at, at);
            let end = self.point(self.extents[at].end);
            self.clauses.push(Clause {
                content: Content::Close,
                span: end..end,
                ..self.begun(at + 1)
            });
            (self.reader.brackets, self.line.last) = (None, None);
        }
        Some(at + 1)
    }
}
