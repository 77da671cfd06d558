//! Rule 2 for one line: which of its phrases are moves, and which it only mentions.

use crate::{
    bare,
    context::Context,
    item::{Item, Mention, Numbering, Slot, Span, Style, Written},
    label::Label,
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
    /// "Move two disks:"
    Outline,
    /// "Do not", or the middle of a path such as `A → C → B → A`.
    Denial,
}

/// A phrase, and the index of its first token.
pub(crate) type Found = (usize, Phrase);

/// Adds what the line holds to the items.
pub(crate) fn read(tokens: &[Token], context: &Context, items: &mut Vec<Item>) {
    let mut phrases = find_phrases(tokens, context);
    if phrases.is_empty() {
        phrases = bare::find(tokens, context);
    }
    let is_like = |one: &Found, other: &Found| {
        let manner = |(at, Phrase { written, .. }): &Found| {
            (written.form.style, tokens[*at].is("("), written.target.label.number().is_some())
        };
        manner(one) == manner(other)
    };
    let is_chained = |one: &Found, other: &Found| {
        let joint = &tokens[one.0 + one.1.length..other.0];
        let is_path = |it: &Token| it.kind == Kind::Arrow && !tokens[other.0].is("([");
        // "I cannot move A to B, so I move A to C": the denial ends with its clause.
        let ends_denial =
            joint.iter().any(|it| it.is(".!?;") || it.kind == Kind::Then && joint[0].is(","))
                && tokens[..one.0].iter().rev().take(3).any(|it| it.kind == Kind::Not);
        is_like(one, other)
            && !ends_denial
            && is_clean(joint)
            && !joint.first().is_some_and(is_path)
    };
    let (mut end, mut count, mut last_move) = (0, 0, None);
    for chain in phrases.chunk_by(is_chained) {
        count += chain.len();
        let (first, last) = (&chain[0], &chain[chain.len() - 1]);
        let next = phrases.get(count).map_or(tokens.len(), |it| it.0);
        let (before, after) = (&tokens[end..first.0], &tokens[last.0 + last.1.length..next]);
        let lead = lead(before, &tokens[first.0..], end > 0, context);
        let is_move = match last_move {
            _ if opens_list(before) => is_list(chain, lead, after),
            None => is_list(chain, lead, after) && (end == 0 || lead != Lead::Clean),
            // A second move on the line is written like the first, or is plainly an instruction.
            Some(last) => {
                is_list(chain, lead, after) && (is_like(last, first) || first.1.is_instruction())
            }
        };
        for &(at, Phrase { mut written, length, .. }) in chain {
            let own = &tokens[end..at];
            between(own, end == 0, items);
            number(&mut written, own);
            end = at + length;
            written.has_company = at == first.0 && lead != Lead::Clean && last_move.is_none();
            written.form.is_heading = tokens[end..].last().is_some_and(|it| it.is(":"));
            items.push(match (is_move, is_forked(&tokens[end..], at < last.0)) {
                (true, true) => Item::Damaged(written.span.to(Span::of(&tokens[end..end + 2]))),
                (true, false) => Item::Move(written),
                (false, is_path) if is_path || lead == Lead::Denial => Item::Comment(written.span),
                (false, _) => Item::Mention(written, mention(&written, tokens[at], before, after)),
            });
        }
        last_move = Some(last).filter(|_| is_move).or(last_move);
    }
    // What follows a move in words is about that move.
    let rest = &tokens[end..];
    let is_worded = |it: &Found| matches!(it.1.written.form.style, Style::Sentence | Style::Arrow);
    let is_about_move = phrases.len() == 1 || rest.iter().any(|it| it.is_word());
    if !(phrases.last().is_some_and(is_worded) && is_about_move && list_brackets(rest).is_empty()) {
        between(rest, false, items);
    } else if rest.first().is_some_and(|it| it.is(",;")) && elides(rest) {
        items.push(Item::Ellipsis(Span::of(rest)));
    }
}

/// Whether these phrases, which only punctuation parts, are moves to be made.
fn is_list(chain: &[Found], lead: Lead, after: &[Token]) -> bool {
    let runs_on =
        |rest: &[Token]| rest.first().is_some_and(|it| it.is_word() || it.label().is_some());
    match (chain, lead) {
        (_, Lead::Denial) | ([_], Lead::Sentence | Lead::Outline) => false,
        ([(_, only)], Lead::Apart) if only.written.form.style == Style::Labels => false,
        // What stands before a list on its line is its title, such as the pegs of the task.
        ([_], Lead::Apart) if opens_list(after) => false,
        ([(_, only)], _) => only.is_instruction() || !runs_on(after),
        // "The moves are A → C, A → B." is a list, but "the moves (A → C, A → B) free it" is not.
        (_, Lead::Sentence) => {
            !runs_on(&after[usize::from(after.first().is_some_and(|it| it.is(")")))..])
        }
        _ => true,
    }
}

pub(crate) fn find_phrases(tokens: &[Token], context: &Context) -> Vec<Found> {
    let (mut phrases, mut at) = (Vec::new(), 0);
    // A move has a label, so most prose is not tried at all.
    let last_label = tokens.iter().rposition(|it| it.label().is_some());
    while last_label.is_some_and(|last| at <= last) {
        let is_negative =
            at > 0 && tokens[at - 1].is("-") && tokens[at - 1].end == tokens[at].start;
        let is_negative = is_negative && tokens[at].label().is_some();
        match phrase::parse(&tokens[at..], context.text).filter(|_| !is_negative) {
            // In "Enter your move: A -> C" the verb belongs to the prompt.
            Some(phrase) if ends_a_prompt(tokens, at, phrase.length) => at += 1,
            Some(phrase) => {
                phrases.push((at, phrase));
                at += phrase.length;
            }
            None => at += 1,
        }
    }
    phrases
}

