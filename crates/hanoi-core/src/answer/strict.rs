//! Reads one notation, exactly as a solution is written in it, and nothing else.

use super::read::digits;
use super::segments::Segment;
use super::written::{Answer, Flaw, Place, Sink, Written};
use crate::notation::{Notation, Spelling};

/// A JSON list of one move. In it `d`, `s` and `t` stand for numbers, and `;` for either the
/// closing bracket or a comma and another move.
const JSON_SHAPE: &[u8] = b"[[d,s,t];";

#[derive(Clone)]
pub(super) struct Strict<S> {
    notation: Notation,
    spelling: Spelling,
    answer: Answer<S>,
    /// Whether the header has come, or how much of the JSON shape has.
    progress: usize,
    numbers: [u32; 3],
    last_line: u64,
}

impl<S: Sink> Strict<S> {
    pub(super) fn new(notation: Notation, sink: S) -> Self {
        Self {
            notation,
            spelling: notation.spelling(),
            answer: Answer::new(sink),
            progress: 0,
            numbers: [0; 3],
            last_line: 1,
        }
    }

    pub(super) fn read(&mut self, segment: Segment<'_>) {
        let text = segment.text.trim_ascii();
        if text.is_empty() || (self.answer.flaw.is_some() && self.notation == Notation::Json) {
            return;
        }
        self.last_line = segment.line;
        let place = Place { line: segment.line, text, offset: 0 };
        if self.notation == Notation::Json {
            return self.read_json(place);
        }
        if self.progress == 0 && !self.spelling.header.is_empty() {
            self.progress = 1;
            if text != self.spelling.header.trim_ascii_end() {
                self.answer.spoil(Flaw::at(place));
            }
            return;
        }
        let fits = |written: &Written| written.numbered || self.spelling.first_peg.is_none();
        match line(text.as_bytes(), &self.spelling).filter(fits) {
            Some(written) if segment.ends_line => self.answer.push(written, place),
            _ if self.answer.flaw.is_some() => {}
            _ => self.answer.spoil(Flaw::at(place)),
        }
    }

    fn read_json(&mut self, place: Place<'_>) {
        let mut rest = place.text.as_bytes();
        while let [byte, ..] = rest {
            let here = place.at(place.text.len() - rest.len());
            let mut length = 1;
            self.progress = match (JSON_SHAPE.get(self.progress), byte) {
                (Some(b'd' | b's' | b't'), b'0'..=b'9') => {
                    (self.numbers[self.progress / 2 - 1], length) = digits(rest);
                    self.progress + 1
                }
                (Some(b']'), b']') => {
                    let [disk, source, target] = self.numbers;
                    self.answer
                        .push(Written { disk: Some(disk), source, target, numbered: true }, here);
                    self.progress + 1
                }
                (Some(b'['), b'[') | (Some(b','), b',') => self.progress + 1,
                (Some(b';'), b',') => 1,
                (Some(b';'), b']') => JSON_SHAPE.len(),
                (_, b']') if self.progress == 1 && self.answer.count == 0 => JSON_SHAPE.len(),
                _ => return self.answer.spoil(Flaw::at(here)),
            };
            rest = rest[length..].trim_ascii_start();
        }
    }

    pub(super) fn finish(mut self) -> Answer<S> {
        let is_open =
            self.notation == Notation::Json && (1..JSON_SHAPE.len()).contains(&self.progress);
        if is_open && self.answer.flaw.is_none() {
            self.answer.truncated = true;
            self.answer.spoil(Flaw { line: self.last_line, text: String::new() });
        }
        self.answer
    }
}

/// Reads a disk and two pegs, each after the text given for it.
#[inline]
fn line(mut rest: &[u8], spelling: &Spelling) -> Option<Written> {
    let mut field = |before: &str| {
        rest = rest.strip_prefix(before.as_bytes())?;
        let (value, length, numbered) = match (rest.first()?, digits(rest)) {
            (letter @ b'A'..=b'Z', _) => (u32::from(letter - b'A'), 1, false),
            (_, (_, 0)) => return None,
            (_, (value, length)) => (value, length, true),
        };
        rest = &rest[length..];
        Some((value, numbered))
    };
    let disk = match spelling.before_disk {
        Some(before) => Some(field(before).filter(|&(_, is_number)| is_number)?.0),
        None => None,
    };
    let ((source, numbered), (target, also_numbered)) =
        (field(spelling.before_source)?, field(spelling.before_target)?);
    (rest.is_empty() && numbered == also_numbered).then_some(Written {
        disk,
        source,
        target,
        numbered,
    })
}
