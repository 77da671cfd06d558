//! Moves written as bare labels, in brackets or not, and the positions that look like them.

use super::phrase::{self, between};
use super::token::Token::{
    self, Capitals, Comment, Decimal, Ellipsis, Letter, Mark, Number, Word as W,
};
use super::token::digits;
use super::word::Word;
use crate::answer::written::Written;

/// The most tokens that are searched for the end of a position.
pub(super) const LONGEST_POSITION: usize = 192;

/// The most tokens that are searched for the end of a tuple.
const LONGEST_TUPLE: usize = 24;

pub(super) enum Bracket {
    Move(Written),
    /// Closed, but not a move. Without a number in it, it may be a header or a template.
    Broken {
        has_number: bool,
    },
    /// The start of a tuple, and then something else.
    Cut,
    /// The start of a tuple, and then the end of the line.
    Unfinished,
}

fn closer(opener: Token) -> Option<Token> {
    match opener {
        Mark(b'[') => Some(Mark(b']')),
        Mark(b'(') => Some(Mark(b')')),
        Mark(b'{') => Some(Mark(b'}')),
        _ => None,
    }
}

fn of_labels(labels: &[Token]) -> Option<Written> {
    match *labels {
        [source, target] => between(None, source, target),
        // The first of four is the number of the move.
        [Number(disk), source, target] | [Number(_), Number(disk), source @ Letter(_), target] => {
            between(Some(disk), source, target)
        }
        _ => None,
    }
}

/// The tuple that `tokens` begin with, and how many of them it takes.
pub(super) fn tuple(tokens: &[Token]) -> Option<(Bracket, usize)> {
    let closer = closer(*tokens.first()?)?;
    // A list of pairs, as in ["1 3", "1 2"].
    if let [_, first, second, Mark(b','), third, fourth, ..] = tokens
        && [first, second, third, fourth].iter().all(|token| token.is_label())
    {
        return None;
    }
    let mut labels = [Decimal; 3];
    let (mut count, mut odd, mut words) = (0, false, 0);
    for (at, &token) in tokens.iter().enumerate().take(LONGEST_TUPLE).skip(1) {
        match token {
            Number(_) | Letter(_) => {
                labels[count.min(2)] = token;
                count += 1;
            }
            Mark(b',' | b';') | W(Word::Disk | Word::Peg) => {}
            _ if token == closer => {
                let has_number =
                    tokens[..at].iter().any(|token| matches!(token, Number(_) | Decimal));
                let is_remark = words > 0 && !tokens[..at].contains(&Mark(b','));
                return match labels.get(..count).and_then(of_labels) {
                    Some(written) if !odd => Some((Bracket::Move(written), at + 1)),
                    _ if at == 1 || is_remark => None,
                    _ => Some((Bracket::Broken { has_number }, at + 1)),
                };
            }
            W(Word::To) | Token::Arrow if count > 0 => return None,
            Capitals(..) if at == 1 => return None,
            W(_) | Capitals(..) => (odd, words) = (true, words + 1),
            Decimal | Mark(b'-' | b'?' | b'+' | b'.' | b'/') => odd = true,
            _ => break,
        }
    }
    let start = 1 + tokens[1..]
        .iter()
        .take(7)
        .take_while(|token| token.is_label() || **token == Mark(b','))
        .count();
    match tokens {
        [_, Number(_) | Letter(_), ..] if start == tokens.len() => {
            Some((Bracket::Unfinished, start))
        }
        [_, Number(_), Mark(b',') | W(_), ..] if !matches!(tokens[2], W(Word::To | Word::From)) => {
            Some((Bracket::Cut, start))
        }
        _ => None,
    }
}

/// A move in words or with an arrow that has a pair of brackets to itself.
pub(super) fn wrapped(tokens: &[Token]) -> Option<(Written, super::line::Form, usize)> {
    let closer = closer(*tokens.first()?)?;
    let (disk, start) = match tokens {
        [_, Number(disk), Mark(b',' | b':'), ..] => (Some(*disk), 3),
        _ => (None, 1),
    };
    let (written, form, length) = phrase::phrase(&tokens[start..])?;
    let written = Written { disk: written.disk.or(disk), ..written };
    (tokens.get(start + length) == Some(&closer)).then_some((written, form, start + length + 1))
}

