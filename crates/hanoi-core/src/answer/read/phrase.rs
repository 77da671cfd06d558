//! Moves in words or with an arrow: "Move disk 1 from peg A to peg C", "A → C".

use super::cues::names_several_disks;
use super::line::{Form, Likeness};
use super::token::Token::{self, Arrow, BackArrow, Letter, Mark, Number, Word as W};
use super::word::Word::*;
use crate::answer::written::Written;

/// No move takes more tokens than this, remarks in parentheses included.
pub(super) const LONGEST: usize = 48;

const A: u8 = 0;
const D: u8 = b'D' - b'A';
const M: u8 = b'M' - b'A';
const P: u8 = b'P' - b'A';
const R: u8 = b'R' - b'A';
const T: u8 = b'T' - b'A';

/// Makes a move of two labels, unless one is a letter and the other a number.
pub(super) fn between(disk: Option<u32>, source: Token, target: Token) -> Option<Written> {
    let (source, target, numbered) = match (source, target) {
        (Number(source), Number(target)) => (source, target, true),
        (Letter(source), Letter(target)) => (source.into(), target.into(), false),
        _ => return None,
    };
    Some(Written { disk, source, target, numbered })
}

/// The move that `tokens` begin with, and how many of them it takes.
pub(super) fn phrase(tokens: &[Token]) -> Option<(Written, Form, usize)> {
    let tokens = &tokens[..tokens.len().min(LONGEST)];
    let mut rest = Cursor(tokens);
    let verb = rest.eat(|token| matches!(token, W(Move | Verb)));
    let mut disk = rest.disk()?;
    if rest.0.len() + usize::from(verb) < tokens.len() {
        rest.skip(|token| {
            matches!(
                token,
                Mark(b':' | b',' | b'-' | b'|' | b'(') | W(Move | Moves | Verb | Filler)
            )
        });
    }

    let (source, target, form) = if verb && rest.keyword(|token| token == W(To)) {
        let target = rest.peg()?;
        rest.keyword(|token| token == W(From)).then_some(())?;
        (rest.peg()?, target, Form::Sentence)
    } else {
        let from = rest.keyword(|token| token == W(From))
            || ((verb || disk.is_some()) && rest.key(W(Source)));
        let first = rest.peg()?;
        if from {
            rest.skip(|token| matches!(token, Mark(b',') | W(And | Move | Verb | Filler)));
        }
        if rest.keyword(|token| token == W(To) || (from && token == W(On)))
            || (from && rest.key(W(Target)))
        {
            (first, rest.peg()?, Form::Sentence)
        } else if rest.eat(|token| token == Arrow) {
            (first, rest.peg()?, Form::Arrow)
        } else {
            rest.eat(|token| token == BackArrow).then_some(())?;
            (rest.peg()?, first, Form::Arrow)
        }
    };

    match *rest.0 {
        // Cut off inside the word "peg".
        [] if target == Letter(P)
            && tokens.contains(&W(Peg))
            && tokens[tokens.len() - 2] == W(To) =>
        {
            return None;
        }
        [W(Or), label, ..] | [W(Or), W(Peg), label, ..] if label.is_label() => return None,
        [Mark(b'('), W(Disk), Number(named), Mark(b')'), ..] if disk.is_none() => {
            (disk, rest.0) = (Some(named), &rest.0[4..]);
        }
        [Mark(b':' | b',' | b'-'), W(Disk), Number(named)] if disk.is_none() => {
            (disk, rest.0) = (Some(named), &[])
        }
        _ => {}
    }
    Some((between(disk, source, target)?, form, tokens.len() - rest.0.len()))
}

/// The length of a route such as `A → B → C`, which describes a cycle and is not a move.
pub(super) fn route(tokens: &[Token]) -> Option<usize> {
    let hops =
        tokens.chunks_exact(2).take_while(|hop| hop[0].is_label() && hop[1] == Arrow).count();
    let last = &tokens[2 * hops..];
    let ends = match last {
        [_, Mark(b':' | b'=' | b'['), ..] => false,
        [label, ..] => label.is_label() || hops > 2,
        [] => hops > 2,
    };
    (hops >= 2 && ends).then_some(2 * hops + last.len().min(1))
}

/// How much a clause that holds no readable move looks like one, and whether it is only cut off.
pub(super) fn likeness(clause: &[Token], ends_line: bool) -> Option<(Likeness, bool)> {
    if clause.len() > LONGEST || (0..clause.len()).any(|at| names_several_disks(&clause[at..])) {
        return None;
    }
    let count = |test: fn(&Token) -> bool| clause.iter().filter(|token| test(token)).count();
    let labels = count(|token| token.is_label());
    let links = count(|token| matches!(token, W(From | To) | Arrow));
    let unknown = count(|token| *token == W(Other));
    let cut = || ends_line && is_beginning(clause);
    let likeness = match clause {
        _ if clause.contains(&W(Is)) => return None,
        [W(Move | Verb), W(Disk), Number(_) | Token::Decimal, ..] => Likeness::Sure,
        [W(Move | Verb), W(Disk), ..] if labels > 0 && links > 0 => Likeness::Sure,
        [W(Disk), Number(_), W(From | To) | Arrow, ..] if unknown == 0 => Likeness::Close,
        [W(Move | Stub), ..] if cut() => return Some((Likeness::Close, true)),
        [Letter(M)] if ends_line => return Some((Likeness::Close, true)),
        [W(Move), W(Filler), ..] if unknown == 0 => Likeness::Close,
        [W(Move), Number(_), W(next), ..] if !matches!(next, From | To) => return None,
        [W(Move | Verb), ..] if labels > 0 && links > 0 && unknown <= 4 => Likeness::Close,
        [_, W(Disk) | Number(_), ..] | [W(From), ..] if labels > 1 && links > 1 && unknown <= 2 => {
            Likeness::Close
        }
        [label, Arrow, ..] | [.., Arrow, label] if label.is_label() && clause.len() <= 4 => {
            Likeness::Close
        }
        _ => return None,
    };
    Some((likeness, cut()))
}

