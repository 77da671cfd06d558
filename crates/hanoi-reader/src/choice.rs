//! Rule 4: which list is the answer. That goes by place and length, never by what solves.

use crate::{
    Move,
    board::Board,
    context::Context,
    item::{Item, Span, Written},
    list::List,
    symbols::Symbols,
};

/// So many bytes before a list may introduce it.
const INTRODUCTION_BYTES: usize = 200;

/// The index of the answer, and that of a list which leaves it in doubt.
pub(crate) fn choose(lists: &[List], items: &[Item], context: &Context) -> (usize, Option<usize>) {
    let (mut chosen, mut rival) = (0, None);
    for (at, list) in lists.iter().enumerate().skip(1) {
        let (last, answer) = (&lists[at - 1], &lists[chosen]);
        if list.len(context) < answer.len(context) && is_mentioned(list, answer, context) {
            continue;
        }
        if 2 * list.len(context) > answer.len(context)
            || is_introduced(list, last, context) && !is_summary(list)
        {
            let is_second_part = list.goes_on_from_last
                || list.moves[0].step() > Some(1)
                || is_torn_off(last, list, items);
            (chosen, rival) = (at, is_second_part.then_some(at - 1));
        } else if !is_recap(list, answer, items, context) {
            rival = rival.or(Some(at));
        }
    }
    (chosen, rival)
}

/// Whether the word "answer" stands in the last two lines of text before the list, or on its own.
fn is_introduced(list: &List, last: &List, context: &Context) -> bool {
    let end = list.span.start as usize;
    let start = end.saturating_sub(INTRODUCTION_BYTES).max(last.span.end as usize).min(end);
    let mut lines = context.text.as_bytes()[start..end].rsplit(|it| matches!(it, b'\n' | b'\r'));
    let is_text =
        |line: &&[u8]| line.iter().any(u8::is_ascii_alphabetic) && !line.starts_with(b"```");
    let mut lines = lines.next().into_iter().chain(lines.filter(is_text).take(2));
    lines.any(|line| line.windows(6).any(|word| word.eq_ignore_ascii_case(b"answer")))
}

/// "The answer: A → C" may well speak of the whole tower.
fn is_summary(list: &List) -> bool {
    matches!(list.moves[..], [only] if only.has_company && !only.disk.is_said())
}

/// One move just before a list is no draft. It may be that list's first, or a slip.
fn is_torn_off(lone: &List, list: &List, items: &[Item]) -> bool {
    let between = items.get(lone.items.end..list.items.start).unwrap_or_default();
    let lines = between.iter().filter(|it| !matches!(it, Item::Blank | Item::Stacks(..))).count();
    lone.moves.len() == 1
        && lines <= 2
        && !lone.is_bracketed
        && !list.is_bracketed
        && (list.moves.len() > 1 || between.is_empty())
}

/// Whether the short list repeats two or more moves in a row, and only leaves others out.
fn is_recap(short: &List, long: &List, items: &[Item], context: &Context) -> bool {
    let options = context.options;
    let mut board = Board::new(&options.start, options);
    let [symbols, own] = [long, short].map(|it| Symbols::new(it.moves.iter(), options, &mut board));
    let own = if symbols.first_peg.is_none() && own.first_peg.is_some() { own } else { symbols };
    let is_same = |(one, other): (&Written, &Written)| {
        let [one, other] = [symbols.resolve(one, &board).ok(), own.resolve(other, &board).ok()];
        context.spend(8) && one.zip(other).is_some_and(|(one, other)| Move::agrees(one, other))
    };
    let is_dots = |it: &Item| if let Item::Ellipsis(span) = it { Some(*span) } else { None };
    let dots: Vec<Span> = items[short.items.clone()].iter().filter_map(is_dots).collect();
    let dots_before = |it: &Written| dots.partition_point(|dots| dots.start < it.span.start);
    // After a closing bracket and a blank line, a sentence may also point at single moves.
    let is_remarked = long.is_closed
        && short.moves.iter().all(|it| it.has_company)
        && items[long.items.end..short.items.start].iter().any(|it| matches!(it, Item::Blank));
    let parts = || {
        short.moves.chunk_by(|one, other| !is_remarked && dots_before(one) == dots_before(other))
    };
    context.spend(options.start.len())
        && (is_remarked || parts().any(|part| part.len() >= 2))
        && parts()
            .all(|part| long.moves.windows(part.len()).any(|it| it.iter().zip(part).all(is_same)))
}

/// Whether it is a list in brackets in the middle of a sentence, or two numbers that are no pegs
/// of the answer, as in the citation `[1, 2]` or "Disks: 1 to 8".
fn is_mentioned(list: &List, answer: &List, context: &Context) -> bool {
    let after = context.text[list.span.end as usize..].trim_start_matches([' ', '`', '*']);
    let number = |it: &Written| it.target.label.number();
    let is_no_move = |it: &Written| match (number(it), number(&answer.moves[0])) {
        (Some(_), None) => it.is_bare() || it.has_company,
        (Some(number), Some(_)) => it.has_company && number > context.options.pegs.into(),
        (None, _) => false,
    };
    list.is_closed && after.starts_with(char::is_lowercase)
        || matches!(&list.moves[..], [only] if !only.disk.is_said() && is_no_move(only))
}
