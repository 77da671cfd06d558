//! Reads one notation, exactly as a solution is written in it, and nothing else.

use super::{
    candidate::{Candidate, Sink},
    form::digits,
    segment::Segment,
    written::{Cause, EXCERPT_BYTES, Flaw, Label, Place, Point, Written},
};
use crate::notation::{Notation, Spelling};

/// A JSON list of one move. In it `d`, `s` and `t` stand for numbers, and `;` for either the
/// closing bracket or a comma and another move.
const JSON_SHAPE: &[u8] = b"[[d,s,t];";

#[derive(Clone)]
pub(super) struct Strict<S> {
    notation: Notation,
    spelling: Spelling,
    answer: Candidate<S>,
    /// Whether the header has come, or how much of the JSON shape has.
    progress: usize,
    numbers: [u32; 3],
}

impl<S: Sink> Strict<S> {
    pub(super) fn new(notation: Notation, answer: Candidate<S>) -> Self {
        Self { notation, spelling: notation.spelling(), answer, progress: 0, numbers: [0; 3] }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.answer.is_whole()
    }

    /// Returns how many of the segment's bytes were read.
    pub(super) fn read(&mut self, segment: Segment<'_>) -> usize {
        // A number must not be cut in two.
        let whole = Some(segment.text.trim_end_matches(|it: char| it.is_ascii_digit()))
            .filter(|whole| segment.is_cut && !whole.is_empty())
            .unwrap_or(segment.text);
        let text = whole.trim_ascii();
        if text.is_empty() {
            return whole.len();
        }
        let place = Place { line: segment.start.line, text };
        let end = segment.start.offset + whole.trim_ascii_end().len() as u64;
        let point = |offset| Point { offset, ..segment.start };
        self.answer.cover(point(end - text.len() as u64)..point(end));

        if self.notation == Notation::Json {
            self.read_json(place);
        } else if self.progress == 0 && !self.spelling.header.is_empty() {
            self.progress = 1;
            if text != self.spelling.header.trim_ascii_end() {
                self.refuse(place);
            }
        } else {
            match line(text, &self.spelling) {
                Some(written) if !segment.is_cut => self.push(written, place),
                _ => self.refuse(place),
            }
        }
        whole.len()
    }

    #[inline(always)]
    fn push(&mut self, written: Written, place: Place<'_>) {
        self.answer.push_all([written].into_iter(), |_| place);
    }

    fn refuse(&mut self, place: Place<'_>) {
        if self.answer.is_whole() {
            self.answer.spoil(Flaw::new(place, Cause::Unlike));
        }
    }

    fn read_json(&mut self, place: Place<'_>) {
        let mut rest = place.text;
        while let Some(byte) = rest.bytes().next().filter(|_| self.answer.is_whole()) {
            let here = if place.text.len() > EXCERPT_BYTES {
                Place { text: rest, ..place }
            } else {
                place
            };
            let mut length = 1;
            self.progress = match (JSON_SHAPE.get(self.progress), byte) {
                (Some(b'd' | b's' | b't'), b'0'..=b'9') => {
                    (self.numbers[self.progress / 2 - 1], length) = digits(rest);
                    self.progress + 1
                }
                (Some(b']'), b']') => {
                    let [disk, source, target] = self.numbers.map(Label::Number);
                    self.push(Written { disk: known(disk), source, target }, here);
                    self.progress + 1
                }
                (Some(b'['), b'[') | (Some(b','), b',') => self.progress + 1,
                (Some(b';'), b',') => 1,
                (Some(b';'), b']') => JSON_SHAPE.len(),
                (_, b']') if self.progress == 1 && self.answer.count == 0 => JSON_SHAPE.len(),
                _ => return self.refuse(here),
            };
            rest = rest[length..].trim_ascii_start();
        }
    }

    pub(super) fn finish(mut self) -> Candidate<S> {
        let is_open =
            self.notation == Notation::Json && (1..JSON_SHAPE.len()).contains(&self.progress);
        if let Some(span) = self.answer.span.clone().filter(|_| is_open && self.answer.is_whole()) {
            self.answer.truncated = true;
            self.answer
                .spoil(Flaw::new(Place { line: span.end.line, text: "" }, Cause::Unfinished));
        }
        self.answer
    }
}

/// In a notation, disks count from 1 and peg `A` is the first, whatever the moves suggest.
fn known(label: Label) -> Label {
    if let Label::Number(disk) = label { Label::KnownDisk(disk) } else { label }
}

/// Reads a disk and two pegs, each after the text given for it.
#[inline]
fn line(mut rest: &str, spelling: &Spelling) -> Option<Written> {
    let mut field = |before: &str| {
        rest = rest.strip_prefix(before)?;
        let (label, length) = match rest.bytes().next()? {
            letter @ b'A'..=b'Z' => (Label::Peg((letter - b'A').into()), 1),
            b'0'..=b'9' => {
                Some(digits(rest)).map(|(value, length)| (Label::Number(value), length))?
            }
            _ => return None,
        };
        rest = &rest[length..];
        Some(label)
    };
    let disk = match spelling.before_disk {
        Some(before) => Some(known(field(before)?)).filter(|disk| disk.is_disk())?,
        None => Label::Unsaid,
    };
    let (source, target) = (field(spelling.before_source)?, field(spelling.before_target)?);
    let fits = matches!(source, Label::Number(_)) || spelling.first_peg.is_none();
    (rest.is_empty() && fits && source.compares_with(target)).then_some(Written {
        disk,
        source,
        target,
    })
}
