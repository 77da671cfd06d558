//! CSV, Markdown and other tables, whose columns are found by their header.

use super::phrase::{self, between};
use super::token::Token::{self, Letter, Mark, Number, Word as W};
use super::token::Tokens;
use super::tuple::{self, Bracket};
use super::word::Word;
use crate::answer::written::Written;

const DELIMITERS: [char; 4] = ['\t', ';', ',', ' '];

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
        let delimiter = match tokens.contains(&Mark(b'|')) {
            true => '|',
            false => DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter))?,
        };
        let ends_as_prose = matches!(tokens.last(), Some(Mark(b'.' | b':')));
        if (delimiter == ',' && ends_as_prose)
            || (delimiter == ' ' && tokens.iter().any(|token| token.is_label()))
        {
            return None;
        }
        let titles = cells(text, tokens, delimiter, LONGEST_HEADER);
        let columns: Vec<_> = titles.iter().map(|title| Field::named(title)).collect();
        let count = |field| columns.iter().filter(|&&column| column == Some(field)).count();
        let complete = match (count(Field::Source), count(Field::Target)) {
            (0, 0) => delimiter != ' ' && count(Field::Disk) == 1 && count(Field::Move) > 0,
            pegs => pegs == (1, 1),
        };
        // Prose has spaces and commas too.
        let is_prose = match delimiter {
            ' ' => columns.contains(&None),
            ',' => titles.iter().any(|title| title.len() > 5),
            _ => false,
        };
        (complete && !is_prose).then_some(Self { delimiter, columns })
    }

    /// `None` where the line is not a row of this table.
    pub(super) fn row(&self, text: &str, tokens: &[Token]) -> Option<Row> {
        let cells = cells(text, tokens, self.delimiter, self.columns.len() + 1);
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
        let starts_as_row = (cells.len() == self.columns.len() && short_cells >= 2)
            || cells.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| cell.len() <= 2);
        let is_total = matches!(tokens, [W(Word::Other), ..] | [Mark(_), W(Word::Other), ..]);
        let is_blank = |field| cell(field).iter().all(|token| matches!(token, Mark(_)));
        let cut = cells.len() < self.columns.len()
            || (column(Field::Target).is_some() && cell(Field::Target).is_empty());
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
            _ if is_blank(Field::Source)
                && is_blank(Field::Target)
                && (disk.is_none() || is_total) =>
            {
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

/// The tokens of the first `most` cells. Markdown, LaTeX and HTML all give a bar between cells.
fn cells(text: &str, tokens: &[Token], delimiter: char, most: usize) -> Vec<Vec<Token>> {
    if delimiter != '|' {
        return split(text, delimiter).take(most).map(|cell| Tokens::of(cell).kinds).collect();
    }
    let tokens = tokens.strip_prefix(&[Mark(b'|')]).unwrap_or(tokens);
    tokens.split(|&token| token == Mark(b'|')).take(most).map(<[Token]>::to_vec).collect()
}

/// Splits at the delimiter outside quotes and brackets. Split at spaces, "From peg" is still one cell.
fn split(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let (mut quoted, mut depth) = (false, 0_usize);
    let splits = move |letter| {
        quoted ^= letter == '"';
        depth = (depth + usize::from(matches!(letter, '(' | '[')))
            .saturating_sub(matches!(letter, ')' | ']').into());
        letter == delimiter && !quoted && depth == 0
    };
    let is_cell = move |cell: &&str| {
        delimiter != ' ' || !(cell.is_empty() || Word::of(cell.as_bytes()) == Word::Peg)
    };
    text.split(splits).filter(is_cell)
}
