//! Makes one token of all the words for a disk or a peg, such as "the leftmost stick (A)".

use super::{
    token,
    token::Token::{self, Arrow, Bare, Capitals, Close, Disk, Mark, Open, Peg, Small, Word as W},
    tuple::inside,
    vocabulary::Word::{self, *},
};
use crate::answer::{
    Terms,
    clause::Cues,
    shape::Extent,
    written::{
        Label,
        Label::{Letter, Number},
        Size,
    },
};

const A: Label = Letter(0);
const D: Label = Letter(3);
const I: Label = Letter(8);
const N: Label = Letter(13);
const P: Label = Letter(15);
const R: Label = Letter(17);
const T: Label = Letter(19);

/// No more words than this come before "disk" or "peg", and no more stand in a gloss.
const MOST_WORDS: usize = 6;
const LONGEST_GLOSS: usize = 24;

/// A token that stands for several: how many, and which of them is its label.
type Fused = (Token, usize, usize);

struct Fuser<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    extents: Vec<Extent>,
}

/// The tokens of a text, and where each stands.
pub(super) fn read(text: &str, terms: &Terms) -> (Vec<Token>, Vec<Extent>) {
    let (tokens, extents) = token::split(text, terms);
    let mut all = (Vec::with_capacity(tokens.len()), Vec::with_capacity(tokens.len()));
    let (fuser, mut at) = (Fuser { text, tokens, extents }, 0);
    while at < fuser.tokens.len() {
        let (token, length, label) = fuser.next(at, all.0.last().copied());
        let parts = &fuser.extents[at..at + length];
        let wording = parts[0].wording.filter(|_| token.name().is_none() && token != Capitals);
        let (end, label) = (parts[length - 1].end, parts[label].start);
        all.1.push(Extent { end, label, wording, ..parts[0] });
        all.0.push(token);
        at += length;
    }
    all
}

impl Fuser<'_> {
    fn next(&self, at: usize, before: Option<Token>) -> Fused {
        let is_peg = matches!(before, Some(W(From | To) | Arrow));
        let near = || self.tokens[at.saturating_sub(8)..].iter().take(16);
        let fused = match (self.noun_at(at), &self.tokens[at..]) {
            // Among capitals, a small letter is a word.
            (fused @ (Small(_), ..), [_, Close | Mark(b'.'), ..]) if at <= 2 => fused,
            ((Small(_), ..), _) if !is_peg && near().any(|it| matches!(it, Bare(Letter(_)))) => {
                (W(Other), 1, 0)
            }
            (_, &[Open(_), inner @ (Bare(_) | Small(_) | W(Name(_))), Close, ..])
                if matches!(before, Some(W(From | To | Word::Peg))) =>
            {
                (inner, 3, 1)
            }
            (fused, _) => fused,
        };
        match fused.0 {
            Disk(_) | Peg(_) | Bare(Letter(_)) => self.glossed(at, fused).unwrap_or(fused),
            Bare(_) | Small(_) if is_peg => self.glossed(at, fused).unwrap_or(fused),
            _ => fused,
        }
    }

    fn noun_at(&self, at: usize) -> Fused {
        let tokens = &self.tokens[at..];
        special(tokens, self.touches_next(at)).or_else(|| noun(tokens)).unwrap_or((tokens[0], 1, 0))
    }

    /// As in `d1` and `d_{1}`.
    fn touches_next(&self, at: usize) -> bool {
        let between = |next: &Extent| &self.text[self.extents[at].end..next.start];
        matches!(self.extents.get(at + 1).map(between), Some("" | "_" | "_{"))
    }

    /// The noun with the remark in brackets after it, which says nothing unless it is a plainer
    /// name for the same thing. A move, its disk or the arguments of a call are no such remark.
    fn glossed(&self, at: usize, (token, length, label): Fused) -> Option<Fused> {
        let rest = &self.tokens[at + length..];
        let gloss =
            inside(rest, LONGEST_GLOSS).filter(|it| rest[0] == Open(b'(') && !it.is_empty())?;
        let (whole, (inner, inner_length, inner_label)) =
            (length + gloss.len() + 2, self.noun_at(at + length + 1));
        let better = |token| Some((token, whole, length + 1 + inner_label));
        let is_plain = |label| matches!(label, Number(_) | Letter(_) | Label::Disk(_));
        let is_move = gloss.iter().any(|it| matches!(it, W(From | To) | Arrow))
            || gloss.iter().filter(|it| it.label().is_some()).count() > 1;
        match (token, Some(inner).filter(|_| inner_length == gloss.len())) {
            (Disk(old), Some(Disk(new) | Bare(new @ Number(_)))) if !is_plain(old) => {
                better(Disk(new.as_disk()))
            }
            (Peg(old), Some(Peg(new) | Bare(new))) if !is_plain(old) && is_plain(new) => {
                better(Peg(new))
            }
            (Disk(_), _) if is_move || self.touches_next(at + length - 1) => None,
            (Peg(_) | Bare(_), Some(Disk(Label::Disk(_)) | Bare(Number(_))))
                if at + whole == self.tokens.len() =>
            {
                None
            }
            _ => Some((token, whole, label)),
        }
    }
}

