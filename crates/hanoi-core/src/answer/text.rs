//! Takes an answer in pieces, decodes it, and reads each segment as soon as it is complete.

use std::sync::Arc;

use encoding_rs::{CoderResult, Decoder, UTF_8};

use super::{
    Terms,
    candidate::{Candidate, Sink},
    chat,
    sections::Sections,
    segment::{LOOKAHEAD, SEGMENT_BYTES, Segment},
    written::Point,
};
use crate::{Error, Result};

/// The limit on a free-form answer, and on a row to grade.
pub(crate) const MAX_TEXT_BYTES: usize = 256 << 20;

/// With no more than this of other text, a list of moves is clean and has no limit.
const CLEAN_SLACK: u64 = 64 << 10;

/// After so much other text the rest waits for the end, so that a text past the limit is refused
/// as fast as it comes.
const EAGER_BYTES: u64 = 4 << 20;

/// So much is decoded at a time, to be read while it is still in the cache.
const DECODED_BYTES: usize = 128 << 10;

pub(crate) struct AnswerText<S> {
    decoder: Decoder,
    /// The first four bytes and the last few, which are all that the decoder's state depends on.
    /// A decoder cannot be cloned, but a new one that is fed these is the same.
    recalled: Vec<u8>,
    decoded: Decoded<S>,
}

#[derive(Clone)]
struct Decoded<S> {
    terms: Arc<Terms>,
    unread: String,
    /// Where `unread` starts.
    point: Point,
    /// Whether the text is a chat transcript, once that is known. One is kept whole until the end.
    is_chat: Option<bool>,
    sections: Sections<S>,
}

impl<S: Sink> AnswerText<S> {
    /// Each candidate gets its own copy of `blank` for its moves.
    pub(crate) fn new(terms: Arc<Terms>, blank: S) -> Self {
        let decoded = Decoded {
            unread: String::new(),
            point: Point { offset: 0, line: 1 },
            // The spans of attempts are in the text as it stands.
            is_chat: terms.keep_all.then_some(false),
            sections: Sections::new(terms.clone(), blank),
            terms,
        };
        Self { decoder: UTF_8.new_decoder(), recalled: Vec::new(), decoded }
    }

    /// Takes UTF-8, or UTF-16 that began with a byte order mark.
    pub(crate) fn feed(&mut self, bytes: &[u8]) -> Result<()> {
        for piece in bytes.chunks(DECODED_BYTES) {
            // Bytes are only left out in pairs, to keep in step with UTF-16.
            let (first, rest) = piece.split_at(piece.len().min(4));
            self.recalled.extend(first.iter().chain(&rest[rest.len().saturating_sub(4) & !1..]));
            if let Some(surplus) = self.recalled.len().checked_sub(8) {
                self.recalled.drain(4..4 + (surplus & !1));
            }
            let known = self.decoded.unread.len();
            decode(&mut self.decoder, piece, &mut self.decoded.unread);
            self.decoded.take(known)?;
        }
        Ok(())
    }

    /// The answer, or every candidate if the terms ask for that, if the text ended here. Where
    /// much is still unread, it asks now and then whether to `go_on`.
    pub(crate) fn candidates(&self, go_on: impl Fn() -> bool) -> Vec<Candidate<S>> {
        let mut decoded = self.decoded.clone();
        if decoded.is_chat.or(chat::is_transcript(&decoded.unread, true)) == Some(true) {
            decoded.unread = chat::reply(&decoded.unread).unwrap_or(decoded.unread);
        }
        decoded.read(true, go_on);
        decoded.sections.finish()
    }
}

impl<S: Clone> Clone for AnswerText<S> {
    fn clone(&self) -> Self {
        let mut decoder = UTF_8.new_decoder();
        decode(&mut decoder, &self.recalled, &mut String::new());
        Self { decoder, recalled: self.recalled.clone(), decoded: self.decoded.clone() }
    }
}

fn decode(decoder: &mut Decoder, mut bytes: &[u8], text: &mut String) {
    loop {
        text.reserve(bytes.len() + 16);
        let (outcome, taken, _) = decoder.decode_to_string(bytes, text, false);
        bytes = &bytes[taken..];
        if outcome == CoderResult::InputEmpty {
            return;
        }
    }
}

impl<S: Sink> Decoded<S> {
    /// Reads what can be read, now that there is more than the `known` bytes.
    fn take(&mut self, known: usize) -> Result<()> {
        self.is_chat = self.is_chat.or_else(|| chat::is_transcript(&self.unread, false));
        let new = &self.unread.as_bytes()[known.saturating_sub(1)..];
        let has_segment = memchr::memchr2(b'\n', b'\r', new).is_some()
            || self.unread.len() >= SEGMENT_BYTES + LOOKAHEAD;
        if self.is_chat == Some(false) && has_segment && self.sections.other_bytes() < EAGER_BYTES {
            self.read(false, || true);
        }
        let is_clean = self.is_chat != Some(true) && self.sections.other_bytes() <= CLEAN_SLACK;
        if !is_clean && self.point.offset + self.unread.len() as u64 > MAX_TEXT_BYTES as u64 {
            return Err(Error::limit(
                "the answer is too long: the limit is 256 MiB, unless it is a clean list of moves",
            ));
        }
        Ok(())
    }

    fn read(&mut self, at_end: bool, go_on: impl Fn() -> bool) {
        let Self { terms, unread, point, sections, .. } = self;
        // A marker is judged by what follows it on its line, so that must have come.
        let last_line = memchr::memrchr2(b'\n', b'\r', unread.as_bytes()).map_or(0, |at| at + 1);
        let (origin, mut at) = (point.offset, 0);
        while at < unread.len() {
            *point = sections.skim(&unread[at..], *point);
            at = (point.offset - origin) as usize;
            let rest = &unread[at..];
            let is_ready = at_end || at < last_line || rest.len() >= SEGMENT_BYTES + LOOKAHEAD;
            let first = || Segment::first(rest, *point, at_end, terms);
            let Some(segment) = is_ready.then(first).flatten() else { break };
            let used = sections.read(segment) + segment.ending.len();
            if let Some(marker) = segment.marker {
                sections.mark(marker);
            }
            (*point, at) = (point.after(&rest[..used]), at + used);
            if at % DECODED_BYTES < used && !go_on() {
                break;
            }
        }
        unread.drain(..at);
    }
}
