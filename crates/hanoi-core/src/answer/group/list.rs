//! One list of moves, as it grows.

use super::{
    Gap,
    boundary::Sequel,
    choice::{Billing, Contender, Contest, Rank, SHORT},
    doubt,
    whereabouts::Whereabouts,
};
use crate::answer::{
    Terms,
    candidate::{Candidate, Sink},
    clause::{Clause, Content, Cues, Form, Role},
    written::{Cause, Flaw, Label, Place, Written},
};

#[derive(Clone)]
pub(in crate::answer) struct List<S> {
    pub(super) contender: Contender<S>,
    pub(super) first: Clause,
    last: Clause,
    pub(super) whereabouts: Whereabouts,
    /// Moves since the last gap.
    pub(super) stretch: u64,
    /// The last move was said twice.
    pub(super) is_echoed: bool,
    /// It began under "Move 2 disks to B" or "The first moves", so more such lines are headings.
    is_planned: bool,
    pub(super) is_excerpt: bool,
    /// The list that this one is the end of, if it stays short.
    earlier: Option<Box<Self>>,
    /// A flaw after the last move, which may only be where the text was cut off.
    broken: Option<Flaw>,
    /// "And so on" or dots came after the last move, and after the one before as well.
    trails_off: bool,
    has_dots: bool,
    is_closed: bool,
}

impl<S: Sink> List<S> {
    pub(super) fn new(
        blank: &Candidate<S>,
        billing: Billing,
        first: &Clause,
        terms: &Terms,
    ) -> Self {
        let mut candidate = blank.clone();
        candidate.cover(first.frame.unwrap_or(first.span.start)..first.span.end);
        Self {
            contender: Contender { candidate, billing, rank: Rank::of(first) },
            first: first.clone(),
            last: first.clone(),
            whereabouts: Whereabouts::new(first.written(), terms.disks()),
            stretch: 0,
            is_echoed: false,
            is_planned: false,
            is_excerpt: false,
            earlier: None,
            broken: None,
            trails_off: false,
            has_dots: false,
            is_closed: false,
        }
    }

    /// Takes what came before the first move: the gap, and the line just before.
    pub(super) fn begin(&mut self, before: Option<Clause>, gap: &Gap) {
        self.is_planned = gap.says(Cues::COMMAND) && gap.says(Cues::SEVERAL);
        self.is_excerpt = gap.says(Cues::EXCERPT);
        // A count or a title may well look like a short move.
        let is_like = |line: &Clause| match line.content {
            Content::Broken(_) => line.look.lead == self.first.look.lead,
            _ => {
                self.first.counts_on(line)
                    || line.shape.tokens.len() == self.first.shape.tokens.len().max(3)
            }
        };
        let before = before.filter(|line| is_like(line) && !line.says(Cues::SEVERAL));
        self.broken = before.and_then(|line| doubt::flaw(&line, &self.first));
    }

    pub(in crate::answer) fn last(&self) -> &Clause {
        &self.last
    }

    pub(super) fn count(&self) -> u64 {
        self.contender.candidate.count
    }

    /// Whether the clause is a pair among triples or the like, which has lost or gained a label.
    pub(super) fn misfits(&self, clause: &Clause) -> bool {
        matches!(clause.look.form, Form::Tuple | Form::Row)
            && self.last.content == Content::Move
            && clause.look.form == self.last.look.form
            && clause.labels() != self.last.labels()
    }

    /// Adds a move.
    pub(super) fn extend(&mut self, clause: Clause) {
        if let Some(flaw) = self.broken.take() {
            self.contender.candidate.spoil(flaw);
        }
        if self.misfits(&clause) {
            let may_be_cut = clause.look.form == Form::Row && clause.labels() < self.last.labels();
            self.broken =
                Some(clause.flaw(if may_be_cut { Cause::Unfinished } else { Cause::Unlike }));
            return;
        }
        let written = clause.written();
        self.whereabouts.follow([written].into_iter());
        self.stretch += 1;
        self.contender.candidate.push(written, clause.place());
        self.contender.candidate.cover(clause.span.clone());
        (self.last, self.is_echoed, self.trails_off) = (clause, false, false);
    }

    /// Goes on past a gap, which may be empty.
    pub(super) fn bridge(&mut self, sequel: Sequel, clause: Clause, gap: Gap) {
        let (candidate, counts_on) = (&mut self.contender.candidate, clause.counts_on(&self.last));
        candidate.elided |= gap.ellipsis && sequel == Sequel::Next;
        self.has_dots = gap.trails_off && !gap.ellipsis;
        if !gap.is_empty() {
            self.stretch = 0;
        }
        if let Some((flaw, _)) = gap.doubt.filter(|_| !counts_on || !gap.prose) {
            candidate.spoil(flaw);
        }
        match sequel {
            Sequel::Echo => {
                candidate.merge(clause.written());
                candidate.cover(clause.span.clone());
                (self.last, self.is_echoed) = (clause, true);
                return;
            }
            Sequel::Correction(moves) => candidate.retract(moves),
            _ => {}
        }
        self.extend(clause);
    }