/// Short forms, and words for several disks.
fn special(tokens: &[Token], touches_next: bool) -> Option<Fused> {
    Some(match *tokens {
        [Bare(D) | Small(D), Bare(Number(disk)), ..] if touches_next => {
            (Disk(Label::Disk(disk)), 2, 1)
        }
        [Bare(P | R | T) | Small(P | R | T), Bare(peg @ Number(_)), ..] if touches_next => {
            (Peg(peg), 2, 1)
        }
        [W(No), W(Cue(_) | Move | Verb | Correct), ..] | [W(No), W(Other), W(Cue(_)), ..] => {
            (W(Not), 1, 0)
        }
        [W(Name(Label::Source)), W(Again | Filler), Mark(_), ..] => (W(Cue(Cues::WRONG)), 2, 0),
        [W(No), ..] => (W(Filler), 1, 0),
        [Bare(I), W(Move | Verb | Subject | Is | Then), ..] => (W(Subject), 1, 0),
        [W(Top), Bare(Number(2..)) | W(Name(Number(2..))), ..] => (W(Disks), 2, 0),
        // "Move 1 disk" may be any disk.
        [Bare(Number(1)), W(Word::Disk), W(From | To), ..] => (Disk(Label::Unsaid), 2, 0),
        [Bare(Number(disk)), W(Word::Disk), W(From | To), ..] => (Disk(Label::Disk(disk)), 2, 0),
        _ => return None,
    })
}

fn noun(tokens: &[Token]) -> Option<Fused> {
    let (mut at, mut name) = (0, Label::Unsaid);
    while at < MOST_WORDS {
        match (&tokens[at..], name) {
            ([W(Name(Label::Size(size))), ..], Label::Order(rank)) => name = ranked(*size, rank),
            ([W(Name(Number(1))), ..], Label::Size(_) | Label::Middle) => {}
            ([W(Name(label)), ..], Label::Unsaid) => name = *label,
            ([W(Filler | Top), ..], _) => {}
            ([Mark(b'-'), W(Filler | Name(Label::Size(_))), ..], _) if at > 0 => {}
            ([Small(A), W(Word::Disk | Filler), ..], _) if at == 0 => {}
            _ => break,
        }
        at += 1;
    }
    let is_aside = |token: &&Token| matches!(token, W(Filler | Of | No) | Mark(b'#'));
    let after = at + 1 + tokens.iter().skip(at + 1).take(3).take_while(is_aside).count();
    let with_label = |token| Some((token, after + 1, after));
    match (tokens.get(at), tokens.get(after..).unwrap_or_default()) {
        (Some(W(Word::Disk)), rest) => match (disk_label(rest), name) {
            (Some(token), _) => with_label(token),
            (None, Number(1) | Label::Right) => Some((Disk(Label::Unsaid), at + 1, 0)),
            (None, Label::Left | Label::Source | Label::Spare | Label::Target) => None,
            (None, _) => Some((Disk(name.as_disk()), at + 1, 0)),
        },
        (Some(W(Word::Peg)), [Bare(label) | Small(label) | Peg(label), ..]) => {
            with_label(Peg(*label))
        }
        (Some(W(Word::Peg)), [W(Name(label)), ..]) if name == Label::Unsaid && !label.is_disk() => {
            with_label(Peg(*label))
        }
        (Some(W(Word::Peg)), _) if name != Label::Unsaid && !name.is_disk() => {
            Some((Peg(name), at + 1, 0))
        }
        (Some(Bare(label)), _) if matches!(name, Label::Source | Label::Spare | Label::Target) => {
            Some((Peg(*label), at + 1, at))
        }
        _ if name.is_disk() => Some((Disk(name), at, 0)),
        // Alone, "first" and "two" are pegs only where the grammar asks for one.
        _ if matches!(name, Label::Unsaid | Label::Order(_) | Number(_)) => None,
        _ => Some((Peg(name), at, 0)),
    }
}

/// What the tokens after the word "disk" make of it.
fn disk_label(tokens: &[Token]) -> Option<Token> {
    match *tokens {
        [Bare(Number(_)), W(And), Bare(Number(_)) | W(Word::Disk), ..]
        | [Bare(Number(_)), Mark(b'-' | b',' | b'+'), Bare(Number(_)), W(From), ..]
        | [Small(N), ..] => Some(W(Disks)),
        [
            Bare(label @ Number(_)) | W(Name(label @ (Number(_) | Label::Size(_)))) | Disk(label),
            ..,
        ]
        | [Bare(label) | Small(label), W(From) | Mark(b':') | Open(_), ..] => {
            Some(Disk(label.as_disk()))
        }
        _ => None,
    }
}

/// "The second largest".
fn ranked(size: Size, rank: u32) -> Label {
    let rank = u8::try_from(rank).unwrap_or(u8::MAX);
    Label::Size(match size {
        Size::Smallest(_) => Size::Smallest(rank),
        Size::Largest(_) => Size::Largest(rank),
        _ => size,
    })
}
