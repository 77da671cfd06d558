//! Moves that are the rows under a header.

use std::ops::Range;

use crate::{
    context::Context,
    item::{Form, Item, Numbering, Slot, Span, Style, Written},
    label::Label,
    line, phrase,
    token::{self, Kind, Token},
};

/// A header's cell has no more tokens than this.
const CELL_TOKENS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    /// The number of the move, or the move in words.
    Step,
    Disk,
    Source,
    Target,
    Other,
}

pub(crate) struct Table {
    /// Empty where white space separates the cells.
    separator: &'static str,
    columns: Vec<Column>,
}

impl Table {
    /// The table that this line is the header of. `rest` is the text below it.
    pub(crate) fn new(tokens: &[Token], rest: Range<usize>, context: &Context) -> Option<Self> {
        let names_a_part =
            |it: &Token| matches!(it.kind, Kind::To | Kind::Disk | Kind::Label(Label::Target));
        (tokens.iter().any(names_a_part) && !tokens.iter().any(|it| it.is("[:"))).then_some(())?;
        let has = |mark| tokens.iter().any(|it| it.is(mark) && !it.is_quoted);
        let separator = ["|", ";", ","].into_iter().find(|it| has(it)).unwrap_or("");
        let mut table = Self { separator, columns: Vec::new() };
        let cells = table.cells(tokens, context.text);
        table.columns = cells.iter().map(|cell| column(cell)).collect::<Option<_>>()?;
        let count = |wanted| table.columns.iter().filter(|&&it| it == wanted).count();
        let has_moves = match [Column::Disk, Column::Source, Column::Target].map(count) {
            [0..=1, 1, 1] | [1, 0, 1] => true,
            [1, 0, 0] => separator == "|" && count(Column::Step) > 0,
            _ => false,
        };
        (has_moves && (!separator.is_empty() || count(Column::Other) < 2)).then_some(())?;
        // "Source, target" is itself a move, unless a row in other labels stands below it.
        let has_row_below = || {
            let below =
                context.text[rest.clone()].trim_start_matches(['\n', '\r', ' ', '|', '-', ':']);
            let start = context.text[..rest.end - below.len()].trim_end_matches([' ', '|']).len();
            let mut tokens = Vec::new();
            token::read_line(
                context.text,
                start.max(rest.start)..rest.end,
                context.options,
                &mut tokens,
            );
            let is_plain = |it: Written| {
                it.target.label.is_plain() || matches!(it.target.label, Label::Peg(_))
            };
            matches!(table.row(&tokens, context), Some(Item::Move(it)) if is_plain(it))
        };
        (tokens.iter().any(|it| it.kind == Kind::To) || count(Column::Disk) > 0 || has_row_below())
            .then_some(table)
    }

    fn cells<'t>(&self, tokens: &'t [Token], text: &str) -> Vec<&'t [Token]> {
        if !self.separator.is_empty() {
            let inside = &tokens[usize::from(tokens.first().is_some_and(|it| it.is("|")))..];
            return inside.split(|it| it.is(self.separator) && !it.is_quoted).collect();
        }
        let is_one = |one: &Token, other: &Token| {
            let is_near = matches!(&text[one.end as usize..other.start as usize], "" | " " | "_");
            is_near && (other.kind == Kind::Peg || other.kind == Kind::Filler)
                || is_near && one.is_word() && other.label().is_some_and(Label::is_plain)
        };
        tokens.chunk_by(is_one).collect()
    }

    /// What the line is, if it is a row.
    pub(crate) fn row(&self, tokens: &[Token], context: &Context) -> Option<Item> {
        let (cells, span) = (self.cells(tokens, context.text), Span::of(tokens));
        let last =
            self.columns.iter().rposition(|&it| it != Column::Other && it != Column::Step)?;
        // A tuple, and a call such as `solve(9, 0, 2)`, have the commas of a row.
        let is_call = tokens.iter().take(2).any(|it| it.is("[(")) && tokens.last()?.is("]),");
        cells.get(last).filter(|_| !is_call)?;
        let form = Form { style: Style::Row, ..Form::default() };
        let (mut written, mut is_damaged) = (Written { span, form, ..Written::default() }, false);
        for (&column, &cell) in self.columns.iter().zip(&cells) {
            let whole = |found: Option<(Slot, usize)>| match (found, cell) {
                (Some((slot, length)), _) if length == cell.len() => Some(slot),
                (_, [word]) if word.kind == Kind::Word => {
                    Some(Slot { label: Label::Unknown, at: word.start })
                }
                _ => None,
            };
            let (slot, found) = match column {
                Column::Other => continue,
                Column::Step => {
                    read_step(cell, context, &mut written);
                    continue;
                }
                Column::Disk => (&mut written.disk, phrase::disk(cell, context.text)),
                Column::Source => (&mut written.source, phrase::peg(cell, context.text)),
                Column::Target => (&mut written.target, phrase::peg(cell, context.text)),
            };
            is_damaged |= whole(found).map(|it| *slot = it).is_none();
        }
        let pegs = [written.source.label, written.target.label];
        // Any words could be cells, so some peg has to be known, and between spaces all of them.
        let known = pegs.iter().filter(|it| it.is_said() && **it != Label::Unknown).count();
        let is_whole = !is_damaged && written.target.is_said();
        let is_row = known > 0
            && (!self.separator.is_empty() || is_whole && !pegs.contains(&Label::Unknown));
        is_row.then_some(if is_whole { Item::Move(written) } else { Item::Damaged(span) })
    }
}

fn read_step(cell: &[Token], context: &Context, written: &mut Written) {
    if let [number] = cell
        && let Some(step) = Slot::of(*number).filter(|it| it.label.number().is_some())
    {
        (written.step, written.form.numbering) = (step, Numbering::Plain);
    } else if let [(_, phrase)] = line::find_phrases(cell, context)[..]
        && !written.target.is_said()
    {
        (written.source, written.target) = (phrase.written.source, phrase.written.target);
    }
}

/// `None` if the cell cannot stand in a header.
fn column(cell: &[Token]) -> Option<Column> {
    let has = |kinds: &[Kind]| cell.iter().any(|it| kinds.contains(&it.kind));
    let is_source = has(&[Kind::From, Kind::Label(Label::Source)]);
    let is_target = has(&[Kind::To, Kind::Label(Label::Target)]);
    let column = match (is_source, is_target) {
        // Such a line describes a call or a puzzle.
        _ if has(&[Kind::Label(Label::Spare)]) => return None,
        (true, true) => Column::Step,
        (true, _) => Column::Source,
        (_, true) => Column::Target,
        _ if has(&[Kind::Disk]) => Column::Disk,
        _ if has(&[Kind::Step, Kind::Verb, Kind::Filler]) || cell.is_empty() => {
            return Some(Column::Step);
        }
        _ => return Some(Column::Other),
    };
    // "From A" and "to target" are parts of a move, and "to_peg" and "target" their titles.
    let labels = cell.iter().filter(|it| it.label().is_some()).count();
    let has_role = has(&[Kind::Label(Label::Source), Kind::Label(Label::Target)]);
    let most = if has(&[Kind::From, Kind::To]) || !has_role { 0 } else { 2 };
    (cell.len() <= CELL_TOKENS
        && labels <= most
        && !cell.iter().any(|it| it.label().is_some_and(Label::is_plain)))
    .then_some(column)
}
