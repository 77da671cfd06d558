//! Turns a list of positions into the moves between them.

use super::{
    Gap,
    choice::{Billing, Contender, Rank},
};
use crate::answer::{
    Terms,
    candidate::{Candidate, Sink},
    clause::{Clause, Content, Cues},
    written::{Cause, Label, Point, Written},
};

#[derive(Clone)]
pub(super) struct Positions<S> {
    blank: Candidate<S>,
    /// The stacks of the next position so far, each with its peg's place if the text gives it.
    stacks: Vec<(Option<u32>, Vec<u32>)>,
    /// Where they start, and what the text before them says.
    start: Point,
    said: Cues,
    sequence: Option<Sequence<S>>,
}

#[derive(Clone)]
struct Sequence<S> {
    candidate: Candidate<S>,
    billing: Billing,
    /// The peg of each disk, smallest first.
    by_disk: Vec<u8>,
    last_line: u64,
    /// Some two of its positions are one move apart, so it is no mere start and goal.
    has_move: bool,
    /// Whether its stacks list the top disk first, once one has shown that.
    top_first: Option<bool>,
}

impl<S: Sink> Positions<S> {
    pub(super) fn new(blank: Candidate<S>) -> Self {
        Self {
            blank,
            stacks: Vec::new(),
            start: Point::default(),
            said: Cues::empty(),
            sequence: None,
        }
    }

    /// Takes one peg's stack. Returns the list before, if this begins another.
    pub(super) fn take(
        &mut self,
        clause: &Clause,
        gap: &Gap,
        terms: &Terms,
    ) -> Option<Contender<S>> {
        let stacks = self.gather(clause, gap, terms).filter(|_| !self.said.contains(Cues::GOAL))?;
        let (by_disk, start) = (by_disk(&stacks, terms.disks()), terms.start.by_disk());
        let is_announced = self.said.intersects(Cues::WRONG | Cues::ANSWER);
        let is_anew = |sequence: &mut Sequence<S>| {
            is_announced && by_disk.as_deref() != Some(&sequence.by_disk)
                || by_disk.as_deref() == Some(start) && sequence.changes(start).count() != 1
        };
        let ended = self.sequence.take_if(is_anew).and_then(Sequence::finish);
        if by_disk.is_none() && self.sequence.is_none() {
            return ended;
        }
        let sequence = self.sequence.get_or_insert_with(|| {
            let (candidate, by_disk) = (self.blank.clone(), start.to_vec());
            let billing = if is_announced { Billing::Announced } else { Billing::Plain };
            Sequence { candidate, billing, by_disk, last_line: 0, has_move: false, top_first: None }
        });
        sequence.candidate.cover(self.start..clause.span.end);
        // "Final position:" may say the last one again.
        let is_apart = sequence.last_line == 0 || self.start.line > sequence.last_line + 1;
        match by_disk {
            Some(by_disk) => sequence.step(by_disk, clause, is_apart, gap.ellipsis),
            None => sequence.candidate.spoil(clause.flaw(Cause::NoPosition)),
        }
        let mut orders = stacks.iter().flat_map(|stack| stack.windows(2)).map(|it| it[0] < it[1]);
        if orders.any(|top_first| *sequence.top_first.get_or_insert(top_first) != top_first) {
            sequence.candidate.spoil(clause.flaw(Cause::NoPosition));
        }
        ended
    }

    /// The disks of each peg, once this is the last peg's stack.
    fn gather(&mut self, clause: &Clause, gap: &Gap, terms: &Terms) -> Option<Vec<Vec<u32>>> {
        let Content::Stack(place, disks) = &clause.content else { return None };
        let is_again = place.is_some() && self.stacks.iter().any(|stack| stack.0 == *place);
        if self.stacks.is_empty()
            || is_again
            || clause.line > self.start.line + 2 * terms.pegs() as u64
        {
            self.stacks.clear();
            (self.start, self.said) =
                (clause.span.start, clause.cues | gap.intro.unwrap_or_default());
        }
        // Some programs print 0 for an empty place.
        let ranks = disks.iter().filter_map(|disk| disk.rank(terms.disks())).filter(|&it| it > 0);
        self.stacks.push((*place, ranks.collect()));
        if self.stacks.len() < terms.pegs() {
            return None;
        }
        // Initials such as S, A and D are not in the order of the alphabet.
        if self.stacks.iter().all(|stack| stack.0.is_some_and(|peg| peg as usize <= terms.pegs())) {
            self.stacks.sort();
        }
        Some(self.stacks.drain(..).map(|stack| stack.1).collect())
    }

    pub(super) fn finish(self) -> Option<Contender<S>> {
        self.sequence?.finish()
    }
}

impl<S: Sink> Sequence<S> {
    /// The moves of the disks that are elsewhere in this position.
    fn changes(&self, by_disk: &[u8]) -> impl Iterator<Item = Written> {
        let moved = self.by_disk.iter().zip(by_disk).zip(1..).filter(|((from, to), _)| from != to);
        moved.map(|((&from, &to), disk)| Written {
            disk: Label::KnownDisk(disk),
            source: Label::Peg(from.into()),
            target: Label::Peg(to.into()),
        })
    }

    fn step(&mut self, by_disk: Vec<u8>, clause: &Clause, is_apart: bool, has_dots: bool) {
        let changes: Vec<_> = self.changes(&by_disk).take(2).collect();
        self.has_move |= changes.len() == 1;
        self.candidate.elided |= has_dots && is_apart && changes.len() > 1;
        match changes[..] {
            [single] => self.candidate.push(single, clause.place()),
            [] if is_apart => {}
            _ => self
                .candidate
                .push(Written { disk: Label::Leap, ..Written::default() }, clause.place()),
        }
        (self.by_disk, self.last_line) = (by_disk, clause.line);
    }

    fn finish(self) -> Option<Contender<S>> {
        let Self { candidate, billing, has_move, .. } = self;
        has_move.then_some(Contender { candidate, billing, rank: Rank::Positions })
    }
}

/// The peg of each disk, if the stacks hold each once.
fn by_disk(stacks: &[Vec<u32>], disks: u32) -> Option<Vec<u8>> {
    (stacks.iter().map(Vec::len).sum::<usize>() == disks as usize).then_some(())?;
    let mut pegs = vec![None; disks as usize];
    for (stack, peg) in stacks.iter().zip(0..) {
        for &disk in stack {
            *pegs.get_mut(disk as usize - 1)? = Some(peg);
        }
    }
    pegs.into_iter().collect()
}
