//! Reading: turns each line into the moves, brackets and prose that it holds. It does not know
//! which of them are the answer.

mod cues;
mod line;
mod object;
mod phrase;
mod scan;
mod table;
mod token;
mod tuple;
mod word;

pub(super) use cues::Cues;
pub(super) use line::{Broken, Event, Form, Item, Lead, Likeness, Mention, Shape, Style, Tag};
pub(super) use token::digits;

use rustc_hash::FxHashMap;

use super::{segments::Segment, written::Written};
use scan::Scanner;
use table::{Row, Table};
use token::{Token, Tokens};

/// Lines already read that are one move and nothing else. A long list has few distinct lines, six
/// for each disk on three pegs, so in any notation it is read at the speed of a look-up.
#[derive(Default)]
struct KnownLines(FxHashMap<Box<[u8]>, (Shape, Written)>);

impl KnownLines {
    const CAPACITY: usize = 2048;
    const LONGEST: usize = 96;
}

impl Clone for KnownLines {
    /// A copy reads only the last line of the text.
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Clone)]
pub(super) struct Reader {
    scanner: Scanner,
    /// Between calls, what the next line or segment has to finish.
    tokens: Tokens,
    table: Option<Table>,
    known: KnownLines,
    /// The style of the long line whose next segment comes now.
    long_line: Option<Style>,
    /// The last line ended in an opening bracket.
    after_open: bool,
    /// The last line that was read afresh.
    last_line: u64,
}

impl Reader {
    pub(super) fn new(pegs: usize) -> Self {
        Self {
            scanner: Scanner::new(pegs),
            tokens: Tokens::default(),
            table: None,
            known: KnownLines::default(),
            long_line: None,
            after_open: false,
            last_line: 0,
        }
    }

    /// The move of a line that has been read before. It must follow another line of one move.
    #[inline]
    pub(super) fn recall(&self, line: &str) -> Option<&(Shape, Written)> {
        self.known.0.get(line.as_bytes())
    }

