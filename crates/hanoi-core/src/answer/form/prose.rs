//! What the words around moves say about them.

use super::{
    token::Token::{self, Arrow, Bare, Close, Disk, Mark, Open, Peg, Small, Word as W},
    vocabulary::Word::{self, *},
};
use crate::answer::{
    clause::Cues,
    written::{Label, Label::Number},
};

/// What some prose is like. Its last part is what follows its last comma, colon or the like.
#[derive(Default)]
pub(super) struct Prose {
    pub(super) cues: Cues,
    pub(super) labels: usize,
    /// It has words, other than "move".
    pub(super) has_words: bool,
    /// It has marks that no row of labels has.
    pub(super) is_odd: bool,
    pub(super) is_arithmetic: bool,
    /// Its last part has words that no instruction begins with.
    pub(super) is_strange: bool,
    /// An earlier part has.
    pub(super) is_labelled: bool,
    /// Its last part speaks of several disks.
    pub(super) is_of_several: bool,
    pub(super) has_verb: bool,
    pub(super) speaks_of_disk: bool,
    /// The token of the disk that a move after it is of.
    pub(super) disk: Option<usize>,
}

impl Prose {
    pub(super) fn of(tokens: &[Token]) -> Self {
        let (mut prose, mut at) = (Self::default(), 0);
        while at < tokens.len() {
            let is_first = !prose.has_words && !prose.has_verb;
            let (heard, length) = cues(&tokens[at..], is_first);
            if heard.intersects(Cues::WRONG | Cues::ANSWER) {
                prose.cues -= Cues::ASIDE;
            }
            prose.cues |= heard;
            prose.is_of_several |= heard == Cues::SEVERAL;
            prose.take(tokens, at);
            at += length;
        }
        prose
    }

    fn take(&mut self, tokens: &[Token], at: usize) {
        self.labels += usize::from(tokens[at].label().is_some());
        match (&tokens[..at], tokens[at], &tokens[at + 1..]) {
            ([.., Bare(_) | Small(_) | Close], Mark(b'='), [] | [Bare(_), ..])
            | (_, Mark(b'^' | b'+'), _) => {
                (self.is_arithmetic, self.is_strange) = (true, true);
            }
            (_, Mark(mark @ (b':' | b'=' | b',' | b';' | b'.' | b'|')), _) => {
                self.is_odd |= mark == b'=';
                self.disk.take_if(|_| self.is_strange || mark == b'.');
                self.is_labelled |= self.is_strange;
                (self.is_strange, self.is_of_several) = (false, false);
            }
            (_, Mark(b'-' | b'/') | Arrow | Bare(Number(_)), _) => {}
            (_, Mark(_) | Open(_) | Close, _) => self.is_odd = true,
            (_, W(Move | Verb), _) => {
                self.has_words |= self.labels > 0;
                self.has_verb = true;
            }
            (_, Disk(label), _) => {
                self.disk = Some(at).filter(|_| label != Label::Unsaid).or(self.disk);
                self.speaks_of_disk = true;
            }
            (_, W(Is), [W(Verb), ..]) | ([.., Disk(_)], W(On | Of | Cue(Cues::LISTING)), []) => {}
            (_, W(Then | Subject | And | Step | Final | Filler | Top | Name(_)), _) => {
                self.has_words = true
            }
            // "Start by moving", "Last, move", and the size in "middle from A to B".
            (
                _,
                Peg(Label::Source | Label::Right),
                [W(Subject) | Mark(b','), W(Move | Verb), ..],
            )
            | (_, Peg(Label::Middle), []) => {}
            (_, Bare(_) | Small(_) | Peg(_), _) => self.is_strange = true,
            _ => (self.has_words, self.is_strange) = (true, true),
        }
    }

    pub(super) fn is_row(&self) -> bool {
        self.labels >= 2 && !self.has_words && !self.is_odd && !self.is_arithmetic
    }

    pub(super) fn announces(&self) -> bool {
        self.cues.intersects(Cues::ANSWER | Cues::WRONG)
    }

    /// Whether moves after it are only spoken of.
    pub(super) fn quotes(&self) -> bool {
        self.is_strange || self.cues.contains(Cues::ASIDE)
    }
}

/// What the first tokens say, and how many say it.
pub(super) fn cues(tokens: &[Token], is_first: bool) -> (Cues, usize) {
    let cues = match *tokens {
        [W(Not), W(Cue(_)), ..] => return (Cues::STATEMENT, 2),
        [W(Not), W(Other), W(Cue(Cues::WRONG)), ..] => return (Cues::STATEMENT, 3),
        [W(Not), W(Correct) | Peg(Label::Right), ..] | [W(Cue(Cues::WAIT)), W(Again), ..] => {
            Cues::WRONG
        }
        [W(Final), W(Cue(Cues::ANSWER | Cues::SUMMARY)), ..]
        | [W(Cue(Cues::ANSWER)), Mark(b':' | b'=') | W(Is | Final), ..] => Cues::ANSWER,
        [W(Cue(Cues::ANSWER)), _, ..] => Cues::SUMMARY,
        [W(Name(Label::Order(1))) | Peg(Label::Right), ref rest @ ..]
            if rest.iter().take(2).any(|&token| token == W(Cue(Cues::LISTING))) =>
        {
            Cues::EXCERPT
        }
        [W(Cue(Cues::LISTING)), Bare(Number(_)), ..] => Cues::ONWARD,
        [W(Cue(cues)), ..] => cues,
        [W(Continue), ..] if is_first => Cues::ONWARD | Cues::MORE,
        [W(And), W(Subject), W(On), ..] => Cues::MORE,
        [W(Move | Verb), ..] if is_first => Cues::ONWARD | Cues::COMMAND,
        [W(Then | Final), ..] if is_first => Cues::ONWARD,
        [W(Continue) | Disk(Label::Disk(_) | Label::Size(_)), ..] => Cues::ONWARD,
        [W(Disks), ..] | [W(Word::Peg), W(From | Of), ..] | [W(Word::Peg), W(To), _, ..] => {
            Cues::SEVERAL
        }
        [W(Is), W(Verb), ..] => Cues::empty(),
        [W(Is | Not), ..] => Cues::STATEMENT,
        [Peg(Label::Target), ..] if is_first => Cues::GOAL,
        _ => Cues::empty(),
    };
    (cues, 1)
}
