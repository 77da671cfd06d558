//! Where one list of lines ends and the next begins.

use super::{Gap, choice::SHORT, list::List, whereabouts::Fit};
use crate::answer::{
    Terms,
    candidate::Sink,
    clause::{Clause, Cues, Form},
    written::Label,
};

/// What a move is to the list before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sequel {
    Next,
    /// The last move, said again.
    Echo,
    /// It replaces so many of the last moves.
    Correction(usize),
    New,
    /// The start of a new list, unless that stays too short to be another attempt.
    Perhaps,
}

/// The first reason that applies decides. A remark alone is never one: a right list goes on past
/// any that does not take it back or announce another.
pub(super) fn sequel<S: Sink>(list: &List<S>, clause: &Clause, gap: &Gap, terms: &Terms) -> Sequel {
    let fit = list.whereabouts.fit(clause.written(), terms);
    let seam = Seam { list, clause, gap, terms, fit };
    match seam {
        _ if clause.counts_on(list.last()) => Sequel::Next,
        _ if seam.follows_title() => Sequel::New,
        _ if seam.corrects() > 0 => Sequel::Correction(seam.corrects()),
        _ if seam.is_announced() || seam.follows_withdrawal() => Sequel::New,
        _ if seam.is_echo() => Sequel::Echo,
        _ if seam.is_example() || seam.is_presented_anew() => Sequel::New,
        _ if seam.is_numbered_anew() || seam.is_written_anew() => Sequel::New,
        _ if seam.opens_again() => Sequel::Perhaps,
        _ => Sequel::Next,
    }
}

/// A move, the list before it, and what lies between them.
struct Seam<'a, S> {
    list: &'a List<S>,
    clause: &'a Clause,
    gap: &'a Gap,
    terms: &'a Terms,
    fit: Fit,
}

