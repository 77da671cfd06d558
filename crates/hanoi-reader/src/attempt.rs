//! Which lists of a section are tries at the puzzle, and which only talk about one.

use crate::{
    Answer,
    board::Board,
    choice,
    context::Context,
    item::{Item, Written},
    list::{self, List},
    scan,
    section::Section,
    symbols::Symbols,
};

pub(crate) fn all_in(section: &Section, context: &Context) -> Vec<Answer> {
    let mut items = scan::items(&[section], context);
    let lists = list::split(&items, context);
    let Some(longest) = lists.iter().map(|it| it.moves.len()).max() else { return Vec::new() };
    let answer = (!section.in_thinking).then(|| choice::choose(&lists, &items, context).0);
    let is_try = |(at, list): (usize, &List)| {
        let is_short = 2 * list.moves.len() <= longest;
        let is_tallied = lists[at + 1..].iter().take(2).any(|next| adds_one_move(list, next));
        Some(at) == answer
            || !(is_short && is_fragment(list)
                || is_tallied
                || is_narration(list, &items, context)
                || begins_midway(list, is_short, context))
    };
    let are_tries = Vec::from_iter(lists.iter().enumerate().map(is_try));
    if section.in_thinking {
        // Thinking runs on without a break, and what it says beside a list is no part of that.
        for item in &mut items {
            let is_beside = |span| {
                let before = lists
                    .partition_point(|it| !it.span.contains(span) && it.span.start < span.start);
                lists.get(before).is_none_or(|it| !it.span.contains(span))
            };
            if let Some(span) = item.prose().filter(|&it| is_beside(it)) {
                *item = Item::Comment(span);
            }
        }
    }
    let tries = lists.into_iter().zip(are_tries).filter(|it| it.1);
    tries.map(|(list, _)| Answer::new(list, &items, context)).collect()
}

/// Whether a short list is a part of something else: a lone step of a plan, a plan in one sentence,
/// or what follows on from the list before.
fn is_fragment(list: &List) -> bool {
    let first = &list.moves[0];
    match &list.moves[1..] {
        _ if list.goes_on_from_last => true,
        [] => !list.is_bracketed && (first.has_company || first.step().is_some()),
        others => first.has_company && others.iter().any(|it| it.kind() != first.kind()),
    }
}

/// Whether its moves are told in running text, which also speaks of moves in other ways.
fn is_narration(list: &List, items: &[Item], context: &Context) -> bool {
    let inside = &items[list.items.clone()];
    let share_a_line =
        |two: &[Written]| !context.slice(two[0].span.to(two[1].span)).contains(['\n', '\r']);
    let has_text = inside.iter().any(|it| it.prose().is_some());
    let is_marked_out = list.is_bracketed || list.moves.iter().all(|it| it.step().is_some());
    let has_other = inside.iter().any(|it| matches!(it, Item::Mention(..) | Item::Damaged(_)));
    !is_marked_out
        && (has_other || list.moves[0].has_company)
        && has_text
        && list.moves.windows(2).any(share_a_line)
}

/// Whether its first move cannot be made from the start, and need not be meant as the first.
fn begins_midway(list: &List, is_short: bool, context: &Context) -> bool {
    let (options, first) = (context.options, &list.moves[0]);
    let is_in_passing =
        is_short && first.has_company || list.moves.len() == 1 && !list.is_bracketed;
    if !(first.step() > Some(1) || first.guess.source || is_in_passing) {
        return false;
    }
    context.spend(options.start.len());
    let mut board = Board::new(&options.start, options);
    let symbols = Symbols::new(list.moves.iter(), options, &mut board);
    symbols.reach([first].into_iter(), &mut board) == 0
}

/// As where the moves so far are listed after each move.
fn adds_one_move(list: &List, next: &List) -> bool {
    let labels = |it: &Written| [it.disk.label, it.source.label, it.target.label];
    next.moves.len() == list.moves.len() + 1
        && list.is_closed
        && next.is_closed
        && list.moves.iter().zip(&next.moves).all(|(one, other)| labels(one) == labels(other))
}
