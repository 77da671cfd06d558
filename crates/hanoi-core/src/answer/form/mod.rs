//! Cuts lines into clauses. Each file knows how one form is written, and none what a label means.

mod brackets;
mod found;
mod lead;
mod noun;
mod phrase;
mod prose;
mod record;
mod remark;
mod stack;
mod table;
mod token;
mod tuple;
mod vocabulary;

use std::{ops::Range, sync::Arc};

pub(super) use token::digits;

use super::{
    Terms,
    clause::{Clause, Content, Cues, Field, Lead, Look, Role},
    segment::Segment,
    shape::{Extent, Shape},
    written::{Cause, EXCERPT_BYTES, Label, Point, beginning},
};
use brackets::Brackets;
use found::Manner;
use prose::Prose;
use record::Record;
use table::Header;
use token::Token::{self, Arrow, Close, Ellipsis, Mark, Open, Word as W};
use vocabulary::Word;

/// So much of a cut line is only looked ahead into, and is read with the next segment.
const MARGIN: usize = 4096;

/// Prose is cut after so many tokens, to keep the work on each clause small.
const LONGEST_PROSE: usize = 96;

/// What earlier text has left open.
#[derive(Clone, Default)]
pub(super) struct LineReader {
    /// The line that a cut segment left unfinished.
    line: Option<Line>,
    brackets: Option<Brackets>,
    record: Option<Record>,
    header: Option<Header>,
    in_fence: bool,
    in_program: bool,
    /// A position has come, so what could be either a position or a move is another.
    in_positions: bool,
}

#[derive(Clone, Copy, Default)]
struct Line {
    look: Look,
    /// How many moves it has had, and how the last was written.
    moves: u32,
    last: Option<Manner>,
    in_comment: bool,
}

/// The reading of one segment.
struct Scan<'a> {
    reader: &'a mut LineReader,
    segment: Segment<'a>,
    text: Arc<str>,
    tokens: &'a [Token],
    extents: &'a [Extent],
    terms: &'a Terms,
    line: Line,
    /// The segment is all of its line.
    is_whole: bool,
    /// The first token of the current clause, the first after its lead, and the number in that.
    start: usize,
    body: usize,
    step: Option<Field>,
    clauses: Vec<Clause>,
}

impl LineReader {
    /// The segment's clauses, and how many of its bytes they take.
    pub(super) fn read(&mut self, segment: Segment<'_>, terms: &Terms) -> (Vec<Clause>, usize) {
        let (tokens, extents) = &noun::read(segment.text, terms);
        let is_fence = tokens.len() <= 1 && segment.text.trim_start().starts_with("```");
        if self.line.is_none() && (is_fence || segment.text.trim().is_empty()) {
            self.in_fence ^= is_fence;
            return (if is_fence { self.pause() } else { self.blank() }, segment.text.len());
        }

        let line = self.line.take();
        let mut scan = Scan {
            reader: self,
            segment,
            text: segment.text.into(),
            tokens,
            extents,
            terms,
            line: line.unwrap_or_default(),
            is_whole: line.is_none() && !segment.is_cut,
            start: 0,
            body: 0,
            step: None,
            clauses: Vec::new(),
        };
        if line.is_none() && !tokens.is_empty() {
            scan.begin_line();
        }
        let margin = if segment.is_cut { MARGIN } else { 0 };
        let limit = beginning(segment.text, segment.text.len() - margin).len();
        while extents.get(scan.start).is_some_and(|next| next.start < limit)
            && !scan.line.in_comment
        {
            scan.start = scan.clause();
            (scan.body, scan.step) = (scan.start, None);
        }
        let Scan { line, start, clauses, .. } = scan;
        self.line = Some(line).filter(|_| segment.is_cut);
        let used = match start.checked_sub(1).filter(|_| !line.in_comment) {
            Some(last) if segment.is_cut => extents[last].end,
            _ => limit,
        };
        (clauses, used)
    }

    /// How many brackets of a list are open, or `None` inside a move.
    pub(super) fn depth(&self) -> Option<u32> {
        self.record.is_none().then(|| self.brackets.map_or(0, |brackets| brackets.depth))
    }

    /// At a fence or a marker, past which nothing stays open.
    pub(super) fn pause(&mut self) -> Vec<Clause> {
        if let Some(record) = self.record.as_mut().filter(|_| self.brackets.is_some()) {
            record.break_off();
        }
        (self.line, self.brackets, self.in_program) = (None, None, false);
        self.blank()
    }

    fn blank(&mut self) -> Vec<Clause> {
        // Prose and then a blank line show that the brackets were abandoned.
        self.brackets.take_if(|brackets| brackets.is_interrupted);
        self.record.take().and_then(Record::finish).into_iter().chain([Clause::default()]).collect()
    }
}