impl<S: Sink> Seam<'_, S> {
    /// "Goal: A → C", and then the moves.
    fn follows_title(&self) -> bool {
        let first = &self.list.first;
        let is_set_off = first.look.heading && first.step().is_none()
            || first.look.labelled
                && !first.says(Cues::SUMMARY | Cues::LISTING | Cues::ANSWER | Cues::SEVERAL)
            || matches!(first.look.form, Form::Record | Form::Row);
        self.list.count() == 1
            && is_set_off
            && self.looks_different()
            && first.line != self.clause.line
            && (first.written().disk.rank(self.terms.disks()) != Some(1)
                || first.look.form == Form::Row)
    }

    /// A list that is numbered throughout repeats a number. Returns how many moves that replaces.
    fn corrects(&self) -> usize {
        let (Some(step @ 2..), Some(last)) = (self.clause.step(), self.list.last().step()) else {
            return 0;
        };
        let is_meant = match self.clause.look.form {
            _ if self.gap.says(Cues::WRONG | Cues::WAIT)
                || self.clause.says(Cues::WRONG | Cues::WAIT) =>
            {
                true
            }
            Form::Table | Form::Row => step == last,
            // Otherwise it may be a slip in the numbering.
            _ => {
                step == last
                    && self.gap.is_empty()
                    && matches!(self.fit, Fit::Breaks | Fit::Restarts)
            }
        };
        let is_numbered = u64::from(last) == self.list.count()
            && self.clause.look.lead == self.list.last().look.lead;
        if is_meant && is_numbered && step <= last { (last - step) as usize + 1 } else { 0 }
    }

    /// "Final answer:", "Corrected:".
    fn is_announced(&self) -> bool {
        self.gap.introduces(Cues::ANSWER | Cues::WRONG) && !self.gap.introduces(Cues::ONWARD)
    }

    /// "That is wrong."
    fn follows_withdrawal(&self) -> bool {
        let gap = self.gap;
        match self.fit {
            Fit::Restarts => gap.says(Cues::WRONG | Cues::ANSWER | Cues::WAIT),
            Fit::Either | Fit::Breaks => {
                gap.says(Cues::WRONG | Cues::ANSWER) || self.gap.introduces(Cues::WAIT)
            }
            Fit::Follows => false,
        }
    }

    /// The last move again, in another form or under itself as a heading. Written twice in the
    /// same way, it is two moves.
    fn is_echo(&self) -> bool {
        let (ours, theirs) = (self.clause.written(), self.list.last().written());
        let agree = |one: Label, other: Label| one == other || !one.compares_with(other);
        let stride = |from, to| match (from, to) {
            (Label::Number(from), Label::Number(to)) | (Label::Letter(from), Label::Letter(to)) => {
                Some(to.wrapping_sub(from))
            }
            _ => None,
        };
        let strides = stride(ours.source, ours.target).zip(stride(theirs.source, theirs.target));
        let disks = ours.disk.rank(self.terms.disks()).zip(theirs.disk.rank(self.terms.disks()));
        let is_same = agree(ours.source, theirs.source)
            && agree(ours.target, theirs.target)
            && strides.is_none_or(|(one, other)| one == other)
            && disks.map_or(ours.target == theirs.target, |(one, other)| one == other);
        // An answer that says its moves twice does so from the start, or from a heading on.
        let (list, count) = (self.list, self.list.count());
        let is_habit = list.stretch == 1 || list.contender.candidate.merged;
        // A tower's last move may be its first too, and so open a second account of it.
        let may_reopen = self.fit == Fit::Restarts
            && !self.gap.is_empty()
            && (list.is_echoed || count > 1 && !list.contender.candidate.merged)
            && self.clause.step().map(u64::from) != Some(count);
        let is_anew = may_reopen || self.is_renumbered() && !list.last().look.heading;
        is_same && is_habit && !is_anew && self.looks_different()
    }

    /// "For example:", "The first five moves:".
    fn is_example(&self) -> bool {
        let gap = self.gap;
        gap.says(Cues::ASIDE)
            && (self.gap.blank && self.list.stretch > 1
                || matches!(self.fit, Fit::Restarts | Fit::Breaks))
            || gap.says(Cues::EXCERPT) && !self.list.is_excerpt && self.fit != Fit::Follows
    }

    /// "Solution:", "So the moves are:".
    fn is_presented_anew(&self) -> bool {
        let is_presented = self.gap.introduces(Cues::SUMMARY | Cues::LISTING)
            && !self.gap.introduces(Cues::ONWARD | Cues::EXCERPT);
        match self.fit {
            Fit::Restarts => self.gap.intro.is_some(),
            Fit::Breaks => is_presented,
            Fit::Either => is_presented && (self.gap.blank || self.is_renumbered()),
            Fit::Follows => false,
        }
    }

    /// Each phase of one list may be numbered from 1 too.
    fn is_numbered_anew(&self) -> bool {
        let goes_on = self.gap.says(Cues::ONWARD | Cues::SEVERAL) || self.list.stretch <= SHORT;
        self.is_renumbered()
            && match self.fit {
                Fit::Restarts => true,
                Fit::Breaks => self.gap.prose,
                Fit::Either => !self.gap.is_empty() && !goes_on,
                Fit::Follows => false,
            }
    }

    /// In another form than the list, and set apart from it.
    fn is_written_anew(&self) -> bool {
        let (ours, theirs) = (self.clause.look.form, self.list.last().look.form);
        let is_own_kind =
            |form| matches!(form, Form::Prose | Form::Record | Form::Row | Form::Table);
        match self.fit {
            _ if self.list.misfits(self.clause) => self.gap.prose,
            _ if ours != theirs && (is_own_kind(ours) || is_own_kind(theirs)) => {
                !self.gap.is_empty()
            }
            Fit::Restarts | Fit::Breaks => self.gap.prose && self.looks_different(),
            Fit::Either => {
                self.gap.prose && self.gap.blank && ours != theirs && !self.gap.says(Cues::ONWARD)
            }
            Fit::Follows => false,
        }
    }

    /// Every attempt starts from the same position, so a new one opens as the last did.
    fn opens_again(&self) -> bool {
        let gap = self.gap;
        let is_apart = gap.blank && self.list.stretch > 1
            || gap.prose && self.list.whereabouts.has_cleared_first_peg();
        self.fit == Fit::Restarts && (is_apart || gap.ellipsis || self.looks_different())
    }

    fn is_renumbered(&self) -> bool {
        self.clause.step() == Some(1) && self.list.last().step() > Some(1)
    }

    fn looks_different(&self) -> bool {
        let look = |clause: &Clause| {
            (clause.look.form, clause.look.lead, clause.look.heading, clause.look.labelled)
        };
        let (ours, theirs) = (self.clause, self.list.last());
        !ours.is_peer_of(theirs) && look(ours) != look(theirs)
    }
}
