//! Rule 2 for one line: which of its phrases are moves, and which it only mentions.

use crate::{
    context::Context,
    item::{Item, Mention, Numbering, Slot, Span, Style, Written},
    label::Label,
    labels,
    phrase::{self, Phrase},
    token::{Kind, Token},
};

/// What stands before a move, back to the last one or to the start of the line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lead {
    /// At most numbering, bullets and words such as "then".
    Clean,
    /// Words that end before the move, such as a program's prompt.
    Apart,
    /// The beginning of a sentence that the move is a part of.
    Sentence,
    Negation,
}

/// Adds what the line holds to the items.
pub(crate) fn read(tokens: &[Token], context: &Context, items: &mut Vec<Item>) {
    let mut phrases = find_phrases(tokens, context);
    if phrases.is_empty() {
        phrases = labels::find(tokens, context);
    }
    let (mut end, mut last_move) = (0, None::<Written>);
    for (index, &(at, phrase)) in phrases.iter().enumerate() {
        let next = phrases.get(index + 1);
        let (before, mut written) = (&tokens[end..at], phrase.written);
        end = at + phrase.length;
        let after = &tokens[end..next.map_or(tokens.len(), |it| it.0)];
        let lead = match lead(before, phrase.starts_with_verb) {
            // What is left of a damaged move makes no sentence of the next.
            Lead::Sentence if last_move.is_some() && !before.iter().any(|it| it.is_word()) => Lead::Apart,
            lead => lead,
        };
        number(&mut written, before);
        written.has_company = lead != Lead::Clean;
        written.form.is_heading = next.is_none() && after.last().is_some_and(|it| it.is(":"));

        let is_like = |other: &Written| {
            let opens_aside = |it: &Written| context.slice(it.span).starts_with('(');
            other.form.style == written.form.style && opens_aside(other) == opens_aside(&written)
        };
        let opens_chain = next.is_some_and(|(_, next)| is_like(&next.written) && joins(after));
        let is_instruction = phrase.starts_with_verb && written.disk.is_said();
        let ends_well = is_instruction
            || after.first().is_none_or(|it| !it.is_word() && it.label().is_none())
            || next.is_some() && is_clean(after);
        let is_move = match (lead, &last_move) {
            (Lead::Negation, _) => false,
            (Lead::Clean, Some(last)) => is_like(last) || is_instruction && !before.is_empty(),
            (Lead::Apart, Some(last)) => ends_well && (is_like(last) || is_instruction),
            _ if opens_chain => true,
            (Lead::Apart, None) => ends_well && written.form.style != Style::Labels,
            (Lead::Clean, None) => ends_well && !is_clause(before),
            (Lead::Sentence, _) => false,
        };
        between(before, index == 0, items);
        items.push(match is_move {
            _ if lead == Lead::Negation => Item::Comment(written.span),
            true if is_forked(&tokens[end..], next.map(|it| it.0 - end)) => {
                Item::Damaged(written.span.to(Span::of(&tokens[end..end + 2])))
            }
            true => Item::Move(written),
            false => Item::Mention(written, mention(&written, tokens[at], before, after)),
        });
        last_move = Some(written).filter(|_| is_move).or(last_move);
    }
    let rest = &tokens[end..];
    let is_worded = |it: &(usize, Phrase)| matches!(it.1.written.form.style, Style::Sentence | Style::Arrow);
    let is_about_move = phrases.len() == 1 || rest.iter().any(|it| it.is_word());
    if !(phrases.last().is_some_and(is_worded) && is_about_move && list_brackets(rest).is_empty()) {
        between(rest, false, items);
    } else if rest.first().is_some_and(|it| it.is(",;")) && elides(rest) {
        items.push(Item::Ellipsis(Span::of(rest)));
    }
}

