//! Which list is the answer. That goes by place, form and length, and never by what the moves do.

use super::Gap;
use crate::answer::{
    Terms,
    candidate::Candidate,
    clause::{Clause, Cues, Form},
};

/// Up to this many moves, something that follows a list over twice as long is an example.
pub(super) const SHORT: u64 = 3;

/// Anything longer is no example, whatever it is called. This is a tower of six disks.
const LONGEST_EXAMPLE: u64 = 63;

/// What the text before a list says of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Billing {
    /// It is called an example or a remark, or stands in a sentence or a program.
    Aside,
    Plain,
    /// "Solution:".
    Presented,
    /// "Final answer:", "That was wrong."
    Announced,
}

/// How surely a form is meant as the answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Broken,
    Positions,
    /// Labels alone, or among unknown words.
    Shape,
    Lines,
    Brackets,
}

impl Billing {
    pub(super) fn of(gap: &Gap, first: &Clause) -> Self {
        let says = |cues| gap.says(cues) || first.says(cues);
        let concludes = says(Cues::ANSWER) && !says(Cues::ASIDE) && !first.look.quoted;
        let retorts =
            first.says(Cues::ANSWER | Cues::WRONG | Cues::WAIT) && !first.says(Cues::ASIDE);
        if concludes || retorts {
            Self::Announced
        } else if first.look.quoted || says(Cues::ASIDE | Cues::EXCERPT) {
            Self::Aside
        } else if says(Cues::WRONG) || gap.introduces(Cues::WAIT) {
            Self::Announced
        } else if first.says(Cues::SUMMARY) || gap.introduces(Cues::SUMMARY) {
            Self::Presented
        } else {
            Self::Plain
        }
    }
}

impl Rank {
    pub(super) fn of(first: &Clause) -> Self {
        match first.look.form {
            _ if first.frame.is_some() => Self::Brackets,
            Form::Prose | Form::Row => Self::Shape,
            _ => Self::Lines,
        }
    }
}

#[derive(Clone)]
pub(super) struct Contender<S> {
    pub(super) candidate: Candidate<S>,
    pub(super) billing: Billing,
    pub(super) rank: Rank,
}

impl<S> Contender<S> {
    pub(super) fn start(&self) -> Option<u64> {
        self.candidate.span.as_ref().map(|span| span.start.offset)
    }

    fn comes_after(&self, other: &Self) -> bool {
        self.start() > other.candidate.span.as_ref().map(|span| span.end.offset)
    }

    /// Whether this only illustrates or recalls the other.
    fn is_beside(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.candidate.count, other.candidate.count);
        let is_short = ours <= SHORT
            && 2 * ours < theirs
            && self.billing <= Billing::Plain
            && other.billing != Billing::Aside;
        let is_example = self.billing == Billing::Aside && ours <= LONGEST_EXAMPLE;
        let is_recap = self.candidate.elided
            && !other.candidate.elided
            && (self.billing != Billing::Announced || ours <= SHORT);
        is_short
            || ours < theirs && (is_example || is_recap)
            || ours == theirs && is_example && other.billing == Billing::Aside
    }

    /// The last list is the answer, unless it is beside the one before, or in a weaker form and
    /// not announced.
    fn displaces(&self, earlier: &Self) -> bool {
        let is_as_long = self.candidate.count >= earlier.candidate.count;
        match (self.rank, earlier.rank) {
            (ours, Rank::Broken) if ours > Rank::Broken => true,
            // Where moves are written too, the positions among them are passed over.
            (Rank::Positions, theirs) if theirs > Rank::Positions => {
                let is_announced = self.billing == Billing::Announced && self.comes_after(earlier);
                is_announced || earlier.billing == Billing::Aside
            }
            (ours, Rank::Positions) if ours > Rank::Positions => self.billing != Billing::Aside,
            _ if self.is_beside(earlier) => false,
            (ours, theirs) if ours >= theirs => true,
            (Rank::Broken, _) => self.billing == Billing::Announced,
            (Rank::Shape, Rank::Lines) if is_as_long => true,
            _ => {
                self.billing == Billing::Announced
                    || self.billing == Billing::Presented && is_as_long
                    || earlier.is_beside(self)
            }
        }
    }
}

/// The best candidate so far; or all of them, if the terms ask for that.
#[derive(Clone)]
pub(super) struct Contest<S>(Vec<Contender<S>>);

impl<S> Default for Contest<S> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S> Contest<S> {
    pub(super) fn offer(&mut self, contender: Option<Contender<S>>, terms: &Terms) {
        let Some(new) = contender else { return };
        match self.0.first_mut().filter(|_| !terms.keep_all) {
            // A list of lines ends after the lists that stand inside it.
            Some(best) if best.start() > new.start() && best.displaces(&new) => {}
            Some(best) if best.start() > new.start() || new.displaces(best) => *best = new,
            Some(_) => {}
            None => self.0.push(new),
        }
    }

    pub(super) fn finish(mut self) -> Vec<Candidate<S>> {
        self.0.sort_by_key(Contender::start);
        self.0.dedup_by(|later, earlier| {
            let overlap = !later.comes_after(earlier);
            if overlap && earlier.rank == Rank::Positions {
                std::mem::swap(later, earlier);
            }
            overlap && later.rank == Rank::Positions
        });
        self.0.into_iter().map(|it| it.candidate).collect()
    }
}
