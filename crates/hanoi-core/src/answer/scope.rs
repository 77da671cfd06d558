//! Reads one stretch of text: an `<answer>` block, or all that is outside the markers.

use super::{
    Terms,
    candidate::{Candidate, Sink},
    clause::{Clause, Content},
    form::LineReader,
    group::Grouper,
    segment::Segment,
    shape::{Shaper, Template},
    strict::Strict,
    written::Point,
};

#[derive(Clone)]
pub(super) enum Scope<S> {
    Lenient(Box<Stages<S>>),
    Strict(Box<Strict<S>>),
}

#[derive(Clone)]
pub(super) struct Stages<S> {
    reader: LineReader,
    shaper: Shaper,
    grouper: Grouper<S>,
    /// The text of the last move, if more like it would only add their moves.
    template: Option<Template>,
}

/// What a segment held.
pub(super) struct Reading {
    /// How many of its bytes were read, and how many of those were prose.
    pub(super) used: usize,
    pub(super) prose: u64,
    pub(super) has_move: bool,
}

impl<S: Sink> Scope<S> {
    pub(super) fn new(terms: &Terms, blank: &S) -> Self {
        let blank = Candidate::new(blank.clone(), terms.disks());
        match terms.strict {
            Some(notation) => Self::Strict(Box::new(Strict::new(notation, blank))),
            None => Self::Lenient(Box::new(Stages {
                reader: LineReader::default(),
                shaper: Shaper::default(),
                grouper: Grouper::new(blank),
                template: None,
            })),
        }
    }

    pub(super) fn read(&mut self, segment: Segment<'_>, terms: &Terms) -> Reading {
        match self {
            Self::Lenient(stages) => stages.read(segment, terms),
            Self::Strict(strict) => {
                let (used, is_blank) = (strict.read(segment), segment.text.trim().is_empty());
                Reading { used, prose: 0, has_move: strict.is_whole() && !is_blank }
            }
        }
    }

    /// Reads what matches the template, and returns where that ends.
    pub(super) fn skim(&mut self, text: &str, start: Point) -> Point {
        if let Self::Lenient(stages) = self
            && let Some(template) = &stages.template
            && let Some(list) = stages.grouper.steady_list()
        {
            return template.skim(text, start, list);
        }
        start
    }

    /// At a marker or the end: nothing that is open goes on, except a list of lines.
    pub(super) fn pause(&mut self, terms: &Terms) {
        if let Self::Lenient(stages) = self {
            let clauses = stages.reader.pause();
            stages.take(clauses, true, terms);
        }
    }

    /// The answer, if there is one; or every candidate, if the terms ask for that.
    pub(super) fn finish(mut self, terms: &Terms, is_closed: bool) -> Vec<Candidate<S>> {
        self.pause(terms);
        match self {
            Self::Lenient(stages) => stages.grouper.finish(terms, is_closed),
            Self::Strict(strict) => vec![strict.finish()],
        }
    }
}

impl<S: Sink> Stages<S> {
    fn read(&mut self, segment: Segment<'_>, terms: &Terms) -> Reading {
        let (was_idle, before) = (self.shaper.is_idle(), self.reader.depth());
        let (clauses, used) = self.reader.read(segment, terms);
        // The text that a long list repeats: a whole line, or all since the move before.
        let period = match &clauses[..] {
            [only] if only.is_whole_line && before == self.reader.depth() => Some(0),
            [.., previous, last] if segment.is_cut && previous.is_peer_of(last) => {
                previous.span.end.offset.checked_sub(segment.start.offset)
            }
            _ => None,
        };
        let reading = Reading { used, ..self.take(clauses, false, terms) };
        if let Some(start) = period
            && was_idle
            && self.shaper.is_idle()
            && self.reader.depth().is_some()
            && let Some(list) = self.grouper.steady_list()
        {
            self.template = Template::of(list.last(), segment, start as usize..used, terms);
        }
        reading
    }

    fn take(&mut self, clauses: Vec<Clause>, pauses: bool, terms: &Terms) -> Reading {
        let mut reading = Reading { used: 0, prose: 0, has_move: false };
        self.template = None;
        self.shaper.take(clauses, pauses, terms, |clause| {
            match clause.content {
                Content::Move | Content::Stack(..) => reading.has_move = true,
                _ => reading.prose += clause.span.end.offset - clause.span.start.offset,
            }
            self.grouper.take(clause, terms);
        });
        reading
    }
}