/// The length of the position that `tokens` begin with: three or more stacks, of which one is
/// empty or no two share a disk. No list of moves is like that, since moves share pegs.
pub(super) fn position(tokens: &[Token], pegs: usize) -> Option<usize> {
    let tokens = &tokens[..tokens.len().min(LONGEST_POSITION)];
    let enclosed = closer(*tokens.get(1)?).is_some();
    let mut rest = &tokens[usize::from(enclosed)..];
    let (mut stacks, mut seen, mut repeats, mut has_empty) = (0, 0_u128, false, false);
    while let Some(closer) = rest.first().and_then(|&opener| closer(opener)) {
        let inside = rest[1..]
            .iter()
            .take_while(|token| matches!(token, Number(_) | Mark(b',') | Ellipsis))
            .count();
        if rest.get(1 + inside) != Some(&closer) || stacks == pegs {
            return None;
        }
        for token in &rest[1..=inside] {
            if let Number(disk) = token {
                repeats |= *disk == 0 || seen >> (disk % 128) & 1 == 1;
                seen |= 1 << (disk % 128);
            }
        }
        (stacks, has_empty) = (stacks + 1, has_empty || inside == 0);
        rest = &rest[inside + 2..];
        rest =
            rest.strip_prefix(&[Mark(b',')]).or(rest.strip_prefix(&[Mark(b'|')])).unwrap_or(rest);
    }
    if enclosed {
        rest = rest.strip_prefix(&[closer(tokens[0])?])?;
    }
    (stacks >= 3 && (has_empty || !repeats)).then_some(tokens.len() - rest.len())
}

/// A few labels without brackets, as in `1 3`, `1,A,C`, `A-C` and `AC`.
pub(super) fn row(tokens: &[Token], pegs: usize) -> Option<(Written, usize)> {
    if let [Capitals(source, target), rest @ ..] = tokens {
        let fits = usize::from(*source.max(target)) < pegs && source != target;
        let ends = matches!(rest, [] | [Capitals(..) | Mark(b',' | b';' | b'.' | b']'), ..]);
        return between(None, Letter(*source), Letter(*target))
            .filter(|_| fits && ends)
            .map(|found| (found, 1));
    }
    let separator = match tokens {
        [first, second, ..] if first.is_label() && second.is_label() => None,
        [first, mark @ Mark(b',' | b';' | b'|' | b'-' | b'/'), ..] if first.is_label() => {
            Some(*mark)
        }
        _ => return None,
    };
    let mut labels = [tokens[0]; 4];
    let (mut count, mut rest) = (1, &tokens[1..]);
    loop {
        let (label, after) = match (separator, rest) {
            (None, [label, after @ ..]) if label.is_label() => (label, after),
            (Some(separator), [mark, label, after @ ..])
                if *mark == separator && label.is_label() =>
            {
                (label, after)
            }
            _ => break,
        };
        *labels.get_mut(count)? = *label;
        (count, rest) = (count + 1, after);
    }
    let ends = match rest {
        [] | [Comment | Mark(b'#' | b'('), ..] | [Mark(b'.' | b']' | b'}')] => true,
        [Mark(b',' | b';' | b'|' | b'/'), next @ ..] => {
            !matches!(next, [W(_) | Mark(b'-' | b'?') | Decimal, ..])
        }
        [label, ..] => label.is_label() && separator.is_some(),
    };
    // "1,023" is a count of moves.
    let is_count = matches!(labels[..count], [Number(_), Number(100..)]);
    of_labels(&labels[..count])
        .filter(|_| ends && !is_count)
        .map(|written| (written, tokens.len() - rest.len()))
}

/// Reads `[1,0,2],` straight from the bytes, since a long list on one line is nothing else.
#[inline]
pub(super) fn compact_triple(bytes: &[u8]) -> Option<(Written, usize)> {
    let mut rest = bytes.strip_prefix(b" ").unwrap_or(bytes).strip_prefix(b"[")?;
    let mut numbers = [0; 3];
    for (number, end) in numbers.iter_mut().zip(*b",,]") {
        rest = rest.strip_prefix(b" ").unwrap_or(rest);
        let length;
        (*number, length) = digits(rest);
        rest = rest[length..].strip_prefix(&[end]).filter(|_| length > 0)?;
    }
    let [disk, source, target] = numbers;
    let written = Written { disk: Some(disk), source, target, numbered: true };
    Some((written, bytes.len() - rest.strip_prefix(b",")?.len()))
}