impl Scan<'_> {
    /// Reads the line's lead, and what only a whole line can be.
    fn begin_line(&mut self) {
        self.lead();
        if !self.may_go_on_with_record() {
            self.end_record();
        }
        let is_code = self.tokens[0] == W(Word::Code);
        self.reader.in_program |= is_code && self.reader.in_fence;
        let is_among_code = self.reader.in_program || self.reader.brackets.is_some();
        if is_code || self.line.look.lead == Lead::Comment && is_among_code {
            self.comment(self.body);
        } else if self.is_whole && (self.table() || self.barred_position()) {
            self.start = self.tokens.len();
        }
    }

    /// Reads one clause: some prose, and perhaps a move or the like. Returns where it ends.
    fn clause(&mut self) -> usize {
        let is_separator = match self.tokens[self.start] {
            Mark(b'#') => false,
            Mark(b',') if self.reader.brackets.is_some() => true,
            token => self.line.last.is_some() && matches!(token, Mark(_) | Arrow),
        };
        if is_separator {
            return self.start + 1;
        }
        if self.line.last.is_some() && self.reader.brackets.is_none() {
            self.number();
        }
        let mut at = self.body;
        while at < self.tokens.len() {
            if let Some(end) = self.form(at) {
                return end;
            }
            at += 1;
            if at - self.body == LONGEST_PROSE || self.ends_sentence(at) {
                break;
            }
        }
        self.remark(at);
        at
    }

    /// Reads the form that starts at this token, if any, and returns where it ends.
    fn form(&mut self, at: usize) -> Option<usize> {
        match self.tokens[at] {
            Mark(b'#')
                if self.line.last.is_some()
                    || self.reader.brackets.is_some()
                    || self.prose(at).is_row() =>
            {
                self.remark(at);
                self.comment(at + 1);
                Some(self.tokens.len())
            }
            Open(_) => self.groups(at).or_else(|| self.tuple(at)).or_else(|| self.open(at)),
            Close => self.close(at),
            Ellipsis => self.ellipsis(at),
            W(Word::Other) => None,
            _ => (self.field(at).or_else(|| self.stack(at)))
                .or_else(|| self.phrase(at))
                .or_else(|| self.row(at)),
        }
    }

    /// Passes over the rest of the line, unless it says that moves are left out.
    fn comment(&mut self, at: usize) {
        self.line.in_comment = true;
        let rest = &self.tokens[at..self.tokens.len().min(at + LONGEST_PROSE)];
        let content = match rest {
            [Ellipsis, ..] => Content::Ellipsis,
            _ if prose::cues(rest, true).0.contains(Cues::MORE) => Content::Remark,
            _ => return,
        };
        (self.start, self.body) = (at, at);
        self.clauses.push(Clause { content, cues: Cues::MORE, ..self.begun(at + 1) });
    }

    fn ellipsis(&mut self, at: usize) -> Option<usize> {
        if self.prose(at).is_strange {
            return None;
        }
        // Dots that trail a move say that more is missing only if no more comes.
        let trails = self.line.last.is_some() && at + 1 == self.tokens.len();
        let content = if trails { Content::Remark } else { Content::Ellipsis };
        self.clauses.push(Clause { content, cues: Cues::MORE, ..self.begun(at + 1) });
        Some(at + 1)
    }

    fn prose(&self, end: usize) -> Prose {
        Prose::of(&self.tokens[self.body..end])
    }

    /// The current clause up to this token, with all but its content, its labels and its cues.
    fn begun(&self, end: usize) -> Clause {
        let is_trailer = |token: &&Token| matches!(token, Mark(_));
        let trailers = self.tokens[self.body..end].iter().rev().take_while(is_trailer).count();
        let tokens = self.extents[self.body..end - trailers].to_vec();
        let (text, is_first) = (self.segment.text, self.start == 0);
        let is_idle =
            |token| is_trailer(&token) || *token == Close && self.reader.brackets.is_none();
        let ends_line = !self.segment.is_cut && self.tokens[end..].iter().all(is_idle);
        let own = Range {
            start: if is_first {
                text.len() - text.trim_start().len()
            } else {
                self.extents[self.start].start
            },
            end: if ends_line { text.trim_end().len() } else { self.extents[end - 1].end },
        };
        let is_whole_line = self.is_whole && is_first;
        let quotes_line = is_whole_line || self.is_whole && text.len() <= EXCERPT_BYTES;
        Clause {
            fields: self.step.into_iter().collect(),
            shape: Shape { text: self.text.clone(), tokens },
            look: self.line.look,
            span: self.point(own.start)..self.point(own.end.max(own.start)),
            line: self.segment.start.line,
            excerpt: if quotes_line { 0..text.len() } else { own },
            is_whole_line,
            frame: self.reader.brackets.map(|brackets| brackets.start),
            ..Clause::default()
        }
    }

    /// The label that this token is or holds.
    fn label(&self, at: usize, role: Role) -> Field {
        let label = self.tokens[at].name().unwrap_or(Label::Unsaid);
        Field { label, role, at: self.point(self.extents[at].label).offset }
    }

    /// Why this token cannot be the part of a move that should stand in its place.
    fn cause(&self, at: usize, role: Role) -> Cause {
        match (self.tokens.get(at), role) {
            (None, _) => Cause::Unfinished,
            (Some(W(Word::Other)), Role::Source | Role::Target) => Cause::UnknownPeg(self.word(at)),
            (Some(W(Word::Other)), Role::Disk) => Cause::UnknownDisk(self.word(at)),
            _ => Cause::Stray(self.word(at)),
        }
    }

    fn word(&self, at: usize) -> String {
        self.text[self.extents[at].start..self.extents[at].end].to_owned()
    }

    fn point(&self, offset: usize) -> Point {
        Point { offset: self.segment.start.offset + offset as u64, ..self.segment.start }
    }
}
