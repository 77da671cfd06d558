//! Moves as keys and values, on one line or several: JSON objects, YAML, XML and calls.

use super::{
    Scan,
    token::Token::{self, Arrow, Close, Disk, Mark, Open, Peg, Word as W},
    vocabulary::Word::{self, *},
};
use crate::answer::{
    clause::{Clause, Content, Form, Look, Role},
    written::{Cause, Label},
};

/// No key has more tokens.
const LONGEST_KEY: usize = 3;

#[derive(Clone)]
pub(super) struct Record(Clause);

/// The part of a move that a key or the head of a column stands for. [`Role::Loose`] is a part of
/// a puzzle, such as the spare peg or the number of disks.
pub(super) fn role_of(key: &[Token]) -> Option<Role> {
    let is_filler =
        |token: &&Token| matches!(token, W(Filler | Verb | Word::Peg) | Mark(b'#' | b'.'));
    let mut words = key.iter().filter(|token| !is_filler(token));
    Some(match (words.next(), words.next(), words.next()) {
        (Some(W(From) | Peg(Label::Source)), None, _) | (Some(W(Move)), Some(W(From)), None) => {
            Role::Source
        }
        (Some(W(To) | Peg(Label::Target)), None, _) | (Some(W(Move)), Some(W(To)), None) => {
            Role::Target
        }
        (Some(Disk(Label::Unsaid)), None, _) => Role::Disk,
        (Some(W(Step | Move)), None, _) => Role::Step,
        (None, ..) if matches!(key, [Mark(b'#') | W(Filler), ..]) => Role::Step,
        (Some(W(Disks) | Peg(Label::Spare)), None, _) => Role::Loose,
        _ => return None,
    })
}

/// The length of the key that the tokens begin with, if they do.
fn key_length(tokens: &[Token]) -> Option<usize> {
    match tokens {
        [W(From | To) | Disk(Label::Unsaid), Arrow, ..] => Some(1),
        _ => tokens.iter().take(LONGEST_KEY + 1).position(|it| matches!(it, Mark(b':' | b'='))),
    }
    .filter(|&length| {
        length > 0 && tokens[..length].iter().all(|it| matches!(it, W(_) | Disk(_) | Peg(_)))
    })
}

impl Record {
    fn has_peg(&self) -> bool {
        self.0.has(Role::Source) || self.0.has(Role::Target)
    }

    pub(super) fn break_off(&mut self) {
        self.0.content = Content::Broken(Cause::Unfinished);
    }

    /// Its clause, unless it sets a puzzle or says nothing of pegs.
    pub(super) fn finish(mut self) -> Option<Clause> {
        let has = |role| self.0.has(role);
        let is_whole = has(Role::Target) && (has(Role::Source) || has(Role::Disk));
        let is_move = !has(Role::Loose)
            && (self.has_peg() || self.0.content != Content::Move && self.0.frame.is_some());
        if !is_whole && self.0.content == Content::Move {
            self.break_off();
        }
        is_move.then_some(self.0)
    }
}

impl Scan<'_> {
    /// Reads a key and its value.
    pub(super) fn field(&mut self, at: usize) -> Option<usize> {
        let value = at + key_length(&self.tokens[at..])? + 1;
        let role = role_of(&self.tokens[at..value - 1])?;
        let is_bad = matches!(self.tokens.get(value)?, W(Other | Junk))
            && !matches!(role, Role::Step | Role::Loose);
        let ends = match &self.tokens[value + 1..] {
            [] | [Mark(b',' | b';' | b'.' | b'|' | b'#' | b'/' | b'=') | Close, ..] => true,
            rest => key_length(rest).is_some_and(|it| !is_bad || role_of(&rest[..it]).is_some()),
        };
        let is_set_off = self.reader.record.is_some()
            || matches!(self.tokens[..at], [.., Open(_)])
            || !self.prose(at).is_strange;
        (ends && is_set_off && (is_bad || self.tokens[value].name().is_some())).then_some(())?;

        if self.reader.record.as_ref().is_some_and(|record| record.0.has(role)) {
            self.end_record();
        }
        let mut part =
            Clause { content: Content::Move, cues: self.prose(at).cues, ..self.begun(value + 1) };
        part.look = Look { form: Form::Record, ..Look::default() };
        if let Some(brackets) = self.reader.brackets {
            (part.look.quoted, part.cues) = (brackets.is_quoted, brackets.cues);
        }
        let (field, cause) = (self.label(value, role), self.cause(value, role));
        let Record(clause) = self
            .reader
            .record
            .get_or_insert_with(|| Record(Clause { fields: Vec::new(), ..part.clone() }));
        clause.fields.push(field);
        clause.span.end = part.span.end;
        if is_bad {
            // A message quotes the line with the bad value.
            (clause.shape, clause.line, clause.excerpt) = (part.shape, part.line, part.excerpt);
            clause.content = Content::Broken(cause);
        }
        Some(value + 1)
    }

    /// Whether the line is more keys, or closes some.
    pub(super) fn may_go_on_with_record(&self) -> bool {
        let body = &self.tokens[self.body..];
        let is_key = key_length(body).is_some_and(|it| it + 1 < body.len());
        let in_object = self.reader.brackets.is_some_and(|brackets| brackets.depth > 1);
        in_object || is_key && !self.prose(self.body + 2).announces() || matches!(body, [Close, ..])
    }

    /// As in `{"disk": 1, "move": "A -> C"}`. Any other record ends before the move.
    pub(super) fn lend_disk(&mut self, clause: &mut Clause) {
        if let Some(Record(lender)) = self.reader.record.take_if(|record| !record.has_peg())
            && !clause.has(Role::Disk)
        {
            clause.fields.extend(lender.fields.iter().filter(|field| field.role == Role::Disk));
        }
        self.end_record();
    }

    /// Whether this closing bracket ends a record.
    pub(super) fn close_record(&mut self, at: usize) -> bool {
        let end = self.extents[at].end;
        let (point, line) = (self.point(end), self.segment.start.line);
        let Some(Record(clause)) = self.reader.record.as_mut().filter(|it| it.has_peg()) else {
            return false;
        };
        clause.span.end = point;
        if clause.line == line {
            clause.excerpt.end = end.clamp(clause.excerpt.end, clause.shape.text.len());
        }
        self.end_record();
        true
    }

    pub(super) fn end_record(&mut self) {
        self.clauses.extend(self.reader.record.take().and_then(Record::finish));
    }
}
