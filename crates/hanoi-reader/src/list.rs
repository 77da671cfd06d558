//! Rule 3: where one list of moves ends and the next begins.

use std::ops::Range;

use crate::{
    Move,
    board::Board,
    context::Context,
    item::{Item, Slot, Span, Style, Written},
    symbols::{SAMPLE, Symbols},
    token::Kind,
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
        let streamed_at =
            streamed.map(|it| moves.partition_point(|last| last.span.end as usize <= it.at));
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

/// How a move stands to the one before it.
enum Joint {
    Follows,
    Restates,
    Replaces,
    /// It is no move, but states the task after the last one.
    Apart,
    /// The one before was no move, but a title.
    Supplants,
    Begins {
        goes_on_from_last: bool,
    },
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
        match self.joint(at, rest, gap) {
            Joint::Follows => {}
            Joint::Apart => return,
            Joint::Supplants => {
                self.lists.pop();
                self.begin(at, rest, gap, false);
            }
            Joint::Restates => return self.merge(at, *rest[0]),
            Joint::Replaces => {
                self.lists.iter_mut().rev().take(1).for_each(|it| it.merged.extend(it.moves.pop()))
            }
            Joint::Begins { goes_on_from_last } => self.begin(at, rest, gap, goes_on_from_last),
        }
        self.had_text = gap.has_text && self.lists.last().is_some_and(|it| !it.moves.is_empty());
        self.play(at, *rest[0]);
    }

    fn joint(&mut self, at: usize, rest: &[&Written], gap: Gap) -> Joint {
        let (written, options) = (rest[0], self.context.options);
        let Some((list, last)) = self.lists.last().and_then(|it| Some((it, it.moves.last()?)))
        else {
            return Joint::Begins { goes_on_from_last: false };
        };
        let steps = last.step().zip(written.step());
        let goes_back = steps.is_some_and(|(last, step)| step <= last);
        let is_other = (written.form, written.kind()) != (last.form, last.kind());
        let has_text = gap.has_text || gap.opening.is_some();
        let is_enclosed = list.is_closed && at < list.items.end;
        let is_bracket = gap.opening.is_some_and(|at| matches!(self.items[at], Item::Open(_)));
        let is_forced = !is_enclosed && (list.is_closed || is_bracket);
        if options.final_block
            || !(is_forced
                || goes_back
                || is_other
                || has_text && steps.is_none()
                || last.has_company && gap.has_blank)
        {
            return Joint::Follows;
        }
        // In a table, a row with the number of the last one corrects it.
        if written.form.style == Style::Row
            && steps.is_some_and(|(last, step)| last == step)
            && gap.opening.is_none()
        {
            return Joint::Replaces;
        }

        let is_like = |it: &&Written| {
            (it.kind(), it.form.numbering) == (written.kind(), written.form.numbering)
        };
        let window = rest.iter().copied().take(SAMPLE).take_while(is_like);
        let afresh = Symbols::new(window.clone(), options, &mut self.start)
            .reach(window.clone(), &mut self.start);
        let onward = self.symbols.reach(window.clone().take(afresh + 1), &mut self.board);
        let is_restated =
            is_other && (!has_text || last.disk.is_said()) && self.is_same(last, written);
        // One or two moves that can be made from the start are chance, unless more sets them apart.
        let is_set_apart = goes_back || is_other && has_text;
        let is_routine = self.had_text && !is_other || !has_text && !gap.has_blank;
        let restarts = match () {
            _ if is_set_apart => afresh > onward || afresh == onward && has_text,
            _ if is_routine => afresh > onward && afresh >= 3,
            _ => afresh > onward && afresh >= window.take(3).count(),
        };
        // Neither of these is a mistake in the list: a move or two that fit nowhere, well after its
        // end, and steps that are taken back after one that could not be made.
        let is_afterthought =
            has_text && gap.has_blank && self.is_legal && onward == 0 && rest.len() < 3;
        let is_correction = goes_back && has_text && written.step() > Some(1) && !self.is_legal;
        let begins = Joint::Begins { goes_on_from_last: onward > afresh };
        // "Goal: A → C" states the task if the moves do better without it.
        let is_titled = list.moves.len() == 1
            && afresh > onward
            && (is_other || gap.has_blank)
            && self.is_task(last);
        match () {
            _ if !is_enclosed
                && rest.len() == 1
                && onward == 0
                && !last.has_company
                && self.is_task(written) =>
            {
                Joint::Apart
            }
            _ if is_titled && !is_forced => Joint::Supplants,
            _ if is_forced => begins,
            _ if is_restated
                && (afresh <= 1 || is_enclosed || list.moves.len() == 1 && !has_text) =>
            {
                Joint::Restates
            }
            _ if is_enclosed || gap.ends_in_ellipsis || steps.is_some() && !goes_back => {
                Joint::Follows
            }
            _ if written.kind() == last.kind() && !goes_back && !has_text && !gap.has_blank => {
                Joint::Follows
            }
            _ if restarts || is_afterthought || is_correction => begins,
            _ => Joint::Follows,
        }
    }

    fn begin(&mut self, at: usize, rest: &[&Written], gap: Gap, goes_on_from_last: bool) {
        let Context { options, .. } = *self.context;
        self.context.spend(options.start.len());
        self.symbols = Symbols::new(rest.iter().copied(), options, &mut self.start);
        self.board.clone_from(&self.start);
        self.is_legal = true;

        let first = gap.opening.unwrap_or(at);
        let is_bracketed = matches!(self.items[first], Item::Open(_));
        let is_edge = |it: &Item| matches!(it, Item::Open(_) | Item::Close(_) | Item::Divider);
        let edge = is_bracketed.then(|| self.items[at..].iter().position(is_edge)).flatten();
        let close =
            edge.map(|edge| at + edge).filter(|&it| matches!(self.items[it], Item::Close(_)));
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
        let is_next = |at: usize| {
            list.moves.last().is_some_and(|it| it.span.end as usize <= at)
                && written.span.end as usize > at
        };
        if let Some(streamed) = self.context.streamed.filter(|it| is_next(it.at)) {
            self.board = Board::new(&streamed.position, self.context.options.pegs);
            list.streamed_at = Some(list.moves.len());
        }
        let next = self.symbols.resolve(&written, &self.board);
        self.is_legal &= next.is_ok_and(|it| self.board.play(it).is_some());
        list.moves.push(written);
        list.extend(at, written.span);
    }

    /// Whether it leads from the start's peg to the goal's, in words that set it apart.
    fn is_task(&self, written: &Written) -> bool {
        let (options, words) = (self.context.options, self.context.tokens(written.span));
        let pegs = [written.source, written.target].map(|it| self.symbols.peg(it.label));
        let is_title = words.iter().any(|it| it.kind == Kind::From || it.is(":"))
            && words.iter().all(|it| it.kind != Kind::Verb);
        !written.disk.is_said()
            && pegs == [options.source, options.target]
            && (written.has_company || is_title)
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
        (first.disk, first.source) =
            (either(first.disk, second.disk), either(first.source, second.source));
        list.extend(at, second.span);
    }
}
