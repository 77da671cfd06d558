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
    /// Both wordings of each move that was said twice, and the rows that others replaced.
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
    /// How many pieces of other text.
    texts: usize,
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
    Closes,
    /// The one before was no move, but a title.
    Supplants,
    Begins {
        goes_on_from_last: bool,
    },
}

/// The lists among the items.
pub(crate) fn split(items: &[Item], context: &Context) -> Vec<List> {
    let all: Vec<_> = items.iter().filter_map(Item::as_move).collect();
    if all.is_empty() {
        return Vec::new();
    }
    let options = context.options;
    let mut start = Board::new(&options.start, options);
    let symbols = Symbols::new(all.iter().copied(), options, &mut start);
    let (board, lists) = (start.clone(), Vec::new());
    let mut splitter = Splitter {
        context,
        items,
        start,
        board,
        symbols,
        lists,
        misses: 0,
        undoing: None,
        last_texts: 0,
    };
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
            Item::Divider => gap = Gap { texts: gap.texts + 1, has_blank: true, ..Gap::default() },
            Item::Stacks(..) | Item::Damaged(_) | Item::CutOff | Item::Nothing => {}
            _ => (gap.texts, gap.ends_in_ellipsis) = (gap.texts + 1, false),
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
    /// How many moves of the last list could not be made.
    misses: usize,
    /// What takes its last move back, if that was made.
    undoing: Option<Move>,
    /// How many pieces of text stood between its last two moves.
    last_texts: usize,
}

