//! Tables whose header says what the columns hold: CSV, Markdown, LaTeX and HTML.

use std::ops::Range;

use super::{
    Scan,
    phrase::Phrase,
    record::role_of,
    stack::is_stack,
    token::Token::{self, Arrow, Bare, Close, Ellipsis, Mark, Open, Peg, Word as W},
    vocabulary::Word,
};
use crate::answer::{
    clause::{Clause, Content, Cues, Form, Look, Role},
    written::{Cause, Label, Point},
};

/// No header has more tokens, and no cell of a broken row.
const LONGEST_HEADER: usize = 80;
const LONGEST_CELL: usize = 5;

#[derive(Clone)]
pub(super) struct Header {
    /// Where it starts, until its first row has come.
    start: Option<Point>,
    separator: u8,
    width: usize,
    columns: Vec<(usize, Role)>,
    /// The columns that hold each peg's disks.
    stacks: Vec<usize>,
}

impl Scan<'_> {
    /// Reads the line if it is a header, or a row under one.
    pub(super) fn table(&mut self) -> bool {
        if self.reader.brackets.is_some() || matches!(self.tokens[0], Open(_)) {
            return false;
        }
        if let Some(header) = self.header() {
            let mut clause = Clause {
                content: Content::Remark,
                cues: Cues::LISTING,
                ..self.begun(self.tokens.len())
            };
            clause.look.heading = true;
            self.reader.header = Some(Header { start: Some(clause.span.start), ..header });
            self.clauses.push(clause);
            return true;
        }
        let Some(mut header) = self.reader.header.take() else { return false };
        let is_rule = self.tokens.iter().all(|token| matches!(token, Mark(_)));
        let is_row = is_rule || self.table_row(&mut header);
        self.reader.header = Some(header);
        is_row
    }

    /// The tokens of each cell.
    pub(super) fn cells(&self, separator: u8) -> Vec<Range<usize>> {
        let (mut cells, mut start, mut in_quotes) = (Vec::new(), 0, false);
        for (at, (token, extent)) in self.tokens.iter().zip(self.extents).enumerate() {
            let previous = at.checked_sub(1).map_or(0, |before| self.extents[before].end);
            for byte in self.segment.text[previous..extent.start].bytes() {
                in_quotes ^= byte == b'"';
                if byte == b'\t' && separator == b'\t' {
                    cells.push(std::mem::replace(&mut start, at)..at);
                }
            }
            let is_second_word = matches!(token, W(Word::Peg | Word::Filler | Word::Verb));
            if *token == Mark(separator) && !in_quotes {
                cells.push(std::mem::replace(&mut start, at + 1)..at);
            } else if separator == b' ' && at > 0 && !is_second_word {
                cells.push(std::mem::replace(&mut start, at)..at);
            }
        }
        cells.push(start..self.tokens.len());
        cells
    }

    fn header(&self) -> Option<Header> {
        let tokens = self.tokens;
        let is_body = |token: &Token| {
            matches!(
                token,
                Bare(Label::Number(_)) | W(Word::Name(_)) | Arrow | Open(b'[' | b'{') | Mark(b'=')
            )
        };
        if tokens.len() > LONGEST_HEADER || tokens.iter().any(is_body) {
            return None;
        }
        let separator = (b"|&;,".iter().copied().find(|&mark| tokens.contains(&Mark(mark))))
            .unwrap_or(if self.segment.text.trim().contains('\t') { b'\t' } else { b' ' });
        let cells: Vec<_> = self.cells(separator).into_iter().map(|cell| &tokens[cell]).collect();
        let mut columns: Vec<_> =
            (0..cells.len()).filter_map(|at| Some((at, role_of(cells[at])?))).collect();
        let has_spare = tokens.contains(&Peg(Label::Spare));
        let is_stack = |&column: &usize| match cells[column] {
            [Peg(Label::Source | Label::Target)] => has_spare,
            cell => matches!(cell, [Peg(_) | Bare(_)]),
        };
        let stacks: Vec<_> = (0..cells.len()).filter(is_stack).collect();
        let count = |role| columns.iter().filter(|column| column.1 == role).count();
        // "Source Target" may itself be a move, "from A to C" is one, and a sentence has more words.
        let is_sign = |token: &Token| matches!(token, Mark(b'-' | b'/' | b':') | Token::BackArrow);
        let is_spaced_prose = separator == b' '
            && (!stacks.is_empty()
                || tokens.iter().any(is_sign)
                || cells.len() > columns.len() + 1
                || matches!(tokens, [Peg(_), _]));
        let has_moves = match (count(Role::Disk), count(Role::Source), count(Role::Target)) {
            _ if is_spaced_prose
                || cells[0].iter().any(|it| matches!(it, Open(_)))
                    && !cells[0].contains(&Close) =>
            {
                return None;
            }
            (0..=1, 1, 1) | (1, 0, 1) => !has_spare,
            (1, 0, 0) => separator != b' ' && cells.len() > 2 && stacks.len() != self.terms.pegs(),
            _ => false,
        };
        columns.retain(|column| {
            matches!(column.1, Role::Step | Role::Disk) || has_moves && column.1 != Role::Loose
        });
        (has_moves || stacks.len() == self.terms.pegs()).then_some(Header {
            start: None,
            separator,
            width: cells.len(),
            columns,
            stacks,
        })
    }

    fn table_row(&mut self, header: &mut Header) -> bool {
        let cells = self.cells(header.separator);
        let has_list = |cell: &Range<usize>| self.tokens[cell.clone()].contains(&Open(b'['));
        if cells.len() < 2 || has_list(&cells[0]) {
            return false;
        }
        let mut clause = self.row_clause(header, &cells, 0);
        // A separator inside an earlier cell has pushed the columns to the right.
        if clause.content != Content::Move && cells.len() > header.width {
            let shifted = self.row_clause(header, &cells, cells.len() - header.width);
            if shifted.content == Content::Move
                && header.columns.iter().all(|it| it.0 > 0 || it.1 == Role::Step)
            {
                clause = shifted;
            }
        }
        if !header.columns.iter().any(|column| column.1 == Role::Target)
            && !self.add_phrase(&mut clause, &cells)
        {
            return self.table_stacks(header, &cells);
        }

        let is_blank = |&(column, role): &(usize, Role)| {
            matches!(role, Role::Step | Role::Disk)
                || cells
                    .get(column)
                    .is_some_and(|it| matches!(self.tokens[it.clone()], [] | [Mark(b'-')]))
        };
        let is_terse = cells[..2].iter().all(|cell| cell.len() <= LONGEST_CELL && !has_list(cell));
        let has_labels =
            !clause.fields.is_empty() || header.start.is_some() && cells.len() == header.width;
        match (&clause.content, clause.step()) {
            (Content::Move, _)
                if header.separator == b' ' && self.tokens.contains(&W(Word::To)) =>
            {
                return false;
            }
            (Content::Move, _) => {}
            _ if self.tokens.iter().take(3).any(|&it| it == Ellipsis) => {
                clause.content = Content::Ellipsis
            }
            // The start, or a total.
            (_, Some(0)) => return true,
            (_, None) if header.columns.iter().all(is_blank) => return true,
            _ if has_labels && is_terse && header.separator != b' ' => {}
            _ => return false,
        }
        clause.look = Look { form: Form::Table, ..Look::default() };
        clause.span.start = header.start.take().unwrap_or(clause.span.start);
        self.clauses.push(clause);
        true
    }

    fn row_clause(&self, header: &Header, cells: &[Range<usize>], shift: usize) -> Clause {
        let end = self.tokens.len();
        let mut clause = Clause { content: Content::Move, fields: Vec::new(), ..self.begun(end) };
        for &(column, role) in &header.columns {
            let cell = cells.get(column + shift).cloned().unwrap_or(end..end);
            clause.content = Content::Broken(match self.tokens[cell.clone()] {
                [first] | [first, Open(_), .., Close] | [first, Mark(b'#' | b'.'), ..]
                    if first.name().is_some() =>
                {
                    clause.fields.push(self.label(cell.start, role));
                    continue;
                }
                _ if role == Role::Step || clause.content != Content::Move => continue,
                [] if cell.start == end => Cause::Unfinished,
                [] => Cause::Unlike,
                [_] => self.cause(cell.start, role),
                [first, ..] => {
                    self.cause(cell.start + usize::from(first.label().is_some()), Role::Loose)
                }
            });
        }
        clause
    }

    /// Takes the pegs from a cell that spells the move out, if there is one.
    fn add_phrase(&self, clause: &mut Clause, cells: &[Range<usize>]) -> bool {
        let has_source = |phrase: &Phrase| phrase.part(Role::Source).is_some();
        let found = cells.iter().find_map(|cell| {
            let read = |at| Phrase::read(&self.tokens[..cell.end], at).filter(has_source);
            Some((cell.start, cell.clone().find_map(read)?))
        });
        let Some((start, phrase)) = found else { return false };
        let disk = self
            .loose_labels(start..phrase.parts[0].0)
            .into_iter()
            .filter(|it| it.role == Role::Disk);
        let parts = phrase.parts.iter().map(|&(at, role)| self.label(at, role));
        clause.fields.extend(disk.chain(parts).filter(|field| !field.role.is_loose()));
        clause.content =
            phrase.misfit.map_or(Content::Move, |(at, role)| Content::Broken(self.cause(at, role)));
        true
    }

    fn table_stacks(&mut self, header: &Header, cells: &[Range<usize>]) -> bool {
        let cell = |&column: &usize| {
            cells.get(column).cloned().filter(|it| is_stack(&self.tokens[it.clone()]))
        };
        let stacks: Vec<_> = header.stacks.iter().filter_map(cell).collect();
        let is_position = stacks.len() == self.terms.pegs();
        if is_position {
            self.send_position(stacks, 0..self.tokens.len());
        }
        is_position
    }
}