/// The phrases of a line, each with the index of its first token.
pub(crate) fn find_phrases(tokens: &[Token], context: &Context) -> Vec<(usize, Phrase)> {
    let (mut phrases, mut at) = (Vec::new(), 0);
    // A move has a label, so most prose is not tried at all.
    let last_label = tokens.iter().rposition(|it| it.label().is_some());
    while last_label.is_some_and(|last| at <= last) {
        let is_negative = at > 0 && tokens[at - 1].is("-") && tokens[at - 1].end == tokens[at].start;
        let is_negative = is_negative && tokens[at].label().is_some();
        match phrase::parse(&tokens[at..], context.text).filter(|_| !is_negative) {
            Some(phrase) => {
                phrases.push((at, phrase));
                at += phrase.length;
            }
            None => at += 1,
        }
    }
    phrases
}

fn is_clean(tokens: &[Token]) -> bool {
    let next = |at: usize| tokens.get(at + 1).copied();
    // As in "[3/7]".
    let numbers = tokens.iter().filter(|it| it.label().is_some_and(|it| it.number().is_some()));
    numbers.count() <= 2 && tokens.iter().enumerate().all(|(at, token)| match token.kind {
        Kind::Label(Label::Number(_) | Label::Ordinal(_) | Label::Right) | Kind::Junk => {
            let is_ordinal = !matches!(token.kind, Kind::Label(Label::Number(_)) | Kind::Junk);
            next(at).is_some_and(|it| is_ordinal || !it.is(",") && (it.kind != Kind::Arrow || at > 0))
        }
        // "a)" and "[x]"
        Kind::Label(Label::Letter(_)) => next(at).is_some_and(|it| it.is(".):]")),
        Kind::Label(_) => false,
        Kind::Word | Kind::Disk | Kind::Disks | Kind::Peg | Kind::Moves | Kind::Statement => false,
        Kind::From | Kind::ForeignFrom | Kind::To | Kind::On | Kind::Of | Kind::Top => false,
        Kind::Or | Kind::Not | Kind::Modal | Kind::BackArrow => false,
        _ => true,
    })
}

/// Whether only punctuation, numbering and words such as "then" stand between two phrases.
fn joins(tokens: &[Token]) -> bool {
    is_clean(tokens) && !tokens.iter().any(|it| it.is(":=")) || tokens.is_empty()
}

/// Whether a clean lead runs on into the move, as "the 7" or "move 4" would.
fn is_clause(tokens: &[Token]) -> bool {
    tokens.last().is_some_and(|it| it.is("^+%<="))
}

fn lead(tokens: &[Token], before_verb: bool) -> Lead {
    if is_clean(tokens) {
        return Lead::Clean;
    }
    let clause = tokens.iter().rev().take_while(|it| !it.is(".!?:;,"));
    if clause.clone().any(|it| it.kind == Kind::Not) {
        return Lead::Negation;
    }
    let words = tokens.iter().rposition(|it| it.kind != Kind::Then && !it.is("[{"));
    match &tokens[..words.map_or(0, |last| last + 1)] {
        // The middle of a chain, as in "a -> 1 -> c".
        [.., label, arrow] if arrow.kind == Kind::Arrow && label.label().is_some() => Lead::Sentence,
        // A disk is missing, as in "Move disk ? from A to C".
        [.., word, last] if word.kind == Kind::Disk && last.is("?-") && !before_verb => Lead::Sentence,
        [.., last] if last.is(":?!.=]|)-;") || last.is(",") && before_verb => Lead::Apart,
        [.., last] if matches!(last.kind, Kind::Arrow | Kind::Ellipsis | Kind::Stacks) => Lead::Apart,
        _ => Lead::Sentence,
    }
}

/// The step that a line begins with, as in "3." or "Step 3:".
pub(crate) fn step(tokens: &[Token]) -> Option<(Slot, Numbering)> {
    let mut words = tokens.iter().filter(|it| !matches!(it.kind, Kind::Mark(_) | Kind::Arrow));
    let first = *words.next()?;
    let (number, numbering) = match first.kind {
        Kind::Step | Kind::Verb => (*words.next()?, Numbering::Worded),
        _ => (first, Numbering::Plain),
    };
    let is_marked = tokens.iter().any(|it| it.start >= number.end && it.is(".):-]/|"));
    Some((Slot::of(number).filter(|it| it.label.number().is_some() && is_marked)?, numbering))
}

