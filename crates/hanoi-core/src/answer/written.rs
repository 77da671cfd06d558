//! A move as an answer wrote it, before anything is known of its legality.

/// Longer lines are quoted in part.
const EXCERPT_BYTES: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub(crate) disk: Option<u32>,
    pub(crate) source: u32,
    pub(crate) target: u32,
    /// The pegs are numbers, which may count from 0 or from 1. Letters count from 0.
    pub(crate) numbered: bool,
}

impl Written {
    /// Whether the two could be one move, said twice.
    pub(crate) fn agrees_with(self, other: Self) -> bool {
        let same_disk = self.disk.zip(other.disk).is_none_or(|(ours, theirs)| ours == theirs);
        let same_pegs = (self.source, self.target) == (other.source, other.target);
        // Letters cannot be compared with numbers whose numbering is not known yet.
        if self.numbered == other.numbered {
            same_disk && same_pegs
        } else {
            self.disk.is_some() && self.disk == other.disk
        }
    }
}

/// Where in the text something stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place<'a> {
    /// Counted from 1.
    pub(crate) line: u64,
    /// The line, or one segment of a long line.
    pub(crate) text: &'a str,
    pub(crate) offset: usize,
}

impl<'a> Place<'a> {
    pub(crate) fn at(self, offset: usize) -> Self {
        Self { offset, ..self }
    }

    /// The line if it is short, or else the part of it that starts here.
    pub(crate) fn excerpt(self) -> &'a str {
        let start = if self.text.len() <= EXCERPT_BYTES { 0 } else { self.offset };
        let rest = self.text.get(start..).unwrap_or(self.text);
        let end = (0..=EXCERPT_BYTES.min(rest.len())).rfind(|&end| rest.is_char_boundary(end));
        rest[..end.unwrap_or(0)].trim()
    }
}

/// Takes the moves of one candidate answer. Finding never learns what becomes of them, so it
/// cannot prefer the candidate that solves.
pub(crate) trait Sink: Clone {
    fn push(&mut self, written: Written, place: Place<'_>);
}

/// Something in the answer that looks like a move but cannot be read.
#[derive(Clone, Debug)]
pub(crate) struct Flaw {
    pub(crate) line: u64,
    pub(crate) text: String,
}

impl Flaw {
    pub(crate) fn at(place: Place<'_>) -> Self {
        Self { line: place.line, text: place.excerpt().to_owned() }
    }
}

/// The moves of an answer, up to its first flaw or elision.
#[derive(Clone)]
pub(crate) struct Answer<S> {
    pub(crate) moves: S,
    /// Includes the moves after a flaw, which the sink does not get.
    pub(crate) count: u64,
    pub(crate) flaw: Option<Flaw>,
    pub(crate) truncated: bool,
    pub(crate) elided: bool,
}

impl<S: Sink> Answer<S> {
    pub(crate) fn new(moves: S) -> Self {
        Self { moves, count: 0, flaw: None, truncated: false, elided: false }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, written: Written, place: Place<'_>) {
        if !self.elided {
            self.count += 1;
            if self.flaw.is_none() {
                self.moves.push(written, place);
            }
        }
    }

    pub(crate) fn spoil(&mut self, flaw: Flaw) {
        if !self.elided {
            self.flaw.get_or_insert(flaw);
        }
    }
}
