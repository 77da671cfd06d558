//! Gathers clauses into lists, in one pass, and keeps only the best candidate so far.

mod boundary;
mod choice;
mod doubt;
mod gap;
mod list;
mod positions;
mod whereabouts;

pub(super) use list::List;

use super::{
    Terms,
    candidate::{Candidate, Sink},
    clause::{Clause, Content, Cues, Form, Lead},
    written::Label,
};
use boundary::Sequel;
use choice::{Billing, Contender, Contest, Rank};
use gap::Gap;
use positions::Positions;

#[derive(Clone)]
pub(super) struct Grouper<S> {
    blank: Candidate<S>,
    gap: Gap,
    /// The list of lines.
    lines: Option<Box<List<S>>>,
    /// A list in brackets or in a sentence, which does not end the list of lines around it.
    inset: Option<Box<List<S>>>,
    /// The last clause was a move of that list.
    is_in_inset: bool,
    /// The first broken move since the last whole one, if it belongs to no list.
    broken: Option<Contender<S>>,
    positions: Positions<S>,
    contest: Contest<S>,
}

impl<S: Sink> Grouper<S> {
    pub(super) fn new(blank: Candidate<S>) -> Self {
        Self {
            gap: Gap::default(),
            lines: None,
            inset: None,
            is_in_inset: false,
            broken: None,
            positions: Positions::new(blank.clone()),
            contest: Contest::default(),
            blank,
        }
    }

    /// The list that the last clause went to, if more like it would only add their moves.
    pub(super) fn steady_list(&mut self) -> Option<&mut List<S>> {
        let is_in_lines = self.gap.is_empty() && self.gap.doubt.is_none();
        let list = if self.is_in_inset {
            self.inset.as_mut()
        } else {
            self.lines.as_mut().filter(|_| is_in_lines)
        };
        list.map(Box::as_mut).filter(|list| list.is_steady())
    }

    pub(super) fn take(&mut self, clause: Clause, terms: &Terms) {
        let is_move = clause.content == Content::Move;
        let is_inset = self.inset.as_ref().is_some_and(|list| list.encloses(&clause));
        let begins_inset = match clause.content {
            Content::Move => clause.frame.is_some() || clause.look.quoted,
            Content::Broken(_) => clause.frame.is_some(),
            _ => false,
        };
        let is_outline = is_move && self.is_outline(&clause, terms);
        self.is_in_inset = is_move && (is_inset || begins_inset);
        match (&clause.content, &mut self.inset) {
            (Content::Stack(..), _) => {
                self.contest.offer(self.positions.take(&clause, &self.gap, terms), terms);
                self.gap.hear(Cues::empty(), false);
            }
            (_, Some(list)) if is_inset => {
                self.gap.spend();
                if !is_move {
                    self.gap.hear(clause.cues, clause.look.heading);
                }
                list.take_inside(clause);
            }
            _ if begins_inset => {
                self.contest.offer(self.inset.take().map(|list| list.finish_inset()), terms);
                let list = List::new(&self.blank, Billing::of(&self.gap, &clause), &clause, terms);
                self.gap.spend();
                self.inset.insert(Box::new(list)).take_inside(clause);
            }
            (Content::Move, _) if !is_outline => self.take_move(clause, terms),
            (Content::Blank | Content::Ellipsis, _) => self.gap.add(clause),
            (Content::Close, _) => {}
            _ => self.take_remark(clause),
        }
    }

    /// As the second line of "1. Move two disks to B. 2. Move the largest disk to C."
    fn is_outline(&self, clause: &Clause, terms: &Terms) -> bool {
        let Some(plan) = &self.gap.plan else { return false };
        let (ours, theirs, disk) = (clause.look, plan.look, clause.written().disk);
        let is_set_alike = (ours.lead, ours.indent) == (theirs.lead, theirs.indent)
            && (ours.heading == theirs.heading || ours.lead == Lead::Number);
        let is_in_list = self.lines.as_ref().is_some_and(|list| {
            clause.counts_on(list.last())
                || !self.gap.blank && (ours.heading || ours.lead == Lead::Plain)
        });
        let is_large =
            disk.rank(terms.disks()) > Some(1) || clause.counts_on(plan) && disk != Label::Disk(1);
        is_set_alike && is_large && !is_in_list
    }

    fn take_move(&mut self, clause: Clause, terms: &Terms) {
        // A label that every line has says nothing.
        let is_usual = |last: &Clause| last.look.labelled && last.cues == clause.cues;
        let before = self.gap.last.take();
        if clause.look.labelled && !self.lines.as_ref().is_some_and(|list| is_usual(list.last())) {
            self.gap.hear(clause.cues, true);
        }
        let gap = std::mem::take(&mut self.gap);
        self.broken = None;
        let sequel = self
            .lines
            .as_ref()
            .map_or(Sequel::New, |list| boundary::sequel(list, &clause, &gap, terms));
        if let (Some(list), Sequel::Next | Sequel::Echo | Sequel::Correction(_)) =
            (&mut self.lines, sequel)
        {
            return list.bridge(sequel, clause, gap);
        }

        let mut list = Box::new(List::new(&self.blank, Billing::of(&gap, &clause), &clause, terms));
        list.begin(before, &gap);
        list.extend(clause);
        match self.lines.take().map(|old| old.settle(&mut self.contest, terms)) {
            Some(old) if sequel == Sequel::Perhaps && gap.doubt.is_none() => {
                list.may_end(old, &gap)
            }
            old => self.contest.offer(old.map(|old| old.finish_lines(&gap, false)), terms),
        }
        self.lines = Some(list);
    }

    /// A remark or a broken move.
    fn take_remark(&mut self, clause: Clause) {
        let is_broken = matches!(clause.content, Content::Broken(_));
        if let Some(list) = &self.lines
            && let Some(flaw) = list.doubt(&clause, &self.gap)
        {
            // A line that only resembles the list's, after the blank line that ends it, is a remark.
            let is_claimed = !self.gap.words && (is_broken || !self.gap.blank || list.stretch == 1);
            self.gap.doubt.get_or_insert((flaw, is_claimed));
            if is_claimed {
                return;
            }
        }
        if let (Content::Broken(cause), None) = (&clause.content, &self.broken) {
            let mut candidate = self.blank.clone();
            candidate.cover(clause.span.clone());
            candidate.spoil(clause.flaw(cause.clone()));
            let is_title = clause.look.form == Form::Record && clause.says(Cues::GOAL);
            let billing = Billing::of(&self.gap, &clause);
            self.broken =
                Some(Contender { candidate, billing, rank: Rank::Broken }).filter(|_| !is_title);
        }
        self.gap.add(clause);
    }

    /// The answer, if there is one; or every candidate, if the terms ask for that. In a block
    /// that `is_closed`, an unfinished move was not cut off.
    pub(super) fn finish(mut self, terms: &Terms, is_closed: bool) -> Vec<Candidate<S>> {
        let lines = self
            .lines
            .map(|list| list.settle(&mut self.contest, terms).finish_lines(&self.gap, !is_closed));
        let mut last = [
            lines,
            self.inset.map(|list| list.finish_inset()),
            self.broken,
            self.positions.finish(),
        ];
        last.sort_by_key(|contender| contender.as_ref().map(Contender::start));
        last.into_iter().for_each(|contender| self.contest.offer(contender, terms));
        self.contest.finish()
    }
}