/// Whether more tokens could complete a move.
fn is_beginning(clause: &[Token]) -> bool {
    let whole = match clause {
        [whole @ .., W(Stub) | Token::Ellipsis] => whole,
        [whole @ .., Letter(letter)] if b"DFPRT".contains(&(letter + b'A')) => whole,
        _ => clause,
    };
    let completes = |label| {
        let ending = [W(Disk), Number(1), W(From), W(Peg), label, W(To), W(Peg), label];
        (0..ending.len()).any(|from| {
            let completed = [whole, &ending[from..]].concat();
            phrase(&completed).is_some_and(|(.., length)| length == completed.len())
        })
    };
    whole.len() < 12 && !whole.contains(&W(Other)) && (completes(Number(1)) || completes(Letter(A)))
}

/// The peg that a table cell or the value of a field names, and how many tokens that takes.
pub(super) fn peg(tokens: &[Token]) -> Option<(Token, usize)> {
    let mut rest = Cursor(tokens);
    rest.peg().map(|label| (label, tokens.len() - rest.0.len()))
}

struct Cursor<'a>(&'a [Token]);

impl Cursor<'_> {
    fn eat(&mut self, test: impl Fn(Token) -> bool) -> bool {
        let found = self.0.first().is_some_and(|&token| test(token));
        self.0 = &self.0[usize::from(found)..];
        found
    }

    fn skip(&mut self, test: impl Fn(Token) -> bool) {
        while self.eat(&test) {}
    }

    /// A word, which may be written as a key: `from`, `from:`, `from_peg=`.
    fn keyword(&mut self, test: impl Fn(Token) -> bool) -> bool {
        self.0.first().is_some_and(|&word| test(word) && self.key(word)) || self.eat(test)
    }

    fn key(&mut self, word: Token) -> bool {
        match self.0 {
            [first, Mark(b':' | b'='), rest @ ..]
            | [first, W(Peg), Mark(b':' | b'='), rest @ ..]
                if *first == word =>
            {
                self.0 = rest;
                true
            }
            _ => false,
        }
    }

    /// A remark in parentheses, such as "(the smallest)".
    fn remark(&mut self) {
        if let [Mark(b'('), W(first), ..] | [Mark(b'('), Letter(A), W(first @ (Size | Other)), ..] =
            self.0
            && !matches!(first, Disk | Peg | From | Move)
            && let Some(end) = self.0.iter().position(|&token| token == Mark(b')'))
        {
            self.0 = &self.0[end + 1..];
        }
    }

    /// The disk's number, if it is given. `None` where a disk is named in a way that cannot be read.
    fn disk(&mut self) -> Option<Option<u32>> {
        if let [Number(disk), rest @ ..] | [Letter(D), Number(disk), rest @ ..] = self.0
            && (rest.first() == Some(&W(From)) || self.0[0] == Letter(D))
        {
            self.0 = rest;
            return Some(Some(*disk));
        }
        let mut ahead = Cursor(self.0);
        ahead.eat(|token| matches!(token, W(Filler) | Letter(A) | Number(1)));
        let smallest = ahead.eat(|token| token == W(Smallest));
        ahead.skip(|token| {
            matches!(token, W(Size | Largest | Smallest | Side(1) | Then) | Mark(b'-'))
        });
        if !ahead.eat(|token| token == W(Disk)) {
            return Some(None);
        }
        ahead.skip(|token| matches!(token, W(Filler) | Mark(b'#' | b':' | b'=')));
        let (disk, rest) = match ahead.0 {
            [Number(disk), rest @ ..]
            | [Letter(D), Number(disk), rest @ ..]
            | [Mark(b'('), Number(disk), Mark(b')'), rest @ ..]
            | [Mark(b'('), W(Disk | Filler), Number(disk), Mark(b')'), rest @ ..] => {
                (Some(*disk), rest)
            }
            // "Move disk A to C" may name the disk by a letter.
            [Letter(_), W(To | From), ..] => return None,
            rest => (smallest.then_some(1), rest),
        };
        self.0 = rest;
        self.remark();
        Some(disk)
    }

    fn peg(&mut self) -> Option<Token> {
        self.eat(|token| token == W(Filler));
        self.eat(|token| matches!(token, W(Source | Target | Spare)));
        self.eat(|token| token == W(Peg));
        self.eat(|token| matches!(token, Mark(b'#') | W(Filler)));
        let (label, rest) = match self.0 {
            [Letter(P | R | T), label @ Number(_), rest @ ..] => (*label, rest),
            [W(Side(side)), W(Peg), rest @ ..] | [W(Side(side)), rest @ ..] => {
                (Letter(*side), rest)
            }
            [label, rest @ ..] if label.is_label() => (*label, rest),
            [Mark(b'(' | b'['), label, Mark(b')' | b']'), rest @ ..] if label.is_label() => {
                (*label, rest)
            }
            _ => return None,
        };
        self.0 = rest;
        self.remark();
        Some(label)
    }
}