    /// Returns whether the line was one move, and leaves nothing open for the next.
    pub(super) fn read(&mut self, segment: Segment<'_>, emit: &mut impl FnMut(Event<'_>)) -> bool {
        let stands_alone = self.is_idle() && segment.text.len() <= KnownLines::LONGEST;
        let (mut events, mut only_move) = (0, None);
        self.read_afresh(segment, &mut |event| {
            events += 1;
            if let Event::Line(style, items) = event {
                only_move = Shape::of(style, items);
            }
            emit(event);
        });
        let Some(entry) = only_move.filter(|_| stands_alone && events == 1 && self.is_idle())
        else {
            return false;
        };
        if self.known.0.len() < KnownLines::CAPACITY && self.recall(segment.text).is_none() {
            self.known.0.insert(segment.text.as_bytes().into(), entry);
        }
        true
    }

    /// Reports a tuple or an object that the text left open.
    pub(super) fn flush(&mut self, emit: &mut dyn FnMut(Event<'_>)) {
        if self.scanner.abandon_object() || !self.tokens.kinds.is_empty() {
            self.tokens.keep_last(0);
            self.report_left_open(emit);
        }
    }

    fn report_left_open(&self, emit: &mut dyn FnMut(Event<'_>)) {
        let broken = Broken {
            likeness: Likeness::Close,
            cut: true,
            offset: 0,
            left_open_on: Some(self.last_line),
        };
        emit(Event::Line(Style::default(), &[Item::Broken(broken)]));
    }

    fn is_idle(&self) -> bool {
        self.long_line.is_none()
            && self.tokens.kinds.is_empty()
            && !self.after_open
            && self.scanner.is_clear()
    }

    fn read_afresh(&mut self, segment: Segment<'_>, emit: &mut dyn FnMut(Event<'_>)) {
        let mut text = segment.text;
        if self.long_line.is_none()
            && (is_fence(text) || text.trim().is_empty())
            && segment.ends_line
        {
            self.flush(emit);
            return emit(if is_fence(text) {
                Event::Tag(Tag::Fence)
            } else {
                Event::Line(Style::default(), &[])
            });
        }
        self.scanner.items.clear();
        if self.long_line.is_some() && self.tokens.kinds.is_empty() && self.scanner.is_clear() {
            while let Some((written, length)) = tuple::compact_triple(text.as_bytes()) {
                self.scanner.mention(written, Form::Tuple, segment.text.len() - text.len(), &[]);
                text = &text[length..];
            }
        }
        let mut tokens = std::mem::take(&mut self.tokens);
        let carried = tokens.kinds.len();
        tokens.extend(text);
        for offset in &mut tokens.offsets[carried..] {
            *offset += segment.text.len() - text.len();
        }

        let goes_on = |token: &Token| {
            token.is_label() || matches!(token, Token::Mark(b',' | b']' | b')' | b'}'))
        };
        if self.long_line.is_none() && carried > 0 && !tokens.kinds.get(carried).is_none_or(goes_on)
        {
            self.report_left_open(emit);
            tokens = Tokens::of(text);
        }
        self.last_line = segment.line;

        // A number alone under a bracket shows that the bracket began a tuple, and not a list.
        if self.after_open
            && matches!(tokens.kinds[..], [label, Token::Mark(b',')] if label.is_label())
        {
            self.scanner.items.push(Item::Close);
            tokens.kinds.insert(0, Token::Mark(b'['));
            tokens.offsets.insert(0, 0);
        }

        // Each tag ends a line, and starts another.
        let (mut start, mut text_start) = (0, 0);
        while let Some(length) =
            tokens.kinds[start..].iter().position(|token| matches!(token, Token::Break(_)))
        {
            let end = start + length;
            let text = &segment.text[text_start..tokens.offsets[end]];
            if self.read_part(text, &tokens, start..end, 0, emit) > 0 {
                self.report_left_open(emit);
            }
            self.flush(emit);
            if let Token::Break(Some(tag)) = tokens.kinds[end] {
                emit(Event::Tag(tag));
            }
            self.long_line = None;
            self.scanner.start_line();
            self.scanner.items.clear();
            start = end + 1;
            text_start = tokens.offsets.get(start).copied().unwrap_or(segment.text.len());
        }
        // A move may straddle the cut in a long line, unless the cut is between tuples.
        let reserve = if segment.ends_line || segment.text.ends_with("],") {
            0
        } else {
            tuple::LONGEST_POSITION
        };
        let left = self.read_part(
            &segment.text[text_start..],
            &tokens,
            start..tokens.kinds.len(),
            reserve,
            emit,
        );
        tokens.keep_last(left);
        self.tokens = tokens;
        if segment.ends_line {
            self.after_open = matches!(self.scanner.items.last(), Some(Item::Open { .. }));
            self.long_line = None;
            self.scanner.start_line();
        }
    }

    /// Reads a stretch without tags, and returns how many tokens at its end are left unread.
    fn read_part(
        &mut self,
        text: &str,
        tokens: &Tokens,
        range: std::ops::Range<usize>,
        reserve: usize,
        emit: &mut dyn FnMut(Event<'_>),
    ) -> usize {
        let (kinds, offsets) = (&tokens.kinds[range.clone()], &tokens.offsets[range]);
        let mut left = 0;
        let style = if let Some(style) = self.long_line {
            left = self.scanner.scan(kinds, offsets, reserve, style);
            style
        } else if let Some(style) = self.read_table_line(text, kinds) {
            style
        } else {
            let (mut style, skipped) = scan::lead(kinds);
            let is_bold = text.trim_start().starts_with("**")
                && text.trim_end().ends_with("**")
                && text.matches("**").count() == 2;
            if style.lead != Lead::Hash && (is_bold || kinds.last() == Some(&Token::Mark(b':'))) {
                style.lead = Lead::Heading;
            }
            if style.lead == Lead::Number && skipped == kinds.len() {
                self.scanner.broken(Likeness::Close, true, 0);
            }
            left = self.scanner.scan(&kinds[skipped..], &offsets[skipped..], reserve, style);
            style
        };
        self.long_line = Some(Style { continued: true, ..style });
        if !self.scanner.items.is_empty() {
            emit(Event::Line(style, &self.scanner.items));
        }
        left
    }

    fn read_table_line(&mut self, text: &str, tokens: &[Token]) -> Option<Style> {
        if !self.scanner.is_clear() {
            return None;
        }
        if let Some(table) = Table::from_header(text, tokens) {
            self.table = Some(table);
            self.known.0.clear();
            self.scanner.items.push(Item::Prose(Cues { listing: true, ..Cues::default() }));
            return Some(Style::default());
        }
        let mut style = Style::default();
        match self.table.as_ref()?.row(text, tokens)? {
            Row::Move { written, step } => {
                style.step = step;
                self.scanner.mention(written, Form::Row, 0, &[]);
            }
            Row::Broken { cut } => self.scanner.broken(Likeness::Sure, cut, 0),
            Row::Empty => {}
        }
        Some(style)
    }
}

fn is_fence(text: &str) -> bool {
    let text = text.trim();
    let language = text.trim_start_matches(['`', '~']);
    text.len() - language.len() >= 3
        && language.trim_start().bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'+')
}
