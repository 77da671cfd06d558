//! From the bytes of an answer to its written moves. Nothing here knows what is legal.
//!
//! ```text
//! bytes → segments → read → find → Sink
//!                  ↘ strict      ↗
//! ```

mod find;
mod read;
mod segments;
mod strict;
mod written;

pub(crate) use written::{Answer, Flaw, Place, Sink, Written};

use encoding_rs::{CoderResult, Decoder, UTF_8};

use crate::{Error, Result, notation::Notation};
use find::Finder;
use read::{Event, Item, Reader};
use segments::{Segment, Splitter};
use strict::Strict;

/// The limit on a free-form answer, and on a row to grade.
pub(crate) const MAX_TEXT_BYTES: usize = 256 << 20;

/// With no more than this of other text, a list of moves is clean and has no limit.
const CLEAN_SLACK: u64 = 64 << 10;

/// Text is decoded this much at a time, so that a large piece is never copied whole.
const DECODED_BYTES: usize = 8 << 10;

/// The text of an answer, taken in pieces.
pub(crate) struct Text<S> {
    decoder: Decoder,
    decoded: String,
    splitter: Splitter,
    stages: Stages<S>,
}

#[derive(Clone)]
struct Stages<S> {
    mode: Mode<S>,
    after_plain_move: bool,
    bytes: u64,
    bytes_since_move: u64,
    bytes_of_prose: u64,
    is_free_form: bool,
}

#[derive(Clone)]
enum Mode<S> {
    Lenient(Box<(Reader, Finder<S>)>),
    Strict(Strict<S>),
}

impl<S: Sink> Text<S> {
    /// Each candidate answer gets its own copy of `blank` for its moves.
    pub(crate) fn new(disks: u32, pegs: u8, strict: Option<Notation>, blank: S) -> Self {
        let mode = match strict {
            Some(notation) => Mode::Strict(Strict::new(notation, blank)),
            None => Mode::Lenient(Box::new((Reader::new(pegs.into()), Finder::new(blank, disks)))),
        };
        Self {
            decoder: UTF_8.new_decoder(),
            decoded: String::with_capacity(DECODED_BYTES),
            splitter: Splitter::default(),
            stages: Stages {
                mode,
                after_plain_move: false,
                bytes: 0,
                bytes_since_move: 0,
                bytes_of_prose: 0,
                is_free_form: false,
            },
        }
    }

    /// Takes UTF-8, or UTF-16 that began with a byte order mark.
    pub(crate) fn feed(&mut self, mut bytes: &[u8]) -> Result<()> {
        loop {
            self.decoded.clear();
            let (outcome, taken, _) =
                self.decoder.decode_to_string(bytes, &mut self.decoded, false);
            self.splitter.push(&self.decoded, |segment| self.stages.take(segment));
            self.stages.check_size(0)?;
            bytes = &bytes[taken..];
            if outcome == CoderResult::InputEmpty {
                return Ok(());
            }
        }
    }

    /// The answer, if the text ended here.
    pub(crate) fn answer(&self) -> Result<Answer<S>> {
        let last = self.splitter.last();
        self.stages.check_size(last.text.len() as u64)?;
        let mut stages = self.stages.clone();
        stages.take(last);
        Ok(match stages.mode {
            Mode::Strict(strict) => strict.finish(),
            Mode::Lenient(stages) => {
                let (mut reader, mut finder) = *stages;
                reader.flush(&mut |event| {
                    finder.take(event, Place { line: last.line, text: last.text, offset: 0 })
                });
                finder.finish()
            }
        })
    }
}

impl<S: Sink> Stages<S> {
    /// Nearly every line of a long answer is one that came before, and only adds its move.
    #[inline(always)]
    fn take(&mut self, segment: Segment<'_>) {
        if let (true, Mode::Lenient(stages)) =
            (self.after_plain_move && segment.ends_line, &mut self.mode)
            && let Some(&(shape, written)) = stages.0.recall(segment.text)
            && stages.1.repeat(
                shape,
                written,
                Place { line: segment.line, text: segment.text, offset: 0 },
            )
        {
            self.bytes += segment.text.len() as u64 + 1;
        } else {
            self.take_afresh(segment);
        }
    }

    #[inline(never)]
    fn take_afresh(&mut self, segment: Segment<'_>) {
        let (reader, finder) = match &mut self.mode {
            Mode::Strict(strict) => return strict.read(segment),
            Mode::Lenient(stages) => (&mut stages.0, &mut stages.1),
        };
        let place = Place { line: segment.line, text: segment.text, offset: 0 };
        let (mut has_move, mut has_prose) = (false, false);
        self.after_plain_move = reader.read(segment, &mut |event| {
            if let Event::Line(_, items) = event {
                has_move |= items.iter().any(|item| matches!(item, Item::Move(_)));
                has_prose |= items.iter().any(|item| matches!(item, Item::Prose(_)));
            }
            finder.take(event, place);
        });

        let bytes = segment.text.len() as u64 + u64::from(segment.ends_line);
        self.bytes += bytes;
        self.bytes_since_move = if has_move { 0 } else { self.bytes_since_move + bytes };
        self.bytes_of_prose += if has_prose { bytes } else { 0 };
        self.is_free_form |= self.bytes_since_move.max(self.bytes_of_prose) > CLEAN_SLACK;
    }

    fn check_size(&self, unread: u64) -> Result<()> {
        if self.is_free_form && self.bytes + unread > MAX_TEXT_BYTES as u64 {
            return Err(Error::limit(
                "the answer is too long: the limit is 256 MiB, unless it is a clean list of moves",
            ));
        }
        Ok(())
    }
}