impl Splitter<'_> {
    /// Adds the first of `rest`, which is the item at this index.
    fn add(&mut self, at: usize, rest: &[&Written], gap: Gap) {
        match self.joint(at, rest, gap) {
            Joint::Follows => {}
            Joint::Closes => return,
            Joint::Replaces => self.take_back(),
            Joint::Supplants => {
                self.lists.pop();
                self.begin(at, rest, gap, false);
            }
            Joint::Restates => return self.merge(at, *rest[0]),
            Joint::Begins { goes_on_from_last } => self.begin(at, rest, gap, goes_on_from_last),
        }
        self.last_texts =
            if self.lists.last().is_some_and(|it| it.moves.is_empty()) { 0 } else { gap.texts };
        self.play(at, *rest[0]);
    }

    fn joint(&mut self, at: usize, rest: &[&Written], gap: Gap) -> Joint {
        let (written, options) = (rest[0], self.context.options);
        let Some((list, last)) = self.lists.last().and_then(|it| Some((it, it.moves.last()?)))
        else {
            return Joint::Begins { goes_on_from_last: false };
        };
        let is_enclosed = list.is_closed && at < list.items.end;
        let is_bracket = gap.opening.is_some_and(|at| matches!(self.items[at], Item::Open(_)));
        // Where every move has its remark, only one more is a break.
        let has_text = gap.texts > 0 && gap.texts != self.last_texts || gap.opening.is_some();
        let is_other = (written.form, written.kind()) != (last.form, last.kind());
        // Markdown may give every item the number 1.
        let counts = list.moves.iter().nth_back(1).is_some_and(|it| it.step() < last.step());
        let steps = last.step().zip(written.step()).filter(|(last, step)| counts || last != step);
        let goes_back = steps.is_some_and(|(last, step)| step <= last);
        let is_break = match steps {
            Some(_) => goes_back,
            None => {
                has_text
                    || written.kind() != last.kind()
                    || gap.has_blank && (is_other || last.has_company)
            }
        };
        let is_forced = !is_enclosed && (list.is_closed || is_bracket);
        if options.is_one_list() || !(is_forced || is_break || is_other) {
            return Joint::Follows;
        }

        // In a table, a row with the number of the one just above corrects that.
        let is_repeated = steps.is_some_and(|(last, step)| last == step);
        if is_repeated && written.form.style == Style::Row && !has_text && self.last_texts == 0 {
            return Joint::Replaces;
        }

        let is_like = |it: &&Written| {
            (it.kind(), it.form.numbering) == (written.kind(), written.form.numbering)
        };
        let window = rest.iter().copied().take(SAMPLE).take_while(is_like);
        let own = Symbols::new(window.clone(), options, &mut self.start);
        let afresh = own.reach(window.clone(), &mut self.start);
        let onward = self.symbols.reach(window.clone().take(afresh + 1), &mut self.board);
        let (is_first, begins) =
            (list.moves.len() == 1, Joint::Begins { goes_on_from_last: onward > afresh });

        // "Goal: A → C" only states the task, if the moves do better without it.
        let is_last = rest.len() == 1 && !is_enclosed && !last.has_company;
        if is_last && onward == 0 && self.is_task(written) {
            return Joint::Closes;
        } else if is_forced {
            return begins;
        } else if is_first && afresh > onward && (is_other || gap.has_blank) && self.is_task(last) {
            return Joint::Supplants;
        }
        let may_restate = (afresh <= 1 || is_enclosed || is_first && !has_text)
            && (written.disk.is_said() || written.kind() != last.kind());
        // The last move of a solution is often its first too, so a new count may begin with it.
        let is_recounted = counts && has_text && written.step() == Some(1);
        let is_near = may_restate && !is_recounted && (!has_text || last.disk.is_said());
        // As in "Move 2: A → B. Move disk 2 to B."
        let between = self.context.text.get(last.span.end as usize..written.span.start as usize);
        let shares_step = last.step().is_some()
            && written.step().is_none()
            && written.kind() != last.kind()
            && between.is_some_and(|it| !it.contains(['\n', '\r']));
        if is_other && (is_near || shares_step) && self.is_same(last, written) {
            return Joint::Restates;
        } else if !is_break || is_enclosed || gap.ends_in_ellipsis {
            return Joint::Follows;
        }

        // One or two moves that can be made from the start are chance, unless more sets them apart.
        let is_set_apart = goes_back || is_other && has_text;
        let is_routine = self.last_texts > 0 && !is_other || !has_text && !gap.has_blank;
        let least = if is_set_apart {
            1
        } else if is_routine {
            3
        } else {
            window.take(3).count()
        };
        let restarts = afresh > onward && afresh >= least;
        // Where the moves play no better either way, what sets them apart decides.
        let is_tied = afresh == onward && (onward == 0 || self.misses == list.moves.len());
        let is_afterthought = gap.has_blank && self.misses == 0 && rest.len() < 3;
        let is_mistaken = has_text || self.misses == 0 && onward == 0;
        let is_correction = goes_back && written.step() > Some(1) && is_mistaken;
        // A sentence of a plan, whose move cannot be made yet, stands before the list itself.
        let follows_plan =
            is_first && last.has_company && self.misses == 1 && gap.has_blank && afresh >= 3;
        if restarts
            || follows_plan
            || is_tied && has_text && (is_set_apart || is_afterthought)
            || is_correction
        {
            begins
        } else {
            Joint::Follows
        }
    }

    fn begin(&mut self, at: usize, rest: &[&Written], gap: Gap, goes_on_from_last: bool) {
        let Context { options, .. } = *self.context;
        self.context.spend(options.start.len());
        self.symbols = Symbols::new(rest.iter().copied(), options, &mut self.start);
        self.board.clone_from(&self.start);
        self.misses = 0;

        let first = gap.opening.unwrap_or(at);
        let is_bracketed = matches!(self.items[first], Item::Open(_));
        let is_edge = |it: &Item| matches!(it, Item::Open(_) | Item::Close(_) | Item::Divider);
        let edge = is_bracketed.then(|| self.items[at..].iter().position(is_edge)).flatten();
        let close =
            edge.map(|edge| at + edge).filter(|&it| matches!(self.items[it], Item::Close(_)));
        let step = numbering_start(rest[0], self.context.text);
        let start =
            self.items[first].span().map(|it| it.start).into_iter().chain(step).min().unwrap_or(0);
        self.lists.push(List {
            items: first..close.unwrap_or(at) + 1,
            span: Span { start, ..rest[0].span },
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
            self.board = Board::new(&streamed.position, self.context.options);
            list.streamed_at = Some(list.moves.len());
        }
        let next = self.symbols.resolve(&written, &self.board);
        let undoing = |it: Move| {
            Some(Move { disk: None, source: Some(it.target), target: self.board.play(it)? })
        };
        self.undoing = next.ok().and_then(undoing);
        self.misses += usize::from(self.undoing.is_none());
        list.moves.push(written);
        list.extend(at, written.span);
    }

    fn take_back(&mut self) {
        let Some(list) = self.lists.last_mut() else { return };
        list.merged.extend(list.moves.pop());
        self.misses -= usize::from(self.undoing.and_then(|it| self.board.play(it)).is_none());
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
        let usual = list.moves.iter().nth_back(1).map(|it| it.form);
        let Some(first) = list.moves.last_mut() else { return };
        let either = |one: Slot, other: Slot| if one.is_said() { one } else { other };
        list.merged.extend([*first, second]);
        (first.disk, first.source) =
            (either(first.disk, second.disk), either(first.source, second.source));
        first.form = usual.filter(|&it| it == second.form).unwrap_or(first.form);
        list.extend(at, second.span);
    }
}

/// Where a move's numbering begins, with the word or the bracket before it, as in "Step 1".
fn numbering_start(written: &Written, text: &str) -> Option<u32> {
    let step = Some(written.step).filter(|it| it.is_said())?;
    let is_numbering = |it: char| it == '[' || !written.has_company && it.is_alphabetic();
    let before = text[..step.at as usize].trim_end_matches(' ');
    let start = before.trim_end_matches(is_numbering).len();
    Some(if start < before.len() { start as u32 } else { step.at })
}