fn number(written: &mut Written, before: &[Token]) {
    if let Some((step, numbering)) = step(before) {
        (written.step, written.form.numbering) = (step, numbering);
        written.guess.disk_or_step &= written.form.style != Style::Labels;
    } else if before.last().is_some_and(|it| it.kind == Kind::Step) {
        if written.guess.disk_or_step && !written.step.is_said() {
            (written.step, written.guess.disk_or_step) = (std::mem::take(&mut written.disk), false);
        }
        written.form.numbering = Numbering::Worded;
    }
}

fn mention(written: &Written, first: Token, before: &[Token], after: &[Token]) -> Mention {
    let clause = before.iter().rev().take_while(|it| !it.is(".!?;"));
    let has = |kind| clause.clone().any(|it| it.kind == kind);
    let has_verb = has(Kind::Verb) || first.kind == Kind::From;
    let is_outline = (has(Kind::Disks) || has(Kind::Peg)) && has_verb || first.is("(");
    match written.form.style {
        Style::Labels => Mention::Labels,
        _ if !written.disk.is_said() && is_outline => Mention::Outline,
        _ if has(Kind::Modal) || has(Kind::To) || after.last().is_some_and(|it| it.is(":")) => {
            Mention::Plan
        }
        _ => Mention::Plain,
    }
}

/// Whether a move goes on to a second target, as in "A -> B -> C", "B/C" or "B or C".
fn is_forked(after: &[Token], next_phrase: Option<usize>) -> bool {
    let [joint, next, ..] = *after else { return false };
    (matches!(joint.kind, Kind::Arrow | Kind::Or) || joint.is("/"))
        && (next.label().is_some() || next.kind == Kind::Peg)
        && !(joint.is("/") && next_phrase == Some(1))
}

/// Adds the tokens between two phrases: the brackets of lists, any ellipsis and any other text.
fn between(tokens: &[Token], leads_line: bool, items: &mut Vec<Item>) {
    let mut start = 0;
    let mut text_before = |end: usize, items: &mut Vec<Item>| {
        let part = &tokens[std::mem::replace(&mut start, end + 1)..end];
        let is_text = |it: &Token| !matches!(it.kind, Kind::Mark(_) | Kind::Arrow | Kind::Stacks);
        let is_numbering = is_clean(part)
            && (leads_line || step(part).is_some() || part.iter().all(|it| it.label().is_none()))
            && (leads_line || part.iter().all(|it| it.kind != Kind::Junk));
        if let Some(dots) = part.iter().find(|it| it.kind == Kind::Ellipsis).filter(|_| elides(part))
        {
            items.push(Item::Ellipsis(Span::of(&[*dots])));
        } else if part.iter().any(is_text) && !is_numbering {
            items.push(Item::Remark(Span::of(part)));
        }
    };
    for (at, item) in list_brackets(tokens) {
        text_before(at, items);
        items.push(item);
    }
    text_before(tokens.len(), items);
}

/// Dots that stand for moves begin their passage or end "and so on"; others only trail off.
pub(crate) fn elides(tokens: &[Token]) -> bool {
    let first_word = tokens.iter().find(|it| !matches!(it.kind, Kind::Mark(_) | Kind::Then));
    first_word.is_some_and(|it| it.kind == Kind::Ellipsis)
}

/// The square brackets that have no partner among these tokens, and so stand around moves.
fn list_brackets(tokens: &[Token]) -> Vec<(usize, Item)> {
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate().filter(|(_, it)| it.is("[]")) {
        let span = Span::of(&[*token]);
        match found.last() {
            _ if token.is("[") => found.push((at, Item::Open(span))),
            Some((_, Item::Open(_))) => drop(found.pop()),
            _ => found.push((at, Item::Close(span))),
        }
    }
    found
}
