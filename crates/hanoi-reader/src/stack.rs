//! Finds the disks on pegs in a line, so that a board is never taken for a move.

use std::ops::Range;

use crate::{
    context::Context,
    item::{Slot, Span, Stack},
    label::{Family, Label},
    token::{self, Kind, Token},
};

/// Replaces the stacks in a line with one token for each run of them, and gives them.
pub(crate) fn take(tokens: &mut Vec<Token>, context: &Context) -> Vec<Stack> {
    let (mut found, mut kept, mut at) = (Vec::new(), 0, 0);
    if !tokens.iter().any(|it| it.is("[(:=")) {
        return found;
    }
    while at < tokens.len() {
        // A word for "peg" in another language may stand before the label.
        let is_plain = tokens[at].label().is_some_and(Label::is_plain);
        let is_lead = |it: &Token| it.is("-+|{") || it.kind == Kind::Word && is_plain;
        let begins_line = kept < 3 && tokens[..kept].iter().all(is_lead);
        let found_here = run(&tokens[at..], begins_line, context).or_else(|passed| {
            described(&tokens[..kept], &tokens[at..]).map(|it| (Vec::new(), it)).ok_or(passed)
        });
        match found_here {
            Ok((stacks, length)) => {
                let Span { start, end } = Span::of(&tokens[at..at + length]);
                tokens[kept] = Token { kind: Kind::Stacks, start, end, is_quoted: false };
                found.extend(stacks);
                (kept, at) = (kept + 1, at + length);
            }
            Err(length) => {
                tokens.copy_within(at..at + length, kept);
                (kept, at) = (kept + length, at + length);
            }
        }
    }
    tokens.truncate(kept);
    found
}

/// The stacks that the tokens begin with and their length, or else how many tokens to pass.
fn run(
    tokens: &[Token],
    begins_line: bool,
    context: &Context,
) -> Result<(Vec<Stack>, usize), usize> {
    let pegs = usize::from(context.options.pegs);
    let is_labelled = label(tokens).is_some();
    let (mut parts, mut count, mut end) = (Vec::new(), 0, 0);
    let mut at = 0;
    while let Some((peg, values)) = part(tokens, at, is_labelled) {
        (count, end) = (count + 1, values.end);
        at = end + usize::from(tokens.get(end).is_some_and(|it| it.is(",;|/")));
        if count <= pegs {
            parts.push((peg, values));
        }
    }
    let stack =
        |(peg, values): (Slot, Range<usize>)| Stack { peg, disks: numbers(&tokens[values]) };
    let stacks: Vec<_> = parts.into_iter().map(stack).collect();
    let is_board = match is_labelled {
        // "1: 2 3" may be a move, and so may the end of "from A to C: [1, 0, 2]".
        true if count == pegs && holds_each_disk(&stacks, context) => true,
        true => {
            (count == pegs
                || begins_line && count == 1 && tokens[end..].iter().all(|it| it.is(",;.|}")))
                && (tokens[0].kind == Kind::Peg
                    || !matches!(stacks[0].peg.label, Label::Number(_))
                    || count == pegs && stacks.iter().any(|it| it.disks.len() < 2))
        }
        false => {
            let has_short = stacks.iter().any(|it| it.disks.len() < 2);
            let has_zero = stacks.iter().any(|it| it.disks.contains(&0));
            count == pegs && (has_short && !has_zero || holds_each_disk(&stacks, context))
        }
    };
    if is_board { Ok((stacks, end)) } else { Err(if is_labelled { 1 } else { end.max(1) }) }
}

/// The length of what a sentence says is on one peg: "peg 0 now has [3, 2]", or "Peg 0: [3, 2, 1]"
/// with more words on its line. In "to peg 2: [1, 0, 2]" the peg and the brackets are a move's.
fn described(before: &[Token], tokens: &[Token]) -> Option<usize> {
    let [peg, name, rest @ ..] = tokens else { return None };
    (peg.kind == Kind::Peg && name.label().is_some_and(Label::is_plain)).then_some(())?;
    let is_link = |it: &&Token| matches!(it.kind, Kind::Then | Kind::Statement) || it.is(":");
    let link = rest.iter().take_while(is_link).count();
    let (_, values) = part(rest, link, false).filter(|_| link > 0)?;
    let disks = numbers(&rest[values.clone()]);
    let mut clause = before.iter().rev().take_while(|it| !it.is(".!?;"));
    let may_be_move = rest[link - 1].is(":")
        && clause.any(|it| matches!(it.kind, Kind::Verb | Kind::To | Kind::From | Kind::Arrow));
    let is_stack = disks.is_sorted_by(|a, b| a > b) && !disks.contains(&0);
    (is_stack && !may_be_move).then_some(2 + values.end)
}

