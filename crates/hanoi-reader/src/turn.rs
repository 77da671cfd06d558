//! Which moves each turn of a recorded game makes.

use std::ops::Range;

use crate::{
    context::Context,
    error::Error,
    item::{Item, Mention, Slot, Written},
    section::{self, Section},
};

/// Where the assistant's tool calls and each of its turns stand in a text.
#[derive(Debug)]
pub(crate) struct Turns {
    calls: Option<Range<usize>>,
    texts: Vec<Range<usize>>,
}

impl Turns {
    pub(crate) fn joined(calls: Option<String>, texts: Vec<String>) -> (String, Self) {
        let mut all = String::new();
        let mut add = |text: String| {
            let start = all.len();
            all.extend([&text, "\n"]);
            start..all.len()
        };
        let turns =
            Self { calls: calls.map(&mut add), texts: texts.into_iter().map(add).collect() };
        (all, turns)
    }

    pub(crate) fn calls(&self) -> Option<Section> {
        self.calls.clone().map(closed)
    }

    /// Of each turn, its last answer block, or else all that is outside its thinking.
    pub(crate) fn sections(&self, text: &str) -> Vec<Section> {
        let of_turn = |turn: &Range<usize>| {
            let mut sections = section::split(&text[turn.clone()]);
            sections.retain(|it| !it.in_thinking);
            let block = sections.iter().rposition(|it| it.is_block);
            let counted = &sections[block.map_or(0..sections.len(), |at| at..at + 1)];
            let placed =
                |it: &Section| closed(turn.start + it.range.start..turn.start + it.range.end);
            Vec::from_iter(counted.iter().map(placed))
        };
        self.texts.iter().flat_map(of_turn).collect()
    }

    /// Leaves as moves only those that the turns make. Any others become comments. Gives the first
    /// move of a closing turn that lists the game again, which is left out too.
    pub(crate) fn settle(
        &self,
        mut rest: &mut [Item],
        context: &Context,
    ) -> Result<Option<Written>, Error> {
        let (mut made, mut recap) = (Vec::new(), None);
        for turn in &self.texts {
            let is_later = |it: &Item| it.span().is_some_and(|it| it.start as usize >= turn.end);
            let end = rest.iter().position(is_later).unwrap_or(rest.len());
            let items = rest.split_off_mut(..end).unwrap_or_default();
            let mut own = moves_of(items, context)?;
            if is_recap(&own, &made) && !rest.iter().any(|it| it.as_move().is_some()) {
                recap = own.drain(..).next();
            }
            let mut kept = own.iter().peekable();
            for item in items {
                if let Item::Move(written) | Item::Mention(written, _) = *item {
                    let is_made = kept.next_if(|it| it.span == written.span).is_some();
                    *item = if is_made { Item::Move(written) } else { Item::Comment(written.span) };
                }
            }
            made.extend(own);
        }
        Ok(recap)
    }
}

fn closed(range: Range<usize>) -> Section {
    Section { range, is_block: false, is_closed: true, in_thinking: false }
}

/// One list, or one move however often it is said. "I will move disk 1 from A to C" is a move in
/// a turn that has no plainer one.
fn moves_of(items: &[Item], context: &Context) -> Result<Vec<Written>, Error> {
    let mut moves = Vec::from_iter(items.iter().filter_map(Item::as_move).copied());
    let span = moves.first().zip(moves.last()).map(|(first, last)| first.span.to(last.span));
    let is_list = span.is_some_and(|span| {
        let counts_on = |it: &[Written]| it[0].step().is_some() && it[0].step() < it[1].step();
        !items.iter().filter_map(Item::prose).any(|it| span.contains(it))
            && moves.windows(2).all(|it| it[0].kind() == it[1].kind())
            || moves.len() > 1 && moves.windows(2).all(counts_on)
    });
    // What is said before a plain move may be about the last turn. What follows it may correct it.
    let mentions = items.iter().filter_map(|item| match item {
        Item::Mention(written, Mention::Plain | Mention::Plan) => Some(*written),
        _ => None,
    });
    let later = mentions.filter(|it| span.is_none_or(|span| it.span.start >= span.end));
    if is_list && moves.len() > 1 {
        return Ok(moves);
    }
    moves.extend(later);
    match moves.iter().find(|it| !agree(it, &moves[0])) {
        Some(other) => Err(Error::unclear("which move this turn makes", other, context)),
        None => Ok(Vec::from_iter(moves.into_iter().max_by_key(|it| it.disk.is_said()))),
    }
}

/// Whether a closing turn lists the game again, with or without the moves that were refused.
fn is_recap(own: &[Written], made: &[Written]) -> bool {
    let mut earlier = made.iter();
    own.len() > 2
        && 2 * own.len() > made.len()
        && own.iter().all(|said| earlier.any(|it| agree(it, said)))
        && earlier.next().is_none()
}

/// Whether the two are the same in all that both say.
fn agree(one: &Written, other: &Written) -> bool {
    let is_same =
        |one: Slot, other: Slot| !one.is_said() || !other.is_said() || one.label == other.label;
    is_same(one.disk, other.disk)
        && is_same(one.source, other.source)
        && is_same(one.target, other.target)
}
