//! Bracketed lists of moves.

use super::candidate::{Billing, Candidate, choose};
use crate::answer::read::{Form, Item, Likeness, Mention};
use crate::answer::written::{Answer, Flaw, Place, Sink, Written};

/// Brackets that have opened, and hold no move yet.
#[derive(Clone)]
struct Opening {
    depth: u64,
    billing: Billing,
    flaw: Option<Flaw>,
    elided: bool,
}

#[derive(Clone)]
struct List<S> {
    candidate: Candidate<S>,
    /// 0 once it has closed; more moves on the same line show that it closed too early.
    depth: u64,
    last: Mention,
    last_line: u64,
    /// An entry that cannot be read; but if it is cut short and comes last, the list is truncated.
    doubt: Option<(Flaw, bool)>,
    /// Prose has come since the last move, so the list may have been abandoned.
    interrupted: bool,
    /// "And so on" has come since the last move.
    trails_off: bool,
}

#[derive(Clone)]
pub(super) struct Lists<S> {
    opening: Option<Opening>,
    current: Option<List<S>>,
    best: Option<Candidate<S>>,
    /// The first entry of a list in which nothing could be read.
    pub(super) unreadable: Option<Flaw>,
}

impl<S: Sink> Lists<S> {
    pub(super) fn new() -> Self {
        Self { opening: None, current: None, best: None, unreadable: None }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.opening.is_none() && self.current.is_none()
    }

    /// Whether a `#` here starts a comment, and not a heading.
    pub(super) fn is_inside(&self) -> bool {
        self.opening.is_some()
            || self.current.as_ref().is_some_and(|list| list.depth > 0 && !list.interrupted)
    }

    /// Ends a list that had closed on the line before, or that prose and then a blank line follow.
    pub(super) fn start_line(&mut self, is_blank: bool) {
        if self
            .current
            .as_ref()
            .is_some_and(|list| list.depth == 0 || (list.interrupted && is_blank))
        {
            self.end();
        }
    }

    /// Whether this line added a move to an open list, and left nothing in doubt.
    pub(super) fn is_steady(&self, line: u64) -> bool {
        self.is_inside()
            && self.opening.is_none()
            && self
                .current
                .as_ref()
                .is_some_and(|list| list.last_line == line && list.doubt.is_none())
    }

    /// Notes one more move, written like the last, and gives the answer that it belongs to.
    #[inline(always)]
    pub(super) fn repeat(&mut self, written: Written, line: u64) -> Option<&mut Answer<S>> {
        let list = self.current.as_mut()?;
        (list.last.written, list.last_line) = (written, line);
        Some(&mut list.candidate.answer)
    }

    pub(super) fn trail_off(&mut self) {
        if let Some(list) = &mut self.current {
            list.trails_off = true;
        }
    }

    /// Returns whether the item belongs to a list. `billing` is asked when a bracket opens.
    #[inline]
    pub(super) fn take(
        &mut self,
        item: &Item,
        place: Place<'_>,
        blank: &S,
        billing: impl FnOnce(bool) -> Billing,
    ) -> bool {
        if self.opening.is_some() {
            return self.take_in_opening(item, place, blank);
        }
        match (&mut self.current, item) {
            (Some(list), Item::Open { .. }) if list.depth > 0 && !list.interrupted => {
                list.depth += 1
            }
            (_, Item::Open { quoted }) => {
                self.opening = Some(Opening {
                    depth: 1,
                    billing: billing(*quoted),
                    flaw: None,
                    elided: false,
                });
            }
            (None, _) => return false,
            (Some(list), Item::Prose(cues)) if list.depth > 0 => {
                list.trails_off |= cues.more;
                list.interrupted = true;
                return false;
            }
            (Some(list), Item::Move(mention)) if list.accepts(*mention, place) => {
                list.push(*mention, place)
            }
            // A description beside an entry.
            (Some(list), Item::Move(_)) if list.depth > 0 && place.line == list.last_line => {}
            (Some(list), Item::Broken(broken)) if list.depth > 0 => {
                if !list.interrupted || place.line == list.last_line {
                    list.doubt(broken.flaw(place), broken.cut);
                }
            }
            (Some(list), Item::Ellipsis) if list.depth > 0 => list.candidate.answer.elided = true,
            (Some(list), Item::Close) => {
                list.depth = list.depth.saturating_sub(1);
                list.interrupted = false;
                list.confirm_doubt();
            }
            (Some(_), _) => {
                self.end();
                return false;
            }
        }
        true
    }

