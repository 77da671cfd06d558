//! Moves that are bare labels, such as `1 3`, `1,A,C` or `AC, AB`.

use crate::{
    context::Context,
    item::{Numbering, Slot, Span, Style, Written},
    label::Label,
    line::Found,
    phrase::{self, Phrase},
    token::{Kind, Token},
};

/// The moves among the labels that end a line.
pub(crate) fn find(tokens: &[Token], context: &Context) -> Vec<Found> {
    let is_ending = |it: &Token| it.is(",;.|])") || it.kind == Kind::Stacks;
    let end = tokens.iter().rposition(|it| !is_ending(it)).map_or(0, |last| last + 1);
    let is_part = |it: &Token| it.label().is_some() || it.is(",;/-|");
    let start = tokens[..end].iter().rposition(|it| !is_part(it)).map_or(0, |last| last + 1);
    let places: Vec<_> = (start..end).filter(|&at| tokens[at].label().is_some()).collect();
    // A single move in brackets is a tuple, so this one is what is left of something else.
    let is_enclosed = tokens[end..].iter().any(|it| it.is("])"))
        || tokens[..start].last().is_some_and(|it| it.is("[("));

    // The first separator is the one inside a move, and any other ends the move.
    let separator = |one: usize, other: usize| {
        let between = &context.text[tokens[one].end as usize..tokens[other].start as usize];
        let marks = between.trim_matches([' ', '\t', '"', '\'']);
        (marks, marks.is_empty() && !between.is_empty())
    };
    let [first, second, ..] = places[..] else { return Vec::new() };
    // `| 3 2` is a peg that lies on its side.
    if tokens[start].is("|") && separator(first, second).0 != "|" {
        return Vec::new();
    }
    let groups = places.chunk_by(|&one, &other| separator(one, other) == separator(first, second));
    let several: Option<Vec<_>> = groups.map(|group| read(group, tokens, context)).collect();
    let moves = several.or_else(|| Some(vec![read(&places, tokens, context)?]));
    moves.filter(|moves| moves.len() > 1 || !is_enclosed).unwrap_or_default()
}

fn read(places: &[usize], tokens: &[Token], context: &Context) -> Option<Found> {
    (places.len() <= 4).then_some(())?;
    let slots: Vec<_> = places.iter().filter_map(|&at| Slot::of(tokens[at])).collect();
    let (step, labels) = slots.split_at(slots.len().saturating_sub(3));
    let mut written = phrase::from_labels(labels, Style::Labels)?;
    written.guess.disk_or_step = written.source.is_said() && written.disk.label.number().is_some();
    if let [step] = *step {
        step.label.number()?;
        (written.step, written.form.numbering) = (step, Numbering::Plain);
        written.guess.disk_or_step = false;
    }
    let (start, end) = (places[0], places[places.len() - 1] + 1);
    let tokens = &tokens[start..end];
    // Neither an empty cell nor a minus separates two labels.
    let is_doubled = tokens.windows(2).any(|it| it[0].label().is_none() && it[1].label().is_none());
    written.span = Span::of(tokens);
    (!is_doubled && has_likely_pegs(&written, context))
        .then_some((start, Phrase { written, length: end - start, starts_with_verb: false }))
}

/// With no word to say that they are pegs, large numbers and the end of "the big one" are not.
pub(crate) fn has_likely_pegs(written: &Written, context: &Context) -> bool {
    [written.source, written.target].iter().all(|slot| match slot.label {
        Label::Number(number) => {
            number <= context.options.highest_bare_peg() || context.options.names.has_pegs()
        }
        Label::Ordinal(_) => written.source.is_said(),
        _ => true,
    })
}
