//! Positions: stacks in brackets, after a peg's name or behind a bar, and words such as `AAC`.

use std::ops::Range;

use super::{
    Scan,
    token::Token::{self, Arrow, Bare, Capitals, Close, Disk, Mark, Open, Peg, Word as W},
    tuple::inside,
    vocabulary::Word,
};
use crate::answer::{
    clause::{Clause, Content, Form},
    written::{
        Label,
        Label::{Letter, Number},
    },
};

/// Whether the tokens may all stand in a stack.
pub(super) fn is_stack(tokens: &[Token]) -> bool {
    tokens.iter().all(|&it| is_part(it) || matches!(it, Open(_) | Close))
}

fn is_part(token: Token) -> bool {
    disk(token).is_some() || matches!(token, Mark(b',' | b'-') | W(Word::Filler))
}

fn disk(token: Token) -> Option<Label> {
    match token {
        Bare(label @ Number(_)) | Disk(label) | Peg(label @ Label::Middle) => Some(label.as_disk()),
        _ => None,
    }
}

impl Scan<'_> {
    /// The stack in brackets that starts at this token, with its brackets.
    fn group(&self, at: usize) -> Option<Range<usize>> {
        let longest = 2 * self.terms.disks().clamp(32, 512) as usize + 1;
        let stack = inside(&self.tokens[at..], longest).filter(|stack| is_stack(stack))?;
        Some(at..at + stack.len() + 2)
    }

    fn disks(&self, tokens: Range<usize>) -> Vec<Label> {
        self.tokens[tokens].iter().filter_map(|&token| disk(token)).collect()
    }

    fn has_every_disk(&self, tokens: Range<usize>) -> bool {
        let disks = self.disks(tokens).into_iter().map(|disk| disk.rank(self.terms.disks()));
        let mut numbers: Vec<_> = disks.collect();
        numbers.sort_unstable();
        numbers.into_iter().eq((1..=self.terms.disks()).map(Some))
    }

    /// `[3, 2] [] [1]`, with or without brackets around it.
    pub(super) fn groups(&mut self, at: usize) -> Option<usize> {
        let is_nested = matches!(self.tokens.get(at + 1), Some(Open(_)));
        let is_among_tuples = self.reader.brackets.is_some()
            || self.line.last.is_some_and(|last| last.form == Form::Tuple);
        (is_nested || !is_among_tuples).then_some(())?;
        let (mut end, mut groups) = (at + usize::from(is_nested), Vec::new());
        while groups.len() < self.terms.pegs() {
            let is_joined =
                !groups.is_empty() && matches!(self.tokens.get(end), Some(Mark(b',' | b'|')));
            let group = self.group(end + usize::from(is_joined))?;
            end = group.end;
            groups.push(group);
        }
        // No move has fewer than two labels.
        let is_position =
            groups.iter().any(|group| group.len() < 4) || self.has_every_disk(at..end);
        if !is_position || is_nested && self.tokens.get(end) != Some(&Close) {
            return None;
        }
        Some(self.send_position(groups, at..end + usize::from(is_nested)))
    }

    /// `A: [3, 2]`, `Peg 1: 3 2` or `| 3 2`.
    pub(super) fn stack(&mut self, at: usize) -> Option<usize> {
        let is_only_bar = || {
            self.is_whole
                && !self.tokens[..at]
                    .iter()
                    .rev()
                    .chain(&self.tokens[at + 1..])
                    .any(|&it| it == Mark(b'|'))
        };
        let (name, start) = match self.tokens[at..] {
            [Capitals, ..] => return self.word_position(at),
            [Peg(name) | Bare(name @ Letter(_)), Mark(b':' | b'='), ..] => (name, at + 2),
            [Bare(name @ Letter(_)), W(Word::Other), Mark(b':'), Open(_), ..] => (name, at + 3),
            [Peg(name) | Bare(name @ Letter(_)), Open(b'['), ..] if !self.prose(at).is_strange => {
                (name, at + 1)
            }
            [Mark(b'|'), ref rest @ ..]
                if is_only_bar()
                    && rest.iter().all(|&it| disk(it).is_some())
                    && !matches!(self.tokens[..at], [Bare(Number(_))]) =>
            {
                (Label::Unsaid, at + 1)
            }
            _ => return None,
        };
        // In "Start: [3, 2, 1] [] []" the word is no peg.
        let is_group = |at: usize| {
            self.group(at + usize::from(self.tokens.get(at) == Some(&Mark(b',')))).is_some()
        };
        if self.group(start).is_some_and(|group| is_group(group.end)) {
            return None;
        }
        let end = self.group(start).map(|group| group.end).or_else(|| {
            let end = start + self.tokens[start..].iter().take_while(|&&it| is_part(it)).count();
            let is_move = match self.tokens[end..] {
                [] | [Mark(_), ..] | [_, Mark(b':' | b'='), ..] => false,
                [next, ..] => end == start || matches!(next, Arrow | W(_)),
            };
            (!is_move && (name == Label::Unsaid || !self.prose(at).is_strange)).then_some(end)
        })?;
        let place = match name {
            Letter(place) | Number(place) | Label::Peg(place) => Some(place),
            _ => None,
        };
        Some(self.send_stacks(vec![(place, self.disks(start..end))], at..end))
    }

    /// A line such as `3 2 | - | 1`.
    pub(super) fn barred_position(&mut self) -> bool {
        if !self.tokens.contains(&Mark(b'|'))
            || !self.tokens.split(|&it| it == Mark(b'|')).all(is_stack)
        {
            return false;
        }
        let (cells, all) = (self.cells(b'|'), 0..self.tokens.len());
        let is_position = cells.len() == self.terms.pegs()
            && (self.reader.in_positions || cells.iter().any(|cell| cell.len() != 1))
            && self.has_every_disk(all.clone());
        if is_position {
            self.send_position(cells, all);
        }
        is_position
    }

    fn word_position(&mut self, at: usize) -> Option<usize> {
        let pegs: Vec<_> = self.word(at).bytes().rev().map(|letter| letter - b'A').collect();
        // With two disks `AC` may be a move, but the start is none.
        let is_position = self.reader.in_positions
            || pegs.len() > 2
            || pegs == self.terms.start.by_disk() && pegs[0] == pegs[1];
        if pegs.len() != self.terms.disks() as usize || !is_position {
            return None;
        }
        let stack = |peg| {
            (1..).zip(&pegs).filter(move |it| usize::from(*it.1) == peg).map(|it| Label::Disk(it.0))
        };
        let stacks = (0..self.terms.pegs()).map(|peg| (None, stack(peg).collect())).collect();
        Some(
            self.send_stacks(stacks, at..at + 1)
                + usize::from(self.tokens.get(at + 1) == Some(&Arrow)),
        )
    }

    pub(super) fn send_position(
        &mut self,
        stacks: Vec<Range<usize>>,
        tokens: Range<usize>,
    ) -> usize {
        self.send_stacks(stacks.into_iter().map(|it| (None, self.disks(it))).collect(), tokens)
    }

    fn send_stacks(
        &mut self,
        stacks: Vec<(Option<u32>, Vec<Label>)>,
        tokens: Range<usize>,
    ) -> usize {
        // A move in unknown words may stand before its position.
        let cues = self.prose(tokens.start.max(self.body)).cues;
        if tokens.start
            > self.body + usize::from(matches!(self.tokens.get(self.body), Some(Open(_))))
        {
            self.remark(tokens.start);
        }
        let blank = Clause { cues, ..self.begun(tokens.end) };
        let clause =
            |(place, disks)| Clause { content: Content::Stack(place, disks), ..blank.clone() };
        self.clauses.extend(stacks.into_iter().map(clause));
        self.reader.in_positions = true;
        tokens.end
    }
}
