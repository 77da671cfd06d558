//! Rule 3: where one list of moves ends and the next begins.

use std::ops::Range;

use crate::{
    Move,
    board::Board,
    context::Context,
    item::{Item, Slot, Span, Style, Written},
    symbols::{SAMPLE, Symbols},
};

#[derive(Default)]
pub(crate) struct List {
    pub(crate) moves: Vec<Written>,
    /// From its opening bracket, header or first move to its closing bracket or last move.
    pub(crate) items: Range<usize>,
    pub(crate) span: Span,
    pub(crate) is_bracketed: bool,
    pub(crate) is_closed: bool,
    /// The second wordings of moves that were said twice, and the rows that others replaced.
    pub(crate) merged: Vec<Written>,
    /// Its moves play further from the end of the list before it than from the start.
    pub(crate) goes_on_from_last: bool,
    /// How many of its moves stand before those that were streamed, if any were.
    pub(crate) streamed_at: Option<usize>,
}

impl List {
    /// The list of all these moves, unless there are none.
    pub(crate) fn of(moves: Vec<Written>, context: &Context) -> Option<Self> {
        let span = moves.first()?.span.to(moves.last()?.span);
        let streamed = context.streamed.filter(|it| span.range().contains(&it.at));
        let streamed_at = streamed.map(|it| moves.partition_point(|last| last.span.end as usize <= it.at));
        Some(Self { moves, span, streamed_at, ..Self::default() })
    }

    fn extend(&mut self, at: usize, span: Span) {
        (self.items.end, self.span) = (self.items.end.max(at + 1), self.span.to(span));
    }

    pub(crate) fn len(&self, context: &Context) -> u64 {
        let streamed = context.streamed.filter(|_| self.streamed_at.is_some());
        self.moves.len() as u64 + streamed.map_or(0, |it| it.count)
    }
}

/// What stands between a move and the one before it.
#[derive(Clone, Copy, Default)]
struct Gap {
    has_text: bool,
    has_blank: bool,
    ends_in_ellipsis: bool,
    /// The index of a bracket or a header that opens a list.
    opening: Option<usize>,
}

/// The lists among the items. With `final_block`, all the moves are one.
pub(crate) fn split(items: &[Item], context: &Context) -> Vec<List> {
    let all: Vec<_> = items.iter().filter_map(Item::as_move).collect();
    if all.is_empty() {
        return Vec::new();
    }
    let options = context.options;
    let mut start = Board::new(&options.start, options.pegs);
    let symbols = Symbols::new(all.iter().copied(), options, &mut start);
    let (board, lists) = (start.clone(), Vec::new());
    let mut splitter =
        Splitter { context, items, start, board, symbols, lists, is_legal: true, had_text: false };
    let (mut gap, mut rest) = (Gap::default(), &all[..]);
    for (at, item) in items.iter().enumerate() {
        let list = splitter.lists.last_mut().filter(|it| it.is_bracketed);
        match item {
            Item::Move(_) if !context.spend(32) => break,
            Item::Move(_) => {
                splitter.add(at, rest, std::mem::take(&mut gap));
                rest = &rest[1..];
            }
            Item::Close(span) => {
                gap.opening = None;
                if let Some(list) = list.filter(|it| it.is_closed && it.items.end > at) {
                    list.span = list.span.to(*span);
                }
            }
            Item::Open(_) | Item::Header(_) => gap.opening = Some(at),
            Item::Blank => gap.has_blank = true,
            Item::Ellipsis(_) => gap.ends_in_ellipsis = true,
            Item::Divider => gap = Gap { has_text: true, has_blank: true, ..Gap::default() },
            Item::Stacks(..) | Item::Damaged(_) | Item::CutOff | Item::Nothing => {}
            _ => (gap.has_text, gap.ends_in_ellipsis) = (true, false),
        }
    }
    splitter.lists
}

struct Splitter<'a> {
    context: &'a Context<'a>,
    items: &'a [Item],
    start: Board,
    /// Where the last list stands, without those of its moves that cannot be made.
    board: Board,
    symbols: Symbols<'a>,
    lists: Vec<List>,
    /// All the moves of the last list could be made.
    is_legal: bool,
    /// Text stood before its last move.
    had_text: bool,
}