    /// Whether the clause stands in the same brackets, or the same sentence, as this list.
    pub(super) fn encloses(&self, clause: &Clause) -> bool {
        clause.frame == self.last.frame && (clause.frame.is_some() || clause.line == self.last.line)
    }

    pub(super) fn take_inside(&mut self, clause: Clause) {
        // An object may spell its move out beside its keys.
        let is_echo = (clause.look.form == Form::Record) != (self.last.look.form == Form::Record)
            && clause.written().target == self.last.written().target
            && !self.is_echoed;
        let candidate = &mut self.contender.candidate;
        let flaw = match &clause.content {
            Content::Move if is_echo => {
                return self.bridge(Sequel::Echo, clause, Gap::default());
            }
            Content::Move => return self.extend(clause),
            Content::Ellipsis => return candidate.elided = true,
            Content::Close => {
                self.is_closed = true;
                return candidate.cover(clause.span);
            }
            Content::Broken(cause) => {
                doubt::flaw(&clause, &self.last).or(Some(clause.flaw(cause.clone())))
            }
            _ => doubt::flaw(&clause, &self.last),
        };
        self.trails_off |= clause.says(Cues::MORE);
        self.broken = self.broken.take().or(flaw);
    }

    /// The flaw in a line after the last move, if it was meant as the next.
    pub(super) fn doubt(&self, line: &Clause, gap: &Gap) -> Option<Flaw> {
        let is_plan =
            self.is_planned || !gap.is_empty() || line.look.indent != self.last.look.indent;
        let is_count = line.place().excerpt().parse() == Ok(self.count());
        if line.says(Cues::SEVERAL) && is_plan || is_count || line.content == Content::Move {
            return None;
        }
        let cut_off = doubt::cut_off(line, &self.last).filter(|_| !gap.prose);
        cut_off.or_else(|| doubt::flaw(line, &self.last))
    }

    pub(super) fn is_steady(&self) -> bool {
        self.stretch > 2 && self.broken.is_none() && !self.trails_off && !self.is_echoed
    }

    /// Adds moves of the fast path, whose places are looked up only if they are needed.
    pub(in crate::answer) fn stream<'a>(
        &mut self,
        moves: impl ExactSizeIterator<Item = Written> + Clone,
        place: impl Fn(usize) -> Place<'a>,
    ) {
        self.whereabouts.follow(moves.clone());
        self.stretch += moves.len() as u64;
        self.contender.candidate.push_all(moves, place);
    }

    /// Gives the last move the number that the fast path has reached.
    pub(in crate::answer) fn renumber(&mut self, step: Option<u32>) {
        let field = self.last.fields.iter_mut().find(|field| field.role == Role::Step);
        if let Some((field, step)) = field.zip(step) {
            field.label = Label::Number(step);
        }
    }

    /// Makes this the end of the earlier list, unless it grows into another attempt.
    pub(super) fn may_end(&mut self, mut earlier: Box<Self>, gap: &Gap) {
        earlier.contender.candidate.elided |= gap.ellipsis;
        self.earlier = Some(earlier);
    }

    /// This list by itself if it is long enough to be another attempt, and else as the end of the
    /// earlier one.
    pub(super) fn settle(
        mut self: Box<Self>,
        contest: &mut Contest<S>,
        terms: &Terms,
    ) -> Box<Self> {
        let Some(mut earlier) = self.earlier.take() else { return self };
        let (ours, theirs) = (self.count(), earlier.count());
        let is_short = 2 * ours <= theirs || ours <= SHORT && ours < theirs;
        if is_short && earlier.contender.candidate.append(&self.contender.candidate) {
            self.contender = earlier.contender;
        } else {
            contest.offer(Some(earlier.finish_lines(&Gap::default(), false)), terms);
        }
        self
    }

    /// Ends a list of lines, with what came after its last move.
    pub(super) fn finish_lines(mut self, gap: &Gap, may_be_cut: bool) -> Contender<S> {
        let doubt = gap.doubt.clone().filter(|(_, is_claimed)| *is_claimed);
        self.broken = self.broken.or(doubt.map(|(flaw, _)| flaw));
        self.trails_off = gap.trails_off && !self.has_dots;
        // A move alone under a label may be a title.
        let is_title = self.first.look.labelled || self.first.look.heading;
        if self.count() == 1 && is_title && self.contender.billing == Billing::Plain {
            self.contender.billing = Billing::Aside;
        }
        self.finish(may_be_cut)
    }

    pub(super) fn finish_inset(mut self) -> Contender<S> {
        let may_be_cut = !self.is_closed;
        self.contender.candidate.truncated = self.last.frame.is_some() && may_be_cut;
        self.finish(may_be_cut)
    }

    fn finish(mut self, may_be_cut: bool) -> Contender<S> {
        let candidate = &mut self.contender.candidate;
        match self.broken {
            Some(flaw) if flaw.cause == Cause::Unfinished && may_be_cut => {
                candidate.truncated = true
            }
            Some(flaw) => candidate.spoil(flaw),
            None => {}
        }
        candidate.elided |= self.trails_off;
        candidate.truncated &= !candidate.elided;
        if candidate.count == 0 {
            self.contender.rank = Rank::Broken;
        }
        self.contender
    }
}
