//! CSV, Markdown and other tables, whose columns are found by their header.

use super::phrase::{self, between};
use super::token::Token::{self, Letter, Mark, Number, Word as W};
use super::token::Tokens;
use super::tuple::{self, Bracket};
use super::word::Word;
use crate::answer::written::Written;

const DELIMITERS: [char; 6] = ['|', '\t', ';', ',', '&', ' '];

/// A longer line is not a header.
const LONGEST_HEADER: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Step,
    Disk,
    Source,
    Target,
    /// Either the whole move, or its number.
    Move,
}

impl Field {
    /// The field that a column's title or an object's key names.
    pub(super) fn named(name: &[Token]) -> Option<Self> {
        let before_unit = name.split(|&token| token == Mark(b'(')).next()?;
        let mut words = before_unit.iter().filter(|token| match token {
            W(word) => !matches!(word, Word::Peg | Word::Filler),
            token => !matches!(token, Mark(_) | Token::Break(_)),
        });
        match (words.next(), words.next(), words.next()) {
            (Some(W(Word::Disk)), None | Some(W(Word::Verb)), None) => Some(Self::Disk),
            (Some(W(Word::From | Word::Source)), None, _) => Some(Self::Source),
            (Some(W(Word::To | Word::Target)), None, _) => Some(Self::Target),
            (Some(W(Word::Move | Word::Verb)), Some(W(Word::From)), None) => Some(Self::Source),
            (Some(W(Word::Move | Word::Verb)), Some(W(Word::To)), None) => Some(Self::Target),
            (Some(W(Word::Move | Word::Verb)), None, _) => Some(Self::Move),
            (Some(W(Word::From)), Some(Token::Arrow | W(Word::To)), _) => Some(Self::Move),
            (Some(W(Word::Step)), None, _) => Some(Self::Step),
            (None, ..) if name.contains(&Mark(b'#')) => Some(Self::Step),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(super) struct Table {
    delimiter: char,
    columns: Vec<Option<Field>>,
}

pub(super) enum Row {
    Move {
        written: Written,
        step: Option<u32>,
    },
    /// It names no peg, as a row for the starting position or a total does not.
    Empty,
    Broken {
        cut: bool,
    },
}

impl Table {
    pub(super) fn from_header(text: &str, tokens: &[Token]) -> Option<Self> {
        let names_a_column =
            |token: &Token| matches!(token, W(Word::From | Word::Source | Word::Disk));
        let is_template = |token: &Token| matches!(token, Mark(b'[' | b'{' | b'='));
        if tokens.len() > LONGEST_HEADER
            || !tokens.iter().any(names_a_column)
            || tokens.iter().any(is_template)
        {
            return None;
        }
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter))?;
        let columns: Vec<_> =
            cells(text, delimiter).map(|cell| Field::named(&Tokens::of(cell).kinds)).collect();
        let count = |field| columns.iter().filter(|&&column| column == Some(field)).count();
        let complete = match (count(Field::Source), count(Field::Target)) {
            (0, 0) => count(Field::Disk) == 1 && count(Field::Move) > 0,
            pegs => pegs == (1, 1),
        };
        // Any prose splits at its spaces, so there each word has to be a title.
        (complete && (delimiter != ' ' || !columns.contains(&None)))
            .then_some(Self { delimiter, columns })
    }

    /// `None` where the line is not a row of this table.
    pub(super) fn row(&self, text: &str) -> Option<Row> {
        let cells: Vec<_> = cells(text, self.delimiter)
            .take(self.columns.len() + 1)
            .map(|cell| Tokens::of(cell).kinds)
            .collect();
        let column = |field| self.columns.iter().position(|&column| column == Some(field));
        let cell =
            |field| column(field).and_then(|at| cells.get(at)).map_or(&[][..], Vec::as_slice);
        let number = |field| match cell(field) {
            [Number(number), ..] | [W(Word::Disk | Word::Step) | Letter(_), Number(number), ..] => {
                Some(*number)
            }
            _ => None,
        };
        let peg = |field| {
            let (label, length) = phrase::peg(cell(field))?;
            // A LaTeX row ends in a separator, and a comment may follow the last cell.
            matches!(cell(field)[length..], [] | [Mark(b';' | b'#' | b'.') | Token::Comment, ..])
                .then_some(label)
        };

        let disk = number(Field::Disk);
        let written = if column(Field::Source).is_some() {
            peg(Field::Source)
                .zip(peg(Field::Target))
                .and_then(|(source, target)| between(disk, source, target))
        } else {
            let moves =
                self.columns.iter().zip(&cells).filter(|(column, _)| **column == Some(Field::Move));
            moves
                .filter_map(|(_, cell)| whole_move(cell))
                .next()
                .map(|whole| Written { disk: disk.or(whole.disk), ..whole })
        };
        let disk_is_readable = matches!(
            (column(Field::Disk), cell(Field::Disk)),
            (None, _) | (_, [W(Word::Smallest | Word::Largest | Word::Size | Word::Side(1)), ..])
        ) || disk.is_some();
        let overflows = cells
            .get(self.columns.len())
            .is_some_and(|extra| matches!(extra[..], [label] if label.is_label()));
        if let Some(written) = written.filter(|_| disk_is_readable && !overflows) {
            return Some(Row::Move { written, step: number(Field::Step).or(number(Field::Move)) });
        }

        let short_cells = cells
            .iter()
            .filter(|cell| cell.len() <= 2 && cell.last().is_some_and(|last| last.is_label()))
            .count();
        let starts_as_row =
            cells.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| cell.len() <= 2);
        let is_blank = |field| cell(field).iter().all(|token| matches!(token, Mark(_)));
        let cut = cells.len() < self.columns.len() || is_blank(Field::Target);
        match short_cells {
            _ if self.delimiter == ' '
                || cells.len() < 2
                || !starts_as_row
                || text.contains(['[', '…']) && short_cells < 2 =>
            {
                None
            }
            _ if cells.iter().any(|cell| cell[..] == [Token::Ellipsis]) => None,
            0 => None,
            1 if is_blank(Field::Source) && is_blank(Field::Target) && disk.is_none() => {
                Some(Row::Empty)
            }
            _ => Some(Row::Broken { cut }),
        }
    }
}

fn whole_move(cell: &[Token]) -> Option<Written> {
    match tuple::tuple(cell) {
        Some((Bracket::Move(written), _)) => Some(written),
        _ => phrase::phrase(cell).map(|(written, ..)| written),
    }
}

/// Splits at the delimiter outside quotes. Split at spaces, "From peg" is still one cell.
fn cells(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let text = match delimiter {
        '|' => text.trim().trim_start_matches('|'),
        _ => text,
    };
    let mut quoted = false;
    let splits = move |letter| {
        quoted ^= letter == '"';
        letter == delimiter && !quoted
    };
    let is_cell = move |cell: &&str| {
        delimiter != ' ' || !(cell.is_empty() || Word::of(cell.as_bytes()) == Word::Peg)
    };
    text.split(splits).filter(is_cell)
}