/// One stack from this place on: its peg, and the tokens of its disks.
fn part(tokens: &[Token], at: usize, is_labelled: bool) -> Option<(Slot, Range<usize>)> {
    let (peg, length, has_colon) =
        if is_labelled { label(&tokens[at..])? } else { Default::default() };
    let (start, rest) = (at + length, &tokens[at + length..]);
    let is_value = |it: &Token| it.is_number() || it.is(",");
    if rest.first().is_some_and(|it| it.is("[(")) {
        let count = rest[1..].iter().take_while(|it| is_value(it)).count();
        return rest.get(count + 1)?.is("])").then_some((peg, start..start + count + 2));
    }
    let is_bare_value = |at: &usize| {
        let it = &rest[*at];
        (is_value(it)
            || it.is("-")
            || matches!(it.kind, Kind::Disk | Kind::Disks | Kind::Filler | Kind::Junk))
            && label(&rest[*at..]).is_none_or(|(_, _, has_colon)| !has_colon)
    };
    let count = (0..rest.len()).take_while(is_bare_value).count();
    // "1-3" would be a move.
    let is_range = count > 1
        && rest[..count].iter().any(|it| it.is("-"))
        && !numbers(&rest[..count]).is_empty();
    (has_colon && !is_range).then_some((peg, start..start + count))
}

/// "Peg A (the source):" and the like: the peg, the number of tokens, and whether a colon ends it.
fn label(tokens: &[Token]) -> Option<(Slot, usize, bool)> {
    let mut at = usize::from(tokens.first()?.kind == Kind::Peg);
    let peg = Slot::of(*tokens.get(at)?)?;
    let is_peg = peg.label.family() != Family::DiskNames && !matches!(peg.label, Label::Ordinal(_));
    at += match tokens[at + 1..] {
        [open, word, close, ..] if open.is("(") && close.is(")") && !word.is(",") => 4,
        [word, colon, ..]
            if (word.kind == Kind::Peg || word.kind == Kind::Word && peg.label.is_plain())
                && colon.is(":") =>
        {
            2
        }
        _ => 1,
    };
    let next = tokens.get(at).filter(|_| is_peg)?;
    let has_colon = next.is(":=");
    (has_colon || next.is("[") && peg.label.number().is_none()).then_some((
        peg,
        at + usize::from(has_colon),
        has_colon,
    ))
}

/// Zeros at the end only fill a row up.
fn numbers(tokens: &[Token]) -> Vec<u32> {
    let mut numbers: Vec<_> = tokens.iter().filter_map(|it| it.label()?.number()).collect();
    if !tokens.first().is_some_and(|it| it.is("[(")) {
        numbers.truncate(numbers.iter().rposition(|&it| it > 0).map_or(0, |last| last + 1));
    }
    numbers
}

fn holds_each_disk(stacks: &[Stack], context: &Context) -> bool {
    whole_size(stacks) == Some(context.options.disks())
}

/// The number of disks, if the stacks hold each from 1 up to that once.
fn whole_size(stacks: &[Stack]) -> Option<u32> {
    let mut disks: Vec<_> = stacks.iter().flat_map(|it| it.disks.iter().copied()).collect();
    disks.sort_unstable();
    let size = disks.len() as u32;
    disks.into_iter().eq(1..=size).then_some(size)
}

/// A board that is numbers between bars, such as `3 2 | - | 1`. If each peg has one disk it could
/// be a move, so then it has to follow another.
pub(crate) fn between_bars(
    tokens: &[Token],
    follows: bool,
    context: &Context,
) -> Option<Vec<Stack>> {
    let is_part = |it: &Token| it.is("|,-") || it.is_number();
    (tokens.iter().all(is_part) && tokens.iter().any(|it| it.is("|"))).then_some(())?;
    let stack = |cell: &[Token]| Stack { peg: Slot::default(), disks: numbers(cell) };
    let stacks: Vec<_> = tokens.split(|it| it.is("|")).map(stack).collect();
    let is_whole =
        stacks.len() == usize::from(context.options.pegs) && holds_each_disk(&stacks, context);
    (is_whole && (follows || stacks.iter().any(|it| it.disks.len() != 1))).then_some(stacks)
}

