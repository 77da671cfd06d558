//! A run of move lines, and whether it goes on past the text between two of them.

use super::candidate::Candidate;
use crate::answer::read::{Broken, Cues, Form, Lead, Likeness, Mention, Style};
use crate::answer::written::{Answer, Flaw, Place, Sink, Written};

/// A line that looks like a move but cannot be read.
#[derive(Clone)]
pub(super) struct Doubt {
    pub(super) flaw: Flaw,
    pub(super) broken: Broken,
    pub(super) lead: Lead,
    pub(super) after_prose: bool,
    pub(super) after_blank: bool,
    /// A blank line or prose has come since.
    pub(super) detached: bool,
}

impl Doubt {
    /// Whether it is set like the moves around it, and not like a heading or a picture among them.
    pub(super) fn resembles(&self, lead: Lead, form: Form) -> bool {
        (self.lead == lead || self.lead == Lead::Plain)
            && (self.broken.likeness != Likeness::Bare || form != Form::Sentence)
    }
}

/// What has come since the last move line.
#[derive(Clone, Default)]
pub(super) struct Gap {
    pub(super) blank: bool,
    pub(super) prose: bool,
    /// The cues of all its prose, and of the last line of that.
    pub(super) heard: Cues,
    pub(super) last: Cues,
    pub(super) last_lead: Lead,
    pub(super) ellipsis: bool,
    /// An ellipsis or "and so on" came before any other prose.
    pub(super) trails_off: bool,
    pub(super) doubt: Option<Doubt>,
}

impl Gap {
    pub(super) fn is_empty(&self) -> bool {
        !(self.blank || self.prose || self.ellipsis || self.doubt.is_some())
    }

    pub(super) fn hear(&mut self, cues: Cues) {
        self.trails_off |= cues.more && !self.prose;
        self.prose = true;
        self.heard.merge(cues);
        self.last = cues;
        self.detach();
    }

    pub(super) fn detach(&mut self) {
        if let Some(doubt) = &mut self.doubt {
            doubt.detached = true;
        }
    }
}

/// A move, with the look of its line.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) mention: Mention,
    pub(super) style: Style,
    /// Words of its own come before it, as in "Free the largest: A → C".
    pub(super) labelled: bool,
}

#[derive(Clone)]
pub(super) struct Run<S> {
    candidate: Candidate<S>,
    opening: Written,
    /// How many disks may still stand on the peg that the opening move left.
    left_behind: i64,
    /// Where the disk of the opening move was last said to go.
    opener_rests_on: u32,
    pub(super) last: Entry,
    /// The last move cannot be echoed: it has been already, or prose has come since.
    echoed: bool,
    /// Some move has been said twice.
    glossed: bool,
    /// Moves since the last gap.
    group: u64,

    /// It began as "the first few moves", so more such parts may follow.
    sectioned: bool,
    /// It began under a line such as "Move 2 disks to B", so more of those are headings too.
    planned: bool,
    /// Its only move may be a title, or part of a plan.
    tentative: bool,
}

impl<S: Sink> Run<S> {
    pub(super) fn new(
        mut candidate: Candidate<S>,
        entry: Entry,
        gap: Gap,
        disks: u32,
        place: Place<'_>,
    ) -> Self {
        let written = entry.mention.written;
        // A lone number above the moves is their count.
        let touches = |doubt: &Doubt| {
            !doubt.detached && (!doubt.broken.cut || doubt.broken.likeness == Likeness::Sure)
        };
        let doubt = gap.doubt.filter(|doubt| {
            touches(doubt) && doubt.resembles(entry.style.lead, entry.mention.form)
        });
        candidate.answer.flaw = doubt.map(|doubt| doubt.flaw);
        candidate.answer.push(written, place);
        let is_title =
            entry.style.is_heading() || (entry.labelled && !gap.last.summary && !gap.last.listing);
        Self {
            candidate,
            opening: written,
            left_behind: i64::from(disks) - 1,
            opener_rests_on: written.target,
            last: entry,
            echoed: false,
            glossed: false,
            group: 1,

            sectioned: gap.heard.excerpt,
            planned: gap.last.plan && gap.last.imperative,
            tentative: written.disk != Some(1) && (is_title || gap.last.plan),
        }
    }

    /// Whether the last move stood by itself, as when each is followed by a remark.
    pub(super) fn is_commented(&self) -> bool {
        self.group == 1
    }

    /// Whether a line that moves several disks at once stands as if it were the next move.
    pub(super) fn takes_for_a_move(&self, style: Style) -> bool {
        !self.planned && !style.is_heading() && style.lead == self.last.style.lead
    }

    pub(super) fn counts_on(&self, style: Style) -> bool {
        self.last.style.step.is_some_and(|step| style.step == step.checked_add(1))
    }

    /// Whether the entry says the last move over again: in another form, or under it as a heading.
    /// The same move twice in the same way is two moves.
    fn is_echo(&self, entry: Entry) -> bool {
        let (last, lead) = (self.last, self.last.style.lead);
        let was_heading =
            (last.style.is_heading() || lead == Lead::Step) && lead != entry.style.lead;
        let is_gloss = last.mention.form != entry.mention.form
            && (self.group <= 1 || self.glossed)
            && !self.counts_on(entry.style);
        (was_heading || is_gloss)
            && !self.echoed
            && entry.mention.written.agrees_with(last.mention.written)
    }