/// Whether the phrase at this index begins amid other words, and has a colon or a `>` before its first value.
fn ends_a_prompt(tokens: &[Token], at: usize, length: usize) -> bool {
    let mut words =
        tokens[at..at + length].iter().take_while(|it| !it.label().is_some_and(Label::is_plain));
    let is_text = |it: &Token| it.is_word() || it.label().is_some_and(|it| !it.is_plain());
    let follows_word = at > 0 && is_text(&tokens[at - 1]);
    follows_word
        && tokens[at].kind != Kind::From
        && words.any(|it| it.is(":=") || it.kind == Kind::Arrow && it.end == it.start + 1)
}

fn is_clean(tokens: &[Token]) -> bool {
    let next = |at: usize| tokens.get(at + 1).copied();
    // As in "[3/7]".
    let numbers = tokens.iter().filter(|it| it.is_number());
    numbers.count() <= 2
        && tokens.iter().enumerate().all(|(at, token)| match token.kind {
            Kind::Label(Label::Number(_) | Label::Ordinal(_) | Label::Right) | Kind::Junk => {
                let is_ordinal = !matches!(token.kind, Kind::Label(Label::Number(_)) | Kind::Junk);
                next(at).is_some_and(|it| {
                    is_ordinal || !it.is(",") && (it.kind != Kind::Arrow || at > 0)
                })
            }
            // "a)" and "[x]"
            Kind::Label(Label::Letter(_)) => next(at).is_some_and(|it| it.is(".):]")),
            Kind::Label(_) => false,
            Kind::Word | Kind::Disk | Kind::Disks | Kind::Peg | Kind::Moves | Kind::Statement => {
                false
            }
            Kind::From | Kind::ForeignFrom | Kind::To | Kind::On | Kind::Of | Kind::Top => false,
            Kind::Or | Kind::Not | Kind::Modal | Kind::BackArrow => false,
            _ => true,
        })
}

/// `rest` begins with the phrase, which `follows` another on its line or does not.
fn lead(tokens: &[Token], rest: &[Token], follows: bool, context: &Context) -> Lead {
    let clause = || tokens.iter().rev().take_while(|it| !it.is(".!?;,"));
    let words = tokens.iter().rposition(|it| it.kind != Kind::Then && !it.is("[{"));
    // "Moving" after a comma only describes what came before.
    let is_verb = rest[0].kind == Kind::Verb && !rest[0].text(context.text).ends_with("ing");
    let is_first_verb =
        || tokens.iter().rev().take_while(|it| !it.is(".!?:")).all(|it| it.kind != Kind::Verb);
    let is_outline =
        || clause().skip_while(|it| it.kind != Kind::Disks).any(|it| it.kind == Kind::Verb);
    match &tokens[..words.map_or(0, |last| last + 1)] {
        [only] if only.kind == Kind::Arrow && follows && !rest[0].is("([") => Lead::Denial,
        // A sum, as in "= 8 - 1".
        [.., last]
            if last.is("^+%<=")
                && is_clean(tokens)
                && !follows
                && tokens.len() > usize::from(last.is("+")) =>
        {
            Lead::Sentence
        }
        _ if is_clean(tokens) => Lead::Clean,
        _ if clause()
            .take_while(|it| !it.is(":=") && it.kind != Kind::Arrow)
            .any(|it| it.kind == Kind::Not) =>
        {
            Lead::Denial
        }
        // What is left of a damaged move makes no sentence of the next.
        _ if follows && !tokens.iter().any(|it| it.is_word()) => Lead::Apart,
        _ if !is_verb && rest[0].kind != Kind::Disk && is_outline() => Lead::Outline,
        // The middle of a move: "a -> 1 -> c", or "Move disk ? from A to C".
        [.., label, arrow]
            if arrow.kind == Kind::Arrow && label.label().is_some_and(Label::is_plain) =>
        {
            Lead::Sentence
        }
        [.., word, last] if word.kind == Kind::Disk && last.is("?-") && !is_verb => Lead::Sentence,
        [.., last] if last.is(":?!.=]|)-;") || last.is(",") && is_verb && is_first_verb() => {
            Lead::Apart
        }
        [.., last] if matches!(last.kind, Kind::Arrow | Kind::Ellipsis | Kind::Stacks) => {
            Lead::Apart
        }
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
    // The numbering may follow a prompt.
    let prompt = before
        .iter()
        .rposition(|it| it.is_word() && !matches!(it.kind, Kind::Step | Kind::Verb | Kind::Then));
    let own = prompt.map_or(before, |last| {
        before[last..]
            .splitn(2, |it| it.is("?:=") || it.kind == Kind::Arrow)
            .nth(1)
            .unwrap_or_default()
    });
    if let Some((step, numbering)) = step(before).or_else(|| step(own)) {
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
    let has_verb = has(Kind::Verb) || matches!(first.kind, Kind::Verb | Kind::From);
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
fn is_forked(after: &[Token], is_chained: bool) -> bool {
    let [joint, next, ..] = *after else { return false };
    (matches!(joint.kind, Kind::Arrow | Kind::Or) || joint.is("/"))
        && (next.label().is_some() || next.kind == Kind::Peg)
        && !is_chained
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
        if let Some(dots) =
            part.iter().find(|it| it.kind == Kind::Ellipsis).filter(|_| elides(part))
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

fn opens_list(tokens: &[Token]) -> bool {
    matches!(list_brackets(tokens).last(), Some((_, Item::Open(_))))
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
