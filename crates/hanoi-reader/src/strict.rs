//! Reads one notation, exactly as a solution is written in it, and nothing else.

use std::ops::Range;

use crate::{
    context::Context,
    item::{Slot, Span, Written},
    label::Label,
    token::digits,
};

/// How a notation writes its moves.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    /// What messages call it.
    pub name: &'static str,
    /// How the moves are laid out.
    pub layout: Layout,
}

/// How the moves of a [`Notation`] are laid out.
#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// One move a line.
    Lines {
        /// The line before the first move, if it is not empty.
        header: &'static str,
        /// The text before the disk, the source and the target. The disk may be left out.
        before: [Option<&'static str>; 3],
        /// Whether pegs may be letters as well as numbers.
        takes_letters: bool,
    },
    /// An array of arrays, each with the numbers of the disk, the source and the target.
    Json,
}

/// Adds the moves to `moves`. It fails with what is not in the notation, which is empty if the text
/// ends too early.
pub(crate) fn read(
    layout: Layout,
    range: Range<usize>,
    context: &Context,
    moves: &mut Vec<Written>,
) -> Result<(), Span> {
    let mut cursor = Cursor { text: &context.text[..range.end], at: range.start };
    let Layout::Lines { header, before, takes_letters } = layout else {
        return cursor.json(context, moves).ok_or_else(|| cursor.line());
    };
    let mut wants_header = !header.is_empty();
    while cursor.skip_spaces() && context.spend(16) {
        let start = cursor;
        let is_read = match std::mem::take(&mut wants_header) {
            true => cursor.take(header).filter(|()| cursor.ends_line()),
            false => cursor.line_move(before, takes_letters).map(|it| moves.push(it)),
        };
        is_read.ok_or_else(|| start.line())?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

impl Cursor<'_> {
    /// Says whether any text is left.
    fn skip_spaces(&mut self) -> bool {
        self.at = self.text.len() - self.text[self.at..].trim_ascii_start().len();
        self.at < self.text.len()
    }

    fn take(&mut self, wording: &str) -> Option<()> {
        self.text[self.at..].starts_with(wording).then(|| self.at += wording.len())
    }

    /// The rest of the line.
    fn line(self) -> Span {
        let rest = self.text[self.at..].split(['\n', '\r']).next().unwrap_or_default();
        Span::from(self.at..self.at + rest.trim_ascii_end().len())
    }

    fn ends_line(self) -> bool {
        self.text[self.at..]
            .bytes()
            .find(|it| !matches!(it, b' ' | b'\t'))
            .is_none_or(|it| matches!(it, b'\n' | b'\r'))
    }

    fn label(&mut self, takes_letters: bool) -> Option<Slot> {
        let (label, length) = match self.text.as_bytes().get(self.at)? {
            letter @ b'A'..=b'Z' if takes_letters => (Label::Letter(letter - b'A'), 1),
            b'0'..=b'9' => Some(digits(&self.text[self.at..]))
                .map(|(value, length)| (Label::Number(value), length))?,
            _ => return None,
        };
        self.at += length;
        Some(Slot { label, at: (self.at - length) as u32 })
    }

    fn line_move(&mut self, before: [Option<&str>; 3], takes_letters: bool) -> Option<Written> {
        let (start, mut slots) = (self.at, [Slot::default(); 3]);
        for (hole, wording) in
            before.into_iter().enumerate().filter_map(|(hole, it)| Some((hole, it?)))
        {
            self.take(wording)?;
            slots[hole] = self.label(takes_letters && hole > 0)?;
        }
        let ([disk, source, target], span) = (slots, Span::from(start..self.at));
        (self.ends_line() && source.label.family() == target.label.family()).then_some(Written {
            disk,
            source,
            target,
            span,
            ..Written::default()
        })
    }

    /// Takes a mark, and the white space before it.
    fn mark(&mut self, mark: &str) -> Option<()> {
        self.skip_spaces();
        self.take(mark)
    }

    fn json(&mut self, context: &Context, moves: &mut Vec<Written>) -> Option<()> {
        if !self.skip_spaces() {
            return Some(());
        }
        self.take("[")?;
        let mut comma = "";
        while self.mark("]").is_none() && context.spend(8) {
            self.mark(std::mem::replace(&mut comma, ","))?;
            self.skip_spaces();
            let start = self.at;
            let mut number = |before| {
                self.mark(before)?;
                self.skip_spaces();
                self.label(false)
            };
            let (disk, source, target) = (number("[")?, number(",")?, number(",")?);
            self.mark("]")?;
            moves.push(Written {
                disk,
                source,
                target,
                span: Span::from(start..self.at),
                ..Written::default()
            });
        }
        (!self.skip_spaces()).then_some(())
    }
}