    fn take_in_opening(&mut self, item: &Item, place: Place<'_>, blank: &S) -> bool {
        let Some(mut opening) = self.opening.take() else { return false };
        match item {
            Item::Open { .. } => opening.depth += 1,
            Item::Close if opening.depth > 1 => opening.depth -= 1,
            Item::Close => {
                self.unreadable = opening.flaw.or(self.unreadable.take());
                return true;
            }
            Item::Prose(_) => return false,
            Item::Ellipsis => opening.elided = true,
            Item::Broken(broken) if broken.likeness == Likeness::Bare => {}
            Item::Broken(broken) => {
                opening.flaw.get_or_insert_with(|| broken.flaw(place));
            }
            Item::Move(mention) => {
                self.end();
                let mut candidate = Candidate::new(blank, opening.billing, place.line);
                (candidate.answer.flaw, candidate.answer.elided) = (opening.flaw, opening.elided);
                candidate.answer.push(mention.written, place.at(mention.offset));
                let (depth, last, last_line) = (opening.depth, *mention, place.line);
                self.current = Some(List {
                    candidate,
                    depth,
                    last,
                    last_line,
                    doubt: None,
                    interrupted: false,
                    trails_off: false,
                });
                return true;
            }
        }
        self.opening = Some(opening);
        // "[... and so on]" may just as well end a run of lines.
        !matches!(item, Item::Ellipsis)
    }

    /// Ends the list here, whether or not it has closed.
    pub(super) fn end(&mut self) {
        self.opening = None;
        let Some(mut list) = self.current.take() else { return };
        if list.doubt.as_ref().is_some_and(|(_, cut)| !cut) {
            list.confirm_doubt();
        }
        let answer = &mut list.candidate.answer;
        answer.elided |= list.trails_off;
        answer.truncated = list.depth > 0 && !answer.elided;
        self.best = choose(Some(list.candidate), self.best.take());
    }

    pub(super) fn finish(&mut self) -> Option<Candidate<S>> {
        self.end();
        self.best.take()
    }
}

impl<S: Sink> List<S> {
    fn accepts(&self, mention: Mention, place: Place<'_>) -> bool {
        let same_form = mention.form == self.last.form;
        match (self.depth, self.interrupted) {
            (0, _) => same_form,
            (_, true) => same_form && (place.line == self.last_line || !mention.quoted),
            (_, false) => {
                same_form
                    || place.line != self.last_line
                    || !mention.written.agrees_with(self.last.written)
            }
        }
    }

    #[inline]
    fn push(&mut self, mention: Mention, place: Place<'_>) {
        let place = place.at(mention.offset);
        // `2,0,1]` has lost a bracket.
        if mention.misfits(self.last) || (mention.form, self.last.form) == (Form::Row, Form::Tuple)
        {
            return self.doubt(Flaw::at(place), false);
        }
        self.confirm_doubt();
        self.candidate.answer.push(mention.written, place);
        (self.last, self.last_line) = (mention, place.line);
        (self.depth, self.interrupted, self.trails_off) = (self.depth.max(1), false, false);
    }

    fn doubt(&mut self, flaw: Flaw, cut: bool) {
        self.doubt.get_or_insert((flaw, cut));
    }

    #[inline]
    fn confirm_doubt(&mut self) {
        if self.doubt.is_some()
            && let Some((flaw, _)) = self.doubt.take()
        {
            self.candidate.answer.spoil(flaw);
        }
    }
}