    /// Whether the entry starts another run.
    #[inline]
    pub(super) fn ends_before(&self, entry: Entry, gap: &Gap) -> bool {
        (self.tentative || !gap.is_empty()) && self.ends_at_gap(entry, gap)
    }

    fn ends_at_gap(&self, entry: Entry, gap: &Gap) -> bool {
        let (cues, written) = (gap.heard, entry.mention.written);
        if self.counts_on(entry.style) {
            return false;
        }
        let looks_different =
            (entry.style.lead, entry.labelled) != (self.last.style.lead, self.last.labelled);
        if self.tentative && (looks_different || cues.plan || cues.listing || cues.summary) {
            return true;
        }

        // Every attempt starts from the same position, so a new one tends to open as the last did.
        // With the disk named, that differs from going on, unless the disk is back where it began.
        // Without, it differs once every disk has left that peg.
        let same_source =
            written.source == self.opening.source || written.numbered != self.opening.numbered;
        let renumbered = entry.style.step == Some(1) && self.last.style.step > Some(1);
        let unnumbered = gap.prose
            && entry.style.step.is_none()
            && self.last.style.step > Some(1)
            && !self.last.style.is_heading();
        let reformed = unnumbered
            || (entry.mention.form != self.last.mention.form
                && (gap.prose || !self.is_echo(entry)));
        let reopens = same_source
            && match written.disk.zip(self.opening.disk) {
                Some((disk, opener)) => {
                    disk == opener && (self.opener_rests_on != written.source || reformed)
                }
                None if written.disk > Some(1) => false,
                None if self.left_behind <= 0 => true,
                None if cues.onward || cues.plan => false,
                None => (renumbered && self.group > 3) || reformed || cues.listing,
            };

        let is_plan_item = gap.last.plan
            && gap.last_lead == entry.style.lead
            && entry.mention.form == Form::Sentence
            && written.disk != Some(1)
            && !entry.style.is_heading();
        let restarts = cues.restart && (same_source || !self.is_commented());
        if restarts
            || is_plan_item
            || entry.mention.misfits(self.last.mention)
            || (cues.summary && !cues.onward)
            || (cues.excerpt && !self.sectioned)
        {
            return true;
        }
        let sets_apart = self.group > if gap.prose { 1 } else { 3 };
        let is_new = renumbered || reformed || cues.summary || cues.listing;
        cues.aside
            || (reopens
                && (sets_apart
                    || gap.ellipsis
                    || (is_new && (gap.prose || written.disk.is_some()))))
    }

    /// Goes on past a gap.
    pub(super) fn bridge(&mut self, entry: Entry, gap: Gap) {
        let counts_on = self.counts_on(entry.style);
        self.echoed |= gap.prose || !self.is_echo(entry);

        let is_commented = self.is_commented();
        let answer = &mut self.candidate.answer;
        answer.elided |= gap.ellipsis && !counts_on;
        if let Some(doubt) = gap.doubt
            && doubt.resembles(self.last.style.lead, self.last.mention.form)
            && (doubt.broken.likeness == Likeness::Sure
                || !(doubt.after_prose || doubt.after_blank && (gap.prose || !is_commented)))
            && !(counts_on && doubt.lead != entry.style.lead)
        {
            answer.spoil(doubt.flaw);
        }
        self.group = 0;
    }

    pub(super) fn is_steady(&self) -> bool {
        !self.tentative && !self.echoed
    }

    /// Notes one more move, written like the last, and gives the answer that it belongs to.
    #[inline(always)]
    pub(super) fn repeat(&mut self, written: Written) -> &mut Answer<S> {
        let peg = self.opening.source;
        self.left_behind += i64::from(written.target == peg) - i64::from(written.source == peg);
        if written.disk == self.opening.disk {
            self.opener_rests_on = written.target;
        }
        self.group += 1;
        self.last.mention.written = written;
        &mut self.candidate.answer
    }

    pub(super) fn push(&mut self, entry: Entry, place: Place<'_>) {
        let written = entry.mention.written;
        self.echoed = self.is_echo(entry);
        self.glossed |= self.echoed;
        if !self.echoed {
            self.repeat(written).push(written, place);
        }
        let step = if self.echoed { self.last.style.step } else { None };
        self.last =
            Entry { style: Style { step: entry.style.step.or(step), ..entry.style }, ..entry };
        self.tentative = false;
    }

    /// Ends the run, with what came after its last move.
    pub(super) fn finish(mut self, gap: &Gap) -> Candidate<S> {
        let answer = &mut self.candidate.answer;
        if let Some(doubt) = &gap.doubt
            && doubt.resembles(self.last.style.lead, self.last.mention.form)
            && !doubt.after_prose
            && (!doubt.after_blank || doubt.broken.likeness == Likeness::Sure)
        {
            match doubt.broken.cut {
                true => answer.truncated = !answer.elided,
                false => answer.spoil(doubt.flaw.clone()),
            }
        }
        answer.elided |= gap.trails_off;
        self.candidate.billing.aside |= self.tentative;
        self.candidate
    }
}