impl Splitter<'_> {
    /// Adds the first of `rest`, which is the item at this index.
    fn add(&mut self, at: usize, rest: &[&Written], gap: Gap) {
        let (written, options) = (*rest[0], self.context.options);
        let Some((list, last)) = self.lists.last().and_then(|it| Some((it, *it.moves.last()?))) else {
            self.begin(at, rest, gap, false);
            return self.play(at, written);
        };
        let steps = last.step().zip(written.step());
        let goes_back = steps.is_some_and(|(last, step)| step <= last);
        let is_other = (written.form, written.kind()) != (last.form, last.kind());
        let is_enclosed = list.is_closed && at < list.items.end;
        let is_bracket = gap.opening.is_some_and(|at| matches!(self.items[at], Item::Open(_)));
        let is_forced = !is_enclosed && (list.is_closed || is_bracket);
        let is_break = goes_back || steps.is_none() && (gap.has_text || is_other || gap.opening.is_some());
        let (length, had_text) = (list.moves.len(), std::mem::replace(&mut self.had_text, gap.has_text));
        if options.final_block && !is_other || !is_forced && !is_break && !is_other {
            return self.play(at, written);
        }
        if steps.is_some_and(|(last, step)| step == last) && written.form.style == Style::Row && !gap.has_text {
            return self.replace(at, written);
        }

        let window = rest.iter().copied().take(SAMPLE).take_while(|it| it.kind() == written.kind());
        let own = Symbols::new(window.clone(), options, &mut self.start);
        let afresh = own.reach(window.clone(), &mut self.start);
        let onward = self.symbols.reach(window.clone().take(afresh + 1), &mut self.board);
        let is_restated = is_other && !is_forced && (!gap.has_text || last.disk.is_said()) && self.is_same(&last, &written);
        if is_restated && (afresh <= 1 || is_enclosed || length == 1 && !gap.has_text) {
            return self.merge(at, written);
        }
        // Where every move has its remark, one more remark says little.
        let least = match () {
            _ if goes_back || is_other && gap.has_text => 1,
            _ if had_text && !is_other || !gap.has_text && !gap.has_blank => 3,
            _ => window.take(3).count(),
        };
        let is_correction = goes_back && gap.has_text && written.step() > Some(1) && !self.is_legal;
        // Moves that fit nowhere are a mistake in the list, unless they stand well apart from it.
        let is_afterthought = gap.has_blank && self.is_legal && rest.len() < 3;
        let is_fragment = onward == 0 && gap.has_text && (is_other || goes_back || is_afterthought);
        let may_end = is_break && !is_enclosed && !gap.ends_in_ellipsis;
        if !options.final_block && (is_forced || may_end && (afresh > onward && afresh >= least || is_fragment || is_correction)) {
            self.begin(at, rest, gap, onward > afresh);
        }
        self.play(at, written);
    }

    fn begin(&mut self, at: usize, rest: &[&Written], gap: Gap, goes_on_from_last: bool) {
        let Context { options, .. } = *self.context;
        self.context.spend(options.start.len());
        self.symbols = Symbols::new(rest.iter().copied(), options, &mut self.start);
        self.board.clone_from(&self.start);
        (self.is_legal, self.had_text) = (true, false);

        let first = gap.opening.unwrap_or(at);
        let is_bracketed = matches!(self.items[first], Item::Open(_));
        let is_edge = |it: &Item| matches!(it, Item::Open(_) | Item::Close(_) | Item::Divider);
        let edge = is_bracketed.then(|| self.items[at..].iter().position(is_edge)).flatten();
        let close = edge.map(|edge| at + edge).filter(|&it| matches!(self.items[it], Item::Close(_)));
        self.lists.push(List {
            items: first..close.unwrap_or(at) + 1,
            span: self.items[first].span().unwrap_or(rest[0].span),
            is_bracketed,
            is_closed: close.is_some(),
            goes_on_from_last,
            ..List::default()
        });
    }

    fn play(&mut self, at: usize, written: Written) {
        let Some(list) = self.lists.last_mut() else { return };
        let is_next = |at: usize| list.moves.last().is_some_and(|it| it.span.end as usize <= at) && written.span.end as usize > at;
        if let Some(streamed) = self.context.streamed.filter(|it| is_next(it.at)) {
            self.board = Board::new(&streamed.position, self.context.options.pegs);
            list.streamed_at = Some(list.moves.len());
        }
        let next = self.symbols.resolve(&written, &self.board);
        self.is_legal &= next.is_ok_and(|it| self.board.play(it).is_some());
        list.moves.push(written);
        list.extend(at, written.span);
    }

    fn is_same(&self, one: &Written, other: &Written) -> bool {
        let [one, other] = [one, other].map(|it| self.symbols.resolve(it, &self.board).ok());
        one.zip(other).is_some_and(|(one, other)| Move::agrees(one, other))
    }

    /// What only the second wording says is checked too.
    fn merge(&mut self, at: usize, second: Written) {
        let Some(list) = self.lists.last_mut() else { return };
        let Some(first) = list.moves.last_mut() else { return };
        let either = |one: Slot, other: Slot| if one.is_said() { one } else { other };
        list.merged.extend([*first, second]);
        (first.disk, first.source) = (either(first.disk, second.disk), either(first.source, second.source));
        list.extend(at, second.span);
    }

    /// In a table, a row with the number of the last one corrects it.
    fn replace(&mut self, at: usize, written: Written) {
        let Some(list) = self.lists.last_mut() else { return };
        list.merged.extend(list.moves.pop());
        self.play(at, written);
    }
}