/// A board with a line for each peg, where no line alone shows that it is a stack: `0: 3 2`,
/// `| 3 2`, `A=> 3 2` or `[3, 2]`. It begins with the first of `tokens`. Also gives where it ends.
pub(crate) fn over_lines(
    tokens: &[Token],
    rest: Range<usize>,
    context: &Context,
) -> Option<(Vec<Stack>, Span, usize)> {
    let read = |tokens: &[Token]| {
        let (peg, values) = match tokens {
            [bar, values @ ..] if bar.is("|") => (Slot::default(), values),
            [peg, colon, values @ ..]
                if colon.is(":")
                    || colon.kind == Kind::Arrow
                        && matches!(peg.kind, Kind::Label(Label::Letter(_))) =>
            {
                (Slot::of(*peg)?, values)
            }
            [peg, list @ ..] if peg.is_number() => (Slot::of(*peg)?, inside(list)?),
            list => (Slot::default(), inside(list)?),
        };
        let is_value = |it: &Token| it.is("[],") || it.is_number();
        values.iter().all(is_value).then(|| Stack { peg, disks: numbers(values) })
    };
    // No board has a disk 0, so most lists of moves are ruled out before any more lines are read.
    let is_first = |it: &Stack| {
        matches!(it.peg.label, Label::Unsaid | Label::Number(0 | 1) | Label::Letter(0))
            && !it.disks.contains(&0)
    };
    let mut stacks = vec![read(tokens).filter(is_first)?];
    let (mut span, mut at, mut line) = (Span::of(tokens), rest.start, Vec::new());
    while stacks.len() < context.options.pegs.into() {
        at = token::read_line(context.text, at..rest.end, context.options, &mut line).1;
        stacks.push(read(&line).filter(|new| match new.peg.is_said() {
            true => stacks.iter().all(|it| it.peg.label != new.peg.label),
            false => line[0].kind == tokens[0].kind,
        })?);
        span = span.to(Span::of(&line));
    }
    // Lists with no number twice are no moves, even if they are a board of another puzzle.
    let size = whole_size(&stacks)?;
    (size == context.options.disks() || inside(tokens).is_some()).then_some((stacks, span, at))
}

/// What one pair of brackets around all the tokens holds.
fn inside(tokens: &[Token]) -> Option<&[Token]> {
    let [open, values @ .., close] = tokens else { return None };
    (open.is("[({") && close.is("])}") && !values.iter().any(|it| it.is("[]"))).then_some(values)
}

/// Positions written as words with a peg for each disk, the largest first, such as `AAC` or `002`.
///
/// Two letters could be a move and digits could be any number, so a list of those has to begin with
/// the start. `zero` remembers the sign for the first peg in such a list.
pub(crate) fn words(
    line: Span,
    zero: &mut Option<u8>,
    context: &Context,
) -> Option<Vec<(Span, Vec<Stack>)>> {
    let (options, text) = (context.options, context.slice(line));
    let from = text.rfind(':').map_or(0, |colon| colon + 1);
    let all = text[from..].split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let first = all.clone().next().filter(|it| it.len() == options.start.len() && it.len() > 1)?;
    let is_start = |zero: &u8| {
        options.source.is_some()
            && first.bytes().rev().eq(options.start.iter().map(|peg| peg + zero))
    };
    let letters = Some(b'A').filter(|_| first.len() > 2);
    let sign = [b'A', b'0', b'1'].into_iter().find(is_start);
    let sign = zero.or(sign).or(letters)?;
    let board = |word: &str| {
        let mut stacks =
            vec![Stack { peg: Slot::default(), disks: Vec::new() }; options.pegs.into()];
        for (disk, byte) in (1..=options.disks()).rev().zip(word.bytes()) {
            stacks.get_mut(usize::from(byte.checked_sub(sign)?))?.disks.push(disk);
        }
        let start = word.as_ptr().addr() - context.text.as_ptr().addr();
        (word.len() == first.len()).then(|| (Span::from(start..start + word.len()), stacks))
    };
    let boards = all.map(board).collect::<Option<_>>()?;
    *zero = Some(sign);
    Some(boards)
}
